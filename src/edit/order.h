/* What an edit is asked to do, as the user typed it. */
#pragma once

#include "base/arena.h"
#include "base/geometry.h"

typedef enum EditKinds {
    EDIT_REPLACE_TEXTURE = 1 << 0,
    EDIT_RENAME_TEXTURE = 1 << 1,
    EDIT_RENAME_MODEL = 1 << 2,
    EDIT_COPY_MODEL = 1 << 3,
    EDIT_RENAME_BONE = 1 << 4, /* only these two go together */
    EDIT_RENAME_MESH = 1 << 5,
    EDIT_SET_BONE = 1 << 6,
    EDIT_MOVE_PART = 1 << 7,
    EDIT_REMOVE_PART = 1 << 8,

    EDITS_OF_TEXTURES = EDIT_REPLACE_TEXTURE | EDIT_RENAME_TEXTURE,
    EDITS_OF_MODELS = EDIT_RENAME_MODEL | EDIT_COPY_MODEL,
    EDITS_OF_PARTS = EDIT_RENAME_BONE | EDIT_RENAME_MESH,
    EDITS_THAT_RENAME = EDIT_RENAME_TEXTURE | EDIT_RENAME_MODEL | EDITS_OF_PARTS,
    EDITS_IN_FILES = EDIT_REPLACE_TEXTURE | EDITS_OF_PARTS | EDIT_SET_BONE | EDIT_MOVE_PART | EDIT_REMOVE_PART,
} EditKinds;

typedef struct Order {
    EditKinds kinds; /* 0 if there is no edit */
    Bytes old;       /* or the bone to set, or the part to move or remove */
    Bytes new;       /* or the bone that it is to hang from; a removal repeats the old one */
    Vec3 position;
    bool names_path; /* the old name was typed with its folder */
} Order;

/* Takes "OLD=NEW", "NAME=PARENT@X,Y,Z", "PART=BONE" or "PART". */
MUST_USE Failure order_take(Arena *arena, Order *order, EditKinds kind, const char *value);

/* The name of an image file without its extension, if it has one. */
Bytes texture_name_stem(Bytes name);

/* The name, without folders or extension, by which other files ask for what is edited. */
Bytes order_subject(const Order *order);
