#include "lint/catalog.h"

#include "base/nearest.h"
#include "base/text.h"

static int by_id(const void *a, const void *b)
{
    return strcmp(((const CatalogEntry *)a)->rule->id, ((const CatalogEntry *)b)->rule->id);
}

Catalog catalog_of(Arena *arena, RuleFamilies families)
{
    Catalog catalog = {.families = families};
    FOR_EACH(const RuleFamily, family, families) {
        size_t first = catalog.entries.count;
        FOR_EACH(const RuleGroup *const, group, *family) {
            FOR_EACH(const Rule *const, rule, **group)
                VECTOR_PUSH(arena, &catalog.entries, (CatalogEntry){*rule, family});
        }
        if (catalog.entries.count > first)
            qsort(catalog.entries.items + first, catalog.entries.count - first, sizeof(CatalogEntry), by_id);
    }
    return catalog;
}

static Bytes nearest_word(const Catalog *catalog, Bytes word)
{
    Nearest nearest = {.wanted = word};
    FOR_EACH(const CatalogEntry, entry, catalog->entries) {
        Bytes id = text_of(entry->rule->id);
        if (text_equal(word, text_after(id, '/')))
            return id;
        nearest_consider(&nearest, id);
        nearest_consider(&nearest, text_of(entry->family->name));
    }
    return nearest.best;
}

Failure catalog_select(const Catalog *catalog, Arena *arena, Bytes word, Selector *selector)
{
    FOR_EACH(const CatalogEntry, entry, catalog->entries) {
        bool names_rule = text_is(word, entry->rule->id);
        if (names_rule || text_is(word, entry->family->name)) {
            *selector = (Selector){names_rule ? entry->rule : NULL, entry->family};
            return NULL;
        }
    }
    return arena_format(arena, "unknown rule or family '%s'; the nearest is '%s'", arena_string(arena, word),
                        arena_string(arena, nearest_word(catalog, word)));
}

Failure catalog_select_list(const Catalog *catalog, Arena *arena, Bytes list, Selectors *selectors)
{
    size_t earlier = selectors->count;
    for (Bytes word = text_next_word(&list); word.size; word = text_next_word(&list)) {
        Selector selector;
        Failure failure = catalog_select(catalog, arena, word, &selector);
        if (failure)
            return failure;
        VECTOR_PUSH(arena, selectors, selector);
    }
    return selectors->count == earlier ? "the list names no rule or family" : NULL;
}

Match selector_match(const Selector *selector, const CatalogEntry *entry)
{
    if (selector->rule)
        return selector->rule == entry->rule ? MATCH_EXACT : MATCH_NONE;
    return selector->family == entry->family ? MATCH_FAMILY : MATCH_NONE;
}

Match selectors_match(const Selectors *selectors, const CatalogEntry *entry)
{
    Match best = MATCH_NONE;
    FOR_EACH(const Selector, selector, *selectors) {
        Match match = selector_match(selector, entry);
        best = match > best ? match : best;
    }
    return best;
}
