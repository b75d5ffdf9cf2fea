/* Collision trees. The engine trusts a stored tree entirely. All of it follows from the triangles, so every repair
 * here builds it anew. The audit names one kind of fault for a tree, and each rule puts its own kinds into words. */
#include "rules/aabtree.h"

#include "formats/w3d/aabtree.h"

#define REBUILT .repair = REPAIR_SAFE, .remedy = "Export the mesh again.", .repairs = "rebuilds the tree"

static bool can_build_tree(Lint *lint, const W3dMesh *mesh)
{
    return mesh->triangles.count && mesh->triangles.count == bytes_u32(mesh->header, W3D_MESH_TRIANGLE_COUNT) &&
           w3d_shape_is_sound(w3d_survey(lint->arena, mesh));
}

static void rebuild_tree(Lint *lint, const W3dMesh *mesh)
{
    W3dBuiltTree built = w3d_build_tree(lint->arena, mesh);
    uint32_t old_nodes = w3d_records(w3d_last_child(mesh->aabtree, W3D_AABTREE_NODES)).count;
    describe_change(lint, "collision tree: %u node%s -> %u, rebuilt from %u triangle%s", old_nodes, plural(old_nodes),
                    built.nodes, mesh->triangles.count, plural(mesh->triangles.count));

    /* Chunks that the engine does not know are not ours to drop. */
    edit_splice(lint, mesh->aabtree, bytes_slice(mesh->aabtree->payload, 0, 0), built.chunks);
    W3D_FOR_CHILDREN(child, mesh->aabtree) {
        if (child->type)
            edit_remove_chunk(lint, child);
    }
}

static void offer_rebuilt_tree(Lint *lint, const W3dMesh *mesh)
{
    if (can_build_tree(lint, mesh) && offer_repair(lint, REPAIR_SAFE))
        rebuild_tree(lint, mesh);
}

bool offer_tree_around(Lint *lint, TreeOffer *offer, const W3dChunk *damaged)
{
    const W3dChunk *tree = w3d_is(damaged, W3D_AABTREE) ? damaged : w3d_parent(damaged);
    if (!w3d_is(tree, W3D_AABTREE))
        return false;
    /* The damage makes the mesh unreadable, so it has no view yet. */
    const W3dObject *object = w3d_object_of(lint->w3d, tree);
    if (offer->object != object) {
        const W3dMesh *mesh = object->header ? w3d_view_mesh(lint->arena, object) : NULL;
        *offer = (TreeOffer){object, mesh && can_build_tree(lint, mesh) ? mesh : NULL};
    }
    if (offer->mesh && offer->mesh->aabtree == tree && offer_repair(lint, REPAIR_SAFE) && !offer->is_made) {
        rebuild_tree(lint, offer->mesh);
        offer->is_made = true;
    }
    return true;
}

static Bytes faulty_node(const W3dTree *tree)
{
    return record_at(tree->nodes, tree->node);
}

static const char *and_more(Lint *lint, const W3dTree *tree)
{
    return tree->count > 1 ? arena_format(lint->arena, " (and %u more)", tree->count - 1) : "";
}

static void mark_triangles(Lint *lint, const W3dTree *tree)
{
    FOR_EACH(const uint32_t, triangle, tree->triangles)
        mark(lint, (Element){ELEMENT_TRIANGLE, *triangle});
}

static const char *fault_in_words(Arena *arena, const W3dMesh *mesh, const W3dTree *tree)
{
    switch (tree->fault) {
    case W3D_TREE_CHILD_RANGE:
        return arena_format(arena, "node %u of the collision tree leads to node %u, but the tree has only %u",
                            tree->node, tree->value, tree->nodes.count);
    case W3D_TREE_CYCLE:
        return arena_format(arena, "node %u of the collision tree leads back to node %u", tree->node, tree->value);
    case W3D_TREE_SHARED_NODE:
        return arena_format(arena, "node %u of the collision tree leads to node %u, which is reached already",
                            tree->node, tree->value);
    case W3D_TREE_LEAF_RANGE: {
        uint32_t entries = w3d_tree_node(tree, tree->node).back_or_count;
        return arena_format(
            arena, "leaf %u of the collision tree takes %u triangle%s from place %u on, but the tree lists only %u",
            tree->node, entries, plural(entries), tree->value, tree->entries.count);
    }
    case W3D_TREE_ENTRY_RANGE:
        return arena_format(arena, "the collision tree lists triangle %u, but the mesh has only %u", tree->value,
                            mesh->triangles.count);
    default:
        return arena_format(arena, "nothing leads to node %u of the collision tree", tree->node);
    }
}

static void check_fault(Lint *lint, const W3dMesh *mesh)
{
    const W3dTree *tree = w3d_tree(lint->arena, mesh);
    if (!tree || tree->fault != rule_kind(lint))
        return;
    if (tree->fault == W3D_TREE_NO_NODES)
        report(lint, w3d_whole(mesh->aabtree), "the collision tree has no nodes, not even the root");
    else
        report_many(lint, tree->count,
                    tree->fault == W3D_TREE_ENTRY_RANGE ? record_at(tree->entries, tree->node) : faulty_node(tree),
                    "%s%s", fault_in_words(lint->arena, mesh, tree), and_more(lint, tree));
    offer_rebuilt_tree(lint, mesh);
}

static const Rule no_nodes = {
    .id = "aabtree/no-nodes",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A collision tree has no nodes",
    .meaning = "A mesh need not have a collision tree, but one that it has needs a root.",
    .effect = "The game reads outside the tree at the first collision test, and may crash.",
    .evidence = "aabtree.cpp: AABTreeClass::Load_W3D, Cast_Ray_Recursive",
    REBUILT,
    .check.mesh = check_fault,
    .kind = W3D_TREE_NO_NODES,
};

static const Rule child_range = {
    .id = "aabtree/child-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A node of a collision tree has a child that does not exist",
    .meaning = "A node that is not a leaf holds the numbers of two other nodes.",
    .effect = "The game reads outside the tree when a collision test gets there, and may crash.",
    .evidence = "aabtree.cpp: AABTreeClass::Cast_Ray_Recursive",
    REBUILT,
    .check.mesh = check_fault,
    .kind = W3D_TREE_CHILD_RANGE,
};

static const Rule cycle = {
    .id = "aabtree/cycle",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A collision tree runs in a circle",
    .meaning = "A node's child is the node itself, or one above it.",
    .effect = "The game recurses without end when a collision test gets there, and crashes.",
    .evidence = "aabtree.cpp: AABTreeClass::Cast_Ray_Recursive",
    REBUILT,
    .check.mesh = check_fault,
    .kind = W3D_TREE_CYCLE,
};

static const Rule shared_node = {
    .id = "aabtree/shared-node",
    .severity = SEVERITY_ERROR,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_COLLISION,
    .summary = "A node of a collision tree is reached twice",
    .meaning = "Each node but the root has one parent. A second link to it usually stands where another belongs.",
    .effect = "The game tests that branch twice, and misses the triangles of any branch that it replaced.",
    .evidence = "aabtree.cpp: AABTreeClass::Cast_Ray_Recursive",
    REBUILT,
    .check.mesh = check_fault,
    .kind = W3D_TREE_SHARED_NODE,
};

static const Rule leaf_range = {
    .id = "aabtree/leaf-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A leaf of a collision tree runs past the tree's list of triangles",
    .meaning = "A leaf holds a start and a length in the tree's list of triangles, and must end within that list.",
    .effect = "The game reads outside the list when a collision test gets there, and may crash.",
    .evidence = "aabtree.cpp: AABTreeClass::Cast_Ray_To_Polys",
    REBUILT,
    .check.mesh = check_fault,
    .kind = W3D_TREE_LEAF_RANGE,
};

static const Rule triangle_range = {
    .id = "aabtree/triangle-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A collision tree lists a triangle that does not exist",
    .meaning = "The leaves list triangles by number. A tool that removes triangles and keeps the tree causes this.",
    .effect = "The game reads outside the mesh when a collision test gets there, and may crash.",
    .evidence = "aabtree.cpp: AABTreeClass::Cast_Ray_To_Polys",
    REBUILT,
    .check.mesh = check_fault,
    .kind = W3D_TREE_ENTRY_RANGE,
};

static void check_coverage(Lint *lint, const W3dMesh *mesh)
{
    const W3dTree *tree = w3d_tree(lint->arena, mesh);
    uint32_t triangles = mesh->triangles.count;
    switch (tree ? tree->fault : W3D_TREE_SOUND) {
    case W3D_TREE_MISSING:
        report_many(lint, tree->count, faulty_node(tree), "the collision tree reaches %u of %u triangles",
                    triangles - tree->count, triangles);
        advise(lint, "Shots pass through the other %u.", tree->count);
        break;
    case W3D_TREE_REPEATED:
        report_many(lint, tree->count, faulty_node(tree), "the collision tree lists triangle %u more than once%s",
                    tree->value, and_more(lint, tree));
        advise(lint, "The game tests it more than once, and no exporter writes such a tree.");
        break;
    case W3D_TREE_SURPLUS:
        report_many(lint, tree->count, record_at(tree->entries, tree->node),
                    "the collision tree is made for %u triangles, but the mesh has %u", tree->entries.count, triangles);
        advise(lint, "No leaf uses the surplus, but the tree may belong to another version of the mesh.");
        break;
    default:
        return;
    }
    mark_triangles(lint, tree);
    offer_rebuilt_tree(lint, mesh);
}

static const Rule coverage = {
    .id = "aabtree/leaf-coverage",
    .severity = SEVERITY_ERROR,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_COLLISION,
    .summary = "A collision tree does not hold each triangle exactly once",
    .meaning = "The tree lists as many triangles as the mesh has, and each is in exactly one leaf that can be reached "
               "from the root.",
    .effect = "Shots pass through a triangle that is left out, and no decal sticks to it.",
    .evidence = "aabtree.cpp: AABTreeClass::Cast_Ray_Recursive, Generate_APT",
    REBUILT,
    .check.mesh = check_coverage,
};

static void check_boxes(Lint *lint, const W3dMesh *mesh)
{
    const W3dTree *tree = w3d_tree(lint->arena, mesh);
    switch (tree ? tree->fault : W3D_TREE_SOUND) {
    case W3D_TREE_TRIANGLES_OUT:
        if (isfinite(tree->excess))
            report_many(lint, tree->count, faulty_node(tree),
                        "triangles stick out of the box of node %u of the collision tree by %.4g%s", tree->node,
                        (double)tree->excess, and_more(lint, tree));
        else
            report_many(lint, tree->count, faulty_node(tree),
                        "the box of node %u of the collision tree is not finite%s", tree->node, and_more(lint, tree));
        break;
    case W3D_TREE_CHILD_OUT:
        report_as(lint, SEVERITY_WARNING, record_at(tree->nodes, tree->value),
                  "the box of node %u of the collision tree sticks out of its parent's by %.4g%s", tree->value,
                  (double)tree->excess, and_more(lint, tree));
        advise(lint, "Every triangle is still inside, but no exporter writes such a box.");
        break;
    default:
        return;
    }
    mark_triangles(lint, tree);
    offer_rebuilt_tree(lint, mesh);
}

static const Rule box_too_small = {
    .id = "aabtree/box-too-small",
    .severity = SEVERITY_ERROR,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_COLLISION,
    .summary = "A box of a collision tree does not contain what is under it",
    .meaning = "Each node's box contains its triangles and its children's boxes, to within a ten-thousandth of the "
               "mesh's size. A tool that moves vertices and keeps the tree breaks that. It is a warning if only a box "
               "sticks out, and no triangle.",
    .effect = "Shots pass through the parts that stick out.",
    .evidence = "aabtree.cpp: AABTreeClass::Cast_Ray_Recursive",
    REBUILT,
    .check.mesh = check_boxes,
};

static void check_depth(Lint *lint, const W3dMesh *mesh)
{
    const W3dTree *tree = w3d_tree(lint->arena, mesh);
    uint32_t limit = lint->profile->limits->tree_depth;
    if (!tree || tree->depth <= limit || (tree->fault && tree->fault != W3D_TREE_UNREACHABLE))
        return;
    report(lint, record_at(tree->nodes, 0), "the collision tree is %u nodes deep, over the limit of %u", tree->depth,
           limit);
    offer_rebuilt_tree(lint, mesh);
}

static const Rule too_deep = {
    .id = "aabtree/too-deep",
    .severity = SEVERITY_WARNING,
    .harm = HARM_CRASH,
    .summary = "A collision tree is thousands of nodes deep",
    .meaning = "The game descends by recursion and sets no limit. w3dlint draws the line at 4,096 nodes, far beyond "
               "what exporters write.",
    .effect = "Collision tests are slow, and may overflow the game's stack.",
    .evidence = "aabtree.cpp: AABTreeClass::Cast_Ray_Recursive",
    REBUILT,
    .check.mesh = check_depth,
};

static const Rule unreachable_node = {
    .id = "aabtree/unreachable-node",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A sound collision tree has nodes to spare",
    .meaning = "The tree reaches every triangle, but also holds nodes that the root does not lead to.",
    .effect = "They only take up memory.",
    .evidence = "aabtree.cpp: AABTreeClass::Read_Nodes",
    REBUILT,
    .check.mesh = check_fault,
    .kind = W3D_TREE_UNREACHABLE,
};

const RuleGroup aabtree_rules = RULE_GROUP(&no_nodes, &child_range, &cycle, &shared_node, &leaf_range, &triangle_range,
                                           &coverage, &box_too_small, &too_deep, &unreachable_node);
