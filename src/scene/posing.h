/* Moves a scene by an animation. Like the engine, it matches bones by their numbers and never by name. */
#pragma once

#include "scene/scene.h"

/* The model's animation of this name; or else the one that the game would ask its file for, or its first; NULL if it
 * has none. `from` is the view from the model, from which the motion borrows. */
const Motion *motion_of_model(Arena *arena, const Viewpoint *from, const Model *model, Bytes name);

/* Where each bone of a scene at rest stands at a frame, in the model's space. `room` and `states` have an item for each
 * bone. */
void scene_sample(const ModelScene *rest, const Motion *motion, uint32_t frame, BoneState *room, BoneState *states);

/* A scene at rest, moved to a frame; or with EVERY_FRAME left at rest, for its export to give them all. It borrows from
 * both. */
NEVER_NULL const ModelScene *scene_posed(Arena *arena, const ModelScene *rest, const Motion *motion, uint32_t frame);
