/* w3dlint as a library: checks, compares and repairs W3D and MS3D models, in memory or on the disk.
 *
 * A workspace holds files. A run does with them whatever one call of the command would: it takes the command's options
 * by name, and gives findings and reports. docs/library.md has an example.
 *
 * The library prints nothing and keeps no state outside these handles. A workspace and its runs belong to one thread
 * at a time; separate workspaces are independent. Paths are UTF-8 on Windows. Every text that the library returns is
 * valid UTF-8 without control codes, and lasts as long as the handle that it came from. */
#ifndef W3DLINT_H
#define W3DLINT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define W3DLINT_VERSION "1.0.0"

typedef struct W3dlintWorkspace W3dlintWorkspace;
typedef struct W3dlintRun W3dlintRun;

/* How the library reaches its caller. Each may be NULL. */
typedef struct W3dlintHooks {
    void *context;

    /* Any of a run's threads may call it, and no file is half written then. If it returns, or there is none, the
     * function that needed the memory fails, and the workspace can still be used. If a run has one job, this may also
     * leave by longjmp; the workspace must not be used or closed after that. */
    void (*out_of_memory)(void *context);

    /* A path that could not be read or written, or that was skipped. */
    void (*notice)(void *context, const char *message);

    /* Called for a long step on the thread that started the run, the last time with `done` equal to `total`. */
    void (*progress)(void *context, const char *activity, size_t done, size_t total);
} W3dlintHooks;

/* A workspace with no files but those that are added to it. NULL if there is no memory, here and for w3dlint_begin. */
W3dlintWorkspace *w3dlint_open(const W3dlintHooks *hooks);

/* One in which the added files lie over those of the disk, and relative paths start at the current folder. Only this
 * kind starts threads, runs git, and writes to the disk. */
W3dlintWorkspace *w3dlint_open_disk(const W3dlintHooks *hooks);

/* End its runs first. */
void w3dlint_close(W3dlintWorkspace *workspace);

/* The functions that return a text return NULL for success, and else the cause of the failure. */

/* Adds or replaces a file in memory. The bytes are copied. Repairs to it change only that copy. */
const char *w3dlint_add_file(W3dlintWorkspace *workspace, const char *path, const void *bytes, size_t size);

/* Fills `room` with the bytes from an offset. Any of a run's threads may call it. */
typedef const char *W3dlintReader(void *context, uint64_t offset, void *room, size_t size);

/* Adds a file that is read only when, and as far as, a run needs it. */
const char *w3dlint_add_reader(W3dlintWorkspace *workspace, const char *path, uint64_t size, W3dlintReader *reader,
                               void *context);

/* Takes a file out of the workspace. One on the disk is only hidden. */
const char *w3dlint_remove_file(W3dlintWorkspace *workspace, const char *path);

/* Is handed all of a file or report in one call. */
typedef void W3dlintSink(void *context, const void *bytes, size_t size);

/* A file as it is now, as after a repair. */
const char *w3dlint_read_file(W3dlintWorkspace *workspace, const char *path, W3dlintSink *sink, void *context);

/* Is told a member's name, with forward slashes, and where its bytes lie in the archive. */
typedef void W3dlintMemberSink(void *context, const char *name, uint64_t offset, uint64_t size);

/* The members of a BIG or MIX archive that the game can load. */
const char *w3dlint_list_members(W3dlintWorkspace *workspace, const char *path, W3dlintMemberSink *sink, void *context);

W3dlintRun *w3dlint_begin(W3dlintWorkspace *workspace);
void w3dlint_end(W3dlintRun *run);

/* Takes an option of the command without its dashes, as in ("game", "zero-hour") or ("fix", NULL), or one of the
 * library's own:
 *   path             one of the command's paths
 *   root             the folder that holds the whole project, as if a w3dlint.ini marked it
 *   no-config-bases  leaves out the bases of w3dlint.ini; those set with "base" count in the order of their setting
 *   loose            a folder whose files came without their own, so the paths in its MS3D files count only as names
 *   terminal         "color" or "plain", if a person will read the report that goes to no file
 *   scene            like "picture", but gives the arrays of docs/pictures.md
 *   list-animations  adds to a scene the animations that fit its model */
const char *w3dlint_set(W3dlintRun *run, const char *option, const char *value);

/* The first three are the command's exit statuses. After the others the run has no results. */
typedef enum W3dlintStatus {
    W3DLINT_CLEAN = 0,
    W3DLINT_FINDINGS = 1,
    W3DLINT_TROUBLE = 2, /* with the run itself: see w3dlint_failure, and the notices */
    W3DLINT_CANCELLED = 3,
    W3DLINT_OUT_OF_MEMORY = 4,
} W3dlintStatus;

/* Does the work, once, and writes the reports that were given a file. */
W3dlintStatus w3dlint_run(W3dlintRun *run);

/* Makes w3dlint_run return soon, with no file changed. A run that has begun to change files goes on to its end. Any
 * thread may call this, and so may a hook. */
void w3dlint_cancel(W3dlintRun *run);

/* What kept the run from having any results, or NULL. */
const char *w3dlint_failure(const W3dlintRun *run);

/* A report in a format such as "text" or "json". With NULL, whatever the options ask for without naming a file. */
const char *w3dlint_write(W3dlintRun *run, const char *format, W3dlintSink *sink, void *context);

/* Is told a path that a run has written, with `from` NULL if the file is new; or that it has renamed. */
typedef void W3dlintChangeSink(void *context, const char *from, const char *to);

/* The files that the run's repairs or its edit have changed. */
const char *w3dlint_list_changes(W3dlintRun *run, W3dlintChangeSink *sink, void *context);

/* Is told a path as findings have it. */
typedef void W3dlintFileSink(void *context, const char *path, int is_in_full);

/* The files that the run has checked, and any other that a finding stands on. */
const char *w3dlint_list_checked(W3dlintRun *run, W3dlintFileSink *sink, void *context);

/* Is told the index of a new finding in the run, or of a mended one in the earlier run. */
typedef void W3dlintNewsSink(void *context, int is_mended, size_t index);

/* What is new, and then what is mended, since an earlier check of the same workspace that has not been ended. Nothing
 * counts as mended in a file that could not be checked in full. */
const char *w3dlint_list_news(W3dlintRun *run, const W3dlintRun *earlier, W3dlintNewsSink *sink, void *context);

/* The library owns the records below. Later releases may add fields at their ends. */

typedef struct W3dlintSubject {
    const char *kind; /* "mesh", "texture" and so on; NULL for the file as a whole */
    const char *name;
} W3dlintSubject;

typedef struct W3dlintElement {
    const char *kind; /* "triangle", "vertex", "bone", "part", or "name" for something that the file asks for */
    uint32_t number;  /* of a triangle or vertex */
    const char *name; /* of the others; else NULL */
} W3dlintElement;

/* The fields of the JSON report; docs/reports.md describes them. */
typedef struct W3dlintFinding {
    const char *path;
    const char *rule;
    const char *severity;
    const char *object; /* or NULL */
    const char *message;
    const char *advice;
    const char *fix; /* or NULL */
    int64_t offset;  /* or -1 */
    uint32_t line;   /* or 0 */
    const char *effect;
    size_t cause;
    W3dlintSubject subject;
    const W3dlintElement *elements; /* the first of those at fault */
    size_t element_count;
    uint64_t count;
    int32_t used; /* 1 or 0; -1 if that is not known */
} W3dlintFinding;

typedef struct W3dlintCause {
    const char *path;
    const char *rule;
    const char *severity;
    const char *effect;
    const char *message;
    const char *advice;
    size_t findings;
} W3dlintCause;

/* Findings go by path and place, and causes by how much they matter. NULL after the last; and if memory runs out,
 * which w3dlint_failure then says. */
const W3dlintFinding *w3dlint_finding(W3dlintRun *run, size_t index);
const W3dlintCause *w3dlint_cause(W3dlintRun *run, size_t index);

typedef struct W3dlintOption {
    const char *name;
    const char *value; /* what it takes, or NULL */
    const char *help;
    const char *heading; /* of the group that it starts, or NULL */
} W3dlintOption;

/* The options of the command, in the order of its help. NULL after the last. */
const W3dlintOption *w3dlint_option(size_t index);

#ifdef __cplusplus
}
#endif

#endif
