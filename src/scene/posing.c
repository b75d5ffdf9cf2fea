/* Finds the animations and models that fit a skeleton, and moves a scene by one. Like the engine, it matches bones by
 * their numbers and never by name. */
#include "base/path.h"
#include "base/text.h"
#include "scene/builder.h"

/* A bone hides what hangs from it, a whole model too, but not its children. */
void scene_sample(const ModelScene *rest, const Motion *motion, uint32_t frame, BoneState *room, BoneState *states)
{
    motion_sample(motion, frame, room, rest->bones.count);
    for (size_t i = 0; i < rest->bones.count; i++) {
        const SceneBone *bone = &rest->bones.items[i];
        BoneState base = bone->base == SCENE_NONE ? (BoneState){REST_POSE, 1} : states[bone->base];
        BoneState own = bone->number == SCENE_NONE ? (BoneState){REST_POSE, base.opacity} : room[bone->number];
        states[i] = (BoneState){bone_placed(base.pose, pose_within(bone->local, own.pose)), own.opacity};
    }
}

/* `moves` lead from each bone's rest to its pose. */
static SceneVertex moved_vertex(SceneVertex vertex, const SceneWeights *weights, const Pose *moves)
{
    if (!(weights->shares[0] > 0))
        return vertex;
    Vec3 position = {0, 0, 0};
    Vec3 normal = {0, 0, 0};
    for (size_t i = 0; i < BONES_OF_A_VERTEX && weights->shares[i] > 0; i++) {
        Pose move = moves[weights->bones[i]];
        position = vec3_add(position, vec3_scale(pose_point(move, vertex.position), weights->shares[i]));
        normal = vec3_add(normal, vec3_scale(pose_direction(move, vertex.normal), weights->shares[i]));
    }
    vertex.position = position;
    vertex.normal = unit_or_zero(normal);
    return vertex;
}

const ModelScene *scene_posed(Arena *arena, const ModelScene *rest, const Motion *motion, uint32_t frame)
{
    ModelScene *scene = ARENA_NEW(arena, ModelScene);
    *scene = *rest;
    scene->motion = motion;
    scene->frame = frame;
    if (frame == EVERY_FRAME)
        return scene;

    BoneState *states = ARENA_ARRAY(arena, BoneState, rest->bones.count);
    Pose *moves = ARENA_ARRAY(arena, Pose, rest->bones.count);
    scene_sample(rest, motion, frame, ARENA_ARRAY(arena, BoneState, rest->bones.count), states);
    VECTOR_UNSHARE(arena, &scene->bones);
    for (size_t i = 0; i < rest->bones.count; i++) {
        moves[i] = pose_within(states[i].pose, pose_inverse(rest->bones.items[i].pose));
        scene->bones.items[i].pose = states[i].pose;
        scene->bones.items[i].opacity = states[i].opacity;
    }
    VECTOR_UNSHARE(arena, &scene->parts);
    FOR_EACH(ScenePart, part, scene->parts) {
        VECTOR_UNSHARE(arena, &part->vertices);
        for (size_t i = 0; i < part->vertices.count; i++)
            part->vertices.items[i] = moved_vertex(part->vertices.items[i], &part->weights.items[i], moves);
    }
    VECTOR_UNSHARE(arena, &scene->boxes);
    FOR_EACH(SceneBox, box, scene->boxes) {
        Pose pose = box->bone == SCENE_NONE ? box->pose : pose_within(moves[box->bone], box->pose);
        box->pose = (Pose){pose.position, box->is_oriented ? pose.rotation : box->pose.rotation};
    }
    return scene;
}

/* The one that the game would ask this file for, or else the first. */
static const OutlineObject *user_in(const ProjectFile *file, W3dNamespace names, Bytes skeleton)
{
    if (file->source.kind != KIND_W3D || file->is_excluded || !skeleton.size)
        return NULL;
    const OutlineObject *user = NULL;
    FOR_EACH(const OutlineObject, object, file_outline(file)->objects) {
        if (object->names != names || !object->readable || !object->skeleton.size)
            continue;
        if (!user || (outline_is_stray(user, path_stem(file->source.location)) &&
                      !outline_is_stray(object, path_stem(file->source.location))))
            user = object;
    }
    return user && text_equal(user->skeleton, skeleton) ? user : NULL;
}

static int by_location(const void *a, const void *b)
{
    return strcmp(((const FittingAnimation *)a)->file->source.location,
                  ((const FittingAnimation *)b)->file->source.location);
}

FittingAnimations animations_of_skeleton(Arena *arena, const Project *project, Bytes skeleton)
{
    FittingAnimations animations = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        const OutlineObject *user =
            file->source.tree->archive ? NULL : user_in(file, W3D_NAMESPACE_ANIMATIONS, skeleton);
        if (user)
            VECTOR_PUSH(arena, &animations, (FittingAnimation){user->name, file});
    }
    VECTOR_SORT(animations, by_location);
    return animations;
}

static size_t shared_start(Bytes a, Bytes b)
{
    size_t length = 0;
    while (length < a.size && length < b.size && ascii_lower(a.data[length]) == ascii_lower(b.data[length]))
        length++;
    return length;
}

const ProjectFile *model_of_skeleton(const Project *project, Bytes skeleton, const char *animation_file)
{
    const ProjectFile *best = NULL;
    size_t longest = 0;
    FOR_EACH(const ProjectFile, file, project->files) {
        const OutlineObject *user = user_in(file, W3D_NAMESPACE_RENDER_OBJECTS, skeleton);
        size_t length = user && user->parts.count
                            ? 1 + shared_start(path_stem(file->source.location), path_stem(animation_file))
                            : 0;
        if (length > longest ||
            (best && length == longest && strcmp(file->source.location, best->source.location) < 0)) {
            best = file;
            longest = length;
        }
    }
    return best;
}
