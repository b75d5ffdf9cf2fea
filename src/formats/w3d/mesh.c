#include "formats/w3d/mesh.h"

#include "base/text.h"

enum {
    CONTAINER_SIZE = 16
};

/* Of two arrays with one id, the engine keeps the later. */
static void take_array(W3dMesh *mesh, const W3dChunk *chunk)
{
    switch (chunk->type->id) {
    case W3D_VERTICES:
        mesh->vertices = w3d_records(chunk);
        break;
    case W3D_VERTEX_NORMALS:
    case W3D_SURRENDER_NORMALS:
        mesh->normals = w3d_records(chunk);
        break;
    case W3D_TRIANGLES:
        mesh->triangles = w3d_records(chunk);
        break;
    case W3D_VERTEX_INFLUENCES:
        mesh->influences = w3d_records(chunk);
        break;
    case W3D_VERTEX_SHADE_INDICES:
        mesh->shade_indices = w3d_records(chunk);
        break;
    case W3D_AABTREE:
        mesh->aabtree = chunk;
        break;
    default:
        break;
    }
}

const W3dMesh *w3d_view_mesh(Arena *arena, const W3dObject *object)
{
    W3dMesh *mesh = ARENA_NEW(arena, W3dMesh);
    mesh->object = object;
    mesh->memo = ARENA_NEW(arena, W3dMeshMemo);
    mesh->header = object->header->payload;
    mesh->container_field = bytes_slice(mesh->header, W3D_MESH_CONTAINER, CONTAINER_SIZE);
    mesh->container = text_in(mesh->container_field);
    mesh->attributes = bytes_u32(mesh->header, W3D_MESH_ATTRIBUTES);
    W3D_FOR_CHILDREN(child, object->chunk) {
        if (child->type)
            take_array(mesh, child);
    }
    return mesh;
}
