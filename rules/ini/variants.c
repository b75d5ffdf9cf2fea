/* The odd one out among a model's variants for damage, night and snow, such as HOUSE, HOUSE_D and HOUSE_DNS. Nothing in
 * the game demands that they agree, so each rule asks for a habit that all the others keep. */
#include "rules/ini/states.h"

enum {
    FEWEST_ALIKE = 3, /* variants that make a habit */
    VARIANTS = 16,
};

/* A name, and the Conditions that its suffix stands for. */
typedef struct Suffixed {
    Bytes stem;
    Bytes suffix; /* with its "_" */
    Condition when;
} Suffixed;

static Suffixed suffixed(Bytes name)
{
    Condition when = 0;
    for (size_t i = name.size; i-- > 0;) {
        if (name.data[i] == '_' && when)
            return (Suffixed){bytes_slice(name, 0, i), bytes_from(name, i), when};
        size_t bit = bytes_find(text_of("dens"), ascii_lower(name.data[i]));
        if (1U << bit >= VARIANTS || when & 1U << bit)
            break;
        when |= 1U << bit;
    }
    return (Suffixed){name};
}

/* What is kept under a name, in the order of their first use. */
typedef struct NamedEntries {
    NameMap by_name;
    VECTOR(void *) entries;
} NamedEntries;

static void *entry_in(Arena *arena, NamedEntries *table, Bytes name, size_t size)
{
    void *entry = name_map_find(&table->by_name, name);
    if (!entry) {
        entry = arena_allocate(arena, 1, size);
        name_map_add(&table->by_name, arena, name, entry);
        VECTOR_PUSH(arena, &table->entries, entry);
    }
    return entry;
}

/* The variants of one model that a module shows, by their Conditions. */
typedef struct Family {
    const StateNames *variants[VARIANTS];
    size_t count;
    Bytes stem;
} Family;

typedef void FamilyCheck(Lint *lint, const GameData *data, const Family *family);
#define EACH_FAMILY(function, fewest)                                                                                  \
    .check.game_data = walk_families, WITH_ITEM_CHECK(FamilyCheck, function), .kind = (fewest)

static void walk_families(Lint *lint, const GameData *data)
{
    size_t fewest = rule_kind(lint);
    NameMap checked = {0};
    Arena room = {0};
    FOR_EACH(const Drawing, drawing, data->drawings) {
        if (drawing->module->states.count < fewest)
            continue;
        StateNamesList by_state = names_by_state(&room, data, drawing, 0);
        NamedEntries families = {0};
        FOR_EACH(const StateNames, in_state, by_state) {
            Suffixed name = suffixed(in_state->rig->model);
            Family *family = entry_in(&room, &families, name.stem, sizeof *family);
            family->stem = name.stem;
            family->count += !family->variants[name.when];
            family->variants[name.when] = family->variants[name.when] ? family->variants[name.when] : in_state;
        }
        FOR_EACH(void *const, entry, families.entries) {
            const Family *family = *entry;
            if (family->count >= fewest && !name_map_add(&checked, lint->arena, family->stem, &checked))
                ITEM_CHECK(lint, FamilyCheck)(lint, data, family);
        }
    }
    arena_release(&room);
}

/* How each variant wears the textures of one stem. */
typedef struct TextureVariants {
    const OutlineTexture *own[VARIANTS]; /* with the variant's own suffix */
    const OutlineTexture *other[VARIANTS];
} TextureVariants;

/* The name of the texture that would suit the variant, if there is such a file. */
static Bytes suitable_texture(Lint *lint, const GameData *data, const StateNames *variant, const OutlineTexture *worn)
{
    Bytes stem = name_stem(worn->name);
    Bytes name = text_of(arena_format(lint->arena, "%s%s%s", arena_string(lint->arena, suffixed(stem).stem),
                                      arena_string(lint->arena, suffixed(variant->rig->model).suffix),
                                      arena_string(lint->arena, bytes_from(worn->name, stem.size))));
    return resolve_texture(&data->viewpoint, name, LOADS_TEXTURE).file ? name : NO_BYTES;
}

static void blame_texture(Lint *lint, const StateNames *variant, const OutlineTexture *worn, Bytes suitable)
{
    mark(lint, (Element){ELEMENT_NAME, .name = worn->name});
    if (variant->rig->file)
        suggest_edit(lint, "To give it its own", "replace-texture", worn->name, suitable, variant->rig->file);
    blame(lint, NULL, variant->rig->model);
    at_fault(lint, variant->rig->file);
}

static void check_texture_variants(Lint *lint, const GameData *data, const Family *family,
                                   const TextureVariants *textures_of_stem)
{
    size_t alike = 0;
    size_t odd = VARIANTS;
    Bytes suitable = NO_BYTES;
    for (size_t i = 0; i < VARIANTS; i++)
        alike += textures_of_stem->own[i] && !textures_of_stem->other[i];
    for (size_t i = 0; alike >= FEWEST_ALIKE && i < VARIANTS; i++) {
        Bytes name = textures_of_stem->other[i]
                         ? suitable_texture(lint, data, family->variants[i], textures_of_stem->other[i])
                         : NO_BYTES;
        if (name.size && suitable.size)
            return;
        odd = name.size ? i : odd;
        suitable = name.size ? name : suitable;
    }
    if (!suitable.size)
        return;
    const StateNames *variant = family->variants[odd];
    const OutlineTexture *worn = textures_of_stem->other[odd];
    about(lint, "model", variant->rig->model);
    if (textures_of_stem->own[odd])
        report_at(lint, SEVERITY_INFO, 1, variant->place,
                  "its mesh %s wears %s and others wear %s; %zu other variants wear only their own",
                  shown(lint, worn->user), shown(lint, worn->name), shown(lint, textures_of_stem->own[odd]->name),
                  alike);
    else
        report_at(lint, 0, 1, variant->place,
                  "it wears %s, though the project has %s and %zu other variants wear their own",
                  shown(lint, worn->name), shown(lint, suitable), alike);
    blame_texture(lint, variant, worn, suitable);
}

/* Too few variants make no habit. But a damaged model that has changed the skin of one mesh was meant to change all. */
static void check_leftover_skin(Lint *lint, const Family *family, const TextureVariants *textures_of_stem)
{
    for (size_t i = 0; i < VARIANTS; i++) {
        size_t undamaged = i & ~(size_t)(WHEN_DAMAGED | WHEN_REALLY_DAMAGED);
        const OutlineTexture *worn = textures_of_stem->other[i];
        const OutlineTexture *whole = textures_of_stem->own[undamaged];
        if (!worn || !whole || !textures_of_stem->own[i] || !text_equal(name_stem(worn->name), name_stem(whole->name)))
            continue;
        const StateNames *variant = family->variants[i];
        about(lint, "model", variant->rig->model);
        report_at(lint, SEVERITY_INFO, 1, variant->place, "its mesh %s wears the undamaged %s, and others wear %s",
                  shown(lint, worn->user), shown(lint, worn->name), shown(lint, textures_of_stem->own[i]->name));
        blame_texture(lint, variant, worn, textures_of_stem->own[i]->name);
    }
}

static void check_textures(Lint *lint, const GameData *data, const Family *family)
{
    NamedEntries texture_variants = {0};
    for (size_t i = 0; i < VARIANTS; i++) {
        if (!family->variants[i])
            continue;
        FOR_EACH(const OutlineTexture, texture, family->variants[i]->rig->outline->textures) {
            Suffixed name = suffixed(name_stem(texture->name));
            TextureVariants *textures_of_stem =
                entry_in(lint->arena, &texture_variants, name.stem, sizeof *textures_of_stem);
            const OutlineTexture **slot = name.when == i ? &textures_of_stem->own[i] : &textures_of_stem->other[i];
            *slot = *slot ? *slot : texture;
        }
    }
    FOR_EACH(void *const, textures_of_stem, texture_variants.entries) {
        if (family->count > FEWEST_ALIKE)
            check_texture_variants(lint, data, family, *textures_of_stem);
        else
            check_leftover_skin(lint, family, *textures_of_stem);
    }
}

static const Rule odd_texture = {
    .id = "ini/variant-texture",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    IN_GAME_DATA,
    .summary = "One variant of a model wears another variant's texture",
    .meaning = "A module shows models whose names differ in a suffix of D, E, N and S. At least three wear the texture "
               "with their own suffix, and just one does not, although the project has that texture. If only some of "
               "its meshes differ, this is a note. So is, among two or three variants, a damaged one in which only "
               "some meshes have changed their texture.",
    .effect = "The object looks too damaged or too whole, or has the wrong weather, in that state.",
    .remedy = "Give the model its own texture, and export again.",
    EACH_FAMILY(check_textures, 2),
};

/* The meshes of one name. */
typedef struct MeshVariants {
    const OutlineObject *meshes[VARIANTS];
} MeshVariants;

static bool look_alike(const OutlineObject *a, const OutlineObject *b)
{
    return a->appearance.shaders == b->appearance.shaders &&
           a->appearance.vertex_materials == b->appearance.vertex_materials;
}

/* A mesh of the others, if all of them agree and only this one differs. Lights may glow in the only night variant. */
static const OutlineObject *habit_broken_by(const MeshVariants *namesakes, size_t odd, size_t *alike)
{
    const OutlineObject *habit = NULL;
    bool has_peer = false;
    *alike = 0;
    for (size_t i = 0; i < VARIANTS; i++) {
        const OutlineObject *mesh = i == odd ? NULL : namesakes->meshes[i];
        if (!mesh)
            continue;
        if (look_alike(mesh, namesakes->meshes[odd]) || (habit && !look_alike(mesh, habit)))
            return NULL;
        habit = mesh;
        has_peer |= !((i ^ odd) & WHEN_NIGHT);
        ++*alike;
    }
    return *alike >= FEWEST_ALIKE && has_peer ? habit : NULL;
}

static void check_materials(Lint *lint, UNUSED const GameData *data, const Family *family)
{
    NamedEntries by_mesh = {0};
    for (size_t i = 0; i < VARIANTS; i++) {
        if (!family->variants[i])
            continue;
        FOR_EACH(const OutlineObject, mesh, family->variants[i]->rig->outline->objects) {
            if (mesh->appearance.is_textured && !mesh->appearance.is_hidden)
                ((MeshVariants *)entry_in(lint->arena, &by_mesh, text_after(mesh->name, '.'), sizeof(MeshVariants)))
                    ->meshes[i] = mesh;
        }
    }
    for (size_t i = 0; i < VARIANTS; i++) {
        FOR_EACH(void *const, entry, by_mesh.entries) {
            const MeshVariants *namesakes = *entry;
            size_t alike = 0;
            const OutlineObject *habit = namesakes->meshes[i] ? habit_broken_by(namesakes, i, &alike) : NULL;
            if (!habit)
                continue;
            const Rig *rig = family->variants[i]->rig;
            Bytes name = text_after(namesakes->meshes[i]->name, '.');
            about(lint, "model", rig->model);
            report_at(lint, 0, 1, family->variants[i]->place,
                      "its mesh %s has other %s than in all %zu other variants, such as %s", shown(lint, name),
                      habit->appearance.shaders == namesakes->meshes[i]->appearance.shaders
                          ? "material colours or mapping"
                          : "shader settings",
                      alike, shown(lint, text_before(habit->name, '.')));
            mark(lint, (Element){ELEMENT_NAME, .name = name});
            blame(lint, NULL, rig->model);
            at_fault(lint, rig->file);
        }
    }
}

static const Rule odd_material = {
    .id = "ini/variant-material",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    IN_GAME_DATA,
    .summary = "A mesh has other material settings in one variant than in all the rest",
    .meaning = "A mesh of that name has the same shaders and vertex materials in at least three other variants for "
               "damage, night and snow. `--dump` shows the values.",
    .effect = "The part may turn brighter, darker or transparent as the state changes.",
    .remedy = "Copy the material from another variant, unless the difference is meant.",
    EACH_FAMILY(check_materials, FEWEST_ALIKE + 1),
};

static bool is_own_animation(const StateNames *in_state, Bytes name)
{
    return text_equal(text_after(name, '.'), in_state->rig->model);
}

static const OutlineObject *own_animation(Lint *lint, const Rig *rig)
{
    Bytes name = w3d_joined_name(lint->arena, rig->object->skeleton, rig->model);
    const OutlineObject *animation = outline_find(rig->outline, W3D_NAMESPACE_ANIMATIONS, name);
    return animation && animation->moves ? animation : NULL;
}

static uint32_t damage_of(const StateNames *in_state)
{
    return flags_of(text_of(in_state->state->flags)).known & (WHEN_DAMAGED | WHEN_REALLY_DAMAGED);
}

/* A machine may be meant to stop once it is damaged, unless it runs on in a state that is as bad. */
static void check_animations(Lint *lint, NameMap *seen, const Drawing *drawing, StateNamesList by_state)
{
    if (by_state.count <= FEWEST_ALIKE)
        return;
    const StateNames *odd = NULL;
    size_t alike = 0;
    uint32_t worst_damage = 0;
    FOR_EACH(const StateNames, in_state, by_state) {
        if (flags_of(text_of(in_state->state->flags)).others || !own_animation(lint, in_state->rig))
            continue;
        if (in_state->mentions.count && is_own_animation(in_state, in_state->mentions.items[0]->name)) {
            alike++;
            worst_damage = damage_of(in_state) > worst_damage ? damage_of(in_state) : worst_damage;
        } else if (odd) {
            return;
        } else {
            odd = in_state;
        }
    }
    if (!odd || alike < FEWEST_ALIKE || !is_news(lint, seen, "model", odd->rig->model, NO_BYTES))
        return;
    bool is_telling = !odd->mentions.count && damage_of(odd) <= worst_damage;
    report_at(lint, is_telling ? 0 : SEVERITY_INFO, 1, odd->place,
              "%s plays %s, though the model has the animation %s and %zu other states play their model's own",
              state_text(lint, drawing, odd->state),
              odd->mentions.count ? shown(lint, odd->mentions.items[0]->name) : "nothing",
              shown(lint, own_animation(lint, odd->rig)->name), alike);
    blame(lint, NULL, odd->rig->model);
}

static const Rule odd_animation = {
    .id = "ini/variant-animation",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    IN_GENERALS_DATA,
    .summary = "One state does not play its model's animation, and all the others do",
    .meaning = "Among a module's states for damage, night, snow and garrisons, at least three play the animation in "
               "their model's own file, and just one does not. It is only a note if that state plays another "
               "animation, or is more damaged than all that play theirs.",
    .effect = "The object stands still in that state, or moves like another variant.",
    .evidence = "W3DModelDraw.cpp: W3DModelDraw::adjustAnimation",
    .remedy = "Add or correct the state's Animation line, with the AnimationMode of the others.",
    EACH_MODULE(check_animations, ROLE(ANIMATION)),
};

const RuleGroup ini_variant_rules = RULE_GROUP(&odd_texture, &odd_material, &odd_animation);
