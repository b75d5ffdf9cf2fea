#include "base/glob.h"

#include "base/path.h"
#include "base/text.h"

/* Reports show a member as "mod.big:Art/x.w3d", and it is located as if its archive were a folder. */
static Bytes with_archives_as_folders(Arena *arena, Bytes typed)
{
    char *pattern = arena_string(arena, typed);
    for (char *colon = strchr(pattern, ':'); colon; colon = strchr(colon + 1, ':')) {
        if (bytes_u8(typed, (size_t)(colon - pattern) - strlen(".big")) == '.')
            *colon = '/';
    }
    return text_of(pattern);
}

/* People write "**.w3d" for a name at any depth. */
static const char *with_whole_steps(Arena *arena, const char *pattern)
{
    const char *name = path_name(pattern);
    if (!text_starts_with(text_of(name), "**") || !name[2])
        return pattern;
    return arena_format(arena, "%.*s**/%s", (int)(name - pattern), pattern, name + 1);
}

Glob glob_of(Arena *arena, const char *folder, Bytes typed)
{
    const char *pattern = with_whole_steps(arena, path_tidy(arena, with_archives_as_folders(arena, typed)));
    Bytes but_last = bytes_slice(typed, 0, typed.size - 1);
    if (bytes_find(but_last, '/') == but_last.size && bytes_find(but_last, '\\') == but_last.size)
        return (Glob){folder, arena_format(arena, "**/%s", pattern)};

    const char *below = path_below(folder, pattern);
    bool has_root = !below && path_is_absolute(pattern);
    pattern = below ? below : pattern + (pattern[0] == '/');
    for (; text_starts_with(text_of(pattern), "../"); pattern += strlen("../"))
        folder = path_folder(arena, folder);
    return (Glob){folder, pattern, has_root};
}

/* Both matchers go back only to the latest wildcard, which keeps a hostile pattern from taking exponential time. */
static bool name_matches(Bytes pattern, Bytes name)
{
    size_t at = 0;
    size_t behind_star = 0;
    size_t retry = 0;
    for (size_t i = 0; i < name.size;) {
        uint8_t wanted = bytes_u8(pattern, at);
        if (wanted == '*') {
            behind_star = ++at;
            retry = i;
        } else if (wanted == '?' || ascii_lower(wanted) == ascii_lower(name.data[i])) {
            at++;
            i++;
        } else if (behind_star) {
            at = behind_star;
            i = ++retry;
        } else {
            return false;
        }
    }
    while (bytes_u8(pattern, at) == '*')
        at++;
    return at == pattern.size;
}

static bool path_matches(Bytes pattern, Bytes path)
{
    Bytes behind_stars = NO_BYTES;
    Bytes retry = NO_BYTES;
    while (pattern.size) {
        Bytes step = text_next(&pattern, '/');
        if (text_is(step, "**") || text_is(step, ".")) {
            behind_stars = pattern;
            retry = path;
        } else if (!path.size || !name_matches(step, text_next(&path, '/'))) {
            if (!retry.size)
                return false;
            text_next(&retry, '/');
            pattern = behind_stars;
            path = retry;
        }
    }
    return true;
}

static const char *behind_shared_folders(const char *folder, const char *location)
{
    const char *rest = location;
    for (size_t i = 0; folder[i] && folder[i] == location[i]; i++)
        rest = folder[i] == '/' ? location + i + 1 : rest;
    return rest;
}

bool glob_matches(const Glob *glob, const char *location)
{
    const char *below = path_below(glob->folder, location);
    if (!below && glob->has_root)
        below = location + (location[0] == '/');
    else if (!below && text_starts_with(text_of(glob->pattern), "**/"))
        below = behind_shared_folders(glob->folder, location);
    return below && path_matches(text_of(glob->pattern), text_of(below));
}

bool globs_match(const Globs *globs, const char *location)
{
    FOR_EACH(const Glob, glob, *globs) {
        if (glob_matches(glob, location))
            return true;
    }
    return false;
}

size_t glob_depth(const Glob *glob)
{
    size_t depth = 0;
    for (Bytes rest = text_of(glob->pattern); rest.size; depth++) {
        if (text_is(text_next(&rest, '/'), "**"))
            return rest.size ? SIZE_MAX : depth;
    }
    return depth;
}
