/* Stands in for git, which wine lacks, as far as --init asks it: for a new repository in the current folder. */
#include "base/text.h"
#include "host/system.h"

int main(int argc, char **argv)
{
    static const char *const answers[][2] = {
        {"HEAD^{tree}", "false\nsha1\n.\n"}, {"hooks", ".git/hooks\n"}, {"--git-common-dir", ".git\n"}};
    Arena arena = {0};
    Strings arguments = system_start(&arena, argc, argv);
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        if (strcmp(*VECTOR_LAST(arguments), answers[i][0]) == 0)
            return stream_write(stdout, text_of(answers[i][1])) ? EXIT_FAILURE : EXIT_SUCCESS;
    }
    return EXIT_SUCCESS;
}
