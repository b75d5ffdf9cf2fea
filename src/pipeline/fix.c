#include "pipeline/fix.h"

#include "base/escape.h"
#include "base/text.h"
#include "pipeline/link.h"
#include "pipeline/trial.h"

typedef struct Fixer {
    Checked *checked;
    Workspace *workspace;
    Repair allowed;
    const Graph *graph; /* of the last project whose users mattered; or NULL */
} Fixer;

static bool needs_repair(const Verdict *verdict, Repair allowed)
{
    FOR_EACH(const Finding, finding, verdict->findings) {
        if (repair_is_wanted(finding, allowed))
            return true;
    }
    return false;
}

static bool ask_for_same_textures(const Outline *a, const Outline *b)
{
    bool alike = a->textures.count == b->textures.count;
    for (size_t i = 0; alike && i < a->textures.count; i++)
        alike = text_equal(a->textures.items[i].name, b->textures.items[i].name);
    return alike;
}

static const bool *users_of(Fixer *fixer, const Input *input)
{
    Arena *arena = fixer->workspace->arena;
    if (!fixer->graph || fixer->graph->project != input->project) {
        Linked linked = link_project(fixer->workspace, input->project);
        Web *web = linked.webs.items[0];
        link_more(&linked, web, LINK_MODELS | LINK_GAME_DATA, 0);
        fixer->graph = &web->graph;
    }
    bool *marked = ARENA_ARRAY(arena, bool, input->project->files.count);
    marked[file_number(input->project, input->file)] = true;
    return with_their_users(arena, fixer->graph, marked);
}

/* The repairer has checked the file alone. References matter only if a name has changed; and what was unreadable
 * before may hold any fault, which is not the repair's doing. */
static Failure try_with_references(Fixer *fixer, const Verdict *verdict, Moves moves, Arena *scratch)
{
    const Input *input = verdict->input;
    Bytes contents = moves.items[0].contents;
    Model model = model_parse(scratch, source_claim(&input->source), contents, contents.size);
    const Outline *repaired = outline_of(scratch, &model);
    bool offers_alike = outlines_offer_alike(verdict->outline, repaired);
    if (!input->file || outline_is_damaged(verdict->outline) ||
        (offers_alike && ask_for_same_textures(verdict->outline, repaired)))
        return NULL;
    Strings warnings = {0};
    return try_moves(fixer->workspace, input->project, moves, offers_alike ? NULL : users_of(fixer, input), &warnings);
}

static void drop_repairs(RepairNotes *notes, size_t first, Failure objection)
{
    for (size_t i = first; i < notes->count; i++)
        notes->items[i].dropped_because = notes->items[i].dropped_because ? notes->items[i].dropped_because : objection;
}

/* Returns whether the file is as the repairs have left it. */
static bool repair_input(Fixer *fixer, const Verdict *verdict, Buffer *contents)
{
    Checked *checked = fixer->checked;
    Run *run = fixer->workspace->run;
    const Input *input = verdict->input;
    const BaselineFile *accepted = input->scope->baseline;
    RepairRequest request = {&input->source,      input->policy, input->project, accepted ? &accepted->baseline : NULL,
                             verdict->is_indexed, fixer->allowed};
    size_t earlier_notes = checked->repairs.count;
    Move move = {input->source.location, input->source.location, true};
    Failure failure = source_read(&input->source, MODEL_SIZE_LIMIT, contents, &move.status);
    bool changed = !failure && repair_model(run->arena, &request, contents, &checked->repairs);
    move.contents = buffer_bytes(contents);
    Moves moves = {&move, 1, 1};
    Failure objection = changed ? try_with_references(fixer, verdict, moves, &run_worker(run)->scratch) : NULL;
    bool is_pending = false;
    if (objection)
        drop_repairs(&checked->repairs, earlier_notes, printable(run->arena, text_of(objection)));
    else if (changed && !run->request->dry_run)
        failure = journal_commit(run->arena, input->source.tree, input->project->root, moves, &is_pending);
    if (failure) {
        checked->repairs.count = earlier_notes;
        run_mishap(run, input->source.path, arena_format(run->arena, "not repaired, and left as it was: %s", failure));
    }
    checked->repaired_files += changed && !failure && !objection;
    return !failure;
}

/* One file at a time and from a fresh read, so that two links to one file cannot race. */
void repair_inputs(Checked *checked, Task *check_again)
{
    Workspace *workspace = checked->inventory->workspace;
    Run *run = workspace->run;
    Fixer fixer = {checked, workspace, run->request->unsafe_fixes ? REPAIR_UNSAFE : REPAIR_SAFE};
    Buffer contents = {0};
    size_t count = checked->verdicts.count;
    for (size_t i = 0; i < count; i++) {
        const Verdict *verdict = checked->verdicts.items[i];
        if (needs_repair(verdict, fixer.allowed) && repair_input(&fixer, verdict, &contents))
            check_again(&checked->verdicts, run_worker(run), i);
        run_progress(run, "Repairing", i + 1, count);
    }
    buffer_release(&contents);
}
