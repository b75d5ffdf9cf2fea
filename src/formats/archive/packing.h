/* Recognises members that are not stored as they are. */
#pragma once

#include "base/bytes.h"

enum {
    PACKING_SAMPLE_SIZE = 1024
};

/* The name of the method whose signature starts the bytes, or NULL. */
const char *compression_of(Bytes start);

/* Encryption leaves no signature, but it does leave noise, which no model or text resembles. */
bool looks_encrypted(Bytes start);
