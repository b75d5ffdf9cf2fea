/* --picture, the library's "scene", and what they share with the pictures of the HTML report. */
#pragma once

#include "check/check.h"
#include "scene/scene.h"

/* Draws the request's model, which has been checked. */
MUST_USE Failure draw_picture(const Inventory *inventory, const Results *results, Buffer *out);

MUST_USE Failure export_scene(Snapshot *snapshot, Buffer *out);

/* The rest is in shots.c. It works in the worker's scratch memory, and tasks may call it. */

MUST_USE Failure read_scene(Worker *worker, const Choices *choices, Side model, uint32_t texture_side,
                            const ModelScene **scene);

/* Gives NULL for a model without one. The motion lasts until the worker reads its next file. `name` may be empty. */
MUST_USE Failure read_motion(Worker *worker, const Choices *choices, Side model, Bytes name, const Motion **motion);

/* Whether it is about some frame, or some bone, of an animation. */
bool is_fault_in_motion(const Finding *finding);

/* Poses the scene of `model` at the frame at fault, which lies in that model. If the scene has no part, it gives way to
 * that of a model with its skeleton, which is returned; else the result is NULL. */
const Source *pose_at_fault(Worker *worker, const Choices *choices, Side model, const Finding *fault,
                            uint32_t texture_side, const ModelScene **scene);

uint32_t frame_at_fault(const Motion *motion, const Finding *fault);

/* Marks what a finding on the shot's model, on its animation or on game data is about. */
void mark_finding(Arena *arena, Shot *shot, const Finding *finding);
