/* Builds a collision tree by halving the triangles along the axis on which their centres are spread widest.
 * Ties go by triangle number, so the result does not depend on the C library's sort. */
#include "formats/w3d/aabtree.h"

#include "base/buffer.h"

enum {
    LEAF_TRIANGLES = 4, /* as Westwood's exporter has it */
    HEADER_SPARE_BYTES = 24
};

typedef struct Entry {
    Box box;
    Vec3 center;
    float key;
    uint32_t triangle;
} Entry;

typedef struct Builder {
    Arena *arena;
    Entry *entries;
    VECTOR(W3dTreeNode) nodes;
} Builder;

static Entry entry_of(const W3dMesh *mesh, uint32_t triangle)
{
    Box box = bounds_box(w3d_triangle_bounds(mesh, triangle));
    return (Entry){.box = box, .center = box_center(box), .triangle = triangle};
}

static int by_key(const void *a, const void *b)
{
    const Entry *first = a;
    const Entry *second = b;
    int order = ORDER_OF(first->key, second->key);
    return order ? order : ORDER_OF(first->triangle, second->triangle);
}

static void sort_along_widest_axis(Entry *entries, uint32_t count)
{
    Box centers = EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++)
        centers = box_around(centers, entries[i].center);
    Vec3 spread = vec3_subtract(centers.max, centers.min);
    bool along_x = spread.x >= spread.y && spread.x >= spread.z;
    for (uint32_t i = 0; i < count; i++) {
        Vec3 center = entries[i].center;
        entries[i].key = along_x ? center.x : spread.y >= spread.z ? center.y : center.z;
    }
    qsort(entries, count, sizeof *entries, by_key);
}

/* Returns the number of the subtree's root. */
// NOLINTNEXTLINE(misc-no-recursion): each call halves the triangles
static uint32_t add_subtree(Builder *builder, uint32_t first, uint32_t count)
{
    W3dTreeNode node = {EMPTY_BOX, W3D_AABTREE_LEAF | first, count};
    for (uint32_t i = first; i < first + count; i++)
        node.box = box_union(node.box, builder->entries[i].box);
    uint32_t number = (uint32_t)builder->nodes.count;
    VECTOR_PUSH(builder->arena, &builder->nodes, node);
    if (count > LEAF_TRIANGLES) {
        sort_along_widest_axis(builder->entries + first, count);
        node.front_or_first = add_subtree(builder, first, count / 2);
        node.back_or_count = add_subtree(builder, first + count / 2, count - count / 2);
        builder->nodes.items[number] = node;
    }
    return number;
}

static void start_chunk(Buffer *file, W3dId id, size_t size)
{
    buffer_u32(file, id);
    buffer_u32(file, (uint32_t)size);
}

W3dBuiltTree w3d_build_tree(Arena *arena, const W3dMesh *mesh)
{
    uint32_t triangles = mesh->triangles.count;
    Builder builder = {.arena = arena, .entries = ARENA_ARRAY(arena, Entry, triangles)};
    for (uint32_t i = 0; i < triangles; i++)
        builder.entries[i] = entry_of(mesh, i);
    add_subtree(&builder, 0, triangles);

    Buffer chunks = {0};
    start_chunk(&chunks, W3D_AABTREE_HEADER, 2 * sizeof(uint32_t) + HEADER_SPARE_BYTES);
    buffer_u32(&chunks, (uint32_t)builder.nodes.count);
    buffer_u32(&chunks, triangles);
    buffer_zeros(&chunks, HEADER_SPARE_BYTES);
    start_chunk(&chunks, W3D_AABTREE_POLYINDICES, triangles * sizeof(uint32_t));
    for (uint32_t i = 0; i < triangles; i++)
        buffer_u32(&chunks, builder.entries[i].triangle);
    Bytes nodes = {(const uint8_t *)builder.nodes.items, builder.nodes.count * sizeof(W3dTreeNode)};
    start_chunk(&chunks, W3D_AABTREE_NODES, nodes.size);
    buffer_append(&chunks, nodes);

    return (W3dBuiltTree){buffer_keep(&chunks, arena), (uint32_t)builder.nodes.count};
}
