/* Audits a collision tree. Each step assumes that those before it found nothing, and none recurses. */
#include "formats/w3d/aabtree.h"

/* The way by which a node is reached. The root is its own parent. */
typedef struct Link {
    uint32_t node;
    uint32_t parent;
    uint32_t depth;
} Link;

/* How many more leaves start at an entry than end there, so that overlapping leaves cost no more time. */
typedef struct LeafStep {
    uint32_t leaves;
    uint32_t numbers; /* the same for the sum of their numbers, which tells the leaf of an entry that has only one */
} LeafStep;

typedef struct Audit {
    Arena *arena;
    const W3dMesh *mesh;
    W3dTree *tree;
    uint32_t *depths;    /* 0 for a node that is not reached */
    SLICE(Link) reached; /* each node before its children */
    LeafStep *steps;
} Audit;

COLD static void note_fault(W3dTree *tree, W3dTreeFault fault, uint32_t node, uint32_t value)
{
    if (tree->fault && tree->fault <= fault) {
        tree->count += tree->fault == fault;
        return;
    }
    tree->fault = fault;
    tree->node = node;
    tree->value = value;
    tree->count = 1;
}

/* Of the boxes with one kind of fault, the tree tells of the worst. */
static void note_excess(W3dTree *tree, W3dTreeFault fault, uint32_t node, uint32_t value, float excess)
{
    note_fault(tree, fault, node, value);
    if (tree->fault == fault && (tree->count == 1 || excess > tree->excess)) {
        tree->node = node;
        tree->value = value;
        tree->excess = excess;
    }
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
    return record_u32(tree->entries, entry, 0);
}

static void audit_leaf(Audit *audit, uint32_t number, uint32_t first, uint32_t entries)
{
    if ((uint64_t)first + entries <= audit->tree->entries.count) {
        audit->steps[first].leaves++;
        audit->steps[first].numbers += number;
        audit->steps[first + entries].leaves--;
        audit->steps[first + entries].numbers -= number;
    } else if (entries) {
        note_fault(audit->tree, W3D_TREE_LEAF_RANGE, number, first);
    }
}

/* `path` has the nodes above it, by depth. */
static bool leads_to_new_node(const Audit *audit, const uint32_t *path, Link link)
{
    if (link.node >= audit->tree->nodes.count) {
        note_fault(audit->tree, W3D_TREE_CHILD_RANGE, link.parent, link.node);
        return false;
    }
    uint32_t depth = audit->depths[link.node];
    if (depth)
        note_fault(audit->tree, depth < link.depth && path[depth] == link.node ? W3D_TREE_CYCLE : W3D_TREE_SHARED_NODE,
                   link.parent, link.node);
    return !depth;
}

static void audit_links(Audit *audit)
{
    W3dTree *tree = audit->tree;
    uint32_t *path = ARENA_ARRAY(audit->arena, uint32_t, (size_t)tree->nodes.count + 1);
    Link *due = ARENA_ARRAY(audit->arena, Link, tree->nodes.count);
    due[0].depth = 1;
    for (size_t count = 1; count;) {
        for (Link link = due[--count]; leads_to_new_node(audit, path, link);) {
            audit->depths[link.node] = link.depth;
            audit->reached.items[audit->reached.count++] = link;
            path[link.depth] = link.node;
            tree->depth = link.depth > tree->depth ? link.depth : tree->depth;
            W3dTreeNode node = w3d_tree_node(tree, link.node);
            if (is_leaf(node)) {
                audit_leaf(audit, link.node, first_entry(node), node.back_or_count);
                break;
            }
            due[count++] = (Link){node.back_or_count, link.node, link.depth + 1};
            link = (Link){node.front_or_first, link.node, link.depth + 1};
        }
    }
}

static void audit_coverage(Audit *audit)
{
    W3dTree *tree = audit->tree;
    uint32_t triangles = audit->mesh->triangles.count;
    uint64_t *listings = ARENA_ARRAY(audit->arena, uint64_t, triangles);
    uint32_t leaves = 0;
    for (uint32_t entry = 0; entry < tree->entries.count; entry++) {
        leaves += audit->steps[entry].leaves;
        uint32_t triangle = triangle_at(tree, entry);
        if (!leaves)
            note_fault(tree, W3D_TREE_SURPLUS, entry, 0);
        else if (triangle >= triangles)
            note_fault(tree, W3D_TREE_ENTRY_RANGE, entry, triangle);
        else
            listings[triangle] += leaves;
    }
    for (uint32_t triangle = 0; triangle < triangles; triangle++) {
        if (listings[triangle] != 1)
            note_fault(tree, listings[triangle] ? W3D_TREE_REPEATED : W3D_TREE_MISSING, 0, triangle);
    }
    for (uint32_t triangle = 0; tree->fault && triangle < triangles; triangle++) {
        if (listings[triangle] ? listings[triangle] > 1 && tree->fault == W3D_TREE_REPEATED
                               : tree->fault == W3D_TREE_MISSING)
            VECTOR_PUSH(audit->arena, &tree->triangles, triangle);
    }
}

static bool holds_nan(Box box)
{
    return isunordered(box.min.x, box.max.x) || isunordered(box.min.y, box.max.y) || isunordered(box.min.z, box.max.z);
}

static Bounds bounds_of_node(Records nodes, uint32_t number)
{
    Bytes box = record_field(nodes, number, 0, sizeof(Box));
    return (Bounds){bytes_lanes(box, 0), bytes_lanes(box, sizeof(Vec3))};
}

static float longest(Lanes lengths)
{
    return greater(greater(lengths[0], lengths[1]), lengths[2]);
}

static void audit_boxes(const Audit *audit, float rounding)
{
    W3dTree *tree = audit->tree;
    const W3dMesh mesh = *audit->mesh;
    const Records nodes = tree->nodes;
    const Records entries = tree->entries;
    Bounds *contents = arena_grow(audit->arena, NULL, 0, nodes.count * sizeof *contents);
    for (uint32_t i = 0; i < nodes.count; i++)
        contents[i] = EMPTY_BOUNDS;
    for (uint32_t entry = 0, leaf = 0; entry < entries.count; entry++) {
        leaf += audit->steps[entry].numbers;
        contents[leaf] = bounds_union(contents[leaf], w3d_triangle_bounds(&mesh, record_u32(entries, entry, 0)));
    }
    for (size_t i = audit->reached.count; i--;) {
        Link link = audit->reached.items[i];
        Bounds box = bounds_of_node(nodes, link.node);
        float excess = holds_nan(bounds_box(box)) ? INFINITY : longest(bounds_excess(box, contents[link.node]));
        if (excess > rounding)
            note_excess(tree, W3D_TREE_TRIANGLES_OUT, link.node, 0, excess);
        excess = longest(bounds_excess(bounds_of_node(nodes, link.parent), box));
        if (excess > rounding)
            note_excess(tree, W3D_TREE_CHILD_OUT, link.parent, link.node, excess);
        contents[link.parent] = bounds_union(contents[link.parent], contents[link.node]);
    }
}

/* A test gets to a triangle only where all the boxes above it overlap. */
static void list_triangles_out(Audit *audit, float rounding)
{
    W3dTree *tree = audit->tree;
    Box *above = ARENA_ARRAY(audit->arena, Box, tree->nodes.count);
    above[0] = w3d_tree_node(tree, 0).box;
    FOR_EACH(const Link, link, audit->reached) {
        W3dTreeNode node = w3d_tree_node(tree, link->node);
        Box open = above[link->node] = holds_nan(node.box) ? EMPTY_BOX : box_overlap(above[link->parent], node.box);
        for (uint32_t entry = 0; is_leaf(node) && entry < node.back_or_count; entry++) {
            uint32_t triangle = triangle_at(tree, first_entry(node) + entry);
            if (box_excess(open, bounds_box(w3d_triangle_bounds(audit->mesh, triangle))) > rounding)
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

    Audit audit = {arena,
                   mesh,
                   tree,
                   ARENA_ARRAY(arena, uint32_t, tree->nodes.count),
                   {ARENA_ARRAY(arena, Link, tree->nodes.count)},
                   ARENA_ARRAY(arena, LeafStep, (size_t)tree->entries.count + 1)};
    audit_links(&audit);
    if (!tree->fault)
        audit_coverage(&audit);
    /* A skin's vertices are stored relative to its bones, so no box can be held against them. */
    if (!tree->fault && w3d_shape_is_sound(survey) && !w3d_is_skin(mesh))
        audit_boxes(&audit, survey->rounding);
    if (tree->fault == W3D_TREE_TRIANGLES_OUT)
        list_triangles_out(&audit, survey->rounding);
    for (uint32_t number = 0; audit.reached.count < tree->nodes.count && number < tree->nodes.count; number++) {
        if (!audit.depths[number])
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
