#include "edit/repair.h"

#include "base/text.h"
#include "edit/plans.h"
#include "lint/engine.h"
#include "lint/new_since.h"

/* Real files need a handful. The limit keeps one made to defeat the batching from taking quadratic time. */
enum {
    MOST_ATTEMPTS = 2000
};

/* One state of the file, and what is wrong with it. */
typedef struct Draft {
    Arena arena;
    Buffer contents;
    Findings findings;
} Draft;

typedef struct Repairer {
    Arena *kept;
    const RepairRequest *request;
    RepairNotes *notes;
    Draft current;
    Draft trial;
    size_t attempts;
    NameMap set_aside; /* findings whose repairs were refused, by rule and object */
} Repairer;

static bool matters(const Finding *finding)
{
    return finding->severity >= SEVERITY_WARNING || finding->active->is_selected;
}

bool repair_is_on_offer(const Finding *finding, Repair allowed)
{
    return finding->repair && finding->repair <= allowed && finding->active->repaired && matters(finding);
}

bool repair_is_wanted(const Finding *finding, Repair allowed)
{
    return repair_is_on_offer(finding, allowed) && !finding->baselined;
}

static void examine(const RepairRequest *request, Draft *draft)
{
    Arena *arena = &draft->arena;
    Bytes bytes = buffer_bytes(&draft->contents);
    Model model = model_parse(arena, source_claim(request->source), bytes, bytes.size);
    Lint lint = lint_begin(arena, arena, request->policy, request->source, request->project);
    lint.plan = &request->policy->guard;
    lint.wants_edits = true;
    lint_contents(&lint, &model);

    draft->findings = lint.findings;
    if (request->baseline)
        baseline_mark(request->baseline, arena, request->project->root, &draft->findings);
}

/* Why the trial is no improvement, or NULL. It is held against the file less the findings that it is to mend. */
static const char *objection(const Repairer *repairer, const Batch *batch, Arena *arena)
{
    Findings current = repairer->current.findings;
    bool *is_mended = ARENA_ARRAY(arena, bool, current.count);
    bool *has_mended = ARENA_ARRAY(arena, bool, repairer->request->policy->rules.count);
    FOR_EACH(const Finding *const, finding, *batch)
        is_mended[*finding - current.items] = has_mended[(*finding)->active->number] = true;
    Findings left = {0};
    FOR_EACH(const Finding, finding, current) {
        if (!is_mended[finding - current.items])
            VECTOR_PUSH(arena, &left, *finding);
    }
    Baseline before = baseline_of(arena, left, (Keying){KEY_OF_RULE});
    Findings after = repairer->trial.findings;
    const bool *is_new = new_since(arena, &before, after, (Keying){KEY_OF_RULE});

    /* What was unreadable before may hold any fault, and that is not the repair's doing. */
    bool reveals = batch->items[0]->active->rule->stops_check;
    const ActiveRule *first = NULL;
    FOR_EACH(const Finding, finding, after) {
        bool objects =
            is_new[finding - after.items] && matters(finding) && (!reveals || has_mended[finding->active->number]);
        first = objects && (!first || finding->active->number < first->number) ? finding->active : first;
    }
    if (!first)
        return NULL;
    return has_mended[first->number] ? "the finding would remain"
                                     : arena_format(repairer->kept, "it would cause a finding of %s", first->rule->id);
}

static const char *attempt(Repairer *repairer, const Batch *batch)
{
    Draft *trial = &repairer->trial;
    repairer->attempts++;
    arena_reset(&trial->arena);
    if (!patch(&trial->arena, buffer_bytes(&repairer->current.contents), batch, &trial->contents))
        return "its edits contradict each other";
    examine(repairer->request, trial);
    return objection(repairer, batch, &trial->arena);
}

RepairNote repair_note_of(Arena *kept, const Finding *finding)
{
    RepairNote note = {finding->source, finding->active->rule};
    note.subject = (Subject){finding->subject.noun, arena_copy(kept, finding->subject.name)};
    note.label = finding->label ? arena_string(kept, text_of(finding->label)) : NULL;
    FOR_EACH(const char *const, change, finding->changes)
        VECTOR_PUSH(kept, &note.changes, arena_string(kept, text_of(*change)));
    if (note.changes.count && finding->change_count > note.changes.count)
        *VECTOR_LAST(note.changes) = arena_format(kept, "and %zu more", finding->change_count - note.changes.count + 1);
    return note;
}

static void add_note(Repairer *repairer, const Finding *finding, const char *dropped_because)
{
    VECTOR_PUSH(repairer->kept, repairer->notes, repair_note_of(repairer->kept, finding));
    VECTOR_LAST(*repairer->notes)->dropped_because = dropped_because;
}

static Bytes key_of(Arena *arena, const Finding *finding)
{
    return text_of(arena_format(arena, "%s %s", finding->active->rule->id, subject_key(arena, finding->subject)));
}

/* Makes all of the batch that can be made at once, or else the first half that holds a sound repair, and so on down.
 * Returns whether it made any. */
// NOLINTNEXTLINE(misc-no-recursion): each call halves the batch
static bool make_some(Repairer *repairer, Batch candidates)
{
    if (!candidates.count || repairer->attempts >= MOST_ATTEMPTS)
        return false;
    Batch batch = {0};
    FOR_EACH(const Finding *const, finding, candidates)
        VECTOR_PUSH(&repairer->current.arena, &batch, *finding);
    batch_drop_overlaps(&repairer->current.arena, &batch, repairer->current.contents.size);

    const char *refusal = attempt(repairer, &batch);
    if (!refusal) {
        FOR_EACH(const Finding *const, finding, batch)
            add_note(repairer, *finding, NULL);
        return true;
    }
    if (candidates.count == 1) {
        add_note(repairer, candidates.items[0], refusal);
        name_map_add(&repairer->set_aside, repairer->kept, key_of(repairer->kept, candidates.items[0]), refusal);
        return false;
    }
    size_t half = candidates.count / 2;
    return make_some(repairer, (Batch){candidates.items, half, 0}) ||
           make_some(repairer, (Batch){candidates.items + half, candidates.count - half, 0});
}

static Batch candidates_of(Repairer *repairer, bool that_stop_checks)
{
    Batch candidates = {0};
    FOR_EACH(const Finding, finding, repairer->current.findings) {
        if (repair_is_wanted(finding, repairer->request->allowed) &&
            finding->active->rule->stops_check == that_stop_checks &&
            !name_map_find(&repairer->set_aside, key_of(&repairer->current.arena, finding)))
            VECTOR_PUSH(&repairer->current.arena, &candidates, finding);
    }
    return candidates;
}

/* Returns whether it made any. */
static bool make_all(Repairer *repairer)
{
    bool changed = false;
    while (make_some(repairer, candidates_of(repairer, true)) || make_some(repairer, candidates_of(repairer, false))) {
        Draft accepted = repairer->trial;
        repairer->trial = repairer->current;
        repairer->current = accepted;
        changed = true;
    }
    return changed;
}

/* A refused repair is tried again once the others are made, so only refusals of the final file stand. */
static void forget_refusals(Repairer *repairer, size_t first)
{
    RepairNotes *notes = repairer->notes;
    repairer->set_aside = (NameMap){0};
    size_t kept = first;
    for (size_t i = first; i < notes->count; i++) {
        if (!notes->items[i].dropped_because)
            notes->items[kept++] = notes->items[i];
    }
    notes->count = kept;
}

bool repair_model(Arena *kept, const RepairRequest *request, Buffer *contents, RepairNotes *notes)
{
    Repairer repairer = {.kept = kept, .request = request, .notes = notes, .current.contents = *contents};
    examine(request, &repairer.current);
    size_t first_note = notes->count;
    bool changed = false;
    while (make_all(&repairer)) {
        changed = true;
        if (repairer.attempts < MOST_ATTEMPTS)
            forget_refusals(&repairer, first_note);
    }
    *contents = repairer.current.contents;
    buffer_release(&repairer.trial.contents);
    arena_release(&repairer.trial.arena);
    arena_release(&repairer.current.arena);
    return changed;
}
