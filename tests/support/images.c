#include "tests/support/images.h"

#include "tests/support/test.h"

enum {
    DDS_REQUIRED_FLAGS = 0x1007,
    DDS_PIXEL_FORMAT = 76,
    DDS_PIXEL_FORMAT_SIZE = 32,
    DDS_HAS_FOUR_CC = 4,
    DDS_CAPS = 108,
    DDS_IS_TEXTURE = 0x1000,
    TGA_WIDTH = 12,
};

Node *add_dds(Scene *scene, const char *file_name, uint32_t width, uint32_t height)
{
    Node *file = scene_file(scene, file_name);
    put_bytes(file, text_of("DDS "));
    put_u32(file, DDS_PIXELS - DDS_SIZE_FIELD);
    put_u32(file, DDS_REQUIRED_FLAGS);
    put_u32(file, height);
    put_u32(file, width);
    node_resize(file, DDS_PIXEL_FORMAT);
    put_u32(file, DDS_PIXEL_FORMAT_SIZE);
    put_u32(file, DDS_HAS_FOUR_CC);
    put_bytes(file, text_of("DXT1"));
    node_resize(file, DDS_CAPS);
    put_u32(file, DDS_IS_TEXTURE);
    node_resize(file, DDS_PIXELS + (size_t)((width + 3) / 4) * ((height + 3) / 4) * 8);
    return file;
}

Node *add_tga(Scene *scene, const char *file_name, uint32_t width, uint32_t height)
{
    Node *file = scene_file(scene, file_name);
    node_resize(file, TGA_WIDTH);
    set_u8(file, TGA_IMAGE_TYPE, 2);
    put_u16(file, width);
    put_u16(file, height);
    put_u8(file, 24);
    node_resize(file, TGA_PIXELS + (size_t)width * height * 3);
    return file;
}

Node *add_textured_model(Scene *scene, const char *file_name, const char *texture)
{
    return add_texture(node_find(add_model(scene, file_name), W3D_MESH), texture);
}
