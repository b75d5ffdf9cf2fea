/* The chunks in which a W3D object names an image file. */
#pragma once

#include "formats/w3d/chunk.h"

/* The name that this chunk gives the engine to load, which is empty for most chunks. */
Bytes w3d_texture_name(const W3dChunk *chunk);

/* The same with its terminator, and with its padding in a field of fixed width. */
Bytes w3d_texture_field(const W3dChunk *chunk);

/* Whether the chunk names a texture that is flagged as a bump map. */
bool w3d_names_bump_map(const W3dChunk *chunk);
