/* A model to change. */
#pragma once

#include "tests/support/scene.h"

/* The bones of add_tank. */
enum {
    TANK_BODY = 1,
    TANK_MOUNT,  /* under BODY */
    TANK_MUZZLE, /* MUZZLE01, under MOUNT */
    TANK_FLAG,   /* under BODY, and the last */
};

/* The skeleton alone. */
NEVER_NULL Node *add_tank_bones(Node *file, const char *name);

/* The HLod TANK, with the meshes BODY (textured) and GUN (on MOUNT), for a skeleton of that name. */
void add_tank_parts(Node *file, const char *skeleton);

/* Both, and the animation TANK, in which FLAG moves along x. Returns the file. */
NEVER_NULL Node *add_tank(Scene *scene, const char *file_name);

void move_bone(Node *file, size_t bone, Vec3 translation);
void rename_bone(Node *file, size_t bone, const char *name);
void remove_last_bone(Node *file);
