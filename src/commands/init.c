#include "commands/init_setup.h"

typedef struct Service {
    const char *name;
    const char *own_file;
    const char *host; /* a word in the name of its servers, or NULL */
    const char *template;
    const char *place;
} Service;

static const Service services[] = {
    {"GitLab CI", ".gitlab-ci.yml", "gitlab", "gitlab.yml", "into .gitlab-ci.yml"},
    {"Jenkins", "Jenkinsfile", NULL, "Jenkinsfile", "into your Jenkinsfile"},
    {"GitHub Actions", ".github/workflows", "github", "github.yml", "to .github/workflows/w3dlint.yml"},
};

const char *setup_location(const Setup *setup, const char *path)
{
    return path_join(setup->arena, setup->project->root, path);
}

const char *setup_shown(const Setup *setup, const char *location)
{
    return printable(setup->arena, text_of(run_shown(setup->run, location)));
}

bool setup_finds(const Setup *setup, const char *location)
{
    Snapshot *snapshot = setup->snapshot;
    const Listing *listing = listing_of(&snapshot->listings, snapshot->tree, path_folder(setup->arena, location));
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        if (strcmp(entry->name, path_name(location)) == 0)
            return true;
    }
    return tree_kind_at(snapshot->tree, location) != ENTRY_MISSING;
}

Bytes setup_text(Setup *setup, const char *location)
{
    Bytes text;
    return source_keep_text(&(Source){&setup->draft.tree, .location = location}, setup->arena, &text) ? NO_BYTES : text;
}

bool setup_mentions(Setup *setup, const char *location, const char *words)
{
    return strstr(arena_string(setup->arena, setup_text(setup, location)), words);
}

void setup_keep(Setup *setup, const char *location, const char *remark)
{
    VECTOR_PUSH(setup->arena, &setup->steps, (Step){ACTION_KEEP, location, remark});
}

Failure setup_change(Setup *setup, Step step, Bytes contents)
{
    VECTOR_PUSH(setup->arena, &setup->steps, step);
    return overlay_put(&setup->draft, step.location, contents);
}

void setup_chore(Setup *setup, const char *format, ...)
{
    FORMAT_ARGUMENTS(chore, setup->arena, format);
    VECTOR_PUSH(setup->arena, &setup->chores, chore);
}

/* Of "https://user@host/path" or "user@host:path". */
static const char *host_of(Arena *arena, const char *remote)
{
    const char *scheme = strstr(remote, "://");
    Bytes host = text_before(text_of(scheme ? scheme + strlen("://") : remote), '/');
    host = bytes_find(host, '@') < host.size ? text_after(host, '@') : host;
    return arena_string(arena, text_before(host, ':'));
}

/* A service that is in use counts for more than the remote, which may be a mirror. */
static const Service *service_of(const Setup *setup)
{
    const Service *hosting = NULL;
    for (const Service *service = services; service < services + COUNT_OF(services); service++) {
        if (setup_finds(setup, setup_location(setup, service->own_file)))
            return service;
        if (service->host && strstr(host_of(setup->arena, setup->checkout->remote), service->host))
            hosting = service;
    }
    return hosting;
}

static void name_template(Setup *setup)
{
    const Service *service = service_of(setup);
    if (service)
        setup_chore(setup, "To have %s check each push, copy w3dlint's templates/%s %s.\n", service->name,
                    service->template, service->place);
    else
        setup_chore(setup, "To check each push, copy github.yml, gitlab.yml or Jenkinsfile from w3dlint's templates "
                           "folder.\n");
}

static Failure make_plan(Setup *setup)
{
    const Host *host = &setup->run->machine->host;
    const Folder *folder = NULL;
    Failure failure = subject_folder(setup->snapshot, &folder);
    if (failure)
        return failure;
    if (!folder->work_tree || !host->describe_checkout) {
        const char *top = folder->marked_root ? folder->marked_root : folder->location;
        setup->project = project_beneath(setup->snapshot, top, false, (Globs){0});
        failure = init_settings(setup);
        setup_chore(setup, "This folder is not in a git repository, so it gets no baseline and no hook. For those, run "
                           "`git init` first.\n");
        return failure;
    }
    setup->project = project_beneath(setup->snapshot, folder->work_tree, false, (Globs){0});
    failure = host->describe_checkout(setup->arena, folder->work_tree, &setup->checkout);
    failure = failure ? failure : init_settings(setup);
    failure = failure ? failure : init_attributes(setup);
    failure = failure ? failure : init_hook(setup);
    if (failure)
        return failure;
    bool needs_commit = false;
    FOR_EACH(const Step, step, setup->steps)
        needs_commit |= step->action == ACTION_WRITE || step->action == ACTION_EXTEND;
    if (needs_commit)
        setup_chore(setup, "Commit the files. git does not share hooks, so run `w3dlint --init` in each clone.\n");
    name_template(setup);
    return NULL;
}

static Failure take_step(Setup *setup, const Step *step)
{
    const Machine *machine = setup->run->machine;
    if (step->action == ACTION_KEEP || setup->run->request->dry_run)
        return NULL;
    Bytes contents = setup_text(setup, step->location);
    return step->action == ACTION_INSTALL
               ? machine->host.install_hook(setup->arena, step->location, contents, step->moves_to)
               : tree_write(machine->files, step->location, contents, NULL);
}

/* It stops at a failure, so that no hook is installed without the baseline that it needs. */
static void carry_out(Setup *setup, Buffer *answer)
{
    static const char *const verbs[][2] = {[ACTION_KEEP] = {"Kept", "Would keep"},
                                           [ACTION_WRITE] = {"Wrote", "Would write"},
                                           [ACTION_EXTEND] = {"Added to", "Would add to"},
                                           [ACTION_INSTALL] = {"Installed", "Would install"}};
    FOR_EACH(const Step, step, setup->steps) {
        const char *shown = setup_shown(setup, step->location);
        Failure failure = take_step(setup, step);
        if (failure) {
            run_fail(setup->run, shown,
                     arena_format(setup->arena, "it cannot be written: %s; mend that, and run --init again", failure));
            return;
        }
        buffer_format(answer, "%s %s: %s\n", verbs[step->action][setup->run->request->dry_run], shown, step->remark);
    }
    FOR_EACH(const char *const, chore, setup->chores)
        buffer_format(answer, "\n%s", *chore);
}

Failure init_repository(Run *run, Buffer *answer)
{
    Snapshot snapshot;
    snapshot_open(&snapshot, run);
    Setup setup = {run->arena, run, &snapshot};
    overlay_open(&setup.draft, run->machine->files);
    Failure failure = make_plan(&setup);
    if (!failure)
        carry_out(&setup, answer);
    overlay_close(&setup.draft);
    snapshot_close(&snapshot);
    return failure;
}
