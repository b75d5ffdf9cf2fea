/* Thousands of names may be missing among tens of thousands. A slip leaves the start or the end of a name intact, so
 * only its neighbours are compared: in the sorted list, and in the list sorted from the last letter. */
#include "project/resolve.h"

#include <stdatomic.h>

#include "base/nearest.h"
#include "base/path.h"
#include "base/text.h"

enum {
    NEIGHBOURS = 12, /* on each side */
    MOST_OBJECTS_COMPARED = 200
};

/* Each stem is the start of a terminated file name. */
typedef Names Stems;

typedef struct Dictionary {
    const Bases *bases;
    FileKind subject;
    Stems forward;
    Stems backward;
    struct Dictionary *next;
} Dictionary;

typedef int Order(const void *a, const void *b);

static int from_the_start(const void *a, const void *b)
{
    return text_compare(*(const Bytes *)a, *(const Bytes *)b);
}

static int from_the_end(const void *a, const void *b)
{
    const Bytes *first = a;
    const Bytes *second = b;
    for (size_t i = 1; i <= first->size && i <= second->size; i++) {
        int difference = ascii_lower(first->data[first->size - i]) - ascii_lower(second->data[second->size - i]);
        if (difference)
            return difference;
    }
    return ORDER_OF(first->size, second->size);
}

static bool belongs_to(FileKind subject, FileKind kind)
{
    return kind == subject || (kind_is_image(kind) && kind_is_image(subject));
}

static void fill(Arena *arena, const Project *project, Dictionary *dictionary)
{
    Stems all = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        if (belongs_to(dictionary->subject, file->source.kind))
            VECTOR_PUSH(arena, &all, path_stem(file->source.location));
    }
    const Strings in_bases = dictionary->bases ? dictionary->bases->names : (Strings){0};
    FOR_EACH(const char *const, name, in_bases) {
        if (belongs_to(dictionary->subject, kind_of_path(*name)))
            VECTOR_PUSH(arena, &all, path_stem(*name));
    }
    VECTOR_SORT(all, from_the_start);
    FOR_EACH(const Bytes, stem, all) {
        Bytes *last = dictionary->forward.count ? VECTOR_LAST(dictionary->forward) : NULL;
        if (!last || !text_equal(*last, *stem))
            VECTOR_PUSH(arena, &dictionary->forward, *stem);
        else if (strcmp((const char *)stem->data, (const char *)last->data) < 0)
            *last = *stem;
    }
    dictionary->backward = dictionary->forward;
    VECTOR_UNSHARE(arena, &dictionary->backward);
    VECTOR_SORT(dictionary->backward, from_the_end);
}

static const Dictionary *dictionary_for(const Viewpoint *from, FileKind subject)
{
    static const Dictionary empty;
    if (!from->dictionaries)
        return &empty;
    Dictionary *_Atomic *newest = &from->dictionaries->newest;
    for (const Dictionary *known = *newest; known; known = known->next) {
        if (known->bases == from->bases && known->subject == subject)
            return known;
    }
    Dictionary *fresh = ARENA_NEW(from->kept, Dictionary);
    *fresh = (Dictionary){from->bases, subject, .next = *newest};
    fill(from->kept, from->project, fresh);
    while (!atomic_compare_exchange_weak(newest, &fresh->next, fresh))
        continue;
    return fresh;
}

static void add_neighbours(Arena *arena, const Stems *sorted, Order *order, Bytes wanted, Stems *neighbours)
{
    size_t low = 0;
    for (size_t high = sorted->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (order(&sorted->items[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (size_t i = low > NEIGHBOURS ? low - NEIGHBOURS : 0; i < low + NEIGHBOURS && i < sorted->count; i++)
        VECTOR_PUSH(arena, neighbours, sorted->items[i]);
}

static Stems neighbours_of(const Viewpoint *from, FileKind subject, Bytes stem)
{
    const Dictionary *dictionary = dictionary_for(from, subject);
    Stems neighbours = {0};
    add_neighbours(from->arena, &dictionary->forward, from_the_start, stem, &neighbours);
    add_neighbours(from->arena, &dictionary->backward, from_the_end, stem, &neighbours);
    return neighbours;
}

/* The name with another file's in place of its own. */
static Bytes moved_to(Arena *arena, W3dNamespace names, Bytes name, Bytes stem)
{
    if (names == W3D_NAMESPACE_ANIMATIONS)
        return w3d_joined_name(arena, text_before(name, '.'), stem);
    return home_stem(names, name).size < name.size ? w3d_joined_name(arena, stem, text_after(name, '.')) : stem;
}

/* A model is no part of itself, and a muzzle flash such as MZ_TANK is no slip for its TANK. */
static bool is_never_meant(const Viewpoint *from, W3dNamespace names, Bytes wanted, Bytes stem)
{
    Bytes owner = text_after(wanted, '_');
    return names == W3D_NAMESPACE_RENDER_OBJECTS && from->outline &&
           (text_equal(stem, path_stem(from->location)) || text_equal(stem, owner));
}

/* A similar file is of use only if the name would resolve there. */
static Bytes in_similar_file(const Viewpoint *from, W3dNamespace names, Bytes name)
{
    Nearest nearest = {.wanted = home_stem(names, name), .only_close = true};
    Bytes suggestion = NO_BYTES;
    Stems neighbours = neighbours_of(from, KIND_W3D, nearest.wanted);
    FOR_EACH(const Bytes, stem, neighbours) {
        Nearest trial = nearest;
        nearest_consider(&trial, *stem);
        if (trial.best.data == nearest.best.data || is_never_meant(from, names, nearest.wanted, *stem))
            continue;
        Bytes moved = moved_to(from->arena, names, name, *stem);
        Resolution found = resolve_object(from, names, moved);
        if (found.object || (found.presence == PRESENCE_UNKNOWN && found.in_base)) {
            nearest = trial;
            suggestion = found.object ? found.object->name : moved;
        }
    }
    return suggestion;
}

static Bytes in_same_file(const Outline *outline, W3dNamespace names, Bytes name)
{
    Nearest nearest = {.wanted = name, .only_close = true};
    Bytes model = names == W3D_NAMESPACE_RENDER_OBJECTS ? text_before(name, '.') : NO_BYTES;
    for (size_t i = 0; i < outline->objects.count && i < MOST_OBJECTS_COMPARED; i++) {
        /* A missing part is never the model that lists it. */
        if (outline->objects.items[i].names == names && !text_equal(outline->objects.items[i].name, model))
            nearest_consider(&nearest, outline->objects.items[i].name);
    }
    return nearest.best;
}

Bytes suggest_object(const Viewpoint *from, W3dNamespace names, Bytes name, const Resolution *miss)
{
    return miss->outline ? in_same_file(miss->outline, names, name) : in_similar_file(from, names, name);
}

static Nearest nearest_stem(const Viewpoint *from, FileKind subject, Bytes stem)
{
    Nearest nearest = {.wanted = stem, .only_close = true};
    Stems neighbours = neighbours_of(from, subject, stem);
    FOR_EACH(const Bytes, neighbour, neighbours)
        nearest_consider(&nearest, *neighbour);
    return nearest;
}

Bytes suggest_texture(const Viewpoint *from, Bytes name)
{
    Bytes stem = nearest_stem(from, KIND_IMAGE, path_stem(path_tidy(from->arena, name))).best;
    return stem.size ? text_of((const char *)stem.data) : NO_BYTES;
}

Bytes stem_surely_meant(const Viewpoint *from, FileKind kind, Bytes stem)
{
    Nearest nearest = nearest_stem(from, kind == KIND_W3D ? kind : KIND_IMAGE, stem);
    Bytes meant = nearest_art_alone(&nearest);
    return meant.size && project_file_named(from->project, text_of((const char *)meant.data)) ? meant : NO_BYTES;
}
