/* One file's edges, as the rules about references see them. */
#pragma once

#include "graph/edge.h"
#include "project/clashes.h"

typedef struct TextureLink {
    const Edge *edge;   /* the first with that name */
    const Image *image; /* its header, if the file is certain, is the project's to mend, and is read as DDS or TGA */
} TextureLink;

typedef struct Links {
    Viewpoint from;
    bool is_ms3d;
    ProjectFile *file; /* the same in its project, or NULL */
    Clashes *clashes;
    Edges objects; /* a model's certain ones, in the order of their users */
    Edges named;   /* the W3D objects that game data names outside its Draw modules */
    VECTOR(TextureLink) textures;
} Links;

/* Fills in the last three. */
void links_sort_out(Links *links, Edges edges);
