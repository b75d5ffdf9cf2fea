/* The strings of an object that have no fixed width. */
#pragma once

#include "formats/w3d/chunk.h"

typedef struct W3dString {
    const W3dChunk *chunk;
    Bytes field;        /* with its terminator, if it has one */
    Bytes length_field; /* empty if the chunk's size is its length */
    bool names_texture;
} W3dString;

typedef VECTOR(W3dString) W3dStrings;

W3dStrings w3d_strings(Arena *arena, const W3dChunk *top);
