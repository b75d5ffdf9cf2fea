/* Runs the search of graph/search.h over a whole project, and notes what lies out of its reach. */
#include "check/link.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/traversal.h"

typedef struct FileResult {
    Edges words;
    Failure failure;
} FileResult;

typedef struct ProjectSearch {
    const Sought *sought;
    const Graph *graph;
    FileRange files;
    FileResult *results;
} ProjectSearch;

static void search_one(const void *context, Worker *worker, size_t index)
{
    const ProjectSearch *search = context;
    FileResult *result = &search->results[index];
    Failure failure = search_file(search->sought, search->graph, search->files.items[index], &worker->scratch,
                                  &worker->contents, &worker->kept, &result->words);
    result->failure = failure ? arena_string(&worker->kept, text_of(failure)) : NULL;
}

static void note_unsearched(Arena *arena, const Project *project, Search *search, const char *location,
                            Unsearched place)
{
    place.path = path_below(project->root, location);
    if (place.path && !globs_match(&project->excludes, location))
        VECTOR_PUSH(arena, &search->unsearched, place);
}

static void note_absent_files(Snapshot *snapshot, const Project *project, Search *search)
{
    Arena *arena = snapshot->arena;
    FOR_EACH(const UnreadFolder, folder, project->unread_folders) {
        if (!text_is(text_of(path_name(folder->location)), ".git"))
            note_unsearched(arena, project, search, folder->location,
                            (Unsearched){.cause = folder->failure    ? folder->failure
                                                  : project->shallow ? "it lies outside the project"
                                                                     : "it is a link to a folder"});
    }
    const Host *host = &snapshot->run->machine->host;
    const char *work_tree = snapshot_folder(snapshot, project->root)->work_tree;
    Strings absent = work_tree && host->sparse_files ? host->sparse_files(arena, work_tree) : (Strings){0};
    FOR_EACH(const char *const, location, absent) {
        if (may_name_art(*location) && !project_file_at(project, *location))
            note_unsearched(
                arena, project, search, *location,
                (Unsearched){.cause = "it is left out of this checkout; run `git sparse-checkout disable` first",
                             true});
    }
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const Unsearched *)a)->path, ((const Unsearched *)b)->path);
}

Search search_project(Snapshot *snapshot, const Graph *graph, Names names)
{
    Arena *arena = snapshot->arena;
    Search search = {0};
    if (!names.count)
        return search;
    FileRange files = files_in_order(arena, graph->project);
    ProjectSearch work = {sought_of(arena, names), graph, files, ARENA_ARRAY(arena, FileResult, files.count)};
    run_tasks(snapshot->run, "Searching", files.count, search_one, &work);
    for (size_t i = 0; i < files.count; i++) {
        FOR_EACH(const Edge, word, work.results[i].words)
            VECTOR_PUSH(arena, &search.words, *word);
        if (work.results[i].failure && !files.items[i]->is_excluded)
            VECTOR_PUSH(arena, &search.unsearched, (Unsearched){files.items[i]->source.path, work.results[i].failure});
    }
    note_absent_files(snapshot, graph->project, &search);
    VECTOR_SORT(search.unsearched, by_path);
    return search;
}

const Use *uses_after_search(Snapshot *snapshot, const Graph *graph, const bool *roots, Use wanted, Search *search)
{
    Arena *arena = snapshot->arena;
    const Use *uses = uses_in(arena, graph, roots, &(Search){0});
    Names stems = {0};
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        if (kind_is_art(file->source.kind) && !(uses[file_number(graph->project, file)] & wanted))
            VECTOR_PUSH(arena, &stems, path_stem(file->source.location));
    }
    *search = search_project(snapshot, graph, stems);
    return search->words.count ? uses_in(arena, graph, roots, search) : uses;
}
