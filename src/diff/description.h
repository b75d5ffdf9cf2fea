/* A model of either format as an artist thinks of it: named features, each with traits. It leaves out what an exporter
 * may write differently each time: order, padding, and data that follows from other data. --outline prints one, and
 * the `change` family compares two. It borrows from the model. */
#pragma once

#include "diff/trait.h"
#include "formats/model.h"
#include "scene/motion.h"

typedef enum FeatureKind {
    FEATURE_SKELETON,
    FEATURE_CONTAINER,
    FEATURE_OBJECT, /* a mesh, or anything else that is drawn or collides */
    FEATURE_MATERIAL,
    FEATURE_ANIMATION,
    FEATURE_FILE, /* all that has no name */
    FEATURE_BONE,
    FEATURE_PART, /* a container's mention of an object */
} FeatureKind;

typedef struct ChunkKind {
    const char *name;
    const char *parent;
} ChunkKind;

/* The frames of an animation that game logic may read. */
typedef enum Moment {
    FIRST_FRAME,
    LAST_FRAME,
} Moment;

/* An animation hides a bone in some frame. */
typedef struct Hiding {
    uint32_t bone;
    bool by_fading; /* which only BFME does; its exporters write that beside the older games' keys */
} Hiding;

typedef struct Feature Feature;
typedef VECTOR(Feature *) Features;

struct Feature {
    Arena *arena;
    FeatureKind kind;
    const char *noun; /* NULL for the file */
    Bytes name;
    Bytes full_name;
    size_t rank;            /* among its neighbours, in the order of the file */
    bool is_damaged;        /* so nothing more is known of it */
    Feature *partner;       /* the same feature in the other revision, or NULL */
    VECTOR(Trait *) traits; /* by aspect and label */
    Features members;       /* a skeleton's bones by number, or a container's parts */
    NameMap members_by_name;
    VECTOR(ChunkKind) chunks; /* each kind once */
    NameMap chunks_by_name;

    bool is_shared;               /* a skeleton that no container in its file uses */
    bool has_fixed_root;          /* a skeleton whose first bone stays at the origin, whatever the file says */
    Trait *shape;                 /* of a mesh */
    Bytes skeleton;               /* that a container or an animation names */
    const Motion *motion;         /* of a W3D animation */
    VECTOR(Hiding) hidings;       /* of an animation */
    const uint32_t *corner_bones; /* of a skin: in whose space each corner of each triangle lies */
    const Feature *object;        /* that a part names, if it is in this file */
    const Feature *part;          /* the first that names an object */
    uint32_t number;              /* of a bone, or of a part's bone */
    const Feature *owner;         /* of a bone or part */
    const Feature *parent;        /* of a bone */
    Pose pose;                    /* of a bone, from its parent */
};

typedef struct Description {
    Arena *arena;
    const Model *model;
    Features features;
    NameMap by_name[W3D_NAMESPACES];
    bool is_whole; /* so what it does not list is really absent */
} Description;

/* With an earlier revision, it pairs the features of the two and marks the traits that differ. */
NEVER_NULL Description *description_of(Arena *arena, const Model *model, Description *earlier);

static inline const Feature *description_skeleton(const Description *description, Bytes name)
{
    const Feature *skeleton = name_map_find(&description->by_name[W3D_NAMESPACE_HIERARCHIES], name);
    return skeleton && !skeleton->is_damaged ? skeleton : NULL;
}

/* In the model's space, by bone number. `animation` may be NULL. */
Pose *skeleton_poses(Arena *arena, const Feature *skeleton, const Feature *animation, Moment moment);

/* "1200 triangles, 6 meshes, 9 bones and 2 textures", without what it has none of. */
NEVER_NULL const char *description_totals(const Description *description);

/* "(1, 0, 2.5)", to four decimal places. */
NEVER_NULL const char *vector_in_words(Arena *arena, Vec3 vector);

/* placement.c: how two poses differ. */

/* A trip through an importer and an exporter shifts bones by up to this much. No artist moves one so little. */
#define MOST_DRIFT 0.005
#define MOST_DRIFT_DEGREES 0.1

/* Each is 0 if the difference is no more than an exporter's rounding. */
double pose_distance(Pose a, Pose b);
double pose_degrees(Pose a, Pose b);

/* Of the shorter way round, for a pose that is turned at all. */
Vec3 pose_axis(Pose pose);

static inline bool is_mere_drift(Pose a, Pose b)
{
    return pose_distance(a, b) <= MOST_DRIFT && pose_degrees(a, b) <= MOST_DRIFT_DEGREES;
}

static inline bool poses_agree(Pose a, Pose b)
{
    return pose_distance(a, b) == 0 && pose_degrees(a, b) == 0;
}
