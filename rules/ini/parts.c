/* Parts that the game shows, hides or moves against the author's wish: headlights, treads, markers and upgrades. */
#include "rules/ini/states.h"

enum {
    MOST_TREADS = 4,
    DEEPEST_BONE = 64,
    MOST_MODELS = 256, /* of one object */
    MOST_PARTS = 1000  /* that are searched for treads */
};

/* The mesh that a part shows, or NULL if it is none of the model's own file. */
static const OutlineObject *mesh_of(const Rig *rig, const OutlinePart *part)
{
    const OutlineObject *mesh = part ? outline_find(rig->outline, W3D_NAMESPACE_RENDER_OBJECTS, part->name) : NULL;
    return mesh && mesh->id == W3D_MESH ? mesh : NULL;
}

static bool is_part_of_list(const Mention *mention)
{
    return text_ends_with(mention->key, "SubObject");
}

static bool is_for_night(const DrawState *state)
{
    DrawAlias own = {state->flags, state->aliases};
    const DrawAlias *alias = &own;
    while (alias && !(flags_of(text_of(alias->flags)).known & WHEN_NIGHT))
        alias = alias->next;
    return alias;
}

static void check_headlights_of(Lint *lint, NameMap *seen, const StateNames *in_state)
{
    NameMap settled = {0};
    for (size_t i = in_state->mentions.count; i-- > 0;) {
        const Mention *mention = in_state->mentions.items[i];
        const OutlinePart *part = is_part_of_list(mention) ? name_map_find(&in_state->rig->parts, mention->name) : NULL;
        if (!part || !text_holds(part->name, "HEADLIGHT", bytes_equal) ||
            name_map_add(&settled, lint->arena, part->name, part) || mention->use->role != DRAW_HIDDEN_PART ||
            !is_news(lint, seen, "model", in_state->rig->model, mention->name))
            continue;
        report_at(lint, 0, 1, place_of(mention->place),
                  "%s hides %s, but at night the game shows every part with "
                  "HEADLIGHT in its name",
                  states_text(lint, mention, in_state->state, 1), shown(lint, mention->name));
        blame_in_object(lint, mention->module->block, in_state->rig, mention->name, NO_BYTES);
        Bytes name = w3d_part_name(part->name);
        if (in_state->rig->file && text_starts_with(name, "HEADLIGHT"))
            suggest_edit(
                lint, "To keep it hidden", "rename-mesh", name,
                text_joined(lint->arena, text_of("HEADLAMP"), shown(lint, bytes_from(name, strlen("HEADLIGHT")))),
                in_state->rig->file);
    }
}

/* Where a module has states for the night, its others are seen only by day. */
static void check_headlights(Lint *lint, NameMap *seen, const Drawing *drawing, StateNamesList by_state)
{
    bool names_parts = false;
    FOR_EACH(const StateNames, in_state, by_state)
        names_parts |= in_state->mentions.count > 0;
    bool knows_night = false;
    for (size_t i = 0; names_parts && i < drawing->module->states.count; i++)
        knows_night |= is_for_night(&drawing->module->states.items[i]);
    FOR_EACH(const StateNames, in_state, by_state) {
        if (!knows_night || is_for_night(in_state->state))
            check_headlights_of(lint, seen, in_state);
    }
}

static const Rule headlight = {
    .id = "ini/headlight-not-hidden",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    IN_GENERALS_DATA,
    .summary = "`HideSubObject` names a headlight, which the game shows at night regardless",
    .meaning = "After each change of state, the game hides by day and shows at night every part with HEADLIGHT in its "
               "name. A state that gives way to a `NIGHT` state is not reported.",
    .effect = "The part is visible on night maps.",
    .evidence = "W3DModelDraw.cpp: W3DModelDraw::hideAllHeadlights, setModelState",
    .remedy = "Rename the part, or remove it from the line and then from the model with `w3dlint --remove-part`. If it "
              "should shine at night, only remove it from the line.",
    EACH_MODULE(check_headlights, ROLE(HIDDEN_PART) | ROLE(SHOWN_PART)),
};

/* Whether the last line that names the part, or a part above it, hides it. */
static bool is_hidden_by(const StateNames *in_state, const OutlinePart *part, bool at_first)
{
    const Rig *rig = in_state->rig;
    bool is_hidden = at_first;
    FOR_EACH(const Mention *const, each, in_state->mentions) {
        const Mention *mention = *each;
        const OutlinePart *named = is_part_of_list(mention) ? name_map_find(&rig->parts, mention->name) : NULL;
        if (!named)
            continue;
        bool is_meant = named == part;
        uint32_t bone = part->bone;
        for (size_t depth = 0; bone && bone < rig->skeleton->bones.count && depth < DEEPEST_BONE; depth++) {
            bone = rig->skeleton->bones.items[bone].parent;
            is_meant |= bone == named->bone;
        }
        is_hidden = is_meant ? mention->use->role == DRAW_HIDDEN_PART : is_hidden;
    }
    return is_hidden;
}

static bool drives_treads(const DrawModule *module)
{
    Bytes type = module->type;
    return text_is(type, "W3DTankDraw") || text_is(type, "W3DOverlordTankDraw") || text_is(type, "W3DTankTruckDraw");
}

/* Belts, screens and flames scroll too, and are meant to. */
static NameMap meshes_with_tread_texture(Lint *lint, const Rig *rig)
{
    NameMap meshes = {0};
    FOR_EACH(const OutlineTexture, texture, rig->outline->textures) {
        if (text_holds(texture->name, "tread", text_equal) || text_holds(texture->name, "track", text_equal))
            name_map_add(&meshes, lint->arena, texture->user, texture);
    }
    return meshes;
}

/* NULL if the game takes charge of it. `earlier` counts the treads in front of it. */
static const char *why_it_runs(Lint *lint, const DrawModule *module, Bytes name, size_t earlier)
{
    if (!drives_treads(module))
        return arena_format(lint->arena, "%s does not drive treads; W3DTankDraw does", shown(lint, module->type));
    if (!module->has_tread_rate)
        return "its Draw module has no TreadAnimationRate";
    if (!text_starts_with(name, "TREADS"))
        return "its name does not start with TREADS";
    return earlier < MOST_TREADS ? NULL : "the game drives only the first 4 treads";
}

static void check_treads_of(Lint *lint, const Drawing *drawing, const StateNames *in_state)
{
    const Rig *rig = in_state->rig;
    NameMap by_texture = drives_treads(drawing->module) ? meshes_with_tread_texture(lint, rig) : (NameMap){0};
    size_t treads = 0;
    FOR_EACH(const OutlinePart, part, rig->object->parts) {
        const OutlineObject *mesh = part - rig->object->parts.items < MOST_PARTS ? mesh_of(rig, part) : NULL;
        if (!mesh || !mesh->appearance.scrolls)
            continue;
        Bytes name = text_after(part->name, '.');
        bool is_tread = text_holds(name, "tread", text_equal) || name_map_find(&by_texture, name) ||
                        (drives_treads(drawing->module) && text_holds(name, "track", text_equal));
        const char *reason = is_tread ? why_it_runs(lint, drawing->module, name, treads) : NULL;
        treads += text_starts_with(name, "TREADS");
        if (!reason || is_hidden_by(in_state, part, mesh->appearance.is_hidden))
            continue;
        report_at(lint, 0, 1, place_of(drawing->module->place), "%s never stops scrolling in %s, because %s",
                  shown(lint, name), state_text(lint, drawing, in_state->state), reason);
        blame_in_object(lint, drawing->module->block, rig, name, NO_BYTES);
    }
}

static void check_treads(Lint *lint, NameMap *seen, const Drawing *drawing, StateNamesList by_state)
{
    const DrawModule *module = drawing->module;
    Bytes manner = text_of(!drives_treads(module) ? "none" : module->has_tread_rate ? "driven" : "idle");
    FOR_EACH(const StateNames, in_state, by_state) {
        if (is_news(lint, seen, "model", in_state->rig->model, manner))
            check_treads_of(lint, drawing, in_state);
    }
}

static const Rule treads = {
    .id = "ini/treads-never-stop",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    IN_GENERALS_DATA,
    .summary = "A tread's texture scrolls, and nothing stops it",
    .meaning = "A linear offset mapper with a speed scrolls by itself. The game takes charge of it only under "
               "`W3DTankDraw`, `W3DOverlordTankDraw` or `W3DTankTruckDraw`, with a `TreadAnimationRate`, and in the "
               "first four meshes whose names start with TREADS. A mesh counts as a tread if TREAD is in its name, or "
               "under those modules if TREAD or TRACK is in its name or its texture's.",
    .effect = "The treads run while the vehicle stands still.",
    .evidence = "W3DTankDraw.cpp, W3DTankTruckDraw.cpp: updateTreadObjects",
    .remedy = "Name the meshes TREADSL01 and TREADSR01, and draw them with W3DTankDraw and a TreadAnimationRate.",
    EACH_MODULE(check_treads, ROLE(HIDDEN_PART) | ROLE(SHOWN_PART)),
};

static bool is_flash(const Mention *mention)
{
    return text_is(mention->key, "WeaponMuzzleFlash");
}

static bool marks_a_place(const Mention *mention)
{
    return mention->use->role == DRAW_LAUNCH_BONE || text_is(mention->key, "WeaponFireFXBone");
}

/* The game hides a flash between shots, and an animation may hide anything. */
static bool may_be_hidden_otherwise(const StateNames *in_state, Bytes name)
{
    FOR_EACH(const Mention *const, each, in_state->mentions) {
        const Mention *mention = *each;
        if (mention->use->role == DRAW_ANIMATION ||
            (is_flash(mention) && text_equal(bytes_slice(name, 0, mention->name.size), mention->name)))
            return true;
    }
    return false;
}

/* `hiders` has the first state of the module that hides each name. */
static void check_marker(Lint *lint, NameMap *seen, const NameMap *hiders, const StateNames *in_state,
                         const Mention *mention)
{
    const Rig *rig = in_state->rig;
    uint32_t last = run_length(lint->arena, rig, mention->name);
    for (uint32_t number = 0; number <= last; number++) {
        Bytes name = numbered(lint->arena, mention->name, number);
        const OutlinePart *part = name_map_find(&rig->parts, name);
        const OutlineObject *mesh = mesh_of(rig, part);
        if (!mesh || mesh->appearance.is_textured || !mesh->appearance.is_opaque ||
            may_be_hidden_otherwise(in_state, name) || is_hidden_by(in_state, part, mesh->appearance.is_hidden))
            continue;
        const StateNames *hider = name_map_find(hiders, name);
        if (!is_news(lint, seen, "model", rig->model, hider ? name : mention->name))
            continue;
        report_at(lint, hider ? 0 : SEVERITY_INFO, 1, in_state->place,
                  "%s leaves %s visible, a mesh with no texture that serves as its %s%s%s",
                  states_text(lint, mention, in_state->state, 1), shown(lint, text_after(part->name, '.')),
                  shown(lint, mention->key), hider ? "; it is hidden in " : "",
                  hider ? states_text(lint, &(Mention){mention->module, .animation_state = mention->animation_state},
                                      hider->state, 1)
                        : "");
        blame_in_object(lint, mention->module->block, rig, name, NO_BYTES);
        if (rig->file && name_map_find(&rig->bones, name) && (!hider || hider->rig != rig))
            suggest_edit(lint, "To keep only its bone", "remove-part", name, NO_BYTES, rig->file);
    }
}

static void check_markers(Lint *lint, NameMap *seen, UNUSED const Drawing *drawing, StateNamesList by_state)
{
    NameMap hiders = {0};
    FOR_EACH(const StateNames, in_state, by_state) {
        FOR_EACH(const Mention *const, mention, in_state->mentions) {
            if ((*mention)->use->role == DRAW_HIDDEN_PART)
                name_map_add(&hiders, lint->arena, (*mention)->name, in_state);
        }
    }
    FOR_EACH(const StateNames, in_state, by_state) {
        FOR_EACH(const Mention *const, mention, in_state->mentions) {
            if (marks_a_place(*mention))
                check_marker(lint, seen, &hiders, in_state, *mention);
        }
    }
}

static const Rule marker = {
    .id = "ini/marker-visible",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    IN_GENERALS_DATA,
    .summary = "A state leaves a mesh visible that only marks a muzzle",
    .meaning =
        "An opaque mesh with no texture serves as `WeaponLaunchBone` or `WeaponFireFXBone`, and neither the model "
        "nor the state hides it. If no other state hides it either, it may lie inside the barrel, and this is "
        "only a note. States that play an animation are not checked.",
    .effect =
        "A plain box shows at the muzzle when the object starts in that state, or changes to it from another model.",
    .evidence = "W3DModelDraw.cpp: doSingleBoneName, W3DModelDraw::doHideShowSubObjs",
    .remedy = "Export the marker as a bone without geometry, or add it to the state's HideSubObject.",
    EACH_MODULE(check_markers,
                ROLE(LAUNCH_BONE) | ROLE(EFFECT_BONE) | ROLE(HIDDEN_PART) | ROLE(SHOWN_PART) | ROLE(ANIMATION)),
};

/* Empty unless all of them are known. A copy of another object has that one's models too. */
static Rigs rigs_of(Lint *lint, const Drawing *first, const Drawing *end)
{
    Rigs rigs = {0};
    NameMap met = {0};
    const IniObject *object = first->module->block->object;
    for (const Drawing *drawing = first; drawing != end && object && !object->parent.size; drawing++) {
        if (!drawing->module->states.count)
            return (Rigs){0};
        for (size_t i = 0; i < drawing->module->states.count; i++) {
            const Look *look = &drawing->looks[i];
            if (look->states && (!look->rig || rigs.count == MOST_MODELS))
                return (Rigs){0};
            if (look->states && !name_map_add(&met, lint->arena, look->rig->model, look))
                VECTOR_PUSH(lint->arena, &rigs, look->rig);
        }
    }
    return rigs;
}

/* BFME also takes a bone, and hides what hangs on it. */
static bool any_has(Rigs rigs, Bytes name, bool takes_bones)
{
    FOR_EACH(const Rig *const, rig, rigs) {
        if (name_map_find(&(*rig)->parts, name) || (takes_bones && name_map_find(&(*rig)->bones, name)))
            return true;
    }
    return false;
}

static void check_object(Lint *lint, const GameData *data, NameMap *seen, const Drawing *first, const Drawing *end)
{
    const IniBlock *block = first->module->block;
    Rigs rigs = {0};
    IniNames names = ini_names_of(data->contents, block);
    FOR_EACH(const IniName, use, names) {
        if (!use->is_part || use->is_drawn || use->match)
            continue;
        rigs = rigs.count ? rigs : rigs_of(lint, first, end);
        if (!rigs.count || !rigs.items[0]->file)
            return;
        const Rig *rig = rigs.items[0];
        Bytes name = ini_text_at(data->contents, use->text);
        Bytes key = ini_text_at(data->contents, use->key);
        if (any_has(rigs, name, data->contents->is_bfme) || !is_news(lint, seen, "model", rig->model, name))
            continue;
        Nearest search = nearest_in_rig(rig, name, true);
        Bytes nearest = search.best;
        report_at(lint, nearest.size ? 0 : SEVERITY_INFO, 1, place_of(ini_place_of(data->contents, use)),
                  "%s no part %s for %s of %s%s", rigs.count > 1 ? "it and the object's other models have" : "it has",
                  shown(lint, name), shown(lint, key), shown(lint, block->name), hint_for(lint, rig, nearest, true));
        blame_in_object(lint, block, rig, name, NO_BYTES);
        if (ini_place_of(data->contents, use).file == lint->source)
            offer_name(lint, data->contents, names, use, nearest_alone(&search));
    }
}

/* The game asks each model that the object shows for the parts of an upgrade. */
static void check_upgrade_parts(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    const Drawing *drawings = data->drawings.items;
    for (size_t first = 0, end = 0; first < data->drawings.count; first = end) {
        while (end < data->drawings.count && drawings[end].module->block == drawings[first].module->block)
            end++;
        check_object(lint, data, &seen, &drawings[first], &drawings[end]);
    }
}

static const Rule upgrade_part = {
    .id = "ini/upgrade-part-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    IN_GAME_DATA,
    .summary = "An upgrade shows or hides a part that none of the object's models has",
    .meaning =
        "This covers `ShowSubObjects`, `HideSubObjects` and `FlagSubObjectNames`, for an object whose models are all "
        "known. Most such names are left over from the object that was copied, so it is only a note unless the model "
        "has a part of nearly that name.",
    .effect = "The upgrade does not change how the object looks.",
    .evidence = "SubObjectsUpgrade.cpp: upgradeImplementation; W3DModelDraw.cpp: updateSubObjects",
    .remedy = "Correct the name, or add the part and export again.",
    RESPELLS("part"),
    .check.game_data = check_upgrade_parts,
};

const RuleGroup ini_part_rules = RULE_GROUP(&headlight, &treads, &marker, &upgrade_part);
