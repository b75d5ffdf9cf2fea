/* The files within which names resolve. Nothing is listed or read until it is asked for, so that a hook which
 * checks one model opens only what that model needs. Any thread may call any of this. */
#pragma once

#include "base/glob.h"
#include "formats/image/image.h"
#include "project/outline.h"
#include "project/source.h"

typedef struct ProjectFile {
    Source source;                /* its path is the one from the root */
    struct ProjectFile *namesake; /* the next file of the same name, in any letter case */
    bool has_namesake;            /* before or behind it */
    bool is_sealed;               /* a link that leads out of the project, and so is never opened */

    /* Each is found when it is first asked for. */
    const Outline *_Atomic outline;
    const Image *_Atomic image;
    _Atomic uint64_t digest;
    _Atomic int excluded; /* 1 or -1 */
} ProjectFile;

typedef VECTOR(ProjectFile) ProjectFiles;

typedef struct Project {
    Tree *tree;
    Tree *head; /* under --staged, the last commit; else NULL */
    const char *root;
    bool shallow;   /* subfolders do not belong to it */
    Globs excludes; /* files that the root's settings or the command line leave unchecked */

    pthread_mutex_t lock; /* guards the arena, and all that is built late */
    Arena arena;
    _Atomic bool listed;
    ProjectFiles files;
    NameMap by_name;
    NameMap checked;                /* outlines by location */
    NameMap strays[W3D_NAMESPACES]; /* see project_strays */
    struct Project *committed;
    struct Dictionary *dictionaries; /* for suggestions */
} Project;

/* An object in a file that the engine would not open for its name. */
typedef struct Stray {
    const char *location;
    const OutlineObject *object;
    struct Stray *next;
} Stray;

void project_open(Project *project, Tree *tree, const char *root, bool shallow);
void project_close(Project *project);

/* Each saves reading a checked file again. Call them before any look-up, and the second from one thread. */
void project_note_contents(Project *project, const char *location, Bytes contents);
void project_remember(Project *project, const char *location, const Outline *outline);

const ProjectFiles *project_files(Project *project);

/* The first of the files with this name and extension, or NULL. */
ProjectFile *project_file_named(Project *project, Bytes name);

/* NULL if the project does not hold it. */
ProjectFile *project_file_at(Project *project, const char *location);

/* The strays of that name among the remembered files, or NULL. */
const Stray *project_strays(const Project *project, W3dNamespace names, Bytes name);

/* Under --staged, the same folder in the last commit; else NULL. */
Project *project_committed(Project *project);

bool project_excludes(const Project *project, ProjectFile *file);

/* A file that cannot be read has an outline that is empty and not whole. */
NEVER_NULL const Outline *project_outline(Project *project, ProjectFile *file);

/* The header of a file named ".dds", or of any other as a TGA. NULL if the file cannot be read. */
const Image *project_image(Project *project, ProjectFile *file);

/* False also if either cannot be read. */
bool project_files_are_identical(ProjectFile *first, ProjectFile *second);
