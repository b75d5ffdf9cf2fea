/* Animation. Keys are timed in seconds; a key's frame is its time multiplied by the frame rate, and frames count from
 * 1. A time that is not a number fails every comparison here, and is left to ms3d/not-finite. */
#include "rules/ms3d/family.h"

#define HALF_FRAME 0.5F
#define FRAME_TOLERANCE 0.01F

typedef void TrackCheck(Lint *lint, const Ms3dJoint *joint, Ms3dTrack track);
#define EACH_TRACK(function) .check.ms3d = walk_tracks, WITH_ITEM_CHECK(TrackCheck, function)

static void walk_tracks(Lint *lint, const Ms3dFile *file)
{
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        for (Ms3dTrack track = MS3D_ROTATION; track < MS3D_TRACK_COUNT; track++)
            ITEM_CHECK(lint, TrackCheck)(lint, joint, track);
    }
}

static int by_time(const void *a, const void *b)
{
    const Ms3dKey *first = a;
    const Ms3dKey *second = b;
    int order = ORDER_OF(first->time, second->time);
    return order ? order : ORDER_OF(first->at.data, second->at.data);
}

static void sort_keys(Lint *lint, const Ms3dJoint *joint, Ms3dTrack track)
{
    Records stored = joint->keys[track];
    VECTOR(Ms3dKey) keys = {0};
    for (uint32_t i = 0; i < stored.count; i++)
        VECTOR_PUSH(lint->arena, &keys, ms3d_key(stored, i));
    VECTOR_SORT(keys, by_time);
    Buffer sorted = {0};
    FOR_EACH(const Ms3dKey, key, keys)
        buffer_append(&sorted, key->at);
    describe_change(lint, "%s keys of joint %s: unsorted -> in order of time", track_name(track),
                    shown(lint, joint->name));
    edit_splice(lint, NULL, records_bytes(stored), buffer_keep(&sorted, lint->arena));
}

static void check_order(Lint *lint, const Ms3dJoint *joint, Ms3dTrack track)
{
    Records keys = joint->keys[track];
    for (uint32_t i = 1; i < keys.count; i++) {
        Ms3dKey key = ms3d_key(keys, i);
        float before = ms3d_key(keys, i - 1).time;
        if (!(key.time < before))
            continue;
        if (!scan_all_finite(records_bytes(keys)))
            return;
        report(lint, key.at, "%s key %u of joint %s is at %g s, but the key before it is at %g s", track_name(track), i,
               shown(lint, joint->name), (double)key.time, (double)before);
        if (offer_repair(lint, REPAIR_UNSAFE))
            sort_keys(lint, joint, track);
        return;
    }
}

static const Rule order = {
    .id = "ms3d/key-order",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .repair = REPAIR_UNSAFE,
    .summary = "A joint's keys are not in order of time",
    .meaning = "Loaders look for the two keys around a moment by walking the track from its start.",
    .effect = "Irrlicht discards keys that are out of order, and MilkShape's viewer blends the wrong pair.",
    .evidence = "Irrlicht: CSkinnedMesh::finalize; msViewer: msModel::EvaluateJoint",
    .remedy = "Export the animation again.",
    .repairs = "sorts the keys by time",
    EACH_TRACK(check_order),
};

static void check_repeats(Lint *lint, const Ms3dJoint *joint, Ms3dTrack track)
{
    Records keys = joint->keys[track];
    for (uint32_t i = 1; i < keys.count; i++) {
        Ms3dKey key = ms3d_key(keys, i);
        if (key.time == ms3d_key(keys, i - 1).time && isfinite(key.time))
            report(lint, key.at, "%s keys %u and %u of joint %s are both at %g s", track_name(track), i - 1, i,
                   shown(lint, joint->name), (double)key.time);
    }
}

static const Rule repeats = {
    .id = "ms3d/duplicate-key",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "Two keys of a track have one time",
    .meaning = "A joint can have only one rotation and one position at a moment.",
    .effect = "Which of the two counts depends on the loader, and assimp's validation warns.",
    .evidence = "Irrlicht: CSkinnedMesh::finalize; assimp: ValidateDSProcess::Validate",
    .remedy = "Delete one of the keys.",
    EACH_TRACK(check_repeats),
};

static void check_timing(Lint *lint, const Ms3dFile *file)
{
    const Ms3dAnimation *animation = &file->animation;
    if (animation->frame_rate < 1 && isfinite(animation->frame_rate) && ms3d_has_keys(file))
        report(lint, animation->frame_rate_field, "the joints have keys, but the frame rate is %g",
               (double)animation->frame_rate);
    if (animation->frames < 1 && ms3d_has_keys(file))
        report(lint, animation->frames_field, "the joints have keys, but the animation has %d frames",
               animation->frames);
}

static const Rule timing = {
    .id = "ms3d/keys-without-frames",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .summary = "There are keys, but the frame rate or the number of frames is below 1",
    .meaning = "Loaders turn a key's time into a frame with these two numbers.",
    .effect = "The animation plays at the wrong speed, or is lost.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; assimp: InternReadFile; mm3d: Ms3dFilter::readFile",
    .remedy = "Set the frame rate and the total of frames, and save again.",
    .check.ms3d = check_timing,
};

/* A key that is not where keys should be, and whose it is. */
typedef struct Outlier {
    const Ms3dJoint *joint;
    Bytes at;
    float frame;
} Outlier;

typedef struct Outliers {
    Outlier farthest;
    uint32_t count;
    VECTOR(const Ms3dJoint *) joints; /* that have any */
} Outliers;

typedef float Excess(const Ms3dFile *file, float frame);

/* The keys whose excess is above zero. None, if frames cannot be worked out. */
static inline Outliers find_outliers(Lint *lint, const Ms3dFile *file, Excess *excess_of)
{
    Outliers found = {0};
    float most = 0;
    if (file->animation.frame_rate < 1 || file->animation.frames < 1)
        return found;
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        uint32_t earlier = found.count;
        for (Ms3dTrack track = MS3D_ROTATION; track < MS3D_TRACK_COUNT; track++) {
            for (uint32_t i = 0; i < joint->keys[track].count; i++) {
                Ms3dKey key = ms3d_key(joint->keys[track], i);
                float frame = key.time * file->animation.frame_rate;
                float excess = isfinite(frame) ? excess_of(file, frame) : 0;
                found.count += excess > 0;
                if (excess > most) {
                    most = excess;
                    found.farthest = (Outlier){joint, key.at, frame};
                }
            }
        }
        if (found.count > earlier)
            VECTOR_PUSH(lint->arena, &found.joints, joint);
    }
    return found;
}

static void report_outliers(Lint *lint, Severity severity, Outliers found, const char *where)
{
    if (!found.farthest.joint)
        return;
    report_at(lint, severity, found.count, at_offset(bytes_offset(lint->bytes, found.farthest.at)),
              "%u key%s %s; joint %s has one at frame %g", found.count, found.count == 1 ? " lies" : "s lie", where,
              shown(lint, found.farthest.joint->name), (double)found.farthest.frame);
    FOR_EACH(const Ms3dJoint *const, joint, found.joints)
        mark(lint, (Element){ELEMENT_BONE, .name = (*joint)->name});
}

static float excess_before(UNUSED const Ms3dFile *file, float frame)
{
    return HALF_FRAME - frame;
}

static void check_before_start(Lint *lint, const Ms3dFile *file)
{
    Outliers found = find_outliers(lint, file, excess_before);
    bool is_harmless = found.farthest.frame >= 0 && !(lint->policy->choices.loaders & LOADER_MM3D);
    report_outliers(lint, is_harmless ? SEVERITY_INFO : SEVERITY_WARNING, found, "before frame 1");
}

static const Rule before_start = {
    .id = "ms3d/key-before-start",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A key lies before frame 1",
    .meaning = "MilkShape counts frames from 1, so the first key's time is one frame, not zero. Times are rounded to "
               "the nearest frame. Many exporters start at frame 0, so that is only a note, except under "
               "`--ms3d-target mm3d`.",
    .effect = "mm3d drops the key, and Irrlicht places it before the animation starts.",
    .evidence = "mm3d: Model::setSkelAnimKeyframe; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Move the animation so that it starts at frame 1, and export again.",
    .check.ms3d = check_before_start,
};

static float excess_after(const Ms3dFile *file, float frame)
{
    return frame - (float)file->animation.frames - HALF_FRAME;
}

static void check_after_end(Lint *lint, const Ms3dFile *file)
{
    Outliers found = find_outliers(lint, file, excess_after);
    if (!found.count)
        return;
    report_outliers(lint, SEVERITY_WARNING, found,
                    arena_format(lint->arena, "after the last frame, %d", file->animation.frames));
    if (found.farthest.frame < (float)INT32_MAX && offer_repair(lint, REPAIR_UNSAFE))
        change_number(lint, "total of frames", file->animation.frames_field, (uint32_t)roundf(found.farthest.frame));
}

static const Rule after_end = {
    .id = "ms3d/key-after-end",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .repair = REPAIR_UNSAFE,
    .summary = "A key lies after the last frame",
    .meaning = "A key's frame, rounded to the nearest, is above the file's total of frames.",
    .effect = "mm3d drops the key.",
    .evidence = "mm3d: Model::setSkelAnimKeyframe",
    .remedy = "Raise the total of frames, or delete the key.",
    .repairs = "raises the total to the last key",
    .check.ms3d = check_after_end,
};

static float excess_between(UNUSED const Ms3dFile *file, float frame)
{
    return fabsf(frame - roundf(frame)) - FRAME_TOLERANCE;
}

static void check_between_frames(Lint *lint, const Ms3dFile *file)
{
    report_outliers(lint, SEVERITY_INFO, find_outliers(lint, file, excess_between), "between frames");
}

static const Rule between_frames = {
    .id = "ms3d/key-between-frames",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A key lies between two frames",
    .meaning = "A key is more than a hundredth of a frame from a whole one, as after a change of the frame rate.",
    .effect = "mm3d moves it to the nearest frame.",
    .evidence = "mm3d: Ms3dFilter::readFile",
    .remedy = "Sample the animation at the file's frame rate when you export.",
    .check.ms3d = check_between_frames,
};

const RuleGroup ms3d_key_rules = RULE_GROUP(&order, &repeats, &timing, &before_start, &after_end, &between_frames);
