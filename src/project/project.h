/* The files within which names resolve. Nothing is listed or read until it is asked for, so that a hook which
 * checks one model opens only what that model needs. Any thread may call any of this. */
#pragma once

#include "base/glob.h"
#include "formats/image/image.h"
#include "project/outline.h"
#include "store/source.h"

/* Digests that tell whether two files, or two objects in them, are the same. */
typedef struct Fingerprint {
    uint64_t whole;
    uint64_t objects[]; /* one for each in its outline */
} Fingerprint;

typedef VECTOR(struct ProjectFile *) Namesakes;

typedef struct ProjectFile {
    Source source;                /* its path is the one from the root */
    struct ProjectFile *namesake; /* the next file of the same name, in any letter case */
    Namesakes *namesakes;         /* in the first of several: all of them, by location */
    bool has_namesake;            /* before or behind it */
    bool holds_strays;            /* it was checked, and defines names that lead to other files */
    bool is_sealed;               /* a link that leads out of the project, and so is never opened */

    /* Each is found when it is first asked for. */
    _Atomic int excluded; /* 1 or -1 */
    const Outline *_Atomic outline;
    const Image *_Atomic image;
    const Fingerprint *_Atomic fingerprint;
    const struct Variants *_Atomic variants; /* of the first of its name; see clashes.c */
} ProjectFile;

typedef VECTOR(ProjectFile) ProjectFiles;

typedef struct Project {
    Tree *tree;
    Tree *head; /* under --staged, the last commit; else NULL */
    const char *root;
    bool shallow;   /* subfolders do not belong to it */
    bool is_marked; /* by settings or as a work tree, so the root is no accident of the command line */
    Globs excludes; /* files that the root's settings or the command line leave unchecked */

    pthread_mutex_t lock; /* guards the arena, and all that is built late */
    Arena arena;
    _Atomic bool listed;
    ProjectFiles files;
    Strings unlisted_folders; /* links, and the subfolders of a shallow project */
    NameMap by_name;
    NameMap checked; /* outlines by location */
    struct Project *committed;
    NameMap strays[W3D_NAMESPACES];  /* see clashes.c */
    struct Dictionary *dictionaries; /* see suggest.c */
} Project;

void project_open(Project *project, Tree *tree, const char *root, bool shallow);
void project_close(Project *project);

/* Zeroed memory that lasts as long as the project. */
NEVER_NULL void *project_allocate(Project *project, size_t size);

/* Saves reading a checked file again. Call it from one thread, before any look-up. */
void project_remember(Project *project, const char *location, const Outline *outline);

const ProjectFiles *project_files(Project *project);

/* The first of the files with this name and extension, or NULL. */
ProjectFile *project_file_named(Project *project, Bytes name);

/* The number of those that sort before the location. */
size_t namesakes_before(const Namesakes *namesakes, const char *location);

/* NULL if the project does not hold it. */
ProjectFile *project_file_at(Project *project, const char *location);

/* In any letter case, as on Windows; but an exact match first, and else the same one on every run. */
ProjectFile *project_file_like(Project *project, const char *location);

/* Whether a file there would be among the project's. */
bool project_reaches(Project *project, const char *location);

/* Under --staged, the same folder in the last commit; else NULL. */
Project *project_committed(Project *project);

bool project_excludes(const Project *project, ProjectFile *file);

/* A file that cannot be read has an outline that is empty and not whole. */
NEVER_NULL const Outline *project_outline(Project *project, ProjectFile *file);

/* The header of a file named ".dds", or of any other as a TGA. NULL if the file cannot be read. */
const Image *project_image(Project *project, ProjectFile *file);

/* NULL if the file cannot be read. */
const Fingerprint *project_fingerprint(Project *project, ProjectFile *file);

/* Takes the fingerprint from bytes that are at hand. */
void project_set_fingerprint(Project *project, ProjectFile *file, const Outline *outline, Bytes contents);
