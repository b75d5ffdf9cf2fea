/* --outline: a model in a few lines that diff well. */
#pragma once

#include "base/buffer.h"
#include "formats/model.h"

void outline_model(Arena *arena, const Model *model, Buffer *out);
