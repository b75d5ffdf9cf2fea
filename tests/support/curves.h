/* Animations whose every frame is known, in the encodings for which no engine's output is at hand. */
#pragma once

#include "tests/support/scene.h"

enum {
    CURVE_FRAMES = 41 /* so that a delta channel has three packets */
};

/* The model "arm.w3d": a square on the bone HAND, 2 along x from ARM (bone 1), which is at the origin. And these, in
 * each of which ARM rises by a quarter each frame, and turns evenly from rest to a quarter turn about z:
 * arm_raw, arm_keys, arm_delta, arm_motion, arm_delta4 and arm_delta8. The first three hide HAND from frame 20, and the
 * others fade it evenly to nothing. arm_morph goes from the last frame of arm_raw back to its first, and so does
 * nothing else. */
void add_known_curves(Scene *scene);
