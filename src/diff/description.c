#include "diff/describing.h"

static Feature *new_feature(Arena *arena, Features *list, FeatureKind kind, const char *noun, Bytes name)
{
    Feature *feature = ARENA_NEW(arena, Feature);
    *feature = (Feature){arena, kind, noun, name, name, list->count};
    VECTOR_PUSH(arena, list, feature);
    return feature;
}

Feature *add_feature(Description *description, FeatureKind kind, const char *noun, Bytes name)
{
    return new_feature(description->arena, &description->features, kind, noun, name);
}

Feature *add_member(Feature *owner, FeatureKind kind, const char *noun, Bytes name)
{
    Feature *member = new_feature(owner->arena, &owner->members, kind, noun, name);
    name_map_add(&owner->members_by_name, owner->arena, name, member);
    member->owner = owner;
    member->number = (uint32_t)member->rank;
    return member;
}

Trait *trait_of(Feature *feature, Aspect aspect, const char *label)
{
    FOR_EACH(Trait *const, known, feature->traits) {
        if (strcmp((*known)->label, label) == 0)
            return *known;
    }
    Trait *trait = ARENA_NEW(feature->arena, Trait);
    *trait = (Trait){feature->arena, aspect, label};
    VECTOR_PUSH(feature->arena, &feature->traits, trait);
    return trait;
}

Trait *state(Feature *feature, Aspect aspect, const char *label, const char *format, ...)
{
    Trait *trait = trait_of(feature, aspect, label);
    FORMAT_ARGUMENTS(text, feature->arena, format);
    trait->text = text;
    trait->exact = digest_of_name(text_of(trait->text));
    return trait;
}

void state_names(Feature *feature, Aspect aspect, const char *label, Names names)
{
    VECTOR_SORT(names, by_name_in_any_case);
    Trait *trait = trait_of(feature, aspect, label);
    Strings list = {0};
    FOR_EACH(const Bytes, name, names) {
        if (name == names.items || !text_equal(name[-1], *name))
            VECTOR_PUSH(feature->arena, &list, arena_string(feature->arena, *name));
    }
    for (size_t i = 0; aspect == ASPECT_TEXTURES && i < list.count; i++)
        settings_add(feature->arena, &trait->settings, "", list.items[i]);
    state(feature, aspect, label, "%s", list.count ? strings_joined(feature->arena, &list, ", ") : "none");
}

Trait *spread_over(Feature *mesh, Aspect aspect, const char *label, Spread spread)
{
    Trait *trait = trait_of(mesh, aspect, label);
    trait->spread = spread;
    trait->follows = ASPECT_TRIANGLES | ASPECT_SHAPE;
    trait->values.count = 0; /* of two arrays of one kind, the engine keeps the later */
    return trait;
}

void state_shape(Feature *mesh, Spread triangles)
{
    state(mesh, ASPECT_TRIANGLES, "triangles", "%u", triangles.triangles);
    mesh->shape = spread_over(mesh, ASPECT_SHAPE, "shape", triangles);
}

const Feature *bone_numbered(const Feature *skeleton, uint32_t number)
{
    return skeleton && number < skeleton->members.count ? skeleton->members.items[number] : NULL;
}

uint64_t bone_identity(const Feature *skeleton, uint32_t number)
{
    const Feature *bone = bone_numbered(skeleton, number);
    return bone ? digest_of_name(bone->partner ? bone->partner->name : bone->name) : number;
}

int by_bone(const void *a, const void *b)
{
    const BoneKeys *first = a;
    const BoneKeys *second = b;
    int order = ORDER_OF(first->bone, second->bone);
    order = order ? order : ORDER_OF(first->kind, second->kind);
    return order ? order : ORDER_OF(first->keys, second->keys);
}

/* A parent that is out of order, which the pivot rules report, counts as the root. */
Pose *skeleton_poses(Arena *arena, const Feature *skeleton, const Feature *animation, Moment moment)
{
    size_t count = skeleton->members.count;
    Pose *poses = ARENA_ARRAY(arena, Pose, count);
    for (size_t i = 0; i < count; i++)
        poses[i] = i || !skeleton->has_fixed_root ? skeleton->members.items[i]->pose : REST_POSE;
    if (animation && animation->motion) {
        BoneState *states = ARENA_ARRAY(arena, BoneState, count);
        motion_sample(animation->motion, moment == LAST_FRAME ? motion_last_frame(animation->motion) : 0, states,
                      count);
        for (size_t i = 1; i < count; i++)
            poses[i] = pose_within(poses[i], states[i].pose);
    }
    for (size_t i = 1; i < count; i++) {
        const Feature *parent = skeleton->members.items[i]->parent;
        if (parent && parent->number < i)
            poses[i] = pose_within(poses[parent->number], poses[i]);
    }
    return poses;
}

const char *vector_in_words(Arena *arena, Vec3 vector)
{
    return floats_in_words(arena, BYTES_OF(vector));
}

static int by_aspect_and_label(const void *a, const void *b)
{
    const Trait *first = *(Trait *const *)a;
    const Trait *second = *(Trait *const *)b;
    int order = ORDER_OF(first->aspect, second->aspect);
    return order ? order : strcmp(first->label, second->label);
}

/* A trait that only one side has comes with a chunk that only that side has, and is told of as that. */
static void mark_differences(const Feature *feature)
{
    VECTOR_SORT(feature->traits, by_aspect_and_label);
    const Feature *old = feature->partner;
    unsigned changed = 0;
    for (size_t i = 0; old && old->traits.count && i < feature->traits.count; i++) {
        Trait *trait = feature->traits.items[i];
        Trait *const *earlier =
            bsearch(&trait, old->traits.items, old->traits.count, sizeof trait, by_aspect_and_label);
        if (earlier && !(trait->follows & changed) && !traits_agree(*earlier, trait)) {
            trait->differs_from = *earlier;
            changed |= trait->aspect;
        }
    }
}

Description *description_of(Arena *arena, const Model *model, Description *earlier)
{
    Description *description = ARENA_NEW(arena, Description);
    *description = (Description){arena, model};
    bool is_ms3d = model->ms3d && model->ms3d->whole;
    if (!model->w3d && !is_ms3d)
        return description;

    description->is_whole = is_ms3d || model->w3d->whole;
    (is_ms3d ? describe_ms3d_skeleton : describe_w3d_skeletons)(description);
    if (earlier)
        pair_features(earlier, description, FEATURE_SKELETON);
    (is_ms3d ? describe_ms3d_objects : describe_w3d_objects)(description);
    if (earlier)
        pair_features(earlier, description, FEATURE_CONTAINER);

    FOR_EACH(Feature *const, feature, description->features) {
        mark_differences(*feature);
        FOR_EACH(Feature *const, member, (*feature)->members)
            mark_differences(*member);
    }
    return description;
}

typedef enum Total {
    TOTAL_TRIANGLES,
    TOTAL_MESHES,
    TOTAL_BONES,
    TOTAL_TEXTURES,
    TOTAL_ANIMATIONS,
    TOTALS,
} Total;

static void count_feature(Arena *arena, const Feature *feature, NameMap *textures, size_t counts[TOTALS])
{
    counts[TOTAL_BONES] += feature->kind == FEATURE_SKELETON ? feature->members.count : 0;
    counts[TOTAL_ANIMATIONS] += feature->kind == FEATURE_ANIMATION && feature->name.size;
    counts[TOTAL_MESHES] += feature->shape != NULL;
    counts[TOTAL_TRIANGLES] += feature->shape ? feature->shape->spread.triangles : 0;
    FOR_EACH(Trait *const, trait, feature->traits) {
        for (size_t i = 0; (*trait)->aspect == ASPECT_TEXTURES && i < (*trait)->settings.count; i++)
            counts[TOTAL_TEXTURES] += !name_map_add(textures, arena, text_of((*trait)->settings.items[i].value), trait);
    }
}

const char *description_totals(const Description *description)
{
    static const char *const nouns[TOTALS][2] = {{"triangle", "triangles"},
                                                 {"mesh", "meshes"},
                                                 {"bone", "bones"},
                                                 {"texture", "textures"},
                                                 {"animation", "animations"}};
    Arena *arena = description->arena;
    size_t counts[TOTALS] = {0};
    NameMap textures = {0};
    FOR_EACH(Feature *const, feature, description->features)
        count_feature(arena, *feature, &textures, counts);

    Strings totals = {0};
    for (size_t i = 0; i < TOTALS; i++) {
        if (counts[i])
            VECTOR_PUSH(arena, &totals, arena_format(arena, "%zu %s", counts[i], nouns[i][counts[i] != 1]));
    }
    return totals.count ? strings_listed(arena, &totals) : "no meshes, bones or animations";
}
