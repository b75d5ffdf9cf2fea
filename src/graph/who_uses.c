/* --who-uses: against the edges, from a name up to the objects of game data. */
#include "graph/trail.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/stems.h"

typedef struct Climb {
    Trail trail;
    const Graph *graph;
    FileRange files;
    NameMap to_stem[2]; /* arcs to models, and to images */
    NameMap to_definition[NAME_KINDS];
    Arcs by_prefix; /* to definitions */
    Arcs words;
    Arcs bones;
} Climb;

static void index_arc(Climb *climb, Arc arc)
{
    Arena *arena = climb->trail.arena;
    const Edge *edge = arc.edge;
    if (edge->target)
        arcs_add(&climb->to_stem[edge->kind == EDGE_TEXTURE], arena, target_stem(edge), arc);
    else if (edge->kind == EDGE_DEFINITION && !edge->is_prefix)
        arcs_add(&climb->to_definition[edge->defined_as], arena, edge->name, arc);
    else
        VECTOR_PUSH(arena,
                    edge->kind == EDGE_DEFINITION ? &climb->by_prefix
                    : edge->bone                  ? &climb->bones
                                                  : &climb->words,
                    arc);
}

static Arcs arcs_to_stem(Climb *climb, bool is_image, Bytes stem)
{
    return arcs_at(&climb->to_stem[is_image], trail_seek(&climb->trail, stem));
}

/* An included block is read once for each file that includes it, so a block is known by its place. */
static void add_user(Climb *climb, Step *used, Arc arc)
{
    Arena *arena = climb->trail.arena;
    const Edge *edge = arc.edge;
    bool is_sure = edge->certainty != MAY_BE;
    Step step = {edge->block ? hit_of_block(arena, edge->block, edge->at) : hit_of_file(arena, arc.user),
                 is_sure && !edge->block ? arc.user : NULL, is_sure ? edge->block : NULL};
    step.hit.standing = is_sure ? STANDS_IN_PROJECT : STANDS_PERHAPS;
    const char *place =
        arena_format(arena, "%s %s %s", step.hit.file->location, step.hit.kind, arena_string(arena, step.hit.name));
    trail_add(&climb->trail, used, text_of(place), step);
}

static size_t add_users(Climb *climb, Step *used, Arcs arcs)
{
    FOR_EACH(const Arc, arc, arcs)
        add_user(climb, used, *arc);
    return arcs.count;
}

static size_t add_users_of_definition(Climb *climb, Step *used, IniNameKind kind, Bytes name)
{
    size_t count = add_users(climb, used, arcs_at(&climb->to_definition[kind], trail_seek(&climb->trail, name)));
    FOR_EACH(const Arc, arc, climb->by_prefix) {
        if (arc->edge->defined_as == kind && text_equal(bytes_slice(name, 0, arc->edge->name.size), arc->edge->name))
            count += add_users(climb, used, (Arcs){(Arc[]){*arc}, 1, 1});
    }
    return count;
}

/* The model itself, and those that have it for their skeleton. */
static NameMap models_on(Climb *climb, Bytes model)
{
    NameMap models = {0};
    name_map_add(&models, climb->trail.arena, model, climb);
    Arcs users = arcs_to_stem(climb, false, model);
    FOR_EACH(const Arc, arc, users) {
        if (arc->edge->kind == EDGE_SKELETON && arc->edge->object)
            name_map_add(&models, climb->trail.arena, trail_seek(&climb->trail, arc->edge->object->name), climb);
    }
    return models;
}

static void start_at_bone(Climb *climb, Bytes model, Bytes bone)
{
    NameMap models = models_on(climb, model);
    FOR_EACH(const Arc, arc, climb->bones) {
        bool meets_model = false;
        for (size_t i = 0; edge_finds_bone(arc->edge, bone) && i < arc->edge->bone->models.count; i++)
            meets_model |= name_map_find(&models, arc->edge->bone->models.items[i]) != NULL;
        if (meets_model)
            add_user(climb, &climb->trail.start, *arc);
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
static bool holds_member(const Climb *climb, Bytes stem, Bytes full_name)
{
    Arena *arena = climb->trail.arena;
    ProjectFile *file = project_file_named(climb->graph->project, model_file_name(arena, stem));
    if (!file)
        return false;
    FOR_EACH(const Edge, edge, graph_node(climb->graph, file)->edges) {
        if (edge->kind == EDGE_SKELETON && edge->target->outline && outline_has(edge->target->outline, full_name))
            return true;
    }
    return outline_has(file_outline(arena, file), full_name);
}

/* "TANK.TURRET" may be a part or a bone, and "MAN_SKL.MAN_RUN" an animation. */
static bool start_at_member(Climb *climb, Bytes name)
{
    const Bytes stems[] = {text_before(name, '.'), text_after(name, '.')};
    bool is_held = false;
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        Arcs arcs = arcs_to_stem(climb, false, stems[i]);
        FOR_EACH(const Arc, arc, arcs) {
            if (text_equal(arc->edge->name, name) ||
                (i && arc->edge->kind == EDGE_ANIMATION && text_equal(arc->edge->name, stems[i])))
                add_user(climb, &climb->trail.start, *arc);
        }
        is_held |= holds_member(climb, stems[i], name);
    }
    start_at_bone(climb, stems[0], stems[1]);
    return is_held;
}

static bool defines(const Climb *climb, Bytes name)
{
    FOR_EACH(ProjectFile *const, file, climb->files) {
        FOR_EACH(const Block *const, block, graph_node(climb->graph, *file)->blocks) {
            if (text_equal((*block)->name, name))
                return true;
        }
    }
    return false;
}

static void start_at_words(Climb *climb, Bytes stem)
{
    Bytes longest = trail_seek(&climb->trail, longest_art_word(stem));
    FOR_EACH(const Arc, arc, climb->words) {
        if (text_equal(arc->edge->is_prefix ? bytes_slice(stem, 0, arc->edge->name.size) : longest, arc->edge->name))
            add_user(climb, &climb->trail.start, *arc);
    }
}

/* Returns whether the project holds such a file or block. */
static bool start_at_file(Climb *climb, Bytes name)
{
    FileKind kind = kind_of_name(name);
    bool has_extension = kind_is_model(kind) || kind_is_image(kind);
    Bytes stem = has_extension ? name_stem(name) : name;
    bool is_held = !has_extension && defines(climb, name);
    for (int is_image = 0; is_image <= 1; is_image++) {
        if (!has_extension || is_image == kind_is_image(kind))
            add_users(climb, &climb->trail.start, arcs_to_stem(climb, is_image, stem));
    }
    for (IniNameKind block = NAME_OBJECT; !has_extension && block < NAME_KINDS; block++)
        add_users_of_definition(climb, &climb->trail.start, block, name);
    FOR_EACH(ProjectFile *const, file, climb->files) {
        FileKind held = (*file)->source.kind;
        is_held |= (kind_is_art(held) || kind_is_model(held)) &&
                   text_equal(path_stem((*file)->source.location), stem) &&
                   (!has_extension || kind_is_image(held) == kind_is_image(kind));
    }
    start_at_words(climb, stem);
    return is_held;
}

Search who_uses(Arena *arena, const Graph *graph, Bytes name)
{
    Climb climb = {{arena}, graph, files_in_order(arena, graph->project)};
    FOR_EACH(ProjectFile *const, file, climb.files) {
        FOR_EACH(const Edge, edge, graph_node(graph, *file)->edges)
            index_arc(&climb, (Arc){*file, edge});
    }
    bool is_held = start_at_file(&climb, name);
    if (!is_held && !kind_of_name(name) && text_after(name, '.').size)
        is_held = start_at_member(&climb, name);
    for (size_t i = 0; i < climb.trail.steps.count; i++) {
        Step *step = climb.trail.steps.items[i];
        if (step->file)
            add_users(&climb, step, arcs_to_stem(&climb, false, path_stem(step->file->source.location)));
        else if (step->block && step->block->defines > NAME_OBJECT)
            add_users_of_definition(&climb, step, step->block->defines, step->block->name);
    }
    return (Search){trail_hits(&climb.trail), is_held || climb.trail.steps.count, climb.trail.sought};
}
