/* Compiles the two libraries, with our memory. Nothing here calls them, which keeps them out of our static analysis. */
#include "formats/image/stb.h"

#include <stdlib.h>

#include "base/memory.h"

/* stb hands its allocator no context. */
static _Thread_local size_t allowance;

void stb_allow(size_t size)
{
    allowance = size;
}

/* Zeroed, because a damaged image leaves pixels unwritten. */
static void *allocate(size_t size)
{
    return size <= allowance ? memset(memory_allocate(size), 0, size) : NULL;
}

static void *resize(void *block, size_t size)
{
    return size <= allowance ? memory_resize(block, size) : NULL;
}

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_FAILURE_STRINGS
#define STBI_ASSERT(claim) ((void)0) /* damaged files break some of them */
#define STBI_MALLOC allocate
#define STBI_REALLOC resize
#define STBI_FREE free
#include <stb/stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STBIW_MALLOC memory_allocate
#define STBIW_REALLOC memory_resize
#define STBIW_FREE free
#include <stb/stb_image_write.h>

unsigned int (*const stb_checksum)(unsigned char *data, int size) = stbiw__crc32;
