#include "formats/presets/contents.h"

#include "base/path.h"

typedef struct Gathering {
    IniCollector *collector;
    const IniFile *file;
    NameMap physics; /* Physics, by the bytes of their ids */
    bool is_certain; /* of the open block's names */
} Gathering;

/* A preset's model lies in a second preset, which the level editor shows as a tab of the first. So does its block. */
typedef struct Physics {
    const Preset *preset;
    const Preset *owner; /* the first that names it; or NULL */
} Physics;

static Bytes id_text(const Gathering *gathering, uint32_t id)
{
    return text_of(arena_format(gathering->collector->arena, "#%u", id));
}

static void add_name(Gathering *gathering, IniName name, const PresetValue *value, Bytes text)
{
    name.is_certain = gathering->is_certain && value->key;
    if (text.size && !(name.kind == NAME_MODEL && text_is(text, "NULL")))
        ini_add_name(gathering->collector, name, text_of(value->key ? value->key : ""),
                     &(IniWord){text, ini_place(gathering->file, 0, text)});
}

/* For a name that has no bytes in the file. */
static void add_derived(Gathering *gathering, IniNameKind kind, const PresetValue *value, Bytes text)
{
    IniPlace place = ini_place(gathering->file, 0, value->text);
    place.size = 0;
    ini_add_name(gathering->collector, (IniName){.kind = kind}, text_of(value->key), &(IniWord){text, place});
}

/* F_GM_PIST has the clip F_CM_PIST, and animations such as F_GA_PIST_FIRE: weaponview.cpp, Aquire_Weapon_Assets. */
static void add_first_person(Gathering *gathering, const PresetValue *value, Bytes model)
{
    static const char *const actions[] = {"IDLE", "FIRE", "RELOD", "ENTER", "EXIT"};
    Arena *arena = gathering->collector->arena;
    const char *name = arena_string(arena, model);
    if (model.size <= strlen("F_GM_"))
        return;
    add_derived(gathering, NAME_MODEL, value, text_of(arena_format(arena, "%.2sCM%s", name, name + strlen("F_GM"))));
    for (size_t i = 0; i < 2 * COUNT_OF(actions); i++)
        add_derived(
            gathering, NAME_ANIMATION, value,
            text_of(arena_format(arena, "F_%cA_%s_%s", i % 2 ? 'H' : 'G', name + strlen("F_GM_"), actions[i / 2])));
}

/* The search of the bytes finds the words that have no extension. */
static void add_words(Gathering *gathering, const PresetValue *value)
{
    for (Bytes rest = value->text; rest.size;) {
        Bytes name = path_bare_name(text_trim(text_next(&rest, ',')));
        if (text_ends_with(name, ".w3d"))
            add_name(gathering, (IniName){.kind = NAME_MODEL}, value, name_stem(name));
        else if (text_ends_with(name, ".tga") || text_ends_with(name, ".dds"))
            add_name(gathering, (IniName){.kind = NAME_TEXTURE}, value, name);
    }
}

static void add_value(Gathering *gathering, const PresetValue *value)
{
    Bytes name = path_bare_name(value->text);
    if (preset_value_is_id(value->kind))
        add_derived(gathering, NAME_PRESET, value, id_text(gathering, bytes_u32(value->text, 0)));
    else if (value->kind == PRESET_WORDS)
        add_words(gathering, value);
    else if (value->kind == PRESET_TEXTURE)
        add_name(gathering, (IniName){.kind = NAME_TEXTURE}, value, name);
    else if (value->kind == PRESET_ANIMATION)
        add_name(gathering, (IniName){.kind = NAME_ANIMATION}, value,
                 text_ends_with(name, ".w3d") ? name_stem(name) : name);
    else
        add_name(gathering, (IniName){.kind = NAME_MODEL, .is_file = value->kind == PRESET_FILE}, value,
                 name_stem(name));
    if (value->kind == PRESET_HAND_HELD)
        add_first_person(gathering, value, name_stem(name));
}

static Physics *physics_of(const Gathering *gathering, const PresetValue *value)
{
    return preset_value_is_id(value->kind) ? name_map_find(&gathering->physics, value->text) : NULL;
}

static void find_owners(Gathering *gathering, const Presets *presets)
{
    Arena *arena = gathering->collector->arena;
    FOR_EACH(const Preset, preset, presets->list) {
        if (preset_is_physics(preset))
            name_map_add(&gathering->physics, arena, BYTES_OF(preset->id),
                         vector_duplicate(arena, &(Physics){preset}, 1, sizeof(Physics)));
    }
    FOR_EACH(const Preset, preset, presets->list) {
        FOR_EACH(const PresetValue, value, preset->values) {
            Physics *physics = value->kind == PRESET_PHYSICS ? physics_of(gathering, value) : NULL;
            if (physics && !physics->owner && !preset_is_physics(preset))
                physics->owner = preset;
        }
    }
}

static void add_physics(Gathering *gathering, const Preset *preset, const PresetValue *value, Physics *physics)
{
    IniPreset *open = ini_open_block(gathering->collector)->preset;
    if (physics->owner != preset || !physics->preset) {
        add_derived(gathering, NAME_PRESET, value, id_text(gathering, physics->owner->id));
        return;
    }
    open->physics = physics->preset->class_id;
    FOR_EACH(const PresetValue, each, physics->preset->values)
        add_value(gathering, each);
    physics->preset = NULL;
}

static void add_preset(Gathering *gathering, const Preset *preset)
{
    IniCollector *collector = gathering->collector;
    IniPreset *details = ARENA_NEW(collector->kept, IniPreset);
    *details = (IniPreset){arena_copy(collector->kept, id_text(gathering, preset->id)), preset->class_id};
    (void)ini_add_block(collector,
                        (IniBlock){"Preset", preset->name.size ? preset->name : details->id,
                                   ini_place(gathering->file, 0, preset->name), NAME_PRESET, .preset = details});
    FOR_EACH(const PresetValue, value, preset->values) {
        Physics *physics = physics_of(gathering, value);
        details->is_armed |= value->kind == PRESET_WEAPON;
        if (physics && physics->owner)
            add_physics(gathering, preset, value, physics);
        else
            add_value(gathering, value);
    }
}

void collect_presets(IniCollector *collector, const IniFile *file, const Presets *presets, bool is_packed)
{
    Gathering gathering = {collector, file, .physics.exact_case = true, .is_certain = !presets->damage};
    find_owners(&gathering, presets);
    FOR_EACH(const PresetValue, value, presets->list.items[0].values)
        add_value(&gathering, value);
    for (size_t i = 1; i < presets->list.count; i++) {
        const Preset *preset = &presets->list.items[i];
        const Physics *physics =
            preset_is_physics(preset) ? name_map_find(&gathering.physics, BYTES_OF(preset->id)) : NULL;
        gathering.is_certain = !presets->damage && !(is_packed && preset->class_id >= PRESET_CLASS_TERRAIN);
        if (!physics || !physics->owner)
            add_preset(&gathering, preset);
    }
    if (presets->damage)
        ini_add_fault(collector,
                      (IniFault){INI_FAULT_DAMAGED, ini_place(file, 0, presets->damage_at), text_of(presets->damage)});
}

/* Back to the start of its path. */
static void erase(uint8_t *bytes, size_t size, IniPlace place)
{
    if (!place.size || (size_t)place.offset + place.size > size)
        return;
    memset(bytes + place.offset, 0, place.size);
    for (size_t i = place.offset; i > 0 && bytes[i - 1] >= ' ' && bytes[i - 1] != ','; i--)
        bytes[i - 1] = 0;
}

Bytes presets_unexplained(Arena *arena, const IniContents *contents, Bytes file)
{
    uint8_t *rest = vector_duplicate(arena, file.data, file.size, 1);
    FOR_EACH(IniBlock *const, block, contents->blocks)
        erase(rest, file.size, (*block)->place);
    FOR_EACH(const IniName, name, contents->names)
        erase(rest, file.size, ini_place_of(contents, name));
    return (Bytes){rest, file.size};
}
