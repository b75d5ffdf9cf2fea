/* Compiler annotations and the few macros that every layer uses. */
#pragma once

#ifdef __MINGW32__
#define PRINTF_LIKE(format_index, first_argument) __attribute__((format(gnu_printf, format_index, first_argument)))
#else
#define PRINTF_LIKE(format_index, first_argument) __attribute__((format(printf, format_index, first_argument)))
#endif

#define NEVER_NULL __attribute__((returns_nonnull))
#define COLD __attribute__((cold)) /* keeps the loops that may call it tight */
#define MUST_USE __attribute__((warn_unused_result))
#define UNUSED __attribute__((unused))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* NULL for success, else the cause in words that a user can read. */
typedef const char *Failure;
