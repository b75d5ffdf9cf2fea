#include "config/settings.h"

#include "base/nearest.h"
#include "base/saved_text.h"
#include "base/text.h"
#include "config/settings_line.h"
#include "store/kinds.h"

typedef struct Section Section;

typedef struct Loader {
    Arena *arena;
    const Catalog *catalog;
    const PathOrigin *origin;
    Settings *settings;
    const Section *section;
} Loader;

struct Section {
    const char *name;
    Failure (*take)(Loader *loader, Bytes key, Bytes value);
};

/* It looks like a blank, so a message that only showed the word would seem to refuse a right one. */
static Failure refuse_no_break_space(const Loader *loader, Bytes word)
{
    const char *shown = arena_string(loader->arena, word);
    return strstr(shown, NO_BREAK_SPACE)
               ? arena_format(loader->arena, "'%s' holds a no-break space: type it again", shown)
               : NULL;
}

static Failure refuse_word(const Loader *loader, const char *what, const Nearest *nearest)
{
    Failure hidden = refuse_no_break_space(loader, nearest->wanted);
    if (hidden)
        return hidden;
    return arena_format(loader->arena, "unknown %s '%s'; the nearest is '%s'", what,
                        arena_string(loader->arena, nearest->wanted), arena_string(loader->arena, nearest->best));
}

static Failure refuse_value(const Loader *loader, Bytes value, const char *wanted)
{
    Failure hidden = refuse_no_break_space(loader, value);
    if (hidden)
        return hidden;
    return arena_format(loader->arena, "the value '%s' is not %s", arena_string(loader->arena, value), wanted);
}

/* Paths may hold spaces, so only commas separate them. Each keeps its quotes. Empty at the end. */
static Bytes next_path(Bytes *list)
{
    Bytes path = NO_BYTES;
    while (list->size && !unquoted(path).size) {
        Bytes rest = text_trim(*list);
        size_t quoted = text_starts_with(rest, "\"") ? 1 + bytes_find(bytes_from(rest, 1), '"') : 0;
        size_t end = quoted + bytes_find(bytes_from(rest, quoted), ',');
        path = bytes_slice(rest, 0, end);
        *list = bytes_from(rest, end + 1);
    }
    return unquoted(path).size ? path : NO_BYTES;
}

static Failure take_game(Loader *loader, Bytes value)
{
    if (loader->settings->choices.profile)
        return "'game' is set twice";
    loader->settings->choices.profile = profile_named(unquoted(value));
    return loader->settings->choices.profile ? NULL : refuse_value(loader, value, "one of " GAME_NAMES);
}

static Failure take_globs(const Loader *loader, Bytes list, Globs *globs)
{
    Failure failure = NULL;
    for (Bytes glob = next_path(&list); glob.size && !failure; glob = next_path(&list))
        failure = typed_glob_add(loader->origin, glob, globs);
    return failure;
}

static Failure take_excludes(Loader *loader, Bytes value)
{
    return take_globs(loader, value, &loader->settings->excludes);
}

static Failure take_bases(Loader *loader, Bytes value)
{
    Failure failure = NULL;
    for (Bytes path = next_path(&value); path.size && !failure; path = next_path(&value)) {
        const char *location = NO_BASE;
        if (!text_is(unquoted(path), NO_BASE))
            failure = typed_path_locate(loader->origin, path, &location);
        VECTOR_PUSH(loader->arena, &loader->settings->bases, location);
    }
    return failure;
}

static Failure take_baseline(Loader *loader, Bytes value)
{
    if (loader->settings->baseline)
        return "'baseline' is set twice";
    return typed_path_locate(loader->origin, value, &loader->settings->baseline);
}

static Failure take_texture_sources(Loader *loader, Bytes value)
{
    value = unquoted(value);
    for (Bytes word = text_next_word(&value); word.size; word = text_next_word(&value)) {
        Bytes letters = bytes_from(word, text_starts_with(word, "."));
        const char *extension = arena_format(loader->arena, ".%s", arena_string(loader->arena, letters));
        if (!kind_is_image(kind_of_path(extension)) || text_is(letters, "dds") || text_after(letters, '.').size)
            return refuse_value(loader, word, "an image format that is made into DDS, such as psd, tif, png or tga");
        VECTOR_PUSH(loader->arena, &loader->settings->choices.texture_sources, extension);
    }
    return NULL;
}

static Failure take_game_words(Loader *loader, Bytes value)
{
    value = unquoted(value);
    for (Bytes word = text_next_word(&value); word.size; word = text_next_word(&value))
        VECTOR_PUSH(loader->arena, &loader->settings->choices.game_words, arena_string(loader->arena, word));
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
        {"game-words", take_game_words},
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
    /* A line also parts at a colon, which a glob may hold: "mod.big:Art/old". */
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

static Failure enter_section(Loader *loader, Bytes name)
{
    static const Section sections[] = {
        {"w3dlint", take_general}, {"rules", take_rule}, {"per-file-ignores", take_ignore}, {"budget", take_budget}};
    Nearest nearest = {.wanted = name};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        loader->section = &sections[i];
        if (text_is(nearest.wanted, sections[i].name))
            return NULL;
        nearest_consider(&nearest, text_of(sections[i].name));
    }
    return refuse_word(loader, "section", &nearest);
}

static Failure take_line(Loader *loader, Bytes text)
{
    SettingsLine line;
    Failure failure = settings_line_read(text, &line);
    if (failure || line.kind == SETTINGS_LINE_EMPTY)
        return failure;
    if (line.kind == SETTINGS_LINE_SECTION)
        return enter_section(loader, line.name);
    const char *key = arena_string(loader->arena, line.name);
    if (!loader->section)
        return arena_format(loader->arena, "'%s' stands before any section, such as [w3dlint]", key);
    if (!line.name.size)
        return "the value has no key";
    if (!line.value.size)
        return arena_format(loader->arena, "'%s' has no value", key);
    return loader->section->take(loader, line.name, line.value);
}

Failure settings_parse(const PathOrigin *origin, const Catalog *catalog, Bytes text, Settings *settings)
{
    Loader loader = {origin->arena, catalog, origin, settings};
    size_t number = 0;
    Failure failure = saved_text_fault(text, &number);
    for (text = text_without_byte_order_mark(text); text.size && !failure; number++)
        failure = take_line(&loader, text_next(&text, '\n'));
    return failure ? arena_format(origin->arena, "%zu: %s", number, failure) : NULL;
}
