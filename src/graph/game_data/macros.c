#include "graph/game_data/macros.h"

#include "base/path.h"
#include "base/text.h"

enum {
    MOST_EXPANDED_WORDS = 256 /* of one line; no key reads that many names */
};

static void define(Arena *arena, Macros *macros, Macro *macro)
{
    if (macro->name.size)
        sieve_add(&macros->sieve, macro->name);
    Macro *earlier = name_map_add(&macros->by_name, arena, macro->name, macro);
    if (!earlier)
        VECTOR_PUSH(arena, &macros->all, macro);
    else if (earlier->place.file == macro->place.file && !earlier->fault)
        *earlier = *macro;
    else if (!text_equal(earlier->value, macro->value))
        earlier->fault = MACRO_CONTESTED;
}

/* A word that differs from the macro's name only in case is more likely a plain word than a circle. */
static Macro *used_by(const Macros *macros, const Macro *user, Bytes word)
{
    Macro *used = macro_named(macros, word);
    return used == user && used && !bytes_equal(word, used->name) ? NULL : used;
}

/* A macro that is being measured, and the words of its value that are still to come. */
typedef struct Visit {
    Macro *macro;
    Bytes rest;
} Visit;

typedef VECTOR(Visit) Visits;

static void begin_visit(Arena *arena, Visits *visits, Macro *macro)
{
    macro->is_measured = true;
    macro->fault = MACRO_CIRCULAR; /* for any that lead back to it meanwhile */
    macro->depth = 1;
    VECTOR_PUSH(arena, visits, (Visit){macro, macro->value});
}

/* Counts one word of a value, which may be a macro that has been measured. */
static MacroFault count_word(Macro *macro, const Macro *used)
{
    macro->words += 1 + (used ? used->words : 0);
    if (used && used->depth >= macro->depth)
        macro->depth = used->depth + 1;
    if (used && used->fault)
        return used->fault;
    return macro->words > MACRO_MOST_WORDS || macro->depth > MACRO_DEEPEST_NESTING ? MACRO_TOO_LARGE : MACRO_SOUND;
}

/* Without recursion: a chain must be followed to its end, for the verdict not to depend on where it was entered. */
static void measure(Arena *arena, const Macros *macros, Visits *visits)
{
    while (visits->count) {
        Visit *visit = VECTOR_LAST(*visits);
        Bytes rest = visit->rest;
        Bytes word = ini_next_word(&rest);
        Macro *used = word.size ? used_by(macros, visit->macro, word) : NULL;
        if (used && !used->is_measured && !used->fault) {
            begin_visit(arena, visits, used);
            continue;
        }
        visit->rest = rest;
        MacroFault fault = word.size ? count_word(visit->macro, used) : MACRO_SOUND;
        if (fault || !word.size) {
            visit->macro->fault = fault;
            visits->count--;
        }
    }
}

/* Behind it nothing is left to find, and they mostly stand at the top. */
static size_t end_of_last(Bytes text, const char *directive)
{
    size_t end = 0;
    for (Bytes rest = text_after(text, '#'); rest.size; rest = text_after(rest, '#'))
        end = text_starts_with(rest, directive) ? bytes_offset(text, rest) : end;
    return end;
}

bool may_have_directive(Bytes text, const char *directive)
{
    return ini_is_wide(text) || end_of_last(text, directive);
}

void find_defines(Arena *arena, Defines *defines, Buffer *contents)
{
    FileStatus status;
    if (source_read(defines->file, TEXT_SIZE_LIMIT, contents, &status))
        return;
    IniText text = ini_text(arena, defines->file, buffer_bytes(contents));
    size_t end = end_of_last(text.bytes, "define");
    IniReader reader = ini_reader(text.bytes);
    for (IniLine line; reader.at < end && ini_next_key(&reader, &line);) {
        if (!text_is(line.key, "#define"))
            continue;
        ini_cut_comment(&line, INI_ANY);
        Bytes name = ini_next_word(&line.value);
        Bytes value = text_trim(line.value);
        Macro *macro = ARENA_NEW(arena, Macro);
        *macro = (Macro){arena_copy(arena, name), arena_copy(arena, value), ini_place(&text, line.number, name),
                         ini_place(&text, line.number, value)};
        VECTOR_PUSH(arena, &defines->found, macro);
    }
}

static int by_location(const void *a, const void *b)
{
    return strcmp(((const Defines *)a)->file->location, ((const Defines *)b)->file->location);
}

DefiningFiles defining_files_of(Arena *arena, const Project *project)
{
    DefiningFiles files = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        if (may_hold_defines(file))
            VECTOR_PUSH(arena, &files, (Defines){&file->source});
    }
    VECTOR_SORT(files, by_location);
    return files;
}

const Macros *macros_of(Arena *arena, DefiningFiles files)
{
    Macros *macros = ARENA_NEW(arena, Macros);
    macros->keys = ini_keys(arena);
    FOR_EACH(const Defines, defines, files) {
        FOR_EACH(Macro *const, macro, defines->found)
            define(arena, macros, *macro);
    }
    Visits visits = {0};
    FOR_EACH(Macro *const, macro, macros->all) {
        if (!(*macro)->is_measured && !(*macro)->fault)
            begin_visit(arena, &visits, *macro);
        measure(arena, macros, &visits);
    }
    return macros;
}

// NOLINTNEXTLINE(misc-no-recursion): a sound macro nests no deeper than MACRO_DEEPEST_NESTING
void macro_expand(Arena *arena, const Macros *macros, const Macro *macro, IniPlace use, IniWords *words)
{
    if (macro->fault) {
        VECTOR_PUSH(arena, words, (IniWord){text_of("#"), use, use});
        return;
    }
    Bytes rest = macro->value;
    for (Bytes word = ini_next_word(&rest); word.size && words->count < MOST_EXPANDED_WORDS;
         word = ini_next_word(&rest)) {
        const Macro *used = used_by(macros, macro, word);
        if (used)
            macro_expand(arena, macros, used, use, words);
        else
            VECTOR_PUSH(arena, words, (IniWord){word, use, ini_place_within(macro->value_place, macro->value, word)});
    }
}
