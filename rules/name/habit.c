/* Names that are valid, but betray a slip in the artist's program. */
#include "rules/name/family.h"

enum {
    SUFFIX_DIGITS = 3,
    BONE_DIGITS = 2,
    BONE_NUMBERS = 100,
    SHADER_NAME_OFFSET = 1,
    SHADER_NAME_SIZE = 32
};

static bool ends_in_number(Bytes name, size_t digits, uint64_t *number)
{
    return name.size > digits && text_to_number(bytes_from(name, name.size - digits), UINT32_MAX, number);
}

bool has_blender_suffix(Bytes name)
{
    uint64_t number = 0;
    return bytes_u8(name, name.size - SUFFIX_DIGITS - 1) == '.' && ends_in_number(name, SUFFIX_DIGITS, &number);
}

static bool is_helper_mesh(const W3dObject *object)
{
    return object->mesh && text_is(text_before(object->name, '.'), "Basic_Sphere");
}

/* With a mesh, its bone of the same name goes too. */
static const char *options_for(const W3dFile *file, Bytes name, bool *is_taken)
{
    static const char *const options[] = {NULL, "rename-bone", "rename-mesh", "rename-bone rename-mesh"};
    Bytes plain = name_stem(name);
    size_t choice = 0;
    FOR_EACH(const W3dObject, object, file->objects) {
        Bytes part = object->names == W3D_NAMESPACE_RENDER_OBJECTS ? text_after(object->full_name, '.') : NO_BYTES;
        choice |= text_equal(part, name) ? 2 : 0;
        *is_taken |= text_equal(part, plain);
        for (uint32_t i = 0; object->hierarchy && i < object->hierarchy->bone_count; i++) {
            choice |= text_equal(w3d_pivot(object->hierarchy, i).name, name);
            *is_taken |= text_equal(w3d_pivot(object->hierarchy, i).name, plain);
        }
    }
    return options[choice];
}

static void report_suffix(Lint *lint, Bytes place, const char *noun, Bytes name, bool is_texture)
{
    report(lint, place, "the %s %s has Blender's suffix for a copy", noun, shown(lint, name));
    if (!lint->reporting.was_first)
        return;
    bool is_taken = false;
    const char *options = is_texture ? "replace-texture" : options_for(lint->w3d, name, &is_taken);
    if (options && !is_taken)
        suggest_edit(lint, "To rename it in this file", options, name, name_stem(name), lint->source);
}

static void check_suffixes(Lint *lint, const W3dFile *file)
{
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->readable && has_blender_suffix(object->name) && !is_helper_mesh(object))
            report_suffix(lint, object->name_field, object->noun, object->name, false);
        for (uint32_t i = 0; object->hierarchy && i < object->hierarchy->bone_count; i++) {
            W3dPivot pivot = w3d_pivot(object->hierarchy, i);
            if (has_blender_suffix(pivot.name) && !text_starts_with(pivot.name, "Basic_Sphere."))
                report_suffix(lint, pivot.at, "bone", pivot.name, false);
        }
        FOR_EACH(const W3dString, string, object->strings) {
            if (string->names_texture && has_blender_suffix(text_in(string->field)))
                report_suffix(lint, string->field, "texture", text_in(string->field), true);
        }
    }
}

static const Rule blender_suffix = {
    .id = "name/blender-suffix",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    .summary = "A name ends in Blender's suffix for a copy, such as .001",
    .meaning = "Blender adds a number to a name that is taken, as after a second import. Max's exporter drops such a "
               "suffix; Blender's keeps it.",
    .effect = "Whatever asks for the plain name, such as an INI file, does not find it.",
    .evidence = "htree.cpp: Get_Bone_Index; rendobj.cpp: Get_Sub_Object_By_Name",
    .remedy = "Rename it in Blender, or delete it if it is a leftover copy, and export again.",
    .check.w3d = check_suffixes,
};

/* Blender's exporter takes all that follows the first dot of a material's name, "BODY.001.NormalMapped.fx". */
static void check_shader_names(Lint *lint, const W3dMesh *mesh)
{
    W3D_FOR_SUBTREE(chunk, mesh->object->chunk) {
        if (!w3d_is(chunk, W3D_SHADER_MATERIAL_HEADER))
            continue;
        Bytes field = bytes_slice(chunk->payload, SHADER_NAME_OFFSET, SHADER_NAME_SIZE);
        Bytes name = text_in(field);
        if (!text_is(text_after(name, '.'), "fx"))
            report(lint, field, "its shader is called %s, where a name such as NormalMapped.fx belongs",
                   shown(lint, name));
    }
}

static const Rule shader_name = {
    .id = "name/mangled-shader",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .games = GAMES_LATER,
    .shows_its_game = true,
    .summary = "A shader's name holds a second dot, or does not end in .fx",
    .meaning =
        "Blender's exporter takes the shader's name from the material's, after the first dot. A mesh or material "
        "that Blender has numbered gives a name such as 001.NormalMapped.fx or NormalMapped.fx.001.",
    .effect = "The game has no shader of that name, and probably does not draw the mesh.",
    .remedy = "Give the material a name like BODY.NormalMapped.fx in Blender, and export again.",
    .check.mesh = check_shader_names,
};

static void check_dot(Lint *lint, const W3dMesh *mesh)
{
    Bytes name = mesh->object->name;
    if (mesh->container.size && text_after(name, '.').size && !has_blender_suffix(name) &&
        !is_helper_mesh(mesh->object))
        report(lint, mesh->object->name_field, "its name holds a dot, so the game does not know it as %s",
               shown(lint, text_before(name, '.')));
}

static const Rule dotted_part = {
    .id = "name/dot-in-part",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .symptoms = SYMPTOM_WEAPON,
    .summary = "A part's name holds a dot",
    .meaning = "Exporters keep a name such as `TURRET.MAIN` whole, though Max's drops a number after a dot. The game "
               "splits a part's full name at the first dot, after the model's name, so the part loads and is drawn.",
    .effect = "Game data finds the part only by its whole name, with the dot.",
    .evidence = "rendobj.cpp: Get_Sub_Object_By_Name; assetmgr.cpp: Create_Render_Obj",
    .remedy = "If game data should find it by the short name, rename it and export again.",
    .check.mesh = check_dot,
};

static void check_helper_mesh(Lint *lint, const W3dMesh *mesh)
{
    if (!is_helper_mesh(mesh->object))
        return;
    report(lint, mesh->object->name_field, "it has the name of the shape that Blender's importer draws bones with");
    if (mesh->container.size)
        suggest_edit(lint, "To take it out of this file", "remove-part", mesh->object->name, NO_BYTES, lint->source);
}

static const Rule helper_mesh = {
    .id = "name/helper-mesh",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "The importer's helper mesh was exported with the model",
    .meaning =
        "Blender's W3D importer adds a mesh named `Basic_Sphere` to show bones with. It is no part of the model.",
    .effect = "The game loads it, and draws a sphere if the model lists it.",
    .evidence = "hlod.cpp: HLodClass::Render",
    .remedy = "Delete the mesh in Blender, and export again.",
    .check.mesh = check_helper_mesh,
};

static void report_gap(Lint *lint, const W3dHierarchy *tree, const char *prefix, const uint32_t bones[BONE_NUMBERS])
{
    uint32_t gap = 1;
    while (gap < BONE_NUMBERS && bones[gap])
        gap++;
    Bytes last = NO_BYTES;
    bool is_one_gap = true;
    for (uint32_t number = gap, next = gap + 1; number < BONE_NUMBERS; number++) {
        if (bones[number]) {
            W3dPivot pivot = w3d_pivot(tree, bones[number]);
            report(lint, pivot.at, "there is no bone %s%02u, so the game never reaches %s", prefix, gap,
                   shown(lint, pivot.name));
            last = pivot.name;
            is_one_gap &= number == next++;
        }
    }
    if (last.size && is_one_gap)
        suggest_edit(lint, "To close the gap", "rename-bone", last,
                     text_of(arena_format(lint->arena, "%s%02u", prefix, gap)), lint->source);
}

static void check_numbered_bones(Lint *lint, const W3dHierarchy *tree)
{
    static const char *const runs[] = {"FIREPOINT", "STATION", "DOCKWAITING", "ROPESTART", "ROPEEND", "SPAWNPOINT"};
    uint32_t *numbered[COUNT_OF(runs)] = {0};
    for (uint32_t i = 1; i < tree->bone_count; i++) {
        Bytes name = w3d_pivot(tree, i).name;
        uint64_t number = 0;
        if (!ends_in_number(name, BONE_DIGITS, &number))
            continue;
        for (size_t run = 0; run < COUNT_OF(runs); run++) {
            if (!text_is(bytes_slice(name, 0, name.size - BONE_DIGITS), runs[run]))
                continue;
            numbered[run] = numbered[run] ? numbered[run] : ARENA_ARRAY(lint->arena, uint32_t, BONE_NUMBERS);
            numbered[run][number] = i;
        }
    }
    for (size_t run = 0; run < COUNT_OF(runs); run++) {
        if (numbered[run])
            report_gap(lint, tree, runs[run], numbered[run]);
    }
}

static const Rule numbered_gap = {
    .id = "name/numbered-bone-gap",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    .games = GAME_GENERALS | GAME_ZERO_HOUR | GAME_BFME | GAME_BFME2,
    .shows_its_game = true,
    .engine_limit = true,
    .summary = "Numbered bones that game logic reads have a gap",
    .meaning =
        "Game logic reads FIREPOINT01, FIREPOINT02 and so on up to the first that is missing; likewise STATION, "
        "DOCKWAITING, ROPESTART, ROPEEND and SPAWNPOINT. Gaps in other numbered bones are common and left alone.",
    .effect = "The bones after the gap are not used: spare occupants of a garrison, for one, fire from its origin.",
    .evidence = "W3DModelDraw.cpp: doSingleBoneName; GarrisonContain.cpp: loadGarrisonPoints",
    .remedy = "Number the bones from 01 without a gap, and give all players the new model.",
    .check.hierarchy = check_numbered_bones,
};

const RuleGroup name_habit_rules = RULE_GROUP(&blender_suffix, &shader_name, &dotted_part, &helper_mesh, &numbered_gap);
