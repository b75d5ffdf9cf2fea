/* For aabtree.c alone. */
#pragma once

#include "formats/w3d/aabtree.h"

/* Whether the tree is sound and laid out as exporters lay it out; if so, sets its depth. False proves nothing.
 * The mesh's shape must be sound, and the tree must have a node. */
bool w3d_prove_tree(Arena *arena, const W3dMesh *mesh, W3dTree *tree);
