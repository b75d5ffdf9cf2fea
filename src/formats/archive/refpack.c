/* RefPack is EA's variant of LZ77, in which nearly all maps are stored. No library that systems carry reads it. */
#include "formats/archive/packing.h"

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

bool refpack_unpack(Arena *arena, Bytes packed, Bytes *unpacked)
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
