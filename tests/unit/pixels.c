/* Decoding images, and writing PNG. */
#include "formats/image/pixels.h"

#include <stb/stb_image_write.h>

#include "formats/image/image.h"
#include "formats/image/png.h"
#include "tests/support/images.h"
#include "tests/support/test.h"

enum {
    SIDE = 16,
    RED_565 = 0xF800,
    BLUE_565 = 0x001F,
    IN_TURN = 0xE4, /* a row of a block that picks colours 0 to 3 */
};

static Pixels decoded(Bytes file, uint32_t longest_side)
{
    return pixels_decode(test_arena(), file, longest_side, &(uint64_t){0});
}

static void assert_color(Rgba seen, Rgba wanted, int slack)
{
    if (abs(seen.red - wanted.red) > slack || abs(seen.green - wanted.green) > slack ||
        abs(seen.blue - wanted.blue) > slack || seen.alpha != wanted.alpha)
        fail_msg("%d %d %d %d is not %d %d %d %d", seen.red, seen.green, seen.blue, seen.alpha, wanted.red,
                 wanted.green, wanted.blue, wanted.alpha);
}

static Pixels block_of(const char *format, uint64_t alphas, uint32_t first, uint32_t second)
{
    Node *file = add_dds(&(Scene){0}, "a.dds", 4, 3);
    set_bytes(file, DDS_FORMAT, text_of(format));
    node_resize(file, DDS_PIXELS);
    put_bytes(file, (Bytes){(const uint8_t *)&alphas, strcmp(format, "DXT1") == 0 ? 0 : sizeof alphas});
    put_u16(file, first);
    put_u16(file, second);
    put_u32(file, IN_TURN);
    return decoded(node_bytes(file), SIDE);
}

static void dxt_blocks_give_their_colours_and_alphas(void **state)
{
    (void)state;
    const Rgba *row = block_of("DXT1", 0, RED_565, BLUE_565).items;
    assert_color(row[1], (Rgba){0, 0, 255, 255}, 0);
    assert_color(row[2], (Rgba){170, 0, 85, 255}, 0);
    assert_color(row[4], (Rgba){255, 0, 0, 255}, 0);
    row = block_of("DXT1", 0, BLUE_565, RED_565).items;
    assert_color(row[2], (Rgba){127, 0, 127, 255}, 0);
    assert_color(row[3], (Rgba){0, 0, 0, 0}, 0);
    row = block_of("DXT3", 0x5000, BLUE_565, RED_565).items;
    assert_color(row[3], (Rgba){170, 0, 85, 85}, 0);
    row = block_of("DXT5", 0x0046 | 2 << 16 | 7 << 19, RED_565, BLUE_565).items;
    assert_int_equal(row[0].alpha, 60);
    assert_int_equal(row[1].alpha, 10);
    row = block_of("DXT4", 0x4600 | 2 << 16 | 7 << 19 | 6 << 22, RED_565, BLUE_565).items;
    assert_int_equal(row[0].alpha, 14);
    assert_int_equal(row[1].alpha, 255);
    assert_int_equal(row[2].alpha, 0);
}

static void a_stored_mip_level_saves_decoding(void **state)
{
    (void)state;
    Node *file = add_dds(&(Scene){0}, "a.dds", 8, 4);
    set_u32(file, DDS_LEVEL_COUNT, 4);
    assert_color(decoded(node_bytes(file), 4).items[0], (Rgba){0, 0, 0, 255}, 0);
    put_u32(file, RED_565);
    put_u32(file, 0);
    assert_color(decoded(node_bytes(file), 4).items[0], (Rgba){255, 0, 0, 255}, 0);
    assert_int_equal(decoded(node_bytes(file), 8).width, 8);
    assert_color(decoded(node_bytes(file), 1).items[0], (Rgba){255, 0, 0, 255}, 0);
}

static void keep(void *file, void *bytes, int size)
{
    put_bytes(file, (Bytes){bytes, (size_t)size});
}

/* Red above and blue below, as PNG, BMP, TGA or JPEG. */
static Node *flag(int format)
{
    uint8_t colors[SIDE * SIDE][3] = {{0}};
    for (size_t i = 0; i < COUNT_OF(colors); i++)
        colors[i][i < COUNT_OF(colors) / 2 ? 0 : 2] = 255;
    Node *file = node_new();
    if (format == 'P')
        stbi_write_png_to_func(keep, file, SIDE, SIDE, 3, colors, 0);
    else if (format == 'J')
        stbi_write_jpg_to_func(keep, file, SIDE, SIDE, 3, colors, 95);
    else
        (format == 'B' ? stbi_write_bmp_to_func : stbi_write_tga_to_func)(keep, file, SIDE, SIDE, 3, colors);
    return file;
}

static void every_format_starts_at_the_top(void **state)
{
    (void)state;
    for (const char *format = "PBTJ"; *format; format++) {
        Pixels pixels = decoded(node_bytes(flag(*format)), SIDE / 2);
        assert_int_equal(pixels.height, SIDE / 2);
        assert_color(pixels.items[0], (Rgba){255, 0, 0, 255}, 3);
        assert_color(pixels.items[pixels.width * pixels.height - 1], (Rgba){0, 0, 255, 255}, 3);
        assert_null(decoded(bytes_slice(node_bytes(flag(*format)), 0, 12), SIDE).items);
    }
    assert_null(decoded(NO_BYTES, SIDE).items);
}

static size_t marker_in(Node *jpeg, uint32_t marker)
{
    size_t at = 0;
    while (bytes_u16(node_data(jpeg), at) != (marker << 8 | 0xFF))
        at++;
    return at;
}

static void assert_refused_unread(Node *file)
{
    uint64_t work = 0;
    assert_null(pixels_decode(test_arena(), node_bytes(file), SIDE, &work).items);
    assert_int_equal(work, 0);
}

static void a_size_that_the_file_cannot_hold_is_refused(void **state)
{
    (void)state;
    const struct {
        Node *file;
        size_t offset;
        uint32_t value;
    } lies[] = {
        {flag('P'), 16, 0x00000800},
        {flag('B'), 18, 4096},
        {flag('T'), 12, 0x10001000},
        {flag('J'), marker_in(flag('J'), 0xC0) + 5, 0x00100010},
        {flag('J'), marker_in(flag('J'), 0xC4) + 17, 0xFFFFFFFF},
        {add_dds(&(Scene){0}, "a.dds", 4, 4), 16, 4096},
        {add_dds(&(Scene){0}, "a.dds", 4, 4), 16, UINT32_MAX},
        {add_dds(&(Scene){0}, "a.dds", 4, 4), 12, UINT32_MAX},
        {add_dds(&(Scene){0}, "a.dds", 4, 4), DDS_FORMAT, 0},
    };
    for (size_t i = 0; i < COUNT_OF(lies); i++) {
        set_u32(lies[i].file, lies[i].offset, lies[i].value);
        assert_refused_unread(lies[i].file);
    }
    assert_refused_unread(add_dds(&(Scene){0}, "a.dds", 4100, 4096));
    Node *scans = flag('J');
    for (int i = 0; i < 32; i++)
        put_u16(scans, 0xDAFF);
    assert_refused_unread(scans);

    Node *long_chunk = flag('P');
    set_u32(long_chunk, 33, 0x30);
    assert_null(decoded(node_bytes(long_chunk), SIDE).items);
}

static void a_png_keeps_colours_closely(void **state)
{
    (void)state;
    Pixels pixels = {ARENA_ARRAY(test_arena(), Rgba, 4096), 64, 64};
    for (uint32_t i = 0; i < 64 * 64; i++)
        pixels.items[i] = (Rgba){(uint8_t)(i % 64 * 4), (uint8_t)(i / 64 * 4), 9, 255};
    for (; pixels.height; pixels.height /= 64) {
        Buffer file = {0};
        png_append(&file, pixels);
        Pixels read = decoded(buffer_bytes(&file), 64);
        assert_int_equal(read.height, pixels.height);
        for (uint32_t i = 0; i < 64 * pixels.height; i++)
            assert_color(read.items[i], pixels.items[i], pixels.height > 1 ? 8 : 0);
        assert_memory_equal(file.data + file.size - 8, "IEND\xAE\x42\x60\x82", 8);
        buffer_release(&file);
    }
}

static void a_tga_may_run_from_right_to_left(void **state)
{
    (void)state;
    Node *file = add_tga(&(Scene){0}, "a.tga", 3, 2);
    set_bytes(file, TGA_PIXELS, text_of("\xFF"));
    assert_int_equal(decoded(node_bytes(file), SIDE).items[3].blue, 255);
    set_bytes(file, TGA_PIXEL_DEPTH + 1, text_of("\x10"));
    assert_int_equal(decoded(node_bytes(file), SIDE).items[3].blue, 0);
    assert_int_equal(decoded(node_bytes(file), SIDE).items[5].blue, 255);
}

static void every_cut_is_seen_and_bytes_after_the_end_are_none(void **state)
{
    (void)state;
    Node *with_thumbnail = node_new();
    put_bytes(with_thumbnail, (Bytes){(const uint8_t *)"\xFF\xD8\xFF\xE1\0\6\xFF\xD8\xFF\xD9", 10});
    put_bytes(with_thumbnail, bytes_from(node_bytes(flag('J')), 2));
    Node *files[] = {flag('P'), flag('B'), flag('J'), with_thumbnail};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        size_t whole = node_bytes(files[i]).size;
        put_bytes(files[i], text_of("more"));
        Bytes bytes = node_bytes(files[i]);
        for (size_t size = 4; size <= bytes.size; size++)
            assert_int_equal(image_parse(IMAGE_TGA, bytes_slice(bytes, 0, size), size).lacks_end, size < whole);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dxt_blocks_give_their_colours_and_alphas),
        cmocka_unit_test(a_stored_mip_level_saves_decoding),
        cmocka_unit_test(every_format_starts_at_the_top),
        cmocka_unit_test(a_size_that_the_file_cannot_hold_is_refused),
        cmocka_unit_test(a_png_keeps_colours_closely),
        cmocka_unit_test(a_tga_may_run_from_right_to_left),
        cmocka_unit_test(every_cut_is_seen_and_bytes_after_the_end_are_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
