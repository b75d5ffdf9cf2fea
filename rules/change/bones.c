/* The bones of a skeleton that both revisions have. Those that game logic reads are left to logic.c. */
#include "rules/change/family.h"

/* Logic sees only the first of two bones with one name. */
static LogicUse told_by_logic(Lint *lint, const Change *change, const Feature *bone)
{
    bool is_seen = bone->number && name_map_find(&bone->owner->members_by_name, bone->name) == bone;
    return is_seen ? use_told_by_logic(lint, change, bone) : LOGIC_UNUSED;
}

static const char *parent_name(Lint *lint, const Feature *bone)
{
    return bone->parent ? shown(lint, bone->parent->name) : "nothing";
}

static bool has_new_parent(const Feature *bone)
{
    const Feature *old_parent = bone->partner->parent;
    return bone->parent ? !old_parent || bone->parent->partner != old_parent : old_parent != NULL;
}

const char *movement_in_words(Lint *lint, Pose from, Pose to)
{
    double distance = pose_distance(from, to);
    double degrees = pose_degrees(from, to);
    const char *moved =
        arena_format(lint->arena, "moved by %.4g from %s to %s", distance, vector_in_words(lint->arena, from.position),
                     vector_in_words(lint->arena, to.position));
    const char *turned = arena_format(lint->arena, "turned by %.4g degrees", degrees);
    if (distance > 0 && degrees > 0)
        return arena_format(lint->arena, "%s and %s", moved, turned);
    return distance > 0 ? moved : turned;
}

static void check_added(Lint *lint, const Change *change)
{
    FOR_EACH(Feature *const, bone, change->new_bones) {
        if (!(*bone)->partner && !told_by_logic(lint, change, *bone))
            tell(lint, *bone, "it was added, under %s", parent_name(lint, *bone));
    }
}

static const Rule bone_added = {
    .id = "change/bone-added",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A bone was added",
    .meaning = "The skeleton has a bone or joint that its earlier revision lacks.",
    .effect = "Older animations leave it at rest.",
    .remedy = "None is needed.",
    .check.change = check_added,
};

static void check_removed(Lint *lint, const Change *change)
{
    FOR_EACH(Feature *const, bone, change->old_bones) {
        if ((*bone)->partner || told_by_logic(lint, change, *bone))
            continue;
        about(lint, (*bone)->noun, (*bone)->name);
        report_as(lint, severity_of_loss(change, (*bone)->name), NO_BYTES, "it was removed from under %s",
                  parent_name(lint, *bone));
    }
}

static const Rule bone_removed = {
    .id = "change/bone-removed",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_WEAPON,
    .summary = "A bone was removed",
    .meaning = "The earlier revision has a bone or joint that is gone, and no new one has taken its place. If the "
               "project has game data and that does not name the bone, this is only a note.",
    .effect = "Effects and attachments that name it appear at the model's origin, or not at all.",
    .evidence = "htree.cpp: HTreeClass::Get_Bone_Index",
    .remedy = "Export it again, unless nothing uses it any more.",
    .check.change = check_removed,
};

static void check_renamed(Lint *lint, const Change *change)
{
    FOR_EACH(Feature *const, bone, change->new_bones) {
        const Feature *old = (*bone)->partner;
        if (old && !text_equal((*bone)->name, old->name) && !use_told_by_logic(lint, change, *bone) &&
            !use_told_by_logic(lint, change, old))
            tell(lint, *bone, "it was renamed from %s", shown(lint, old->name));
    }
}

static const Rule bone_renamed = {
    .id = "change/bone-renamed",
    .severity = SEVERITY_INFO,
    .harm = HARM_GAMEPLAY,
    .summary = "A bone was renamed",
    .meaning = "A new bone has the parent and the pose of one that is gone, and either its number or a place that no "
               "other bone had. Anything less is a removal and an addition. Letter case does not count.",
    .effect = "Game data that uses the old name no longer finds it.",
    .evidence = "htree.cpp: HTreeClass::Get_Bone_Index",
    .remedy = "Use the new name in the game data.",
    .check.change = check_renamed,
};

bool drift_takes(Lint *lint, Drift *drift, Bytes bone, Pose from, Pose to)
{
    if (!is_mere_drift(from, to))
        return false;
    drift->first = drift->bones ? drift->first : bone;
    drift->bones += !name_map_add(&drift->known, lint->arena, bone, drift);
    drift->distance = fmax(drift->distance, pose_distance(from, to));
    drift->degrees = fmax(drift->degrees, pose_degrees(from, to));
    return true;
}

const char *drift_in_words(Lint *lint, const Drift *drift)
{
    Arena *arena = lint->arena;
    const char *others = drift->bones > 1 ? arena_format(arena, " and %zu more", drift->bones - 1) : "";
    return arena_format(arena, "bone %s%s drifted, as bones do in an export, by at most %.2g units and %.2g degrees",
                        shown(lint, drift->first), others, drift->distance, drift->degrees);
}

static void tell_of_moves(Lint *lint, const Change *change, const Feature *skeleton, Drift *drift)
{
    const Placement *whole = &change->placement;
    const Pose *old_poses = skeleton_poses(lint->arena, skeleton->partner, NULL, FIRST_FRAME);
    const Pose *new_poses = skeleton_poses(lint->arena, skeleton, NULL, FIRST_FRAME);
    FOR_EACH(Feature *const, each, skeleton->members) {
        const Feature *bone = *each;
        const Feature *old = bone->partner;
        if (!old || has_new_parent(bone) || poses_agree(old->pose, bone->pose) ||
            told_by_logic(lint, change, bone) == LOGIC_PLACED)
            continue;
        bool went_along =
            placement_explains(whole, old_poses[old->number].position, new_poses[bone->number].position) &&
            (whole->turns || pose_degrees(old->pose, bone->pose) <= MOST_DRIFT_DEGREES);
        if (!went_along && !drift_takes(lint, drift, bone->name, old->pose, bone->pose))
            tell(lint, bone, "it %s", movement_in_words(lint, old->pose, bone->pose));
    }
}

static void check_moved(Lint *lint, const Change *change)
{
    Drift drift = {0};
    FOR_EACH(Feature *const, skeleton, change->skeletons)
        tell_of_moves(lint, change, *skeleton, &drift);
    if (drift.bones && !drift_told_by_logic(lint, change))
        tell(lint, NULL, "%s", drift_in_words(lint, &drift));
}

static const Rule bone_moved = {
    .id = "change/bone-moved",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A bone was moved or turned",
    .meaning = "Its rest pose, measured from its parent, differs by more than an exporter's rounding. The bones that "
               "it carries along are not listed. Moves of up to 0.005 units and 0.1 degrees are drift from exporting, "
               "which is told once for the model.",
    .effect = "All that hangs from it moves too, in every animation.",
    .evidence = "htree.cpp: HTreeClass::Anim_Update",
    .remedy = "None is needed.",
    .check.change = check_moved,
};

static void check_reparented(Lint *lint, const Change *change)
{
    FOR_EACH(Feature *const, bone, change->new_bones) {
        if ((*bone)->partner && has_new_parent(*bone) && told_by_logic(lint, change, *bone) != LOGIC_PLACED)
            tell(lint, *bone, "its parent changed from %s to %s", parent_name(lint, (*bone)->partner),
                 parent_name(lint, *bone));
    }
}

static const Rule bone_reparented = {
    .id = "change/bone-reparented",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A bone has another parent",
    .meaning = "The bone hangs from a different bone than in the earlier revision.",
    .effect = "It follows the new parent in every animation.",
    .remedy = "None is needed.",
    .check.change = check_reparented,
};

static void check_renumbered(Lint *lint, const Change *change)
{
    FOR_EACH(Feature *const, bone, change->new_bones) {
        const Feature *old = (*bone)->partner;
        if (!(*bone)->owner->is_shared || !old || old->number == (*bone)->number)
            continue;
        about(lint, (*bone)->owner->noun, (*bone)->owner->name);
        report(lint, NO_BYTES, "bone %s was number %u and is now %u", shown(lint, (*bone)->name), old->number,
               (*bone)->number);
    }
}

static const Rule bone_renumbered = {
    .id = "change/bone-renumbered",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .summary = "The bones of a shared skeleton have other numbers",
    .meaning =
        "Skins, parts and animations refer to bones by number. Where a file holds both a skeleton and its model, "
        "a new order means nothing; a skeleton in a file of its own serves other files.",
    .effect = "Models and animations that were exported for the old order move the wrong bones.",
    .evidence = "w3d_file.h: W3dVertInfStruct, W3dAnimChannelStruct, W3dHLodSubObjectStruct",
    .remedy = "Export them all again.",
    .check.change = check_renumbered,
};

const RuleGroup change_bone_rules =
    RULE_GROUP(&bone_added, &bone_removed, &bone_renamed, &bone_moved, &bone_reparented, &bone_renumbered);
