/* Sound animations of every kind. Uncompressed ones start with add_animation and add_channel in scene.h.
 * Each builder appends a chunk and returns it. Channels span all frames of their animation. */
#pragma once

#include "tests/support/scene.h"

enum {
    CHANNEL_X = 0,
    CHANNEL_Y = 1,
    CHANNEL_Z = 2,
    CHANNEL_ROTATION = 6,
    CHANNEL_FADE = 15,
};

enum {
    FLAVOR_TIME_CODED = 0,
    FLAVOR_DELTA = 1,
};

typedef enum MotionKind {
    MOTION_KEYS,
    MOTION_DELTA4,
    MOTION_DELTA8,
} MotionKind;

/* For an uncompressed animation: visible by default, and hidden in every other frame. */
NEVER_NULL Node *add_bit_channel(Node *animation, uint32_t bone);

/* At 30 frames a second. */
NEVER_NULL Node *add_compressed_animation(Node *file, const char *hierarchy, const char *name, uint32_t frames,
                                          uint32_t flavor);

/* With a key at the first frame and one at the last, which hold what add_channel's frames do. */
NEVER_NULL Node *add_time_coded_channel(Node *animation, uint32_t bone, uint32_t type);

/* The same with keys at these frames. */
NEVER_NULL Node *add_keyed_channel(Node *animation, uint32_t bone, uint32_t type, const uint32_t *frames, size_t count);

/* At rest, and with the three spare bytes that exporters write. */
NEVER_NULL Node *add_delta_channel(Node *animation, uint32_t bone, uint32_t type);

/* For a compressed animation of either flavour: visible from the first frame, and hidden at the last. */
NEVER_NULL Node *add_timed_bit_channel(Node *animation, uint32_t bone);

/* BFME's compressed animation, and its channels. Those of kind MOTION_KEYS have two keys. */
NEVER_NULL Node *add_motion_animation(Node *file, const char *hierarchy, const char *name, uint32_t frames);
NEVER_NULL Node *add_motion_channel(Node *animation, MotionKind kind, uint32_t bone, uint32_t type);

/* With no channel yet, and a map that gives each of the skeleton's bones to channel 0. */
NEVER_NULL Node *add_morph_animation(Node *file, const char *hierarchy, const char *name, uint32_t frames,
                                     uint32_t bones);

/* Goes from frame 0 of the pose, "SKELETON.ANIMATION", to its frame 1. */
NEVER_NULL Node *add_morph_channel(Node *animation, const char *pose);

/* Offsets of fields that tests change. */
enum {
    ANIMATION_HIERARCHY = 20,
    ANIMATION_RATE = 40,
    ANIMATION_FLAVOR = 42,
    MORPH_CHANNELS = 44,
    RAW_FIRST_FRAME = 0,
    RAW_LAST_FRAME = 2,
    RAW_VECTOR_LENGTH = 4,
    RAW_TYPE = 6,
    RAW_BONE = 8,
    RAW_VALUES = 12,
    BITS_TYPE = 4,
    BITS_BONE = 6,
    BITS_DEFAULT = 8,
    COMPRESSED_COUNT = 0,
    COMPRESSED_BONE = 4,
    COMPRESSED_VECTOR_LENGTH = 6,
    COMPRESSED_TYPE = 7,
    COMPRESSED_DATA = 8,
    TIMED_BITS_TYPE = 6,
    MOTION_KIND = 1,
    MOTION_VECTOR_LENGTH = 2,
    MOTION_TYPE = 3,
    MOTION_COUNT = 4,
    MOTION_BONE = 6,
    MOTION_DATA = 8,
};
