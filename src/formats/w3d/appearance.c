#include "formats/w3d/material.h"

#include "base/digest.h"
#include "base/text.h"

static bool has_speed(Bytes arguments)
{
    for (Bytes rest = text_in(arguments); rest.size;) {
        Bytes line = text_next(&rest, '\n');
        Bytes key = text_trim(text_before(line, '='));
        if ((text_is(key, "UPerSec") || text_is(key, "VPerSec")) && text_has_nonzero_digit(text_before(line, ';')))
            return true;
    }
    return false;
}

static void add_vertex_materials(W3dAppearance *appearance, const W3dChunk *list)
{
    W3D_FOR_CHILDREN(material, list) {
        Bytes info = w3d_payload(w3d_child(material, W3D_VERTEX_MATERIAL_INFO));
        appearance->vertex_materials += (uint16_t)digest_of(info, 0);
        appearance->scrolls |= bytes_u8(info, MAPPER_OF_STAGE_0) == MAPPER_LINEAR_OFFSET &&
                               has_speed(w3d_payload(w3d_child(material, W3D_VERTEX_MAPPER_ARGS0)));
    }
}

static void add_shaders(W3dAppearance *appearance, Records shaders)
{
    appearance->is_opaque = shaders.count;
    for (uint32_t i = 0; i < shaders.count; i++) {
        Bytes shader = record_at(shaders, i);
        appearance->shaders += (uint16_t)digest_of(bytes_slice(shader, 0, W3D_SHADER_ALPHA_TEST + 1), 0);
        appearance->is_opaque &=
            !bytes_u8(shader, W3D_SHADER_DESTINATION_BLEND) && !bytes_u8(shader, W3D_SHADER_ALPHA_TEST);
    }
}

/* The digests are sums, since exporters list materials in any order. */
W3dAppearance w3d_appearance(const W3dMesh *mesh)
{
    W3dAppearance appearance = {.is_hidden = mesh->attributes & W3D_MESH_HIDDEN};
    W3D_FOR_CHILDREN(child, mesh->object->chunk) {
        if (w3d_is(child, W3D_VERTEX_MATERIALS))
            add_vertex_materials(&appearance, child);
        else if (w3d_is(child, W3D_SHADERS))
            add_shaders(&appearance, w3d_records(child));
    }
    FOR_EACH(const W3dString, string, mesh->object->strings)
        appearance.is_textured |= string->names_texture;
    return appearance;
}
