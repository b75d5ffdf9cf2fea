/* Sound objects that are made of others. HLods start with add_hlod and add_part in scene.h.
 * Each builder appends a chunk and returns it, and keeps the counts in the headers right. */
#pragma once

#include "tests/support/scene.h"

/* A further level of detail, finer than those before, and empty. The level before it gets this limit. */
NEVER_NULL Node *add_hlod_level(Node *hlod, float coarser_screen_size);

/* An empty W3D_HLOD_AGGREGATE_ARRAY or W3D_HLOD_PROXY_ARRAY, for add_part. */
NEVER_NULL Node *add_hlod_array(Node *hlod, W3dId id);

NEVER_NULL Node *add_hmodel(Node *file, const char *name, const char *hierarchy);

/* A W3D_NODE, W3D_COLLISION_NODE or W3D_SKIN_NODE. The name is without the model's. */
NEVER_NULL Node *add_hmodel_node(Node *hmodel, W3dId id, const char *name, uint32_t bone);

/* Its first level is the finest. */
NEVER_NULL Node *add_lod_model(Node *file, const char *name);
NEVER_NULL Node *add_lod(Node *lod_model, const char *full_name, float min_distance, float max_distance);

NEVER_NULL Node *add_collection(Node *file, const char *name);
NEVER_NULL Node *add_collection_part(Node *collection, const char *full_name);

/* A W3D_PLACEHOLDER or W3D_TRANSFORM_NODE at the origin. */
NEVER_NULL Node *add_placeholder(Node *collection, W3dId id, const char *name);

/* Two points, for a file, an HModel or a collection. */
NEVER_NULL Node *add_points(Node *parent);

NEVER_NULL Node *add_aggregate(Node *file, const char *name, const char *base);

/* Returns the AGGREGATE_INFO chunk, which holds them all. */
NEVER_NULL Node *add_attachment(Node *aggregate, const char *full_name, const char *bone);

NEVER_NULL Node *add_null(Node *file, const char *full_name);

/* Offsets of fields that tests change. */
enum {
    HLOD_LEVELS = 4,
    HLOD_NAME = 8,
    HLOD_HIERARCHY = 24,
    HLOD_ARRAY_SCREEN_SIZE = 4,
    HMODEL_NODES = 36,
    LOD_MODEL_LEVELS = 20,
    COLLECTION_PARTS = 20,
    PLACEHOLDER_NAME_LENGTH = 52,
    AGGREGATE_ATTACHMENTS = 32,
    BOX_ATTRIBUTES = 4,
    BOX_CENTER = 44,
    BOX_EXTENT = 56,
};
