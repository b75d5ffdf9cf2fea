/* Looks at many bytes of game data at once, and gives a bit for each that is of some class. */
#pragma once

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/bytes.h"

enum {
    WINDOW = 64 /* bytes, for each of which a number has a bit */
};

/* Sixteen bytes are compared at once. They are signed, so what is not ASCII is below 0. */
typedef int8_t Stretch __attribute__((vector_size(16)));

static inline Stretch stretch_at(const uint8_t *data)
{
    Stretch bytes;
    memcpy(&bytes, data, sizeof bytes);
    return bytes;
}

/* One comparison does for both bounds, once the lower has been moved to the least of all values. */
static inline Stretch between(Stretch bytes, uint8_t first, uint8_t last)
{
    typedef uint8_t Wrapping __attribute__((vector_size(sizeof(Stretch))));
    return (Stretch)((Wrapping)bytes + (uint8_t)(INT8_MIN - first)) < (int8_t)(INT8_MIN + last - first + 1);
}

static inline Stretch blanks(Stretch bytes)
{
    return (bytes == ' ') | (bytes == '\t');
}

static inline Stretch letters(Stretch bytes)
{
    return bytes > '=';
}

static inline uint64_t bits_of(Stretch picked)
{
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)picked);
#else
    const uint64_t top_bits = UINT64_C(0x8080808080808080);
    const uint64_t gatherer = UINT64_C(0x0002040810204081);
    uint64_t halves[2];
    memcpy(halves, &picked, sizeof halves);
    return (halves[0] & top_bits) * gatherer >> 56 | (halves[1] & top_bits) * gatherer >> 56 << 8;
#endif
}

/* One bit for each of `size` bytes, which must be there: whole stretches, and at most a WINDOW. */
static inline uint64_t picked_in(const uint8_t *data, size_t size, Stretch (*picks)(Stretch))
{
    uint64_t picked = 0;
#pragma GCC unroll 4
    for (size_t at = 0; at < size; at += sizeof(Stretch))
        picked |= bits_of(picks(stretch_at(data + at))) << at;
    return picked;
}

static inline size_t first_of(uint64_t picked)
{
    return (uint32_t)__builtin_ctzll(picked);
}
