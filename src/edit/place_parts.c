/* --move-part and --remove-part. A part's geometry is stored relative to its bone, so it is carried over into the new
 * bone's space. Bones always stay, since animations and skins know them by their numbers. */
#include "edit/editor.h"

#include "formats/w3d/box.h"
#include "formats/w3d/hierarchy.h"
#include "scene/pose.h"

enum {
    TRIANGLE_NORMAL = 16,
    BOX_CORNERS = 8,
    HMODEL_NODE_COUNT = 36,
};

typedef struct Plane {
    Vec3 normal;
    float distance;
} Plane;

typedef struct Mover {
    Editor *editor;
    FileEdit *file;
    NameMap carried; /* the pose by which each part was */
} Mover;

/* The order names a part without its model, and an attachment by its whole name. */
static bool is_ordered_part(const Editor *editor, Bytes full_name)
{
    return text_equal(w3d_part_name(full_name), editor->order->old);
}

static void refuse_unknown_part(Editor *editor)
{
    refuse(editor,
           "none of these files is a W3D model with a part named %s. Give the name without its model's; --outline FILE "
           "lists the meshes",
           spelled(editor, editor->order->old));
}

static void refuse_other_users(Editor *editor, const FileEdit *file, Bytes part)
{
    FOR_EACH(const ProjectFile, user, editor->graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(editor->graph, user), EDGES_OF_TARGETS) {
            if (edge->target->file && text_equal(edge->name, part) &&
                editor_find(editor, &edge->target->file->source) == file && editor_find(editor, &user->source) != file)
                refuse(editor, "%s also uses %s", place_of(editor, edge), spelled(editor, part));
        }
    }
}

static void overwrite(const Mover *mover, Bytes record, size_t offset, Bytes value)
{
    Bytes old = bytes_slice(record, offset, value.size);
    if (old.size)
        edits_splice(mover->editor->arena, &mover->file->edits, mover->file->before, NULL, old, value);
}

static void carry_vectors(const Mover *mover, Records vectors, Pose pose, Vec3 (*carry)(Pose, Vec3))
{
    for (uint32_t i = 0; i < vectors.count; i++) {
        Vec3 vector = carry(pose, bytes_vec3(record_at(vectors, i), 0));
        overwrite(mover, record_at(vectors, i), 0, BYTES_OF(vector));
    }
}

static void carry_tree(const Mover *mover, Records nodes, Pose pose)
{
    for (uint32_t i = 0; i < nodes.count; i++) {
        Box old = bytes_box(record_at(nodes, i), 0);
        Box box = EMPTY_BOX;
        for (unsigned corner = 0; corner < BOX_CORNERS; corner++) {
            Vec3 point = {(corner & 1U ? old.max : old.min).x, (corner & 2U ? old.max : old.min).y,
                          (corner & 4U ? old.max : old.min).z};
            box = box_around(box, pose_point(pose, point));
        }
        overwrite(mover, record_at(nodes, i), 0, BYTES_OF(box));
    }
}

static void carry_mesh(const Mover *mover, const W3dMesh *mesh, Pose pose)
{
    W3D_FOR_SUBTREE(chunk, mesh->object->chunk) {
        if (w3d_is(chunk, W3D_VERTICES))
            carry_vectors(mover, w3d_records(chunk), pose, pose_point);
        else if (w3d_is(chunk, W3D_VERTEX_NORMALS) || w3d_is(chunk, W3D_TANGENTS) || w3d_is(chunk, W3D_BITANGENTS))
            carry_vectors(mover, w3d_records(chunk), pose, pose_direction);
        else if (w3d_is(chunk, W3D_AABTREE_NODES))
            carry_tree(mover, w3d_records(chunk), pose);
    }
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        Bytes record = record_at(mesh->triangles, i);
        Plane plane = {pose_direction(pose, bytes_vec3(record, TRIANGLE_NORMAL))};
        plane.distance = bytes_f32(record, TRIANGLE_NORMAL + sizeof(Vec3)) + vec3_dot(plane.normal, pose.position);
        overwrite(mover, record, TRIANGLE_NORMAL, BYTES_OF(plane));
    }
    Box box = EMPTY_BOX;
    for (uint32_t i = 0; i < mesh->vertices.count; i++)
        box = box_around(box, pose_point(pose, w3d_vertex(mesh, i)));
    Vec3 center = pose_point(pose, bytes_vec3(mesh->header, W3D_MESH_SPHERE_CENTER));
    if (mesh->vertices.count)
        overwrite(mover, mesh->header, W3D_MESH_BOX, BYTES_OF(box));
    overwrite(mover, mesh->header, W3D_MESH_SPHERE_CENTER, BYTES_OF(center));
}

static bool turns(Pose pose)
{
    const float rounding = 1e-6F;
    return vec3_length((Vec3){pose.rotation.x, pose.rotation.y, pose.rotation.z}) > rounding;
}

/* Returns false for a part that has no position or direction apart from its bone's. */
static bool carry_object(const Mover *mover, const W3dObject *object, Pose old, Pose new)
{
    Pose pose = pose_within(pose_inverse(new), old);
    const W3dMesh *mesh = object ? object->mesh : NULL;
    if ((!turns(pose) && bytes_equal(BYTES_OF(old.position), BYTES_OF(new.position))) || (mesh && w3d_is_skin(mesh)))
        return true;
    if (mesh && !(mesh->attributes & W3D_MESH_FACES_CAMERA)) {
        carry_mesh(mover, mesh, pose);
        return true;
    }
    if (!object || !w3d_is_box(object) || (w3d_box(object).is_oriented && turns(pose)))
        return false;
    W3dBox box = w3d_box(object);
    Vec3 center = box.is_oriented ? pose_point(pose, box.center)
                                  : vec3_add(box.center, vec3_subtract(old.position, new.position));
    overwrite(mover, object->chunk->payload, W3D_BOX_CENTER, BYTES_OF(center));
    return true;
}

/* A bone that the skeleton lacks counts as the root, where Zero Hour puts such a part. The game ignores the root's own
 * pose. */
static Pose rest_pose_of(const W3dHierarchy *tree, uint32_t bone)
{
    Pose pose = REST_POSE;
    for (uint32_t child = tree->bone_count; bone && bone < child; child = bone, bone = w3d_bone_parent(tree, bone))
        pose = pose_within(pose_of(w3d_pivot(tree, bone).translation, w3d_pivot(tree, bone).rotation), pose);
    return pose;
}

static void hang(Mover *mover, const W3dPart *part, const W3dHierarchy *tree, uint32_t bone)
{
    Editor *editor = mover->editor;
    const char *name = spelled(editor, part->name);
    const W3dObject *object = w3d_find(mover->file->model.w3d, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
    bool was_placed = part->bone < tree->bone_count;
    const W3dPart *first = name_map_add(&mover->carried, editor->arena, part->name, part);
    if (first && first->bone != part->bone)
        refuse(editor, "%s hangs from several bones in %s", name, mover->file->source.path);
    if (part->bone == bone)
        return;
    size_t edits = mover->file->edits.count;
    if (!first && !carry_object(mover, object, rest_pose_of(tree, part->bone), rest_pose_of(tree, bone)) && was_placed)
        refuse(editor,
               "%s takes its place from its bone alone, so it would not stay where it is. --set-bone can hang that "
               "bone from another",
               name);
    if (mover->file->edits.count > edits)
        refuse_other_users(editor, mover->file, part->name);
    /* An old HModel's numbers leave out the root. */
    uint32_t stored = bone - (uint16_t)(part->bone - bytes_u16(part->bone_field, 0));
    overwrite(mover, part->bone_field, 0, bytes_slice(BYTES_OF(stored), 0, part->bone_field.size));
    note_change(editor, mover->file, 0, "%s moved from bone %s to %s", name,
                was_placed ? spelled(editor, w3d_pivot(tree, part->bone).name)
                           : arena_format(editor->arena, "%u", part->bone),
                spelled(editor, w3d_pivot(tree, bone).name));
}

/* NULL if its poses cannot be read. */
static const W3dHierarchy *skeleton_of(const Mover *mover, const W3dContainer *container)
{
    Editor *editor = mover->editor;
    const W3dHierarchy *own = w3d_find_hierarchy(mover->file->model.w3d, container->hierarchy);
    Viewpoint from = editor->from;
    from.location = mover->file->source.location;
    Resolution found = resolve_object(&from, W3D_NAMESPACE_HIERARCHIES, container->hierarchy);
    const Source *source = found.presence == PRESENCE_FOUND ? resolution_source(&from, &found) : NULL;
    Model model = {0};
    if (own || !source || source_keep_model(source, editor->arena, &model) || !model.w3d)
        return own;
    return w3d_find_hierarchy(model.w3d, container->hierarchy);
}

/* Returns whether it has the part. */
static bool move_in_model(Mover *mover, const W3dContainer *container)
{
    Editor *editor = mover->editor;
    const char *path = mover->file->source.path;
    const W3dHierarchy *tree = NULL;
    FOR_EACH(const W3dPart, part, container->parts) {
        if (!is_ordered_part(editor, part->name))
            continue;
        tree = tree ? tree : skeleton_of(mover, container);
        if (!container->hierarchy.size)
            refuse(editor, "%s has no skeleton, and so no bones", path);
        else if (!tree)
            refuse(editor,
                   "%s needs the skeleton %s, which cannot be read. Add its file, or give the game's with --base", path,
                   spelled(editor, container->hierarchy));
        else if (w3d_bone_named(tree, editor->order->new) == tree->bone_count)
            refuse(editor, "the skeleton of %s has no bone named %s", path, spelled(editor, editor->order->new));
        else
            hang(mover, part, tree, w3d_bone_named(tree, editor->order->new));
    }
    return tree;
}

void move_part(Editor *editor)
{
    bool is_found = false;
    FOR_EACH(const ProjectFile, model, editor->graph->project->files) {
        Mover mover = {editor, editor->named[number_of(editor, model)] ? editor_take_model(editor, model) : NULL};
        for (size_t i = 0; mover.file && mover.file->model.w3d && i < mover.file->model.w3d->objects.count; i++) {
            const W3dContainer *container = mover.file->model.w3d->objects.items[i].container;
            is_found |= container && container->hierarchy_field.size && move_in_model(&mover, container);
        }
    }
    if (!is_found)
        refuse_unknown_part(editor);
}

static void remove_chunk(Editor *editor, FileEdit *file, const W3dChunk *chunk)
{
    edits_splice(editor->arena, &file->edits, file->before, w3d_parent(chunk), w3d_whole(chunk), NO_BYTES);
}

static void remove_from_model(Editor *editor, FileEdit *file, const W3dContainer *container)
{
    const W3dObject *model = container->object;
    FOR_EACH(const W3dPart, part, container->parts) {
        if (!is_ordered_part(editor, part->name))
            continue;
        if (!container->hierarchy_field.size) {
            refuse(editor, "the %s %s in %s also uses %s", model->noun, spelled(editor, model->name), file->source.path,
                   spelled(editor, part->name));
            return;
        }
        /* An HModel's count has two bytes, and two of padding. */
        Bytes count = w3d_is(model->chunk, W3D_HMODEL)
                          ? bytes_from(model->header->payload, HMODEL_NODE_COUNT)
                          : w3d_payload(w3d_child(w3d_parent(part->chunk), W3D_HLOD_SUB_OBJECT_ARRAY_HEADER));
        if (count.size >= sizeof(uint32_t))
            edits_grow(editor->arena, &file->edits, file->before, bytes_slice(count, 0, sizeof(uint32_t)), -1);
        remove_chunk(editor, file, part->chunk);
        note_change(editor, file, 0, "%s taken out of the %s %s", spelled(editor, part->name), model->noun,
                    spelled(editor, model->name));
    }
}

static void remove_from_file(Editor *editor, FileEdit *file)
{
    FOR_EACH(const W3dObject, object, file->model.w3d->objects) {
        if (object->container) {
            remove_from_model(editor, file, object->container);
        } else if (object->names == W3D_NAMESPACE_RENDER_OBJECTS && text_after(object->full_name, '.').size &&
                   is_ordered_part(editor, object->full_name)) {
            refuse_other_users(editor, file, object->full_name);
            remove_chunk(editor, file, object->chunk);
            note_change(editor, file, 0, "%s %s removed", object->noun, spelled(editor, object->name));
            if (file->model.w3d->objects.count == 1)
                refuse(editor, "%s holds nothing else; delete the file instead", file->source.path);
        }
    }
}

void remove_part(Editor *editor)
{
    bool is_found = false;
    FOR_EACH(const ProjectFile, model, editor->graph->project->files) {
        FileEdit *file = editor->named[number_of(editor, model)] ? editor_take_model(editor, model) : NULL;
        if (file && file->model.w3d)
            remove_from_file(editor, file);
        is_found |= file && file->edits.count;
    }
    if (!is_found)
        refuse_unknown_part(editor);
    follow_bone_lines(editor);
}
