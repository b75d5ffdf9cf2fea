/* Renegade's preset databases and lists of dependencies, laid out as its level editor saves them. */
#pragma once

#include "tests/support/scene.h"

typedef enum Physics {
    PHYSICS_DECORATION = 0x20500,
    PHYSICS_HUMAN = 0x20501,
    PHYSICS_WHEELED = 0x20509,
    PHYSICS_TRACKED = 0x2050D,
    PHYSICS_AIRCRAFT = 0x2050E,
} Physics;

/* Returns the chunk that holds the presets. */
NEVER_NULL Node *add_database(Scene *scene, const char *name);

/* Each returns the chunk that holds the preset's data. */

/* A soldier if it is human, and else a vehicle, with the physics preset that names its model and has the next id.
 * `weapon` is an id, or 0. */
NEVER_NULL Node *add_unit(Node *presets, uint32_t id, const char *name, Physics physics, const char *model,
                          uint32_t weapon);
NEVER_NULL Node *add_weapon(Node *presets, uint32_t id, const char *name, const char *first_person, const char *icon);
NEVER_NULL Node *add_terrain(Node *presets, uint32_t id, const char *name, const char *model);

/* To a unit. */
void add_script(Node *unit, const char *parameters);
void set_animation(Node *unit, const char *animation);

void put_text_field(Node *chunk, uint8_t id, const char *text);

/* Blanks stand between the files. Returns the file. */
NEVER_NULL Node *add_dependencies(Scene *scene, const char *name, const char *files);
