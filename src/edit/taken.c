#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/stems.h"
#include "graph/usage.h"

/* A file that asks for a model or texture of that name, or NULL. */
static const ProjectFile *user_of(const Editor *editor, Bytes stem, Certainty least)
{
    bool is_texture = editor->order->kinds & EDITS_OF_TEXTURES;
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(editor->graph, file), EDGES_OF_TARGETS)
        {
            if (edge->certainty >= least && (edge->kind == EDGE_TEXTURE) == is_texture &&
                text_equal(target_stem(edge), stem))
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
    if (editor->files.count && engine_names(old, editor->files.items[0]->source.kind))
        warn_of(editor, "the game's own code asks for %s, and will not find it under the new name",
                spelled(editor, old));
    else if (!user && !user_of(editor, old, MAY_BE) && !editor->search.words.count)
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

/* A damaged model that has the name must be mended first. */
void mind_hidden_users(Editor *editor)
{
    FOR_EACH(const Edge, word, editor->search.words) {
        if (kind_is_model(word->file->source.kind) && !word->file->is_excluded &&
            !(editor->order->kinds & EDITS_IN_FILES))
            (void)editor_take_model(editor, word->file);
    }
    FOR_EACH(const Unsearched, place, editor->search.unsearched) {
        if (place->is_left_out)
            refuse(editor, "%s may use the name, but %s", place->path, place->cause);
        else
            warn_of(editor, "%s may still use the old name: %s", place->path, place->cause);
    }
}
