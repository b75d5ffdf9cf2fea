#include "tests/support/animations.h"
#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/effects.h"
#include "tests/support/images.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/revisions.h"

#define OLD "old/tank.w3d"
#define NEW "new/tank.w3d"
#define FOLDERS "--compare old new"

static const char *const sides[] = {OLD, NEW};

/* Two equal revisions. Returns the new one. */
static Node *new_tank(Scene *scene)
{
    add_tank(scene, OLD);
    return add_tank(scene, NEW);
}

static Ms3dDraft *old_chest(Scene *scene)
{
    add_ms3d(scene, "old/chest.ms3d", draft_chest());
    return draft_chest();
}

static void set_parent(Node *file, size_t bone, uint32_t parent)
{
    set_u32(node_find(file, W3D_PIVOTS), bone * PIVOT_SIZE + PIVOT_PARENT, parent);
}

/* A quarter turn about z. */
static void turn_bone(Node *file, size_t bone)
{
    Quaternion rotation = {0, 0, sqrtf(0.5F), sqrtf(0.5F)};
    set_bytes(node_find(file, W3D_PIVOTS), bone * PIVOT_SIZE + PIVOT_ROTATION,
              (Bytes){(const uint8_t *)&rotation, sizeof rotation});
}

static void move_named_bone(Scene *scene, const char *name)
{
    move_bone(new_tank(scene), TANK_FLAG, (Vec3){1, 1, 1});
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        rename_bone(scene_file(scene, sides[i]), TANK_FLAG, name);
}

static void add_ini(Scene *scene, const char *model, const char *line)
{
    scene_text(scene, "units.ini",
               formatted("Object Unit\r\n  Draw = W3DModelDraw Tag\r\n    ConditionState = NONE\r\n      Model = %s\r\n"
                         "      %s\r\n    End\r\n  End\r\nEnd\r\nObject Wreck\r\n  Model = Tank\r\nEnd\r\n",
                         model, line));
}

static void add_colors(Node *file, uint32_t color)
{
    Node *colors = node_add(node_find(file, W3D_MATERIAL_PASS), W3D_DCG);
    for (uint32_t i = 0; i < bytes_u32(node_data(node_find(file, W3D_MESH_HEADER3)), MESH_VERTICES); i++)
        put_u32(colors, color);
}

/* The first half of the triangles gets the texture `first`. */
static void use_two_textures(Node *file, const char *a, const char *b, uint32_t first)
{
    set_text(node_find(file, W3D_TEXTURE_NAME), a);
    add_texture(node_find(file, W3D_MESH), b);
    node_remove(node_find_later(file, W3D_TEXTURE_STAGE, 1));
    Node *ids = node_find(file, W3D_TEXTURE_IDS);
    node_resize(ids, 0);
    for (uint32_t i = 0; i < 4; i++)
        put_u32(ids, i < 2 ? first : 1 - first);
}

static void model_added(Scene *scene)
{
    add_tank(scene, "old/tank.w3d");
    add_tank(scene, "new/units/TANK.W3D");
    add_model(scene, "new/crate.w3d");
}

static void model_removed(Scene *scene)
{
    new_tank(scene);
    add_model(scene, "old/crate.w3d");
}

static void cut_short(Scene *scene)
{
    Node *file = new_tank(scene);
    node_flatten(file);
    node_resize(file, file->data.count - 9);
}

static void no_model(Scene *scene)
{
    add_tank(scene, OLD);
    scene_text(scene, NEW, "Hello");
}

static void bone_added(Scene *scene)
{
    add_bone(node_find(new_tank(scene), W3D_HIERARCHY), "AERIAL", TANK_BODY, (Vec3){0, 1, 0});
}

static void bone_removed(Scene *scene)
{
    Node *file = new_tank(scene);
    remove_last_bone(file);
    node_remove(node_find(file, W3D_ANIMATION));
}

static void bone_renamed(Scene *scene)
{
    rename_bone(new_tank(scene), TANK_FLAG, "BANNER");
}

static void renamed_and_renumbered(Scene *scene)
{
    add_tank_bones(scene_file(scene, OLD), "TANK");
    Node *hierarchy = add_tank_bones(scene_file(scene, NEW), "TANK");
    remove_last_bone(hierarchy);
    add_bone(hierarchy, "AERIAL", 0, (Vec3){0, 1, 0});
    add_bone(hierarchy, "BANNER", TANK_BODY, (Vec3){-3, 0, 0});
}

/* FLAG goes and two bones come, the second at the place that FLAG had. */
static void replace_flag(Scene *scene, Vec3 place)
{
    move_bone(add_tank_bones(scene_file(scene, OLD), "TANK"), TANK_FLAG, place);
    Node *hierarchy = add_tank_bones(scene_file(scene, NEW), "TANK");
    remove_last_bone(hierarchy);
    add_bone(hierarchy, "AERIAL", 0, (Vec3){0, 1, 0});
    add_bone(hierarchy, "LAMP", TANK_BODY, place);
}

static void replaced_at_origin(Scene *scene)
{
    replace_flag(scene, (Vec3){0, 0, 0});
}

static void replaced_beside_sibling(Scene *scene)
{
    replace_flag(scene, (Vec3){0, 0, 2});
}

static void bone_moved(Scene *scene)
{
    move_bone(new_tank(scene), TANK_FLAG, (Vec3){-3, 0.5F, 0});
}

static void bone_turned(Scene *scene)
{
    turn_bone(new_tank(scene), TANK_FLAG);
}

static void bone_reparented(Scene *scene)
{
    set_parent(new_tank(scene), TANK_FLAG, TANK_MOUNT);
}

static void muzzle_moved(Scene *scene)
{
    move_bone(new_tank(scene), TANK_MUZZLE, (Vec3){5, 0, 0});
}

static void mount_turned(Scene *scene)
{
    turn_bone(new_tank(scene), TANK_MOUNT);
}

static void muzzle_reparented(Scene *scene)
{
    set_parent(new_tank(scene), TANK_MUZZLE, TANK_BODY);
}

static void smoke_added(Scene *scene)
{
    add_bone(node_find(new_tank(scene), W3D_HIERARCHY), "Smoke01", TANK_BODY, (Vec3){0, 1, 0});
}

static void smoke_moved(Scene *scene)
{
    move_named_bone(scene, "SMOKE01");
}

static void muzzle_renamed(Scene *scene)
{
    rename_bone(new_tank(scene), TANK_MUZZLE, "NOZZLE01");
}

static void named_by_ini(Scene *scene)
{
    move_named_bone(scene, "POD02");
    add_ini(scene, "Tank", "\tWeaponLaunchBone = PRIMARY Pod ; rockets");
}

static void named_for_another_model(Scene *scene)
{
    move_named_bone(scene, "POD02");
    add_ini(scene, "Jeep", "WeaponLaunchBone = PRIMARY Pod");
}

static void flash_moved(Scene *scene)
{
    move_named_bone(scene, "POD02");
    add_ini(scene, "Tank", "WeaponMuzzleFlash = PRIMARY Pod // Turret = Pod");
}

static void debris_bone_moved(Scene *scene)
{
    move_named_bone(scene, "POD02");
    add_ini(scene, "Tank", "DamagedOCL1 = Bone:Pod RandomBone:Yes OCL:OCL_Debris");
}

static void first_frame_moved(Scene *scene)
{
    add_tank(scene, OLD);
    Node *channel = add_channel(node_find(add_tank(scene, NEW), W3D_ANIMATION), TANK_MOUNT, CHANNEL_Z);
    set_f32(channel, RAW_VALUES, 2);
}

static void later_frames_moved(Scene *scene)
{
    add_channel(node_find(new_tank(scene), W3D_ANIMATION), TANK_MOUNT, CHANNEL_Z);
}

static void other_skeleton(Scene *scene)
{
    add_tank_bones(scene_file(scene, "old/light_skl.w3d"), "LIGHT_SKL");
    move_bone(add_tank_bones(scene_file(scene, "new/heavy_skl.w3d"), "HEAVY_SKL"), TANK_MOUNT, (Vec3){0, 0, 3});
    add_tank_parts(scene_file(scene, OLD), "LIGHT_SKL");
    add_tank_parts(scene_file(scene, NEW), "HEAVY_SKL");
}

static void stand_in_moved(Scene *scene)
{
    Node *file = new_tank(scene);
    add_part(node_find(scene_file(scene, OLD), W3D_HLOD_LOD_ARRAY), "TANK.FIREPOINT01", TANK_FLAG);
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), "TANK.FIREPOINT01", TANK_MOUNT);
}

static void stand_in_added(Scene *scene)
{
    add_part(node_find(new_tank(scene), W3D_HLOD_LOD_ARRAY), "TANK.FIREPOINT01", TANK_FLAG);
}

static void box_added(Scene *scene)
{
    Node *file = new_tank(scene);
    add_box(file, "TANK.PICKBOX");
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), "TANK.PICKBOX", 0);
}

static void part_added(Scene *scene)
{
    add_part(node_find(new_tank(scene), W3D_HLOD_LOD_ARRAY), "SPARKS", TANK_FLAG);
}

static void mesh_renamed(Scene *scene)
{
    Node *file = new_tank(scene);
    set_name(node_find_later(file, W3D_MESH_HEADER3, 1), MESH_NAME, "CANNON", NAME_SIZE);
    set_name(node_find_later(file, W3D_HLOD_SUB_OBJECT, 1), sizeof(uint32_t), "TANK.CANNON", FULL_NAME_SIZE);
}

static void like_mesh_elsewhere(Scene *scene)
{
    mesh_renamed(scene);
    set_u32(node_find_later(scene_file(scene, NEW), W3D_HLOD_SUB_OBJECT, 1), 0, TANK_FLAG);
}

static void stand_in_mesh_added(Scene *scene)
{
    stand_in_added(scene);
    add_mesh(scene_file(scene, NEW), "TANK", "FIREPOINT01");
}

static void model_renamed(Scene *scene)
{
    add_model(scene, "crate.w3d");
    add_model(scene, "chest.w3d");
}

static void container_name_changed(Scene *scene)
{
    set_name(node_find(new_tank(scene), W3D_MESH_HEADER3), MESH_CONTAINER, "TANK2", NAME_SIZE);
}

static void user_text_lost(Scene *scene)
{
    new_tank(scene);
    put_text(node_add(node_find(scene_file(scene, OLD), W3D_MESH), W3D_MESH_USER_TEXT), "Mass=3");
}

static void light_lost(Scene *scene)
{
    new_tank(scene);
    add_light(scene_file(scene, OLD));
}

static void finer_mesh(Scene *scene)
{
    add_grid_mesh(scene_file(scene, OLD), "", "TANK", 1, 1);
    add_grid_mesh(scene_file(scene, NEW), "", "TANK", 2, 3);
}

static void vertex_moved(Scene *scene)
{
    set_f32(node_find(new_tank(scene), W3D_VERTICES), 0, -0.01F);
}

static void triangle_flipped(Scene *scene)
{
    Node *triangles = node_find(new_tank(scene), W3D_TRIANGLES);
    set_u32(triangles, 0, 1);
    set_u32(triangles, sizeof(uint32_t), 0);
}

static void normal_changed(Scene *scene)
{
    set_vec3(node_find(new_tank(scene), W3D_VERTEX_NORMALS), 0, (Vec3){1, 0, 0});
}

static void skin_changed(Scene *scene)
{
    add_influences(node_find(new_tank(scene), W3D_MESH), TANK_MOUNT);
    add_influences(node_find(scene_file(scene, OLD), W3D_MESH), TANK_BODY);
}

static void box_grown(Scene *scene)
{
    add_box(scene_file(scene, OLD), "TANK");
    set_vec3(add_box(scene_file(scene, NEW), "TANK"), BOX_EXTENT, (Vec3){7, 8, 9});
}

static void flags_changed(Scene *scene)
{
    set_u32(node_find(new_tank(scene), W3D_MESH_HEADER3), MESH_ATTRIBUTES, 0x40003000);
}

static void texture_changed(Scene *scene)
{
    set_text(node_find(new_tank(scene), W3D_TEXTURE_NAME), "desert.tga");
}

static void shader_changed(Scene *scene)
{
    set_u8(node_find(new_tank(scene), W3D_SHADERS), 1, 0);
}

static void mapping_changed(Scene *scene)
{
    set_f32(node_find(new_tank(scene), W3D_STAGE_TEXCOORDS), 0, 0.25F);
}

static void colors_changed(Scene *scene)
{
    add_colors(new_tank(scene), 0xFF0000FF);
    add_colors(scene_file(scene, OLD), 0x800000FF);
}

static void textures_swapped(Scene *scene)
{
    use_two_textures(new_tank(scene), "a.tga", "b.tga", 0);
    use_two_textures(scene_file(scene, OLD), "a.tga", "b.tga", 1);
}

static void longer_animation(Scene *scene)
{
    add_animation(scene_file(scene, OLD), "TANK", "TANK", 10);
    add_animation(scene_file(scene, NEW), "TANK", "TANK", 25);
}

static void time_coded_changed(Scene *scene)
{
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        add_tank_bones(scene_file(scene, sides[i]), "TANK");
        Node *animation = add_compressed_animation(scene_file(scene, sides[i]), "TANK", "TANK", 5, FLAVOR_TIME_CODED);
        set_f32(add_time_coded_channel(animation, TANK_MOUNT, CHANNEL_Z), COMPRESSED_DATA + sizeof(uint32_t), (float)i);
    }
}

static void delta_changed(Scene *scene)
{
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        add_tank_bones(scene_file(scene, sides[i]), "TANK");
        Node *animation = add_compressed_animation(scene_file(scene, sides[i]), "TANK", "TANK", 5, FLAVOR_DELTA);
        set_f32(add_delta_channel(animation, TANK_MOUNT, CHANNEL_Z), COMPRESSED_DATA + sizeof(float), (float)i);
    }
}

static void motion_keys_changed(Scene *scene)
{
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        add_tank_bones(scene_file(scene, sides[i]), "TANK");
        Node *animation = add_motion_animation(scene_file(scene, sides[i]), "TANK", "TANK", 5);
        set_f32(add_motion_channel(animation, MOTION_KEYS, TANK_MOUNT, CHANNEL_Z), MOTION_DATA + 2 * sizeof(uint16_t),
                (float)i);
    }
}

static void part_moved(Scene *scene)
{
    set_u32(node_find_later(new_tank(scene), W3D_HLOD_SUB_OBJECT, 1), 0, TANK_FLAG);
}

static void level_added(Scene *scene)
{
    add_part(add_hlod_level(node_find(new_tank(scene), W3D_HLOD), 0.5F), "SPARKS", 0);
}

static void emitter_changed(Scene *scene)
{
    add_emitter(scene_file(scene, OLD), "TANK", "smoke.tga");
    set_f32(node_find(add_emitter(scene_file(scene, NEW), "TANK", "smoke.tga"), W3D_EMITTER_INFO), EMITTER_LIFETIME, 5);
}

static void joint_turned(Scene *scene)
{
    Ms3dDraft *draft = old_chest(scene);
    draft->joints.items[1].rotation.z += 0.5F;
    add_ms3d(scene, "new/chest.ms3d", draft);
}

static void joint_removed(Scene *scene)
{
    Ms3dDraft *draft = old_chest(scene);
    draft->joints.count--;
    add_ms3d(scene, "new/chest.ms3d", draft);
}

static void square_added(Scene *scene)
{
    Ms3dDraft *draft = old_chest(scene);
    draft_square(draft, 1, 1);
    add_ms3d(scene, "new/chest.ms3d", draft);
}

static void vertex_rebound(Scene *scene)
{
    Ms3dDraft *draft = old_chest(scene);
    draft->vertices.items[0].joint = 1;
    add_ms3d(scene, "new/chest.ms3d", draft);
}

static void material_textured(Scene *scene)
{
    Ms3dDraft *draft = old_chest(scene);
    draft->materials.items[0].texture = "oak.png";
    add_ms3d(scene, "new/chest.ms3d", draft);
}

static void more_frames(Scene *scene)
{
    Ms3dDraft *draft = old_chest(scene);
    draft->frames = 20;
    add_ms3d(scene, "new/chest.ms3d", draft);
}

static void tail_lost(Scene *scene)
{
    Ms3dDraft *draft = old_chest(scene);
    draft->joint_extras_version = 0;
    add_ms3d(scene, "new/chest.ms3d", draft);
}

static void textures_reordered(Scene *scene)
{
    use_two_textures(new_tank(scene), "b.tga", "A.TGA", 1);
    use_two_textures(scene_file(scene, OLD), "a.tga", "b.tga", 0);
}

static void ask_for_last_frame(Scene *scene)
{
    add_ini(scene, "Tank", "Animation = Tank.Tank\r\nFlags = START_FRAME_FIRST PRISTINE_BONE_POS_IN_FINAL_FRAME");
}

static void last_frame_moved(Scene *scene)
{
    later_frames_moved(scene);
    ask_for_last_frame(scene);
}

/* Steps of 3 and -1, at a filter of 1 and a scale of a half. */
static void last_delta_moved(Scene *scene)
{
    enum {
        PACKET = COMPRESSED_DATA + 2 * sizeof(float),
        UNIT_FILTER = 8
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Node *file = scene_file(scene, sides[i]);
        add_tank_bones(file, "TANK");
        Node *channel =
            add_delta_channel(add_compressed_animation(file, "TANK", "TANK", 5, FLAVOR_DELTA), TANK_MOUNT, CHANNEL_Z);
        set_f32(channel, COMPRESSED_DATA, 0.5F);
        set_u8(channel, PACKET, UNIT_FILTER);
        set_u8(channel, PACKET + 1, i ? 0xF3 : 0);
    }
    ask_for_last_frame(scene);
}

static void exit_bone_moved(Scene *scene)
{
    move_named_bone(scene, "HATCH");
    scene_text(scene, "units.ini",
               "#define CARRIER Tank\nObject Carrier\n  Draw = W3DModelDraw Tag\n    ConditionState = NONE\n"
               "      Model = CARRIER\n    End\n  End\n  Behavior = TransportContain Tag2\n    Object = Rider\n"
               "    ExitBone = Hatch\n  End\nEnd\n");
}

static void random_bone_added(Scene *scene)
{
    add_bone(node_find(new_tank(scene), W3D_HIERARCHY), "SPARK01", TANK_BODY, (Vec3){0, 1, 0});
    add_ini(scene, "Tank", "DamagedParticleSystem1 = Bone: Spark RandomBone:Yes PSys:Sparks");
}

static void visibility_changed(Scene *scene)
{
    set_u8(add_bit_channel(node_find(new_tank(scene), W3D_ANIMATION), TANK_FLAG), BITS_DEFAULT + 1, 0);
    add_bit_channel(node_find(scene_file(scene, OLD), W3D_ANIMATION), TANK_FLAG);
}

static void flash_unhidden(Scene *scene)
{
    new_tank(scene);
    add_bit_channel(node_find(scene_file(scene, OLD), W3D_ANIMATION), TANK_MOUNT);
}

static void bare_bone_unhidden(Scene *scene)
{
    new_tank(scene);
    add_bit_channel(node_find(scene_file(scene, OLD), W3D_ANIMATION), TANK_FLAG);
}

static void flash_hidden_another_way(Scene *scene)
{
    flash_unhidden(scene);
    add_channel(node_find(scene_file(scene, NEW), W3D_ANIMATION), TANK_MOUNT, CHANNEL_FADE);
    set_f32(node_find_later(scene_file(scene, NEW), W3D_ANIMATION_CHANNEL, 1), RAW_VALUES, 0);
}

static void timed_bits_lost(Scene *scene)
{
    add_timed_bit_channel(add_compressed_animation(scene_file(scene, OLD), "SKL", "TANK", 5, FLAVOR_TIME_CODED), 2);
    add_compressed_animation(scene_file(scene, NEW), "SKL", "TANK", 5, FLAVOR_TIME_CODED);
}

static void timed_bits_lost_beside_skeleton(Scene *scene)
{
    timed_bits_lost(scene);
    add_tank_bones(scene_file(scene, "old/skl.w3d"), "SKL");
    add_tank_bones(scene_file(scene, "new/skl.w3d"), "SKL");
}

static void muzzle_drifted(Scene *scene)
{
    move_bone(new_tank(scene), TANK_MOUNT, (Vec3){0, 0, 2.0006F});
}

static void flag_drifted(Scene *scene)
{
    move_bone(new_tank(scene), TANK_FLAG, (Vec3){-3, 0.0049F, 0});
}

static void flag_nudged(Scene *scene)
{
    move_bone(new_tank(scene), TANK_FLAG, (Vec3){-3, 0.0051F, 0});
}

static void scale_floats(Node *array, size_t start, size_t count, float factor)
{
    for (size_t at = start; at < start + count * sizeof(float); at += sizeof(float))
        set_f32(array, at, bytes_f32(node_data(array), at) * factor);
}

static void body_scaled(Scene *scene)
{
    Node *vertices = node_find(new_tank(scene), W3D_VERTICES);
    scale_floats(vertices, 0, vertices->data.count / sizeof(float), 2);
}

static void tank_scaled(Scene *scene)
{
    body_scaled(scene);
    Node *file = scene_file(scene, NEW);
    Node *gun = node_find_later(file, W3D_VERTICES, 1);
    scale_floats(gun, 0, gun->data.count / sizeof(float), 2);
    for (size_t bone = TANK_BODY; bone <= TANK_FLAG; bone++)
        scale_floats(node_find(file, W3D_PIVOTS), bone * PIVOT_SIZE + PIVOT_TRANSLATION, 3, 2);
}

static void tank_turned_and_moved(Scene *scene)
{
    Node *file = new_tank(scene);
    turn_bone(file, TANK_BODY);
    move_bone(file, TANK_BODY, (Vec3){5, 0, 1});
}

static void skin_moved(Scene *scene)
{
    move_bone(new_tank(scene), TANK_BODY, (Vec3){0, 0, 4});
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        add_influences(node_find(scene_file(scene, sides[i]), W3D_MESH), TANK_MUZZLE);
}

static void skeleton_turned(Scene *scene)
{
    add_tank_bones(scene_file(scene, OLD), "TANK");
    turn_bone(add_tank_bones(scene_file(scene, NEW), "TANK"), TANK_BODY);
}

static void chest_moved(Scene *scene)
{
    Ms3dDraft *draft = old_chest(scene);
    for (size_t i = 0; i < draft->vertices.count; i++)
        draft->vertices.items[i].position.y += 2;
    draft->joints.items[0].position.y += 2;
    add_ms3d(scene, "new/chest.ms3d", draft);
}

static void material_recoloured(Scene *scene)
{
    enum {
        DIFFUSE = 8,
        OPACITY = 24
    };
    Node *material = node_find(new_tank(scene), W3D_VERTEX_MATERIAL_INFO);
    set_u32(material, DIFFUSE, 0x0000FF);
    set_f32(material, OPACITY, 0.5F);
}

static void scrolling_changed(Scene *scene)
{
    new_tank(scene);
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        put_text(node_add(node_find(scene_file(scene, sides[i]), W3D_VERTEX_MATERIAL), W3D_VERTEX_MAPPER_ARGS0),
                 formatted("UPerSec=%zu\r\nVPerSec=0", i));
}

static void effect_changed(Scene *scene)
{
    enum {
        FLOAT_PROPERTY = 2
    };
    new_tank(scene);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Node *effects = node_add(node_find(scene_file(scene, sides[i]), W3D_MESH), W3D_SHADER_MATERIALS);
        Node *effect = node_add(effects, W3D_SHADER_MATERIAL);
        node_resize(node_add(effect, W3D_SHADER_MATERIAL_HEADER), 1 + FULL_NAME_SIZE + sizeof(uint32_t));
        Node *property = node_add(effect, W3D_SHADER_MATERIAL_PROPERTY);
        put_u32(property, FLOAT_PROPERTY);
        put_u32(property, sizeof "BumpScale");
        put_text(property, "BumpScale");
        put_f32(property, (float)i + 1);
    }
}

static void one_texture_of_two_changed(Scene *scene)
{
    use_two_textures(new_tank(scene), "a.tga", "c.tga", 0);
    use_two_textures(scene_file(scene, OLD), "a.tga", "b.tga", 0);
}

/* Returns the new revision. */
static Node *with_levels(Scene *scene, uint32_t old, uint32_t new)
{
    set_u32(add_dds(scene, "old/tank.dds", 4, 4), DDS_LEVEL_COUNT, old);
    Node *file = add_dds(scene, "new/tank.dds", 4, 4);
    set_u32(file, DDS_LEVEL_COUNT, new);
    return file;
}

static void levels_lost(Scene *scene)
{
    with_levels(scene, 3, 0);
}

static void repainted(Scene *scene)
{
    set_u32(with_levels(scene, 1, 1), DDS_PIXELS, 0xFFFF);
}

static void holes_cut(Scene *scene)
{
    set_u8(with_levels(scene, 1, 1), DDS_PIXELS + sizeof(uint32_t), 0xFF);
}

static void saved_as_dds(Scene *scene)
{
    add_tga(scene, "old/tank.tga", 8, 8);
    add_dds(scene, "new/tank.dds", 16, 8);
}

static void image_spoiled(Scene *scene)
{
    add_tga(scene, "old/tank.tga", 8, 8);
    scene_text(scene, "new/tank.tga", "Hello");
}

static const Case cases[] = {
    {"change/visibility-lost", flash_unhidden, "part GUN: animation TANK lost the visibility keys that hid it",
     .options = FOLDERS},
    {"change/visibility-lost", bare_bone_unhidden, NULL, "bare-bone", .options = FOLDERS, .passes = true},
    {"change/visibility-lost", flash_hidden_another_way, NULL, "fades-instead", .options = FOLDERS,
     .settings = "[w3dlint]\ngame = bfme2\n", .passes = true},
    {"change/visibility-lost", flash_hidden_another_way, "part GUN", "fade-not-played", .options = FOLDERS},
    {"change/visibility-lost", timed_bits_lost, "bone number 2: animation TANK lost", "no-skeleton",
     .options = FOLDERS},
    {"change/visibility-lost", timed_bits_lost_beside_skeleton, "bone MOUNT: animation TANK lost", "other-file",
     .options = FOLDERS},
    {"change/logic-bone", muzzle_drifted, "bone MUZZLE01 drifted, as bones do in an export, by at most 0.0006 units",
     "drift", .options = FOLDERS},
    {"change/bone-moved", flag_drifted, "bone FLAG drifted", "drift", .options = FOLDERS},
    {"change/bone-moved", flag_nudged, "it moved by 0.0051", "beyond-drift", .options = FOLDERS},
    {"change/totals", finer_mesh, "the model had 2 triangles and 1 mesh; now it has 12 triangles and 1 mesh",
     .options = FOLDERS},
    {"change/totals", vertex_moved, NULL, "same-counts", .options = FOLDERS, .passes = true},
    {"change/whole-model", tank_scaled, "the whole model was scaled by 2", .options = FOLDERS},
    {"change/geometry", tank_scaled, NULL, "whole-model", .options = FOLDERS, .passes = true},
    {"change/bone-moved", tank_scaled, NULL, "whole-model", .options = FOLDERS, .passes = true},
    {"change/logic-bone", tank_scaled, "bone MUZZLE01: it moved by 5", "whole-model", .options = FOLDERS},
    {"change/whole-model", body_scaled, NULL, "one-mesh", .options = FOLDERS, .passes = true},
    {"change/whole-model", tank_turned_and_moved, "was turned by 90 degrees about (0, 0, 1) and moved by (5, 0, 0)",
     "turned", .options = FOLDERS},
    {"change/whole-model", skin_moved, "was moved by (0, 0, 3)", "skin", .options = FOLDERS},
    {"change/whole-model", skeleton_turned, "was turned by 90 degrees", "skeleton", .options = FOLDERS},
    {"change/whole-model", chest_moved, "was moved by (0, 2, 0)", "ms3d", .options = FOLDERS},
    {"change/bone-moved", chest_moved, NULL, "whole-ms3d", .options = FOLDERS, .passes = true},
    {"change/material", material_recoloured, "to (255, 0, 0); opacity from 1 to 0.5", "colour", .options = FOLDERS},
    {"change/material", scrolling_changed, "VPerSec=0", "mapping-arguments", .options = FOLDERS},
    {"change/material", effect_changed, "its materials changed: BumpScale from 1 to 2", "effect", .options = FOLDERS},
    {"change/texture", one_texture_of_two_changed, "its textures changed from b.tga to c.tga", "one-of-two",
     .options = FOLDERS},
    {"change/mip-levels-lost", levels_lost, "it had 3, and now has 1", .options = FOLDERS},
    {"change/mip-levels-lost", repainted, NULL, "never-had-any", .options = FOLDERS, .passes = true},
    {"change/image", levels_lost, "mip levels from 1 to 3", "levels-gained", .options = "--compare new old"},
    {"change/image", repainted, "the image has other pixels", "pixels",
     .options = "--compare old/tank.dds new/tank.dds"},
    {"change/image", holes_cut, "alpha from none to cut-out", "alpha", .options = FOLDERS},
    {"change/image", saved_as_dds, "size from 8x8 to 16x8; format from an uncompressed TGA to a DXT1 DDS",
     .options = FOLDERS},
    {"change/image", image_spoiled, "to an unreadable file", "unreadable", .options = FOLDERS},
    {"change/logic-bone", last_frame_moved, "to (4, 0, 3.2) in the last frame of TANK", "last-frame",
     .options = FOLDERS},
    {"change/logic-bone", last_delta_moved, "to (4, 0, 4) in the last frame", "last-delta", .options = FOLDERS},
    {"change/logic-bone", exit_bone_moved, "bone HATCH: it moved", "named-by-behavior", .options = FOLDERS},
    {"change/logic-bone", random_bone_added, "bone SPARK01: it was added", "random-bone", .options = FOLDERS,
     .severity = SEVERITY_INFO},
    {"change/motion", visibility_changed, "its visibility changed", "visibility", .options = FOLDERS},
    {"change/model-added", model_added, "the model was added, with 2 triangles, 1 mesh", .options = FOLDERS},
    {"change/model-removed", model_added, NULL, "other-case-and-folder", .options = FOLDERS, .passes = true},
    {"change/model-removed", model_removed, "the model was removed", .options = FOLDERS},
    {"change/unreadable", cut_short, "the new revision is damaged", .options = FOLDERS},
    {"change/unreadable", cut_short, "the old revision is damaged", "old", .options = "--compare new old",
     .severity = SEVERITY_WARNING},
    {"change/unreadable", no_model, "is text, so nothing was compared", "no-model", .options = FOLDERS},
    {"change/bone-added", bone_added, "bone AERIAL: it was added, under BODY", .options = FOLDERS},
    {"change/bone-removed", bone_removed, "bone FLAG: it was removed from under BODY", .options = FOLDERS},
    {"change/bone-renamed", bone_renamed, "bone BANNER: it was renamed from FLAG", .options = FOLDERS},
    {"change/bone-removed", bone_renamed, NULL, "renamed", .options = FOLDERS, .passes = true},
    {"change/motion", bone_renamed, NULL, "bone-renamed", .options = FOLDERS, .passes = true},
    {"change/bone-renamed", renamed_and_renumbered, "bone BANNER: it was renamed from FLAG", "other-number",
     .options = FOLDERS},
    {"change/bone-removed", replaced_at_origin, "bone FLAG: it was removed", "other-at-origin", .options = FOLDERS},
    {"change/bone-removed", replaced_beside_sibling, "bone FLAG: it was removed", "other-at-shared-place",
     .options = FOLDERS},
    {"change/bone-renumbered", renamed_and_renumbered, "bone BANNER was number 4 and is now 5", .options = FOLDERS},
    {"change/bone-moved", bone_moved, "it moved by 0.5 from (-3, 0, 0) to (-3, 0.5, 0)", .options = FOLDERS},
    {"change/logic-bone", bone_moved, NULL, "other-bone", .options = FOLDERS, .passes = true},
    {"change/bone-moved", bone_turned, "it turned by 90 degrees", "turned", .options = FOLDERS},
    {"change/bone-reparented", bone_reparented, "its parent changed from BODY to MOUNT", .options = FOLDERS},
    {"change/logic-bone", muzzle_moved, "bone MUZZLE01: it moved by 1 from (4, 0, 3) to (5, 0, 3); game logic reads it",
     .options = FOLDERS},
    {"change/bone-moved", muzzle_moved, "bone MUZZLE01: it moved by 1", "renegade", .options = FOLDERS,
     .settings = "[w3dlint]\ngame = renegade\n"},
    {"change/logic-bone", mount_turned, "to (0, 4, 3) and turned by 90 degrees with its parent MOUNT", "through-parent",
     .options = FOLDERS},
    {"change/logic-bone", muzzle_reparented, "it has the new parent BODY and moved by 2", "reparented",
     .options = FOLDERS},
    {"change/logic-bone", smoke_added, "bone Smoke01: it was added", "added", .options = FOLDERS},
    {"change/logic-bone", smoke_added, "bone Smoke01: it was removed", "removed", .options = "--compare new old"},
    {"change/logic-bone", smoke_moved, NULL, "smoke-moved", .options = FOLDERS, .passes = true},
    {"change/logic-bone", muzzle_renamed, "bone MUZZLE01: it was renamed to NOZZLE01", "renamed-away",
     .options = FOLDERS},
    {"change/logic-bone", muzzle_renamed, "bone MUZZLE01: it was renamed from NOZZLE01", "renamed",
     .options = "--compare new old"},
    {"change/logic-bone", named_by_ini, "bone POD02: it moved", "named-by-ini", .options = FOLDERS},
    {"change/logic-bone", named_for_another_model, NULL, "named-for-another-model", .options = FOLDERS, .passes = true},
    {"change/logic-bone", flash_moved, NULL, "flash-moved", .options = FOLDERS, .passes = true},
    {"change/logic-bone", debris_bone_moved, "bone POD02: it moved", "creates-objects", .options = FOLDERS},
    {"change/logic-bone", first_frame_moved, "to (4, 0, 5) in the first frame of TANK", "first-frame",
     .options = FOLDERS},
    {"change/logic-bone", later_frames_moved, NULL, "later-frames", .options = FOLDERS, .passes = true},
    {"change/logic-bone", other_skeleton, "with its parent MOUNT in heavy_skl.w3d", "other-skeleton",
     .options = FOLDERS},
    {"change/logic-bone", stand_in_moved, "part FIREPOINT01: it moved", "part", .options = FOLDERS},
    {"change/logic-bone", stand_in_added, "part FIREPOINT01: it was added", "part-added", .options = FOLDERS},
    {"change/logic-bone", stand_in_added, "part FIREPOINT01: it was removed", "part-removed",
     .options = "--compare new old"},
    {"change/object-added", box_added, "box PICKBOX: it was added", .options = FOLDERS},
    {"change/object-added", part_added, "part SPARKS: it was added to HLod TANK", "part", .options = FOLDERS},
    {"change/object-removed", box_added, "box PICKBOX: it was removed", .options = "--compare new old"},
    {"change/object-removed", part_added, "part SPARKS: it was removed from HLod TANK", "part",
     .options = "--compare new old"},
    {"change/object-removed", bone_removed, "animation TANK: it was removed", "animation", .options = FOLDERS,
     .severity = SEVERITY_INFO},
    {"change/object-renamed", mesh_renamed, "mesh CANNON: it was renamed from GUN", .options = FOLDERS},
    {"change/object-removed", mesh_renamed, NULL, "renamed", .options = FOLDERS, .passes = true},
    {"change/object-removed", like_mesh_elsewhere, "mesh GUN: it was removed", "like-mesh-elsewhere",
     .options = FOLDERS},
    {"change/object-removed", stand_in_mesh_added, "mesh FIREPOINT01: it was removed", "logic-unread",
     .options = "--compare new old --game renegade"},
    {"change/object-renamed", model_renamed, "HLod CHEST: it was renamed from CRATE", "model",
     .options = "--compare crate.w3d chest.w3d"},
    {"change/object-renamed", container_name_changed, "its full name changed from TANK.BODY to TANK2.BODY", "full-name",
     .options = FOLDERS},
    {"change/chunk-lost", user_text_lost, "mesh BODY: it lost user text", .options = FOLDERS},
    {"change/chunk-lost", light_lost, "the file lost lights", "top-level", .options = FOLDERS},
    {"change/chunk-added", user_text_lost, "mesh BODY: it gained user text", .options = "--compare new old"},
    {"change/triangle-count", finer_mesh, "its triangles changed from 2 to 12", .options = FOLDERS},
    {"change/geometry", finer_mesh, NULL, "other-count", .options = FOLDERS, .passes = true},
    {"change/geometry", vertex_moved, "mesh BODY: its shape changed", .options = FOLDERS},
    {"change/material", vertex_moved, NULL, "vertex-moved", .options = FOLDERS, .passes = true},
    {"change/geometry", triangle_flipped, "its shape changed", "flipped", .options = FOLDERS},
    {"change/geometry", normal_changed, "its normals changed", "normals", .options = FOLDERS},
    {"change/geometry", skin_changed, "its skin weights changed", "skin", .options = FOLDERS},
    {"change/geometry", box_grown, "to (7, 8, 9)", "box", .options = FOLDERS},
    {"change/flags", flags_changed, "its flags changed from none to 0x40000000, hidden, two-sided", .options = FOLDERS},
    {"change/texture", texture_changed, "its textures changed from tank.tga to desert.tga", .options = FOLDERS},
    {"change/material", texture_changed, NULL, "texture-renamed", .options = FOLDERS, .passes = true},
    {"change/material", shader_changed, "mesh BODY: its materials changed: depth write from on to off",
     .options = FOLDERS},
    {"change/material", mapping_changed, "its texture coordinates in pass 1 changed", "mapping", .options = FOLDERS},
    {"change/material", colors_changed, "its vertex colours in pass 1 changed", "vertex-alpha", .options = FOLDERS},
    {"change/material", textures_swapped, "its use of textures in pass 1 changed", "per-triangle", .options = FOLDERS},
    {"change/animation-length", longer_animation, "its frames changed from 10 to 25", .options = FOLDERS},
    {"change/motion", later_frames_moved, "animation TANK: its motion changed", .options = FOLDERS},
    {"change/motion", time_coded_changed, "its motion changed", "time-coded", .options = FOLDERS},
    {"change/logic-bone", time_coded_changed, "to (4, 0, 4) in the first frame", "time-coded", .options = FOLDERS},
    {"change/motion", delta_changed, "its motion changed", "delta", .options = FOLDERS},
    {"change/logic-bone", delta_changed, "to (4, 0, 4) in the first frame", "delta", .options = FOLDERS},
    {"change/motion", motion_keys_changed, "its motion changed", "motion-keys", .options = FOLDERS},
    {"change/logic-bone", motion_keys_changed, "to (4, 0, 4) in the first frame", "motion-keys", .options = FOLDERS},
    {"change/assembly", part_moved, "part GUN: its bone changed from MOUNT to FLAG", .options = FOLDERS},
    {"change/assembly", other_skeleton, "its skeleton changed from LIGHT_SKL to HEAVY_SKL", "skeleton",
     .options = FOLDERS},
    {"change/assembly", level_added, "its levels of detail changed from 1 to 2", "levels", .options = FOLDERS},
    {"change/settings", emitter_changed, "its EMITTER_INFO chunk changed: lifetime from", .options = FOLDERS},
    {"change/bone-moved", joint_turned, "joint Hinge: it turned by 28.65 degrees", "ms3d", .options = FOLDERS},
    {"change/bone-removed", joint_removed, "joint Hinge: it was removed", "ms3d", .options = FOLDERS},
    {"change/triangle-count", square_added, "group Lid: its triangles changed from 2 to 4", "ms3d", .options = FOLDERS},
    {"change/geometry", vertex_rebound, "group Body: its skin weights changed", "ms3d", .options = FOLDERS},
    {"change/texture", material_textured, "material Wood: its texture changed from none to oak.png", "ms3d",
     .options = FOLDERS},
    {"change/animation-length", more_frames, "its frames changed from 10 to 20", "ms3d", .options = FOLDERS},
    {"change/chunk-lost", tail_lost, "the file lost joint extras", "ms3d", .options = FOLDERS},
    {"change/material", textures_reordered, NULL, "reordered", .options = FOLDERS, .passes = true},
    {"change/texture", textures_reordered, NULL, "reordered", .options = FOLDERS, .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
