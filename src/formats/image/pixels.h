/* The pixels of an image file: DDS with DXT1 to DXT5, TGA, PNG, BMP or JPEG, whatever its name says. */
#pragma once

#include "base/arena.h"

enum {
    MOST_PIXELS = 4096 * 4096 /* that are decoded of one image */
};

typedef struct Rgba {
    uint8_t red, green, blue, alpha;
} Rgba;

typedef struct Pixels {
    Rgba *items; /* row by row from the top */
    uint32_t width;
    uint32_t height;
} Pixels;

/* Halved until no side is longer than `longest_side`. Has no items if the file is damaged, too large or of another
 * kind. `decoded` grows by the number of pixels that were worked on. */
Pixels pixels_decode(Arena *arena, Bytes file, uint32_t longest_side, uint64_t *decoded);

/* The next smaller mip level. */
Pixels pixels_halved(Arena *arena, Pixels pixels);

/* The blocks of DXT1 to DXT5. Private to this folder. */

/* `variant` is the digit in the format's name. */
uint64_t dxt_size(uint32_t variant, uint32_t width, uint32_t height);
Pixels dxt_decode(Arena *arena, uint32_t variant, uint32_t width, uint32_t height, Bytes blocks);
