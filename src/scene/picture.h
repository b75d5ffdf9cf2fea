/* A scene as a PNG, with the elements of findings marked. Any thread may draw, also the same scene. */
#pragma once

#include "formats/elements.h"
#include "scene/scene.h"

enum {
    SHORTEST_PICTURE_SIDE = 16,
    LONGEST_PICTURE_SIDE = 2048
};

/* What one finding is about. If none of its elements is in the scene, the whole mesh or box is marked. */
typedef struct Highlight {
    Bytes part; /* the name of a mesh, group or box; may be empty */
    const Element *items;
    size_t count;
} Highlight;

typedef VECTOR(Highlight) Highlights;

typedef struct Shot {
    const ModelScene *scene;
    Highlights highlights;
    uint32_t width; /* these two are brought within the limits above */
    uint32_t height;
    const struct Shot *other; /* or NULL. It is framed too, so two shots that name each other get the same camera */
} Shot;

/* What a picture cannot say by itself. */
typedef struct Drawn {
    Bytes distant;   /* the name of a part or bone that lies too far from the rest to be in it; or empty */
    bool is_outline; /* the surfaces barely show, as those of an effect may, so their edges are drawn */
} Drawn;

/* Appends the PNG. */
Drawn picture_draw(const Shot *shot, Buffer *out);
