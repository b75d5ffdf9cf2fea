/* The blocks of DXT1 to DXT5. Private to this folder. */
#pragma once

#include "formats/image/pixels.h"

/* `variant` is the digit in the format's name. */
uint64_t dxt_size(uint32_t variant, uint32_t width, uint32_t height);
Pixels dxt_decode(Arena *arena, uint32_t variant, uint32_t width, uint32_t height, Bytes blocks);
