/* stb_image_write knows no palettes, so this frames the chunks, and leaves it the compression and checksums. */
#include "formats/image/png.h"

#include <stdlib.h>

#include "base/text.h"
#include "formats/image/palette.h"
#include "formats/image/stb.h"

/* An empty chunk of our own. The last capital tells an editor to drop it when it changes the image. */
#define OWN_MARK "wdLT"

enum {
    EFFORT = 5,
    MARK_OFFSET = 37, /* of its type, when it follows IHDR */
};

static void put_chunk(Buffer *out, const char *type, Bytes payload)
{
    buffer_u32(out, __builtin_bswap32((uint32_t)payload.size));
    size_t start = out->size;
    buffer_print(out, type);
    buffer_append(out, payload);
    buffer_u32(out, __builtin_bswap32(stb_checksum(out->data + start, (int)(out->size - start))));
}

void png_append(Buffer *out, Pixels pixels)
{
    static const uint8_t with_palette[] = {8, 3, 0, 0, 0};
    Arena arena = {0};
    Palette palette = palette_of(&arena, pixels);
    size_t row_size = 1 + (size_t)pixels.width; /* each opens with its filter, which is none */
    uint8_t *rows = ARENA_ARRAY(&arena, uint8_t, row_size * pixels.height);
    for (size_t y = 0; y < pixels.height; y++) {
        for (size_t x = 0; x < pixels.width; x++)
            rows[y * row_size + 1 + x] = palette_pick(&palette, pixels.items[y * pixels.width + x]);
    }
    int stream_size = 0;
    uint8_t *stream = stbi_zlib_compress(rows, (int)(row_size * pixels.height), &stream_size, EFFORT);

    Buffer header = {0};
    buffer_u32(&header, __builtin_bswap32(pixels.width));
    buffer_u32(&header, __builtin_bswap32(pixels.height));
    buffer_append(&header, (Bytes){with_palette, sizeof with_palette});
    buffer_print(out, PNG_SIGNATURE);
    put_chunk(out, "IHDR", buffer_bytes(&header));
    put_chunk(out, OWN_MARK, NO_BYTES);
    put_chunk(out, "PLTE", (Bytes){palette.colors[0], palette.count * sizeof palette.colors[0]});
    put_chunk(out, "IDAT", (Bytes){stream, (size_t)stream_size});
    put_chunk(out, "IEND", NO_BYTES);
    buffer_release(&header);
    free(stream);
    arena_release(&arena);
}

bool png_is_own(Bytes start)
{
    return bytes_start_with(start, text_of(PNG_SIGNATURE)) &&
           bytes_start_with(bytes_from(start, MARK_OFFSET), text_of(OWN_MARK));
}
