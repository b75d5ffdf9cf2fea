#include "pipeline/settle.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"
#include "pipeline/baselines.h"
#include "pipeline/used.h"

typedef struct Cabinet {
    const Inventory *inventory;
    Run *run;
    Dossiers dossiers;
    NameMap by_location;
} Cabinet;

static Dossier *open_dossier(Cabinet *cabinet, const Input *input, const Verdict *verdict)
{
    Arena *arena = cabinet->run->arena;
    Dossier *dossier = ARENA_NEW(arena, Dossier);
    *dossier = (Dossier){input, verdict};
    name_map_add(&cabinet->by_location, arena, text_of(input->source.location), dossier);
    VECTOR_PUSH(arena, &cabinet->dossiers, dossier);
    return dossier;
}

/* NULL for a file that is excluded. */
static Dossier *dossier_for(Cabinet *cabinet, const Source *source, const Input *finder)
{
    Dossier *dossier = name_map_find(&cabinet->by_location, text_of(source->location));
    if (dossier)
        return dossier;
    const Input *input = source == &finder->source ? finder : bystander_of(cabinet->inventory, finder->project, source);
    return input ? open_dossier(cabinet, input, NULL) : NULL;
}

static void file_findings(Cabinet *cabinet, const Verdict *verdict)
{
    FOR_EACH(const Finding, finding, verdict->findings) {
        Dossier *dossier = finding_is_shown(finding) ? dossier_for(cabinet, finding->source, verdict->input) : NULL;
        if (!dossier || !dossier->input->policy->rules.items[finding->active->number].severity)
            continue;
        VECTOR_PUSH(cabinet->run->arena, &dossier->findings, *finding);
        VECTOR_LAST(dossier->findings)->source = &dossier->input->source;
    }
}

static int by_place(const void *a, const void *b)
{
    const Finding *first = a;
    const Finding *second = b;
    int order = ORDER_OF(first->line, second->line);
    order = order ? order : ORDER_OF(first->offset + 1, second->offset + 1); /* NO_OFFSET comes first */
    order = order ? order : ORDER_OF(first->active->number, second->active->number);
    order = order ? order : subject_compare(first->subject, second->subject);
    order = order ? order : strcmp(first->message, second->message);
    order = order ? order : ORDER_OF(second->severity, first->severity);
    return order ? order : ORDER_OF(first->count, second->count);
}

/* Several files may lead to the same finding on one that they include. */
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
    return strcmp((*(Dossier *const *)a)->input->source.path, (*(Dossier *const *)b)->input->source.path);
}

static Dossiers dossiers_of(const Inventory *inventory, const Verdicts *verdicts)
{
    Cabinet cabinet = {inventory, inventory->workspace->run, .by_location.exact_case = true};
    FOR_EACH(Verdict *const, each, *verdicts) {
        const Verdict *verdict = *each;
        if (verdict->failure)
            (verdict->is_unfetched ? run_notice : run_mishap)(cabinet.run, verdict->input->source.path,
                                                              verdict->failure);
        else if (verdict->counts)
            open_dossier(&cabinet, verdict->input, verdict);
    }
    FOR_EACH(Verdict *const, verdict, *verdicts)
        file_findings(&cabinet, *verdict);
    FOR_EACH(Dossier *const, dossier, cabinet.dossiers)
        sort_without_repeats(&(*dossier)->findings);
    VECTOR_SORT(cabinet.dossiers, by_path);
    return cabinet.dossiers;
}

static bool holds_something(const Verdicts *verdicts, const NamedPath *folder)
{
    FOR_EACH(Verdict *const, verdict, *verdicts) {
        if (((*verdict)->counts || (*verdict)->failure) &&
            path_below(folder->location, (*verdict)->input->source.location))
            return true;
    }
    return false;
}

/* A wrong path must not keep a gate green. */
static void refuse_emptiness(const Checked *checked)
{
    Run *run = checked->inventory->workspace->run;
    FOR_EACH(const NamedPath, folder, checked->inventory->folders) {
        if (!run->request->allow_empty && !holds_something(&checked->verdicts, folder))
            run_mishap(run, folder->path, "this folder holds no model to check; --allow-empty accepts that");
    }
}

static Bytes repair_key(Arena *arena, const Source *source, const Rule *rule, Subject subject)
{
    return text_of(arena_format(arena, "%s %s %s", source->location, rule->id, subject_key(arena, subject)));
}

/* Returns those that were dropped. */
static NameMap tally_repairs(Arena *arena, Results *results)
{
    NameMap dropped = {.exact_case = true};
    FOR_EACH(const RepairNote, note, results->repairs) {
        results->summary.repairs += !note->dropped_because;
        if (note->dropped_because)
            name_map_add(&dropped, arena, repair_key(arena, note->source, note->rule, note->subject), note);
    }
    return dropped;
}

/* If --fix were added to the request. */
static bool repair_is_asked_for(const Request *request, const Finding *finding)
{
    return request->selected.count ? finding->active->is_selected : finding->severity >= SEVERITY_WARNING;
}

static void take_dossier(Run *run, const Dossier *dossier, const NameMap *dropped, Results *results)
{
    const Request *request = run->request;
    Summary *summary = &results->summary;
    size_t earlier = results->findings.count;
    FOR_EACH(Finding, finding, dossier->findings) {
        if (dropped->entries &&
            name_map_find(dropped, repair_key(run->arena, finding->source, finding->active->rule, finding->subject)))
            finding->repair = REPAIR_NONE;
        summary->baselined += finding->baselined;
        summary->baselined_repairs += finding->baselined && !request->write_baseline &&
                                      repair_is_on_offer(finding, request->unsafe_fixes ? REPAIR_UNSAFE : REPAIR_SAFE);
        if (finding->baselined)
            continue;
        summary->by_severity[finding->severity]++;
        summary->by_repair[finding->repair] += repair_is_asked_for(request, finding);
        VECTOR_PUSH(run->arena, &results->findings, *finding);
    }
    bool is_faulty = results->findings.count > earlier;
    summary->faulty_files += is_faulty;
    if (is_faulty || dossier->verdict)
        VECTOR_PUSH(run->arena, &results->files, &dossier->input->source);
}

static Findings asides_of(Arena *arena, const Verdicts *verdicts)
{
    Findings asides = {0};
    FOR_EACH(Verdict *const, verdict, *verdicts) {
        FOR_EACH(const Finding, finding, (*verdict)->findings) {
            if (finding->is_aside)
                VECTOR_PUSH(arena, &asides, *finding);
        }
    }
    return asides;
}

static void tally_inputs(Arena *arena, const Verdicts *inputs, Summary *summary)
{
    DigestSet unchecked = {0};
    FOR_EACH(Verdict *const, verdict, *inputs) {
        summary->incomplete_files += (*verdict)->incomplete || (*verdict)->is_unfetched;
        FOR_EACH(const uint64_t, name, (*verdict)->unchecked)
            summary->unchecked_names += digest_set_add(&unchecked, arena, *name);
    }
}

Results settle(const Linked *linked, const Verdicts *verdicts)
{
    const Checked *checked = linked->checked;
    const Inventory *inventory = checked->inventory;
    Run *run = inventory->workspace->run;
    const Request *request = run->request;
    const Folder *here = workspace_folder(inventory->workspace, run->machine->current_folder);
    Results results = {run->catalog,
                       .repairs = checked->repairs,
                       .summary.repaired_files = checked->repaired_files,
                       .fail_on = request->fail_on,
                       .repository = here->work_tree ? here->work_tree : here->location,
                       .dry_run = request->dry_run};
    refuse_emptiness(checked);
    Dossiers dossiers = dossiers_of(inventory, verdicts);
    if (!request->write_baseline)
        results.summary.obsolete_entries = apply_baselines(inventory, &dossiers);
    else if (write_baseline(inventory, &dossiers))
        results.written_baseline = printable(run->arena, text_of(request->write_baseline));

    judge_use(linked, &dossiers);
    NameMap dropped = tally_repairs(run->arena, &results);
    FOR_EACH(Dossier *const, dossier, dossiers)
        take_dossier(run, *dossier, &dropped, &results);
    tally_inputs(run->arena, &checked->verdicts, &results.summary);
    results.asides = asides_of(run->arena, verdicts);
    results.summary.files = results.files.count;
    results.causes = causes_of(run->arena, &results.findings);
    FOR_EACH(const Cause, cause, results.causes)
        results.summary.causes_by_repair[cause->repair] += repair_is_asked_for(request, cause->lead);
    return results;
}

static int by_path_and_message(const void *a, const void *b)
{
    const Mishap *first = a;
    const Mishap *second = b;
    int order = strcmp(first->path, second->path);
    return order ? order : strcmp(first->message, second->message);
}

Mishaps settled_mishaps(Run *run)
{
    Mishaps settled = {0};
    VECTOR_SORT(run->mishaps, by_path_and_message);
    FOR_EACH(const Mishap, mishap, run->mishaps) {
        if (!settled.count || by_path_and_message(VECTOR_LAST(settled), mishap) != 0)
            VECTOR_PUSH(run->arena, &settled, *mishap);
    }
    return settled;
}
