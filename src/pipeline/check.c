#include "pipeline/check.h"

#include "base/path.h"
#include "edit/index_guard.h"
#include "pipeline/fix.h"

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
    VECTOR_EXPECT(&worker->kept, &verdict->unchecked, lint->unchecked.count);
    FOR_EACH(const uint64_t, name, lint->unchecked)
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
        repair_inputs(&checked, check_input);
    return checked;
}
