#include "edit/folders.h"

#include "base/path.h"
#include "base/text.h"

enum {
    LETTERS = 2
};

/* What the art in the two-letter folders of one parent shows. */
typedef struct FolderLayout {
    size_t fitting, straying;
    const char *first_folder; /* that holds a fitting file */
    bool has_more_folders;
    NameMap spellings; /* of all the parent's folders, once a file moves among them */
} FolderLayout;

static bool has_two_letters(const char *folder)
{
    return strlen(path_name(folder)) == LETTERS;
}

static void count_file(Editor *editor, const char *location)
{
    Arena *arena = editor->arena;
    const char *folder = path_folder(arena, location);
    if (!has_two_letters(folder))
        return;
    Bytes parent = text_of(path_folder(arena, folder));
    FolderLayout *layout = name_map_find(&editor->layouts, parent);
    if (!layout) {
        layout = ARENA_NEW(arena, FolderLayout);
        name_map_add(&editor->layouts, arena, parent, layout);
    }
    if (!text_starts_with(path_stem(location), path_name(folder))) {
        layout->straying++;
        return;
    }
    layout->fitting++;
    layout->first_folder = layout->first_folder ? layout->first_folder : folder;
    layout->has_more_folders |= strcmp(layout->first_folder, folder) != 0;
}

/* NULL unless the files beneath the parent are sorted by their letters. One such folder may be chance, as in
 * ui/ui_button.tga, unless it lies where the game looks. */
static FolderLayout *layout_in(Editor *editor, const char *parent)
{
    bool is_counted = editor->layouts.entries;
    for (size_t i = 0; !is_counted && i < editor->graph->project->files.count; i++) {
        const Source *file = &editor->graph->project->files.items[i].source;
        if (file->kind == KIND_W3D || kind_is_image(file->kind))
            count_file(editor, file->location);
    }
    FolderLayout *layout = name_map_find(&editor->layouts, text_of(parent));
    Bytes name = text_of(path_name(parent));
    bool is_customary = text_is(name, "w3d") || text_is(name, "compiledtextures") || text_is(name, "textures");
    return layout && layout->fitting > layout->straying && (is_customary || layout->has_more_folders) ? layout : NULL;
}

/* As the folder is spelled if it exists; else in capitals if the file's present one is. */
static const char *spelling_of(Editor *editor, FolderLayout *layout, const Source *file, Bytes letters)
{
    Arena *arena = editor->arena;
    const char *folder = path_folder(arena, file->location);
    FolderEntries entries = {0};
    if (!layout->spellings.entries && tree_list(file->tree, arena, path_folder(arena, folder), &entries))
        entries.count = 0;
    FOR_EACH(const FolderEntry, entry, entries)
        name_map_add(&layout->spellings, arena, text_of(entry->name), entry->name);
    const char *existing = name_map_find(&layout->spellings, letters);
    return existing ? existing : spelled(editor, in_case_of(arena, text_of(path_name(folder)), letters));
}

const char *folder_for(Editor *editor, const Source *file, Bytes stem)
{
    const char *folder = path_folder(editor->arena, file->location);
    const char *parent = path_folder(editor->arena, folder);
    bool may_move = editor->games & (GAME_BFME | GAME_BFME2) && file->kind != KIND_MS3D && has_two_letters(folder) &&
                    !text_starts_with(stem, path_name(folder));
    FolderLayout *layout = may_move ? layout_in(editor, parent) : NULL;
    if (!layout)
        return folder;
    Bytes letters = bytes_slice(stem, 0, LETTERS);
    if (stem.size < LETTERS || text_ends_with(letters, " ") || text_ends_with(letters, ".")) {
        refuse(editor, "the name %s must start with two letters, which name its folder in this project",
               spelled(editor, stem));
        return folder;
    }
    return path_join(editor->arena, parent, spelling_of(editor, layout, file, letters));
}
