/* --rename-model and --copy-model. A skeleton or an animation counts as a model here: each has a file of its name. */
#include "edit/editor.h"

#include "formats/w3d/file.h"

enum {
    LONGEST_NAME = 15
};

/* `part` is a slice of the name. */
static Bytes with_new_part(const Editor *editor, Bytes name, Bytes part)
{
    Bytes new = new_name_of(editor, part);
    return new.size ? with_part_replaced(editor->arena, name, part, new) : name;
}

static Bytes respelled(const Editor *editor, Bytes name, bool names_two_files)
{
    name = with_new_part(editor, name, text_before(name, '.'));
    return names_two_files ? with_new_part(editor, name, text_after(name, '.')) : name;
}

/* A file that was renamed by hand, or whose name was too long, has another name inside. */
static Bytes inner_name(const W3dFile *file, Bytes stem)
{
    Bytes inner = NO_BYTES;
    bool is_one_name = true;
    FOR_EACH(const W3dObject, object, file->objects) {
        Bytes home = object->names ? home_stem(object->names, object->full_name) : NO_BYTES;
        is_one_name &= !home.size || !inner.size || text_equal(home, inner);
        inner = home.size ? home : inner;
    }
    return inner.size && is_one_name ? inner : stem;
}

/* Another file that holds objects of the old name keeps them, and what it asks of itself. */
static void respell_fields(Editor *editor, FileEdit *file, bool is_subject)
{
    Bytes stem = path_stem(file->source.location);
    Bytes inner = inner_name(file->model.w3d, stem);
    W3dNameFields fields = w3d_name_fields(editor->arena, file->model.w3d);
    FOR_EACH(const W3dNameField, each, fields) {
        Bytes name = text_in(each->field);
        Bytes first = text_before(name, '.');
        if (!each->is_own)
            name = respelled(editor, name, each->is_pose);
        else if (is_subject && text_equal(first, inner))
            name = with_part_replaced(editor->arena, name, first, new_name_of(editor, stem));
        write_name(editor, file, "name", each->field, name);
    }
}

static void check_new_name(Editor *editor, const Source *source, Bytes new)
{
    const Order *order = editor->order;
    const char *name = spelled(editor, new);
    if (source->kind == KIND_W3D && new.size > LONGEST_NAME)
        refuse(editor, "the name %s is too long: it has %zu characters, and the game takes %d", name, new.size,
               LONGEST_NAME);
    if (source->kind == KIND_W3D && (strchr(name, '.') || text_is(new, "NULL")))
        refuse(editor, "a model cannot be named %s: the game takes that for %s", name,
               strchr(name, '.') ? "a part of another model" : "its own empty object");
    if (order->kinds == EDIT_RENAME_MODEL && text_equal(order->old, order->new))
        return;
    if (source->kind == KIND_W3D)
        check_not_defined(editor, new);
    Bytes file_name =
        text_of(arena_format(editor->arena, "%s%s", name, spelled(editor, path_extension(source->location))));
    const ProjectFile *rival = project_file_named(editor->graph->project, file_name);
    if (rival || base_holds(editor, new, source->kind))
        refuse(editor, "the name %s is taken by %s", name, rival ? rival->source.path : "a model of the base game");
}

static void take_subject(Editor *editor, const ProjectFile *model)
{
    Bytes new = new_name_of(editor, path_stem(model->source.location));
    check_new_name(editor, &model->source, new);
    FileEdit *file = editor_take_model(editor, model);
    if (!file)
        return;
    file->is_copy = editor->order->kinds == EDIT_COPY_MODEL;
    set_file_stem(editor, file, new);
    if (file->model.w3d)
        respell_fields(editor, file, true);
}

static bool means_subject(const Editor *editor, const Edge *edge)
{
    bool is_animation = edge->kind == EDGE_ANIMATION || edge->kind == EDGE_POSE;
    bool is_full_part_name = edge->kind == EDGE_BONE && edge_finds_parts(edge) && text_after(edge->name, '.').size;
    if (edge->kind == EDGE_TEXTURE || (!edge->target && !is_full_part_name))
        return false;
    return new_name_of(editor, text_before(edge->name, '.')).size ||
           (is_animation && new_name_of(editor, text_after(edge->name, '.')).size);
}

static Bytes respell_line(Editor *editor, const Edge *edge)
{
    return means_subject(editor, edge) ? respelled(editor, edge->name, edge->kind == EDGE_ANIMATION) : NO_BYTES;
}

static Bytes relabel(const Editor *editor, Bytes noun, Bytes name)
{
    bool is_animation = text_is(noun, "animation");
    return is_animation || text_is(noun, "model") ? respelled(editor, name, is_animation) : NO_BYTES;
}

static void follow_in_model(Editor *editor, const ProjectFile *model)
{
    bool asks = false;
    bool has_proxy = false;
    FOR_EACH(const Edge, edge, graph_node(editor->graph, model)->edges) {
        asks |= means_subject(editor, edge) && edge->certainty == CERTAIN;
        has_proxy |= means_subject(editor, edge) && edge->certainty != CERTAIN;
    }
    if (has_proxy && !new_name_of(editor, path_stem(model->source.location)).size)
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
        if (kind_is_model(file->source.kind) && new_name_of(editor, path_stem(file->source.location)).size) {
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
