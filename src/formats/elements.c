#include "formats/elements.h"

#include "base/text.h"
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

static const W3dChannel *channel_of(const W3dObject *object, const W3dChunk *chunk)
{
    const W3dAnimation *animation = object ? object->animation : NULL;
    if (!animation || !animation->channels.count)
        return NULL;
    return bsearch(chunk, animation->channels.items, animation->channels.count, sizeof(W3dChannel), by_chunk);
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
    const W3dChannel *channel = channel_of(object, chunk);
    if (!channel)
        return (Element){ELEMENT_NONE};
    const W3dHierarchy *tree = w3d_find_hierarchy(file, object->animation->hierarchy);
    return tree ? bone_of(tree, channel->bone) : (Element){ELEMENT_BONE_NUMBER, channel->bone};
}

static int by_bytes(const void *place, const void *joint)
{
    Bytes whole = ((const Ms3dJoint *)joint)->at;
    const uint8_t *start = ((const Bytes *)place)->data;
    return start < whole.data ? -1 : bytes_offset(whole, *(const Bytes *)place) >= whole.size;
}

static const Ms3dJoint *joint_at(const Ms3dFile *file, Bytes place)
{
    return file->joints.count ? bsearch(&place, file->joints.items, file->joints.count, sizeof(Ms3dJoint), by_bytes)
                              : NULL;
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
    const Ms3dJoint *joint = joint_at(file, place);
    return joint ? (Element){ELEMENT_BONE, .name = joint->name} : (Element){ELEMENT_NONE};
}

Element part_element(Bytes full_name)
{
    return (Element){ELEMENT_PART, .name = w3d_part_name(full_name)};
}

Element element_at(const Model *model, Bytes place)
{
    if (model->w3d)
        return in_w3d(model->w3d, place);
    return model->ms3d && model->ms3d->whole ? in_ms3d(model->ms3d, place) : (Element){ELEMENT_NONE};
}

static bool frame_in_w3d(const W3dFile *file, Bytes place, uint32_t *frame)
{
    const W3dChunk *chunk = w3d_chunk_at(file->root, place);
    const W3dChannel *channel = channel_of(w3d_object_of(file, chunk), chunk);
    if (!channel)
        return false;
    Records keys = w3d_channel_keys(channel);
    Element key = numbered(ELEMENT_BONE, keys, place);
    key = key.kind ? key : numbered(ELEMENT_BONE, w3d_channel_vectors(channel), place);
    if (key.kind)
        *frame = keys.count ? w3d_key_frame(record_at(keys, key.number)) : channel->first_frame + key.number;
    return key.kind;
}

static bool frame_in_ms3d(const Ms3dFile *file, Bytes place, uint32_t *frame)
{
    const Ms3dJoint *joint = joint_at(file, place);
    for (size_t i = 0; joint && i < MS3D_TRACK_COUNT; i++) {
        Element key = numbered(ELEMENT_BONE, joint->keys[i], place);
        float exact = ms3d_key(joint->keys[i], key.number).time * file->animation.frame_rate;
        if (key.kind && exact >= 0 && exact < (float)INT32_MAX) {
            *frame = (uint32_t)lroundf(exact);
            return true;
        }
    }
    return false;
}

bool key_frame_at(const Model *model, Bytes place, uint32_t *frame)
{
    if (model->w3d)
        return frame_in_w3d(model->w3d, place, frame);
    return model->ms3d && model->ms3d->whole && frame_in_ms3d(model->ms3d, place, frame);
}
