/* A model as the game puts it together, from however many files, and what it is used as. Its bones may say that; a
 * preset knows. A finding that rests on a preset stands on the preset. */
#pragma once

#include "formats/presets/presets.h"
#include "graph/links.h"
#include "rules/rigging/family.h"

typedef enum Body {
    BODY_NONE,
    BODY_VEHICLE, /* that the physics move */
    BODY_EMPLACEMENT,
    BODY_CHARACTER,
    BODY_TERRAIN,
} Body;

typedef struct Piece {
    Bytes name;                  /* without its model's */
    const OutlineObject *object; /* NULL unless the project holds it */
    uint16_t collision;          /* W3dCollision bits, if it is in the finest level of detail or an attachment */
} Piece;

typedef struct Assembly {
    Bytes name;
    Body body;
    Body body_by_bones;            /* as which the model's own file has been checked */
    const IniPreset *preset;       /* or NULL */
    const OutlineObject *skeleton; /* NULL if it has none, or if that is not known */
    VECTOR(Piece) pieces;
    uint16_t collision; /* of all its pieces */
    uint32_t levels;
    bool is_visible;
    bool has_unknown_skeleton;
    bool has_unknown_parts;       /* in a base, or nowhere to be found */
    bool has_unknown_attachments; /* the same; those of vehicles are muzzle flashes and smoke */

    Place place;
    const char *subject; /* to start a message with: "it", or "the vehicle of the preset Humvee" */
    const Source *file;  /* of the model, if the finding stands elsewhere */
} Assembly;

/* For each of the file's own models whose bones say what it is, or each model of the project that its presets name. */
typedef void AssemblyCheck(Lint *lint, const Assembly *model);
#define EACH_ASSEMBLY(function) .check.links = walk_assemblies, WITH_ITEM_CHECK(AssemblyCheck, function)
void walk_assemblies(Lint *lint, const Links *links);

/* The message follows the subject. Severity 0 is the rule's own. */
PRINTF_LIKE(4, 5) void report_on(Lint *lint, const Assembly *model, Severity severity, const char *format, ...);

bool has_bone(const Assembly *model, const char *name);

/* The first, as the game finds it; or NULL. */
const Piece *piece_named(const Assembly *model, const char *name);

/* Whether a fault that any model of this body can have is still to be reported. */
static inline bool is_first_look(const Assembly *model)
{
    return !model->preset || model->body != model->body_by_bones;
}
