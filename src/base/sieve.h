/* Of a million words few are wanted. Their length and their first and last letters rule out nearly all others. No word
 * may be empty. A zeroed sieve lets none pass. */
#pragma once

#include "base/bytes.h"

enum {
    SIEVE_LETTERS = 32 /* which leaves out the bit for the case */
};

typedef struct WordSieve {
    uint64_t lengths[SIEVE_LETTERS][SIEVE_LETTERS];
} WordSieve;

/* Lets the word pass, in any letter case. */
static inline void sieve_add(WordSieve *sieve, Bytes word)
{
    sieve->lengths[word.data[0] % SIEVE_LETTERS][word.data[word.size - 1] % SIEVE_LETTERS] |= UINT64_C(1)
                                                                                              << word.size % 64;
}

static inline bool sieve_passes(const WordSieve *sieve, Bytes word)
{
    return sieve->lengths[word.data[0] % SIEVE_LETTERS][word.data[word.size - 1] % SIEVE_LETTERS] >> word.size % 64 & 1;
}
