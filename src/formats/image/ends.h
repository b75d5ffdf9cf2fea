/* Where a PNG, JPEG or BMP file must end. Other bytes may follow. Private to this folder. */
#pragma once

#include "base/bytes.h"

#define PNG_START "\x89PNG"
#define JPEG_START "\xFF\xD8\xFF"
#define BMP_START "BM"

bool png_has_end(Bytes file);
bool jpeg_has_end(Bytes file);

/* From the file's first 38 bytes. */
uint64_t bmp_size_needed(Bytes start);
