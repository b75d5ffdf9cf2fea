/* A parsed MilkShape 3D file. */
#pragma once

#include "base/arena.h"

typedef struct Ms3dFile {
    Bytes bytes;
    bool whole; /* read to its end without damage */
} Ms3dFile;

/* Never fails: it records what does not fit. The result borrows the bytes. */
NEVER_NULL const Ms3dFile *ms3d_parse(Arena *arena, Bytes bytes);
