/* What the HTML report asks of whoever can read and draw models. */
#pragma once

#include "base/buffer.h"
#include "lint/finding.h"

typedef struct Panel {
    Buffer png;      /* empty if there is nothing to show; the report releases it */
    Strings remarks; /* printable sentences on what it lacks, or why there is none */
} Panel;

/* One model, as it is and as it was. */
typedef struct Figure {
    const Source *finder; /* the file that the findings stand on */
    const Source *model;  /* the same, or one that they blame */
    VECTOR(const Finding *) marked;

    bool is_compared; /* else there is no `before` */
    Panel before, after;
} Figure;

typedef struct Illustrator {
    void (*draw)(const void *context, Figure *const *figures, size_t count);
    const void *context;
} Illustrator;
