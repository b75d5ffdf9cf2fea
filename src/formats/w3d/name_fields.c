#include "formats/w3d/file.h"

#include "base/text.h"
#include "formats/w3d/animation.h"
#include "formats/w3d/container.h"
#include "formats/w3d/mesh.h"

typedef struct FieldCollector {
    Arena *arena;
    const W3dFile *file;
    W3dNameFields fields;
} FieldCollector;

static void add_reference(FieldCollector *collector, W3dNamespace names, Bytes field)
{
    if (text_in(field).size)
        VECTOR_PUSH(collector->arena, &collector->fields,
                    (W3dNameField){field, w3d_find(collector->file, names, text_in(field)) != NULL,
                                   names == W3D_NAMESPACE_ANIMATIONS});
}

/* An HModel's nodes leave out the model's name, and a proxy is only a label. */
static void add_container(FieldCollector *collector, const W3dContainer *container)
{
    add_reference(collector, W3D_NAMESPACE_HIERARCHIES, container->hierarchy_field);
    FOR_EACH(const W3dPart, part, container->parts) {
        if (part->role != W3D_ROLE_PROXY && !w3d_is(container->object->chunk, W3D_HMODEL))
            add_reference(collector, W3D_NAMESPACE_RENDER_OBJECTS, part->name_field);
    }
}

static void add_animation(FieldCollector *collector, const W3dAnimation *animation)
{
    add_reference(collector, W3D_NAMESPACE_HIERARCHIES, animation->hierarchy_field);
    W3D_FOR_SUBTREE(chunk, animation->object->chunk) {
        if (w3d_is(chunk, W3D_MORPHANIM_POSENAME))
            add_reference(collector, W3D_NAMESPACE_ANIMATIONS, chunk->payload);
    }
}

W3dNameFields w3d_name_fields(Arena *arena, const W3dFile *file)
{
    FieldCollector collector = {arena, file};
    FOR_EACH(const W3dObject, object, file->objects) {
        if (!object->names || !object->readable)
            continue;
        bool has_container = object->mesh && object->mesh->container.size;
        VECTOR_PUSH(arena, &collector.fields,
                    (W3dNameField){has_container ? object->mesh->container_field : object->name_field, true});
        if (object->container)
            add_container(&collector, object->container);
        if (object->animation)
            add_animation(&collector, object->animation);
    }
    return collector.fields;
}
