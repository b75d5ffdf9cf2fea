#include "graph/node.h"

#include "base/path.h"
#include "base/text.h"

enum {
    MOST_FRAMES = 1000,
    MOST_MODELS_OF_AN_OBJECT = 256,
};

static size_t name_count(const Node *node)
{
    return node->reading ? node->reading->contents.names.count : 0;
}

static EdgeKind kind_of(const IniName *name)
{
    static const EdgeKind kinds[] = {[NAME_MODEL] = EDGE_MODEL,
                                     [NAME_ANIMATION] = EDGE_ANIMATION,
                                     [NAME_SKELETON] = EDGE_SKELETON,
                                     [NAME_TEXTURE] = EDGE_TEXTURE,
                                     [NAME_BONE] = EDGE_BONE};
    if (name->kind >= NAME_OBJECT)
        return EDGE_DEFINITION;
    return name->kind < NAME_TEXTURE && name->match == MATCHES_AS_PREFIX ? EDGE_WORD : kinds[name->kind];
}

Edge node_edge(const Node *node, size_t number)
{
    size_t names = name_count(node);
    if (number - names - 1 < node->edges.count)
        return node->edges.items[number - names - 1];
    if (!node->reading)
        return (Edge){0};
    const IniContents *contents = &node->reading->contents;
    const IniName *name = &contents->names.items[number - 1];
    const IniBlock *block = ini_block_of(contents, name);
    IniPlace at = ini_spelling_of(contents, name);
    EdgeKind kind = kind_of(name);
    return (Edge){
        .kind = kind,
        .certainty = kind == EDGE_WORD || name->is_far ? MAY_BE
                     : name->is_certain                ? CERTAIN
                                                       : LIKELY,
        .name = ini_text_at(contents, name->text),
        .at = {at.file, at.offset, at.size, at.size, at.line},
        .user = {block->type, block->name},
        .target = node->targets.items[ini_asset_at(contents, name->text)],
        .file = node->file,
        .number = number,
        .block = block,
        .contents = contents,
        .ini = name,
        .is_prefix = kind == EDGE_WORD || (kind == EDGE_DEFINITION && name->match != MATCHES_EXACTLY),
        .is_drawn = name->is_drawn && kind != EDGE_BONE,
        .is_repeat = name->is_repeat,
    };
}

static bool is_among(const IniName *name, EdgeSet wanted)
{
    if (name->kind >= NAME_BONE)
        return wanted & (name->kind == NAME_BONE ? EDGES_OF_BONES : EDGES_OF_DEFINITIONS);
    if (kind_of(name) == EDGE_WORD)
        return wanted & EDGES_OF_PREFIXES;
    return wanted & (name->is_drawn ? EDGES_OF_DRAWN : EDGES_OF_ART) &&
           (!name->is_repeat || wanted & EDGES_THAT_REPEAT);
}

bool node_next_edge(const Node *node, EdgeSet wanted, Edge *edge)
{
    size_t names = name_count(node);
    size_t number = edge->number;
    while (number < names && !is_among(&node->reading->contents.names.items[number], wanted))
        number++;
    if (number >= names + (wanted & EDGES_OF_ART ? node->edges.count : 0))
        return false;
    *edge = node_edge(node, number + 1);
    return true;
}

static void keep_edges(const Viewpoint *from, Node *node)
{
    FOR_EACH(const Edge, edge, node->edges)
        VECTOR_PUSH(from->arena, &node->targets, edge->target);
    VECTOR_UNSHARE(from->kept, &node->targets);
    VECTOR_UNSHARE(from->kept, &node->edges);
    for (size_t i = 0; i < node->edges.count; i++) {
        node->edges.items[i].file = node->file;
        node->edges.items[i].number = name_count(node) + i + 1;
    }
}

Node link_model(const Viewpoint *from, const ProjectFile *file)
{
    Node node = {file, .edges = model_edges(from, &file->source)};
    keep_edges(from, &node);
    return node;
}

static Resolution resolve_name(const Viewpoint *from, const IniName *name, Bytes text)
{
    if (name->is_file)
        return resolve_named_file(from, text);
    if (name->kind == NAME_ANIMATION)
        return resolve_animation(from, text);
    if (name->kind != NAME_TEXTURE)
        return resolve_object(from, name->kind == NAME_MODEL ? W3D_NAMESPACE_RENDER_OBJECTS : W3D_NAMESPACE_HIERARCHIES,
                              text);
    return resolve_texture(from, name->lacks_tga ? text_joined(from->arena, text, ".tga") : text,
                           name->is_terrain ? LOADS_TERRAIN : LOADS_TEXTURE);
}

/* Returns whether there is such a file. */
static bool derive(const Viewpoint *from, Node *node, size_t number, Resolution target)
{
    if (!target.file && !target.in_base)
        return false;
    Edge edge = node_edge(node, number);
    edge.certainty = LIKELY;
    edge.target = keep_resolution(from, target);
    edge.is_drawn = edge.is_repeat = false;
    VECTOR_PUSH(from->arena, &node->edges, edge);
    return true;
}

/* A cursor has numbered frames, and BFME has normal maps for terrain and coarser models for lower detail. */
static void add_derived(const Viewpoint *from, Node *node, const IniName *name, Bytes text)
{
    const IniContents *contents = &node->reading->contents;
    size_t number = (size_t)(name - contents->names.items) + 1;
    Arena *arena = from->arena;
    if (name->is_terrain)
        derive(from, node, number,
               resolve_texture(from, text_joined(arena, name_stem(text), "_nrm.tga"), LOADS_TERRAIN));
    if (name->kind == NAME_MODEL && name->is_drawn && contents->modules.items[name->owner].has_static_lod) {
        derive(from, node, number, resolve_model_file(from, text_joined(arena, text, "M")));
        derive(from, node, number, resolve_model_file(from, text_joined(arena, text, "L")));
    }
    for (unsigned frame = 0; name->kind == NAME_TEXTURE && name->match == MATCHES_NUMBERED && frame < MOST_FRAMES;
         frame++) {
        Bytes numbered = text_joined(arena, name_stem(text), arena_format(arena, "%04u.tga", frame));
        if (!derive(from, node, number, resolve_texture(from, numbered, LOADS_TEXTURE)))
            break;
    }
}

Node link_game_data(const Viewpoint *from, const ProjectFile *file, const IniReading *reading)
{
    const IniContents *contents = &reading->contents;
    Node node = {file, reading};
    VECTOR_EXPECT(from->arena, &node.targets, contents->assets + (size_t)1);
    node.targets.count = node.targets.capacity;
    FOR_EACH(const IniName, name, contents->names) {
        node.has_prefixes |= is_among(name, EDGES_OF_PREFIXES);
        uint32_t asset = name->kind < NAME_BONE ? ini_asset_at(contents, name->text) : 0;
        if (!asset)
            continue;
        Bytes text = ini_text_at(contents, name->text);
        if (!node.targets.items[asset])
            node.targets.items[asset] = keep_resolution(from, resolve_name(from, name, text));
        add_derived(from, &node, name, text);
    }
    keep_edges(from, &node);
    return node;
}

static void add_model(Arena *arena, Names *models, Bytes model)
{
    FOR_EACH(const Bytes, known, *models) {
        if (text_equal(*known, model))
            return;
    }
    if (model.size && models->count < MOST_MODELS_OF_AN_OBJECT)
        VECTOR_PUSH(arena, models, model);
}

static Names models_of_states(Arena *arena, const IniContents *contents, const IniName *bone)
{
    const DrawModule *module = &contents->modules.items[bone->owner];
    uint32_t own = draw_state_of(bone);
    Names models = {0};
    if (own != DRAW_NO_STATE)
        add_model(arena, &models, ini_text_at(contents, module->states.items[own].model));
    bool is_shared = own == DRAW_NO_STATE || module->states.items[own].is_default;
    for (size_t i = 0; is_shared && i < module->states.count && i < MOST_NAMES_OF_A_BLOCK; i++) {
        const DrawState *state = &module->states.items[i];
        if (own == DRAW_NO_STATE || !(state->replaced & draw_slot_bit(bone->slot)))
            add_model(arena, &models, ini_text_at(contents, state->model));
    }
    return models;
}

/* A behaviour asks all the models of its object. */
Names models_of_bone(Arena *arena, const Edge *edge)
{
    const IniContents *contents = edge->contents;
    if (edge->ini->is_drawn)
        return models_of_states(arena, contents, edge->ini);
    Names models = {0};
    IniNames names = !edge->ini->is_far ? ini_names_of(contents, edge->block) : (IniNames){0};
    FOR_EACH(const IniName, name, names) {
        if (name->is_drawn && name->kind == NAME_MODEL)
            add_model(arena, &models, ini_text_at(contents, name->text));
    }
    return models;
}
