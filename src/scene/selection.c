#include "scene/canvas.h"

/* All that is wanted of one name. */
typedef struct Owner {
    NameMap elements; /* for each, whether it is in the scene */
    bool is_tinted;
} Owner;

typedef struct Index {
    Arena *arena;
    const ModelScene *scene;
    NameMap owners;
    NameMap bones;
    Owner file; /* where elements are numbered through it */
} Index;

typedef struct Key {
    ElementKind kind;
    uint32_t number;
} Key;

static Owner *owner_named(Index *index, Bytes name)
{
    Owner *owner = name_map_entry(&index->owners, index->arena, name, sizeof *owner);
    owner->elements.exact_case = true;
    return owner;
}

static NameMap *elements_of(Index *index, Bytes part)
{
    return index->scene->is_ms3d ? &index->file.elements : &owner_named(index, part)->elements;
}

/* Returns whether it is wanted, and notes that it is in the scene. */
static bool claim(const NameMap *wanted, Bytes key)
{
    bool *is_in_scene = name_map_find(wanted, key);
    if (is_in_scene)
        *is_in_scene = true;
    return is_in_scene;
}

static PartSelection select_in_part(Index *index, const ScenePart *part)
{
    PartSelection selection = {part};
    const NameMap *elements = elements_of(index, part->name);
    if (!part->is_own || !elements->entries)
        return selection;
    FOR_EACH(const SceneTriangle, triangle, part->triangles) {
        if (claim(elements, BYTES_OF(((Key){ELEMENT_TRIANGLE, triangle->number}))))
            VECTOR_PUSH(index->arena, &selection.triangles, triangle);
    }
    FOR_EACH(const SceneVertex, vertex, part->vertices) {
        if (claim(elements, BYTES_OF(((Key){ELEMENT_VERTEX, vertex->number}))))
            VECTOR_PUSH(index->arena, &selection.points, vertex->position);
    }
    return selection;
}

/* Returns whether any is known to be in the scene. */
static bool want_elements(Index *index, const Highlight *highlight)
{
    NameMap *elements = elements_of(index, highlight->part);
    bool is_in_scene = false;
    FOR_EACH(const Element, element, *highlight) {
        Key number = {element->kind, element->number};
        bool is_bone = element->kind == ELEMENT_BONE;
        is_in_scene |= *(bool *)name_map_entry(is_bone ? &index->bones : elements, index->arena,
                                               is_bone ? element->name : BYTES_OF(number), sizeof(bool));
    }
    return is_in_scene;
}

/* A model that shows nothing, such as one of collision meshes alone, is drawn with what it hides. */
static bool choose_parts(Selection *selection)
{
    for (Visibility visibility = PART_SHOWN; visibility <= PART_SPARE; visibility++) {
        bool has_any = false;
        bool draws_any = false;
        FOR_EACH(PartSelection, part, selection->parts) {
            bool is_chosen = part->part->visibility == visibility && part->part->triangles.count;
            part->is_drawn = is_chosen && part_opacity(selection->scene, part->part) > 0;
            has_any |= is_chosen;
            draws_any |= part->is_drawn;
        }
        if (has_any)
            return draws_any;
    }
    return false;
}

Selection selection_of(Arena *arena, const Shot *shot)
{
    const ModelScene *scene = shot->scene;
    Index index = {arena, scene, .file.elements.exact_case = true};
    Selection selection = {scene, .marked_bones = ARENA_ARRAY(arena, bool, scene->bones.count),
                           .marked_boxes = ARENA_ARRAY(arena, bool, scene->boxes.count)};
    FOR_EACH(const Highlight, highlight, shot->highlights)
        (void)want_elements(&index, highlight);
    FOR_EACH(const ScenePart, part, scene->parts)
        VECTOR_PUSH(arena, &selection.parts, select_in_part(&index, part));
    for (size_t i = 0; i < scene->bones.count; i++)
        selection.marked_bones[i] = claim(&index.bones, scene->bones.items[i].name);

    FOR_EACH(const Highlight, highlight, shot->highlights)
        owner_named(&index, highlight->part)->is_tinted |= highlight->part.size && !want_elements(&index, highlight);
    FOR_EACH(PartSelection, part, selection.parts)
        part->is_tinted = part->part->is_own && owner_named(&index, part->part->name)->is_tinted;
    for (size_t i = 0; i < scene->boxes.count; i++)
        selection.marked_boxes[i] = owner_named(&index, scene->boxes.items[i].name)->is_tinted;
    selection.shows_bones = selection.shows_boxes = !choose_parts(&selection);
    return selection;
}
