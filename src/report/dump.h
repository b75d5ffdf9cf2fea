/* --dump: a model's chunks or sections with their offsets, sizes and fields, as far as they can be read. */
#pragma once

#include "base/buffer.h"
#include "formats/model.h"

void dump_model(Arena *arena, const Model *model, const char *path, bool as_json, Buffer *out);
