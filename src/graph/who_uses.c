/* --who-uses: against the edges, from a name up to the objects of game data. */
#include "graph/traversal.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/stems.h"

/* All game data may have a million edges, so the indexes hold only where to find each. */
typedef struct EdgeNumber {
    uint32_t file, edge;
} EdgeNumber;

typedef VECTOR(EdgeNumber) EdgeNumbers;

typedef struct UsersQuery {
    Traversal traversal;
    const Graph *graph;
    FileRange files;
    NameMap to_stem[2]; /* edges to models, and to images */
    NameMap to_definition[NAME_KINDS];
    NameMap by_prefix[NAME_KINDS]; /* of definitions; under NAME_NONE, of files */
} UsersQuery;

static void index_edge(UsersQuery *query, const Edge *edge)
{
    Arena *arena = query->traversal.arena;
    IniNameKind kind = edge->kind == EDGE_DEFINITION ? edge->ini->kind : NAME_NONE;
    NameMap *index = edge->target      ? &query->to_stem[edge->kind == EDGE_TEXTURE]
                     : edge->is_prefix ? &query->by_prefix[kind]
                                       : &query->to_definition[kind];
    Bytes key = edge->target ? target_stem(edge->target) : edge->name;
    EdgeNumbers *list = name_map_entry(index, arena, key, sizeof *list);
    VECTOR_PUSH(arena, list,
                (EdgeNumber){(uint32_t)file_number(query->graph->project, edge->file), (uint32_t)edge->number});
}

static EdgeNumbers edges_to(const NameMap *index, Bytes key)
{
    const EdgeNumbers *list = name_map_find(index, key);
    return list ? *list : (EdgeNumbers){0};
}

static Edge edge_at(const UsersQuery *query, const EdgeNumber *number)
{
    return node_edge(&query->graph->nodes[number->file], number->edge);
}

/* An included block is read once for each file that includes it, so a block is known by its place. */
static void add_user(UsersQuery *query, Step *used, const Edge *edge)
{
    Arena *arena = query->traversal.arena;
    bool is_sure = edge->certainty != MAY_BE;
    bool is_model = kind_is_model(edge->file->source.kind);
    Step step = {is_model ? hit_of_file(edge->file) : hit_of_user(arena, edge->user, edge->block, edge->at),
                 is_sure && is_model ? edge->file : NULL, is_sure ? edge->block : NULL};
    step.hit.standing = is_sure ? STANDS_IN_PROJECT : STANDS_PERHAPS;
    const char *place =
        arena_format(arena, "%s %s %s", step.hit.file->location, step.hit.kind, arena_string(arena, step.hit.name));
    traversal_add(&query->traversal, used, text_of(place), step);
}

/* Each list is of use once: its users are then met. */
static void add_users(UsersQuery *query, Step *used, const NameMap *index, Bytes key)
{
    EdgeNumbers *list = name_map_find(index, key);
    for (size_t i = 0; list && i < list->count; i++) {
        Edge edge = edge_at(query, &list->items[i]);
        add_user(query, used, &edge);
    }
    if (list)
        list->count = 0;
}

static void add_users_by_prefix(UsersQuery *query, Step *used, IniNameKind kind, Bytes name)
{
    for (size_t length = 1; query->by_prefix[kind].entries && length <= name.size; length++)
        add_users(query, used, &query->by_prefix[kind], bytes_slice(name, 0, length));
}

static void add_users_of_definition(UsersQuery *query, Step *used, IniNameKind kind, Bytes name)
{
    add_users(query, used, &query->to_definition[kind], name);
    add_users_by_prefix(query, used, kind, name);
}

/* The model itself, and those that have it for their skeleton. */
static NameMap models_on(UsersQuery *query, Bytes model)
{
    NameMap models = {0};
    name_map_add(&models, query->traversal.arena, model, query);
    EdgeNumbers users = edges_to(&query->to_stem[0], model);
    FOR_EACH(const EdgeNumber, number, users) {
        Edge edge = edge_at(query, number);
        if (edge.kind == EDGE_SKELETON && edge.object)
            name_map_add(&models, query->traversal.arena, edge.object->name, query);
    }
    return models;
}

static void start_at_bone(UsersQuery *query, Bytes model, Bytes bone)
{
    NameMap models = models_on(query, model);
    FOR_EACH(ProjectFile *const, file, query->files) {
        FOR_EACH_EDGE(edge, graph_node(query->graph, *file), EDGES_OF_BONES) {
            Names asked = edge_finds_bone(edge, bone) ? models_of_bone(query->traversal.arena, edge) : (Names){0};
            if (edge->ini->is_far && edge_finds_bone(edge, bone))
                add_user(query, &query->traversal.start, edge);
            FOR_EACH(const Bytes, name, asked) {
                if (name_map_find(&models, *name))
                    add_user(query, &query->traversal.start, edge);
            }
        }
    }
}

static bool outline_has(const Outline *outline, Bytes full_name)
{
    FOR_EACH(const OutlineObject, object, outline->objects) {
        FOR_EACH(const OutlineBone, bone, object->bones) {
            if (text_equal(bone->name, text_after(full_name, '.')))
                return true;
        }
        if (text_equal(object->name, full_name))
            return true;
    }
    return false;
}

/* Whether the model, or the skeleton that it names, has such a part, bone or animation. */
static bool holds_member(const UsersQuery *query, Bytes stem, Bytes full_name)
{
    Arena *arena = query->traversal.arena;
    ProjectFile *file = project_file_named(query->graph->project, model_file_name(arena, stem));
    if (!file)
        return false;
    FOR_EACH(const Edge, edge, graph_node(query->graph, file)->edges) {
        if (edge->kind == EDGE_SKELETON && edge->target->outline && outline_has(edge->target->outline, full_name))
            return true;
    }
    return outline_has(file_outline(file), full_name);
}

/* "TANK.TURRET" may be a part or a bone, and "MAN_SKL.MAN_RUN" an animation. */
static bool start_at_member(UsersQuery *query, Bytes name)
{
    const Bytes stems[] = {text_before(name, '.'), text_after(name, '.')};
    bool is_held = false;
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        EdgeNumbers users = edges_to(&query->to_stem[0], stems[i]);
        FOR_EACH(const EdgeNumber, number, users) {
            Edge edge = edge_at(query, number);
            if (text_equal(edge.name, name) || (i && edge.kind == EDGE_ANIMATION && text_equal(edge.name, stems[i])))
                add_user(query, &query->traversal.start, &edge);
        }
        is_held |= holds_member(query, stems[i], name);
    }
    start_at_bone(query, stems[0], stems[1]);
    return is_held;
}

/* Returns whether there is such a block. */
static bool start_at_block(UsersQuery *query, Bytes name)
{
    bool is_defined = false;
    FOR_EACH(ProjectFile *const, file, query->files) {
        const IniReading *reading = graph_node(query->graph, *file)->reading;
        for (size_t i = 0; reading && i < reading->contents.blocks.count; i++) {
            const IniBlock *block = reading->contents.blocks.items[i];
            is_defined |= text_equal(block->name, name);
            if (block->preset && text_equal(block->name, name))
                add_users_of_definition(query, &query->traversal.start, NAME_PRESET, ini_block_key(block));
        }
    }
    return is_defined;
}

/* Returns whether the project holds such a file or block. */
static bool start_at_file(UsersQuery *query, Bytes name)
{
    FileKind kind = kind_of_name(name);
    bool has_extension = kind_is_model(kind) || kind_is_image(kind);
    Bytes stem = has_extension ? name_stem(name) : name;
    bool is_held = !has_extension && start_at_block(query, name);
    for (int is_image = 0; is_image <= 1; is_image++) {
        if (!has_extension || is_image == kind_is_image(kind))
            add_users(query, &query->traversal.start, &query->to_stem[is_image], stem);
    }
    for (IniNameKind block = NAME_OBJECT; !has_extension && block < NAME_KINDS; block++)
        add_users_of_definition(query, &query->traversal.start, block, name);
    FOR_EACH(ProjectFile *const, file, query->files) {
        FileKind held = (*file)->source.kind;
        is_held |= (kind_is_art(held) || kind_is_model(held)) &&
                   text_equal(path_stem((*file)->source.location), stem) &&
                   (!has_extension || kind_is_image(held) == kind_is_image(kind));
    }
    add_users_by_prefix(query, &query->traversal.start, NAME_NONE, stem);
    return is_held;
}

QueryResult who_uses(Arena *arena, const Graph *graph, Bytes name, const Search *search)
{
    UsersQuery query = {{arena}, graph, files_in_order(arena, graph->project)};
    FOR_EACH(ProjectFile *const, file, query.files) {
        FOR_EACH_EDGE(edge, graph_node(graph, *file), ALL_EDGES & ~EDGES_OF_BONES)
            index_edge(&query, edge);
    }
    bool is_held = start_at_file(&query, name);
    if (!is_held && !kind_of_name(name) && text_after(name, '.').size)
        is_held = start_at_member(&query, name);
    FOR_EACH(const Edge, word, search->words)
        add_user(&query, &query.traversal.start, word);
    for (size_t i = 0; i < query.traversal.steps.count; i++) {
        Step *step = query.traversal.steps.items[i];
        if (step->file)
            add_users(&query, step, &query.to_stem[0], path_stem(step->file->source.location));
        else if (step->block && step->block->defines > NAME_OBJECT)
            add_users_of_definition(&query, step, step->block->defines, ini_block_key(step->block));
    }
    return (QueryResult){traversal_hits(&query.traversal), is_held || query.traversal.steps.count};
}
