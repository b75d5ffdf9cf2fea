#include "graph/links.h"

#include "base/path.h"
#include "base/text.h"

static const Image *image_of(const Links *links, const Edge *edge)
{
    ProjectFile *file = edge->target->presence == PRESENCE_FOUND ? edge->target->file : NULL;
    Bytes extension = file ? path_extension(file->source.path) : NO_BYTES;
    if (!file || file->is_excluded || (!links->is_ms3d && is_texture_source(&links->from, extension)))
        return NULL;
    const Image *image = file_image(file);
    bool has_own_loader =
        links->is_ms3d ? file->source.kind != KIND_TEXTURE : links->from.tries_jpeg && text_is(extension, ".jpg");
    return image && has_own_loader && !image_is_lost(image) ? NULL : image;
}

void links_sort_out(Links *links, const Node *node)
{
    Arena *arena = links->from.arena;
    links->node = node;
    FOR_EACH_EDGE(edge, node, EDGES_OF_ART) {
        bool counts =
            edge->certainty == CERTAIN || (edge->certainty == LIKELY && edge->target->presence == PRESENCE_REMOVED);
        if (!counts || edge->is_repeat)
            continue;
        if (edge->kind == EDGE_TEXTURE)
            VECTOR_PUSH(arena, &links->textures,
                        (TextureLink){vector_duplicate(arena, edge, 1, sizeof *edge), image_of(links, edge)});
        else if (edge->object)
            VECTOR_PUSH(arena, &links->objects, *edge);
        else
            VECTOR_PUSH(arena, &links->named, *edge);
    }
}

void links_find_new_names(Links *links, const Node *node, const ArtStems *named_before)
{
    enum {
        MOST_SLIPS = 12
    };
    Arena *arena = links->from.arena;
    ArtStems met = {0};
    FOR_EACH_EDGE(edge, node, EDGES_OF_TARGETS) {
        Presence presence = edge->target->presence;
        bool lacks_file =
            presence == PRESENCE_UNCHECKED || (presence == PRESENCE_ABSENT && links->from.bases && !links->is_ms3d);
        if (edge->certainty == CERTAIN && lacks_file && !stems_hold_target(named_before, edge->target) &&
            stems_add_target(&met, arena, edge->target))
            VECTOR_PUSH(arena, &links->new_names, *edge);
    }
    links->is_copy =
        links->new_names.count > MOST_SLIPS && !project_file_like(links->from.project->earlier, links->from.location);
}
