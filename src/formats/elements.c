#include "formats/elements.h"

#include "formats/w3d/animation.h"
#include "formats/w3d/hierarchy.h"
#include "formats/w3d/mesh.h"

static Element numbered(ElementKind kind, Records records, Bytes place)
{
    Bytes all = records_bytes(records);
    size_t offset = bytes_offset(all, place);
    if (offset >= all.size || place.size > records.stride - offset % records.stride)
        return (Element){ELEMENT_NONE};
    return (Element){kind, (uint32_t)(offset / records.stride)};
}

static Element in_mesh(const W3dMesh *mesh, const W3dChunk *chunk, Bytes place)
{
    static const W3dId of_vertices[] = {
        W3D_VERTICES, W3D_VERTEX_NORMALS, W3D_TEXCOORDS,  W3D_VERTEX_INFLUENCES,    W3D_STAGE_TEXCOORDS,
        W3D_DCG,      W3D_TANGENTS,       W3D_BITANGENTS, W3D_VERTEX_SHADE_INDICES, W3D_SECONDARY_VERTICES};
    for (size_t i = 0; i < COUNT_OF(of_vertices); i++) {
        if (w3d_is(chunk, of_vertices[i]) && w3d_records(chunk).count == mesh->vertices.count)
            return numbered(ELEMENT_VERTEX, w3d_records(chunk), place);
    }
    return numbered(ELEMENT_TRIANGLE, mesh->triangles, place);
}

static Element bone_of(const W3dHierarchy *tree, uint32_t number)
{
    return tree && number < tree->bone_count ? (Element){ELEMENT_BONE, .name = w3d_pivot(tree, number).name}
                                             : (Element){ELEMENT_NONE};
}

static int by_chunk(const void *chunk, const void *channel)
{
    return ORDER_OF((const W3dChunk *)chunk, ((const W3dChannel *)channel)->chunk);
}

static Element in_w3d(const W3dFile *file, Bytes place)
{
    const W3dChunk *chunk = w3d_chunk_at(file->root, place);
    const W3dObject *object = w3d_object_of(file, chunk);
    if (object && object->mesh)
        return in_mesh(object->mesh, chunk, place);
    if (object && object->hierarchy) {
        Element pivot = numbered(ELEMENT_BONE, object->hierarchy->stored_pivots, place);
        return pivot.kind ? bone_of(object->hierarchy, pivot.number + object->hierarchy->has_implied_root) : pivot;
    }
    const W3dAnimation *animation = object ? object->animation : NULL;
    const W3dChannel *channel =
        animation && animation->channels.count
            ? bsearch(chunk, animation->channels.items, animation->channels.count, sizeof *channel, by_chunk)
            : NULL;
    return channel ? bone_of(w3d_find_hierarchy(file, animation->hierarchy), channel->bone) : (Element){ELEMENT_NONE};
}

static int by_bytes(const void *place, const void *joint)
{
    Bytes whole = ((const Ms3dJoint *)joint)->at;
    const uint8_t *start = ((const Bytes *)place)->data;
    return start < whole.data ? -1 : bytes_offset(whole, *(const Bytes *)place) >= whole.size;
}

static Element in_ms3d(const Ms3dFile *file, Bytes place)
{
    const Element candidates[] = {numbered(ELEMENT_VERTEX, file->vertices, place),
                                  numbered(ELEMENT_VERTEX, file->vertex_extras, place),
                                  numbered(ELEMENT_TRIANGLE, file->triangles, place)};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i].kind)
            return candidates[i];
    }
    const Ms3dJoint *joint =
        file->joints.count ? bsearch(&place, file->joints.items, file->joints.count, sizeof *joint, by_bytes) : NULL;
    return joint ? (Element){ELEMENT_BONE, .name = joint->name} : (Element){ELEMENT_NONE};
}

Element element_at(const Model *model, Bytes place)
{
    if (model->w3d)
        return in_w3d(model->w3d, place);
    return model->ms3d && model->ms3d->whole ? in_ms3d(model->ms3d, place) : (Element){ELEMENT_NONE};
}
