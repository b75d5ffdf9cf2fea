/* Puts a W3D model together as the engine does: a skeleton, and on its bones the parts, which may be models in turn. */
#include "base/path.h"
#include "base/text.h"
#include "formats/w3d/animation.h"
#include "formats/w3d/box.h"
#include "formats/w3d/hierarchy.h"
#include "scene/builder.h"

enum {
    DEEPEST_NESTING = 8,
    COST_OF_A_PART = 100, /* in elements */
};

/* An object, and the file in which it was found. */
typedef struct Found {
    const W3dObject *object; /* readable, or NULL */
    const W3dFile *file;
    const Viewpoint *from;
} Found;

typedef struct Pending {
    Found found;
    Placement placement;
    uint32_t depth;
    Bytes bone_name; /* of an aggregate's attachment, whose bones are known only once its base stands */
} Pending;

typedef struct Assembly {
    Builder *builder;
    Found own;
    bool *is_placed; /* for each of its objects */
    NameMap files;   /* by location */
    NameMap bones;   /* the number of the first of each name */
    VECTOR(Pending) pending;
} Assembly;

static const W3dFile *open_file(Assembly *assembly, const Source *source)
{
    Builder *builder = assembly->builder;
    const W3dFile *file = name_map_find(&assembly->files, text_of(source->location));
    if (file)
        return file;
    Buffer contents = {0};
    bool is_read = builder_read(builder, source, &contents);
    file = w3d_parse(builder->scratch, arena_copy(builder->scratch, is_read ? buffer_bytes(&contents) : NO_BYTES));
    buffer_release(&contents);
    name_map_add(&assembly->files, builder->scratch, text_of(source->location), file);
    return file;
}

static Found find(Assembly *assembly, Found user, W3dNamespace names, Bytes name)
{
    Resolution resolution = resolve_object(user.from, names, name);
    const Source *source = resolution.object && !resolution.is_own ? resolution_source(user.from, &resolution) : NULL;
    if (source) {
        Viewpoint *there = ARENA_NEW(assembly->builder->scratch, Viewpoint);
        *there = viewpoint_of(user.from, &resolution);
        user = (Found){NULL, open_file(assembly, source), there};
    }
    user.object = w3d_find(user.file, names, name);
    user.object = user.object && user.object->readable ? user.object : NULL;
    return user;
}

/* The engine puts the root where the model stands, whatever pose the file gives it. */
static void add_bones(Assembly *assembly, const W3dHierarchy *tree, Placement *placement)
{
    Builder *builder = assembly->builder;
    bool is_animated = !builder->scene->bones.count;
    if (is_animated)
        builder->scene->skeleton = arena_copy(builder->arena, tree->object->name);
    placement->first_bone = (uint32_t)builder->scene->bones.count;
    placement->bone_count = builder_admits(builder, tree->bone_count) ? tree->bone_count : 0;
    uint32_t *numbers = ARENA_ARRAY(builder->scratch, uint32_t, placement->bone_count);
    for (uint32_t i = 0; i < placement->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        uint32_t parent = pivot.parent < i ? placement->first_bone + pivot.parent : SCENE_NONE;
        builder_bone(builder, (SceneBone){pivot.name, parent, parent == SCENE_NONE ? placement->bone : parent,
                                          is_animated ? i : SCENE_NONE,
                                          i ? pose_of(pivot.translation, pivot.rotation) : REST_POSE});
        numbers[i] = placement->first_bone + i;
        name_map_add(&assembly->bones, builder->scratch, pivot.name, &numbers[i]);
    }
}

static void add_skeleton(Assembly *assembly, Found user, Bytes name, Placement *placement)
{
    Builder *builder = assembly->builder;
    const W3dObject *object = find(assembly, user, W3D_NAMESPACE_HIERARCHIES, name).object;
    placement->bone_count = 0;
    if (object && object->hierarchy)
        add_bones(assembly, object->hierarchy, placement);
    else if (!builder->scene->lost_skeleton.size)
        builder->scene->lost_skeleton = arena_copy(builder->arena, name);
}

static bool is_coarse(const W3dContainer *container, const W3dPart *part)
{
    uint32_t finest = container->levels.count ? container->level_count - 1 : 0;
    return part->role == W3D_ROLE_PART && part->level != finest;
}

/* Backwards, because the last that is pushed is placed first. */
static void push_parts(Assembly *assembly, Pending whole)
{
    Builder *builder = assembly->builder;
    const W3dContainer *container = whole.found.object->container;
    if (container->hierarchy.size)
        add_skeleton(assembly, whole.found, container->hierarchy, &whole.placement);
    for (size_t i = container->parts.count; i--;) {
        const W3dPart *part = &container->parts.items[i];
        if (!builder_admits(builder, COST_OF_A_PART + part->name.size))
            return;
        if (part->role == W3D_ROLE_PROXY)
            continue;
        Pending next = {find(assembly, whole.found, W3D_NAMESPACE_RENDER_OBJECTS, part->name), whole.placement,
                        whole.depth + 1};
        if (w3d_is(container->object->chunk, W3D_AGGREGATE))
            next.bone_name = text_in(part->bone_field);
        else if (container->hierarchy.size)
            next.placement.bone = placement_bone(&whole.placement, part->bone);
        next.placement.visibility = is_coarse(container, part) ? PART_SPARE : next.placement.visibility;
        if (next.found.object && (next.placement.visibility != PART_SPARE || next.found.file == assembly->own.file))
            VECTOR_PUSH(builder->scratch, &assembly->pending, next);
    }
}

static void add_box(Builder *builder, const W3dObject *object, uint32_t bone)
{
    W3dBox box = w3d_box(object);
    Pose pose = builder_pose(builder, bone);
    pose.rotation = box.is_oriented ? pose.rotation : REST_POSE.rotation;
    if (vec3_is_finite(box.center) && vec3_is_finite(box.extent))
        VECTOR_PUSH(builder->arena, &builder->scene->boxes,
                    (SceneBox){arena_copy(builder->arena, object->name),
                               pose_of(pose_point(pose, box.center), pose.rotation),
                               {tamed(box.extent.x), tamed(box.extent.y), tamed(box.extent.z)},
                               bone,
                               box.is_oriented});
}

static void place(Assembly *assembly, Pending next)
{
    Builder *builder = assembly->builder;
    const W3dObject *object = next.found.object;
    bool is_own = next.found.file == assembly->own.file;
    const uint32_t *bone = next.bone_name.size ? name_map_find(&assembly->bones, next.bone_name) : NULL;
    next.placement.bone = bone ? *bone : next.placement.bone;
    if (is_own)
        assembly->is_placed[object - next.found.file->objects.items] = true;
    if (object->mesh) {
        ScenePart part = build_w3d_mesh(builder, next.found.from, object->mesh, &next.placement);
        part.is_own = is_own;
        VECTOR_PUSH(builder->arena, &builder->scene->parts, part);
    } else if (w3d_is_box(object) && next.placement.visibility == PART_SHOWN) {
        add_box(builder, object, next.placement.bone);
    } else if (object->container && next.depth < DEEPEST_NESTING) {
        push_parts(assembly, next);
    }
}

static void place_whole(Assembly *assembly, const W3dObject *object, Placement placement)
{
    place(assembly, (Pending){{object, assembly->own.file, assembly->own.from}, placement});
    while (assembly->pending.count)
        place(assembly, assembly->pending.items[--assembly->pending.count]);
}

/* The one that the game asks this file for, or else the last, which exporters write after its parts. */
static const W3dObject *main_container(Found own)
{
    const W3dObject *last = NULL;
    FOR_EACH(const W3dObject, object, own.file->objects) {
        if (object->container && text_equal(object->name, path_stem(own.from->location)))
            return object;
        last = object->container ? object : last;
    }
    return last;
}

/* The one of this name, or without one the one that the game asks this file for; or else the first. */
static const W3dAnimation *main_animation(Found own, Bytes name)
{
    name = name.size ? name : path_stem(own.from->location);
    const W3dAnimation *first = NULL;
    FOR_EACH(const W3dObject, object, own.file->objects) {
        if (object->animation && text_equal(object->name, name))
            return object->animation;
        first = first ? first : object->animation;
    }
    return first;
}

/* For a file that is no whole model: a skeleton, an animation, or what is left of a damaged one. */
static void add_any_skeleton(Assembly *assembly, Placement *placement)
{
    FOR_EACH(const W3dObject, object, assembly->own.file->objects) {
        if (object->hierarchy) {
            add_bones(assembly, object->hierarchy, placement);
            return;
        }
    }
    const W3dAnimation *animation = main_animation(assembly->own, NO_BYTES);
    if (animation)
        add_skeleton(assembly, assembly->own, animation->hierarchy, placement);
}

const Motion *motion_of_model(Arena *arena, const Viewpoint *from, const Model *model, Bytes name)
{
    Motion *motion = ARENA_NEW(arena, Motion);
    if (model->ms3d) {
        *motion = motion_of_ms3d(model->ms3d);
        return ms3d_has_keys(model->ms3d) ? motion : NULL;
    }
    Viewpoint view = *from;
    view.arena = arena;
    view.outline = outline_of(arena, model);
    Builder builder = {arena, arena, ARENA_NEW(arena, ModelScene)};
    Assembly assembly = {&builder, {NULL, model->w3d, &view}, .files.exact_case = true};
    const W3dAnimation *animation = model->w3d ? main_animation(assembly.own, name) : NULL;
    if (!animation)
        return NULL;
    *motion = motion_of_w3d(arena, animation);
    for (uint32_t i = 0; i < animation->morphs.count && i < MOST_MORPHS; i++) {
        Bytes pose_name = animation->morphs.items[i].pose;
        const W3dObject *pose = find(&assembly, assembly.own, W3D_NAMESPACE_ANIMATIONS, pose_name).object;
        if (pose && pose->animation)
            motion_add_pose(arena, motion, animation, i, pose->animation);
        else
            motion->lost_pose = pose_name;
    }
    return motion;
}

void build_w3d(Builder *builder, const Viewpoint *from, const W3dFile *file)
{
    Assembly assembly = {builder,
                         {NULL, file, from},
                         ARENA_ARRAY(builder->scratch, bool, file->objects.count),
                         .files.exact_case = true};
    const W3dObject *container = main_container(assembly.own);
    Placement loose = {SCENE_NONE};
    if (container) {
        place_whole(&assembly, container, loose);
        loose = (Placement){SCENE_NONE, 0, (uint32_t)builder->scene->bones.count, PART_SPARE};
    } else {
        add_any_skeleton(&assembly, &loose);
    }
    /* Exporters name a mesh's bone after it. */
    for (size_t i = 0; i < file->objects.count; i++) {
        const W3dObject *object = &file->objects.items[i];
        if (assembly.is_placed[i] || !(object->mesh || w3d_is_box(object)) || !builder_admits(builder, COST_OF_A_PART))
            continue;
        const uint32_t *bone = name_map_find(&assembly.bones, object->name);
        loose.bone = bone ? *bone : SCENE_NONE;
        place_whole(&assembly, object, loose);
    }
}
