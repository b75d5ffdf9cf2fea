/* A run judges an entry only if it checked that entry's file
 * with that entry's rule, or if the file is gone. An include or an index is checked through the files that use it, so
 * only a run over the whole project judges its entries. */
#include "check/stages.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"
#include "lint/new_since.h"

/* What a run knows about the entries of one baseline. */
typedef struct Audit {
    const Inventory *inventory;
    Snapshot *snapshot;
    const BaselineFile *file;
    NameMap checked; /* reports, by the path that an entry would have */
    VECTOR(const Project *) projects;
    NameMap sparse_files; /* by location, once an entry seems to be gone */
    bool knows_sparse_files;
    Baseline present;
} Audit;

static const char *entry_path(Arena *arena, const char *root, const char *location)
{
    return printable(arena, text_of(path_relative(arena, root, location)));
}

static void audit_report(Audit *audit, const FileReport *report)
{
    Arena *arena = audit->snapshot->arena;
    const Project *project = report->input->project;
    const char *root = project->root;
    if (!audit->projects.count || *VECTOR_LAST(audit->projects) != project)
        VECTOR_PUSH(arena, &audit->projects, project);
    if (report->check)
        name_map_add(&audit->checked, arena, text_of(entry_path(arena, root, report->input->source.location)), report);
    Baseline own = baseline_of(arena, report->findings, (Keying){KEY_OF_BASELINE, root});
    FOR_EACH(const BaselineEntry, entry, own.entries)
        VECTOR_PUSH(arena, &audit->present.entries, *entry);
}

/* A member's path leads through its archive. Only a run that has checked the archive knows that the member is gone. */
static bool may_be_in_archive(const Audit *audit, const char *root, const char *path)
{
    Arena *arena = audit->snapshot->arena;
    Tree *tree = audit->snapshot->tree;
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *above = arena_string(arena, bytes_slice(text_of(path), 0, (size_t)(slash - path)));
        FileStatus status;
        if (tree_status(tree, path_join(arena, root, above), &status))
            return false;
        if (status.kind != ENTRY_FILE)
            continue;
        const FileReport *archive = name_map_find(&audit->checked, text_of(above));
        return !archive || archive->check->incomplete ||
               globs_match(&archive->input->scope->settings.excludes, path_join(arena, root, path));
    }
    return false;
}

/* A root that nothing marks is just the folder that was named, and the entry may come from a run on one above it. */
static bool may_exist(const Audit *audit, const Project *project, const char *path)
{
    Arena *arena = audit->snapshot->arena;
    Tree *tree = audit->snapshot->tree;
    for (const char *root = project->root;; root = path_folder(arena, root)) {
        FileStatus status;
        if (!tree_status(tree, path_join(arena, root, path), &status) || may_be_in_archive(audit, root, path))
            return true;
        if (project->is_marked || strcmp(path_folder(arena, root), root) == 0)
            return project_file_like(project, path_join(arena, project->root, path));
    }
}

static void learn_sparse_files(Audit *audit)
{
    Arena *arena = audit->snapshot->arena;
    const Host *host = &audit->snapshot->run->machine->host;
    NameMap asked = {.exact_case = true};
    FOR_EACH(const Project *const, project, audit->projects) {
        const char *work_tree = snapshot_folder(audit->snapshot, (*project)->root)->work_tree;
        if (!work_tree || !host->sparse_files || name_map_add(&asked, arena, text_of(work_tree), work_tree))
            continue;
        Strings locations = host->sparse_files(arena, work_tree);
        FOR_EACH(const char *const, location, locations)
            name_map_add(&audit->sparse_files, arena, text_of(*location), *location);
    }
    audit->knows_sparse_files = true;
}

/* The path may be that of a member, whose archive is left out. */
static bool is_left_out_of_checkout(Audit *audit, const Project *project, const char *path)
{
    if (!audit->knows_sparse_files)
        learn_sparse_files(audit);
    Bytes location = text_of(path_join(audit->snapshot->arena, project->root, path));
    for (size_t end = location.size; audit->sparse_files.entries && end; end--) {
        if ((end == location.size || location.data[end] == '/') &&
            name_map_find(&audit->sparse_files, bytes_slice(location, 0, end)))
            return true;
    }
    return false;
}

static bool is_gone(Audit *audit, const BaselineEntry *entry)
{
    if (strchr(entry->path, '\\'))
        return false; /* an escaped name cannot be looked for */
    FOR_EACH(const Project *const, project, audit->projects) {
        if (may_exist(audit, *project, entry->path) || may_exist(audit, *project, entry->typed) ||
            is_left_out_of_checkout(audit, *project, entry->path))
            return false;
    }
    return audit->projects.count > 0;
}

/* Of a file that is checked through those that use it. NULL unless all of them were checked. */
static const Policy *policy_through_users(const Audit *audit, const BaselineEntry *entry)
{
    Snapshot *snapshot = audit->snapshot;
    FOR_EACH(const Project *const, project, audit->projects) {
        if (!named_folder_of(audit->inventory, (*project)->root) || snapshot->run->failures.count)
            continue;
        const ProjectFile *file =
            project_file_like(*project, path_join(snapshot->arena, (*project)->root, entry->path));
        Scope *scope = NULL;
        if (file && !snapshot_file_scope(snapshot, file->source.location, &scope) &&
            !globs_match(&scope->settings.excludes, file->source.location))
            return scope_policy(snapshot, scope, file->source.location);
    }
    return NULL;
}

static bool is_judged(Audit *audit, const BaselineEntry *entry)
{
    const FileReport *report = name_map_find(&audit->checked, text_of(entry->path));
    const Policy *policy = report ? report->input->policy : policy_through_users(audit, entry);
    if (!policy)
        return is_gone(audit, entry);
    FOR_EACH(const ActiveRule, active, policy->rules) {
        const Checks *check = &active->rule->check;
        if (strcmp(active->rule->id, entry->rule) == 0)
            return rule_is_shown(active) &&
                   (report || check->game_data || (check->links && kind_is_game_data(kind_of_path(entry->path))) ||
                    check->usage || check->indexed);
    }
    return false;
}

static bool is_obsolete(Audit *audit, const BaselineEntry *entry)
{
    return !baseline_find(&audit->present, entry) && is_judged(audit, entry);
}

size_t apply_baselines(const Inventory *inventory, const FileReports *reports)
{
    Run *run = inventory->snapshot->run;
    size_t obsolete = 0;
    VECTOR(Audit *) audits = {0};
    NameMap by_location = {.exact_case = true};
    FOR_EACH(FileReport *const, report, *reports) {
        const Input *input = (*report)->input;
        const BaselineFile *file = input->scope->baseline;
        if (!file)
            continue;
        Audit *audit = name_map_find(&by_location, text_of(file->location));
        if (!audit) {
            audit = ARENA_NEW(run->arena, Audit);
            *audit = (Audit){inventory, inventory->snapshot, file};
            name_map_add(&by_location, run->arena, text_of(file->location), audit);
            VECTOR_PUSH(run->arena, &audits, audit);
        }
        audit_report(audit, *report);
        baseline_mark(&file->baseline, run->arena, input->project->root, &(*report)->findings);
    }
    FOR_EACH(Audit *const, audit, audits) {
        baseline_settle(&(*audit)->present);
        FOR_EACH(const BaselineEntry, entry, (*audit)->file->baseline.entries)
            obsolete += is_obsolete(*audit, entry);
    }
    return obsolete;
}

/* A file that is there but is no baseline is not overwritten. */
static Failure read_earlier(Snapshot *snapshot, const char *location, const BaselineFile **file)
{
    static const BaselineFile none = {0};
    FileStatus status;
    *file = &none;
    bool is_there =
        !tree_status(snapshot->run->machine->files, location, &status) && status.kind == ENTRY_FILE && status.size;
    return is_there ? snapshot_baseline(snapshot, location, file) : NULL;
}

bool write_baseline(const Inventory *inventory, const FileReports *reports)
{
    Run *run = inventory->snapshot->run;
    const char *path = run->request->write_baseline;
    Audit audit = {inventory, inventory->snapshot};
    Failure failure = run->failures.count ? "the run is incomplete"
                                          : read_earlier(audit.snapshot, run_locate(run, path), &audit.file);
    if (!failure) {
        FOR_EACH(FileReport *const, report, *reports)
            audit_report(&audit, *report);
        baseline_settle(&audit.present);
        Baseline written = audit.present;
        VECTOR_UNSHARE(run->arena, &written.entries);
        FOR_EACH(const BaselineEntry, entry, audit.file->baseline.entries) {
            /* What the run saw of a file that it cannot judge may be only a part. */
            const BaselineEntry *seen = baseline_find(&audit.present, entry);
            BaselineEntry unseen = *entry;
            unseen.count -= seen ? seen->count : 0;
            if ((!seen || seen->count < entry->count) && !is_judged(&audit, entry))
                VECTOR_PUSH(run->arena, &written.entries, unseen);
        }
        baseline_settle(&written);
        Buffer text = {0};
        baseline_render(&written, &text);
        failure = run_write(run, path, buffer_bytes(&text));
        buffer_release(&text);
    }
    if (failure) {
        run_fail(run, path, arena_format(run->arena, "the baseline was not written: %s", failure));
        return false;
    }
    FOR_EACH(FileReport *const, report, *reports) {
        FOR_EACH(Finding, finding, (*report)->findings)
            finding->baselined = true;
    }
    return true;
}
