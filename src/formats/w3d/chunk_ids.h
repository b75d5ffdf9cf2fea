/* The ids of W3D chunks. An id means something only under its parent: spheres and rings reuse those of meshes. */
#pragma once

// NOLINTNEXTLINE(cert-int09-c): the format gives some ids two meanings
typedef enum W3dId {
#define CHUNK(name, number, ...) W3D_##name = (number)
#include "formats/w3d/chunk_rows.h"
#undef CHUNK
    W3D_FILE = 0x7FFFFFFF, /* not in the format: stands for the file, as the parent of its top-level chunks */
} W3dId;
