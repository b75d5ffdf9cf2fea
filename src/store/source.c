#include "store/source.h"

#include "base/path.h"
#include "base/text.h"

FileKind kind_of_path(const char *path)
{
    static const struct {
        const char *extension;
        FileKind kind;
    } kinds[] = {
        {".w3d", KIND_W3D},     {".ms3d", KIND_MS3D},   {".ini", KIND_GAME_INI},
        {".big", KIND_ARCHIVE}, {".mix", KIND_ARCHIVE},
    };
    Bytes extension = path_extension(path);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (text_is(extension, kinds[i].extension))
            return text_is(text_of(path_name(path)), SETTINGS_FILE_NAME) ? KIND_OTHER : kinds[i].kind;
    }
    return KIND_OTHER;
}

bool source_is_alias(Arena *arena, const Source *source)
{
    const char *target = NULL;
    return tree_is_disk(source->tree) && file_is_link(source->location) &&
           !file_resolve(arena, source->location, &target) &&
           !text_equal(path_stem(target), path_stem(source->location));
}

Failure source_read(const Source *source, uint64_t limit, Buffer *contents, FileStatus *status)
{
    return source->tree->methods->read(source->tree, source->location, limit, contents, status);
}

Failure source_read_part(const Source *source, uint64_t offset, uint64_t size, Buffer *contents, FileStatus *status)
{
    return source->tree->methods->read_part(source->tree, source->location, offset, size, contents, status);
}

Failure source_read_model(const Source *source, Arena *arena, Buffer *contents, Model *model)
{
    FileStatus status;
    Failure failure = source_read(source, MODEL_SIZE_LIMIT, contents, &status);
    if (!failure)
        *model = model_parse(arena, source_claim(source), buffer_bytes(contents), status.size);
    return failure; // cppcheck-suppress returnDanglingLifetime ; it takes the tree's method for an initialiser
}
