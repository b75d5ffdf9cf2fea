/* What other families need of collision trees. */
#pragma once

#include "rules/prelude.h"

/* Lets several reports about one mesh share one rebuilt tree. It starts out zeroed. */
typedef struct TreeOffer {
    const W3dObject *object;
    const W3dMesh *mesh; /* NULL if no tree can be built for the object */
    bool is_made;
} TreeOffer;

/* If the chunk just reported as damaged is part of a collision tree, offers to build that anew, and returns true. */
bool offer_tree_around(Lint *lint, TreeOffer *offer, const W3dChunk *damaged);
