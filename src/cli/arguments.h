/* The command line. The library says which options there are, and what each means. */
#pragma once

#include "host/system.h"
#include "w3dlint.h"

/* Hands the options and paths to the run. If they ask for the help or the version, that goes into `own_answer`. */
MUST_USE Failure arguments_parse(Arena *arena, Strings arguments, W3dlintRun *run, Buffer *own_answer);
