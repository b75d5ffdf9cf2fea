/* How much a model holds. */
#include "diff/description.h"

typedef enum Total {
    TOTAL_TRIANGLES,
    TOTAL_MESHES,
    TOTAL_BONES,
    TOTAL_TEXTURES,
    TOTAL_ANIMATIONS,
    TOTALS,
} Total;

static void count_feature(Arena *arena, const Feature *feature, NameMap *textures, size_t counts[TOTALS])
{
    counts[TOTAL_BONES] += feature->kind == FEATURE_SKELETON ? feature->members.count : 0;
    counts[TOTAL_ANIMATIONS] += feature->kind == FEATURE_ANIMATION && feature->name.size;
    counts[TOTAL_MESHES] += feature->shape != NULL;
    counts[TOTAL_TRIANGLES] += feature->shape ? feature->shape->spread.triangles : 0;
    FOR_EACH(Trait *const, trait, feature->traits) {
        for (size_t i = 0; (*trait)->aspect == ASPECT_TEXTURES && i < (*trait)->settings.count; i++)
            counts[TOTAL_TEXTURES] += !name_map_add(textures, arena, text_of((*trait)->settings.items[i].value), trait);
    }
}

const char *description_totals(const Description *description)
{
    static const char *const nouns[TOTALS][2] = {{"triangle", "triangles"},
                                                 {"mesh", "meshes"},
                                                 {"bone", "bones"},
                                                 {"texture", "textures"},
                                                 {"animation", "animations"}};
    Arena *arena = description->arena;
    size_t counts[TOTALS] = {0};
    NameMap textures = {0};
    FOR_EACH(Feature *const, feature, description->features)
        count_feature(arena, *feature, &textures, counts);

    Strings totals = {0};
    for (size_t i = 0; i < TOTALS; i++) {
        if (counts[i])
            VECTOR_PUSH(arena, &totals, arena_format(arena, "%zu %s", counts[i], nouns[i][counts[i] != 1]));
    }
    return totals.count ? strings_listed(arena, &totals) : "no meshes, bones or animations";
}
