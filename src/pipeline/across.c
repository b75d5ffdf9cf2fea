#include "pipeline/across.h"

#include "graph/links.h"
#include "graph/usage.h"

static void check_links(Lint *lint, const Strand *strand, Viewpoint from)
{
    const Input *input = strand->verdict->input;
    Links links = {from, input->source.kind == KIND_MS3D, input->file, strand->web->clashes};
    links_sort_out(&links, strand->node->edges);
    lint_links(lint, &links);
}

static void check_game_data(Worker *worker, const Strand *strand)
{
    Verdict *verdict = strand->verdict;
    GameData data;
    if (!link_game_data(worker, strand, &data))
        return;
    Lint lint = verdict_begin(worker, verdict);
    lint.from_later_game = data.reading.is_bfme;
    lint_game_data(&lint, &data);
    check_links(&lint, strand, data.viewpoint);
    bool is_checked = verdict->input->policy->plan.game_data.count;
    verdict->counts = (is_checked && data.reading.has_modules) || lint.findings.count;
    verdict->incomplete = is_checked && !ini_is_complete(&data.reading);
    verdict_keep(worker, verdict, &lint);
}

static void check_model(Worker *worker, const Strand *strand)
{
    Verdict *verdict = strand->verdict;
    Lint lint = verdict_begin(worker, verdict);
    lint.from_later_game = verdict->outline->from_later_game;
    check_links(&lint, strand, strand_viewpoint(worker, strand, verdict->outline));
    verdict_keep(worker, verdict, &lint);
}

static bool has_checks(const Verdict *verdict)
{
    const Input *input = verdict->input;
    if (verdict->outline)
        return input->policy->plan.links.count;
    return kind_is_game_data(input->source.kind) && !input->is_unread && policy_reads_game_data(input->policy);
}

static void check_strand(Worker *worker, const Strand *strand)
{
    (strand->verdict->outline ? check_model : check_game_data)(worker, strand);
}

void link_and_check(Worker *worker, const Strand *strand)
{
    if (kind_is_model(strand->verdict->input->source.kind))
        link_model(worker, strand);
    if (has_checks(strand->verdict))
        check_strand(worker, strand);
}

static bool asks_for_usage(const Web *web)
{
    FOR_EACH(Verdict *const, verdict, web->verdicts) {
        if ((*verdict)->input->policy->plan.usage.count)
            return true;
    }
    return false;
}

/* A model that was checked, or an image in a folder that was named. */
static const Input *as_asked_about(const Inventory *inventory, const Project *project, const ProjectFile *file)
{
    const Input *input = input_at(inventory, file->source.location);
    if (input || !kind_is_image(file->source.kind) || !named_folder_of(inventory, file->source.location))
        return input && input->project == project ? input : NULL;
    return bystander_of(inventory, project, &file->source);
}

static void check_usage(const Linked *linked, Web *web, Verdicts *verdicts)
{
    const Inventory *inventory = linked->checked->inventory;
    Run *run = inventory->workspace->run;
    const Project *project = web->graph.project;
    link_more(linked, web, LINK_ALL, DETAIL_WORDS);
    const Use *uses = uses_in(run->arena, &web->graph, NULL);
    FOR_EACH(const ProjectFile, file, project->files) {
        bool is_idle = kind_is_art(file->source.kind) && !(uses[file_number(project, file)] & USE_NAMED);
        const Input *input = is_idle ? as_asked_about(inventory, project, file) : NULL;
        if (!input)
            continue;
        Verdict *verdict = verdict_of(run->arena, input);
        Worker *worker = run_worker(run);
        Lint lint = verdict_begin(worker, verdict);
        lint_usage(&lint,
                   &(Usage){worker_viewpoint(worker, &input->policy->choices, project, file->source.location), file});
        verdict_keep(worker, verdict, &lint);
        VECTOR_PUSH(run->arena, verdicts, verdict);
    }
}

Verdicts check_across(const Linked *linked)
{
    Run *run = linked->checked->inventory->workspace->run;
    Verdicts verdicts = linked->checked->verdicts;
    VECTOR_UNSHARE(run->arena, &verdicts);
    Strands strands = {0};
    FOR_EACH(const Strand, strand, linked->strands) {
        if (has_checks(strand->verdict))
            VECTOR_PUSH(run->arena, &strands, *strand);
    }
    run_strands(run, &strands, check_strand);
    FOR_EACH(Web *const, web, linked->webs) {
        if (run->request->command == COMMAND_COMPARE)
            continue;
        check_dependants(linked, *web, &verdicts);
        check_new_names(linked, *web, &verdicts);
        if (asks_for_usage(*web))
            check_usage(linked, *web, &verdicts);
    }
    check_changes(linked, &verdicts);
    return verdicts;
}
