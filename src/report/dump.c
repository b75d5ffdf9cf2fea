#include "report/dump.h"

void dump_model(Arena *arena, const Model *model, const char *path, bool as_json, Buffer *out)
{
    (void)arena;
    (void)as_json;
    buffer_format(out, "%s: %zu bytes\n", path, model->bytes.size);
}
