#include "formats/model.h"

#include "base/text.h"

Content content_of(Bytes bytes)
{
    if (bytes_start_with(bytes, text_of("MS3D000000")))
        return CONTENT_MS3D;
    W3dClaim first = w3d_claim_at(bytes);
    return first.exists && w3d_type_in(&w3d_file_type, first.id) ? CONTENT_W3D : CONTENT_UNKNOWN;
}

/* Other formats are made of ids and sizes too, but they spell their ids in letters: "RIFF", "IFX". */
static bool is_spelled(Bytes id)
{
    return bytes_u8(id, 0) >= 'A' && bytes_u8(id, 1) >= 'A' && bytes_u8(id, 2) >= 'A';
}

/* W3D has no signature, and a file may open with a chunk that no one knows. */
static bool is_w3d_behind_unknown_chunks(Bytes bytes)
{
    Bytes rest = bytes;
    while (rest.size && !w3d_starts_object(rest)) {
        W3dClaim claim = w3d_claim_at(rest);
        if (!claim.exists || !claim.fits)
            return false;
        rest = bytes_from(rest, W3D_CHUNK_HEADER_SIZE + claim.payload.size);
    }
    return rest.size || (bytes.size && !is_spelled(bytes));
}

static void parse_w3d(Arena *arena, Model *model)
{
    const W3dFile *file = model->found == CONTENT_W3D ? w3d_parse(arena, model->bytes) : NULL;
    if (!file || !file->whole)
        model->line_endings = line_endings_of_w3d(arena, model->bytes);
    model->w3d = model->line_endings.conversion ? NULL : file;
}

static void parse_ms3d(Arena *arena, Model *model)
{
    const Ms3dFile *file = ms3d_parse(arena, model->bytes);
    if (!file->whole && file->damage.section != MS3D_HEADER)
        model->diagnosis = ms3d_diagnose(arena, model->bytes);
    if (!file->whole || file->trailing.size)
        model->line_endings = line_endings_of_ms3d(arena, model->bytes, &model->diagnosis);
    model->ms3d = model->line_endings.conversion ? NULL : file;
}

Model model_parse(Arena *arena, Content claimed, Bytes bytes, uint64_t size)
{
    Model model = {bytes, size, claimed, size > MODEL_SIZE_LIMIT ? CONTENT_TOO_LARGE : content_of(bytes)};
    if (model.found == CONTENT_UNKNOWN && is_w3d_behind_unknown_chunks(bytes))
        model.found = CONTENT_W3D;
    /* A conversion can also hit the first id. */
    if (claimed == CONTENT_W3D && (model.found == claimed || model.found == CONTENT_UNKNOWN))
        parse_w3d(arena, &model);
    else if (claimed == CONTENT_MS3D && model.found == claimed)
        parse_ms3d(arena, &model);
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
