#include "graph/usage.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/stems.h"

typedef VECTOR(const ProjectFile *) Files;

typedef struct Stem {
    Files files;
    Use use; /* that names have given it */
} Stem;

typedef struct Census {
    Arena *arena;
    const Graph *graph;
    Use *uses;
    NameMap by_stem[2]; /* models, and images */
    NameMap words;      /* that game data mentions */
    NameMap prefixes;
    NameMap built_in;
    Files reached; /* whose own edges are still to be followed */
} Census;

static void enter(Census *census, const ProjectFile *file)
{
    NameMap *by_stem = &census->by_stem[kind_is_image(file->source.kind)];
    Stem *stem = name_map_find(by_stem, path_stem(file->source.location));
    if (!stem) {
        stem = ARENA_NEW(census->arena, Stem);
        name_map_add(by_stem, census->arena, path_stem(file->source.location), stem);
    }
    VECTOR_PUSH(census->arena, &stem->files, file);
}

static void use_file(Census *census, const ProjectFile *file, Use use)
{
    Use *uses = &census->uses[file_number(census->graph->project, file)];
    if (use & ~*uses & USE_REACHED)
        VECTOR_PUSH(census->arena, &census->reached, file);
    *uses |= use;
}

static void follow_edges(Census *census, const ProjectFile *user, Use use)
{
    const Node *node = graph_node(census->graph, user);
    FOR_EACH(const Edge, edge, node->edges) {
        if (edge->is_repeat && edge->is_drawn)
            continue;
        /* It may be the first word of a name with a blank. */
        if (node->detail & DETAIL_WORDS && edge->target && !edge->target->file)
            name_map_add(&census->words, census->arena, name_stem(edge->name), edge);
        if (edge->kind == EDGE_WORD)
            name_map_add(edge->is_prefix ? &census->prefixes : &census->words, census->arena, edge->name, edge);
        Stem *stem =
            edge->target ? name_map_find(&census->by_stem[edge->kind == EDGE_TEXTURE], target_stem(edge)) : NULL;
        if (!stem || !(use & ~stem->use))
            continue;
        stem->use |= use;
        FOR_EACH(const ProjectFile *const, file, stem->files)
            use_file(census, *file, use);
    }
}

static bool is_mentioned(const Census *census, Bytes stem)
{
    for (size_t length = 1; census->prefixes.entries && length <= stem.size; length++) {
        if (name_map_find(&census->prefixes, bytes_slice(stem, 0, length)))
            return true;
    }
    for (Bytes word = next_art_word(&stem); word.size; word = next_art_word(&stem)) {
        if (!name_map_find(&census->words, word))
            return false;
    }
    return census->words.entries;
}

static bool lies_in(const ProjectFile *file, const char *name)
{
    Bytes rest = text_of(file->source.path);
    for (Bytes folder = text_next(&rest, '/'); rest.size; folder = text_next(&rest, '/')) {
        if (text_is(folder, name))
            return true;
    }
    return false;
}

/* No file names these. BFME numbers the pictures of each menu, as in apt_MainMenu_7; WorldBuilder offers every model in
 * Molds; and the rest are spelled in Zero Hour's code. */
static bool is_sought_by_game(const Census *census, const ProjectFile *file)
{
    Bytes stem = path_stem(file->source.location);
    return name_map_find(&census->built_in, stem) ||
           (kind_is_image(file->source.kind) ? text_starts_with(stem, "apt_") : lies_in(file, "molds"));
}

static NameMap built_in_names(Arena *arena)
{
    static const char names[] = "Locater01 Locater02 SCMNode new_skybox alphaclip EXLaser exmask_g EXScorch01 "
                                "EXSnowFlake Noise0000 shadow TBBib TBRedBib TSCloudMed TSMoonLarg TSNoiseUrb "
                                "TWAlphaEdge TWWater01 WaterSurfaceBubbles wave256";
    NameMap map = {0};
    for (Bytes rest = text_of(names); rest.size;)
        name_map_add(&map, arena, text_next(&rest, ' '), names);
    return map;
}

const Use *uses_in(Arena *arena, const Graph *graph, const bool *roots)
{
    const Project *project = graph->project;
    Census census = {arena, graph, ARENA_ARRAY(arena, Use, project->files.count), .built_in = built_in_names(arena)};
    FOR_EACH(const ProjectFile, file, project->files) {
        if (kind_is_art(file->source.kind))
            enter(&census, file);
    }
    FOR_EACH(const ProjectFile, file, project->files)
        follow_edges(&census, file, kind_is_model(file->source.kind) ? USE_NAMED : USE_NAMED | USE_REACHED);
    FOR_EACH(const ProjectFile, file, project->files) {
        if (kind_is_art(file->source.kind) &&
            (is_mentioned(&census, path_stem(file->source.location)) || is_sought_by_game(&census, file)))
            use_file(&census, file, USE_NAMED | USE_REACHED);
        if (roots && roots[file_number(project, file)])
            use_file(&census, file, USE_REACHED);
    }
    while (census.reached.count)
        follow_edges(&census, census.reached.items[--census.reached.count], USE_REACHED);
    return census.uses;
}

bool is_game_texture(const Viewpoint *from, const ProjectFile *file)
{
    return file->source.kind == KIND_TEXTURE || is_texture_source(from, path_extension(file->source.path));
}

bool belongs_to_map(const ProjectFile *file)
{
    return lies_in(file, "maps") || lies_in(file, "libraries");
}

bool replaces_base_file(const Viewpoint *from, const ProjectFile *file)
{
    const char *stem = arena_string(from->arena, path_stem(file->source.location));
    if (!from->bases || file->source.kind == KIND_W3D)
        return from->bases && bases_file_named(from->bases, text_of(path_name(file->source.location)));
    return bases_file_named(from->bases, text_of(arena_format(from->arena, "%s.dds", stem))) ||
           bases_file_named(from->bases, text_of(arena_format(from->arena, "%s.tga", stem)));
}
