/* The game makes further names from some: TANKM and TANKL from TANK, GRASS_NRM from GRASS, MUZZLE01 from MUZZLE. A
 * rename takes what bears them along. */
#include "edit/editor.h"

static void add_suffix(Editor *editor, Bytes suffix)
{
    FOR_EACH(const Bytes, known, editor->suffixes) {
        if (text_equal(*known, suffix))
            return;
    }
    VECTOR_PUSH(editor->arena, &editor->suffixes, suffix);
}

/* What follows the old name in this one, or nothing. */
static Bytes suffix_in(const Editor *editor, Bytes name)
{
    Bytes old = order_subject(editor->order);
    return text_equal(bytes_slice(name, 0, old.size), old) ? bytes_from(name, old.size) : NO_BYTES;
}

/* The edges that a node of game data stores are the derived ones. */
static void add_derived_files(Editor *editor, const Node *node)
{
    bool is_texture = editor->order->kinds == EDIT_RENAME_TEXTURE;
    FOR_EACH(const Edge, edge, node->edges) {
        Bytes name = is_texture ? name_stem(path_bare_name(edge->name)) : edge->name;
        if (edge->target && edge->target->file && (edge->kind == EDGE_TEXTURE) == is_texture &&
            text_equal(name, order_subject(editor->order)))
            add_suffix(editor, suffix_in(editor, path_stem(edge->target->file->source.location)));
    }
}

/* Returns whether it is the old name itself. */
static bool add_if_numbered(Editor *editor, Bytes name)
{
    uint64_t number = 0;
    Bytes suffix = suffix_in(editor, name);
    if (suffix.size == strlen("01") && text_to_number(suffix, UINT32_MAX, &number))
        add_suffix(editor, suffix);
    return text_equal(name, editor->order->old);
}

static bool add_numbered_parts(Editor *editor, const Outline *model)
{
    bool has_plain = false;
    FOR_EACH(const OutlineObject, object, model->objects) {
        for (size_t i = 0; editor->order->kinds & EDIT_RENAME_BONE && i < object->bones.count; i++)
            has_plain |= add_if_numbered(editor, object->bones.items[i].name);
        if (editor->order->kinds & EDIT_RENAME_MESH && object->names == W3D_NAMESPACE_RENDER_OBJECTS)
            has_plain |= add_if_numbered(editor, text_after(object->name, '.'));
    }
    return has_plain;
}

void find_suffixes(Editor *editor)
{
    EditKinds kinds = editor->order->kinds;
    bool has_plain = false;
    add_suffix(editor, NO_BYTES);
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        const Node *node = graph_node(editor->graph, file);
        if (kinds & (EDIT_RENAME_MODEL | EDIT_RENAME_TEXTURE) && node->reading)
            add_derived_files(editor, node);
        if (kinds & EDITS_OF_PARTS && editor->named[number_of(editor, file)])
            has_plain |= add_numbered_parts(editor, file_outline(file));
    }
    /* TURRET and TURRET01 are two things, unless a line finds both. */
    if (has_plain && !is_asked_for_as_series(editor))
        editor->suffixes.count = 1;
}
