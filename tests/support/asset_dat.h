/* Writes BFME's index for the files of a scene. */
#pragma once

#include "tests/support/scene.h"

/* Adds asset.dat, listing every W3D file in the scene as it is now. Returns it. */
NEVER_NULL Node *add_asset_dat(Scene *scene);
NEVER_NULL Node *add_asset_dat_with_texture(Scene *scene, const char *texture);

void put_index_string(Node *index, const char *text);

enum {
    ASSET_DAT_NEEDS = 12 /* the offset of their count */
};
