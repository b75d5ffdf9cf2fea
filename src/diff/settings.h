/* The single settings that a trait is made of, in words, so that a change can say which went from what to what. */
#pragma once

#include "base/vector.h"
#include "formats/fields.h"

/* Several may have one label, as when a mesh has several materials. */
typedef struct TraitSetting {
    const char *label;
    const char *value;
} TraitSetting;

typedef VECTOR(TraitSetting) TraitSettings;

void settings_add(Arena *arena, TraitSettings *settings, const char *label, const char *value);
void settings_add_field(Arena *arena, TraitSettings *settings, const Field *field, Bytes bytes);

/* "0.5", or "(1, 0, 0)" for several. */
NEVER_NULL const char *floats_in_words(Arena *arena, Bytes floats);

/* "opacity from 1 to 0.5; alpha test from off to on", or NULL if none differs. Order and letter case do not count. */
const char *settings_difference(Arena *arena, TraitSettings old, TraitSettings new);
