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
    FOR_EACH(const Edge, edge, edges) {
        if (!edge->is_certain || edge->is_repeat)
            continue;
        if (edge->kind == EDGE_TEXTURE)
            VECTOR_PUSH(links->from.arena, &links->textures, (TextureLink){edge, image_of(links, edge)});
        else if (edge->object)
            VECTOR_PUSH(links->from.arena, &links->objects, *edge);
    }
}
