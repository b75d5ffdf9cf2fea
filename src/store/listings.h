/* The folders that a run has listed. Each is read once, however often it is asked for, so all that the run learns of a
 * folder is from one moment. For one thread. Start with `Listings listings = {arena}`. */
#pragma once

#include "base/name_map.h"
#include "store/tree.h"

typedef struct Listing {
    FolderEntries entries;
    Failure failure;
} Listing;

typedef struct Listings {
    Arena *arena;
    NameMap known;
} Listings;

NEVER_NULL const Listing *listing_of(Listings *listings, Tree *tree, const char *location);

/* The name in the folder that is this one in any letter case and no folder, or NULL. Of two, the one in lower case. */
const char *listing_spelling(const Listing *listing, const char *name);

/* Whether a walk goes into this entry: a real folder that is not git's own. Links could form a loop. */
bool entry_is_walked(const FolderEntry *entry);
