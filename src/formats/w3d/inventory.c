#include "formats/w3d/file.h"

#include "base/text.h"
#include "formats/w3d/container.h"
#include "formats/w3d/mesh.h"

bool w3d_names_are_complete(const W3dFile *file)
{
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->names != W3D_NAMESPACE_NONE && !text_is_terminated(object->name_field))
            return false;
        if (object->mesh && !text_is_terminated(object->mesh->container_field))
            return false;
    }
    return file->whole;
}

static NameMap listed_parts(Arena *arena, const W3dFile *file)
{
    NameMap listed = {0};
    FOR_EACH(const W3dObject, object, file->objects) {
        for (size_t i = 0; object->container && i < object->container->parts.count; i++)
            name_map_add(&listed, arena, object->container->parts.items[i].name, object);
    }
    return listed;
}

NameMap w3d_misnamed_parts(Arena *arena, const W3dFile *file, Bytes model)
{
    NameMap listed = {0};
    bool has_listed = false; /* most files have no part of another name */
    NameMap misnamed = {0};
    FOR_EACH(const W3dObject, object, file->objects) {
        Bytes part = text_after(object->full_name, '.');
        if (object->names != W3D_NAMESPACE_RENDER_OBJECTS || !object->readable || !part.size ||
            text_equal(text_before(object->full_name, '.'), model))
            continue;
        listed = has_listed ? listed : listed_parts(arena, file);
        has_listed = true;
        Bytes wanted = w3d_joined_name(arena, model, part);
        if (name_map_find(&listed, wanted) && !name_map_find(&listed, object->full_name) &&
            !w3d_find(file, object->names, wanted))
            name_map_add(&misnamed, arena, wanted, object);
    }
    return misnamed;
}
