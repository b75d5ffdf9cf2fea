#include "graph/game_data/reading.h"

#include "base/path.h"
#include "base/text.h"

/* Files that each include the next twice would never end. Real ones stay a hundred times below these. */
enum {
    DEEPEST_INCLUDE = 64,
    MOST_INCLUDES = 50000,
    MOST_INCLUDED_BYTES = 32 << 20
};

typedef struct Inclusion {
    const Source *file;
    const struct Inclusion *outer;
    uint32_t depth;
} Inclusion;

typedef struct Includer {
    Arena *arena;
    Project *project;
    const Macros *macros;
    IniReading reading;
    DrawScan scan;
    NameMap texts; /* by location */
    NameMap noted_macros;
    size_t includes;
    size_t included_bytes;
} Includer;

static void note_runaways(Includer *includer, Bytes words)
{
    for (Bytes word = ini_next_word(&words); word.size; word = ini_next_word(&words)) {
        const Macro *macro = macro_named(includer->macros, word);
        if (macro && macro->fault >= MACRO_CIRCULAR &&
            !name_map_add(&includer->noted_macros, includer->arena, macro->name, macro))
            VECTOR_PUSH(includer->arena, &includer->reading.runaway_macros, macro);
    }
}

static const Bytes *text_of_file(Includer *includer, const Source *file)
{
    Bytes *text = name_map_find(&includer->texts, text_of(file->location));
    Buffer contents = {0};
    FileStatus status;
    if (!text && !source_read(file, GAME_DATA_SIZE_LIMIT, &contents, &status)) {
        text = ARENA_NEW(includer->arena, Bytes);
        *text = arena_copy(includer->arena, buffer_bytes(&contents));
        name_map_add(&includer->texts, includer->arena, text_of(file->location), text);
    }
    buffer_release(&contents);
    return text;
}

static bool is_being_read(const Inclusion *inclusion, const Source *file)
{
    while (inclusion && strcmp(inclusion->file->location, file->location) != 0)
        inclusion = inclusion->outer;
    return inclusion != NULL;
}

static void read_text(Includer *includer, const Inclusion *inclusion, Bytes text);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_INCLUDE
static void include(Includer *includer, const Inclusion *outer, Bytes path, IniPlace place)
{
    Arena *arena = includer->arena;
    const char *beside = path_join(arena, path_folder(arena, outer->file->location), path_tidy(arena, path));
    const char *location = path_tidy(arena, text_of(beside));
    const ProjectFile *file = project_file_like(includer->project, location);
    const Bytes *text = file && !file->is_sealed ? text_of_file(includer, &file->source) : NULL;
    FailedInclude failed = {INCLUDE_ABSENT, path, place};
    includer->included_bytes += text ? text->size : 0;
    if (++includer->includes > MOST_INCLUDES || includer->included_bytes > MOST_INCLUDED_BYTES ||
        outer->depth >= DEEPEST_INCLUDE) {
        failed.fault = INCLUDE_TOO_LARGE;
        includer->reading.is_abandoned = true;
    } else if (file ? file->is_sealed : !path_below(includer->project->root, location)) {
        failed.fault = INCLUDE_OUTSIDE;
    } else if (file && is_being_read(outer, &file->source)) {
        failed.fault = INCLUDE_CIRCULAR;
    } else if (text) {
        read_text(includer, &(Inclusion){&file->source, outer, outer->depth + 1}, *text);
        return;
    }
    VECTOR_PUSH(arena, &includer->reading.failed_includes, failed);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_INCLUDE
static void read_text(Includer *includer, const Inclusion *inclusion, Bytes text)
{
    IniReader reader = ini_reader(text);
    for (IniLine line; !includer->reading.is_abandoned && ini_next_line(&reader, &line);) {
        IniPlace place = {inclusion->file, line.number};
        if (text_is(line.key, "#include") && text_starts_with(text_trim(line.value), "\"")) {
            include(includer, inclusion, ini_next_word(&line.value), place);
        } else if (text_is(line.key, "#define")) {
            note_runaways(includer, ini_next_word(&line.value));
        } else {
            if (includer->macros->by_name.entries && draw_reads(&includer->scan, &line)) {
                note_runaways(includer, line.value);
                line.value = macros_expand(includer->arena, includer->macros, line.value);
            }
            draw_scan_line(&includer->scan, &line, place);
        }
    }
}

IniReading ini_read(Arena *arena, Project *project, const Macros *macros, const Source *file, Bytes text)
{
    Includer includer = {arena, project, macros, .scan.arena = arena, .texts.exact_case = true};
    includer.reading.is_wide = ini_is_wide_game_data(text);
    read_text(&includer, &(Inclusion){file, NULL, 0}, text);
    includer.reading.modules = includer.scan.modules;
    return includer.reading;
}
