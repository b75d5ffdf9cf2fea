#include "commands/picture.h"

enum {
    PICTURE_WIDTH = 640,
    PICTURE_HEIGHT = 480,
    PICTURE_TEXTURE_SIDE = 512,
};

/* The request's model, and the scene that is made of it. */
typedef struct SceneJob {
    Run *run;
    Worker *worker;
    const Input *model;
    const Input *animation; /* the model itself, unless the request names another */
    const ModelScene *scene;
} SceneJob;

static Side side_of(const Input *input)
{
    return (Side){input->source, input->project};
}

static Failure find_model(const Inventory *inventory, const char *path, const Input **input)
{
    Run *run = inventory->snapshot->run;
    *input = input_at(inventory, run_locate(run, path));
    if (*input && kind_is_model((*input)->source.kind))
        return NULL;
    return arena_format(run->arena, "%s: only a W3D or MS3D model that is not excluded can be drawn", path);
}

static Failure begin_job(const Inventory *inventory, uint32_t texture_side, SceneJob *job)
{
    Run *run = inventory->snapshot->run;
    const Request *request = run->request;
    *job = (SceneJob){run, run_worker(run)};
    Failure failure = find_model(inventory, request->subject, &job->model);
    if (!failure)
        failure = find_model(inventory, request->animation ? request->animation : request->subject, &job->animation);
    if (failure)
        return failure;
    failure = read_scene(job->worker, &job->model->policy->choices, side_of(job->model), texture_side, &job->scene);
    return failure ? arena_format(run->arena, "%s: %s", request->subject, failure) : NULL;
}

static Failure objection_to(const SceneJob *job, const Motion *motion)
{
    const Request *request = job->run->request;
    if (!motion)
        return request->animation ? "it holds no animation that can be read"
                                  : "it holds no animation that can be read; name one with --animation";
    if (job->scene->is_ms3d != (motion->ms3d != NULL))
        return "a W3D animation fits only a W3D model, and an MS3D animation only an MS3D model";
    if (!request->has_frame || request->frame == EVERY_FRAME || request->frame <= motion_last_frame(motion))
        return NULL;
    return arena_format(job->run->arena, "the animation has the frames %u to %u, and no frame %u", motion->first_frame,
                        motion_last_frame(motion), request->frame);
}

/* Without a frame, it takes the one at fault, if any is. */
static Failure pose_as_asked(SceneJob *job, const Finding *fault)
{
    const Request *request = job->run->request;
    const Input *input = job->animation;
    const Motion *motion = NULL;
    Failure failure = read_motion(job->worker, &input->policy->choices, side_of(input), NO_BYTES, &motion);
    failure = failure ? failure : objection_to(job, motion);
    if (failure || !motion)
        return arena_format(job->run->arena, "%s: %s", input->source.path, failure);
    uint32_t frame = request->has_frame ? request->frame : frame_at_fault(motion, fault);
    job->scene = scene_posed(&job->worker->scratch, job->scene, motion, frame);
    return NULL;
}

PRINTF_LIKE(2, 3) static void tell(Run *run, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, run->arena, format);
    run_notice(run, run->request->subject, text);
}

static void tell_of_motion(Run *run, const ModelScene *scene)
{
    const Motion *motion = scene->motion;
    bool shows_any = !scene->parts.count;
    FOR_EACH(const ScenePart, part, scene->parts)
        shows_any |= part_opacity(scene, part) > 0;
    if (!shows_any)
        tell(run, "the animation hides every part at frame %u, so only the bones are drawn", scene->frame);
    if (!scene->bones.count && !scene->lost_skeleton.size)
        tell(run, "it has no bones, so the animation moves nothing");
    if (scene->skeleton.size && !text_equal(scene->skeleton, motion->skeleton))
        tell(run, "its skeleton is %s, but the animation was made for %s; the game matches their bones by number",
             arena_string(run->arena, scene->skeleton), arena_string(run->arena, motion->skeleton));
    if (motion->lost_pose.size)
        tell(run, "the morph animation's pose %s was not found, so its bones stay at rest",
             arena_string(run->arena, motion->lost_pose));
}

static void tell_of_gaps(Run *run, const ModelScene *scene, Drawn drawn)
{
    if (!scene->parts.count && !scene->bones.count && !scene->boxes.count)
        tell(run, "the picture is empty: no mesh or skeleton of this file can be read or found");
    else if (scene->lost_skeleton.size)
        tell(run, "drawn without its skeleton %s, so its parts may lie in a heap",
             arena_string(run->arena, scene->lost_skeleton));
    if (scene->is_cut)
        tell(run, "too large to draw whole, so some parts or textures are left out");
    if (drawn.distant.size)
        tell(run, "%s lies far from the rest, and is outside the picture", arena_string(run->arena, drawn.distant));
    if (drawn.is_outline)
        tell(run, "its surfaces barely show, as those of a dark or clear effect do, so their edges are drawn");
    if (scene->motion)
        tell_of_motion(run, scene);
}

static bool stands_on(const Finding *finding, const Input *input)
{
    return strcmp(finding->source->location, input->source.location) == 0;
}

static const Finding *worst_fault_in_motion(const Results *results, const Input *animation)
{
    const Finding *worst = NULL;
    FOR_EACH(const Finding, finding, results->findings) {
        if (stands_on(finding, animation) && is_fault_in_motion(finding) &&
            (!worst || finding->severity > worst->severity))
            worst = finding;
    }
    return worst;
}

Failure draw_picture(const Inventory *inventory, const Results *results, Buffer *out)
{
    SceneJob job;
    Failure failure = begin_job(inventory, PICTURE_TEXTURE_SIDE, &job);
    if (failure)
        return failure;
    Run *run = job.run;
    const Finding *fault = worst_fault_in_motion(results, job.animation);
    const Source *stand_in = NULL;
    if (run->request->animation || run->request->has_frame)
        failure = pose_as_asked(&job, fault);
    else if (fault)
        stand_in = pose_at_fault(job.worker, &job.model->policy->choices, side_of(job.model), fault,
                                 PICTURE_TEXTURE_SIDE, &job.scene);
    if (failure)
        return failure;
    if (job.scene->motion && fault && !run->request->has_frame)
        tell(run, "drawn at frame %u%s%s", job.scene->frame, stand_in ? ", on " : "",
             stand_in ? run_shown(run, stand_in->location) : "");

    Shot shot = {job.scene, .width = PICTURE_WIDTH, .height = PICTURE_HEIGHT};
    FOR_EACH(const Finding, finding, results->findings) {
        if (stands_on(finding, job.animation) ? job.animation == job.model || is_fault_in_motion(finding) : true)
            mark_finding(run->arena, &shot, finding);
    }
    tell_of_gaps(run, shot.scene, picture_draw(&shot, out));
    return NULL;
}

/* Call it before the scene is posed, since it reads the model again. */
static FittingAnimations fitting_animations(const Inventory *inventory, const SceneJob *job)
{
    Arena *arena = job->run->arena;
    const Input *model = job->model;
    FittingAnimations fitting = {0};
    const Motion *own = NULL;
    if (!read_motion(job->worker, &model->policy->choices, side_of(model), NO_BYTES, &own) && own)
        VECTOR_PUSH(arena, &fitting, (FittingAnimation){arena_copy(arena, own->name), model->self, model->source.path});
    FittingAnimations others = animations_of_skeleton(arena, model->project, job->scene->skeleton);
    FOR_EACH(const FittingAnimation, other, others) {
        const Input *input =
            other->file == model->file ? NULL : other_input(inventory, model->project, &other->file->source);
        if (input)
            VECTOR_PUSH(arena, &fitting, (FittingAnimation){other->name, other->file, input->source.path});
    }
    return fitting;
}

static const char *skin_for(const Inventory *inventory, const SceneJob *job)
{
    const Input *model = job->model;
    const ProjectFile *file = job->scene->parts.count
                                  ? NULL
                                  : model_of_skeleton(model->project, job->scene->skeleton, model->source.location);
    const Input *skin = file ? other_input(inventory, model->project, &file->source) : NULL;
    return skin ? skin->source.path : NULL;
}

Failure export_scene(Snapshot *snapshot, Buffer *out)
{
    const Request *request = snapshot->run->request;
    Inventory inventory;
    SceneJob job;
    Failure failure = list_files(snapshot, &inventory);
    failure = failure ? failure : begin_job(&inventory, EXPORTED_TEXTURE_SIDE, &job);
    if (failure)
        return failure;
    FittingAnimations fitting =
        request->lists_animations ? fitting_animations(&inventory, &job) : (FittingAnimations){0};
    failure = request->animation || request->has_frame ? pose_as_asked(&job, NULL) : NULL;
    if (!failure)
        scene_export(job.scene, request->lists_animations ? &fitting : NULL,
                     request->lists_animations ? skin_for(&inventory, &job) : NULL, out);
    return failure;
}
