/* A list of a game's files as GeneralsModBuilder writes it: CSV whose column `relPath` holds each file's path. */
#pragma once

#include "base/vector.h"

bool retail_list_has_header(Bytes text);
/* The paths may borrow the text. A failure starts with the line's number, as in "12: ...". */
MUST_USE Failure retail_list_parse(Arena *arena, Bytes text, Names *paths);
