#include "commands/command.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"
#include "check/link.h"
#include "check/list.h"
#include "edit/editor.h"

typedef struct Job {
    Snapshot *snapshot;
    Run *run;
    const Choices *choices;
    const Project *project;
    const char *top; /* the folder that holds the journal, and all that may change */
} Job;

/* Without settings or git, the project is the current folder if the paths lie beneath it, so that its game data counts.
 */
static Failure open_job(Job *job)
{
    Run *run = job->run;
    const Strings *paths = &run->request->paths;
    const char *given = run->machine->current_folder;
    const char *first = paths->count ? run_locate(run, paths->items[0]) : given;
    bool is_folder = tree_kind_at(job->snapshot->tree, first) == ENTRY_FOLDER;
    bool names_files = run->request->order.kinds & EDITS_IN_FILES;
    if (!is_folder && !names_files)
        return arena_format(run->arena, "%s: there is no such folder", run_shown(run, first));
    const char *start = is_folder ? first : path_folder(run->arena, first);
    const Folder *folder = snapshot_folder(job->snapshot, start);
    Scope *scope = NULL;
    Failure failure = snapshot_scope(job->snapshot, folder, &scope);
    if (failure)
        return failure;
    job->choices = &scope->policy->choices;
    job->project =
        snapshot_whole_project(job->snapshot, folder, names_files && path_below(given, start) ? given : start);
    job->top = journal_folder_of(job->snapshot, job->project);
    return guard_outputs(job->snapshot, NULL);
}

static void mark_named(const Job *job, Editor *editor, const char *path)
{
    const char *location = run_locate(job->run, path);
    EntryKind kind = tree_kind_at(job->snapshot->tree, location);
    const ProjectFile *file = project_file_like(job->project, location);
    if (kind == ENTRY_FOLDER && path_below(job->project->root, location)) {
        FOR_EACH(const ProjectFile, each, job->project->files)
            editor->named[number_of(editor, each)] |= kind_is_model(each->source.kind) && !each->is_excluded &&
                                                      !each->source.tree->archive &&
                                                      path_below(location, each->source.location);
    } else if (file && kind_is_model(file->source.kind) && !file->source.tree->archive) {
        editor->named[number_of(editor, file)] = true;
    } else {
        const char *cause = file ? "only W3D and MS3D files can be edited, and none inside an archive"
                                 : "it lies outside the project of the first path";
        refuse(editor, "%s: %s", path, kind ? cause : "there is no such file");
    }
}

static ArtChange art_change_of(Arena *arena, const FileEdit *file)
{
    ArtChange change = {file->is_copy ? NULL : file->source.location,
                        file->new_location ? file->new_location : file->source.location,
                        .uncovers_base = file->replaces_base};
    if (file->model.w3d) {
        Bytes bytes = file->after.size ? file->after : file->before;
        Model edited = model_parse(arena, CONTENT_W3D, bytes, bytes.size);
        change.before = outline_of(arena, &file->model);
        change.after = outline_of(arena, &edited);
    }
    return change;
}

static const ProjectFile *index_of(const Job *job, const FileEdit *file)
{
    bool is_listed = file_edit_is_made(file) && (file->model.w3d || is_listable_image(&file->source));
    return is_listed ? index_for(job->snapshot, job->project, path_folder(job->run->arena, file->source.location))
                     : NULL;
}

static void update_indexes(const Job *job, Editor *editor)
{
    NameMap met = {.exact_case = true};
    for (size_t i = 0, count = editor->files.count; i < count; i++) {
        const ProjectFile *index = index_of(job, editor->files.items[i]);
        if (!index || name_map_add(&met, editor->arena, text_of(index->source.location), index))
            continue;
        ArtChanges changes = {0};
        for (size_t j = i; j < count; j++) {
            if (index_of(job, editor->files.items[j]) == index)
                VECTOR_PUSH(editor->arena, &changes, art_change_of(editor->arena, editor->files.items[j]));
        }
        FileEdit *file = editor_file(editor, &index->source);
        Move move;
        Failure failure = plan_index(job->run, job->project, index, changes, &move);
        if (failure)
            refuse(editor, "%s", failure);
        if (move.is_rewritten) {
            file->after = move.contents;
            note_change(editor, file, 0, "brought up to date");
        }
    }
}

/* Each file may have settings of its own, which name a baseline. */
static void update_baselines(const Job *job, Editor *editor)
{
    Snapshot *snapshot = job->snapshot;
    FOR_EACH(FileEdit *const, file, editor->files) {
        Scope *scope = NULL;
        Failure failure = snapshot_file_scope(snapshot, (*file)->source.location, &scope);
        if (failure)
            refuse(editor, "%s", failure);
    }
    FOR_EACH(Scope *const, scope, snapshot->open_scopes) {
        const char *location = (*scope)->baseline ? (*scope)->baseline->location : NULL;
        if (location)
            update_baseline(editor, &(Source){snapshot->tree, run_shown(job->run, location), location});
    }
}

static void plan(const Job *job, Editor *editor)
{
    EditKinds kinds = editor->order->kinds;
    if (kinds == EDIT_REPLACE_TEXTURE)
        replace_texture(editor);
    else if (kinds == EDIT_RENAME_TEXTURE)
        rename_texture(editor);
    else if (kinds & EDITS_OF_MODELS)
        rename_model(editor);
    else if (kinds & EDITS_OF_PARTS)
        rename_parts(editor);
    else if (kinds == EDIT_SET_BONE)
        set_bone(editor);
    else if (kinds == EDIT_MOVE_PART)
        move_part(editor);
    else
        remove_part(editor);
    mind_hidden_users(editor);
    mind_meanings(editor);
    editor_apply(editor);
    if (editor->refusal)
        return;
    update_indexes(job, editor);
    update_baselines(job, editor);
}

PRINTF_LIKE(3, 4) static void print_line(Arena *arena, Buffer *out, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, arena, format);
    buffer_format(out, "%s\n", printable(arena, text_of(text)));
}

static int by_location(const void *a, const void *b)
{
    return strcmp((*(FileEdit *const *)a)->source.location, (*(FileEdit *const *)b)->source.location);
}

static void print_file(const Run *run, const FileEdit *file, Buffer *out)
{
    Arena *arena = run->arena;
    const char *current = run->machine->current_folder;
    const char *old = file->source.location;
    const char *path = path_relative(arena, current, file->new_location ? file->new_location : old);
    if (file->new_location)
        print_line(arena, out, "%s: %s from %s", path, file->is_copy ? "copied" : "renamed",
                   strcmp(path_folder(arena, file->new_location), path_folder(arena, old)) == 0
                       ? path_name(old)
                       : path_relative(arena, current, old));
    FOR_EACH(const EditNote, note, file->notes)
        print_line(arena, out, "%s%s: %s%s", path, note->line ? arena_format(arena, ":%u", note->line) : "", note->text,
                   note->times > 1 ? arena_format(arena, " (%u times)", note->times) : "");
}

static void print_edit(const Run *run, Editor *editor, size_t changed, Buffer *out)
{
    VECTOR_SORT(editor->files, by_location);
    VECTOR_SORT(editor->mentions, by_string);
    FOR_EACH(FileEdit *const, file, editor->files)
        print_file(run, *file, out);
    FOR_EACH(const char *const, place, editor->mentions)
        print_line(run->arena, out, "%s: left as it is; it may or may not mean %s", *place,
                   spelled(editor, order_subject(editor->order)));
    FOR_EACH(const char *const, warning, editor->warnings)
        print_line(run->arena, out, "warning: %s", *warning);
    if (!run->request->quiet)
        buffer_format(out, "%s %zu file%s.\n", run->request->dry_run ? "Would change" : "Changed", changed,
                      plural(changed));
}

static Failure try_edit(const Job *job, Editor *editor, Findings before, Moves moves)
{
    Findings added = {0};
    Failure failure = try_moves(job->snapshot, job->project, &(Inventory){job->snapshot}, before, moves, &added);
    FOR_EACH(const Finding, finding, added) {
        if (finding->severity == SEVERITY_ERROR)
            return arena_format(editor->arena, "it would cause an error in %s", finding_in_brief(job->run, finding));
        warn_of(editor, "%s", finding_in_brief(job->run, finding));
    }
    return failure;
}

static Failure carry_out(const Job *job, Buffer *out)
{
    Run *run = job->run;
    const Order *order = &run->request->order;
    const char *somewhere = path_join(run->arena, job->project->root, SETTINGS_FILE_NAME);
    Findings before = check_project(job->snapshot, job->project, &(Inventory){job->snapshot});
    const Graph *graph = graph_of(job->snapshot, job->project);
    Editor editor = editor_begin(run->arena, order, graph,
                                 worker_viewpoint(run_worker(run), job->choices, job->project, somewhere));
    editor.games = job->choices->profile->games;
    for (size_t i = 0; order->kinds & EDITS_IN_FILES && i < run->request->paths.count; i++)
        mark_named(job, &editor, run->request->paths.items[i]);
    find_suffixes(&editor);
    bool takes_name_away = order->kinds & (EDITS_THAT_RENAME | EDIT_REMOVE_PART);
    editor.search = search_project(job->snapshot, graph, takes_name_away ? old_names(&editor) : (Names){0});
    editor.top = job->top;
    plan(job, &editor);
    Moves moves = editor_moves(&editor);
    Failure failure = editor.refusal;
    failure = failure ? failure : try_edit(job, &editor, before, moves);
    bool is_pending = false;
    if (!failure && !run->request->dry_run) {
        failure = journal_commit(run->arena, job->snapshot->tree, job->top, moves, &is_pending);
        if (failure && moves_replace_one_file(moves))
            failure = arena_format(run->arena, "%s: %s", run_shown(run, moves.items[0].to), failure);
    }
    if (failure)
        return arena_format(run->arena, "%s. %s", failure,
                            is_pending ? "Run w3dlint again, which finishes or undoes the edit"
                                       : "Nothing was changed");
    run->committed = !run->request->dry_run ? moves : (Moves){0};
    print_edit(run, &editor, moves.count, out);
    return NULL;
}

Failure make_edit(Snapshot *snapshot, Buffer *out)
{
    Job job = {snapshot, snapshot->run};
    Failure failure = open_job(&job);
    if (failure || !job.project)
        return failure;
    if (job.run->request->dry_run)
        return carry_out(&job, out);
    FolderLock lock;
    failure = tree_lock(snapshot->tree, job.top, &lock);
    if (failure)
        return failure;
    failure = carry_out(&job, out);
    cleanup_run();
    return failure;
}
