#include "graph/game_data/edges.h"

#include "base/path.h"
#include "base/text.h"

enum {
    MOST_FRAMES = 1000,
    MOST_MODELS_OF_AN_OBJECT = 256
};

static Span span_at(IniPlace place)
{
    return (Span){place.file, place.offset, place.size, place.size, place.line};
}

static Bytes address_of(Arena *arena, const void *pointer)
{
    return arena_copy(arena, (Bytes){(const uint8_t *)&pointer, sizeof pointer});
}

static const Block *kept_block(EdgeMaker *maker, const IniBlock *original)
{
    static const Block no_block = {"file"};
    const Viewpoint *from = maker->from;
    if (!original->type.size)
        return &no_block;
    while (maker->blocks.count < original->ordinal)
        VECTOR_PUSH(from->arena, &maker->blocks, NULL);
    Block **block = &maker->blocks.items[original->ordinal - 1];
    if (!*block) {
        *block = ARENA_NEW(from->kept, Block);
        **block = (Block){arena_string(from->kept, original->type), arena_copy(from->kept, original->name),
                          original->defines, span_at(original->place), original->reads_last_frame};
    }
    return *block;
}

static Edge *add_edge(EdgeMaker *maker, EdgeKind kind, Certainty certainty, IniWord word, const Block *block)
{
    VECTOR_PUSH(maker->from->kept, &maker->edges,
                (Edge){kind,
                       certainty,
                       .name = arena_copy(maker->from->kept, word.text),
                       span_at(word.written.file ? word.written : word.place),
                       {block->type, block->name},
                       .block = block});
    return VECTOR_LAST(maker->edges);
}

static void take_word(void *context, const IniWord *word, const IniBlock *owner)
{
    EdgeMaker *maker = context;
    if (name_map_find(&maker->art_words->all, word->text))
        add_edge(maker, EDGE_WORD, MAY_BE, *word, kept_block(maker, owner));
}

IniListener edge_listener(EdgeMaker *maker)
{
    return maker->detail & DETAIL_WORDS
               ? (IniListener){take_word, maker, &maker->art_words->sieve, &maker->art_words->cues}
               : (IniListener){0};
}

static Bytes with_extension(Arena *arena, Bytes name, const char *extension)
{
    bool lacks_one = extension && name_stem(name).size == name.size;
    return lacks_one ? text_of(arena_format(arena, "%s%s", arena_string(arena, name), extension)) : name;
}

/* Terrain has folders and a loader of its own, which takes the name as it is written. */
static void add_texture(EdgeMaker *maker, const IniName *name, Certainty certainty, const Block *block)
{
    const Viewpoint *from = maker->from;
    Bytes file_name = with_extension(from->arena, name->word.text, name->extension);
    Edge *edge = add_edge(maker, EDGE_TEXTURE, certainty, name->word, block);
    edge->target = certainty == CERTAIN ? name_map_find(&maker->textures, file_name) : NULL;
    edge->is_repeat = edge->target;
    if (!edge->target)
        edge->target = keep_resolution(from->kept, resolve_texture(from, file_name, name->folders));
    if (certainty == CERTAIN)
        name_map_add(&maker->textures, from->arena, file_name, edge->target);

    for (unsigned frame = 0; name->match == MATCHES_NUMBERED && frame < MOST_FRAMES; frame++) {
        const char *numbered =
            arena_format(from->arena, "%s%04u.tga", arena_string(from->arena, name_stem(file_name)), frame);
        Resolution target = resolve_texture(from, text_of(numbered), false);
        if (!target.file && !target.in_base)
            break;
        add_edge(maker, EDGE_TEXTURE, LIKELY, name->word, block)->target = keep_resolution(from->kept, target);
    }
}

static Resolution resolve_in_w3d(const Viewpoint *from, const Edge *edge)
{
    return edge->kind == EDGE_ANIMATION ? resolve_animation(from, edge->name)
                                        : resolve_object(from, edge_namespace(edge), edge->name);
}

static void add_name(EdgeMaker *maker, const IniName *name)
{
    static const EdgeKind kinds[] = {
        [NAME_MODEL] = EDGE_MODEL, [NAME_ANIMATION] = EDGE_ANIMATION, [NAME_SKELETON] = EDGE_SKELETON};
    bool is_definition = name->kind >= NAME_OBJECT;
    if (is_definition && !(maker->detail & DETAIL_DEFINITIONS)) {
        IniListener listener = edge_listener(maker);
        if (listener.mention)
            mention_words(&listener, &name->word, name->owner);
        return;
    }
    const Block *block = kept_block(maker, name->owner);
    Certainty certainty = name->is_certain ? CERTAIN : LIKELY;
    if (is_definition) {
        Edge *edge = add_edge(maker, EDGE_DEFINITION, certainty, name->word, block);
        edge->defined_as = (uint8_t)name->kind;
        edge->is_prefix = name->match != MATCHES_EXACTLY;
    } else if (name->kind == NAME_TEXTURE) {
        add_texture(maker, name, certainty, block);
    } else if (name->match == MATCHES_AS_PREFIX) {
        add_edge(maker, EDGE_WORD, MAY_BE, name->word, block)->is_prefix = true;
    } else if (name->kind <= NAME_SKELETON) {
        Edge *edge = add_edge(maker, kinds[name->kind], certainty, name->word, block);
        edge->target = keep_resolution(maker->from->kept, resolve_in_w3d(maker->from, edge));
    }
}

static void add_model_to(Arena *kept, BoneModels *models, Bytes model)
{
    FOR_EACH(const Bytes, known, *models) {
        if (text_equal(*known, model))
            return;
    }
    if (model.size && models->count < MOST_MODELS_OF_AN_OBJECT)
        VECTOR_PUSH(kept, models, arena_copy(kept, model));
}

static BoneUse use_of_role(DrawRole role)
{
    if (role == DRAW_TURRET || role == DRAW_LAUNCH_BONE)
        return BONE_PLACED;
    return role == DRAW_EFFECT_BONE ? BONE_COUNTED : BONE_COSMETIC;
}

static void add_drawn_bone(EdgeMaker *maker, const Mention *mention, IniWord word, const Block *block)
{
    Arena *kept = maker->from->kept;
    DrawRole role = mention->use->role;
    BoneEdge *bone = ARENA_NEW(kept, BoneEdge);
    *bone = (BoneEdge){
        use_of_role(role), role >= DRAW_LAUNCH_BONE && role <= DRAW_PUBLIC_BONE ? MATCHES_NUMBERED : MATCHES_EXACTLY,
        .finds_bone = role < DRAW_SHOWN_PART, .finds_part = role != DRAW_PARTICLE_BONE && role != DRAW_MOVING_BONE};
    if (mention->own)
        add_model_to(kept, &bone->models, mention->own->first->model);
    FOR_EACH(const Look, look, mention->others) {
        if (look_inherits(look, mention))
            add_model_to(kept, &bone->models, look->first->model);
    }
    add_edge(maker, EDGE_BONE, CERTAIN, word, block)->bone = bone;
}

static void add_coarser_models(EdgeMaker *maker, IniWord word, const Block *block)
{
    const Viewpoint *from = maker->from;
    for (const char *level = "ML"; *level; level++) {
        Bytes name = text_of(arena_format(from->arena, "%s%c", arena_string(from->arena, word.text), *level));
        Resolution target = resolve_model_file(from, name);
        if (target.file || target.in_base)
            add_edge(maker, EDGE_MODEL, LIKELY, word, block)->target = keep_resolution(from->kept, target);
    }
}

static void add_drawn(EdgeMaker *maker, const GameData *data)
{
    const DrawModule *module = NULL;
    const Block *block = NULL;
    FOR_EACH(const Mention, mention, data->mentions) {
        if (!mention->is_linked)
            continue;
        const DrawUse *use = mention->use;
        IniWord word = {use->name, use->place, use->written};
        block = mention->module == module ? block : kept_block(maker, mention->module->block);
        module = mention->module;
        if (mention->target) {
            Edge *edge = add_edge(maker, use->role == DRAW_MODEL ? EDGE_MODEL : EDGE_ANIMATION, CERTAIN, word, block);
            edge->target = mention->target;
            edge->is_drawn = true;
            edge->is_repeat = mention->is_repeat;
            if (use->role == DRAW_MODEL && module->has_static_lod)
                add_coarser_models(maker, word, block);
        } else {
            add_drawn_bone(maker, mention, word, block);
        }
    }
}

/* A behaviour asks all the models of its object. */
static void add_behaviour_bones(EdgeMaker *maker, const IniBones *bones)
{
    const Viewpoint *from = maker->from;
    NameMap by_block = {.exact_case = true};
    FOR_EACH(const Edge, edge, maker->edges) {
        if (edge->kind != EDGE_MODEL || !edge->is_drawn)
            continue;
        BoneModels *fresh = ARENA_NEW(from->arena, BoneModels);
        BoneModels *known = name_map_add(&by_block, from->arena, address_of(from->arena, edge->block), fresh);
        add_model_to(from->kept, known ? known : fresh, edge->name);
    }
    FOR_EACH(const IniBone, asked, *bones) {
        const Block *block = kept_block(maker, asked->owner);
        const BoneModels *models = name_map_find(&by_block, address_of(from->arena, block));
        BoneEdge *bone = ARENA_NEW(from->kept, BoneEdge);
        *bone = (BoneEdge){asked->use,      asked->match, models ? *models : (BoneModels){0},
                           !asked->is_part, true,         !asked->word.written.file};
        add_edge(maker, EDGE_BONE, CERTAIN, asked->word, block)->bone = bone;
    }
}

/* A reskin or a child starts as a copy of another object. */
static Blocks add_blocks(EdgeMaker *maker, const IniBlocks *originals)
{
    Blocks blocks = {0};
    FOR_EACH(const IniBlock *const, original, *originals) {
        IniPlace line = {(*original)->place.file, (*original)->place.line};
        IniWord parent = {(*original)->parent, line, line};
        const Block *block = kept_block(maker, *original);
        VECTOR_PUSH(maker->from->kept, &blocks, block);
        if (parent.text.size)
            add_edge(maker, EDGE_DEFINITION, CERTAIN, parent, block)->defined_as = NAME_OBJECT;
    }
    return blocks;
}

static size_t expected_edges(Detail detail, const GameData *data)
{
    size_t count = detail & DETAIL_BONES ? data->reading.bones.count : 0;
    FOR_EACH(const Mention, mention, data->mentions)
        count += mention->is_linked;
    FOR_EACH(const IniName, name, data->reading.names)
        count += name->kind < NAME_OBJECT || detail & DETAIL_DEFINITIONS;
    return count + (detail & DETAIL_DEFINITIONS ? data->reading.blocks.count : 0);
}

Node game_data_node(EdgeMaker *maker, const GameData *data)
{
    Node node = {.detail = maker->detail,
                 .is_linked = true,
                 .is_incomplete = !ini_is_complete(&data->reading),
                 .is_game_data = data->reading.is_game_data};
    VECTOR_EXPECT(maker->from->kept, &maker->edges, expected_edges(maker->detail, data));
    add_drawn(maker, data);
    FOR_EACH(const IniName, name, data->reading.names)
        add_name(maker, name);
    if (maker->detail & DETAIL_BONES)
        add_behaviour_bones(maker, &data->reading.bones);
    if (maker->detail & DETAIL_DEFINITIONS)
        node.blocks = add_blocks(maker, &data->reading.blocks);
    node.edges = maker->edges;
    return node;
}
