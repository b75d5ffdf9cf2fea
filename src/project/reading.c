#include "project/reading.h"

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"
#include "formats/game_ini/collector.h"
#include "formats/presets/contents.h"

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
    const IniSetup *setup;
    Arena *arena;
    Arena *kept;
    IniReading *reading;
    IniScan scan;
    NameMap texts;   /* these two by location */
    NameMap sources; /* in kept memory */
    NameMap noted_macros;
    size_t included_bytes;
    bool lacks_a_text; /* which may be readable another time */
} Includer;

static const Source *kept_source(Includer *includer, const Source *source)
{
    Source *kept = name_map_find(&includer->sources, text_of(source->location));
    if (!kept) {
        kept = source_copy(includer->kept, source);
        kept->tree = NULL;
        name_map_add(&includer->sources, includer->arena, text_of(kept->location), kept);
    }
    return kept;
}

static const Macro *macro_met(Includer *includer, Bytes word)
{
    const Macro *macro = macro_named(includer->setup->macros, word);
    if (macro && macro->fault >= MACRO_CIRCULAR &&
        !name_map_add(&includer->noted_macros, includer->arena, macro->name, macro)) {
        Macro kept = {arena_copy(includer->kept, macro->name), .place = macro->place, .fault = macro->fault};
        kept.place.file = kept_source(includer, macro->place.file);
        VECTOR_PUSH(includer->kept, &includer->reading->runaway_macros, kept);
    }
    return macro;
}

static void add_word(Includer *includer, IniEntry *entry, Bytes text)
{
    const Macro *macro = macro_met(includer, text);
    IniPlace place = ini_place(entry->file, entry->line.number, text);
    size_t first = entry->words.count;
    if (macro)
        macro_expand(includer->arena, includer->setup->macros, macro, place, &entry->words);
    else
        VECTOR_PUSH(includer->arena, &entry->words, (IniWord){text, place});
    for (size_t i = first; macro && i < entry->words.count; i++) {
        IniPlace *written = &entry->words.items[i].written;
        written->file = written->file ? kept_source(includer, written->file) : NULL;
    }
}

static void read_words(Includer *includer, IniEntry *entry)
{
    bool has_labels = name_key_has_labels(entry->row);
    Bytes rest = entry->line.value;
    entry->words.count = 0;
    for (Bytes word = ini_next_word(&rest); word.size; word = ini_next_word(&rest)) {
        while (word.size) {
            Bytes piece = has_labels ? text_before(word, ':') : word;
            word = bytes_from(word, piece.size + 1);
            if (piece.size)
                add_word(includer, entry, piece);
        }
    }
}

static const Bytes *text_of_file(Includer *includer, const Source *file)
{
    Bytes *text = name_map_find(&includer->texts, text_of(file->location));
    if (text)
        return text;
    text = ARENA_NEW(includer->arena, Bytes);
    if (source_keep_text(file, includer->arena, text)) {
        includer->lacks_a_text = true;
        return NULL;
    }
    name_map_add(&includer->texts, includer->arena, text_of(file->location), text);
    return text;
}

static bool is_being_read(const Inclusion *inclusion, const Source *file)
{
    while (inclusion && strcmp(inclusion->file->location, file->location) != 0)
        inclusion = inclusion->outer;
    return inclusion != NULL;
}

/* The path starts at the including file, even if a slash leads it. */
static const char *location_of_include(Arena *arena, const Source *includer, Bytes path)
{
    while (text_starts_with(path, "\\") || text_starts_with(path, "/"))
        path = bytes_from(path, 1);
    return path_tidy(arena, text_of(path_join(arena, path_folder(arena, includer->location), path_tidy(arena, path))));
}

static void read_text(Includer *includer, const Inclusion *inclusion, Bytes bytes);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_INCLUDE
static void include(Includer *includer, const Inclusion *outer, Bytes path, IniPlace place)
{
    const Project *project = includer->setup->project;
    IniReading *reading = includer->reading;
    const char *location = location_of_include(includer->arena, outer->file, path);
    const ProjectFile *file = project_file_included(project, includer->arena, location);
    const Bytes *text = file && !file->is_sealed ? text_of_file(includer, &file->source) : NULL;
    IncludeFault fault = text ? INCLUDE_SOUND : INCLUDE_ABSENT;
    includer->included_bytes += text ? text->size : 0;
    if (reading->includes.count >= MOST_INCLUDES || includer->included_bytes > MOST_INCLUDED_BYTES ||
        outer->depth >= DEEPEST_INCLUDE)
        fault = INCLUDE_TOO_LARGE;
    else if (file ? file->is_sealed : !path_below(project->root, location))
        fault = INCLUDE_OUTSIDE;
    else if (file && is_being_read(outer, &file->source))
        fault = INCLUDE_CIRCULAR;
    VECTOR_PUSH(
        includer->kept, &reading->includes,
        (Include){fault, arena_copy(includer->kept, path), arena_string(includer->kept, text_of(location)), place});
    reading->is_abandoned = fault == INCLUDE_TOO_LARGE;
    if (text && !fault)
        read_text(includer, &(Inclusion){kept_source(includer, &file->source), outer, outer->depth + 1}, *text);
    else
        includer->scan.draw.has_gap = true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_INCLUDE
static void read_text(Includer *includer, const Inclusion *inclusion, Bytes bytes)
{
    IniFile file = ini_file(includer->arena, inclusion->file, bytes);
    ini_scan_encoding(&includer->scan, &file);
    IniReader reader = ini_reader(file.bytes, includer->setup->dialect);
    IniEntry entry = {&file};
    while (!includer->reading->is_abandoned && ini_next_line(&reader, &entry.line)) {
        IniNeed need = ini_scan_line(&includer->scan, &entry);
        if (need == INI_NEEDS_WORDS) {
            read_words(includer, &entry);
            ini_scan_words(&includer->scan, &entry);
        } else if (need == INI_NEEDS_INCLUDE) {
            include(includer, inclusion, ini_first_word(&entry.line), ini_entry_place(&entry));
        } else if (need == INI_NEEDS_DEFINE) {
            (void)macro_met(includer, ini_first_word(&entry.line));
        }
    }
}

static void read_presets(Includer *includer, Bytes bytes, bool is_packed)
{
    IniReading *reading = includer->reading;
    const Source *file = reading->file;
    bool is_list = file->kind == KIND_DEPENDENCIES;
    reading->is_game_data = !is_list || !is_foreign_dependency_file(bytes);
    if (!reading->is_game_data)
        return;
    Presets presets = (is_list ? dependencies_parse : presets_parse)(includer->arena, bytes);
    IniCollector collector = ini_collector(includer->arena, includer->kept);
    (void)ini_add_block(&collector, (IniBlock){is_list ? "Level" : "Database", path_stem(file->location), {file}});
    collect_presets(&collector, &(IniFile){file, bytes}, &presets, is_packed);
    reading->contents = ini_collected(&collector);
}

static void read_contents(Includer *includer, Bytes text)
{
    IniReading *reading = includer->reading;
    const Source *file = reading->file;
    IniCollector collector = ini_collector(includer->arena, includer->kept);
    if (file->kind == KIND_WINDOW) {
        IniFile whole = ini_file(includer->arena, file, text);
        (void)ini_add_block(&collector, (IniBlock){"Window", text_of(path_name(file->location)), {file, 1}});
        collect_window_images(&collector, &whole);
    } else {
        const IniSetup *setup = includer->setup;
        includer->scan = (IniScan){&collector,
                                   setup->keys,
                                   setup->dialect,
                                   {&collector},
                                   {&collector, setup->dialect},
                                   {&collector, setup->keys, setup->grammar},
                                   .has_proof = file->kind == KIND_INCLUDE};
        read_text(includer, &(Inclusion){file, NULL, 0}, text);
    }
    reading->is_game_data = file->kind == KIND_WINDOW || ini_scan_end(&includer->scan);
    if (reading->is_game_data)
        reading->contents = ini_collected(&collector);
}

/* A reading holds for as long as the macros, and the files at the places that it includes, are the same. */
static uint64_t premise_of(const IniSetup *setup, const IniReading *reading, Arena *scratch)
{
    uint64_t premise =
        digest_of(text_of(setup->project->root), digest_of_number(setup->grammar.games, setup->macros->digest));
    FOR_EACH(const char *const, word, setup->grammar.added_words)
        premise = digest_of(text_of(*word), premise);
    FOR_EACH(const Include, include, reading->includes) {
        const ProjectFile *file = project_file_included(setup->project, scratch, include->location);
        premise = digest_of_number(file ? file->facts->serial : 0, premise);
    }
    return premise;
}

const IniReading *file_reading(const IniSetup *setup, const ProjectFile *file, Arena *scratch, Buffer *contents)
{
    for (const Fact *known = file->facts->newest[FACT_READING]; known; known = known->next) {
        if (known->premise == premise_of(setup, known->value, scratch))
            return known->value;
    }
    Fact fact = {FACT_READING};
    IniReading *reading = fact.value = ARENA_NEW(&fact.arena, IniReading);
    Includer includer = {setup, scratch, &fact.arena, reading, .texts.exact_case = true, .sources.exact_case = true};
    *reading = (IniReading){kept_source(&includer, &file->source), setup->dialect};
    Failure failure = source_read_text(&file->source, contents, &fact.status);
    reading->failure = failure ? arena_string(&fact.arena, text_of(failure)) : NULL;
    reading->is_unfetched = failure && fact.status.kind == ENTRY_UNFETCHED;
    if (!failure && kind_is_binary_game_data(file->source.kind))
        read_presets(&includer, buffer_bytes(contents), file->source.tree->archive != NULL);
    else if (!failure)
        read_contents(&includer, buffer_bytes(contents));
    if (failure || includer.lacks_a_text)
        fact.status = (FileStatus){0};
    fact.premise = premise_of(setup, reading, scratch);
    return fact_add(file->facts, fact)->value;
}
