#include "pipeline/figures.h"

#include "base/escape.h"
#include "base/text.h"
#include "pipeline/picture.h"

enum {
    FIGURE_WIDTH = 480,
    FIGURE_HEIGHT = 360,
    FIGURE_TEXTURE_SIDE = 256,
};

typedef struct Studio {
    Run *run;
    Verdicts verdicts;
} Studio;

typedef struct Sitting {
    const Studio *studio;
    Figure *const *figures;
} Sitting;

static bool is_compared(const Verdict *verdict)
{
    return verdict->old.source.tree || verdict->new.source.tree;
}

/* A file may have several, of which one at most is about its change. NULL if it has none. */
static const Verdict *verdict_on(const Studio *studio, const Source *source)
{
    const Verdict *found = NULL;
    FOR_EACH(Verdict *const, verdict, studio->verdicts) {
        if ((!found || is_compared(*verdict)) && strcmp((*verdict)->input->source.location, source->location) == 0)
            found = *verdict;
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
    const Sitting *sitting = context;
    Figure *figure = sitting->figures[index];
    const Verdict *verdict = verdict_on(sitting->studio, figure->finder);
    if (!verdict) {
        remark(worker, &figure->after, "No picture: this file was not among those to check.");
        return;
    }
    const Choices *choices = &verdict->input->policy->choices;
    bool is_paired = figure->model == figure->finder && is_compared(verdict);
    figure->is_compared = is_paired && verdict->old.source.tree;
    Side now = is_paired ? verdict->new : (Side){*figure->model, verdict->input->project};
    Shot before = figure->is_compared ? shot_of(worker, choices, verdict->old, &figure->before) : (Shot){0};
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
    const Studio *studio = context;
    run_tasks(studio->run, "Drawing", count, draw_figure, &(Sitting){studio, figures});
}

Illustrator illustrator_of(Run *run, const Verdicts *verdicts)
{
    Studio *studio = ARENA_NEW(run->arena, Studio);
    *studio = (Studio){run, *verdicts};
    return (Illustrator){draw_figures, studio};
}
