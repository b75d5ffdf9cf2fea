#include "base/json.h"

#include "base/memory.h"

static int append(const char *piece, size_t size, void *text)
{
    buffer_append(text, (Bytes){(const uint8_t *)piece, size});
    return 0;
}

void json_append(Buffer *text, json_t *value, size_t flags)
{
    if (json_dump_callback(value, append, text, flags | JSON_ENCODE_ANY) != 0)
        out_of_memory();
    json_decref(value);
}

void json_push(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        out_of_memory();
}

void json_put(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        out_of_memory();
}
