#include "base/scan.h"

#define EXPONENT_BITS UINT32_C(0x7F800000)

/* Most of a model is floats, so this goes in rows of four, which compilers vectorise. */
bool scan_all_finite(Bytes floats)
{
    uint32_t row[4];
    uint32_t faults[4] = {0};
    size_t at = 0;
    for (; at + sizeof row <= floats.size; at += sizeof row) {
        memcpy(row, floats.data + at, sizeof row);
        for (size_t i = 0; i < 4; i++)
            faults[i] |= (row[i] & EXPONENT_BITS) == EXPONENT_BITS;
    }
    for (; at < floats.size; at += sizeof(float))
        faults[0] |= (bytes_u32(floats, at) & EXPONENT_BITS) == EXPONENT_BITS;
    return !(faults[0] | faults[1] | faults[2] | faults[3]);
}

bool scan_all_zero(Bytes bytes)
{
    return bytes.size == 0 || (bytes.data[0] == 0 && memcmp(bytes.data, bytes.data + 1, bytes.size - 1) == 0);
}
