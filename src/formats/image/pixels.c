#include "formats/image/pixels.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/vector.h"
#include "formats/image/image.h"
#include "formats/image/png.h"
#include "formats/image/stb.h"

enum {
    /* The most pixels that one byte of a file can stand for. */
    DENSEST_PNG = 8 * 1032,
    DENSEST_JPEG = 1024,
    DENSEST_BMP = 8,

    DEEPEST_PIXEL = 8,       /* bytes */
    DECODER_SIZE = 64 << 10, /* its tables */
    JPEG_MARKER = 0xFF,
    JPEG_TABLES = 0xC4,
    JPEG_SCAN = 0xDA,
    MOST_SCANS = 32,
    CODE_LENGTHS = 16,
    MOST_CODES = 256,
};

static uint32_t half_of(uint32_t side)
{
    return side > 1 ? side / 2 : 1;
}

static uint8_t mean(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return (uint8_t)((a + b + c + d + 2) / 4);
}

Pixels pixels_halved(Arena *arena, Pixels pixels)
{
    Pixels half = {NULL, half_of(pixels.width), half_of(pixels.height)};
    half.items = ARENA_ARRAY(arena, Rgba, (size_t)half.width * half.height);
    size_t right = pixels.width > 1;
    size_t below = pixels.height > 1 ? pixels.width : 0;
    for (size_t y = 0; y < half.height; y++) {
        for (size_t x = 0; x < half.width; x++) {
            const Rgba *first = &pixels.items[2 * (y * pixels.width + x)];
            Rgba a = first[0];
            Rgba b = first[right];
            Rgba c = first[below];
            Rgba d = first[below + right];
            half.items[y * half.width + x] =
                (Rgba){mean(a.red, b.red, c.red, d.red), mean(a.green, b.green, c.green, d.green),
                       mean(a.blue, b.blue, c.blue, d.blue), mean(a.alpha, b.alpha, c.alpha, d.alpha)};
        }
    }
    return half;
}

/* Takes the first stored level that is small enough, or else the last one. */
static Pixels decode_dds(Arena *arena, Bytes file, uint32_t longest_side)
{
    Image image = image_parse(IMAGE_DDS, file, file.size);
    if (image.fault || image.width > UINT16_MAX || image.height > UINT16_MAX)
        return (Pixels){0};
    uint32_t width = image.width;
    uint32_t height = image.height;
    Bytes blocks = bytes_from(file, IMAGE_HEADER_SIZE);
    for (uint32_t level = 1; level < image.levels && (width > longest_side || height > longest_side); level++) {
        Bytes smaller = bytes_from(blocks, dxt_size(image.dxt, width, height));
        if (smaller.size < dxt_size(image.dxt, half_of(width), half_of(height)))
            break;
        blocks = smaller;
        width = half_of(width);
        height = half_of(height);
    }
    bool can_decode = (uint64_t)width * height <= MOST_PIXELS && blocks.size >= dxt_size(image.dxt, width, height);
    return can_decode ? dxt_decode(arena, image.dxt, width, height, blocks) : (Pixels){0};
}

/* Before version 2.28, stb_image writes past its table if a file lists too many codes. */
static bool jpeg_tables_fit(Bytes segment)
{
    size_t end = (size_t)bytes_u8(segment, 0) << 8 | bytes_u8(segment, 1);
    for (size_t at = sizeof(uint16_t); at < end;) {
        size_t codes = 0;
        for (size_t length = 1; length <= CODE_LENGTHS; length++)
            codes += bytes_u8(segment, at + length);
        if (codes > MOST_CODES)
            return false;
        at += 1 + CODE_LENGTHS + codes;
    }
    return true;
}

/* Each scan costs a pass over the whole image, however short it is. */
static bool jpeg_is_harmless(Bytes rest)
{
    size_t scans = 0;
    size_t tables = 0;
    while (rest.size) {
        rest = bytes_from(rest, bytes_find(rest, JPEG_MARKER) + 1);
        scans += bytes_u8(rest, 0) == JPEG_SCAN;
        if (bytes_u8(rest, 0) == JPEG_TABLES && (++tables > MOST_CODES || !jpeg_tables_fit(bytes_from(rest, 1))))
            return false;
    }
    return scans <= MOST_SCANS;
}

/* As many as the file's length allows. A TGA has no signature. */
static uint64_t most_pixels_in(Bytes file)
{
    if (bytes_start_with(file, text_of(PNG_SIGNATURE)))
        return (uint64_t)file.size * DENSEST_PNG;
    if (bytes_u8(file, 0) == JPEG_MARKER && bytes_u8(file, 1) > 1)
        return jpeg_is_harmless(file) ? (uint64_t)file.size * DENSEST_JPEG : 0;
    if (bytes_start_with(file, text_of("BM")))
        return (uint64_t)file.size * DENSEST_BMP;
    Image image = image_parse(IMAGE_TGA, file, file.size);
    bool is_whole = (!image.fault || image.fault == IMAGE_TGA_TINY) && image.size_needed <= file.size;
    return is_whole ? (uint64_t)image.width * image.height : 0;
}

static void mirror(Pixels pixels)
{
    for (size_t y = 0; y < pixels.height; y++) {
        Rgba *row = &pixels.items[y * pixels.width];
        for (size_t left = 0, right = pixels.width - 1; left < right; left++, right--) {
            Rgba kept = row[left];
            row[left] = row[right];
            row[right] = kept;
        }
    }
}

static Pixels decode_other(Arena *arena, Bytes file, uint64_t *decoded)
{
    uint64_t most = file.size <= INT32_MAX ? most_pixels_in(file) : 0;
    int width = 0;
    int height = 0;
    stb_allow(DECODER_SIZE);
    if (!most || !stbi_info_from_memory(file.data, (int)file.size, &width, &height, NULL))
        return (Pixels){0};
    uint64_t count = (uint64_t)llabs(width) * (uint64_t)llabs(height); /* a BMP may count its rows downwards */
    if (!count || count > most || count > MOST_PIXELS)
        return (Pixels){0};
    *decoded += count;
    stb_allow(2 * (file.size + (size_t)count * DEEPEST_PIXEL) + DECODER_SIZE);
    uint8_t *bytes = stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, sizeof(Rgba));
    if (!bytes)
        return (Pixels){0};
    size_t size = (size_t)width * (size_t)height * sizeof(Rgba);
    Pixels pixels = {memcpy(arena_allocate(arena, size, 1), bytes, size), (uint32_t)width, (uint32_t)height};
    free(bytes);
    if (image_parse(IMAGE_TGA, file, file.size).is_mirrored) /* stb_image overlooks that */
        mirror(pixels);
    return pixels;
}

Pixels pixels_decode(Arena *arena, Bytes file, uint32_t longest_side, uint64_t *decoded)
{
    Arena scratch = {0};
    bool is_dds = bytes_start_with(file, text_of("DDS "));
    Pixels pixels = is_dds ? decode_dds(&scratch, file, longest_side) : decode_other(&scratch, file, decoded);
    *decoded += is_dds ? (uint64_t)pixels.width * pixels.height : 0;
    while (pixels.width > longest_side || pixels.height > longest_side)
        pixels = pixels_halved(&scratch, pixels);
    pixels.items = vector_duplicate(arena, pixels.items, (size_t)pixels.width * pixels.height, sizeof(Rgba));
    arena_release(&scratch);
    return pixels;
}
