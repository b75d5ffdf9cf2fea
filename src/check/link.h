/* Resolves the names in a project's files, and makes its graph. */
#pragma once

#include "check/snapshot.h"
#include "graph/usage.h"

/* The project's whole graph. It is made when it is first asked for. */
NEVER_NULL const Graph *graph_of(Snapshot *snapshot, const Project *project);

/* For all names at once, in all files of the graph. */
Search search_project(Snapshot *snapshot, const Graph *graph, Names names);

/* As uses_in, with a search for all art that the graph alone leaves without such a use. */
NEVER_NULL const Use *uses_after_search(Snapshot *snapshot, const Graph *graph, const bool *roots, Use wanted,
                                        Search *search);

/* For each of the project's files, whether it replaces one of a base. NULL if it has no base. */
const bool *overrides_in(Snapshot *snapshot, const Project *project);

/* One file, with what it takes to read and link it. */
typedef struct LinkJob {
    Linker *linker;
    const ProjectFile *file;
    const Choices *choices;
    IniSetup setup; /* for game data */
    Node *node;     /* its place in the graph, if the project holds it. It has no file until it is linked */
} LinkJob;

/* Not for tasks, since it may have to find the project's #defines. */
LinkJob link_job(Snapshot *snapshot, const Project *project, const ProjectFile *file, const Choices *choices);

/* The rest is for tasks. */

/* How names resolve for a file under these choices. It suggests nothing. */
Viewpoint worker_viewpoint(Worker *worker, const Choices *choices, const Project *project, const char *location);

Viewpoint job_viewpoint(Worker *worker, const LinkJob *job);

/* Links it unless that has been done. */
NEVER_NULL const Node *link_file(Worker *worker, const LinkJob *job);

/* Reads all of the project's INI files, and the MappedImages of the bases. */
NEVER_NULL const Definitions *definitions_of(Snapshot *snapshot, const Project *project, const Choices *choices);
