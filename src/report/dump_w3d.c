/* Dumps a W3D file's chunks, as the chunk table describes them. */
#include "base/text.h"
#include "report/dump.h"

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static void dump_chunk(Dump *dump, Arena *arena, const W3dChunk *chunk)
{
    const W3dType *type = chunk->type;
    dump_open(dump, w3d_chunk_name(arena, chunk), w3d_whole(chunk));
    if (type && type->head)
        dump_fields(dump, type->head, chunk->payload);
    if (type && type->element)
        dump_records(dump, type->element, w3d_records(chunk));
    if (type && type->shape == W3D_SHAPE_TEXT)
        dump_text(dump, "text", text_in(chunk->payload));
    W3D_FOR_CHILDREN(child, chunk)
        dump_chunk(dump, arena, child);
    dump_close(dump);
}

void dump_w3d(Dump *dump, Arena *arena, const W3dFile *file)
{
    W3D_FOR_CHILDREN(top, file->root)
        dump_chunk(dump, arena, top);
}
