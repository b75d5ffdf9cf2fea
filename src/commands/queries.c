#include "commands/command.h"

#include "base/path.h"
#include "base/text.h"
#include "report/answer.h"

typedef struct Query {
    Run *run;
    const char *folder; /* that is asked about */
    Bytes name;
    Snapshot *snapshot;
    const Graph *graph;
    const Choices *choices; /* of that folder */
    Answer answer;
} Query;

/* The project is that of the folder given, or of the file that is asked about, or of the current folder. */
static Failure open_query(Snapshot *snapshot, Query *query)
{
    Run *run = query->run;
    const Request *request = run->request;
    const char *subject = run_locate(run, request->subject);
    const char *current = run->machine->current_folder;
    bool names_file = *request->subject && tree_kind_at(snapshot->tree, subject) == ENTRY_FILE;
    bool is_elsewhere = names_file && !path_below(current, subject);
    query->name = path_bare_name(text_of(request->subject));
    query->folder = request->paths.count ? run_locate(run, request->paths.items[0])
                    : is_elsewhere       ? path_folder(run->arena, subject)
                                         : current;
    if (tree_kind_at(snapshot->tree, query->folder) != ENTRY_FOLDER)
        return arena_format(run->arena, "%s: there is no such folder",
                            request->paths.count ? request->paths.items[0] : ".");
    const Folder *folder = snapshot_folder(snapshot, query->folder);
    Scope *scope = NULL;
    Failure failure = snapshot_scope(snapshot, folder, &scope);
    if (failure)
        return failure;
    query->choices = &scope->policy->choices;
    failure = guard_outputs(snapshot, NULL);
    if (!failure)
        query->graph = graph_of(snapshot, snapshot_whole_project(snapshot, folder, query->folder));
    return failure;
}

static void add_row(Query *query, Hit hit)
{
    Run *run = query->run;
    FileStatus status;
    bool has_size = hit.is_file && !tree_status(hit.file->tree, hit.file->location, &status);
    VECTOR_PUSH(run->arena, &query->answer.rows,
                (AnswerRow){hit, path_relative(run->arena, run->machine->current_folder, hit.file->location),
                            has_size ? status.size : NO_SIZE});
}

static size_t add_rows(Query *query, Hits hits, Standing counted)
{
    size_t count = 0;
    FOR_EACH(const Hit, hit, hits) {
        add_row(query, *hit);
        count += hit->standing == counted && (hit->is_file || counted != STANDS_IN_PROJECT);
    }
    return count;
}

static void note(Query *query, const char *sentence)
{
    VECTOR_PUSH(query->run->arena, &query->answer.notes, sentence);
}

static Failure refuse_name(const Query *query)
{
    return arena_format(query->run->arena, "%s: the project neither holds nor mentions anything of that name",
                        query->run->request->subject);
}

static QueryResult find_users(Query *query, Search *search)
{
    Bytes stem = kind_of_name(query->name) ? name_stem(query->name) : query->name;
    *search = search_project(query->snapshot, query->graph, (Names){&stem, 1});
    return who_uses(query->run->arena, query->graph, query->name, search);
}

static void note_other_users(Query *query, const Search *search)
{
    Arena *arena = query->run->arena;
    FileKind kind = kind_of_name(query->name);
    Bytes stem = kind ? name_stem(query->name) : query->name;
    if (engine_names(stem, kind ? kind : KIND_W3D) || engine_names(stem, kind ? kind : KIND_TEXTURE))
        note(query, "The game's own code asks for it.");
    FOR_EACH(const Unsearched, place, search->unsearched)
        note(query, arena_format(arena, "%s may use it too: %s.", place->path, place->cause));
    note(query, "The game's own data, and other files that are not in the project, may use it too.");
}

static Failure ask_who_uses(Query *query)
{
    Arena *arena = query->run->arena;
    Search search;
    QueryResult users = find_users(query, &search);
    if (!users.is_known)
        return refuse_name(query);
    Hits hits = users.hits;
    add_rows(query, hits, STANDS_IN_PROJECT);
    size_t direct = 0;
    FOR_EACH(const Hit, hit, hits)
        direct += hit->depth == 1;
    const char *name = arena_string(arena, query->name);
    query->answer.summary = direct ? arena_format(arena, "%s has %zu user%s, and %zu more through %s.", name, direct,
                                                  plural(direct), hits.count - direct, direct == 1 ? "it" : "them")
                                   : arena_format(arena, "Nothing in the project names %s.", name);
    note_other_users(query, &search);
    return NULL;
}

static Failure ask_needs(Query *query)
{
    Arena *arena = query->run->arena;
    QueryResult needs = needs_of(arena, query->graph, query->name);
    Hits hits = needs.hits;
    if (!needs.is_known) {
        if (!find_users(query, &(Search){0}).is_known)
            return refuse_name(query);
        query->answer.summary = "It is no object or model of the project, and so needs nothing that w3dlint can see.";
        return NULL;
    }
    size_t counts[STANDS_MISSING + 1] = {add_rows(query, hits, STANDS_IN_PROJECT)};
    FOR_EACH(const Hit, hit, hits)
        counts[hit->standing] += hit->standing != STANDS_IN_PROJECT;
    const char *rest = query->choices->bases
                           ? arena_format(arena, "%zu from the base game; %zu %s missing", counts[STANDS_IN_BASE],
                                          counts[STANDS_MISSING], counts[STANDS_MISSING] == 1 ? "is" : "are")
                           : arena_format(arena, "%zu that it lacks; --base tells whether the game has those",
                                          counts[STANDS_UNCHECKED] + counts[STANDS_MISSING]);
    query->answer.summary =
        arena_format(arena, "%s needs %zu file%s of the project (%s), and %s.", arena_string(arena, query->name),
                     counts[STANDS_IN_PROJECT], plural(counts[STANDS_IN_PROJECT]),
                     size_in_words(arena, answer_bytes(&query->answer)), rest);
    return NULL;
}

static void ask_unchecked(Query *query)
{
    Arena *arena = query->run->arena;
    size_t count = add_rows(query, unchecked_in(arena, query->graph), STANDS_UNCHECKED);
    query->answer.summary =
        count ? arena_format(
                    arena,
                    "%zu name%s found nowhere in the project: give the game's files with --base PATH, or --base none.",
                    count, plural(count))
              : "No name went unchecked.";
}

static int by_size(const void *a, const void *b)
{
    const AnswerRow *first = a;
    const AnswerRow *second = b;
    int order = ORDER_OF(second->bytes, first->bytes);
    return order ? order : strcmp(first->path, second->path);
}

/* What is not listed stays, and so must all that it needs. */
static const bool *files_that_stay(Query *query, const Graph *graph)
{
    const Project *project = graph->project;
    const bool *overrides = overrides_in(query->snapshot, project);
    Viewpoint from = worker_viewpoint(run_worker(query->run), query->choices, project, query->folder);
    bool *stays = ARENA_ARRAY(query->run->arena, bool, project->files.count);
    bool has_game_data = graph_has_game_data(graph);
    FOR_EACH(const ProjectFile, file, project->files) {
        size_t number = file_number(project, file);
        bool is_judged =
            file->source.kind == KIND_W3D ? has_game_data : is_game_texture(&from, file) && !belongs_to_map(file);
        stays[number] = !is_judged || file->source.tree->archive || file->hides_member || file->is_excluded ||
                        file->is_sealed || (overrides && overrides[number]) ||
                        !path_below(query->folder, file->source.location);
    }
    return stays;
}

/* Says which files keep art off the list by a mere word, since one of them may be only a list of files. */
static void note_blind_spots(Query *query, const Search *search)
{
    Arena *arena = query->run->arena;
    Strings files = {0};
    FOR_EACH(const Edge, word, search->words) {
        if (word == search->words.items || word->file != word[-1].file)
            VECTOR_PUSH(arena, &files, word->file->source.path);
    }
    if (files.count)
        note(query, arena_format(arena, "Further art counts as used because its name stands in %s.",
                                 briefly_listed(arena, &files)));
    if (!query->choices->bases)
        note(query, "A file that replaces one of the game's is in use too: give the game's files with --base PATH to "
                    "leave those out.");
    if (!graph_has_game_data(query->graph))
        note(query, "The project has no game data, so every model counts as used.");
}

static Failure refuse_unsearched(Arena *arena, const Search *search)
{
    const Unsearched *first = search->unsearched.items;
    size_t others = search->unsearched.count - 1;
    return arena_format(arena, "%s may use any of the art, but %s.%s If the game does not load it, add --exclude %s",
                        first->path, first->cause,
                        others ? arena_format(arena, " %zu more cannot be read either.", others) : "", first->path);
}

static Failure ask_unused(Query *query)
{
    Arena *arena = query->run->arena;
    const Graph *graph = query->graph;
    Search search;
    const Use *uses = uses_after_search(query->snapshot, graph, files_that_stay(query, graph), USE_REACHED, &search);
    if (search.unsearched.count)
        return refuse_unsearched(arena, &search);
    FOR_EACH(ProjectFile, file, graph->project->files) {
        if (uses[file_number(graph->project, file)] & USE_REACHED)
            continue;
        Hit hit = hit_of_file(file);
        hit.depth = 1;
        add_row(query, hit);
    }
    Answer *answer = &query->answer;
    VECTOR_SORT(answer->rows, by_size);
    answer->lists_sizes = true;
    answer->summary = arena_format(arena, "%zu unused file%s, %s in all.", answer->rows.count,
                                   plural(answer->rows.count), size_in_words(arena, answer_bytes(answer)));
    note_blind_spots(query, &search);
    return NULL;
}

Failure answer_query(Snapshot *snapshot, Buffer *out)
{
    Run *run = snapshot->run;
    const Request *request = run->request;
    Query query = {run, .snapshot = snapshot};
    Failure failure = open_query(snapshot, &query);
    if (failure || !query.graph)
        return failure;
    if (request->command == COMMAND_UNUSED)
        failure = ask_unused(&query);
    else if (request->command == COMMAND_UNCHECKED)
        ask_unchecked(&query);
    else
        failure = request->command == COMMAND_WHO_USES ? ask_who_uses(&query) : ask_needs(&query);
    if (!failure && request_wants_json(request))
        print_answer_as_json(run->arena, &query.answer, out);
    else if (!failure)
        print_answer(run->arena, &query.answer, request->quiet, out);
    return failure;
}
