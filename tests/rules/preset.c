#include "tests/support/cases.h"
#include "tests/support/presets.h"

#define ALONE .options = "--game renegade --base none"

static Node *add_crate_preset(Scene *scene)
{
    add_model(scene, "crate.w3d");
    return add_unit(add_database(scene, "objects.ddb"), 10, "Crate", PHYSICS_DECORATION, "props\\Crate.W3D", 0);
}

static void sound_database(Scene *scene)
{
    add_terrain(add_database(scene, "objects.ddb"), 10, "Nothing", "null");
}

static void cut_database(Scene *scene)
{
    add_unit(add_database(scene, "objects.ddb"), 10, "Lost", PHYSICS_WHEELED, "lost.w3d", 0);
    Node *file = scene_file(scene, "objects.ddb");
    node_flatten(file);
    node_resize(file, file->data.count - 3);
}

static void empty_database(Scene *scene)
{
    scene_file(scene, "objects.ddb");
}

static void text_for_database(Scene *scene)
{
    scene_text(scene, "objects.ddb", "These are no presets.\n");
}

static void field_too_long(Scene *scene)
{
    set_u8(node_find(add_crate_preset(scene)->parent->parent, 0x055FFE08), 1, 99);
}

static void name_without_end(Scene *scene)
{
    Node *fields = node_find(add_crate_preset(scene)->parent->parent, 0x055FFE08);
    set_u8(fields, fields->data.count - 1, 'x');
}

static void preset_without_id(Scene *scene)
{
    node_remove(node_find(add_crate_preset(scene), 0x100));
}

static void deep_chunks(Scene *scene)
{
    Node *chunk = add_crate_preset(scene);
    for (int i = 0; i < 40; i++)
        chunk = node_add(chunk, 7);
}

static void later_chunks(Scene *scene)
{
    Node *unit = add_crate_preset(scene);
    put_text(node_add(unit, 0x7777), "neither fields nor chunks");
    node_add(node_add(unit->parent->parent, 0x40999), 1)->size_error = 100;
    put_text(node_add(scene_file(scene, "objects.ddb"), 0x8888), "of a later engine");
}

static void sound_list(Scene *scene)
{
    add_hierarchy(scene_file(scene, "bones.w3d"), "BONES");
    add_dependencies(scene, "level.dep", "BONES.w3d .w3d");
}

static void cut_list(Scene *scene)
{
    node_find(add_dependencies(scene, "level.dep", "lost.w3d"), 0x04020527)->size_error = 1;
}

static void list_of_a_compiler(Scene *scene)
{
    sound_list(scene);
    scene_text(scene, "scripts.dep", "main.obj: main.cpp\r\n");
}

static void lost_model(Scene *scene)
{
    add_unit(add_database(scene, "objects.ddb"), 10, "Jeep", PHYSICS_WHEELED, "cars\\jeep.w3d", 0);
}

static void lost_file(Scene *scene)
{
    add_dependencies(scene, "level.dep", "HILL.w3d");
}

static void lost_icon(Scene *scene)
{
    add_weapon(add_database(scene, "objects.ddb"), 10, "Rifle", "", "hud\\rifle.tga");
}

static void skeleton_for_model(Scene *scene)
{
    lost_model(scene);
    add_hierarchy(scene_file(scene, "jeep.w3d"), "JEEP");
}

static void model_for_animation(Scene *scene)
{
    set_animation(add_crate_preset(scene), "BOX.CRATE");
}

static const Case cases[] = {
    {NULL, sound_database, .variant = "presets", ALONE},
    {NULL, sound_list, .variant = "dependencies", ALONE},
    {"preset/damaged", cut_database, "the preset database is damaged: a chunk declares", ALONE},
    {"preset/damaged", empty_database, "it is empty", "empty", ALONE},
    {"preset/damaged", text_for_database, "it holds no list of presets", "text", ALONE},
    {"preset/damaged", field_too_long, "a field runs past the end of its chunk", "field", ALONE},
    {"preset/damaged", name_without_end, "the field ModelName has no end", "name", ALONE},
    {"preset/damaged", preset_without_id, "a preset has no id", "id", ALONE},
    {"preset/damaged", deep_chunks, "nest too deep", "deep", ALONE},
    {"preset/damaged", cut_list, "the list of dependencies is damaged", "list", ALONE},
    {"preset/damaged", later_chunks, .variant = "later-engine", ALONE, .passes = true},
    {"preset/damaged", list_of_a_compiler, .variant = "compiler", ALONE, .passes = true},

    {"ini/file-missing", lost_model, "Preset Jeep asks for it", "preset", ALONE, .severity = SEVERITY_WARNING},
    {"ini/file-missing", lost_file, "Level level asks for it", "level", ALONE, .severity = SEVERITY_WARNING},
    {"texture/missing", lost_icon, "Preset Rifle uses it", "preset", ALONE, .severity = SEVERITY_WARNING},
    {"ini/model-undefined", skeleton_for_model, "jeep.w3d does not hold it", "preset", ALONE,
     .severity = SEVERITY_WARNING},
    {"ini/animation-undefined", model_for_animation, "Preset Crate asks for it", "preset", ALONE},
};

int main(void)
{
    return RUN_CASES(cases);
}
