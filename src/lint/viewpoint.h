/* How names resolve for the file that is being checked, under its settings. */
#pragma once

#include "graph/edge.h"
#include "lint/lint.h"

/* Fills in what the choices say. */
Viewpoint viewpoint_under(const Choices *choices, Viewpoint from);

static inline Place place_of_edge(const Edge *edge)
{
    return (Place){edge->at.file, edge->at.line ? NO_OFFSET : edge->at.offset, edge->at.line, edge->name};
}

/* "; did you mean NAME?" to end a message with, or nothing for an empty suggestion. */
NEVER_NULL const char *did_you_mean(Lint *lint, Bytes suggestion);
