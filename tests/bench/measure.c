/* Times commands against each other: `measure BYTES LABEL COMMAND [LABEL COMMAND]...`. They take turns, so that all
 * meet the same machine, and each one's median is shown as a ratio to the first's. So is its processor time, that of
 * the programs it starts included, which a busy machine disturbs less. Output is thrown away. */
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include "base/text.h"
#include "base/vector.h"

enum {
    ROUNDS = 11,
    MOST_COMMANDS = 8
};

extern char **environ;

typedef struct Timing {
    double seconds[ROUNDS];
    double processor_seconds[ROUNDS];
    long peak_kilobytes;
} Timing;

static double now(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void run(const char *command, Timing *timing, size_t round)
{
    Arena arena = {0};
    char *arguments[] = {"sh", "-c", arena_format(&arena, "exec %s >/dev/null", command), NULL};
    pid_t child = 0;
    int status = 0;
    struct rusage usage = {0};
    double start = now();
    if (posix_spawn(&child, "/bin/sh", NULL, NULL, arguments, environ) != 0 || wait4(child, &status, 0, &usage) < 0 ||
        !WIFEXITED(status) || WEXITSTATUS(status) > 1) {
        (void)fprintf(stderr, "measure: this failed: %s\n", command);
        exit(2);
    }
    timing->seconds[round] = now() - start;
    timing->processor_seconds[round] = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    timing->peak_kilobytes = usage.ru_maxrss > timing->peak_kilobytes ? usage.ru_maxrss : timing->peak_kilobytes;
    arena_release(&arena);
}

static int ascending(const void *a, const void *b)
{
    return ORDER_OF(*(const double *)a, *(const double *)b);
}

int main(int argc, char **argv)
{
    uint64_t bytes = 0;
    size_t count = argc > 2 ? (size_t)(argc - 2) / 2 : 0;
    if (!count || count > MOST_COMMANDS || !text_to_number(text_of(argv[1]), UINT64_MAX, &bytes)) {
        (void)fputs("usage: measure BYTES LABEL COMMAND [LABEL COMMAND]...\n", stderr);
        return 2;
    }
    Timing timings[MOST_COMMANDS] = {0};
    /* The first round only warms the cache, and the last takes its place. */
    for (size_t round = 0; round <= ROUNDS; round++) {
        for (size_t i = 0; i < count; i++)
            run(argv[3 + 2 * i], &timings[i], round % ROUNDS);
    }
    for (size_t i = 0; i < count; i++) {
        qsort(timings[i].seconds, ROUNDS, sizeof(double), ascending);
        qsort(timings[i].processor_seconds, ROUNDS, sizeof(double), ascending);
        double median = timings[i].seconds[ROUNDS / 2];
        printf("  %-34s %9.1f ms %7.2fx %7.2fx CPU %7.1f MB peak", argv[2 + 2 * i], 1e3 * median,
               median / timings[0].seconds[ROUNDS / 2],
               timings[i].processor_seconds[ROUNDS / 2] / timings[0].processor_seconds[ROUNDS / 2],
               (double)timings[i].peak_kilobytes / 1024);
        if (bytes)
            printf(" %7.0f MB/s", (double)bytes / 1e6 / median);
        printf("\n");
    }
    return 0;
}
