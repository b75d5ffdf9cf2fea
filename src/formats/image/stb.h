/* What w3dlint uses of stb_image and stb_image_write. */
#pragma once

#include "base/bytes.h"

#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_TGA
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG

#include <stb/stb_image.h>

/* The largest block that this thread's next decodings get. An image that asks for more fails to decode. */
void stb_allow(size_t size);

/* stb_image_write has these two, but declares neither. Free the stream. */
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len, int quality);
extern unsigned int (*const stb_checksum)(unsigned char *data, int size);
