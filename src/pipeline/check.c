#include "pipeline/check.h"

#include "base/path.h"
#include "edit/index_guard.h"

Verdict *verdict_of(Arena *arena, const Input *input)
{
    Verdict *verdict = ARENA_NEW(arena, Verdict);
    verdict->input = input;
    return verdict;
}

Lint verdict_begin(Worker *worker, const Verdict *verdict)
{
    const Input *input = verdict->input;
    return lint_begin(&worker->scratch, &worker->kept, input->policy, &input->source, input->project);
}

void verdict_keep(Worker *worker, Verdict *verdict, const Lint *lint)
{
    FOR_EACH(Finding, finding, lint->findings) {
        /* A member is mended where the archive is built from. */
        finding->repair = finding->source->tree->archive ? REPAIR_NONE : finding->repair;
        VECTOR_PUSH(&worker->kept, &verdict->findings, *finding);
    }
    FOR_EACH(const Bytes, name, lint->unchecked)
        VECTOR_PUSH(&worker->kept, &verdict->unchecked, *name);
}

bool verdict_takes_read(Verdict *verdict, Failure failure, const FileStatus *status)
{
    verdict->failure = failure;
    verdict->is_unfetched = failure && status->kind == ENTRY_UNFETCHED;
    return !failure;
}

/* Whether a repair is safe depends on its edits here, so even a run that repairs nothing works them out. */
static void lint_under_index(Lint *lint, Verdict *verdict, const Model *model)
{
    const Input *input = verdict->input;
    Indexed indexed = indexed_of(lint->arena, input->index, path_name(input->source.location), model->w3d);
    verdict->is_indexed = indexed.agreement == INDEX_AGREES || indexed.agreement == INDEX_UNREADABLE;
    lint->wants_edits = verdict->is_indexed;
    lint_contents(lint, model);
    if (verdict->is_indexed)
        guard_index(model->w3d, &lint->findings);
    lint_indexed(lint, &indexed);
}

static void check_model(Worker *worker, Verdict *verdict)
{
    const Input *input = verdict->input;
    FileStatus status;
    if (!verdict_takes_read(verdict, source_read(&input->source, MODEL_SIZE_LIMIT, &worker->contents, &status),
                            &status))
        return;
    Model model =
        model_parse(&worker->scratch, source_claim(&input->source), buffer_bytes(&worker->contents), status.size);
    Lint lint = verdict_begin(worker, verdict);
    if (input->index && model.w3d)
        lint_under_index(&lint, verdict, &model);
    else
        lint_contents(&lint, &model);
    verdict->outline = outline_of(&worker->kept, &model);
    verdict->incomplete = !model_is_fully_readable(&model);
    if (input->file && !input->file->is_sealed)
        file_offer_contents(&worker->kept, input->file, verdict->outline, model.bytes);
    verdict_keep(worker, verdict, &lint);
}

static void check_archive(Worker *worker, Verdict *verdict)
{
    Lint lint = verdict_begin(worker, verdict);
    lint_archive(&lint, verdict->input->archive);
    verdict->incomplete = !archive_is_whole(verdict->input->archive);
    verdict_keep(worker, verdict, &lint);
}

static void check_input(const void *verdicts, Worker *worker, size_t index)
{
    Verdict *verdict = ((const Verdicts *)verdicts)->items[index];
    const Input *input = verdict->input;
    *verdict = (Verdict){input, .failure = input->failure, .incomplete = input->is_unread};
    verdict->counts = input->is_unread || !kind_is_game_data(input->source.kind);
    if (input->archive)
        check_archive(worker, verdict);
    else if (kind_is_model(input->source.kind) && !input->is_unread)
        check_model(worker, verdict);
}

static bool needs_repair(const Verdict *verdict, Repair allowed)
{
    FOR_EACH(const Finding, finding, verdict->findings) {
        if (repair_is_wanted(finding, allowed))
            return true;
    }
    return false;
}

/* Returns whether the file is as the repairs have left it. */
static bool repair_input(Checked *checked, const Verdict *verdict, Repair allowed)
{
    Run *run = checked->inventory->workspace->run;
    const Input *input = verdict->input;
    const BaselineFile *accepted = input->scope->baseline;
    RepairRequest request = {&input->source,      input->policy, input->project, accepted ? &accepted->baseline : NULL,
                             verdict->is_indexed, allowed};
    Buffer *contents = &run_worker(run)->contents;
    size_t earlier_notes = checked->repairs.count;
    FileStatus status;
    Failure failure = source_read(&input->source, MODEL_SIZE_LIMIT, contents, &status);
    bool changed = !failure && repair_model(run->arena, &request, contents, &checked->repairs);
    if (changed && !run->request->dry_run)
        failure = tree_write(input->source.tree, input->source.location, buffer_bytes(contents), &status);
    if (failure) {
        checked->repairs.count = earlier_notes;
        run_mishap(run, input->source.path, arena_format(run->arena, "not repaired, and left as it was: %s", failure));
    }
    checked->repaired_files += changed && !failure;
    return !failure;
}

/* One file at a time and from a fresh read, so that two links to one file cannot race. */
static void repair_inputs(Checked *checked)
{
    Run *run = checked->inventory->workspace->run;
    Repair allowed = run->request->unsafe_fixes ? REPAIR_UNSAFE : REPAIR_SAFE;
    size_t count = checked->verdicts.count;
    for (size_t i = 0; i < count; i++) {
        const Verdict *verdict = checked->verdicts.items[i];
        if (needs_repair(verdict, allowed) && repair_input(checked, verdict, allowed))
            check_input(&checked->verdicts, run_worker(run), i);
        run_progress(run, "Repairing", i + 1, count);
    }
}

/* --compare checks nothing but the difference. */
Checked check_files(const Inventory *inventory)
{
    Run *run = inventory->workspace->run;
    Checked checked = {inventory};
    FOR_EACH(Input *const, input, inventory->inputs)
        VECTOR_PUSH(run->arena, &checked.verdicts, verdict_of(run->arena, *input));
    if (run->request->command != COMMAND_COMPARE)
        run_tasks(run, "Checking", checked.verdicts.count, check_input, &checked.verdicts);
    if (run->request->fix)
        repair_inputs(&checked);
    return checked;
}
