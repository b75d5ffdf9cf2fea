#include "store/overlay.h"

#include "base/path.h"
#include "base/text.h"

static const char no_such_file[] = "there is no such file";

typedef struct OverlayItem {
    const char *location;
    FileStatus status; /* of the kind ENTRY_MISSING once it is removed */
    Buffer contents;
    ByteSupplier *supply; /* in place of the contents; or NULL */
    void *context;
    VECTOR(const struct OverlayItem *) children;
} Item;

static Item *item_at(const Overlay *overlay, const char *location)
{
    return name_map_find(&overlay->items, text_of(location));
}

static Failure item_status(Tree *tree, const char *location, FileStatus *status)
{
    const Overlay *overlay = tree->state;
    const Item *item = item_at(overlay, location);
    if (!item && overlay->below)
        return tree_status(overlay->below, location, status);
    *status = item ? item->status : (FileStatus){.kind = ENTRY_MISSING};
    return status->kind ? NULL : no_such_file;
}

static Failure list_items(Tree *tree, Arena *arena, const char *location, FolderEntries *entries)
{
    const Overlay *overlay = tree->state;
    const Item *folder = item_at(overlay, location);
    if (!folder)
        return overlay->below ? tree_list(overlay->below, arena, location, entries) : no_such_file;
    FolderEntries lower = {0};
    if (overlay->below && tree_list(overlay->below, arena, location, &lower))
        lower.count = 0;
    FOR_EACH(const FolderEntry, entry, lower) {
        if (!item_at(overlay, path_join(arena, location, entry->name)))
            VECTOR_PUSH(arena, entries, *entry);
    }
    FOR_EACH(const Item *const, child, folder->children) {
        if ((*child)->status.kind)
            VECTOR_PUSH(arena, entries, (FolderEntry){path_name((*child)->location), (*child)->status.kind});
    }
    return NULL;
}

static Failure read_part(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                         FileStatus *status)
{
    const Overlay *overlay = tree->state;
    const Item *item = item_at(overlay, location);
    if (!item && overlay->below)
        return tree_read_part(overlay->below, location, offset, size, contents, status);
    contents->size = 0;
    Failure failure = item_status(tree, location, status);
    if (!item || status->kind != ENTRY_FILE)
        return failure ? failure : "not a regular file";
    if (!item->supply) {
        buffer_append(contents, bytes_slice(buffer_bytes(&item->contents), offset, size));
        return NULL;
    }
    uint64_t left = offset < status->size ? status->size - offset : 0;
    size_t wanted = (size_t)(size < left ? size : left);
    failure = wanted ? item->supply(item->context, offset, buffer_reserve(contents, wanted), wanted) : NULL;
    contents->size = failure ? 0 : wanted;
    return failure;
}

static Failure read_whole(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status)
{
    const Overlay *overlay = tree->state;
    const Item *item = item_at(overlay, location);
    if (!item && overlay->below)
        return tree_read(overlay->below, location, limit, contents, status);
    return read_part(tree, location, 0, item && item->status.size > limit ? 0 : limit, contents, status);
}

static Failure resolve(Tree *tree, Arena *arena, const char *location, const char **resolved)
{
    const Overlay *overlay = tree->state;
    const Item *item = item_at(overlay, path_tidy(arena, text_of(location)));
    bool is_below = overlay->below && (!item || item->status.kind == ENTRY_FOLDER);
    *resolved = is_below ? tree_resolve(overlay->below, arena, location) : NULL;
    if (!*resolved && item && item->status.kind)
        *resolved = item->location;
    return *resolved ? NULL : no_such_file;
}

static Failure write_item(Tree *tree, const char *location, Bytes contents, const FileStatus *expected)
{
    Overlay *overlay = tree->state;
    if (!item_at(overlay, location) && overlay->below)
        return tree_write(overlay->below, location, contents, expected);
    return overlay_put(overlay, location, contents);
}

static Failure create_item(Tree *tree, const char *location, Bytes contents, const char *like)
{
    Overlay *overlay = tree->state;
    if (!item_at(overlay, location) && overlay->below)
        return tree_create(overlay->below, location, contents, like);
    return overlay_put(overlay, location, contents);
}

static Failure remove_item(Tree *tree, const char *location)
{
    Overlay *overlay = tree->state;
    if (!item_at(overlay, location) && overlay->below)
        return tree_remove(overlay->below, location);
    return overlay_remove(overlay, location);
}

static Failure move_item(Tree *tree, const char *location, const char *new_location)
{
    Overlay *overlay = tree->state;
    if (!item_at(overlay, location) && overlay->below)
        return tree_move(overlay->below, location, new_location);
    Buffer contents = {0};
    FileStatus status;
    Failure failure = read_whole(tree, location, SIZE_MAX, &contents, &status);
    failure = failure ? failure : overlay_put(overlay, new_location, buffer_bytes(&contents));
    buffer_release(&contents);
    return failure ? failure : overlay_remove(overlay, location);
}

static Failure lock_folder(Tree *tree, const char *folder, FolderLock *lock)
{
    const Overlay *overlay = tree->state;
    bool lies_below = overlay->below && tree_kind_at(overlay->below, folder) == ENTRY_FOLDER;
    return lies_below ? overlay->below->methods->lock(overlay->below, folder, lock) : NULL;
}

/* The overlay's own folders come with their files. */
static Failure make_folder(Tree *tree, const char *location)
{
    const Overlay *overlay = tree->state;
    return overlay->below ? tree_make_folder(overlay->below, location) : NULL;
}

/* Brings the folders above it too. NULL if something of the other kind is in the way. */
// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
static Item *make_item(Overlay *overlay, const char *location, bool is_folder)
{
    Item *item = item_at(overlay, location);
    if (item)
        return (item->status.kind == ENTRY_FOLDER) == is_folder ? item : NULL;
    Arena *arena = &overlay->arena;
    const char *above = path_folder(arena, location);
    bool is_top = strlen(above) >= strlen(location);
    Item *folder = is_top ? NULL : make_item(overlay, above, true);
    if (!folder && !is_top)
        return NULL;
    item = ARENA_NEW(arena, Item);
    *item = (Item){arena_string(arena, text_of(location)), .status.kind = is_folder ? ENTRY_FOLDER : ENTRY_MISSING};
    name_map_add(&overlay->items, arena, text_of(item->location), item);
    if (folder)
        VECTOR_PUSH(arena, &folder->children, item);
    if (!is_folder)
        VECTOR_PUSH(arena, &overlay->files, item);
    return item;
}

static Failure replace(Overlay *overlay, const char *location, Item fresh, Bytes contents)
{
    Item *item = make_item(overlay, location, false);
    if (!item)
        return "a folder and a file cannot have the same path";
    buffer_append(&fresh.contents, contents);
    buffer_release(&item->contents);
    fresh.location = item->location;
    fresh.status.changed = ++overlay->changes;
    fresh.status.is_unsaved = overlay->below;
    *item = fresh;
    return NULL;
}

Failure overlay_put(Overlay *overlay, const char *location, Bytes contents)
{
    return replace(overlay, location, (Item){.status = {ENTRY_FILE, contents.size}}, contents);
}

Failure overlay_promise(Overlay *overlay, const char *location, uint64_t size, ByteSupplier *supply, void *context)
{
    return replace(overlay, location, (Item){.status = {ENTRY_FILE, size}, .supply = supply, .context = context},
                   NO_BYTES);
}

Failure overlay_remove(Overlay *overlay, const char *location)
{
    return replace(overlay, location, (Item){0}, NO_BYTES);
}

void overlay_open(Overlay *overlay, Tree *below)
{
    static const TreeMethods methods = {item_status, list_items, read_whole,  read_part,   resolve,    write_item,
                                        create_item, move_item,  remove_item, lock_folder, make_folder};
    *overlay = (Overlay){{&methods, overlay}, below, .items.exact_case = true};
}

void overlay_close(Overlay *overlay)
{
    FOR_EACH(Item *const, file, overlay->files)
        buffer_release(&(*file)->contents);
    arena_release(&overlay->arena);
}
