/* --picture, and the library's "scene". */
#pragma once

#include "check/check.h"
#include "scene/picture.h"

/* Draws the request's model, which has been checked. */
MUST_USE Failure draw_picture(const Inventory *inventory, const Results *results, Buffer *out);

MUST_USE Failure export_scene(Snapshot *snapshot, Buffer *out);

/* Reads a model for drawing, into the worker's scratch memory. Tasks may call it. */
MUST_USE Failure read_scene(Worker *worker, const Choices *choices, Side model, uint32_t texture_side,
                            const ModelScene **scene);

Highlight highlight_of(const Finding *finding);
