/* What every rule may use: the views of a model, and the means to report and to repair. */
#pragma once

#include <inttypes.h>

#include "base/buffer.h"
#include "base/path.h"
#include "base/scan.h"
#include "base/text.h"
#include "formats/w3d/animation.h"
#include "formats/w3d/box.h"
#include "formats/w3d/container.h"
#include "formats/w3d/hierarchy.h"
#include "formats/w3d/material.h"
#include "formats/w3d/mesh.h"
#include "lint/edit.h"

/* Many rules look at one item of their subject at a time, such as each channel of an animation. They share one check,
 * which walks the subject and calls ITEM_CHECK. A macro such as EACH_CHANNEL names both in the Rule. */
// NOLINTBEGIN(bugprone-macro-parentheses): types cannot stand in parentheses
#define WITH_ITEM_CHECK(Type, function) .item_check = ((Type *const[]){function})
#define ITEM_CHECK(lint, Type) (*(Type *const *)(lint)->reporting.active->rule->item_check)
// NOLINTEND(bugprone-macro-parentheses)

static inline Place at_offset(uint64_t offset)
{
    return (Place){.offset = offset};
}

static inline bool text_holds(Bytes text, const char *piece, bool (*equal)(Bytes, Bytes))
{
    for (size_t i = 0; i < text.size; i++) {
        if (equal(bytes_slice(text, i, strlen(piece)), text_of(piece)))
            return true;
    }
    return false;
}

/* The object of this file that the engine would take for the part, or NULL. */
static inline const W3dObject *object_for(const W3dFile *file, const W3dPart *part)
{
    return part->role == W3D_ROLE_PROXY ? NULL : w3d_find(file, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
}

static inline bool names_this_file(const Lint *lint, Bytes name)
{
    return text_equal(name, path_stem(lint->source->location));
}

/* Which bones are their own ancestors, in one pass. A parent beyond the count is none. In pivot.c. */
NEVER_NULL const bool *own_ancestors(Arena *arena, const uint32_t *parents, uint32_t count);
