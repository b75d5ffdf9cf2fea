#include "formats/w3d/inventory.h"

#include "base/text.h"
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
