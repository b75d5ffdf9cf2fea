/* The bones that the behaviours of Generals and Zero Hour read. Those that only place smoke, sparks and rotor blades
 * are pasted into every object, and are never reported as missing. */
#include "rules/ini/states.h"

enum {
    MOST_FIRE_POINTS = 40,
    MOST_ROWS = 8,      /* or columns, of parking places that are checked */
    MOST_WRITTEN = 256, /* bones that are checked in one object */

    /* Far above what real objects have. They keep the work linear. */
    MOST_MODULES = 64,
    MOST_BEHAVIORS = 8, /* that read bones */
};

/* A bone that an object asks for, and the line that does so. */
typedef struct Request {
    Bytes name;
    bool is_run; /* from 01 */
    Bytes asker;
    Place place;
    bool is_needed; /* else it only has to be public if it is there */
    bool is_cosmetic;
    bool is_written;
} Request;

typedef VECTOR(Request) Requests;

/* An object as its behaviours meet it: they ask all its Draw modules for a bone, each in the state that it is in. */
typedef struct BehaviorCheck {
    const GameData *data;
    NameMap seen;
    const IniBlock *block;
    const IniObject *logic; /* which has its behaviours: itself, or the object that it reskins */
    SLICE(const Drawing) drawings;
    NameMap standard_bones; /* read when they are first needed */
} BehaviorCheck;

typedef void ObjectCheck(Lint *lint, BehaviorCheck *check);
#define EACH_OBJECT(function) .check.game_data = walk_objects, WITH_ITEM_CHECK(ObjectCheck, function)

/* The objects of Generals and Zero Hour that show a model of the project, and whose modules are all in sight. A map's
 * files change objects that are defined elsewhere. */
static void walk_objects(Lint *lint, const GameData *data)
{
    if (data->contents->is_bfme || text_is_listed("map solo", path_stem(lint->source->location)))
        return;
    NameMap originals = {0};
    FOR_EACH(IniBlock *const, block, data->contents->blocks) {
        const IniObject *object = (*block)->object;
        if (object && (*block)->name.size && object->behaviors.count && object->behaviors.count <= MOST_BEHAVIORS)
            name_map_add(&originals, lint->arena, (*block)->name, object);
    }
    BehaviorCheck check = {data};
    for (size_t first = 0, end = 0; first < data->drawings.count; first = end) {
        check.block = data->drawings.items[first].module->block;
        bool shows_own_art = false;
        for (; end < data->drawings.count && data->drawings.items[end].module->block == check.block; end++)
            shows_own_art |= data->drawings.items[end].shows_own_art;
        if (!shows_own_art || check.block->defines != NAME_OBJECT || end - first > MOST_MODULES ||
            check.block->object->behaviors.count > MOST_BEHAVIORS)
            continue;
        const IniObject *original = name_map_find(&originals, check.block->object->parent);
        check.logic = original ? original : check.block->object;
        check.drawings.items = &data->drawings.items[first];
        check.drawings.count = end - first;
        ITEM_CHECK(lint, ObjectCheck)(lint, &check);
    }
}

static int64_t fit_of(Bytes words, Condition condition)
{
    Flags flags = flags_of(words);
    return (int64_t)__builtin_popcount(flags.known & condition) * UINT32_MAX -
           __builtin_popcount(flags.known & ~condition) - flags.others;
}

/* That of the state which shares most flags with the object, and then has fewest others. NULL if there is no state. */
static const Look *look_when(const Drawing *drawing, Condition condition)
{
    const Look *best = NULL;
    int64_t best_fit = INT64_MIN;
    for (size_t i = 0; i < drawing->module->states.count; i++) {
        const DrawState *state = &drawing->module->states.items[i];
        DrawAlias own = {state->flags, state->aliases};
        for (const DrawAlias *alias = &own; alias && !state->is_transition; alias = alias->next) {
            int64_t fit = fit_of(text_of(alias->flags), condition);
            best = fit > best_fit ? &drawing->looks[i] : best;
            best_fit = fit > best_fit ? fit : best_fit;
        }
    }
    return best;
}

/* The models that it shows then, starting with one of the project's. Empty if it has none such, or one that is not
 * known and so may have any bone. */
static Rigs rigs_when(Lint *lint, const BehaviorCheck *check, Condition condition)
{
    Rigs rigs = {0};
    FOR_EACH(const Drawing, drawing, check->drawings) {
        const Look *look = look_when(drawing, condition);
        if (!look || !look->states)
            continue;
        if (!look->rig)
            return (Rigs){0};
        VECTOR_PUSH(lint->arena, &rigs, look->rig);
        if (!rigs.items[0]->file) {
            *VECTOR_LAST(rigs) = rigs.items[0];
            rigs.items[0] = look->rig;
        }
    }
    return rigs.count && rigs.items[0]->file ? rigs : (Rigs){0};
}

static bool is_kind_of(const BehaviorCheck *check, const char *kind)
{
    return has_word_among(bytes_slice(check->logic->kinds, 0, INI_LONGEST_LINE), kind);
}

/* The first that has a bone or part of exactly that name, or NULL. */
static const Rig *rig_with(Rigs rigs, Bytes name)
{
    FOR_EACH(const Rig *const, rig, rigs) {
        if (has_bone_or_part(*rig, name))
            return *rig;
    }
    return NULL;
}

/* The runs of all of them add up. */
static uint32_t total_run(Lint *lint, Rigs rigs, Bytes name)
{
    uint32_t total = 0;
    FOR_EACH(const Rig *const, rig, rigs)
        total += run_length(lint->arena, *rig, name);
    return total;
}

static int32_t setting(const IniBehavior *behavior, BehaviorSetting which, int32_t otherwise)
{
    return behavior->settings[which].line ? behavior->settings[which].value : otherwise;
}

static Place place_of_setting(const IniBehavior *behavior, BehaviorSetting which)
{
    Place place = place_of(behavior->place);
    place.line = behavior->settings[which].line ? behavior->settings[which].line : place.line;
    return place;
}

static void check_places_when(Lint *lint, BehaviorCheck *check, const IniBehavior *garrison, Bytes name,
                              Condition condition)
{
    int32_t occupants = setting(garrison, SETTING_CONTAIN_MAX, 0);
    Rigs rigs = rigs_when(lint, check, WHEN_GARRISONED | condition);
    uint32_t places = total_run(lint, rigs, name);
    if (!rigs.count || (int64_t)places >= occupants || places >= MOST_FIRE_POINTS ||
        !is_news(lint, &check->seen, "model", rigs.items[0]->model, name))
        return;
    Bytes next = numbered(lint->arena, name, places + 1);
    bool has_gap = rig_with(rigs, numbered(lint->arena, name, places + 2));
    report_at(lint, 0, 1, place_of_setting(garrison, SETTING_CONTAIN_MAX),
              "%s holds %d occupant%s, but the game finds %u %s bone%s%s", shown(lint, check->block->name), occupants,
              plural((uint32_t)occupants), places, shown(lint, name), plural(places),
              has_gap ? arena_format(lint->arena, "; it stops counting because there is no %s", shown(lint, next))
                      : "");
    blame_in_object(lint, check->block, rigs.items[0], next, NO_BYTES);
}

/* A building that is really damaged throws its occupants out. Stations are read once, before any damage. */
static void check_fire_points(Lint *lint, BehaviorCheck *check)
{
    static const Condition damages[] = {0, WHEN_DAMAGED, WHEN_REALLY_DAMAGED};
    static const Condition weathers[] = {0, WHEN_NIGHT, WHEN_SNOW, WHEN_NIGHT | WHEN_SNOW};
    FOR_EACH(const IniBehavior, garrison, check->logic->behaviors) {
        if (garrison->kind != BEHAVIOR_GARRISON || setting(garrison, SETTING_IS_MOBILE, false))
            continue;
        bool encloses = setting(garrison, SETTING_IS_ENCLOSING, true);
        size_t stages = !encloses ? 1 : is_kind_of(check, "GARRISONABLE_UNTIL_DESTROYED") ? 3 : 2;
        for (size_t i = 0; i < stages * COUNT_OF(weathers); i++)
            check_places_when(lint, check, garrison, text_of(encloses ? "FIREPOINT" : "STATION"),
                              damages[i % stages] | weathers[i / stages]);
    }
}

static const Rule fire_points = {
    .id = "ini/too-few-fire-points",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    IN_GENERALS_DATA,
    .summary = "A building holds more occupants than it has fire points",
    .meaning =
        "`GarrisonContain` gives each occupant one of the bones FIREPOINT01, FIREPOINT02 and so on, up to the "
        "first gap and at most 40. With `IsEnclosingContainer = No` they are called STATION. Each model that the "
        "building shows while it is garrisoned needs them.",
    .effect = "The other occupants fire from the ground in the middle of the building.",
    .evidence = "GarrisonContain.cpp: loadGarrisonPoints, loadStationGarrisonPoints",
    .remedy = "Add the bones and export again, or lower ContainMax.",
    EACH_OBJECT(check_fire_points),
};

static void check_exit(Lint *lint, BehaviorCheck *check, const IniBehavior *transport)
{
    const Bytes ends[] = {text_of("ExitStart"), text_of("ExitEnd")};
    int32_t paths = setting(transport, SETTING_EXIT_PATHS, 1);
    Rigs rigs = paths > 0 ? rigs_when(lint, check, 0) : (Rigs){0};
    bool has_plain = rig_with(rigs, ends[0]) || rig_with(rigs, ends[1]);
    bool has_numbered = total_run(lint, rigs, ends[0]) || total_run(lint, rigs, ends[1]);
    if (!rigs.count || (paths == 1 && !has_plain && !has_numbered))
        return;
    for (int32_t i = 0; i / 2 < paths && i / 2 < HIGHEST_NUMBER; i++) {
        Bytes name = numbered(lint->arena, ends[i % 2], paths > 1 ? (uint32_t)i / 2 + 1 : 0);
        if (rig_with(rigs, name))
            continue;
        if (!is_news(lint, &check->seen, "model", rigs.items[0]->model, name))
            return;
        const char *hint = paths > 1 && has_plain       ? "; the plain names count only with 1 path"
                           : paths == 1 && has_numbered ? "; numbered ones count only with 2 paths or more"
                                                        : "";
        report_at(lint, has_plain || has_numbered ? 0 : SEVERITY_INFO, 1,
                  place_of_setting(transport, SETTING_EXIT_PATHS), "%s has %d exit path%s, but no bone %s%s",
                  shown(lint, check->block->name), paths, plural((uint32_t)paths), shown(lint, name), hint);
        blame_in_object(lint, check->block, rigs.items[0], name, NO_BYTES);
        return;
    }
}

static void check_exits(Lint *lint, BehaviorCheck *check)
{
    FOR_EACH(const IniBehavior, behavior, check->logic->behaviors) {
        if (behavior->kind == BEHAVIOR_TRANSPORT)
            check_exit(lint, check, behavior);
    }
}

static const Rule exits = {
    .id = "ini/exit-bone-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    IN_GENERALS_DATA,
    .summary = "A transport's exit bones do not match its `NumberOfExitPaths`",
    .meaning =
        "One path, the default, needs ExitStart and ExitEnd. Several need ExitStart01, ExitEnd01 and so on. Many "
        "transports go without any such bone: that is a note if they ask for several paths, and else passes.",
    .effect = "Passengers who take that path appear in the middle of the transport, or walk there.",
    .evidence = "OpenContain.cpp: OpenContain::exitObjectViaDoor",
    .remedy = "Set NumberOfExitPaths to what the model has, or add or rename the bones and export again.",
    EACH_OBJECT(check_exits),
};

static void imply(Lint *lint, Requests *requests, const IniBehavior *behavior, Request request)
{
    request.asker = behavior->type;
    request.place = place_of(behavior->place);
    VECTOR_PUSH(lint->arena, requests, request);
}

/* A dock may have no bones at all, and is then approached from any side. */
static void add_dock(Lint *lint, BehaviorCheck *check, Requests *requests, const IniBehavior *dock, Rigs rigs)
{
    const Bytes steps[] = {text_of("DockStart"), text_of("DockAction"), text_of("DockEnd")};
    if (is_kind_of(check, "IGNORE_DOCKING_BONES"))
        return;
    bool has_steps = rig_with(rigs, steps[0]) || rig_with(rigs, steps[1]) || rig_with(rigs, steps[2]);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        imply(lint, requests, dock, (Request){steps[i], .is_needed = has_steps});
    uint32_t places = total_run(lint, rigs, text_of("DockWaiting"));
    if (places && (int64_t)places < setting(dock, SETTING_WAITING_PLACES, 0))
        imply(lint, requests, dock,
              (Request){numbered(lint->arena, text_of("DockWaiting"), places + 1), .is_needed = true});
}

static void add_parking(Lint *lint, Requests *requests, const IniBehavior *parking)
{
    Strings names = {0};
    for (int32_t column = 1; column <= setting(parking, SETTING_COLUMNS, 0) && column <= MOST_ROWS; column++) {
        for (int32_t row = 1; row <= setting(parking, SETTING_ROWS, 0) && row <= MOST_ROWS; row++) {
            VECTOR_PUSH(lint->arena, &names, arena_format(lint->arena, "Runway%dPark%dHan", column, row));
            VECTOR_PUSH(lint->arena, &names, arena_format(lint->arena, "Runway%dParking%d", column, row));
            VECTOR_PUSH(lint->arena, &names, arena_format(lint->arena, "Runway%dPrep%d", column, row));
        }
        if (setting(parking, SETTING_HAS_RUNWAYS, false)) {
            VECTOR_PUSH(lint->arena, &names, arena_format(lint->arena, "RunwayStart%d", column));
            VECTOR_PUSH(lint->arena, &names, arena_format(lint->arena, "RunwayEnd%d", column));
        }
    }
    FOR_EACH(const char *const, name, names)
        imply(lint, requests, parking, (Request){text_of(*name), .is_needed = true});
    imply(lint, requests, parking, (Request){text_of("HeliPark01")});
}

static void add_written(Lint *lint, const BehaviorCheck *check, Requests *requests)
{
    const IniContents *contents = check->data->contents;
    IniNames names = ini_names_of(contents, check->block);
    FOR_EACH(const IniName, bone, names) {
        bool is_needed = bone->use == BONE_PLACED && !bone->is_labelled;
        if (bone->kind == NAME_BONE && !bone->is_drawn && !bone->is_implied && !bone->is_live &&
            requests->count < MOST_WRITTEN)
            VECTOR_PUSH(lint->arena, requests,
                        (Request){ini_text_at(contents, bone->text), bone->match == MATCHES_NUMBERED,
                                  ini_text_at(contents, bone->key), place_of(ini_place_of(contents, bone)), is_needed,
                                  !is_needed, true});
    }
}

static Requests requests_of(Lint *lint, BehaviorCheck *check, Rigs rigs)
{
    Requests requests = {0};
    add_written(lint, check, &requests);
    FOR_EACH(const IniBehavior, behavior, check->logic->behaviors) {
        if (behavior->kind == BEHAVIOR_DOCK) {
            add_dock(lint, check, &requests, behavior, rigs);
        } else if (behavior->kind == BEHAVIOR_PARKING) {
            add_parking(lint, &requests, behavior);
        } else if (behavior->kind == BEHAVIOR_ROPES) {
            imply(lint, &requests, behavior, (Request){text_of("RopeStart"), true});
            imply(lint, &requests, behavior, (Request){text_of("RopeEnd"), true});
        } else if (behavior->kind == BEHAVIOR_GARRISON && !setting(behavior, SETTING_IS_ENCLOSING, true)) {
            imply(lint, &requests, behavior, (Request){text_of("Station"), true});
        }
    }
    return requests;
}

/* A bone that is read only while a door is open, say, need only be in the model of that state. */
static bool may_be_in_another_state(const BehaviorCheck *check, Bytes name)
{
    FOR_EACH(const Drawing, drawing, check->drawings) {
        for (size_t i = 0; i < drawing->module->states.count; i++) {
            const Look *look = &drawing->looks[i];
            if (look->states && (!look->rig || has_bone_or_part(look->rig, name)))
                return true;
        }
    }
    return false;
}

/* The names that the game makes up itself stand in no line. */
static void offer_bone(Lint *lint, const BehaviorCheck *check, const Request *request, Bytes bone)
{
    const IniContents *contents = check->data->contents;
    IniNames names = ini_names_of(contents, check->block);
    if (request->is_run)
        bone = text_ends_with(bone, "01") ? bytes_slice(bone, 0, bone.size - strlen("01")) : NO_BYTES;
    FOR_EACH(const IniName, name, names) {
        IniPlace place = ini_place_of(contents, name);
        if (name->kind == NAME_BONE && place.file == lint->source && place.line == request->place.line &&
            text_equal(ini_text_at(contents, name->text), request->name)) {
            offer_name(lint, contents, names, name, bone);
            return;
        }
    }
}

static void check_needed_bones(Lint *lint, BehaviorCheck *check)
{
    Rigs rigs = rigs_when(lint, check, 0);
    Requests requests = rigs.count ? requests_of(lint, check, rigs) : (Requests){0};
    FOR_EACH(const Request, request, requests) {
        Bytes name = numbered(lint->arena, request->name, request->is_run);
        if (!request->is_needed || rig_with(rigs, name) ||
            (request->is_written && may_be_in_another_state(check, name)) ||
            name_map_add(&check->seen, lint->arena, w3d_joined_name(lint->arena, rigs.items[0]->model, name), lint))
            continue;
        about(lint, "model", rigs.items[0]->model);
        Nearest search = nearest_in_rig(rigs.items[0], name, false);
        Bytes nearest = search.best;
        bool is_at_origin = text_is(request->asker, "AttachToBoneInAnotherModule");
        report_at(lint, is_at_origin && !nearest.size ? SEVERITY_INFO : 0, 1, request->place,
                  "it has no bone %s for %s of %s%s", shown(lint, name), shown(lint, request->asker),
                  shown(lint, check->block->name), hint_for(lint, rigs.items[0], nearest, false));
        if (is_at_origin)
            advise(lint, "That module's model is shown at the object's origin. If it belongs there, remove the line.");
        rank(lint, nearest.size ? URGENCY_HIGH : URGENCY_USUAL);
        suggest_name(lint, nearest);
        blame_in_object(lint, check->block, rigs.items[0], name, NO_BYTES);
        offer_bone(lint, check, request, nearest_alone(&search));
    }
}

static const Rule behavior_bone = {
    .id = "ini/behavior-bone-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    IN_GENERALS_DATA,
    .summary = "A model lacks a bone of a dock, a runway, a parking place or the like",
    .meaning =
        "A dock needs all of DockStart, DockAction and DockEnd or none, and no DockWaiting bones or one for each "
        "of its `NumberApproachPositions`. An airfield needs Runway1Park1Han, Runway1Parking1 and Runway1Prep1 "
        "for each column and row, and RunwayStart1 and RunwayEnd1 for each runway. Keys such as `ExitBone`, "
        "`SpawnPointBoneName` and `Runway1Spaces` need the bones that they name. For `AttachToBoneInAnotherModule`, "
        "which then only gives no offset, this is a note unless the model has a bone of nearly that name.",
    .effect = "Units go to the middle of the object in place of that bone, or do not appear.",
    .evidence = "DockUpdate.cpp: loadDockPositions; ParkingPlaceBehavior.cpp, FlightDeckBehavior.cpp: buildInfo",
    .remedy = "Add the bone and export again, or correct the name or number in the behaviour.",
    RESPELLS("bone"),
    EACH_OBJECT(check_needed_bones),
};

/* Those of ExtraPublicBone, and of turrets and weapons. */
static NameMap public_bones_of(Lint *lint, const BehaviorCheck *check)
{
    const uint32_t roles = ROLE(PUBLIC_BONE) | ROLE(TURRET) | ROLE(LAUNCH_BONE) | ROLE(EFFECT_BONE);
    const IniContents *contents = check->data->contents;
    NameMap bones = {0};
    FOR_EACH(const Drawing, drawing, check->drawings) {
        for (size_t k = drawing->module->first_name; k < drawing->module->end_name; k++) {
            const IniName *use = &contents->names.items[k];
            if (use->is_drawn &&
                (roles & (1U << use->role) || text_is(ini_text_at(contents, use->key), "WeaponHideShowBone")))
                name_map_add(&bones, lint->arena, ini_text_at(contents, use->text), use);
        }
    }
    return bones;
}

/* A public name also stands for itself with two digits after it. */
static bool is_among(const NameMap *bones, Bytes name)
{
    uint64_t number = 0;
    size_t stem = name.size > 2 ? name.size - 2 : name.size;
    return name_map_find(bones, name) || (text_to_number(bytes_from(name, stem), HIGHEST_NUMBER, &number) &&
                                          name_map_find(bones, bytes_slice(name, 0, stem)));
}

static bool is_standard(BehaviorCheck *check, Bytes name)
{
    if (!check->standard_bones.entries)
        check->standard_bones = standard_public_bones(check->data);
    return is_among(&check->standard_bones, name);
}

static void check_public(Lint *lint, BehaviorCheck *check)
{
    Rigs rigs = rigs_when(lint, check, 0);
    Requests requests = rigs.count ? requests_of(lint, check, rigs) : (Requests){0};
    NameMap own = requests.count ? public_bones_of(lint, check) : (NameMap){0};
    FOR_EACH(const Request, request, requests) {
        Bytes name = numbered(lint->arena, request->name, request->is_run);
        const Rig *rig = rig_with(rigs, name);
        if (!rig || !rig->file || is_among(&own, name) || is_standard(check, name) ||
            name_map_add(&check->seen, lint->arena, w3d_joined_name(lint->arena, rig->model, name), lint))
            continue;
        about(lint, "model", rig->model);
        report_at(lint, request->is_cosmetic ? SEVERITY_INFO : 0, 1, request->place,
                  "%s cannot find the bone %s, because %s has no ExtraPublicBone = %s", shown(lint, request->asker),
                  shown(lint, name), shown(lint, check->block->name), shown(lint, request->name));
        blame_in_object(lint, check->block, rig, name, NO_BYTES);
    }
}

static const Rule not_public = {
    .id = "ini/bone-not-public",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    IN_GENERALS_DATA,
    .summary = "A behaviour reads a bone that the model has, but that is not public",
    .meaning =
        "Game logic sees only the bones of turrets and weapons, of `ExtraPublicBone`, and of `StandardPublicBone` "
        "in the project's GameData.ini, or without one in the game's. For a bone that only places an effect, "
        "this is a note.",
    .effect = "The game acts as if the bone were not there, and mostly uses the model's origin.",
    .evidence = "W3DModelDraw.cpp: ModelConditionInfo::validateCachedBones, getPristineBonePositionsForConditionState",
    .remedy = "Add the ExtraPublicBone line to the Draw module that shows the model.",
    EACH_OBJECT(check_public),
};

const RuleGroup ini_behavior_rules = RULE_GROUP(&fire_points, &exits, &behavior_bone, &not_public);
