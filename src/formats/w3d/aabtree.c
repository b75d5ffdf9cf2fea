/* Audits a collision tree. Each step assumes that those before it found nothing, and none recurses. */
#include "formats/w3d/aabtree.h"

typedef enum Visit {
    VISIT_NONE,
    VISIT_FRONT, /* on the path from the root; these name what is due next */
    VISIT_BACK,
    VISIT_LEAVE,
    VISIT_DONE,
} Visit;

typedef struct Audit {
    Arena *arena;
    const W3dMesh *mesh;
    W3dTree *tree;
    uint8_t *visits;
    VECTOR(uint32_t) reached; /* each node after its children */
} Audit;

/* Returns whether this is the fault that the tree now tells of. */
static bool note_fault(W3dTree *tree, W3dTreeFault fault, uint32_t node, uint32_t value)
{
    if (tree->fault && tree->fault <= fault) {
        tree->count += tree->fault == fault;
        return false;
    }
    tree->fault = fault;
    tree->node = node;
    tree->value = value;
    tree->count = 1;
    return true;
}

static bool is_leaf(W3dTreeNode node)
{
    return node.front_or_first & W3D_AABTREE_LEAF;
}

static uint32_t first_entry(W3dTreeNode leaf)
{
    return leaf.front_or_first & ~W3D_AABTREE_LEAF;
}

static uint32_t triangle_at(const W3dTree *tree, uint32_t entry)
{
    return bytes_u32(record_at(tree->entries, entry), 0);
}

static void audit_links(Audit *audit)
{
    W3dTree *tree = audit->tree;
    VECTOR(uint32_t) path = {0};
    VECTOR_PUSH(audit->arena, &path, 0);
    audit->visits[0] = VISIT_FRONT;
    while (path.count) {
        uint32_t number = *VECTOR_LAST(path);
        W3dTreeNode node = w3d_tree_node(tree, number);
        tree->depth = path.count > tree->depth ? (uint32_t)path.count : tree->depth;
        if (is_leaf(node) || audit->visits[number] == VISIT_LEAVE) {
            audit->visits[number] = VISIT_DONE;
            VECTOR_PUSH(audit->arena, &audit->reached, number);
            path.count--;
            continue;
        }
        uint32_t child = audit->visits[number]++ == VISIT_FRONT ? node.front_or_first : node.back_or_count;
        if (child >= tree->nodes.count) {
            note_fault(tree, W3D_TREE_CHILD_RANGE, number, child);
        } else if (audit->visits[child]) {
            note_fault(tree, audit->visits[child] == VISIT_DONE ? W3D_TREE_SHARED_NODE : W3D_TREE_CYCLE, number, child);
        } else {
            audit->visits[child] = VISIT_FRONT;
            VECTOR_PUSH(audit->arena, &path, child);
        }
    }
}

/* For each entry, how many more leaves start there than end there. Overlapping leaves thus cost no more time. */
static const int32_t *leaf_steps(Audit *audit)
{
    W3dTree *tree = audit->tree;
    int32_t *steps = ARENA_ARRAY(audit->arena, int32_t, (size_t)tree->entries.count + 1);
    FOR_EACH(const uint32_t, number, audit->reached) {
        W3dTreeNode node = w3d_tree_node(tree, *number);
        if (!is_leaf(node) || !node.back_or_count)
            continue;
        uint64_t end = (uint64_t)first_entry(node) + node.back_or_count;
        if (end > tree->entries.count) {
            note_fault(tree, W3D_TREE_LEAF_RANGE, *number, first_entry(node));
        } else {
            steps[first_entry(node)]++;
            steps[end]--;
        }
    }
    return steps;
}

static void audit_coverage(Audit *audit)
{
    W3dTree *tree = audit->tree;
    uint32_t triangles = audit->mesh->triangles.count;
    const int32_t *steps = leaf_steps(audit);
    uint64_t *listings = ARENA_ARRAY(audit->arena, uint64_t, triangles);
    int32_t leaves = 0;
    for (uint32_t entry = 0; entry < tree->entries.count; entry++) {
        leaves += steps[entry];
        uint32_t triangle = triangle_at(tree, entry);
        if (!leaves)
            note_fault(tree, W3D_TREE_SURPLUS, entry, 0);
        else if (triangle >= triangles)
            note_fault(tree, W3D_TREE_ENTRY_RANGE, entry, triangle);
        else
            listings[triangle] += (uint64_t)leaves;
    }
    for (uint32_t triangle = 0; triangle < triangles; triangle++) {
        if (listings[triangle] != 1)
            note_fault(tree, listings[triangle] ? W3D_TREE_REPEATED : W3D_TREE_MISSING, 0, triangle);
    }
    for (uint32_t triangle = 0; triangle < triangles; triangle++) {
        if (listings[triangle] ? listings[triangle] > 1 && tree->fault == W3D_TREE_REPEATED
                               : tree->fault == W3D_TREE_MISSING)
            VECTOR_PUSH(audit->arena, &tree->triangles, triangle);
    }
}

static bool holds_nan(Box box)
{
    return isunordered(box.min.x, box.max.x) || isunordered(box.min.y, box.max.y) || isunordered(box.min.z, box.max.z);
}

static void audit_child_box(W3dTree *tree, uint32_t parent, uint32_t child, float rounding)
{
    float excess = box_excess(w3d_tree_node(tree, parent).box, w3d_tree_node(tree, child).box);
    if (excess > rounding && note_fault(tree, W3D_TREE_CHILD_OUT, parent, child))
        tree->excess = excess;
}

static void audit_boxes(Audit *audit, float rounding)
{
    W3dTree *tree = audit->tree;
    Box *contents = ARENA_ARRAY(audit->arena, Box, tree->nodes.count);
    FOR_EACH(const uint32_t, number, audit->reached) {
        W3dTreeNode node = w3d_tree_node(tree, *number);
        Box held = EMPTY_BOX;
        if (is_leaf(node)) {
            for (uint32_t i = 0; i < node.back_or_count; i++)
                held = box_union(held, w3d_triangle_box(audit->mesh, triangle_at(tree, first_entry(node) + i)));
        } else {
            held = box_union(contents[node.front_or_first], contents[node.back_or_count]);
            audit_child_box(tree, *number, node.front_or_first, rounding);
            audit_child_box(tree, *number, node.back_or_count, rounding);
        }
        contents[*number] = held;
        float excess = holds_nan(node.box) ? INFINITY : box_excess(node.box, held);
        if (excess > rounding && note_fault(tree, W3D_TREE_TRIANGLES_OUT, *number, 0))
            tree->excess = excess;
    }
}

/* A test gets to a triangle only where all the boxes above it overlap. */
static void list_triangles_out(Audit *audit, float rounding)
{
    W3dTree *tree = audit->tree;
    Box *above = ARENA_ARRAY(audit->arena, Box, tree->nodes.count);
    above[0] = w3d_tree_node(tree, 0).box;
    for (size_t i = audit->reached.count; i--;) {
        uint32_t number = audit->reached.items[i];
        W3dTreeNode node = w3d_tree_node(tree, number);
        Box open = holds_nan(node.box) ? EMPTY_BOX : box_overlap(above[number], node.box);
        if (!is_leaf(node)) {
            above[node.front_or_first] = above[node.back_or_count] = open;
            continue;
        }
        for (uint32_t entry = 0; entry < node.back_or_count; entry++) {
            uint32_t triangle = triangle_at(tree, first_entry(node) + entry);
            if (box_excess(open, w3d_triangle_box(audit->mesh, triangle)) > rounding)
                VECTOR_PUSH(audit->arena, &tree->triangles, triangle);
        }
    }
}

static void audit_tree(Arena *arena, const W3dMesh *mesh, W3dTree *tree)
{
    const W3dSurvey *survey = w3d_survey(arena, mesh);
    if (!tree->nodes.count) {
        note_fault(tree, W3D_TREE_NO_NODES, 0, 0);
        return;
    }

    Audit audit = {arena, mesh, tree, .visits = ARENA_ARRAY(arena, uint8_t, tree->nodes.count)};
    audit_links(&audit);
    if (!tree->fault)
        audit_coverage(&audit);
    /* A skin's vertices are stored relative to its bones, so no box can be held against them. */
    if (!tree->fault && w3d_shape_is_sound(survey) && !w3d_is_skin(mesh))
        audit_boxes(&audit, survey->rounding);
    if (tree->fault == W3D_TREE_TRIANGLES_OUT)
        list_triangles_out(&audit, survey->rounding);
    for (uint32_t number = 0; number < tree->nodes.count; number++) {
        if (!audit.visits[number])
            note_fault(tree, W3D_TREE_UNREACHABLE, number, 0);
    }
}

const W3dTree *w3d_tree(Arena *arena, const W3dMesh *mesh)
{
    if (mesh->aabtree && !mesh->memo->tree) {
        W3dTree *tree = ARENA_NEW(arena, W3dTree);
        tree->nodes = w3d_records(w3d_last_child(mesh->aabtree, W3D_AABTREE_NODES));
        tree->entries = w3d_records(w3d_last_child(mesh->aabtree, W3D_AABTREE_POLYINDICES));
        audit_tree(arena, mesh, tree);
        mesh->memo->tree = tree;
    }
    return mesh->memo->tree;
}
