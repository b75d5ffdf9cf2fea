/* What the files of the model family share. */
#pragma once

#include "rules/prelude.h"

/* The object of this file that the engine would take for the part, or NULL. */
static inline const W3dObject *object_for(const W3dFile *file, const W3dPart *part)
{
    return part->role == W3D_ROLE_PROXY ? NULL : w3d_find(file, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
}
