#include "tests/support/presets.h"

#include "tests/support/test.h"

enum {
    PHYSICAL_FIELDS = 0x363D5EE9,
    SCRIPTABLE = 0x0C56BD85
};

void put_text_field(Node *chunk, uint8_t id, const char *text)
{
    put_u8(chunk, id);
    put_u8(chunk, (uint32_t)strlen(text) + 1);
    put_text(chunk, text);
}

static void put_number_field(Node *chunk, uint8_t id, uint32_t number)
{
    put_u8(chunk, id);
    put_u8(chunk, sizeof number);
    put_u32(chunk, number);
}

Node *add_database(Scene *scene, const char *name)
{
    Node *manager = node_add(scene_file(scene, name), 0x101);
    node_add(manager, 0x100);
    return node_add(manager, 0x101);
}

static Node *add_preset(Node *presets, uint32_t class_id)
{
    Node *preset = node_add(presets, class_id);
    put_u32(node_add(preset, 0x100100), 0xABCDEF);
    return node_add(preset, 0x100101);
}

static void add_identity(Node *base_class, uint32_t id, const char *name)
{
    Node *fields = node_add(base_class, 0x100);
    put_number_field(fields, 1, id);
    put_text_field(fields, 3, name);
}

Node *add_unit(Node *presets, uint32_t id, const char *name, Physics physics, const char *model, uint32_t weapon)
{
    Node *body = node_add(add_preset(presets, physics), 0x30756990);
    add_identity(node_add(body, 0x055FFE07), id + 1, "");
    put_text_field(node_add(body, 0x055FFE08), 1, model);

    bool is_human = physics == PHYSICS_HUMAN;
    Node *unit = add_preset(presets, is_human ? 0x4010F : 0x40129);
    Node *smart = node_add(unit, is_human ? 0x363D5EE8 : 0x377DCE28);
    Node *armed = node_add(smart, 0x363D5EEA);
    Node *physical = node_add(armed, 0x18EA33A5);
    add_identity(node_add(node_add(node_add(node_add(physical, 0x363D5EED), SCRIPTABLE), 0x255F46E0), 0x4247A353), id,
                 name);
    put_number_field(node_add(physical, PHYSICAL_FIELDS), 18, id + 1);
    put_number_field(node_add(armed, 0x18EA33A6), 11, weapon);
    /* The same ids as those of the animation, in another class. */
    put_number_field(node_add(smart, PHYSICAL_FIELDS), 17, 0x41414141);
    return unit;
}

void add_script(Node *unit, const char *parameters)
{
    Node *fields = node_add(node_find(unit, SCRIPTABLE), 0x255F46E1);
    put_text_field(fields, 2, "Set_Look");
    put_text_field(fields, 3, parameters);
}

void set_animation(Node *unit, const char *animation)
{
    put_text_field(node_find(unit, PHYSICAL_FIELDS), 17, animation);
}

Node *add_weapon(Node *presets, uint32_t id, const char *name, const char *first_person, const char *icon)
{
    Node *weapon = add_preset(presets, 0x40127);
    add_identity(node_add(weapon, 0x47D43D47), id, name);
    Node *fields = node_add(weapon, 0x47D43D46);
    put_text_field(fields, 22, first_person);
    put_text_field(fields, 39, icon);
    return weapon;
}

Node *add_terrain(Node *presets, uint32_t id, const char *name, const char *model)
{
    Node *terrain = add_preset(presets, 0x50000);
    put_text_field(node_add(terrain, 0x100), 2, model);
    add_identity(node_add(terrain, 0x200), id, name);
    return terrain;
}

Node *add_dependencies(Scene *scene, const char *name, const char *files)
{
    Node *list = node_add(scene_file(scene, name), 0x04020527);
    for (Bytes rest = text_of(files); rest.size;)
        put_text_field(list, 1, arena_string(test_arena(), text_next(&rest, ' ')));
    return list->parent;
}
