/* Read-only views of an MS3D file's records. `at` is the whole record, and each `_field` is a place within it.
 * No index in a view has been checked against its array. */
#pragma once

#include "base/geometry.h"

enum {
    MS3D_MAGIC_SIZE = 10,
    MS3D_NAME_SIZE = 32,
    MS3D_PATH_SIZE = 128,
    MS3D_VERTEX_SIZE = 15,
    MS3D_TRIANGLE_SIZE = 70,
    MS3D_MATERIAL_SIZE = 361,
    MS3D_KEY_SIZE = 16,
    MS3D_ANIMATION_SIZE = 12,
    MS3D_SETTINGS_SIZE = 12,

    MS3D_CORNERS = 3,
    MS3D_SLOTS = 4, /* joints that can move one vertex */
    MS3D_EXTRA_JOINTS = MS3D_SLOTS - 1,
    MS3D_NONE = -1,  /* in place of a joint or material */
    MS3D_HIDDEN = 2, /* a flag */
};

typedef struct Ms3dVertex {
    Bytes at;
    uint8_t flags;
    Vec3 position;
    int8_t joint;
    uint8_t references; /* corners that use it */
    Bytes position_field, joint_field, references_field;
} Ms3dVertex;

typedef struct Ms3dTriangle {
    Bytes at;
    uint16_t flags;
    uint16_t vertices[MS3D_CORNERS];
    Records normals; /* a Vec3 for each corner */
    Bytes uv_field;  /* three s, then three t */
    Bytes floats;    /* both of those */
    uint8_t smoothing_group;
    uint8_t group; /* groupIndex, which repeats what the groups' lists say */
    Bytes vertices_field, group_field;
} Ms3dTriangle;

static inline Ms3dTriangle ms3d_triangle_in(Bytes at)
{
    return (Ms3dTriangle){
        .at = at,
        .flags = bytes_u16(at, 0),
        .vertices = {bytes_u16(at, 2), bytes_u16(at, 4), bytes_u16(at, 6)},
        .normals = records_of(bytes_slice(at, 8, 36), sizeof(Vec3)),
        .uv_field = bytes_slice(at, 44, 24),
        .floats = bytes_slice(at, 8, 60),
        .smoothing_group = bytes_u8(at, 68),
        .group = bytes_u8(at, 69),
        .vertices_field = bytes_slice(at, 2, 6),
        .group_field = bytes_slice(at, 69, 1),
    };
}

typedef struct Ms3dGroup {
    Bytes at;
    uint8_t flags;
    Bytes name;
    Records triangles; /* their numbers */
    int8_t material;
    Bytes name_field, count_field, material_field;
} Ms3dGroup;

static inline uint16_t ms3d_listed_triangle(const Ms3dGroup *group, uint32_t entry)
{
    return bytes_u16(record_at(group->triangles, entry), 0);
}

typedef struct Ms3dMaterial {
    Bytes at;
    Bytes name;
    Records colors; /* ambient, diffuse, specular and emissive, each four floats */
    float shininess;
    float opacity; /* the format calls it transparency, but 1 is opaque */
    uint8_t mode;
    Bytes texture; /* paths as the artist's machine had them, or empty */
    Bytes alpha_map;
    Bytes name_field, shininess_field, opacity_field, texture_field, alpha_map_field;
} Ms3dMaterial;

typedef struct Ms3dAnimation {
    float frame_rate;
    float current_frame;
    int32_t frames; /* they count from 1 */
    Bytes frame_rate_field, current_frame_field, frames_field;
} Ms3dAnimation;

typedef enum Ms3dTrack {
    MS3D_ROTATION,
    MS3D_POSITION,
    MS3D_TRACK_COUNT,
} Ms3dTrack;

typedef struct Ms3dJoint {
    Bytes at;
    uint8_t flags;
    Bytes name;
    Bytes parent_name; /* empty for a root */
    int32_t parent;    /* the first joint of exactly that name, or MS3D_NONE */
    int32_t namesake;  /* an earlier joint of exactly its own name, or MS3D_NONE */
    Vec3 rotation;     /* Euler angles in radians */
    Vec3 position;
    Records keys[MS3D_TRACK_COUNT];
    Bytes name_field, parent_field, pose_field;
} Ms3dJoint;

typedef struct Ms3dKey {
    Bytes at;
    float time; /* in seconds */
    Vec3 value; /* relative to the joint's rest pose */
} Ms3dKey;

static inline Ms3dKey ms3d_key(Records track, uint32_t index)
{
    Bytes at = record_at(track, index);
    return (Ms3dKey){at, bytes_f32(at, 0), bytes_vec3(at, sizeof(float))};
}

typedef enum Ms3dTopic {
    MS3D_ON_GROUP,
    MS3D_ON_MATERIAL,
    MS3D_ON_JOINT,
    MS3D_ON_MODEL,
    MS3D_TOPIC_COUNT,
} Ms3dTopic;

typedef struct Ms3dComment {
    Bytes at;
    Ms3dTopic topic;
    int32_t index; /* 0 for the model */
    Bytes text;
    Bytes index_field;
    Bytes count_field; /* of the list that it stands in */
} Ms3dComment;

/* Slot 0 is the vertex's own joint. Without vertex extras, or with three zero weights, it has all the weight. */
typedef struct Ms3dInfluences {
    Bytes at; /* the vertex's extras, if there are any */
    int8_t joints[MS3D_SLOTS];
    int32_t weights[MS3D_SLOTS]; /* the last is what the others leave of full_weight, so it can be negative */
    int32_t full_weight;
    Bytes joint_fields[MS3D_SLOTS];
    Bytes weights_field;
} Ms3dInfluences;

/* How MilkShape displays the model. */
typedef struct Ms3dEditorSettings {
    Bytes at;
    float joint_size;
    int32_t transparency_mode;
    float alpha_reference;
} Ms3dEditorSettings;
