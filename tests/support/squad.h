/* A soldier in three files, as games keep characters. A test leaves one out, or gives the skeleton too few bones. */
#pragma once

#include "tests/support/scene.h"

/* The skeleton GI_SKL with this many of the bones ROOTTRANSFORM, SPINE, HEAD and HAND. Returns the file. */
NEVER_NULL Node *add_soldier_skeleton(Scene *scene, const char *file_name, uint32_t bones);

/* The HLod GI_SKN, whose skin GI_SKN.BODY follows HAND (3). Returns the HLod's array of parts. */
NEVER_NULL Node *add_soldier_skin(Scene *scene, const char *file_name);

/* The animation GI_SKL.GI_RUN, which moves SPINE (1) and HAND (3). Returns the animation. */
NEVER_NULL Node *add_soldier_run(Scene *scene, const char *file_name);
