#include "base/nearest.h"

#include "base/text.h"

enum {
    LONGEST_COMPARED = 64,
    LETTERS_FOR_EACH_SLIP = 4,
    MOST_SLIPS = 3
};

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same_letter(uint8_t a, uint8_t b)
{
    return ascii_lower(a) == ascii_lower(b);
}

/* What two names share at either end costs nothing, and most of what is compared starts or ends alike. */
static void drop_common_ends(Bytes *a, Bytes *b)
{
    for (; a->size && b->size && same_letter(*a->data, *b->data); *b = bytes_from(*b, 1))
        *a = bytes_from(*a, 1);
    for (; a->size && b->size && same_letter(a->data[a->size - 1], b->data[b->size - 1]); b->size--)
        a->size--;
}

/* How many letters must be added, dropped, replaced or swapped with the next; or any number above `bound` as soon as
 * it must exceed that. Cells further than that from the diagonal cannot matter, and are taken to be just above it. */
static size_t edit_distance(Bytes a, Bytes b, size_t bound)
{
    size_t length_gap = a.size > b.size ? a.size - b.size : b.size - a.size;
    if (length_gap > bound)
        return length_gap;
    drop_common_ends(&a, &b);
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 2];
    for (size_t j = 0; j <= b.size; j++)
        cost[0][j] = (uint8_t)j;
    for (size_t i = 1; i <= a.size; i++) {
        size_t first = i > bound ? i - bound : 1;
        size_t last = least(i + bound, b.size);
        size_t row_least = least(i, bound + 1);
        cost[i][first - 1] = (uint8_t)row_least;
        cost[i][last + 1] = (uint8_t)(bound + 1);
        for (size_t j = first; j <= last; j++) {
            size_t best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = least(best, (size_t)cost[i - 1][j - 1] + !same_letter(a.data[i - 1], b.data[j - 1]));
            if (i > 1 && j > 1 && same_letter(a.data[i - 1], b.data[j - 2]) &&
                same_letter(a.data[i - 2], b.data[j - 1]))
                best = least(best, (size_t)cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
            row_least = least(row_least, best);
        }
        if (row_least > bound)
            return row_least;
    }
    return cost[a.size][b.size];
}

static size_t most_slips_in(Bytes name)
{
    return least((name.size + 1) / LETTERS_FOR_EACH_SLIP, MOST_SLIPS);
}

static size_t farthest_accepted(const Nearest *nearest)
{
    if (nearest->best.size)
        return nearest->distance;
    return nearest->only_close ? most_slips_in(nearest->wanted) : LONGEST_COMPARED;
}

static Bytes without_number(Bytes name)
{
    while (name.size && name.data[name.size - 1] >= '0' && name.data[name.size - 1] <= '9')
        name.size--;
    return name;
}

/* A bone without a number is the first of its run. */
static uint64_t number_of(Bytes name)
{
    uint64_t number = 1;
    return text_to_number(bytes_from(name, without_number(name).size), UINT64_MAX, &number) ? number : 1;
}

static bool is_side(uint8_t letter)
{
    return same_letter(letter, 'l') || same_letter(letter, 'r');
}

/* TURRET01 for Turret, and MUZZLE for Muzle; but not TIRE for FIRE, GUN01 for GUN02, or HAND_L for HAND_R. */
static bool may_be_same_bone(Bytes wanted, Bytes candidate)
{
    Bytes a = bytes_slice(without_number(wanted), 0, LONGEST_COMPARED);
    Bytes b = bytes_slice(without_number(candidate), 0, LONGEST_COMPARED);
    size_t slips = least(a.size / LETTERS_FOR_EACH_SLIP, 1);
    if (number_of(wanted) != number_of(candidate) || !same_letter(bytes_u8(a, 0), bytes_u8(b, 0)) ||
        edit_distance(a, b, slips) > slips)
        return false;
    bool ends_alike = same_letter(bytes_u8(a, a.size - 1), bytes_u8(b, b.size - 1));
    drop_common_ends(&a, &b);
    return a.size != 1 || b.size != 1 || (ends_alike && *a.data > '9' && !(is_side(*a.data) && is_side(*b.data)));
}

void nearest_consider(Nearest *nearest, Bytes candidate)
{
    if (nearest->of_bones && !may_be_same_bone(nearest->wanted, candidate))
        return;
    size_t bound = farthest_accepted(nearest);
    size_t distance = edit_distance(bytes_slice(nearest->wanted, 0, LONGEST_COMPARED),
                                    bytes_slice(candidate, 0, LONGEST_COMPARED), bound);
    bool wins_tie = distance == bound && (!nearest->best.size || text_compare(candidate, nearest->best) < 0);
    if (candidate.size && nearest->best.size && !text_equal(candidate, nearest->best))
        nearest->has_rival = nearest->of_bones || distance == bound || (nearest->has_rival && distance > bound);
    if (candidate.size && (distance < bound || wins_tie)) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

Bytes nearest_alone(const Nearest *nearest)
{
    bool is_close = nearest->of_bones || nearest->distance <= most_slips_in(nearest->wanted);
    return is_close && !nearest->has_rival ? nearest->best : NO_BYTES;
}

Bytes nearest_art_alone(const Nearest *nearest)
{
    enum {
        FACTION_LETTERS = 2,
        LONGEST_SUFFIX = 5
    };
    Bytes wanted = nearest->wanted;
    Bytes a = wanted;
    Bytes b = nearest->best;
    if (!b.size || nearest->distance != 1)
        return NO_BYTES;
    drop_common_ends(&a, &b);
    size_t at = 0;
    while (at < wanted.size && same_letter(wanted.data[at], bytes_u8(nearest->best, at)))
        at++;
    bool is_in_suffix = false;
    for (size_t i = wanted.size - least(wanted.size, LONGEST_SUFFIX); i < at; i++)
        is_in_suffix |= wanted.data[i] == '_';
    uint8_t letter = bytes_u8(a, 0);
    uint8_t before = bytes_u8(wanted, at - 1);
    bool ends_word = at + 1 == wanted.size || (!b.size && bytes_u8(wanted, at + 1) == '_');
    bool is_doubled = !b.size && same_letter(letter, before);
    bool is_mark = a.size == 1 && !is_doubled && (letter != ascii_lower(letter) || ends_word);
    bool is_of_set = is_in_suffix || is_mark || ascii_is_digit(before) || ascii_is_digit(letter) ||
                     ascii_is_digit(bytes_u8(b, 0)) || (a.size == 1 && b.size == 1 && at < FACTION_LETTERS);
    return is_of_set ? NO_BYTES : nearest_alone(nearest);
}
