/* Typed arrays that grow in an arena. A zeroed vector is empty. A push may move the items. */
#pragma once

#include <stdlib.h>

#include "base/arena.h"

// NOLINTBEGIN(bugprone-macro-parentheses): types and declared names cannot stand in parentheses
#define VECTOR(Type)                                                                                                   \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        size_t count;                                                                                                  \
        size_t capacity;                                                                                               \
    }

/* Items that stand in a row, and to which nothing is added. */
#define SLICE(Type)                                                                                                    \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        size_t count;                                                                                                  \
    }

/* Points `item` at each item in turn, of a vector or of anything else with `items` and `count`. */
#define FOR_EACH(Type, item, list) for (Type *item = (list).items; item && item != (list).items + (list).count; item++)
// NOLINTEND(bugprone-macro-parentheses)

#define VECTOR_PUSH(arena, vector, ...)                                                                                \
    ((vector)->items =                                                                                                 \
         vector_reserve(arena, (vector)->items, (vector)->count, &(vector)->capacity, sizeof((vector)->items[0])),     \
     (vector)->items[(vector)->count] = (__VA_ARGS__), (void)(vector)->count++)

/* Gives a copy of a vector items of its own. Until then, a push to either may free the other's. */
#define VECTOR_UNSHARE(arena, vector)                                                                                  \
    ((vector)->items = vector_duplicate(arena, (vector)->items, (vector)->count, sizeof((vector)->items[0])),          \
     (void)((vector)->capacity = (vector)->count))

/* Makes room in an empty vector. Growing step by step takes up to four times the memory. */
#define VECTOR_EXPECT(arena, vector, total)                                                                            \
    ((vector)->capacity = (total),                                                                                     \
     (void)((vector)->items = arena_allocate(arena, (vector)->capacity, sizeof((vector)->items[0]))))

#define VECTOR_LAST(vector) (&(vector).items[(vector).count - 1])

#define VECTOR_SORT(vector, compare) vector_sort((vector).items, (vector).count, sizeof((vector).items[0]), compare)

/* -1, 0 or 1, for comparison functions. */
#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

typedef VECTOR(const char *) Strings;
typedef VECTOR(Bytes) Names;

NEVER_NULL static inline void *vector_reserve(Arena *arena, void *items, size_t count, size_t *capacity,
                                              size_t item_size)
{
    if (items && count < *capacity)
        return items;
    *capacity = count ? 2 * count : 4;
    return arena_grow(arena, items, count * item_size, *capacity * item_size);
}

static inline void *vector_duplicate(Arena *arena, const void *items, size_t count, size_t item_size)
{
    return count ? memcpy(arena_grow(arena, NULL, 0, count * item_size), items, count * item_size) : NULL;
}

static inline void vector_sort(void *items, size_t count, size_t item_size, int (*compare)(const void *, const void *))
{
    if (count > 1)
        qsort(items, count, item_size, compare);
}

/* "a, b and c" */
NEVER_NULL static inline const char *strings_listed(Arena *arena, const Strings *items)
{
    const char *list = "";
    for (size_t i = 0; i < items->count; i++)
        list = arena_format(arena, "%s%s%s", list, !i ? "" : i + 1 == items->count ? " and " : ", ", items->items[i]);
    return list;
}

/* The items, with the separator between each two. */
NEVER_NULL const char *strings_joined(Arena *arena, const Strings *items, const char *separator);

/* For VECTOR_SORT. Names go without regard to letter case, unless nothing else parts them. */
int by_string(const void *a, const void *b);
int by_name_in_any_case(const void *a, const void *b);
