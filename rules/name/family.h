/* Names. The engine treats each as a C string, compares them without regard to case, and finds files by them. */
#pragma once

#include "rules/prelude.h"

/* The loader writes "dds" over the end of a texture's name. */
enum {
    SHORTEST_TEXTURE_NAME = 3
};

/* Whether it ends as Blender's copies do, in ".001" or the like. */
bool has_blender_suffix(Bytes name);
