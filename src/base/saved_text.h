/* What editors and git do to a text file that w3dlint must read. */
#pragma once

#include "base/arena.h"

/* Why the text cannot be read, if it is UTF-16 or holds a merge conflict. Sets `line` only then. */
MUST_USE Failure saved_text_fault(Bytes text, size_t *line);

bool text_is_utf16(Bytes text);

/* The ASCII of such a text, with "?" for the rest. */
Bytes text_narrowed(Arena *arena, Bytes text);
