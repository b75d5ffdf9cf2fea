#include "lint/lint.h"

#include "base/escape.h"
#include "base/text.h"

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
    const char *path = printable(lint->kept, text_of(file ? file->path : ""));
    const char *value =
        arena_format(lint->kept, "%s%s%s", printable(arena, old), new.size ? "=" : "", printable(arena, new));
    if (finding->suggestion.purpose || (edited->tree && edited->tree->archive) || strstr(value, "\\x"))
        return;
    finding->suggestion = (Suggestion){arena_string(lint->kept, text_of(purpose)), options, value, file ? path : NULL};
    if (!survives_quotes(value) || !survives_quotes(path))
        return;
    const char *command = "w3dlint";
    for (Bytes rest = text_of(options); rest.size;)
        command = arena_format(arena, "%s --%s \"%s\"", command, arena_string(arena, text_next(&rest, ' ')), value);
    if (file)
        finding->edited = arena_format(lint->kept, "\"%s%s\"", *path == '-' ? "./" : "", path);
    finding->command = arena_format(lint->kept, "%s, run: %s", purpose, command);
}
