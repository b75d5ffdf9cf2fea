/* Starting a program on Windows. wine has no git to start, so this starts itself, which it must find on PATH under
 * the name of "process". It does without cmocka, which is not built for Windows. */
#include "base/text.h"
#include "host/system.h"

#define VARIABLE "W3DLINT_ECHO"
#define AWKWARD_ARGUMENTS "", "a b", "say \"hi\"", "folder\\", "\\\\\"", "a\\b", "*", "%PATH% & ^", "модель 模型"

enum {
    ECHO_STATUS = 7,
    LARGE_OUTPUT = 1 << 20, /* more than a pipe holds */
};

static void print_echo(Buffer *out, const char *const *arguments, size_t count, const char *variable, Bytes input)
{
    for (size_t i = 1; i < count; i++)
        buffer_format(out, "[%s]\n", arguments[i]);
    buffer_format(out, "%s\n", variable);
    buffer_append(out, input);
    buffer_zeros(out, LARGE_OUTPUT);
}

static int echo(Strings arguments, const char *variable)
{
    uint8_t input[BUFSIZ];
    size_t size = fread(input, 1, sizeof input, stdin);
    Buffer out = {0};
    print_echo(&out, arguments.items, arguments.count, variable, (Bytes){input, size});
    return stream_write(stdout, buffer_bytes(&out)) ? EXIT_FAILURE : ECHO_STATUS;
}

static Failure converse(Arena *arena)
{
    static const char *const arguments[] = {"process", AWKWARD_ARGUMENTS, NULL};
    Process *process = NULL;
    process_set_variable(VARIABLE, "set");
    Failure failure = process_start(arena, arguments, &process);
    if (failure)
        return failure;
    if (!process_write(process, text_of("asked")))
        return "the program did not take its input";
    process_end_input(process);

    Buffer heard = {0};
    for (size_t got = 1; got; heard.size += got)
        got = process_read(process, buffer_reserve(&heard, BUFSIZ), BUFSIZ);
    if (process_finish(process) != ECHO_STATUS)
        return "the exit status is not the program's";

    Buffer expected = {0};
    print_echo(&expected, arguments, COUNT_OF(arguments) - 1, "set", text_of("asked"));
    bool same = heard.size == expected.size && memcmp(heard.data, expected.data, heard.size) == 0;
    return same ? NULL : arena_format(arena, "the program got something else:\n%s", buffer_string(&heard));
}

int main(int argc, char **argv)
{
    Arena arena = {0};
    Strings arguments = system_start(&arena, argc, argv);
    const char *variable = getenv(VARIABLE);
    if (variable)
        return echo(arguments, variable);
    Failure failure = converse(&arena);
    (void)puts(failure ? failure : "echoed");
    return failure ? EXIT_FAILURE : EXIT_SUCCESS;
}
