#include "graph/links.h"

#include "base/path.h"
#include "base/text.h"

static bool is_read_as_it_is(const Links *links, const ProjectFile *file)
{
    Bytes extension = path_extension(file->source.path);
    if (links->is_ms3d)
        return file->source.kind == KIND_TEXTURE;
    return !is_texture_source(&links->from, extension) && !(links->from.tries_jpeg && text_is(extension, ".jpg"));
}

static const Image *image_of(const Links *links, const Edge *edge)
{
    ProjectFile *file = edge->target->presence == PRESENCE_FOUND ? edge->target->file : NULL;
    return file && is_read_as_it_is(links, file) && !file->is_excluded ? file_image(links->from.kept, file) : NULL;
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
