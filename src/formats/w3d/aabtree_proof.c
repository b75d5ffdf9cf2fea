/* Proves the usual collision tree sound in two straight passes. Whether a node is a leaf cannot be predicted, so a
 * walk is several times slower than these loops, which do not branch on the data.
 *
 * If every node but the root has one parent, which precedes it, the nodes form a tree. If the leaves' ranges follow
 * each other and the entries name every triangle, each is in one leaf. And boxes hold all that is under them if each
 * holds its children's boxes or its own triangles. */
#include "formats/w3d/aabtree_proof.h"

#include "base/scan.h"

enum {
    LANES = 4 /* x, y, z and whatever follows them, which is never judged */
};

typedef struct Containment {
    uint32_t holds[LANES];
} Containment;

static inline void require_order(Containment *containment, const uint8_t *low, const uint8_t *high)
{
    float lows[LANES];
    float highs[LANES];
    memcpy(lows, low, sizeof lows);
    memcpy(highs, high, sizeof highs);
    for (size_t lane = 0; lane < LANES; lane++)
        containment->holds[lane] &= lows[lane] <= highs[lane] ? UINT32_MAX : 0;
}

static inline void require_within(Containment *containment, const uint8_t *box, const uint8_t *low, const uint8_t *high)
{
    require_order(containment, box, low);
    require_order(containment, high, box + sizeof(Vec3));
}

static inline bool all_hold(Containment containment)
{
    return containment.holds[0] && containment.holds[1] && containment.holds[2];
}

static inline uint32_t word_at(const uint8_t *words, size_t index)
{
    uint32_t word = 0;
    memcpy(&word, words + index * sizeof word, sizeof word);
    return word;
}

/* Notes in `leaf_at` which leaf starts at each entry. */
static bool prove_nodes(Arena *arena, W3dTree *tree, uint32_t *leaf_at)
{
    const uint8_t *nodes = tree->nodes.data;
    uint32_t count = tree->nodes.count;
    uint32_t entries = tree->entries.count;
    uint32_t *depths = ARENA_ARRAY(arena, uint32_t, count);
    Containment containment = {{UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX}};
    uint32_t next_entry = 0;
    uint32_t deepest = 0;
    uint32_t leaves = 0;
    depths[0] = 1;
    for (uint32_t i = 0; i < count; i++) {
        const uint8_t *node = nodes + i * sizeof(W3dTreeNode);
        uint32_t first = word_at(node + sizeof(Box), 0);
        uint32_t second = word_at(node + sizeof(Box), 1);
        uint32_t if_leaf = 0 - (first >> 31);
        /* A leaf stands in for its own children, and an inner node holds no entries. */
        uint32_t front = (i & if_leaf) | (first & ~if_leaf);
        uint32_t back = (i & if_leaf) | (second & ~if_leaf);
        uint32_t depth = depths[i];
        uint32_t misfit = ((first ^ W3D_AABTREE_LEAF ^ next_entry) | (second > entries - next_entry)) & if_leaf;
        if (misfit | (front >= count) | (back >= count) | !depth | (((front <= i) | (back <= i)) & ~if_leaf))
            return false;

        depths[front] = depths[back] = depth + 1;
        deepest = depth > deepest ? depth : deepest;
        leaves -= if_leaf;
        leaf_at[next_entry] = i;
        next_entry += second & if_leaf;
        const uint8_t *front_box = nodes + front * sizeof(W3dTreeNode);
        const uint8_t *back_box = nodes + back * sizeof(W3dTreeNode);
        require_within(&containment, node, front_box, front_box + sizeof(Vec3));
        require_within(&containment, node, back_box, back_box + sizeof(Vec3));
    }
    tree->depth = deepest;
    /* Every node had a parent, so with one link for each of them none has two. */
    return all_hold(containment) && next_entry == entries && 2 * leaves - 1 == count;
}

static bool prove_entries(Arena *arena, const W3dMesh *mesh, const W3dTree *tree, const uint32_t *leaf_at)
{
    const uint8_t *nodes = tree->nodes.data;
    const uint8_t *entries = tree->entries.data;
    const uint8_t *vertices = mesh->vertices.data;
    Records triangles = mesh->triangles;
    uint8_t *listed = ARENA_ARRAY(arena, uint8_t, triangles.count);
    Containment containment = {{UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX}};
    uint32_t leaf = 0;
    for (uint32_t i = 0; i < triangles.count; i++) {
        leaf = leaf_at[i] > leaf ? leaf_at[i] : leaf;
        size_t triangle = word_at(entries, i);
        listed[triangle] = 1;
        const uint8_t *box = nodes + leaf * sizeof(W3dTreeNode);
        const uint8_t *corners = triangles.data + triangle * triangles.stride;
        const uint8_t *a = vertices + word_at(corners, 0) * sizeof(Vec3);
        const uint8_t *b = vertices + word_at(corners, 1) * sizeof(Vec3);
        const uint8_t *c = vertices + word_at(corners, 2) * sizeof(Vec3);
        require_within(&containment, box, a, a);
        require_within(&containment, box, b, b);
        require_within(&containment, box, c, c);
    }
    return all_hold(containment) && bytes_find((Bytes){listed, triangles.count}, 0) == triangles.count;
}

bool w3d_prove_tree(Arena *arena, const W3dMesh *mesh, W3dTree *tree)
{
    Bytes payload = mesh->object->chunk->payload;
    Bytes behind_vertices = bytes_end(records_bytes(mesh->vertices));
    bool has_spare_lane = bytes_hold(payload, bytes_offset(payload, behind_vertices), sizeof(float));
    uint32_t triangles = mesh->triangles.count;
    if (!has_spare_lane || tree->entries.count != triangles || !scan_all_below(records_bytes(tree->entries), triangles))
        return false;
    uint32_t *leaf_at = ARENA_ARRAY(arena, uint32_t, (size_t)triangles + 1);
    return prove_nodes(arena, tree, leaf_at) && prove_entries(arena, mesh, tree, leaf_at);
}
