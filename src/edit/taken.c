#include "edit/editor.h"

#include "graph/stems.h"
#include "graph/usage.h"

/* A file that asks for a model or texture of that name, or NULL. */
static const ProjectFile *user_of(const Editor *editor, Bytes stem, Certainty least)
{
    bool is_texture = editor->order->kinds & EDITS_OF_TEXTURES;
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(editor->graph, file), EDGES_OF_TARGETS) {
            if (edge->certainty >= least && (edge->kind == EDGE_TEXTURE) == is_texture &&
                text_equal(target_stem(edge->target), stem))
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

/* What Generals and Zero Hour make of a name; or NULL. */
static const char *meaning_of(const char *name, EditKinds kinds)
{
    static const struct {
        EditKinds kinds;
        const char *start;
        const char *meaning;
    } meanings[] = {
        {EDITS_OF_TEXTURES, "ZHCA", "gives a texture that starts with ZHCA the player's colour, by its alpha"},
        {EDITS_OF_TEXTURES, "ZHCD", "gives a texture that starts with ZHCD the player's colour, by its palette"},
        {EDIT_RENAME_MESH, "HOUSECOLOR", "gives a mesh that starts with HOUSECOLOR the player's colour"},
        {EDIT_RENAME_MESH, "TREADSL", "moves a mesh that starts with TREADSL as the left tread"},
        {EDIT_RENAME_MESH, "TREADSR", "moves a mesh that starts with TREADSR as the right tread"},
        {EDIT_RENAME_MESH, "TREADS", "moves a mesh that starts with TREADS as a tread"},
        {EDIT_RENAME_MESH, "BRIDGE_LEFT", "builds a bridge from the mesh BRIDGE_LEFT"},
        {EDIT_RENAME_MESH, "BRIDGE_SPAN", "builds a bridge from the mesh BRIDGE_SPAN"},
        {EDIT_RENAME_MESH, "BRIDGE_RIGHT", "builds a bridge from the mesh BRIDGE_RIGHT"},
        {EDIT_RENAME_BONE, "TREADFX0", "lays track marks between the bones TREADFX01 and TREADFX02"},
    };
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (meanings[i].kinds & kinds && text_starts_with(text_of(name), meanings[i].start))
            return meanings[i].meaning;
    }
    return kinds & EDIT_RENAME_MESH && strstr(name, "HEADLIGHT")
               ? "shows a mesh with HEADLIGHT in its name only at night"
               : NULL;
}

void mind_meanings(Editor *editor)
{
    const Order *order = editor->order;
    EditKinds kinds = editor->games & (GAME_GENERALS | GAME_ZERO_HOUR) && order->new.size ? order->kinds : 0;
    const char *old = meaning_of(spelled(editor, path_bare_name(order->old)), kinds);
    const char *new = meaning_of(spelled(editor, path_bare_name(order->new)), kinds);
    if (old != new)
        warn_of(editor, "the game %s; %s", old ? old : new,
                old ? "under the new name it no longer does" : "under the old name it did not");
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
