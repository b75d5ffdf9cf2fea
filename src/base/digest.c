#include "base/digest.h"

#include "base/text.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t digest_of(Bytes bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data ? bytes.data : (const uint8_t *)"", bytes.size, seed);
}

/* FNV-1a */
uint64_t digest_in_any_case(Bytes name)
{
    uint64_t digest = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < name.size; i++)
        digest = (digest ^ ascii_lower(name.data[i])) * UINT64_C(0x100000001B3);
    return digest;
}
