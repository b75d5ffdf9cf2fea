/* What the header of a DDS or TGA file says, and whether an image file is all there. No pixel is read. */
#pragma once

#include "base/bytes.h"

enum {
    IMAGE_HEADER_SIZE = 128, /* enough for either format */
    DDS_DESCRIPTION_SIZE = 124,
    TGA_FOOTER_SIZE = 26,   /* the engines read that much from the end of any TGA */
    TGA_PALETTE_ROOM = 1024 /* the bytes that the engines set aside */
};

typedef enum ImageFormat {
    IMAGE_DDS,
    IMAGE_TGA,
} ImageFormat;

typedef enum ImageFault {
    IMAGE_SOUND,             /* the header makes sense; the sizes tell whether the pixels are there */
    IMAGE_FOREIGN,           /* another kind of file, which `foreign` names */
    IMAGE_LFS_POINTER,       /* the text that Git LFS leaves in place of a file */
    IMAGE_UNREADABLE,        /* `failure` says why */
    IMAGE_HEADER_CUT,        /* the file ends inside its header */
    IMAGE_HEADER_SIZE_FIELD, /* of a DDS; `value` is what it holds */
    IMAGE_NOT_DXT,           /* `value` is the DDS's four-character code, or 0 if it is uncompressed */
    IMAGE_TGA_TYPE,          /* `value` is the type */
    IMAGE_TGA_DEPTH,         /* `value` is the number of bits in a pixel */
    IMAGE_TGA_PALETTE,       /* `value` is the byte at which the palette ends */
    IMAGE_TGA_TINY,          /* whole, but shorter than a footer */
    IMAGE_NO_PIXELS,         /* a side is 0 */
} ImageFault;

typedef struct Image {
    ImageFormat format;
    ImageFault fault;
    uint32_t value;
    const char *foreign; /* as in "a PNG image" */
    const char *failure;
    uint32_t width;
    uint32_t height;
    uint32_t dxt;         /* of a DDS: 1 to 5 */
    uint32_t levels;      /* that a DDS declares */
    uint64_t size;        /* of the file */
    uint64_t size_needed; /* by the pixels that the engines read; only a lower bound if it is run-length coded */
    bool is_true_color;   /* a TGA of 24 or 32 bits, with no palette */
    bool is_run_length_coded;
    bool is_mirrored; /* a TGA whose rows run from right to left */
    bool lacks_end;   /* a PNG, JPEG or BMP that is cut short */
} Image;

/* `start` is at least the file's first IMAGE_HEADER_SIZE bytes, or all of it. */
Image image_parse(ImageFormat format, Bytes start, uint64_t size);

/* Whether the header does not tell how long the file must be, so that image_parse needs all of it to see a cut. */
bool image_needs_all(Bytes start);

/* Whether it is cut short as the kind of file that it is. */
static inline bool image_is_cut(const Image *image)
{
    return image->lacks_end || image->fault == IMAGE_HEADER_CUT || (!image->fault && image->size < image->size_needed);
}

/* Whether no loader can get all of it, whatever formats it knows. */
static inline bool image_is_lost(const Image *image)
{
    return image->lacks_end || !image->size || image->fault == IMAGE_LFS_POINTER;
}
