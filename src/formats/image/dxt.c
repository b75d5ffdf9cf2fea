#include "formats/image/pixels.h"

enum {
    SIDE = 4,
    HALF_SIZE = 8 /* of the colours in a block, and of the alphas in front of them */
};

static uint32_t block_size(uint32_t variant)
{
    return variant == 1 ? HALF_SIZE : 2 * HALF_SIZE;
}

uint64_t dxt_size(uint32_t variant, uint32_t width, uint32_t height)
{
    return (((uint64_t)width + SIDE - 1) / SIDE) * (((uint64_t)height + SIDE - 1) / SIDE) * block_size(variant);
}

static Rgba from_565(uint32_t bits)
{
    return (Rgba){(uint8_t)((bits >> 11) * 255 / 31), (uint8_t)((bits >> 5 & 63) * 255 / 63),
                  (uint8_t)((bits & 31) * 255 / 31), UINT8_MAX};
}

static uint8_t between(uint32_t a, uint32_t b, uint32_t step, uint32_t steps)
{
    return (uint8_t)((a * (steps - step) + b * step) / steps);
}

static Rgba color_between(Rgba a, Rgba b, uint32_t step, uint32_t steps)
{
    return (Rgba){between(a.red, b.red, step, steps), between(a.green, b.green, step, steps),
                  between(a.blue, b.blue, step, steps), UINT8_MAX};
}

static void decode_colors(Bytes half, bool may_have_holes, Rgba *block)
{
    Rgba colors[4] = {from_565(bytes_u16(half, 0)), from_565(bytes_u16(half, 2))};
    if (may_have_holes && bytes_u16(half, 0) <= bytes_u16(half, 2)) {
        colors[2] = color_between(colors[0], colors[1], 1, 2);
    } else {
        colors[2] = color_between(colors[0], colors[1], 1, 3);
        colors[3] = color_between(colors[0], colors[1], 2, 3);
    }
    uint32_t picks = bytes_u32(half, 4);
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        block[i] = colors[picks >> 2 * i & 3];
}

static void decode_explicit_alphas(uint64_t bits, Rgba *block)
{
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        block[i].alpha = (uint8_t)((bits >> 4 * i & 15) * 17);
}

static void decode_graded_alphas(uint64_t bits, Rgba *block)
{
    uint8_t alphas[8] = {(uint8_t)bits, (uint8_t)(bits >> 8), [7] = UINT8_MAX};
    uint32_t steps = alphas[0] > alphas[1] ? 7 : 5;
    for (uint32_t step = 1; step < steps; step++)
        alphas[step + 1] = between(alphas[0], alphas[1], step, steps);
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        block[i].alpha = alphas[bits >> (16 + 3 * i) & 7];
}

Pixels dxt_decode(Arena *arena, uint32_t variant, uint32_t width, uint32_t height, Bytes blocks)
{
    Pixels pixels = {ARENA_ARRAY(arena, Rgba, (size_t)width * height), width, height};
    Reader reader = {blocks};
    for (uint32_t top = 0; top < height; top += SIDE) {
        for (uint32_t left = 0; left < width; left += SIDE) {
            Rgba block[SIDE * SIDE];
            Bytes stored = reader_take(&reader, block_size(variant));
            decode_colors(bytes_from(stored, block_size(variant) - HALF_SIZE), variant == 1, block);
            if (variant > 3)
                decode_graded_alphas(bytes_u64(stored, 0), block);
            else if (variant > 1)
                decode_explicit_alphas(bytes_u64(stored, 0), block);
            for (uint32_t y = 0; y < SIDE && top + y < height; y++) {
                for (uint32_t x = 0; x < SIDE && left + x < width; x++)
                    pixels.items[(size_t)(top + y) * width + left + x] = block[y * SIDE + x];
            }
        }
    }
    return pixels;
}
