/* The audit and the builder of collision trees, on trees that are too large or too many for the corpus. */
#include "formats/w3d/aabtree.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/test.h"

enum {
    MILLION = 1000000
};

static const W3dMesh *parsed(Arena *arena, const Node *mesh)
{
    const W3dMesh *view = w3d_parse(arena, node_bytes(mesh->parent))->objects.items[0].mesh;
    assert_non_null(view);
    return view;
}

static Node *new_wall(uint32_t columns, uint32_t rows)
{
    return add_aabtree(add_grid_mesh(node_new(), "", "WALL", columns, rows))->parent;
}

/* Each inner node has a leaf with the first `per_leaf` entries, and the last leaf has them all. */
static Node *new_chain(uint32_t columns, uint32_t depth, uint32_t per_leaf)
{
    Node *mesh = new_wall(columns, 1);
    Node *nodes = node_find(mesh, W3D_AABTREE_NODES);
    Box box = bytes_box(node_data(nodes), 0);
    node_resize(nodes, 0);
    for (uint32_t level = 1; level < depth; level++) {
        put_aabtree_node(nodes, box, 2 * level, 2 * level - 1);
        put_aabtree_node(nodes, box, AABTREE_LEAF | 1, per_leaf);
    }
    put_aabtree_node(nodes, box, AABTREE_LEAF, triangle_count(mesh));
    set_u32(node_find(mesh, W3D_AABTREE_HEADER), 0, 2 * depth - 1);
    return mesh;
}

static void a_tree_a_million_nodes_deep_needs_no_stack(void **state)
{
    (void)state;
    Arena arena = {0};
    const W3dTree *tree = w3d_tree(&arena, parsed(&arena, new_chain(1, MILLION, 0)));
    assert_int_equal(tree->fault, W3D_TREE_SOUND);
    assert_int_equal(tree->depth, MILLION);
    arena_release(&arena);
}

/* Leaf by leaf, these would be ten thousand million entries. */
static void leaves_that_all_overlap_are_counted_together(void **state)
{
    (void)state;
    const W3dTree *tree = w3d_tree(test_arena(), parsed(test_arena(), new_chain(50000, 100000, 99999)));
    assert_int_equal(tree->fault, W3D_TREE_REPEATED);
    assert_int_equal(tree->count, 99999);
}

static void built_trees_are_balanced_and_plainly_sound(void **state)
{
    (void)state;
    static const uint32_t grids[][3] = {{1, 1, 1}, {2, 1, 1}, {3, 1, 2}, {1, 9, 4}, {7, 5, 6}, {32, 32, 10}};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        Node *mesh = add_grid_mesh(node_new(), "", "WALL", grids[i][0], grids[i][1]);
        Bytes chunks = w3d_build_tree(test_arena(), parsed(test_arena(), mesh)).chunks;
        put_bytes(node_add(mesh, W3D_AABTREE), chunks);
        const W3dMesh *view = parsed(test_arena(), mesh);
        W3dTree tree = *w3d_tree(test_arena(), view);
        assert_int_equal(tree.fault, W3D_TREE_SOUND);
        assert_int_equal(tree.depth, grids[i][2]);
    }
}

static void no_changed_link_passes_for_sound(void **state)
{
    (void)state;
    Node *mesh = new_wall(5, 2);
    Node *nodes = node_find(mesh, W3D_AABTREE_NODES);
    Bytes original = arena_copy(test_arena(), node_data(nodes));
    for (size_t node = 0; node < original.size; node += AABTREE_NODE_SIZE) {
        for (size_t at = node + AABTREE_NODE_FRONT; at <= node + AABTREE_NODE_BACK; at += sizeof(uint32_t)) {
            for (uint32_t value = 0; value < 2 * (triangle_count(mesh) + 2); value++) {
                set_u32(nodes, at, value / 2 | (value % 2 ? AABTREE_LEAF : 0));
                W3dTreeFault fault = w3d_tree(test_arena(), parsed(test_arena(), mesh))->fault;
                assert_int_equal(fault == W3D_TREE_SOUND, bytes_equal(node_data(nodes), original));
            }
            set_bytes(nodes, 0, original);
        }
    }
}

static void every_side_of_every_box_is_checked(void **state)
{
    (void)state;
    Node *mesh = new_wall(5, 2);
    Node *nodes = node_find(mesh, W3D_AABTREE_NODES);
    for (size_t node = 0; node < nodes->data.count; node += AABTREE_NODE_SIZE) {
        for (size_t side = 0; side < sizeof(Box); side += sizeof(float)) {
            float original = bytes_f32(node_data(nodes), node + side);
            set_f32(nodes, node + side, original + (side < AABTREE_NODE_MAX ? 0.01F : -0.01F));
            const W3dTree *tree = w3d_tree(test_arena(), parsed(test_arena(), mesh));
            assert_int_equal(tree->fault, W3D_TREE_TRIANGLES_OUT);
            assert_int_equal(tree->node, node / AABTREE_NODE_SIZE);
            set_f32(nodes, node + side, original);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_a_million_nodes_deep_needs_no_stack),
        cmocka_unit_test(leaves_that_all_overlap_are_counted_together),
        cmocka_unit_test(built_trees_are_balanced_and_plainly_sound),
        cmocka_unit_test(no_changed_link_passes_for_sound),
        cmocka_unit_test(every_side_of_every_box_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
