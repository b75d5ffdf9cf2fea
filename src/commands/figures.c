/* The pictures of the HTML report. */
#include "commands/command.h"

#include "base/escape.h"
#include "base/text.h"
#include "commands/picture.h"

enum {
    FIGURE_WIDTH = 480,
    FIGURE_HEIGHT = 360,
    FIGURE_TEXTURE_SIDE = 256,
};

typedef struct CheckedFiles {
    Run *run;
    FileChecks checks;
} CheckedFiles;

typedef struct FigureBatch {
    const CheckedFiles *checked;
    Figure *const *figures;
} FigureBatch;

static bool is_compared(const FileCheck *check)
{
    return check->old.source.tree || check->new.source.tree;
}

/* A file may have several, of which one at most is about its change. NULL if it has none. */
static const FileCheck *check_of_file(const CheckedFiles *checked, const Source *source)
{
    const FileCheck *found = NULL;
    FOR_EACH(FileCheck *const, check, checked->checks) {
        if ((!found || is_compared(*check)) && strcmp((*check)->input->source.location, source->location) == 0)
            found = *check;
    }
    return found;
}

PRINTF_LIKE(3, 4) static void remark(Worker *worker, Panel *panel, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&worker->kept, format, arguments);
    va_end(arguments);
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

/* A finding on a change has no place in the file's bytes, so it knows a bone only as its subject. */
static Highlight highlight_for(Arena *arena, const Finding *finding)
{
    Bytes noun = text_of(finding->subject.noun ? finding->subject.noun : "");
    if (!text_is(noun, "bone") && !text_is(noun, "joint"))
        return highlight_of(finding);
    Element *bone = ARENA_NEW(arena, Element);
    *bone = (Element){ELEMENT_BONE, .name = finding->subject.name};
    return (Highlight){.items = bone, .count = 1};
}

static void draw_figure(const void *context, Worker *worker, size_t index)
{
    const FigureBatch *batch = context;
    Figure *figure = batch->figures[index];
    const FileCheck *check = check_of_file(batch->checked, figure->finder);
    if (!check) {
        remark(worker, &figure->after, "No picture: this file was not among those to check.");
        return;
    }
    const Choices *choices = &check->input->policy->choices;
    bool is_paired = figure->model == figure->finder && is_compared(check);
    figure->is_compared = is_paired && check->old.source.tree;
    Side now = is_paired ? check->new : (Side){*figure->model, check->input->project};
    Shot before = figure->is_compared ? shot_of(worker, choices, check->old, &figure->before) : (Shot){0};
    Shot after = shot_of(worker, choices, now, &figure->after);
    FOR_EACH(const Finding *const, finding, figure->marked) {
        VECTOR_PUSH(&worker->scratch, &after.highlights, highlight_for(&worker->scratch, *finding));
        if (rule_compares((*finding)->active->rule)) /* any other fault may be new */
            VECTOR_PUSH(&worker->scratch, &before.highlights, *VECTOR_LAST(after.highlights));
    }
    before.other = after.scene ? &after : NULL;
    after.other = before.scene ? &before : NULL;
    if (before.scene)
        picture_draw(&before, &figure->before.png);
    if (after.scene)
        picture_draw(&after, &figure->after.png);
}

static void draw_figures(const void *context, Figure *const *figures, size_t count)
{
    const CheckedFiles *checked = context;
    run_tasks(checked->run, "Drawing", count, draw_figure, &(FigureBatch){checked, figures});
}

Illustrator illustrator_of(Run *run, const FileChecks *checks)
{
    CheckedFiles *checked = ARENA_NEW(run->arena, CheckedFiles);
    *checked = (CheckedFiles){run, *checks};
    return (Illustrator){draw_figures, checked};
}
