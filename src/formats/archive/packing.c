#include "formats/archive/packing.h"

#include <stdlib.h>

#include "formats/image/stb.h"

enum {
    REFPACK_FLAGS = 0x81,
    REFPACK_SIGNATURE = 0xFB10,
    GAME_HEADER_SIZE = 8,
    MOST_UNPACKED = 512 << 20,
    SMALLEST_SAMPLE = 128,
    /* In noise one pair of bytes in 256 is equal; in text it is one in 20, and in a model one in 10 or more. */
    PAIRS_FOR_EACH_EQUAL_ONE = 128,
};

#define SIGNATURE(text)                                                                                                \
    {                                                                                                                  \
        (const uint8_t *)(text), sizeof(text) - 1                                                                      \
    }

/* RefPack is EA's variant of LZ77, in which nearly all maps are stored. No library that systems carry reads it. */
enum {
    HAS_WIDE_SIZES = 0x80, /* these two in the first byte */
    HAS_PACKED_SIZE = 0x01,
    MOST_GROWTH = 257, /* a command of four bytes gives at most 1,028 */
};

/* Bytes to take from the stream, and then to repeat from further back. */
typedef struct Command {
    size_t literals;
    size_t length;
    size_t distance;
    bool is_last;
} Command;

static Command next_command(Reader *stream)
{
    size_t a = reader_u8(stream);
    if (a >= 0xFC)
        return (Command){a & 3, .is_last = true};
    if (a >= 0xE0)
        return (Command){(a & 0x1F) * 4 + 4};
    size_t b = reader_u8(stream);
    if (a < 0x80)
        return (Command){a & 3, (a >> 2 & 7) + 3, ((a >> 5) << 8 | b) + 1};
    size_t c = reader_u8(stream);
    if (a < 0xC0)
        return (Command){b >> 6, (a & 0x3F) + 4, ((b & 0x3F) << 8 | c) + 1};
    return (Command){a & 3, ((a >> 2 & 3) << 8 | reader_u8(stream)) + 5, ((a >> 4 & 1) << 16 | b << 8 | c) + 1};
}

static size_t read_size(Reader *stream)
{
    uint8_t flags = (uint8_t)reader_u16(stream);
    size_t width = flags & HAS_WIDE_SIZES ? 4 : 3;
    (void)reader_take(stream, flags & HAS_PACKED_SIZE ? width : 0);
    size_t size = 0;
    while (width--)
        size = size << 8 | reader_u8(stream);
    return size;
}

/* The copy may run into what it writes, and then repeats that. */
static void repeat(uint8_t *end, size_t distance, size_t length)
{
    for (size_t step; length; end += step, length -= step, distance += step) {
        step = length < distance ? length : distance;
        memcpy(end, end - distance, step);
    }
}

static bool refpack_unpack(Arena *arena, Bytes packed, Bytes *unpacked)
{
    Reader stream = {packed};
    size_t size = read_size(&stream);
    if (size > MOST_UNPACKED || size / MOST_GROWTH > packed.size)
        return false;
    uint8_t *room = arena_grow(arena, NULL, 0, size);
    size_t filled = 0;
    for (Command command = {0}; !command.is_last;) {
        command = next_command(&stream);
        Bytes literals = reader_take(&stream, command.literals);
        if (stream.overrun || literals.size + command.length > size - filled ||
            command.distance > filled + literals.size)
            return false;
        memcpy(room + filled, literals.data, literals.size);
        filled += literals.size;
        repeat(room + filled, command.distance, command.length);
        filled += command.length;
    }
    *unpacked = (Bytes){room, filled};
    return filled == size;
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
