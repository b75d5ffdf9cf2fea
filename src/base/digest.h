/* A fast digest that is the same on every machine. It tells contents apart; it does not resist forgery. */
#pragma once

#include "base/vector.h"

/* Pass an earlier digest as `seed` to continue it, else 0. */
uint64_t digest_of(Bytes bytes, uint64_t seed);

static inline uint64_t digest_of_number(uint64_t number, uint64_t seed)
{
    return digest_of(BYTES_OF(number), seed);
}

/* The same for all spellings of a name that differ only in ASCII case. */
uint64_t digest_in_any_case(Bytes name);

typedef VECTOR(uint64_t) Digests;
