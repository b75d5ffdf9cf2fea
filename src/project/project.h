/* The files within which names resolve, as they were when they were listed. What a file holds is a fact, which is read
 * when it is first asked for, so that a check of one model opens only what that model needs. Any thread may ask. */
#pragma once

#include "base/glob.h"
#include "formats/image/image.h"
#include "project/facts.h"
#include "project/outline.h"
#include "store/listings.h"
#include "store/source.h"

/* Digests that tell whether two files, or two objects in them, are the same. */
typedef struct Fingerprint {
    uint64_t whole;
    uint64_t objects[]; /* one for each in its outline */
} Fingerprint;

typedef struct ProjectFile {
    Source source; /* its path is the one from the root */
    Facts *facts;
    bool is_link;                /* which may lead nowhere once it is moved */
    bool is_sealed;              /* a link that leads out of the project, and so is never opened */
    bool is_excluded;            /* by the root's settings or the command line, or a member that another overrides */
    bool hides_member;           /* of an archive that is more than a packed copy of loose files */
    bool is_in_submodule;        /* and so checked in another repository */
    struct Namesakes *namesakes; /* if other files have its name, in any letter case */
    struct ProjectFile *twin;    /* on the other side of a change: the present file, if that is the same */
} ProjectFile;

typedef VECTOR(ProjectFile) ProjectFiles;

typedef SLICE(ProjectFile *const) FileRange;

/* All files of one name: first those that are not excluded, and each part by folder. */
typedef struct Namesakes {
    VECTOR(ProjectFile *) files;
    size_t included;
    const size_t *_Atomic copies; /* see namesakes.c */
} Namesakes;

/* A link, a subfolder of a shallow project, or a folder that cannot be listed. */
typedef struct UnreadFolder {
    const char *location;
    Failure failure; /* of the last kind */
} UnreadFolder;

typedef VECTOR(UnreadFolder) UnreadFolders;

typedef struct Project {
    Tree *tree;
    const char *root;
    bool shallow;   /* subfolders do not belong to it */
    bool is_marked; /* by settings or as a work tree, so the root is no accident of the command line */
    Globs excludes;
    Strings bases;      /* the locations of those that its root names */
    Games games;        /* in whose folders the members of its archives must lie */
    bool is_earlier;    /* than another, which has it for its `earlier` */
    bool is_of_archive; /* that was named, and whose members come first here */
    const char *loose;  /* a folder whose files came without their own; or NULL */
    ProjectFiles files;
    UnreadFolders unread_folders;
    NameMap by_name;
    const struct Project *earlier; /* the revision that a change started from; or NULL */
} Project;

/* Adds the files beneath the root to a project that is being drafted. */
void project_list(Project *draft, Listings *listings);

/* Makes the draft a project, to which nothing more is added. */
NEVER_NULL Project *project_of(FactLease *lease, Project draft);

/* Whether the file is an archive whose members count among the project's. */
bool project_opens(const Project *project, const ProjectFile *file);

/* A file with this name and extension, or NULL. */
ProjectFile *project_file_named(const Project *project, Bytes name);

/* In any letter case, as on Windows; but an exact match first, and else the same one on every run. */
ProjectFile *project_file_like(const Project *project, const char *location);

/* Only the exact match. */
ProjectFile *project_file_at(const Project *project, const char *location);

/* The same for an include. From within an archive, it may also lead to a loose file or into another archive. */
ProjectFile *project_file_included(const Project *project, Arena *arena, const char *location);

/* The project's own for a copy that a fact holds. */
NEVER_NULL const Source *project_source(const Project *project, const Source *copy);

/* Whether a file there would be among the project's. */
bool project_reaches(const Project *project, const char *location);

/* For sorting pointers to files. */
int files_by_path(const void *a, const void *b);
/* By path, so that no answer depends on the order in which folders list their files. */
FileRange files_in_order(Arena *arena, const Project *project);

static inline bool project_holds(const Project *project, const ProjectFile *file)
{
    return (uintptr_t)file - (uintptr_t)project->files.items < project->files.count * sizeof *file;
}

static inline size_t file_number(const Project *project, const ProjectFile *file)
{
    return (size_t)(file - project->files.items);
}

/* A file that cannot be read has an outline that is empty and not whole. */
NEVER_NULL const Outline *file_outline(const ProjectFile *file);

/* The header of a file named ".dds", or of any other as a TGA. NULL if the file is sealed. */
const Image *file_image(const ProjectFile *file);

/* NULL if the file cannot be read. */
const Fingerprint *file_fingerprint(const ProjectFile *file);

/* Saves reading a model again whose bytes are at hand. */
NEVER_NULL const Outline *file_learn_model(const ProjectFile *file, const Model *model, FileStatus status);

/* The one game that the project's files are for, or GAMES_ALL if they do not tell. */
Games detect_game(const Project *project);
