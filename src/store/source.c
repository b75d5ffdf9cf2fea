#include "store/source.h"

#include "base/text.h"

Source *source_copy(Arena *arena, const Source *source)
{
    Source *copy = ARENA_NEW(arena, Source);
    *copy = *source;
    copy->path = arena_string(arena, text_of(source->path));
    copy->location = arena_string(arena, text_of(source->location));
    return copy;
}

Failure source_read(const Source *source, uint64_t limit, Buffer *contents, FileStatus *status)
{
    return tree_read(source->tree, source->location, limit, contents, status);
}

Failure source_read_part(const Source *source, uint64_t offset, uint64_t size, Buffer *contents, FileStatus *status)
{
    return tree_read_part(source->tree, source->location, offset, size, contents, status);
}

Failure source_read_text(const Source *source, Buffer *contents, FileStatus *status)
{
    Failure failure = source_read(source, TEXT_SIZE_LIMIT, contents, status);
    return !failure && status->size > TEXT_SIZE_LIMIT ? "it is larger than 256 MiB" : failure;
}

Failure source_keep_text(const Source *source, Arena *arena, Bytes *text)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure = source_read_text(source, &contents, &status);
    *text = buffer_keep(&contents, arena);
    return failure;
}

Failure source_read_model(const Source *source, Arena *arena, Buffer *contents, Model *model)
{
    FileStatus status;
    Failure failure = source_read(source, MODEL_SIZE_LIMIT, contents, &status);
    if (!failure)
        *model = model_parse(arena, source_claim(source), buffer_bytes(contents), status.size);
    return failure;
}

Failure source_keep_model(const Source *source, Arena *arena, Model *model)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure = source_read(source, MODEL_SIZE_LIMIT, &contents, &status);
    Bytes bytes = buffer_keep(&contents, arena);
    Content found = content_of(bytes);
    if (!failure)
        *model = model_parse(arena, found == CONTENT_UNKNOWN ? source_claim(source) : found, bytes, status.size);
    return failure;
}
