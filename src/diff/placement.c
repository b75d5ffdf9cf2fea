/* How poses and whole models have moved. Three points that lie far apart give the only placement that could fit, and
 * all others must confirm it. */
#include "diff/change.h"

#define DEGREES_IN_A_RADIAN 57.29577951308232
#define LEAST_SCALING 0.001F
#define TOLERANCE_OF_SIZE 0.0002F
#define THINNEST_SPAN 0.001F /* of its length; points on one line cannot show a turn about it */

typedef VECTOR(Vec3) Points;

/* Three points' own axes, and the distance between the first two. */
typedef struct Frame {
    Vec3 axes[3];
    float length;
} Frame;

static double length_of(double x, double y, double z, double w)
{
    return sqrt(x * x + y * y + z * z + w * w);
}

/* Rounding on one axis grows with the others, once a rotation has mixed them. */
double pose_distance(Pose a, Pose b)
{
    Vec3 way = vec3_subtract(a.position, b.position);
    double distance = length_of(way.x, way.y, way.z, 0);
    double reach = fmin(length_of(a.position.x, a.position.y, a.position.z, 0),
                        length_of(b.position.x, b.position.y, b.position.z, 0));
    return nearly_equal(reach, reach + distance) ? 0 : distance;
}

/* A quaternion and its negative are the same rotation. */
double pose_degrees(Pose a, Pose b)
{
    Quaternion p = a.rotation;
    Quaternion q = b.rotation;
    double chord = fmin(length_of(p.x - q.x, p.y - q.y, p.z - q.z, p.w - q.w),
                        length_of(p.x + q.x, p.y + q.y, p.z + q.z, p.w + q.w));
    return nearly_equal(chord, 0) ? 0 : 4 * asin(chord / 2) * DEGREES_IN_A_RADIAN;
}

Vec3 pose_axis(Pose pose)
{
    Vec3 axis = {pose.rotation.x, pose.rotation.y, pose.rotation.z};
    return vec3_scale(axis, (pose.rotation.w < 0 ? -1.0F : 1.0F) / vec3_length(axis));
}

static void add_corners(Arena *arena, Points *points, const Feature *mesh, const Feature *skeleton, const Pose *poses)
{
    const Trait *shape = mesh->shape;
    for (size_t i = 0; shape && i < (size_t)shape->spread.triangles * CORNERS; i++) {
        uint32_t bone = mesh->corner_bones ? mesh->corner_bones[i] : mesh->part ? mesh->part->number : 0;
        Vec3 point = shape->spread.positions[i];
        VECTOR_PUSH(arena, points, skeleton && bone < skeleton->members.count ? pose_point(poses[bone], point) : point);
    }
}

static Frame frame_of(Vec3 a, Vec3 b, Vec3 c)
{
    Vec3 along = vec3_subtract(b, a);
    Vec3 normal = vec3_cross(along, vec3_subtract(c, a));
    Vec3 x = vec3_scale(along, 1 / vec3_length(along));
    Vec3 z = vec3_scale(normal, 1 / vec3_length(normal));
    return (Frame){{x, vec3_cross(z, x), z}, vec3_length(along)};
}

static Vec3 combined(const Vec3 axes[3], Vec3 amounts)
{
    return vec3_add(vec3_add(vec3_scale(axes[0], amounts.x), vec3_scale(axes[1], amounts.y)),
                    vec3_scale(axes[2], amounts.z));
}

static Vec3 placed(const Placement *placement, Vec3 point)
{
    return vec3_add(vec3_scale(combined(placement->axes, point), placement->scale), placement->shift);
}

bool placement_explains(const Placement *placement, Vec3 from, Vec3 to)
{
    return placement->scale > 0 && vec3_length(vec3_subtract(placed(placement, from), to)) <= placement->tolerance;
}

/* From the first point, or from the line that leaves it in the direction `along`. */
static size_t farthest(const Points *points, const Vec3 *along, float *distance)
{
    size_t best = 0;
    *distance = 0;
    for (size_t i = 1; i < points->count; i++) {
        Vec3 way = vec3_subtract(points->items[i], points->items[0]);
        float length = vec3_length(along ? vec3_cross(*along, way) : way);
        best = length > *distance ? i : best;
        *distance = greater(length, *distance);
    }
    return best;
}

static Placement fitted(const Points *from, const Points *to)
{
    float length = 0;
    float width = 0;
    size_t second = farthest(from, NULL, &length);
    if (!second)
        return (Placement){0};
    Vec3 along = vec3_scale(vec3_subtract(from->items[second], from->items[0]), 1 / length);
    size_t third = farthest(from, &along, &width);
    if (width < length * THINNEST_SPAN)
        return (Placement){0};

    Frame old = frame_of(from->items[0], from->items[second], from->items[third]);
    Frame new = frame_of(to->items[0], to->items[second], to->items[third]);
    const Vec3 *a = old.axes;
    Placement placement = {new.length / old.length,
                           {combined(new.axes, (Vec3){a[0].x, a[1].x, a[2].x}),
                            combined(new.axes, (Vec3){a[0].y, a[1].y, a[2].y}),
                            combined(new.axes, (Vec3){a[0].z, a[1].z, a[2].z})},
                           .tolerance = new.length *TOLERANCE_OF_SIZE};
    placement.shift = vec3_subtract(to->items[0], placed(&placement, from->items[0]));
    for (size_t i = 0; i < from->count; i++) {
        if (!placement_explains(&placement, from->items[i], to->items[i]))
            return (Placement){0};
    }
    return placement;
}

/* The largest part of the quaternion is found first, because dividing by it loses least. */
static Pose turn_of(const Placement *placement)
{
    const Vec3 x = placement->axes[0];
    const Vec3 y = placement->axes[1];
    const Vec3 z = placement->axes[2];
    const Quaternion candidates[] = {
        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
        {1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
        {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
        {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
    };
    Quaternion best = candidates[0];
    for (size_t i = 1; i < COUNT_OF(candidates); i++)
        best = quaternion_length(candidates[i]) > quaternion_length(best) ? candidates[i] : best;
    return (Pose){.rotation = quaternion_normalized(best)};
}

/* Gives it its words. One that changes too little to tell of is none. */
static Placement described(Arena *arena, Placement placement)
{
    Pose turn = turn_of(&placement);
    placement.turns = pose_degrees(REST_POSE, turn) > MOST_DRIFT_DEGREES;
    Strings steps = {0};
    if (fabsf(placement.scale - 1) > LEAST_SCALING)
        VECTOR_PUSH(arena, &steps, arena_format(arena, "scaled by %.4g", (double)placement.scale));
    if (placement.turns)
        VECTOR_PUSH(arena, &steps,
                    arena_format(arena, "turned by %.4g degrees about %s", pose_degrees(REST_POSE, turn),
                                 vector_in_words(arena, pose_axis(turn))));
    if (vec3_length(placement.shift) > fmax(MOST_DRIFT, placement.tolerance))
        VECTOR_PUSH(arena, &steps, arena_format(arena, "moved by %s", vector_in_words(arena, placement.shift)));
    placement.words = strings_listed(arena, &steps);
    return steps.count ? placement : (Placement){0};
}

static bool has_lost_a_mesh(const Description *old)
{
    FOR_EACH(Feature *const, feature, old->features) {
        if (!(*feature)->partner && (*feature)->shape)
            return true;
    }
    return false;
}

/* A mesh that hangs from another bone has other numbers for the same place, and that is no new shape. */
static void excuse_new_bone(const Feature *mesh, const Vec3 *from, const Vec3 *to, size_t count)
{
    bool stays = mesh->part && mesh->partner->part && mesh->part->number != mesh->partner->part->number;
    for (size_t i = 0; stays && i < count; i++)
        stays = vec3_length(vec3_subtract(from[i], to[i])) <= MOST_DRIFT;
    if (stays)
        mesh->shape->differs_from = NULL;
}

Placement placement_between(const Description *old, const Feature *old_skeleton, const Description *new,
                            const Feature *new_skeleton)
{
    Arena *arena = new->arena;
    if (!old->is_whole || !new->is_whole || has_lost_a_mesh(old))
        return (Placement){0};
    const Pose *old_poses = old_skeleton ? skeleton_poses(arena, old_skeleton, NULL, FIRST_FRAME) : NULL;
    const Pose *new_poses = new_skeleton ? skeleton_poses(arena, new_skeleton, NULL, FIRST_FRAME) : NULL;
    Points from = {0};
    Points to = {0};
    FOR_EACH(Feature *const, mesh, new->features) {
        size_t first = to.count;
        if ((*mesh)->partner)
            add_corners(arena, &from, (*mesh)->partner, old_skeleton, old_poses);
        add_corners(arena, &to, *mesh, new_skeleton, new_poses);
        if (from.count != to.count)
            return (Placement){0};
        if (to.count > first)
            excuse_new_bone(*mesh, from.items + first, to.items + first, to.count - first);
    }
    bool goes_by_bones = !to.count && old_skeleton && new_skeleton && new_skeleton->partner == old_skeleton;
    for (size_t i = 1; goes_by_bones && i < new_skeleton->members.count; i++) {
        const Feature *earlier = new_skeleton->members.items[i]->partner;
        if (!earlier)
            return (Placement){0};
        VECTOR_PUSH(arena, &from, old_poses[earlier->number].position);
        VECTOR_PUSH(arena, &to, new_poses[i].position);
    }
    Placement fit = fitted(&from, &to);
    return fit.scale > 0 ? described(arena, fit) : (Placement){0};
}
