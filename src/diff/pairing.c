/* Finds each feature of a model in its earlier revision: by name, and failing that by likeness. */
#include "diff/describing.h"

#include "base/text.h"

enum {
    MOST_RENAMES_TRIED = 256 /* for one bone; it keeps the search linear */
};

/* Features with the same key are partners. An empty key matches nothing. */
typedef Bytes KeyOf(Arena *arena, const Feature *feature, bool is_new);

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

static void pair_by(Arena *arena, const Features *old, const Features *new, KeyOf *key_of)
{
    NameMap queues = {0};
    FOR_EACH(Feature *const, feature, *old) {
        Bytes key = (*feature)->partner ? NO_BYTES : key_of(arena, *feature, false);
        if (!key.size)
            continue;
        Queue *queue = name_map_entry(&queues, arena, key, sizeof *queue);
        VECTOR_PUSH(arena, &queue->waiting, *feature);
    }
    FOR_EACH(Feature *const, feature, *new) {
        Queue *queue = (*feature)->partner ? NULL : name_map_find(&queues, key_of(arena, *feature, true));
        if (queue && queue->taken < queue->waiting.count)
            join(queue->waiting.items[queue->taken++], *feature);
    }
}

static Bytes key_with_kind(Arena *arena, const Feature *feature, Bytes name)
{
    return text_of(arena_format(arena, "%d %s", (int)feature->kind, arena_string(arena, name)));
}

static Bytes full_name_key(Arena *arena, const Feature *feature, bool is_new)
{
    (void)is_new;
    return key_with_kind(arena, feature, feature->full_name);
}

static Bytes name_key(Arena *arena, const Feature *feature, bool is_new)
{
    (void)is_new;
    return key_with_kind(arena, feature, feature->name);
}

/* The bone and the level of detail that its model gives an object. */
static uint64_t place_digest(const Feature *object)
{
    uint64_t digest = 0;
    for (size_t i = 0; object->part && i < object->part->traits.count; i++)
        digest += trait_digest(object->part->traits.items[i]);
    return digest;
}

/* A mesh is known by its shape and its place: the shape alone may be that of every wheel. A file seldom has two
 * skeletons, containers or animations, so there the kind will do. */
static Bytes likeness_key(Arena *arena, const Feature *feature, bool is_new)
{
    (void)is_new;
    if (feature->kind != FEATURE_OBJECT)
        return feature->kind == FEATURE_MATERIAL ? NO_BYTES : key_with_kind(arena, feature, NO_BYTES);
    FOR_EACH(Trait *const, trait, feature->traits) {
        if ((*trait)->aspect == ASPECT_SHAPE)
            return text_of(arena_format(arena, "shape %llx %llx", (unsigned long long)trait_digest(*trait),
                                        (unsigned long long)place_digest(feature)));
    }
    return NO_BYTES;
}

/* A part follows the object that it names through a renaming. */
static Bytes part_key(Arena *arena, const Feature *part, bool is_new)
{
    const Feature *object = is_new && part->object ? part->object->partner : NULL;
    return text_of(arena_format(arena, "%s %s", part->noun, arena_string(arena, (object ? object : part)->full_name)));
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

static void pair_features(Description *old, Description *new)
{
    pair_by(new->arena, &old->features, &new->features, full_name_key);
    pair_by(new->arena, &old->features, &new->features, name_key);
    pair_by(new->arena, &old->features, &new->features, likeness_key);
}

void pair_skeletons(Description *old, Description *new)
{
    pair_features(old, new);
    FOR_EACH(Feature *const, skeleton, new->features) {
        const Feature *earlier = (*skeleton)->partner;
        if (!earlier)
            continue;
        pair_by(new->arena, &earlier->members, &(*skeleton)->members, name_key);
        pair_renamed_bones(new->arena, &earlier->members, &(*skeleton)->members);
    }
}

void pair_the_rest(Description *old, Description *new)
{
    pair_features(old, new);
    FOR_EACH(Feature *const, feature, new->features) {
        if ((*feature)->kind == FEATURE_CONTAINER && (*feature)->partner)
            pair_by(new->arena, &(*feature)->partner->members, &(*feature)->members, part_key);
    }
}
