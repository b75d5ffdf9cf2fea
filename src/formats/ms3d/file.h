/* A parsed MilkShape 3D file. The format has no sizes or offsets, so one wrong count shifts all that follows it:
 * unless the file is `whole`, its views are within bounds but may hold nonsense. */
#pragma once

#include "base/vector.h"
#include "formats/ms3d/records.h"

/* In the order of the file, which may end before any section of the tail. */
typedef enum Ms3dSection {
    MS3D_HEADER,
    MS3D_VERTICES,
    MS3D_TRIANGLES,
    MS3D_GROUPS,
    MS3D_MATERIALS,
    MS3D_ANIMATION,
    MS3D_JOINTS,
    MS3D_COMMENTS,
    MS3D_VERTEX_EXTRAS,
    MS3D_JOINT_EXTRAS,
    MS3D_MODEL_EXTRAS,
    MS3D_SECTION_COUNT,
    MS3D_TAIL = MS3D_COMMENTS,
} Ms3dSection;

typedef enum Ms3dFault {
    MS3D_SOUND,
    MS3D_UNKNOWN_VERSION, /* of the file, or of a section of the tail */
    MS3D_CUT_SHORT,
    MS3D_BAD_COMMENT_COUNT, /* a negative count or length, or more comments than there can be parts */
} Ms3dFault;

/* Where reading stopped. */
typedef struct Ms3dDamage {
    Ms3dFault fault;
    Ms3dSection section;
    Bytes at;
    const char *what; /* the things that were counted, as in "vertices" */
    int64_t declared; /* their number, or the unknown version; 0 if the file ends before it */
    uint32_t found;   /* how many of them are whole */
} Ms3dDamage;

/* What the groups' lists say of one triangle. */
typedef struct Ms3dListing {
    uint16_t group; /* the first that lists it */
    uint16_t times;
} Ms3dListing;

/* The file stores each triangle's group twice: in the groups' lists, and in the triangle. */
typedef struct Ms3dMembership {
    bool stray_entries; /* a list names a triangle that does not exist */
    bool lists_each_once;
    bool agrees; /* and each triangle names the group that lists it */
    const Ms3dListing *listings;
} Ms3dMembership;

typedef struct Ms3dFile {
    Bytes bytes;
    bool whole; /* read to its end without damage */
    Ms3dDamage damage;

    /* Each with the count or sub-version that opens it. The damaged one runs to the end; absent ones are NO_BYTES. */
    Bytes sections[MS3D_SECTION_COUNT];
    int32_t versions[MS3D_SECTION_COUNT]; /* of the header and of the tail's sections */
    Bytes trailing;                       /* after the last section */

    Records vertices;
    Records triangles;
    VECTOR(Ms3dGroup) groups;
    Ms3dMembership membership;
    Records materials;
    Ms3dAnimation animation;
    VECTOR(Ms3dJoint) joints;
    VECTOR(Ms3dComment) comments;
    Records vertex_extras; /* none, or one for each vertex */
    Records joint_colors;  /* none, or one for each joint */
    Ms3dEditorSettings settings;
} Ms3dFile;

/* Never fails: it records what does not fit. The result borrows the bytes. */
NEVER_NULL const Ms3dFile *ms3d_parse(Arena *arena, Bytes bytes);

/* As in "vertex extras". */
NEVER_NULL const char *ms3d_section_name(Ms3dSection section);

/* As in "material". */
NEVER_NULL const char *ms3d_topic_name(Ms3dTopic topic);

/* As in "material comments". */
NEVER_NULL const char *ms3d_comments_name(Ms3dTopic topic);

/* Why reading stopped, for a file that is not whole. */
NEVER_NULL const char *ms3d_damage_text(Arena *arena, const Ms3dFile *file);

/* The number that opens a section, or the header's version. */
Bytes ms3d_opening_field(const Ms3dFile *file, Ms3dSection section);

/* An index out of range gives zeros and empty views. */
Ms3dMaterial ms3d_material(const Ms3dFile *file, uint32_t index);
Ms3dInfluences ms3d_influences(const Ms3dFile *file, uint32_t vertex);

static inline Ms3dVertex ms3d_vertex(const Ms3dFile *file, uint32_t index)
{
    Bytes at = record_at(file->vertices, index);
    return (Ms3dVertex){
        .at = at,
        .flags = bytes_u8(at, 0),
        .position = bytes_vec3(at, 1),
        .joint = bytes_i8(at, 13),
        .references = bytes_u8(at, 14),
        .position_field = bytes_slice(at, 1, sizeof(Vec3)),
        .joint_field = bytes_slice(at, 13, 1),
        .references_field = bytes_slice(at, 14, 1),
    };
}

static inline Ms3dTriangle ms3d_triangle(const Ms3dFile *file, uint32_t index)
{
    return ms3d_triangle_in(record_at(file->triangles, index));
}

static inline Ms3dListing ms3d_listing(const Ms3dFile *file, uint32_t triangle)
{
    bool is_known = file->membership.listings && triangle < file->triangles.count;
    return is_known ? file->membership.listings[triangle] : (Ms3dListing){0, 0};
}

/* The parts of ms3d_influences that are worth asking for every vertex. */

static inline Bytes ms3d_extra_joints(const Ms3dFile *file, uint32_t vertex)
{
    return bytes_slice(record_at(file->vertex_extras, vertex), 0, MS3D_EXTRA_JOINTS);
}

static inline bool ms3d_has_weights(const Ms3dFile *file, uint32_t vertex)
{
    Bytes weights = bytes_from(record_at(file->vertex_extras, vertex), MS3D_EXTRA_JOINTS);
    return bytes_u16(weights, 0) | bytes_u8(weights, sizeof(uint16_t));
}

static inline bool ms3d_has_keys(const Ms3dFile *file)
{
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        if (joint->keys[MS3D_ROTATION].count || joint->keys[MS3D_POSITION].count)
            return true;
    }
    return false;
}
