/* Recognises files that are not stored as they are, and unpacks them. */
#pragma once

#include "base/arena.h"

enum {
    PACKING_SAMPLE_SIZE = 1024,
    MOST_UNPACKED = 512 << 20
};

typedef struct Compression {
    Bytes signature;
    const char *description;                                     /* completes "it ..." */
    bool (*unpack)(Arena *arena, Bytes packed, Bytes *unpacked); /* or NULL */
    bool is_of_game; /* so a header of eight bytes says for certain that it is this */
} Compression;

bool refpack_unpack(Arena *arena, Bytes packed, Bytes *unpacked);

/* The method whose signature starts the bytes, or NULL. */
const Compression *compression_of(Bytes start);

/* Replaces the bytes with what they unpack to, if they are compressed. Fails if a game could read what this cannot. */
MUST_USE Failure unpack(Arena *arena, Bytes *bytes);

/* Encryption leaves no signature, but it does leave noise, which no model or text resembles. */
bool looks_encrypted(Bytes start);
