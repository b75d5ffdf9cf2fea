/* The files within which names resolve. Nothing is listed or read until it is asked for, so that a hook which
 * checks one model opens only what that model needs. Any thread may call any of this. */
#pragma once

#include "base/glob.h"
#include "project/outline.h"
#include "project/source.h"

typedef struct ProjectFile {
    Source source;                /* its path is the one from the root */
    struct ProjectFile *namesake; /* the next file of the same name, in any letter case */
    const Outline *_Atomic outline;
} ProjectFile;

typedef VECTOR(ProjectFile) ProjectFiles;

typedef struct Project {
    Tree *tree;
    Tree *head; /* under --staged, the last commit; else NULL */
    const char *root;
    bool shallow;   /* subfolders do not belong to it */
    Globs excludes; /* files that the root's settings or the command line leave unchecked */

    pthread_mutex_t lock;
    Arena arena;
    _Atomic bool listed;
    ProjectFiles files;
    NameMap by_name;
    NameMap checked; /* outlines by location */
} Project;

void project_open(Project *project, Tree *tree, const char *root, bool shallow);
void project_close(Project *project);

/* Saves reading a checked file again. Call it before any look-up. */
void project_remember(Project *project, const char *location, const Outline *outline);

const ProjectFiles *project_files(Project *project);

/* The first of the files with this name and extension, or NULL. */
ProjectFile *project_file_named(Project *project, Bytes name);

/* A file that cannot be read has an outline that is empty and not whole. */
NEVER_NULL const Outline *project_outline(Project *project, ProjectFile *file);
