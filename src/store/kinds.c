#include "store/kinds.h"

#include "base/attributes.h"
#include "base/text.h"

enum {
    EXTENSION_ROOM = 8
};

typedef struct Extension {
    char letters[EXTENSION_ROOM];
    FileKind kind;
} Extension;

/* Those of KIND_OTHER are known to name no art: sound, film, fonts, documents, and archives that no game opens. */
static const Extension extensions[] = {
    {".w3d", KIND_W3D},
    {".ms3d", KIND_MS3D},
    {".dds", KIND_TEXTURE},
    {".tga", KIND_TEXTURE},
    {".ini", KIND_GAME_INI},
    {".inc", KIND_INCLUDE},
    {".wnd", KIND_WINDOW},
    {".ddb", KIND_PRESETS},
    {".dep", KIND_DEPENDENCIES},
    {".lsd", KIND_LEVEL},
    {".ldd", KIND_LEVEL},
    {".lua", KIND_SCRIPT},
    {".png", KIND_IMAGE},
    {".jpg", KIND_IMAGE},
    {".jpeg", KIND_IMAGE},
    {".bmp", KIND_IMAGE},
    {".psd", KIND_IMAGE},
    {".tif", KIND_IMAGE},
    {".tiff", KIND_IMAGE},
    {".big", KIND_ARCHIVE},
    {".mix", KIND_ARCHIVE},
    {".dat", KIND_DATA},
    {".dbs", KIND_ARCHIVE},
    {".pkg", KIND_ARCHIVE},
    {".max", KIND_ARTWORK},
    {".blend", KIND_ARTWORK},
    {".gmax", KIND_ARTWORK},
    {".pcx", KIND_ARTWORK},
    {".wav"},
    {".mp3"},
    {".ogg"},
    {".bik"},
    {".vp6"},
    {".avi"},
    {".mp4"},
    {".gif"},
    {".ico"},
    {".ani"},
    {".cur"},
    {".ttf"},
    {".otf"},
    {".csf"},
    {".md"},
    {".html"},
    {".pdf"},
    {".log"},
    {".sarif"},
    {".zip"},
    {".7z"},
    {".rar"},
};

/* Retail lists have 50,000 rows, so each extension is compared as one number. */
static const Extension *extension_of(Bytes path)
{
    size_t size = 1;
    while (size < EXTENSION_ROOM && bytes_u8(path, path.size - size) != '.')
        size++;
    char wanted[EXTENSION_ROOM] = {0};
    for (size_t i = 0; i < size; i++)
        wanted[i] = (char)ascii_lower(bytes_u8(path, path.size - size + i));
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (memcmp(wanted, extensions[i].letters, sizeof wanted) == 0)
            return &extensions[i];
    }
    return NULL;
}

FileKind kind_of_name(Bytes path)
{
    const Extension *extension = extension_of(path);
    FileKind kind = extension ? extension->kind : KIND_OTHER;
    bool is_settings =
        kind == KIND_GAME_INI && (text_is(path, SETTINGS_FILE_NAME) || text_ends_with(path, "/" SETTINGS_FILE_NAME));
    return is_settings ? KIND_SETTINGS : kind;
}

const char *extension_of_kind(FileKind kind, size_t number)
{
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (extensions[i].kind == kind && !number--)
            return extensions[i].letters;
    }
    return NULL;
}

bool may_name_art(const char *path)
{
    const Extension *extension = extension_of(text_of(path));
    return !extension || (extension->kind && !kind_is_image(extension->kind) && extension->kind != KIND_ARTWORK);
}

FileKind kind_of_path(const char *path)
{
    return kind_of_name(text_of(path));
}
