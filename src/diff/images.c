#include "diff/change.h"

#include "base/path.h"
#include "formats/image/image.h"
#include "formats/image/pixels.h"

static const char *alpha_of(Pixels pixels)
{
    bool has_clear = false;
    for (size_t i = 0; i < (size_t)pixels.width * pixels.height; i++) {
        if (pixels.items[i].alpha && pixels.items[i].alpha != UINT8_MAX)
            return "smooth";
        has_clear |= !pixels.items[i].alpha;
    }
    return has_clear ? "cut-out" : "none";
}

static const char *format_of(const Image *header)
{
    static const char *const compressed[] = {NULL,         "a DXT1 DDS", "a DXT2 DDS",
                                             "a DXT3 DDS", "a DXT4 DDS", "a DXT5 DDS"};
    if (header->fault == IMAGE_NOT_DXT)
        return header->value ? "a DDS of another kind" : "an uncompressed DDS";
    if (header->fault)
        return header->foreign;
    if (header->format == IMAGE_DDS)
        return compressed[header->dxt];
    return header->is_run_length_coded ? "a compressed TGA" : "an uncompressed TGA";
}

ImageFacts image_facts(const char *path, Bytes file)
{
    Image header = image_parse(text_is(path_extension(path), ".dds") ? IMAGE_DDS : IMAGE_TGA,
                               bytes_slice(file, 0, IMAGE_HEADER_SIZE), file.size);
    ImageFacts facts = {format_of(&header), header.width, header.height};
    if (header.dxt)
        facts.levels = header.levels ? header.levels : 1;

    Arena room = {0};
    uint64_t decoded = 0;
    Pixels pixels = pixels_decode(&room, file, UINT32_MAX, &decoded);
    if (pixels.items) {
        facts.width = pixels.width;
        facts.height = pixels.height;
        facts.alpha = alpha_of(pixels);
        facts.pixels =
            digest_of((Bytes){(const uint8_t *)pixels.items, (size_t)pixels.width * pixels.height * sizeof(Rgba)}, 0);
    }
    arena_release(&room);
    return facts;
}
