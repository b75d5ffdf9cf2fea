/* The little that jansson leaves to its callers. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

/* Appends the value's text, and releases the value. Its strings must be printable. */
void json_append(Buffer *text, json_t *value, size_t flags);
