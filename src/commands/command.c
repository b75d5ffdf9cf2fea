#include "commands/command.h"

#include "commands/picture.h"

static Failure list_and_check(Snapshot *snapshot, Check *check)
{
    Inventory *inventory = ARENA_NEW(snapshot->arena, Inventory);
    Failure failure = list_files(snapshot, inventory);
    failure = failure ? failure : guard_outputs(snapshot, inventory);
    if (!failure)
        *check = check_files(inventory);
    return failure;
}

/* After repairs, the report is that of a new check, which reads only the files that have changed. A line that names the
 * right model at last may show that a bone's name is wrong too, so that check may be the start of another round. */
static Failure find_faults(Snapshot *snapshot, Outcome *outcome)
{
    enum {
        MOST_ROUNDS = 8
    };
    Run *run = snapshot->run;
    Check check = {0};
    RepairNotes repairs = {0};
    Failure failure = list_and_check(snapshot, &check);
    bool goes_on = run->request->fix;
    for (size_t round = 0; !failure && goes_on && round < MOST_ROUNDS; round++) {
        size_t earlier = run->committed.count;
        make_repairs(&check, &repairs);
        goes_on = false;
        for (size_t i = earlier; i < run->committed.count; i++)
            goes_on |= kind_is_game_data(kind_of_path(run->committed.items[i].to));
        if (run->committed.count == earlier)
            break;
        snapshot_close(snapshot);
        fact_store_refresh(run->facts.store);
        snapshot_open(snapshot, run);
        failure = list_and_check(snapshot, &check);
    }
    if (failure)
        return failure;
    outcome->results = settle(&check, repairs);
    outcome->results.illustrator = illustrator_of(snapshot, &check.all);
    return run->request->command == COMMAND_PICTURE ? draw_picture(check.inventory, &outcome->results, &outcome->answer)
                                                    : NULL;
}

static bool wants_color(const Request *request, const ReportRequest *report)
{
    if (request->color == COLOR_AUTO)
        return !report->path && request->terminal == TERMINAL_COLOR;
    return request->color == COLOR_ALWAYS && (!report->path || report == request->reports.items);
}

static bool wants_causes(const Request *request, const ReportRequest *report)
{
    return request->grouping ? request->grouping == GROUP_BY_CAUSE : !report->path && request->terminal;
}

static void render(Run *run, const Outcome *outcome, const ReportRequest *report, Buffer *out)
{
    const Request *request = run->request;
    Buffer text = {0};
    Results results = outcome->results;
    results.failures = sorted_failures(run);
    bool is_answer = !request_gives_findings(request) && report == request->reports.items;
    if (!is_answer)
        report->format->render(
            run->arena, &results,
            (Style){wants_color(request, report), request->quiet, request->statistics, wants_causes(request, report)},
            &text);
    if (!is_answer && !out->data) {
        *out = text;
        return;
    }
    buffer_append(out, buffer_bytes(is_answer ? &outcome->answer : &text));
    buffer_release(&text);
}

/* Files come first, so that the report which goes to none can tell if one could not be written. */
static void save_reports(Run *run, const Outcome *outcome)
{
    FOR_EACH(const ReportRequest, report, run->request->reports) {
        if (!report->path)
            continue;
        Buffer text = {0};
        render(run, outcome, report, &text);
        Failure failure = run_write(run, report->path, buffer_bytes(&text));
        if (failure)
            run_fail(run, report->path, arena_format(run->arena, "the report cannot be written: %s", failure));
        buffer_release(&text);
    }
}

static Failure do_command(Snapshot *snapshot, Outcome *outcome)
{
    const Request *request = snapshot->run->request;
    if (request->command == COMMAND_EDIT)
        return make_edit(snapshot, &outcome->answer);
    if (request->command == COMMAND_WRITE_ASSET_DAT)
        return write_asset_dat(snapshot, &outcome->answer);
    if (request_gives_findings(request) || request->command == COMMAND_PICTURE)
        return find_faults(snapshot, outcome);
    return look_up(snapshot, &outcome->answer, &outcome->shows_damage);
}

Failure command_run(Run *run, Outcome *outcome)
{
    const Request *request = run->request;
    Snapshot *snapshot = &outcome->snapshot;
    snapshot_open(snapshot, run);
    bool reads_project =
        request->command == COMMAND_CHECK || request->command == COMMAND_EDIT || request_is_query(request);
    Failure failure = reads_project && !request->watch ? recover_edits(run) : NULL;
    if (request->command == COMMAND_WRITE_MANIFEST)
        return write_manifest(snapshot);
    failure = failure ? failure : do_command(snapshot, outcome);
    if (!failure)
        save_reports(run, outcome);
    return failure;
}

void outcome_release(Outcome *outcome)
{
    snapshot_close(&outcome->snapshot);
    buffer_release(&outcome->answer);
}

W3dlintStatus outcome_status(const Run *run, const Outcome *outcome)
{
    if (outcome->failure || run->failures.count)
        return W3DLINT_TROUBLE;
    FOR_EACH(const Finding, finding, outcome->results.findings) {
        if (finding->severity >= run->request->fail_on)
            return W3DLINT_FINDINGS;
    }
    return outcome->shows_damage ? W3DLINT_FINDINGS : W3DLINT_CLEAN;
}

void outcome_render(Run *run, const Outcome *outcome, const Format *format, Buffer *out)
{
    const ReportRequest *first = run->request->reports.items;
    if (!format && run->request->command == COMMAND_PICTURE && first->path) /* the findings tell what the marks mean */
        format = first->format;
    if (format)
        render(run, outcome, &(ReportRequest){format}, out);
    FOR_EACH(const ReportRequest, report, run->request->reports) {
        if (!format && !report->path)
            render(run, outcome, report, out);
    }
}
