#include "lint/lint.h"

#include "base/escape.h"
#include "base/text.h"

/* What keeps its meaning between double quotes in some shell. PowerShell takes typographic quotes for quotes too. */
static bool survives_quotes(Arena *arena, const char *text)
{
    return !strpbrk(text, "\"$`%!\\") && !strstr(text, "\xe2\x80") &&
           text_is(text_of(text), printable(arena, text_of(text)));
}

const char *edit_command(Lint *lint, const char *const *options, Bytes old, Bytes new, const char *path)
{
    Arena *arena = lint->arena;
    const char *pair = arena_format(arena, "%s=%s", arena_string(arena, old), arena_string(arena, new));
    if (!new.size || !survives_quotes(arena, pair) || (path && !survives_quotes(arena, path)) ||
        (lint->source->tree && lint->source->tree->archive))
        return NULL;
    const char *command = "w3dlint";
    for (; *options; options++)
        command = arena_format(arena, "%s --%s \"%s\"", command, *options, pair);
    return path ? arena_format(arena, "%s \"%s%s\"", command, *path == '-' ? "./" : "", path) : command;
}
