/* Writes a PNG with a palette, which takes a third of the room of one in true colour. */
#pragma once

#include "base/buffer.h"
#include "formats/image/pixels.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1A\n"

/* Leaves out alpha. There are at most MOST_PIXELS. */
void png_append(Buffer *out, Pixels pixels);

/* Whether png_append wrote the file that starts so. */
bool png_is_own(Bytes start);
