/* --set-bone. A new bone goes after the others, since meshes and animations know bones by their numbers. */
#include "edit/editor.h"

#include "formats/w3d/hierarchy.h"

enum {
    NAME_SIZE = 16,
    HEADER_PIVOT_COUNT = 20
};

typedef struct Placement {
    uint32_t parent;
    Vec3 translation;
} Placement;

typedef struct StoredPivot {
    char name[NAME_SIZE];
    Placement placement;
    Vec3 euler_angles;
    Quaternion rotation;
} StoredPivot;

static void append(Editor *editor, FileEdit *file, const W3dChunk *array, Bytes element)
{
    if (array)
        edits_splice(editor->arena, &file->edits, file->before, array, bytes_end(array->payload), element);
}

static void add_bone(Editor *editor, FileEdit *file, const W3dHierarchy *tree, Placement placement)
{
    static const float no_fixup[] = {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
    Bytes name = editor->order->old;
    if (name.size >= NAME_SIZE) {
        refuse(editor, "the name %s is too long: it has %zu characters, and the game takes %d", spelled(editor, name),
               name.size, NAME_SIZE - 1);
        return;
    }
    StoredPivot pivot = {.placement = placement, .rotation.w = 1};
    memcpy(pivot.name, name.data, name.size);
    const W3dObject *object = tree->object;
    append(editor, file, w3d_last_child(object->chunk, W3D_PIVOTS), BYTES_OF(pivot));
    append(editor, file, w3d_last_child(object->chunk, W3D_PIVOT_FIXUPS), BYTES_OF(no_fixup));
    edits_grow(editor->arena, &file->edits, file->before,
               bytes_slice(object->header->payload, HEADER_PIVOT_COUNT, sizeof(uint32_t)), 1);
}

static void set_in_skeleton(Editor *editor, FileEdit *file, const W3dHierarchy *tree)
{
    const Order *order = editor->order;
    const char *name = spelled(editor, order->old);
    const char *parent_name = spelled(editor, order->new);
    uint32_t bone = w3d_bone_named(tree, order->old);
    uint32_t parent = w3d_bone_named(tree, order->new);
    if (parent == tree->bone_count) {
        refuse(editor, "%s has no bone named %s; its root is %s", file->source.path, parent_name,
               spelled(editor, w3d_pivot(tree, 0).name));
        return;
    }
    if (parent >= bone) {
        refuse(editor, "%s cannot hang from %s in %s: the game needs a parent to come before its child", name,
               parent_name, file->source.path);
        return;
    }
    Placement placement = {parent - tree->has_implied_root, order->position};
    Bytes old = bytes_slice(bone < tree->bone_count ? w3d_pivot(tree, bone).at : NO_BYTES,
                            offsetof(StoredPivot, placement), sizeof placement);
    if (bytes_equal(old, BYTES_OF(placement)))
        return;
    if (old.size)
        edits_splice(editor->arena, &file->edits, file->before, NULL, old, BYTES_OF(placement));
    else
        add_bone(editor, file, tree, placement);
    note_change(editor, file, 0, "%s %s %s %g, %g, %g from %s", old.size ? "bone" : "new bone", name,
                old.size ? "moved to" : "at", (double)order->position.x, (double)order->position.y,
                (double)order->position.z, parent_name);
}

void set_bone(Editor *editor)
{
    FOR_EACH(const ProjectFile, model, editor->graph->project->files) {
        FileEdit *file = editor->named[number_of(editor, model)] ? editor_take_model(editor, model) : NULL;
        bool has_skeleton = false;
        for (size_t i = 0; file && file->model.w3d && i < file->model.w3d->objects.count; i++) {
            const W3dHierarchy *tree = file->model.w3d->objects.items[i].hierarchy;
            has_skeleton |= tree && tree->bone_count;
            if (tree && tree->bone_count)
                set_in_skeleton(editor, file, tree);
        }
        if (file && !has_skeleton)
            refuse(editor, "%s holds no W3D skeleton. If the model's skeleton has a file of its own, name that file",
                   model->source.path);
    }
    follow_bone_lines(editor);
}
