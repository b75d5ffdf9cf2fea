#include "formats/archive/packing.h"

#include <stdlib.h>

#include "formats/image/stb.h"

enum {
    REFPACK_FLAGS = 0x81,
    REFPACK_SIGNATURE = 0xFB10,
    GAME_HEADER_SIZE = 8,
    SMALLEST_SAMPLE = 128,
    /* In noise one pair of bytes in 256 is equal; in text it is one in 20, and in a model one in 10 or more. */
    PAIRS_FOR_EACH_EQUAL_ONE = 128,
};

#define SIGNATURE(text)                                                                                                \
    {                                                                                                                  \
        (const uint8_t *)(text), sizeof(text) - 1                                                                      \
    }

static bool zlib_unpack(Arena *arena, Bytes packed, Bytes *unpacked)
{
    int size = 0;
    stb_allow(MOST_UNPACKED);
    char *room = stbi_zlib_decode_malloc((const char *)packed.data, (int)packed.size, &size);
    *unpacked = room ? arena_copy(arena, (Bytes){(const uint8_t *)room, (size_t)size}) : NO_BYTES;
    free(room);
    return unpacked->data != NULL;
}

#define WITH(method) "is compressed with " method

/* The games' own are those of CompressionManager.cpp and refdecode.cpp; the others, of the common tools. */
const Compression *compression_of(Bytes start)
{
    static const Compression bare_refpack = {.description = WITH("RefPack"), refpack_unpack};
    static const Compression zlib_of_game = {SIGNATURE("ZL"), WITH("zlib"), zlib_unpack, true};
    static const Compression methods[] = {
        {SIGNATURE("EAR\0"), WITH("RefPack"), refpack_unpack, true},
        {SIGNATURE("EAB\0"), WITH("BTree"), NULL, true},
        {SIGNATURE("EAH\0"), WITH("Huffman coding"), NULL, true},
        {SIGNATURE("NOX\0"), WITH("LZH"), NULL, true},
        {SIGNATURE("\x78\x9C"), WITH("zlib"), zlib_unpack},
        {SIGNATURE("\x78\xDA"), WITH("zlib"), zlib_unpack},
        {SIGNATURE("\x1F\x8B\x08"), WITH("gzip")},
        {SIGNATURE("PK\3\4"), WITH("ZIP")},
    };
    if ((bytes_u16(start, 0) & ~REFPACK_FLAGS) == REFPACK_SIGNATURE)
        return &bare_refpack;
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        if (bytes_start_with(start, methods[i].signature))
            return &methods[i];
    }
    /* Generals writes "ZL", the level and a NUL. */
    bool is_zlib = bytes_start_with(start, zlib_of_game.signature) && start.size > 3 && start.data[2] >= '1' &&
                   start.data[2] <= '9' && start.data[3] == 0;
    return is_zlib ? &zlib_of_game : NULL;
}

Failure unpack(Arena *arena, Bytes *bytes)
{
    const Compression *method = compression_of(*bytes);
    if (!method)
        return NULL;
    Bytes stream = bytes_from(*bytes, method->is_of_game ? GAME_HEADER_SIZE : 0);
    Bytes unpacked = NO_BYTES;
    if (method->unpack && method->unpack(arena, stream, &unpacked))
        *bytes = unpacked;
    else if (method->is_of_game)
        return arena_format(arena, "it %s, %s", method->description,
                            method->unpack ? "and damaged" : "which w3dlint cannot unpack");
    return NULL;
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
