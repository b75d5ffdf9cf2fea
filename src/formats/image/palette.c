/* Starts with one cluster of all colours, and keeps splitting the most varied one at its mean. */
#include "formats/image/palette.h"

#include "base/vector.h"

enum {
    CELLS = 1 << PALETTE_CHANNELS * CELL_BITS
};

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

Palette palette_of(Arena *arena, Pixels pixels)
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
