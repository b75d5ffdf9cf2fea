/* Files that are not on any disk, as a tree: alone, or laid over another tree, which then shows wherever they do not
 * cover it. Writing to one of them changes only the overlay. */
#pragma once

#include "base/name_map.h"
#include "store/tree.h"

/* Fills `room` with the bytes of a file from an offset. They all lie within its size. */
typedef Failure ByteSupplier(void *context, uint64_t offset, void *room, size_t size);

typedef struct Overlay {
    Tree tree;
    Tree *below; /* or NULL */
    Arena arena;
    NameMap items; /* by location */
    VECTOR(struct OverlayItem *) files;
    uint64_t changes; /* which stand in for a clock */
} Overlay;

/* The overlay must not move until it is closed. */
void overlay_open(Overlay *overlay, Tree *below);
void overlay_close(Overlay *overlay);

/* Each replaces what was at the location, and fails only if that is a folder or lies in a file. */

/* Copies the contents. */
MUST_USE Failure overlay_put(Overlay *overlay, const char *location, Bytes contents);

/* For a file that is read only when, and as far as, it is needed. */
MUST_USE Failure overlay_promise(Overlay *overlay, const char *location, uint64_t size, ByteSupplier *supply,
                                 void *context);

/* Also hides a file of the tree below. */
MUST_USE Failure overlay_remove(Overlay *overlay, const char *location);
