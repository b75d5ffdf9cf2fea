/* Which joints move a vertex, and by how much. A vertex has four slots: its own joint, and three in the vertex extras.
 */
#include "rules/ms3d/family.h"

enum {
    /* Exporters round each weight by itself, so the sum can be short of the whole by this much. */
    ROUNDING_PERCENT = 3,
    PERCENT = 100,
};

static void report_joint(Lint *lint, const Ms3dFile *file, uint32_t vertex, Bytes field)
{
    report(lint, field, "vertex %u follows joint %d, but the file has %zu joint%s", vertex, bytes_i8(field, 0),
           file->joints.count, plural(file->joints.count));
    if (offer_repair(lint, REPAIR_UNSAFE))
        change_to_none(lint, arena_format(lint->arena, "joint of vertex %u", vertex), field);
}

static void check_joint_index(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; i < file->vertices.count; i++) {
        Ms3dVertex vertex = ms3d_vertex(file, i);
        if (!is_none_or_below(vertex.joint, file->joints.count))
            report_joint(lint, file, i, vertex.joint_field);
    }
    for (uint32_t i = 0; i < file->vertex_extras.count; i++) {
        Bytes joints = ms3d_extra_joints(file, i);
        for (uint32_t slot = 0; slot < joints.size; slot++) {
            if (!is_none_or_below(bytes_i8(joints, slot), file->joints.count))
                report_joint(lint, file, i, bytes_slice(joints, slot, 1));
        }
    }
}

static const Rule joint_index = {
    .id = "ms3d/joint-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .summary = "A vertex follows a joint that does not exist",
    .meaning = "Each of a vertex's four joints is the number of one of the file's joints, counted from 0, or -1 for "
               "none.",
    .effect = "assimp refuses the file if it is the vertex's first joint, Blender's import fails, and Irrlicht ignores "
              "the joint.",
    .evidence = "assimp: InternReadFile; Blender: create_animation; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Assign the vertex to a joint, and save again.",
    .repairs = "detaches the vertex from that joint",
    .check.ms3d = check_joint_index,
};

typedef void WeightCheck(Lint *lint, const Ms3dFile *file, uint32_t vertex, const Ms3dInfluences *influences);
#define EACH_WEIGHTED_VERTEX(function) .check.ms3d = walk_weights, WITH_ITEM_CHECK(WeightCheck, function)

/* Without joints, or without weights, what the slots hold does not matter. */
static void walk_weights(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; file->joints.count && i < file->vertex_extras.count; i++) {
        if (!ms3d_has_weights(file, i))
            continue;
        Ms3dInfluences influences = ms3d_influences(file, i);
        ITEM_CHECK(lint, WeightCheck)(lint, file, i, &influences);
    }
}

static bool is_noticeable(const Ms3dInfluences *influences, int32_t weight)
{
    return weight * PERCENT > ROUNDING_PERCENT * influences->full_weight;
}

static bool is_used(const Ms3dInfluences *influences, uint32_t slot)
{
    int32_t weight = influences->weights[slot];
    bool is_remainder = slot == MS3D_SLOTS - 1;
    return influences->joints[slot] != MS3D_NONE && (is_remainder ? is_noticeable(influences, weight) : weight > 0);
}

static int32_t used_weight(const Ms3dInfluences *influences)
{
    int32_t sum = 0;
    for (uint32_t slot = 0; slot < MS3D_SLOTS; slot++)
        sum += is_used(influences, slot) ? influences->weights[slot] : 0;
    return sum;
}

static const char *described(Lint *lint, const int8_t *joints, const int32_t *weights)
{
    return arena_format(lint->arena, "joints %d %d %d %d, weights %d %d %d %d", joints[0], joints[1], joints[2],
                        joints[3], weights[0], weights[1], weights[2], weights[3]);
}

/* Moves the used slots to the front, and scales their weights to the whole. */
static void offer_tidy_slots(Lint *lint, uint32_t vertex, const Ms3dInfluences *old)
{
    int32_t sum = used_weight(old);
    if (!sum || !offer_repair(lint, REPAIR_UNSAFE))
        return;
    int8_t joints[MS3D_SLOTS] = {MS3D_NONE, MS3D_NONE, MS3D_NONE, MS3D_NONE};
    int32_t weights[MS3D_SLOTS] = {0};
    int32_t left = old->full_weight;
    for (uint32_t slot = 0, filled = 0; slot < MS3D_SLOTS; slot++) {
        int32_t share = is_used(old, slot) ? old->weights[slot] * old->full_weight / sum : 0;
        if (!share)
            continue;
        joints[filled] = old->joints[slot];
        weights[filled++] = share;
        left -= share;
    }
    weights[0] += left;

    describe_change(lint, "vertex %u: %s -> %s", vertex, described(lint, old->joints, old->weights),
                    described(lint, joints, weights));
    for (uint32_t slot = 0; slot < MS3D_SLOTS; slot++)
        edit_overwrite(lint, old->joint_fields[slot], (Bytes){(const uint8_t *)&joints[slot], 1});
    const uint8_t stored[] = {(uint8_t)weights[0], (uint8_t)weights[1], (uint8_t)weights[2]};
    edit_overwrite(lint, old->weights_field, (Bytes){stored, sizeof stored});
}

static bool is_overweight(const Ms3dInfluences *influences)
{
    return is_noticeable(influences, -influences->weights[MS3D_SLOTS - 1]);
}

static void check_sum(Lint *lint, UNUSED const Ms3dFile *file, uint32_t vertex, const Ms3dInfluences *influences)
{
    if (!is_overweight(influences))
        return;
    report(lint, influences->weights_field, "the weights of vertex %u add up to %d of %d", vertex,
           influences->full_weight - influences->weights[MS3D_SLOTS - 1], influences->full_weight);
    offer_tidy_slots(lint, vertex, influences);
}

static const Rule sum = {
    .id = "ms3d/weights-too-high",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .repair = REPAIR_UNSAFE,
    .summary = "A vertex's weights add up to more than the whole",
    .meaning = "The whole is 100, or 255 in sub-version 1 of the vertex extras. 3% are allowed for rounding.",
    .effect = "A loader that does not normalise weights pushes the vertex away from the origin.",
    .evidence = "msViewer: msModel::TransformVertex",
    .remedy = "Normalise the weights, and export again.",
    .repairs = "scales the weights down",
    EACH_WEIGHTED_VERTEX(check_sum),
};

/* In sub-version 1 the remainder is unknown, since it depends on the scale. */
static int32_t lost_weight(const Ms3dFile *file, const Ms3dInfluences *influences)
{
    uint32_t known = file->versions[MS3D_VERTEX_EXTRAS] == 1 ? MS3D_SLOTS - 1 : MS3D_SLOTS;
    int32_t lost = 0;
    for (uint32_t slot = 0; slot < known; slot++)
        lost += influences->joints[slot] == MS3D_NONE && influences->weights[slot] > 0 ? influences->weights[slot] : 0;
    return lost;
}

static void check_lost_weight(Lint *lint, const Ms3dFile *file, uint32_t vertex, const Ms3dInfluences *influences)
{
    int32_t lost = lost_weight(file, influences);
    if (!is_noticeable(influences, lost) || !used_weight(influences) || is_overweight(influences))
        return;
    report(lint, influences->weights_field, "vertex %u gives %d of its weight of %d to no joint", vertex, lost,
           influences->full_weight);
    offer_tidy_slots(lint, vertex, influences);
}

static const Rule lost = {
    .id = "ms3d/weight-without-joint",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .repair = REPAIR_UNSAFE,
    .summary = "Part of a vertex's weight belongs to no joint",
    .meaning = "The vertex follows a joint, but more than 3% of its weight lies on slots that have none. The fourth "
               "slot gets whatever the other three leave.",
    .effect = "A loader that does not normalise weights pulls the vertex towards the origin.",
    .evidence = "msViewer: msModel::TransformVertex",
    .remedy = "Normalise the weights, and export again.",
    .repairs = "shares that weight among the vertex's joints",
    EACH_WEIGHTED_VERTEX(check_lost_weight),
};

static void check_gap(Lint *lint, const Ms3dFile *file, uint32_t vertex, const Ms3dInfluences *influences)
{
    uint32_t gap = 0;
    while (gap < MS3D_SLOTS && is_used(influences, gap))
        gap++;
    uint32_t after = gap + 1;
    while (after < MS3D_SLOTS && !is_used(influences, after))
        after++;
    if (after >= MS3D_SLOTS || is_overweight(influences) || is_noticeable(influences, lost_weight(file, influences)))
        return;
    report(lint, influences->at, "vertex %u uses slot %u of its joints, but not slot %u", vertex, after + 1, gap + 1);
    offer_tidy_slots(lint, vertex, influences);
}

static const Rule gap = {
    .id = "ms3d/weight-gap",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .repair = REPAIR_UNSAFE,
    .summary = "An unused slot of a vertex comes before a used one",
    .meaning = "A vertex's four slots for joints should be filled from the front.",
    .effect = "mm3d and MilkShape's viewer stop at the gap and lose the joints after it. Irrlicht carries on.",
    .evidence = "mm3d: Ms3dFilter::readVertexWeight; msViewer: msModel::TransformVertex",
    .remedy = "Remove the empty weights, and export again.",
    .repairs = "moves the used slots to the front",
    EACH_WEIGHTED_VERTEX(check_gap),
};

static void check_scale(Lint *lint, const Ms3dFile *file, uint32_t vertex, const Ms3dInfluences *influences)
{
    if (file->versions[MS3D_VERTEX_EXTRAS] == 1 && used_weight(influences))
        report(lint, influences->weights_field, "vertex %u has weights in sub-version 1 of the vertex extras", vertex);
}

static const Rule scale = {
    .id = "ms3d/ambiguous-weights",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "Weights are stored on a scale that loaders disagree on",
    .meaning = "In sub-version 1 of the vertex extras the whole is 255 for the specification, Irrlicht and mm3d, but "
               "100 for Blender and MilkShape's viewer.",
    .effect = "The model deforms wrongly in some of them.",
    .evidence = "mm3d: Ms3dFilter::readVertexWeight; msViewer: msModel::TransformVertex",
    .remedy = "Export with sub-version 2, where the whole is 100.",
    EACH_WEIGHTED_VERTEX(check_scale),
};

static void check_partly_skinned(Lint *lint, const Ms3dFile *file)
{
    uint32_t loose = 0;
    Bytes first = NO_BYTES;
    for (uint32_t i = 0; file->joints.count && i < file->vertices.count; i++) {
        Ms3dInfluences influences = ms3d_influences(file, i);
        if (!used_weight(&influences) && !loose++)
            first = ms3d_vertex(file, i).at;
    }
    if (!loose || loose == file->vertices.count)
        return;
    report_many(lint, loose, first, "no joint moves %u of the %u vertices", loose, file->vertices.count);
    for (uint32_t i = 0; i < file->vertices.count; i++) {
        Ms3dInfluences influences = ms3d_influences(file, i);
        if (!used_weight(&influences))
            mark(lint, (Element){ELEMENT_VERTEX, i});
    }
}

static const Rule partly_skinned = {
    .id = "ms3d/partly-skinned",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "Some vertices follow joints, and others do not",
    .meaning = "That can be intended, as for the base of a turret.",
    .effect = "The others stay where they are while the model moves.",
    .remedy = "Assign them to a joint. SelUnAssigned in MilkShape's Joints tab finds them.",
    .check.ms3d = check_partly_skinned,
};

const RuleGroup ms3d_weight_rules = RULE_GROUP(&joint_index, &sum, &lost, &gap, &scale, &partly_skinned);
