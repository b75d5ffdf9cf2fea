/* --rename-model and --copy-model. A skeleton or an animation counts as a model here: each has a file of its name. */
#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/w3d/name_fields.h"

enum {
    LONGEST_NAME = 15
};

static Bytes with_new_part(const Editor *editor, Bytes name, Bytes part, Bytes old)
{
    return text_equal(part, old) ? with_part_replaced(editor->arena, name, part, editor->order->new) : name;
}

static Bytes respelled(const Editor *editor, Bytes name, Bytes old, bool names_two_files)
{
    name = with_new_part(editor, name, text_before(name, '.'), old);
    return names_two_files ? with_new_part(editor, name, text_after(name, '.'), old) : name;
}

/* A file that was renamed by hand, or whose name was too long, has another name inside. */
static Bytes inner_name(const Editor *editor, const W3dFile *file)
{
    Bytes inner = NO_BYTES;
    bool is_one_name = true;
    FOR_EACH(const W3dObject, object, file->objects) {
        Bytes home = object->names ? home_stem(object->names, object->full_name) : NO_BYTES;
        is_one_name &= !home.size || !inner.size || text_equal(home, inner);
        inner = home.size ? home : inner;
    }
    return inner.size && is_one_name ? inner : editor->order->old;
}

/* Another file that holds objects of the old name keeps them, and what it asks of itself. */
static void respell_fields(Editor *editor, FileEdit *file, bool is_subject)
{
    Bytes inner = inner_name(editor, file->model.w3d);
    W3dNameFields fields = w3d_name_fields(editor->arena, file->model.w3d);
    FOR_EACH(const W3dNameField, each, fields) {
        if (is_subject || !each->is_own)
            write_name(
                editor, file, "name", each->field,
                respelled(editor, text_in(each->field), each->is_own ? inner : editor->order->old, each->is_pose));
    }
}

static void check_new_name(Editor *editor, const Source *source)
{
    const Order *order = editor->order;
    const char *name = spelled(editor, order->new);
    if (source->kind == KIND_W3D && order->new.size > LONGEST_NAME)
        refuse(editor, "the name %s is too long: it has %zu characters, and the game takes %d", name, order->new.size,
               LONGEST_NAME);
    if (source->kind == KIND_W3D && (strchr(name, '.') || text_is(order->new, "NULL")))
        refuse(editor, "a model cannot be named %s: the game takes that for %s", name,
               strchr(name, '.') ? "a part of another model" : "its own empty object");
    if (order->kinds == EDIT_RENAME_MODEL && text_equal(order->old, order->new))
        return;
    if (source->kind == KIND_W3D)
        check_not_defined(editor, order->new);
    Bytes file_name =
        text_of(arena_format(editor->arena, "%s%s", name, spelled(editor, path_extension(source->location))));
    const ProjectFile *rival = project_file_named(editor->graph->project, file_name);
    if (rival || base_holds(editor, order->new, source->kind))
        refuse(editor, "the name %s is taken by %s", name, rival ? rival->source.path : "a model of the base game");
}

static void take_subject(Editor *editor, const ProjectFile *model)
{
    check_new_name(editor, &model->source);
    FileEdit *file = editor_take_model(editor, model);
    if (!file)
        return;
    file->is_copy = editor->order->kinds == EDIT_COPY_MODEL;
    set_file_stem(editor, file, editor->order->new);
    if (file->model.w3d)
        respell_fields(editor, file, true);
}

static bool means_subject(const Editor *editor, const Edge *edge)
{
    Bytes old = editor->order->old;
    bool is_animation = edge->kind == EDGE_ANIMATION || edge->kind == EDGE_POSE;
    bool is_full_part_name = edge->kind == EDGE_BONE && edge_finds_parts(edge) && text_after(edge->name, '.').size;
    if (edge->kind == EDGE_TEXTURE || (!edge->target && !is_full_part_name))
        return false;
    return text_equal(text_before(edge->name, '.'), old) ||
           (is_animation && text_equal(text_after(edge->name, '.'), old));
}

static Bytes respell_line(Editor *editor, const Edge *edge)
{
    return means_subject(editor, edge) ? respelled(editor, edge->name, editor->order->old, edge->kind == EDGE_ANIMATION)
                                       : NO_BYTES;
}

static Bytes relabel(const Editor *editor, Bytes noun, Bytes name)
{
    bool is_animation = text_is(noun, "animation");
    return is_animation || text_is(noun, "model") ? respelled(editor, name, editor->order->old, is_animation)
                                                  : NO_BYTES;
}

static void follow_in_model(Editor *editor, const ProjectFile *model)
{
    bool asks = false;
    bool has_proxy = false;
    FOR_EACH(const Edge, edge, graph_node(editor->graph, model)->edges) {
        asks |= means_subject(editor, edge) && edge->certainty == CERTAIN;
        has_proxy |= means_subject(editor, edge) && edge->certainty != CERTAIN;
    }
    if (has_proxy && !text_equal(path_stem(model->source.location), editor->order->old))
        VECTOR_PUSH(editor->arena, &editor->mentions, model->source.path);
    FileEdit *file = asks ? editor_take_model(editor, model) : NULL;
    if (file)
        respell_fields(editor, file, false);
}

void rename_model(Editor *editor)
{
    const Project *project = editor->graph->project;
    bool is_w3d = false;
    FOR_EACH(const ProjectFile, file, project->files) {
        if (kind_is_model(file->source.kind) && text_equal(path_stem(file->source.location), editor->order->old)) {
            take_subject(editor, file);
            is_w3d |= file->source.kind == KIND_W3D;
        }
    }
    if (!editor->files.count)
        refuse(editor, "the project has no model file named %s", spelled(editor, editor->order->old));
    check_reach(editor);
    if (!is_w3d || editor->order->kinds == EDIT_COPY_MODEL)
        return;
    FOR_EACH(const ProjectFile, file, project->files) {
        if (file->source.kind == KIND_W3D)
            follow_in_model(editor, file);
    }
    follow_lines(editor, respell_line);
    editor->relabel = relabel;
}
