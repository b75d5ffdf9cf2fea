/* Describes a whole MS3D file. What only MilkShape's editor uses, such as the selection, is left out. */
#include "diff/describing.h"

typedef struct Describer {
    Arena *arena;
    const Ms3dFile *file;
    const Feature *skeleton;
    bool *is_listed; /* for each triangle; one that is listed again counts only once */
} Describer;

void describe_ms3d_skeleton(Description *description)
{
    const Ms3dFile *file = description->model->ms3d;
    Feature *skeleton = add_feature(description, FEATURE_SKELETON, "skeleton", NO_BYTES);
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        Feature *bone = add_member(skeleton, FEATURE_BONE, "joint", joint->name);
        bone->pose = pose_of_angles(joint->position, joint->rotation);
    }
    FOR_EACH(Feature *const, bone, skeleton->members)
        (*bone)->parent = bone_numbered(skeleton, (uint32_t)file->joints.items[(*bone)->number].parent);
}

static void add_weights(const Describer *self, Trait *weights, uint32_t vertex)
{
    Ms3dInfluences influences = ms3d_influences(self->file, vertex);
    uint64_t sum = 0;
    for (size_t slot = 0; slot < MS3D_SLOTS; slot++) {
        if (influences.joints[slot] != MS3D_NONE && influences.weights[slot])
            sum += digest_of_number((uint64_t)lround(100.0 * influences.weights[slot] / influences.full_weight),
                                    bone_identity(self->skeleton, (uint32_t)influences.joints[slot]));
    }
    trait_add_tag(weights, sum);
}

static void describe_group(const Describer *self, Feature *feature, const Ms3dGroup *group)
{
    Arena *arena = self->arena;
    VECTOR(Ms3dTriangle) triangles = {0};
    for (uint32_t i = 0; i < group->triangles.count; i++) {
        uint16_t number = ms3d_listed_triangle(group, i);
        if (number < self->file->triangles.count && !self->is_listed[number]) {
            self->is_listed[number] = true;
            VECTOR_PUSH(arena, &triangles, ms3d_triangle(self->file, number));
        }
    }
    uint32_t count = (uint32_t)triangles.count;
    Vec3 *positions = ARENA_ARRAY(arena, Vec3, triangles.count * CORNERS);
    uint32_t *picks = ARENA_ARRAY(arena, uint32_t, triangles.count * CORNERS);
    state_shape(feature, (Spread){positions, picks, count});
    Trait *normals = spread_over(feature, ASPECT_GEOMETRY, "normals", (Spread){positions, picks, count, 3});
    Trait *weights =
        spread_over(feature, ASPECT_GEOMETRY, "skin weights", (Spread){positions, picks, count, VALUES_IN_A_TAG});
    Trait *mapping = spread_over(feature, ASPECT_MAPPING, "texture coordinates", (Spread){positions, picks, count, 2});
    uint32_t place = 0;
    FOR_EACH(const Ms3dTriangle, triangle, triangles) {
        for (uint32_t corner = 0; corner < CORNERS; corner++, place++) {
            picks[place] = place;
            positions[place] = ms3d_vertex(self->file, triangle->vertices[corner]).position;
            trait_add_floats(normals, record_at(triangle->normals, corner));
            add_weights(self, weights, triangle->vertices[corner]);
            trait_add_value(mapping, bytes_f32(triangle->uv_field, corner * sizeof(float)));
            trait_add_value(mapping, bytes_f32(triangle->uv_field, (CORNERS + corner) * sizeof(float)));
        }
    }
    Bytes material = ms3d_material(self->file, (uint32_t)group->material).name;
    state(feature, ASPECT_FLAGS, "flags", "%s", group->flags & MS3D_HIDDEN ? "hidden" : "none");
    state(feature, ASPECT_MATERIAL, "material", "%s", material.size ? arena_string(arena, material) : "none");
}

static void add_floats(Feature *material, const char *label, const char *setting, Bytes floats)
{
    Trait *trait = trait_of(material, ASPECT_MATERIAL, label);
    trait_add_floats(trait, floats);
    settings_add(material->arena, &trait->settings, setting, floats_in_words(material->arena, floats));
}

static void describe_material(Feature *feature, const Ms3dMaterial *material)
{
    Bytes texture = material->texture;
    Bytes alpha_map = material->alpha_map;
    state_names(feature, ASPECT_TEXTURES, "texture", (Names){&texture, texture.size > 0});
    state_names(feature, ASPECT_TEXTURES, "alpha map", (Names){&alpha_map, alpha_map.size > 0});
    static const char *const colors[] = {"ambient", "diffuse", "specular", "emissive"};
    for (uint32_t i = 0; i < COUNT_OF(colors); i++)
        add_floats(feature, "colours", colors[i], record_at(material->colors, i));
    add_floats(feature, "shininess", "", BYTES_OF(material->shininess));
    add_floats(feature, "opacity", "", BYTES_OF(material->opacity));
    Trait *mode = trait_of(feature, ASPECT_MATERIAL, "mode");
    trait_add_number(mode, material->mode);
    settings_add(feature->arena, &mode->settings, "", arena_format(feature->arena, "0x%X", material->mode));
}

static void describe_animation(const Describer *self, Feature *feature)
{
    const Ms3dFile *file = self->file;
    state(feature, ASPECT_LENGTH, "frames", "%d", file->animation.frames);
    state(feature, ASPECT_LENGTH, "frame rate", "%g", (double)tamed(file->animation.frame_rate));
    VECTOR(BoneKeys) tracks = {0};
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        if (joint->keys[MS3D_ROTATION].count || joint->keys[MS3D_POSITION].count)
            VECTOR_PUSH(self->arena, &tracks,
                        (BoneKeys){bone_identity(self->skeleton, (uint32_t)(joint - file->joints.items)), 0, joint});
    }
    VECTOR_SORT(tracks, by_bone);
    Trait *motion = trait_of(feature, ASPECT_MOTION, "motion");
    FOR_EACH(const BoneKeys, track, tracks) {
        const Ms3dJoint *joint = track->keys;
        for (size_t kind = 0; kind < MS3D_TRACK_COUNT; kind++) {
            trait_add_number(motion, track->bone + joint->keys[kind].count);
            trait_add_floats(motion, records_bytes(joint->keys[kind]));
        }
    }
}

void describe_ms3d_objects(Description *description)
{
    Arena *arena = description->arena;
    const Ms3dFile *file = description->model->ms3d;
    Describer self = {arena, file, description->features.items[0], ARENA_ARRAY(arena, bool, file->triangles.count)};
    FOR_EACH(const Ms3dGroup, group, file->groups)
        describe_group(&self, add_feature(description, FEATURE_OBJECT, "group", group->name), group);
    for (uint32_t i = 0; i < file->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file, i);
        describe_material(add_feature(description, FEATURE_MATERIAL, "material", material.name), &material);
    }
    describe_animation(&self, add_feature(description, FEATURE_ANIMATION, "animation", NO_BYTES));

    Feature *rest = add_feature(description, FEATURE_FILE, NULL, NO_BYTES);
    state(rest, ASPECT_SETTINGS, "version", "%d", file->versions[MS3D_HEADER]);
    for (Ms3dSection section = MS3D_TAIL; section < MS3D_SECTION_COUNT && file->sections[section].size; section++) {
        const char *name = ms3d_section_name(section);
        name_map_add(&rest->chunks_by_name, arena, text_of(name), name);
        VECTOR_PUSH(arena, &rest->chunks, (ChunkKind){name});
    }
    if (file->sections[MS3D_COMMENTS].size) {
        Trait *comments = trait_of(rest, ASPECT_SETTINGS, "comments");
        FOR_EACH(const Ms3dComment, comment, file->comments)
            comments->exact += digest_of_name(comment->text);
    }
}
