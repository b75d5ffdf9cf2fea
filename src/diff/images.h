/* Two revisions of an image file, as the `change` family sees them. */
#pragma once

#include "base/arena.h"

typedef enum Transparency {
    TRANSPARENCY_UNKNOWN, /* the pixels cannot be decoded */
    TRANSPARENCY_NONE,
    TRANSPARENCY_CUT_OUT, /* each pixel is either clear or solid */
    TRANSPARENCY_SMOOTH,
} Transparency;

/* What cannot be told is NULL or 0. */
typedef struct ImageFacts {
    const char *format;
    uint32_t width, height;
    uint32_t levels; /* of a compressed DDS, with the largest */
    Transparency transparency;
    uint64_t pixels; /* a digest */
} ImageFacts;

typedef struct ImageChange {
    ImageFacts old, new;
} ImageChange;

ImageFacts image_facts(const char *path, Bytes file);
