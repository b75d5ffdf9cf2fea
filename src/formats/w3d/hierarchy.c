#include "formats/w3d/hierarchy.h"

const W3dHierarchy *w3d_view_hierarchy(Arena *arena, const W3dObject *object)
{
    W3dHierarchy *tree = ARENA_NEW(arena, W3dHierarchy);
    tree->object = object;
    tree->stored_pivots = w3d_records(w3d_last_child(object->chunk, W3D_PIVOTS));
    tree->has_implied_root = object->version < W3D_FIRST_VERSION_WITH_ROOT;
    tree->bone_count = tree->stored_pivots.count + tree->has_implied_root;
    return tree;
}

uint32_t w3d_bone_named(const W3dHierarchy *tree, Bytes name)
{
    uint32_t bone = 0;
    while (bone < tree->bone_count && !text_equal(w3d_pivot(tree, bone).name, name))
        bone++;
    return bone;
}
