#include "base/path.h"

#include "base/text.h"

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Bytes path_bare_name(Bytes path)
{
    size_t start = path.size;
    while (start && path.data[start - 1] != '/' && path.data[start - 1] != '\\')
        start--;
    return bytes_from(path, start);
}

Bytes path_extension(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return text_of(dot ? dot : "");
}

Bytes name_stem(Bytes name)
{
    size_t end = name.size;
    while (end && name.data[end - 1] != '.')
        end--;
    return end ? bytes_slice(name, 0, end - 1) : name;
}

Bytes path_stem(const char *path)
{
    return name_stem(text_of(path_name(path)));
}

/* The length of a leading "/", "C:/", or the "//" of a network share. */
static size_t root_length(const char *path)
{
    if (path[0] == '/')
        return path[1] == '/' ? 2 : 1;
    return path[0] && path[1] == ':' && path[2] == '/' ? 3 : 0;
}

bool path_is_absolute(const char *path)
{
    return root_length(path) > 0;
}

bool path_is_rooted(Bytes path)
{
    return bytes_u8(path, 0) == '/' || bytes_u8(path, 0) == '\\' || bytes_u8(path, 1) == ':';
}

const char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0)
        return ".";
    return arena_string(arena, bytes_slice(text_of(path), 0, length > root_length(path) ? length - 1 : length));
}

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    if (strcmp(folder, ".") == 0 || !*folder || path_is_absolute(name))
        return arena_string(arena, text_of(name));
    size_t folder_length = strlen(folder);
    size_t name_length = strlen(name);
    char *joined = ARENA_ARRAY(arena, char, folder_length + name_length + 2);
    memcpy(joined, folder, folder_length + 1);
    if (folder[folder_length - 1] != '/')
        joined[folder_length++] = '/';
    memcpy(joined + folder_length, name, name_length + 1);
    return joined;
}

const char *path_below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    if (strncmp(folder, path, length) != 0)
        return NULL;
    if (length == 0 || folder[length - 1] == '/' || path[length] == '\0')
        return path + length;
    return path[length] == '/' ? path + length + 1 : NULL;
}

const char *path_relative(Arena *arena, const char *folder, const char *path)
{
    const char *climb = "";
    while (!path_below(folder, path)) {
        const char *parent = path_folder(arena, folder);
        if (strcmp(parent, folder) == 0)
            return path;
        folder = parent;
        climb = arena_format(arena, "%s../", climb);
    }
    const char *below = path_below(folder, path);
    return *climb ? arena_format(arena, "%s%s", climb, below) : below;
}

const char *path_tidy(Arena *arena, Bytes typed)
{
    char *path = arena_string(arena, typed);
    for (char *backslash = strchr(path, '\\'); backslash; backslash = strchr(backslash, '\\'))
        *backslash = '/';

    size_t kept = root_length(path); /* the root and any leading ".." cannot be climbed out of */
    size_t length = kept;
    for (Bytes rest = text_of(path + kept); rest.size;) {
        Bytes step = text_next(&rest, '/');
        bool climbs = text_is(step, "..");
        if (climbs && length > kept) {
            while (length > kept && path[--length] != '/')
                continue;
        } else if (step.size && !text_is(step, ".")) {
            if (length && path[length - 1] != '/')
                path[length++] = '/';
            memmove(path + length, step.data, step.size);
            length += step.size;
            kept = climbs ? length : kept;
        }
    }
    path[length] = '\0';
    return length ? path : ".";
}

bool path_ends_in(const char *path, Bytes steps)
{
    Bytes whole = text_of(path);
    return bytes_u8(whole, whole.size - steps.size - 1) == '/' &&
           text_equal(bytes_from(whole, whole.size - steps.size), steps);
}

bool path_has_folder(const char *path, const char *name)
{
    Bytes rest = text_of(path);
    for (Bytes folder = text_next(&rest, '/'); rest.size; folder = text_next(&rest, '/')) {
        if (text_is(folder, name))
            return true;
    }
    return false;
}

Bytes in_case_of(Arena *arena, Bytes sample, Bytes name)
{
    bool has_small = false;
    bool has_capital = false;
    for (size_t i = 0; i < sample.size; i++) {
        has_small |= sample.data[i] >= 'a' && sample.data[i] <= 'z';
        has_capital |= sample.data[i] != ascii_lower(sample.data[i]);
    }
    char *cased = arena_string(arena, name);
    for (size_t i = 0; has_small != has_capital && i < name.size; i++) {
        uint8_t small = ascii_lower(name.data[i]);
        cased[i] = (char)(has_capital && small >= 'a' && small <= 'z' ? small - ('a' - 'A') : small);
    }
    return text_of(cased);
}

Bytes in_small_letters(Arena *arena, Bytes text)
{
    uint8_t *small = ARENA_ARRAY(arena, uint8_t, text.size);
    for (size_t i = 0; i < text.size; i++)
        small[i] = ascii_lower(text.data[i]);
    return (Bytes){small, text.size};
}
