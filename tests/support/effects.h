/* Sound emitters, lights, dazzles, sounds, spheres and rings, laid out as the engines' own writers save them.
 * Each builder appends a chunk and returns it. */
#pragma once

#include "tests/support/scene.h"

/* Version 2.0, which every game loads: ten particles a second that live for two. Colour, opacity, size, rotation,
 * frame and blur time each have a start key and one at a second. */
NEVER_NULL Node *add_emitter(Node *file, const char *name, const char *texture);

/* What Zero Hour's writer adds to an emitter. Renegade and Generals refuse the first. */
NEVER_NULL Node *add_emitter_line(Node *emitter);
NEVER_NULL Node *add_emitter_extra(Node *emitter);

/* A spot light with both attenuations. */
NEVER_NULL Node *add_light(Node *parent);

/* With one such light. */
NEVER_NULL Node *add_lightscape(Node *file);

NEVER_NULL Node *add_dazzle(Node *file, const char *full_name, const char *type);
NEVER_NULL Node *add_sound(Node *file, const char *name);

/* Each with all four of its channels, which have a key at time 0 and one at time 1. */
NEVER_NULL Node *add_sphere(Node *file, const char *full_name, const char *texture);
NEVER_NULL Node *add_ring(Node *file, const char *full_name, const char *texture);

/* Offsets of fields that tests change. */
enum {
    EMITTER_TEXT_LENGTH = 4,
    EMITTER_TEXTURE_SIZE = 260,
    EMITTER_LIFETIME = 268,
    EMITTER_RATE = 272,
    EMITTER_MAX_EMISSIONS = 276,
    EMITTER_VELOCITY = 300,
    EMITTER_BURST = 0,
    EMITTER_VOLUME_CLASS = 4,
    EMITTER_VELOCITY_CLASS = 36,
    EMITTER_SHADER = 76,
    EMITTER_RENDER_MODE = 92,
    EMITTER_FRAME_MODE = 96,
    EMITTER_PROPERTY_KEYS = 40,
    EMITTER_KEY_SIZE = 8,
    EMITTER_SUBDIVISION = 4,
    LIGHT_INTENSITY = 20,
    SHAPE_EXTENT = 52,
    SHAPE_DURATION = 64,
    SHAPE_TEXTURE = 116,
    SHAPE_SHADER = 148,
};
