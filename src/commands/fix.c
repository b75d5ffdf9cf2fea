/* --fix: plans all repairs in memory, tries them together, and writes those that add no error. */
#include "commands/command.h"

#include "base/digest.h"
#include "base/escape.h"
#include "base/text.h"

enum {
    MOST_TRIALS = 8 /* each drops some repairs, and that may bring out an error of others */
};

typedef struct FileRepair {
    const FileCheck *check;
    Move move;
    uint64_t original; /* a digest */
    RepairNotes notes;
    bool is_dropped;
} FileRepair;

typedef VECTOR(FileRepair) FileRepairs;

static bool needs_repair(const FileCheck *check, Repair allowed)
{
    FOR_EACH(const Finding, finding, check->findings) {
        if (repair_is_wanted(finding, allowed))
            return true;
    }
    return false;
}

static void give_up(Run *run, FileRepair *repair, Failure failure)
{
    repair->notes.count = 0;
    repair->is_dropped = true;
    run_fail(run, repair->check->input->source.path,
             arena_format(run->arena, "not repaired, and left as it was: %s", failure));
}

static FileRepair plan_repair(Run *run, const FileCheck *check, Repair allowed, Buffer *contents)
{
    const Input *input = check->input;
    const BaselineFile *accepted = input->scope->baseline;
    RepairRequest request = {&input->source,    input->policy, input->project, accepted ? &accepted->baseline : NULL,
                             check->is_indexed, allowed};
    FileRepair repair = {check, {input->source.location, input->source.location, true}};
    Failure failure = source_read(&input->source, MODEL_SIZE_LIMIT, contents, &repair.move.status);
    if (failure) {
        give_up(run, &repair, failure);
        return repair;
    }
    repair.original = digest_of(buffer_bytes(contents), 0);
    repair.is_dropped = !repair_model(run->arena, &request, contents, &repair.notes);
    repair.move.contents = arena_copy(run->arena, repair.is_dropped ? NO_BYTES : buffer_bytes(contents));
    return repair;
}

static void drop(Run *run, FileRepair *repair, const Finding *error)
{
    const char *objection = printable(
        run->arena, text_of(arena_format(run->arena, "it would cause an error in %s", finding_in_brief(run, error))));
    FOR_EACH(RepairNote, note, repair->notes)
        note->dropped_because = note->dropped_because ? note->dropped_because : objection;
    repair->is_dropped = true;
}

/* The repair of the file that is blamed, or of the one that has the error, or of one that this names. */
static FileRepair *cause_of(const Graph *graph, const NameMap *tried, const Finding *error)
{
    FileRepair *repair = error->blame.file ? name_map_find(tried, text_of(error->blame.file->location)) : NULL;
    repair = repair ? repair : name_map_find(tried, text_of(error->source->location));
    const ProjectFile *file = repair ? NULL : project_file_at(graph->project, error->source->location);
    if (!file)
        return repair;
    FOR_EACH_EDGE(edge, graph_node(graph, file), EDGES_OF_TARGETS)
    {
        if (!repair && edge->target->file)
            repair = name_map_find(tried, text_of(edge->target->file->source.location));
    }
    return repair;
}

/* Returns whether the repairs that are left have passed. What was unreadable before may hold any fault, which is not
 * its repair's doing. */
static bool try_repairs(const Check *check, const Project *project, Findings before, FileRepairs repairs, bool is_last)
{
    Snapshot *snapshot = check->inventory->snapshot;
    Run *run = snapshot->run;
    NameMap tried = {.exact_case = true};
    Moves moves = {0};
    FOR_EACH(FileRepair, repair, repairs) {
        if (!repair->is_dropped && repair->check->input->project == project) {
            name_map_add(&tried, run->arena, text_of(repair->move.to), repair);
            VECTOR_PUSH(run->arena, &moves, repair->move);
        }
    }
    Findings added = {0};
    Failure failure = moves.count ? try_moves(snapshot, project, check->inventory, before, moves, &added) : NULL;
    const Finding *unexplained = NULL;
    bool has_passed = !failure;
    FOR_EACH(const Finding, finding, added) {
        FileRepair *cause =
            finding->severity == SEVERITY_ERROR ? cause_of(graph_of(snapshot, project), &tried, finding) : NULL;
        if (finding->severity != SEVERITY_ERROR || (cause && outline_is_damaged(cause->check->outline)))
            continue;
        has_passed = false;
        if (cause)
            drop(run, cause, finding);
        unexplained = unexplained || (cause && !is_last) ? unexplained : finding;
    }
    FOR_EACH(const Move, move, moves) {
        FileRepair *repair = name_map_find(&tried, text_of(move->to));
        if (failure)
            give_up(run, repair, failure);
        else if (unexplained)
            drop(run, repair, unexplained);
    }
    return has_passed;
}

static void guard_project(const Check *check, const Project *project, FileRepairs repairs)
{
    bool has_repairs = false;
    FOR_EACH(const FileRepair, repair, repairs)
        has_repairs |= !repair->is_dropped && repair->check->input->project == project;
    if (!has_repairs)
        return;
    Findings before = check_project(check->inventory->snapshot, project, check->inventory);
    for (size_t trial = 1; !try_repairs(check, project, before, repairs, trial == MOST_TRIALS);)
        trial++;
}

/* Another link to the file may have been repaired meanwhile, or replacing that one may have touched this one's status.
 */
static void commit(Run *run, FileRepair *repair, Buffer *contents)
{
    const Input *input = repair->check->input;
    Failure failure = source_read(&input->source, MODEL_SIZE_LIMIT, contents, &repair->move.status);
    bool is_pending = false;
    if (!failure && bytes_equal(buffer_bytes(contents), repair->move.contents)) {
        repair->notes.count = 0;
        repair->is_dropped = true;
        return;
    }
    if (!failure && digest_of(buffer_bytes(contents), 0) != repair->original)
        failure = "something else changed the file meanwhile";
    if (!failure)
        failure = journal_commit(run->arena, input->source.tree, input->project->root, (Moves){&repair->move, 1, 1},
                                 &is_pending);
    if (failure)
        give_up(run, repair, failure);
    else
        VECTOR_PUSH(run->arena, &run->committed, repair->move);
}

size_t make_repairs(const Check *check, RepairNotes *notes)
{
    Run *run = check->inventory->snapshot->run;
    Repair allowed = run->request->unsafe_fixes ? REPAIR_UNSAFE : REPAIR_SAFE;
    Buffer *contents = &run_worker(run)->contents;
    FileRepairs repairs = {0};
    for (size_t i = 0; i < check->asked.count; i++) {
        if (needs_repair(check->asked.items[i], allowed))
            VECTOR_PUSH(run->arena, &repairs, plan_repair(run, check->asked.items[i], allowed, contents));
        run_progress(run, "Repairing", i + 1, check->asked.count);
    }
    FOR_EACH(const Project *const, project, check->inventory->projects)
        guard_project(check, *project, repairs);
    size_t repaired = 0;
    run->must_finish = !run->request->dry_run;
    FOR_EACH(FileRepair, repair, repairs) {
        if (!repair->is_dropped && !run->request->dry_run)
            commit(run, repair, contents);
        repaired += !repair->is_dropped;
        FOR_EACH(const RepairNote, note, repair->notes)
            VECTOR_PUSH(run->arena, notes, *note);
    }
    return repaired;
}
