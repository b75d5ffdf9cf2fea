/* Finds the asset.dat that governs each model: the nearest in or above its folder, within git's work tree. It need not
 * lie in the project, because a repair must respect it however the model was named. */
#include "cli/stages.h"

#include "base/path.h"
#include "base/text.h"
#include "project/indexed.h"

typedef struct Governance {
    const IndexFile *index; /* or NULL */
} Governance;

static const IndexFile *read_index(Run *run, const char *location)
{
    IndexFile *file = ARENA_NEW(run->arena, IndexFile);
    file->source = (Source){run->workspace.tree, workspace_shown(&run->workspace, location), location, KIND_OTHER};
    Buffer *contents = &run->workers[0].contents;
    FileStatus status;
    file->failure = source_read(&file->source, ASSET_DAT_SIZE_LIMIT, contents, &status);
    if (!file->failure && status.size > ASSET_DAT_SIZE_LIMIT)
        file->failure = "it is larger than 256 MiB";
    if (!file->failure)
        file->failure = asset_dat_parse(run->arena, arena_copy(run->arena, buffer_bytes(contents)), &file->index);
    return file;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
static const IndexFile *index_for(Run *run, const char *folder)
{
    Governance *known = name_map_find(&run->asset_indexes, text_of(folder));
    if (known)
        return known->index;
    known = ARENA_NEW(run->arena, Governance);
    name_map_add(&run->asset_indexes, run->arena, text_of(folder), known);

    const char *name = NULL;
    FOR_EACH(const FolderEntry, entry, tree_list(run->workspace.tree, folder)->entries) {
        if (entry->kind == ENTRY_FILE && text_is(text_of(entry->name), ASSET_DAT_NAME) &&
            (!name || strcmp(entry->name, name) > 0))
            name = entry->name;
    }
    const char *parent = path_folder(run->arena, folder);
    const char *work_tree = workspace_folder(&run->workspace, folder)->work_tree;
    if (name)
        known->index = read_index(run, path_join(run->arena, folder, name));
    else if (strlen(parent) < strlen(folder) && !(work_tree && strcmp(work_tree, folder) == 0))
        known->index = index_for(run, parent);
    return known->index;
}

void find_asset_indexes(Run *run)
{
    FOR_EACH(Input *const, input, run->inputs) {
        const Source *source = &(*input)->source;
        if (source->kind == KIND_W3D && source->tree == run->workspace.tree)
            (*input)->index = index_for(run, path_folder(run->arena, source->location));
    }
}
