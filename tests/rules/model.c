#include <float.h>

#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/mesh_parts.h"

enum {
    BODY = 1,
    HIDDEN = 0x1000,
    AXIS_ALIGNED = 2,
    DEEP_NESTING = 20000,
};

static Node *add_crane(Scene *scene)
{
    return add_model(scene, "crane.w3d");
}

static Node *first_level(Node *file)
{
    return node_find(file, W3D_HLOD_LOD_ARRAY);
}

/* The skeleton and the mesh, for a container of another kind. */
static Node *add_loose_parts(Scene *scene)
{
    Node *file = add_crane(scene);
    node_remove(node_find(file, W3D_HLOD));
    return file;
}

static void full_hlod(Scene *scene)
{
    Node *file = add_crane(scene);
    Node *hlod = node_find(file, W3D_HLOD);
    node_move_before(add_box(file, "CRANE.BOUNDINGBOX"), hlod);
    node_move_before(add_null(file, "CRANE.MARKER"), hlod);
    Node *finest = add_hlod_level(hlod, 0.25F);
    add_part(finest, "CRANE.BODY", BODY);
    add_part(finest, "CRANE.BOUNDINGBOX", 0);
    add_part(finest, "CRANE.MARKER", BODY);
    add_part(add_hlod_array(hlod, W3D_HLOD_AGGREGATE_ARRAY), "NULL", BODY);
    add_part(add_hlod_array(hlod, W3D_HLOD_PROXY_ARRAY), "CRANE", BODY);
}

static void sound_hmodel(Scene *scene)
{
    Node *file = add_loose_parts(scene);
    add_box(file, "CRANE.HULL");
    add_influences(add_mesh(file, "CRANE", "ROPE"), BODY);
    Node *hmodel = add_hmodel(file, "CRANE", "CRANE");
    add_hmodel_node(hmodel, W3D_NODE, "BODY", BODY);
    add_hmodel_node(hmodel, W3D_COLLISION_NODE, "HULL", BODY);
    add_hmodel_node(hmodel, W3D_SKIN_NODE, "ROPE", 0);
    add_points(hmodel);
}

static Node *add_yard(Scene *scene, const char *file_name)
{
    Node *file = scene_file(scene, file_name);
    add_mesh(file, "YARD", "FENCE");
    Node *collection = add_collection(file, "YARD");
    add_collection_part(collection, "YARD.FENCE");
    return collection;
}

static void sound_collection(Scene *scene)
{
    Node *collection = add_yard(scene, "yard.w3d");
    add_placeholder(collection, W3D_PLACEHOLDER, "CRATE");
    add_placeholder(collection, W3D_TRANSFORM_NODE, "SHED");
    add_points(collection);
}

static Node *add_tower(Scene *scene)
{
    Node *file = scene_file(scene, "tower.w3d");
    add_mesh(file, "TOWER", "NEAR");
    Node *lod_model = add_lod_model(file, "TOWER");
    add_lod(lod_model, "TOWER.NEAR", 0, 50);
    return lod_model;
}

static void sound_lod_model(Scene *scene)
{
    add_lod(add_tower(scene), "NULL", 50, 500);
}

static void sound_aggregate(Scene *scene)
{
    add_crane(scene);
    add_model(scene, "crate.w3d");
    add_attachment(add_aggregate(scene_file(scene, "crane_full.w3d"), "CRANE_FULL", "CRANE"), "CRATE", "BODY");
}

static void no_levels(Scene *scene)
{
    Node *hlod = add_hlod(scene_file(scene, "crane.w3d"), "CRANE", "");
    node_remove(first_level(hlod));
    set_u32(node_find(hlod, W3D_HLOD_HEADER), HLOD_LEVELS, 0);
}

static void no_lods(Scene *scene)
{
    add_lod_model(scene_file(scene, "tower.w3d"), "TOWER");
}

static void empty_level(Scene *scene)
{
    add_hlod_level(node_find(add_crane(scene), W3D_HLOD), 0.5F);
}

static void add_levels(Scene *scene, float coarsest, float middle)
{
    Node *hlod = node_find(add_crane(scene), W3D_HLOD);
    add_part(add_hlod_level(hlod, coarsest), "CRANE.BODY", BODY);
    Node *finest = add_hlod_level(hlod, middle);
    add_part(finest, "CRANE.BODY", BODY);
    set_f32(node_find(finest, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER), HLOD_ARRAY_SCREEN_SIZE, -1);
}

static void negative_size(Scene *scene)
{
    add_levels(scene, -0.5F, 1);
}

static void size_not_a_number(Scene *scene)
{
    add_levels(scene, 0.5F, NAN);
}

static void falling_sizes(Scene *scene)
{
    add_levels(scene, 0.5F, 0.25F);
}

static void zero_sizes(Scene *scene)
{
    add_levels(scene, 0, 0);
}

static void missing_part(Scene *scene)
{
    add_part(first_level(add_crane(scene)), "Crane.HOOK", BODY);
}

static void unnamed_part(Scene *scene)
{
    add_part(first_level(add_crane(scene)), "", BODY);
}

static void foreign_part(Scene *scene)
{
    add_part(first_level(add_crane(scene)), "CRATE.BODY", BODY);
}

static void missing_node(Scene *scene)
{
    Node *hmodel = add_hmodel(add_loose_parts(scene), "CRANE", "CRANE");
    add_hmodel_node(hmodel, W3D_NODE, "BODY", BODY);
    add_hmodel_node(hmodel, W3D_NODE, "HOOK", BODY);
}

static void missing_base(Scene *scene)
{
    add_aggregate(scene_file(scene, "crane.w3d"), "CRANE", "CRANE.BODY");
}

static void part_without_header(Scene *scene)
{
    node_remove(node_find(add_crane(scene), W3D_MESH_HEADER3));
}

static void missing_from_collection(Scene *scene)
{
    add_collection_part(add_yard(scene, "yard.w3d"), "YARD.GATE");
}

static void missing_from_renamed_collection(Scene *scene)
{
    add_collection_part(add_yard(scene, "yard_old.w3d"), "YARD.GATE");
}

static void missing_lod(Scene *scene)
{
    add_lod(add_tower(scene), "TOWER.FAR", 50, 500);
}

static void missing_skeleton(Scene *scene)
{
    node_remove(node_find(add_crane(scene), W3D_HIERARCHY));
}

static void missing_skeleton_of_one_bone(Scene *scene)
{
    missing_skeleton(scene);
    set_u32(node_find(scene_file(scene, "crane.w3d"), W3D_HLOD_SUB_OBJECT), 0, 0);
}

static void missing_skeleton_of_skin(Scene *scene)
{
    missing_skeleton_of_one_bone(scene);
    add_influences(node_find(scene_file(scene, "crane.w3d"), W3D_MESH), 1);
}

static void missing_animated_skeleton(Scene *scene)
{
    missing_skeleton(scene);
    add_animation(scene_file(scene, "crane.w3d"), "CRANE", "CRANE", 1);
}

static void skeleton_last(Scene *scene)
{
    Node *file = add_crane(scene);
    Node *skeleton = node_find(file, W3D_HIERARCHY);
    node_copy(file, skeleton);
    node_remove(skeleton);
}

static void cut_before_hlod(Scene *scene)
{
    add_box(add_loose_parts(scene), "CRANE.HULL");
}

static void hlod_of_other_name(Scene *scene)
{
    Node *file = scene_file(scene, "crane_d.w3d");
    add_mesh(file, "CRANE", "BODY");
    add_part(first_level(add_hlod(file, "CRANE_D", "")), "CRANE.BODY", 0);
}

static void plain_mesh(Scene *scene)
{
    add_mesh(scene_file(scene, "rock.w3d"), "", "ROCK");
}

static void unused_part(Scene *scene)
{
    add_mesh(add_crane(scene), "CRANE", "HOOK");
}

static void unreadable_hlod(Scene *scene)
{
    node_resize(node_find(add_crane(scene), W3D_HLOD_SUB_OBJECT), sizeof(uint32_t));
}

static void lone_skin(Scene *scene)
{
    add_influences(add_mesh(scene_file(scene, "rope.w3d"), "", "ROPE"), BODY);
}

static void listed_skin(Scene *scene)
{
    Node *file = add_crane(scene);
    add_influences(add_mesh(file, "", "ROPE"), BODY);
    add_part(first_level(file), "ROPE", 0);
}

static void repeated_part(Scene *scene)
{
    add_part(first_level(add_crane(scene)), "CRANE.Body", BODY);
}

static void part_on_two_bones(Scene *scene)
{
    add_part(first_level(add_crane(scene)), "CRANE.BODY", 0);
}

static void holds_itself(Scene *scene)
{
    add_part(add_hlod_array(node_find(add_crane(scene), W3D_HLOD), W3D_HLOD_AGGREGATE_ARRAY), "Crane", BODY);
}

static void own_base(Scene *scene)
{
    add_aggregate(scene_file(scene, "crane.w3d"), "CRANE", "CRANE");
}

static void hold_each_other(Scene *scene)
{
    Node *file = add_crane(scene);
    add_part(first_level(file), "YARD", BODY);
    add_collection_part(add_collection(file, "YARD"), "CRANE");
}

/* Each names the next twice, so a walk that forgets where it has been never ends. */
static void deep_nesting(Scene *scene)
{
    Node *file = scene_file(scene, "c0.w3d");
    for (unsigned i = 0; i < DEEP_NESTING; i++) {
        Node *collection = add_collection(file, formatted("C%u", i));
        for (int copy = 0; copy < 2; copy++)
            add_collection_part(collection, i + 1 < DEEP_NESTING ? formatted("C%u", i + 1) : "NULL");
    }
}

static Node *add_bounding_box(Scene *scene)
{
    Node *file = add_crane(scene);
    add_part(first_level(file), "CRANE.BOUNDINGBOX", 0);
    return add_box(file, "CRANE.BOUNDINGBOX");
}

static void inverted_box(Scene *scene)
{
    set_vec3(add_bounding_box(scene), BOX_EXTENT, (Vec3){1, 2, -3});
}

static void flat_box(Scene *scene)
{
    set_vec3(add_bounding_box(scene), BOX_EXTENT, (Vec3){FLT_MAX, 0, 0});
}

static void endless_box(Scene *scene)
{
    set_f32(add_bounding_box(scene), BOX_EXTENT, INFINITY);
}

static void box_without_place(Scene *scene)
{
    set_f32(add_bounding_box(scene), BOX_CENTER, NAN);
}

static void aligned_bounding_box(Scene *scene)
{
    set_u32(add_bounding_box(scene), BOX_ATTRIBUTES, AXIS_ALIGNED);
}

static void coarse_bounding_box(Scene *scene)
{
    add_part(add_hlod_level(node_find(add_bounding_box(scene)->parent, W3D_HLOD), 0.5F), "CRANE.BODY", BODY);
}

static void unterminated_container(Scene *scene)
{
    set_name(node_find(add_crane(scene), W3D_MESH_HEADER3), MESH_CONTAINER, "CRANE_OF_THE_DOCK", 16);
}

/* A finer level with one mesh, on a bone of its own. Returns that mesh. */
static Node *add_arm_level(Scene *scene, float screen_size, float height)
{
    Node *file = add_crane(scene);
    Node *hlod = node_find(file, W3D_HLOD);
    Node *arm = add_mesh(file, "CRANE", "ARM");
    node_move_before(arm, hlod);
    add_part(add_hlod_level(hlod, screen_size), "CRANE.ARM",
             add_bone(node_find(file, W3D_HIERARCHY), "ARM", BODY, (Vec3){0, 0, height}));
    return arm;
}

static void two_collections(Scene *scene)
{
    add_arm_level(scene, 1, 0.3F);
}

static void true_levels(Scene *scene)
{
    add_arm_level(scene, 1, 0.2F);
}

static void levels_from_max(Scene *scene)
{
    add_arm_level(scene, 0.5F, 3);
}

static void skin_in_level(Scene *scene)
{
    add_influences(add_arm_level(scene, 1, 3), BODY);
}

static void hidden_body(Scene *scene)
{
    Node *file = add_crane(scene);
    add_mesh_attributes(node_find(file, W3D_MESH), HIDDEN);
    node_move_before(add_box(file, "CRANE.BOUNDINGBOX"), node_find(file, W3D_HLOD));
    add_part(first_level(file), "CRANE.BOUNDINGBOX", 0);
}

static void hidden_arm(Scene *scene)
{
    add_mesh_attributes(add_arm_level(scene, 1, 0), HIDDEN);
}

static const Case cases[] = {
    {NULL, full_hlod, .variant = "hlod-with-levels"},
    {NULL, sound_hmodel, .variant = "plain-hmodel"},
    {NULL, sound_collection, .variant = "plain-collection"},
    {NULL, sound_lod_model, .variant = "plain-lod-model"},
    {NULL, sound_aggregate, .variant = "plain-aggregate"},

    {"model/no-levels", no_levels, "HLod CRANE: it has no level of detail"},
    {"model/no-levels", no_lods, "LODModel TOWER: it has no level of detail", "lod-model"},
    {"model/empty-level", empty_level, "level of detail 2 of 2 has no parts"},
    {"model/screen-size", negative_size, "the screen size of level of detail 1 is negative: -0.5"},
    {"model/screen-size", size_not_a_number, "level of detail 2 is not a number", "not-a-number"},
    {"model/screen-size", falling_sizes, "2 gives way at screen size 0.25, but the coarser level 1 only at 0.5",
     "falling", .severity = SEVERITY_INFO},
    {"model/screen-size", zero_sizes, .variant = "at-limit", .passes = true},

    {"model/missing-part", missing_part, "HLod CRANE: its part Crane.HOOK is not in this file"},
    {"model/missing-part", unnamed_part, "it has a part without a name", "unnamed"},
    {"model/missing-part", missing_node, "HModel CRANE: its part CRANE.HOOK", "hmodel"},
    {"model/missing-part", missing_base, "its base model CRANE.BODY is not in this file", "base"},
    {"model/missing-part", missing_from_renamed_collection, "its part YARD.GATE", "renamed-collection"},
    {"model/missing-part", missing_from_collection, .variant = "collection", .passes = true},
    {"model/missing-part", unterminated_container, .variant = "unterminated-container", .passes = true},
    {"model/missing-part", foreign_part, .variant = "foreign", .passes = true},
    {"model/missing-required-part", missing_from_collection, "collection YARD: its part YARD.GATE is not in this file"},
    {"model/missing-required-part", missing_lod, "LODModel TOWER: its part TOWER.FAR", "lod-model"},
    {"model/missing-skeleton", missing_skeleton, "its skeleton CRANE is named like this file"},
    {"model/missing-skeleton", missing_skeleton_of_one_bone, "its skeleton CRANE", "root-only",
     .severity = SEVERITY_WARNING},
    {"model/missing-skeleton", missing_skeleton_of_skin, "its skeleton CRANE", "skin"},
    {"model/missing-skeleton", skeleton_last, .variant = "stored-last", .passes = true},
    {"model/missing-skeleton", missing_animated_skeleton, .variant = "animated", .passes = true},
    {"model/repeated-part", repeated_part, "it lists CRANE.Body twice on bone 1"},
    {"model/repeated-part", part_on_two_bones, .variant = "two-bones", .passes = true},
    {"model/repeated-part", full_hlod, .variant = "two-levels", .passes = true},

    {"model/missing-container", cut_before_hlod,
     "mesh BODY is a part of the model CRANE, which this file does not hold (and 1 more)"},
    {"model/missing-container", hlod_of_other_name, .variant = "used-by-another", .passes = true},
    {"model/missing-container", plain_mesh, .variant = "plain-mesh", .passes = true},
    {"model/unused-part", unused_part, "mesh HOOK is not among the parts of its model CRANE"},
    {"model/unused-part", cut_before_hlod, .variant = "no-container", .passes = true},
    {"model/skin-without-model", lone_skin, "mesh ROPE: it is a skin, but belongs to no model"},
    {"model/skin-without-model", listed_skin, .variant = "listed", .passes = true},

    {"model/contains-itself", holds_itself, "HLod CRANE: it names itself as a part"},
    {"model/contains-itself", own_base, "aggregate CRANE: it names itself", "base"},
    {"model/contains-itself", hold_each_other, "collection YARD: it holds CRANE, which in turn holds it", "indirect"},
    {"model/contains-itself", deep_nesting, .variant = "deep", .passes = true},

    {"model/box-extent", inverted_box, "it reaches 1, 2 and -3 from its centre"},
    {"model/box-extent", endless_box, "its size is not a finite number", "size"},
    {"model/box-extent", box_without_place, "its centre is not a finite number", "centre"},
    {"model/box-extent", flat_box, .variant = "at-limit", .passes = true},
    {"model/bounding-box-unused", aligned_bounding_box, "its box CRANE.BOUNDINGBOX is axis-aligned"},
    {"model/bounding-box-unused", coarse_bounding_box, "is not in the finest level of detail", "coarse"},
    {"model/bounding-box-unused", full_hlod, .variant = "used", .passes = true},

    {"model/missing-part", part_without_header, .variant = "damaged-part", .options = "--ignore chunk/missing",
     .passes = true},
    {"model/unused-part", part_without_header, .variant = "damaged-part", .options = "--ignore chunk/missing",
     .passes = true},
    {"model/unused-part", unreadable_hlod, .variant = "damaged-hlod", .options = "--ignore chunk/record-too-short",
     .passes = true},
    {"model/parts-as-levels", two_collections, "levels of detail 1 and 2 differ in place or size"},
    {"model/parts-as-levels", true_levels, .variant = "alike", .passes = true},
    {"model/parts-as-levels", levels_from_max, .variant = "other-screen-size", .passes = true},
    {"model/parts-as-levels", skin_in_level, .variant = "skin", .passes = true},
    {"model/all-hidden", hidden_body, "its mesh BODY is hidden, and it has no other to draw"},
    {"model/all-hidden", hidden_arm, .variant = "one-of-two", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
