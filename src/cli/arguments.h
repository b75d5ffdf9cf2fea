/* The command line. The library says which options there are, and what each means. */
#pragma once

#include "host/system.h"
#include "w3dlint.h"

typedef struct Argument {
    const char *option;
    const char *value; /* or NULL */
} Argument;

typedef struct Arguments {
    VECTOR(Argument) taken; /* for setting up further runs */
    Buffer own_answer;      /* the help or the version, if that is asked for */
    bool watches;
} Arguments;

/* Hands the options and paths to the run. */
MUST_USE Failure arguments_parse(Arena *arena, Strings arguments, W3dlintRun *run, Arguments *parsed);
