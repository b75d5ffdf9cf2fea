/* What every stage of a run may use: the request, memory, threads, and a way to say that something went wrong. What a
 * stage makes is not kept here, but handed to the next. */
#pragma once

#include "config/request.h"
#include "edit/journal.h"
#include "formats/game_ini/keys.h"
#include "project/facts.h"

typedef struct Machine {
    Host host;
    W3dlintHooks hooks;
    Tree *files; /* the caller's own, over the disk if there is one */
    const char *current_folder;
    FactStore *facts;        /* of those files */
    Arena *arena;            /* for what facts refer to: */
    const IniKeys *ini_keys; /* once they are needed */
} Machine;

/* Sends this thread's want of memory to the machine's hook. */
void machine_enter(const Machine *machine);

typedef struct Worker {
    Arena scratch; /* reset for each task */
    Arena kept;    /* until the run ends */
    Buffer contents;
    NameMap misses; /* for its viewpoints */
} Worker;

typedef struct Run {
    Arena *arena;
    const Request *request;
    const Catalog *catalog;
    Machine *machine;
    Worker *workers;
    PathFailures failures;
    Moves committed;
    NameMap notices; /* that have been given */
    FactLease facts;
    _Atomic bool is_cancelled;
    _Atomic bool lacks_memory; /* in a task */
    bool must_finish;          /* since it has begun to change files */
} Run;

Run run_of(Arena *arena, const Request *request, const Catalog *catalog, Machine *machine);
void run_release(Run *run);

/* These are not for tasks, which run on other threads. */

/* Notes that the run itself went wrong for one path, and says so. */
void run_fail(Run *run, const char *path, Failure failure);

/* Says something about a path that is no fault of the run, once. */
void run_notice(Run *run, const char *path, const char *message);

NEVER_NULL const IniKeys *run_ini_keys(Run *run);

/* The calling thread's worker, with its scratch memory reset. */
NEVER_NULL Worker *run_worker(Run *run);

typedef void Task(const void *context, Worker *worker, size_t index);

/* Runs the task for each index below `count`, on all cores. Unwinds a run that is cancelled. */
void run_tasks(Run *run, const char *activity, size_t count, Task *task, const void *context);

/* The absolute form of a path that the user typed. */
NEVER_NULL const char *run_locate(const Run *run, const char *path);

/* A location as a message shows it: from the current folder, if it lies beneath that. */
NEVER_NULL const char *run_shown(const Run *run, const char *location);

/* Writes a file that the user named. The system follows links and knows devices, so the path stays as typed. */
MUST_USE Failure run_write(const Run *run, const char *path, Bytes contents);
