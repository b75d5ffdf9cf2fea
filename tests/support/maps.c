#include "tests/support/maps.h"

#include "tests/support/test.h"

/* Both packers split the text into pieces of four bytes, so that only unpacking shows the name. */
enum {
    PIECE = 4,
    ZEROS = 1 + 1028 + 67 + 10, /* one, and the longest repeat of each of RefPack's three commands */
    ADLER_MODULUS = 65521,
};

static void put_refpack(Node *file, Bytes plain)
{
    static const uint8_t zeros[] = {0xCD, 0, 0, 0xFF, 0, 0xBF, 0, 0, 0x1C, 0};
    const uint8_t header[] = {0x10, 0xFB, 0, (uint8_t)(plain.size >> 8), (uint8_t)plain.size};
    put_bytes(file, (Bytes){header, sizeof header});
    put_bytes(file, (Bytes){zeros, sizeof zeros});
    for (plain = bytes_from(plain, ZEROS); plain.size >= PIECE; plain = bytes_from(plain, PIECE)) {
        put_u8(file, 0xE0);
        put_bytes(file, bytes_slice(plain, 0, PIECE));
    }
    put_u8(file, 0xFC | (uint32_t)plain.size);
    put_bytes(file, plain);
}

static void put_zlib(Node *file, Bytes plain)
{
    uint32_t sums[2] = {1, 0};
    put_u16(file, 0x0178);
    for (size_t i = 0; i < plain.size; i++) {
        Bytes piece = bytes_slice(plain, i, PIECE);
        if (i % PIECE == 0) {
            put_u8(file, i + PIECE >= plain.size);
            put_u16(file, (uint32_t)piece.size);
            put_u16(file, (uint32_t)piece.size ^ UINT16_MAX);
            put_bytes(file, piece);
        }
        sums[0] = (sums[0] + plain.data[i]) % ADLER_MODULUS;
        sums[1] = (sums[1] + sums[0]) % ADLER_MODULUS;
    }
    put_u32(file, __builtin_bswap32(sums[1] << 16 | sums[0]));
}

Node *add_map(Scene *scene, const char *path, const char *name, MapPacking packing)
{
    Node *plain = scene_file(packing ? &(Scene){0} : scene, path);
    put_zeros(plain, ZEROS);
    put_u16(plain, (uint32_t)strlen(name));
    put_text(plain, formatted("%sxyz", name));
    if (!packing)
        return plain;
    Node *file = scene_file(scene, path);
    put_text(file, packing == MAP_REFPACK ? "EAR" : "ZL5");
    put_u32(file, (uint32_t)node_bytes(plain).size);
    (packing == MAP_REFPACK ? put_refpack : put_zlib)(file, node_bytes(plain));
    return file;
}
