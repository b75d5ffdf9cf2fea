/* What lies at a place in a model, in the artist's terms: a triangle, a vertex or a bone. */
#pragma once

#include "formats/model.h"

typedef enum ElementKind {
    ELEMENT_NONE,
    ELEMENT_TRIANGLE,
    ELEMENT_VERTEX,
    ELEMENT_BONE,
    ELEMENT_PART,        /* a mesh or box, where the finding is on what holds it */
    ELEMENT_NAME,        /* of something that the file asks for */
    ELEMENT_BONE_NUMBER, /* of a skeleton in another file, until that has been found */
    ELEMENT_KINDS,
} ElementKind;

typedef struct Element {
    ElementKind kind;
    uint32_t number; /* of a triangle or vertex: in its mesh, or in an MS3D file; or of a bone */
    Bytes name;      /* of the other kinds */
} Element;

/* For a container's mention of "TANK.TURRET". */
Element part_element(Bytes full_name);

/* `place` is a slice of the model's bytes. One that spans several elements is none of them. */
Element element_at(const Model *model, Bytes place);

/* Whether the place is one key of an animation. If so, it gives that key's frame. */
bool key_frame_at(const Model *model, Bytes place, uint32_t *frame);
