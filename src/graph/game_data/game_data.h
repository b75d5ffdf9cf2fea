/* An INI file's Draw modules, joined to the models and animations that they name. */
#pragma once

#include "graph/game_data/reading.h"
#include "graph/graph.h"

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
    const DrawUse *use;
    const Resolution *target;      /* of a model or an animation */
    const OutlineObject *skeleton; /* of an animation, if it is known */
    const Look *own;               /* that of its own state, if it has one that shows something */
    Looks others;                  /* that inherit it, unless they replace its slot, or that it may be paired with */
    bool is_repeat;                /* an earlier mention in the same dialect has the same target */
    bool is_linked;                /* the detail that was asked for gives it an edge */
} Mention;

/* A Draw module, state by state. */
typedef struct Drawing {
    const DrawModule *module;
    const Look *looks; /* one for each state. It has no `states` if that shows nothing */
    size_t first_mention, mention_count;
    bool shows_own_art; /* a model that the project holds, on an object that can appear */
} Drawing;

typedef struct GameData {
    IniReading reading;
    Viewpoint viewpoint;
    VECTOR(Mention) mentions;
    VECTOR(Drawing) drawings; /* one for each module */
    bool is_bfme;
} GameData;

/* Most modules show only the game's own models, of which nothing is known. Of their names, only those that are
 * linked get a mention. */
GameData game_data_of(const Viewpoint *from, IniReading reading, Detail detail);

static inline bool look_inherits(const Look *look, const Mention *mention)
{
    return !(look->replaced & mention->use->slot);
}
