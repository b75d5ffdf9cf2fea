#include "graph/trail.h"

#include "base/path.h"
#include "base/text.h"

Bytes identity_of(Arena *arena, const void *thing)
{
    return arena_copy(arena, (Bytes){(const uint8_t *)&thing, sizeof thing});
}

void trail_add(Trail *trail, Step *from, Bytes identity, Step step)
{
    trail->met.exact_case = true;
    if (name_map_add(&trail->met, trail->arena, identity, trail))
        return;
    Step *added = ARENA_NEW(trail->arena, Step);
    *added = step;
    added->hit.depth = from->hit.depth + 1;
    VECTOR_PUSH(trail->arena, &from->next, added);
    VECTOR_PUSH(trail->arena, &trail->steps, added);
}

Bytes trail_seek(Trail *trail, Bytes name)
{
    VECTOR_PUSH(trail->arena, &trail->sought, name);
    return name;
}

Hits trail_hits(const Trail *trail)
{
    Hits hits = {0};
    VECTOR(const Step *) pending = {0};
    VECTOR_PUSH(trail->arena, &pending, &trail->start);
    while (pending.count) {
        const Step *step = pending.items[--pending.count];
        if (step != &trail->start)
            VECTOR_PUSH(trail->arena, &hits, step->hit);
        for (size_t i = step->next.count; i-- > 0;)
            VECTOR_PUSH(trail->arena, &pending, step->next.items[i]);
    }
    return hits;
}

/* "ParticleSystem" becomes "particle-system", and "FXList" "fx-list". */
static const char *kind_of_block(Arena *arena, const Block *block)
{
    if (block->defines == NAME_OBJECT)
        return "object";
    char *kind = ARENA_ARRAY(arena, char, 2 * strlen(block->type) + 1);
    size_t length = 0;
    for (const uint8_t *letter = (const uint8_t *)block->type; *letter; letter++) {
        if (length && ascii_lower(*letter) != *letter && letter[1] >= 'a')
            kind[length++] = '-';
        kind[length++] = (char)ascii_lower(*letter);
    }
    return kind;
}

Hit hit_of_block(Arena *arena, const Block *block, Span at)
{
    return (Hit){kind_of_block(arena, block), block->name, at.file, at.line};
}

Hit hit_of_file(Arena *arena, ProjectFile *file)
{
    Hit hit = {"texture", text_of(path_name(file->source.location)), &file->source, .is_file = true};
    if (!kind_is_model(file->source.kind))
        return hit;
    hit.name = path_stem(file->source.location);
    hit.kind = "model";
    FOR_EACH(const OutlineObject, object, file_outline(arena, file)->objects) {
        if (object->names == W3D_NAMESPACE_RENDER_OBJECTS && text_equal(object->name, hit.name))
            return (Hit){"model", object->name, hit.file, .is_file = true};
        if (object->names == W3D_NAMESPACE_ANIMATIONS || object->names == W3D_NAMESPACE_HIERARCHIES)
            hit.kind = object->names == W3D_NAMESPACE_ANIMATIONS ? "animation" : "skeleton";
        else if (object->names)
            hit.kind = "model";
    }
    return hit;
}

void arcs_add(NameMap *lists, Arena *arena, Bytes key, Arc arc)
{
    Arcs *list = name_map_find(lists, key);
    if (!list) {
        list = ARENA_NEW(arena, Arcs);
        name_map_add(lists, arena, key, list);
    }
    VECTOR_PUSH(arena, list, arc);
}

Arcs arcs_at(const NameMap *lists, Bytes key)
{
    const Arcs *list = name_map_find(lists, key);
    return list ? *list : (Arcs){0};
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(ProjectFile *const *)a)->source.path, (*(ProjectFile *const *)b)->source.path);
}

FileRange files_in_order(Arena *arena, const Project *project)
{
    VECTOR(ProjectFile *) files = {0};
    FOR_EACH(ProjectFile, file, project->files) {
        if (file->source.kind)
            VECTOR_PUSH(arena, &files, file);
    }
    VECTOR_SORT(files, by_path);
    return (FileRange){files.items, files.count};
}
