/* Writes BFME's index for the files of a scene. */
#pragma once

#include "tests/support/scene.h"

/* Adds asset.dat, listing every W3D file in the scene as it is now. Returns it. */
NEVER_NULL Node *add_asset_dat(Scene *scene);
NEVER_NULL Node *add_asset_dat_with_texture(Scene *scene, const char *texture);

void put_index_string(Node *index, const char *text);

/* For an index that is written piece by piece. */
NEVER_NULL Node *add_index_header(Scene *scene, uint32_t files, uint32_t needs);
void put_model_entry(Node *index, const SceneFile *file);
void put_texture_entry(Node *index, const char *name);
NEVER_NULL const char *in_lower_case(const char *text);
