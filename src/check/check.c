/* Nothing here works out which files a change may affect. Both sides are checked whole, which their shared facts make
 * cheap, and new_since tells the difference. */
#include "check/stages.h"

#include "base/text.h"
#include "lint/new_since.h"
#include "project/change.h"
#include "store/overlay.h"

static Findings findings_of(Arena *arena, FileChecks checks, Severity least)
{
    Findings findings = {0};
    FOR_EACH(FileCheck *const, check, checks) {
        FOR_EACH(const Finding, finding, (*check)->findings) {
            if (finding->severity >= least)
                VECTOR_PUSH(arena, &findings, *finding);
        }
    }
    return findings;
}

/* In one order, whichever were asked for, so that both sides of a change name the same one of two equal rivals. */
static FileChecks check_in_order(const Inventory *inventory, const NameMap *named_before, bool guards)
{
    Inputs inputs = inventory->inputs;
    VECTOR_UNSHARE(inventory->snapshot->arena, &inputs);
    VECTOR_SORT(inputs, inputs_by_path);
    return check_inputs(inventory->snapshot, inputs, named_before, guards);
}

static FileChecks check_whole(Snapshot *snapshot, const Project *project, const Inventory *like, bool guards)
{
    Inventory whole = {snapshot, .by_location.exact_case = true};
    list_project(&whole, project, like);
    return check_in_order(&whole, &(NameMap){0}, guards);
}

Findings check_project(Snapshot *snapshot, const Project *project, const Inventory *like)
{
    return findings_of(snapshot->arena, check_whole(snapshot, project, like, snapshot->run->request->fix),
                       SEVERITY_WARNING);
}

static Failure read_planned(void *contents, uint64_t offset, void *room, size_t size)
{
    memcpy(room, ((const Bytes *)contents)->data + offset, size);
    return NULL;
}

static Failure lay_over(Overlay *overlay, Move *move)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure =
        move->is_rewritten ? NULL : tree_read(overlay->below, move->from, MODEL_SIZE_LIMIT, &contents, &status);
    if (!failure && move->from)
        failure = overlay_remove(overlay, move->from);
    if (!failure)
        failure = move->is_rewritten
                      ? overlay_promise(overlay, move->to, move->contents.size, read_planned, &move->contents)
                      : overlay_put(overlay, move->to, buffer_bytes(&contents));
    buffer_release(&contents);
    return failure;
}

Failure try_moves(Snapshot *snapshot, const Project *project, const Inventory *like, Findings before, Moves moves,
                  Findings *added)
{
    Arena *arena = snapshot->arena;
    Overlay *overlay = snapshot_overlay(snapshot);
    NameMap origins = {.exact_case = true};
    NameMap copied = {.exact_case = true};
    Differences changes = {0};
    FOR_EACH(Move, move, moves) {
        Failure failure = lay_over(overlay, move);
        if (failure)
            return failure;
        name_map_add(&origins, arena, text_of(move->to), move->from ? move->from : move->original);
        VECTOR_PUSH(arena, &changes, (Difference){move->from, move->to});
        if (!move->from && move->original)
            name_map_add(&copied, arena, text_of(move->original), move);
    }
    /* A copy inherits the faults of its original. */
    VECTOR_UNSHARE(arena, &before);
    for (size_t i = 0, count = before.count; i < count; i++) {
        Finding finding = before.items[i];
        if (name_map_find(&copied, text_of(finding.source->location)))
            VECTOR_PUSH(arena, &before, finding);
    }
    Findings after =
        check_project(snapshot, project_after(&snapshot->run->facts, project, &overlay->tree, changes), like);

    /* The first key tells which findings are new, and the second spares those that were only renamed. */
    const FindingKey keys[] = {KEY_OF_SUBJECT, KEY_OF_RULE};
    const bool *is_new[COUNT_OF(keys)];
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Baseline known = baseline_of(arena, before, (Keying){keys[i]});
        is_new[i] = new_since(arena, &known, after, (Keying){keys[i], .origins = &origins});
    }
    *added = (Findings){0};
    for (size_t i = 0; i < after.count; i++) {
        if (is_new[0][i] && is_new[1][i])
            VECTOR_PUSH(arena, added, after.items[i]);
    }
    return NULL;
}

const char *finding_in_brief(const Run *run, const Finding *finding)
{
    const char *line = finding->line ? arena_format(run->arena, ":%u", finding->line) : "";
    return arena_format(run->arena, "%s%s: %s [%s]", run_shown(run, finding->source->location), line,
                        finding_message(run->arena, finding), finding->active->rule->id);
}

/* Adds its files to `checks`, and what it names to `named_before`. */
static void check_earlier(const Inventory *whole, const Project *earlier, FileChecks *checks, NameMap *named_before)
{
    Snapshot *snapshot = whole->snapshot;
    FileChecks own = check_whole(snapshot, earlier, whole, false);
    FOR_EACH(FileCheck *const, check, own)
        VECTOR_PUSH(snapshot->arena, checks, *check);
    if (project_is_blank(earlier))
        return;
    ArtStems *named = ARENA_NEW(snapshot->arena, ArtStems);
    *named = stems_named_in(snapshot->arena, graph_of(snapshot, earlier));
    name_map_add(named_before, snapshot->arena, text_of(earlier->root), named);
}

static void tell_new_from_old(Check *check, FileChecks earlier)
{
    Snapshot *snapshot = check->inventory->snapshot;
    Arena *arena = snapshot->arena;
    NameMap origins = {.exact_case = true};
    FOR_EACH(const Difference, change, snapshot->revisions->changed) {
        if (change->old && change->new)
            name_map_add(&origins, arena, text_of(change->new), change->old);
    }
    Keying now = {KEY_OF_SUBJECT, .origins = &origins};
    Keying then = {KEY_OF_SUBJECT};
    Findings before = findings_of(arena, earlier, SEVERITY_INFO);
    Findings after = findings_of(arena, check->all, SEVERITY_INFO);
    Baseline known = baseline_of(arena, before, then);
    const bool *is_new = new_since(arena, &known, after, now);
    FOR_EACH(FileCheck *const, file, check->all) {
        FOR_EACH(Finding, finding, (*file)->findings)
            finding->is_old = !*is_new++;
    }
    known = baseline_of(arena, after, now);
    const bool *is_mended = new_since(arena, &known, before, then);
    for (size_t i = 0; i < before.count; i++) {
        if (is_mended[i] && finding_is_shown(&before.items[i]))
            VECTOR_PUSH(arena, &check->mended, before.items[i]);
    }
}

/* Their users are checked for what these do to them. A staged image counts only for what has changed. A model that
 * is drawn counts for what game data asks of it. */
static ArtStems named_art(const Inventory *inventory, const Project *project)
{
    Arena *arena = inventory->snapshot->arena;
    ArtStems named = {0};
    FOR_EACH(Input *const, input, inventory->inputs) {
        if ((*input)->project == project && kind_is_image((*input)->source.kind) &&
            inventory->snapshot->run->request->paths.count)
            stems_add_file(&named, arena, &(*input)->source);
    }
    const Request *request = inventory->snapshot->run->request;
    const Input *drawn = request->command == COMMAND_PICTURE
                             ? input_at(inventory, run_locate(inventory->snapshot->run, request->subject))
                             : NULL;
    if (drawn && drawn->project == project && drawn->source.kind == KIND_W3D)
        stems_add_file(&named, arena, &drawn->source);
    FOR_EACH(const ProjectFile, file, project->files) {
        const Input *archive = project->is_of_archive && file->source.tree->archive
                                   ? input_at(inventory, file->source.tree->archive)
                                   : NULL;
        if (archive && archive->is_named && kind_is_art(file->source.kind))
            stems_add_file(&named, arena, &file->source);
    }
    return named;
}

/* A file that was changed but not named answers for its findings when it is named. */
static void keep_what_concerns(FileCheck *check, const ArtStems *named, const Request *request)
{
    const Project *project = check->input->project;
    bool tells_gains = project->earlier && !(request->paths.count && file_has_changed(project, check->input->self));
    size_t kept = 0;
    FOR_EACH(const Finding, finding, check->findings) {
        bool is_gained = tells_gains && !finding->is_old;
        bool is_for_picture = request->command != COMMAND_PICTURE || kind_is_game_data(finding->source->kind);
        if (is_gained || (is_for_picture && finding->blame.file && stems_hold_file(named, finding->blame.file)))
            check->findings.items[kept++] = *finding;
    }
    check->findings.count = kept;
    check->counts = false;
    check->failure = NULL;
}

static void check_revisions(Check *check)
{
    const Inventory *inventory = check->inventory;
    Arena *arena = inventory->snapshot->arena;
    Inventory whole = {inventory->snapshot, .by_location.exact_case = true};
    FOR_EACH(Input *const, input, inventory->inputs)
        enter_input(&whole, *input);
    NameMap named = {.exact_case = true};
    NameMap named_before = {.exact_case = true};
    FileChecks earlier = {0};
    FOR_EACH(const Project *const, project, inventory->projects) {
        ArtStems *stems = ARENA_NEW(arena, ArtStems);
        *stems = named_art(inventory, *project);
        name_map_add(&named, arena, BYTES_OF(*project), stems);
        if ((*project)->earlier || !stems_are_empty(stems))
            list_project(&whole, *project, inventory);
        if ((*project)->earlier)
            check_earlier(&whole, (*project)->earlier, &earlier, &named_before);
        check->is_of_change |= (*project)->earlier != NULL;
    }
    check->all = check_in_order(&whole, &named_before, false);
    if (check->is_of_change)
        tell_new_from_old(check, earlier);
    FOR_EACH(FileCheck *const, file, check->all) {
        const Input *input = (*file)->input;
        if (input->is_asked_for)
            VECTOR_PUSH(arena, &check->asked, *file);
        else
            keep_what_concerns(*file, name_map_find(&named, BYTES_OF(input->project)),
                               inventory->snapshot->run->request);
    }
}

/* --compare checks nothing but the difference. */
Check check_files(const Inventory *inventory)
{
    Arena *arena = inventory->snapshot->arena;
    Check check = {inventory};
    if (inventory->snapshot->run->request->command == COMMAND_COMPARE) {
        FOR_EACH(Input *const, input, inventory->inputs)
            VECTOR_PUSH(arena, &check.asked, file_check_of(arena, *input));
        check.all = check.asked;
        VECTOR_UNSHARE(arena, &check.all);
    } else {
        check_revisions(&check);
        check_idle_images(&check);
        FOR_EACH(const Project *const, project, inventory->projects)
            check_usage(&check, *project);
    }
    check_changes(&check);
    return check;
}
