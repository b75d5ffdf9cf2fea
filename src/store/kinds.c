#include "store/kinds.h"

#include "base/attributes.h"
#include "base/text.h"

enum {
    EXTENSION_ROOM = 8
};

/* Retail lists have 50,000 rows, so each extension is compared as one number. */
static FileKind kind_of_extension(Bytes letters)
{
    static const struct {
        char extension[EXTENSION_ROOM];
        FileKind kind;
    } kinds[] = {
        {"w3d", KIND_W3D},     {"dds", KIND_TEXTURE},   {"tga", KIND_TEXTURE},  {"ini", KIND_GAME_INI},
        {"ms3d", KIND_MS3D},   {"inc", KIND_INCLUDE},   {"wnd", KIND_WINDOW},   {"lua", KIND_SCRIPT},
        {"png", KIND_IMAGE},   {"jpg", KIND_IMAGE},     {"jpeg", KIND_IMAGE},   {"bmp", KIND_IMAGE},
        {"psd", KIND_IMAGE},   {"tif", KIND_IMAGE},     {"tiff", KIND_IMAGE},   {"big", KIND_ARCHIVE},
        {"mix", KIND_ARCHIVE}, {"dat", KIND_DATA},      {"dbs", KIND_DATA},     {"pkg", KIND_DATA},
        {"max", KIND_ARTWORK}, {"blend", KIND_ARTWORK}, {"gmax", KIND_ARTWORK}, {"pcx", KIND_ARTWORK},
    };
    char wanted[EXTENSION_ROOM] = {0};
    for (size_t i = 0; i < letters.size; i++)
        wanted[i] = (char)ascii_lower(letters.data[i]);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (memcmp(wanted, kinds[i].extension, sizeof wanted) == 0)
            return kinds[i].kind;
    }
    return KIND_OTHER;
}

FileKind kind_of_name(Bytes path)
{
    size_t letters = 0;
    while (letters < EXTENSION_ROOM && bytes_u8(path, path.size - 1 - letters) != '.')
        letters++;
    FileKind kind = letters < EXTENSION_ROOM ? kind_of_extension(bytes_from(path, path.size - letters)) : KIND_OTHER;
    bool is_settings =
        kind == KIND_GAME_INI && (text_is(path, SETTINGS_FILE_NAME) || text_ends_with(path, "/" SETTINGS_FILE_NAME));
    return is_settings ? KIND_SETTINGS : kind;
}

FileKind kind_of_path(const char *path)
{
    return kind_of_name(text_of(path));
}
