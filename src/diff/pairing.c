/* Finds each feature of a model in its earlier revision: by name, and failing that by likeness. */
#include "diff/describing.h"

enum {
    MOST_RENAMES_TRIED = 256 /* for one bone; it keeps the search linear */
};

typedef enum Likeness {
    SAME_FULL_NAME,
    SAME_NAME,
    SAME_SHAPE,
    SAME_OBJECT,
} Likeness;

/* The old features that have one key, in the order of the file. */
typedef struct Queue {
    Features waiting;
    size_t taken;
} Queue;

static void join(Feature *old, Feature *new)
{
    old->partner = new;
    new->partner = old;
}

/* The bone and the level of detail that its model gives an object. */
static uint64_t place_digest(const Feature *object)
{
    uint64_t digest = 0;
    for (size_t i = 0; object->part && i < object->part->traits.count; i++)
        digest += trait_digest(object->part->traits.items[i]);
    return digest;
}

/* Features with the same key are partners, and an empty key matches nothing. A mesh is known by its shape and its
 * place: the shape alone may be that of every wheel. A file seldom has two skeletons, containers or animations, so
 * there the kind will do. A part follows the object that it names through a renaming. */
static Bytes key_of(const Feature *feature, Likeness likeness, bool is_new)
{
    Arena *arena = feature->arena;
    if (likeness == SAME_OBJECT) {
        const Feature *object = is_new && feature->object ? feature->object->partner : NULL;
        return text_of(
            arena_format(arena, "%s %s", feature->noun, arena_string(arena, (object ? object : feature)->full_name)));
    }
    if (likeness == SAME_SHAPE && feature->shape)
        return text_of(arena_format(arena, "shape %llx %llx", (unsigned long long)trait_digest(feature->shape),
                                    (unsigned long long)place_digest(feature)));
    if (likeness == SAME_SHAPE && (feature->kind == FEATURE_OBJECT || feature->kind == FEATURE_MATERIAL))
        return NO_BYTES;
    Bytes name = likeness == SAME_FULL_NAME ? feature->full_name : likeness == SAME_NAME ? feature->name : NO_BYTES;
    return text_of(arena_format(arena, "%d %s", (int)feature->kind, arena_string(arena, name)));
}

static void pair_by(Arena *arena, const Features *old, const Features *new, Likeness likeness)
{
    NameMap queues = {0};
    FOR_EACH(Feature *const, feature, *old) {
        Bytes key = (*feature)->partner ? NO_BYTES : key_of(*feature, likeness, false);
        if (!key.size)
            continue;
        Queue *queue = name_map_entry(&queues, arena, key, sizeof *queue);
        VECTOR_PUSH(arena, &queue->waiting, *feature);
    }
    FOR_EACH(Feature *const, feature, *new) {
        Queue *queue = (*feature)->partner ? NULL : name_map_find(&queues, key_of(*feature, likeness, true));
        if (queue && queue->taken < queue->waiting.count)
            join(queue->waiting.items[queue->taken++], *feature);
    }
}

static bool stands_in_for(const Feature *new, const Feature *old)
{
    const Feature *earlier_parent = new->parent ? new->parent->partner : NULL;
    bool same_parent = new->parent ? earlier_parent &&earlier_parent == old->parent : !old->parent;
    return !old->partner && same_parent && poses_agree(old->pose, new->pose);
}

/* Unrelated bones meet at their parent's origin, and wherever pieces were cut from one mesh. */
static bool has_place_of_its_own(const Features *bones, const Feature *bone)
{
    FOR_EACH(Feature *const, other, *bones) {
        if (*other != bone && (*other)->parent == bone->parent && poses_agree((*other)->pose, bone->pose))
            return false;
    }
    return pose_distance(REST_POSE, bone->pose) > 0;
}

/* A bone was renamed if a new one has its parent and its pose, and either its number or a place that no other had. */
static void pair_renamed_bones(Arena *arena, const Features *old, const Features *new)
{
    Features gone = {0};
    size_t tried = 0;
    FOR_EACH(Feature *const, bone, *old) {
        if (!(*bone)->partner && tried++ < MOST_RENAMES_TRIED && has_place_of_its_own(old, *bone))
            VECTOR_PUSH(arena, &gone, *bone);
    }
    for (size_t number = 0; number < new->count; number++) {
        Feature *bone = new->items[number];
        if (!bone->partner && number < old->count && stands_in_for(bone, old->items[number]))
            join(old->items[number], bone);
        for (size_t i = 0; i < gone.count && !bone->partner; i++) {
            if (stands_in_for(bone, gone.items[i]))
                join(gone.items[i], bone);
        }
    }
}

void pair_features(Description *old, Description *new, FeatureKind with_members)
{
    for (Likeness likeness = SAME_FULL_NAME; likeness <= SAME_SHAPE; likeness++)
        pair_by(new->arena, &old->features, &new->features, likeness);
    FOR_EACH(Feature *const, feature, new->features) {
        if ((*feature)->kind != with_members || !(*feature)->partner)
            continue;
        const Features *earlier = &(*feature)->partner->members;
        pair_by(new->arena, earlier, &(*feature)->members, with_members == FEATURE_SKELETON ? SAME_NAME : SAME_OBJECT);
        if (with_members == FEATURE_SKELETON)
            pair_renamed_bones(new->arena, earlier, &(*feature)->members);
    }
}
