/* Bones that game logic reads. It asks for them by name, and gets their pose in the model's space at the first frame of
 * an animation. If no bone has the name it takes the part that has. The root counts as not found. */
#include "rules/change/family.h"

#include "base/text.h"

static const Rule logic_bone;

/* A skeleton, posed. The poses are by bone number. */
typedef struct Stance {
    const Feature *skeleton;
    Pose *poses;
} Stance;

/* What all inquiries into one model share. */
typedef struct Tidings {
    Drift drift;
    bool is_silent; /* only the drift is wanted */
} Tidings;

typedef struct Inquiry {
    Lint *lint;
    const Change *change;
    Bytes model;       /* empty if any might use the skeleton */
    const char *where; /* " in tank_skl.w3d", or "" */
    Stance old, new;
    Tidings *tidings;
} Inquiry;

static const Feature *bone_named(const Feature *skeleton, Bytes name)
{
    const Feature *bone = name_map_find(&skeleton->members_by_name, name);
    return bone && bone->number ? bone : NULL;
}

static Inquiry inquiry_into(Lint *lint, const Change *change, Tidings *tidings, Bytes model, const Feature *old,
                            const Feature *new)
{
    return (Inquiry){lint,
                     change,
                     model,
                     "",
                     {old, skeleton_poses(lint->arena, old, NULL, FIRST_FRAME)},
                     {new, skeleton_poses(lint->arena, new, NULL, FIRST_FRAME)},
                     tidings};
}

static LogicUse use_of(const Inquiry *inquiry, Bytes name)
{
    return logic_use_of(inquiry->change->logic_bones, inquiry->lint->arena, inquiry->model, name);
}

static void warn(const Inquiry *inquiry, const char *noun, Bytes name, const char *what)
{
    if (inquiry->tidings->is_silent)
        return;
    about(inquiry->lint, noun, name);
    report(inquiry->lint, NO_BYTES, "it %s%s; game logic reads it, so this can put multiplayer out of sync", what,
           inquiry->where);
}

/* Drift is put by, to be told once. */
static bool has_moved(const Inquiry *inquiry, Bytes name, Pose from, Pose to)
{
    return !poses_agree(from, to) && !drift_takes(inquiry->lint, &inquiry->tidings->drift, name, from, to);
}

static bool parents_agree(const Feature *old, const Feature *new)
{
    if (!old->parent || !new->parent)
        return old->parent == new->parent;
    return old->parent->partner == new->parent || text_equal(old->parent->name, new->parent->name);
}

static void compare_places(const Inquiry *inquiry, const Feature *old, const Feature *new)
{
    Lint *lint = inquiry->lint;
    Pose from = inquiry->old.poses[old->number];
    Pose to = inquiry->new.poses[new->number];
    const char *parent = new->parent ? shown(lint, new->parent->name) : "nothing";
    const char *movement = has_moved(inquiry, new->name, from, to) ? movement_in_words(lint, from, to) : NULL;
    if (!parents_agree(old, new))
        warn(inquiry, new->noun, new->name,
             arena_format(lint->arena, "has the new parent %s%s%s", parent, movement ? " and " : "",
                          movement ? movement : ""));
    else if (movement && is_mere_drift(old->pose, new->pose))
        warn(inquiry, new->noun, new->name, arena_format(lint->arena, "%s with its parent %s", movement, parent));
    else if (movement)
        warn(inquiry, new->noun, new->name, movement);
}

static void compare_bones(const Inquiry *inquiry)
{
    Lint *lint = inquiry->lint;
    FOR_EACH(Feature *const, each, inquiry->new.skeleton->members) {
        const Feature *bone = *each;
        LogicUse use =
            bone_named(inquiry->new.skeleton, bone->name) == bone ? use_of(inquiry, bone->name) : LOGIC_UNUSED;
        const Feature *old = use ? bone_named(inquiry->old.skeleton, bone->name) : NULL;
        if (old && use == LOGIC_PLACED)
            compare_places(inquiry, old, bone);
        else if (use && !old)
            warn(inquiry, bone->noun, bone->name,
                 bone->partner ? arena_format(lint->arena, "was renamed from %s", shown(lint, bone->partner->name))
                               : "was added");
    }
    FOR_EACH(Feature *const, each, inquiry->old.skeleton->members) {
        const Feature *bone = *each;
        if (bone_named(inquiry->old.skeleton, bone->name) != bone || bone_named(inquiry->new.skeleton, bone->name) ||
            !use_of(inquiry, bone->name))
            continue;
        if (!bone->partner)
            warn(inquiry, bone->noun, bone->name, "was removed");
        else if (!use_of(inquiry, bone->partner->name))
            warn(inquiry, bone->noun, bone->name,
                 arena_format(lint->arena, "was renamed to %s", shown(lint, bone->partner->name)));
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

static void compare_parts(const Inquiry *inquiry, const Rigging *rig)
{
    const Feature *container = rig->user;
    FOR_EACH(Feature *const, each, container->members) {
        const Feature *part = *each;
        LogicUse use =
            stand_in(container, rig->new_skeleton, part->name) == part ? use_of(inquiry, part->name) : LOGIC_UNUSED;
        if (!use || bone_named(inquiry->old.skeleton, part->name))
            continue;
        const Feature *old = stand_in(container->partner, rig->old_skeleton, part->name);
        if (!old)
            warn(inquiry, part->noun, part->name, "was added");
        else if (use == LOGIC_PLACED &&
                 has_moved(inquiry, part->name, inquiry->old.poses[old->number], inquiry->new.poses[part->number]))
            warn(inquiry, part->noun, part->name,
                 movement_in_words(inquiry->lint, inquiry->old.poses[old->number], inquiry->new.poses[part->number]));
    }
    FOR_EACH(Feature *const, each, container->partner->members) {
        if (is_lost_to_logic(inquiry->lint, inquiry->change, rig, *each))
            warn(inquiry, (*each)->noun, (*each)->name, (*each)->partner ? "was renamed" : "was removed");
    }
}

/* A bone whose rest pose changed has a finding already. */
static void compare_frames(Inquiry *inquiry, const Feature *animation, Moment moment)
{
    Lint *lint = inquiry->lint;
    const Pose *from = skeleton_poses(lint->arena, inquiry->old.skeleton, animation->partner, moment);
    const Pose *to = skeleton_poses(lint->arena, inquiry->new.skeleton, animation, moment);
    inquiry->where = arena_format(lint->arena, " in the %s frame of %s", moment == FIRST_FRAME ? "first" : "last",
                                  shown(lint, animation->name));
    FOR_EACH(Feature *const, each, inquiry->new.skeleton->members) {
        const Feature *bone = *each;
        const Feature *old = bone_named(inquiry->old.skeleton, bone->name);
        if (old && is_mere_drift(inquiry->old.poses[old->number], inquiry->new.poses[bone->number]) &&
            !poses_agree(from[old->number], to[bone->number]) && use_of(inquiry, bone->name) == LOGIC_PLACED &&
            has_moved(inquiry, bone->name, from[old->number], to[bone->number]))
            warn(inquiry, bone->noun, bone->name, movement_in_words(lint, from[old->number], to[bone->number]));
    }
}

/* The model whose game data decides, or none for a skeleton that may serve many. */
static Bytes model_of(const Change *change, const Feature *skeleton)
{
    FOR_EACH(const Rigging, rig, change->rigs) {
        if (rig->new_skeleton == skeleton && rig->user->kind == FEATURE_CONTAINER)
            return rig->user->name;
    }
    return NO_BYTES;
}

static void check_rig(Lint *lint, const Change *change, Tidings *tidings, const Rigging *rig)
{
    bool is_container = rig->user->kind == FEATURE_CONTAINER;
    Bytes model = is_container ? rig->user->name : model_of(change, rig->new_skeleton);
    Inquiry inquiry = inquiry_into(lint, change, tidings, model, rig->old_skeleton, rig->new_skeleton);
    if (!is_container) {
        const NameMap *read_at_end = &change->logic_bones->read_at_end;
        compare_frames(&inquiry, rig->user, FIRST_FRAME);
        if (name_map_find(read_at_end, rig->user->full_name) || name_map_find(read_at_end, rig->user->name))
            compare_frames(&inquiry, rig->user, LAST_FRAME);
        return;
    }
    compare_parts(&inquiry, rig);
    if (rig->skeleton_file)
        inquiry.where = arena_format(lint->arena, " in %s", rig->skeleton_file);
    if (!rig->skeleton_is_compared)
        compare_bones(&inquiry);
}

static void inquire(Lint *lint, const Change *change, Tidings *tidings)
{
    Features features = new_features(change);
    if (!features.count || !change->new->model->w3d)
        return;
    FOR_EACH(Feature *const, each, features) {
        const Feature *skeleton = *each;
        if (skeleton->kind == FEATURE_SKELETON && is_comparable(skeleton)) {
            Inquiry inquiry =
                inquiry_into(lint, change, tidings, model_of(change, skeleton), skeleton->partner, skeleton);
            compare_bones(&inquiry);
        }
    }
    FOR_EACH(const Rigging, rig, change->rigs)
        check_rig(lint, change, tidings, rig);
}

static void check_logic_bones(Lint *lint, const Change *change)
{
    Tidings tidings = {0};
    inquire(lint, change, &tidings);
    if (!tidings.drift.bones)
        return;
    about(lint, NULL, NO_BYTES);
    report_many(lint, tidings.drift.bones, NO_BYTES,
                "%s; nobody will see that, but game logic reads %s exactly, so this can put multiplayer out of sync",
                drift_in_words(lint, &tidings.drift), tidings.drift.bones > 1 ? "them" : "it");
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
    Tidings tidings = {.is_silent = true};
    if (logic_is_checked(lint, change))
        inquire(lint, change, &tidings);
    return tidings.drift.bones;
}

LogicUse use_told_by_logic(Lint *lint, const Change *change, const Feature *skeleton, Bytes bone)
{
    return logic_is_checked(lint, change)
               ? logic_use_of(change->logic_bones, lint->arena, model_of(change, skeleton), bone)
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
        "the model.",
    .effect = "Players whose models differ compute different games, and the lobby is not known to compare models.",
    .evidence = "W3DModelDraw.cpp: validateCachedBones, validateWeaponBarrelInfo; Weapon.cpp: "
                "calcProjectileLaunchPosition",
    .remedy = "Undo the change, or release it as a new version that every player must install.",
    .check.change = check_logic_bones,
};

const RuleGroup change_logic_rules = RULE_GROUP(&logic_bone);
