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

/* The absolute path without links or dots. */
MUST_USE Failure file_resolve(Arena *arena, const char *path, const char **resolved);

/* Replaces the buffer's contents with a regular file's. A file larger than `limit` is left unread, which its status
 * shows. Never blocks on a pipe. */
MUST_USE Failure file_read(const char *path, uint64_t limit, Buffer *contents, FileStatus *status);

/* The same for `size` bytes at an offset, or as many of them as the file has. */
MUST_USE Failure file_read_part(const char *path, uint64_t offset, uint64_t size, Buffer *contents, FileStatus *status);

/* Writes a file atomically, through links and keeping its access rights and attributes; a device or pipe is simply
 * written to. With `expected`, refuses if the file is no longer as it was then. A failure leaves the old file and no
 * other. */
MUST_USE Failure file_write(const char *path, Bytes contents, const FileStatus *expected);

/* As tree_create. A failure leaves no file. */
MUST_USE Failure file_create(const char *path, Bytes contents, const char *like);

MUST_USE Failure file_remove(const char *path);

/* A link is renamed itself. Nothing must have the new name. */
MUST_USE Failure file_rename(const char *path, const char *new_path);

/* Whether git would run it as a hook. */
bool file_may_run(const char *path);

/* Lets those run it who may read it, on a system that has such a right. */
MUST_USE Failure file_allow_running(const char *path);

MUST_USE Failure folder_make(const char *path);

/* Fails unless it is empty. */
MUST_USE Failure folder_remove(const char *path);

#define FOLDER_IS_LOCKED "another run of w3dlint is changing files here; try again when it has ended"
MUST_USE Failure folder_lock(const char *path, FolderLock *lock);

/* Appends the folder's entries, in no particular order. */
MUST_USE Failure folder_list(Arena *arena, const char *path, FolderEntries *entries);

/* The file system as a tree. */
Tree disk_tree(void);
