#include "rules/rigging/assembly.h"

#include "lint/viewpoint.h"

bool has_bone(const Assembly *model, const char *name)
{
    for (size_t i = 0; model->skeleton && i < model->skeleton->bones.count; i++) {
        if (text_is(model->skeleton->bones.items[i].name, name))
            return true;
    }
    return false;
}

const Piece *piece_named(const Assembly *model, const char *name)
{
    FOR_EACH(const Piece, piece, model->pieces) {
        if (text_is(piece->name, name))
            return piece;
    }
    return NULL;
}

/* A manifest keeps no flags, and no finding may depend on the kind of base. */
static bool is_in_project(const Resolution *found)
{
    return found->presence == PRESENCE_FOUND && !found->in_base;
}

static void add_piece(Arena *arena, Assembly *model, Bytes name, const Resolution *found, bool collides)
{
    const OutlineObject *object = is_in_project(found) ? found->object : NULL;
    Piece piece = {w3d_part_name(name), object};
    if (object && collides)
        piece.collision = object->parts.count ? found->outline->collision : object->collision;
    VECTOR_PUSH(arena, &model->pieces, piece);
    model->collision |= piece.collision;
    model->is_visible |= object && object->id == W3D_MESH && !object->appearance.is_hidden;
}

static void add_pieces(Assembly *model, const Viewpoint *from, const OutlineObject *container)
{
    uint32_t levels = 0;
    FOR_EACH(const OutlinePart, part, container->parts)
        levels = part->role == W3D_ROLE_PART && part->level >= levels ? part->level + 1 : levels;
    model->levels = levels ? levels : model->levels;
    FOR_EACH(const OutlinePart, part, container->parts) {
        bool is_attached = part->role == W3D_ROLE_ATTACHMENT;
        if (part->role != W3D_ROLE_PART && !is_attached)
            continue;
        Resolution found = resolve_object(from, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
        if (found.presence == PRESENCE_UNDEFINED)
            continue;
        add_piece(from->arena, model, part->name, &found, is_attached || part->level + 1 == levels);
        bool is_unknown = !is_in_project(&found) && !text_is(part->name, "NULL");
        model->has_unknown_attachments |= is_unknown && is_attached;
        model->has_unknown_parts |= is_unknown && !is_attached;
    }
}

static Body body_by_bones(const Assembly *model)
{
    for (size_t i = 0; model->skeleton && i < model->skeleton->bones.count; i++) {
        if (is_numbered_wheel(model->skeleton->bones.items[i].name))
            return BODY_VEHICLE;
    }
    /* The files of a character's levels of detail have its skeleton too, but no box. */
    return has_bone(model, "C PELVIS") && piece_named(model, "WORLDBOX") ? BODY_CHARACTER : BODY_NONE;
}

/* Returns false for what is not a mesh, an HLod or HModel, or an aggregate on one of those, all in the project. */
static bool assemble(Assembly *model, const Viewpoint *from, const Resolution *found)
{
    if (!is_in_project(found) || (found->file && found->file->is_excluded))
        return false;
    const OutlineObject *top = found->object;
    Viewpoint at_top = viewpoint_of(from, found);
    bool is_aggregate = top->id == W3D_AGGREGATE && top->parts.count;
    Resolution base =
        is_aggregate ? resolve_object(&at_top, W3D_NAMESPACE_RENDER_OBJECTS, top->parts.items[0].name) : *found;
    if (!is_in_project(&base) ||
        (base.object->id != W3D_HLOD && base.object->id != W3D_HMODEL && base.object->id != W3D_MESH))
        return false;
    Viewpoint at_base = viewpoint_of(&at_top, &base);
    Resolution skeleton = resolve_skeleton_of(&at_top, &base);
    model->name = top->name;
    model->skeleton = skeleton.presence == PRESENCE_FOUND && skeleton.object->bones.count ? skeleton.object : NULL;
    model->has_unknown_skeleton = base.object->skeleton.size && !model->skeleton;
    if (base.object->id == W3D_MESH)
        add_piece(from->arena, model, base.object->name, &base, true);
    add_pieces(model, &at_base, base.object);
    if (is_aggregate)
        add_pieces(model, &at_top, top);
    model->body_by_bones = body_by_bones(model);
    return true;
}

static Body body_of(const IniPreset *preset)
{
    uint32_t physics = preset->physics;
    if (preset->class_id == PRESET_CLASS_TERRAIN)
        return BODY_TERRAIN;
    if (preset->class_id == PRESET_CLASS_SOLDIER)
        return physics == PRESET_CLASS_HUMAN ? BODY_CHARACTER : BODY_NONE;
    bool moves = physics == PRESET_CLASS_WHEELED || physics == PRESET_CLASS_TRACKED ||
                 physics == PRESET_CLASS_AIRCRAFT || physics == PRESET_CLASS_MOTORCYCLE ||
                 physics == PRESET_CLASS_RIGID_BODY;
    return preset->class_id != PRESET_CLASS_VEHICLE ? BODY_NONE : moves ? BODY_VEHICLE : BODY_EMPLACEMENT;
}

static void check_named(Lint *lint, const Links *links, const Edge *edge)
{
    const IniPreset *preset = edge->block->preset;
    if (!preset || edge->kind != EDGE_MODEL ||
        !text_ends_with(ini_text_at(edge->contents, edge->ini->key), "ModelName"))
        return;
    Assembly model = {.body = body_of(preset), .preset = preset, .place = place_of_edge(edge)};
    if (!model.body || !assemble(&model, &links->from, edge->target))
        return;
    model.subject = arena_format(lint->arena, "the preset %s uses it as %s, but it", shown(lint, edge->user.name),
                                 model.body == BODY_CHARACTER ? "a character"
                                 : model.body == BODY_TERRAIN ? "terrain"
                                                              : "a vehicle");
    model.file = &edge->target->file->source;
    about(lint, "model", edge->name);
    ITEM_CHECK(lint, AssemblyCheck)(lint, &model);
}

void walk_assemblies(Lint *lint, const Links *links)
{
    FOR_EACH(const Edge, edge, links->named)
        check_named(lint, links, edge);
    const Outline *outline = links->from.outline;
    for (size_t i = 0; outline && i < outline->objects.count; i++) {
        const OutlineObject *object = &outline->objects.items[i];
        Resolution own = {PRESENCE_FOUND, .is_own = true, .outline = outline, .object = object};
        Assembly model = {.place = {NULL, object->offset}};
        if (!object->readable || !object->parts.count || !assemble(&model, &links->from, &own) || !model.body_by_bones)
            continue;
        model.body = model.body_by_bones;
        model.subject = model.body == BODY_VEHICLE ? "this vehicle" : "this character";
        about(lint, object->noun, object->name);
        ITEM_CHECK(lint, AssemblyCheck)(lint, &model);
    }
}

void report_on(Lint *lint, const Assembly *model, Severity severity, const char *format, ...)
{
    FORMAT_ARGUMENTS(fault, lint->arena, format);
    report_at(lint, severity, 1, model->place, "%s %s", model->subject, fault);
    if (model->file) {
        blame(lint, NULL, model->name);
        at_fault(lint, model->file);
    }
}
