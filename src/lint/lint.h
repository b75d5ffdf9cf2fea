/* What a check is handed, and how it reports. A check only detects and names: it never prints, and never decides
 * whether it should run. */
#pragma once

#include "base/digest.h"
#include "lint/finding.h"
#include "project/project.h"

/* What the engine tracks between reports. */
typedef struct Reporting {
    const ActiveRule *active;
    const char *noun;
    Bytes name;
    const char *section;
    bool is_open;        /* the next report joins the last finding */
    bool was_first;      /* the last report is the one that its finding tells of */
    uint64_t offers;     /* how many of the open finding's reports have a repair */
    uint64_t offered_at; /* the number of the last of them */
    Repair repair;       /* the least safe of them */
} Reporting;

struct Lint {
    Arena *arena; /* scratch memory, which lasts as long as the file's bytes, or the checks of one mesh */
    Arena *kept;  /* for findings */
    const Policy *policy;
    const Plan *plan;
    const Profile *profile;
    const Source *source;
    const Project *project;
    const Model *model; /* NULL for checks that see only outlines */
    Bytes bytes;        /* empty for checks that see only outlines */
    const W3dFile *w3d; /* NULL in other formats, and for those checks */
    bool from_later_game;
    bool wants_edits;
    NameMap new_files; /* that a change is the first to name, and that are nowhere */

    Findings findings;
    Digests unchecked; /* of names, with repeats */
    Reporting reporting;
};

/* A place for checks that do not have the file's bytes. */
typedef struct Place {
    const Source *source; /* NULL for the file being checked; else it must last as long as the run */
    uint64_t offset;      /* or NO_OFFSET */
    uint32_t line;
    Bytes name; /* that is asked for there, if any */
} Place;

/* Names the object that the next reports are about. The engine does this for checks of W3D objects. */
void about(Lint *lint, const char *noun, Bytes name);
void about_anew(Lint *lint, const char *noun, Bytes name); /* and starts a finding, even about the same */
void about_object(Lint *lint, const W3dObject *object);    /* NULL for the file */

/* Names the section that the next reports lie in, for an MS3D file whose damage hides that from the engine. */
void within(Lint *lint, Ms3dSection section);

/* Reports a faulty element at a slice of the file, or at NO_BYTES. Reports in a row about one object become one
 * finding that shows the first and counts the rest, so a check need not hold back. */
COLD PRINTF_LIKE(3, 4) void report(Lint *lint, Bytes at, const char *format, ...);

/* For a message that sums up `count` faulty elements by itself. */
COLD PRINTF_LIKE(4, 5) void report_many(Lint *lint, uint64_t count, Bytes at, const char *format, ...);

/* For a milder case of the rule's fault. */
COLD PRINTF_LIKE(4, 5) void report_as(Lint *lint, Severity severity, Bytes at, const char *format, ...);

/* Severity 0 is the rule's own. */
COLD PRINTF_LIKE(5, 6) void report_at(Lint *lint, Severity severity, uint64_t count, Place place, const char *format,
                                      ...);

/* Adds to what the report just made is about. The engine does this for the element at the report's own place. */
void mark(Lint *lint, Element element);

/* Replaces the rule's general effect and remedy for the report just made. */
PRINTF_LIKE(2, 3) void advise(Lint *lint, const char *format, ...);

/* Ends the advice of the last finding, if it has no command yet, with "PURPOSE, run: w3dlint ...", ready for pasting
 * into cmd, PowerShell or a POSIX shell; unless a name holds something that one of them would act on. `options` stand
 * between blanks. `new` and `file` may be absent. */
void suggest_edit(Lint *lint, const char *purpose, const char *options, Bytes old, Bytes new, const Source *file);

/* The next few hold for the report just made, if it is the one that its finding tells of. */

/* In place of the rule's harm. A report of lower severity than its rule is taken for milder in any case. */
void harms(Lint *lint, Harm harm);
void rank(Lint *lint, Urgency urgency);
void suggest_name(Lint *lint, Bytes name);

/* Makes the harm a crash if every engine that stands for the game is one of these, and says whether it did. */
bool crashes_in(Lint *lint, Games games);

/* Findings with the same topic and key have one cause. A NULL topic is the rule itself. It may be called again. */
void blame(Lint *lint, const char *topic, Bytes key);

/* Names the file at fault, without making all that it is blamed for one cause. */
void at_fault(Lint *lint, const Source *file);

/* Each blames, and tells the cause for when several findings share it: another file is at fault, or a name. */
PRINTF_LIKE(3, 4) void blame_file(Lint *lint, const Source *file, const char *format, ...);
PRINTF_LIKE(3, 4) void blame_name(Lint *lint, Bytes name, const char *format, ...);

static inline uint32_t rule_kind(const Lint *lint)
{
    return lint->reporting.active->rule->kind;
}

/* Whether the file is for a game whose engine is not public. */
bool engine_is_unknown(const Lint *lint);

/* Counts a name that only a base could confirm. The name must last as long as the run. */
void leave_unchecked(Lint *lint, Bytes name);

/* A name from a file, for a message. The engine escapes whole messages, so this only cuts and terminates. */
NEVER_NULL const char *shown(Lint *lint, Bytes name);
