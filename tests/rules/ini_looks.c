/* Parts that show or move when they should not, the odd one out among variants, and MappedImages. */
#include "formats/w3d/material.h"
#include "tests/support/game_data.h"
#include "tests/support/images.h"
#include "tests/support/mesh_parts.h"

/* On a bone of its name, below that of BODY. Returns the mesh. */
static Node *add_piece(Node *file, const char *model, const char *name)
{
    Node *hlod = node_find(file, W3D_HLOD);
    uint32_t bone = add_bone(node_find(file, W3D_HIERARCHY), name, 1, (Vec3){0, 0, 1});
    add_part(node_find(hlod, W3D_HLOD_LOD_ARRAY), formatted("%s.%s", model, name), bone);
    Node *mesh = add_mesh(file, model, name);
    node_move_before(mesh, hlod);
    return mesh;
}

static Node *add_car(Scene *scene, const char *piece, const char *type, const char *lines, const char *states)
{
    scene_text(
        scene, "Car.ini",
        formatted("Object Car\n Draw = %s Tag\n  DefaultConditionState\n   Model = Car\n   %s\n  End\n%s End\nEnd\n",
                  type, lines, states));
    return add_piece(add_rigged(scene, "Car", ""), "CAR", piece);
}

static void scroll(Node *mesh, const char *texture, const char *speed)
{
    const uint32_t linear_offset = 4;
    add_texture(mesh, texture);
    set_u8(node_find(mesh, W3D_VERTEX_MATERIAL_INFO), MAPPER_OF_STAGE_0, linear_offset);
    put_text(node_add(node_find(mesh, W3D_VERTEX_MATERIAL), W3D_VERTEX_MAPPER_ARGS0), speed);
}

#define CAR(name, piece, lines, states)                                                                                \
    static void name(Scene *scene)                                                                                     \
    {                                                                                                                  \
        add_car(scene, piece, "W3DModelDraw", lines, states);                                                          \
    }

#define TREADS(name, piece, texture, speed, type, lines, rate)                                                         \
    static void name(Scene *scene)                                                                                     \
    {                                                                                                                  \
        scroll(add_car(scene, piece, type, lines, rate), texture, speed);                                              \
    }

#define HIDE_LAMP "HideSubObject = Headlight01"
#define GUN "WeaponLaunchBone = PRIMARY Muzzle\n"
#define UPGRADED "ConditionState = USER_1\n HideSubObject = None\n End\n"
#define RATE "TreadAnimationRate = 2.0\n"

CAR(hidden_lamp, "HEADLIGHT01", HIDE_LAMP, "")
CAR(hidden_all_night, "HEADLIGHT01", HIDE_LAMP, "ConditionState = SNOW\n End\n AliasConditionState = NIGHT\n")
CAR(hidden_by_day, "HEADLIGHT01", HIDE_LAMP, "ConditionState = NIGHT\n ShowSubObject = Headlight01\n End\n")
CAR(small_letters, "Headlight01", HIDE_LAMP, "")

CAR(forgotten_marker, "MUZZLE01", GUN "HideSubObject = Muzzle01", UPGRADED)
CAR(never_hidden, "MUZZLE", GUN, "")
CAR(inherits_hiding, "MUZZLE01", GUN "HideSubObject = Muzzle01", "ConditionState = USER_1\n End\n")
CAR(hidden_with_parent, "MUZZLE01", GUN "HideSubObject = Body", "")
CAR(also_the_flash, "MUZZLE01", GUN "WeaponMuzzleFlash = PRIMARY Muzzle", "")

TREADS(no_rate, "TREADSL01", "a.tga", "UPerSec=-1.0", "W3DTankDraw", "", "TreadAnimationRate = 0.0\n")
TREADS(driven, "TREADSL01", "a.tga", "UPerSec=-1.0", "W3DOverlordTankDraw", "", RATE)
TREADS(no_speed, "TREADSL01", "a.tga", "UPerSec=0.0\nUScale=2", "W3DTankDraw", "", "")
TREADS(other_module, "TREADSL01", "a.tga", "VPerSec = 1", "W3DTruckDraw", "", "")
TREADS(other_name, "BOX01", "nvtreads.tga", "UPerSec=1", "W3DTankTruckDraw", "", RATE)
TREADS(screen, "BOX01", "radar.tga", "UPerSec=1", "W3DTankDraw", "", RATE)
TREADS(hidden_treads, "TREADSL01", "a.tga", "UPerSec=1", "W3DTankDraw", "HideSubObject = TreadsL01", "")

static void five_treads(Scene *scene)
{
    driven(scene);
    for (int i = 1; i <= 4; i++)
        scroll(add_piece(VECTOR_LAST(*scene)->contents, "CAR", formatted("TREADSR0%d", i)), "a.tga", "UPerSec=1");
}

static void stand_in(Scene *scene)
{
    no_rate(scene);
    *scene_file(scene, "Car.ini") = *node_new();
    scene_text(scene, "Car.ini",
               "Object Car\n Draw = W3DModelDraw Tag\n  DefaultConditionState\n   Model = Car\n  End\n End\n"
               " BuildVariations = RedCar BlueCar\nEnd\n");
}

static void textured_muzzle(Scene *scene)
{
    add_texture(add_car(scene, "MUZZLE", "W3DModelDraw", GUN, ""), "steel.tga");
}

static void marker_hidden_in_model(Scene *scene)
{
    add_mesh_attributes(add_car(scene, "MUZZLE", "W3DModelDraw", GUN, ""), W3D_MESH_HIDDEN);
}

typedef struct Variant {
    const char *model, *flags;
    const char *wall, *roof; /* textures, if not its own */
    const char *animation;   /* likewise */
} Variant;

enum {
    WHOLE,
    DAMAGED,
    WRECKED,
    SNOWY,
    DARK,
    VARIANTS
};

/* In the scene, each has a model that moves, and after it a texture of the same name. */
static void add_mill(Scene *scene, const Variant changes[VARIANTS])
{
    static const Variant variants[] = {
        {"MILL", "NONE"}, {"MILL_D", "DAMAGED"}, {"MILL_E", "REALLYDAMAGED"}, {"MILL_S", "SNOW"}, {"MILL_N", "NIGHT"}};
    const char *states = "";
    for (size_t i = 0; i < VARIANTS; i++) {
        const char *model = variants[i].model;
        const char *own = formatted("%s.tga", model);
        Node *file = add_rigged(scene, model, "");
        add_texture(node_find(file, W3D_MESH), changes[i].wall ? changes[i].wall : own);
        add_texture(add_piece(file, model, "ROOF"), changes[i].roof ? changes[i].roof : own);
        add_channel(add_animation(file, model, model, 2), 1, 0);
        add_tga(scene, own, 4, 4);
        states =
            formatted("%s  ConditionState = %s\n   Model = %s\n   Animation = %s\n  End\n", states, variants[i].flags,
                      model, changes[i].animation ? changes[i].animation : formatted("%s.%s", model, model));
    }
    scene_text(scene, "Mill.ini", formatted("Object Mill\n Draw = W3DModelDraw Tag\n%s End\nEnd\n", states));
}

#define MILL(name, ...)                                                                                                \
    static void name(Scene *scene)                                                                                     \
    {                                                                                                                  \
        add_mill(scene, (const Variant[VARIANTS]){__VA_ARGS__});                                                       \
    }

MILL(sound_mill, [WHOLE] = {NULL})
MILL(wrong_skin, [DAMAGED] = {.wall = "mill_e.tga", "mill_e.tga"})
MILL(wrong_roof, [SNOWY] = {.roof = "mill.tga"})
MILL(two_exceptions, [SNOWY] = {.roof = "mill.tga"}, [DARK] = {.roof = "mill.tga"})
MILL(stands_damaged, [DAMAGED] = {.animation = "None"})
MILL(stands_wrecked, [WRECKED] = {.animation = "None"})
MILL(borrows, [SNOWY] = {.animation = "Mill.Mill"})
MILL(stands_twice, [DAMAGED] = {.animation = "None"}, [WRECKED] = {.animation = "None"})

static void no_better_skin(Scene *scene)
{
    wrong_skin(scene);
    scene->items[2 * DAMAGED + 1].name = "other.tga";
}

static Node *in_mill(Scene *scene, const char *model, uint32_t id)
{
    sound_mill(scene);
    return node_find(scene_file(scene, formatted("Art/W3D/%s.w3d", model)), id);
}

static void cut_out(Scene *scene)
{
    set_u8(in_mill(scene, "MILL_D", W3D_SHADERS), W3D_SHADER_ALPHA_TEST, 1);
}

static void tint(Scene *scene, const char *model)
{
    const size_t diffuse_red = 8;
    set_u8(in_mill(scene, model, W3D_VERTEX_MATERIAL_INFO), diffuse_red, 7);
}

static void tinted(Scene *scene)
{
    tint(scene, "MILL_S");
}

static void tinted_at_night(Scene *scene)
{
    tint(scene, "MILL_N");
}

#define ICON(name, texture, coords)                                                                                    \
    static void name(Scene *scene)                                                                                     \
    {                                                                                                                  \
        add_model(scene, "crate.w3d");                                                                                 \
        add_tga(scene, "icons.tga", 4, 4);                                                                             \
        scene_text(scene, "Icons.ini",                                                                                 \
                   "MappedImage Icon\n Texture = " texture "\n TextureWidth = 64\n TextureHeight = 32\n"               \
                   " Coords = " coords "\nEnd\n");                                                                     \
    }

ICON(too_low, "icons.tga", "Left:0 Top:0 Right:64 Bottom:34")
ICON(one_left, "icons.tga", "Left:-1 Top:0 Right:64 Bottom:32")
ICON(mirrored, "icons.tga", "Left:64 Top:32 Right:0 Bottom:0")
ICON(retail_icon, "retail.tga", "Left:0 Top:0 Right:64 Bottom:64")

static void add_hut(Scene *scene, const char *damaged_wall, const char *damaged_roof)
{
    add_texture(node_find(add_rigged(scene, "HUT", ""), W3D_MESH), "hut.tga");
    Node *file = add_rigged(scene, "HUT_D", "");
    add_texture(node_find(file, W3D_MESH), damaged_wall);
    add_texture(add_piece(file, "HUT_D", "ROOF"), damaged_roof);
    add_tga(scene, "hut.tga", 4, 4);
    add_tga(scene, "hut_d.tga", 4, 4);
    scene_text(scene, "Hut.ini",
               "Object Hut\n Draw = W3DModelDraw Tag\n  ConditionState = NONE\n   Model = HUT\n  End\n"
               "  ConditionState = DAMAGED\n   Model = HUT_D\n  End\n End\nEnd\n");
}

static void whole_roof(Scene *scene)
{
    add_hut(scene, "hut_d.tga", "hut.tga");
}

static void one_skin_for_both(Scene *scene)
{
    add_hut(scene, "hut.tga", "hut.tga");
}

static const Case cases[] = {
    {"ini/headlight-not-hidden", hidden_lamp, "the default state of Car hides Headlight01, but at night"},
    {"ini/headlight-not-hidden", hidden_all_night, "the state SNOW of Car hides", "inherited"},
    {"ini/headlight-not-hidden", hidden_by_day, .variant = "by-day", .passes = true},
    {"ini/headlight-not-hidden", small_letters, .variant = "small-letters", .passes = true},

    {"ini/treads-never-stop", no_rate,
     "TREADSL01 never stops scrolling in the default state of Car, because its Draw module has no"},
    {"ini/treads-never-stop", other_module, "W3DTruckDraw does not drive treads", "module"},
    {"ini/treads-never-stop", other_name, "its name does not start with TREADS", "name"},
    {"ini/treads-never-stop", five_treads, "TREADSR04 never stops", "fifth"},
    {"ini/treads-never-stop", driven, .variant = "driven", .passes = true},
    {"ini/treads-never-stop", no_speed, .variant = "no-speed", .passes = true},
    {"ini/treads-never-stop", screen, .variant = "screen", .passes = true},
    {"ini/treads-never-stop", hidden_treads, .variant = "hidden", .passes = true},
    {"ini/treads-never-stop", stand_in, .variant = "stand-in", .passes = true},

    {"ini/marker-visible", forgotten_marker, "the state USER_1 of Car leaves MUZZLE01 visible"},
    {"ini/marker-visible", never_hidden, "leaves MUZZLE visible", "never-hidden", .severity = SEVERITY_INFO},
    {"ini/marker-visible", inherits_hiding, .variant = "inherited", .passes = true},
    {"ini/marker-visible", hidden_with_parent, .variant = "parent", .passes = true},
    {"ini/marker-visible", also_the_flash, .variant = "flash", .passes = true},
    {"ini/marker-visible", textured_muzzle, .variant = "textured", .passes = true},
    {"ini/marker-visible", marker_hidden_in_model, .variant = "hidden", .passes = true},

    {"ini/variant-texture", wrong_skin, "it wears mill_e.tga, though the project has mill_D.tga and 4 other variants"},
    {"ini/variant-texture", wrong_roof, "ROOF wears mill.tga and others wear MILL_S.tga", "part",
     .severity = SEVERITY_INFO},
    {"ini/variant-texture", two_exceptions, .variant = "two", .passes = true},
    {"ini/variant-texture", no_better_skin, .variant = "no-better", .passes = true},
    {"ini/variant-material", cut_out, "its mesh BODY has other shader settings than in all 4 other variants"},
    {"ini/variant-material", tinted, "other material colours or mapping", "colour"},
    {"ini/variant-material", tinted_at_night, .variant = "night", .passes = true},
    {"ini/variant-animation", stands_damaged,
     "the state DAMAGED of Mill plays nothing, though the model has the animation MILL_D.MILL_D"},
    {"ini/variant-animation", stands_wrecked, "REALLYDAMAGED of Mill plays nothing", "wrecked",
     .severity = SEVERITY_INFO},
    {"ini/variant-animation", borrows, "plays Mill.Mill", "borrowed", .severity = SEVERITY_INFO},
    {"ini/variant-animation", stands_twice, .variant = "two", .passes = true},

    {"ini/image-outside-texture", too_low, "from (0, 0) to (64, 34), leaves the 64 x 32 pixels"},
    {"ini/image-outside-texture", one_left, "from (-1, 0)", "one-pixel", .severity = SEVERITY_INFO},
    {"ini/image-outside-texture", mirrored, .variant = "mirrored", .passes = true},
    {"ini/image-outside-texture", retail_icon, .variant = "retail", .passes = true},
    {"ini/variant-texture", whole_roof, "ROOF wears the undamaged hut.tga, and others wear hut_d.tga", "pair",
     .severity = SEVERITY_INFO},
    {"ini/variant-texture", one_skin_for_both, .variant = "pair-alike", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
