#include "graph/game_data/macros.h"

#include "base/path.h"
#include "base/text.h"

enum {
    MOST_EXPANDED_BYTES = 1024 /* of one line; no Draw key reads that many names */
};

typedef VECTOR(Macro *) MacroList;

static void define(Arena *arena, Macros *macros, MacroList *all, const IniLine *line, const Source *file)
{
    Bytes value = line->value;
    Macro *macro = ARENA_NEW(arena, Macro);
    macro->name = arena_copy(arena, ini_next_word(&value));
    macro->value = arena_copy(arena, text_trim(value));
    macro->place = (IniPlace){file, line->number};
    Macro *earlier = name_map_add(&macros->by_name, arena, macro->name, macro);
    if (!earlier)
        VECTOR_PUSH(arena, all, macro);
    else if (earlier->place.file == file && !earlier->fault)
        *earlier = *macro;
    else if (!text_equal(earlier->value, macro->value))
        earlier->fault = MACRO_CONTESTED;
}

/* A word that differs from the macro's name only in case is more likely a plain word than a circle. */
static Macro *used_by(const Macros *macros, const Macro *user, Bytes word)
{
    Macro *used = name_map_find(&macros->by_name, word);
    return used == user && used && !bytes_equal(word, used->name) ? NULL : used;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than MACRO_DEEPEST_NESTING
static void measure(const Macros *macros, Macro *macro, uint32_t depth)
{
    if (macro->is_measured || macro->fault)
        return;
    macro->is_measured = true;
    macro->fault = MACRO_CIRCULAR; /* for any that lead back to it meanwhile */
    MacroFault fault = depth > MACRO_DEEPEST_NESTING ? MACRO_TOO_LARGE : MACRO_SOUND;
    Bytes rest = macro->value;
    for (Bytes word = ini_next_word(&rest); word.size && !fault; word = ini_next_word(&rest)) {
        Macro *used = used_by(macros, macro, word);
        if (used)
            measure(macros, used, depth + 1);
        macro->words += 1 + (used ? used->words : 0);
        fault = used ? used->fault : MACRO_SOUND;
        fault = !fault && macro->words > MACRO_MOST_WORDS ? MACRO_TOO_LARGE : fault;
    }
    macro->fault = fault;
}

static int by_location(const void *a, const void *b)
{
    return strcmp((*(const Source *const *)a)->location, (*(const Source *const *)b)->location);
}

const Macros *macros_of(Arena *arena, Project *project)
{
    VECTOR(const Source *) files = {0};
    FOR_EACH(const ProjectFile, file, *project_files(project)) {
        if (!file->is_sealed &&
            (file->source.kind == KIND_GAME_INI || text_is(path_extension(file->source.path), ".inc")))
            VECTOR_PUSH(arena, &files, &file->source);
    }
    VECTOR_SORT(files, by_location);

    Macros *macros = ARENA_NEW(arena, Macros);
    MacroList all = {0};
    Buffer contents = {0};
    FOR_EACH(const Source *const, file, files) {
        FileStatus status;
        if (source_read(*file, GAME_DATA_SIZE_LIMIT, &contents, &status) ||
            bytes_find(buffer_bytes(&contents), '#') == contents.size)
            continue;
        IniReader reader = ini_reader(buffer_bytes(&contents));
        for (IniLine line; ini_next_line(&reader, &line);) {
            if (text_is(line.key, "#define"))
                define(arena, macros, &all, &line, *file);
        }
    }
    buffer_release(&contents);
    FOR_EACH(Macro *const, macro, all)
        measure(macros, *macro, 0);
    return macros;
}

const Macro *macro_named(const Macros *macros, Bytes word)
{
    return name_map_find(&macros->by_name, word);
}

// NOLINTNEXTLINE(misc-no-recursion): a sound macro nests no deeper than it has words
static bool expand(const Macros *macros, const Macro *user, Bytes value, Buffer *out)
{
    bool holds_macro = false;
    for (Bytes word = ini_next_word(&value); word.size && out->size < MOST_EXPANDED_BYTES;
         word = ini_next_word(&value)) {
        const Macro *macro = used_by(macros, user, word);
        holds_macro |= macro != NULL;
        if (macro && !macro->fault) {
            expand(macros, macro, macro->value, out);
            continue;
        }
        buffer_print(out, " \"");
        buffer_append(out, macro || word.size > MOST_EXPANDED_BYTES ? text_of("#") : word);
        buffer_print(out, "\"");
    }
    return holds_macro;
}

Bytes macros_expand(Arena *arena, const Macros *macros, Bytes value)
{
    Buffer expanded = {0};
    if (macros->by_name.entries && expand(macros, NULL, value, &expanded))
        value = arena_copy(arena, buffer_bytes(&expanded));
    buffer_release(&expanded);
    return value;
}
