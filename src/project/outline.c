#include "project/outline.h"

#include "base/text.h"
#include "formats/w3d/animation.h"
#include "formats/w3d/box.h"
#include "formats/w3d/hierarchy.h"
#include "formats/w3d/mesh.h"
#include "formats/w3d/texture_names.h"

enum {
    MOST_OBJECTS_SEARCHED = 48
};

typedef struct Outliner {
    Arena *arena;
    Bytes file;
    Outline *outline;
} Outliner;

static uint32_t offset_of(const Outliner *outliner, Bytes place)
{
    return place.size ? (uint32_t)bytes_offset(outliner->file, place) : 0;
}

static uint16_t at_most_16_bits(size_t size)
{
    return size < UINT16_MAX ? (uint16_t)size : UINT16_MAX;
}

static NameField field_of(const Outliner *outliner, Bytes field)
{
    return (NameField){offset_of(outliner, field), at_most_16_bits(text_in(field).size),
                       at_most_16_bits(field.size - (field.size > 0))};
}

static void need_bone(const Outliner *outliner, BoneNeeds *needs, uint32_t bone, Bytes place)
{
    if (bone >= needs->count)
        *needs = (BoneNeeds){bone + 1, offset_of(outliner, place)};
}

static void add_skin(const Outliner *outliner, OutlineObject *outlined, const W3dMesh *mesh)
{
    for (uint32_t i = 0; i < mesh->influences.count; i++) {
        W3dInfluence influence = w3d_influence(mesh, i);
        Bytes place = record_at(mesh->influences, i);
        need_bone(outliner, &outlined->needs, influence.bone + w3d_bone_shift(mesh), place);
        if (influence.second_weight)
            need_bone(outliner, &outlined->second_needs, influence.second_bone, place);
    }
}

static void add_bones(const Outliner *outliner, OutlineObject *outlined, const W3dHierarchy *tree)
{
    outlined->bones.count = tree->bone_count;
    outlined->bones.items = ARENA_ARRAY(outliner->arena, OutlineBone, tree->bone_count);
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        outlined->bones.items[i] = (OutlineBone){arena_copy(outliner->arena, pivot.name), pivot.parent};
    }
}

static void add_parts(const Outliner *outliner, OutlineObject *outlined, const W3dContainer *container)
{
    Arena *arena = outliner->arena;
    outlined->skeleton = arena_copy(arena, container->hierarchy);
    outlined->skeleton_field = field_of(outliner, container->hierarchy_field);
    outlined->parts.items = ARENA_ARRAY(arena, OutlinePart, container->parts.count);
    FOR_EACH(const W3dPart, part, container->parts) {
        bool names_bone = outlined->id == W3D_AGGREGATE && part->role == W3D_ROLE_ATTACHMENT;
        outlined->parts.items[outlined->parts.count++] =
            (OutlinePart){arena_copy(arena, part->name),
                          field_of(outliner, part->name_field),
                          part->bone,
                          part->role,
                          names_bone ? arena_string(arena, text_in(part->bone_field)) : NULL,
                          part->level};
    }
}

static void add_morph(const Outliner *outliner, OutlineObject *outlined, const W3dAnimation *animation)
{
    outlined->parts.items = ARENA_ARRAY(outliner->arena, OutlinePart, animation->morphs.count);
    FOR_EACH(const W3dMorph, morph, animation->morphs)
        outlined->parts.items[outlined->parts.count++] =
            (OutlinePart){arena_copy(outliner->arena, morph->pose), field_of(outliner, morph->pose_field)};
    W3D_FOR_CHILDREN(child, animation->object->chunk) {
        if (w3d_is(child, W3D_MORPHANIM_PIVOTCHANNELDATA) && w3d_records(child).count)
            need_bone(outliner, &outlined->needs, w3d_records(child).count - 1, w3d_whole(child));
    }
}

static void add_animation(const Outliner *outliner, OutlineObject *outlined, const W3dAnimation *animation)
{
    outlined->skeleton = arena_copy(outliner->arena, animation->hierarchy);
    outlined->skeleton_field = field_of(outliner, animation->hierarchy_field);
    outlined->frame_count = animation->frame_count;
    outlined->moves = animation->channels.count && animation->frame_count > 1;
    FOR_EACH(const W3dChannel, channel, animation->channels)
        need_bone(outliner, &outlined->needs, channel->bone, w3d_whole(channel->chunk));
    if (outline_is_morph(outlined))
        add_morph(outliner, outlined, animation);
}

static void add_texture(const Outliner *outliner, Bytes field, OutlineTexture texture)
{
    if (!text_in(field).size)
        return;
    texture.field = field_of(outliner, field);
    texture.name = arena_copy(outliner->arena, text_in(field));
    outliner->outline->textures.items[outliner->outline->textures.count++] = texture;
}

static void add_texture_in(const Outliner *outliner, const OutlineObject *outlined, const W3dObject *object,
                           const W3dChunk *chunk)
{
    Bytes user = bytes_from(outlined->name, outlined->name.size - object->name.size);
    add_texture(outliner, w3d_texture_field(chunk),
                (OutlineTexture){.user = user, object->noun, .is_bump_map = w3d_names_bump_map(chunk)});
}

/* A mesh names its textures in strings. Effects have a field of fixed width for theirs. */
static bool may_have_texture_field(const W3dObject *object)
{
    return object->readable && !object->mesh && !object->hierarchy && !object->animation && !object->container;
}

static void add_textures(const Outliner *outliner, const OutlineObject *outlined, const W3dObject *object)
{
    FOR_EACH(const W3dString, string, object->strings) {
        if (string->names_texture)
            add_texture_in(outliner, outlined, object, string->chunk);
    }
    if (!may_have_texture_field(object))
        return;
    W3D_FOR_CHILDREN(child, object->chunk)
        add_texture_in(outliner, outlined, object, child);
}

static size_t most_textures_of(const W3dObject *object)
{
    size_t count = may_have_texture_field(object) ? object->chunk->descendants : 0;
    FOR_EACH(const W3dString, string, object->strings)
        count += string->names_texture;
    return count;
}

static void add_object(const Outliner *outliner, const W3dObject *object)
{
    OutlineObject *outlined = &outliner->outline->objects.items[outliner->outline->objects.count++];
    *outlined = (OutlineObject){
        .name = arena_copy(outliner->arena, object->full_name),
        .noun = object->noun,
        .id = object->chunk->type->id,
        .names = object->names,
        .offset = offset_of(outliner, w3d_whole(object->chunk)),
        .size = (bytes_u32(w3d_size_field(object->chunk), 0) & W3D_SIZE_MASK) + W3D_CHUNK_HEADER_SIZE,
        .readable = object->readable,
    };
    if (object->mesh) {
        add_skin(outliner, outlined, object->mesh);
        outlined->appearance = w3d_appearance(object->mesh);
        outlined->collision = object->mesh->attributes & W3D_COLLISION_BITS;
    }
    if (w3d_is_box(object)) {
        outlined->collision = w3d_box(object).collision;
        outlined->is_oriented = w3d_box(object).is_oriented;
    }
    outliner->outline->collision |= outlined->collision;
    if (object->hierarchy)
        add_bones(outliner, outlined, object->hierarchy);
    if (object->container)
        add_parts(outliner, outlined, object->container);
    if (object->animation)
        add_animation(outliner, outlined, object->animation);
    add_textures(outliner, outlined, object);
}

static void outline_w3d(const Outliner *outliner, const W3dFile *file)
{
    Outline *outline = outliner->outline;
    size_t texture_count = 0;
    FOR_EACH(const W3dObject, object, file->objects)
        texture_count += most_textures_of(object);
    outline->whole = file->whole;
    outline->from_later_game = file->from_later_game;
    outline->objects.items = ARENA_ARRAY(outliner->arena, OutlineObject, file->objects.count);
    outline->textures.items = ARENA_ARRAY(outliner->arena, OutlineTexture, texture_count);
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->chunk->type)
            add_object(outliner, object);
    }
    outline_index(outliner->arena, outline);
}

static void outline_ms3d(const Outliner *outliner, const Ms3dFile *file)
{
    outliner->outline->whole = file->whole;
    if (!file->whole)
        return;
    outliner->outline->textures.items = ARENA_ARRAY(outliner->arena, OutlineTexture, 2 * (size_t)file->materials.count);
    for (uint32_t i = 0; i < file->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file, i);
        Bytes user = arena_copy(outliner->arena, material.name);
        add_texture(outliner, material.texture_field, (OutlineTexture){.user = user, "material"});
        add_texture(outliner, material.alpha_map_field,
                    (OutlineTexture){.user = user, "material", .is_alpha_map = true});
    }
}

Outline *outline_of(Arena *arena, const Model *model)
{
    Outliner outliner = {arena, model->bytes, ARENA_NEW(arena, Outline)};
    if (model->w3d)
        outline_w3d(&outliner, model->w3d);
    if (model->ms3d)
        outline_ms3d(&outliner, model->ms3d);
    return outliner.outline;
}

void outline_index(Arena *arena, Outline *outline)
{
    if (outline->objects.count <= MOST_OBJECTS_SEARCHED)
        return;
    outline->by_name = ARENA_ARRAY(arena, NameMap, W3D_NAMESPACES);
    FOR_EACH(const OutlineObject, object, outline->objects)
        name_map_add(&outline->by_name[object->names], arena, object->name, object);
}

const OutlineObject *outline_find(const Outline *outline, W3dNamespace names, Bytes name)
{
    if (outline->by_name)
        return name_map_find(&outline->by_name[names], name);
    FOR_EACH(const OutlineObject, object, outline->objects) {
        if (object->names == names && text_equal(object->name, name))
            return object;
    }
    return NULL;
}

bool outline_is_damaged(const Outline *outline)
{
    bool is_whole = outline->whole;
    FOR_EACH(const OutlineObject, object, outline->objects)
        is_whole &= object->readable;
    return !is_whole;
}

Bytes home_stem(W3dNamespace names, Bytes name)
{
    if (names == W3D_NAMESPACE_ANIMATIONS)
        return text_after(name, '.');
    return names == W3D_NAMESPACE_RENDER_OBJECTS ? text_before(name, '.') : name;
}

bool outline_is_stray(const OutlineObject *object, Bytes file_stem)
{
    return object->readable && object->name.size && !text_equal(home_stem(object->names, object->name), file_stem);
}
