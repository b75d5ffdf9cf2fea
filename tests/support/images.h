/* Sound DDS and TGA files, all black. Each builder returns the file. */
#pragma once

#include "tests/support/scene.h"

/* DXT1, with the largest level only. */
NEVER_NULL Node *add_dds(Scene *scene, const char *file_name, uint32_t width, uint32_t height);

/* Uncompressed, with 24 bits a pixel. */
NEVER_NULL Node *add_tga(Scene *scene, const char *file_name, uint32_t width, uint32_t height);

/* A whole model, as add_model makes it, whose mesh has this texture. Returns the TEXTURE chunk. */
NEVER_NULL Node *add_textured_model(Scene *scene, const char *file_name, const char *texture);

/* Offsets of fields that tests change. */
enum {
    DDS_SIZE_FIELD = 4,
    DDS_LEVEL_COUNT = 28,
    DDS_FORMAT = 84,
    DDS_PIXELS = 128,
    TGA_HAS_COLOR_MAP = 1,
    TGA_IMAGE_TYPE = 2,
    TGA_COLOR_MAP_LENGTH = 5,
    TGA_COLOR_MAP_DEPTH = 7,
    TGA_PIXEL_DEPTH = 16,
    TGA_PIXELS = 18,
};
