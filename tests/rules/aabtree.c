#include "tests/support/cases.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/tank.h"

enum {
    DEEPEST_ALLOWED = 4096
};

/* Eight triangles in a row of four squares: the root, and leaves 1 and 2 with two squares each. */
static Node *add_wall(Scene *scene)
{
    Node *mesh = add_grid_mesh(scene_file(scene, "wall.w3d"), "", "WALL", 4, 1);
    add_aabtree(mesh);
    return mesh;
}

static void sound(Scene *scene)
{
    add_wall(scene);
}

static void set_link(Node *mesh, size_t node, size_t field, uint32_t value)
{
    set_u32(node_find(mesh, W3D_AABTREE_NODES), node * AABTREE_NODE_SIZE + field, value);
}

static void set_right_side(Node *mesh, size_t node, float x)
{
    set_f32(node_find(mesh, W3D_AABTREE_NODES), node * AABTREE_NODE_SIZE + AABTREE_NODE_MAX, x);
}

static void recount(Node *mesh)
{
    Node *header = node_find(mesh, W3D_AABTREE_HEADER);
    set_u32(header, 0, (uint32_t)(node_find(mesh, W3D_AABTREE_NODES)->data.count / AABTREE_NODE_SIZE));
    set_u32(header, 4, (uint32_t)(node_find(mesh, W3D_AABTREE_POLYINDICES)->data.count / sizeof(uint32_t)));
}

static void no_nodes(Scene *scene)
{
    Node *mesh = add_wall(scene);
    node_resize(node_find(mesh, W3D_AABTREE_NODES), 0);
    recount(mesh);
}

static void children_out_of_range(Scene *scene)
{
    Node *mesh = add_wall(scene);
    set_link(mesh, 0, AABTREE_NODE_FRONT, 3);
    set_link(mesh, 0, AABTREE_NODE_BACK, UINT32_MAX);
}

static void cycle(Scene *scene)
{
    set_link(add_wall(scene), 0, AABTREE_NODE_BACK, 0);
}

static void shared_node(Scene *scene)
{
    set_link(add_wall(scene), 0, AABTREE_NODE_BACK, 1);
}

static void long_leaf(Scene *scene)
{
    set_link(add_wall(scene), 2, AABTREE_NODE_BACK, 5);
}

static void wrapping_leaf(Scene *scene)
{
    set_link(add_wall(scene), 2, AABTREE_NODE_BACK, UINT32_MAX);
}

static void triangle_out_of_range(Scene *scene)
{
    set_u32(node_find(add_wall(scene), W3D_AABTREE_POLYINDICES), 0, 8);
}

static void root_is_leaf(Scene *scene)
{
    set_link(add_wall(scene), 0, AABTREE_NODE_FRONT, AABTREE_LEAF | 1);
}

/* The README's picture. The tree has lost a side of the turret. */
static void tank(Scene *scene)
{
    enum {
        FIRST_LOST = 12,
        LOST = 6
    };
    Node *entries = node_find(add_painted_tank(scene), W3D_AABTREE_POLYINDICES);
    for (size_t i = FIRST_LOST; i < FIRST_LOST + LOST; i++)
        set_u32(entries, i * sizeof(uint32_t), 0);
}

static void one_for_another(Scene *scene)
{
    set_u32(node_find(add_wall(scene), W3D_AABTREE_POLYINDICES), 0, 1);
}

static void overlapping_leaves(Scene *scene)
{
    set_link(add_wall(scene), 1, AABTREE_NODE_BACK, 5);
}

static void surplus_entry(Scene *scene)
{
    Node *mesh = add_wall(scene);
    put_u32(node_find(mesh, W3D_AABTREE_POLYINDICES), 8);
    recount(mesh);
}

static void unusable_triangles(Scene *scene)
{
    Node *mesh = add_wall(scene);
    set_link(mesh, 1, AABTREE_NODE_BACK, 3);
    set_u32(node_find(mesh, W3D_TRIANGLES), 0, 99);
}

static Node *add_tagged_wall(Scene *scene)
{
    Node *mesh = add_wall(scene);
    put_text(node_add(node_find(mesh, W3D_AABTREE), 0x7001), "a tool's note");
    return mesh;
}

static void tagged(Scene *scene)
{
    add_tagged_wall(scene);
}

static void tagged_with_short_leaf(Scene *scene)
{
    set_link(add_tagged_wall(scene), 1, AABTREE_NODE_BACK, 0);
}

static void small_leaf_box(Scene *scene)
{
    set_right_side(add_wall(scene), 2, 3.5F);
}

static void small_root_box(Scene *scene)
{
    set_right_side(add_wall(scene), 0, 3);
}

static void two_small_boxes(Scene *scene)
{
    Node *wall = add_wall(scene);
    set_right_side(wall, 2, 3.5F);
    set_right_side(wall, 0, 3);
}

static void rounded_box(Scene *scene)
{
    set_right_side(add_wall(scene), 2, 3.9996F);
}

static void box_not_finite(Scene *scene)
{
    set_right_side(add_wall(scene), 1, NAN);
}

static void large_leaf_box(Scene *scene)
{
    set_right_side(add_wall(scene), 2, 6);
}

static void skin(Scene *scene)
{
    Node *mesh = add_wall(scene);
    set_right_side(mesh, 2, 3);
    add_influences(mesh, 0);
}

/* Each inner node has an empty leaf in front, and the last leaf holds all triangles. */
static void add_chain(Scene *scene, uint32_t depth)
{
    Node *mesh = add_wall(scene);
    Node *nodes = node_find(mesh, W3D_AABTREE_NODES);
    Box box = bytes_box(node_data(nodes), 0);
    node_resize(nodes, 0);
    for (uint32_t level = 1; level < depth; level++) {
        put_aabtree_node(nodes, box, 2 * level, 2 * level - 1);
        put_aabtree_node(nodes, box, AABTREE_LEAF | 1, 0);
    }
    put_aabtree_node(nodes, box, AABTREE_LEAF, triangle_count(mesh));
    recount(mesh);
}

static void deepest_allowed(Scene *scene)
{
    add_chain(scene, DEEPEST_ALLOWED);
}

static void too_deep(Scene *scene)
{
    add_chain(scene, DEEPEST_ALLOWED + 1);
}

static void spare_node(Scene *scene)
{
    Node *mesh = add_wall(scene);
    put_aabtree_node(node_find(mesh, W3D_AABTREE_NODES), (Box){{0, 0, 0}, {0, 0, 0}}, 77, 78);
    recount(mesh);
}

static void miscounted(Scene *scene)
{
    Node *header = node_find(add_wall(scene), W3D_AABTREE_HEADER);
    set_u32(header, 0, 2);
    set_u32(header, 4, 9);
}

static void short_header(Scene *scene)
{
    node_resize(node_find(add_wall(scene), W3D_AABTREE_HEADER), 8);
}

static void header_alone(Scene *scene)
{
    Node *mesh = add_wall(scene);
    node_remove(node_find(mesh, W3D_AABTREE_POLYINDICES));
    node_remove(node_find(mesh, W3D_AABTREE_NODES));
}

/* A tree for what is left would vouch for the loss. */
static void header_alone_and_triangles_lost(Scene *scene)
{
    header_alone(scene);
    node_resize(node_find(scene_file(scene, "wall.w3d"), W3D_TRIANGLES), TRIANGLE_SIZE);
}

#define REBUILT .repair = REPAIR_SAFE, .restores = sound

static const Case cases[] = {
    {"aabtree/no-nodes", no_nodes, "mesh WALL: the collision tree has no nodes", REBUILT},
    {"aabtree/child-out-of-range", children_out_of_range, "leads to node 3, but the tree has only 3 (and 1 more)",
     REBUILT},
    {"aabtree/cycle", cycle, "node 0 of the collision tree leads back to node 0", REBUILT},
    {"aabtree/shared-node", shared_node, "leads to node 1, which is reached already", REBUILT},
    {"aabtree/leaf-out-of-range", long_leaf, "takes 5 triangles from place 4 on, but the tree lists only 8", REBUILT},
    {"aabtree/leaf-out-of-range", wrapping_leaf, "takes 4294967295 triangles", "wrapping", REBUILT},
    {"aabtree/leaf-out-of-range", sound, .variant = "at-limit", .passes = true},
    {"aabtree/triangle-out-of-range", triangle_out_of_range, "lists triangle 8, but the mesh has only 8", REBUILT},
    {"aabtree/leaf-coverage", root_is_leaf, "the collision tree reaches 2 of 8 triangles", REBUILT,
     .elements = "mesh:WALL,triangles:[0,3,4,5,6,7]"},
    {"aabtree/leaf-coverage", tank, "mesh TURRET: the collision tree reaches 66 of 72 triangles", "tank",
     .repair = REPAIR_SAFE},
    {"aabtree/leaf-coverage", one_for_another, "reaches 7 of 8 triangles", "one-for-another", REBUILT},
    {"aabtree/leaf-coverage", overlapping_leaves, "lists triangle 4 more than once", "overlap", REBUILT,
     .elements = "triangles:[4]"},
    {"aabtree/leaf-coverage", surplus_entry, "is made for 9 triangles, but the mesh has 8", "surplus", REBUILT},
    {"aabtree/leaf-coverage", unusable_triangles, "reaches 7 of 8 triangles", "unusable-triangles"},
    {"aabtree/leaf-coverage", tagged_with_short_leaf, "reaches 4 of 8", "unknown-chunk", .repair = REPAIR_SAFE,
     .restores = tagged},
    {"aabtree/leaf-coverage", shared_node, .variant = "shared-node", .passes = true},
    {"aabtree/box-too-small", small_leaf_box, "stick out of the box of node 2 of the collision tree by 0.5", REBUILT,
     .elements = "triangles:[6,7]"},
    {"aabtree/box-too-small", small_root_box, "box of node 0 of the collision tree by 1", "root", REBUILT,
     .elements = "triangles:[6,7]"},
    {"aabtree/box-too-small", two_small_boxes, "node 0 of the collision tree by 1 (and 1 more)", "the-worst", REBUILT,
     .elements = "triangles:[6,7]"},
    {"aabtree/box-too-small", box_not_finite, "node 1 of the collision tree is not finite", "not-finite", REBUILT,
     .elements = "triangles:[0,1,2,3]"},
    {"aabtree/box-too-small", large_leaf_box, "sticks out of its parent's by 2", "only-a-box",
     .severity = SEVERITY_WARNING, REBUILT},
    {"aabtree/box-too-small", rounded_box, .variant = "at-limit", .passes = true},
    {"aabtree/box-too-small", skin, .variant = "skin", .passes = true},
    {"aabtree/too-deep", too_deep, "is 4097 nodes deep, over the limit of 4096", REBUILT},
    {"aabtree/too-deep", deepest_allowed, .variant = "at-limit", .passes = true},
    {"aabtree/unreachable-node", spare_node, "nothing leads to node 3", REBUILT},

    {"chunk/array-length", miscounted, "AABTREE_POLYINDICES", "tree", REBUILT},
    {"chunk/record-too-short", short_header, "AABTREE_HEADER", "tree", REBUILT},
    {"chunk/missing", header_alone, "AABTREE_POLYINDICES", "tree", REBUILT},
    {"chunk/missing", header_alone_and_triangles_lost, "AABTREE_POLYINDICES", "tree-and-triangles"},
};

int main(void)
{
    return RUN_CASES(cases);
}
