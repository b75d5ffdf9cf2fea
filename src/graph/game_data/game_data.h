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
    Names unchecked;          /* that the modules ask for which were not kept */
} GameData;

/* In a module that shows nothing known, only the names that are linked get a mention. */
GameData game_data_of(const Viewpoint *from, IniReading reading, Detail detail);

/* Only BFME finds an animation without its skeleton's name. */
static inline bool lacks_skeleton_name(const DrawModule *module, const DrawUse *use)
{
    return use->role == DRAW_ANIMATION && !module->is_bfme && bytes_find(use->name, '.') == use->name.size;
}

static inline Resolution resolve_drawn(const Viewpoint *from, DrawRole role, Bytes name)
{
    return role == DRAW_MODEL ? resolve_object(from, W3D_NAMESPACE_RENDER_OBJECTS, name)
                              : resolve_animation(from, name);
}

static inline bool look_inherits(const Look *look, const Mention *mention)
{
    return !(look->replaced & mention->use->slot);
}
