#include "config/typed_paths.h"

#include <libxml/xmlstring.h>

#include "base/path.h"
#include "base/text.h"
#include "store/kinds.h"

static const char no_break_space_slip[] = "holds a no-break space, as text copied from a web page does: type it again";

enum {
    /* Each place where an item could part may cost a look through the project. */
    MOST_PARTINGS_TRIED = 16
};

typedef struct Reading {
    const PathOrigin *origin;
    bool is_glob;
    bool is_quoted;
} Reading;

#define STARTS_WITH_ANY(text, ...) fits_any(text, text_starts_with, (const char *const[]){__VA_ARGS__, NULL})
#define ENDS_WITH_ANY(text, ...) fits_any(text, text_ends_with, (const char *const[]){__VA_ARGS__, NULL})

static bool fits_any(Bytes text, bool (*fits)(Bytes text, const char *part), const char *const *parts)
{
    while (*parts && !fits(text, *parts))
        parts++;
    return *parts;
}

static bool holds_any(Bytes text, const char *letters)
{
    while (*letters && bytes_find(text, (uint8_t)*letters) == text.size)
        letters++;
    return *letters;
}

Bytes unquoted(Bytes typed)
{
    typed = text_trim(typed);
    uint8_t quote = bytes_u8(typed, 0);
    if (typed.size < 2 || (quote != '"' && quote != '\'') || typed.data[typed.size - 1] != quote)
        return typed;
    Bytes inside = bytes_slice(typed, 1, typed.size - 2);
    bool is_two = text_starts_with(text_trim(text_after(inside, (char)quote)), quote == '"' ? "\"" : "'");
    return is_two ? typed : inside;
}

static const char *located(const PathOrigin *origin, Bytes path)
{
    Arena *arena = origin->arena;
    return path_tidy(arena, text_of(path_join(arena, origin->folder, path_tidy(arena, path))));
}

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
static bool holds_match(const PathOrigin *origin, const char *folder, const Glob *glob, size_t depth)
{
    FOR_EACH(const FolderEntry, entry, listing_of(origin->listings, origin->tree, folder)->entries) {
        const char *location = path_join(origin->arena, folder, entry->name);
        if (glob_matches(glob, location) ||
            (depth > 1 && entry_is_walked(entry) && holds_match(origin, location, glob, depth - 1)))
            return true;
    }
    return false;
}

static bool names_a_file(Reading reading, Bytes text)
{
    const PathOrigin *origin = reading.origin;
    if (reading.is_glob) {
        Glob glob = glob_of(origin->arena, origin->folder, text);
        return holds_match(origin, glob.folder, &glob, glob_depth(&glob));
    }
    return tree_kind_at(origin->tree, located(origin, text)) != ENTRY_MISSING;
}

/* Wildcards alone, as in "* old.w3d", match in any project, and so show nothing. */
static bool stands_alone(Reading reading, Bytes text)
{
    const char *string = arena_string(reading.origin->arena, text);
    return string[strspn(string, "*?./\\")] && names_a_file(reading, text);
}

static bool ends_in_extension(Bytes text)
{
    return kind_of_name(text) || ENDS_WITH_ANY(text, ".bak", ".tmp", ".json", ".manifest", ".csv");
}

static bool ends_a_path(Bytes text)
{
    return ends_in_extension(text) || ENDS_WITH_ANY(text, "/**", "\\**");
}

static bool are_two_paths(Reading reading, Bytes left, Bytes right)
{
    /* Explorer names its copies "tank - Copy.w3d" and "tank (2).w3d". */
    if (STARTS_WITH_ANY(right, "-", "(") && (ends_in_extension(right) || text_ends_with(right, "*")))
        return false;
    if (ends_a_path(left) || ENDS_WITH_ANY(left, "/", "\\") ||
        (ENDS_WITH_ANY(left, "/*", "\\*") && holds_any(right, "/\\")) ||
        STARTS_WITH_ANY(right, "**/", "**\\", "./", ".\\", "../", "..\\") || path_is_rooted(right))
        return true;
    return stands_alone(reading, left) &&
           (stands_alone(reading, right) || stands_alone(reading, text_before(right, ' ')));
}

static bool are_path_and_comment(Reading reading, Bytes left, Bytes right)
{
    bool is_prose = !holds_any(bytes_from(right, 2), "*?/\\") && !ends_in_extension(right);
    return !reading.is_quoted && (ends_a_path(left) || (is_prose && stands_alone(reading, left)));
}

/* What the person may have meant, if not one path. */
static Failure slip_within(Reading reading, Bytes text)
{
    size_t tried = 0;
    for (size_t i = 1; i < text.size && tried < MOST_PARTINGS_TRIED; i++) {
        Bytes left = bytes_slice(text, 0, i);
        Bytes right = bytes_from(text, i);
        if (text_starts_with(right, NO_BREAK_SPACE))
            return no_break_space_slip;
        /* Two slashes before a file's name are one too many, and no comment. */
        if (STARTS_WITH_ANY(right, "#", " #", " //", " -- ") ||
            (text_starts_with(right, "//") && !holds_any(bytes_from(right, 2), "*?./\\"))) {
            tried++;
            if (are_path_and_comment(reading, left, right))
                return "seems to end in a comment: in the settings, one starts with a blank and ';', and a path "
                       "that holds such marks stands in double quotes";
        }
        if (STARTS_WITH_ANY(right, " ", "\t", ",", ";", "|") && (right = text_trim(bytes_from(right, 1))).size) {
            tried++;
            if (are_two_paths(reading, left, right))
                return "seems to be more than one path: in the settings put commas between them, outside any quotes, "
                       "and "
                       "on the command line repeat the option. If it is one glob, write '?' for the blank or comma";
        }
    }
    return NULL;
}

/* Habits from other programs. */
static Failure slip_around(Bytes text)
{
    /* In UTF-8, and as Notepad once saved them. */
    if (STARTS_WITH_ANY(text, "\u201C", "\u201D", "\u201E", "\u2018", "\u2019", "\u201A", "\u00AB", "\u00BB", "\x93",
                        "\x94", "\x84", "\x91", "\x92", "\xAB"))
        return "has curly quotes, as a word processor makes them: type straight ones (\"), or none";
    if (STARTS_WITH_ANY(text, "'", "`", "\""))
        return "starts with a quote that does not enclose it: put straight double quotes around each path";
    if (STARTS_WITH_ANY(text, NO_BREAK_SPACE, "\xA0") || text_ends_with(text, "*\xA0"))
        return no_break_space_slip;
    if (text_starts_with(text, "[") && (!holds_any(text, "]") || text_ends_with(text, "*]")))
        return "starts a list in brackets: write the paths without them";
    if (holds_any(text_before(text_after(text, '{'), '}'), ","))
        return "holds a list in braces: write each path in full";
    return NULL;
}

static Failure refuse_slip(Reading reading, Bytes typed)
{
    Bytes text = unquoted(typed);
    Arena *arena = reading.origin->arena;
    const char *shown = arena_string(arena, text);
    reading.is_quoted = text.size < text_trim(typed).size;
    Failure slip = reading.is_quoted ? NULL : slip_around(text);
    if (!slip && !xmlCheckUTF8((const xmlChar *)shown))
        slip = "holds a letter that is not UTF-8: save the settings as UTF-8";
    slip = slip ? slip : slip_within(reading, text);
    return slip && !names_a_file(reading, text) ? arena_format(arena, "'%s' matches nothing, and %s", shown, slip)
                                                : NULL;
}

Failure typed_glob_add(const PathOrigin *origin, Bytes typed, Globs *globs)
{
    Bytes glob = unquoted(typed);
    if (holds_any(glob, "\"") || (holds_any(glob, "{") && !holds_any(glob, "}")))
        return arena_format(origin->arena,
                            "the value '%s' is not a glob: separate whole globs by commas, without brackets or braces",
                            arena_string(origin->arena, glob));
    if (glob.size)
        VECTOR_PUSH(origin->arena, globs, glob_of(origin->arena, origin->folder, glob));
    return refuse_slip((Reading){origin, .is_glob = true}, typed);
}

Failure typed_path_locate(const PathOrigin *origin, Bytes typed, const char **location)
{
    *location = located(origin, unquoted(typed));
    return refuse_slip((Reading){origin, .is_glob = false}, typed);
}
