/* What one model asks of other files, resolved. Whatever it finds in itself is left out. */
#pragma once

#include "project/resolve.h"

typedef enum LinkKind {
    LINK_SKELETON,
    LINK_PART, /* or attachment */
    LINK_BASE, /* of an aggregate */
    LINK_POSE,
} LinkKind;

typedef struct Link {
    LinkKind kind;
    const OutlineObject *user;
    const OutlinePart *part; /* NULL for a skeleton */
    W3dNamespace names;
    Bytes name;
    uint32_t offset;
    Resolution target;
} Link;

typedef struct TextureLink {
    const OutlineTexture *mention; /* the first */
    Resolution target;
    const Image *image; /* its header, if the file is certain, is the project's to mend, and is read as DDS or TGA */
} TextureLink;

typedef struct Links {
    Viewpoint from;
    bool is_ms3d;
    const ProjectFile *file;      /* the model's own, or NULL if it defines nothing */
    VECTOR(Link) objects;         /* in the order of their users */
    VECTOR(TextureLink) textures; /* one for each name */
} Links;

/* `from` has an outline. */
Links links_of(const Viewpoint *from, FileKind kind);
