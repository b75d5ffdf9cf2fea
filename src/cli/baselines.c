/* Holds a run's findings against baselines, or writes one. A run judges an entry only if it checked that entry's file
 * with that entry's rule, or if the file is gone. An include or an index is checked through the files that use it, so
 * only a run over the whole project judges its entries. */
#include "cli/gather.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/stages.h"

/* What a run knows about the entries of one baseline. */
typedef struct Audit {
    Run *run;
    const BaselineFile *file;
    NameMap checked; /* dossiers, by the path that an entry would have */
    VECTOR(Project *) projects;
    Baseline present;
} Audit;

static const char *entry_path(Arena *arena, const char *root, const char *location)
{
    return printable(arena, text_of(path_relative(arena, root, location)));
}

static void audit_dossier(Audit *audit, const Dossier *dossier)
{
    Arena *arena = audit->run->arena;
    Project *project = dossier->input->project;
    const char *root = project->root;
    if (!audit->projects.count || *VECTOR_LAST(audit->projects) != project)
        VECTOR_PUSH(arena, &audit->projects, project);
    if (dossier->source == &dossier->input->source)
        name_map_add(&audit->checked, arena, text_of(entry_path(arena, root, dossier->source->location)), dossier);
    FOR_EACH(const Finding, finding, dossier->findings)
        VECTOR_PUSH(arena, &audit->present.entries, baseline_entry_for(arena, finding, root));
}

/* A member's path leads through its archive. Only a run that has checked the archive knows that the member is gone. */
static bool may_be_in_archive(const Audit *audit, const char *root, const char *path)
{
    Arena *arena = audit->run->arena;
    Tree *tree = audit->run->workspace.tree;
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *above = arena_string(arena, bytes_slice(text_of(path), 0, (size_t)(slash - path)));
        FileStatus status;
        if (tree->methods->status(tree, path_join(arena, root, above), &status))
            return false;
        if (status.kind != ENTRY_FILE)
            continue;
        const Dossier *archive = name_map_find(&audit->checked, text_of(above));
        return !archive || archive->input->incomplete ||
               globs_match(&archive->input->scope->settings.excludes, path_join(arena, root, path));
    }
    return false;
}

/* A root that nothing marks is just the folder that was named, and the entry may come from a run on one above it. */
static bool may_exist(const Audit *audit, Project *project, const char *path)
{
    Arena *arena = audit->run->arena;
    Tree *tree = audit->run->workspace.tree;
    for (const char *root = project->root;; root = path_folder(arena, root)) {
        FileStatus status;
        if (!tree->methods->status(tree, path_join(arena, root, path), &status) || may_be_in_archive(audit, root, path))
            return true;
        if (project->is_marked || strcmp(path_folder(arena, root), root) == 0)
            return project_file_like(project, path_join(arena, project->root, path));
    }
}

static bool is_gone(const Audit *audit, const BaselineEntry *entry)
{
    if (strchr(entry->path, '\\'))
        return false; /* an escaped name cannot be looked for */
    FOR_EACH(Project *const, project, audit->projects) {
        if (may_exist(audit, *project, entry->path) || may_exist(audit, *project, entry->typed))
            return false;
    }
    return audit->projects.count > 0;
}

static bool is_checked_whole(const Run *run, const Project *project)
{
    FOR_EACH(const NamedPath, folder, run->folders) {
        if (path_below(folder->location, project->root))
            return !run->results.mishaps.count;
    }
    return false;
}

/* Of a file that is checked through those that use it. NULL unless all of them were checked. */
static const Policy *policy_through_users(const Audit *audit, const BaselineEntry *entry)
{
    Run *run = audit->run;
    FOR_EACH(Project *const, project, audit->projects) {
        if (!is_checked_whole(run, *project))
            continue;
        const ProjectFile *file = project_file_like(*project, path_join(run->arena, (*project)->root, entry->path));
        Scope *scope = NULL;
        if (file && !workspace_file_scope(&run->workspace, file->source.location, &scope) &&
            !globs_match(&scope->settings.excludes, file->source.location))
            return scope_policy(&run->workspace, scope, file->source.location);
    }
    return NULL;
}

static bool is_judged(const Audit *audit, const BaselineEntry *entry)
{
    const Dossier *dossier = name_map_find(&audit->checked, text_of(entry->path));
    const Policy *policy = dossier ? dossier->policy : policy_through_users(audit, entry);
    if (!policy)
        return is_gone(audit, entry);
    FOR_EACH(const ActiveRule, active, policy->rules) {
        const Checks *check = &active->rule->check;
        if (strcmp(active->rule->id, entry->rule) == 0)
            return rule_is_shown(active) && (dossier || check->game_data || check->usage || check->indexed);
    }
    return false;
}

static bool is_obsolete(const Audit *audit, const BaselineEntry *entry)
{
    return !baseline_find(&audit->present, entry) && is_judged(audit, entry);
}

void apply_baselines(Run *run, const Dossiers *dossiers)
{
    VECTOR(Audit *) audits = {0};
    NameMap by_location = {.exact_case = true};
    FOR_EACH(Dossier *const, dossier, *dossiers) {
        const Input *input = (*dossier)->input;
        const BaselineFile *file = (*dossier)->scope->baseline;
        if (!file)
            continue;
        Audit *audit = name_map_find(&by_location, text_of(file->location));
        if (!audit) {
            audit = ARENA_NEW(run->arena, Audit);
            *audit = (Audit){.run = run, .file = file};
            name_map_add(&by_location, run->arena, text_of(file->location), audit);
            VECTOR_PUSH(run->arena, &audits, audit);
        }
        audit_dossier(audit, *dossier);
        baseline_mark(&file->baseline, run->arena, input->project->root, &(*dossier)->findings);
    }
    FOR_EACH(Audit *const, audit, audits) {
        baseline_settle(&(*audit)->present);
        FOR_EACH(const BaselineEntry, entry, (*audit)->file->baseline.entries)
            run->results.summary.obsolete_entries += is_obsolete(*audit, entry);
    }
}

/* A file that is there but is no baseline is not overwritten. */
static Failure read_earlier(Run *run, const char *location, const BaselineFile **file)
{
    static const BaselineFile none = {0};
    FileStatus status;
    *file = &none;
    bool is_there = !file_status(location, &status) && status.kind == ENTRY_FILE && status.size;
    return is_there ? workspace_baseline(&run->workspace, location, file) : NULL;
}

void write_baseline(Run *run, const Dossiers *dossiers)
{
    const char *path = run->options->write_baseline;
    Audit audit = {.run = run};
    Failure failure = run->results.mishaps.count
                          ? "the run is incomplete"
                          : read_earlier(run, workspace_locate(&run->workspace, path), &audit.file);
    if (!failure) {
        FOR_EACH(Dossier *const, dossier, *dossiers)
            audit_dossier(&audit, *dossier);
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
        failure = file_write(path, buffer_bytes(&text), NULL);
        buffer_release(&text);
    }
    if (failure) {
        run_mishap(run, path, arena_format(run->arena, "the baseline was not written: %s", failure));
        return;
    }
    run->results.written_baseline = printable(run->arena, text_of(path));
    FOR_EACH(Dossier *const, dossier, *dossiers) {
        FOR_EACH(Finding, finding, (*dossier)->findings)
            finding->baselined = true;
    }
}
