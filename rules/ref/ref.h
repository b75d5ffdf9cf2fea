/* References from one file to another. These rules see outlines, not bytes. What a file shows alone is left to the
 * other families. */
#pragma once

#include "graph/links.h"
#include "lint/viewpoint.h"
#include "rules/prelude.h"

/* Names an object as the checks of a single file do: a mesh or animation without what goes before its dot. */
static inline void about_outlined(Lint *lint, const OutlineObject *object)
{
    bool has_prefix = object->id == W3D_MESH || object->names == W3D_NAMESPACE_ANIMATIONS;
    about(lint, object->noun, has_prefix ? w3d_part_name(object->name) : object->name);
}
