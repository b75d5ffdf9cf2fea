#include "tests/support/containers.h"

#include <float.h>

#include "base/text.h"

enum {
    HLOD_CLASS = 25
};

static Node *header_of(const Node *object)
{
    return object->children.items[0];
}

/* Changes the low half only, which suits counts of either width. */
static void count_up(Node *header, size_t offset)
{
    set_u16(header, offset, bytes_u16(node_data(header), offset) + 1U);
}

static Node *add_named(Node *file, W3dId id, W3dId header_id, uint32_t version, const char *name)
{
    Node *object = node_add(file, id);
    Node *header = node_add(object, header_id);
    put_u32(header, version);
    put_name(header, name, NAME_SIZE);
    return object;
}

Node *add_hlod_array(Node *hlod, W3dId id)
{
    Node *array = node_add(hlod, id);
    Node *header = node_add(array, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER);
    put_u32(header, 0);
    put_f32(header, id == W3D_HLOD_LOD_ARRAY ? FLT_MAX : 0);
    return array;
}

Node *add_hlod_level(Node *hlod, float coarser_screen_size)
{
    uint32_t levels = bytes_u32(node_data(header_of(hlod)), HLOD_LEVELS);
    set_f32(header_of(node_find_later(hlod, W3D_HLOD_LOD_ARRAY, levels - 1)), HLOD_ARRAY_SCREEN_SIZE,
            coarser_screen_size);
    count_up(header_of(hlod), HLOD_LEVELS);
    return add_hlod_array(hlod, W3D_HLOD_LOD_ARRAY);
}

Node *add_hmodel(Node *file, const char *name, const char *hierarchy)
{
    Node *hmodel = add_named(file, W3D_HMODEL, W3D_HMODEL_HEADER, VERSION(4, 2), name);
    put_name(header_of(hmodel), hierarchy, NAME_SIZE);
    put_u32(header_of(hmodel), 0);
    return hmodel;
}

Node *add_hmodel_node(Node *hmodel, W3dId id, const char *name, uint32_t bone)
{
    count_up(header_of(hmodel), HMODEL_NODES);
    Node *node = node_add(hmodel, id);
    put_name(node, name, NAME_SIZE);
    put_u16(node, bone);
    return node;
}

Node *add_lod_model(Node *file, const char *name)
{
    Node *lod_model = add_named(file, W3D_LODMODEL, W3D_LODMODEL_HEADER, VERSION(4, 2), name);
    put_u32(header_of(lod_model), 0);
    return lod_model;
}

Node *add_lod(Node *lod_model, const char *full_name, float min_distance, float max_distance)
{
    count_up(header_of(lod_model), LOD_MODEL_LEVELS);
    Node *level = node_add(lod_model, W3D_LOD);
    put_name(level, full_name, FULL_NAME_SIZE);
    put_f32(level, min_distance);
    put_f32(level, max_distance);
    return level;
}

Node *add_collection(Node *file, const char *name)
{
    Node *collection = add_named(file, W3D_COLLECTION, W3D_COLLECTION_HEADER, VERSION(4, 2), name);
    put_zeros(header_of(collection), 3 * sizeof(uint32_t));
    return collection;
}

Node *add_collection_part(Node *collection, const char *full_name)
{
    count_up(header_of(collection), COLLECTION_PARTS);
    Node *part = node_add(collection, W3D_COLLECTION_OBJ_NAME);
    put_text(part, full_name);
    return part;
}

Node *add_placeholder(Node *collection, W3dId id, const char *name)
{
    Node *placeholder = node_add(collection, id);
    put_u32(placeholder, VERSION(1, 0));
    put_vec3(placeholder, (Vec3){1, 0, 0});
    put_vec3(placeholder, (Vec3){0, 1, 0});
    put_vec3(placeholder, (Vec3){0, 0, 1});
    put_vec3(placeholder, (Vec3){0, 0, 0});
    put_u32(placeholder, (uint32_t)strlen(name));
    put_bytes(placeholder, text_of(name));
    return placeholder;
}

Node *add_points(Node *parent)
{
    Node *points = node_add(parent, W3D_POINTS);
    put_vec3(points, (Vec3){0, 0, 0});
    put_vec3(points, (Vec3){1, 0, 0});
    return points;
}

Node *add_aggregate(Node *file, const char *name, const char *base)
{
    Node *aggregate = add_named(file, W3D_AGGREGATE, W3D_AGGREGATE_HEADER, VERSION(1, 3), name);
    Node *info = node_add(aggregate, W3D_AGGREGATE_INFO);
    put_name(info, base, FULL_NAME_SIZE);
    put_u32(info, 0);
    Node *class_info = node_add(aggregate, W3D_AGGREGATE_CLASS_INFO);
    put_u32(class_info, HLOD_CLASS);
    put_zeros(class_info, 4 * sizeof(uint32_t));
    return aggregate;
}

Node *add_attachment(Node *aggregate, const char *full_name, const char *bone)
{
    Node *info = node_find(aggregate, W3D_AGGREGATE_INFO);
    count_up(info, AGGREGATE_ATTACHMENTS);
    put_name(info, full_name, FULL_NAME_SIZE);
    put_name(info, bone, FULL_NAME_SIZE);
    return info;
}

Node *add_null(Node *file, const char *full_name)
{
    Node *null = node_add(file, W3D_NULL_OBJECT);
    put_u32(null, VERSION(1, 0));
    put_zeros(null, 3 * sizeof(uint32_t));
    put_name(null, full_name, FULL_NAME_SIZE);
    return null;
}
