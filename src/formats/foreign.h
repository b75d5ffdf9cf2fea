/* Names what a file holds when it is no model. */
#pragma once

#include "base/bytes.h"

typedef enum ForeignKind {
    FOREIGN_OTHER,
    FOREIGN_EMPTY,
    FOREIGN_LFS_POINTER,
    FOREIGN_SHOCKWAVE,
    FOREIGN_MILKSHAPE_TEXT,
} ForeignKind;

typedef struct Foreign {
    ForeignKind kind;
    const char *description; /* completes "the file is ...", or NULL if nothing about it is familiar */
} Foreign;

Foreign foreign_content(Bytes bytes);
