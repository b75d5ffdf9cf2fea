/* What the parts of --init share. They only plan, so a dry run is the same work, and one that fails changes nothing. */
#pragma once

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"
#include "commands/command.h"
#include "store/overlay.h"

#define HOOK_COMMAND "w3dlint --quiet --group cause --staged"

typedef enum SetupAction {
    ACTION_KEEP,
    ACTION_WRITE,
    ACTION_EXTEND,
    ACTION_INSTALL, /* a hook */
} SetupAction;

typedef struct Step {
    SetupAction action;
    const char *location;
    const char *remark;
    const char *moves_to; /* where a hook that is there already goes; or NULL */
} Step;

typedef struct Setup {
    Arena *arena;
    Run *run;
    Snapshot *snapshot;       /* the files as they are */
    Overlay draft;            /* and as they will be */
    const Project *project;   /* all beneath the top of the work tree, or outside git beneath the folder */
    const Checkout *checkout; /* NULL outside git */
    VECTOR(Step) steps;
    Strings chores; /* for the user, each in whole lines */
} Setup;

/* Each is for a file at the top. The path may have several parts. */
NEVER_NULL const char *setup_location(const Setup *setup, const char *path);

/* As messages show it. */
NEVER_NULL const char *setup_shown(const Setup *setup, const char *location);

/* Whether anything has the name, even a link that leads nowhere. */
bool setup_finds(const Setup *setup, const char *location);

/* What the draft holds there. Empty if nothing, or if it cannot be read. */
Bytes setup_text(Setup *setup, const char *location);

bool setup_mentions(Setup *setup, const char *location, const char *words);

void setup_keep(Setup *setup, const char *location, const char *remark);
MUST_USE Failure setup_change(Setup *setup, Step step, Bytes contents);
PRINTF_LIKE(2, 3) void setup_chore(Setup *setup, const char *format, ...);

/* The parts, each in the file of its name. */
MUST_USE Failure init_settings(Setup *setup);
MUST_USE Failure init_attributes(Setup *setup);
MUST_USE Failure init_hook(Setup *setup);
