/* --remove-part. Bones stay, since animations and skins know them by their numbers. */
#include "edit/editor.h"

enum {
    HMODEL_NODE_COUNT = 36
};

bool is_ordered_part(const Editor *editor, Bytes full_name)
{
    return text_equal(w3d_part_name(full_name), editor->order->old);
}

void refuse_unknown_part(Editor *editor)
{
    refuse(editor,
           "none of these files is a W3D model with a part named %s. Give the name without its model's; --outline FILE "
           "lists the meshes",
           spelled(editor, editor->order->old));
}

void refuse_other_users(Editor *editor, const FileEdit *file, Bytes part)
{
    FOR_EACH(const ProjectFile, user, editor->graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(editor->graph, user), EDGES_OF_TARGETS) {
            if (edge->target->file && text_equal(edge->name, part) &&
                editor_find(editor, &edge->target->file->source) == file && editor_find(editor, &user->source) != file)
                refuse(editor, "%s also uses %s", place_of(editor, edge), spelled(editor, part));
        }
    }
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
