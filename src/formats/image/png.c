/* stb_image_write knows no palettes, so this chooses one and frames the chunks. It leaves stb the compression and
 * checksums. */
#include "formats/image/png.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/vector.h"
#include "formats/image/stb.h"

/* An empty chunk of our own. The last capital tells an editor to drop it when it changes the image. */
#define OWN_MARK "wdLT"

enum {
    EFFORT = 5,
    MARK_OFFSET = 37, /* of its type, when it follows IHDR */
    PALETTE_SIZE = 256,
    PALETTE_CHANNELS = 3,
    CELL_BITS = 6, /* of each channel: colours that agree in these count as one */
    CELLS = 1 << PALETTE_CHANNELS * CELL_BITS,
};

/* The few colours that stand best for those of an image. */
typedef struct Palette {
    uint8_t colors[PALETTE_SIZE][PALETTE_CHANNELS];
    size_t count;
    uint8_t *picks; /* by cell */
} Palette;

static uint32_t palette_cell(Rgba color)
{
    const uint32_t dropped = 8 - CELL_BITS;
    return (uint32_t)(color.red >> dropped << 2 * CELL_BITS | color.green >> dropped << CELL_BITS |
                      color.blue >> dropped);
}

/* The pixels of one cell. */
typedef struct Shade {
    uint32_t cell;
    uint32_t count;
    uint32_t sums[PALETTE_CHANNELS];
} Shade;

typedef struct Cluster {
    Shade *items;
    size_t count;
    double mean[PALETTE_CHANNELS];
    size_t widest; /* channel */
    double spread; /* in that channel */
} Cluster;

static double level_of(const Shade *shade, size_t channel)
{
    return (double)shade->sums[channel] / shade->count;
}

static Cluster cluster_of(Shade *shades, size_t count)
{
    Cluster cluster = {shades, count};
    for (size_t channel = 0; channel < PALETTE_CHANNELS; channel++) {
        double weight = 0;
        double sum = 0;
        double squares = 0;
        FOR_EACH(const Shade, shade, cluster) {
            weight += shade->count;
            sum += shade->sums[channel];
            squares += shade->sums[channel] * level_of(shade, channel);
        }
        cluster.mean[channel] = sum / weight;
        double spread = squares - sum * cluster.mean[channel];
        if (count > 1 && spread > cluster.spread) {
            cluster.spread = spread;
            cluster.widest = channel;
        }
    }
    return cluster;
}

/* Keeps the lower part, and returns the upper. Neither is empty. */
static Cluster split(Cluster *cluster)
{
    Cluster whole = *cluster;
    size_t lower = 0;
    FOR_EACH(Shade, shade, whole) {
        if (level_of(shade, whole.widest) < whole.mean[whole.widest] && lower + 1 < whole.count) {
            Shade moved = whole.items[lower];
            whole.items[lower++] = *shade;
            *shade = moved;
        }
    }
    lower += lower == 0;
    *cluster = cluster_of(whole.items, lower);
    return cluster_of(whole.items + lower, whole.count - lower);
}

static Cluster all_shades(Arena *arena, Pixels pixels)
{
    VECTOR(Shade) shades = {0};
    uint32_t *numbers = ARENA_ARRAY(arena, uint32_t, CELLS); /* from 1 */
    for (size_t i = 0; i < (size_t)pixels.width * pixels.height; i++) {
        Rgba color = pixels.items[i];
        uint32_t cell = palette_cell(color);
        if (!shades.items || !numbers[cell]) {
            VECTOR_PUSH(arena, &shades, (Shade){cell});
            numbers[cell] = (uint32_t)shades.count;
        }
        Shade *shade = &shades.items[numbers[cell] - 1];
        shade->count++;
        shade->sums[0] += color.red;
        shade->sums[1] += color.green;
        shade->sums[2] += color.blue;
    }
    return cluster_of(shades.items, shades.count);
}

/* Starts with one cluster of all colours, and keeps splitting the most varied one at its mean. */
static Palette palette_of(Arena *arena, Pixels pixels)
{
    Cluster clusters[PALETTE_SIZE] = {all_shades(arena, pixels)};
    Palette palette = {.count = 1, .picks = ARENA_ARRAY(arena, uint8_t, CELLS)};
    while (palette.count < PALETTE_SIZE) {
        Cluster *most_varied = clusters;
        for (size_t i = 1; i < palette.count; i++)
            most_varied = clusters[i].spread > most_varied->spread ? &clusters[i] : most_varied;
        if (most_varied->spread <= 0)
            break;
        clusters[palette.count++] = split(most_varied);
    }
    for (size_t i = 0; i < palette.count; i++) {
        for (size_t channel = 0; channel < PALETTE_CHANNELS; channel++)
            palette.colors[i][channel] = (uint8_t)(clusters[i].mean[channel] + 0.5);
        FOR_EACH(const Shade, shade, clusters[i])
            palette.picks[shade->cell] = (uint8_t)i;
    }
    return palette;
}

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
            rows[y * row_size + 1 + x] = palette.picks[palette_cell(pixels.items[y * pixels.width + x])];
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
