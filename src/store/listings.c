#include "store/listings.h"

#include "base/text.h"

static int by_name(const void *a, const void *b)
{
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

const Listing *listing_of(Listings *listings, Tree *tree, const char *location)
{
    Bytes key = text_of(arena_format(listings->arena, "%p %s", (void *)tree, location));
    Listing *listing = ARENA_NEW(listings->arena, Listing);
    listings->known.exact_case = true;
    const Listing *earlier = name_map_add(&listings->known, listings->arena, key, listing);
    if (earlier)
        return earlier;
    listing->failure = tree_list(tree, listings->arena, location, &listing->entries);
    VECTOR_SORT(listing->entries, by_name);
    return listing;
}

const char *listing_spelling(const Listing *listing, const char *name)
{
    const char *spelling = NULL;
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        if (entry->kind != ENTRY_FOLDER && text_is(text_of(entry->name), name) &&
            (!spelling || strcmp(entry->name, spelling) > 0))
            spelling = entry->name;
    }
    return spelling;
}

bool entry_is_walked(const FolderEntry *entry)
{
    return entry->kind == ENTRY_FOLDER && !entry->is_link && !text_is(text_of(entry->name), ".git");
}
