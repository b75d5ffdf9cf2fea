#include "pipeline/queries.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/usage.h"
#include "pipeline/outputs.h"
#include "pipeline/used.h"
#include "report/answer.h"

typedef struct Query {
    Run *run;
    const char *folder; /* that is asked about */
    Bytes name;
    Linked linked;
    Web *web;
    const Choices *choices; /* of that folder */
    Answer answer;
} Query;

/* The project is that of the folder given, or of the file that is asked about, or of the current folder. */
static Failure open_query(Workspace *workspace, Query *query)
{
    Run *run = query->run;
    const Request *request = run->request;
    const char *subject = run_locate(run, request->subject);
    const char *current = run->machine->current_folder;
    bool names_file = *request->subject && tree_kind_at(workspace->tree, subject) == ENTRY_FILE;
    bool is_elsewhere = names_file && !path_below(current, subject);
    query->name = path_bare_name(text_of(request->subject));
    query->folder = request->paths.count ? run_locate(run, request->paths.items[0])
                    : is_elsewhere       ? path_folder(run->arena, subject)
                                         : current;
    if (tree_kind_at(workspace->tree, query->folder) != ENTRY_FOLDER)
        return arena_format(run->arena, "%s: there is no such folder",
                            request->paths.count ? request->paths.items[0] : ".");
    const Folder *folder = workspace_folder(workspace, query->folder);
    Scope *scope = NULL;
    Failure failure = workspace_scope(workspace, folder, &scope);
    if (failure)
        return failure;
    query->choices = &scope->policy->choices;
    query->linked = link_project(workspace, workspace_whole_project(workspace, folder, query->folder));
    query->web = query->linked.webs.items[0];
    return guard_outputs(workspace, NULL);
}

static const Graph *linked_graph(Query *query, LinkNeed need, Detail detail)
{
    link_more(&query->linked, query->web, need, detail);
    return &query->web->graph;
}

typedef struct Method {
    Search (*search)(Arena *arena, const Graph *graph, Bytes name);
    LinkNeed need;
    Detail detail;
    size_t picky_rounds; /* each looks through all game data, and soon that costs more than to link it */
} Method;

/* Links only the game data that names what the search has sought so far, and searches again until it seeks no more. */
static Search search_in_rounds(Query *query, Method method)
{
    Arena *arena = query->run->arena;
    NameMap known = {0};
    const Graph *graph = linked_graph(query, method.picky_rounds ? LINK_MODELS : method.need, method.detail);
    for (size_t round = 0;; round++) {
        Search search = method.search(arena, graph, query->name);
        Names fresh = {0};
        FOR_EACH(const Bytes, name, search.sought) {
            if (!name_map_add(&known, arena, *name, name))
                VECTOR_PUSH(arena, &fresh, *name);
        }
        query->web->sought = round < method.picky_rounds ? &fresh : NULL;
        bool is_done = !fresh.count || !link_more(&query->linked, query->web, method.need, method.detail);
        query->web->sought = NULL;
        if (is_done)
            return search;
    }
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

static Search search_users(Query *query)
{
    Arena *arena = query->run->arena;
    ArtWords *words = ARENA_NEW(arena, ArtWords);
    art_words_add(words, arena, kind_of_name(query->name) ? name_stem(query->name) : query->name);
    query->web->art_words = words;
    bool may_be_bone = !kind_of_name(query->name) && text_after(query->name, '.').size;
    return search_in_rounds(query, (Method){who_uses, LINK_ALL,
                                            DETAIL_DEFINITIONS | (may_be_bone ? DETAIL_BONES : DETAIL_WORDS),
                                            .picky_rounds = 2});
}

static Failure ask_who_uses(Query *query)
{
    Arena *arena = query->run->arena;
    Search search = search_users(query);
    if (!search.is_known)
        return refuse_name(query);
    Hits hits = search.hits;
    add_rows(query, hits, STANDS_IN_PROJECT);
    size_t direct = 0;
    FOR_EACH(const Hit, hit, hits)
        direct += hit->depth == 1;
    const char *name = arena_string(arena, query->name);
    query->answer.summary = direct ? arena_format(arena, "%s has %zu user%s, and %zu more through %s.", name, direct,
                                                  plural(direct), hits.count - direct, direct == 1 ? "it" : "them")
                                   : arena_format(arena, "Nothing in the project names %s.", name);
    note(query,
         "Maps, the game's own code, and files that are packed, unreadable or not in the project may use it too.");
    return NULL;
}

/* An object leads to names in nearly every file, and a model to none. */
static Search search_needs(Query *query)
{
    FileKind kind = kind_of_name(query->name);
    bool may_be_model = kind_is_model(kind) ||
                        project_file_named(query->web->graph.project, model_file_name(query->run->arena, query->name));
    LinkNeed need = kind == KIND_WINDOW ? LINK_ALL : LINK_MODELS | LINK_GAME_DATA;
    return search_in_rounds(query, (Method){needs_of, need, DETAIL_DEFINITIONS, .picky_rounds = may_be_model ? 1 : 0});
}

static Failure ask_needs(Query *query)
{
    Arena *arena = query->run->arena;
    Search search = search_needs(query);
    Hits hits = search.hits;
    if (!search.is_known) {
        if (!search_users(query).is_known)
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
    size_t count =
        add_rows(query, unchecked_in(arena, linked_graph(query, LINK_MODELS | LINK_GAME_DATA, DETAIL_UNCHECKED)),
                 STANDS_UNCHECKED);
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
    const bool *overrides = overrides_in(&query->linked, query->web);
    Viewpoint from = worker_viewpoint(run_worker(query->run), query->choices, project, query->folder);
    bool *stays = ARENA_ARRAY(query->run->arena, bool, project->files.count);
    bool has_game_data = graph_has_game_data(graph);
    FOR_EACH(const ProjectFile, file, project->files) {
        size_t number = file_number(project, file);
        bool is_judged =
            file->source.kind == KIND_W3D ? has_game_data : is_game_texture(&from, file) && !belongs_to_map(file);
        stays[number] = !is_judged || file->is_excluded || file->is_sealed || (overrides && overrides[number]) ||
                        !path_below(query->folder, file->source.location);
    }
    return stays;
}

static void note_blind_spots(Query *query, const Graph *graph, const Use *uses)
{
    size_t unread = 0;
    FOR_EACH(ProjectFile, file, graph->project->files) {
        bool is_reached = kind_is_model(file->source.kind) && uses[file_number(graph->project, file)] & USE_REACHED;
        unread +=
            (is_reached && !file_outline(query->run->arena, file)->whole) || graph_node(graph, file)->is_incomplete;
    }
    note(query, "w3dlint cannot see into maps or the game's own code, which may use any of these.");
    if (!query->choices->bases)
        note(query, "A file that replaces one of the game's is in use too: give the game's files with --base PATH to "
                    "leave those out.");
    if (!graph_has_game_data(graph))
        note(query, "The project has no game data, so every model counts as used.");
    if (unread)
        note(query,
             arena_format(query->run->arena,
                          "%zu file%s could not be read in full, and may use some of these; a plain run says why.",
                          unread, plural(unread)));
}

static void ask_unused(Query *query)
{
    Arena *arena = query->run->arena;
    const Graph *graph = linked_graph(query, LINK_ALL, DETAIL_WORDS);
    const Use *uses = uses_in(arena, graph, files_that_stay(query, graph));
    FOR_EACH(ProjectFile, file, graph->project->files) {
        if (uses[file_number(graph->project, file)] & USE_REACHED)
            continue;
        Hit hit = hit_of_file(arena, file);
        hit.depth = 1;
        add_row(query, hit);
    }
    Answer *answer = &query->answer;
    VECTOR_SORT(answer->rows, by_size);
    answer->lists_sizes = true;
    answer->summary = arena_format(arena, "%zu unused file%s, %s in all.", answer->rows.count,
                                   plural(answer->rows.count), size_in_words(arena, answer_bytes(answer)));
    note_blind_spots(query, graph, uses);
}

Failure answer_query(Workspace *workspace, Buffer *out)
{
    Run *run = workspace->run;
    const Request *request = run->request;
    Query query = {run};
    Failure failure = open_query(workspace, &query);
    if (failure || !query.web)
        return failure;
    if (request->command == COMMAND_UNUSED)
        ask_unused(&query);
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
