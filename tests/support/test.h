/* What every test includes: cmocka, memory, scratch folders, and a shell in which `w3dlint` is the program under test.
 */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/arena.h"
#include "base/text.h"

/* Memory that lasts as long as the test program. */
NEVER_NULL Arena *test_arena(void);
NEVER_NULL PRINTF_LIKE(1, 2) const char *formatted(const char *format, ...);

/* Absolute paths: the checkout, and the folder that the program under test was built in. */
NEVER_NULL const char *source_folder(void);
NEVER_NULL const char *build_folder(void);

/* A new, empty folder outside any repository, which is removed when the test program ends. */
NEVER_NULL const char *scratch_folder(void);

/* Makes the folders that the name needs. */
void write_bytes(const char *folder, const char *name, Bytes contents);
void write_text(const char *folder, const char *name, const char *text);

/* The contents are followed by a NUL. */
Bytes read_bytes(const char *folder, const char *name);
NEVER_NULL const char *read_text(const char *folder, const char *name);

typedef struct Outcome {
    int status;
    const char *out;
    const char *err;
    const char *command;
} Outcome;

/* Runs a command of sh in the folder. git sees no user's configuration there, and $SOURCE is the checkout.
 * A crash or a sanitizer's report fails the test, whatever the caller goes on to look at. */
MUST_USE PRINTF_LIKE(2, 3) Outcome shell(const char *folder, const char *format, ...);

/* Each fails the test with what it saw. */
#define assert_exits(outcome, status) check_exit(outcome, status, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)

Outcome check_exit(Outcome outcome, int status, const char *file, int line);
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);
