#include "graph/usage.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/stems.h"

typedef VECTOR(const ProjectFile *) Files;

typedef struct Stem {
    Files files;
    Use use; /* that names have given it */
} Stem;

typedef struct Marking {
    Arena *arena;
    const Graph *graph;
    Use *uses;
    NameMap by_stem[2]; /* models, and images */
    NameMap prefixes;
    Files reached; /* whose own edges are still to be followed */
} Marking;

static void enter(Marking *marking, const ProjectFile *file)
{
    NameMap *by_stem = &marking->by_stem[kind_is_image(file->source.kind)];
    Stem *stem = name_map_entry(by_stem, marking->arena, path_stem(file->source.location), sizeof *stem);
    VECTOR_PUSH(marking->arena, &stem->files, file);
}

static void use_file(Marking *marking, const ProjectFile *file, Use use)
{
    Use *uses = &marking->uses[file_number(marking->graph->project, file)];
    if (use & ~*uses & USE_REACHED)
        VECTOR_PUSH(marking->arena, &marking->reached, file);
    *uses |= use;
}

static void use_stem(Marking *marking, bool is_image, Bytes name, Use use)
{
    Stem *stem = name_map_find(&marking->by_stem[is_image], name);
    if (!stem || !(use & ~stem->use))
        return;
    stem->use |= use;
    FOR_EACH(const ProjectFile *const, file, stem->files)
        use_file(marking, *file, use);
}

static void follow_edges(Marking *marking, const ProjectFile *user, Use use)
{
    FOR_EACH(const Resolution *const, target, graph_node(marking->graph, user)->targets)
        use_stem(marking, target_is_image(*target), target_stem(*target), use);
}

static void use_word(Marking *marking, Bytes word)
{
    use_stem(marking, false, word, USE_NAMED | USE_REACHED);
    use_stem(marking, true, word, USE_NAMED | USE_REACHED);
}

/* A block that only the game defines often shows the art of its own name. So may a name that leads nowhere. */
static void follow_words(Marking *marking, const Search *search)
{
    FOR_EACH(const Edge, word, search->words)
        use_word(marking, word->name);
    FOR_EACH(const ProjectFile, file, marking->graph->project->files) {
        const Node *node = graph_node(marking->graph, file);
        FOR_EACH_EDGE(edge, node, node->reading ? EDGES_OF_TARGETS | EDGES_OF_DEFINITIONS : 0) {
            if (!edge->target || !edge->target->file)
                use_word(marking, name_stem(edge->name));
        }
    }
}

static bool has_named_prefix(const Marking *marking, Bytes stem)
{
    for (size_t length = 1; marking->prefixes.entries && length <= stem.size; length++) {
        if (name_map_find(&marking->prefixes, bytes_slice(stem, 0, length)))
            return true;
    }
    return false;
}

/* BFME numbers the pictures of each menu, as in apt_MainMenu_7. The rest are spelled in Zero Hour's code. */
bool engine_names(Bytes stem, FileKind kind)
{
    static const char *const models[] = {"Locater01", "Locater02", "SCMNode", "new_skybox"};
    static const char *const images[] = {
        "alphaclip",   "EXChemSuit", "EXHorde",    "EXHorde_UP", "EXHordeB",    "EXHordeB_UP", "EXHordeC_UP",
        "EXJunkCrate", "EXLaser",    "exmask_g",   "EXScorch01", "EXSnowFlake", "Noise0000",   "shadow",
        "shadows",     "TBBib",      "TBRedBib",   "TSCloudMed", "TSMoonLarg",  "TSMorningE",  "TSMorningN",
        "TSMorningS",  "TSMorningT", "TSMorningW", "TSNoiseUrb", "TWAlphaEdge", "TWWater01",   "WaterSurfaceBubbles",
        "wave1",       "wave2",      "wave256"};
    bool is_image = kind_is_image(kind);
    for (size_t i = 0; kind_is_art(kind) && i < (is_image ? COUNT_OF(images) : COUNT_OF(models)); i++) {
        if (text_is(stem, is_image ? images[i] : models[i]))
            return true;
    }
    return is_image && text_starts_with(stem, "apt_");
}

/* WorldBuilder offers every model in Molds. */
static bool is_sought_by_game(const Marking *marking, const ProjectFile *file)
{
    Bytes stem = path_stem(file->source.location);
    return engine_names(stem, file->source.kind) || has_named_prefix(marking, stem) ||
           (file->source.kind == KIND_W3D && path_has_folder(file->source.path, "molds"));
}

const Use *uses_in(Arena *arena, const Graph *graph, const bool *roots, const Search *search)
{
    const Project *project = graph->project;
    Marking marking = {arena, graph, ARENA_ARRAY(arena, Use, project->files.count)};
    FOR_EACH(const ProjectFile, file, project->files) {
        if (kind_is_art(file->source.kind))
            enter(&marking, file);
        if (!graph_node(graph, file)->has_prefixes)
            continue;
        FOR_EACH_EDGE(edge, graph_node(graph, file), EDGES_OF_PREFIXES)
            name_map_add(&marking.prefixes, arena, edge->name, file);
    }
    if (search)
        follow_words(&marking, search);
    FOR_EACH(const ProjectFile, file, project->files) {
        follow_edges(&marking, file, kind_is_model(file->source.kind) ? USE_NAMED : USE_NAMED | USE_REACHED);
        if (kind_is_art(file->source.kind) && is_sought_by_game(&marking, file))
            use_file(&marking, file, USE_NAMED | USE_REACHED);
        if (roots && roots[file_number(project, file)])
            use_file(&marking, file, USE_REACHED);
    }
    while (marking.reached.count)
        follow_edges(&marking, marking.reached.items[--marking.reached.count], USE_REACHED);
    return marking.uses;
}

bool is_game_texture(const Viewpoint *from, const ProjectFile *file)
{
    return file->source.kind == KIND_TEXTURE || is_texture_source(from, path_extension(file->source.path));
}

bool belongs_to_map(const ProjectFile *file)
{
    return path_has_folder(file->source.path, "maps") || path_has_folder(file->source.path, "libraries");
}

bool replaces_base_file(const Viewpoint *from, const ProjectFile *file)
{
    return from->bases &&
           bases_hold_stem(from->bases, from->arena, path_stem(file->source.location), file->source.kind);
}
