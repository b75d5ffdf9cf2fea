/* Which of a project's W3D files and textures nothing names. It errs toward "used": any word in the game's INI files
 * and scripts counts as a mention, and so does replacing a file of a base, whose users are out of sight. */
#pragma once

#include "project/resolve.h"

typedef VECTOR(const Source *) Sources;

typedef struct Usage {
    Sources unused_models;
    Sources unused_textures;
} Usage;

/* Reads every model and INI file of the project. The viewpoint needs no location, and its arena holds the result. */
Usage usage_of(const Viewpoint *from);
