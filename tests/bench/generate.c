/* Writes the benchmark's inputs: `generate FOLDER SHAPE SIZE`. "repository" is a mod of SIZE models, of about the size
 * and mix of real ones, and "mod" one of SIZE megabytes, with game data and textures of real size. "objects" is one
 * that is mostly game data, 3 KB for each of SIZE objects. Each other shape has SIZE of something, to show how time
 * grows with it. */
#include <stdio.h>

#include "tests/support/animations.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/test.h"

enum {
    FILES_A_UNIT = 5,
    UNIT_BONES = 24,
    MS3D_ONE_UNIT_IN = 100,
    UNITS_A_TEXTURE = 4,
    TINY_SIDE = 4,
    REAL_SIDE = 512,
    KILOBYTES_A_REAL_UNIT = 422,
    OBJECTS_A_UNIT = 100,
};

static void add_bones(Node *hierarchy, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        add_bone(hierarchy, formatted("BONE%u", i), i, (Vec3){0, 0, 1});
}

static Node *add_image(Scene *scene, const char *name, uint16_t side)
{
    enum {
        TRUE_COLOR = 2,
        BITS = 24,
        SIDES = 12
    };
    Node *image = scene_file(scene, name);
    node_resize(image, SIDES);
    set_u8(image, 2, TRUE_COLOR);
    put_u16(image, side);
    put_u16(image, side);
    put_u16(image, BITS);
    put_zeros(image, (size_t)side * side * BITS / 8);
    return image;
}

static Node *add_listed_mesh(Node *file, Node *hlod, const char *model, uint32_t number, uint32_t side)
{
    const char *name = formatted("PART%u", number);
    Node *mesh = add_grid_mesh(file, model, name, side, side);
    node_move_before(mesh, hlod);
    add_part(node_find(hlod, W3D_HLOD_LOD_ARRAY), formatted("%s.%s", model, name), 0);
    return mesh;
}

static Ms3dDraft *squares(uint32_t count)
{
    Ms3dDraft *draft = draft_chest();
    for (uint32_t i = 0; i < count; i++)
        draft_square(draft, 0, 0);
    return draft;
}

/* A soldier's skeleton, skin and two animations, and a vehicle. */
static void add_unit(Scene *scene, uint32_t unit, uint16_t texture_side)
{
    const char *folder = formatted("art/w3d/%02u", unit % 100);
    const char *texture = formatted("unit%u.tga", unit / UNITS_A_TEXTURE);
    const char *skeleton = formatted("U%u_SKL", unit);
    if (unit % UNITS_A_TEXTURE == 0)
        add_image(scene, formatted("art/textures/%s", texture), texture_side);
    add_bones(add_hierarchy(scene_file(scene, formatted("%s/%s.w3d", folder, skeleton)), skeleton), UNIT_BONES);

    const char *name = formatted("U%u_SKN", unit);
    Node *file = scene_file(scene, formatted("%s/%s.w3d", folder, name));
    Node *skin = add_listed_mesh(file, add_hlod(file, name, skeleton), name, 0, 18 + unit % 13);
    add_texture(skin, texture);
    add_influences(skin, UNIT_BONES);

    for (uint32_t take = 0; take < 2; take++) {
        name = formatted("U%u_AN%u", unit, take);
        Node *animation =
            add_animation(scene_file(scene, formatted("%s/%s.w3d", folder, name)), skeleton, name, 30 + unit % 70);
        for (uint32_t bone = 1; bone <= UNIT_BONES; bone++) {
            add_channel(animation, bone, CHANNEL_X);
            add_channel(animation, bone, CHANNEL_ROTATION);
        }
    }

    name = formatted("V%u", unit);
    file = scene_file(scene, formatted("%s/%s.W3D", folder, name));
    add_bones(add_hierarchy(file, name), UNIT_BONES);
    Node *hlod = add_hlod(file, name, name);
    for (uint32_t part = 0; part < 10; part++) {
        Node *mesh = add_listed_mesh(file, hlod, name, part, 3 + (unit + part) % 9);
        add_texture(mesh, texture);
        add_aabtree(mesh);
    }
    if (unit % MS3D_ONE_UNIT_IN == 0)
        add_ms3d(scene, formatted("props/prop%u.ms3d", unit), squares(400));
}

static void many_triangles(Scene *scene, uint32_t count)
{
    add_aabtree(add_grid_mesh(scene_file(scene, "big.w3d"), "", "BIG", count / 200, 100));
}

static void many_pivots(Scene *scene, uint32_t count)
{
    add_bones(add_hierarchy(scene_file(scene, "big.w3d"), "BIG"), count);
}

static void many_skeletons(Scene *scene, uint32_t count)
{
    Node *file = scene_file(scene, "big.w3d");
    for (uint32_t i = 0; i < count; i++)
        add_hierarchy(file, formatted("S%u", i));
}

static void many_boxes(Scene *scene, uint32_t count)
{
    Node *file = scene_file(scene, "big.w3d");
    for (uint32_t i = 0; i < count; i++)
        add_box(file, formatted("BIG.B%u", i));
}

/* Each inner node has a leaf in front, and all the rest of the tree behind. */
static void many_nodes(Scene *scene, uint32_t count)
{
    Node *tree = add_aabtree(add_mesh(scene_file(scene, "big.w3d"), "", "BIG"));
    Node *nodes = node_find(tree, W3D_AABTREE_NODES);
    const Box box = {{0, 0, 0}, {1, 1, 0}};
    node_resize(nodes, 0);
    for (uint32_t i = 0; i < count; i += 2) {
        put_aabtree_node(nodes, box, i + 1, i + 2);
        put_aabtree_node(nodes, box, AABTREE_LEAF, 0);
    }
    put_aabtree_node(nodes, box, AABTREE_LEAF, 2);
    set_u32(node_find(tree, W3D_AABTREE_HEADER), 0, (uint32_t)(nodes->data.count / AABTREE_NODE_SIZE));
}

static void many_keys(Scene *scene, uint32_t count)
{
    uint32_t *frames = ARENA_ARRAY(test_arena(), uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        frames[i] = i;
    Node *animation = add_compressed_animation(add_model(scene, "big.w3d"), "BIG", "BIG", count, FLAVOR_TIME_CODED);
    add_keyed_channel(animation, 1, CHANNEL_ROTATION, frames, count);
}

static void many_parts(Scene *scene, uint32_t count)
{
    Node *file = scene_file(scene, "big.w3d");
    add_hierarchy(file, "BIG");
    for (uint32_t i = 0; i < count; i++)
        add_mesh(file, "BIG", formatted("PART%u", i));
    Node *level = node_find(add_hlod(file, "BIG", "BIG"), W3D_HLOD_LOD_ARRAY);
    for (uint32_t i = 0; i < count; i++)
        add_part(level, formatted("BIG.PART%u", i), 0);
}

static void many_lines(Scene *scene, uint32_t count)
{
    enum {
        LINES_AN_OBJECT = 8
    };
    add_model(scene, "big.w3d");
    for (uint32_t i = 0; i < count / LINES_AN_OBJECT; i++)
        scene_text(scene, "big.ini",
                   formatted("Object Unit%u\n  Draw = W3DTankDraw Tag\n    DefaultConditionState\n"
                             "      Model = BIG\n      Turret = BODY\n    End\n  End\nEnd\n",
                             i));
}

/* Each names the one before it, and is used once. */
static void many_defines(Scene *scene, uint32_t count)
{
    add_model(scene, "big.w3d");
    scene_text(scene, "big.ini", "#define M0 BIG\n");
    for (uint32_t i = 1; i < count; i++)
        scene_text(
            scene, "big.ini",
            formatted("#define M%u M%u\nObject Unit%u\n  Draw = W3DPropDraw Tag\n    ModelName = M%u\n  End\nEnd\n", i,
                      i - 1, i, i));
}

static const char *object_with(uint32_t number, const char *model)
{
    return formatted("Object Unit%u\n  Draw = W3DTankDraw Tag\n    DefaultConditionState\n"
                     "      Model = %s\n      Turret = BONE1\n    End\n  End\nEnd\n",
                     number, model);
}

/* A tank.w3d in each of many folders, and as many INI files elsewhere that name it. */
static void add_namesakes(Scene *scene, uint32_t count, bool differ)
{
    for (uint32_t i = 0; i < count; i++) {
        Node *hierarchy = node_find(add_model(scene, formatted("art/%u/tank.w3d", i)), W3D_HIERARCHY);
        add_bone(hierarchy, "BONE1", 0, (Vec3){0, 0, differ ? (float)i : 0});
        scene_text(scene, formatted("data/%u.ini", i), object_with(i, "Tank"));
    }
}

/* The same with a tank.tga, and models that name it. */
static void add_texture_namesakes(Scene *scene, uint32_t count, bool differ)
{
    for (uint32_t i = 0; i < count; i++) {
        Node *image = add_image(scene, formatted("art/%u/tank.tga", i), TINY_SIDE);
        set_u32(image, image->data.count - sizeof(uint32_t), differ ? i : 0);
        add_texture(add_mesh(scene_file(scene, formatted("models/m%u.w3d", i)), "", formatted("M%u", i)), "tank.tga");
    }
}

static void same_models(Scene *scene, uint32_t count)
{
    add_namesakes(scene, count, false);
}

static void rival_models(Scene *scene, uint32_t count)
{
    add_namesakes(scene, count, true);
}

static void same_textures(Scene *scene, uint32_t count)
{
    add_texture_namesakes(scene, count, false);
}

static void rival_textures(Scene *scene, uint32_t count)
{
    add_texture_namesakes(scene, count, true);
}

static void write_repository(const char *folder, uint32_t units, bool is_whole_mod)
{
    write_text(folder, "w3dlint.ini", "[w3dlint]\nbase = none\n");
    for (uint32_t unit = 0; unit < units; unit++) {
        Scene scene = {0};
        add_unit(&scene, unit, is_whole_mod ? REAL_SIDE : TINY_SIDE);
        if (is_whole_mod)
            scene_text(&scene, formatted("data/ini/unit%u.ini", unit), object_with(unit, formatted("V%u", unit)));
        scene_write(&scene, folder);
        arena_reset(test_arena());
    }
}

static const char *state_with(const char *flags, const char *model)
{
    return formatted("    %s\r\n"
                     "      Model               = %s\r\n"
                     "      Turret              = BONE1\r\n"
                     "      WeaponLaunchBone    = PRIMARY BONE2\r\n"
                     "      ParticleSysBone     = BONE3 SmolderingSmoke\r\n"
                     "      AnimationMode       = LOOP\r\n"
                     "    End\r\n\r\n",
                     flags, model);
}

/* As in real mods, a line has about 30 bytes, one in eight is blank or a comment, and one in five names something. */
static void add_real_object(Scene *scene, uint32_t number)
{
    static const char *const damage[] = {"DAMAGED", "REALLYDAMAGED", "RUBBLE"};
    uint32_t unit = number / OBJECTS_A_UNIT;
    Node *file = scene_file(scene, formatted("data/ini/object/unit%u.ini", unit));
    put_bytes(file,
              text_of(formatted(";------------------------------------------------------------------------------\r\n"
                                "Object Unit%u\r\n\r\n"
                                "  ; *** ART Parameters ***\r\n"
                                "  SelectPortrait         = Portrait%u_L\r\n"
                                "  ButtonImage            = Portrait%u\r\n"
                                "  Draw = W3DTankDraw ModuleTag_Draw\r\n"
                                "    OkToChangeModelColor = Yes\r\n%s",
                                number, number, number, state_with("DefaultConditionState", formatted("V%u", unit)))));
    for (uint32_t i = 0; i < COUNT_OF(damage); i++)
        put_bytes(file, text_of(state_with(formatted("ConditionState = %s", damage[i]),
                                           formatted("Retail%u_D%u", number / 2, i))));
    put_bytes(file, text_of("  End\r\n"));
    for (uint32_t i = 0; i < 4; i++)
        put_bytes(file, text_of(formatted("  Behavior = SlowDeathBehavior ModuleTag_%02u\r\n"
                                          "    DeathTypes            = ALL -CRUSHED -SPLATTED\r\n"
                                          "    ProbabilityModifier   = 50\r\n"
                                          "    DestructionDelay      = 500 ; in milliseconds\r\n"
                                          "    DestructionDelayVariance = 100\r\n"
                                          "    SinkRate              = 2\r\n"
                                          "    SinkDelay             = 3000\r\n"
                                          "    FX                    = INITIAL FX_TankDeath%u\r\n"
                                          "    OCL                   = FINAL OCL_TankDebris%u\r\n"
                                          "  End\r\n\r\n",
                                          i, unit, unit)));
    put_bytes(file, text_of("  ; *** DESIGN Parameters ***\r\n"
                            "  Side                   = America\r\n"
                            "  EditorSorting          = VEHICLE\r\n"
                            "  BuildCost              = 900\r\n"
                            "  BuildTime              = 10.0 ; in seconds\r\n"
                            "  VisionRange            = 150\r\n"
                            "  KindOf                 = PRELOAD SELECTABLE CAN_ATTACK VEHICLE SCORE\r\n"
                            "  Geometry               = BOX\r\n"
                            "  GeometryMajorRadius    = 15.0\r\n"
                            "  GeometryHeight         = 10.0\r\n"
                            "  Shadow                 = SHADOW_VOLUME\r\n"
                            "End\r\n\r\n"));
}

static void write_objects(const char *folder, uint32_t count)
{
    write_text(folder, "w3dlint.ini", "[w3dlint]\ngame = zero-hour\n");
    for (uint32_t unit = 0; unit < count / OBJECTS_A_UNIT; unit++) {
        Scene scene = {0};
        add_unit(&scene, unit, TINY_SIDE);
        for (uint32_t i = 0; i < OBJECTS_A_UNIT; i++)
            add_real_object(&scene, unit * OBJECTS_A_UNIT + i);
        scene_write(&scene, folder);
        arena_reset(test_arena());
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*build)(Scene *scene, uint32_t count);
    } shapes[] = {{"triangles", many_triangles},
                  {"pivots", many_pivots},
                  {"skeletons", many_skeletons},
                  {"boxes", many_boxes},
                  {"nodes", many_nodes},
                  {"keys", many_keys},
                  {"parts", many_parts},
                  {"lines", many_lines},
                  {"defines", many_defines},
                  {"same-models", same_models},
                  {"rival-models", rival_models},
                  {"same-textures", same_textures},
                  {"rival-textures", rival_textures}};
    uint64_t size = 0;
    bool is_sound = argc == 4 && text_to_number(text_of(argv[3]), UINT32_MAX, &size);
    bool is_whole_mod = is_sound && strcmp(argv[2], "mod") == 0;
    if (is_whole_mod || (is_sound && strcmp(argv[2], "repository") == 0)) {
        uint64_t units = is_whole_mod ? size * 1000 / KILOBYTES_A_REAL_UNIT : size / FILES_A_UNIT;
        write_repository(argv[1], (uint32_t)units, is_whole_mod);
        return 0;
    }
    if (is_sound && strcmp(argv[2], "objects") == 0) {
        write_objects(argv[1], (uint32_t)size);
        return 0;
    }
    for (size_t i = 0; is_sound && i < COUNT_OF(shapes); i++) {
        if (strcmp(argv[2], shapes[i].name) == 0) {
            Scene scene = {0};
            shapes[i].build(&scene, (uint32_t)size);
            scene_text(&scene, "w3dlint.ini", "");
            scene_write(&scene, argv[1]);
            return 0;
        }
    }
    (void)fputs("usage: generate FOLDER SHAPE SIZE\n", stderr);
    return 2;
}
