/* Of a million words few are wanted. Their length and their first and last letters rule out nearly all others. No word
 * may be empty. A zeroed sieve lets none pass. */
#pragma once

#include "base/bytes.h"

enum {
    SIEVE_LETTERS = 32 /* which leaves out the bit for the case */
};

typedef struct WordSieve {
    uint64_t lengths[SIEVE_LETTERS * SIEVE_LETTERS];
} WordSieve;

static inline size_t sieve_row(Bytes word)
{
    return (size_t)(word.data[0] % SIEVE_LETTERS) * SIEVE_LETTERS + word.data[word.size - 1] % SIEVE_LETTERS;
}

static inline uint64_t sieve_bit(Bytes word)
{
    return UINT64_C(1) << word.size % 64;
}

/* Lets the word pass, in any letter case. */
static inline void sieve_add(WordSieve *sieve, Bytes word)
{
    sieve->lengths[sieve_row(word)] |= sieve_bit(word);
}

static inline bool sieve_passes(const WordSieve *sieve, Bytes word)
{
    return sieve->lengths[sieve_row(word)] & sieve_bit(word);
}
