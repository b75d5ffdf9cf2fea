#include "graph/game_data/reading.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/game_ini/skim.h"
#include "formats/game_ini/wnd.h"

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

typedef struct HeldMention {
    IniWord word;
    const IniBlock *owner;
} HeldMention;

typedef struct Includer {
    Arena *arena;
    const Project *project;
    const Macros *macros;
    IniListener listener;
    VECTOR(HeldMention) held; /* until the file has shown that it is game data */
    IniReading reading;
    IniScan scan;
    IniWords words;    /* of the line at hand */
    bool has_expanded; /* a #define on that line, whose value may hold a cue */
    NameMap texts;     /* by location */
    NameMap noted_macros;
    size_t includes;
    size_t included_bytes;
} Includer;

static inline const Macro *macro_met(Includer *includer, Bytes word)
{
    const Macro *macro = macro_named(includer->macros, word);
    if (macro && macro->fault >= MACRO_CIRCULAR &&
        !name_map_add(&includer->noted_macros, includer->arena, macro->name, macro))
        VECTOR_PUSH(includer->arena, &includer->reading.runaway_macros, macro);
    return macro;
}

static inline void add_word(Includer *includer, const IniEntry *entry, Bytes text)
{
    const Macro *macro = macro_met(includer, text);
    IniPlace place = ini_place(entry->text, entry->line.number, text);
    if (macro) {
        macro_expand(includer->arena, includer->macros, macro, place, &includer->words);
        includer->has_expanded = true;
        return;
    }
    IniWord *word = VECTOR_EXTEND(includer->arena, &includer->words);
    word->text = text;
    word->place = word->written = (IniPlace){place.file, place.line, place.offset, place.size};
    word->is_taken = false;
}

static void add_labelled_word(Includer *includer, const IniEntry *entry, Bytes word)
{
    while (word.size) {
        Bytes piece = text_next(&word, ':');
        if (piece.size)
            add_word(includer, entry, piece);
    }
}

static void read_words(Includer *includer, IniEntry *entry)
{
    bool has_labels = name_key_has_labels(entry->row);
    includer->words.count = 0;
    includer->has_expanded = false;
    IniWordReader reader = ini_word_reader(&entry->line);
    for (Bytes word = ini_read_word(&reader); word.size; word = ini_read_word(&reader)) {
        if (has_labels)
            add_labelled_word(includer, entry, word);
        else
            add_word(includer, entry, word);
    }
    entry->words.items = includer->words.items;
    entry->words.count = includer->words.count;
}

static void hold_mention(void *context, const IniWord *word, const IniBlock *owner)
{
    Includer *includer = context;
    VECTOR_PUSH(includer->arena, &includer->held, (HeldMention){*word, owner});
}

static void release_mentions(Includer *includer)
{
    FOR_EACH(const HeldMention, held, includer->held)
        includer->listener.mention(includer->listener.context, &held->word, held->owner);
    includer->held.count = 0;
}

/* A key that is not known may be a word of Lua. */
static void mention_line(Includer *includer, IniEntry *entry, IniNeed need)
{
    const IniScan *scan = &includer->scan;
    IniListener listener = {hold_mention, includer, includer->listener.sieve};
    if (ini_scan_found_game_data(scan)) {
        release_mentions(includer);
        listener = includer->listener;
    }
    if (need == INI_NEEDS_WORDS) {
        FOR_EACH(const IniWord, word, entry->words) {
            if (!word->is_taken)
                mention_words(&listener, word, scan->block);
        }
        return;
    }
    ini_cut_comment(&entry->line, scan->dialect);
    if (!entry->key)
        mention_slice(&listener, entry->text, entry->line.number, entry->line.key, scan->block);
    mention_slice(&listener, entry->text, entry->line.number, entry->line.value, scan->block);
}

static const Bytes *text_of_file(Includer *includer, const Source *file)
{
    Bytes *text = name_map_find(&includer->texts, text_of(file->location));
    Buffer contents = {0};
    FileStatus status;
    if (!text && !source_read(file, TEXT_SIZE_LIMIT, &contents, &status)) {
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

static void read_text(Includer *includer, const Inclusion *inclusion, Bytes bytes);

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
    draw_note_gap(&includer->scan.draw);
    VECTOR_PUSH(arena, &includer->reading.failed_includes, failed);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_INCLUDE
static void read_text(Includer *includer, const Inclusion *inclusion, Bytes bytes)
{
    IniText text = ini_text(includer->arena, inclusion->file, bytes);
    ini_scan_encoding(&includer->scan, &text);
    IniSkimmer skimmer;
    ini_skim_begin(&skimmer, text.bytes, includer->macros->keys, includer->scan.dialect);
    IniEntry entry = {&text};
    Lookout lookout = lookout_on(&includer->listener, text.bytes);
    while (!includer->reading.is_abandoned &&
           ini_skim(&skimmer, ini_scan_wants_unknown_keys(&includer->scan) ? text.bytes.data : lookout.ahead.data,
                    &entry)) {
        bool is_heard = lookout_passes(&lookout, entry.line.whole);
        const IniBlock *block = includer->scan.block;
        IniNeed need = ini_scan_line(&includer->scan, &entry);
        if (need == INI_NEEDS_WORDS) {
            read_words(includer, &entry);
            ini_scan_words(&includer->scan, &entry);
            is_heard |= includer->has_expanded && includer->listener.mention;
        } else if (need == INI_NEEDS_INCLUDE) {
            include(includer, inclusion, ini_next_word(&entry.line.value), ini_entry_place(&entry));
        } else if (need == INI_NEEDS_DEFINE) {
            macro_met(includer, ini_next_word(&entry.line.value));
        }
        if (is_heard && need != INI_NEEDS_INCLUDE && includer->scan.block == block)
            mention_line(includer, &entry, need);
    }
    includer->scan.follows_end &= !entry.follows_unknown;
}

static IniReading read_ini(const IniRequest *request, const Source *file, Bytes text)
{
    Includer includer = {request->arena, request->project, request->macros, request->listener,
                         .texts.exact_case = true};
    IniScan *scan = &includer.scan;
    ini_scan_begin(scan, request->arena, request->macros->keys, request->dialect);
    scan->skips_definitions = request->skips_definitions;
    scan->skips_state_flags = request->skips_state_flags && !request->macros->all.count; /* one may run away there */
    scan->draw.filter = request->filter;
    scan->has_proof = file->kind == KIND_INCLUDE;
    read_text(&includer, &(Inclusion){file, NULL, 0}, text);
    ini_scan_end(scan);
    if (!ini_scan_found_game_data(scan))
        return (IniReading){request->dialect};
    release_mentions(&includer);
    IniReading reading = includer.reading;
    reading.dialect = request->dialect;
    reading.is_game_data = true;
    reading.blocks = scan->blocks;
    reading.names = scan->names.names;
    reading.bones = scan->names.bones;
    reading.modules = scan->draw.modules;
    reading.has_modules = scan->draw.found_module;
    reading.is_bfme = scan->draw.found_bfme;
    reading.faults = scan->faults;
    return reading;
}

IniReading ini_read(const IniRequest *request, const Source *file, Bytes text)
{
    bool is_window = file->kind == KIND_WINDOW;
    if (!is_window && file->kind != KIND_SCRIPT)
        return read_ini(request, file, text);
    IniReading reading = {request->dialect, .is_game_data = true};
    IniBlock *block = ARENA_NEW(request->arena, IniBlock);
    *block = (IniBlock){
        text_of(is_window ? "Window" : "Script"), text_of(path_name(file->location)), {file, 1}, .ordinal = 1};
    VECTOR_PUSH(request->arena, &reading.blocks, block);
    IniText whole = ini_text(request->arena, file, text);
    if (is_window)
        reading.names = window_images(request->arena, &whole, block, &request->listener);
    else if (request->listener.mention)
        mention_lua(&request->listener, &whole, block);
    return reading;
}
