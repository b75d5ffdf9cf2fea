/* Describes a W3D file's objects. Meshes and boxes have a file of their own. */
#include "diff/describing.h"

#include "formats/w3d/box.h"
#include "formats/w3d/container.h"
#include "formats/w3d/hierarchy.h"
#include "formats/w3d/mesh.h"
#include "formats/w3d/texture_names.h"

#define HALF_FADED 0.5F

static FeatureKind kind_of(const W3dObject *object)
{
    if (object->names == W3D_NAMESPACE_HIERARCHIES)
        return FEATURE_SKELETON;
    if (object->names == W3D_NAMESPACE_ANIMATIONS)
        return FEATURE_ANIMATION;
    return w3d_is_container(object->chunk) ? FEATURE_CONTAINER : FEATURE_OBJECT;
}

static Feature *add_object(Description *description, const W3dObject *object)
{
    Bytes after_dot = text_after(object->name, '.'); /* a box has its model's name in its own */
    Feature *feature =
        add_feature(description, kind_of(object), object->noun, after_dot.size ? after_dot : object->name);
    feature->full_name = object->full_name;
    feature->is_damaged = !object->readable;
    name_map_add(&description->by_name[object->names], description->arena, object->full_name, feature);
    if (object->readable) {
        list_chunks(feature, object->chunk);
        state(feature, ASPECT_SETTINGS, "version", "%u.%u", object->version >> 16, object->version & UINT16_MAX);
    }
    return feature;
}

static void describe_bones(Feature *skeleton, const W3dHierarchy *tree)
{
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        add_member(skeleton, FEATURE_BONE, "bone", pivot.name)->pose = pose_of(pivot.translation, pivot.rotation);
    }
    FOR_EACH(Feature *const, bone, skeleton->members) {
        (*bone)->parent = bone_numbered(skeleton, w3d_bone_parent(tree, (*bone)->number));
        if (skeleton->is_shared)
            trait_add_number(trait_of(skeleton, ASPECT_BONE_ORDER, "bone order"), digest_of_name((*bone)->name));
    }
}

void describe_w3d_skeletons(Description *description)
{
    const W3dFile *file = description->model->w3d;
    NameMap used = {0};
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->container)
            name_map_add(&used, description->arena, object->container->hierarchy, object);
    }
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->names != W3D_NAMESPACE_HIERARCHIES)
            continue;
        Feature *skeleton = add_object(description, object);
        skeleton->has_fixed_root = true;
        skeleton->is_shared = !name_map_find(&used, object->name);
        if (object->hierarchy)
            describe_bones(skeleton, object->hierarchy);
    }
}

/* Returns the skeleton, if the file has it. Renaming that is no change to its users. */
static const Feature *state_skeleton(const Description *description, Feature *user, Bytes name)
{
    const Feature *skeleton = description_skeleton(description, name);
    user->skeleton = name;
    Trait *trait =
        state(user, ASPECT_ASSEMBLY, "skeleton", "%s", name.size ? arena_string(description->arena, name) : "none");
    if (skeleton && skeleton->partner)
        trait->exact = digest_of_name(skeleton->partner->full_name);
    return skeleton;
}

static void state_bone(Feature *feature, const W3dPart *part, const Feature *skeleton)
{
    const Feature *bone = bone_numbered(skeleton, part->bone);
    if (w3d_is(part->chunk, W3D_AGGREGATE_INFO))
        state(feature, ASPECT_ASSEMBLY, "bone", "%s", arena_string(feature->arena, text_in(part->bone_field)));
    else if (bone)
        state(feature, ASPECT_ASSEMBLY, "bone", "%s", arena_string(feature->arena, bone->name))->exact =
            bone_identity(skeleton, part->bone);
    else
        state(feature, ASPECT_ASSEMBLY, "bone", "number %u", part->bone);
}

static void describe_part(Feature *owner, const W3dContainer *container, const W3dPart *part, const Feature *skeleton)
{
    static const char *const nouns[] = {[W3D_ROLE_PART] = "part",
                                        [W3D_ROLE_ATTACHMENT] = "attachment",
                                        [W3D_ROLE_PROXY] = "proxy",
                                        [W3D_ROLE_BASE] = "base model"};
    Bytes after_dot = text_after(part->name, '.');
    Feature *feature = add_member(owner, FEATURE_PART, nouns[part->role], after_dot.size ? after_dot : part->name);
    feature->full_name = part->name;
    feature->number = part->bone;
    if (part->bone_field.size)
        state_bone(feature, part, skeleton);
    if (part->role == W3D_ROLE_PART && container->level_count > 1) {
        bool finest_is_last = w3d_is(container->object->chunk, W3D_HLOD);
        state(feature, ASPECT_ASSEMBLY, "level of detail", "%u",
              finest_is_last ? container->level_count - 1 - part->level : part->level);
    }
}

static void describe_container(Description *description, Feature *feature, const W3dContainer *container)
{
    const Feature *skeleton =
        container->hierarchy_field.size ? state_skeleton(description, feature, container->hierarchy) : NULL;
    FOR_EACH(const W3dPart, part, container->parts)
        describe_part(feature, container, part, skeleton);
    if (container->level_count)
        state(feature, ASPECT_ASSEMBLY, "levels of detail", "%u", container->level_count);

    W3D_FOR_CHILDREN(chunk, container->object->chunk) {
        if (w3d_is(chunk, W3D_HLOD_LOD_ARRAY) || w3d_is(chunk, W3D_LOD)) {
            bool is_array = w3d_is(chunk, W3D_HLOD_LOD_ARRAY);
            Bytes record = is_array ? w3d_payload(w3d_child(chunk, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER)) : chunk->payload;
            size_t limits_size = (is_array ? 1 : 2) * sizeof(float); /* they end both records */
            Trait *limits = trait_of(feature, ASPECT_SETTINGS, "limits for levels of detail");
            limits->follows = ASPECT_ASSEMBLY;
            trait_add_floats(limits, bytes_from(record, record.size - limits_size));
        } else if (!chunk->type || w3d_is(chunk, W3D_POINTS) || w3d_is(chunk, W3D_PLACEHOLDER) ||
                   w3d_is(chunk, W3D_TRANSFORM_NODE) || w3d_is(chunk, W3D_AGGREGATE_CLASS_INFO)) {
            add_to_settings(feature, chunk);
        }
    }
}

static void state_textures(Feature *feature, const W3dChunk *top)
{
    Names textures = {0};
    W3D_FOR_SUBTREE(chunk, top) {
        if (w3d_texture_name(chunk).size)
            VECTOR_PUSH(feature->arena, &textures, w3d_texture_name(chunk));
    }
    state_names(feature, ASPECT_TEXTURES, "textures", textures);
}

static const Feature *skeleton_of_mesh(const Description *description, const W3dMesh *mesh)
{
    const W3dObject *owner = w3d_find(description->model->w3d, W3D_NAMESPACE_RENDER_OBJECTS, mesh->container);
    return owner && owner->container ? description_skeleton(description, owner->container->hierarchy) : NULL;
}

/* Returns the least of their first numbers. */
static float add_keys(Trait *trait, const Curve *curve)
{
    float least = INFINITY;
    for (uint32_t i = 0; i < curve->count; i++) {
        CurveKey key = curve_key(curve, i);
        Quaternion value = curve_value(curve, i);
        least = lesser(value.x, least);
        trait_add_number(trait, (uint64_t)key.frame << 1 | key.is_step);
        if (w3d_channel_holds_bits(curve->channel))
            trait_add_number(trait, value.x > 0);
        else
            trait_add_floats(trait, (Bytes){(const uint8_t *)&value, curve->channel->vector_length * sizeof(float)});
    }
    return least;
}

static void add_channel(Feature *feature, BoneKeys sorted, uint32_t last_frame)
{
    const W3dChannel *channel = sorted.keys;
    bool shows = w3d_channel_shows(channel);
    Trait *trait = trait_of(feature, ASPECT_MOTION, shows ? "visibility" : "motion");
    const uint64_t head[] = {sorted.bone, channel->type, channel->encoding, channel->count,
                             bytes_u8(w3d_channel_default(channel), 0)};
    trait_add_bytes(trait, BYTES_OF(head));
    Curve curve = curve_of(feature->arena, channel);
    if (!curve.count)
        trait_add_bytes(trait, channel->data);
    float least = lesser(add_keys(trait, &curve), lesser(curve_at(&curve, 0).x, curve_at(&curve, last_frame).x));
    if (shows && !channel->superseded_by && least < HALF_FADED)
        VECTOR_PUSH(feature->arena, &feature->hidings, (Hiding){channel->bone, !w3d_channel_holds_bits(channel)});
}

/* Its length, and the values of its channels in a fixed order. */
static void describe_animation(Feature *feature, const W3dAnimation *animation, const Feature *skeleton)
{
    state(feature, ASPECT_LENGTH, "frames", "%u", animation->frame_count);
    state(feature, ASPECT_LENGTH, "frame rate", "%g", (double)tamed(animation->frame_rate));
    Trait *trait = trait_of(feature, ASPECT_MOTION, "motion");
    trait_of(feature, ASPECT_MOTION, "visibility");
    Motion *motion = ARENA_NEW(feature->arena, Motion);
    *motion = motion_of_w3d(feature->arena, animation);
    feature->motion = motion;

    VECTOR(BoneKeys) channels = {0};
    FOR_EACH(const W3dChannel, channel, animation->channels)
        VECTOR_PUSH(feature->arena, &channels,
                    (BoneKeys){bone_identity(skeleton, channel->bone),
                               (uint64_t)channel->type << 32 | channel->encoding, channel});
    VECTOR_SORT(channels, by_bone);
    FOR_EACH(const BoneKeys, sorted, channels)
        add_channel(feature, *sorted, motion_last_frame(motion));
    W3D_FOR_CHILDREN(chunk, animation->object->chunk) {
        if (w3d_is(chunk, W3D_MORPHANIM_CHANNEL) || w3d_is(chunk, W3D_MORPHANIM_PIVOTCHANNELDATA))
            trait_add_chunk(trait, chunk);
    }
}

static void describe_object(Description *description, Feature *feature, const W3dObject *object)
{
    if (object->container) {
        describe_container(description, feature, object->container);
    } else if (object->animation) {
        const Feature *skeleton = state_skeleton(description, feature, object->animation->hierarchy);
        describe_animation(feature, object->animation, skeleton);
    } else if (w3d_is_box(object)) {
        describe_w3d_box(feature, object);
    } else if (object->mesh) {
        state_textures(feature, object->chunk);
        describe_w3d_mesh(feature, object->mesh, skeleton_of_mesh(description, object->mesh));
    } else {
        state_textures(feature, object->chunk);
        if (!object->chunk->descendants)
            add_to_settings(feature, object->chunk);
        W3D_FOR_CHILDREN(chunk, object->chunk)
            add_to_settings(feature, chunk);
    }
}

void describe_w3d_objects(Description *description)
{
    Feature *rest = add_feature(description, FEATURE_FILE, NULL, NO_BYTES);
    rest->is_damaged = !description->is_whole;
    FOR_EACH(const W3dObject, object, description->model->w3d->objects) {
        if (object->names == W3D_NAMESPACE_NONE) {
            list_chunks(rest, object->chunk);
            add_to_settings(rest, object->chunk);
        } else if (object->names != W3D_NAMESPACE_HIERARCHIES) {
            Feature *feature = add_object(description, object);
            if (object->readable)
                describe_object(description, feature, object);
        }
    }
    FOR_EACH(Feature *const, feature, description->features) {
        FOR_EACH(Feature *const, part, (*feature)->members) {
            Feature *object = name_map_find(&description->by_name[W3D_NAMESPACE_RENDER_OBJECTS], (*part)->full_name);
            if ((*part)->kind != FEATURE_PART || !object)
                continue;
            (*part)->object = object;
            object->part = object->part ? object->part : *part;
        }
    }
}
