/* Moves a scene by an animation. Like the engine, it matches bones by their numbers and never by name. */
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
