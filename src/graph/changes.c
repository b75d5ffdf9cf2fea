#include "graph/changes.h"

#include "project/earlier.h"

static bool images_are_alike(const Image *a, const Image *b)
{
    return a && b && a->fault == b->fault && a->width == b->width && a->height == b->height && !image_is_cut(a) &&
           !image_is_cut(b);
}

bool users_may_notice(Arena *kept, const Project *project, ProjectFile *file)
{
    ProjectFile *earlier = file_as_it_was(project, file);
    if (!earlier || earlier->twin)
        return !earlier;
    if (file->source.kind == KIND_W3D)
        return !outlines_offer_alike(file_outline(kept, earlier), file_outline(kept, file));
    return kind_is_image(file->source.kind) && !images_are_alike(file_image(kept, earlier), file_image(kept, file));
}

void stems_add_rigged(ArtStems *stems, Arena *arena, const Graph *graph)
{
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        FOR_EACH(const Edge, edge, graph_node(graph, file)->edges) {
            if (edge->kind == EDGE_SKELETON && edge->object && stems_hold_target(stems, edge))
                stems_add_file(stems, arena, &file->source);
        }
    }
}

bool edge_is_in_changed_file(const Project *project, const Edge *edge)
{
    const ProjectFile *file = edge->at.file ? project_file_like(project, edge->at.file->location) : NULL;
    return file && file_has_changed(project, file);
}
