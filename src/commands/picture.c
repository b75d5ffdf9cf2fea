#include "commands/picture.h"

#include "base/text.h"
#include "scene/export.h"

enum {
    PICTURE_WIDTH = 640,
    PICTURE_HEIGHT = 480,
    PICTURE_TEXTURE_SIDE = 512,
    EXPORTED_TEXTURE_SIDE = 1024,
};

Failure read_scene(Worker *worker, const Choices *choices, Side model, uint32_t texture_side, const ModelScene **scene)
{
    Model parsed = {0};
    Failure failure = source_read_model(&model.source, &worker->scratch, &worker->contents, &parsed);
    Viewpoint from = worker_viewpoint(worker, choices, model.project, model.source.location);
    *scene = scene_of_model(&worker->scratch, &from, &parsed, texture_side);
    return failure;
}

Highlight highlight_of(const Finding *finding)
{
    Subject subject = finding->subject;
    bool is_box = subject.noun && strcmp(subject.noun, w3d_object_of_kind(W3D_BOX).noun) == 0;
    return (Highlight){subject_is_mesh(subject) || is_box ? subject.name : NO_BYTES, finding->marks.kept.items,
                       finding->marks.kept.count};
}

static Failure read_subject(const Inventory *inventory, uint32_t texture_side, const ModelScene **scene)
{
    Run *run = inventory->snapshot->run;
    const char *path = run->request->subject;
    const Input *input = input_at(inventory, run_locate(run, path));
    Failure failure = "only a W3D or MS3D model that is not excluded can be drawn";
    if (input && kind_is_model(input->source.kind))
        failure = read_scene(run_worker(run), &input->policy->choices, (Side){input->source, input->project},
                             texture_side, scene);
    return failure ? arena_format(run->arena, "%s: %s", path, failure) : NULL;
}

static void tell_of_gaps(Run *run, const ModelScene *scene)
{
    const char *path = run->request->subject;
    if (!scene->parts.count && !scene->bones.count && !scene->boxes.count)
        run_notice(run, path, "the picture is empty: no mesh or skeleton of this file can be read or found");
    else if (scene->lost_skeleton.size)
        run_notice(run, path,
                   arena_format(run->arena, "drawn without its skeleton %s, so its parts may lie in a heap",
                                arena_string(run->arena, scene->lost_skeleton)));
    if (scene->is_cut)
        run_notice(run, path, "too large to draw whole, so some parts or textures are left out");
}

Failure draw_picture(const Inventory *inventory, const Results *results, Buffer *out)
{
    Run *run = inventory->snapshot->run;
    Shot shot = {.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT};
    Failure failure = read_subject(inventory, PICTURE_TEXTURE_SIDE, &shot.scene);
    if (failure || !shot.scene)
        return failure;

    const char *location = run_locate(run, run->request->subject);
    FOR_EACH(const Finding, finding, results->findings) {
        if (strcmp(finding->source->location, location) == 0)
            VECTOR_PUSH(run->arena, &shot.highlights, highlight_of(finding));
    }
    tell_of_gaps(run, shot.scene);
    picture_draw(&shot, out);
    return NULL;
}

Failure export_scene(Snapshot *snapshot, Buffer *out)
{
    Inventory inventory;
    const ModelScene *scene = NULL;
    Failure failure = list_files(snapshot, &inventory);
    failure = failure ? failure : read_subject(&inventory, EXPORTED_TEXTURE_SIDE, &scene);
    if (!failure)
        scene_export(scene, out);
    return failure;
}
