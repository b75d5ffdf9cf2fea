/* Lines for .gitattributes that keep git from taking art for text, and converting what looks like line ends in it. */
#include "commands/init_setup.h"

#include <ctype.h>

#include "formats/asset_dat.h"

#define HEADING "# Keeps git from changing line ends in game art."

/* Files whose names end alike. */
typedef struct Sort {
    const char *ending;
    bool is_exposed; /* git may convert one of them */
    bool has_driver; /* for diffs or merges, as Git LFS has, which `binary` would switch off */
} Sort;

typedef struct Survey {
    Arena *arena;
    VECTOR(Sort) sorts;
    Strings paths; /* to ask git about */
} Survey;

static const char *ending_of(Arena *arena, const char *path)
{
    return text_is(text_of(path_name(path)), ASSET_DAT_NAME) ? ASSET_DAT_NAME
                                                             : arena_string(arena, path_extension(path));
}

static Sort *sort_of(Survey *survey, const char *ending)
{
    FOR_EACH(Sort, sort, survey->sorts) {
        if (text_is(text_of(sort->ending), ending))
            return sort;
    }
    VECTOR_PUSH(survey->arena, &survey->sorts, (Sort){ending});
    return VECTOR_LAST(survey->sorts);
}

/* The files that there are, and those that may come: one of each sort in each folder, in both letter cases. */
static void list_art(const Setup *setup, Survey *survey)
{
    static const FileKind usual[] = {KIND_W3D, KIND_MS3D, KIND_TEXTURE, KIND_ARCHIVE};
    Arena *arena = setup->arena;
    Strings folders = {0};
    NameMap known = {.exact_case = true};
    VECTOR_PUSH(arena, &folders, ".");
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        for (size_t k = 0; extension_of_kind(usual[i], k); k++)
            sort_of(survey, extension_of_kind(usual[i], k));
    }
    FOR_EACH(const ProjectFile, file, setup->project->files) {
        const char *path = file->source.path;
        FileKind kind = file->source.kind;
        if (!kind_is_model(kind) && !kind_is_image(kind) && kind != KIND_ARCHIVE && kind != KIND_LEVEL &&
            !kind_is_binary_game_data(kind) && !text_is(text_of(path_name(path)), ASSET_DAT_NAME))
            continue;
        sort_of(survey, ending_of(arena, path));
        VECTOR_PUSH(arena, &survey->paths, path);
        const char *folder = path_folder(arena, path);
        if (!name_map_add(&known, arena, text_of(folder), folder))
            VECTOR_PUSH(arena, &folders, folder);
    }
    FOR_EACH(const Sort, sort, survey->sorts) {
        Bytes name = text_of(arena_format(arena, "%s%s", sort->ending[0] == '.' ? "new" : "", sort->ending));
        const char *small = arena_string(arena, in_small_letters(arena, name));
        const char *capitals = arena_string(arena, in_case_of(arena, text_of("CAPITALS"), name));
        FOR_EACH(const char *const, folder, folders) {
            VECTOR_PUSH(arena, &survey->paths, path_join(arena, *folder, small));
            VECTOR_PUSH(arena, &survey->paths, path_join(arena, *folder, capitals));
        }
    }
}

/* "*.[wW]3[dD]", since git minds letter case on most systems and the games do not. */
static const char *pattern_for(Arena *arena, const char *ending)
{
    const char *pattern = ending[0] == '.' ? "*" : "";
    for (const char *each = ending; *each; each++) {
        int letter = (uint8_t)*each;
        pattern = isalpha(letter) ? arena_format(arena, "%s[%c%c]", pattern, tolower(letter), toupper(letter))
                                  : arena_format(arena, "%s%c", pattern, letter);
    }
    return pattern;
}

/* A line that is there already, and yet has no effect, is overruled on purpose. */
static const char *missing_lines(Arena *arena, const Survey *survey, const char *present, const char *line_end)
{
    const char *lines = "";
    FOR_EACH(const Sort, sort, survey->sorts) {
        const char *pattern = pattern_for(arena, sort->ending);
        bool is_there = strstr(present, arena_format(arena, "%s -text", pattern)) ||
                        strstr(present, arena_format(arena, "%s binary", pattern));
        if (sort->is_exposed && !is_there)
            lines = arena_format(arena, "%s%s %s%s", lines, pattern, sort->has_driver ? "-text" : "binary", line_end);
    }
    return lines;
}

Failure init_attributes(Setup *setup)
{
    Arena *arena = setup->arena;
    Survey survey = {arena};
    list_art(setup, &survey);
    GitAttributes *attributes = ARENA_ARRAY(arena, GitAttributes, survey.paths.count);
    Failure failure = setup->run->machine->host.attributes(arena, setup->project->root, survey.paths, attributes);
    if (failure)
        return failure;
    for (size_t i = 0; i < survey.paths.count; i++) {
        Sort *sort = sort_of(&survey, ending_of(arena, survey.paths.items[i]));
        sort->is_exposed |= !attributes[i].is_never_text;
        sort->has_driver |= attributes[i].has_driver;
    }

    const char *location = setup_location(setup, ".gitattributes");
    bool exists = setup_finds(setup, location);
    Bytes old = NO_BYTES;
    failure = exists ? source_keep_text(&(Source){&setup->draft.tree, .location = location}, arena, &old) : NULL;
    const char *present = arena_string(arena, old);
    const char *end = strstr(present, "\r\n") ? "\r\n" : "\n";
    const char *lines = missing_lines(arena, &survey, present, end);
    if (!*lines) {
        if (exists)
            setup_keep(setup, location, "it protects the art already");
    } else if (failure || text_is_terminated(old)) {
        setup_chore(setup, "git cannot read %s: %s. Mend that, and run --init again.\n", setup_shown(setup, location),
                    failure ? failure : "it is not saved as UTF-8");
    } else {
        const char *text =
            arena_format(arena, "%s%s%s" HEADING "%s%s", present, old.size && !text_ends_with(old, "\n") ? end : "",
                         old.size ? end : "", end, lines);
        return setup_change(
            setup, (Step){exists ? ACTION_EXTEND : ACTION_WRITE, location, "models, textures and archives are binary"},
            text_of(text));
    }
    return NULL;
}
