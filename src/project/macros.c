#include "project/macros.h"

#include "base/digest.h"
#include "base/text.h"

enum {
    MOST_EXPANDED_WORDS = 256 /* of one line; no key reads that many names */
};

static void define(Arena *arena, Macros *macros, Macro *macro)
{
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

/* After it nothing is left to find, and they mostly stand at the top. */
static size_t end_of_last_define(Bytes text)
{
    size_t end = 0;
    for (Bytes rest = text_after(text, '#'); rest.size; rest = text_after(rest, '#'))
        end = text_starts_with(rest, "define") ? bytes_offset(text, rest) + bytes_find(rest, '\n') : end;
    return end;
}

/* Their places have no file. */
typedef struct Defines {
    VECTOR(Macro) macros;
    uint64_t digest;
} Defines;

static void find_defines(Arena *kept, IniFile file, Defines *defines)
{
    IniReader reader = ini_reader(bytes_slice(file.bytes, 0, end_of_last_define(file.bytes)), INI_ANY);
    for (IniLine line; ini_next_line(&reader, &line);) {
        if (!text_is(line.key, "#define"))
            continue;
        ini_cut_comment(&line, INI_ANY);
        Bytes name = ini_next_word(&line.value);
        Bytes value = text_trim(line.value);
        VECTOR_PUSH(kept, &defines->macros,
                    (Macro){arena_copy(kept, name), arena_copy(kept, value), ini_place(&file, line.number, name),
                            ini_place(&file, line.number, value)});
        uint64_t place = (uint64_t)line.number << 32 | bytes_offset(file.bytes, line.whole);
        defines->digest = digest_of(line.whole, digest_of_number(place + file.is_narrowed, defines->digest));
    }
}

void file_learn_defines(const ProjectFile *file, Buffer *contents)
{
    if (fact_find(file->facts, FACT_DEFINES, 0))
        return;
    Fact fact = {FACT_DEFINES};
    Arena scratch = {0};
    fact.value = ARENA_NEW(&fact.arena, Defines);
    if (source_read_text(&file->source, contents, &fact.status))
        fact.status = (FileStatus){0};
    else
        find_defines(&fact.arena, ini_file(&scratch, NULL, buffer_bytes(contents)), fact.value);
    arena_release(&scratch);
    (void)fact_add(file->facts, fact);
}

static const Defines *defines_of(const ProjectFile *file)
{
    Buffer contents = {0};
    file_learn_defines(file, &contents);
    buffer_release(&contents);
    return fact_find(file->facts, FACT_DEFINES, 0)->value;
}

const Macros *macros_of(Arena *arena, const Project *project)
{
    VECTOR(const ProjectFile *) files = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        if (may_hold_defines(file) && defines_of(file)->macros.count)
            VECTOR_PUSH(arena, &files, file);
    }
    VECTOR_SORT(files, files_by_path);
    Macros *macros = ARENA_NEW(arena, Macros);
    FOR_EACH(const ProjectFile *const, file, files) {
        Defines defines = *defines_of(*file);
        macros->digest = digest_of(text_of((*file)->source.location), digest_of_number(defines.digest, macros->digest));
        VECTOR_UNSHARE(arena, &defines.macros);
        FOR_EACH(Macro, macro, defines.macros) {
            macro->place.file = macro->value_place.file = &(*file)->source;
            define(arena, macros, macro);
        }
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
        VECTOR_PUSH(arena, words, (IniWord){text_of("#"), use});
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
