#include "formats/model.h"

#include "base/attributes.h"
#include "base/saved_text.h"
#include "base/scan.h"
#include "base/text.h"

enum {
    TEXT_SAMPLE_SIZE = 512
};

typedef struct Signature {
    Bytes start;
    Foreign foreign;
} Signature;

#define STARTS(literal)                                                                                                \
    {                                                                                                                  \
        (const uint8_t *)(literal), sizeof(literal) - 1                                                                \
    }

static const Signature signatures[] = {
    {STARTS("version https://git-lfs"), {FOREIGN_LFS_POINTER, "a Git LFS pointer"}},
    {STARTS("version https://hawser"), {FOREIGN_LFS_POINTER, "a Git LFS pointer"}},
    {STARTS("IFX\0"), {FOREIGN_SHOCKWAVE, "a Shockwave 3D scene"}},
    {STARTS("// MilkShape 3D ASCII"), {FOREIGN_MILKSHAPE_TEXT, "a MilkShape ASCII export"}},
    {STARTS("Frames:"), {FOREIGN_MILKSHAPE_TEXT, "a MilkShape ASCII export"}},
    {STARTS("/annex/objects/"), {.description = "a git-annex pointer"}},
    {STARTS("\xD0\xCF\x11\xE0"), {.description = "a 3ds Max scene or another compound document"}},
    {STARTS("BLENDER"), {.description = "a Blender scene"}},
    {STARTS("Kaydara FBX"), {.description = "an FBX model"}},
    {STARTS("; FBX"), {.description = "an FBX model"}},
    {STARTS("glTF"), {.description = "a glTF model"}},
    {STARTS("DDS "), {.description = "a DDS image"}},
    {STARTS("\x89PNG"), {.description = "a PNG image"}},
    {STARTS("\xFF\xD8\xFF"), {.description = "a JPEG image"}},
    {STARTS("8BPS"), {.description = "a Photoshop image"}},
    {STARTS("RIFF"), {.description = "a RIFF sound or video"}},
    {STARTS("BIGF"), {.description = "a BIG archive"}},
    {STARTS("BIG4"), {.description = "a BIG archive"}},
    {STARTS("MIX1"), {.description = "a MIX archive"}},
    {STARTS("PK\x03\x04"), {.description = "a ZIP archive"}},
    {STARTS("Rar!"), {.description = "a RAR archive"}},
    {STARTS("7z\xBC\xAF"), {.description = "a 7-Zip archive"}},
    {STARTS("\x1F\x8B"), {.description = "compressed with gzip"}},
    {STARTS("\x10\xFB"), {.description = "compressed with RefPack"}},
    {STARTS("EAR\0"), {.description = "compressed with RefPack"}},
    {STARTS("<?xml"), {.description = "an XML document"}},
    {STARTS("<!DOCTYPE html"), {.description = "a web page"}},
    {STARTS("<!doctype html"), {.description = "a web page"}},
    {STARTS("<html"), {.description = "a web page"}},
};

static bool looks_like_text(Bytes bytes)
{
    Bytes sample = bytes_slice(bytes, 0, TEXT_SAMPLE_SIZE);
    for (size_t i = 0; i < sample.size; i++) {
        uint8_t byte = sample.data[i];
        if (byte < ' ' && byte != '\t' && byte != '\r' && byte != '\n')
            return false;
    }
    return true;
}

Foreign foreign_content(Bytes bytes)
{
    if (!bytes.size)
        return (Foreign){FOREIGN_EMPTY, "empty"};
    Bytes start = text_trim(text_without_byte_order_mark(bytes));
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (bytes_start_with(start, signatures[i].start))
            return signatures[i].foreign;
    }
    if (text_is_utf16(bytes))
        return (Foreign){.description = "UTF-16 text"};
    if (scan_all_zero(bytes))
        return (Foreign){.description = "nothing but zeros"};
    return (Foreign){.description = looks_like_text(bytes) ? "text" : NULL};
}
