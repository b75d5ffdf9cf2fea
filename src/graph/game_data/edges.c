#include "graph/game_data/edges.h"

Edges game_data_edges(const GameData *data)
{
    const Viewpoint *from = &data->viewpoint;
    Edges edges = {0};
    FOR_EACH(const Mention, mention, data->mentions) {
        const DrawUse *use = mention->use;
        IniPlace at = use->written;
        if (mention->target)
            VECTOR_PUSH(from->arena, &edges,
                        (Edge){use->role == DRAW_MODEL ? EDGE_MODEL : EDGE_ANIMATION,
                               true,
                               .name = arena_copy(from->kept, use->name),
                               {at.file, at.offset, at.size, at.size, at.line},
                               .target = keep_resolution(from->kept, *mention->target)});
    }
    VECTOR_UNSHARE(from->kept, &edges);
    return edges;
}
