/* Bones against a skeleton in another file. Of equally near skeletons the resolver gives the largest, so a number that
 * is beyond it is beyond them all. */
#include "rules/ref/ref.h"

#include "base/nearest.h"

enum {
    MOST_BONES_COMPARED = 1000
};

/* One without bones is a fault of its own file. */
static bool is_usable(const Resolution *skeleton)
{
    return skeleton->object && skeleton->object->bones.count;
}

static bool leads_to_skeleton(const Edge *edge, W3dNamespace users)
{
    return edge->kind == EDGE_SKELETON && edge->object->names == users && is_usable(edge->target);
}

static const char *has_only(Lint *lint, const Resolution *skeleton)
{
    size_t count = skeleton->object->bones.count;
    return arena_format(lint->arena, "the skeleton %s in %s has only %zu bone%s", shown(lint, skeleton->object->name),
                        resolution_place(lint->arena, skeleton), count, plural(count));
}

/* However many files were exported against another revision of a skeleton, that is one thing to settle. */
static void blame_skeleton(Lint *lint, const Resolution *skeleton)
{
    if (skeleton->file)
        blame_file(lint, &skeleton->file->source, "%s, but other files need more", has_only(lint, skeleton));
    else
        blame_name(lint, skeleton->object->name, "%s, but other files need more", has_only(lint, skeleton));
    blame(lint, "too few bones", skeleton->object->name);
}

static Resolution skeleton_of(const Links *links, const OutlineObject *user)
{
    Resolution own = {PRESENCE_FOUND, .is_own = true, .outline = links->from.outline, .object = user};
    return resolve_skeleton_of(&links->from, &own);
}

static void check_skin(Lint *lint, const Links *links, const OutlinePart *part, const Resolution *skeleton)
{
    Resolution skin = resolve_object(&links->from, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
    if (skin.presence != PRESENCE_FOUND || (skin.is_own && skeleton->is_own))
        return;
    BoneNeeds needs = skin.object->needs;
    if ((lint->profile->traits & TRAIT_TWO_BONE_SKINS) && skin.object->second_needs.count > needs.count)
        needs = skin.object->second_needs;
    if (needs.count <= skeleton->object->bones.count)
        return;
    report_at(lint, 0, 1, at_offset(skin.is_own ? needs.offset : part->field.offset),
              "the skin %s follows bone %u, but %s", shown(lint, part->name), needs.count - 1,
              has_only(lint, skeleton));
    mark(lint, part_element(part->name));
    blame_skeleton(lint, skeleton);
}

static void check_skin_bones(Lint *lint, const Links *links)
{
    const OutlineObject *done = NULL;
    FOR_EACH(const Edge, edge, links->objects) {
        if (edge->object == done || edge->object->names != W3D_NAMESPACE_RENDER_OBJECTS)
            continue;
        done = edge->object;
        Resolution skeleton = edge->kind == EDGE_SKELETON ? *edge->target : skeleton_of(links, edge->object);
        if (!is_usable(&skeleton))
            continue;
        about_outlined(lint, edge->object);
        FOR_EACH(const OutlinePart, part, edge->object->parts) {
            if (part->role == W3D_ROLE_PART)
                check_skin(lint, links, part, &skeleton);
        }
    }
}

static const Rule skin_bone = {
    .id = "ref/skin-bone-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH | SYMPTOM_DISTORTED,
    .summary = "A skin follows a bone that its skeleton, in another file, does not have",
    .meaning = "A skin's vertices name their bones by number, from 0, in the skeleton of the model that holds the "
               "skin. Usually the skeleton lost a bone after the skin was exported.",
    .effect = "The game reads past the skeleton in every frame: the skin is torn apart, or the game crashes.",
    .evidence = "meshmdl.cpp (Renegade), meshgeometry.cpp (Zero Hour): get_deformed_vertices",
    .remedy = "Restore the skeleton's bones, or export the skin again against the present skeleton.",
    .check.links = check_skin_bones,
};

static void check_part_bones(Lint *lint, const Links *links)
{
    FOR_EACH(const Edge, edge, links->objects) {
        if (!leads_to_skeleton(edge, W3D_NAMESPACE_RENDER_OBJECTS))
            continue;
        about_outlined(lint, edge->object);
        FOR_EACH(const OutlinePart, part, edge->object->parts) {
            bool is_only_left_out = part->role == W3D_ROLE_ATTACHMENT;
            if (part->bone < edge->target->object->bones.count)
                continue;
            report_at(lint, is_only_left_out ? SEVERITY_WARNING : SEVERITY_ERROR, 1, at_offset(part->field.offset),
                      "%s hangs on bone %u, but %s", shown(lint, part->name), part->bone, has_only(lint, edge->target));
            mark(lint, part_element(part->name));
            blame_skeleton(lint, edge->target);
            suggest_edit(lint, "To hang it from the root", "move-part", w3d_part_name(part->name),
                         edge->target->object->bones.items[0].name, lint->source);
            if (is_only_left_out)
                advise(lint, "The game does not attach it. Export the model again against the present skeleton.");
        }
    }
}

static const Rule part_bone = {
    .id = "ref/part-bone-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_DISTORTED,
    .summary = "A part hangs on a bone that the skeleton, in another file, does not have",
    .meaning = "An HLod or HModel names each part's bone by number, from 0. It is only a warning for an attachment, "
               "which the game then leaves out.",
    .effect = "The game reads past the skeleton: the part is misplaced, or the game crashes.",
    .differences = {{GAME_ZERO_HOUR, "The part moves to the root bone."}},
    .evidence = "hlod.cpp: add_lod_model, Add_Sub_Object_To_Bone, Get_Proxy",
    .remedy = "Restore the skeleton's bones, or export the model again against the present skeleton.",
    .check.links = check_part_bones,
};

static bool needs_more_bones(const Edge *edge)
{
    return leads_to_skeleton(edge, W3D_NAMESPACE_ANIMATIONS) &&
           edge->object->needs.count > edge->target->object->bones.count;
}

static void check_channel_bones(Lint *lint, const Links *links)
{
    FOR_EACH(const Edge, edge, links->objects) {
        if (outline_is_morph(edge->object) || !needs_more_bones(edge))
            continue;
        about_outlined(lint, edge->object);
        report_at(lint, 0, 1, at_offset(edge->object->needs.offset), "a channel moves bone %u, but %s",
                  edge->object->needs.count - 1, has_only(lint, edge->target));
        blame_skeleton(lint, edge->target);
    }
}

static const Rule channel_bone = {
    .id = "ref/channel-bone-out-of-range",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .summary = "An animation moves a bone that its skeleton, in another file, does not have",
    .meaning = "A channel names its bone by number, from 0. The animation was made for another revision of the "
               "skeleton, so its other channels may well move the wrong bones.",
    .effect = "The game drops the channel, and that motion is lost.",
    .evidence = "hrawanim.cpp, hcanim.cpp: Load_W3D",
    .remedy = "Restore the skeleton's bones, or export the animation again against the present skeleton.",
    .check.links = check_channel_bones,
};

static void check_pose(Lint *lint, const Links *links, const Edge *pose)
{
    Resolution own = skeleton_of(links, pose->object);
    Resolution posed = resolve_skeleton_of(&links->from, pose->target);
    if (own.presence == PRESENCE_FOUND && posed.presence == PRESENCE_FOUND && is_usable(&posed) &&
        posed.object->bones.count < own.object->bones.count)
        report_at(lint, 0, 1, place_of_edge(pose), "it needs %zu bones from the pose %s, but %s",
                  own.object->bones.count, shown(lint, pose->name), has_only(lint, &posed));
}

static void check_morph_bones(Lint *lint, const Links *links)
{
    FOR_EACH(const Edge, edge, links->objects) {
        if (!outline_is_morph(edge->object))
            continue;
        about_outlined(lint, edge->object);
        if (edge->kind == EDGE_POSE)
            check_pose(lint, links, edge);
        else if (needs_more_bones(edge))
            report_at(lint, 0, 1, at_offset(edge->object->needs.offset), "it maps %u bones to channels, but %s",
                      edge->object->needs.count, has_only(lint, edge->target));
    }
}

static const Rule morph_bones = {
    .id = "ref/morph-skeleton-mismatch",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A morph animation does not fit its skeleton, or that of a pose",
    .meaning = "A morph animation gives each bone of its skeleton to a channel, and takes the bone's motion from that "
               "channel's pose. It may not list more bones than the skeleton has, nor use a pose that has fewer.",
    .effect = "The game writes past its memory for surplus bones, and reads past a pose that has too few.",
    .evidence = "hmorphanim.cpp: Load_W3D, Get_Translation",
    .remedy = "Export the animation and its poses again against one skeleton.",
    .check.links = check_morph_bones,
};

static Bytes similar_bone(const OutlineObject *skeleton, Bytes name)
{
    Nearest nearest = {.wanted = name, .of_bones = true};
    for (size_t i = 0; i < skeleton->bones.count && i < MOST_BONES_COMPARED; i++)
        nearest_consider(&nearest, skeleton->bones.items[i].name);
    return nearest.best;
}

/* Many aggregates may share a skeleton, so `known` keeps each one's names. */
static void check_attachments(Lint *lint, const OutlineObject *aggregate, const Resolution *skeleton, NameMap *known)
{
    NameMap *bones = name_map_entry(known, lint->arena, BYTES_OF(skeleton->object), sizeof *bones);
    if (!bones->entries) {
        FOR_EACH(const OutlineBone, bone, skeleton->object->bones)
            name_map_add(bones, lint->arena, bone->name, bone);
    }
    bool is_first = true;
    about_outlined(lint, aggregate);
    FOR_EACH(const OutlinePart, part, aggregate->parts) {
        if (!part->bone_name || name_map_find(bones, text_of(part->bone_name)))
            continue;
        report_at(lint, 0, 1, at_offset(part->field.offset),
                  "%s hangs on the bone %s, which the skeleton %s in %s lacks%s", shown(lint, part->name),
                  shown(lint, text_of(part->bone_name)), shown(lint, skeleton->object->name),
                  resolution_place(lint->arena, skeleton),
                  is_first ? did_you_mean(lint, similar_bone(skeleton->object, text_of(part->bone_name))) : "");
        is_first = false;
    }
}

static void check_bone_names(Lint *lint, const Links *links)
{
    NameMap known = {.exact_case = true};
    FOR_EACH(const Edge, edge, links->objects) {
        if (edge->kind != EDGE_BASE)
            continue;
        Resolution skeleton = resolve_skeleton_of(&links->from, edge->target);
        if (skeleton.presence == PRESENCE_FOUND && is_usable(&skeleton))
            check_attachments(lint, edge->object, &skeleton, &known);
    }
}

static const Rule missing_bone = {
    .id = "ref/missing-bone",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "An aggregate attaches something to a bone that its base model lacks",
    .meaning = "An aggregate names the bone of each attachment. The name must be in the skeleton of its base model.",
    .effect = "The attachment hangs on the root bone instead.",
    .evidence = "agg_def.cpp: Attach_Subobjects; htree.cpp: Get_Bone_Index",
    .remedy = "Restore the bone, or attach to another one.",
    .check.links = check_bone_names,
};

const RuleGroup ref_bone_rules = RULE_GROUP(&skin_bone, &part_bone, &channel_bone, &morph_bones, &missing_bone);
