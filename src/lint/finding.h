/* One thing that is wrong with one object, and the edits that would mend it. */
#pragma once

#include "formats/elements.h"
#include "lint/policy.h"
#include "store/source.h"

#define NO_OFFSET UINT64_MAX

/* Replaces `removed` bytes at an offset. If `growth` is not zero, it adds that to the size field there instead. */
typedef struct Edit {
    size_t offset;
    size_t removed;
    Bytes inserted;
    int64_t growth;
    Bytes word; /* that stands there, in game data */
} Edit;

typedef VECTOR(Edit) Edits;

/* What a finding is about, as its file spells it. */
typedef struct Subject {
    const char *noun; /* NULL for the file as a whole */
    Bytes name;
} Subject;

int subject_compare(Subject a, Subject b);

/* A mesh of a W3D file, or a group of an MS3D file. */
bool subject_is_mesh(Subject subject);

/* For maps. */
NEVER_NULL const char *subject_key(Arena *arena, Subject subject);

/* The elements that a finding's reports are about: the first so many, and how many there are of each kind. */
typedef struct Marks {
    VECTOR(Element) kept;
    uint64_t counts[ELEMENT_KINDS];
    bool has_frame; /* the message tells of one key of an animation */
    uint32_t frame;
} Marks;

/* What is to be mended, if that is not simply this fault in this file. */
typedef struct Blame {
    Strings keys;         /* findings that share one, in any letter case, have one cause */
    const Source *file;   /* at fault, if it is not the one that the finding stands on */
    const char *headline; /* tells the cause without this finding's own place; or NULL */
} Blame;

/* Whether game data reaches a file, or it replaces one of a base. */
typedef enum InUse {
    USED_NO = -1,
    USED_UNKNOWN,
    USED_YES,
} InUse;

/* Ranks findings of one severity and harm. */
typedef enum Urgency {
    URGENCY_LOW = -1, /* a player will seldom see it */
    URGENCY_USUAL,
    URGENCY_HIGH, /* it looks like a slip, and not like something that a template left behind */
} Urgency;

/* An edit that would mend a finding, but which only the artist can choose. */
typedef struct Suggestion {
    const char *purpose; /* "To close the gap"; NULL if there is no such edit */
    const char *options; /* between blanks; each takes the value */
    const char *value;
    const char *path; /* NULL if the edit takes no file */
} Suggestion;

/* Its texts are printable. Its source's path, and the names in its subject and marks, are not. */
typedef struct Finding {
    const Source *source;
    const ActiveRule *active;
    Subject subject;
    Marks marks;
    Blame blame;
    const char *label; /* "mesh GLOW", cut if it is long; NULL for the file. Baselines know a finding by this */
    const char *message;
    const char *trail;     /* the chunks or section that hold the place, or NULL */
    const char *advice;    /* NULL for the rule's own effect and remedy */
    const char *command;   /* a sentence that ends in the edit which mends it; or NULL */
    const char *edited;    /* the files that this takes, in quotes; or NULL */
    Suggestion suggestion; /* the same edit as data */
    const char *meant;     /* the name that would fit, as the message tells; or NULL */
    uint64_t offset;
    uint32_t line;    /* in a text file; else 0 */
    uint64_t count;   /* of faulty elements */
    uint64_t reports; /* merged into it; the message tells of one */
    Severity severity;
    Harm harm;
    Urgency urgency;
    Repair repair;
    bool unconfirmed; /* lowered to a warning, because the game's own engine is not public */
    bool baselined;
    bool is_old;        /* the earlier revision has it too */
    bool is_for_review; /* no finding of the run, but a line in the review of a change */

    /* Once all findings are in */
    InUse used;
    size_t cause;

    /* Only while repairing */
    Edits edits;
    Strings changes; /* the first old and new values, in words */
    size_t change_count;
    const char *new_location; /* of its file, if the repair moves that */
} Finding;

typedef VECTOR(Finding) Findings;

static inline bool finding_is_shown(const Finding *finding)
{
    return !finding->is_for_review && finding->severity >= finding->active->lowest_shown;
}

/* A cause is the one thing to mend, however many findings it leads to. Findings of one rule in one file have one
 * cause, unless their checks blame something else. */
typedef struct Cause {
    VECTOR(const Finding *) findings; /* in the report's order */
    const Finding *lead;              /* that tells it best */
    Severity severity;                /* these three are the worst of its findings' */
    Harm harm;
    InUse used;
    bool is_old;   /* the earlier revision has all its findings too */
    Repair repair; /* that mends them all, if any does */
    size_t files;
} Cause;

typedef VECTOR(Cause) Causes;

/* Takes findings that are sorted by file, and tells each the number of its cause. What matters most comes first. */
Causes causes_of(Arena *arena, Findings *findings);
