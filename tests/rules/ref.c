#include "tests/support/animations.h"
#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/images.h"
#include "tests/support/maps.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/small_mod.h"
#include "tests/support/squad.h"

#define ALONE "[w3dlint]\nbase = none\n"

static void skin_alone(Scene *scene)
{
    add_soldier_skin(scene, "gi_skn.w3d");
}

static void run_alone(Scene *scene)
{
    add_soldier_run(scene, "gi_run.w3d");
}

static void soldier(Scene *scene)
{
    skin_alone(scene);
    run_alone(scene);
    add_soldier_skeleton(scene, "rigs/GI_SKL.W3D", 4);
}

static void skeleton_of_other_name(Scene *scene)
{
    skin_alone(scene);
    add_hierarchy(scene_file(scene, "gi2_skl.w3d"), "GI2_SKL");
}

static void rigid_without_skeleton(Scene *scene)
{
    Node *file = scene_file(scene, "flag.w3d");
    add_mesh(file, "FLAG", "CLOTH");
    add_part(node_find(add_hlod(file, "FLAG", "POLE"), W3D_HLOD_LOD_ARRAY), "FLAG.CLOTH", 0);
}

static void damaged_skeleton(Scene *scene)
{
    skin_alone(scene);
    Node *file = add_soldier_skeleton(scene, "gi_skl.w3d", 2);
    node_flatten(file);
    node_resize(file, 100);
}

static Node *parts_of(Node *file)
{
    return node_find(file, W3D_HLOD_LOD_ARRAY);
}

static void borrowed_part(Scene *scene)
{
    add_part(parts_of(add_model(scene, "jeep.w3d")), "WHEELS.BODY", 1);
}

static void misspelt_part(Scene *scene)
{
    borrowed_part(scene);
    add_part(parts_of(scene_file(scene, "jeep.w3d")), "WHEELS.SPARE", 1);
    add_model(scene, "wheel.w3d");
}

static void own_part_in_renamed_file(Scene *scene)
{
    Node *hlod = add_hlod(scene_file(scene, "jeep2.w3d"), "JEEP", "");
    add_part(parts_of(hlod), "JEEP.BODY", 0);
}

static void labels(Scene *scene)
{
    Node *file = add_model(scene, "jeep.w3d");
    add_part(parts_of(file), "NULL", 1);
    add_part(add_hlod_array(node_find(file, W3D_HLOD), W3D_HLOD_PROXY_ARRAY), "DRIVER", 1);
}

static void collection(Scene *scene)
{
    add_collection_part(add_collection(scene_file(scene, "yard.w3d"), "YARD"), "CRATE");
}

static void lod_model(Scene *scene)
{
    add_lod(add_lod_model(scene_file(scene, "tree.w3d"), "TREE"), "TREE_L1", 0, 100);
    add_model(scene, "tree_l0.w3d");
}

static Node *add_armed(Scene *scene)
{
    return add_aggregate(scene_file(scene, "armed.w3d"), "ARMED", "GI_SKN");
}

static void aggregate_alone(Scene *scene)
{
    add_armed(scene);
}

static void rifle_on(Scene *scene, const char *bone)
{
    soldier(scene);
    add_model(scene, "rifle.w3d");
    Node *aggregate = add_armed(scene);
    add_attachment(aggregate, "RIFLE", bone);
    add_attachment(aggregate, "RIFLE.BODY", bone);
}

static void armed_soldier(Scene *scene)
{
    rifle_on(scene, "Hand");
}

static void misspelt_bone(Scene *scene)
{
    rifle_on(scene, "HANDS");
}

static void bone_of_whole_model(Scene *scene)
{
    add_model(scene, "jeep.w3d");
    add_attachment(add_aggregate(scene_file(scene, "armed.w3d"), "ARMED", "JEEP"), "NULL", "MOUNT");
    add_attachment(add_aggregate(scene_file(scene, "armed.w3d"), "LOADED", "JEEP"), "NULL", "BODY");
}

static void add_talk(Scene *scene, uint32_t bones, const char *pose)
{
    add_soldier_skeleton(scene, "gi_skl.w3d", 4);
    add_morph_channel(add_morph_animation(scene_file(scene, "gi_talk.w3d"), "GI_SKL", "GI_TALK", 2, bones), pose);
}

static void misspelt_pose(Scene *scene)
{
    add_talk(scene, 4, "GI_SKL.GI_RUM");
    run_alone(scene);
}

static void sound_morph(Scene *scene)
{
    add_talk(scene, 4, "GI_SKL.GI_RUN");
    run_alone(scene);
}

static void long_morph_map(Scene *scene)
{
    add_talk(scene, 5, "GI_SKL.GI_RUN");
    run_alone(scene);
}

static void small_pose(Scene *scene)
{
    add_talk(scene, 4, "SMILE.SMILE");
    add_channel(add_animation(add_model(scene, "smile.w3d"), "SMILE", "SMILE", 2), 1, CHANNEL_X);
}

static void renamed_skeleton(Scene *scene)
{
    skin_alone(scene);
    add_hierarchy(scene_file(scene, "gi_skl.w3d"), "RANGER_RIG");
}

static void lost_part(Scene *scene)
{
    add_part(parts_of(add_model(scene, "jeep.w3d")), "WHEELS.BODY2", 1);
    add_part(parts_of(scene_file(scene, "jeep.w3d")), "WHEELS.SPARE", 1);
    add_model(scene, "wheels.w3d");
}

static void no_animation(Scene *scene)
{
    add_talk(scene, 4, "GI_SKL.SMILE");
    add_model(scene, "smile.w3d");
}

static void crate(Scene *scene)
{
    add_textured_model(scene, "crate.w3d", "planks.tga");
    Ms3dDraft *chest = draft_chest();
    chest->materials.items[0].texture = "lid.tga";
    add_ms3d(scene, "chest.ms3d", chest);
}

static void crate_with_textures(Scene *scene)
{
    crate(scene);
    add_dds(scene, "planks.dds", 4, 4);
    add_tga(scene, "lid.tga", 4, 4);
}

static void crate_with_tga(Scene *scene)
{
    crate(scene);
    add_tga(scene, "moved/planks.tga", 4, 4);
    add_tga(scene, "lid.tga", 4, 4);
}

static void cut_skin(Scene *scene)
{
    skin_alone(scene);
    add_soldier_skeleton(scene, "gi_skl.w3d", 3);
}

static void second_bone(Scene *scene)
{
    soldier(scene);
    add_second_bone(node_find(scene_file(scene, "gi_skn.w3d"), W3D_MESH), 4);
}

static void borrowed_skin(Scene *scene)
{
    soldier(scene);
    add_part(parts_of(add_model(scene, "statue.w3d")), "GI_SKN.BODY", 0);
}

static void skeletons_of(Scene *scene, const char *first, uint32_t first_bones, uint32_t second_bones)
{
    add_soldier_skin(scene, "mod/units/gi_skn.w3d");
    add_soldier_skeleton(scene, first, first_bones);
    add_soldier_skeleton(scene, "retail/gi_skl.w3d", second_bones);
}

static void nearest_is_cut(Scene *scene)
{
    skeletons_of(scene, "mod/rigs/gi_skl.w3d", 3, 4);
}

static void farthest_is_cut(Scene *scene)
{
    skeletons_of(scene, "mod/rigs/gi_skl.w3d", 4, 3);
}

static void either_may_be_meant(Scene *scene)
{
    skeletons_of(scene, "old/gi_skl.w3d", 3, 4);
}

static void both_are_cut(Scene *scene)
{
    skeletons_of(scene, "old/gi_skl.w3d", 2, 3);
}

static void helmet_on(Scene *scene, uint32_t bone)
{
    soldier(scene);
    Node *file = scene_file(scene, "gi_skn.w3d");
    node_move_before(add_mesh(file, "GI_SKN", "HELMET"), node_find(file, W3D_HLOD));
    add_part(parts_of(file), "GI_SKN.HELMET", bone);
}

static void part_beyond(Scene *scene)
{
    helmet_on(scene, 4);
}

static void part_on_last_bone(Scene *scene)
{
    helmet_on(scene, 3);
}

static void attachment_beyond(Scene *scene)
{
    soldier(scene);
    add_model(scene, "rifle.w3d");
    add_part(add_hlod_array(node_find(scene_file(scene, "gi_skn.w3d"), W3D_HLOD), W3D_HLOD_AGGREGATE_ARRAY), "RIFLE",
             9);
}

static void node_beyond(Scene *scene)
{
    add_soldier_skeleton(scene, "gi_skl.w3d", 4);
    Node *file = scene_file(scene, "doll.w3d");
    add_mesh(file, "DOLL", "HAT");
    add_hmodel_node(add_hmodel(file, "DOLL", "GI_SKL"), W3D_NODE, "HAT", 4);
}

static void cut_run(Scene *scene)
{
    run_alone(scene);
    add_soldier_skeleton(scene, "gi_skl.w3d", 3);
}

static void compressed_beyond(Scene *scene)
{
    add_soldier_skeleton(scene, "gi_skl.w3d", 4);
    Node *file = scene_file(scene, "gi_die.w3d");
    add_time_coded_channel(add_compressed_animation(file, "GI_SKL", "GI_DIE", 4, FLAVOR_TIME_CODED), 7, CHANNEL_Z);
}

static void add_holder(Scene *scene, const char *file_name, const char *held)
{
    add_part(parts_of(add_model(scene, file_name)), held, 1);
}

static void models_in_a_circle(Scene *scene)
{
    add_holder(scene, "tank.w3d", "TURRET");
    add_holder(scene, "turret.w3d", "GUN");
    add_holder(scene, "gun.w3d", "TANK");
    add_holder(scene, "convoy.w3d", "TANK");
}

static void circle_through_own_file(Scene *scene)
{
    add_holder(scene, "tank.w3d", "TURRET");
    add_holder(scene, "turret.w3d", "MOUNT");
    add_aggregate(scene_file(scene, "turret.w3d"), "MOUNT", "TANK");
}

static void borrowed_meshes(Scene *scene)
{
    add_holder(scene, "tank.w3d", "TURRET.BODY");
    add_holder(scene, "turret.w3d", "TANK.BODY");
}

static void add_rider(Scene *scene, const char *name, const char *other, bool skeleton_first)
{
    Node *file = scene_file(scene, formatted("%s.w3d", name));
    Node *animation = add_animation(file, other, name, 2);
    Node *hierarchy = add_hierarchy(file, name);
    if (skeleton_first)
        node_move_before(hierarchy, animation);
}

static void loading_in_a_circle(Scene *scene)
{
    add_rider(scene, "HORSE", "RIDER", false);
    add_rider(scene, "RIDER", "HORSE", false);
}

static void loading_that_ends(Scene *scene)
{
    add_rider(scene, "HORSE", "RIDER", false);
    add_rider(scene, "RIDER", "HORSE", true);
}

static void poses_in_a_circle(Scene *scene)
{
    add_talk(scene, 4, "GI_SKL.GI_SING");
    add_morph_channel(add_morph_animation(scene_file(scene, "gi_sing.w3d"), "GI_SKL", "GI_SING", 2, 4),
                      "GI_SKL.GI_TALK");
}

static void two_skeletons(Scene *scene)
{
    add_soldier_skeleton(scene, "mod/gi_skl.w3d", 4);
    add_soldier_skeleton(scene, "retail/GI_SKL.W3D", 3);
}

static void one_vertex_apart(Scene *scene)
{
    add_model(scene, "a/crate.w3d");
    set_f32(node_find(add_model(scene, "b/crate.w3d"), W3D_VERTICES), 0, 0.25F);
}

static void copies_and_languages(Scene *scene)
{
    add_soldier_skeleton(scene, "Art/W3D/gi_skl.w3d", 4);
    add_soldier_skeleton(scene, "backup/gi_skl.w3d", 4);
    add_soldier_skeleton(scene, "backup/gi_skl_copy.w3d", 4);
    add_soldier_skeleton(scene, "Data/German/Art/W3D/gi_skl.w3d", 3);
    add_soldier_skeleton(scene, "lang/french/art/w3d/gi/gi_skl.w3d", 2);
}

static void renamed_copy(Scene *scene)
{
    add_soldier_skeleton(scene, "gi_skl.w3d", 4);
    add_soldier_skeleton(scene, "gi2_skl.w3d", 3);
}

static void renamed_copies(Scene *scene)
{
    add_soldier_skeleton(scene, "gi1_skl.w3d", 4);
    add_soldier_skeleton(scene, "gi2_skl.w3d", 4);
    add_soldier_skeleton(scene, "gi3_skl.w3d", 3);
    add_soldier_skeleton(scene, "gi4_skl.w3d", 2);
}

static void named_like_skeleton(Scene *scene)
{
    add_soldier_skeleton(scene, "gi_skl.w3d", 4);
    add_mesh(scene_file(scene, "dummy.w3d"), "", "GI_SKL");
}

static void soldier_in_game(Scene *scene)
{
    soldier(scene);
    scene_text(scene, "gi.ini", "Object Soldier\n  Model=gi_skn\n  Animation = GI_SKL.GI_RUN ; not gi_old\nEnd\n");
}

static void leftover(Scene *scene)
{
    soldier_in_game(scene);
    add_model(scene, "gi_old.w3d");
}

static void sound_mod(Scene *scene)
{
    *scene = small_mod();
}

static void mod_with_placeholder(Scene *scene)
{
    sound_mod(scene);
    put_tank(scene, "Art/W3D/Tank.w3d", "TURRET", "untitled7.tga");
}

static void leftover_in_map(Scene *scene)
{
    leftover(scene);
    (void)add_map(scene, "hill.map", "gi_old", MAP_REFPACK);
    (void)add_map(scene, "vale.map", "barrel", MAP_ZLIB);
}

static const Case cases[] = {
    {NULL, armed_soldier, .variant = "soldier-in-five-files", .settings = ALONE},

    {"ref/missing-skeleton", skeleton_of_other_name,
     "HLod GI_SKN: the skeleton GI_SKL is missing: there is no file GI_SKL.w3d; did you mean GI2_SKL?",
     .settings = ALONE},
    {"ref/missing-skeleton", run_alone, "animation GI_RUN: the skeleton GI_SKL is missing", "animation", ALONE,
     .effect = "missing"},
    {"ref/missing-skeleton", rigid_without_skeleton, "the skeleton POLE is missing", "root-only", ALONE,
     .severity = SEVERITY_WARNING},
    {"ref/missing-skeleton", skin_alone, "the skeleton GI_SKL is missing", "alone", ALONE, .effect = "crash"},
    {"ref/missing-skeleton", skin_alone, .variant = "no-base", .passes = true},
    {"ref/missing-part", collection, "collection YARD: the part CRATE is missing", .settings = ALONE,
     .effect = "crash"},
    {"ref/missing-part", lod_model, "did you mean TREE_L0?", "lod-model", ALONE},
    {"ref/missing-part", misspelt_part, "there is no file WHEELS.w3d; did you mean WHEEL.BODY? (and 1 more)", "hlod",
     ALONE, .severity = SEVERITY_WARNING},
    {"ref/missing-part", labels, NULL, "null-and-proxy", ALONE, .passes = true},
    {"ref/missing-part", own_part_in_renamed_file, NULL, "its-own", ALONE, .passes = true},
    {"ref/missing-base-model", aggregate_alone, "aggregate ARMED: the base model GI_SKN is missing", .settings = ALONE},
    {"ref/missing-pose", misspelt_pose, "there is no file GI_RUM.w3d; did you mean GI_SKL.GI_RUN?", .settings = ALONE},
    {"ref/undefined-name", renamed_skeleton, "gi_skl.w3d does not define the skeleton GI_SKL; it has RANGER_RIG"},
    {"ref/undefined-name", lost_part, "the part WHEELS.BODY2; did you mean WHEELS.BODY? (and 1 more)", "part",
     .severity = SEVERITY_WARNING},
    {"ref/undefined-name", no_animation, "smile.w3d does not define the pose GI_SKL.SMILE", "pose", .effect = "crash"},
    {"ref/undefined-name", damaged_skeleton, NULL, "damaged-file", ALONE, "gi_skn.w3d", .passes = true},
    {"ref/new-name-missing", mod_with_placeholder, "texture untitled7.tga: this change is the first to name it",
     .options = "--staged", .committed = sound_mod},
    {"ref/deleted-file", skin_alone,
     "HLod GI_SKN: this change removes rigs/GI_SKL.W3D, which it needs for the skeleton GI_SKL",
     .options = "--staged .", .committed = soldier},
    {"ref/deleted-file", crate, "mesh BODY: this change removes planks.dds", "texture", .options = "--staged .",
     .committed = crate_with_textures},
    {"ref/deleted-file", crate, "material Wood: this change removes lid.tga", "ms3d", .options = "--staged .",
     .committed = crate_with_textures},
    {"ref/deleted-file", crate_with_tga, .variant = "replaced", .options = "--staged .", .passes = true,
     .committed = crate_with_textures},

    {"ref/skin-bone-out-of-range", cut_skin,
     "HLod GI_SKN: the skin GI_SKN.BODY follows bone 3, but the skeleton GI_SKL in gi_skl.w3d has only 3 bones"},
    {"ref/skin-bone-out-of-range", soldier, .variant = "at-limit", .passes = true},
    {"ref/skin-bone-out-of-range", cut_skin, "has only 3 bones", "one-file", .options = "gi_skn.w3d"},
    {"ref/skin-bone-out-of-range", second_bone, "follows bone 4", "second-bone"},
    {"ref/skin-bone-out-of-range", second_bone, .variant = "second-bone-unread", .options = "--game renegade",
     .passes = true},
    {"ref/skin-bone-out-of-range", borrowed_skin, "STATUE in this file has only 2 bones", "borrowed-skin"},
    {"ref/skin-bone-out-of-range", nearest_is_cut, "in mod/rigs/gi_skl.w3d has only 3", "nearest"},
    {"ref/skin-bone-out-of-range", farthest_is_cut, .variant = "farthest", .passes = true},
    {"ref/skin-bone-out-of-range", either_may_be_meant, .variant = "equally-near", .passes = true},
    {"ref/skin-bone-out-of-range", both_are_cut, "in retail/gi_skl.w3d has only 3", "beyond-both"},
    {"ref/skin-bone-out-of-range", either_may_be_meant, "in old/gi_skl.w3d has only 3", "other-excluded",
     "[w3dlint]\nexclude = retail\n"},
    {"ref/part-bone-out-of-range", part_beyond,
     "GI_SKN.HELMET hangs on bone 4, but the skeleton GI_SKL in rigs/GI_SKL.W3D", .elements = "parts:[HELMET]"},
    {"ref/part-bone-out-of-range", part_on_last_bone, .variant = "at-limit", .passes = true},
    {"ref/part-bone-out-of-range", attachment_beyond, "RIFLE hangs on bone 9", "attachment",
     .severity = SEVERITY_WARNING},
    {"ref/part-bone-out-of-range", node_beyond, "HModel DOLL: DOLL.HAT hangs on bone 4", "hmodel"},
    {"ref/channel-bone-out-of-range", cut_run, "animation GI_RUN: a channel moves bone 3, but the skeleton GI_SKL"},
    {"ref/channel-bone-out-of-range", soldier, .variant = "at-limit", .passes = true},
    {"ref/channel-bone-out-of-range", compressed_beyond, "a channel moves bone 7", "compressed"},
    {"ref/morph-skeleton-mismatch", long_morph_map, "it maps 5 bones to channels, but the skeleton GI_SKL"},
    {"ref/morph-skeleton-mismatch", sound_morph, .variant = "at-limit", .passes = true},
    {"ref/morph-skeleton-mismatch", small_pose,
     "it needs 4 bones from the pose SMILE.SMILE, but the skeleton SMILE in smile.w3d has only 2", "pose"},
    {"ref/missing-bone", misspelt_bone,
     "the bone HANDS, which the skeleton GI_SKL in rigs/GI_SKL.W3D lacks; did you mean HAND?"},
    {"ref/missing-bone", bone_of_whole_model, "the bone MOUNT, which the skeleton JEEP in jeep.w3d lacks", "one-file"},

    {"ref/cycle", models_in_a_circle,
     "HLod TANK: it needs TURRET, which leads back to it through turret.w3d > gun.w3d"},
    {"ref/cycle", models_in_a_circle, .variant = "only-holds-one", .options = "convoy.w3d", .passes = true},
    {"ref/cycle", circle_through_own_file, "HLod TANK: it needs TURRET", "aggregate"},
    {"ref/cycle", borrowed_meshes, .variant = "meshes", .passes = true},
    {"ref/cycle", loading_in_a_circle, "animation HORSE: it needs RIDER, which leads back to it through RIDER.w3d",
     "skeletons"},
    {"ref/cycle", loading_that_ends, .variant = "skeleton-first", .passes = true},
    {"ref/cycle", poses_in_a_circle, "it needs GI_SKL.GI_SING", "poses"},
    {"ref/name-clash", two_skeletons, "retail/GI_SKL.W3D defines the skeleton GI_SKL too, and differently"},
    {"ref/name-clash", two_skeletons, NULL, "excluded", "[w3dlint]\nexclude = retail\n", .passes = true},
    {"ref/name-clash", one_vertex_apart, "b/crate.w3d defines the mesh CRATE.BODY", "one-vertex", .options = "a"},
    {"ref/name-clash", copies_and_languages, .variant = "copies-and-languages", .passes = true},
    {"ref/name-clash", renamed_copy, "gi_skl.w3d defines the skeleton GI_SKL", "renamed", .options = "gi2_skl.w3d"},
    {"ref/name-clash", renamed_copies, "gi3_skl.w3d defines the skeleton GI_SKL", "all-renamed"},
    {"ref/hides-file", named_like_skeleton, "mesh GI_SKL: it has the name of the file gi_skl.w3d",
     .settings = "[w3dlint]\ngame = generals\n"},
    {"ref/unused-model", leftover, "no other model and no INI file names it"},
    {"ref/unused-model", leftover_in_map, .variant = "named-by-map", .passes = true},
    {"ref/unused-model", soldier_in_game, .variant = "named-by-game-data", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
