#include "cli/gather.h"

#include "base/path.h"
#include "base/text.h"
#include "cli/stages.h"

typedef struct Gatherer {
    Run *run;
    Dossiers dossiers;
    NameMap by_location;
} Gatherer;

static Dossier *open_dossier(Gatherer *gatherer, const Source *source, const Input *input, Scope *scope)
{
    Arena *arena = gatherer->run->arena;
    Dossier *dossier = ARENA_NEW(arena, Dossier);
    *dossier = (Dossier){source, input, scope, input->policy};
    if (source != &input->source)
        dossier->policy = scope_policy(&gatherer->run->workspace, scope, source->location);
    name_map_add(&gatherer->by_location, arena, text_of(source->location), dossier);
    VECTOR_PUSH(arena, &gatherer->dossiers, dossier);
    return dossier;
}

/* A file that the user did not name is shown in the manner of the one that led to it. NULL if it is excluded. */
static Dossier *dossier_for(Gatherer *gatherer, const Source *source, const Input *input)
{
    Workspace *workspace = &gatherer->run->workspace;
    Dossier *dossier = name_map_find(&gatherer->by_location, text_of(source->location));
    if (dossier)
        return dossier;
    Scope *scope = input->scope;
    Failure failure =
        source->tree == workspace->tree ? workspace_file_scope(workspace, source->location, &scope) : NULL;
    if (failure)
        run_mishap(gatherer->run, source->path, failure);
    if (globs_match(&scope->settings.excludes, source->location))
        return NULL;
    Source *named = ARENA_NEW(workspace->arena, Source);
    *named = *source;
    if (source->tree == workspace->tree)
        named->path = path_is_absolute(input->source.path)
                          ? source->location
                          : path_relative(workspace->arena, workspace->current_folder, source->location);
    return open_dossier(gatherer, named, input, scope);
}

static void file_findings(Gatherer *gatherer, const Input *input)
{
    FOR_EACH(const Finding, finding, input->findings) {
        Dossier *dossier = finding_is_shown(finding) ? dossier_for(gatherer, finding->source, input) : NULL;
        if (!dossier || !dossier->policy->rules.items[finding->active->number].severity)
            continue;
        VECTOR_PUSH(gatherer->run->arena, &dossier->findings, *finding);
        Finding *filed = VECTOR_LAST(dossier->findings);
        filed->source = dossier->source;
        filed->repair = tree_is_disk(filed->source->tree) || filed->source->tree == gatherer->run->workspace.tree
                            ? filed->repair
                            : REPAIR_NONE;
    }
}

static int by_place(const void *a, const void *b)
{
    const Finding *first = a;
    const Finding *second = b;
    int order = ORDER_OF(first->line, second->line);
    order = order ? order : ORDER_OF(first->offset + 1, second->offset + 1); /* NO_OFFSET comes first */
    order = order ? order : ORDER_OF(first->active->number, second->active->number);
    order = order ? order : strcmp(first->object ? first->object : "", second->object ? second->object : "");
    order = order ? order : strcmp(first->message, second->message);
    order = order ? order : ORDER_OF(second->severity, first->severity);
    return order ? order : ORDER_OF(first->count, second->count);
}

/* Several models may lead to the same finding on one texture. */
static void sort_without_repeats(Findings *findings)
{
    VECTOR_SORT(*findings, by_place);
    size_t kept = 0;
    FOR_EACH(const Finding, finding, *findings) {
        if (!kept || by_place(&findings->items[kept - 1], finding) != 0)
            findings->items[kept++] = *finding;
    }
    findings->count = kept;
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(Dossier *const *)a)->source->path, (*(Dossier *const *)b)->source->path);
}

static Dossiers dossiers_of(Run *run)
{
    Gatherer gatherer = {run, .by_location.exact_case = true};
    FOR_EACH(Input *const, input, run->inputs) {
        if ((*input)->failure)
            run_mishap(run, (*input)->source.path, (*input)->failure);
        else if ((*input)->counts)
            open_dossier(&gatherer, &(*input)->source, *input, (*input)->scope);
    }
    FOR_EACH(Input *const, input, run->inputs)
        file_findings(&gatherer, *input);
    FOR_EACH(Dossier *const, dossier, gatherer.dossiers)
        sort_without_repeats(&(*dossier)->findings);
    VECTOR_SORT(gatherer.dossiers, by_path);
    return gatherer.dossiers;
}

static bool repair_was_dropped(const NameMap *dropped, Arena *arena, const Finding *finding)
{
    return dropped->entries && name_map_find(dropped, text_of(arena_format(arena, "%s %s %s", finding->source->location,
                                                                           finding->active->rule->id,
                                                                           finding->object ? finding->object : "")));
}

static NameMap tally_repairs(Run *run)
{
    NameMap dropped = {.exact_case = true};
    FOR_EACH(const RepairNote, note, run->results.repairs) {
        run->results.summary.repairs += !note->dropped_because;
        if (note->dropped_because)
            name_map_add(&dropped, run->arena,
                         text_of(arena_format(run->arena, "%s %s %s", note->source->location, note->rule->id,
                                              note->object ? note->object : "")),
                         note);
    }
    return dropped;
}

static void take_dossier(Run *run, const Dossier *dossier, const NameMap *dropped)
{
    Results *results = &run->results;
    Summary *summary = &results->summary;
    size_t earlier = results->findings.count;
    FOR_EACH(Finding, finding, dossier->findings) {
        summary->baselined += finding->baselined;
        if (finding->baselined)
            continue;
        if (repair_was_dropped(dropped, run->arena, finding))
            finding->repair = REPAIR_NONE;
        summary->by_severity[finding->severity]++;
        summary->by_repair[finding->repair] +=
            run->options->selected.count ? finding->active->is_selected : finding->severity >= SEVERITY_WARNING;
        VECTOR_PUSH(run->arena, &results->findings, *finding);
    }
    bool is_faulty = results->findings.count > earlier;
    summary->faulty_files += is_faulty;
    if (is_faulty || dossier->source == &dossier->input->source)
        VECTOR_PUSH(run->arena, &results->files, dossier->source);
}

static void tally_inputs(Run *run)
{
    Summary *summary = &run->results.summary;
    NameMap unchecked = {0};
    FOR_EACH(Input *const, input, run->inputs) {
        summary->incomplete_files += (*input)->incomplete;
        FOR_EACH(const Bytes, name, (*input)->unchecked)
            summary->unchecked_names += !name_map_add(&unchecked, run->arena, *name, name);
    }
    summary->files = run->results.files.count;
}

static int by_path_and_message(const void *a, const void *b)
{
    const Mishap *first = a;
    const Mishap *second = b;
    int order = strcmp(first->path, second->path);
    return order ? order : strcmp(first->message, second->message);
}

/* A path may be named twice, and JUnit's cases must differ. */
static void settle_mishaps(Mishaps *mishaps)
{
    VECTOR_SORT(*mishaps, by_path_and_message);
    size_t kept = 0;
    FOR_EACH(const Mishap, mishap, *mishaps) {
        if (!kept || by_path_and_message(&mishaps->items[kept - 1], mishap) != 0)
            mishaps->items[kept++] = *mishap;
    }
    mishaps->count = kept;
}

void gather_results(Run *run)
{
    Dossiers dossiers = dossiers_of(run);
    if (run->options->write_baseline)
        write_baseline(run, &dossiers);
    else
        apply_baselines(run, &dossiers);

    NameMap dropped = tally_repairs(run);
    FOR_EACH(Dossier *const, dossier, dossiers)
        take_dossier(run, *dossier, &dropped);
    tally_inputs(run);
    settle_mishaps(&run->results.mishaps);

    const Folder *here = workspace_folder(&run->workspace, run->workspace.current_folder);
    run->results.repository = here->work_tree ? here->work_tree : here->location;
}
