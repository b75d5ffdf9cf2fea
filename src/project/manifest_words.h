/* The words of a manifest, shared by its reader and its writer. Committed manifests hold them, so none may change. */
#pragma once

#include "project/outline.h"

#define MANIFEST_HEADER "w3dlint manifest "
#define MANIFEST_EMPTY_NAME "\"\""

enum {
    MANIFEST_VERSION = 1
};

typedef struct ManifestKind {
    const char *word;
    W3dId id;
} ManifestKind;

static const ManifestKind manifest_kinds[] = {
    {"mesh", W3D_MESH},
    {"skeleton", W3D_HIERARCHY},
    {"hlod", W3D_HLOD},
    {"animation", W3D_ANIMATION},
    {"compressed-animation", W3D_COMPRESSED_ANIMATION},
    {"morph-animation", W3D_MORPH_ANIMATION},
    {"box", W3D_BOX},
    {"hmodel", W3D_HMODEL},
    {"lodmodel", W3D_LODMODEL},
    {"collection", W3D_COLLECTION},
    {"emitter", W3D_EMITTER},
    {"aggregate", W3D_AGGREGATE},
    {"sphere", W3D_SPHERE},
    {"ring", W3D_RING},
    {"null", W3D_NULL_OBJECT},
    {"dazzle", W3D_DAZZLE},
    {"sound", W3D_SOUNDROBJ},
    {"shader-mesh", W3D_SHDMESH},
};

static const char *const manifest_roles[] = {
    [W3D_ROLE_PART] = "part",
    [W3D_ROLE_ATTACHMENT] = "attachment",
    [W3D_ROLE_PROXY] = "proxy",
    [W3D_ROLE_BASE] = "base",
};
