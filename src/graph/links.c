#include "graph/links.h"

#include "base/path.h"
#include "base/text.h"

static const Image *image_of(const Links *links, const Edge *edge)
{
    ProjectFile *file = edge->target->presence == PRESENCE_FOUND ? edge->target->file : NULL;
    Bytes extension = file ? path_extension(file->source.path) : NO_BYTES;
    if (!file || file->is_excluded || (!links->is_ms3d && is_texture_source(&links->from, extension)))
        return NULL;
    const Image *image = file_image(links->from.kept, file);
    bool has_own_loader =
        links->is_ms3d ? file->source.kind != KIND_TEXTURE : links->from.tries_jpeg && text_is(extension, ".jpg");
    return image && has_own_loader && !image_is_lost(image) ? NULL : image;
}

void links_sort_out(Links *links, Edges edges)
{
    Arena *arena = links->from.arena;
    FOR_EACH(const Edge, edge, edges) {
        bool counts = edge->certainty == CERTAIN ||
                      (edge->certainty == LIKELY && edge->target && edge->target->presence == PRESENCE_REMOVED);
        if (!counts || !edge->target || edge->is_repeat || edge->is_drawn)
            continue;
        if (edge->kind == EDGE_TEXTURE)
            VECTOR_PUSH(arena, &links->textures, (TextureLink){edge, image_of(links, edge)});
        else if (edge->object)
            VECTOR_PUSH(arena, &links->objects, *edge);
        else
            VECTOR_PUSH(arena, &links->named, *edge);
    }
}
