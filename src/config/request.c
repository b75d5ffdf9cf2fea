#include "config/request.h"

#include "base/nearest.h"
#include "base/text.h"

enum {
    MOST_JOBS = 1024
};

typedef struct Option Option;
typedef Failure Taker(Request *request, const Option *option, const char *value);

struct Option {
    W3dlintOption described;
    Taker *take;
    size_t which; /* for takers that serve several options: the offset of a field, or a command */
};

static Failure refuse_value(const Request *request, const Option *option, const char *value)
{
    return arena_format(request->arena, "it takes %s, not '%s'", option->described.value, value);
}

static void *field_of(Request *request, const Option *option)
{
    return (char *)request + option->which;
}

/* The word's place among those that the option lists between bars, from 1; or 0. */
static uint32_t choice_of(const Option *option, const char *word)
{
    uint32_t number = 1;
    for (Bytes rest = text_of(option->described.value); rest.size; number++) {
        if (text_is(text_next(&rest, '|'), word))
            return number;
    }
    return 0;
}

static const char *path_of(const Request *request, const char *typed)
{
    return request->host->path ? request->host->path(request->arena, typed) : typed;
}

static const char *report_path(const Request *request, const char *typed)
{
    return strcmp(typed, "-") == 0 ? NULL : path_of(request, typed);
}

static Failure take_flag(Request *request, const Option *option, const char *value)
{
    (void)value;
    *(bool *)field_of(request, option) = true;
    return NULL;
}

static Failure take_text(Request *request, const Option *option, const char *value)
{
    *(const char **)field_of(request, option) = value;
    return NULL;
}

static Failure take_path(Request *request, const Option *option, const char *value)
{
    return take_text(request, option, path_of(request, value));
}

static Failure add_text(Request *request, const Option *option, const char *value)
{
    Strings *list = field_of(request, option);
    VECTOR_PUSH(request->arena, list, value);
    return NULL;
}

static Failure add_path(Request *request, const Option *option, const char *value)
{
    return add_text(request, option, path_of(request, value));
}

static Failure add_rules(Request *request, const Option *option, const char *value)
{
    return catalog_select_list(request->catalog, request->arena, text_of(value), field_of(request, option));
}

static Failure take_severity(Request *request, const Option *option, const char *value)
{
    for (Severity severity = SEVERITY_INFO; severity <= SEVERITY_NEVER; severity++) {
        if (choice_of(option, value) && text_is(text_of(value), severity_name(severity))) {
            *(Severity *)field_of(request, option) = severity;
            return NULL;
        }
    }
    return refuse_value(request, option, value);
}

static Failure take_game(Request *request, const Option *option, const char *value)
{
    request->profile = profile_named(text_of(value));
    return request->profile ? NULL : refuse_value(request, option, value);
}

static Failure take_loader(Request *request, const Option *option, const char *value)
{
    LoaderNames loaders = all_loaders();
    FOR_EACH(const LoaderName, loader, loaders) {
        if (text_is(text_of(value), loader->name)) {
            request->loaders |= loader->loader;
            return NULL;
        }
    }
    return refuse_value(request, option, value);
}

static Failure take_jobs(Request *request, const Option *option, const char *value)
{
    (void)option;
    uint64_t jobs = 0;
    if (!text_to_number(text_of(value), MOST_JOBS, &jobs) || jobs == 0)
        return arena_format(request->arena, "it takes a number from 1 to %d, not '%s'", MOST_JOBS, value);
    request->jobs = (size_t)jobs;
    return NULL;
}

static Failure take_frame(Request *request, const Option *option, const char *value)
{
    (void)option;
    uint64_t frame = UINT32_MAX;
    if (strcmp(value, "all") != 0 && !text_to_number(text_of(value), UINT32_MAX - 1, &frame))
        return arena_format(request->arena, "it takes the whole number of a frame, not '%s'", value);
    request->has_frame = true;
    request->frame = (uint32_t)frame;
    return NULL;
}

static Failure take_format(Request *request, const Option *option, const char *value)
{
    const Format *format = format_named(text_of(value));
    if (!format)
        return refuse_value(request, option, value);
    request->reports.items[0].format = format;
    return NULL;
}

static Failure take_output(Request *request, const Option *option, const char *value)
{
    (void)option;
    request->reports.items[0].path = report_path(request, value);
    return NULL;
}

static Failure take_report(Request *request, const Option *option, const char *value)
{
    const char *equals = strchr(value, '=');
    if (!equals || !equals[1])
        return refuse_value(request, option, value);
    ReportRequest report = {format_named(text_before(text_of(value), '=')), report_path(request, equals + 1)};
    if (!report.format)
        return arena_format(request->arena, "the format in '%s' is none of " FORMAT_NAMES, value);
    VECTOR_PUSH(request->arena, &request->reports, report);
    return NULL;
}

/* For a field whose enumeration follows the option's words, from 1. */
static Failure take_choice(Request *request, const Option *option, const char *value)
{
    uint32_t choice = choice_of(option, value);
    if (choice)
        memcpy(field_of(request, option), &choice, sizeof choice);
    return choice ? NULL : refuse_value(request, option, value);
}

static Failure take_command(Request *request, const Option *option, const char *value)
{
    if (request->command_name)
        return arena_format(request->arena, "it cannot follow --%s", request->command_name);
    request->command = (Command)option->which;
    request->command_name = option->described.name;
    request->subject = path_of(request, value);
    return NULL;
}

/* The model is also the one path to check. */
static Failure take_model(Request *request, const Option *option, const char *value)
{
    Failure failure = take_command(request, option, value);
    if (!failure)
        VECTOR_PUSH(request->arena, &request->paths, request->subject);
    return failure;
}

static Failure take_edit(Request *request, const Option *option, const char *value)
{
    EditKinds kind = (EditKinds)option->which;
    if (request->command_name && (request->order.kinds ^ kind) != EDITS_OF_PARTS)
        return arena_format(request->arena, "it cannot follow --%s", request->command_name);
    request->command = COMMAND_EDIT;
    request->command_name = option->described.name;
    return order_take(request->arena, &request->order, kind, value);
}

#define INTO(field) offsetof(Request, field)

// clang-format off
static const Option options[] = {
    {{"game", GAME_NAMES, "whose limits apply (default: any)", "Checking"}, take_game},
    {{"ms3d-target", "assimp|irrlicht|mm3d|blender", "also report valid files that this loader mishandles; repeatable"},
     take_loader},
    {{"select", "LIST", "run only these rules or families, and show them at any severity"}, add_rules, INTO(selected)},
    {{"ignore", "LIST", "leave out these rules or families"}, add_rules, INTO(ignored)},
    {{"fail-on", "error|warning|info|never", "the lowest severity that gives exit status 1 (default: error)"},
     take_severity, INTO(fail_on)},
    {{"allow-empty", NULL, "accept a folder that holds nothing to check"}, take_flag, INTO(allow_empty)},
    {{"watch", NULL, "check, then stay and say what each change to the files breaks and mends"},
     take_flag, INTO(watch)},
    {{"jobs", "N", "files to check at once (default: one for each core)"}, take_jobs},

    {{"format", FORMAT_NAMES, "the report's format (default: text)", "Reporting"}, take_format},
    {{"output", "FILE", "write the report here"}, take_output},
    {{"report", "FORMAT=FILE", "write a further report; repeatable"}, take_report},
    {{"group", "cause|none", "tell each cause once, the worst first (default: on a terminal)"},
     take_choice, INTO(grouping)},
    {{"min-severity", "error|warning|info", "the lowest severity shown (default: warning)"},
     take_severity, INTO(min_severity)},
    {{"statistics", NULL, "add how often each rule fired"}, take_flag, INTO(statistics)},
    {{"color", "auto|always|never", "colour the text report (default: auto)"}, take_choice, INTO(color)},
    {{"quiet", NULL, "leave out progress and the summary"}, take_flag, INTO(quiet)},

    {{"fix", NULL, "make the repairs that lose and guess nothing", "Repairing"}, take_flag, INTO(fix)},
    {{"unsafe-fixes", NULL, "also make those that change meaning"}, take_flag, INTO(unsafe_fixes)},
    {{"dry-run", NULL, "only say what would change"}, take_flag, INTO(dry_run)},

    {{"replace-texture", "OLD=NEW", "make the models in each PATH name another texture", "Editing"},
     take_edit, EDIT_REPLACE_TEXTURE},
    {{"rename-texture", "OLD=NEW", "rename the image files, and all that names them"}, take_edit, EDIT_RENAME_TEXTURE},
    {{"rename-model", "OLD=NEW", "rename the file, the names inside, and all that names it"},
     take_edit, EDIT_RENAME_MODEL},
    {{"copy-model", "OLD=NEW", "make a copy that has its own names inside"}, take_edit, EDIT_COPY_MODEL},
    {{"rename-bone", "OLD=NEW", "rename a bone in each PATH, and in the INI lines that mean it"},
     take_edit, EDIT_RENAME_BONE},
    {{"rename-mesh", "OLD=NEW", "the same for a mesh"}, take_edit, EDIT_RENAME_MESH},
    {{"set-bone", "NAME=PARENT@X,Y,Z", "add a bone to the skeleton in each PATH, or move it"},
     take_edit, EDIT_SET_BONE},
    {{"move-part", "PART=BONE", "hang a part from another bone in each PATH, and leave it where it is"},
     take_edit, EDIT_MOVE_PART},
    {{"remove-part", "PART", "take a mesh, box or light out of the models in each PATH"}, take_edit, EDIT_REMOVE_PART},
    {{"write-asset-dat", "FILE", "write BFME's index for the art in each PATH (default: the folder of FILE)"},
     take_command, COMMAND_WRITE_ASSET_DAT},

    {{"init", NULL, "set this repository up: settings, baseline, .gitattributes and git's hook", "Project"},
     take_command, COMMAND_INIT},
    {{"detect-game", NULL, "print the game that a folder's files are for, or any"}, take_command, COMMAND_DETECT_GAME},
    {{"config", "FILE", "use these settings, not the nearest w3dlint.ini"}, take_path, INTO(config)},
    {{"no-config", NULL, "use no settings"}, take_flag, INTO(no_config)},
    {{"exclude", "GLOB", "skip the files that match; repeatable"}, add_text, INTO(excludes)},
    {{"baseline", "FILE", "hide the findings listed here"}, take_path, INTO(baseline)},
    {{"no-baseline", NULL, "hide none"}, take_flag, INTO(no_baseline)},
    {{"write-baseline", "FILE", "accept today's findings"}, take_path, INTO(write_baseline)},
    {{"base", "PATH|none", "the base game's assets, or none if the project needs none; repeatable"},
     add_path, INTO(bases)},
    {{"write-manifest", "FILE", "list the assets in each PATH, for use as a base"},
     take_command, COMMAND_WRITE_MANIFEST},

    {{"staged", NULL, "check git's index: the staged changes, or all that it holds in each PATH", "Revisions"},
     take_flag, INTO(staged)},
    {{"against", "REV", "also say what changed in models since this git revision"}, take_text, INTO(against)},
    {{"compare", "OLD NEW", "say what changed between two files or folders"}, take_command, COMMAND_COMPARE},

    {{"who-uses", "NAME", "list what names this texture, model, animation or MODEL.BONE", "Asking about a project"},
     take_command, COMMAND_WHO_USES},
    {{"needs", "NAME", "list the files that this INI object or model needs"}, take_command, COMMAND_NEEDS},
    {{"unused", NULL, "list the art that nothing reaches, the largest first"}, take_command, COMMAND_UNUSED},
    {{"unchecked", NULL, "list the names that could not be checked for want of a base"},
     take_command, COMMAND_UNCHECKED},

    {{"list-rules", NULL, "list the rules, as text or json", "Looking things up"}, take_command, COMMAND_LIST_RULES},
    {{"explain", "RULE", "explain a rule, a family, or a symptom such as pink"}, take_command, COMMAND_EXPLAIN},
    {{"dump", "FILE", "show a model's chunks or sections, as text or json"}, take_command, COMMAND_DUMP},
    {{"outline", "FILE", "sum up a model in a few lines, for git's textconv"}, take_command, COMMAND_OUTLINE},
    {{"picture", "FILE", "draw a model with its faults marked, as a PNG for --output"}, take_model, COMMAND_PICTURE},
    {{"animation", "FILE", "pose the picture by this animation"}, take_path, INTO(animation)},
    {{"frame", "N", "at this frame (default: the first, or the one at fault)"}, take_frame},

    /* Those without help are the library's own. */
    {{"path", "PATH"}, add_path, INTO(paths)},
    {{"root", "FOLDER"}, take_path, INTO(root)},
    {{"loose", "FOLDER"}, take_path, INTO(loose)},
    {{"no-config-bases"}, take_flag, INTO(no_config_bases)},
    {{"terminal", "plain|color"}, take_choice, INTO(terminal)},
    {{"scene", "FILE"}, take_model, COMMAND_SCENE},
    {{"list-animations"}, take_flag, INTO(lists_animations)},
};
// clang-format on

const W3dlintOption *w3dlint_option(size_t index)
{
    return index < COUNT_OF(options) && options[index].described.help ? &options[index].described : NULL;
}

Request request_begin(Arena *arena, const Catalog *catalog, const Host *host)
{
    Request request = {arena, catalog, host, .color = COLOR_AUTO, .fail_on = SEVERITY_ERROR, .jobs = host->cores};
    VECTOR_PUSH(arena, &request.reports, (ReportRequest){format_named(text_of("text")), NULL});
    return request;
}

/* An empty path is no fault of the options: the run names it beside the findings of the others. */
static Failure take(Request *request, const Option *option, const char *value)
{
    if (!option->described.value && value)
        return "it takes no value";
    value = arena_string(request->arena, text_of(value ? value : ""));
    if (option->described.value && option->described.help && !*value)
        return refuse_value(request, option, value);
    return option->take(request, option, value);
}

Failure request_set(Request *request, const char *name, const char *value)
{
    Nearest nearest = {.wanted = text_of(name)};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (strcmp(name, options[i].described.name) == 0) {
            Failure failure = take(request, &options[i], value);
            return failure ? arena_format(request->arena, "--%s: %s", name, failure) : NULL;
        }
    }
    for (size_t i = 0; i < COUNT_OF(options); i++)
        nearest_consider(&nearest, text_of(options[i].described.name));
    return arena_format(request->arena, "unknown option '%s'; the nearest is '%s'", name,
                        arena_string(request->arena, nearest.best));
}

static Failure check_look_up(const Request *request)
{
    const char *name = request->command_name;
    Renderer *render = request->reports.items[0].format->render;
    bool has_json =
        request->command == COMMAND_LIST_RULES || request->command == COMMAND_DUMP || request_is_query(request);
    size_t folders =
        request->command == COMMAND_INIT || request->command == COMMAND_DETECT_GAME || request_is_query(request);
    if (request->paths.count > folders)
        return arena_format(request->arena, "--%s takes no further path, such as '%s'", name,
                            request->paths.items[folders]);
    if (render != render_text && !(has_json && render == render_json))
        return arena_format(request->arena, "--%s can be printed only as text%s", name, has_json ? " or json" : "");
    return NULL;
}

static bool is_edit(const Request *request)
{
    return request->command == COMMAND_EDIT || request->command == COMMAND_WRITE_ASSET_DAT;
}

static Failure check_edit(const Request *request)
{
    const char *name = request->command_name;
    bool names_files = request->order.kinds & EDITS_IN_FILES;
    if (names_files && !request->paths.count)
        return arena_format(request->arena, "--%s needs the models to change: name their files or folders", name);
    if (request->order.kinds && !names_files && request->paths.count > 1)
        return arena_format(request->arena, "--%s works on the whole project, and takes at most its folder", name);
    bool is_text = request->reports.items[0].format->render == render_text;
    return is_text ? NULL : arena_format(request->arena, "--%s can be printed only as text", name);
}

/* The hook would know nothing of these. */
static bool overrules_settings(const Request *request)
{
    return request->config || request->no_config || request->baseline || request->no_baseline ||
           request->excludes.count || request->selected.count || request->ignored.count || request->loaders;
}

static Failure check_drawing(const Request *request)
{
    const char *name = request->command_name;
    const ReportRequest *report = &request->reports.items[0];
    if (request->paths.count > 1)
        return arena_format(request->arena, "--%s takes one model, and no further path", name);
    if (report->format->render != render_text)
        return arena_format(request->arena, "--%s cannot go with --format", name);
    if (!report->path && request->terminal)
        return arena_format(request->arena, "--%s needs a file to write to: add -o OUT.png", name);
    return NULL;
}

static bool can_be_watched(const Request *request)
{
    const ReportRequest *report = request->reports.items;
    return !request->command_name && !request->fix && !request->write_baseline && !request->staged &&
           !request->against && request->reports.count == 1 && !report->path && report->format->render == render_text;
}

Failure request_finish(const Request *request)
{
    const struct {
        bool holds;
        Failure failure;
    } conflicts[] = {
        {request->unsafe_fixes && !request->fix, "--unsafe-fixes needs --fix"},
        {request->dry_run && !request->fix && request->command != COMMAND_INIT && !is_edit(request),
         "--dry-run needs --fix, --init or an edit"},
        {request->command == COMMAND_INIT && overrules_settings(request),
         "--init takes only --game, --base and --dry-run: put anything else into " SETTINGS_FILE_NAME " first"},
        {request->command == COMMAND_INIT && request->reports.items[0].path, "--init cannot go with --output"},
        {request->dry_run && request->write_baseline,
         "--dry-run writes nothing, so it cannot go with --write-baseline"},
        {request->fix && request->staged, "--fix cannot go with --staged: repair the work tree, then stage the result"},
        {request->watch && !can_be_watched(request),
         "--watch only checks the files on the disk and prints text, so it cannot go with repairs, edits, queries, "
         "revisions or other reports"},
        {(request->animation || request->has_frame) && request->command < COMMAND_PICTURE,
         "--animation and --frame need --picture"},
        {request->frame == UINT32_MAX && request->command != COMMAND_SCENE,
         "--frame: a picture shows one frame, not all"},
        {request->lists_animations && request->command != COMMAND_SCENE, "list-animations needs scene"},
        {request->config && request->no_config, "--config cannot go with --no-config"},
        {request->baseline && request->no_baseline, "--baseline cannot go with --no-baseline"},
        {request->command == COMMAND_COMPARE && request->paths.count != 1, "--compare takes two paths: OLD and NEW"},
        {(request->staged || request->against) && !request->host->open_revisions,
         "--staged and --against need git, and so a workspace on the disk"},
    };
    for (size_t i = 0; i < COUNT_OF(conflicts); i++) {
        if (conflicts[i].holds)
            return conflicts[i].failure;
    }
    const char *name = request->command_name;
    if (name && (request->fix || request->staged || request->against || request->write_baseline))
        return arena_format(request->arena, "--%s cannot go with --fix, --staged, --against or --write-baseline", name);
    if (request->reports.count > 1 && !request_gives_findings(request))
        return arena_format(request->arena, "--%s cannot go with --report", name);
    if (is_edit(request))
        return check_edit(request);
    if (request->command >= COMMAND_PICTURE)
        return check_drawing(request);
    return request->command >= COMMAND_INIT ? check_look_up(request) : NULL;
}
