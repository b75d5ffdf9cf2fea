#include "graph/search.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/archive/packing.h"
#include "formats/asset_dat.h"
#include "formats/model.h"
#include "formats/presets/contents.h"
#include "formats/retail_list.h"
#include "project/members.h"

enum {
    HEADER_SIZE = 256, /* within which w3dlint's own files name it */
    LENGTH_BITS = 64,
    LONGEST_COUNTED = 64, /* of the bytes before the last word of a text with a length */
};

typedef enum ByteClass {
    CLASS_NONE,
    CLASS_PLAIN,
    CLASS_OTHER, /* of a name that has no plain letter */
} ByteClass;

/* A name may hold blanks, dots and dashes, so it is found by its longest word. */
typedef struct Wanted {
    Bytes name;
    size_t before_word;
    const struct Wanted *next;
} Wanted;

struct Sought {
    NameMap by_word;
    size_t shortest;
    uint64_t lengths;               /* a bit for each that a word has */
    uint8_t classes[UINT8_MAX + 1]; /* a word is a run of one ByteClass */
};

/* The first word at or after `start`. Empty at the end. */
static inline Bytes word_from(const Sought *sought, Bytes text, size_t start)
{
    while (start < text.size && !sought->classes[text.data[start]])
        start++;
    size_t end = start;
    while (end < text.size && sought->classes[text.data[end]] == sought->classes[text.data[start]])
        end++;
    return bytes_slice(text, start, end - start);
}

static inline Bytes word_after(const Sought *sought, Bytes text, Bytes word)
{
    return word_from(sought, text, bytes_offset(text, word) + word.size);
}

static void classify_bytes(Sought *sought, Names names)
{
    for (size_t byte = 0; byte <= UINT8_MAX; byte++) {
        uint8_t small = ascii_lower((uint8_t)byte);
        bool is_plain = byte == '_' || ascii_is_digit(small) || (small >= 'a' && small <= 'z');
        sought->classes[byte] = is_plain ? CLASS_PLAIN : CLASS_NONE;
    }
    FOR_EACH(const Bytes, name, names) {
        for (size_t i = word_from(sought, *name, 0).size ? name->size : 0; i < name->size; i++)
            sought->classes[name->data[i]] = CLASS_OTHER;
    }
}

const Sought *sought_of(Arena *arena, Names names)
{
    Sought *sought = ARENA_NEW(arena, Sought);
    sought->shortest = SIZE_MAX;
    classify_bytes(sought, names);
    NameMap met = {0};
    FOR_EACH(const Bytes, name, names) {
        Bytes longest = NO_BYTES;
        for (Bytes word = word_from(sought, *name, 0); word.size; word = word_after(sought, *name, word))
            longest = word.size > longest.size ? word : longest;
        if (!longest.size || name_map_add(&met, arena, *name, name))
            continue;
        Wanted *wanted = ARENA_NEW(arena, Wanted);
        *wanted = (Wanted){*name, bytes_offset(*name, longest)};
        Wanted *first = name_map_add(&sought->by_word, arena, longest, wanted);
        if (first) {
            wanted->next = first->next;
            first->next = wanted;
        }
        sought->shortest = longest.size < sought->shortest ? longest.size : sought->shortest;
        sought->lengths |= UINT64_C(1) << longest.size % LENGTH_BITS;
    }
    return sought;
}

typedef struct FileSearch {
    const Sought *sought;
    const Graph *graph;
    const ProjectFile *file;
    const IniReading *reading; /* NULL unless it is game data with lines */
    Bytes text;
    Arena *scratch;
    Arena *kept;
    Edges *words;
    NameMap met;

    /* Each follows the hits through the file. */
    IniReader reader;
    IniLine line;
    size_t next_name;
    size_t next_block;
} FileSearch;

/* Maps and menus put a text's length before it, and anything after it. */
static size_t counted_size(Bytes text, size_t start)
{
    return bytes_u16(text, start - sizeof(uint16_t));
}

static bool stands_at(const FileSearch *search, Bytes name, size_t start)
{
    const uint8_t *classes = search->sought->classes;
    Bytes text = search->text;
    bool goes_on =
        classes[bytes_u8(text, start + name.size)] == CLASS_PLAIN && classes[name.data[name.size - 1]] == CLASS_PLAIN;
    bool goes_back = classes[bytes_u8(text, start - 1)] == CLASS_PLAIN && classes[name.data[0]] == CLASS_PLAIN;
    return text_equal(bytes_slice(text, start, name.size), name) && !goes_back &&
           (!goes_on || counted_size(text, start) == name.size);
}

/* What precedes a comment, whose mark means nothing within quotes. Of a block comment only the first line is left out:
 * older Lua has none, and a word too many does no harm. */
static Bytes lua_code(Bytes line)
{
    uint8_t quote = 0;
    for (size_t i = 0; i < line.size; i++) {
        uint8_t byte = line.data[i];
        if (quote && byte == '\\')
            i++;
        else if (quote ? byte == quote : byte == '"' || byte == '\'')
            quote = quote ? 0 : byte;
        else if (!quote && byte == '-' && bytes_u8(line, i + 1) == '-')
            return bytes_slice(line, 0, i);
    }
    return line;
}

/* Goes on to the line of a hit, and keeps in its value only what the game may take for a name. Returns whether the hit
 * lies in that. */
static bool lies_in_code(FileSearch *search, size_t start)
{
    IniLine *line = &search->line;
    FileKind kind = search->file->source.kind;
    while (!line->whole.data || bytes_offset(search->text, line->whole) + line->whole.size <= start) {
        if (!ini_next_line(&search->reader, line))
            return false;
        const IniKey *key = ini_key_named(search->graph->keys, line->key);
        if (kind == KIND_SCRIPT || kind == KIND_WINDOW) {
            line->value = kind == KIND_SCRIPT ? lua_code(line->whole) : line->whole;
            continue;
        }
        ini_cut_comment(line, search->reader.dialect);
        size_t end = key && key->syntax == INI_INCLUDE ? 0 : bytes_offset(line->whole, line->value) + line->value.size;
        line->value = bytes_from(bytes_slice(line->whole, 0, end), key ? bytes_offset(line->whole, line->value) : 0);
    }
    return start - bytes_offset(search->text, line->value) < line->value.size;
}

static bool covers(IniPlace place, size_t start, size_t size)
{
    return !place.size || (place.offset <= start && start + size <= (size_t)place.offset + place.size);
}

static const IniBlock *block_of_line(FileSearch *search)
{
    const IniContents *contents = &search->reading->contents;
    const IniBlock *block = contents->blocks.items[search->next_block];
    for (size_t i = search->next_block + 1; i < contents->blocks.count; i++) {
        const IniBlock *next = contents->blocks.items[i];
        if (next->place.file == search->reading->file && next->place.line > search->line.number)
            break;
        block = next;
        search->next_block = i;
    }
    return block;
}

/* As a name that has an edge, or as that of the block which the line opens. */
static bool is_explained(FileSearch *search, const IniBlock *block, size_t start, size_t size)
{
    const IniContents *contents = &search->reading->contents;
    uint32_t line = search->line.number;
    if (block->name.size && block->place.file == search->reading->file && block->place.line == line &&
        search->file->source.kind != KIND_WINDOW && covers(block->place, start, size))
        return true;
    for (size_t i = search->next_name; i < contents->names.count; i++) {
        IniPlace place = ini_place_of(contents, &contents->names.items[i]);
        if (place.file != search->reading->file || place.line < line)
            search->next_name += i == search->next_name;
        else if (place.line > line || covers(place, start, size))
            return place.line == line;
    }
    return false;
}

/* In text each line counts, and elsewhere only the file. */
static void add_hit(FileSearch *search, Bytes name, size_t start)
{
    const Source *source = &search->file->source;
    bool has_lines =
        (kind_is_game_data(source->kind) && !kind_is_binary_game_data(source->kind)) || source->kind == KIND_SCRIPT;
    if (has_lines ? !lies_in_code(search, start) : name_map_add(&search->met, search->scratch, name, search) != NULL)
        return;
    const IniBlock *block = search->reading ? block_of_line(search) : NULL;
    if (block && is_explained(search, block, start, name.size))
        return;
    Span at = {source, (uint32_t)start, (uint32_t)name.size, .line = has_lines ? search->line.number : 0};
    User user = block ? (User){block->type, block->name}
                      : (User){source->kind == KIND_SCRIPT ? "Script" : "file", text_of(path_name(source->location))};
    VECTOR_PUSH(search->kept, search->words,
                (Edge){EDGE_WORD, MAY_BE, name, at, user, .file = search->file, .block = block});
}

static inline void look_up(FileSearch *search, Bytes word)
{
    if (!(search->sought->lengths >> word.size % LENGTH_BITS & 1))
        return;
    size_t at = bytes_offset(search->text, word);
    for (const Wanted *wanted = name_map_find(&search->sought->by_word, word); wanted; wanted = wanted->next) {
        if (wanted->before_word <= at && stands_at(search, wanted->name, at - wanted->before_word))
            add_hit(search, wanted->name, at - wanted->before_word);
    }
}

static void look_at_word(FileSearch *search, size_t start, size_t size)
{
    Bytes word = bytes_slice(search->text, start, size);
    look_up(search, word);
    size_t first = start;
    while (first && start - first < LONGEST_COUNTED && search->text.data[first - 1])
        first--;
    size_t counted_end = first + counted_size(search->text, first);
    if (counted_end > start && counted_end < start + size)
        look_up(search, bytes_slice(word, 0, counted_end - start));
}

/* Most of a map is numbers. A word that is long enough holds one of every so many bytes, so only those are tested. */
static void search_text(FileSearch *search)
{
    const Bytes text = search->text;
    const uint8_t *classes = search->sought->classes;
    const size_t shortest = search->sought->shortest;
    search->reader = ini_reader(text, search->reading ? search->reading->dialect : INI_GENERALS);
    for (size_t i = shortest - 1; i < text.size; i += shortest) {
        if (!classes[text.data[i]])
            continue;
        size_t start = i;
        while (start && classes[text.data[start - 1]] == classes[text.data[i]])
            start--;
        size_t size = word_from(search->sought, text, start).size;
        if (size >= shortest)
            look_at_word(search, start, size);
        i = start + size - 1;
    }
}

/* Baselines, manifests and reports list art without using it, and so does an index. */
static bool only_lists_art(const Project *project, const Source *source, Bytes contents)
{
    const char *name = path_name(source->location);
    FOR_EACH(const char *const, base, project->bases) {
        if (path_below(*base, source->location))
            return true;
    }
    Bytes header = bytes_slice(contents, 0, source->kind ? 0 : HEADER_SIZE);
    if (retail_list_has_header(header))
        return true;
    while (header.size && !text_starts_with(header, "w3dlint"))
        header = bytes_from(header, 1);
    return header.size || text_starts_with(text_of(name), "w3dlint") || text_is(text_of(name), ASSET_DAT_NAME);
}

/* The members of an opened archive are files of their own, and an excluded one is not loaded by the game. */
static Failure search_archive(const Project *project, const ProjectFile *file)
{
    if (!project_opens(project, file))
        return NULL;
    const OpenedArchive *opened = file_archive(file);
    return opened->failure || archive_is_whole(&opened->archive) ? opened->failure : "the archive is damaged";
}

static Failure read_unpacked(const Source *source, Arena *scratch, Buffer *contents, Bytes *text)
{
    FileStatus status;
    Failure failure = source_read_packed(source, MODEL_SIZE_LIMIT, contents, &status);
    *text = buffer_bytes(contents);
    if (failure || status.size > MODEL_SIZE_LIMIT)
        return failure ? failure : "it is larger than 512 MiB";
    if (foreign_content(*text).kind == FOREIGN_LFS_POINTER)
        return "Git LFS has not fetched it";
    bool has_reader = kind_is_model(source->kind) || kind_is_game_data(source->kind);
    if (source->tree->archive && has_reader && !compression_of(*text) && looks_encrypted(*text))
        return "it seems to be encrypted";
    return unpack(scratch, text);
}

Failure search_file(const Sought *sought, const Graph *graph, const ProjectFile *file, Arena *scratch, Buffer *contents,
                    Arena *kept, Edges *words)
{
    const Source *source = &file->source;
    if (!may_name_art(source->location) || only_lists_art(graph->project, source, NO_BYTES))
        return NULL;
    if (file->is_sealed)
        return "it is a link that leads out of the project";
    if (source->kind == KIND_ARCHIVE && !source->tree->archive)
        return search_archive(graph->project, file);
    if (kind_is_model(source->kind) && !outline_is_damaged(file_outline(file)))
        return NULL;
    const IniReading *reading = graph_node(graph, file)->reading;
    FileSearch search = {sought, graph, file, reading && reading->is_game_data ? reading : NULL, .scratch = scratch,
                         kept,   words};
    Failure failure = read_unpacked(source, scratch, contents, &search.text);
    if (failure || only_lists_art(graph->project, source, search.text))
        return failure;
    if (search.reading && kind_is_binary_game_data(source->kind)) {
        if (!ini_is_complete(reading))
            return "it is damaged";
        search.text = presets_unexplained(scratch, &reading->contents, search.text);
        search.reading = NULL;
    }
    if (text_is_utf16(search.text) && (search.reading || text_starts_with(search.text, "\xFF\xFE")))
        search.text = text_narrowed(scratch, search.text);
    search_text(&search);
    return NULL;
}
