/* Parts that an animation used to hide. Importers often drop the keys that do it. */
#include "rules/change/family.h"

/* The first part on each bone of the rig's new skeleton, by its number; or NULL if the file has no model for it. */
static const Feature **parts_by_bone(Arena *arena, const Change *change, const Feature *skeleton)
{
    const Feature *model = model_on(change, skeleton);
    if (!model)
        return NULL;
    const Feature **parts = ARENA_ARRAY(arena, const Feature *, skeleton->members.count);
    FOR_EACH(Feature *const, part, model->members) {
        if ((*part)->number < skeleton->members.count && !parts[(*part)->number])
            parts[(*part)->number] = *part;
    }
    return parts;
}

/* In every game that the file may be for. */
static bool fading_can_replace(const Lint *lint, const Hiding *old)
{
    return old->by_fading || !(lint->profile->games & GAMES_PUBLISHED);
}

static bool had_effect(const Lint *lint, const Hiding *old)
{
    return !old->by_fading || (lint->profile->games & GAMES_LATER);
}

static void report_loss(Lint *lint, const Feature *animation, const char *noun, Bytes name)
{
    about(lint, noun, name);
    report(lint, NO_BYTES, "animation %s lost the visibility keys that hid it", shown(lint, animation->name));
}

static void check_rig(Lint *lint, const Change *change, const Rigging *rig)
{
    typedef struct Fate {
        bool is_hidden, is_faded, is_told;
    } Fate;
    const Feature *animation = rig->user;
    const Feature **parts = parts_by_bone(lint->arena, change, rig->new_skeleton);
    Fate *fates = ARENA_ARRAY(lint->arena, Fate, rig->new_skeleton->members.count);
    FOR_EACH(const Hiding, new, animation->hidings) {
        if (new->bone < rig->new_skeleton->members.count)
            *(new->by_fading ? &fates[new->bone].is_faded : &fates[new->bone].is_hidden) = true;
    }
    FOR_EACH(const Hiding, old, animation->partner->hidings) {
        if (old->bone >= rig->old_skeleton->members.count || !had_effect(lint, old))
            continue;
        const Feature *earlier = rig->old_skeleton->members.items[old->bone];
        const Feature *bone = rig->old_skeleton->partner == rig->new_skeleton
                                  ? earlier->partner
                                  : name_map_find(&rig->new_skeleton->members_by_name, earlier->name);
        const Feature *seen = bone && parts ? parts[bone->number] : bone;
        Fate *fate = seen ? &fates[bone->number] : NULL;
        if (!fate || fate->is_told || fate->is_hidden || (fate->is_faded && fading_can_replace(lint, old)))
            continue;
        fate->is_told = true;
        report_loss(lint, animation, seen->noun, seen->name);
    }
}

/* Bones cannot be told apart then, so only the loss of all keys is certain. */
static void check_without_skeleton(Lint *lint, const Feature *animation)
{
    const Hiding *old = animation->partner->hidings.items;
    if (!animation->hidings.count && had_effect(lint, old))
        report_loss(lint, animation, "bone", text_of(arena_format(lint->arena, "number %u", old->bone)));
}

static void check_visibility_lost(Lint *lint, const Change *change)
{
    FOR_EACH(Feature *const, animation, change->new_features) {
        if (!is_comparable(*animation) || !(*animation)->partner->hidings.count)
            continue;
        const Rigging *rig = NULL;
        FOR_EACH(const Rigging, each, change->rigs)
            rig = each->user == *animation ? each : rig;
        if (rig)
            check_rig(lint, change, rig);
        else
            check_without_skeleton(lint, *animation);
    }
}

static const Rule visibility_lost = {
    .id = "change/visibility-lost",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .summary = "An animation no longer hides a part",
    .meaning =
        "The earlier revision hides or fades a bone in some frame, and this one in none. In a file with its own "
        "model, only a bone that still carries a part counts. A fade takes the place of visibility keys only in BFME.",
    .effect = "The game draws it in every frame, so a muzzle flash, for one, never goes out.",
    .evidence = "htree.cpp: HTreeClass::Anim_Update; hlod.cpp: HLodClass::Update_Sub_Object_Transforms",
    .remedy = "If that was not meant, give it its visibility track again: importers often drop it.",
    .check.change = check_visibility_lost,
};

const RuleGroup change_visibility_rules = RULE_GROUP(&visibility_lost);
