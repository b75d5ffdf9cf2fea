/* What other families need of collision trees. */
#pragma once

#include "formats/w3d/mesh.h"
#include "lint/lint.h"

/* Offers to mend the report just made by building the mesh's tree anew, if its triangles allow that. */
void offer_rebuilt_tree(Lint *lint, const W3dMesh *mesh);
