#include "project/outline.h"

#include "base/text.h"
#include "formats/w3d/animation.h"
#include "formats/w3d/hierarchy.h"

static void add_bones(Arena *arena, OutlineObject *outlined, const W3dHierarchy *tree)
{
    outlined->bones.count = tree->bone_count;
    outlined->bones.items = ARENA_ARRAY(arena, OutlineBone, tree->bone_count);
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        outlined->bones.items[i] = (OutlineBone){arena_copy(arena, pivot.name), pivot.parent};
    }
}

static void add_parts(Arena *arena, OutlineObject *outlined, const W3dContainer *container, Bytes file)
{
    outlined->skeleton = arena_copy(arena, container->hierarchy);
    outlined->parts.items = ARENA_ARRAY(arena, OutlinePart, container->parts.count);
    FOR_EACH(const W3dPart, part, container->parts) {
        uint32_t offset = (uint32_t)bytes_offset(file, part->name_field);
        outlined->parts.items[outlined->parts.count++] =
            (OutlinePart){arena_copy(arena, part->name), part->bone, offset, part->role};
    }
}

static OutlineObject outline_object(Arena *arena, const W3dObject *object, Bytes file)
{
    OutlineObject outlined = {
        .name = arena_copy(arena, object->full_name),
        .noun = object->noun,
        .id = object->chunk->type->id,
        .names = object->names,
        .offset = (uint32_t)bytes_offset(file, w3d_whole(object->chunk)),
        .size = (bytes_u32(w3d_size_field(object->chunk), 0) & W3D_SIZE_MASK) + W3D_CHUNK_HEADER_SIZE,
        .readable = object->readable,
    };
    if (object->hierarchy)
        add_bones(arena, &outlined, object->hierarchy);
    if (object->container)
        add_parts(arena, &outlined, object->container, file);
    if (object->animation)
        outlined.skeleton = arena_copy(arena, object->animation->hierarchy);
    return outlined;
}

const Outline *outline_of(Arena *arena, const Model *model)
{
    Outline *outline = ARENA_NEW(arena, Outline);
    if (!model->w3d)
        return outline;
    outline->whole = model->w3d->whole;
    outline->from_later_game = model->w3d->from_later_game;
    outline->objects.items = ARENA_ARRAY(arena, OutlineObject, model->w3d->objects.count);
    FOR_EACH(const W3dObject, object, model->w3d->objects) {
        if (object->chunk->type)
            outline->objects.items[outline->objects.count++] = outline_object(arena, object, model->bytes);
    }
    return outline;
}

const OutlineObject *outline_find(const Outline *outline, W3dNamespace names, Bytes name)
{
    FOR_EACH(const OutlineObject, object, outline->objects) {
        if (object->names == names && text_equal(object->name, name))
            return object;
    }
    return NULL;
}
