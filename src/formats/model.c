#include "formats/model.h"

#include "base/text.h"

Content content_of(Bytes bytes)
{
    if (bytes_start_with(bytes, text_of("MS3D000000")))
        return CONTENT_MS3D;
    return bytes.size && w3d_type_in(&w3d_file_type, bytes_u32(bytes, 0)) ? CONTENT_W3D : CONTENT_UNKNOWN;
}

Model model_parse(Arena *arena, Content claimed, Bytes bytes, uint64_t size)
{
    Model model = {bytes, size, claimed, size > MODEL_SIZE_LIMIT ? CONTENT_TOO_LARGE : content_of(bytes), NULL, NULL};
    if (model.found == claimed && claimed == CONTENT_W3D)
        model.w3d = w3d_parse(arena, bytes);
    else if (model.found == claimed && claimed == CONTENT_MS3D)
        model.ms3d = ms3d_parse(arena, bytes);
    return model;
}

bool model_is_fully_readable(const Model *model)
{
    if (!model->w3d)
        return model->ms3d && model->ms3d->whole;
    FOR_EACH(const W3dObject, object, model->w3d->objects) {
        if (object->chunk->type && !object->readable)
            return false;
    }
    return model->w3d->whole;
}
