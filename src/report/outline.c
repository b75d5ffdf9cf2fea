#include "report/dump.h"

#include "base/escape.h"
#include "diff/description.h"

#define DIGEST_FORMAT "%08x"

static const struct {
    unsigned aspects;
    const char *name;
} digest_groups[] = {
    {ASPECT_SHAPE | ASPECT_GEOMETRY, "geometry"},
    {ASPECT_MATERIAL, "material"},
    {ASPECT_MAPPING, "mapping"},
    {ASPECT_MOTION, "motion"},
    {ASPECT_SETTINGS, "settings"},
    {ASPECT_BONE_ORDER, "bone order"},
};

static const char *name_of(Arena *arena, const Feature *feature)
{
    return printable(arena, feature->full_name);
}

static int by_kind_and_name(const void *a, const void *b)
{
    const Feature *first = *(Feature *const *)a;
    const Feature *second = *(Feature *const *)b;
    int order = ORDER_OF(first->kind, second->kind);
    order = order ? order : text_compare(first->full_name, second->full_name);
    return order ? order : ORDER_OF(first->rank, second->rank);
}

static Features sorted(Arena *arena, Features features)
{
    VECTOR_UNSHARE(arena, &features);
    VECTOR_SORT(features, by_kind_and_name);
    return features;
}

/* What is nearly always so would only make the outline longer. */
static bool is_worth_a_line(const Trait *trait)
{
    return trait->text && strcmp(trait->text, "none") != 0 &&
           (trait->aspect != ASPECT_FLAGS || strcmp(trait->text, "0") != 0);
}

static void print_member(Arena *arena, const Feature *member, Buffer *out)
{
    buffer_format(out, "  %s %s", member->noun, name_of(arena, member));
    FOR_EACH(Trait *const, trait, member->traits)
        buffer_format(out, ", %s %s", (*trait)->label, printable(arena, text_of((*trait)->text)));
    if (member->parent)
        buffer_format(out, " on %s", name_of(arena, member->parent));
    if (member->kind == FEATURE_BONE && pose_distance(member->pose, REST_POSE) > 0)
        buffer_format(out, " at %s", vector_in_words(arena, member->pose.position));
    if (member->kind == FEATURE_BONE && pose_degrees(member->pose, REST_POSE) > 0)
        buffer_format(out, " turned %.2f degrees about %s", pose_degrees(member->pose, REST_POSE),
                      vector_in_words(arena, pose_axis(member->pose)));
    buffer_print(out, "\n");
}

/* Sums, so that no order counts. */
static void print_digests(Arena *arena, const Feature *feature, Buffer *out)
{
    Strings digests = {0};
    for (size_t i = 0; i < COUNT_OF(digest_groups); i++) {
        uint64_t digest = 0;
        FOR_EACH(Trait *const, trait, feature->traits) {
            if (!(*trait)->text && ((*trait)->aspect & digest_groups[i].aspects))
                digest += digest_of(text_of((*trait)->label), trait_digest(*trait));
        }
        if (digest)
            VECTOR_PUSH(arena, &digests,
                        arena_format(arena, "%s " DIGEST_FORMAT, digest_groups[i].name, (uint32_t)digest));
    }
    uint64_t chunks = 0;
    FOR_EACH(const ChunkKind, chunk, feature->chunks)
        chunks += digest_of(text_of(chunk->name), 0);
    if (chunks)
        VECTOR_PUSH(arena, &digests, arena_format(arena, "chunks " DIGEST_FORMAT, (uint32_t)chunks));
    if (digests.count)
        buffer_format(out, "  digests: %s\n", strings_joined(arena, &digests, ", "));
}

static void print_feature(Arena *arena, const Feature *feature, Buffer *out)
{
    if (!feature->noun && !feature->traits.count)
        return;
    buffer_format(out, "%s%s%s%s\n", feature->noun ? feature->noun : "file", feature->full_name.size ? " " : "",
                  name_of(arena, feature), feature->is_damaged ? " (damaged)" : "");
    FOR_EACH(Trait *const, trait, feature->traits) {
        if (is_worth_a_line(*trait))
            buffer_format(out, "  %s: %s\n", (*trait)->label, printable(arena, text_of((*trait)->text)));
    }
    Features members = sorted(arena, feature->members);
    FOR_EACH(Feature *const, member, members)
        print_member(arena, *member, out);
    print_digests(arena, feature, out);
}

void outline_model(Arena *arena, const Model *model, Buffer *out)
{
    const Description *description = description_of(arena, model, NULL);
    if (!model_is_fully_readable(model))
        buffer_format(out, "%s: %llu bytes, digest " DIGEST_FORMAT "\n",
                      model->w3d || model->ms3d ? "damaged model" : "no readable model",
                      (unsigned long long)model->size, (uint32_t)digest_of(model->bytes, 0));
    Features features = sorted(arena, description->features);
    FOR_EACH(Feature *const, feature, features)
        print_feature(arena, *feature, out);
}
