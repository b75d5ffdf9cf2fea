#include "pipeline/picture.h"

#include "base/path.h"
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
    Run *run = inventory->workspace->run;
    const char *path = run->request->subject;
    const Input *input = input_at(inventory, run_locate(run, path));
    Failure failure = "only a W3D or MS3D model that is not excluded can be drawn";
    if (input && kind_is_model(input->source.kind))
        failure = read_scene(run_worker(run), &input->policy->choices, (Side){input->source, input->project},
                             texture_side, scene);
    return failure ? arena_format(run->arena, "%s: %s", path, failure) : NULL;
}

static bool leads_to(const Run *run, const Source *source, const char *target)
{
    const char *location = tree_resolve(run->machine->files, run->arena, source->location);
    return location && strcmp(location, target) == 0;
}

static bool web_uses(const Linked *linked, Web *web, const char *target)
{
    const Run *run = linked->checked->inventory->workspace->run;
    const Project *project = web->graph.project;
    bool *is_tried = ARENA_ARRAY(run->arena, bool, project->files.count);
    link_more(linked, web, LINK_MODELS | LINK_GAME_DATA, 0);
    FOR_EACH(const ProjectFile, user, project->files) {
        FOR_EACH(const Edge, edge, graph_node(&web->graph, user)->edges) {
            const ProjectFile *file = edge->kind == EDGE_TEXTURE ? edge->target->file : NULL;
            if (!file || is_tried[file_number(project, file)])
                continue;
            if (leads_to(run, &file->source, target))
                return true;
            is_tried[file_number(project, file)] = true;
        }
    }
    return false;
}

/* The picture may go into another project than the model's, or into a base. */
static bool is_in_use(const Linked *linked, const char *target)
{
    Workspace *workspace = linked->checked->inventory->workspace;
    const Folder *folder = workspace_folder(workspace, path_folder(workspace->arena, target));
    const Project *around = workspace_project(workspace, folder, NULL);
    FOR_EACH(Web *const, web, linked->webs) {
        if (web_uses(linked, *web, target))
            return true;
        around = (*web)->graph.project == around ? NULL : around;
    }
    return around && web_uses(linked, &(Web){graph_of(workspace->arena, around)}, target);
}

static bool scene_uses(const Run *run, const ModelScene *scene, const char *target)
{
    FOR_EACH(const SceneTexture, texture, scene->textures) {
        if (texture->source && leads_to(run, texture->source, target))
            return true;
    }
    return false;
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

Failure draw_picture(const Linked *linked, const Results *results, Buffer *out)
{
    const Inventory *inventory = linked->checked->inventory;
    Run *run = inventory->workspace->run;
    const char *output = run->request->reports.items[0].path;
    const char *replaced = output ? tree_resolve(run->machine->files, run->arena, run_locate(run, output)) : NULL;
    bool replaces_file = replaced && tree_kind_at(run->machine->files, replaced) == ENTRY_FILE;
    bool is_texture = replaces_file && is_in_use(linked, replaced);
    Shot shot = {.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT};
    Failure failure = read_subject(inventory, PICTURE_TEXTURE_SIDE, &shot.scene);
    if (failure || !shot.scene)
        return failure;
    if (is_texture || (replaces_file && scene_uses(run, shot.scene, replaced)))
        return arena_format(run->arena, "%s: refusing to write here, because it is a texture that is in use", output);

    const char *location = run_locate(run, run->request->subject);
    FOR_EACH(const Finding, finding, results->findings) {
        if (strcmp(finding->source->location, location) == 0)
            VECTOR_PUSH(run->arena, &shot.highlights, highlight_of(finding));
    }
    tell_of_gaps(run, shot.scene);
    picture_draw(&shot, out);
    return NULL;
}

Failure export_scene(Workspace *workspace, Buffer *out)
{
    Inventory inventory;
    const ModelScene *scene = NULL;
    Failure failure = list_files(workspace, &inventory);
    failure = failure ? failure : read_subject(&inventory, EXPORTED_TEXTURE_SIDE, &scene);
    if (!failure)
        scene_export(scene, out);
    return failure;
}
