#include "base/nearest.h"

#include "base/text.h"

enum {
    LONGEST_COMPARED = 64
};

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The edit distance, ignoring case; or any number above `bound` as soon as it must exceed that. */
static size_t edit_distance(Bytes a, Bytes b, size_t bound)
{
    size_t length_gap = a.size > b.size ? a.size - b.size : b.size - a.size;
    if (length_gap > bound)
        return length_gap;
    size_t row[LONGEST_COMPARED + 1] = {0};
    for (size_t j = 0; j <= b.size; j++)
        row[j] = j;
    for (size_t i = 0; i < a.size; i++) {
        size_t diagonal = row[0]++;
        size_t row_least = row[0];
        for (size_t j = 0; j < b.size; j++) {
            size_t replaced = diagonal + (ascii_lower(a.data[i]) != ascii_lower(b.data[j]));
            diagonal = row[j + 1];
            row[j + 1] = least(replaced, least(row[j], row[j + 1]) + 1);
            row_least = least(row_least, row[j + 1]);
        }
        if (row_least > bound)
            return row_least;
    }
    return row[b.size];
}

void nearest_consider(Nearest *nearest, Bytes candidate)
{
    size_t bound = nearest->best.size ? nearest->distance : SIZE_MAX;
    size_t distance = edit_distance(bytes_slice(nearest->wanted, 0, LONGEST_COMPARED),
                                    bytes_slice(candidate, 0, LONGEST_COMPARED), bound);
    if (candidate.size && (distance < bound || (distance == bound && text_compare(candidate, nearest->best) < 0))) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

bool nearest_is_close(const Nearest *nearest)
{
    return nearest->best.size && nearest->distance <= (nearest->wanted.size + 2) / 3;
}
