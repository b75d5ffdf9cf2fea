/* The journal as it is stored. Every later release must read what this one writes. */
#pragma once

#include "edit/journal.h"

Bytes journal_text(Arena *arena, const char *folder, Moves moves);

/* A journal that was not written to its end has no moves, since none was begun. */
MUST_USE Failure journal_parse(Arena *arena, const char *folder, Bytes text, Moves *moves);

/* Whether a journal may tell of a file that has these paths, from its folder, before and after: one that an edit can
 * change. */
bool journal_takes_paths(Bytes from, Bytes to);
