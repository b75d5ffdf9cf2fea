/* One thing about a model that can change, in a form that is blind to rounding and to the order of triangles. */
#pragma once

#include "base/digest.h"
#include "base/geometry.h"
#include "base/text.h"
#include "formats/fields.h"

/* The single settings that a trait is made of, in words, so that a change can say which went from what to what. Several
 * may have one label, as when a mesh has several materials. */
typedef struct TraitSetting {
    const char *label;
    const char *value;
} TraitSetting;

typedef VECTOR(TraitSetting) TraitSettings;

void settings_add(Arena *arena, TraitSettings *settings, const char *label, const char *value);

/* "0.5", or "(1, 0, 0)" for several. */
NEVER_NULL const char *floats_in_words(Arena *arena, Bytes floats);

/* "opacity from 1 to 0.5; alpha test from off to on", or NULL if none differs. Order and letter case do not count. */
const char *settings_difference(Arena *arena, TraitSettings old, TraitSettings new);

/* In the order in which one change explains another. */
typedef enum Aspect {
    ASPECT_TRIANGLES = 1 << 0,
    ASPECT_SHAPE = 1 << 1,
    ASPECT_GEOMETRY = 1 << 2, /* the rest of it: normals, weights, surface types */
    ASPECT_FLAGS = 1 << 3,
    ASPECT_TEXTURES = 1 << 4,
    ASPECT_MATERIAL = 1 << 5,
    ASPECT_MAPPING = 1 << 6, /* of materials, textures and colours onto triangles */
    ASPECT_LENGTH = 1 << 7,
    ASPECT_MOTION = 1 << 8,
    ASPECT_ASSEMBLY = 1 << 9,
    ASPECT_SETTINGS = 1 << 10,
    ASPECT_BONE_ORDER = 1 << 11,
} Aspect;

enum {
    CORNERS = 3,
    VALUES_IN_A_TAG = 2,
};

/* How values lie on a mesh. Both arrays have an item for each corner of each triangle. */
typedef struct Spread {
    const Vec3 *positions;
    const uint32_t *picks; /* which run of `width` values a corner has */
    uint32_t triangles;
    uint32_t width;
} Spread;

typedef struct Trait {
    Arena *arena;
    Aspect aspect;
    const char *label; /* completes "its ... changed" */
    const char *text;  /* its value, if that is short enough to show */
    unsigned follows;  /* aspects whose change drags this along */
    uint64_t exact;    /* a digest of all that is not a measurement */
    VECTOR(float) values;
    Spread spread;          /* without one, the values are a plain sequence */
    TraitSettings settings; /* what it is made of, as far as that has words */

    const struct Trait *differs_from; /* in the earlier revision */
} Trait;

/* Whether the difference is no more than an exporter's rounding. */
bool nearly_equal(double a, double b);

/* Blind to letter case, as the games are. */
uint64_t digest_of_name(Bytes name);

void trait_add_number(Trait *trait, uint64_t number);
void trait_add_bytes(Trait *trait, Bytes bytes);
void trait_add_value(Trait *trait, float value);
void trait_add_floats(Trait *trait, Bytes floats);

/* Values that stand for a name or an id, where a spread has one for each vertex or triangle. */
void trait_add_tag(Trait *trait, uint64_t identity);

/* To its settings, if the field has a short form. */
void settings_add_field(Trait *trait, const Field *field, Bytes bytes);

bool traits_agree(const Trait *a, const Trait *b);

/* Of the rounded values. Unlike traits_agree, it tells apart two that lie on either side of a rounding step. */
uint64_t trait_digest(const Trait *trait);
