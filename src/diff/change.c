#include "diff/change.h"

#include "formats/w3d/container.h"

enum {
    MOST_RIGS = 16 /* in one file; each may cost two reads and a walk over a skeleton */
};

typedef struct Rigged {
    const Feature *skeleton; /* or NULL */
    Resolution home;         /* of one that lies in another file */
} Rigged;

/* The skeleton from the model's own file, or else from the one that the game would open. */
static Rigged find_skeleton(const Viewpoint *from, const Description *own, Bytes name)
{
    if (!name.size || name_map_find(&own->by_name[W3D_NAMESPACE_HIERARCHIES], name))
        return (Rigged){description_skeleton(own, name)};
    Rigged rigged = {.home = resolve_object(from, W3D_NAMESPACE_HIERARCHIES, name)};
    const Source *source = rigged.home.presence == PRESENCE_FOUND ? resolution_source(from, &rigged.home) : NULL;
    Model *model = ARENA_NEW(from->arena, Model);
    if (source && !source_keep_model(source, from->arena, model))
        rigged.skeleton = description_skeleton(description_of(from->arena, model, NULL), name);
    return rigged;
}

static bool is_compared(const Comparison *comparison, const Rigged *old, const Rigged *new)
{
    const char *earlier =
        new->home.file ? name_map_find(comparison->compared, text_of(new->home.file->source.location)) : NULL;
    return new->skeleton->partner == old->skeleton ||
           (earlier && old->home.file && strcmp(earlier, old->home.file->source.location) == 0);
}

static void find_rig(const Comparison *comparison, const Feature *user, Change *change)
{
    Arena *arena = comparison->new_view.arena;
    Rigged old = find_skeleton(&comparison->old_view, change->old, user->partner->skeleton);
    Rigged new = old.skeleton ? find_skeleton(&comparison->new_view, change->new, user->skeleton) : old;
    if (old.skeleton && new.skeleton)
        VECTOR_PUSH(arena, &change->rigs,
                    (Rigging){user, old.skeleton, new.skeleton,
                              new.home.file_name.size ? resolution_place(arena, &new.home) : NULL,
                              is_compared(comparison, &old, &new)});
}

static bool borrows_a_skeleton(const Model *model)
{
    for (size_t i = 0; model->w3d && i < model->w3d->objects.count; i++) {
        const W3dContainer *container = model->w3d->objects.items[i].container;
        if (container && container->hierarchy.size && !w3d_find_hierarchy(model->w3d, container->hierarchy))
            return true;
    }
    return false;
}

const Feature *model_on(const Change *change, const Feature *skeleton)
{
    FOR_EACH(const Rigging, rig, change->rigs) {
        if (rig->user->kind == FEATURE_CONTAINER &&
            (rig->new_skeleton == skeleton || rig->new_skeleton == skeleton->partner))
            return rig->user;
    }
    return NULL;
}

static Features bones_of(const Description *description)
{
    Features bones = {0};
    FOR_EACH(Feature *const, skeleton, description->features) {
        for (size_t i = 0;
             (*skeleton)->kind == FEATURE_SKELETON && is_comparable(*skeleton) && i < (*skeleton)->members.count; i++)
            VECTOR_PUSH(description->arena, &bones, (*skeleton)->members.items[i]);
    }
    return bones;
}

/* MS3D's vertices lie in the model's space. W3D's cannot be placed without the skeleton that their model names. */
static Placement placement_of(const Change *change)
{
    FOR_EACH(const Rigging, rig, change->rigs) {
        if (rig->user->kind == FEATURE_CONTAINER)
            return placement_between(change->old, rig->old_skeleton, change->new, rig->new_skeleton);
    }
    const Feature *skeleton = NULL;
    FOR_EACH(Feature *const, feature, change->new->features) {
        if ((*feature)->kind == FEATURE_CONTAINER && (*feature)->skeleton.size)
            return (Placement){0};
        if ((*feature)->kind == FEATURE_SKELETON && (*feature)->partner && change->new->model->w3d)
            skeleton = *feature;
    }
    return placement_between(change->old, skeleton ? skeleton->partner : NULL, change->new, skeleton);
}

bool change_between(const Comparison *comparison, Change *change)
{
    static const Description undescribed;
    const Model *old = comparison->old;
    const Model *new = comparison->new;
    Arena *arena = comparison->new_view.arena;
    if (!old || !new) {
        change->old = old ? &undescribed : NULL;
        change->new = new ? description_of(arena, new, NULL) : NULL;
        return true;
    }
    if ((new->w3d || new->ms3d) && bytes_equal(old->bytes, new->bytes) && !borrows_a_skeleton(new))
        return false;

    Description *earlier = description_of(arena, old, NULL);
    change->old = earlier;
    change->new = description_of(arena, new, earlier);
    change->old_features = change->old->features;
    change->new_features = change->new->features;
    change->old_bones = bones_of(change->old);
    change->new_bones = bones_of(change->new);
    size_t tried = 0;
    FOR_EACH(Feature *const, feature, change->new_features) {
        if ((*feature)->kind == FEATURE_SKELETON && is_comparable(*feature))
            VECTOR_PUSH(arena, &change->skeletons, *feature);
        if ((*feature)->skeleton.size && (*feature)->partner && tried++ < MOST_RIGS)
            find_rig(comparison, *feature, change);
    }
    change->placement = placement_of(change);
    return true;
}
