/* What Renegade's physics and combat code look up in a model, by name or by flag. */
#pragma once

#include "rules/prelude.h"

#define IN_RENEGADE .games = GAME_RENEGADE | GAME_W3DHUB, .engine_limit = true

/* A wheel's bone is "Wheel", a letter for its job, two characters for its number, and letters for what it does. */
enum {
    WHEEL_JOB = 5,
    WHEEL_NUMBER = 6,
    WHEEL_LETTERS = 8
};

/* The game takes any such bone for the point where a wheel touches the ground. */
static inline bool is_wheel(Bytes bone)
{
    return text_starts_with(bone, "WheelP");
}

/* Only these show that the artist meant a vehicle. */
static inline bool is_numbered_wheel(Bytes bone)
{
    return is_wheel(bone) && ascii_is_digit(bytes_u8(bone, WHEEL_NUMBER));
}

static inline bool wheel_has_letter(Bytes bone, char letter)
{
    Bytes letters = bytes_from(bone, WHEEL_LETTERS);
    return bytes_find(letters, (uint8_t)letter) < letters.size;
}

/* The game scrolls the textures of these meshes as a tracked vehicle moves. */
static inline bool is_track(Bytes mesh)
{
    uint8_t joint = bytes_u8(mesh, strlen("V_TRACK"));
    uint8_t side = ascii_lower(bytes_u8(mesh, strlen("V_TRACK_")));
    return (text_starts_with(mesh, "V_TRACK") || text_starts_with(mesh, "V_TREAD")) && (joint == '_' || joint == '-') &&
           (side == 'l' || side == 'r');
}
