/* The rules, described: --list-rules, --explain, and the help that other formats carry. */
#pragma once

#include "base/buffer.h"
#include "lint/catalog.h"

/* One titled paragraph of a rule's explanation. */
typedef struct Paragraph {
    const char *title;
    const char *text;
} Paragraph;

typedef VECTOR(Paragraph) Explanation;

/* As in "warning, off by default; effect: tools". */
const char *standing_of(Arena *arena, const Rule *rule);

Explanation explanation_of(Arena *arena, const Rule *rule);

void list_rules_as_text(Arena *arena, const Catalog *catalog, Buffer *out);
void list_rules_as_json(const Catalog *catalog, Buffer *out);

/* Explains one rule, or each rule of a family. */
void explain_rules(Arena *arena, const Catalog *catalog, const Selector *selector, Buffer *out);
