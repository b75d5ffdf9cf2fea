/* One file's edges, as the rules about references see them. */
#pragma once

#include "graph/node.h"
#include "graph/stems.h"
#include "project/clashes.h"
#include "project/layout.h"

typedef struct TextureLink {
    const Edge *edge;   /* the first with that name */
    const Image *image; /* its header, if the file is certain, is the project's to mend, and is read as DDS or TGA */
} TextureLink;

typedef struct Links {
    Viewpoint from;
    bool is_ms3d;
    ProjectFile *file; /* the same in its project, or NULL */
    Clashes *clashes;
    const ArtLayout *layout;  /* NULL for an image that nothing uses */
    const ProjectFile *index; /* the asset.dat that governs it, or NULL */
    const Node *node;
    Edges objects; /* a model's certain ones, in the order of their users */
    Edges named;   /* the W3D objects that game data names outside its Draw modules */
    VECTOR(TextureLink) textures;
    Edges new_names; /* that lead to no file, and that a change is the first to write; the first edge for each */
    bool is_copy;    /* the file is new and has many such, so it is most likely one of the game's own */
} Links;

/* Fills in the three lists of edges. */
void links_sort_out(Links *links, const Node *node);

/* Fills in the last two, given all that the earlier revision named. */
void links_find_new_names(Links *links, const Node *node, const ArtStems *named_before);

/* Objects that need themselves by way of other files. The engine has no guard against that. */

/* The files, as messages name them, through which an edge leads back to its own user; none if it does not. A part is
 * followed into the containers that it holds, and a skeleton or pose into the animations that are loaded on the way to
 * it. `effort` counts the steps of all searches from one file, which give up far beyond any real model. */
Strings find_cycle(const Viewpoint *from, const Edge *edge, size_t *effort);
