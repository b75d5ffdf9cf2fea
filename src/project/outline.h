/* What is kept of a model once its bytes are gone: the names that it defines, and those that it asks for.
 * Rules that need a second file work on outlines, so that a whole repository's fit in memory. */
#pragma once

#include "formats/model.h"
#include "formats/w3d/container.h"

typedef struct OutlineBone {
    Bytes name;
    uint32_t parent;
} OutlineBone;

typedef struct OutlinePart {
    Bytes name;
    uint32_t bone;
    uint32_t offset;
    W3dRole role;
} OutlinePart;

typedef struct OutlineObject {
    Bytes name; /* in full */
    const char *noun;
    W3dId id;
    W3dNamespace names;
    uint32_t offset; /* of its chunk */
    uint32_t size;   /* with the chunk's header, as its size field has it */
    bool readable;
    Bytes skeleton; /* that a container or animation names */
    struct {
        OutlineBone *items;
        size_t count;
    } bones;
    struct {
        OutlinePart *items;
        size_t count;
    } parts;
} OutlineObject;

typedef struct Outline {
    struct {
        OutlineObject *items;
        size_t count;
    } objects;
    bool whole; /* so what it does not list is really absent */
    bool from_later_game;
} Outline;

/* Borrows nothing from the model. */
NEVER_NULL const Outline *outline_of(Arena *arena, const Model *model);

/* The first object of that full name, or NULL. */
const OutlineObject *outline_find(const Outline *outline, W3dNamespace names, Bytes name);
