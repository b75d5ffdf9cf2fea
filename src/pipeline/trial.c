#include "pipeline/trial.h"

#include "base/path.h"
#include "base/text.h"
#include "pipeline/across.h"
#include "store/overlay.h"

/* A check of some files, as they lie in a tree. It must not move. */
typedef struct Trial {
    Request request;
    Machine machine;
    Run run;
    Workspace workspace;
    Findings findings; /* errors and warnings */
} Trial;

static Failure hold_trial(Trial *trial, const Run *run, const Project *project, Tree *tree, Strings locations)
{
    trial->request = *run->request;
    trial->request.command = COMMAND_CHECK;
    trial->request.paths = locations;
    trial->request.fix = false;
    trial->request.against = NULL;
    trial->request.selected = (Selectors){0};
    trial->machine = *run->machine;
    trial->machine.files = tree;
    trial->machine.hooks.notice = NULL;
    trial->run = (Run){run->arena, &trial->request, run->catalog, &trial->machine};
    workspace_open(&trial->workspace, &trial->run);
    trial->workspace.lone_files_root = project->shallow ? NULL : project->root;

    Inventory inventory;
    Failure failure = locations.count ? list_files(&trial->workspace, &inventory) : NULL;
    if (failure || !locations.count)
        return failure;
    Checked checked = check_files(&inventory);
    Linked linked = link_names(&checked);
    Verdicts verdicts = check_across(&linked);
    FOR_EACH(Verdict *const, verdict, verdicts) {
        FOR_EACH(const Finding, finding, (*verdict)->findings) {
            if (finding->severity >= SEVERITY_WARNING)
                VECTOR_PUSH(run->arena, &trial->findings, *finding);
        }
    }
    return NULL;
}

static void end_trial(Trial *trial)
{
    workspace_close(&trial->workspace);
    run_release(&trial->run);
}

static Failure lay_over(Overlay *overlay, const Move *move)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure =
        move->is_rewritten ? NULL : tree_read(overlay->below, move->from, MODEL_SIZE_LIMIT, &contents, &status);
    if (!failure && move->from)
        failure = overlay_remove(overlay, move->from);
    if (!failure)
        failure = overlay_put(overlay, move->to, move->is_rewritten ? move->contents : buffer_bytes(&contents));
    buffer_release(&contents);
    return failure;
}

static const char *former_location(const NameMap *origins, const char *location)
{
    const char *origin = name_map_find(origins, text_of(location));
    return origin ? origin : location;
}

/* An edit renames what findings are about, so they are counted by file and rule. */
static uint64_t *tally_of(Arena *arena, NameMap *tallies, const char *location, const Finding *finding)
{
    uint64_t *fresh = ARENA_NEW(arena, uint64_t);
    const char *key = arena_format(arena, "%s %d %s", finding->active->rule->id, finding->severity, location);
    uint64_t *known = name_map_add(tallies, arena, text_of(key), fresh);
    return known ? known : fresh;
}

static Failure weigh(const Run *run, const Trial *before, const Trial *after, const NameMap *origins, Strings *warnings)
{
    Arena *arena = run->arena;
    NameMap tallies = {0};
    FOR_EACH(const Finding, finding, before->findings)
        *tally_of(arena, &tallies, finding->source->location, finding) += 1;
    FOR_EACH(const Finding, finding, after->findings) {
        const char *location = finding->source->location;
        uint64_t *old = tally_of(arena, &tallies, former_location(origins, location), finding);
        if (*old) {
            --*old;
            continue;
        }
        const char *line = finding->line ? arena_format(arena, ":%u", finding->line) : "";
        const char *told = arena_format(arena, "%s%s: %s [%s]", run_shown(run, location), line,
                                        finding_message(arena, finding), finding->active->rule->id);
        if (finding->severity == SEVERITY_ERROR)
            return arena_format(arena, "it would cause an error in %s", told);
        VECTOR_PUSH(arena, warnings, told);
    }
    return NULL;
}

static bool is_checked_alone(const char *location)
{
    FileKind kind = kind_of_path(location);
    return kind_is_model(kind) || kind == KIND_GAME_INI;
}

Failure try_moves(const Workspace *workspace, const Project *project, Moves moves, const bool *concerned,
                  Strings *warnings)
{
    const Run *run = workspace->run;
    Arena *arena = run->arena;
    Overlay overlay;
    overlay_open(&overlay, workspace->tree);
    NameMap origins = {.exact_case = true};
    Strings users = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        if (concerned && concerned[file_number(project, file)])
            VECTOR_PUSH(arena, &users, file->source.location);
    }
    Strings now = {0};
    Strings then = {0};
    Failure failure = NULL;
    FOR_EACH(const Move, move, moves) {
        failure = failure ? failure : lay_over(&overlay, move);
        name_map_add(&origins, arena, text_of(move->to), move->from ? move->from : move->original);
        VECTOR_PUSH(arena, &users, move->to);
    }
    FOR_EACH(const char *const, user, users) {
        if (is_checked_alone(*user) && tree_kind_at(&overlay.tree, *user))
            VECTOR_PUSH(arena, &now, *user);
    }
    Trial after = {0};
    Trial before = {0};
    failure = failure ? failure : hold_trial(&after, run, project, &overlay.tree, now);

    /* Only a file that has findings can have had them before, but an include's are found through its users. */
    NameMap faulty = {.exact_case = true};
    FOR_EACH(const Finding, finding, after.findings)
        name_map_add(&faulty, arena, text_of(finding->source->location), finding);
    FOR_EACH(const char *const, location, now) {
        if (name_map_find(&faulty, text_of(*location)) ||
            (after.findings.count && !kind_is_model(kind_of_path(*location))))
            VECTOR_PUSH(arena, &then, former_location(&origins, *location));
    }
    failure = failure ? failure : hold_trial(&before, run, project, workspace->tree, then);
    failure = failure ? failure : weigh(run, &before, &after, &origins, warnings);
    end_trial(&before);
    end_trial(&after);
    overlay_close(&overlay);
    return failure;
}
