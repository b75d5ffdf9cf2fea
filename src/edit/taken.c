#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"

/* A file that asks for a model or texture of that name, or NULL. */
static const ProjectFile *user_of(const Editor *editor, Bytes stem)
{
    bool is_texture = editor->order->kinds & EDITS_OF_TEXTURES;
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        FOR_EACH(const Edge, edge, graph_node(editor->graph, file)->edges) {
            if (edge->target && edge->certainty == CERTAIN && (edge->kind == EDGE_TEXTURE) == is_texture &&
                text_equal(name_stem(path_bare_name(edge->target->file_name)), stem))
                return file;
        }
    }
    return NULL;
}

/* To give an idle file the name that others ask for mends them. If it has users of its own, two things would merge. */
static void check_users(Editor *editor)
{
    const Order *order = editor->order;
    Bytes new = order->kinds &EDITS_OF_TEXTURES ? texture_name_stem(order->new) : order->new;
    const ProjectFile *user = text_equal(order_subject(order), new) ? NULL : user_of(editor, new);
    if (user && user_of(editor, order_subject(order)))
        refuse(editor, "the name %s is taken: %s asks for it, and may mean a file of the base game",
               spelled(editor, new), user->source.path);
}

void check_reach(Editor *editor)
{
    check_users(editor);
    FOR_EACH(FileEdit *const, file, editor->files) {
        const Source *first = &editor->files.items[0]->source;
        const Source *other = &(*file)->source;
        if (editor->order->names_path &&
            strcmp(path_folder(editor->arena, first->location), path_folder(editor->arena, other->location)) != 0)
            refuse(editor,
                   "%s and %s have one name, and the game does not tell them apart. Give the name without a folder to "
                   "change both",
                   first->path, other->path);
    }
}
