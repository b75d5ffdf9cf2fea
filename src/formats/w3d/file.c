#include "formats/w3d/file.h"

#include "base/text.h"
#include "formats/w3d/animation.h"
#include "formats/w3d/container.h"
#include "formats/w3d/hierarchy.h"
#include "formats/w3d/mesh.h"
#include "formats/w3d/stages.h"

static void attach_view(Arena *arena, W3dObject *object)
{
    object->strings = w3d_strings(arena, object->chunk);
    if (w3d_is(object->chunk, W3D_MESH))
        object->mesh = w3d_view_mesh(arena, object);
    else if (object->names == W3D_NAMESPACE_HIERARCHIES)
        object->hierarchy = w3d_view_hierarchy(arena, object);
    else if (object->names == W3D_NAMESPACE_ANIMATIONS)
        object->animation = w3d_view_animation(arena, object);
    else if (w3d_is_container(object->chunk))
        object->container = w3d_view_container(arena, object);
}

const W3dFile *w3d_parse(Arena *arena, Bytes bytes)
{
    W3dFile *file = ARENA_NEW(arena, W3dFile);
    W3dMisfits framing = {0};
    file->root = w3d_frame(arena, bytes, &framing);
    file->whole = true;
    FOR_EACH(const W3dMisfit, misfit, framing)
        file->whole &= misfit->kind == W3D_MISFIT_STALE_SIZE;
    W3D_FOR_CHILDREN(top, file->root)
        VECTOR_PUSH(arena, &file->objects, w3d_identify(arena, top));

    size_t next = 0;
    FOR_EACH(W3dObject, object, file->objects) {
        bool framed = true;
        for (; next < framing.count && w3d_holds(object->chunk, framing.items[next].chunk); next++) {
            framed &= framing.items[next].kind == W3D_MISFIT_STALE_SIZE;
            VECTOR_PUSH(arena, &file->misfits, framing.items[next]);
        }
        object->readable = framed && w3d_measure(arena, file, object->chunk);
        if (object->readable)
            attach_view(arena, object);
        if (object->animation)
            w3d_measure_channels(arena, file, object->animation);
        if (object->full_name.size)
            name_map_add(&file->by_name[object->names], arena, object->full_name, object);
    }
    for (; next < framing.count; next++)
        VECTOR_PUSH(arena, &file->misfits, framing.items[next]);
    return file;
}

const W3dObject *w3d_find(const W3dFile *file, W3dNamespace names, Bytes full_name)
{
    return name_map_find(&file->by_name[names], full_name);
}

const W3dHierarchy *w3d_find_hierarchy(const W3dFile *file, Bytes name)
{
    const W3dObject *object = w3d_find(file, W3D_NAMESPACE_HIERARCHIES, name);
    return object ? object->hierarchy : NULL;
}

const W3dObject *w3d_object_of(const W3dFile *file, const W3dChunk *chunk)
{
    if (chunk == file->root)
        return NULL;
    const W3dObject *object = file->objects.items;
    for (size_t span = file->objects.count; span > 1; span -= span / 2) {
        if (object[span / 2].chunk <= chunk)
            object += span / 2;
    }
    return object;
}

Bytes w3d_part_name(Bytes full_name)
{
    Bytes part = text_after(full_name, '.');
    return part.size ? part : full_name;
}
