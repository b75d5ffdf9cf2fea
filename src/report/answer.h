/* The answer to a query, as text or JSON. */
#pragma once

#include "base/buffer.h"
#include "graph/query.h"

#define NO_SIZE UINT64_MAX

typedef struct AnswerRow {
    Hit hit;
    const char *path; /* as the user would name it */
    uint64_t bytes;   /* of a file of the project; else NO_SIZE */
} AnswerRow;

typedef struct Answer {
    VECTOR(AnswerRow) rows;
    bool lists_sizes;    /* and is no tree */
    const char *summary; /* a sentence */
    Strings notes;       /* on what the answer cannot know */
} Answer;

uint64_t answer_bytes(const Answer *answer);

/* "12 KB". Like Windows, it counts in 1,024s. */
NEVER_NULL const char *size_in_words(Arena *arena, uint64_t bytes);

void print_answer(Arena *arena, const Answer *answer, bool quiet, Buffer *out);
void print_answer_as_json(Arena *arena, const Answer *answer, Buffer *out);
