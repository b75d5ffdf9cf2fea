#include "base/scan.h"

#define EXPONENT_BITS UINT32_C(0x7F800000)
#define LOWEST_EXPONENT_BIT UINT32_C(0x00800000)

static uint32_t word_at(Bytes bytes, size_t index)
{
    uint32_t word = 0;
    memcpy(&word, bytes.data + index * sizeof word, sizeof word);
    return word;
}

bool scan_all_finite(Bytes floats)
{
    /* Adding one to an exponent carries into the sign bit only if the exponent was all ones. */
    uint32_t carries = 0;
    for (size_t i = 0; i < floats.size / sizeof(float); i++)
        carries |= (word_at(floats, i) & EXPONENT_BITS) + LOWEST_EXPONENT_BIT;
    return carries >> 31 == 0;
}

bool scan_all_below(Bytes numbers, uint32_t limit)
{
    uint32_t outside = 0;
    for (size_t i = 0; i < numbers.size / sizeof(uint32_t); i++)
        outside |= word_at(numbers, i) >= limit;
    return !outside;
}

bool scan_all_zero(Bytes bytes)
{
    return bytes.size == 0 || (bytes.data[0] == 0 && memcmp(bytes.data, bytes.data + 1, bytes.size - 1) == 0);
}
