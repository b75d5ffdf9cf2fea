#include "diff/trait.h"

#define ABSOLUTE_TOLERANCE 1e-4
#define RELATIVE_TOLERANCE 1e-5
#define DIGEST_STEPS_A_UNIT 1000.0

enum {
    TAG_STEPS = 1024,      /* few enough that neighbours are never nearly equal */
    FARTHEST_MATCH = 1024, /* in the ranking; it keeps the search linear */
    AXES = 3,
};

typedef struct Ranked {
    double rank;
    uint32_t triangle;
    bool is_matched;
} Ranked;

bool nearly_equal(double a, double b)
{
    return fabs(a - b) <= ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * fmax(fabs(a), fabs(b));
}

uint64_t digest_of_name(Bytes name)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < name.size; i++)
        digest = digest_of_number(ascii_lower(name.data[i]), digest);
    return digest;
}

void trait_add_number(Trait *trait, uint64_t number)
{
    trait->exact = digest_of_number(number, trait->exact);
}

void trait_add_bytes(Trait *trait, Bytes bytes)
{
    trait->exact = digest_of(bytes, trait->exact);
}

void trait_add_value(Trait *trait, float value)
{
    VECTOR_PUSH(trait->arena, &trait->values, tamed(value));
}

void trait_add_floats(Trait *trait, Bytes floats)
{
    for (size_t at = 0; bytes_hold(floats, at, sizeof(float)); at += sizeof(float))
        trait_add_value(trait, bytes_f32(floats, at));
}

void trait_add_tag(Trait *trait, uint64_t identity)
{
    for (int i = 0; i < VALUES_IN_A_TAG; i++, identity /= TAG_STEPS)
        trait_add_value(trait, (float)(identity % TAG_STEPS) / TAG_STEPS);
}

/* A corner's position, and then its values. */
static float corner_value(const Trait *trait, uint32_t triangle, uint32_t corner, uint32_t number)
{
    const Spread *spread = &trait->spread;
    size_t place = (size_t)triangle * CORNERS + corner % CORNERS;
    if (number < AXES) {
        Vec3 position = spread->positions[place];
        return tamed((const float[]){position.x, position.y, position.z}[number]);
    }
    uint64_t index = (uint64_t)spread->picks[place] * spread->width + number - AXES;
    return index < trait->values.count ? trait->values.items[index] : 0;
}

/* Triangles that are nearly equal get nearly the same rank, whichever corner they start at. */
static double rank_of(const Trait *trait, uint32_t triangle)
{
    double rank = 0;
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        for (uint32_t i = 0; i < AXES + trait->spread.width; i++)
            rank += corner_value(trait, triangle, corner, i) * sqrt(i + 1.5); /* so that a grid has few ties */
    }
    return rank;
}

static int by_rank(const void *a, const void *b)
{
    const Ranked *first = a;
    const Ranked *second = b;
    int order = ORDER_OF(first->rank, second->rank);
    return order ? order : ORDER_OF(first->triangle, second->triangle);
}

static Ranked *ranking_of(const Trait *trait)
{
    Ranked *ranking = ARENA_ARRAY(trait->arena, Ranked, trait->spread.triangles);
    for (uint32_t i = 0; i < trait->spread.triangles; i++)
        ranking[i] = (Ranked){rank_of(trait, i), i};
    vector_sort(ranking, trait->spread.triangles, sizeof *ranking, by_rank);
    return ranking;
}

static bool agree_when_turned(const Trait *a, uint32_t first, const Trait *b, uint32_t second, uint32_t turn)
{
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        for (uint32_t i = 0; i < AXES + a->spread.width; i++) {
            if (!nearly_equal(corner_value(a, first, corner, i), corner_value(b, second, corner + turn, i)))
                return false;
        }
    }
    return true;
}

static bool triangles_agree(const Trait *a, uint32_t first, const Trait *b, uint32_t second)
{
    for (uint32_t turn = 0; turn < CORNERS; turn++) {
        if (agree_when_turned(a, first, b, second, turn))
            return true;
    }
    return false;
}

static bool agree_in_any_order(const Trait *a, const Trait *b)
{
    size_t count = a->spread.triangles;
    const Ranked *wanted = ranking_of(a);
    Ranked *offered = ranking_of(b);
    for (size_t i = 0, first_free = 0; i < count; i++) {
        while (offered[first_free].is_matched)
            first_free++;
        size_t end = count - first_free < FARTHEST_MATCH ? count : first_free + FARTHEST_MATCH;
        size_t at = first_free;
        while (at < end && (offered[at].is_matched || !triangles_agree(a, wanted[i].triangle, b, offered[at].triangle)))
            at++;
        if (at == end)
            return false;
        offered[at].is_matched = true;
    }
    return true;
}

bool traits_agree(const Trait *a, const Trait *b)
{
    if (a->exact != b->exact || a->spread.triangles != b->spread.triangles || a->spread.width != b->spread.width)
        return false;
    for (uint32_t i = 0; i < a->spread.triangles; i++) {
        if (!triangles_agree(a, i, b, i))
            return agree_in_any_order(a, b);
    }
    if (a->spread.positions && b->spread.positions)
        return true;
    for (size_t i = 0; i < a->values.count && i < b->values.count; i++) {
        if (!nearly_equal(a->values.items[i], b->values.items[i]))
            return false;
    }
    return a->values.count == b->values.count;
}

static uint64_t with_value(uint64_t digest, float value)
{
    return digest_of_number((uint64_t)llround(value * DIGEST_STEPS_A_UNIT), digest);
}

/* A sum over its edges, which keeps the winding but not the first corner. */
static uint64_t triangle_digest(const Trait *trait, uint32_t triangle)
{
    uint64_t corners[CORNERS] = {0};
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        for (uint32_t i = 0; i < AXES + trait->spread.width; i++)
            corners[corner] = with_value(corners[corner], corner_value(trait, triangle, corner, i));
    }
    uint64_t sides = digest_of_number(corners[1], corners[0]) + digest_of_number(corners[2], corners[1]) +
                     digest_of_number(corners[0], corners[2]);
    return digest_of_number(sides, 0);
}

uint64_t trait_digest(const Trait *trait)
{
    uint64_t digest = trait->exact;
    for (uint32_t i = 0; i < trait->spread.triangles; i++)
        digest += triangle_digest(trait, i);
    for (size_t i = 0; i < trait->values.count && !trait->spread.positions; i++)
        digest = with_value(digest, trait->values.items[i]);
    return digest;
}
