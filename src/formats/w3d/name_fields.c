#include "formats/w3d/name_fields.h"

#include "base/text.h"
#include "formats/w3d/animation.h"
#include "formats/w3d/container.h"
#include "formats/w3d/mesh.h"

typedef struct Gathering {
    Arena *arena;
    const W3dFile *file;
    W3dNameFields fields;
} Gathering;

static void add_reference(Gathering *gathering, W3dNamespace names, Bytes field)
{
    if (text_in(field).size)
        VECTOR_PUSH(gathering->arena, &gathering->fields,
                    (W3dNameField){field, w3d_find(gathering->file, names, text_in(field)) != NULL,
                                   names == W3D_NAMESPACE_ANIMATIONS});
}

/* An HModel's nodes leave out the model's name, and a proxy is only a label. */
static void add_container(Gathering *gathering, const W3dContainer *container)
{
    add_reference(gathering, W3D_NAMESPACE_HIERARCHIES, container->hierarchy_field);
    FOR_EACH(const W3dPart, part, container->parts) {
        if (part->role != W3D_ROLE_PROXY && !w3d_is(container->object->chunk, W3D_HMODEL))
            add_reference(gathering, W3D_NAMESPACE_RENDER_OBJECTS, part->name_field);
    }
}

static void add_animation(Gathering *gathering, const W3dAnimation *animation)
{
    add_reference(gathering, W3D_NAMESPACE_HIERARCHIES, animation->hierarchy_field);
    W3D_FOR_SUBTREE(chunk, animation->object->chunk) {
        if (w3d_is(chunk, W3D_MORPHANIM_POSENAME))
            add_reference(gathering, W3D_NAMESPACE_ANIMATIONS, chunk->payload);
    }
}

W3dNameFields w3d_name_fields(Arena *arena, const W3dFile *file)
{
    Gathering gathering = {arena, file};
    FOR_EACH(const W3dObject, object, file->objects) {
        if (!object->names || !object->readable)
            continue;
        bool has_container = object->mesh && object->mesh->container.size;
        VECTOR_PUSH(arena, &gathering.fields,
                    (W3dNameField){has_container ? object->mesh->container_field : object->name_field, true});
        if (object->container)
            add_container(&gathering, object->container);
        if (object->animation)
            add_animation(&gathering, object->animation);
    }
    return gathering.fields;
}
