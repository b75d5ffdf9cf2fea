#pragma once

#include "rules/prelude.h"

/* For a fault that strikes only when the mesh is drawn, which a hidden one may never be. */
static inline Severity severity_when_drawn(const W3dMesh *mesh)
{
    return mesh->attributes & W3D_MESH_HIDDEN ? SEVERITY_WARNING : SEVERITY_ERROR;
}

static inline Bytes mesh_field(const W3dMesh *mesh, W3dMeshField field)
{
    return bytes_slice(mesh->header, field, sizeof(uint32_t));
}
