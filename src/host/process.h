/* Another program, with a pipe to its standard input and one from its standard output. It shares our standard error
 * and our working folder. No shell ever sees its arguments. posix/ and windows/ each implement this. */
#pragma once

#include "base/arena.h"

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
