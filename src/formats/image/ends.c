#include "formats/image/image.h"

#include <stdlib.h>

#include "base/text.h"
#include "formats/image/png.h"

typedef enum JpegCode {
    JPEG_FIRST_SEGMENT = 0xC0,
    JPEG_FIRST_RESTART = 0xD0,
    JPEG_END = 0xD9,
    JPEG_MARKER = 0xFF,
} JpegCode;

typedef enum BmpField {
    BMP_PIXELS_START = 10,
    BMP_HEADER_SIZE = 14,
    BMP_WIDTH = 18,
    BMP_OLD_HEIGHT = 20,
    BMP_HEIGHT = 22,
    BMP_OLD_DEPTH = 24,
    BMP_DEPTH = 28,
    BMP_COMPRESSION = 30,
    BMP_PIXELS_SIZE = 34,
} BmpField;

enum {
    BMP_OLD_HEADER_SIZE = 12, /* OS/2's, with sides of 16 bits */
    BMP_SHORTEST = 26,
    BMP_BIT_FIELDS = 3, /* a "compression" that is none */
};

bool png_has_end(Bytes file)
{
    Reader reader = {bytes_from(file, strlen(PNG_SIGNATURE))};
    bool is_last = false;
    while (!is_last && !reader.overrun) {
        uint64_t size = __builtin_bswap32(reader_u32(&reader));
        is_last = bytes_equal(reader_take(&reader, strlen("IEND")), text_of("IEND"));
        reader_take(&reader, size + sizeof(uint32_t));
    }
    return !reader.overrun;
}

/* Segments are passed over by their lengths, since a thumbnail inside one has an end of its own. */
bool jpeg_has_end(Bytes file)
{
    for (Bytes rest = file; rest.size;) {
        rest = bytes_from(rest, bytes_find(rest, JPEG_MARKER) + 1);
        uint8_t code = bytes_u8(rest, 0);
        if (code == JPEG_END)
            return true;
        if (code >= JPEG_FIRST_SEGMENT && code != JPEG_MARKER && (code < JPEG_FIRST_RESTART || code > JPEG_END))
            rest = bytes_from(rest, 1U + __builtin_bswap16(bytes_u16(rest, 1)));
    }
    return false;
}

/* Programs fill in the field for the file's size carelessly, and some leave the last row unpadded. */
uint64_t bmp_size_needed(Bytes start)
{
    bool is_old = bytes_u32(start, BMP_HEADER_SIZE) == BMP_OLD_HEADER_SIZE;
    uint64_t width = is_old ? bytes_u16(start, BMP_WIDTH) : bytes_u32(start, BMP_WIDTH);
    uint64_t rows = is_old ? bytes_u16(start, BMP_OLD_HEIGHT) : (uint64_t)llabs(bytes_i32(start, BMP_HEIGHT));
    uint64_t row_size = (width * bytes_u16(start, is_old ? BMP_OLD_DEPTH : BMP_DEPTH) + 7) / 8;
    uint32_t compression = is_old ? 0 : bytes_u32(start, BMP_COMPRESSION);
    uint64_t pixels = rows && row_size ? (rows - 1) * ((row_size + 3) / 4 * 4) + row_size : 0;
    if (compression && compression != BMP_BIT_FIELDS)
        pixels = bytes_u32(start, BMP_PIXELS_SIZE);
    uint64_t needed = bytes_u32(start, BMP_PIXELS_START) + pixels;
    return needed > BMP_SHORTEST ? needed : BMP_SHORTEST;
}
