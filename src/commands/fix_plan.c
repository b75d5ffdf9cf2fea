/* A model's own findings are repaired step by step, in edit/repair.c. Those that need other files to be seen carry
 * their repairs with them: words to rewrite, a new place for the file, or an asset.dat to bring up to date. */
#include "commands/fix_plan.h"

#include "base/digest.h"
#include "base/escape.h"
#include "base/text.h"
#include "edit/plans.h"
#include "lint/new_since.h"

typedef struct Planner {
    Run *run;
    const Inventory *inventory;
    Repair allowed;
    VECTOR(struct Pending *) pendings;
    NameMap by_location;
} Planner;

typedef struct Pending {
    FileRepair repair;
    const FileCheck *check; /* NULL for a file that only another's check has led to */
    Findings findings;
    Failure failure;
} Pending;

void drop_repair(Arena *arena, FileRepair *repair, const char *reason)
{
    FOR_EACH(RepairNote, note, repair->notes)
        note->dropped_because = note->dropped_because ? note->dropped_because : printable(arena, text_of(reason));
    repair->is_dropped = true;
}

void give_up_repair(Run *run, FileRepair *repair, Failure failure)
{
    repair->notes.count = 0;
    repair->is_dropped = true;
    run_fail(run, repair->input->source.path,
             arena_format(run->arena, "not repaired, and left as it was: %s", failure));
}

static const Baseline *baseline_for(const Input *input)
{
    return input->scope->baseline ? &input->scope->baseline->baseline : NULL;
}

static void add_finding(Planner *planner, const FileCheck *check, const Finding *finding)
{
    Arena *arena = planner->run->arena;
    const char *location = finding->source->location;
    Pending *pending = name_map_find(&planner->by_location, text_of(location));
    bool is_own = finding->source == &check->input->source;
    if (!pending) {
        const Input *input =
            is_own ? check->input : other_input(planner->inventory, check->input->project, finding->source);
        if (!input)
            return;
        pending = ARENA_NEW(arena, Pending);
        pending->repair = (FileRepair){input, {location, location}};
        name_map_add(&planner->by_location, arena, text_of(location), pending);
        VECTOR_PUSH(arena, &planner->pendings, pending);
    }
    pending->check = is_own ? check : pending->check;
    if (pending->repair.input->policy->rules.items[finding->active->number].repaired)
        VECTOR_PUSH(arena, &pending->findings, *finding);
}

static void add_note(Arena *arena, FileRepair *repair, const Finding *finding)
{
    RepairNote note = repair_note_of(arena, finding);
    note.source = &repair->input->source;
    VECTOR_PUSH(arena, &repair->notes, note);
}

static bool holds_words(Bytes contents, const Finding *finding)
{
    FOR_EACH(const Edit, edit, finding->edits) {
        if (!text_equal(bytes_slice(contents, edit->offset, edit->removed), edit->word))
            return false;
    }
    return true;
}

/* A line is met once for each model that it serves, and for each file that includes it. */
static bool rewrite_words(Arena *arena, Pending *pending, Buffer *contents)
{
    Bytes old = arena_copy(arena, buffer_bytes(contents));
    NameMap words = {.exact_case = true};
    Edits edits = {0};
    FOR_EACH(const Finding, finding, pending->findings) {
        size_t earlier = edits.count;
        bool is_there = holds_words(old, finding);
        for (size_t i = 0; is_there && i < finding->edits.count; i++) {
            const Edit *edit = &finding->edits.items[i];
            if (!name_map_add(&words, arena, BYTES_OF(edit->offset), edit))
                VECTOR_PUSH(arena, &edits, *edit);
        }
        if (!is_there || edits.count > earlier)
            add_note(arena, &pending->repair, finding);
        if (!is_there)
            VECTOR_LAST(pending->repair.notes)->dropped_because = "something else changed the file meanwhile";
    }
    return edits.count && patch_edits(arena, old, &edits, contents);
}

static Failure plan_contents(const Planner *planner, Worker *worker, Pending *pending)
{
    FileRepair *repair = &pending->repair;
    const Input *input = repair->input;
    Buffer *contents = &worker->contents;
    Failure failure = source_read(&input->source, MODEL_SIZE_LIMIT, contents, &repair->move.status);
    if (failure)
        return failure;
    repair->original = digest_of(buffer_bytes(contents), 0);
    RepairRequest request = {&input->source, input->policy, input->project, baseline_for(input), planner->allowed};
    repair->move.is_rewritten = kind_is_model(input->source.kind)
                                    ? repair_model(&worker->kept, &request, contents, &repair->notes)
                                    : rewrite_words(&worker->kept, pending, contents);
    repair->move.contents = arena_copy(&worker->kept, repair->move.is_rewritten ? buffer_bytes(contents) : NO_BYTES);
    return NULL;
}

/* An index that cannot be read may well be true, and a model that it misplaces vanishes from the game. */
static void plan_listing(const Planner *planner, Worker *worker, Pending *pending)
{
    FileRepair *repair = &pending->repair;
    const ProjectFile *index = repair->input->index;
    const Outline *before = pending->check ? pending->check->outline : NULL;
    repair->art = (ArtChange){repair->move.from, repair->move.to, before, before};
    if (index && before && repair->move.is_rewritten) {
        Model repaired = model_parse(&worker->scratch, CONTENT_W3D, repair->move.contents, repair->move.contents.size);
        repair->art.after = outline_of(&worker->kept, &repaired);
    }
    if (!index || (!repair->mends_index && (!before || indexed_alike(before, repair->art.after))))
        return;
    if (!file_index(index)->failure)
        repair->index = index;
    else if (planner->allowed == REPAIR_SAFE)
        drop_repair(&worker->kept, repair, "asset.dat would have to follow, and cannot be read");
    else
        VECTOR_LAST(repair->notes)->stales_index = true;
}

static void plan_file(const void *context, Worker *worker, size_t index)
{
    const Planner *planner = context;
    Pending *pending = planner->pendings.items[index];
    Arena *arena = &worker->kept;
    FileRepair *repair = &pending->repair;
    const Input *input = repair->input;
    if (baseline_for(input))
        baseline_mark(baseline_for(input), &worker->scratch, input->project->root, &pending->findings);
    repair->was_unread = pending->check && pending->check->incomplete;
    Findings all = pending->findings;
    pending->findings = (Findings){0};
    FOR_EACH(const Finding, finding, all) {
        if (finding->baselined)
            continue;
        repair->mends_index |= finding->active->rule->mends_index;
        if (finding->new_location && strcmp(finding->new_location, repair->move.to) == 0)
            continue; /* each of a texture's users reports it */
        repair->move.to = finding->new_location ? finding->new_location : repair->move.to;
        if (finding->active->rule->mends_index || finding->new_location)
            add_note(arena, repair, finding);
        else
            VECTOR_PUSH(arena, &pending->findings, *finding);
    }
    Failure failure = pending->findings.count
                          ? plan_contents(planner, worker, pending)
                          : tree_status(input->source.tree, repair->move.from, &repair->move.status);
    pending->failure = failure ? arena_string(arena, text_of(failure)) : NULL;
    repair->is_dropped = failure || (!changes_its_file(repair) && !repair->mends_index);
    if (!repair->is_dropped)
        plan_listing(planner, worker, pending);
}

FileRepairs plan_repairs(const Check *check)
{
    Run *run = check->inventory->snapshot->run;
    Planner planner = {run, check->inventory, run->request->unsafe_fixes ? REPAIR_UNSAFE : REPAIR_SAFE,
                       .by_location.exact_case = true};
    FOR_EACH(FileCheck *const, each, check->asked) {
        FOR_EACH(const Finding, finding, (*each)->findings) {
            if (repair_is_wanted(finding, planner.allowed))
                add_finding(&planner, *each, finding);
        }
    }
    run_tasks(run, "Repairing", planner.pendings.count, plan_file, &planner);
    FileRepairs repairs = {0};
    FOR_EACH(Pending *const, pending, planner.pendings) {
        if ((*pending)->failure)
            give_up_repair(run, &(*pending)->repair, (*pending)->failure);
        VECTOR_PUSH(run->arena, &repairs, &(*pending)->repair);
    }
    return repairs;
}
