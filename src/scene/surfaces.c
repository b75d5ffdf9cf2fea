/* Draws the model itself: first what is solid, then what is clear, from the back to the front. */
#include "scene/canvas.h"

enum {
    ALPHA_REFERENCE = 0x60,  /* the engine's */
    PLAIN_DIFFERENCE = 48,   /* of two colours, over their three channels */
    LEAST_SEEN_SHARE = 1000, /* one pixel in so many */
};

/* What is worked out for each corner, and spread over the triangle. */
typedef enum Channel {
    RED,
    GREEN,
    BLUE,
    ALPHA,
    SHEEN,
    TEXTURE_X,
    TEXTURE_Y,
    CHANNELS,
} Channel;

typedef struct Face {
    const ScenePart *part;
    const SceneTriangle *triangle;
    float depth;
    size_t number; /* keeps the order of equally deep ones */
} Face;

typedef struct Brush {
    const SceneMaterial *material;
    Pixels texture; /* the level that suits the triangle, if it has one */
    Slope slopes[CHANNELS];
    float lift;    /* towards the camera, in pixels */
    float opacity; /* of the whole part, which an animation may fade */
} Brush;

/* A key light from the upper left, a weaker one from the right, and the sky. The normal is along the camera's axes. */
static float light_on(Vec3 normal)
{
    float key = greater(vec3_dot(normal, (Vec3){-0.46F, 0.72F, 0.52F}), 0);
    float fill = greater(vec3_dot(normal, (Vec3){0.80F, 0.10F, 0.59F}), 0);
    return 0.48F + 0.72F * key + 0.26F * fill;
}

/* Added to any colour, so that even black shows its shape. */
static float sheen_on(Vec3 normal)
{
    float facing = greater(vec3_dot(normal, (Vec3){-0.32F, 0.62F, 0.72F}), 0);
    return 22 * facing * facing * facing;
}

/* Like the games' sun, it may brighten a texture a little. */
static float tint_of(uint8_t color, uint8_t glow, uint8_t own, float light)
{
    return lesser((float)color * light + (float)glow, greater(light, 1) * UINT8_MAX) * (float)own /
           (UINT8_MAX * UINT8_MAX);
}

static void shade_corner(const SceneMaterial *material, const SceneVertex *vertex, Vec3 normal, float *values)
{
    const float plain_dimming = 0.8F; /* keeps white from washing out */
    float light = material->blend >= BLEND_ADD ? 1 : light_on(normal);
    light *= material->texture == SCENE_NONE ? plain_dimming : 1;
    values[RED] = tint_of(material->color.red, material->glow.red, vertex->color.red, light);
    values[GREEN] = tint_of(material->color.green, material->glow.green, vertex->color.green, light);
    values[BLUE] = tint_of(material->color.blue, material->glow.blue, vertex->color.blue, light);
    values[ALPHA] =
        tint_of(material->color.alpha, 0, material->blend >= BLEND_ADD ? UINT8_MAX : vertex->color.alpha, 1);
    values[SHEEN] = material->blend >= BLEND_ADD ? 0 : sheen_on(normal);
    values[TEXTURE_X] = material->is_reflection ? (1 + normal.x) / 2 : vertex->u;
    values[TEXTURE_Y] = material->is_reflection ? (1 - normal.y) / 2 : vertex->v;
}

static Pixels level_for(const SceneTexture *texture, Slope u, Slope v)
{
    const float most_texels = 3; /* in a pixel: more would shimmer, and fewer blur */
    Pixels finest = texture->levels.items[0];
    float texels = fabsf(u.right * v.down - u.down * v.right) * (float)finest.width * (float)finest.height;
    size_t level = 0;
    for (; texels > most_texels && level + 1 < texture->levels.count; level++)
        texels /= 4;
    return texture->levels.items[level];
}

static Brush brush_for(const Canvas *canvas, const ModelScene *scene, Face face, const Raster *raster)
{
    /* A surface that is modelled twice, once for each side, shows its front; a decal shows on what it lies on. */
    const float step = 0.05F;
    const SceneMaterial *material = &scene->materials.items[face.triangle->material];
    bool is_back = raster->area > 0;
    Brush brush = {material, .lift = (is_back ? -step : 0) + (material->blend ? 2 * step : 0),
                   .opacity = part_opacity(scene, face.part)};
    Vec3 flat = {-raster->depth.right, raster->depth.down, 1};
    float values[3][CHANNELS];
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        const SceneVertex *vertex = &face.part->vertices.items[face.triangle->corners[i]];
        Vec3 normal = vec3_scale(camera_turn(&canvas->camera, vertex->normal), is_back ? -1.0F : 1.0F);
        normal = vec3_dot(normal, normal) > 0 ? normal : vec3_scale(flat, 1 / vec3_length(flat));
        shade_corner(material, vertex, normal, values[i]);
    }
    for (size_t i = 0; i < CHANNELS; i++)
        brush.slopes[i] = raster_slope(raster, values[0][i], values[1][i], values[2][i]);
    if (material->texture != SCENE_NONE)
        brush.texture =
            level_for(&scene->textures.items[material->texture], brush.slopes[TEXTURE_X], brush.slopes[TEXTURE_Y]);
    return brush;
}

/* The two texels around a place along one side, and the second's share of 256. */
typedef struct Between {
    size_t first, second;
    uint32_t share;
} Between;

static inline Between texels_at(float place, uint32_t side, bool clamps)
{
    const float most_repeats = 1 << 16;
    if (!clamps && (place < 0 || place > 1)) {
        place -= (float)(int32_t)(clamped(place + most_repeats, 2 * most_repeats) - most_repeats);
        place += place < 0 ? 1 : 0;
    }
    uint32_t fine = (uint32_t)(clamped(place, 1) * (float)side * 256) + 128;
    uint32_t second = fine >> 8;
    size_t last = side - 1;
    return (Between){second ? second - 1 : clamps ? 0 : last, second < side ? second : clamps ? last : 0, fine & 255};
}

/* Each channel in 16 bits of its own, so that one multiplication serves all four. */
static uint64_t spread(Rgba color)
{
    uint32_t bits = 0;
    memcpy(&bits, &color, sizeof bits);
    return (bits | (uint64_t)bits << 24) & UINT64_C(0x00FF00FF00FF00FF);
}

static Rgba unspread(uint64_t bits)
{
    return (Rgba){(uint8_t)bits, (uint8_t)(bits >> 32), (uint8_t)(bits >> 16), (uint8_t)(bits >> 48)};
}

static uint64_t spread_between(uint64_t a, uint64_t b, uint32_t share)
{
    return (a * (256 - share) + b * share) >> 8 & UINT64_C(0x00FF00FF00FF00FF);
}

static Rgba texel_at(const Brush *brush, float u, float v)
{
    Pixels texture = brush->texture;
    Between x = texels_at(u, texture.width, brush->material->clamps_u);
    Between y = texels_at(v, texture.height, brush->material->clamps_v);
    const Rgba *upper = &texture.items[y.first * texture.width];
    const Rgba *lower = &texture.items[y.second * texture.width];
    uint64_t mixed = spread_between(spread_between(spread(upper[x.first]), spread(upper[x.second]), x.share),
                                    spread_between(spread(lower[x.first]), spread(lower[x.second]), x.share), y.share);
    return unspread(mixed);
}

static uint8_t tinted(uint8_t level, float tint, float sheen)
{
    return (uint8_t)clamped((float)level * tint + sheen + 0.5F, UINT8_MAX);
}

static Rgba color_at(const Brush *brush, const Raster *raster, float x, float y)
{
    float values[CHANNELS];
    for (size_t i = 0; i < CHANNELS; i++)
        values[i] = raster_value(raster, brush->slopes[i], x, y);
    Rgba texel = brush->texture.items ? texel_at(brush, values[TEXTURE_X], values[TEXTURE_Y])
                                      : (Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    texel.alpha = brush->material->blend >= BLEND_ADD ? UINT8_MAX : texel.alpha;
    return (Rgba){tinted(texel.red, values[RED], values[SHEEN]), tinted(texel.green, values[GREEN], values[SHEEN]),
                  tinted(texel.blue, values[BLUE], values[SHEEN]), tinted(texel.alpha, values[ALPHA], 0)};
}

/* Light is added as a screen does it, which keeps the shape of several cones on top of each other. */
static uint8_t combined(Blend blend, uint8_t below, uint8_t above)
{
    int32_t product = below * above / UINT8_MAX;
    return (uint8_t)(blend == BLEND_ALPHA ? above : blend == BLEND_ADD ? below + above - product : product);
}

static Rgba blended(Blend blend, Rgba below, Rgba above)
{
    Rgba full = {combined(blend, below.red, above.red), combined(blend, below.green, above.green),
                 combined(blend, below.blue, above.blue), UINT8_MAX};
    return color_between(below, full, (float)above.alpha / UINT8_MAX);
}

static Fragment *fragment_at(Canvas *canvas, size_t index)
{
    if (!canvas->numbers[index]) {
        Rgba ground = canvas->pixels.items[index];
        VECTOR_PUSH(canvas->arena, &canvas->fragments,
                    (Fragment){{ground, ground, ground, ground}, {-INFINITY, -INFINITY, -INFINITY, -INFINITY}});
        canvas->numbers[index] = (uint32_t)canvas->fragments.count;
    }
    return &canvas->fragments.items[canvas->numbers[index] - 1];
}

static void paint_pixel(Canvas *canvas, const Brush *brush, const Raster *raster, int32_t x)
{
    Fragment *fragment = fragment_at(canvas, canvas_index(canvas, x, raster->y));
    float depths[SAMPLES];
    uint32_t seen = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        depths[i] = raster_depth(raster, x, i) + brush->lift;
        seen |= (uint32_t)(raster_covers(raster, x, i) & (depths[i] >= fragment->depths[i])) << i;
    }
    if (!seen)
        return;
    /* The middle of a pixel at the edge may lie outside the triangle. */
    size_t first = (size_t)__builtin_ctz(seen);
    bool is_whole = seen == (1 << SAMPLES) - 1;
    Rgba color = color_at(brush, raster, (float)x + (is_whole ? 0.5F : sample_x[first]),
                          (float)raster->y + (is_whole ? 0.5F : sample_y[first]));
    Blend blend = brush->material->blend;
    if (blend == BLEND_ALPHA_TEST && color.alpha < ALPHA_REFERENCE)
        return;
    bool is_solid = blend <= BLEND_ALPHA_TEST || (blend == BLEND_ALPHA && color.alpha == UINT8_MAX);
    if (brush->opacity < 1) {
        color.alpha = (uint8_t)((is_solid ? UINT8_MAX : (float)color.alpha) * brush->opacity);
        blend = is_solid ? BLEND_ALPHA : blend;
        is_solid = false;
    }
    for (size_t i = first; i < SAMPLES; i++) {
        if (seen >> i & 1) {
            fragment->colors[i] = is_solid ? color : blended(blend, fragment->colors[i], color);
            fragment->depths[i] = is_solid ? depths[i] : fragment->depths[i];
        }
    }
}

static Vec3 corner_of(const Canvas *canvas, Face face, size_t corner)
{
    return camera_project(&canvas->camera, face.part->vertices.items[face.triangle->corners[corner]].position);
}

/* The back of a solid triangle is drawn although the game leaves it out, so that no part vanishes from one view. */
static void paint_face(Canvas *canvas, const ModelScene *scene, Face face)
{
    const SceneMaterial *material = &scene->materials.items[face.triangle->material];
    Raster raster = raster_of(canvas, face.part, face.triangle, camera_project);
    if (!raster.end_y || (raster.area > 0 && material->blend > BLEND_ALPHA_TEST && !material->is_two_sided))
        return;
    Brush brush = brush_for(canvas, scene, face, &raster);
    while (raster_next_row(canvas, &raster)) {
        for (int32_t x = raster.left; x < raster.right; x++)
            paint_pixel(canvas, &brush, &raster, x);
    }
}

static int by_depth(const void *a, const void *b)
{
    const Face *first = a;
    const Face *second = b;
    int order = ORDER_OF(first->depth, second->depth);
    return order ? order : ORDER_OF(first->number, second->number);
}

static bool differs_plainly(Rgba a, Rgba b)
{
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue) >= PLAIN_DIFFERENCE;
}

/* Returns how many pixels plainly differ from the backdrop. */
static size_t merge_samples(Canvas *canvas)
{
    size_t changed = 0;
    for (size_t i = 0; i < (size_t)canvas->pixels.width * canvas->pixels.height; i++) {
        const Fragment *fragment = canvas_fragment(canvas, i);
        if (!fragment)
            continue;
        uint64_t sum = 0;
        for (size_t sample = 0; sample < SAMPLES; sample++)
            sum += spread(fragment->colors[sample]);
        changed += differs_plainly(canvas->pixels.items[i], unspread(sum / SAMPLES));
        canvas->pixels.items[i] = unspread(sum / SAMPLES);
    }
    return changed;
}

bool draw_surfaces(Canvas *canvas, const Selection *selection)
{
    const ModelScene *scene = selection->scene;
    VECTOR(Face) backs = {0}; /* most are hidden, and so cost little once the fronts are drawn */
    VECTOR(Face) clear = {0};
    canvas_renew_effort(canvas);
    FOR_EACH(const PartSelection, part, selection->parts) {
        for (size_t i = 0; part->is_drawn && i < part->part->triangles.count; i++) {
            Face face = {part->part, &part->part->triangles.items[i], .number = clear.count};
            Vec3 a = corner_of(canvas, face, 0);
            Vec3 b = corner_of(canvas, face, 1);
            Vec3 c = corner_of(canvas, face, 2);
            face.depth = a.z + b.z + c.z;
            if (scene->materials.items[face.triangle->material].blend > BLEND_ALPHA_TEST ||
                part_opacity(scene, part->part) < 1)
                VECTOR_PUSH(canvas->arena, &clear, face);
            else if (vec3_cross(vec3_subtract(b, a), vec3_subtract(c, a)).z > 0)
                VECTOR_PUSH(canvas->arena, &backs, face);
            else
                paint_face(canvas, scene, face);
        }
    }
    FOR_EACH(const Face, face, backs)
        paint_face(canvas, scene, *face);
    VECTOR_SORT(clear, by_depth);
    FOR_EACH(const Face, face, clear)
        paint_face(canvas, scene, *face);
    return merge_samples(canvas) * LEAST_SEEN_SHARE > (size_t)canvas->pixels.width * canvas->pixels.height;
}
