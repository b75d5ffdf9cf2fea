/* The settings of a trait in words, and how they differ. */
#include "diff/trait.h"

#include <inttypes.h>

#include "base/name_map.h"

#define SHOWN_STEPS_A_UNIT 10000.0

enum {
    MOST_VALUES_SHOWN = 4,
    MOST_SETTINGS_SHOWN = 4,
};

/* What the exporter's dialog calls the values of a shader's fields. */
static const struct {
    const char *field;
    const char *values;
} choices[] = {
    {"depth_compare", "never,less,equal,less or equal,greater,not equal,greater or equal,always"},
    {"depth_write", "off,on"},
    {"destination_blend", "zero,one,source colour,1 - source colour,source alpha,1 - source alpha"},
    {"source_blend", "zero,one,source alpha,1 - source alpha"},
    {"primary_gradient", "off,modulate,add,bump environment"},
    {"secondary_gradient", "off,on"},
    {"texturing", "off,on"},
    {"alpha_test", "off,on"},
};

void settings_add(Arena *arena, TraitSettings *settings, const char *label, const char *value)
{
    VECTOR_PUSH(arena, settings, (TraitSetting){label, value});
}

const char *floats_in_words(Arena *arena, Bytes floats)
{
    const char *list = "";
    size_t count = floats.size / sizeof(float);
    for (size_t i = 0; i < count && i < MOST_VALUES_SHOWN; i++) {
        double value = round(tamed(bytes_f32(floats, i * sizeof(float))) * SHOWN_STEPS_A_UNIT) / SHOWN_STEPS_A_UNIT;
        list = arena_format(arena, "%s%s%.7g", list, i ? ", " : "", value + 0.0); /* -0 + 0 is 0 */
    }
    return count == 1 ? list : arena_format(arena, "(%s%s)", list, count > MOST_VALUES_SHOWN ? ", ..." : "");
}

static const char *choice_in_words(Arena *arena, const Field *field, uint8_t number)
{
    Bytes name = NO_BYTES;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        Bytes rest = text_of(choices[i].values);
        for (unsigned n = 0; n <= number && strcmp(choices[i].field, field->name) == 0; n++)
            name = text_next(&rest, ',');
    }
    return name.size ? arena_string(arena, name) : arena_format(arena, "%u", number);
}

/* NULL for what has no short form. */
static const char *field_in_words(Arena *arena, const Field *field, Bytes bytes)
{
    if (field->type == FIELD_F32)
        return floats_in_words(arena, bytes);
    if (field->type == FIELD_NAME)
        return arena_string(arena, text_in(bytes));
    if (field->type == FIELD_U8 && field->count == sizeof(uint32_t))
        return bytes.size < field->count
                   ? arena_format(arena, "(%u, %u, %u)", bytes_u8(bytes, 0), bytes_u8(bytes, 1), bytes_u8(bytes, 2))
                   : arena_format(arena, "(%u, %u, %u, %u)", bytes_u8(bytes, 0), bytes_u8(bytes, 1), bytes_u8(bytes, 2),
                                  bytes_u8(bytes, 3));
    if (field->count != 1)
        return NULL;
    if (field->type == FIELD_FLAGS)
        return arena_format(arena, "0x%" PRIX32, bytes_u32(bytes, 0));
    if (bytes.size == 1)
        return choice_in_words(arena, field, bytes_u8(bytes, 0));
    return arena_format(arena, "%" PRId32, field->type == FIELD_U16 ? bytes_u16(bytes, 0) : bytes_i32(bytes, 0));
}

void settings_add_field(Trait *trait, const Field *field, Bytes bytes)
{
    const char *value = field_in_words(trait->arena, field, bytes);
    char *label = arena_string(trait->arena, text_of(field->name));
    for (char *gap = strchr(label, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    if (value)
        settings_add(trait->arena, &trait->settings, label, value);
}

/* The values that one label has in each revision. */
typedef struct Values {
    const char *label;
    Strings of[2];
    NameMap known[2];
} Values;

/* Those of one revision, or only those that the other lacks. NULL if there are none. */
static const char *values_in_words(Arena *arena, const Values *values, size_t side, bool all)
{
    const char *list = NULL;
    size_t count = 0;
    FOR_EACH(const char *const, value, values->of[side]) {
        if ((all || !name_map_find(&values->known[!side], text_of(*value))) && count++ < MOST_VALUES_SHOWN)
            list = list ? arena_format(arena, "%s, %s", list, *value) : *value;
    }
    return count > MOST_VALUES_SHOWN ? arena_format(arena, "%s and %zu more", list, count - MOST_VALUES_SHOWN) : list;
}

/* Where one value took the place of another, those that stayed go without saying. */
static const char *values_difference(Arena *arena, const Values *values)
{
    const char *from = values_in_words(arena, values, 0, false);
    const char *to = values_in_words(arena, values, 1, false);
    if (!from && !to)
        return NULL;
    if (!from || !to) {
        from = values_in_words(arena, values, 0, true);
        to = values_in_words(arena, values, 1, true);
    }
    return arena_format(arena, "%s%sfrom %s to %s", values->label, *values->label ? " " : "", from ? from : "none",
                        to ? to : "none");
}

const char *settings_difference(Arena *arena, TraitSettings old, TraitSettings new)
{
    const TraitSettings sides[] = {old, new};
    NameMap by_label = {0};
    VECTOR(Values *) labels = {0};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        FOR_EACH(const TraitSetting, setting, sides[side]) {
            Values *values = name_map_entry(&by_label, arena, text_of(setting->label), sizeof *values);
            if (!values->label) {
                values->label = setting->label;
                VECTOR_PUSH(arena, &labels, values);
            }
            if (!name_map_add(&values->known[side], arena, text_of(setting->value), setting))
                VECTOR_PUSH(arena, &values->of[side], setting->value);
        }
    }
    const char *list = NULL;
    size_t count = 0;
    FOR_EACH(Values *const, values, labels) {
        const char *difference = values_difference(arena, *values);
        if (difference && count++ < MOST_SETTINGS_SHOWN)
            list = list ? arena_format(arena, "%s; %s", list, difference) : difference;
    }
    return count > MOST_SETTINGS_SHOWN ? arena_format(arena, "%s; and %zu more", list, count - MOST_SETTINGS_SHOWN)
                                       : list;
}
