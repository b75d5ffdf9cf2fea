/* What lies at a place in a model, in the artist's terms: a triangle, a vertex or a bone. */
#pragma once

#include "formats/model.h"

typedef enum ElementKind {
    ELEMENT_NONE,
    ELEMENT_TRIANGLE,
    ELEMENT_VERTEX,
    ELEMENT_BONE,
    ELEMENT_NAME, /* of something that the file asks for */
    ELEMENT_KINDS,
} ElementKind;

typedef struct Element {
    ElementKind kind;
    uint32_t number; /* of a triangle or vertex: in its mesh, or in an MS3D file */
    Bytes name;      /* of the other kinds */
} Element;

/* `place` is a slice of the model's bytes. One that spans several elements is none of them. */
Element element_at(const Model *model, Bytes place);
