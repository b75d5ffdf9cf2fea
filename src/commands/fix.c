/* --fix: tries all the planned repairs together, and writes those that add no error. */
#include "commands/fix_plan.h"

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"
#include "edit/plans.h"

enum {
    MOST_TRIALS = 8,   /* each drops some repairs, and that may bring out an error of others */
    MOST_SPLITS = 128, /* of one batch; each half reads the whole baseline or asset.dat again */
};

static void drop(Run *run, FileRepair *repair, const Finding *error)
{
    drop_repair(run->arena, repair,
                arena_format(run->arena, "it would cause an error in %s", finding_in_brief(run, error)));
}

static bool moves_its_file(const FileRepair *repair)
{
    return !repair->is_dropped && strcmp(repair->move.from, repair->move.to) != 0;
}

typedef VECTOR(FileRepairs *) Batches;

/* The repairs that one asset.dat must follow are written together. So are those that move files, since each journal
 * lists their folders and rewrites the baseline. Any other stands alone. */
static Batches batches_of(Arena *arena, FileRepairs repairs, const Project *project)
{
    NameMap by_key = {.exact_case = true};
    Batches batches = {0};
    FOR_EACH(FileRepair *const, each, repairs) {
        FileRepair *repair = *each;
        if (repair->is_dropped || repair->input->project != project)
            continue;
        const void *key = moves_its_file(repair) ? (const void *)project : repair;
        key = repair->index ? repair->index : key;
        FileRepairs *batch = name_map_entry(&by_key, arena, BYTES_OF(key), sizeof *batch);
        if (!batch->count)
            VECTOR_PUSH(arena, &batches, batch);
        VECTOR_PUSH(arena, batch, repair);
    }
    return batches;
}

/* An index that is at fault also gains the images that nothing names yet. */
static Failure add_index_move(Run *run, FileRepairs repairs, Moves *moves)
{
    const Project *project = repairs.items[0]->input->project;
    const ProjectFile *index = repairs.items[0]->index;
    if (!index)
        return NULL;
    const char *folder = path_folder(run->arena, index->source.location);
    ArtChanges changes = {0};
    bool is_at_fault = false;
    FOR_EACH(FileRepair *const, repair, repairs) {
        is_at_fault |= (*repair)->mends_index;
        if ((*repair)->art.after)
            VECTOR_PUSH(run->arena, &changes, (*repair)->art);
    }
    FOR_EACH(const ProjectFile, file, project->files) {
        if (is_at_fault && !file->is_excluded && is_listable_image(&file->source) &&
            path_below(folder, file->source.location))
            VECTOR_PUSH(run->arena, &changes, (ArtChange){.to = file->source.location});
    }
    Move move;
    Failure failure = plan_index(run, project, index, changes, &move);
    if (!failure && move.is_rewritten)
        VECTOR_PUSH(run->arena, moves, move);
    return failure;
}

/* The repair of the file that is blamed, or of the one that has the error, or of one that this names. */
static FileRepair *cause_of(const Graph *graph, const NameMap *tried, const Finding *error)
{
    FileRepair *repair = error->blame.file ? name_map_find(tried, text_of(error->blame.file->location)) : NULL;
    repair = repair ? repair : name_map_find(tried, text_of(error->source->location));
    const ProjectFile *file = repair ? NULL : project_file_at(graph->project, error->source->location);
    if (!file)
        return repair;
    FOR_EACH_EDGE(edge, graph_node(graph, file), EDGES_OF_TARGETS) {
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
    FileRepairs own = {0};
    Failure failure = NULL;
    Batches batches = batches_of(run->arena, repairs, project);
    FOR_EACH(FileRepairs *const, batch, batches) {
        FOR_EACH(FileRepair *const, repair, **batch) {
            VECTOR_PUSH(run->arena, &own, *repair);
            if (changes_its_file(*repair)) {
                name_map_add(&tried, run->arena, text_of((*repair)->move.to), *repair);
                VECTOR_PUSH(run->arena, &moves, (*repair)->move);
            }
        }
        failure = failure ? failure : add_index_move(run, **batch, &moves);
    }

    Findings added = {0};
    failure = failure || !moves.count ? failure : try_moves(snapshot, project, check->inventory, before, moves, &added);
    const Finding *unexplained = NULL;
    bool has_passed = !failure;
    FOR_EACH(const Finding, finding, added) {
        FileRepair *cause =
            finding->severity == SEVERITY_ERROR ? cause_of(graph_of(snapshot, project), &tried, finding) : NULL;
        if (finding->severity != SEVERITY_ERROR || (cause && cause->was_unread))
            continue;
        has_passed = false;
        if (cause)
            drop(run, cause, finding);
        unexplained = unexplained || (cause && !is_last) ? unexplained : finding;
    }
    FOR_EACH(FileRepair *const, repair, own) {
        if (failure)
            give_up_repair(run, *repair, failure);
        else if (unexplained)
            drop(run, *repair, unexplained);
    }
    return has_passed;
}

/* A name with a folder would lead nowhere afterwards, which is no error that a trial could show. */
static void keep_files_named_by_path(Run *run, const Graph *graph, FileRepairs repairs)
{
    NameMap moving = {.exact_case = true};
    FOR_EACH(FileRepair *const, repair, repairs) {
        if (moves_its_file(*repair))
            name_map_add(&moving, run->arena, text_of((*repair)->move.from), *repair);
    }
    FOR_EACH(const ProjectFile, user, graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(graph, user), EDGES_OF_ART) {
            bool is_path = user->source.kind == KIND_MS3D || path_bare_name(edge->name).size < edge->name.size;
            const ProjectFile *file = is_path ? edge->target->file : NULL;
            FileRepair *repair = file ? name_map_find(&moving, text_of(file->source.location)) : NULL;
            if (repair)
                drop_repair(run->arena, repair,
                            arena_format(run->arena, "%s needs it where it lies", user->source.path));
        }
    }
}

static void guard_project(const Check *check, const Project *project, FileRepairs repairs)
{
    if (!batches_of(check->inventory->snapshot->arena, repairs, project).count)
        return;
    keep_files_named_by_path(check->inventory->snapshot->run, graph_of(check->inventory->snapshot, project), repairs);
    Findings before = check_project(check->inventory->snapshot, project, check->inventory);
    for (size_t trial = 1; !try_repairs(check, project, before, repairs, trial == MOST_TRIALS);)
        trial++;
}

/* Another link to the file may have been repaired meanwhile, or replacing that one may have touched this one's status.
 */
static Failure read_again(Run *run, FileRepair *repair)
{
    Buffer *contents = &run_worker(run)->contents;
    if (!repair->move.is_rewritten)
        return NULL;
    Failure failure = source_read(&repair->input->source, MODEL_SIZE_LIMIT, contents, &repair->move.status);
    if (!failure && bytes_equal(buffer_bytes(contents), repair->move.contents)) {
        repair->notes.count = 0;
        repair->move.is_rewritten = false;
    } else if (!failure && digest_of(buffer_bytes(contents), 0) != repair->original) {
        failure = "something else changed the file meanwhile";
    }
    return failure;
}

static bool journal_takes(const char *top, const Move *move)
{
    const char *from = path_below(top, move->from);
    const char *to = path_below(top, move->to);
    return from && to && journal_takes_paths(text_of(from), text_of(to));
}

static Failure commit_moves(Run *run, Tree *tree, const char *top, Moves moves)
{
    bool needs_journal = moves.count && !moves_replace_one_file(moves);
    FOR_EACH(const Move, move, moves) {
        if (needs_journal && !journal_takes(top, move))
            return arena_format(run->arena, "%s lies outside the project, or Windows does not allow its path",
                                run_shown(run, move->to));
    }
    FolderLock lock;
    bool is_pending = false;
    Failure failure = needs_journal ? tree_lock(tree, top, &lock) : NULL;
    if (failure)
        return failure;
    failure = journal_commit(run->arena, tree, top, moves, &is_pending);
    if (needs_journal)
        cleanup_run();
    for (size_t i = 0; !failure && i < moves.count; i++)
        VECTOR_PUSH(run->arena, &run->committed, moves.items[i]);
    return is_pending ? arena_format(run->arena, "%s. Run w3dlint again, which finishes or undoes it", failure)
                      : failure;
}

static Failure add_baseline_moves(Snapshot *snapshot, const char *top, FileRepairs repairs, Moves *moves)
{
    Run *run = snapshot->run;
    NameMap met = {.exact_case = true};
    Moves of_art = *moves;
    VECTOR_UNSHARE(run->arena, &of_art);
    FOR_EACH(FileRepair *const, repair, repairs) {
        const BaselineFile *file = moves_its_file(*repair) ? (*repair)->input->scope->baseline : NULL;
        if (!file || name_map_add(&met, run->arena, text_of(file->location), file))
            continue;
        /* A link is edited where it leads, so that it stays a link. */
        const char *target = tree_resolve(snapshot->tree, run->arena, file->location);
        Source baseline = {snapshot->tree, run_shown(run, file->location), target ? target : file->location};
        Move move;
        Failure failure =
            plan_baseline(&run_worker(run)->scratch, &baseline, (*repair)->input->project->root, of_art, &move);
        if (failure)
            return arena_format(run->arena, "%s: %s", baseline.path, failure);
        move.contents = arena_copy(run->arena, move.contents);
        if (move.is_rewritten && journal_takes(top, &move))
            VECTOR_PUSH(run->arena, moves, move);
        else if (move.is_rewritten)
            run_notice(
                run, baseline.path,
                "it keeps the old paths of the files that are moved: a repair changes a baseline only if it is a "
                ".json file within the project");
    }
    return NULL;
}

/* Writes a batch. A link is written through, which no journal can do. One locked file must not hold back the rest, so
 * a batch that fails is halved. `splits` counts how often. */
// NOLINTNEXTLINE(misc-no-recursion): each call halves the repairs
static void commit(Snapshot *snapshot, FileRepairs repairs, size_t *splits)
{
    Run *run = snapshot->run;
    const Project *project = repairs.items[0]->input->project;
    const ProjectFile *index = repairs.items[0]->index;
    const char *top = journal_folder_of(snapshot, project);
    top = index && !path_below(top, index->source.location) ? path_folder(run->arena, index->source.location) : top;
    Moves moves = {0};
    FileRepairs left = {0};
    FOR_EACH(FileRepair *const, each, repairs) {
        FileRepair *repair = *each;
        Failure failure = read_again(run, repair);
        if (!failure && changes_its_file(repair) && repair->input->source.is_alias)
            failure = commit_moves(run, project->tree, top, (Moves){&repair->move, 1, 1});
        else if (!failure && changes_its_file(repair))
            VECTOR_PUSH(run->arena, &moves, repair->move);
        if (failure)
            give_up_repair(run, repair, failure);
        else
            VECTOR_PUSH(run->arena, &left, repair);
    }
    if (!left.count)
        return;

    Failure failure = add_baseline_moves(snapshot, top, left, &moves);
    failure = failure ? failure : add_index_move(run, left, &moves);
    failure = failure ? failure : commit_moves(run, project->tree, top, moves);
    size_t half = left.count / 2;
    if (failure && half && (*splits)++ < MOST_SPLITS) {
        commit(snapshot, (FileRepairs){left.items, half}, splits);
        commit(snapshot, (FileRepairs){left.items + half, left.count - half}, splits);
    } else if (failure) {
        FOR_EACH(FileRepair *const, repair, left)
            give_up_repair(run, *repair, failure);
    }
}

void make_repairs(const Check *check, RepairNotes *notes)
{
    Snapshot *snapshot = check->inventory->snapshot;
    Run *run = snapshot->run;
    FileRepairs repairs = plan_repairs(check);
    FOR_EACH(const Project *const, project, check->inventory->projects)
        guard_project(check, *project, repairs);
    run->must_finish = !run->request->dry_run;
    FOR_EACH(const Project *const, project, check->inventory->projects) {
        Batches batches = !run->request->dry_run ? batches_of(run->arena, repairs, *project) : (Batches){0};
        FOR_EACH(FileRepairs *const, batch, batches)
            commit(snapshot, **batch, &(size_t){0});
    }

    size_t kept = 0;
    FOR_EACH(const RepairNote, note, *notes) {
        if (!note->dropped_because)
            notes->items[kept++] = *note;
    }
    notes->count = kept;
    FOR_EACH(FileRepair *const, repair, repairs) {
        FOR_EACH(const RepairNote, note, (*repair)->notes)
            VECTOR_PUSH(run->arena, notes, *note);
    }
}
