/* Reads a manifest. A line is words between blanks, and its first word says what it is; indentation is for people. */
#include "project/manifest.h"

#include <inttypes.h>

#include "base/saved_text.h"
#include "base/text.h"
#include "project/manifest_words.h"

typedef struct Line {
    Arena *arena;
    Bytes rest;
    Failure failure; /* the first */
} Line;

/* A model under construction. Its objects' bones and parts are handed out when it is finished. */
typedef struct Draft {
    Outline outline;
    VECTOR(OutlineObject) objects;
    VECTOR(OutlineBone) bones;
    VECTOR(OutlinePart) parts;
} Draft;

static Bytes next_word(Line *line)
{
    size_t start = 0;
    while (start < line->rest.size && line->rest.data[start] <= ' ')
        start++;
    size_t end = start;
    while (end < line->rest.size && line->rest.data[end] > ' ')
        end++;
    Bytes word = bytes_slice(line->rest, start, end - start);
    line->rest = bytes_from(line->rest, end);
    return word;
}

static bool take_word(Line *line, const char *wanted)
{
    Line ahead = *line;
    bool is_next = text_is(next_word(&ahead), wanted);
    line->rest = is_next ? ahead.rest : line->rest;
    return is_next;
}

static void refuse(Line *line, const char *expected, Bytes word)
{
    enum {
        LONGEST_WORD_SHOWN = 60
    };
    const char *found = arena_string(line->arena, bytes_slice(word, 0, LONGEST_WORD_SHOWN));
    if (!line->failure)
        line->failure = word.size ? arena_format(line->arena, "expected %s, but found \"%s\"", expected, found)
                                  : arena_format(line->arena, "expected %s, but the line ends", expected);
}

static void expect_end(Line *line)
{
    Bytes word = next_word(line);
    if (word.size)
        refuse(line, "the end of the line", word);
}

static size_t hex_digit(uint8_t letter)
{
    return bytes_find(text_of("0123456789abcdef"), ascii_lower(letter));
}

static Bytes take_name(Line *line)
{
    enum {
        RADIX = 16
    };
    Bytes word = next_word(line);
    if (!word.size)
        refuse(line, "a name", word);
    if (bytes_find(word, '%') == word.size)
        return text_is(word, MANIFEST_EMPTY_NAME) ? NO_BYTES : word;
    uint8_t *name = ARENA_ARRAY(line->arena, uint8_t, word.size);
    size_t size = 0;
    for (Reader reader = {word, false}; reader.rest.size;) {
        size_t byte = reader_u8(&reader);
        if (byte == '%') {
            size_t high = hex_digit(reader_u8(&reader));
            size_t low = hex_digit(reader_u8(&reader));
            if (high == RADIX || low == RADIX)
                refuse(line, "two hexadecimal digits after each %", word);
            byte = high * RADIX + low;
        }
        name[size++] = (uint8_t)byte;
    }
    return (Bytes){name, size};
}

static uint32_t take_number(Line *line)
{
    Bytes word = next_word(line);
    uint64_t number = UINT32_MAX;
    if (!text_is(word, "-") && !text_to_number(word, UINT32_MAX, &number))
        refuse(line, "a number", word);
    return (uint32_t)number;
}

static void read_object(Line *line, W3dId id, Draft *draft)
{
    OutlineObject object = outline_object_named(id, take_name(line));
    if (take_word(line, "on"))
        object.skeleton = take_name(line);
    if (take_word(line, "needs"))
        object.needs.count = take_number(line);
    object.readable = !take_word(line, "opaque");
    VECTOR_PUSH(line->arena, &draft->objects, object);
}

static void read_bone(Line *line, Draft *draft)
{
    OutlineBone bone = {.name = take_name(line)};
    bone.parent = take_number(line);
    VECTOR_PUSH(line->arena, &draft->bones, bone);
    VECTOR_LAST(draft->objects)->bones.count++;
}

static void read_part(Line *line, W3dRole role, Draft *draft)
{
    OutlinePart part = {.name = take_name(line), .role = role};
    part.bone = take_number(line);
    if (text_trim(line->rest).size)
        part.bone_name = arena_string(line->arena, take_name(line));
    VECTOR_PUSH(line->arena, &draft->parts, part);
    VECTOR_LAST(draft->objects)->parts.count++;
}

/* Returns whether a model can hold a line that starts with this word. */
static bool read_model_line(Line *line, Bytes word, Draft *draft)
{
    if (draft->objects.count && text_is(word, "bone")) {
        read_bone(line, draft);
        return true;
    }
    for (size_t i = 0; draft->objects.count && i < COUNT_OF(manifest_roles); i++) {
        if (text_is(word, manifest_roles[i])) {
            read_part(line, (W3dRole)i, draft);
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(manifest_kinds); i++) {
        if (text_is(word, manifest_kinds[i].word)) {
            read_object(line, manifest_kinds[i].id, draft);
            return true;
        }
    }
    return false;
}

static void read_marks(Line *line, Outline *outline)
{
    outline->whole = !take_word(line, "partial");
    outline->from_later_game = take_word(line, "later-game");
}

const Outline *manifest_outline(Arena *arena, Bytes lines)
{
    Draft draft = {0};
    Line line = {arena, text_next(&lines, '\n')};
    next_word(&line);
    next_word(&line);
    read_marks(&line, &draft.outline);
    while (lines.size) {
        line.rest = text_next(&lines, '\n');
        Bytes word = next_word(&line);
        read_model_line(&line, word, &draft);
    }
    size_t bones = 0;
    size_t parts = 0;
    FOR_EACH(OutlineObject, object, draft.objects) {
        object->bones.items = object->bones.count ? &draft.bones.items[bones] : NULL;
        object->parts.items = object->parts.count ? &draft.parts.items[parts] : NULL;
        bones += object->bones.count;
        parts += object->parts.count;
    }
    Outline *outline = ARENA_NEW(arena, Outline);
    *outline = draft.outline;
    outline->objects.items = draft.objects.items;
    outline->objects.count = draft.objects.count;
    outline_index(arena, outline);
    return outline;
}

/* The next line that is neither blank nor a comment, trimmed. Empty at the end. */
static Bytes next_line(Bytes *rest, size_t *number)
{
    while (rest->size) {
        Bytes line = text_trim(text_next(rest, '\n'));
        ++*number;
        if (line.size && line.data[0] != '#')
            return line;
    }
    return NO_BYTES;
}

static bool take_signature(Line *line)
{
    for (Line wanted = {.rest = text_of(MANIFEST_HEADER)}; text_trim(wanted.rest).size;) {
        if (!text_equal(next_word(line), next_word(&wanted)))
            return false;
    }
    return true;
}

bool manifest_has_header(Bytes text)
{
    size_t number = 0;
    text = text_without_byte_order_mark(text);
    return take_signature(&(Line){.rest = next_line(&text, &number)});
}

static Failure read_header(Arena *arena, Bytes header)
{
    if (bytes_find(header, '\r') < header.size)
        return "lines end in a carriage return alone: save the file with LF or CR LF";
    Line line = {arena, header};
    take_signature(&line);
    Bytes word = next_word(&line);
    uint64_t version = 0;
    if (!text_to_number(word, UINT64_MAX, &version) || version == 0)
        refuse(&line, "the format's version", word);
    else if (version > MANIFEST_VERSION)
        return arena_format(arena,
                            "the manifest has version %" PRIu64 ", and this w3dlint reads up to %d: update w3dlint",
                            version, MANIFEST_VERSION);
    expect_end(&line);
    return line.failure;
}

/* The draft serves only for checking, so each model reuses its room. */
static void check_line(Line *line, Bytes whole, Draft *draft, ManifestFiles *files)
{
    Bytes word = next_word(line);
    ManifestFile *last = files->count ? VECTOR_LAST(*files) : NULL;
    if (text_is(word, "file")) {
        VECTOR_PUSH(line->arena, files, (ManifestFile){take_name(line)});
    } else if (text_is(word, "model")) {
        VECTOR_PUSH(line->arena, files, (ManifestFile){take_name(line), whole});
        read_marks(line, &draft->outline);
        draft->objects.count = draft->bones.count = draft->parts.count = 0;
    } else if (last && last->lines.size && read_model_line(line, word, draft)) {
        last->lines.size = bytes_offset(last->lines, bytes_end(whole));
    } else {
        refuse(line, last && last->lines.size ? "a file, a model or what a model holds" : "a file or a model", word);
    }
    expect_end(line);
}

Failure manifest_parse(Arena *arena, Bytes text, ManifestFiles *files)
{
    Bytes rest = text_without_byte_order_mark(text);
    size_t number = 0;
    Failure failure = read_header(arena, next_line(&rest, &number));
    Draft draft = {0};
    bool has_ended = false;
    while (!failure) {
        Bytes whole = next_line(&rest, &number);
        if (!whole.size)
            break;
        Line line = {arena, whole};
        if (has_ended)
            refuse(&line, "nothing after the line \"end\"", next_word(&line));
        else if (text_is(whole, "end"))
            has_ended = true;
        else
            check_line(&line, whole, &draft, files);
        failure = line.failure;
    }
    if (!failure && !has_ended)
        failure = "the manifest is cut off: its last line is not \"end\"";
    if (!failure)
        return NULL;
    Failure cause = saved_text_fault(text, &number);
    return arena_format(arena, "%zu: %s", number, cause ? cause : failure);
}
