/* Objects that need themselves by way of other files. The engine has no guard against that. */
#pragma once

#include "graph/edge.h"

/* The files, as messages name them, through which an edge leads back to its own user; none if it does not. A part is
 * followed into the containers that it holds, and a skeleton or pose into the animations that are loaded on the way to
 * it. `effort` counts the steps of all searches from one file, which give up far beyond any real model. */
Strings find_cycle(const Viewpoint *from, const Edge *edge, size_t *effort);
