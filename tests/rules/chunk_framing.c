#include "tests/support/animations.h"
#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/mesh_parts.h"

enum {
    CHUNK_HEADER_SIZE = 8,
    HLOD_PART_SIZE = 44,
    FIXUP_SIZE = 48,
    UNKNOWN_ID = 0x7000,
    FLOOD = 400000,
    MOST_NULLS = 64000 /* of 56 bytes each */
};

static Node *add_crate(Scene *scene)
{
    return add_model(scene, "crate.w3d");
}

static void crate(Scene *scene)
{
    add_crate(scene);
}

static void cut(Node *file, size_t size)
{
    node_flatten(file);
    node_resize(file, file->data.count - size);
}

/* Cuts the file just where this chunk, which ends it, begins. */
static void cut_before(Node *file, const Node *last)
{
    cut(file, CHUNK_HEADER_SIZE + node_bytes(last).size);
}

static void cut_in_record(Scene *scene)
{
    cut(add_crate(scene), 10);
}

static void cut_before_part(Scene *scene)
{
    cut(add_crate(scene), HLOD_PART_SIZE);
}

static void cut_before_channel(Scene *scene)
{
    Node *file = add_crate(scene);
    Node *animation = add_animation(file, "CRATE", "CRATE", 2);
    add_channel(animation, 1, CHANNEL_X);
    cut_before(file, add_channel(animation, 1, CHANNEL_Y));
}

static void cut_before_tree(Scene *scene)
{
    Node *file = scene_file(scene, "floor.w3d");
    cut_before(file, add_aabtree(add_mesh(file, "", "FLOOR")));
}

static Node *add_fixups(Node *hierarchy)
{
    Node *fixups = node_add(hierarchy, W3D_PIVOT_FIXUPS);
    put_zeros(fixups, FIXUP_SIZE);
    return fixups;
}

static void cut_before_fixups(Scene *scene)
{
    Node *file = scene_file(scene, "crane.w3d");
    cut_before(file, add_fixups(add_hierarchy(file, "CRANE")));
}

static Node *add_proxies(Node *file)
{
    Node *proxies = add_hlod_array(node_find(file, W3D_HLOD), W3D_HLOD_PROXY_ARRAY);
    add_part(proxies, "SPAWN", 0);
    return proxies;
}

static void cut_before_proxies(Scene *scene)
{
    Node *file = add_crate(scene);
    cut_before(file, add_proxies(file));
}

static void cut_before_two_arrays(Scene *scene)
{
    Node *file = add_crate(scene);
    Node *attachments = add_hlod_array(node_find(file, W3D_HLOD), W3D_HLOD_AGGREGATE_ARRAY);
    cut_before(file, add_proxies(file));
    cut_before(file, attachments);
}

static void overrun(Scene *scene)
{
    node_find(add_crate(scene), W3D_PIVOTS)->size_error = 60;
}

static void short_size(Scene *scene)
{
    node_find(add_crate(scene), W3D_PIVOTS)->size_error = -4;
}

static void zeroed_wrapper(Scene *scene)
{
    Node *materials = node_find(add_crate(scene), W3D_VERTEX_MATERIALS);
    materials->children.count = 0;
    put_zeros(materials, 64);
}

static Node *flat_crate(Scene *scene)
{
    Node *file = add_crate(scene);
    node_flatten(file);
    return file;
}

static void stump_of_chunk(Scene *scene)
{
    put_u32(flat_crate(scene), W3D_ANIMATION);
}

static void trailing_zeros(Scene *scene)
{
    put_zeros(flat_crate(scene), 32);
}

static void junk_before_object(Scene *scene)
{
    Node *file = flat_crate(scene);
    put_text(file, "a note in between");
    add_box(file, "CRATE.BOUNDINGBOX");
}

static void stale(Scene *scene, uint32_t id, int64_t error)
{
    node_find(add_crate(scene), id)->size_error = error;
}

static void hlod_too_small(Scene *scene)
{
    stale(scene, W3D_HLOD, -HLOD_PART_SIZE);
}

static void hlod_too_large(Scene *scene)
{
    stale(scene, W3D_HLOD, 3 * (int64_t)HLOD_PART_SIZE);
}

/* The part is then a whole chunk at the top level, and the file is tiled. */
static void both_too_small(Scene *scene)
{
    hlod_too_small(scene);
    node_find(scene_file(scene, "crate.w3d"), W3D_HLOD_LOD_ARRAY)->size_error = -HLOD_PART_SIZE;
}

static void both_too_large(Scene *scene)
{
    stale(scene, W3D_HLOD, HLOD_PART_SIZE);
    node_find(scene_file(scene, "crate.w3d"), W3D_HLOD_LOD_ARRAY)->size_error = HLOD_PART_SIZE;
}

static void mesh_past_the_end(Scene *scene)
{
    stale(scene, W3D_MESH, 100000);
}

static void inner_wrapper(Scene *scene)
{
    stale(scene, W3D_VERTEX_MATERIAL, 5);
}

static Node *add_annotated(Scene *scene)
{
    Node *file = add_crate(scene);
    Node *mesh = node_find(file, W3D_MESH);
    add_texture(mesh, "crate.tga");
    add_prelit(mesh, W3D_PRELIT_UNLIT);
    node_move_before(node_add(mesh, UNKNOWN_ID), node_find(mesh, W3D_VERTICES));
    node_move_before(node_add(file, UNKNOWN_ID), node_find(file, W3D_HLOD));
    return mesh;
}

static void annotated(Scene *scene)
{
    add_annotated(scene);
}

static void stale_among_unknown_chunks(Scene *scene)
{
    add_annotated(scene)->size_error = -3;
}

static void skeleton_too_large(Scene *scene)
{
    Node *hierarchy = add_hierarchy(scene_file(scene, "crane.w3d"), "CRANE");
    add_fixups(hierarchy);
    hierarchy->size_error = 108;
}

static void flood(Scene *scene)
{
    Node *animation = add_animation(scene_file(scene, "flood.w3d"), "RIG", "FLOOD", 1);
    node_flatten(animation);
    for (size_t i = 0; i < FLOOD; i++) {
        put_u32(animation, UNKNOWN_ID);
        put_u32(animation, 0);
    }
}

static void add_nulls(Scene *scene, size_t count)
{
    Node *file = scene_file(scene, "flood.w3d");
    for (size_t i = 0; i < count; i++)
        add_null(file, formatted("FLOOD.N%zu", i));
}

static void objects_at_limit(Scene *scene)
{
    add_nulls(scene, MOST_NULLS);
}

static void flood_of_objects(Scene *scene)
{
    add_nulls(scene, MOST_NULLS + 1);
}

static void unmarked_wrapper(Scene *scene)
{
    node_flatten(node_find(add_crate(scene), W3D_VERTEX_MATERIALS));
}

static void marked_leaf(Scene *scene)
{
    stale(scene, W3D_VERTEX_MATERIAL_NAME, INT64_C(0x80000000));
}

#define RESTORES(build) .repair = REPAIR_SAFE, .restores = (build)

/* As Blender's exporter writes it: one byte more than the field and the sizes around it allow for. */
static void write_umlaut(Node *chunk, size_t offset)
{
    Bytes after = arena_copy(test_arena(), bytes_from(node_data(chunk), offset + NAME_SIZE));
    node_resize(chunk, offset);
    put_name(chunk, "T\xC3\x9CR", NAME_SIZE + 1);
    put_bytes(chunk, after);
    chunk->size_error = chunk->parent->size_error = -1;
}

static void umlaut_in_mesh(Scene *scene)
{
    write_umlaut(node_find(add_crate(scene), W3D_MESH_HEADER3), MESH_NAME);
}

static void umlaut_in_bone(Scene *scene)
{
    write_umlaut(node_find(add_crate(scene), W3D_PIVOTS), PIVOT_SIZE);
}

static const Case cases[] = {
    {"chunk/stray-bytes", umlaut_in_mesh, "after MESH_HEADER3", "umlaut", .advises = "rename T\xC3\x9CR with"},
    {"chunk/trailing-bytes", umlaut_in_bone, "after HIERARCHY", "umlaut", .advises = "rename T\xC3\x9CR with"},
    {"chunk/truncated", cut_in_record, "HLod CRATE: the file is cut short: HLOD declares 116 bytes, but only 106"},
    {"chunk/truncated", cut_before_part, "but only 72 follow", "part-lost", .effect = "crash"},
    {"chunk/truncated", cut_before_channel, "ANIMATION declares", "channel-lost"},
    {"chunk/truncated", cut_before_tree, "MESH declares", "tree-lost"},
    {"chunk/truncated", cut_before_fixups, "HIERARCHY declares", "fixups-lost"},
    {"chunk/truncated", cut_before_proxies, "HLOD declares", "proxies-lost", .effect = "missing"},
    {"chunk/truncated", cut_before_two_arrays, "HLOD declares", "two-arrays-lost"},
    {"chunk/overrun", overrun, "PIVOTS declares 180 bytes, but HIERARCHY has room for only 120"},
    {"chunk/stray-bytes", short_size, "HIERARCHY ends in 4 stray bytes after PIVOTS"},
    {"chunk/stray-bytes", zeroed_wrapper, "VERTEX_MATERIALS holds 64 zero bytes and no chunk", "zeros"},
    {"chunk/trailing-bytes", stump_of_chunk, "the file ends in 4 stray bytes after HLOD", .repair = REPAIR_UNSAFE,
     .restores = crate},
    {"chunk/trailing-bytes", trailing_zeros, "32 zero bytes", "zeros", .repair = REPAIR_UNSAFE, .restores = crate},
    {"chunk/trailing-bytes", junk_before_object, "94 stray bytes", "object-follows"},
    {"chunk/stale-size", hlod_too_small, "HLOD declares 72 bytes, but its chunks, which are whole, take 116",
     RESTORES(crate)},
    {"chunk/stale-size", hlod_too_large, "HLOD declares 248 bytes", "too-large", RESTORES(crate)},
    {"chunk/stale-size", both_too_small, "(and 1 more)", "both-too-small", RESTORES(crate)},
    {"chunk/stale-size", both_too_large, "(and 1 more)", "both-too-large", RESTORES(crate)},
    {"chunk/stale-size", mesh_past_the_end, "mesh BODY: MESH declares", "mesh", RESTORES(crate)},
    {"chunk/stale-size", inner_wrapper, "VERTEX_MATERIAL declares 59 bytes", "inner", RESTORES(crate)},
    {"chunk/stale-size", stale_among_unknown_chunks, "MESH declares", "unknown-chunks", RESTORES(annotated)},
    {"chunk/stale-size", skeleton_too_large, "HIERARCHY declares", "skeleton", .repair = REPAIR_SAFE},
    {"chunk/too-many", flood, "the file holds more than 350001 chunks"},
    {"chunk/too-many", flood_of_objects, "the file holds more than 64000 objects", "objects"},
    {"chunk/too-many", objects_at_limit, .variant = "objects-at-limit", .passes = true},
    {"chunk/children-flag", unmarked_wrapper, "VERTEX_MATERIALS is not marked as holding chunks", RESTORES(crate)},
    {"chunk/children-flag", marked_leaf, "VERTEX_MATERIAL_NAME is marked", "leaf", RESTORES(crate)},
};

int main(void)
{
    return RUN_CASES(cases);
}
