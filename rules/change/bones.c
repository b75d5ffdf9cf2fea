/* The bones of a skeleton that both revisions have. Those that game logic reads are left to logic.c. */
#include "rules/change/family.h"

#include "base/text.h"

typedef void BoneCheck(Lint *lint, const Feature *bone, LogicUse told);

static void for_each_bone(Lint *lint, const Change *change, Features features, BoneCheck *check)
{
    FOR_EACH(Feature *const, skeleton, features) {
        if ((*skeleton)->kind != FEATURE_SKELETON || !is_comparable(*skeleton))
            continue;
        const Feature *current = features.items == change->new->features.items ? *skeleton : (*skeleton)->partner;
        FOR_EACH(Feature *const, bone, (*skeleton)->members) {
            LogicUse told = (*bone)->number ? use_told_by_logic(lint, change, current, (*bone)->name) : LOGIC_UNUSED;
            /* Logic sees only the first of two bones with one name. */
            check(lint, *bone,
                  name_map_find(&(*skeleton)->members_by_name, (*bone)->name) == *bone ? told : LOGIC_UNUSED);
        }
    }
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

static void tell_if_added(Lint *lint, const Feature *bone, LogicUse told)
{
    if (!bone->partner && !told)
        tell(lint, bone, "it was added, under %s", parent_name(lint, bone));
}

static void check_added(Lint *lint, const Change *change)
{
    for_each_bone(lint, change, new_features(change), tell_if_added);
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

static void report_if_removed(Lint *lint, const Feature *bone, LogicUse told)
{
    if (bone->partner || told)
        return;
    about(lint, bone->noun, bone->name);
    report(lint, NO_BYTES, "it was removed from under %s", parent_name(lint, bone));
}

static void check_removed(Lint *lint, const Change *change)
{
    for_each_bone(lint, change, old_features(change), report_if_removed);
}

static const Rule bone_removed = {
    .id = "change/bone-removed",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_WEAPON,
    .summary = "A bone was removed",
    .meaning = "The earlier revision has a bone or joint that is gone, and no new one has taken its place.",
    .effect = "Effects and attachments that name it appear at the model's origin, or not at all.",
    .evidence = "htree.cpp: HTreeClass::Get_Bone_Index",
    .remedy = "Export it again, unless nothing uses it any more.",
    .check.change = check_removed,
};

static void check_renamed(Lint *lint, const Change *change)
{
    Features features = new_features(change);
    FOR_EACH(Feature *const, skeleton, features) {
        FOR_EACH(Feature *const, each, (*skeleton)->members) {
            const Feature *bone = *each;
            if (bone->kind == FEATURE_BONE && bone->partner && !text_equal(bone->name, bone->partner->name) &&
                !use_told_by_logic(lint, change, *skeleton, bone->name) &&
                !use_told_by_logic(lint, change, *skeleton, bone->partner->name))
                tell(lint, bone, "it was renamed from %s", shown(lint, bone->partner->name));
        }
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

static void tell_if_moved(Lint *lint, const Feature *bone, LogicUse told)
{
    if (bone->partner && told != LOGIC_PLACED && !has_new_parent(bone) && !poses_agree(bone->partner->pose, bone->pose))
        tell(lint, bone, "it %s", movement_in_words(lint, bone->partner->pose, bone->pose));
}

static void check_moved(Lint *lint, const Change *change)
{
    for_each_bone(lint, change, new_features(change), tell_if_moved);
}

static const Rule bone_moved = {
    .id = "change/bone-moved",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A bone was moved or turned",
    .meaning = "Its rest pose, measured from its parent, differs by more than an exporter's rounding. The bones that "
               "it carries along are not listed.",
    .effect = "All that hangs from it moves too, in every animation.",
    .evidence = "htree.cpp: HTreeClass::Anim_Update",
    .remedy = "None is needed.",
    .check.change = check_moved,
};

static void tell_if_reparented(Lint *lint, const Feature *bone, LogicUse told)
{
    if (bone->partner && told != LOGIC_PLACED && has_new_parent(bone))
        tell(lint, bone, "its parent changed from %s to %s", parent_name(lint, bone->partner), parent_name(lint, bone));
}

static void check_reparented(Lint *lint, const Change *change)
{
    for_each_bone(lint, change, new_features(change), tell_if_reparented);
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
    Features features = new_features(change);
    FOR_EACH(Feature *const, skeleton, features) {
        if (!(*skeleton)->is_shared)
            continue;
        about(lint, (*skeleton)->noun, (*skeleton)->name);
        FOR_EACH(Feature *const, bone, (*skeleton)->members) {
            if ((*bone)->partner && (*bone)->partner->number != (*bone)->number)
                report(lint, NO_BYTES, "bone %s was number %u and is now %u", shown(lint, (*bone)->name),
                       (*bone)->partner->number, (*bone)->number);
        }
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
