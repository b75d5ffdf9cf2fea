/* What the files that build a description share. Skeletons are described and paired first, so that all else can refer
 * to a bone by a name that survives renaming and renumbering. */
#pragma once

#include "diff/description.h"

enum {
    RGB_SIZE = 3
};

/* description.c */

NEVER_NULL Feature *add_feature(Description *description, FeatureKind kind, const char *noun, Bytes name);
NEVER_NULL Feature *add_member(Feature *owner, FeatureKind kind, const char *noun, Bytes name);

/* The feature's trait with that label, which starts out empty. */
NEVER_NULL Trait *trait_of(Feature *feature, Aspect aspect, const char *label);

/* A trait that is all in its text. */
PRINTF_LIKE(4, 5)
Trait *state(Feature *feature, Aspect aspect, const char *label, const char *format, ...);
void state_names(Feature *feature, Aspect aspect, const char *label, Names names);

/* A mesh's triangle count and shape. */
void state_shape(Feature *mesh, Spread triangles);

/* A trait with `width` values for each vertex, corner or triangle, as `picks` has it. The caller adds them. */
NEVER_NULL Trait *spread_over(Feature *mesh, Aspect aspect, const char *label, Spread spread);

/* `skeleton` may be NULL, and the number out of range. */
const Feature *bone_numbered(const Feature *skeleton, uint32_t number);
uint64_t bone_identity(const Feature *skeleton, uint32_t number);

/* A channel, or a joint that has keys. Sorted by_bone, they no longer show the order of the file. */
typedef struct BoneKeys {
    uint64_t bone; /* its identity */
    uint64_t kind;
    const void *keys;
} BoneKeys;

int by_bone(const void *a, const void *b);

/* pairing.c: pairs what has no partner yet, and the members of the features of this kind. */
void pair_features(Description *old, Description *new, FeatureKind with_members);

/* w3d.c, w3d_mesh.c, w3d_chunks.c */

void describe_w3d_skeletons(Description *description);
void describe_w3d_objects(Description *description);
void describe_w3d_mesh(Feature *feature, const struct W3dMesh *mesh, const Feature *skeleton);
void describe_w3d_box(Feature *feature, const W3dObject *object);

/* Adds all that a chunk and its descendants say, but for padding, versions and the names of objects and textures. */
void trait_add_chunk(Trait *trait, const W3dChunk *top);
void trait_add_record(Trait *trait, const W3dType *type, const Layout *layout, Bytes record);

/* The same into the feature's settings, with a trait for each kind of chunk. */
void add_to_settings(Feature *feature, const W3dChunk *chunk);

void list_chunks(Feature *feature, const W3dChunk *top);

/* ms3d.c */

void describe_ms3d_skeleton(Description *description);
void describe_ms3d_objects(Description *description);
