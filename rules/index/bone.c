/* Numbers of bones, where the file itself holds the skeleton. The ref family follows them into other files. */
#include "rules/prelude.h"

typedef struct Skeleton {
    Bytes name;
    uint32_t bones; /* 0 if the file does not tell, or the skeleton has none, which has a rule of its own */
} Skeleton;

static Skeleton skeleton_named(const Lint *lint, Bytes name)
{
    const W3dHierarchy *tree = name.size ? w3d_find_hierarchy(lint->w3d, name) : NULL;
    return (Skeleton){name, tree ? tree->bone_count : 0};
}

/* An HLod or HModel that names no skeleton gets a root bone alone. */
static Skeleton skeleton_of(const Lint *lint, const W3dContainer *container)
{
    if (container->hierarchy_field.size && !container->hierarchy.size)
        return (Skeleton){NO_BYTES, 1};
    return skeleton_named(lint, container->hierarchy);
}

static const char *its_size(Lint *lint, Skeleton skeleton)
{
    if (!skeleton.name.size)
        return "the model names no skeleton";
    return arena_format(lint->arena, "skeleton %s has only %u", shown(lint, skeleton.name), skeleton.bones);
}

static void check_skin(Lint *lint, const W3dMesh *mesh, Skeleton skeleton)
{
    const W3dSurvey *survey = w3d_survey(lint->arena, mesh);
    bool uses_second_bones = survey->has_second_weights && (lint->profile->traits & TRAIT_TWO_BONE_SKINS);
    if (survey->highest_bone + w3d_bone_shift(mesh) < skeleton.bones &&
        (!uses_second_bones || survey->highest_second_bone < skeleton.bones))
        return;
    about_object(lint, mesh->object);
    const char *size = its_size(lint, skeleton);
    for (uint32_t i = 0; i < mesh->influences.count; i++) {
        W3dInfluence influence = w3d_influence(mesh, i);
        uint32_t bone = w3d_skin_bone(mesh, i);
        if (bone < skeleton.bones && uses_second_bones && influence.second_weight)
            bone = influence.second_bone;
        if (bone >= skeleton.bones)
            report(lint, record_at(mesh->influences, i), "vertex %u follows bone %u, but %s", i, bone, size);
    }
}

/* A skin takes the skeleton of the model that lists it. Of several, the smallest decides. */
static void check_skins(Lint *lint, const W3dFile *file)
{
    Skeleton *smallest = ARENA_ARRAY(lint->arena, Skeleton, file->objects.count);
    FOR_EACH(const W3dObject, object, file->objects) {
        Skeleton skeleton = object->container ? skeleton_of(lint, object->container) : (Skeleton){0};
        if (!skeleton.bones)
            continue;
        FOR_EACH(const W3dPart, part, object->container->parts) {
            const W3dObject *listed = object_for(file, part);
            if (!listed || !listed->mesh || !listed->mesh->influences.count)
                continue;
            Skeleton *known = &smallest[listed - file->objects.items];
            if (!known->bones || skeleton.bones < known->bones)
                *known = skeleton;
        }
    }
    for (size_t i = 0; i < file->objects.count; i++) {
        if (smallest[i].bones)
            check_skin(lint, file->objects.items[i].mesh, smallest[i]);
    }
}

static const Rule skin_bone = {
    .id = "index/skin-bone",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_DISTORTED,
    .summary = "A skin follows a bone that its skeleton does not have",
    .meaning = "Each vertex of a skin names a bone by its number in the skeleton of the model that lists the skin. "
               "Below mesh version 3.0 the game adds 1 to it. A second bone counts where it has weight.",
    .effect = "The game reads outside the skeleton in every frame: the vertex flies off, or the game crashes.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::get_deformed_vertices; htree.h: HTreeClass::Get_Transform",
    .remedy = "Bind the skin to this skeleton's bones, and export again.",
    .check.w3d = check_skins,
};

static void check_parts(Lint *lint, const W3dContainer *container)
{
    Skeleton skeleton = skeleton_of(lint, container);
    if (!skeleton.bones)
        return;
    FOR_EACH(const W3dPart, part, container->parts) {
        if (part->bone < skeleton.bones)
            continue;
        report(lint, part->bone_field, "%s hangs from bone %d, but %s", shown(lint, part->name), (int32_t)part->bone,
               its_size(lint, skeleton));
        mark(lint, part_element(part->name));
        if (part->role == W3D_ROLE_ATTACHMENT)
            advise(lint, "The game leaves the attachment out. Export the model and its skeleton again, together.");
        const W3dHierarchy *tree = w3d_find_hierarchy(lint->w3d, container->hierarchy);
        if (tree)
            suggest_edit(lint, "To hang it from the root", "move-part", w3d_part_name(part->name),
                         w3d_pivot(tree, 0).name, lint->source);
        bool means_root = part->bone_field.size == sizeof(uint16_t) && part->bone == UINT16_MAX;
        if (means_root && offer_repair(lint, REPAIR_UNSAFE))
            change_number(lint, "bone", part->bone_field, 0);
    }
}

static const Rule part_bone = {
    .id = "index/part-bone",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_DISTORTED,
    .repair = REPAIR_UNSAFE,
    .summary = "A part of a model hangs from a bone that its skeleton does not have",
    .meaning =
        "An HLod or HModel names the bone of each part, attachment and proxy by its number. In an HModel below "
        "version 3.0 the game adds 1 to it, and 65535 means the root. A model that names no skeleton has only bone 0.",
    .effect = "The game reads outside the skeleton, and misplaces the part or crashes.",
    .differences = {{GAME_ZERO_HOUR, "Moves a part to the root bone, unless its number is negative."}},
    .evidence = "hlod.cpp: HLodClass::add_lod_model, Add_Sub_Object_To_Bone, Get_Proxy",
    .remedy = "Export the model and its skeleton again, together.",
    .repairs = "hangs an HModel's part with the number 65535 from the root",
    .check.container = check_parts,
};

static void check_channels(Lint *lint, const W3dAnimation *animation)
{
    Skeleton skeleton = skeleton_named(lint, animation->hierarchy);
    if (!skeleton.bones)
        return;
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        if (channel->bone >= skeleton.bones)
            report(lint, w3d_whole(channel->chunk), "a channel animates bone %u, but %s", channel->bone,
                   its_size(lint, skeleton));
    }
}

static const Rule channel_bone = {
    .id = "index/channel-bone",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .summary = "An animation moves a bone that its skeleton does not have",
    .meaning = "Each channel names its bone by number. In an uncompressed animation below version 3.0 the game adds 1 "
               "to it.",
    .effect = "The game drops the channel. If the skeleton has changed, the others may move the wrong bones.",
    .evidence = "hrawanim.cpp: HRawAnimClass::Load_W3D; hcanim.cpp: HCompressedAnimClass::Load_W3D",
    .remedy = "Export the animation again, against this skeleton.",
    .check.animation = check_channels,
};

static void check_morph_bones(Lint *lint, const W3dAnimation *animation)
{
    if (!w3d_is(animation->object->chunk, W3D_MORPH_ANIMATION))
        return;
    Skeleton skeleton = skeleton_named(lint, animation->hierarchy);
    W3D_FOR_CHILDREN(child, animation->object->chunk) {
        if (skeleton.bones && w3d_is(child, W3D_MORPHANIM_PIVOTCHANNELDATA) &&
            w3d_records(child).count > skeleton.bones)
            report(lint, w3d_whole(child), "it assigns channels to %u bones, but %s", w3d_records(child).count,
                   its_size(lint, skeleton));
    }
}

static const Rule morph_bone = {
    .id = "index/morph-bone",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A morph animation covers more bones than its skeleton has",
    .meaning = "A morph animation lists a channel for each bone, and the game copies that list whole into room for "
               "the skeleton's bones.",
    .effect = "The game corrupts memory while it loads the animation.",
    .evidence = "hmorphanim.cpp: HMorphAnimClass::Load_W3D",
    .remedy = "Build the morph animation again, against this skeleton.",
    .check.animation = check_morph_bones,
};

static void check_morph_channels(Lint *lint, const W3dAnimation *animation)
{
    const W3dChunk *morph = animation->object->chunk;
    if (!w3d_is(morph, W3D_MORPH_ANIMATION))
        return;
    uint32_t channels = w3d_count_children(morph, W3D_MORPHANIM_CHANNEL);
    Records map = w3d_records(w3d_last_child(morph, W3D_MORPHANIM_PIVOTCHANNELDATA));
    for (uint32_t bone = 0; bone < map.count; bone++) {
        uint32_t channel = bytes_u32(record_at(map, bone), 0);
        if (channel < channels)
            continue;
        report(lint, record_at(map, bone), "bone %u follows channel %u, but the animation has only %u", bone, channel,
               channels);
        const W3dHierarchy *tree = w3d_find_hierarchy(lint->w3d, animation->hierarchy);
        if (tree && bone < tree->bone_count)
            mark(lint, (Element){ELEMENT_BONE, .name = w3d_pivot(tree, bone).name});
    }
}

static const Rule morph_channel = {
    .id = "index/morph-channel",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A bone follows a channel that its morph animation does not have",
    .meaning = "A morph animation lists, for each bone, the number of the channel that poses it.",
    .effect = "The game follows a wild pointer when it plays the animation, and usually crashes.",
    .evidence = "hmorphanim.cpp: HMorphAnimClass::Get_Translation, Get_Orientation",
    .remedy = "Build the morph animation again.",
    .check.animation = check_morph_channels,
};

const RuleGroup index_bone_rules = RULE_GROUP(&skin_bone, &part_bone, &channel_bone, &morph_bone, &morph_channel);
