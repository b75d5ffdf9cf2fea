/* The settings, and the manifest and baseline that they name. Ordinary runs on the draft make those two. */
#include "commands/init_setup.h"

#include "config/settings_line.h"

#define BASELINE_NAME "w3dlint-baseline.json"
#define MANIFEST_NAME "retail.manifest"

static Request request_for(const Setup *setup, const char *folder)
{
    const Request *own = setup->run->request;
    Request request = request_begin(setup->arena, own->catalog, own->host);
    request.jobs = own->jobs;
    request.quiet = own->quiet;
    request.allow_empty = true;
    if (folder)
        VECTOR_PUSH(setup->arena, &request.paths, folder);
    return request;
}

static Failure run_on(Setup *setup, Tree *files, const Request *request, Summary *summary)
{
    Machine machine = *setup->run->machine;
    machine.files = files;
    Run run = run_of(setup->arena, request, request->catalog, &machine);
    Outcome outcome = {0};
    Failure failure = command_run(&run, &outcome);
    failure = failure ? arena_string(setup->arena, text_of(failure)) : NULL;
    *summary = outcome.results.summary;
    outcome_release(&outcome);
    run_release(&run);
    return !failure && run.failures.count ? "--init has changed nothing, because some files cannot be read" : failure;
}

/* Gives the bases that the settings should name. The retail game lies elsewhere on each machine; a manifest does not.
 */
static Failure plan_manifest(Setup *setup, Strings *bases)
{
    Request request = request_for(setup, NULL);
    FOR_EACH(const char *const, base, setup->run->request->bases) {
        const char *location = run_locate(setup->run, *base);
        if (text_is(text_of(*base), NO_BASE))
            VECTOR_PUSH(setup->arena, bases, NO_BASE);
        else if (path_below(setup->project->root, location) && text_is(path_extension(location), ".manifest"))
            VECTOR_PUSH(setup->arena, bases, location);
        else
            VECTOR_PUSH(setup->arena, &request.paths, *base);
    }
    if (!request.paths.count)
        return NULL;
    request.command = COMMAND_WRITE_MANIFEST;
    request.subject = setup_location(setup, MANIFEST_NAME);
    request.allow_empty = false;
    VECTOR_PUSH(setup->arena, bases, request.subject);
    if (setup_finds(setup, request.subject)) {
        setup_keep(setup, request.subject, "--write-manifest renews it");
        return NULL;
    }
    Failure failure =
        setup_change(setup, (Step){ACTION_WRITE, request.subject, "the names of the base game's art"}, NO_BYTES);
    return failure ? failure : run_on(setup, &setup->draft.tree, &request, &(Summary){0});
}

static const char *base_line(const Setup *setup, const char *folder, const char *base)
{
    const char *path = strcmp(base, NO_BASE) == 0 ? base : path_relative(setup->arena, folder, base);
    const char *quote = strpbrk(path, " ,;#") ? "\"" : "";
    return arena_format(setup->arena, "base = %s%s%s", quote, printable(setup->arena, text_of(path)), quote);
}

static Failure plan_new_settings(Setup *setup, const char *location, const Strings *bases)
{
    const Profile *chosen = setup->run->request->profile;
    const Profile *profile = chosen ? chosen : detected_profile(setup->project);
    const char *text = arena_format(setup->arena, "[w3dlint]\ngame = %s\n%s", profile->name,
                                    setup->checkout ? "baseline = " BASELINE_NAME "\n" : "");
    FOR_EACH(const char *const, base, *bases)
        text = arena_format(setup->arena, "%s%s\n", text, base_line(setup, setup->project->root, *base));
    const char *reason =
        profile->games == GAMES_ALL ? ", since the files do not tell which" : ", to judge by the files";
    const char *remark = arena_format(setup->arena, "the game is %s%s", profile->name, chosen ? "" : reason);
    return setup_change(setup, (Step){ACTION_WRITE, location, remark}, text_of(text));
}

/* An entry of either, with the higher count. */
static Failure merge_baselines(Setup *setup, const char *location, Bytes other_text)
{
    Baseline baseline = {0};
    Baseline other = {0};
    Failure failure = baseline_parse(setup->arena, setup_text(setup, location), &baseline);
    failure = failure ? failure : baseline_parse(setup->arena, other_text, &other);
    Baseline merged = baseline;
    VECTOR_UNSHARE(setup->arena, &merged.entries);
    FOR_EACH(BaselineEntry, entry, other.entries) {
        const BaselineEntry *known = baseline_find(&baseline, entry);
        uint64_t covered = known ? known->count : 0;
        if (entry->count > covered)
            VECTOR_PUSH(setup->arena, &merged.entries,
                        (BaselineEntry){entry->path, entry->rule, entry->object, entry->count - covered});
    }
    baseline_settle(&merged);
    Buffer text = {0};
    baseline_render(&merged, &text);
    failure = failure ? failure : overlay_put(&setup->draft, location, buffer_bytes(&text));
    buffer_release(&text);
    return failure;
}

/* A hook checks an include or a texture by itself when it is staged, which a run on its folder does not. */
static Failure accept_findings(Setup *setup, Overlay *files, const char *folder, const char *baseline, Summary *summary)
{
    Request request = request_for(setup, folder);
    request.write_baseline = baseline;
    FOR_EACH(const ProjectFile, file, setup->project->files) {
        const char *location = file->source.location;
        FileKind kind = file->source.kind;
        if ((kind == KIND_INCLUDE || kind == KIND_TEXTURE) && path_below(folder, location) &&
            tree_kind_at(&files->tree, location))
            VECTOR_PUSH(setup->arena, &request.paths, location);
    }
    Failure failure = overlay_put(files, baseline, NO_BYTES);
    return failure ? failure : run_on(setup, &files->tree, &request, summary);
}

/* A commit lacks the files that git ignores, and names that lead to them are findings there. */
static Failure accept_findings_of_commit(Setup *setup, const char *folder, const char *baseline)
{
    Overlay commit;
    overlay_open(&commit, &setup->draft.tree);
    bool differs = false;
    FOR_EACH(const char *const, location, setup->checkout->ignored) {
        FileKind kind = kind_of_path(*location);
        if (kind_is_art(kind) || kind_is_game_data(kind))
            differs |= !overlay_remove(&commit, *location);
    }
    Bytes text = NO_BYTES;
    Failure failure = differs ? accept_findings(setup, &commit, folder, baseline, &(Summary){0}) : NULL;
    if (differs && !failure)
        failure = source_keep_text(&(Source){&commit.tree, .location = baseline}, setup->arena, &text);
    overlay_close(&commit);
    return differs && !failure ? merge_baselines(setup, baseline, text) : failure;
}

static Failure plan_kept_baseline(Setup *setup, const char *folder, const char *location)
{
    Request request = request_for(setup, folder);
    request.baseline = location;
    Summary summary;
    Failure failure = run_on(setup, &setup->draft.tree, &request, &summary);
    size_t errors = summary.by_severity[SEVERITY_ERROR];
    setup_keep(setup, location,
               errors ? arena_format(setup->arena, "it does not cover %zu error%s, which `w3dlint` shows", errors,
                                     plural(errors))
                      : "it covers every error");
    return failure;
}

/* Settings that name no baseline get none if there is nothing to accept. */
static Failure plan_accepting(Setup *setup, const char *folder, const char *named, bool *wants_naming)
{
    const char *location = named ? named : path_join(setup->arena, folder, BASELINE_NAME);
    *wants_naming = !named;
    if (setup_finds(setup, location) || tree_kind_at(&setup->draft.tree, location))
        return plan_kept_baseline(setup, folder, location);
    Summary summary = {0};
    Failure failure = accept_findings(setup, &setup->draft, folder, location, &summary);
    failure = failure ? failure : accept_findings_of_commit(setup, folder, location);
    *wants_naming = !named && summary.baselined;
    const char *remark = summary.baselined ? arena_format(setup->arena,
                                                          "it accepts today's %zu finding%s; `w3dlint --no-baseline` "
                                                          "shows what it hides",
                                                          summary.baselined, plural(summary.baselined))
                                           : "there is nothing to accept today";
    if (named || summary.baselined)
        VECTOR_PUSH(setup->arena, &setup->steps, (Step){ACTION_WRITE, location, remark});
    return failure;
}

static bool names_base(const Settings *settings, const char *wanted)
{
    FOR_EACH(const char *const, base, settings->bases) {
        if (strcmp(*base, wanted) == 0)
            return true;
    }
    return false;
}

/* The offset after the last line of [w3dlint] that is neither blank nor a comment; 0 without that section. */
static size_t end_of_general_section(Bytes text)
{
    size_t end = 0;
    bool inside = false;
    for (Bytes rest = text_without_byte_order_mark(text); rest.size;) {
        SettingsLine line;
        if (settings_line_read(text_next(&rest, '\n'), &line) || line.kind == SETTINGS_LINE_EMPTY)
            continue;
        inside = line.kind == SETTINGS_LINE_SECTION ? text_is(line.name, "w3dlint") : inside;
        end = inside ? text.size - rest.size : end;
    }
    return end;
}

/* Every byte of the user's text stays. `added` gains the line, for the step's remark. */
static Failure add_setting(Setup *setup, const char *location, const char *line, const char **added)
{
    Arena *arena = setup->arena;
    Bytes old = setup_text(setup, location);
    const char *end = strstr(arena_string(arena, old), "\r\n") ? "\r\n" : "\n";
    size_t at = end_of_general_section(old);
    Bytes before = at ? bytes_slice(old, 0, at) : old;
    bool line_is_open = text_without_byte_order_mark(before).size && !text_ends_with(before, "\n");
    const char *text = arena_format(arena, "%s%s%s%s%s%s%s", arena_string(arena, before), line_is_open ? end : "",
                                    at ? "" : "[w3dlint]", at ? "" : end, line, end,
                                    arena_string(arena, bytes_from(old, before.size)));
    *added = arena_format(arena, "%s%s`%s`", *added, **added ? ", " : "", line);
    return overlay_put(&setup->draft, location, text_of(text));
}

/* The game and the bases go into the draft first, since the baseline depends on them. No value is ever changed. */
static Failure complete_settings(Setup *setup, const char *location, const Strings *bases, const char **added)
{
    Arena *arena = setup->arena;
    const char *folder = path_folder(arena, location);
    const char *shown = setup_shown(setup, location);
    Settings settings = {0};
    Failure failure = settings_parse(&(PathOrigin){arena, &(Listings){arena}, &setup->draft.tree, folder},
                                     setup->run->catalog, setup_text(setup, location), &settings);
    if (failure)
        return arena_format(arena, "%s:%s", shown, failure);

    const Profile *chosen = setup->run->request->profile;
    const Profile *named = settings.choices.profile;
    if (chosen && !named)
        failure = add_setting(setup, location, arena_format(arena, "game = %s", chosen->name), added);
    else if (chosen && chosen != named)
        setup_chore(setup, "%s says `game = %s`, and --init changes no value. If you mean %s, change that line.\n",
                    shown, named->name, chosen->name);
    FOR_EACH(const char *const, base, *bases) {
        if (!failure && !names_base(&settings, *base))
            failure = add_setting(setup, location, base_line(setup, folder, *base), added);
    }
    bool lacks_baseline = false;
    if (!failure && setup->checkout)
        failure = plan_accepting(setup, folder, settings.baseline, &lacks_baseline);
    return failure || !lacks_baseline ? failure : add_setting(setup, location, "baseline = " BASELINE_NAME, added);
}

static Failure plan_existing_settings(Setup *setup, const char *location, const Strings *bases)
{
    const char *added = "";
    Failure failure = complete_settings(setup, location, bases, &added);
    if (*added)
        VECTOR_PUSH(setup->arena, &setup->steps, (Step){ACTION_EXTEND, location, added});
    else
        setup_keep(setup, location, "your settings");
    return failure;
}

/* Settings further down count too. New ones above them would move the root, from which their baseline's paths start. */
static Strings existing_settings(const Setup *setup)
{
    Strings locations = {0};
    const char *work_tree = snapshot_folder(setup->snapshot, setup->project->root)->work_tree;
    FOR_EACH(const ProjectFile, file, setup->project->files) {
        if (file->source.kind != KIND_SETTINGS)
            continue;
        const Folder *folder = snapshot_folder(setup->snapshot, path_folder(setup->arena, file->source.location));
        if (folder->work_tree == work_tree)
            VECTOR_PUSH(setup->arena, &locations, file->source.location);
    }
    VECTOR_SORT(locations, by_string);
    return locations;
}

Failure init_settings(Setup *setup)
{
    Strings bases = {0};
    Strings existing = existing_settings(setup);
    Failure failure = plan_manifest(setup, &bases);
    FOR_EACH(const char *const, location, existing)
        failure = failure ? failure : plan_existing_settings(setup, *location, &bases);
    if (failure || existing.count)
        return failure;
    const char *location = setup_location(setup, SETTINGS_FILE_NAME);
    failure = plan_new_settings(setup, location, &bases);
    const char *added = "";
    return failure ? failure : complete_settings(setup, location, &bases, &added);
}
