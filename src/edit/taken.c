#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"

/* A file that asks for a model or texture of that name, or NULL. */
static const ProjectFile *user_of(const Editor *editor, Bytes stem, Certainty least)
{
    bool is_texture = editor->order->kinds & EDITS_OF_TEXTURES;
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        FOR_EACH(const Edge, edge, graph_node(editor->graph, file)->edges) {
            if (edge->target && edge->certainty >= least && (edge->kind == EDGE_TEXTURE) == is_texture &&
                text_equal(name_stem(path_bare_name(edge->target->file_name)), stem))
                return file;
        }
    }
    return NULL;
}

/* The game loads such a file only if its own data asks for it. */
static void mind_idle_file(Editor *editor)
{
    FOR_EACH(FileEdit *const, file, editor->files) {
        if (!editor->from.bases && kind_is_art((*file)->source.kind)) {
            warn_of(editor,
                    "nothing in the project names %s, so it probably replaces a file of the game, which the game will "
                    "now show again. With --base, w3dlint can tell",
                    (*file)->source.path);
            return;
        }
    }
}

/* To give an idle file the name that others ask for mends them. If it has users of its own, two things would merge. */
static void check_users(Editor *editor)
{
    const Order *order = editor->order;
    Bytes old = order_subject(order);
    Bytes new = order->kinds &EDITS_OF_TEXTURES ? texture_name_stem(order->new) : order->new;
    if (order->kinds == EDIT_COPY_MODEL || text_equal(old, new))
        return;
    const ProjectFile *user = user_of(editor, new, CERTAIN);
    if (user && user_of(editor, old, CERTAIN))
        refuse(editor, "the name %s is taken: %s asks for it, and may mean a file of the base game",
               spelled(editor, new), user->source.path);
    if (!user && !user_of(editor, old, MAY_BE))
        mind_idle_file(editor);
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
