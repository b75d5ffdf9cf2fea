/* A list of a game's files as GeneralsModBuilder writes it: CSV whose column `relPath` holds each file's path. */
#pragma once

#include "base/vector.h"

typedef VECTOR(Bytes) RetailPaths;

/* A list is megabytes of checksums, so it is read a piece at a time. */
typedef struct RetailList {
    char separator; /* spreadsheets write semicolons where the comma is the decimal mark */
    size_t columns;
    size_t path_column; /* counted from 1; 0 if the text is no such list */
    size_t line;        /* the number of the last that was read */
} RetailList;

/* Takes the header row off the start of the text. */
RetailList retail_list_begin(Bytes *text);

/* Reads whole rows. The paths may borrow them. A failure is about `list->line`. */
MUST_USE Failure retail_list_read(Arena *arena, RetailList *list, Bytes rows, RetailPaths *paths);
