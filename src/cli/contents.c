/* The checks that need no second file, and --fix. Repairs are made one file at a time and from a fresh read, so that
 * two links to one file cannot race. */
#include "cli/stages.h"

#include "base/path.h"
#include "cli/progress.h"
#include "edit/index_guard.h"
#include "project/indexed.h"

static RepairRequest request_for(const Run *run, const Input *input)
{
    const BaselineFile *accepted = input->scope->baseline;
    return (RepairRequest){
        .source = &input->source,
        .policy = input->policy,
        .project = input->project,
        .baseline = accepted ? &accepted->baseline : NULL,
        .is_indexed = input->is_indexed,
        .allowed = run->options->unsafe_fixes ? REPAIR_UNSAFE : REPAIR_SAFE,
    };
}

/* Whether a repair is safe depends on its edits here, so even a run that repairs nothing works them out. */
static void lint_under_index(Lint *lint, Input *input, const Model *model)
{
    Indexed indexed = indexed_of(lint->arena, input->index, path_name(input->source.location), model->w3d);
    input->is_indexed = indexed.agreement == INDEX_AGREES || indexed.agreement == INDEX_UNREADABLE;
    lint->wants_edits = input->is_indexed;
    lint_contents(lint, model);
    if (input->is_indexed)
        guard_index(model->w3d, &lint->findings);
    lint_indexed(lint, &indexed);
}

void check_contents(Run *run, Worker *worker, Input *input)
{
    (void)run;
    if (!kind_is_model(input->source.kind))
        return;
    Model model = {0};
    input->failure = source_read_model(&input->source, &worker->scratch, &worker->contents, &model);
    if (input->failure)
        return;
    Lint lint = input_begin(worker, input);
    if (input->index && model.w3d)
        lint_under_index(&lint, input, &model);
    else
        lint_contents(&lint, &model);
    input->outline = outline_of(&worker->kept, &model);
    note_for_links(input, model.bytes);
    input->incomplete = !model_is_fully_readable(&model);
    input_keep(worker, input, &lint);
}

static bool needs_repair(const Input *input, Repair allowed)
{
    FOR_EACH(const Finding, finding, input->findings) {
        if (repair_is_wanted(finding, allowed))
            return tree_is_disk(input->source.tree);
    }
    return false;
}

static void repair_input(Run *run, Worker *worker, Input *input, const RepairRequest *request)
{
    RepairNotes *notes = &run->results.repairs;
    size_t earlier_notes = notes->count;
    FileStatus status;
    Failure failure = source_read(&input->source, MODEL_SIZE_LIMIT, &worker->contents, &status);
    bool changed = !failure && repair_model(run->arena, request, &worker->contents, notes);
    if (changed && !run->options->dry_run)
        failure = file_write(input->source.location, buffer_bytes(&worker->contents), &status);
    if (failure) {
        notes->count = earlier_notes;
        run_mishap(run, input->source.path, arena_format(run->arena, "not repaired, and left as it was: %s", failure));
        return;
    }
    run->results.summary.repaired_files += changed;
    input->findings.count = 0;
    input->unchecked.count = 0;
    check_contents(run, worker, input);
}

void repair_inputs(Run *run)
{
    Worker *worker = &run->workers[0];
    Progress progress = progress_begin("Repairing", run->inputs.count, run->started, run->options->quiet);
    for (size_t i = 0; i < run->inputs.count; i++) {
        Input *input = run->inputs.items[i];
        RepairRequest request = request_for(run, input);
        if (!needs_repair(input, request.allowed))
            continue;
        arena_reset(&worker->scratch);
        progress_show(&progress, i + 1);
        repair_input(run, worker, input, &request);
    }
    progress_end(&progress);
}
