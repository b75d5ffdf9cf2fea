#include "tests/fuzz/trial.h"

#include "lint/catalog.h"
#include "lint/engine.h"

void trial_open(Trial *trial, const char *path, const Profile *profile, bool fixing)
{
    *trial = (Trial){.source = {NULL, path, path, kind_of_path(path)}};
    Catalog catalog = catalog_of(&trial->arena, all_rule_families());
    Choices choices = {.profile = profile, .lowest_shown = SEVERITY_INFO, .fixing = fixing};
    if (!fixing) {
        choices.loaders = LOADER_ASSIMP | LOADER_IRRLICHT | LOADER_MM3D | LOADER_BLENDER;
        FOR_EACH(const RuleFamily, family, catalog.families)
            VECTOR_PUSH(&trial->arena, &choices.selected, (Selector){NULL, family});
    }
    trial->policy = policy_of(&trial->arena, &catalog, &choices);
}

void trial_close(Trial *trial)
{
    arena_release(&trial->arena);
}

typedef struct Verdict {
    Model model;
    Findings findings;
    bool stopped; /* by a finding that says so */
} Verdict;

static Verdict verdict_on(const Trial *trial, Arena *arena, Bytes contents)
{
    Verdict verdict = {model_parse(arena, source_claim(&trial->source), contents, contents.size)};
    Lint lint = lint_begin(arena, arena, trial->policy, &trial->source, NULL);
    lint_contents(&lint, &verdict.model);
    verdict.findings = lint.findings;
    FOR_EACH(const Finding, finding, verdict.findings)
        verdict.stopped |= finding->active->rule->stops_check;
    return verdict;
}

Failure trial_check(const Trial *trial, Bytes contents, Severity *worst)
{
    Arena arena = {0};
    Verdict verdict = verdict_on(trial, &arena, contents);
    Failure broken =
        !verdict.stopped && !model_is_fully_readable(&verdict.model) ? "a part went unread without a finding" : NULL;
    *worst = 0;
    FOR_EACH(const Finding, finding, verdict.findings) {
        *worst = finding->severity > *worst ? finding->severity : *worst;
        if (finding->offset != NO_OFFSET && finding->offset > contents.size)
            broken = "a finding lies outside the file";
    }
    (void)outline_of(&arena, &verdict.model);
    arena_release(&arena);
    return broken;
}

static bool has_fault_of(const Verdict *verdict, const Rule *rule)
{
    FOR_EACH(const Finding, finding, verdict->findings) {
        if (finding->active->rule == rule && finding->severity >= SEVERITY_WARNING)
            return true;
    }
    return false;
}

static Failure hold_against(const Verdict *before, const Verdict *after)
{
    if (model_is_fully_readable(&before->model) && !model_is_fully_readable(&after->model))
        return "the repaired file does not parse";
    FOR_EACH(const Finding, finding, after->findings) {
        if (!before->stopped && finding->severity == SEVERITY_ERROR && !has_fault_of(before, finding->active->rule))
            return "the repaired file has a new error";
    }
    return NULL;
}

Failure trial_repair(const Trial *trial, Bytes contents, Repair allowed)
{
    Arena arena = {0};
    Buffer repaired = {0};
    RepairNotes notes = {0};
    RepairRequest request = {.source = &trial->source, .policy = trial->policy, .allowed = allowed};
    buffer_append(&repaired, contents);
    Failure broken = NULL;
    if (repair_model(&arena, &request, &repaired, &notes)) {
        Verdict before = verdict_on(trial, &arena, contents);
        Verdict after = verdict_on(trial, &arena, buffer_bytes(&repaired));
        broken = hold_against(&before, &after);
        if (repair_model(&arena, &request, &repaired, &notes))
            broken = "a second repair changed the file again";
    } else if (!bytes_equal(buffer_bytes(&repaired), contents)) {
        broken = "the file changed without a repair";
    }
    buffer_release(&repaired);
    arena_release(&arena);
    return broken;
}
