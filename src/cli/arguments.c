/* The command line. The library says which options there are, and what each means. */
#include "cli/cli.h"

#include <getopt.h>

#include "base/nearest.h"

enum {
    HELP_COLUMN = 26,
    PATH_KEY = 1,         /* getopt's key for an argument that is no option */
    FIRST_LONG_KEY = 256, /* options that have a short form are keyed by its letter */
};

typedef struct Row {
    const W3dlintOption *option;
    int key;
} Row;

typedef VECTOR(Row) Rows;

static const W3dlintOption help = {"help", NULL, "show this help", NULL};
static const W3dlintOption version = {"version", NULL, "show the version", NULL};

static void add_row(Arena *arena, Rows *rows, const W3dlintOption *option)
{
    bool has_letter = text_is_listed("help jobs output quiet", text_of(option->name));
    VECTOR_PUSH(arena, rows, (Row){option, has_letter ? option->name[0] : FIRST_LONG_KEY + (int)rows->count});
}

static Rows all_rows(Arena *arena)
{
    Rows rows = {0};
    for (size_t i = 0; w3dlint_option(i); i++)
        add_row(arena, &rows, w3dlint_option(i));
    add_row(arena, &rows, &help);
    add_row(arena, &rows, &version);
    return rows;
}

static void print_help(const Rows *rows, Buffer *out)
{
    buffer_print(out, "Usage: w3dlint [OPTIONS] [PATH...]\n\n"
                      "Checks W3D and MS3D models, and the game data that uses them. A PATH is a file, a folder, or a\n"
                      "BIG or MIX archive; none means the current folder.\n");
    FOR_EACH(const Row, row, *rows) {
        const W3dlintOption *option = row->option;
        if (option->heading)
            buffer_format(out, "\n%s:\n", option->heading);
        size_t start = out->size;
        buffer_print(out, "  ");
        if (row->key < FIRST_LONG_KEY)
            buffer_format(out, "-%c, ", (char)row->key);
        buffer_format(out, "--%s%s%s", option->name, option->value ? " " : "", option->value ? option->value : "");
        int used = (int)(out->size - start);
        bool fits = used < HELP_COLUMN;
        buffer_format(out, "%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? used : 0), "", option->help);
    }
    buffer_print(
        out,
        "\nExit status: 0 if nothing at or above --fail-on remains, 1 if something does, 2 if the run went wrong.\n");
}

static Failure refuse_option(Arena *arena, const Rows *rows, const char *argument)
{
    Bytes name = text_before(text_of(argument + strspn(argument, "-")), '=');
    Nearest nearest = {.wanted = name};
    FOR_EACH(const Row, row, *rows) {
        if (text_starts_with(text_of(argument), "--") && bytes_equal(name, text_of(row->option->name)))
            return arena_format(arena, "--%s takes no value", row->option->name);
        nearest_consider(&nearest, text_of(row->option->name));
    }
    if (name.size < 2)
        return arena_format(arena, "unknown option '%s'", argument);
    return arena_format(arena, "unknown option '%s'; the nearest is '--%s'", argument,
                        arena_string(arena, nearest.best));
}

static Failure take(Arena *arena, W3dlintRun *run, Arguments *parsed, Argument argument)
{
    VECTOR_PUSH(arena, &parsed->taken, argument);
    parsed->watches |= strcmp(argument.option, "watch") == 0;
    return w3dlint_set(run, argument.option, argument.value);
}

static void add_paths(Arena *arena, W3dlintRun *run, Arguments *parsed, const char *argument)
{
    Strings paths = {0};
    system_paths(arena, argument, &paths);
    FOR_EACH(const char *const, path, paths)
        (void)take(arena, run, parsed, (Argument){"path", *path});
}

Failure arguments_parse(Arena *arena, Strings arguments, W3dlintRun *run, Arguments *parsed)
{
    Buffer *own_answer = &parsed->own_answer;
    Rows rows = all_rows(arena);
    struct option *table = ARENA_ARRAY(arena, struct option, rows.count + 1);
    FOR_EACH(const Row, row, rows)
        table[row - rows.items] =
            (struct option){row->option->name, row->option->value ? required_argument : no_argument, NULL, row->key};
    char **words = ARENA_ARRAY(arena, char *, arguments.count + 1);
    for (size_t i = 0; i < arguments.count; i++)
        words[i] = arena_string(arena, text_of(arguments.items[i]));

    for (int key = 0, at = 1; (key = getopt_long((int)arguments.count, words, "-:hj:o:q", table, NULL)) != -1;
         at = optind) {
        const Row *row = NULL;
        FOR_EACH(const Row, each, rows)
            row = each->key == key ? each : row;
        Failure failure = NULL;
        if (key == PATH_KEY)
            add_paths(arena, run, parsed, optarg);
        else if (!row)
            failure = key == ':' ? arena_format(arena, "%s needs a value", words[at])
                                 : refuse_option(arena, &rows, words[at]);
        else if (row->option == &help)
            print_help(&rows, own_answer);
        else if (row->option == &version)
            buffer_print(own_answer, "w3dlint " W3DLINT_VERSION "\n");
        else
            failure = take(arena, run, parsed, (Argument){row->option->name, row->option->value ? optarg : NULL});
        if (failure || own_answer->size)
            return failure;
    }
    for (size_t i = (size_t)optind; i < arguments.count; i++)
        add_paths(arena, run, parsed, words[i]);
    return NULL;
}
