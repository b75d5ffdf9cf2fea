/* Paths as people type them on Windows, where no shell expands wildcards. */
#include "host/windows/native.h"

#include "base/glob.h"
#include "base/path.h"
#include "base/text.h"

const char *system_path(Arena *arena, const char *argument)
{
    char *path = portable_path(arena, argument);
    /* In "my models\", as PowerShell completes a folder, the backslash has escaped the quote. No name holds one. */
    if (text_ends_with(text_of(path), "\""))
        path[strlen(path) - 1] = '/';

    /* C:tank.w3d lies in that drive's current folder. */
    NativePath native;
    if (path[0] && path[1] == ':' && path[2] != '/' && native_path(path, &native))
        return portable_path(arena, utf8_of(arena, native.text));
    return path;
}

/* Windows' own matching also tries the short names, by which *.w3d takes tank.w3d_old. */
static bool name_matches(const char *pattern, const char *name)
{
    Glob glob = {"", pattern};
    return (name[0] != '.' || pattern[0] == '.') && glob_matches(&glob, name);
}

/* Adds what one step of a pattern leads to from a folder. `**` leads to the folder and to all beneath it. */
static void add_matches(Arena *arena, const char *folder, const char *step, bool is_last, Strings *matches)
{
    bool descends = strcmp(step, "**") == 0;
    Strings folders = {0};
    VECTOR_PUSH(arena, &folders, folder);
    for (size_t i = 0; i < folders.count; i++) {
        FolderEntries entries = {0};
        /* A folder that cannot be read stands for its matches, so that the run tells of it. */
        if (disk_list(NULL, arena, folders.items[i], &entries) || descends)
            VECTOR_PUSH(arena, matches, folders.items[i]);
        FOR_EACH(const FolderEntry, entry, entries) {
            bool fits =
                descends ? entry->kind == ENTRY_FOLDER && !entry->is_link : is_last || entry->kind == ENTRY_FOLDER;
            if (fits && name_matches(step, entry->name))
                VECTOR_PUSH(arena, descends ? &folders : matches, path_join(arena, folders.items[i], entry->name));
        }
    }
}

static Strings follow_step(Arena *arena, Strings folders, const char *step, bool is_last)
{
    Strings matches = {0};
    FOR_EACH(const char *const, folder, folders) {
        const char *path = path_join(arena, *folder, step);
        FileStatus status;
        if (strpbrk(step, "*?"))
            add_matches(arena, *folder, step, is_last, &matches);
        else if (!file_status(path, &status))
            VECTOR_PUSH(arena, &matches, path);
    }
    return matches;
}

void system_paths(Arena *arena, const char *argument, Strings *paths)
{
    const char *pattern = system_path(arena, argument);
    const char *wildcard = strpbrk(pattern, "*?");
    Strings matches = {0};
    if (wildcard) {
        const char *plain = arena_string(arena, bytes_slice(text_of(pattern), 0, (size_t)(wildcard - pattern)));
        VECTOR_PUSH(arena, &matches, path_folder(arena, plain));
        for (Bytes rest = text_of(pattern + (path_name(plain) - plain)); rest.size;) {
            const char *step = arena_string(arena, text_next(&rest, '/'));
            matches = follow_step(arena, matches, step, rest.size == 0);
        }
    }
    /* As in a shell, a pattern that matches nothing stays, and is then reported as missing. */
    if (!matches.count)
        VECTOR_PUSH(arena, paths, pattern);
    FOR_EACH(const char *const, match, matches)
        VECTOR_PUSH(arena, paths, *match);
}
