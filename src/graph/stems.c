#include "graph/stems.h"

#include "base/path.h"

Bytes target_stem(const Resolution *target)
{
    return target ? name_stem(path_bare_name(target->file_name)) : NO_BYTES;
}

bool target_is_image(const Resolution *target)
{
    return target && !text_ends_with(target->file_name, ".w3d");
}

bool stems_add_file(ArtStems *stems, Arena *arena, const Source *file)
{
    return !name_map_add(&stems->of[kind_is_image(file->kind)], arena, path_stem(file->location), file);
}

bool stems_add_target(ArtStems *stems, Arena *arena, const Resolution *target)
{
    return target && !name_map_add(&stems->of[target_is_image(target)], arena, target_stem(target), target);
}

ArtStems stems_named_in(Arena *arena, const Graph *graph)
{
    ArtStems stems = {0};
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        FOR_EACH(const Resolution *const, target, graph_node(graph, file)->targets)
            stems_add_target(&stems, arena, *target);
    }
    return stems;
}

bool stems_hold_file(const ArtStems *stems, const Source *file)
{
    return name_map_find(&stems->of[kind_is_image(file->kind)], path_stem(file->location));
}

bool stems_hold_target(const ArtStems *stems, const Resolution *target)
{
    return target && name_map_find(&stems->of[target_is_image(target)], target_stem(target));
}
