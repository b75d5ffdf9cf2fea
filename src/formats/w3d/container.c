#include "formats/w3d/container.h"

#include "base/text.h"

enum {
    NAME_SIZE = 16,
    FULL_NAME_SIZE = 32,
    HLOD_LEVELS = 4,
    HLOD_HIERARCHY = 24,
    LODMODEL_LEVELS = 20,
    HMODEL_HIERARCHY = 20,
    ARRAY_SCREEN_SIZE = 4
};

static W3dPart named_part(const W3dChunk *chunk, Bytes name_field, W3dRole role)
{
    return (W3dPart){.chunk = chunk, .name_field = name_field, .name = text_in(name_field), .role = role};
}

static void add_hlod_array(Arena *arena, W3dContainer *container, const W3dChunk *array, W3dRole role)
{
    W3D_FOR_CHILDREN(chunk, array) {
        if (!w3d_is(chunk, W3D_HLOD_SUB_OBJECT))
            continue;
        W3dPart part = named_part(chunk, bytes_slice(chunk->payload, sizeof part.bone, FULL_NAME_SIZE), role);
        part.bone_field = bytes_slice(chunk->payload, 0, sizeof part.bone);
        part.bone = bytes_u32(part.bone_field, 0);
        part.level = role == W3D_ROLE_PART ? container->level_count : 0;
        VECTOR_PUSH(arena, &container->parts, part);
    }
}

static void add_hlod_level(Arena *arena, W3dContainer *container, const W3dChunk *array)
{
    size_t earlier_parts = container->parts.count;
    add_hlod_array(arena, container, array, W3D_ROLE_PART);
    float screen_size = bytes_f32(w3d_payload(w3d_child(array, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER)), ARRAY_SCREEN_SIZE);
    VECTOR_PUSH(arena, &container->levels,
                (W3dLevel){array, screen_size, (uint32_t)(container->parts.count - earlier_parts)});
    container->level_count++;
}

static void add_hmodel_node(Arena *arena, W3dContainer *container, const W3dChunk *chunk)
{
    W3dPart part = named_part(chunk, bytes_slice(chunk->payload, 0, NAME_SIZE), W3D_ROLE_PART);
    part.name = w3d_joined_name(arena, container->object->name, part.name);
    part.bone_field = bytes_slice(chunk->payload, NAME_SIZE, sizeof(uint16_t));
    /* The shift wraps, which turns "no bone" into the root. */
    part.bone = (uint16_t)(bytes_u16(part.bone_field, 0) + (container->object->version < W3D_FIRST_VERSION_WITH_ROOT));
    VECTOR_PUSH(arena, &container->parts, part);
}

static void add_level(Arena *arena, W3dContainer *container, const W3dChunk *chunk)
{
    W3dPart part = named_part(chunk, bytes_slice(chunk->payload, 0, FULL_NAME_SIZE), W3D_ROLE_PART);
    part.level = container->level_count++;
    VECTOR_PUSH(arena, &container->parts, part);
}

static void add_aggregate(Arena *arena, W3dContainer *container, const W3dChunk *chunk)
{
    VECTOR_PUSH(arena, &container->parts,
                named_part(chunk, bytes_slice(chunk->payload, 0, FULL_NAME_SIZE), W3D_ROLE_BASE));
    Records attachments = w3d_records(chunk);
    for (uint32_t i = 0; i < attachments.count; i++) {
        Bytes record = record_at(attachments, i);
        W3dPart part = named_part(chunk, bytes_slice(record, 0, FULL_NAME_SIZE), W3D_ROLE_ATTACHMENT);
        part.bone_field = bytes_from(record, FULL_NAME_SIZE);
        VECTOR_PUSH(arena, &container->parts, part);
    }
}

static void add_parts(Arena *arena, W3dContainer *container, const W3dChunk *chunk)
{
    switch (chunk->type->id) {
    case W3D_HLOD_LOD_ARRAY:
        add_hlod_level(arena, container, chunk);
        break;
    case W3D_HLOD_AGGREGATE_ARRAY:
        add_hlod_array(arena, container, chunk, W3D_ROLE_ATTACHMENT);
        break;
    case W3D_HLOD_PROXY_ARRAY:
        add_hlod_array(arena, container, chunk, W3D_ROLE_PROXY);
        break;
    case W3D_NODE:
    case W3D_COLLISION_NODE:
    case W3D_SKIN_NODE:
        add_hmodel_node(arena, container, chunk);
        break;
    case W3D_LOD:
        add_level(arena, container, chunk);
        break;
    case W3D_COLLECTION_OBJ_NAME:
        VECTOR_PUSH(arena, &container->parts, named_part(chunk, chunk->payload, W3D_ROLE_PART));
        break;
    case W3D_AGGREGATE_INFO:
        add_aggregate(arena, container, chunk);
        break;
    default:
        break;
    }
}

static bool declares_no_levels(const W3dObject *object)
{
    Bytes header = object->header->payload;
    return (w3d_is(object->chunk, W3D_HLOD) && bytes_u32(header, HLOD_LEVELS) == 0) ||
           (w3d_is(object->chunk, W3D_LODMODEL) && bytes_u16(header, LODMODEL_LEVELS) == 0);
}

const W3dContainer *w3d_view_container(Arena *arena, const W3dObject *object)
{
    W3dContainer *container = ARENA_NEW(arena, W3dContainer);
    container->object = object;
    if (w3d_is(object->chunk, W3D_HLOD))
        container->hierarchy_field = bytes_slice(object->header->payload, HLOD_HIERARCHY, NAME_SIZE);
    else if (w3d_is(object->chunk, W3D_HMODEL))
        container->hierarchy_field = bytes_slice(object->header->payload, HMODEL_HIERARCHY, NAME_SIZE);
    container->hierarchy = text_in(container->hierarchy_field);
    W3D_FOR_CHILDREN(child, object->chunk) {
        if (child->type)
            add_parts(arena, container, child);
    }
    container->lacks_levels = !container->level_count && declares_no_levels(object);
    return container;
}
