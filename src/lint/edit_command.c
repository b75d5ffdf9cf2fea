#include "lint/lint.h"

#include "base/escape.h"
#include "base/text.h"

static bool is_printable(Arena *arena, const char *text)
{
    return text_is(text_of(text), printable(arena, text_of(text)));
}

/* What keeps its meaning between double quotes in some shell. PowerShell takes typographic quotes for quotes too. */
static bool survives_quotes(const char *text)
{
    return !strpbrk(text, "\"$`%!\\") && !strstr(text, "\xe2\x80");
}

void suggest_edit(Lint *lint, const char *purpose, const char *options, Bytes old, Bytes new, const Source *file)
{
    Arena *arena = lint->arena;
    Finding *finding = VECTOR_LAST(lint->findings);
    const Source *edited = file ? file : lint->source;
    const char *path = file ? file->path : "";
    const char *value =
        arena_format(arena, "%s%s%s", arena_string(arena, old), new.size ? "=" : "", arena_string(arena, new));
    if (finding->suggestion.purpose || (edited->tree && edited->tree->archive) || !is_printable(arena, value) ||
        !is_printable(arena, path))
        return;
    finding->suggestion =
        (Suggestion){arena_string(lint->kept, text_of(purpose)), options, arena_string(lint->kept, text_of(value)),
                     file ? arena_string(lint->kept, text_of(path)) : NULL};
    if (!survives_quotes(value) || !survives_quotes(path))
        return;
    const char *command = "w3dlint";
    for (Bytes rest = text_of(options); rest.size;)
        command = arena_format(arena, "%s --%s \"%s\"", command, arena_string(arena, text_next(&rest, ' ')), value);
    if (file)
        finding->edited = arena_format(lint->kept, "\"%s%s\"", *path == '-' ? "./" : "", path);
    finding->command = arena_format(lint->kept, "%s, run: %s", purpose, command);
}
