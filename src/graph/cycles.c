#include "graph/links.h"

enum {
    MOST_EFFORT = 20000,
    EFFORT_OF_A_VISIT = 40 /* looking at a name costs 1 */
};

typedef struct Visit {
    Resolution place; /* its object is the one visited */
    const struct Visit *from;
} Visit;

typedef struct Search {
    const Viewpoint *start;
    const OutlineObject *goal;
    size_t effort;
    VECTOR(const Visit *) queue;
    NameMap seen; /* by the address of the object */
    const Visit *found;
} Search;

static void visit(Search *search, Resolution place, const Visit *from)
{
    Arena *arena = search->start->arena;
    Visit *next = ARENA_NEW(arena, Visit);
    *next = (Visit){place, from};
    search->effort += EFFORT_OF_A_VISIT;
    if (place.object == search->goal)
        search->found = search->found ? search->found : next;
    else if (!name_map_add(&search->seen, arena, BYTES_OF(next->place.object), next))
        VECTOR_PUSH(arena, &search->queue, next);
}

static void follow_part(Search *search, Resolution part, const Visit *from)
{
    if (part.presence != PRESENCE_FOUND || !part.object->parts.count)
        return;
    if (part.is_own) {
        Resolution same_file = from->place;
        same_file.object = part.object;
        part = same_file;
    }
    visit(search, part, from);
}

/* The file is loaded from its start, and each animation asks for its own needs before the wanted object is there. */
static void follow_need(Search *search, Resolution need, const Visit *from)
{
    if (need.is_own || (need.presence != PRESENCE_FOUND && need.presence != PRESENCE_UNDEFINED) || !need.outline)
        return;
    const OutlineObject *wanted = need.object;
    FOR_EACH(const OutlineObject, object, need.outline->objects) {
        need.object = object;
        if (object->names == W3D_NAMESPACE_ANIMATIONS && object->readable)
            visit(search, need, from);
        if (object == wanted || ++search->effort > MOST_EFFORT)
            return;
    }
}

static void follow_all(Search *search, const Visit *from)
{
    const OutlineObject *user = from->place.object;
    Viewpoint there = viewpoint_of(search->start, &from->place);
    Edges edges = {0};
    search->effort += user->parts.count;
    if (search->effort <= MOST_EFFORT)
        add_object_edges(&there, NULL, user, &edges);
    FOR_EACH(const Edge, edge, edges) {
        if (user->names == W3D_NAMESPACE_ANIMATIONS)
            follow_need(search, *edge->target, from);
        else if (edge->certainty == CERTAIN && edge->kind != EDGE_SKELETON)
            follow_part(search, *edge->target, from);
    }
}

static Strings files_on_the_way(Arena *arena, const Visit *goal)
{
    Strings files = {0};
    for (const Visit *step = goal->from; step; step = step->from) {
        if (!step->from || step->from->place.outline != step->place.outline)
            VECTOR_PUSH(arena, &files, resolution_place(arena, &step->place));
    }
    for (size_t i = 0; i < files.count / 2; i++) {
        const char *later = files.items[i];
        files.items[i] = files.items[files.count - 1 - i];
        files.items[files.count - 1 - i] = later;
    }
    return files;
}

Strings find_cycle(const Viewpoint *from, const Edge *edge, size_t *effort)
{
    Search search = {from, edge->object, *effort, .seen.exact_case = true};
    if (edge->object->names == W3D_NAMESPACE_ANIMATIONS)
        follow_need(&search, *edge->target, NULL);
    else if (edge->kind != EDGE_SKELETON && edge->target->presence == PRESENCE_FOUND &&
             edge->target->object->parts.count)
        visit(&search, *edge->target, NULL);
    for (size_t i = 0; i < search.queue.count && !search.found && search.effort <= MOST_EFFORT; i++)
        follow_all(&search, search.queue.items[i]);
    *effort = search.effort;
    return search.found ? files_on_the_way(from->arena, search.found) : (Strings){0};
}
