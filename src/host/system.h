/* All that w3dlint asks of the operating system. posix/ and windows/ each implement it.
 * Paths are UTF-8 on Windows and any bytes elsewhere, with forward slashes. */
#pragma once

#include <stdio.h>

#include "store/tree.h"

/* In milliseconds: more than those of the clocks that file systems take their times from. */
enum {
    FINE_CLOCK_STEP = 30,
    COARSE_CLOCK_STEP = 2100
};

/* The process */

/* Prepares the standard streams, and returns the arguments. */
Strings system_start(Arena *arena, int argc, char **argv);

/* A path from the command line, with the system's separators turned into forward slashes. */
const char *system_path(Arena *arena, const char *argument);

/* Appends that path or, on a system whose shells leave wildcards alone, the paths that match it. */
void system_paths(Arena *arena, const char *argument, Strings *paths);

size_t system_core_count(void);
uint64_t system_milliseconds(void);
void system_sleep(uint32_t milliseconds);

/* Whether a person watches the stream in a terminal that understands ANSI codes. */
bool stream_is_terminal(FILE *stream);

/* Saves a temporary file of that name, and opens it as a double click would. */
typedef Failure DocumentViewer(Arena *arena, const char *name, Bytes contents);

/* NULL unless the program prints to a window that was made for it alone, and that closes when it ends. */
DocumentViewer *system_viewer(void);

/* Writes and flushes. A reader that has gone away is no failure. */
MUST_USE Failure stream_write(FILE *stream, Bytes bytes);

/* Files and folders */

/* Follows links. On failure the kind is ENTRY_MISSING. */
Failure file_status(const char *path, FileStatus *status);

/* Reads nothing of a file that is larger than `limit`, and never blocks on a pipe. */
MUST_USE Failure file_read(const char *path, uint64_t offset, uint64_t size, uint64_t limit, Buffer *contents,
                           FileStatus *status);

/* Whether git would run it as a hook. */
bool file_may_run(const char *path);

/* Lets those run it who may read it, on a system that has such a right. */
MUST_USE Failure file_allow_running(const char *path);

static inline Failure file_check_unchanged(const char *path, const FileStatus *expected)
{
    FileStatus now;
    if (file_status(path, &now) || !file_is_unchanged(&now, expected))
        return "something else changed the file meanwhile";
    return NULL;
}

/* The file system as a tree, and its other methods. They need no state, so `disk` may be NULL. */
Tree disk_tree(void);

MUST_USE Failure disk_list(Tree *disk, Arena *arena, const char *path, FolderEntries *entries);
MUST_USE Failure disk_resolve(Tree *disk, Arena *arena, const char *path, const char **resolved);

static inline Failure disk_read(UNUSED Tree *disk, const char *path, uint64_t limit, Buffer *contents,
                                FileStatus *status)
{
    return file_read(path, 0, limit, limit, contents, status);
}

static inline Failure disk_read_part(UNUSED Tree *disk, const char *path, uint64_t offset, uint64_t size,
                                     Buffer *contents, FileStatus *status)
{
    return file_read(path, offset, size, UINT64_MAX, contents, status);
}

/* Writes through links, and keeps access rights and attributes; a device or pipe is simply written to. After these two,
 * a failure leaves no new file. */
MUST_USE Failure disk_write(Tree *disk, const char *path, Bytes contents, const FileStatus *expected);
MUST_USE Failure disk_create(Tree *disk, const char *path, Bytes contents, const char *like);

/* A link is moved itself. */
MUST_USE Failure disk_move(Tree *disk, const char *path, const char *new_path);
MUST_USE Failure disk_remove(Tree *disk, const char *path);
MUST_USE Failure disk_make_folder(Tree *disk, const char *path);

#define FOLDER_IS_LOCKED "another run of w3dlint is changing files here; try again when it has ended"
MUST_USE Failure disk_lock(Tree *disk, const char *path, FolderLock *lock);

/* Another program, with a pipe to its standard input and one from its standard output. It shares our standard error
 * and our working folder. No shell ever sees its arguments. */
typedef struct Process Process;

/* Sets an environment variable for the programs started from now on. Call it before there is a second thread. */
void process_set_variable(const char *name, const char *value);

/* `arguments` ends with NULL. The first names a program, which is looked for on PATH and nowhere else.
 * Two threads must not start programs at once, or each might inherit the other's pipes. */
MUST_USE Failure process_start(Arena *arena, const char *const *arguments, Process **process);

/* Whether the program took it all. */
bool process_write(Process *process, Bytes bytes);

/* Closes its standard input, if that is still open. */
void process_end_input(Process *process);

/* Waits for at least one byte, and returns how many it got: 0 at the end of the output. */
size_t process_read(Process *process, uint8_t *room, size_t size);

/* Closes both pipes and waits. Returns the exit status, which is not 0 for a program that was killed. */
int process_finish(Process *process);
