/* All rules, by family and then by id, and the words by which users pick them. */
#pragma once

#include "base/vector.h"
#include "lint/rule.h"

typedef SLICE(const RuleFamily) RuleFamilies;

typedef struct CatalogEntry {
    const Rule *rule;
    const RuleFamily *family;
} CatalogEntry;

typedef struct Catalog {
    RuleFamilies families;
    VECTOR(CatalogEntry) entries;
} Catalog;

/* One rule, or a whole family if `rule` is NULL. */
typedef CatalogEntry Selector;
typedef VECTOR(Selector) Selectors;

typedef enum Match {
    MATCH_NONE,
    MATCH_FAMILY,
    MATCH_EXACT,
} Match;

Catalog catalog_of(Arena *arena, RuleFamilies families);

/* A failure names the nearest right word. */
MUST_USE Failure catalog_select(const Catalog *catalog, Arena *arena, Bytes word, Selector *selector);

/* Appends a list that is separated by commas or spaces. */
MUST_USE Failure catalog_select_list(const Catalog *catalog, Arena *arena, Bytes list, Selectors *selectors);

Match selector_match(const Selector *selector, const CatalogEntry *entry);
Match selectors_match(const Selectors *selectors, const CatalogEntry *entry);

/* In rules/registry.c. */
RuleFamilies all_rule_families(void);
