/* Seeded numbers for property tests. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

/* The generator of Knuth's MMIX, which gives the same numbers everywhere. */
static inline uint32_t below(Random *random, size_t limit)
{
    random->state = random->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((random->state >> 32) * limit >> 32);
}
