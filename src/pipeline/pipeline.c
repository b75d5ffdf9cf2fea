/* The stages of a run, in their order. Each takes what the last one made. */
#include "pipeline/pipeline.h"

#include "pipeline/across.h"
#include "pipeline/edit.h"
#include "pipeline/figures.h"
#include "pipeline/look_up.h"
#include "pipeline/manifest.h"
#include "pipeline/outputs.h"
#include "pipeline/picture.h"
#include "pipeline/recovery.h"
#include "pipeline/settle.h"

static Failure find_faults(Workspace *workspace, Outcome *outcome)
{
    Inventory inventory;
    Failure failure = list_files(workspace, &inventory);
    failure = failure ? failure : guard_outputs(workspace, &inventory);
    if (failure)
        return failure;
    Checked checked = check_files(&inventory);
    Linked linked = link_names(&checked);
    Verdicts verdicts = check_across(&linked);
    outcome->results = settle(&linked, &verdicts);
    outcome->results.illustrator = illustrator_of(workspace->run, &verdicts);
    bool draws = workspace->run->request->command == COMMAND_PICTURE;
    return draws ? draw_picture(&linked, &outcome->results, &outcome->answer) : NULL;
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
    results.mishaps = settled_mishaps(run);
    bool is_answer = !request_gives_findings(request) && report == request->reports.items;
    if (!is_answer)
        report->format->render(
            run->arena, &results,
            (Style){wants_color(request, report), request->quiet, request->statistics, wants_causes(request, report)},
            &text);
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
            run_mishap(run, report->path, arena_format(run->arena, "the report cannot be written: %s", failure));
        buffer_release(&text);
    }
}

static Failure do_command(Workspace *workspace, Outcome *outcome)
{
    const Request *request = workspace->run->request;
    if (request->command == COMMAND_EDIT)
        return make_edit(workspace, &outcome->answer);
    if (request_gives_findings(request) || request->command == COMMAND_PICTURE)
        return find_faults(workspace, outcome);
    return look_up(workspace, &outcome->answer, &outcome->shows_damage);
}

Failure pipeline_run(Run *run, Outcome *outcome)
{
    const Request *request = run->request;
    Workspace *workspace = &outcome->workspace;
    workspace_open(workspace, run);
    bool reads_project =
        request->command == COMMAND_CHECK || request->command == COMMAND_EDIT || request_is_query(request);
    Failure failure = reads_project ? recover_edits(run) : NULL;
    if (request->command == COMMAND_WRITE_MANIFEST)
        return write_manifest(workspace);
    failure = failure ? failure : do_command(workspace, outcome);
    if (!failure)
        save_reports(run, outcome);
    return failure;
}

void outcome_release(Outcome *outcome)
{
    workspace_close(&outcome->workspace);
    buffer_release(&outcome->answer);
}

W3dlintStatus outcome_status(const Run *run, const Outcome *outcome)
{
    if (outcome->failure || run->mishaps.count)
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
