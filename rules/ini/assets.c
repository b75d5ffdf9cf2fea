/* The models and animations that game data names, and the frames of those. */
#include "rules/ini/family.h"

static const char *noun_of(const Mention *mention)
{
    return mention->use->role == DRAW_MODEL ? "model" : "animation";
}

static W3dNamespace names_of(const Mention *mention)
{
    return mention->use->role == DRAW_MODEL ? W3D_NAMESPACE_RENDER_OBJECTS : W3D_NAMESPACE_ANIMATIONS;
}

static const char *user_of(Lint *lint, const Mention *mention)
{
    size_t state = draw_state_of(mention->use);
    return states_text(lint, mention, state == DRAW_NO_STATE ? NULL : &mention->module->states.items[state], 1);
}

static inline bool is_new_with(Lint *lint, NameMap *seen, const Mention *mention, Presence presence)
{
    return mention->target && !mention->use->is_repeat && mention->target->presence == presence &&
           !lacks_skeleton_name(mention) &&
           is_news(lint, seen, noun_of(mention), mention->name, text_of(noun_of(mention)));
}

/* What the file has in place of the name: "only COLLIDER", or "no model". */
static const char *contents_of(Lint *lint, const Mention *mention)
{
    FOR_EACH(const OutlineObject, object, mention->target->outline->objects) {
        bool is_part = mention->use->role == DRAW_MODEL && text_after(object->name, '.').size;
        if (object->names == names_of(mention) && !is_part)
            return arena_format(lint->arena, "%s instead", shown(lint, object->name));
    }
    return arena_format(lint->arena, "no %s", noun_of(mention));
}

/* Retail data is full of "Animation = WRECK.WRECK" for a model that never moves, and the game takes no notice. */
static bool names_still_model(Bytes name, const Resolution *target)
{
    Bytes file = w3d_part_name(name);
    if (!text_equal(text_before(name, '.'), file) || !outline_find(target->outline, W3D_NAMESPACE_RENDER_OBJECTS, file))
        return false;
    FOR_EACH(const OutlineObject, object, target->outline->objects) {
        if (object->names == W3D_NAMESPACE_ANIMATIONS)
            return false;
    }
    return true;
}

static void check_undefined(Lint *lint, const GameData *data)
{
    DrawRole role = rule_kind(lint);
    NameMap seen = {0};
    FOR_EACH(const Mention, mention, data->mentions) {
        if (mention->use->role != role || !is_new_with(lint, &seen, mention, PRESENCE_UNDEFINED))
            continue;
        bool is_still = role == DRAW_ANIMATION && names_still_model(mention->name, mention->target);
        report_at(lint, is_still ? SEVERITY_INFO : 0, 1, place_of(mention->place), "%s asks for %s, but %s holds %s",
                  user_of(lint, mention), shown(lint, mention->name), resolution_place(lint->arena, mention->target),
                  contents_of(lint, mention));
        blame_undefined(lint, mention->target, mention->name);
        if (is_still)
            advise(lint, "That does no harm if the model is meant to stand still.");
    }
}

/* As in a Draw module, a preset often names a still model as its own animation. */
static void check_undefined_elsewhere(Lint *lint, const Links *links)
{
    NameMap seen = {0};
    bool is_model = rule_kind(lint) == DRAW_MODEL;
    FOR_EACH(const Edge, edge, links->named) {
        bool is_meant = is_model ? edge->kind == EDGE_MODEL : edge->kind == EDGE_ANIMATION && edge->block->preset;
        if (!is_meant || edge->target->presence != PRESENCE_UNDEFINED ||
            !is_news(lint, &seen, edge_noun(edge), edge->name, NO_BYTES))
            continue;
        bool is_still = !is_model && names_still_model(edge->name, edge->target);
        report_at(lint, is_still ? SEVERITY_INFO : SEVERITY_WARNING, 1, place_of_edge(edge),
                  "%s %s asks for it, but %s does not hold it", edge->user.noun, shown(lint, edge->user.name),
                  resolution_place(lint->arena, edge->target));
        advise(lint, "%s under its file's name, or correct the %s.",
               is_model ? "The game goes without it. Export the model again" : "No animation plays. Export it",
               edge->block->preset ? "preset" : "line");
        blame_undefined(lint, edge->target, edge->name);
    }
}

static const Rule model_undefined = {
    .id = "ini/model-undefined",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .engine_limit = true,
    .follows_from = MISNAMED_FILE,
    .summary = "The file of a named model does not hold that model",
    .meaning =
        "The game opens the file that the name spells, and looks for the name inside. The file was renamed, its name "
        "is over 15 characters, or it holds only a skeleton or an animation. Outside a Draw module, as for debris, "
        "this is a warning.",
    .effect = "The object is invisible in that state, and has no bones.",
    .evidence = "W3DModelDraw.cpp: W3DModelDraw::setModelState",
    .remedy = "Export the model again under its file's name, or correct the line.",
    .check.game_data = check_undefined,
    .check.links = check_undefined_elsewhere,
    .kind = DRAW_MODEL,
};

/* A model's own animation is "TANK.TANK", which gets written as "TANK" or "TANKTANK". */
static void offer_dotted_name(Lint *lint, const GameData *data, const Mention *mention)
{
    Bytes half = bytes_slice(mention->name, 0, mention->name.size / 2);
    Bytes file = text_equal(half, bytes_from(mention->name, half.size)) ? half : mention->name;
    Bytes meant = w3d_joined_name(lint->arena, file, file);
    const DrawModule *module = mention->module;
    size_t state = draw_state_of(mention->use);
    bool is_own =
        state != DRAW_NO_STATE && text_equal(file, ini_text_at(data->contents, module->states.items[state].model));
    Resolution found = resolve_animation(&data->viewpoint, meant);
    if (found.object || (is_own && !presence_is_miss(found.presence)))
        offer_name(lint, data->contents, ini_all_names(data->contents), mention->use, meant);
}

static void check_animation_undefined(Lint *lint, const GameData *data)
{
    check_undefined(lint, data);
    NameMap seen = {0};
    FOR_EACH(const Mention, mention, data->mentions) {
        if (!lacks_skeleton_name(mention) || !is_news(lint, &seen, "animation", mention->name, NO_BYTES))
            continue;
        report_at(lint, 0, 1, place_of(mention->place),
                  "%s asks for %s, but an animation's name has the form SKELETON.FILE", user_of(lint, mention),
                  shown(lint, mention->name));
        blame(lint, NULL, mention->name);
        offer_dotted_name(lint, data, mention);
    }
}

static const Rule animation_undefined = {
    .id = "ini/animation-undefined",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .follows_from = MISNAMED_FILE,
    .summary = "The file of a named animation does not hold that animation",
    .meaning = "`SKELETON.FILE` is looked for in the file after the dot. A still model that is named as its own "
               "animation, as wrecks often are, is only a note. "
               "Only BFME takes a name without a dot.",
    .effect = "No animation plays in that state.",
    .evidence = "W3DModelDraw.cpp: W3DModelDraw::adjustAnimation; assetmgr.cpp: Get_HAnim",
    .remedy = "Export the animation (in Blender, with its action named like the file), or correct or remove the line.",
    RESPELLS("animation"),
    .check.game_data = check_animation_undefined,
    .check.links = check_undefined_elsewhere,
    .kind = DRAW_ANIMATION,
};

/* The game's own data names many files that it never had. A slip for one of the project's is the modder's own. */
static void blame_absence(Lint *lint, const Viewpoint *from, const Resolution *target, Bytes name)
{
    Bytes file_name = target->file_name.size ? target->file_name : name;
    rank(lint, stem_surely_meant(from, KIND_W3D, name_stem(file_name)).size ? URGENCY_HIGH : URGENCY_USUAL);
    blame_name(lint, file_name, "neither the project nor the base game has %s", shown(lint, file_name));
    advise_on_odd_letters(lint, name);
}

/* Letters outside ASCII at a name's end are the debris of a byte-order mark or a wrong key. */
static void offer_model(Lint *lint, const Viewpoint *from, const IniContents *contents, const IniName *use)
{
    if (!use || use->kind != NAME_MODEL)
        return;
    Bytes name = ini_text_at(contents, use->text);
    Bytes meant = name;
    while (!text_is_ascii(bytes_from(meant, meant.size - 1)))
        meant.size--;
    meant = meant.size < name.size ? meant : stem_surely_meant(from, KIND_W3D, name);
    if (meant.size && !presence_is_miss(resolve_object(from, W3D_NAMESPACE_RENDER_OBJECTS, meant).presence))
        offer_name(lint, contents, ini_all_names(contents), use, meant);
}

static void check_file_missing(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    FOR_EACH(const Mention, mention, data->mentions) {
        if (mention->target && mention->target->presence == PRESENCE_UNCHECKED && !mention->use->is_repeat &&
            !lacks_skeleton_name(mention))
            leave_unchecked(lint, mention->target->file_name);
        if (!is_new_with(lint, &seen, mention, PRESENCE_ABSENT))
            continue;
        bool is_bare = mention->use->role == DRAW_ANIMATION && !text_after(mention->name, '.').size;
        Bytes nearest = suggest_object(&data->viewpoint, is_bare ? W3D_NAMESPACE_HIERARCHIES : names_of(mention),
                                       mention->name, mention->target);
        report_at(lint, severity_of_absence(lint, mention->target), 1, place_of(mention->place),
                  "%s asks for %s, but neither the project nor the base game has %s%s%s", user_of(lint, mention),
                  shown(lint, mention->name),
                  mention->target->file_name.size ? shown(lint, mention->target->file_name) : "it",
                  nearest.size ? "; the nearest is " : "", nearest.size ? shown(lint, nearest) : "");
        blame_absence(lint, &data->viewpoint, mention->target, mention->name);
        offer_model(lint, &data->viewpoint, data->contents, mention->use);
    }
}

static void check_named_files(Lint *lint, const Links *links)
{
    NameMap seen = {0};
    FOR_EACH(const Edge, edge, links->named) {
        if (edge->target->presence == PRESENCE_UNCHECKED)
            leave_unchecked(lint, edge->target->file_name);
        if (edge->target->presence != PRESENCE_ABSENT || !is_news(lint, &seen, edge_noun(edge), edge->name, NO_BYTES))
            continue;
        report_at(lint, severity_of_absence(lint, edge->target), 1, place_of_edge(edge),
                  "%s %s asks for it, but neither the project nor the base game has %s%s", edge->user.noun,
                  shown(lint, edge->user.name),
                  edge->target->file_name.size ? shown(lint, edge->target->file_name) : "it",
                  did_you_mean(lint, suggest_object(&links->from, edge_namespace(edge), edge->name, edge->target)));
        if (kind_is_binary_game_data(edge->file->source.kind))
            advise(lint, "The game goes without it. Add the file%s, or correct the name in the level editor.",
                   edge->file->source.tree->archive ? " to the package" : "");
        blame_absence(lint, &links->from, edge->target, edge->name);
        offer_model(lint, &links->from, edge->contents, edge->ini);
    }
}

static const Rule file_missing = {
    .id = "ini/file-missing",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE | SYMPTOM_ANIMATION,
    .summary = "A named model or animation has no file",
    .meaning = "This is reported only once a base is given. Without one, such names are counted as unchecked. It is a "
               "warning, since the games' own data has many; but an error if, under `--staged` or `--against`, the "
               "change is the first to write the name.",
    .effect = "The object is invisible, or does not move, in that state.",
    .differences = {{GAME_RENEGADE | GAME_W3DHUB, "The names are those of presets, and of a level's `.dep`."}},
    .evidence = "W3DModelDraw.cpp: W3DModelDraw::setModelState, adjustAnimation; phys.cpp: PhysClass::Init; "
                "assetdep.cpp: Load_Assets",
    .remedy = "Add the file, or correct the name.",
    RESPELLS("model"),
    .check.game_data = check_file_missing,
    .check.links = check_named_files,
};

static void check_file_removed(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    FOR_EACH(const Mention, mention, data->mentions) {
        if (!is_new_with(lint, &seen, mention, PRESENCE_REMOVED))
            continue;
        Bytes name = mention->name;
        report_at(lint, 0, 1, place_of(mention->place), "%s asks for %s, but this change removes %s",
                  user_of(lint, mention), shown(lint, name), what_was_removed(lint, mention->target, name));
        blame_removal(lint, mention->target, name);
    }
    FOR_EACH(const Include, include, data->reading->includes) {
        ProjectFile *removed = removed_include(lint, include);
        if (!removed || !is_news(lint, &seen, "include", include->path, text_of(include->place.file->location)))
            continue;
        report_at(lint, 0, 1, place_of(include->place), "this change removes %s, which this line includes",
                  removed->source.path);
        advise(lint, "The game probably stops as it loads the file, unless it has one of its own there. Restore the "
                     "file, or remove the line in the same commit.");
        harms(lint, HARM_CRASH);
        blame_removal(lint, &(Resolution){.file = removed}, include->path);
    }
}

static const Rule file_removed = {
    .id = "ini/file-removed",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    IN_GAME_DATA,
    .summary = "A change removes a model, animation or include that game data names",
    .meaning =
        "Under `--staged` or `--against`, the earlier revision has it, and now neither the project nor a base does.",
    .effect = "The object turns invisible, or stops moving, in that state.",
    .evidence = "W3DModelDraw.cpp: W3DModelDraw::setModelState, adjustAnimation",
    .remedy = "Restore it, or change the line in the same commit. If it only replaced one of the game's own files, "
              "`--base` settles that.",
    .check.game_data = check_file_removed,
};

/* The first bone that two skeletons name differently, or 0. One may be longer: the game skips surplus bones. */
static size_t first_disagreement(const OutlineObject *animated, const Look *look)
{
    const OutlineObject *shown = look->rig ? look->rig->skeleton : NULL;
    for (size_t i = 1; shown && shown != animated && i < shown->bones.count && i < animated->bones.count; i++) {
        if (!text_equal(shown->bones.items[i].name, animated->bones.items[i].name))
            return i;
    }
    return 0;
}

static void check_pair(Lint *lint, NameMap *seen, const Mention *mention, const Look *look)
{
    if (!look->rig || !is_news(lint, seen, "animation", mention->name, look->rig->model))
        return;
    size_t bone = first_disagreement(mention->skeleton, look);
    if (!bone)
        return;
    report_at(
        lint, 0, 1, place_of(mention->place),
        "%s plays %s on the model %s, but bone %zu is %s in the animation's skeleton %s and %s in the model's, %s",
        states_text(lint, mention, look->first, look->states), shown(lint, mention->name),
        shown(lint, look->rig->model), bone, shown(lint, mention->skeleton->bones.items[bone].name),
        shown(lint, mention->skeleton->name), shown(lint, look->rig->skeleton->bones.items[bone].name),
        shown(lint, look->rig->skeleton->name));
    blame(lint, NULL, w3d_joined_name(lint->arena, mention->skeleton->name, look->rig->skeleton->name));
}

/* BFME pairs animations with models only as it runs, so there one must suit none of its module's models. */
static void check_skeleton_mismatch(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    FOR_EACH(const Mention, mention, data->mentions) {
        if (mention->use->role != DRAW_ANIMATION || !mention->skeleton || lacks_skeleton_name(mention))
            continue;
        if (mention->own)
            check_pair(lint, &seen, mention, mention->own);
        bool suits_none = draw_state_of(mention->use) == DRAW_NO_STATE && mention->others.count;
        FOR_EACH(const Look, look, mention->others) {
            suits_none = suits_none && first_disagreement(mention->skeleton, look);
            if (draw_state_of(mention->use) != DRAW_NO_STATE && look_inherits(look, mention))
                check_pair(lint, &seen, mention, look);
        }
        if (suits_none)
            check_pair(lint, &seen, mention, &mention->others.items[0]);
    }
}

static const Rule skeleton_mismatch = {
    .id = "ini/skeleton-mismatch",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    IN_GAME_DATA,
    .summary = "An animation's skeleton disagrees with its model's",
    .meaning =
        "The game matches bones by number, never by name. Two skeletons disagree if they name a bone of one number "
        "differently; one that merely has more bones is fine. In BFME, it is reported only if the animation suits none "
        "of its module's models.",
    .effect = "The animation moves the wrong bones.",
    .evidence = "htree.cpp: HTreeClass::Anim_Update",
    .remedy = "Export the model and the animation from one skeleton, or give the state an animation of its own.",
    .check.game_data = check_skeleton_mismatch,
};

/* Of the animations that the frame may be meant for. NULL if one of them is not the project's. */
static const Resolution *longest_animation(const GameData *data, const IniFrame *frame)
{
    const Resolution *longest = NULL;
    for (uint32_t i = frame->first_name; i < frame->end_name; i++) {
        const IniName *name = &data->contents->names.items[i];
        if (name->kind != NAME_ANIMATION)
            continue;
        const Resolution *target = data->targets[ini_asset_at(data->contents, name->text)];
        if (!target || target->presence != PRESENCE_FOUND || !target->file || !target->object->frame_count)
            return NULL;
        longest = longest && longest->object->frame_count >= target->object->frame_count ? longest : target;
    }
    return longest;
}

/* The retail animations are left alone: a mod cannot mend them. */
static void check_frames(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    const Resolution *target = NULL;
    FOR_EACH(const IniFrame, frame, data->contents->frames) {
        bool shares_state = frame != data->contents->frames.items && frame->first_name == frame[-1].first_name &&
                            frame->end_name == frame[-1].end_name;
        target = shares_state ? target : longest_animation(data, frame);
        if (!target || frame->number <= target->object->frame_count)
            continue;
        Bytes name = text_after(target->object->name, '.');
        if (!is_news(lint, &seen, "animation", name, text_of(arena_format(lint->arena, "%u", frame->number))))
            continue;
        report_at(lint, 0, 1, place_of(frame->place), "%s names frame %u, but the animation has only %u frames",
                  shown(lint, ini_text_at(data->contents, frame->key)), frame->number, target->object->frame_count);
        blame_file(lint, &target->file->source, "animation %s has only %u frames, but game data names later ones",
                   shown(lint, name), target->object->frame_count);
    }
}

static const Rule frame_past_end = {
    .id = "ini/frame-past-end",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .games = GAME_BFME | GAME_BFME2,
    .shows_its_game = true,
    .summary = "Game data names a frame that its animation does not have",
    .meaning = "This covers `FrameForPristineBonePositions`, `FXEvent` and `AnimationSound`, for the project's own "
               "animations. Of several in one state, the longest counts. A number that equals the count of frames is "
               "accepted. Such lines are usually copied from a unit with a longer animation.",
    .effect = "That frame never comes, so the sound or effect is probably lost, or a shot starts from another pose.",
    .evidence = "The animation's header; the engine is not public",
    .remedy = "Look for the right frame with `w3dlint --picture MODEL --animation FILE --frame N`.",
    .check.game_data = check_frames,
};

const RuleGroup ini_asset_rules = RULE_GROUP(&model_undefined, &animation_undefined, &file_missing, &file_removed,
                                             &skeleton_mismatch, &frame_past_end);
