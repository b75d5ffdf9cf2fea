/* What an animation needs while it loads. The engine looks its skeleton and poses up at once, and opens the file of
 * that name for one that it has not met, even if that is the file which it is reading. */
#include "rules/anim/anim.h"

static void report_late_skeleton(Lint *lint, const W3dObject *animation, const W3dObject *skeleton)
{
    bool loads_itself = names_this_file(lint, skeleton->name);
    about_object(lint, animation);
    report_as(lint, loads_itself ? SEVERITY_ERROR : SEVERITY_WARNING, w3d_whole(animation->chunk),
              "it is stored before its skeleton %s", shown(lint, skeleton->name));
    if (!loads_itself)
        advise(lint, "The game drops the animation unless another file supplies that skeleton.");
    if (offer_repair(lint, REPAIR_SAFE)) {
        describe_change(lint, "place of skeleton %s: after animation %s -> in front of it", shown(lint, skeleton->name),
                        shown(lint, animation->name));
        edit_move_chunk(lint, skeleton->chunk, animation->chunk);
    }
}

/* Only the first animation of each skeleton is reported: one move mends them all. */
static void check_skeleton_order(Lint *lint, const W3dFile *file)
{
    NameMap reported = {0};
    FOR_EACH(const W3dObject, object, file->objects) {
        const W3dObject *skeleton =
            object->animation ? w3d_find(file, W3D_NAMESPACE_HIERARCHIES, object->animation->hierarchy) : NULL;
        if (skeleton && skeleton > object && skeleton->readable &&
            !name_map_add(&reported, lint->arena, skeleton->name, skeleton))
            report_late_skeleton(lint, object, skeleton);
    }
}

static const Rule skeleton_order = {
    .id = "anim/before-skeleton",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .repair = REPAIR_SAFE,
    .engine_limit = true,
    .summary = "An animation is stored before its skeleton",
    .meaning = "An animation looks for its skeleton as soon as it is read. If the skeleton comes later, the game opens "
               "the file that has the skeleton's name. This is only a warning where that is another file.",
    .effect = "The file loads itself without end, and the game crashes.",
    .differences = {{GAME_GENERALS | GAME_ZERO_HOUR,
                     "If a model of the file's name is loaded already, the animation is dropped instead."}},
    .evidence = "hrawanim.cpp, hcanim.cpp, hmorphanim.cpp: Load_W3D; assetmgr.cpp: Get_HTree",
    .remedy = "Export the file again, with its skeleton first.",
    .repairs = "moves the skeleton in front of the animation",
    .check.w3d = check_skeleton_order,
};

static void check_own_skeleton(Lint *lint, const W3dFile *file)
{
    if (!w3d_names_are_complete(file))
        return;
    FOR_EACH(const W3dObject, object, file->objects) {
        const W3dAnimation *animation = object->animation;
        if (!animation || w3d_find(file, W3D_NAMESPACE_HIERARCHIES, animation->hierarchy))
            continue;
        about_object(lint, object);
        if (!animation->hierarchy.size) {
            report(lint, animation->hierarchy_field, "it names no skeleton");
            advise(lint, "The game drops the animation. Choose its skeleton in the exporter, and export again.");
        } else if (names_this_file(lint, animation->hierarchy)) {
            report(lint, animation->hierarchy_field, "its skeleton %s is named like this file, which does not hold it",
                   shown(lint, animation->hierarchy));
        }
    }
}

static const Rule own_skeleton = {
    .id = "anim/missing-skeleton",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "An animation's skeleton cannot be in any file",
    .meaning = "The game looks for a skeleton in the file of the same name. Here that is the animation's own file, "
               "which lacks it, or the name is empty.",
    .effect = "The file loads itself without end, and the game crashes.",
    .evidence = "hrawanim.cpp, hcanim.cpp, hmorphanim.cpp: Load_W3D; assetmgr.cpp: Get_HTree",
    .remedy = "Export the animation on the model's skeleton, under a file name of its own, or include the skeleton.",
    .check.w3d = check_own_skeleton,
};

static void check_poses(Lint *lint, const W3dFile *file)
{
    if (!w3d_names_are_complete(file))
        return;
    FOR_EACH(const W3dObject, object, file->objects) {
        if (!object->animation)
            continue;
        about_object(lint, object);
        FOR_EACH(const W3dMorph, morph, object->animation->morphs) {
            const W3dObject *pose = w3d_find(file, W3D_NAMESPACE_ANIMATIONS, morph->pose);
            Bytes pose_file = text_after(morph->pose, '.');
            if ((pose && pose < object) || !text_is_terminated(morph->pose_field))
                continue;
            if (!pose_file.size)
                report(lint, morph->pose_field, "its pose %s is not named SKELETON.ANIMATION",
                       shown(lint, morph->pose));
            else if (names_this_file(lint, pose_file))
                report(lint, morph->pose_field, "its pose %s is named like this file, but is not stored before it",
                       shown(lint, morph->pose));
        }
    }
}

static const Rule own_pose = {
    .id = "anim/missing-pose",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A morph animation's pose cannot be loaded from any file",
    .meaning = "A pose is another animation, which the game looks for in the file named after the dot. Here there is "
               "no dot, or that is the morph's own file and the pose does not come before it.",
    .effect = "The game crashes, when it loads the file or when it plays the animation.",
    .evidence = "hmorphanim.cpp: HMorphAnimClass::read_channel, Get_Translation; assetmgr.cpp: Get_HAnim",
    .remedy = "Export the poses to a file of their own, and build the morph animation again.",
    .check.w3d = check_poses,
};

const RuleGroup anim_loading_rules = RULE_GROUP(&skeleton_order, &own_skeleton, &own_pose);
