#include "formats/archive/packing.h"

#include "base/attributes.h"

enum {
    REFPACK_FLAGS = 0x81,
    REFPACK_SIGNATURE = 0xFB10,
    SMALLEST_SAMPLE = 128,
    /* In noise one pair of bytes in 256 is equal; in text it is one in 20, and in a model one in 10 or more. */
    PAIRS_FOR_EACH_EQUAL_ONE = 128,
};

#define SIGNATURE(text)                                                                                                \
    {                                                                                                                  \
        (const uint8_t *)(text), sizeof(text) - 1                                                                      \
    }

/* The games' own are those of CompressionManager.cpp and refdecode.cpp; the others, of the common tools. */
const char *compression_of(Bytes start)
{
    static const struct {
        Bytes signature;
        const char *method;
    } methods[] = {
        {SIGNATURE("EAR\0"), "RefPack"},     {SIGNATURE("EAB\0"), "BTree"},   {SIGNATURE("EAH\0"), "Huffman coding"},
        {SIGNATURE("NOX\0"), "LZH"},         {SIGNATURE("\x78\x9C"), "zlib"}, {SIGNATURE("\x78\xDA"), "zlib"},
        {SIGNATURE("\x1F\x8B\x08"), "gzip"}, {SIGNATURE("PK\3\4"), "ZIP"},
    };
    if ((bytes_u16(start, 0) & ~REFPACK_FLAGS) == REFPACK_SIGNATURE)
        return "RefPack";
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        if (bytes_start_with(start, methods[i].signature))
            return methods[i].method;
    }
    /* Generals writes "ZL", the level and a NUL. */
    bool is_zlib = bytes_start_with(start, (Bytes)SIGNATURE("ZL")) && start.size > 3 && start.data[2] >= '1' &&
                   start.data[2] <= '9' && start.data[3] == 0;
    return is_zlib ? "zlib" : NULL;
}

bool looks_encrypted(Bytes start)
{
    Bytes sample = bytes_slice(start, 0, PACKING_SAMPLE_SIZE);
    uint16_t seen[UINT8_MAX + 1] = {0};
    size_t equal_pairs = 0;
    for (size_t i = 0; i < sample.size; i++)
        equal_pairs += seen[sample.data[i]]++;
    return sample.size >= SMALLEST_SAMPLE &&
           equal_pairs * PAIRS_FOR_EACH_EQUAL_ONE < sample.size * (sample.size - 1) / 2;
}
