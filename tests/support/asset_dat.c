#include "tests/support/asset_dat.h"

#include "base/path.h"
#include "tests/support/test.h"

enum {
    INDEX_VERSION = 0x102,
    CHUNK_HEADER_SIZE = 8,
    FILE_COUNT = 8,
};

void put_index_string(Node *index, const char *text)
{
    put_u8(index, (uint32_t)strlen(text));
    put_bytes(index, text_of(text));
}

static const char *name_at(const Node *object, size_t offset)
{
    const Node *header = object->children.count ? object->children.items[0] : object;
    return arena_string(test_arena(), text_in(bytes_from(node_data(header), offset)));
}

static void put_name_and_tag(Node *index, const Node *object)
{
    const char *tag = "XOB";
    if (object->id == W3D_MESH) {
        put_index_string(index, formatted("%s.%s", name_at(object, MESH_CONTAINER), name_at(object, MESH_NAME)));
        tag = "HSEM";
    } else if (object->id == W3D_HIERARCHY) {
        put_index_string(index, formatted("H*%s", name_at(object, 4)));
        tag = "REIH";
    } else if (object->id == W3D_ANIMATION || object->id == W3D_COMPRESSED_ANIMATION) {
        put_index_string(index, formatted("A*%s.%s", name_at(object, 4 + NAME_SIZE), name_at(object, 4)));
        tag = "MINA";
    } else {
        put_index_string(index, name_at(object, 8));
        tag = object->id == W3D_HLOD ? "DOLH" : tag;
    }
    put_name(index, tag, 4);
}

const char *in_lower_case(const char *text)
{
    char *lower = arena_string(test_arena(), text_of(text));
    for (char *letter = lower; *letter; letter++)
        *letter = (char)ascii_lower((uint8_t)*letter);
    return lower;
}

void put_model_entry(Node *index, const SceneFile *file)
{
    put_index_string(index, in_lower_case(path_name(file->name)));
    put_zeros(index, sizeof(uint64_t));
    put_u16(index, (uint32_t)file->contents->children.count);
    uint32_t offset = 0;
    FOR_EACH(Node *const, object, file->contents->children) {
        uint32_t size = (uint32_t)node_bytes(*object).size + CHUNK_HEADER_SIZE;
        put_name_and_tag(index, *object);
        put_u32(index, offset);
        put_u32(index, size);
        offset += size;
    }
}

void put_texture_entry(Node *index, const char *name)
{
    put_index_string(index, name);
    put_zeros(index, sizeof(uint64_t));
    put_u16(index, 1);
    put_index_string(index, name);
    put_name(index, "XET", 4);
    put_zeros(index, 2 * sizeof(uint32_t));
}

Node *add_asset_dat(Scene *scene)
{
    return add_asset_dat_with_texture(scene, NULL);
}

Node *add_index_header(Scene *scene, uint32_t files, uint32_t needs)
{
    Node *index = scene_file(scene, "asset.dat");
    put_bytes(index, text_of("ALAE"));
    put_u32(index, INDEX_VERSION);
    put_u32(index, files);
    put_u32(index, needs);
    return index;
}

Node *add_asset_dat_with_texture(Scene *scene, const char *texture)
{
    Node *index = add_index_header(scene, 0, 1);
    uint32_t files = 0;
    FOR_EACH(const SceneFile, file, *scene) {
        if (text_is(path_extension(file->name), ".w3d")) {
            put_model_entry(index, file);
            set_u32(index, FILE_COUNT, ++files);
        }
    }
    if (texture) {
        put_texture_entry(index, texture);
        set_u32(index, FILE_COUNT, files + 1);
    }
    put_index_string(index, "crate.w3d");
    put_index_string(index, "CRATE");
    put_u16(index, 1);
    put_index_string(index, "h*crate");
    return index;
}
