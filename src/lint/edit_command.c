#include "lint/lint.h"

#include "base/escape.h"
#include "base/text.h"

/* What keeps its meaning between double quotes in some shell. PowerShell takes typographic quotes for quotes too. */
static bool survives_quotes(Arena *arena, const char *text)
{
    return !strpbrk(text, "\"$`%!\\") && !strstr(text, "\xe2\x80") &&
           text_is(text_of(text), printable(arena, text_of(text)));
}

void suggest_edit(Lint *lint, const char *purpose, const char *options, Bytes old, Bytes new, const Source *file)
{
    Arena *arena = lint->arena;
    const char *value =
        arena_format(arena, "%s%s%s", arena_string(arena, old), new.size ? "=" : "", arena_string(arena, new));
    if (VECTOR_LAST(lint->findings)->command || !survives_quotes(arena, value) ||
        (file && !survives_quotes(arena, file->path)))
        return;
    const Source *edited = file ? file : lint->source;
    if (edited->tree && edited->tree->archive)
        return;
    const char *command = "w3dlint";
    for (Bytes rest = text_of(options); rest.size;)
        command = arena_format(arena, "%s --%s \"%s\"", command, arena_string(arena, text_next(&rest, ' ')), value);
    if (file)
        VECTOR_LAST(lint->findings)->edited =
            arena_format(lint->kept, "\"%s%s\"", *file->path == '-' ? "./" : "", file->path);
    VECTOR_LAST(lint->findings)->command = arena_format(lint->kept, "%s, run: %s", purpose, command);
}
