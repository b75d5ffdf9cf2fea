/* Where each kind of object keeps its name, and the name under which the engine registers it. */
#include "base/text.h"
#include "formats/w3d/stages.h"

enum {
    NAME_SIZE = 16,
    WHOLE_CHUNK = 0
};

typedef struct ObjectKind {
    const char *noun;
    W3dId id;
    W3dId header;
    W3dNamespace names;
    uint8_t name_offset;
    uint8_t name_size;
    uint8_t prefix_offset; /* of the name that goes before a dot; 0 for none */
} ObjectKind;

static const ObjectKind kinds[] = {
    {"mesh", W3D_MESH, W3D_MESH_HEADER3, W3D_NAMESPACE_RENDER_OBJECTS, 8, 16, 24},
    {"skeleton", W3D_HIERARCHY, W3D_HIERARCHY_HEADER, W3D_NAMESPACE_HIERARCHIES, 4, 16, 0},
    {"animation", W3D_ANIMATION, W3D_ANIMATION_HEADER, W3D_NAMESPACE_ANIMATIONS, 4, 16, 20},
    {"animation", W3D_COMPRESSED_ANIMATION, W3D_COMPRESSED_ANIMATION_HEADER, W3D_NAMESPACE_ANIMATIONS, 4, 16, 20},
    {"morph animation", W3D_MORPH_ANIMATION, W3D_MORPHANIM_HEADER, W3D_NAMESPACE_ANIMATIONS, 4, 16, 20},
    {"HLod", W3D_HLOD, W3D_HLOD_HEADER, W3D_NAMESPACE_RENDER_OBJECTS, 8, 16, 0},
    {"box", W3D_BOX, W3D_BOX, W3D_NAMESPACE_RENDER_OBJECTS, 8, 32, 0},
    {"HModel", W3D_HMODEL, W3D_HMODEL_HEADER, W3D_NAMESPACE_RENDER_OBJECTS, 4, 16, 0},
    {"LODModel", W3D_LODMODEL, W3D_LODMODEL_HEADER, W3D_NAMESPACE_RENDER_OBJECTS, 4, 16, 0},
    {"collection", W3D_COLLECTION, W3D_COLLECTION_HEADER, W3D_NAMESPACE_RENDER_OBJECTS, 4, 16, 0},
    {"emitter", W3D_EMITTER, W3D_EMITTER_HEADER, W3D_NAMESPACE_RENDER_OBJECTS, 4, 16, 0},
    {"aggregate", W3D_AGGREGATE, W3D_AGGREGATE_HEADER, W3D_NAMESPACE_RENDER_OBJECTS, 4, 16, 0},
    {"sphere", W3D_SPHERE, W3D_SPHERE_DEFINITION, W3D_NAMESPACE_RENDER_OBJECTS, 8, 32, 0},
    {"ring", W3D_RING, W3D_RING_DEFINITION, W3D_NAMESPACE_RENDER_OBJECTS, 8, 32, 0},
    {"null object", W3D_NULL_OBJECT, W3D_NULL_OBJECT, W3D_NAMESPACE_RENDER_OBJECTS, 16, 32, 0},
    {"dazzle", W3D_DAZZLE, W3D_DAZZLE_NAME, W3D_NAMESPACE_RENDER_OBJECTS, 0, WHOLE_CHUNK, 0},
    {"sound", W3D_SOUNDROBJ, W3D_SOUNDROBJ_HEADER, W3D_NAMESPACE_RENDER_OBJECTS, 4, 16, 0},
    {"shader mesh", W3D_SHDMESH, W3D_SHDMESH_NAME, W3D_NAMESPACE_RENDER_OBJECTS, 0, WHOLE_CHUNK, 0},
    {"light", W3D_LIGHT, W3D_LIGHT_INFO, W3D_NAMESPACE_NONE, 0, 0, 0},
    {"lightscape", W3D_LIGHTSCAPE, W3D_LIGHTSCAPE, W3D_NAMESPACE_NONE, 0, 0, 0},
    {"points", W3D_POINTS, W3D_POINTS, W3D_NAMESPACE_NONE, 0, 0, 0},
};

static const ObjectKind *kind_of(W3dId id)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].id == id)
            return &kinds[i];
    }
    return NULL;
}

W3dObject w3d_object_of_kind(W3dId id)
{
    const ObjectKind *kind = kind_of(id);
    return kind ? (W3dObject){.noun = kind->noun, .names = kind->names} : (W3dObject){.noun = "object"};
}

Bytes w3d_joined_name(Arena *arena, Bytes prefix, Bytes name)
{
    uint8_t *joined = ARENA_ARRAY(arena, uint8_t, prefix.size + 1 + name.size);
    if (prefix.size)
        memcpy(joined, prefix.data, prefix.size);
    joined[prefix.size] = '.';
    if (name.size)
        memcpy(joined + prefix.size + 1, name.data, name.size);
    return (Bytes){joined, prefix.size + 1 + name.size};
}

W3dObject w3d_identify(Arena *arena, const W3dChunk *top)
{
    const ObjectKind *kind = top->type ? kind_of(top->type->id) : NULL;
    if (!kind)
        return (W3dObject){.chunk = top, .noun = "unknown chunk"};

    W3dObject object = {.chunk = top, .noun = kind->noun, .names = kind->names};
    object.header = kind->header == kind->id ? top : w3d_child(top, kind->header);
    if (!object.header || kind->names == W3D_NAMESPACE_NONE)
        return object;

    Bytes header = object.header->payload;
    object.version = object.header->type->version ? bytes_u32(header, 0) : 0;
    object.name_field =
        kind->name_size == WHOLE_CHUNK ? header : bytes_slice(header, kind->name_offset, kind->name_size);
    object.name = text_in(object.name_field);
    Bytes prefix = kind->prefix_offset ? text_in(bytes_slice(header, kind->prefix_offset, NAME_SIZE)) : NO_BYTES;
    object.full_name = prefix.size ? w3d_joined_name(arena, prefix, object.name) : object.name;
    return object;
}
