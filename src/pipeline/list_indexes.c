/* Finds the asset.dat that governs each model: the nearest in or above its folder, within git's work tree. It need not
 * lie in the project, because a repair must respect it however the model was named. */
#include "pipeline/listing.h"

#include "base/path.h"
#include "base/text.h"

typedef struct Governance {
    const IndexFile *index; /* or NULL */
} Governance;

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
const IndexFile *index_for(Workspace *workspace, NameMap *by_folder, const char *folder)
{
    Arena *arena = workspace->arena;
    Governance *known = name_map_find(by_folder, text_of(folder));
    if (known)
        return known->index;
    known = ARENA_NEW(arena, Governance);
    name_map_add(by_folder, arena, text_of(folder), known);

    const char *name = listing_spelling(listing_of(&workspace->listings, workspace->tree, folder), ASSET_DAT_NAME);
    const char *parent = path_folder(arena, folder);
    const char *work_tree = workspace_folder(workspace, folder)->work_tree;
    if (name) {
        const char *location = path_join(arena, folder, name);
        known->index =
            index_file_of(arena, (Source){workspace->tree, run_shown(workspace->run, location), location, KIND_DATA});
    } else if (strlen(parent) < strlen(folder) && !(work_tree && strcmp(work_tree, folder) == 0)) {
        known->index = index_for(workspace, by_folder, parent);
    }
    return known->index;
}

void list_indexes(Inventory *inventory)
{
    Workspace *workspace = inventory->workspace;
    NameMap by_folder = {.exact_case = true};
    FOR_EACH(Input *const, input, inventory->inputs) {
        const Source *source = &(*input)->source;
        if (source->kind == KIND_W3D && !source->tree->archive)
            (*input)->index = index_for(workspace, &by_folder, path_folder(workspace->arena, source->location));
    }
}
