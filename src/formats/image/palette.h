/* The few colours that stand best for those of an image. Private to this folder. */
#pragma once

#include "formats/image/pixels.h"

enum {
    PALETTE_SIZE = 256,
    PALETTE_CHANNELS = 3,
    CELL_BITS = 6 /* of each channel: colours that agree in these count as one */
};

typedef struct Palette {
    uint8_t colors[PALETTE_SIZE][PALETTE_CHANNELS];
    size_t count;
    uint8_t *picks; /* by cell */
} Palette;

Palette palette_of(Arena *arena, Pixels pixels);

static inline uint32_t palette_cell(Rgba color)
{
    const uint32_t dropped = 8 - CELL_BITS;
    return (uint32_t)(color.red >> dropped << 2 * CELL_BITS | color.green >> dropped << CELL_BITS |
                      color.blue >> dropped);
}

/* For a colour that the image has. */
static inline uint8_t palette_pick(const Palette *palette, Rgba color)
{
    return palette->picks[palette_cell(color)];
}
