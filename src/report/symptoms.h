/* From what an artist sees in the game to the rules that can explain it. */
#pragma once

#include "base/buffer.h"
#include "lint/catalog.h"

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
