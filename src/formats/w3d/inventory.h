/* What a file can be said to lack. */
#pragma once

#include "formats/w3d/file.h"

/* Whether a name that w3d_find misses is really absent, and not lost to damage that has a finding of its own. */
bool w3d_names_are_complete(const W3dFile *file);

/* The parts that the file's models ask for as "MODEL.PART", and that it holds only as "OTHER.PART", which nothing asks
 * for: the W3dObjects, by the name that is asked for. A tool that copies a model may overlook some of its parts. */
NameMap w3d_misnamed_parts(Arena *arena, const W3dFile *file, Bytes model);
