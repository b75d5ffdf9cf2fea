/* Packs a scene's files into archives, as sound packers do. A test breaks what it needs. */
#pragma once

#include "tests/support/scene.h"

enum {
    BIG_FIRST_ENTRY = 16,
    BIG_ENTRY_NAME = 8,
    MIX_INDEX_FIELD = 4,
    MIX_NAMES_FIELD = 8,
    MIX_ENTRY_SIZE = 12,
};

/* Appends a member even if one has that name already, and returns its contents. */
NEVER_NULL Node *add_packed(Scene *members, const char *name, const char *text);

/* The same members, each with this before its name. */
NEVER_NULL const Scene *in_folder(const char *folder, const Scene *members);

/* Each returns the archive. */
NEVER_NULL Node *add_big(Scene *scene, const char *name, const Scene *members);
NEVER_NULL Node *add_mix(Scene *scene, const char *name, const Scene *members);

void set_big_endian(Node *node, size_t offset, uint32_t value);

/* Where an entry of a MIX's index starts. */
size_t mix_entry(const Node *mix, size_t number);
