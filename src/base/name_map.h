/* A hash table from names to pointers, living in an arena. A zeroed NameMap is empty and ignores ASCII case.
 * Keys are borrowed. Several threads may read a map that none changes. */
#pragma once

#include "base/arena.h"

typedef struct NameMap {
    struct NameEntry *entries;
    bool exact_case;
} NameMap;

/* NULL if the name is absent. */
void *name_map_find(const NameMap *map, Bytes name);

/* Adds the name unless it is there, as the games keep the first of two. Returns the earlier value, or NULL. */
void *name_map_add(NameMap *map, Arena *arena, Bytes name, const void *value);

/* The name's value. If it has none yet, a copy of the name gets `size` zeroed bytes. */
NEVER_NULL void *name_map_entry(NameMap *map, Arena *arena, Bytes name, size_t size);
