#include "graph/graph.h"

#include "base/path.h"

Graph graph_of(Arena *arena, const Project *project)
{
    return (Graph){project, ARENA_ARRAY(arena, Node, project->files.count)};
}

bool graph_has_game_data(const Graph *graph)
{
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        if (file->source.kind == KIND_GAME_INI && graph_node(graph, file)->is_game_data)
            return true;
    }
    return false;
}

static bool *with_direct_users(Arena *arena, const Graph *graph, const bool *marked)
{
    const Project *project = graph->project;
    bool *more = ARENA_ARRAY(arena, bool, project->files.count);
    for (size_t i = 0; i < project->files.count; i++) {
        more[i] = marked[i];
        FOR_EACH(const Edge, edge, graph->nodes[i].edges)
            more[i] |= edge->target && edge->target->file && edge->target->presence != PRESENCE_REMOVED &&
                       marked[file_number(project, edge->target->file)];
    }
    return more;
}

bool *with_their_users(Arena *arena, const Graph *graph, const bool *marked)
{
    return with_direct_users(arena, graph, with_direct_users(arena, graph, marked));
}

static bool separates(uint8_t letter)
{
    return letter <= ' ' || letter == '.' || (letter < 'A' && strchr("=,:\"'()<>/", letter)) || letter == '\\';
}

Bytes next_art_word(Bytes *rest)
{
    while (rest->size && separates(rest->data[0]))
        *rest = bytes_from(*rest, 1);
    size_t length = 0;
    while (length < rest->size && !separates(rest->data[length]))
        length++;
    Bytes word = bytes_slice(*rest, 0, length);
    *rest = bytes_from(*rest, length);
    return word;
}

Bytes longest_art_word(Bytes name)
{
    Bytes longest = NO_BYTES;
    for (Bytes word = next_art_word(&name); word.size; word = next_art_word(&name))
        longest = word.size > longest.size ? word : longest;
    return longest;
}

void art_words_add(ArtWords *words, Arena *arena, Bytes name)
{
    cues_add(&words->cues, arena, name);
    for (Bytes word = next_art_word(&name); word.size; word = next_art_word(&name)) {
        name_map_add(&words->all, arena, word, words);
        sieve_add(&words->sieve, word);
    }
}

const ArtWords *art_words_of(Arena *arena, const Project *project)
{
    ArtWords *words = ARENA_NEW(arena, ArtWords);
    FOR_EACH(const ProjectFile, file, project->files) {
        if (kind_is_art(file->source.kind))
            art_words_add(words, arena, path_stem(file->source.location));
    }
    return words;
}
