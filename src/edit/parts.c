/* --rename-bone and --rename-mesh, within models. A box or any other part counts as a mesh. */
#include "edit/editor.h"

#include "formats/w3d/container.h"
#include "formats/w3d/hierarchy.h"

typedef struct Renamer {
    Editor *editor;
    FileEdit *file;
    NameMap parts; /* the old full names, in any file */
    size_t bones, meshes;
    bool is_whole_model; /* a mesh has the old name for its full name */
} Renamer;

/* For a name of that kind which the file has already. */
static void refuse_as_taken(const Renamer *renamer, const char *noun, Bytes name)
{
    if (!new_name_of(renamer->editor, name).size)
        refuse(renamer->editor, "the name %s is taken by a %s in %s", spelled(renamer->editor, name), noun,
               renamer->file->source.path);
}

/* Takes each name of a kind that has the old one among it. */
static void rename_if_old(const Renamer *renamer, const char *noun, Bytes field)
{
    const Order *order = renamer->editor->order;
    if (text_equal(text_in(field), order->old))
        write_name(renamer->editor, renamer->file, noun, field, order->new);
    else if (text_equal(text_in(field), order->new))
        refuse_as_taken(renamer, noun, order->new);
}

static void rename_bones(Renamer *renamer, const W3dHierarchy *tree)
{
    for (uint32_t i = tree->has_implied_root; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        Bytes new = new_name_of(renamer->editor, pivot.name);
        if (!new.size)
            continue;
        if (w3d_bone_named(tree, new) < tree->bone_count)
            refuse_as_taken(renamer, "bone", new);
        renamer->bones++;
        write_name(renamer->editor, renamer->file, "bone", pivot.name_field, new);
    }
}

/* The part's own name lies at the end of the field's text. */
static void rename_in_field(const Renamer *renamer, const char *noun, Bytes field, Bytes full_name)
{
    Editor *editor = renamer->editor;
    Bytes text = text_in(field);
    Bytes old = bytes_from(text, text.size - text_after(full_name, '.').size);
    write_name(editor, renamer->file, noun, field,
               with_part_replaced(editor->arena, text, old, new_name_of(editor, old)));
}

static void rename_mesh(Renamer *renamer, const W3dObject *object)
{
    Editor *editor = renamer->editor;
    Bytes old = text_after(object->full_name, '.');
    Bytes new = new_name_of(editor, old);
    renamer->is_whole_model |= object->mesh && text_equal(object->full_name, editor->order->old);
    if (object->names != W3D_NAMESPACE_RENDER_OBJECTS || !new.size || text_in(object->name_field).size < old.size)
        return;
    Bytes full_name = w3d_joined_name(editor->arena, text_before(object->full_name, '.'), new);
    const W3dObject *rival = w3d_find(renamer->file->model.w3d, object->names, full_name);
    if (rival)
        refuse_as_taken(renamer, rival->noun, new);
    renamer->meshes++;
    name_map_add(&renamer->parts, editor->arena, object->full_name, object);
    rename_in_field(renamer, object->noun, object->name_field, object->full_name);
}

static void rename_in_w3d(Renamer *renamer, const W3dFile *file)
{
    EditKinds kinds = renamer->editor->order->kinds;
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->hierarchy && kinds & EDIT_RENAME_BONE)
            rename_bones(renamer, object->hierarchy);
        if (kinds & EDIT_RENAME_MESH)
            rename_mesh(renamer, object);
    }
}

static void rename_in_ms3d(Renamer *renamer, const Ms3dFile *file)
{
    Editor *editor = renamer->editor;
    const Order *order = editor->order;
    bool has_joint = false;
    bool has_group = false;
    FOR_EACH(const Ms3dJoint, joint, file->joints)
        has_joint |= order->kinds & EDIT_RENAME_BONE && text_equal(joint->name, order->old);
    FOR_EACH(const Ms3dGroup, group, file->groups)
        has_group |= order->kinds & EDIT_RENAME_MESH && text_equal(group->name, order->old);
    for (size_t i = 0; has_joint && i < file->joints.count; i++) {
        const Ms3dJoint *joint = &file->joints.items[i];
        rename_if_old(renamer, "joint", joint->name_field);
        if (text_equal(joint->parent_name, order->old))
            write_name(editor, renamer->file, "parent joint", joint->parent_field, order->new);
    }
    for (size_t i = 0; has_group && i < file->groups.count; i++)
        rename_if_old(renamer, "group", file->groups.items[i].name_field);
    renamer->bones += has_joint;
    renamer->meshes += has_group;
}

/* An aggregate names the bones of its base model. */
static bool is_on_edited_skeleton(const Renamer *renamer, Bytes model)
{
    const Editor *editor = renamer->editor;
    Resolution base = resolve_object(&editor->from, W3D_NAMESPACE_RENDER_OBJECTS, model);
    const ProjectFile *skeleton = resolve_skeleton_of(&editor->from, &base).file;
    return editor->order->kinds & EDIT_RENAME_BONE && skeleton && editor->named[number_of(editor, skeleton)];
}

static bool asks_for_it(const Renamer *renamer, const OutlineObject *object)
{
    FOR_EACH(const OutlinePart, part, object->parts) {
        if ((part->role != W3D_ROLE_PROXY && name_map_find(&renamer->parts, part->name)) ||
            (part->bone_name && new_name_of(renamer->editor, text_of(part->bone_name)).size &&
             is_on_edited_skeleton(renamer, object->parts.items[0].name)))
            return true;
    }
    return false;
}

static void follow_in_container(const Renamer *renamer, const W3dContainer *container)
{
    Editor *editor = renamer->editor;
    FOR_EACH(const W3dPart, part, container->parts) {
        if (part->role != W3D_ROLE_PROXY && name_map_find(&renamer->parts, part->name))
            rename_in_field(renamer, "part", part->name_field, part->name);
        Bytes bone =
            w3d_is(part->chunk, W3D_AGGREGATE_INFO) ? new_name_of(editor, text_in(part->bone_field)) : NO_BYTES;
        if (bone.size && is_on_edited_skeleton(renamer, container->parts.items[0].name))
            write_name(editor, renamer->file, "bone", part->bone_field, bone);
    }
}

/* A file that has a part of the same full name, and was not named, keeps to its own. */
static void follow_in_model(Renamer *renamer, ProjectFile *model)
{
    Editor *editor = renamer->editor;
    bool asks = false;
    FOR_EACH(const OutlineObject, object, file_outline(model)->objects) {
        if (name_map_find(&renamer->parts, object->name) && !editor->named[number_of(editor, model)])
            return;
        asks |= asks_for_it(renamer, object);
    }
    FileEdit *known = editor_find(editor, &model->source);
    if (!asks || (known && strcmp(known->source.location, model->source.location) != 0))
        return;
    renamer->file = known ? known : editor_take_model(editor, model);
    if (!renamer->file || !renamer->file->model.w3d)
        return;
    FOR_EACH(const W3dObject, object, renamer->file->model.w3d->objects) {
        if (object->container)
            follow_in_container(renamer, object->container);
    }
}

static void refuse_unknown_mesh(const Renamer *renamer)
{
    Editor *editor = renamer->editor;
    Bytes name = editor->order->old;
    Bytes part = text_after(name, '.');
    if (!renamer->is_whole_model)
        refuse(editor, "none of these models has a mesh named %s; --outline FILE lists a model's meshes",
               spelled(editor, name));
    else if (part.size)
        refuse(editor, "give the mesh's name without its model's: %s", spelled(editor, part));
    else
        refuse(editor,
               "the mesh %s is a whole model, which the game finds by its file's name; --rename-model changes both",
               spelled(editor, name));
}

void rename_parts(Editor *editor)
{
    const Order *order = editor->order;
    const Project *project = editor->graph->project;
    Renamer renamer = {editor};
    FOR_EACH(const ProjectFile, file, project->files) {
        renamer.file = editor->named[number_of(editor, file)] ? editor_take_model(editor, file) : NULL;
        if (renamer.file && renamer.file->model.w3d)
            rename_in_w3d(&renamer, renamer.file->model.w3d);
        if (renamer.file && renamer.file->model.ms3d)
            rename_in_ms3d(&renamer, renamer.file->model.ms3d);
    }
    if (order->kinds & EDIT_RENAME_BONE && !renamer.bones)
        refuse(editor,
               "none of these files has a bone named %s. If the model's skeleton has a file of its own, name that file",
               spelled(editor, order->old));
    if (order->kinds & EDIT_RENAME_MESH && !renamer.meshes)
        refuse_unknown_mesh(&renamer);
    FOR_EACH(ProjectFile, file, project->files) {
        if (file->source.kind == KIND_W3D)
            follow_in_model(&renamer, file);
    }
    follow_bone_lines(editor);
}
