/* What the files of the model family share. */
#pragma once

#include "formats/w3d/container.h"
#include "lint/lint.h"

extern const RuleGroup model_level_rules;
extern const RuleGroup model_part_rules;
extern const RuleGroup model_orphan_rules;
extern const RuleGroup model_cycle_rules;
extern const RuleGroup model_box_rules;

/* The object of this file that the engine would take for the part, or NULL. */
static inline const W3dObject *object_for(const W3dFile *file, const W3dPart *part)
{
    return part->role == W3D_ROLE_PROXY ? NULL : w3d_find(file, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
}
