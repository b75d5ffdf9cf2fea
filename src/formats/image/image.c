#include "formats/image/image.h"

#include <stdlib.h>

#include "base/text.h"
#include "formats/image/png.h"

#define PNG_START "\x89PNG"
#define JPEG_START "\xFF\xD8\xFF"
#define BMP_START "BM"

typedef enum DdsField {
    DDS_SIZE = 4,
    DDS_HEIGHT = 12,
    DDS_WIDTH = 16,
    DDS_LEVELS = 28,
    DDS_FOUR_CC = 84,
} DdsField;

typedef enum TgaField {
    TGA_ID_LENGTH = 0,
    TGA_HAS_PALETTE = 1,
    TGA_TYPE = 2,
    TGA_PALETTE_START = 3,
    TGA_PALETTE_LENGTH = 5,
    TGA_PALETTE_DEPTH = 7,
    TGA_WIDTH = 12,
    TGA_HEIGHT = 14,
    TGA_DEPTH = 16,
    TGA_DESCRIPTOR = 17,
    TGA_HEADER_SIZE = 18,
} TgaField;

typedef enum TgaType {
    TGA_MAPPED = 1,
    TGA_TRUE_COLOR = 2,
    TGA_GRAY = 3,
    TGA_CODED_MAPPED = 9,
    TGA_CODED_TRUE_COLOR = 10,
} TgaType;

enum {
    LEVELS_DROPPED = 2,             /* the engines never read the smallest ones */
    LONGEST_SIDE_COUNTED = 1 << 28, /* keeps sizes within 64 bits */
    LONGEST_RUN = 128,
    TGA_RIGHT_TO_LEFT = 0x10,
};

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

static const char *foreign_kind(ImageFormat format, Bytes start)
{
    static const struct {
        const char *signature;
        const char *kind;
    } kinds[] = {
        {PNG_START, "a PNG image"}, {JPEG_START, "a JPEG image"}, {BMP_START, "a BMP image"},
        {"GIF8", "a GIF image"},    {"8BPS", "a Photoshop file"}, {"II*", "a TIFF image"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (bytes_start_with(start, text_of(kinds[i].signature)))
            return kinds[i].kind;
    }
    return format == IMAGE_TGA && bytes_start_with(start, text_of("DDS ")) ? "a DDS image" : NULL;
}

static uint32_t side_counted(uint32_t side)
{
    return !side ? 1 : side < LONGEST_SIDE_COUNTED ? side : LONGEST_SIDE_COUNTED;
}

static uint64_t size_of_levels(uint32_t variant, uint32_t width, uint32_t height, uint32_t levels)
{
    uint64_t size = 0;
    for (; levels && (width || height); levels--, width /= 2, height /= 2)
        size += dxt_size(variant, side_counted(width), side_counted(height));
    return size;
}

/* The engines do not look at the signature. */
static ImageFault read_dds(Bytes header, Image *image)
{
    image->value = bytes_u32(header, DDS_SIZE);
    if (image->value != DDS_DESCRIPTION_SIZE)
        return IMAGE_HEADER_SIZE_FIELD;
    image->width = bytes_u32(header, DDS_WIDTH);
    image->height = bytes_u32(header, DDS_HEIGHT);
    image->value = bytes_u32(header, DDS_FOUR_CC);
    Bytes code = bytes_slice(header, DDS_FOUR_CC, sizeof image->value);
    uint8_t variant = bytes_u8(code, code.size - 1);
    if (!bytes_start_with(code, text_of("DXT")) || variant < '1' || variant > '5')
        return IMAGE_NOT_DXT;

    image->dxt = variant - (uint32_t)'0';
    image->levels = bytes_u32(header, DDS_LEVELS);
    uint32_t levels = image->levels > LEVELS_DROPPED ? image->levels - LEVELS_DROPPED : 1;
    image->size_needed += size_of_levels(image->dxt, image->width, image->height, levels);
    return IMAGE_SOUND;
}

static ImageFault read_tga(Bytes header, Image *image)
{
    uint32_t type = bytes_u8(header, TGA_TYPE);
    uint32_t depth = bytes_u8(header, TGA_DEPTH);
    image->is_run_length_coded = type == TGA_CODED_MAPPED || type == TGA_CODED_TRUE_COLOR;
    image->value = type;
    if (!image->is_run_length_coded && type != TGA_MAPPED && type != TGA_TRUE_COLOR && type != TGA_GRAY)
        return IMAGE_TGA_TYPE;
    image->width = bytes_u16(header, TGA_WIDTH);
    image->height = bytes_u16(header, TGA_HEIGHT);
    image->is_mirrored = bytes_u8(header, TGA_DESCRIPTOR) & TGA_RIGHT_TO_LEFT;
    image->is_true_color =
        (type == TGA_TRUE_COLOR || type == TGA_CODED_TRUE_COLOR) && depth >= 24 && !bytes_u8(header, TGA_HAS_PALETTE);
    image->value = depth;
    if (depth != 8 && depth != 16 && depth != 24 && depth != 32)
        return IMAGE_TGA_DEPTH;

    uint32_t entry_size = bytes_u8(header, TGA_HAS_PALETTE) == 1 ? bytes_u8(header, TGA_PALETTE_DEPTH) / 8U : 0;
    uint32_t palette_size = bytes_u16(header, TGA_PALETTE_LENGTH) * entry_size;
    image->value = bytes_u16(header, TGA_PALETTE_START) * entry_size + palette_size;
    if (palette_size && image->value > TGA_PALETTE_ROOM)
        return IMAGE_TGA_PALETTE;

    uint64_t pixels = (uint64_t)image->width * image->height;
    uint64_t fewest_runs = (pixels + LONGEST_RUN - 1) / LONGEST_RUN;
    image->size_needed += bytes_u8(header, TGA_ID_LENGTH) + palette_size +
                          (image->is_run_length_coded ? fewest_runs * (1 + depth / 8) : pixels * (depth / 8));
    return IMAGE_SOUND;
}

/* Other bytes may follow the end of a PNG, JPEG or BMP. */
static bool png_has_end(Bytes file)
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
static bool jpeg_has_end(Bytes file)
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
static uint64_t bmp_size_needed(Bytes start)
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

bool image_needs_all(Bytes start)
{
    return bytes_start_with(start, text_of(PNG_START)) || bytes_start_with(start, text_of(JPEG_START));
}

static bool lacks_end(Bytes start, uint64_t size)
{
    if (bytes_start_with(start, text_of(BMP_START)))
        return size < bmp_size_needed(start);
    if (start.size < size || !image_needs_all(start))
        return false;
    return bytes_start_with(start, text_of(PNG_START)) ? !png_has_end(start) : !jpeg_has_end(start);
}

Image image_parse(ImageFormat format, Bytes start, uint64_t size)
{
    Image image = {format, .foreign = foreign_kind(format, start), .size = size, .lacks_end = lacks_end(start, size),
                   .size_needed = format == IMAGE_DDS ? IMAGE_HEADER_SIZE : TGA_HEADER_SIZE};
    if (image.foreign)
        image.fault = IMAGE_FOREIGN;
    else if (text_starts_with(start, "version https://git-lfs"))
        image.fault = IMAGE_LFS_POINTER;
    else if (start.size < image.size_needed)
        image.fault = IMAGE_HEADER_CUT;
    else
        image.fault = format == IMAGE_DDS ? read_dds(start, &image) : read_tga(start, &image);
    if (!image.fault && (!image.width || !image.height))
        image.fault = IMAGE_NO_PIXELS;
    if (!image.fault && size >= image.size_needed && size < TGA_FOOTER_SIZE)
        image.fault = IMAGE_TGA_TINY;
    return image;
}
