/* The checks that need a second file: each model against those that it names, and each project as a whole. */
#include "cli/stages.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/links.h"
#include "graph/usage.h"
#include "lint/viewpoint.h"
#include "project/clashes.h"

/* The budget for textures is on in every run, but needs no second file until it is given a limit. */
static bool follows_links(const Policy *policy)
{
    FOR_EACH(const ActiveRule *const, active, policy->plan.links) {
        if (!text_starts_with(text_of((*active)->rule->id), "budget/") || policy->choices.budget.texture_size)
            return true;
    }
    return false;
}

/* Finding a file lists the whole project, which a model that defines nothing does not need. */
void note_for_links(Input *input, Bytes contents)
{
    bool is_needed = input->outline->objects.count && follows_links(input->policy);
    input->file = is_needed ? project_file_at(input->project, input->source.location) : NULL;
    if (input->file) {
        input->file->outline = input->outline;
        clashes_note_contents(input->project, input->file, contents);
    }
}

void prepare_links(Run *run)
{
    FOR_EACH(Input *const, input, run->inputs) {
        if ((*input)->file)
            clashes_enrol((*input)->project, (*input)->file);
        else if ((*input)->outline)
            project_remember((*input)->project, (*input)->source.location, (*input)->outline);
    }
}

void check_links(Run *run, Worker *worker, Input *input)
{
    (void)run;
    if (!follows_links(input->policy))
        return;
    Lint lint = input_begin(worker, input);
    lint.from_later_game = input->outline->from_later_game;
    Viewpoint from = lint_viewpoint(&lint, input->outline);
    Links links = links_of(&from, input->source.kind);
    links.file = input->file;
    lint_links(&lint, &links);
    input_keep(worker, input, &lint);
}

static bool lies_in_named_folder(const Run *run, const Source *source)
{
    FOR_EACH(const NamedPath, folder, run->folders) {
        if (path_below(folder->location, source->location))
            return true;
    }
    return false;
}

/* Of all that the project does not use, what the user asked about and this input's settings govern. */
static Usage share_of(const Run *run, const Input *host, const Usage *all)
{
    Usage share = {0};
    FOR_EACH(const Source *const, model, all->unused_models) {
        const Input *input = name_map_find(&run->by_location, text_of((*model)->location));
        if (input && input->policy == host->policy)
            VECTOR_PUSH(run->arena, &share.unused_models, *model);
    }
    FOR_EACH(const Source *const, texture, all->unused_textures) {
        if (lies_in_named_folder(run, *texture))
            VECTOR_PUSH(run->arena, &share.unused_textures, *texture);
    }
    return share;
}

/* The findings need an input to carry them: the first with each policy in each project. */
void check_usage(Run *run)
{
    Worker *worker = &run->workers[0];
    NameMap done = {0};
    FOR_EACH(Input *const, each, run->inputs) {
        Input *input = *each;
        if (!input->outline || !input->policy->plan.usage.count)
            continue;
        const char *key = arena_format(run->arena, "%p %p", (const void *)input->project, (const void *)input->policy);
        if (name_map_add(&done, run->arena, text_of(key), input))
            continue;
        arena_reset(&worker->scratch);
        Lint lint = input_begin(worker, input);
        Viewpoint from = lint_viewpoint(&lint, NULL);
        Usage all = usage_of(&from);
        Usage share = share_of(run, input, &all);
        lint_usage(&lint, &share);
        input_keep(worker, input, &lint);
    }
}
