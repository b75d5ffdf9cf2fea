/* Samples every frame of every animation in the models named: `sample FILE...`. It needs no skeleton, so an animation
 * counts even if that is the base game's: its bones are put in a made-up tree, which takes as long as any other. */
#include <stdio.h>

#include "host/system.h"
#include "scene/scene.h"

enum {
    MOST_FRAMES = 100000
};

static uint64_t play(Arena *arena, Motion motion)
{
    size_t count = motion.ms3d ? motion.ms3d->joints.count : 0;
    FOR_EACH(const Track, track, motion.tracks)
        count = track->curve.channel->bone < count ? count : track->curve.channel->bone + 1;
    ModelScene scene = {0};
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(arena, &scene.bones, (SceneBone){.base = i / 2 - !i, .number = i, .local = REST_POSE});
    BoneState *states = ARENA_ARRAY(arena, BoneState, 2 * count);
    uint32_t frames = motion.frame_count < MOST_FRAMES ? motion.frame_count : MOST_FRAMES;
    for (uint32_t i = 0; i < frames; i++)
        scene_sample(&scene, &motion, motion.first_frame + i, states + count, states);
    return (uint64_t)frames * count;
}

static uint64_t play_all(Arena *arena, Bytes bytes)
{
    Model model = model_parse(arena, content_of(bytes), bytes, bytes.size);
    uint64_t poses = model.ms3d ? play(arena, motion_of_ms3d(model.ms3d)) : 0;
    for (size_t i = 0; model.w3d && i < model.w3d->objects.count; i++) {
        const W3dAnimation *animation = model.w3d->objects.items[i].animation;
        poses += animation ? play(arena, motion_of_w3d(arena, animation)) : 0;
    }
    return poses;
}

int main(int argc, char **argv)
{
    Arena arena = {0};
    Buffer contents = {0};
    uint64_t poses = 0;
    for (int i = 1; i < argc; i++) {
        if (disk_read(NULL, argv[i], MODEL_SIZE_LIMIT, &contents, &(FileStatus){0}))
            return 2;
        poses += play_all(&arena, buffer_bytes(&contents));
        arena_reset(&arena);
    }
    printf("%llu poses of bones\n", (unsigned long long)poses);
    return 0;
}
