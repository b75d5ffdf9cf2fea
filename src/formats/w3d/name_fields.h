/* The fields in which an object spells the name of a file: its own model's, or that of what it asks for. */
#pragma once

#include "formats/w3d/file.h"

typedef struct W3dNameField {
    Bytes field;
    bool is_own;  /* it defines the name, or asks for something that the same file defines */
    bool is_pose; /* "SKELETON.ANIMATION" names two files; in any other name, only what precedes a dot names one */
} W3dNameField;

typedef VECTOR(W3dNameField) W3dNameFields;

/* Of the file's readable objects. */
W3dNameFields w3d_name_fields(Arena *arena, const W3dFile *file);
