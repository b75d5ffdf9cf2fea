/* Two revisions of a model or image, as the `change` family sees them. */
#pragma once

#include "diff/description.h"
#include "diff/logic_bones.h"
#include "project/resolve.h"
#include "store/revisions.h"

/* Of a model as a whole: scales about the origin, then turns about it, then moves. */
typedef struct Placement {
    float scale;  /* 0 if no one placement takes the old model to the new one, or if it has stayed put */
    Vec3 axes[3]; /* where x, y and z point afterwards */
    Vec3 shift;
    float tolerance;
    bool turns;
    const char *words; /* "scaled by 2 and moved by (0, 0, 1)" */
} Placement;

/* Either skeleton may be NULL. A file without meshes is judged by its bones. A mesh that has changed its bone but not
 * its place ceases to count as changed in shape. */
Placement placement_between(const Description *old, const Feature *old_skeleton, const Description *new,
                            const Feature *new_skeleton);

bool placement_explains(const Placement *placement, Vec3 from, Vec3 to);

/* A container or an animation, with the skeleton that it has in each revision, from its own file or another. */
typedef struct Rigging {
    const Feature *user; /* in the new revision; it has a partner */
    const Feature *old_skeleton;
    const Feature *new_skeleton;
    const char *skeleton_file; /* where the new skeleton comes from, if that is another file */
    bool skeleton_is_compared; /* in its own right, so that its bones need no second finding */
} Rigging;

typedef struct Change {
    const Description *old;              /* NULL for a model that was added */
    const Description *new;              /* NULL for one that was removed */
    Features old_features, new_features; /* these lists are empty unless there are two revisions */
    Features skeletons;                  /* of the new one, that can be compared */
    Features old_bones, new_bones;       /* of those and their partners */
    VECTOR(Rigging) rigs;
    Placement placement;
    const LogicBones *logic_bones;
    bool new_is_checked; /* by the other families, which tell of any damage */
} Change;

/* Whether both revisions have the feature, and it can be read in both. */
static inline bool is_comparable(const Feature *feature)
{
    return feature->partner && !feature->is_damaged && !feature->partner->is_damaged;
}

/* The first model on either revision of this skeleton, or NULL. */
const Feature *model_on(const Change *change, const Feature *skeleton);

typedef struct Comparison {
    const Model *old, *new; /* either may be NULL */
    Viewpoint old_view, new_view;
    const NameMap *compared; /* the old location of each model that is compared, by its new one */
} Comparison;

/* Fills in the descriptions, the rigs and the placement. A model that was removed is left undescribed. Returns false if
 * there can be no difference. */
bool change_between(const Comparison *comparison, Change *change);

/* What cannot be told is NULL or 0. */
typedef struct ImageFacts {
    const char *format;
    uint32_t width, height;
    uint32_t levels;   /* of a compressed DDS, with the largest */
    const char *alpha; /* "none", "cut-out" if each pixel is either clear or solid, or "smooth" */
    uint64_t pixels;   /* a digest */
} ImageFacts;

typedef struct ImageChange {
    ImageFacts old, new;
} ImageChange;

ImageFacts image_facts(const char *path, Bytes file);

/* Which model of an earlier revision a model of a later one continues. The game goes by a file's name alone, so a model
 * that moved to another folder, or changed its letter case, is still the same model. */
typedef struct ModelMatch {
    ProjectFile *old; /* NULL for a model that was added */
    ProjectFile *new; /* NULL for one that was removed */
} ModelMatch;

typedef VECTOR(ModelMatch) ModelMatches;

/* Leaves out the models that are twins. `renames` are those that version control has recognised. */
ModelMatches match_models(Arena *arena, const Project *old, const Project *new, Differences renames);

/* The same for the images that both have. One that was saved in another format continues its namesake. */
ModelMatches match_images(Arena *arena, const Project *old, const Project *new);
