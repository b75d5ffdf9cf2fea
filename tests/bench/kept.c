/* Times a kept workspace: `kept MODEL [--OPTION VALUE]...` checks the current folder, and then again after each change
 * of that model. */
#include <stdio.h>

#include "base/buffer.h"
#include "base/vector.h"
#include "host/system.h"
#include "w3dlint.h"

enum {
    ROUNDS = 11,
    CHECKS_A_ROUND = 4, /* so that a clock of milliseconds will do */
};

static void check(W3dlintWorkspace *workspace, char **options)
{
    W3dlintRun *run = w3dlint_begin(workspace);
    for (; options[0] && options[1]; options += 2) {
        if (w3dlint_set(run, options[0] + strlen("--"), options[1]))
            exit(2);
    }
    if (w3dlint_run(run) > W3DLINT_FINDINGS)
        exit(2);
    w3dlint_end(run);
}

static void keep(void *buffer, const void *bytes, size_t size)
{
    buffer_append(buffer, (Bytes){bytes, size});
}

static int ascending(const void *a, const void *b)
{
    return ORDER_OF(*(const double *)a, *(const double *)b);
}

int main(int argc, char **argv)
{
    Buffer model = {0};
    W3dlintWorkspace *kept = w3dlint_open_disk(NULL);
    if (argc < 2 || w3dlint_read_file(kept, argv[1], keep, &model))
        return 2;
    check(kept, argv + 2);
    double ratios[ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++) {
        uint64_t start = system_milliseconds();
        for (size_t i = 0; i < CHECKS_A_ROUND; i++) {
            W3dlintWorkspace *fresh = w3dlint_open_disk(NULL);
            check(fresh, argv + 2);
            w3dlint_close(fresh);
        }
        uint64_t middle = system_milliseconds();
        for (size_t i = 0; i < CHECKS_A_ROUND; i++) {
            if (w3dlint_add_file(kept, argv[1], model.data, model.size))
                return 2;
            check(kept, argv + 2);
        }
        ratios[round] = (double)(system_milliseconds() - middle) / (double)(middle - start + 1);
    }
    qsort(ratios, ROUNDS, sizeof *ratios, ascending);
    printf("A kept workspace, after one changed model: %.2fx a new one\n", ratios[ROUNDS / 2]);
    w3dlint_close(kept);
    buffer_release(&model);
    return 0;
}
