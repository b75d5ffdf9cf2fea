#include "report/outline.h"

void outline_model(Arena *arena, const Model *model, Buffer *out)
{
    (void)arena;
    buffer_format(out, "%zu bytes\n", model->bytes.size);
}
