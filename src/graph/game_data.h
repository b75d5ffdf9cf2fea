/* An INI file's Draw modules, joined to the models and animations that they name. */
#pragma once

#include "graph/definitions.h"
#include "graph/node.h"

/* What a model offers to game data. */
typedef struct Rig {
    Bytes model;
    const OutlineObject *object;
    const OutlineObject *skeleton; /* NULL if it has none */
    const Source *file;            /* if the project holds the model */
    const Outline *outline;        /* of its file */
    NameMap bones;                 /* OutlineBones */
    NameMap parts;                 /* OutlineParts, by full name and by what follows the first dot */
    const struct Rig *earlier;     /* before the change that is being checked; or NULL */
} Rig;

/* The states of a module that have one model and replace the same keys. */
typedef struct Look {
    const Rig *rig; /* NULL if it cannot be known */
    DrawSlots replaced;
    const DrawState *first;
    size_t states;
} Look;

typedef VECTOR(Look) Looks;

/* One name on one line, and the models that it meets. */
typedef struct Mention {
    const DrawModule *module;
    const IniName *use;
    Bytes name;
    Bytes key;
    IniPlace place;
    Bytes animation_state;         /* its flags, if the line stands in one of BFME's */
    const Resolution *target;      /* of a model or an animation */
    const OutlineObject *skeleton; /* of an animation, if it is known */
    const Look *own;               /* that of its own state, if it has one that shows something */
    Looks others;                  /* that inherit it, unless they replace its slot, or that it may be paired with */
} Mention;

/* A Draw module, state by state. */
typedef struct Drawing {
    const DrawModule *module;
    const Look *looks; /* one for each state. It has no `states` if that shows nothing */
    size_t first_mention, mention_count;
    bool shows_own_art; /* a model that the project holds, on an object that can appear */
} Drawing;

typedef struct GameData {
    const IniReading *reading;
    const IniContents *contents;
    const IniSetup *setup;
    Viewpoint viewpoint;
    const Definitions *definitions;
    const Resolution *const *targets; /* by the number of each asset */
    VECTOR(Mention) mentions;
    VECTOR(Drawing) drawings; /* one for each module */
} GameData;

/* In scratch memory. A module that shows nothing known has mentions only for the names that are new to the file. */
GameData game_data_of(const Viewpoint *from, const IniSetup *setup, const Node *node);

/* The bones that game logic finds in every model of Generals and Zero Hour: the StandardPublicBones of the nearest
 * GameData.ini, which replaces the game's; without one, the game's. In scratch memory. */
NameMap standard_public_bones(const GameData *data);

/* Only BFME finds an animation without its skeleton's name. */
static inline bool lacks_skeleton_name(const Mention *mention)
{
    return mention->use->role == DRAW_ANIMATION && !mention->module->is_bfme &&
           bytes_find(mention->name, '.') == mention->name.size;
}

static inline bool look_inherits(const Look *look, const Mention *mention)
{
    return !(look->replaced & draw_slot_bit(mention->use->slot));
}
