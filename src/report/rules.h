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

/* From what an artist sees in the game to the rules that can explain it. */
typedef struct SymptomName {
    Symptom symptom;
    Harm harm;         /* every rule with this harm can cause it too; or 0 */
    const char *word;  /* for --explain */
    const char *alike; /* further words, separated by spaces */
    const char *seen;
} SymptomName;

typedef SLICE(const SymptomName) SymptomNames;

SymptomNames all_symptoms(void);

/* NULL if the word names none. */
const SymptomName *symptom_named(Bytes word);

/* As in "pink, invisible, crash". */
NEVER_NULL const char *symptom_words(Arena *arena);

/* Lists the rules that name the symptom, and then those whose harm implies it. */
void explain_symptom(const Catalog *catalog, const SymptomName *name, Buffer *out);
