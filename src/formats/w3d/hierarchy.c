#include "formats/w3d/hierarchy.h"

#include "base/text.h"

enum {
    PIVOT_NAME_SIZE = 16,
    PIVOT_PARENT = 16,
    PIVOT_TRANSLATION = 20,
    PIVOT_ROTATION = 44
};

const W3dHierarchy *w3d_view_hierarchy(Arena *arena, const W3dObject *object)
{
    W3dHierarchy *tree = ARENA_NEW(arena, W3dHierarchy);
    tree->object = object;
    tree->stored_pivots = w3d_records(w3d_last_child(object->chunk, W3D_PIVOTS));
    tree->has_implied_root = object->version < W3D_FIRST_VERSION_WITH_ROOT;
    tree->bone_count = tree->stored_pivots.count + tree->has_implied_root;
    return tree;
}

W3dPivot w3d_pivot(const W3dHierarchy *tree, uint32_t index)
{
    if (tree->has_implied_root && index == 0)
        return (W3dPivot){.name = text_of("RootTransform"), .parent = W3D_NO_PARENT, .rotation = {.w = 1}};
    Bytes record = record_at(tree->stored_pivots, index - tree->has_implied_root);
    return (W3dPivot){
        .at = record,
        .name = text_in(bytes_slice(record, 0, PIVOT_NAME_SIZE)),
        .name_field = bytes_slice(record, 0, PIVOT_NAME_SIZE),
        .parent_field = bytes_slice(record, PIVOT_PARENT, sizeof(uint32_t)),
        .rotation_field = bytes_slice(record, PIVOT_ROTATION, sizeof(Quaternion)),
        .parent = w3d_bone_parent(tree, index),
        .translation = bytes_vec3(record, PIVOT_TRANSLATION),
        .rotation = bytes_quaternion(record, PIVOT_ROTATION),
    };
}

uint32_t w3d_bone_parent(const W3dHierarchy *tree, uint32_t index)
{
    if (tree->has_implied_root && index == 0)
        return W3D_NO_PARENT;
    return bytes_u32(record_at(tree->stored_pivots, index - tree->has_implied_root), PIVOT_PARENT) +
           tree->has_implied_root;
}

uint32_t w3d_bone_named(const W3dHierarchy *tree, Bytes name)
{
    uint32_t bone = 0;
    while (bone < tree->bone_count && !text_equal(w3d_pivot(tree, bone).name, name))
        bone++;
    return bone;
}
