/* Includes and macros that cannot be followed. They are BFME's, whose engine is not public. */
#include "rules/ini/family.h"

ProjectFile *removed_include(Lint *lint, const Include *include)
{
    const Project *earlier = lint->project->earlier;
    return earlier && include->fault == INCLUDE_ABSENT ? project_file_included(earlier, lint->arena, include->location)
                                                       : NULL;
}

static void check_includes(Lint *lint, const GameData *data)
{
    static const char *const causes[] = {
        [INCLUDE_ABSENT] = "is not in the project, so it was not read",
        [INCLUDE_OUTSIDE] = "lies outside the project, so it was not read",
        [INCLUDE_CIRCULAR] = "is being read already, so the includes form a cycle",
        [INCLUDE_TOO_LARGE] = "is one include too many: they run away, and the rest of the file was not checked",
    };
    NameMap seen[COUNT_OF(causes)] = {0};
    FOR_EACH(const Include, failed, data->reading->includes) {
        /* A lone file's project is only its own folder, which most includes leave. */
        bool is_expected = failed->fault == INCLUDE_OUTSIDE && lint->project->shallow;
        if (rule_kind(lint) & 1U << failed->fault && !removed_include(lint, failed) &&
            is_news(lint, &seen[failed->fault], "include", failed->path, text_of(failed->place.file->location)))
            report_at(lint, is_expected ? SEVERITY_INFO : 0, 1, place_of(failed->place), "%s %s",
                      shown(lint, failed->path), causes[failed->fault]);
    }
}

static const Rule include_cycle = {
    .id = "ini/include-cycle",
    .severity = SEVERITY_WARNING,
    .harm = HARM_CRASH,
    IN_GAME_DATA,
    .summary = "Includes form a cycle, or run away",
    .meaning = "A file includes itself, directly or through others; or includes nest more than 64 deep, number more "
               "than 50,000, or bring in more than 32 MiB.",
    .effect = "The game probably hangs or crashes as it starts.",
    .remedy = "Remove one of the #include lines.",
    .check.game_data = check_includes,
    .kind = 1U << INCLUDE_CIRCULAR | 1U << INCLUDE_TOO_LARGE,
};

static const Rule include_outside = {
    .id = "ini/include-outside-project",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    IN_GAME_DATA,
    .summary = "An include leads out of the project",
    .meaning = "w3dlint never follows an include, or a link, out of the project root.",
    .effect = "What it holds goes unchecked, and other machines may not have it.",
    .remedy = "Move the file into the project, or put a w3dlint.ini in a folder that holds both.",
    .check.game_data = check_includes,
    .kind = 1U << INCLUDE_OUTSIDE,
};

static const Rule include_missing = {
    .id = "ini/include-missing",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    IN_GAME_DATA,
    .summary = "An included file is not in the project",
    .meaning = "An include's path starts from the including file, even if a backslash leads it. Mods often include "
               "files of the base game, which "
               "bases do not list.",
    .effect = "What it holds goes unchecked.",
    .remedy = "Correct the path, unless the base game has the file.",
    .check.game_data = check_includes,
    .kind = 1U << INCLUDE_ABSENT,
};

static void check_runaway_define(Lint *lint, const GameData *data)
{
    FOR_EACH(const Macro, macro, data->reading->runaway_macros) {
        report_at(lint, 0, 1, place_of(macro->place), "the #define %s %s", shown(lint, macro->name),
                  macro->fault == MACRO_CIRCULAR ? "never ends: its value leads into a cycle of defines"
                                                 : "runs away: it nests too deep or grows too large");
    }
}

static const Rule runaway_define = {
    .id = "ini/runaway-define",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    IN_GAME_DATA,
    .summary = "A #define refers to itself, or grows without bounds",
    .meaning = "A define leads back to itself, nests more than 64 deep, or stands for more than 10,000 words.",
    .effect = "Names that use it go unchecked, and the game probably cannot use it either.",
    .remedy = "Give the define a plain value.",
    .check.game_data = check_runaway_define,
};

const RuleGroup ini_reading_rules = RULE_GROUP(&include_cycle, &include_outside, &include_missing, &runaway_define);
