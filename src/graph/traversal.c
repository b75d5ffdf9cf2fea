#include "graph/traversal.h"

#include "base/path.h"
#include "base/text.h"

Bytes identity_of(Arena *arena, const void *thing)
{
    return arena_copy(arena, BYTES_OF(thing));
}

void traversal_add(Traversal *traversal, Step *from, Bytes identity, Step step)
{
    traversal->met.exact_case = true;
    if (name_map_add(&traversal->met, traversal->arena, identity, traversal))
        return;
    Step *added = ARENA_NEW(traversal->arena, Step);
    *added = step;
    added->hit.depth = from->hit.depth + 1;
    VECTOR_PUSH(traversal->arena, &from->next, added);
    VECTOR_PUSH(traversal->arena, &traversal->steps, added);
}

Hits traversal_hits(const Traversal *traversal)
{
    Hits hits = {0};
    VECTOR(const Step *) pending = {0};
    VECTOR_PUSH(traversal->arena, &pending, &traversal->start);
    while (pending.count) {
        const Step *step = pending.items[--pending.count];
        if (step != &traversal->start)
            VECTOR_PUSH(traversal->arena, &hits, step->hit);
        for (size_t i = step->next.count; i-- > 0;)
            VECTOR_PUSH(traversal->arena, &pending, step->next.items[i]);
    }
    return hits;
}

/* "ParticleSystem" becomes "particle-system", and "FXList" "fx-list". */
static const char *kind_of_type(Arena *arena, const char *type)
{
    char *kind = ARENA_ARRAY(arena, char, 2 * strlen(type) + 1);
    size_t length = 0;
    for (const uint8_t *letter = (const uint8_t *)type; *letter; letter++) {
        if (length && ascii_lower(*letter) != *letter && letter[1] >= 'a')
            kind[length++] = '-';
        kind[length++] = (char)ascii_lower(*letter);
    }
    return kind;
}

Hit hit_of_user(Arena *arena, User user, const IniBlock *block, Span at)
{
    return (Hit){block && block->object ? "object" : kind_of_type(arena, user.noun), user.name, at.file, at.line};
}

Hit hit_of_file(const ProjectFile *file)
{
    Hit hit = {"texture", text_of(path_name(file->source.location)), &file->source, .is_file = true};
    if (!kind_is_model(file->source.kind))
        return hit;
    hit.name = path_stem(file->source.location);
    hit.kind = "model";
    FOR_EACH(const OutlineObject, object, file_outline(file)->objects) {
        if (object->names == W3D_NAMESPACE_RENDER_OBJECTS && text_equal(object->name, hit.name))
            return (Hit){"model", object->name, hit.file, .is_file = true};
        if (object->names == W3D_NAMESPACE_ANIMATIONS || object->names == W3D_NAMESPACE_HIERARCHIES)
            hit.kind = object->names == W3D_NAMESPACE_ANIMATIONS ? "animation" : "skeleton";
        else if (object->names)
            hit.kind = "model";
    }
    return hit;
}
