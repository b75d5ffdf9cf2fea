/* How names resolve for the file that is being checked, under its settings. */
#pragma once

#include "graph/edge.h"
#include "lint/lint.h"

/* Fills in what the choices say. */
Viewpoint viewpoint_under(const Choices *choices, Viewpoint from);

static inline Place place_of_edge(const Edge *edge)
{
    return (Place){edge->at.file, edge->at.line || !edge->at.file ? NO_OFFSET : edge->at.offset, edge->at.line,
                   edge->name};
}

/* "; did you mean NAME?" to end a message with, or nothing for an empty suggestion. */
NEVER_NULL const char *did_you_mean(Lint *lint, Bytes suggestion);

/* For a name that leads to no file. The game may do without, but a change that is the first to write it has a slip. */
Severity severity_of_absence(const Lint *lint, const Resolution *target);

/* For the report just made, of a name that leads to no file. */
void advise_on_odd_letters(Lint *lint, Bytes name);

/* For a name that a change has left without its file, or whose file no longer defines it. Whatever names it, and
 * whichever rule says so, that is one cause. */
NEVER_NULL const char *what_was_removed(Lint *lint, const Resolution *target, Bytes name);
void blame_removal(Lint *lint, const Resolution *target, Bytes name);

/* The rules by which a file says that its inner names are not its own, for those that follow from that. */
#define MISNAMED_FILE "name/file-name-too-long name/differs-from-file"

/* For a file that lacks the name which leads to it. */
void blame_undefined(Lint *lint, const Resolution *target, Bytes name);
