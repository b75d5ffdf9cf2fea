#include "graph/usage.h"

#include "base/path.h"
#include "base/text.h"

typedef struct Stem {
    VECTOR(const ProjectFile *) files;
} Stem;

static bool separates(uint8_t letter)
{
    return letter <= ' ' || strchr("=,.:\"'()<>/\\", letter);
}

static Bytes next_word(Bytes *rest)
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

static void use_stem(const Graph *graph, const NameMap *stems, const ProjectFile *user, Bytes stem, FileKind kind,
                     Use *uses)
{
    const Stem *known = name_map_find(stems, next_word(&stem));
    for (size_t i = 0; known && i < known->files.count; i++) {
        const ProjectFile *file = known->files.items[i];
        if (file != user && (!kind || kind_is_image(kind) == kind_is_image(file->source.kind)))
            uses[file_number(graph->project, file)] |= USE_NAMED;
    }
}

const Use *uses_in(Arena *arena, const Graph *graph)
{
    const Project *project = graph->project;
    Use *uses = ARENA_ARRAY(arena, Use, project->files.count);
    NameMap stems = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        Bytes name = path_stem(file->source.location);
        Stem *fresh = ARENA_NEW(arena, Stem);
        Stem *known = kind_is_art(file->source.kind) ? name_map_add(&stems, arena, next_word(&name), fresh) : NULL;
        VECTOR_PUSH(arena, &(known ? known : fresh)->files, file);
    }
    FOR_EACH(const ProjectFile, file, project->files) {
        FOR_EACH(const Edge, edge, graph_node(graph, file)->edges)
            use_stem(graph, &stems, file, path_bare_name(edge->target->file_name),
                     edge->kind == EDGE_TEXTURE ? KIND_TEXTURE : KIND_W3D, uses);
        Bytes text = NO_BYTES;
        FileKind kind = file->source.kind;
        if ((!kind_is_game_data(kind) && kind != KIND_SCRIPT) || file->is_sealed ||
            source_keep_text(&file->source, arena, &text))
            continue;
        for (text = text_without_byte_order_mark(text); text.size;) {
            Bytes line = text_next(&text, '\n');
            line = kind == KIND_SCRIPT ? line : text_before(line, ';');
            for (Bytes word = next_word(&line); word.size; word = next_word(&line))
                use_stem(graph, &stems, file, word, KIND_OTHER, uses);
        }
    }
    return uses;
}

bool is_game_texture(const Viewpoint *from, const ProjectFile *file)
{
    return file->source.kind == KIND_TEXTURE || is_texture_source(from, path_extension(file->source.path));
}

bool replaces_base_file(const Viewpoint *from, const ProjectFile *file)
{
    const char *stem = arena_string(from->arena, path_stem(file->source.location));
    if (!from->bases || file->source.kind == KIND_W3D)
        return from->bases && bases_file_named(from->bases, text_of(path_name(file->source.location)));
    return bases_file_named(from->bases, text_of(arena_format(from->arena, "%s.dds", stem))) ||
           bases_file_named(from->bases, text_of(arena_format(from->arena, "%s.tga", stem)));
}
