#include "tests/support/edited_mod.h"

#include "tests/support/asset_dat.h"
#include "tests/support/containers.h"
#include "tests/support/effects.h"
#include "tests/support/images.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

enum {
    SIDE = 4
};

static void add_tank(Scene *scene, ModNames names)
{
    const char *model = names.model;
    Node *file = scene_file(scene, formatted("Art/%s.w3d", model));
    add_bone(add_hierarchy(file, model), names.bone, 0, (Vec3){0, 0, 1});
    (void)add_texture(add_mesh(file, model, names.mesh), formatted("%s.tga", names.texture));
    (void)use_shader_material(add_mesh(file, model, "SHINY"), formatted("%s.dds", names.texture));
    (void)add_box(file, formatted("%s.BOX", model));
    Node *parts = node_find(add_hlod(file, model, model), W3D_HLOD_LOD_ARRAY);
    (void)add_part(parts, formatted("%s.%s", model, names.mesh), 1);
    (void)add_part(parts, formatted("%s.SHINY", model), 0);
    (void)add_part(parts, formatted("%s.BOX", model), 0);
    (void)add_channel(add_animation(file, model, model, 2), 1, 0);
    (void)add_channel(add_animation(scene_file(scene, "Art/FIRE.w3d"), model, "FIRE", 2), 1, 0);
}

static Scene models_named(ModNames names)
{
    Scene scene = {0};
    add_tank(&scene, names);
    Node *wreck = node_find(add_model(&scene, "Art/WRECK.w3d"), W3D_HLOD);
    (void)add_part(node_find(wreck, W3D_HLOD_LOD_ARRAY), formatted("%s.%s", names.model, names.mesh), 0);
    return scene;
}

static void add_the_rest(Scene *scene, ModNames names)
{
    (void)add_dds(scene, formatted("Art/%s.dds", names.texture), SIDE, SIDE);
    (void)add_tga(scene, formatted("Art/%s.tga", names.texture), SIDE, SIDE);
    scene_text(scene, "Data/Macros.ini", formatted("#define THE_MODEL %s ; the only one\r\n", names.model));
    scene_text(scene, "Data/Tank.ini",
               formatted("\xef\xbb\xbf; hull TANK TURRET GUN\r\n"
                         "Object Panzer\r\n"
                         "  Draw = W3DModelDraw ModuleTag_01\r\n"
                         "    DefaultConditionState\r\n"
                         "      Model = THE_MODEL\r\n"
                         "      Turret=%s\t; turns\r\n"
                         "      HideSubObject = %s\r\n"
                         "      Animation = %s.%s\r\n"
                         "    End\r\n"
                         "    ConditionState = FIRING_A\r\n"
                         "      Model = %s\r\n"
                         "      Animation = %s.FIRE\r\n"
                         "    End\r\n"
                         "  End\r\n"
                         "End\r\n"
                         "ParticleSystem Sparks\r\n"
                         "  ParticleName = %s.tga\r\n"
                         "End",
                         names.bone, names.mesh, names.model, names.model, names.model, names.model, names.texture));
}

Scene mod_named(ModNames names)
{
    Scene scene = models_named(names);
    const char *texture = formatted("%s.tga", names.texture);
    (void)add_emitter(scene_file(&scene, "Art/SMOKE.w3d"), "SMOKE", texture);
    (void)add_attachment(add_aggregate(scene_file(&scene, "Art/ARMED.w3d"), "ARMED", names.model), "SMOKE", names.bone);
    Ms3dDraft *chest = draft_chest();
    chest->materials.items[0].texture = formatted(".\\%s", texture);
    chest->materials.items[1].alpha_map = texture;
    (void)add_ms3d(&scene, "Art/chest.ms3d", chest);
    add_the_rest(&scene, names);
    return scene;
}

/* The names stand between blanks. */
static void put_needs(Node *index, const char *model, const char *asset, const char *names)
{
    put_index_string(index, in_lower_case(formatted("%s.w3d", model)));
    put_index_string(index, asset);
    put_u16(index, (uint32_t)bytes_count(text_of(names), ' ') + 1);
    for (Bytes rest = text_of(in_lower_case(names)); rest.size;)
        put_index_string(index, arena_string(test_arena(), text_next(&rest, ' ')));
}

Scene indexed_mod_named(ModNames names)
{
    enum {
        TANK,
        FIRE,
        WRECK
    };
    Scene scene = models_named(names);
    add_the_rest(&scene, names);
    const char *model = names.model;
    const char *mesh = formatted("%s.%s", model, names.mesh);
    Node *index = add_index_header(&scene, 4, 4);
    put_model_entry(index, &scene.items[FIRE]);
    put_texture_entry(index, formatted("%s.tga", names.texture));
    put_model_entry(index, &scene.items[TANK]);
    put_model_entry(index, &scene.items[WRECK]);
    put_needs(index, model, mesh, formatted("%s.tga", names.texture));
    put_needs(index, model, formatted("%s.SHINY", model), formatted("%s.dds", names.texture));
    put_needs(index, model, model, formatted("%s.BOX %s %s.SHINY H*%s", model, mesh, model, model));
    put_needs(index, "WRECK", "WRECK", formatted("%s WRECK.BODY H*WRECK", mesh));
    return scene;
}

void assert_holds(const char *folder, const Scene *scene)
{
    assert_exits(shell(folder, "diff -r -x .git . '%s'", folder_with(scene)), 0);
}
