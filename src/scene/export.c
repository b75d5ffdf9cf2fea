#include "scene/scene.h"

#include "base/escape.h"
#include "base/json.h"
#include "base/text.h"

_Static_assert(sizeof(SceneVertex) == 40 && sizeof(SceneTriangle) == 20 && sizeof(SceneWeights) == 32 &&
                   sizeof(BoneState) == 32,
               "they are written as they are");

enum {
    FLOAT_DIGITS = 7,
    MOST_SAMPLES = 4000000 /* bones and channels, times frames; docs/pictures.md states this */
};

typedef struct Export {
    Arena arena;
    Buffer arrays;
} Export;

static json_int_t array_at(Export *export, const void *items, size_t size)
{
    size_t offset = export->arrays.size;
    buffer_append(&export->arrays, (Bytes){items, size});
    return (json_int_t)offset;
}

static json_t *number_or_null(uint32_t number)
{
    return number == SCENE_NONE ? json_null() : json_integer(number);
}

static json_t *vec3_json(Vec3 vector)
{
    return json_pack("[fff]", vector.x, vector.y, vector.z);
}

static json_t *name_or_null(Export *export, Bytes name)
{
    return name.size ? json_string(printable(&export->arena, name)) : json_null();
}

static json_t *rotation_json(Quaternion q)
{
    return json_pack("[ffff]", q.x, q.y, q.z, q.w);
}

static json_t *bone_json(Export *export, const SceneBone *bone)
{
    return json_pack("{ss so so so sf}", "name", printable(&export->arena, bone->name), "position",
                     vec3_json(bone->pose.position), "rotation", rotation_json(bone->pose.rotation), "parent",
                     number_or_null(bone->parent), "opacity", bone->opacity);
}

static json_t *box_json(Export *export, const SceneBox *box)
{
    return json_pack("{ss so so so so sb}", "name", printable(&export->arena, box->name), "position",
                     vec3_json(box->pose.position), "rotation", rotation_json(box->pose.rotation), "extent",
                     vec3_json(box->extent), "bone", number_or_null(box->bone), "oriented", box->is_oriented);
}

static json_t *part_json(Export *export, const ScenePart *part)
{
    static const char *const visibilities[] = {"shown", "hidden", "spare"};
    json_int_t vertices = array_at(export, part->vertices.items, part->vertices.count * sizeof(SceneVertex));
    json_int_t triangles = array_at(export, part->triangles.items, part->triangles.count * sizeof(SceneTriangle));
    json_int_t weights = array_at(export, part->weights.items, part->weights.count * sizeof(SceneWeights));
    return json_pack("{ss sb ss s{sI si} s{sI si} s{sI si} so}", "name", printable(&export->arena, part->name), "own",
                     part->is_own, "visibility", visibilities[part->visibility], "vertices", "offset", vertices,
                     "count", (int)part->vertices.count, "triangles", "offset", triangles, "count",
                     (int)part->triangles.count, "weights", "offset", weights, "count", (int)part->weights.count,
                     "bone", number_or_null(part->bone));
}

static json_t *material_json(const SceneMaterial *material)
{
    static const char *const blends[] = {"opaque", "alpha-test", "alpha", "add", "multiply"};
    Rgba color = material->color;
    Rgba glow = material->glow;
    return json_pack("{so ss s[iiii] s[iii] s[bb] sb sb}", "texture", number_or_null(material->texture), "blend",
                     blends[material->blend], "color", color.red, color.green, color.blue, color.alpha, "glow",
                     glow.red, glow.green, glow.blue, "clamp", material->clamps_u, material->clamps_v, "two_sided",
                     material->is_two_sided, "reflection", material->is_reflection);
}

static json_t *texture_json(Export *export, const SceneTexture *texture)
{
    static const char *const states[] = {"loaded", "missing", "unknown"};
    Pixels pixels = texture->levels.items[0];
    return json_pack("{ss ss? ss si si sI}", "name", printable(&export->arena, texture->name), "lack", texture->lack,
                     "state", states[texture->state], "width", (int)pixels.width, "height", (int)pixels.height,
                     "offset", array_at(export, pixels.items, (size_t)pixels.width * pixels.height * sizeof(Rgba)));
}

static json_t *frames_json(Export *export, const ModelScene *scene)
{
    const Motion *motion = scene->motion;
    size_t bones = scene->bones.count;
    size_t room = MOST_SAMPLES / (1 + bones + motion->tracks.count);
    uint32_t count = motion->frame_count < room ? motion->frame_count : (uint32_t)room;
    BoneState *states = ARENA_ARRAY(&export->arena, BoneState, 2 * bones);
    json_t *frames = json_pack("{sI sI}", "offset", (json_int_t) export->arrays.size, "count", (json_int_t)count);
    for (uint32_t i = 0; i < count; i++) {
        scene_sample(scene, motion, motion->first_frame + i, states + bones, states);
        (void)array_at(export, states, bones * sizeof *states);
    }
    return frames;
}

static json_t *animation_json(Export *export, const ModelScene *scene)
{
    const Motion *motion = scene->motion;
    return json_pack("{so so sI sI sf so so}", "name", name_or_null(export, motion->name), "skeleton",
                     name_or_null(export, motion->skeleton), "first_frame", (json_int_t)motion->first_frame,
                     "frame_count", (json_int_t)motion->frame_count, "frame_rate", motion->frame_rate, "frame",
                     number_or_null(scene->frame), "frames",
                     scene->frame == EVERY_FRAME ? frames_json(export, scene) : json_null());
}

static json_t *scene_json(Export *export, const ModelScene *scene)
{
    json_t *parts = json_array();
    FOR_EACH(const ScenePart, part, scene->parts)
        json_push(parts, part_json(export, part));
    json_t *materials = json_array();
    FOR_EACH(const SceneMaterial, material, scene->materials)
        json_push(materials, material_json(material));
    json_t *textures = json_array();
    FOR_EACH(const SceneTexture, texture, scene->textures)
        json_push(textures, texture_json(export, texture));
    json_t *bones = json_array();
    FOR_EACH(const SceneBone, bone, scene->bones)
        json_push(bones, bone_json(export, bone));
    json_t *boxes = json_array();
    FOR_EACH(const SceneBox, box, scene->boxes)
        json_push(boxes, box_json(export, box));
    return json_pack("{ss ss sb so so so so so so so so}", "up", scene->is_ms3d ? "y" : "z", "numbering",
                     scene->is_ms3d ? "file" : "part", "cut", scene->is_cut, "lost_skeleton",
                     name_or_null(export, scene->lost_skeleton), "skeleton", name_or_null(export, scene->skeleton),
                     "parts", parts, "materials", materials, "textures", textures, "bones", bones, "boxes", boxes,
                     "animation", scene->motion ? animation_json(export, scene) : json_null());
}

static json_t *fitting_json(Export *export, const FittingAnimations *fitting)
{
    json_t *list = json_array();
    FOR_EACH(const FittingAnimation, animation, *fitting)
        json_push(list, json_pack("{so ss}", "name", name_or_null(export, animation->name), "path",
                                  printable(&export->arena, text_of(animation->path))));
    return list;
}

void scene_export(const ModelScene *scene, const FittingAnimations *fitting, const char *skin, Buffer *out)
{
    Export export = {0};
    Buffer text = {0};
    json_t *top = scene_json(&export, scene);
    json_put(top, "animations", fitting ? fitting_json(&export, fitting) : json_null());
    json_put(top, "skin", name_or_null(&export, text_of(skin ? skin : "")));
    json_append(&text, top, JSON_COMPACT | JSON_REAL_PRECISION(FLOAT_DIGITS));
    while (text.size % sizeof(float)) /* typed arrays must be aligned */
        buffer_print(&text, " ");
    buffer_u32(out, (uint32_t)text.size);
    buffer_append(out, buffer_bytes(&text));
    buffer_append(out, buffer_bytes(&export.arrays));
    buffer_release(&text);
    buffer_release(&export.arrays);
    arena_release(&export.arena);
}
