/* The pictures of the HTML report. */
#include "commands/command.h"

#include "base/path.h"
#include "commands/picture.h"

enum {
    FIGURE_WIDTH = 480,
    FIGURE_HEIGHT = 360,
    FIGURE_TEXTURE_SIDE = 256,
};

typedef struct FigureBatch {
    Snapshot *snapshot;
    FileChecks checks;
    Figure *const *figures;
    const FileCheck **finders; /* for each, the check of the file that calls for it; or NULL */
    const Project **mods;      /* for each, a wider project than its own to draw it in; or NULL */
} FigureBatch;

static bool is_compared(const FileCheck *check)
{
    return check->old.source.tree || check->new.source.tree;
}

/* A file may have several, of which one at most is about its change. NULL if it has none. */
static const FileCheck *check_of_file(const FigureBatch *batch, const Source *source)
{
    const FileCheck *found = NULL;
    FOR_EACH(FileCheck *const, check, batch->checks) {
        if ((!found || is_compared(*check)) && strcmp((*check)->input->source.location, source->location) == 0)
            found = *check;
    }
    return found;
}

PRINTF_LIKE(3, 4) static void remark(Worker *worker, Panel *panel, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, &worker->kept, format);
    VECTOR_PUSH(&worker->kept, &panel->remarks, printable(&worker->kept, text_of(text)));
}

/* It has no scene if there is nothing to draw. */
static Shot shot_of(Worker *worker, const Choices *choices, Side side, Panel *panel)
{
    Shot shot = {.width = FIGURE_WIDTH, .height = FIGURE_HEIGHT};
    if (!side.source.tree) {
        remark(worker, panel, "There is no such file.");
        return shot;
    }
    const ModelScene *scene = NULL;
    Failure failure = read_scene(worker, choices, side, FIGURE_TEXTURE_SIDE, &scene);
    if (failure) {
        remark(worker, panel, "No picture: %s.", failure);
        return shot;
    }
    const char *skeleton = arena_string(&worker->scratch, scene->lost_skeleton);
    if (scene->parts.count || scene->bones.count || scene->boxes.count)
        shot.scene = scene;
    if (!shot.scene && *skeleton)
        remark(worker, panel, "No picture: its skeleton %s was not found.", skeleton);
    else if (!shot.scene)
        remark(worker, panel, "No picture: it has no mesh or skeleton that can be drawn.");
    else if (*skeleton)
        remark(worker, panel, "Drawn without its skeleton %s, so its parts may lie in a heap here.", skeleton);
    if (scene->is_cut)
        remark(worker, panel, "Too large to draw whole.");
    return shot;
}

static void pose_figure(Worker *worker, const Choices *choices, Side model, Figure *figure, Shot *shot)
{
    FOR_EACH(const Finding *const, finding, figure->marked) {
        if (!is_fault_in_motion(*finding))
            continue;
        const Source *stand_in = pose_at_fault(worker, choices, model, *finding, FIGURE_TEXTURE_SIDE, &shot->scene);
        if (shot->scene->motion)
            remark(worker, &figure->after, "At frame %u%s%s.", shot->scene->frame, stand_in ? ", on " : "",
                   stand_in ? stand_in->path : "");
        return;
    }
}

static void draw_panel(Worker *worker, const Shot *shot, Panel *panel)
{
    Drawn drawn = shot->scene ? picture_draw(shot, &panel->png) : (Drawn){0};
    if (drawn.distant.size)
        remark(worker, panel, "%s lies far outside the picture.", arena_string(&worker->scratch, drawn.distant));
    if (drawn.is_outline)
        remark(worker, panel, "Its surfaces barely show, so their edges are drawn.");
}

static void draw_figure(const void *context, Worker *worker, size_t index)
{
    const FigureBatch *batch = context;
    Figure *figure = batch->figures[index];
    const FileCheck *check = batch->finders[index];
    if (!check) {
        remark(worker, &figure->after, "No picture: this file was not among those to check.");
        return;
    }
    const Choices *choices = &check->input->policy->choices;
    bool is_paired = figure->model == figure->finder && is_compared(check);
    figure->is_compared = is_paired && check->old.source.tree;
    Side now = is_paired ? check->new
                         : (Side){*figure->model, batch->mods[index] ? batch->mods[index] : check->input->project};
    Shot before = figure->is_compared ? shot_of(worker, choices, check->old, &figure->before) : (Shot){0};
    Shot after = shot_of(worker, choices, now, &figure->after);
    if (after.scene && !figure->is_compared)
        pose_figure(worker, choices, now, figure, &after);
    FOR_EACH(const Finding *const, finding, figure->marked) {
        if (after.scene)
            mark_finding(&worker->scratch, &after, *finding);
        if (before.scene && rule_compares((*finding)->active->rule)) /* any other fault may be new */
            mark_finding(&worker->scratch, &before, *finding);
    }
    before.other = after.scene ? &after : NULL;
    after.other = before.scene ? &before : NULL;
    draw_panel(worker, &before, &figure->before);
    draw_panel(worker, &after, &figure->after);
}

/* A check of Art/W3D alone knows nothing of Art/Textures, but its pictures should. */
static const Project *mod_around(Snapshot *snapshot, const Figure *figure, const FileCheck *check)
{
    if (!check || check->input->project->is_marked || figure->model->tree->archive)
        return NULL;
    const char *folder = path_folder(snapshot->arena, figure->model->location);
    const char *top = mod_top_around(snapshot, folder);
    return top && path_below(top, check->input->project->root)
               ? snapshot_project(snapshot, snapshot_folder(snapshot, folder), top)
               : NULL;
}

static void draw_figures(const void *context, Figure *const *figures, size_t count)
{
    FigureBatch batch = *(const FigureBatch *)context;
    batch.figures = figures;
    batch.finders = ARENA_ARRAY(batch.snapshot->arena, const FileCheck *, count);
    batch.mods = ARENA_ARRAY(batch.snapshot->arena, const Project *, count);
    for (size_t i = 0; i < count; i++) {
        batch.finders[i] = check_of_file(&batch, figures[i]->finder);
        batch.mods[i] = mod_around(batch.snapshot, figures[i], batch.finders[i]);
    }
    run_tasks(batch.snapshot->run, "Drawing", count, draw_figure, &batch);
}

Illustrator illustrator_of(Snapshot *snapshot, const FileChecks *checks)
{
    FigureBatch *batch = ARENA_NEW(snapshot->arena, FigureBatch);
    *batch = (FigureBatch){snapshot, *checks};
    return (Illustrator){draw_figures, batch};
}
