#include "base/scan.h"

#include "base/lanes.h"

#define EXPONENT_BITS UINT32_C(0x7F800000)
#define LOWEST_EXPONENT_BIT UINT32_C(0x00800000)

/* Most of a model is floats, so they are taken four at a time. Only a full exponent carries into the sign. */
bool scan_all_finite(Bytes floats)
{
    Words carries = {0};
    size_t at = 0;
#pragma GCC unroll 4
    for (; at + sizeof carries <= floats.size; at += sizeof carries) {
        Words row;
        memcpy(&row, floats.data + at, sizeof row);
        carries |= (row & EXPONENT_BITS) + LOWEST_EXPONENT_BIT;
    }
    uint32_t carry = carries[0] | carries[1] | carries[2] | carries[3];
    for (; at < floats.size; at += sizeof(float))
        carry |= (bytes_u32(floats, at) & EXPONENT_BITS) + LOWEST_EXPONENT_BIT;
    return carry <= INT32_MAX;
}

bool scan_all_zero(Bytes bytes)
{
    return bytes.size == 0 || (bytes.data[0] == 0 && memcmp(bytes.data, bytes.data + 1, bytes.size - 1) == 0);
}
