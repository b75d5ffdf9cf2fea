/* The little that jansson leaves to its callers. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

/* Appends the value's text, and releases the value. Its strings must be printable. */
void json_append(Buffer *text, json_t *value, size_t flags);

/* Each takes the value over. jansson gives NULL for a value that it has no memory for, which these then report. */
void json_push(json_t *array, json_t *value);
void json_put(json_t *object, const char *key, json_t *value);
