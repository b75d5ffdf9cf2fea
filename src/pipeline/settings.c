#include "pipeline/settings.h"

#include <ini.h>

#include "base/nearest.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/options.h"

typedef struct Section Section;

typedef struct Loader {
    Arena *arena;
    const Catalog *catalog;
    const char *folder;
    Settings *settings;
    Bytes rest;
    uint32_t line;
    const Section *section;
    Failure failure;
} Loader;

struct Section {
    const char *name;
    Failure (*take)(Loader *loader, Bytes key, Bytes value);
};

static Failure refuse_word(const Loader *loader, const char *what, const Nearest *nearest)
{
    return arena_format(loader->arena, "unknown %s '%s'; the nearest is '%s'", what,
                        arena_string(loader->arena, nearest->wanted), arena_string(loader->arena, nearest->best));
}

static Failure refuse_value(const Loader *loader, Bytes value, const char *wanted)
{
    return arena_format(loader->arena, "the value '%s' is not %s", arena_string(loader->arena, value), wanted);
}

static Bytes unquoted(Bytes text)
{
    text = text_trim(text);
    uint8_t first = bytes_u8(text, 0);
    bool quoted = text.size >= 2 && (first == '"' || first == '\'') && bytes_u8(text, text.size - 1) == first;
    return quoted ? bytes_slice(text, 1, text.size - 2) : text;
}

/* Paths may hold spaces, so only commas separate them. Empty at the end. */
static Bytes next_path(Bytes *list)
{
    Bytes path = NO_BYTES;
    while (list->size && !path.size) {
        Bytes rest = text_trim(*list);
        size_t quoted = text_starts_with(rest, "\"") ? 1 + bytes_find(bytes_from(rest, 1), '"') : 0;
        size_t end = quoted + bytes_find(bytes_from(rest, quoted), ',');
        path = unquoted(bytes_slice(rest, 0, end));
        *list = bytes_from(rest, end + 1);
    }
    return path;
}

static const char *located(const Loader *loader, Bytes typed)
{
    return path_tidy(loader->arena, text_of(path_join(loader->arena, loader->folder, path_tidy(loader->arena, typed))));
}

static Failure take_game(Loader *loader, Bytes value)
{
    if (loader->settings->choices.profile)
        return "'game' is set twice";
    loader->settings->choices.profile = profile_named(unquoted(value));
    return loader->settings->choices.profile ? NULL : refuse_value(loader, value, "one of " GAME_NAMES);
}

/* Other tools' ways to write a list would match nothing, and no one would be told. */
static Failure take_globs(const Loader *loader, Bytes list, Globs *globs)
{
    for (Bytes glob = next_path(&list); glob.size; glob = next_path(&list)) {
        if (bytes_find(glob, '"') < glob.size ||
            (bytes_find(glob, '{') < glob.size && bytes_find(glob, '}') == glob.size))
            return refuse_value(loader, glob, "a glob: separate whole globs by commas, without brackets or braces");
        VECTOR_PUSH(loader->arena, globs, glob_of(loader->arena, loader->folder, glob));
    }
    return NULL;
}

static Failure take_excludes(Loader *loader, Bytes value)
{
    return take_globs(loader, value, &loader->settings->excludes);
}

static Failure take_bases(Loader *loader, Bytes value)
{
    for (Bytes path = next_path(&value); path.size; path = next_path(&value))
        VECTOR_PUSH(loader->arena, &loader->settings->bases, text_is(path, NO_BASE) ? NO_BASE : located(loader, path));
    return NULL;
}

static Failure take_baseline(Loader *loader, Bytes value)
{
    if (loader->settings->baseline)
        return "'baseline' is set twice";
    loader->settings->baseline = located(loader, unquoted(value));
    return NULL;
}

static Failure take_texture_sources(Loader *loader, Bytes value)
{
    value = unquoted(value);
    for (Bytes word = text_next_word(&value); word.size; word = text_next_word(&value)) {
        Bytes letters = bytes_from(word, text_starts_with(word, "."));
        if (!text_is(letters, "psd") && !text_is(letters, "tif") && !text_is(letters, "tiff") &&
            !text_is(letters, "png") && !text_is(letters, "tga"))
            return refuse_value(loader, word, "psd, tif, tiff, png or tga");
        VECTOR_PUSH(loader->arena, &loader->settings->choices.texture_sources,
                    arena_format(loader->arena, ".%s", arena_string(loader->arena, letters)));
    }
    return NULL;
}

static Failure take_general(Loader *loader, Bytes key, Bytes value)
{
    static const struct {
        const char *name;
        Failure (*take)(Loader *loader, Bytes value);
    } keys[] = {
        {"game", take_game},
        {"exclude", take_excludes},
        {"base", take_bases},
        {"baseline", take_baseline},
        {"texture-sources", take_texture_sources},
    };
    Nearest nearest = {.wanted = key};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (text_is(key, keys[i].name))
            return keys[i].take(loader, value);
        nearest_consider(&nearest, text_of(keys[i].name));
    }
    return refuse_word(loader, "key", &nearest);
}

static Failure take_rule(Loader *loader, Bytes key, Bytes value)
{
    value = unquoted(value);
    RuleChoice choice = {.enabled = !text_is(value, "off")};
    Failure failure = catalog_select(loader->catalog, loader->arena, key, &choice.selector);
    if (failure)
        return failure;
    for (Severity severity = SEVERITY_INFO; severity <= SEVERITY_ERROR; severity++)
        choice.severity = text_is(value, severity_name(severity)) ? severity : choice.severity;
    if (choice.enabled && !choice.severity && !text_is(value, "on"))
        return refuse_value(loader, value, "error, warning, info, on or off");
    FOR_EACH(const RuleChoice, earlier, loader->settings->choices.rules) {
        if (earlier->selector.rule == choice.selector.rule && earlier->selector.family == choice.selector.family)
            return arena_format(loader->arena, "'%s' is set twice", arena_string(loader->arena, key));
    }
    VECTOR_PUSH(loader->arena, &loader->settings->choices.rules, choice);
    return NULL;
}

static Failure take_ignore(Loader *loader, Bytes key, Bytes value)
{
    /* inih also splits at a colon, which a glob may hold: "mod.big:Art/old". */
    if (bytes_find(value, '=') < value.size) {
        key = text_of(arena_format(loader->arena, "%s:%s", arena_string(loader->arena, key),
                                   arena_string(loader->arena, text_next(&value, '='))));
    }
    FileIgnore ignore = {0};
    Failure failure = take_globs(loader, key, &ignore.globs);
    if (!failure)
        failure = catalog_select_list(loader->catalog, loader->arena, unquoted(value), &ignore.rules);
    VECTOR_PUSH(loader->arena, &loader->settings->ignores, ignore);
    return failure;
}

/* Takes the unit off a size such as "2 MB". Like Windows, it counts in 1,024s. */
static uint64_t take_unit(Bytes *size)
{
    static const char *const units[] = {"k", "kb", "kib", "m", "mb", "mib", "g", "gb", "gib"};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (text_ends_with(*size, units[i])) {
            *size = text_trim(bytes_slice(*size, 0, size->size - strlen(units[i])));
            return UINT64_C(1024) << (10 * (i / 3));
        }
    }
    return 1;
}

static Failure take_budget(Loader *loader, Bytes key, Bytes value)
{
    Budget *budget = &loader->settings->choices.budget;
    const struct {
        const char *name;
        uint64_t *limit;
    } keys[] = {
        {"triangles", &budget->triangles},
        {"vertices", &budget->vertices},
        {"mesh-triangles", &budget->mesh_triangles},
        {"mesh-vertices", &budget->mesh_vertices},
        {"bones", &budget->bones},
        {"passes", &budget->passes},
        {"file-size", &budget->file_size},
        {"texture-size", &budget->texture_size},
    };
    Nearest nearest = {.wanted = key};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        nearest_consider(&nearest, text_of(keys[i].name));
        if (!text_is(key, keys[i].name))
            continue;
        if (*keys[i].limit)
            return arena_format(loader->arena, "'%s' is set twice", keys[i].name);
        Bytes digits = unquoted(value);
        uint64_t unit = keys[i].limit == &budget->file_size ? take_unit(&digits) : 1;
        if (!text_to_number(digits, UINT32_MAX, keys[i].limit) || !*keys[i].limit)
            return refuse_value(loader, value, "a whole number from 1 to 4294967295");
        *keys[i].limit *= unit;
        return NULL;
    }
    return refuse_word(loader, "budget", &nearest);
}

/* inih says nothing of a section that holds no key, nor of text behind its bracket. */
static Failure enter_section(Loader *loader, Bytes line)
{
    static const Section sections[] = {
        {"w3dlint", take_general}, {"rules", take_rule}, {"per-file-ignores", take_ignore}, {"budget", take_budget}};
    if (text_trim(text_after(line, ']')).size)
        return "text follows the section's name; put a pattern that starts with '[' in quotes";
    Nearest nearest = {.wanted = text_trim(text_before(bytes_from(line, 1), ']'))};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        loader->section = &sections[i];
        if (text_is(nearest.wanted, sections[i].name))
            return NULL;
        nearest_consider(&nearest, text_of(sections[i].name));
    }
    return refuse_word(loader, "section", &nearest);
}

/* A glob takes any text, so a comment that became part of one would switch it off without a word. */
static Failure cut_comment(Bytes *line)
{
    bool quoted = false;
    for (size_t i = 0; i < line->size; i++) {
        uint8_t byte = line->data[i];
        uint8_t before = bytes_u8(*line, i - 1);
        bool stands_apart = before <= ' ' || before == ']';
        quoted ^= byte == '"';
        bool is_mark = byte == ';' ? !quoted || stands_apart : byte == '#' && !quoted && stands_apart;
        if (!is_mark)
            continue;
        if (quoted)
            return "a ';' behind a blank starts a comment even in quotes; in a glob, write '?' for it";
        if (!stands_apart)
            return "commas separate a list, and a comment needs a blank before its ';'; quote a path that holds one";
        if (byte == '#' && i && before != ']' && bytes_u8(*line, i + 1) > ' ')
            return "a comment needs a blank behind its '#'; quote a path that holds one";
        *line = text_trim(bytes_slice(*line, 0, i));
    }
    return quoted ? "a quote is not closed" : NULL;
}

static Failure prepare_line(Loader *loader, Bytes *line, size_t longest)
{
    if (text_is_terminated(*line))
        return "the file holds zero bytes, as UTF-16 does: save it as UTF-8";
    if (bytes_find(*line, '\r') < line->size)
        return "lines end in a carriage return alone: save the file with LF or CR LF";
    Failure failure = cut_comment(line);
    if (failure)
        return failure;
    if (line->size > longest)
        return arena_format(
            loader->arena,
            "the line is too long: it has %zu bytes and the limit is %zu; repeat the key to continue a list",
            line->size, longest);
    return text_starts_with(*line, "[") ? enter_section(loader, *line) : NULL;
}

/* Hands inih one whole line. It would split a long one, and take an indented one for more of the last value. */
static char *next_line(char *room, int size, void *context)
{
    Loader *loader = context;
    if (!loader->rest.size || loader->failure)
        return NULL;
    loader->line++;
    Bytes line = text_trim(text_next(&loader->rest, '\n'));
    loader->failure = prepare_line(loader, &line, (size_t)size - 2);
    if (loader->failure)
        return NULL;
    (void)snprintf(room, (size_t)size, "%.*s", (int)line.size, line.size ? (const char *)line.data : "");
    return room;
}

static int take_pair(void *context, const char *section, const char *key, const char *value)
{
    (void)section;
    Loader *loader = context;
    Bytes kept = arena_copy(loader->arena, text_of(value));
    if (!loader->section)
        loader->failure = arena_format(loader->arena, "'%s' stands before any section, such as [w3dlint]", key);
    else if (!*key || !*value)
        loader->failure = *key ? arena_format(loader->arena, "'%s' has no value", key) : "the value has no key";
    else
        loader->failure = loader->section->take(loader, arena_copy(loader->arena, text_of(key)), kept);
    return !loader->failure;
}

Failure settings_parse(Arena *arena, const Catalog *catalog, const char *folder, Bytes text, Settings *settings)
{
    Loader loader = {arena, catalog, folder, settings, .rest = text_without_byte_order_mark(text)};
    int faulty_line = ini_parse_stream(next_line, &loader, take_pair, &loader);
    if (faulty_line && (!loader.failure || (uint32_t)faulty_line < loader.line))
        return arena_format(arena, "%d: expected 'key = value' or '[section]'", faulty_line);
    return loader.failure ? arena_format(arena, "%u: %s", loader.line, loader.failure) : NULL;
}
