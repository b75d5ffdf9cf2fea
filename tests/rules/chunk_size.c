#include "tests/support/animations.h"
#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/effects.h"
#include "tests/support/mesh_parts.h"

enum {
    FRAMES = 17,
    UNKNOWN_ID = 0x7000
};

static Node *add_crate(Scene *scene)
{
    return add_model(scene, "crate.w3d");
}

static void crate(Scene *scene)
{
    add_crate(scene);
}

static void grow(Node *node, int64_t growth)
{
    node_resize(node, (size_t)((int64_t)node->data.count + growth));
}

/* A builder that changes the size of one chunk, which an expression on `scene` makes or finds. */
#define RESIZED(name, chunk, growth)                                                                                   \
    static void name(Scene *scene)                                                                                     \
    {                                                                                                                  \
        grow(chunk, growth);                                                                                           \
    }

static Node *in_crate(Scene *scene, uint32_t id)
{
    return node_find(add_crate(scene), id);
}

static Node *in_emitter(Scene *scene, uint32_t id)
{
    return node_find(add_emitter(scene_file(scene, "smoke.w3d"), "SMOKE", "smoke.tga"), id);
}

static Node *property(Scene *scene, size_t earlier)
{
    Node *material = use_shader_material(in_crate(scene, W3D_MESH), "crate.tga");
    return node_find_later(material, W3D_SHADER_MATERIAL_PROPERTY, earlier);
}

static Node *add_yard(Scene *scene)
{
    Node *file = scene_file(scene, "yard.w3d");
    add_mesh(file, "YARD", "FLOOR");
    Node *collection = add_collection(file, "YARD");
    add_collection_part(collection, "YARD.FLOOR");
    return collection;
}

RESIZED(short_header, in_crate(scene, W3D_HIERARCHY_HEADER), -4)
RESIZED(short_user_data, in_emitter(scene, W3D_EMITTER_USER_DATA), -1)
RESIZED(short_properties, in_emitter(scene, W3D_EMITTER_PROPS), -EMITTER_KEY_SIZE)
RESIZED(short_rotation_keys, in_emitter(scene, W3D_EMITTER_ROTATION_KEYFRAMES), -EMITTER_KEY_SIZE)
RESIZED(short_placeholder, add_placeholder(add_yard(scene), W3D_PLACEHOLDER, "SPAWN"), -2)
RESIZED(short_texture_property, property(scene, 0), -1)
RESIZED(short_number_property, property(scene, 1), -1)
RESIZED(short_shape_keys, node_find(add_ring(scene_file(scene, "halo.w3d"), "HALO", "halo.tga"), W3D_SHAPE_KEYS), -1)
RESIZED(long_header, in_crate(scene, W3D_HLOD_HEADER), 4)
RESIZED(part_of_vertex, in_crate(scene, W3D_VERTICES), 4)
RESIZED(long_blur_keys, in_emitter(scene, W3D_EMITTER_BLUR_TIME_KEYFRAMES), EMITTER_KEY_SIZE)
RESIZED(lost_normal, in_crate(scene, W3D_VERTEX_NORMALS), -12)
RESIZED(spare_normal, in_crate(scene, W3D_VERTEX_NORMALS), 12)
RESIZED(lost_triangle, in_crate(scene, W3D_TRIANGLES), -TRIANGLE_SIZE)
RESIZED(spare_bone, in_crate(scene, W3D_PIVOTS), PIVOT_SIZE)
RESIZED(two_ids, in_crate(scene, W3D_VERTEX_MATERIAL_IDS), 4)

static void wrong_vertex_count(Scene *scene)
{
    set_u32(in_crate(scene, W3D_MESH_HEADER3), MESH_VERTICES, UINT32_MAX);
}

static Node *add_crate_with_tree(Scene *scene)
{
    Node *mesh = in_crate(scene, W3D_MESH);
    add_aabtree(mesh);
    return mesh;
}

static void crate_with_tree(Scene *scene)
{
    add_crate_with_tree(scene);
}

static void wrong_triangle_count(Scene *scene)
{
    set_u32(node_find(add_crate_with_tree(scene), W3D_MESH_HEADER3), MESH_TRIANGLES, 1);
}

static void two_ids_for_one_triangle(Scene *scene)
{
    Node *mesh = in_crate(scene, W3D_MESH);
    set_u32(node_find(mesh, W3D_MESH_HEADER3), MESH_TRIANGLES, 1);
    grow(node_find(mesh, W3D_TRIANGLES), -TRIANGLE_SIZE);
    spread_ids(node_find(mesh, W3D_SHADER_IDS), 2);
}

static void lost_attachment(Scene *scene)
{
    Node *info = add_attachment(add_aggregate(scene_file(scene, "gunner.w3d"), "GUNNER", "SOLDIER"), "RIFLE", "HAND");
    set_u32(info, AGGREGATE_ATTACHMENTS, 2);
}

static void uncounted_part(Scene *scene)
{
    set_u32(in_crate(scene, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER), 0, 0);
}

static void lost_level(Scene *scene)
{
    set_u32(in_crate(scene, W3D_HLOD_HEADER), HLOD_LEVELS, 2);
}

static void garbled_part(Scene *scene)
{
    in_crate(scene, W3D_HLOD_SUB_OBJECT)->id = UNKNOWN_ID;
}

static void uncounted_node(Scene *scene)
{
    Node *file = add_crate(scene);
    node_remove(node_find(file, W3D_HLOD));
    Node *hmodel = add_hmodel(file, "CRATE", "CRATE");
    add_hmodel_node(hmodel, W3D_NODE, "BODY", 1);
    set_u16(node_find(hmodel, W3D_HMODEL_HEADER), HMODEL_NODES, 0);
}

static void collection_hint(Scene *scene)
{
    set_u32(node_find(add_yard(scene), W3D_COLLECTION_HEADER), COLLECTION_PARTS, 3);
}

static void lost_deform_set(Scene *scene)
{
    Node *mesh = in_crate(scene, W3D_MESH);
    add_deform(mesh);
    set_u32(node_find(mesh, W3D_DEFORM), 0, 2);
}

static void lost_old_material(Scene *scene)
{
    Node *mesh = in_crate(scene, W3D_MESH);
    use_obsolete_materials(mesh, "crate.tga");
    set_u32(node_find(mesh, W3D_MESH_HEADER3), HEADER_MATERIALS, 3);
}

static Node *raw(Scene *scene)
{
    return add_animation(add_crate(scene), "CRATE", "CRATE", FRAMES);
}

static Node *compressed(Scene *scene, uint32_t flavor)
{
    return add_compressed_animation(add_crate(scene), "CRATE", "CRATE", FRAMES, flavor);
}

static Node *motion(Scene *scene, MotionKind kind)
{
    return add_motion_channel(add_motion_animation(add_crate(scene), "CRATE", "CRATE", FRAMES), kind, 1, CHANNEL_X);
}

RESIZED(sound_raw, add_channel(raw(scene), 1, CHANNEL_X), 0)
RESIZED(short_raw, add_channel(raw(scene), 1, CHANNEL_X), -4)
RESIZED(padded_raw, add_channel(raw(scene), 1, CHANNEL_X), 8)
RESIZED(ragged_raw, add_channel(raw(scene), 1, CHANNEL_X), 3)
RESIZED(short_bits, add_bit_channel(raw(scene), 1), -1)
RESIZED(padded_bits, add_bit_channel(raw(scene), 1), 3)
RESIZED(long_bits, add_bit_channel(raw(scene), 1), 4)
RESIZED(sound_keys, add_time_coded_channel(compressed(scene, FLAVOR_TIME_CODED), 1, CHANNEL_X), 0)
RESIZED(short_keys, add_time_coded_channel(compressed(scene, FLAVOR_TIME_CODED), 1, CHANNEL_X), -8)
RESIZED(long_keys, add_time_coded_channel(compressed(scene, FLAVOR_TIME_CODED), 1, CHANNEL_X), 8)
RESIZED(short_timed_bits, add_timed_bit_channel(compressed(scene, FLAVOR_TIME_CODED), 1), -4)

/* Seventeen frames are written as two packets and three spare bytes, but one packet holds their sixteen deltas. */
RESIZED(least_delta, add_delta_channel(compressed(scene, FLAVOR_DELTA), 1, CHANNEL_X), -12)
RESIZED(short_delta, add_delta_channel(compressed(scene, FLAVOR_DELTA), 1, CHANNEL_X), -13)
RESIZED(long_delta, add_delta_channel(compressed(scene, FLAVOR_DELTA), 1, CHANNEL_X), 1)
RESIZED(short_motion_keys, motion(scene, MOTION_KEYS), -1)
RESIZED(short_motion_nibbles, motion(scene, MOTION_DELTA4), -10)
RESIZED(short_motion_bytes, motion(scene, MOTION_DELTA8), -18)

RESIZED(short_shader, in_crate(scene, W3D_SHADERS), -4)
RESIZED(long_shader, in_crate(scene, W3D_SHADERS), 4)

static void wrong_vector_length(Scene *scene)
{
    Node *animation = add_animation(add_crate(scene), "CRATE", "CRATE", FRAMES);
    set_u16(add_channel(animation, 1, CHANNEL_X), RAW_VECTOR_LENGTH, 2);
}

static void lost_bone(Scene *scene)
{
    Node *pivots = in_crate(scene, W3D_PIVOTS);
    node_resize(pivots, pivots->data.count / 2);
}

static void lost_uv(Scene *scene)
{
    Node *mesh = in_crate(scene, W3D_MESH);
    add_texture(mesh, "crate.tga");
    Node *uvs = node_find(mesh, W3D_STAGE_TEXCOORDS);
    node_resize(uvs, uvs->data.count - 2 * sizeof(float));
}

static void uncounted_vertex(Scene *scene)
{
    set_u32(in_crate(scene, W3D_MESH_HEADER3), MESH_VERTICES, 3);
}

static void lost_vertex_of_skin(Scene *scene)
{
    Node *file = add_crate(scene);
    add_influences(file, 1);
    Node *vertices = node_find(file, W3D_VERTICES);
    node_resize(vertices, vertices->data.count - sizeof(Vec3));
}

RESIZED(short_part, in_crate(scene, W3D_HLOD_SUB_OBJECT), -4)

static const Case cases[] = {
    {"chunk/record-too-short", short_header, "HIERARCHY_HEADER has 32 bytes, but its record takes 36"},
    {"chunk/record-too-short", short_user_data, "EMITTER_USER_DATA has", "emitter-text"},
    {"chunk/record-too-short", short_properties, "has 80 bytes, but its counts call for 88", "emitter-keys"},
    {"chunk/record-too-short", short_rotation_keys, "has 24 bytes, but its counts call for 32", "rotation-keys"},
    {"chunk/record-too-short", short_placeholder, "PLACEHOLDER has", "placeholder"},
    {"chunk/record-too-short", short_texture_property, "SHADER_MATERIAL_PROPERTY has", "texture-property"},
    {"chunk/record-too-short", short_number_property, "SHADER_MATERIAL_PROPERTY has", "number-property"},
    {"chunk/record-too-short", short_shape_keys, "SHAPE_KEYS has 35 bytes, but its counts call for 36", "ring-keys"},
    {"chunk/record-too-short", short_shader, "SHADERS has 12 bytes, but its counts call for 16", "shader"},
    {"chunk/record-too-long", long_header, "HLOD_HEADER has 44 bytes, but its record takes 40", .repair = REPAIR_UNSAFE,
     .restores = crate},
    {"chunk/record-too-long", part_of_vertex, "VERTICES has 52 bytes, but its whole records take 48", "array",
     .repair = REPAIR_UNSAFE, .restores = crate},
    {"chunk/record-too-long", long_shader, "SHADERS has 20 bytes", "shader", .repair = REPAIR_UNSAFE,
     .restores = crate},
    {"chunk/record-too-long", long_blur_keys, "has 36 bytes, but its counts call for 28", "emitter-keys",
     .repair = REPAIR_UNSAFE},
    {"chunk/array-length", lost_normal, "the header declares 4 vertices, but VERTEX_NORMALS holds 3",
     .effect = "missing"},
    {"chunk/array-length", spare_normal, "VERTEX_NORMALS holds 5", "surplus", .repair = REPAIR_UNSAFE,
     .restores = crate},
    {"chunk/array-length", lost_triangle, "declares 2 triangles, but TRIANGLES holds 1", "triangles"},
    {"chunk/array-length", spare_bone, "declares 2 bones, but PIVOTS holds 3", "bones"},
    {"chunk/array-length", two_ids, "VERTEX_MATERIAL_IDS holds 2", "ids", .effect = "missing"},
    {"chunk/array-length", two_ids_for_one_triangle, "1 triangle, but SHADER_IDS holds 2", "ids-for-one"},
    {"chunk/array-length", lost_attachment, "declares 2 records, but AGGREGATE_INFO holds 1", "aggregate"},
    {"chunk/array-length", wrong_vertex_count, "declares 4294967295 vertices, but VERTICES holds 4", "vertex-count",
     .repair = REPAIR_SAFE, .restores = crate, .effect = "crash"},
    {"chunk/array-length", wrong_triangle_count, "declares 1 triangle, but TRIANGLES holds 2", "triangle-count",
     .repair = REPAIR_SAFE, .restores = crate_with_tree},
    {"chunk/child-count", uncounted_part, "declares 0 parts, but HLOD_LOD_ARRAY holds 1", .repair = REPAIR_SAFE,
     .restores = crate, .effect = "missing"},
    {"chunk/child-count", lost_level, "declares 2 levels of detail, but HLOD holds 1", "too-high",
     .repair = REPAIR_UNSAFE, .restores = crate, .effect = "missing"},
    {"chunk/child-count", garbled_part, "declares 1 part, but HLOD_LOD_ARRAY holds 0", "garbled-id", .effect = "crash"},
    {"chunk/child-count", uncounted_node, "HMODEL holds 1", "hmodel", .repair = REPAIR_SAFE, .effect = "crash"},
    {"chunk/child-count", collection_hint, "declares 3 parts", "collection", .severity = SEVERITY_WARNING,
     .repair = REPAIR_UNSAFE},
    {"chunk/child-count", lost_deform_set, "declares 2 sets, but DEFORM holds 1", "deform", .repair = REPAIR_UNSAFE},
    {"chunk/child-count", lost_old_material, "declares 3 materials, but MATERIALS3 holds 2", "materials",
     .repair = REPAIR_UNSAFE},
    {"chunk/channel-too-short", short_raw, "a channel of bone 1 has 76 bytes, but needs 80 for its 17 frames"},
    {"chunk/channel-too-short", short_bits, "has 11 bytes, but needs 12", "bits"},
    {"chunk/channel-too-short", short_keys, "has 16 bytes, but needs 24 for its 2 keys", "time-coded"},
    {"chunk/channel-too-short", short_timed_bits, "has 12 bytes, but needs 16", "timed-bits"},
    {"chunk/channel-too-short", short_delta, "has 24 bytes, but needs 25", "delta"},
    {"chunk/channel-too-short", wrong_vector_length, .variant = "vector-length", .passes = true},
    {"chunk/channel-too-short", least_delta, .variant = "delta-at-limit", .passes = true},
    {"chunk/channel-too-short", short_motion_keys, "has 19 bytes, but needs 20", "motion-keys"},
    {"chunk/channel-too-short", short_motion_nibbles, "has 24 bytes, but needs 25", "motion-nibbles"},
    {"chunk/channel-too-short", short_motion_bytes, "has 32 bytes, but needs 33", "motion-bytes"},
    {"chunk/channel-too-long", long_keys, "has 32 bytes, but needs 24", .repair = REPAIR_UNSAFE,
     .restores = sound_keys},
    {"chunk/channel-too-long", long_delta, "has 38 bytes, but needs 37", "delta", .repair = REPAIR_UNSAFE},
    {"chunk/channel-too-long", long_bits, "has 16 bytes, but needs 12", "bits", .repair = REPAIR_UNSAFE},
    {"chunk/channel-too-long", padded_bits, .variant = "bits-at-limit", .passes = true},
    {"chunk/channel-too-long", padded_raw, .variant = "raw", .passes = true},
    {"chunk/channel-padding", padded_raw, "has 88 bytes, but needs 80", .repair = REPAIR_UNSAFE, .restores = sound_raw},
    {"chunk/channel-partial-value", ragged_raw, "has 83 bytes", .options = "--game generals", .repair = REPAIR_UNSAFE,
     .restores = sound_raw},
    {"chunk/channel-partial-value", padded_raw, .variant = "whole", .options = "--game generals", .passes = true},
    {"chunk/array-length", lost_uv, "STAGE_TEXCOORDS holds 3", "uvs", .effect = "crash"},
    {"chunk/array-length", uncounted_vertex, "declares 3 vertices", "corner-beyond", .repair = REPAIR_SAFE,
     .effect = "crash"},
    {"chunk/array-length", lost_vertex_of_skin, "VERTICES holds 3", "skin", .effect = "crash"},
    {"chunk/array-length", lost_bone, "PIVOTS holds 1", "bone-in-generals", .options = "--game generals",
     .effect = "crash"},
    {"chunk/array-length", lost_bone, "PIVOTS holds 1", "bone-in-zero-hour", .options = "--game zero-hour",
     .effect = "missing"},
    {"chunk/record-too-short", short_part, "HLOD_SUB_OBJECT has", "part", .effect = "crash"},
};

int main(void)
{
    return RUN_CASES(cases);
}
