/* The last stage of a check. */
#include "check/stages.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"

typedef struct ReportsByFile {
    const Inventory *inventory;
    Run *run;
    FileReports reports;
    NameMap by_location;
} ReportsByFile;

static FileReport *open_report(ReportsByFile *by_file, const Input *input, const FileCheck *check)
{
    Arena *arena = by_file->run->arena;
    FileReport *report = ARENA_NEW(arena, FileReport);
    *report = (FileReport){input, check};
    name_map_add(&by_file->by_location, arena, text_of(input->source.location), report);
    VECTOR_PUSH(arena, &by_file->reports, report);
    return report;
}

/* NULL for a file that is excluded. */
static FileReport *report_for(ReportsByFile *by_file, const Source *source, const Input *finder)
{
    FileReport *report = name_map_find(&by_file->by_location, text_of(source->location));
    if (report)
        return report;
    const Input *input = source == &finder->source ? finder : other_input(by_file->inventory, finder->project, source);
    return input ? open_report(by_file, input, NULL) : NULL;
}

static void file_findings(ReportsByFile *by_file, const FileCheck *check)
{
    FOR_EACH(const Finding, finding, check->findings) {
        FileReport *report = finding_is_shown(finding) ? report_for(by_file, finding->source, check->input) : NULL;
        if (!report || !report->input->policy->rules.items[finding->active->number].severity)
            continue;
        if (!report->findings.count && report->check == check)
            VECTOR_EXPECT(by_file->run->arena, &report->findings, check->findings.count);
        VECTOR_PUSH(by_file->run->arena, &report->findings, *finding);
        VECTOR_LAST(report->findings)->source = &report->input->source;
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
    return strcmp((*(FileReport *const *)a)->input->source.path, (*(FileReport *const *)b)->input->source.path);
}

static FileReports reports_of(const Inventory *inventory, const FileChecks *checks)
{
    ReportsByFile by_file = {inventory, inventory->snapshot->run, .by_location.exact_case = true};
    FOR_EACH(FileCheck *const, each, *checks) {
        const FileCheck *check = *each;
        if (check->failure)
            (check->is_unfetched ? run_notice : run_fail)(by_file.run, check->input->source.path, check->failure);
        else if (check->counts)
            open_report(&by_file, check->input, check);
    }
    FOR_EACH(FileCheck *const, check, *checks)
        file_findings(&by_file, *check);
    FOR_EACH(FileReport *const, report, by_file.reports)
        sort_without_repeats(&(*report)->findings);
    VECTOR_SORT(by_file.reports, by_path);
    return by_file.reports;
}

static bool holds_something(const FileChecks *checks, const NamedPath *folder)
{
    FOR_EACH(FileCheck *const, check, *checks) {
        if (((*check)->counts || (*check)->failure) && path_below(folder->location, (*check)->input->source.location))
            return true;
    }
    return false;
}

/* A wrong path must not keep a gate green. */
static void refuse_emptiness(const Check *checked)
{
    Run *run = checked->inventory->snapshot->run;
    FOR_EACH(const NamedPath, folder, checked->inventory->folders) {
        if (!run->request->allow_empty && !holds_something(&checked->asked, folder))
            run_fail(run, folder->path, "this folder holds no model to check; --allow-empty accepts that");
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
    NameMap files = {.exact_case = true};
    FOR_EACH(const RepairNote, note, results->repairs) {
        results->summary.repairs += !note->dropped_because;
        results->summary.repaired_files +=
            !note->dropped_because && !name_map_add(&files, arena, text_of(note->source->location), note);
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

static void take_report(Run *run, const FileReport *report, const NameMap *dropped, Results *results)
{
    const Request *request = run->request;
    Summary *summary = &results->summary;
    size_t earlier = results->findings.count;
    FOR_EACH(Finding, finding, report->findings) {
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
    if (is_faulty || report->check)
        VECTOR_PUSH(run->arena, &results->files, &report->input->source);
}

static Findings review_notes_of(Arena *arena, const FileChecks *checks)
{
    Findings review_notes = {0};
    FOR_EACH(FileCheck *const, check, *checks) {
        FOR_EACH(const Finding, finding, (*check)->findings) {
            if (finding->is_for_review)
                VECTOR_PUSH(arena, &review_notes, *finding);
        }
    }
    return review_notes;
}

static void tally_inputs(Arena *arena, const FileChecks *inputs, Results *results)
{
    Summary *summary = &results->summary;
    NameMap unchecked = {.exact_case = true};
    FOR_EACH(FileCheck *const, check, *inputs) {
        if ((*check)->incomplete || (*check)->failure)
            name_map_add(&results->unfinished, arena, text_of((*check)->input->source.location), *check);
        summary->incomplete_files += (*check)->incomplete || (*check)->is_unfetched;
        FOR_EACH(const uint64_t, name, (*check)->unchecked)
            summary->unchecked_names += !name_map_add(&unchecked, arena, BYTES_OF(*name), name);
    }
}

/* The command of a cause's first finding takes the files of all that need the same. */
static void widen_command(Arena *arena, const Cause *cause, Finding *lead)
{
    enum {
        LONGEST_LIST = 4000 /* cmd takes a line of 8,191 characters */
    };
    NameMap met = {.exact_case = true};
    name_map_add(&met, arena, text_of(lead->edited), lead);
    FOR_EACH(const Finding *const, each, cause->findings) {
        const Finding *other = *each;
        if (other != lead && other->edited && text_is(text_of(other->command), lead->command) &&
            strlen(lead->edited) < LONGEST_LIST && !name_map_add(&met, arena, text_of(other->edited), other))
            lead->edited = arena_format(arena, "%s %s", lead->edited, other->edited);
    }
}

Results settle(const Check *checked, RepairNotes repairs)
{
    const FileChecks *checks = &checked->all;
    const Inventory *inventory = checked->inventory;
    Run *run = inventory->snapshot->run;
    const Request *request = run->request;
    const Folder *here = snapshot_folder(inventory->snapshot, run->machine->current_folder);
    Results results = {run->catalog,
                       .mended = checked->mended,
                       .is_of_change = checked->is_of_change,
                       .repairs = repairs,
                       .fail_on = request->fail_on,
                       .repository = here->work_tree ? here->work_tree : here->location,
                       .dry_run = request->dry_run};
    refuse_emptiness(checked);
    FileReports reports = reports_of(inventory, checks);
    if (!request->write_baseline)
        results.summary.obsolete_entries = apply_baselines(inventory, &reports);
    else if (write_baseline(inventory, &reports))
        results.written_baseline = printable(run->arena, text_of(request->write_baseline));

    judge_use(inventory, &reports);
    NameMap dropped = tally_repairs(run->arena, &results);
    size_t total = 0;
    FOR_EACH(FileReport *const, report, reports)
        total += (*report)->findings.count;
    VECTOR_EXPECT(run->arena, &results.findings, total);
    FOR_EACH(FileReport *const, report, reports)
        take_report(run, *report, &dropped, &results);
    tally_inputs(run->arena, &checked->asked, &results);
    results.review_notes = review_notes_of(run->arena, checks);
    results.summary.files = results.files.count;
    results.causes = causes_of(run->arena, &results.findings);
    FOR_EACH(const Cause, cause, results.causes) {
        results.summary.causes_by_repair[cause->repair] += repair_is_asked_for(request, cause->lead);
        if (cause->lead->edited)
            widen_command(run->arena, cause, &results.findings.items[cause->lead - results.findings.items]);
    }
    return results;
}

static int by_path_and_message(const void *a, const void *b)
{
    const PathFailure *first = a;
    const PathFailure *second = b;
    int order = strcmp(first->path, second->path);
    return order ? order : strcmp(first->message, second->message);
}

PathFailures sorted_failures(Run *run)
{
    PathFailures settled = {0};
    VECTOR_SORT(run->failures, by_path_and_message);
    FOR_EACH(const PathFailure, failed, run->failures) {
        if (!settled.count || by_path_and_message(VECTOR_LAST(settled), failed) != 0)
            VECTOR_PUSH(run->arena, &settled, *failed);
    }
    return settled;
}
