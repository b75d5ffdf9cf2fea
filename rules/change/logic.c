/* Bones that game logic reads. It asks for them by name, and gets their pose in the model's space at the first frame of
 * an animation. If no bone has the name it takes the part that has. The root counts as not found. */
#include "rules/change/family.h"

static const Rule logic_bone;

/* What all checks into one model share. */
typedef struct ModelReport {
    Drift drift;
    bool is_silent; /* only the drift is wanted */
} ModelReport;

typedef struct LogicCheck {
    Lint *lint;
    const Change *change;
    Bytes model;                       /* empty if any might use the skeleton */
    const char *where;                 /* " in tank_skl.w3d", or "" */
    const Feature *old, *new;          /* the skeletons */
    const Pose *old_poses, *new_poses; /* at rest, by bone number */
    ModelReport *summary;
} LogicCheck;

static const Feature *bone_named(const Feature *skeleton, Bytes name)
{
    const Feature *bone = name_map_find(&skeleton->members_by_name, name);
    return bone && bone->number ? bone : NULL;
}

static LogicCheck logic_check_of(Lint *lint, const Change *change, ModelReport *summary, Bytes model,
                                 const Feature *old, const Feature *new)
{
    const Pose *old_poses = skeleton_poses(lint->arena, old, NULL, FIRST_FRAME);
    const Pose *new_poses = skeleton_poses(lint->arena, new, NULL, FIRST_FRAME);
    return (LogicCheck){lint, change, model, "", old, new, old_poses, new_poses, summary};
}

static LogicUse use_of(const LogicCheck *check, Bytes name)
{
    return logic_use_of(check->change->logic_bones, check->lint->arena, check->model, name);
}

PRINTF_LIKE(3, 4) static void warn(const LogicCheck *check, const Feature *bone, const char *format, ...)
{
    if (check->summary->is_silent)
        return;
    FORMAT_ARGUMENTS(what, check->lint->arena, format);
    about(check->lint, bone->noun, bone->name);
    report(check->lint, NO_BYTES, "it %s%s; game logic reads it, so this can put multiplayer out of sync", what,
           check->where);
}

/* One that game data asks for was missing, and is the answer to a finding. */
static void tell_of_added(const LogicCheck *check, const Feature *added)
{
    if (!game_data_names_bone(check->change->logic_bones, added->name))
        warn(check, added, "was added");
    else if (!check->summary->is_silent)
        tell(check->lint, added, "it was added%s; game logic reads it, so all players need the new file", check->where);
}

/* Drift is told once, for the whole model. */
static bool has_moved(const LogicCheck *check, Bytes name, Pose from, Pose to)
{
    return !poses_agree(from, to) && !drift_takes(check->lint, &check->summary->drift, name, from, to);
}

static bool parents_agree(const Feature *old, const Feature *new)
{
    if (!old->parent || !new->parent)
        return old->parent == new->parent;
    return old->parent->partner == new->parent || text_equal(old->parent->name, new->parent->name);
}

static void compare_places(const LogicCheck *check, const Feature *old, const Feature *new)
{
    Lint *lint = check->lint;
    Pose from = check->old_poses[old->number];
    Pose to = check->new_poses[new->number];
    const char *parent = new->parent ? shown(lint, new->parent->name) : "nothing";
    const char *movement = has_moved(check, new->name, from, to) ? movement_in_words(lint, from, to) : NULL;
    if (!parents_agree(old, new))
        warn(check, new, "has the new parent %s%s%s", parent, movement ? " and " : "", movement ? movement : "");
    else if (movement && is_mere_drift(old->pose, new->pose))
        warn(check, new, "%s with its parent %s", movement, parent);
    else if (movement)
        warn(check, new, "%s", movement);
}

static void compare_bones(const LogicCheck *check)
{
    Lint *lint = check->lint;
    FOR_EACH(Feature *const, each, check->new->members) {
        const Feature *bone = *each;
        LogicUse use = bone_named(check->new, bone->name) == bone ? use_of(check, bone->name) : LOGIC_UNUSED;
        const Feature *old = use ? bone_named(check->old, bone->name) : NULL;
        if (old && use == LOGIC_PLACED)
            compare_places(check, old, bone);
        else if (use && !old && bone->partner)
            warn(check, bone, "was renamed from %s", shown(lint, bone->partner->name));
        else if (use && !old)
            tell_of_added(check, bone);
    }
    FOR_EACH(Feature *const, each, check->old->members) {
        const Feature *bone = *each;
        if (bone_named(check->old, bone->name) != bone || bone_named(check->new, bone->name) ||
            !use_of(check, bone->name))
            continue;
        if (!bone->partner)
            warn(check, bone, "was removed");
        else if (!use_of(check, bone->partner->name))
            warn(check, bone, "was renamed to %s", shown(lint, bone->partner->name));
    }
}

/* The part of that name, if logic would take it for want of a bone. */
static const Feature *stand_in(const Feature *container, const Feature *skeleton, Bytes name)
{
    const Feature *part = name_map_find(&container->members_by_name, name);
    return part && part->number < skeleton->members.count && !bone_named(skeleton, name) ? part : NULL;
}

/* Whether logic took this part of the old container, and now finds nothing of its name. */
static bool is_lost_to_logic(Lint *lint, const Change *change, const Rigging *rig, const Feature *part)
{
    return stand_in(rig->user->partner, rig->old_skeleton, part->name) == part &&
           !name_map_find(&rig->user->members_by_name, part->name) && !bone_named(rig->new_skeleton, part->name) &&
           logic_use_of(change->logic_bones, lint->arena, rig->user->name, part->name);
}

static void compare_parts(const LogicCheck *check, const Rigging *rig)
{
    const Feature *container = rig->user;
    FOR_EACH(Feature *const, each, container->members) {
        const Feature *part = *each;
        LogicUse use =
            stand_in(container, rig->new_skeleton, part->name) == part ? use_of(check, part->name) : LOGIC_UNUSED;
        if (!use || bone_named(check->old, part->name))
            continue;
        const Feature *old = stand_in(container->partner, rig->old_skeleton, part->name);
        if (!old)
            tell_of_added(check, part);
        else if (use == LOGIC_PLACED &&
                 has_moved(check, part->name, check->old_poses[old->number], check->new_poses[part->number]))
            warn(check, part, "%s",
                 movement_in_words(check->lint, check->old_poses[old->number], check->new_poses[part->number]));
    }
    FOR_EACH(Feature *const, each, container->partner->members) {
        if (is_lost_to_logic(check->lint, check->change, rig, *each))
            warn(check, *each, (*each)->partner ? "was renamed" : "was removed");
    }
}

/* A bone whose rest pose changed has a finding already. */
static void compare_frames(LogicCheck *check, const Feature *animation, Moment moment)
{
    Lint *lint = check->lint;
    const Pose *from = skeleton_poses(lint->arena, check->old, animation->partner, moment);
    const Pose *to = skeleton_poses(lint->arena, check->new, animation, moment);
    check->where = arena_format(lint->arena, " in the %s frame of %s", moment == FIRST_FRAME ? "first" : "last",
                                shown(lint, animation->name));
    FOR_EACH(Feature *const, each, check->new->members) {
        const Feature *bone = *each;
        const Feature *old = bone_named(check->old, bone->name);
        if (old && is_mere_drift(check->old_poses[old->number], check->new_poses[bone->number]) &&
            !poses_agree(from[old->number], to[bone->number]) && use_of(check, bone->name) == LOGIC_PLACED &&
            has_moved(check, bone->name, from[old->number], to[bone->number]))
            warn(check, bone, "%s", movement_in_words(lint, from[old->number], to[bone->number]));
    }
}

/* The model whose game data decides, or none for a skeleton that may serve many. */
static Bytes model_of(const Change *change, const Feature *skeleton)
{
    const Feature *model = model_on(change, skeleton);
    return model ? model->name : NO_BYTES;
}

static void check_rig(Lint *lint, const Change *change, ModelReport *summary, const Rigging *rig)
{
    bool is_container = rig->user->kind == FEATURE_CONTAINER;
    Bytes model = is_container ? rig->user->name : model_of(change, rig->new_skeleton);
    LogicCheck check = logic_check_of(lint, change, summary, model, rig->old_skeleton, rig->new_skeleton);
    if (!is_container) {
        const NameMap *read_at_end = &change->logic_bones->read_at_end;
        compare_frames(&check, rig->user, FIRST_FRAME);
        if (name_map_find(read_at_end, rig->user->full_name) || name_map_find(read_at_end, rig->user->name))
            compare_frames(&check, rig->user, LAST_FRAME);
        return;
    }
    compare_parts(&check, rig);
    if (rig->skeleton_file)
        check.where = arena_format(lint->arena, " in %s", rig->skeleton_file);
    if (!rig->skeleton_is_compared)
        compare_bones(&check);
}

static void check_bones(Lint *lint, const Change *change, ModelReport *summary)
{
    if (!change->new || !change->new->model->w3d)
        return;
    FOR_EACH(Feature *const, skeleton, change->skeletons) {
        LogicCheck check =
            logic_check_of(lint, change, summary, model_of(change, *skeleton), (*skeleton)->partner, *skeleton);
        compare_bones(&check);
    }
    FOR_EACH(const Rigging, rig, change->rigs)
        check_rig(lint, change, summary, rig);
}

static void check_logic_bones(Lint *lint, const Change *change)
{
    ModelReport summary = {0};
    check_bones(lint, change, &summary);
    if (!summary.drift.bones)
        return;
    about(lint, NULL, NO_BYTES);
    report_many(lint, summary.drift.bones, NO_BYTES,
                "%s; nobody will see that, but game logic reads %s exactly, so this can put multiplayer out of sync",
                drift_in_words(lint, &summary.drift), summary.drift.bones > 1 ? "them" : "it");
}

static bool logic_is_checked(const Lint *lint, const Change *change)
{
    FOR_EACH(const ActiveRule *const, active, lint->plan->change) {
        if ((*active)->rule == &logic_bone)
            return change->new->model->w3d;
    }
    return false;
}

bool drift_told_by_logic(Lint *lint, const Change *change)
{
    ModelReport summary = {.is_silent = true};
    if (logic_is_checked(lint, change))
        check_bones(lint, change, &summary);
    return summary.drift.bones;
}

LogicUse use_told_by_logic(Lint *lint, const Change *change, const Feature *bone)
{
    return logic_is_checked(lint, change)
               ? logic_use_of(change->logic_bones, lint->arena, model_of(change, bone->owner), bone->name)
               : LOGIC_UNUSED;
}

bool loss_told_by_logic(Lint *lint, const Change *change, const Feature *part)
{
    FOR_EACH(const Rigging, rig, change->rigs) {
        if (part && is_lost_to_logic(lint, change, rig, part))
            return logic_is_checked(lint, change);
    }
    return false;
}

static const Rule logic_bone = {
    .id = "change/logic-bone",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_DESYNC,
    .games = GAME_GENERALS | GAME_ZERO_HOUR | GAME_BFME | GAME_BFME2,
    .shows_its_game = true,
    .engine_limit = true,
    .summary = "A bone that game logic reads has changed",
    .meaning =
        "Game logic takes the places of weapons, turrets, exits, docks, runways and fire points from the model. "
        "Such a bone was added, removed, renamed or re-parented, or it has moved: by itself, with its parent, in "
        "a separate skeleton file, or in the first frame of an animation (or the last, where the game data asks for "
        "that). Of flash, recoil and smoke bones only "
        "the existence counts. The names are those of the engine and the retail data, a few customary ones, and "
        "those in the project's INI files. Drift from exporting, up to 0.005 units and 0.1 degrees, is one finding for "
        "the model. A new bone that the game data asks for is only a note.",
    .effect = "Players whose models differ compute different games, and the lobby is not known to compare models.",
    .evidence = "W3DModelDraw.cpp: validateCachedBones, validateWeaponBarrelInfo; Weapon.cpp: "
                "calcProjectileLaunchPosition",
    .remedy = "If the change is meant, release it as a new version that every player must install.",
    .check.change = check_logic_bones,
};

const RuleGroup change_logic_rules = RULE_GROUP(&logic_bone);
