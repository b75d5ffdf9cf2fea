/* The stages of w3d_parse, in order. Private to this folder. */
#pragma once

#include "formats/w3d/file.h"

/* Sets the root. Framing misfits come first in the list, in the order of the file. */
void w3d_frame(Arena *arena, Bytes bytes, W3dFile *file);

/* Holds a soundly framed top-level chunk against the table. Returns whether its views can be trusted. */
bool w3d_measure(Arena *arena, W3dFile *file, const W3dChunk *top);

/* Finds an object's header, name and version. */
W3dObject w3d_identify(Arena *arena, const W3dChunk *top);
