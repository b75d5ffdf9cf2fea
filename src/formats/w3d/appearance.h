/* How a mesh is drawn, in few enough bytes to keep for every mesh of a project. */
#pragma once

#include "formats/w3d/mesh.h"

typedef struct W3dAppearance {
    bool is_hidden;
    bool is_opaque; /* it has shaders, and none of them blends or tests alpha */
    bool is_textured;
    bool scrolls;     /* by a linear offset mapper on stage 0 that has a speed */
    uint16_t shaders; /* digests of their settings, without any name */
    uint16_t vertex_materials;
} W3dAppearance;

W3dAppearance w3d_appearance(const W3dMesh *mesh);
