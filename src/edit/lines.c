/* Carries a new name into game data. */
#include "edit/editor.h"

const char *place_of(const Editor *editor, const Edge *edge)
{
    const Source *file = edge->at.file;
    return edge->at.line ? arena_format(editor->arena, "%s:%u", file->path, edge->at.line) : file->path;
}

static void rewrite(Editor *editor, const Edge *edge, Bytes name)
{
    FileEdit *file = editor_file(editor, edge->at.file);
    Bytes word = bytes_slice(file->before, edge->at.offset, edge->at.size);
    if (!word.size || !text_equal(word, edge->name)) {
        refuse(editor, "%s names %s, but cannot be rewritten. If it is saved as UTF-16, save it as ANSI",
               place_of(editor, edge), spelled(editor, edge->name));
        return;
    }
    bool is_quoted = bytes_u8(file->before, (uint64_t)edge->at.offset - 1) == '"';
    if (!is_quoted && !ini_reads_as_name(name))
        refuse(editor, "%s would have to say %s, which the game does not read as a name", place_of(editor, edge),
               spelled(editor, name));
    if (!file->changed)
        file->changed = ARENA_ARRAY(editor->arena, bool, file->before.size);
    /* A line of an included file, or a #define, is met once for each of its users. */
    if (file->changed[edge->at.offset])
        return;
    memset(file->changed + edge->at.offset, true, word.size);
    if (bytes_equal(word, name))
        return;
    check_not_defined(editor, name);
    edits_splice(editor->arena, &file->edits, file->before, NULL, word, name);
    note_change(editor, file, edge->at.line, "%s -> %s", spelled(editor, word), spelled(editor, name));
}

static bool is_rewritten(const Editor *editor, const Edge *edge)
{
    const FileEdit *file = edge->at.size ? editor_find(editor, edge->at.file) : NULL;
    return file && file->changed && edge->at.offset < file->before.size && file->changed[edge->at.offset];
}

static bool leads_to_moved_file(const Editor *editor, const Edge *edge)
{
    const FileEdit *file = edge->target && edge->target->file ? editor_find(editor, &edge->target->file->source) : NULL;
    return file && file->new_location;
}

static bool may_mean_subject(const Editor *editor, const Edge *edge)
{
    Bytes subject = order_subject(editor->order);
    if (edge->kind == EDGE_BONE)
        return edge->ini->is_far && editor->order->kinds & EDITS_OF_PARTS && edge_finds_bone(edge, subject);
    return edge->kind == EDGE_WORD &&
           (!edge->is_prefix || text_equal(bytes_slice(subject, 0, edge->name.size), edge->name));
}

static void mind_unchanged(Editor *editor, const Edge *edge, NameMap *mentioned)
{
    bool is_sure = edge->certainty != MAY_BE;
    if (is_rewritten(editor, edge)) {
        if (is_sure)
            refuse(editor,
                   "%s also serves %s %s, where it means something that is not being renamed. Give that a line of its "
                   "own first",
                   place_of(editor, edge), edge->user.noun, spelled(editor, edge->user.name));
    } else if (is_sure && leads_to_moved_file(editor, edge)) {
        refuse(editor, "at %s, the game makes the file's name from %s, so the file cannot be renamed alone",
               place_of(editor, edge), spelled(editor, edge->name));
    } else if (may_mean_subject(editor, edge) || leads_to_moved_file(editor, edge)) {
        const char *place = place_of(editor, edge);
        if (!name_map_add(mentioned, editor->arena, text_of(place), place))
            VECTOR_PUSH(editor->arena, &editor->mentions, place);
    }
}

/* The names of bones are common words, which matter only near their models. */
static bool is_far_off(const Editor *editor, const Edge *word)
{
    return editor->order->kinds & EDITS_IN_FILES && word->file->source.kind != KIND_SCRIPT &&
           !editor->concerned[number_of(editor, word->file)];
}

typedef struct PresetUsers {
    Strings names;
    NameMap met;
    const Source *first_file;
} PresetUsers;

/* An excluded file is one that the user takes care of. */
static void add_preset_user(Editor *editor, PresetUsers *users, const Edge *edge)
{
    const Source *file = &edge->file->source;
    const char *name = arena_format(editor->arena, "%s in %s", spelled(editor, edge->user.name), file->path);
    if (name_map_add(&users->met, editor->arena, text_of(name), name))
        return;
    if (edge->file->is_excluded) {
        warn_of(editor, "%s still names %s; change that in the level editor", name, spelled(editor, edge->name));
        return;
    }
    VECTOR_PUSH(editor->arena, &users->names, name);
    users->first_file = users->first_file ? users->first_file : file;
}

static void refuse_for_presets(Editor *editor, const PresetUsers *users)
{
    if (!users->first_file)
        return;
    const char *archive = users->first_file->tree->archive;
    refuse(editor,
           "only the level editor can change the presets and levels that name it: %s. To go ahead and change those "
           "yourself, exclude their files, as in --exclude \"%s\"",
           strings_joined(editor->arena, &users->names, ", "), path_name(archive ? archive : users->first_file->path));
}

void follow_lines(Editor *editor, Respelling *respell)
{
    const Graph *graph = editor->graph;
    PresetUsers presets = {0};
    EdgeSet edges = ALL_EDGES & ~EDGES_OF_DEFINITIONS;
    bool **is_respelled = ARENA_ARRAY(editor->arena, bool *, graph->project->files.count);
    for (size_t i = 0; i < graph->project->files.count; i++) {
        const Node *node = &graph->nodes[i];
        FOR_EACH_EDGE(edge, node, node->reading ? edges : 0) {
            Bytes name = edge->kind == EDGE_WORD ? NO_BYTES : respell(editor, edge);
            if (!name.size)
                continue;
            if (!kind_is_binary_game_data(edge->file->source.kind))
                rewrite(editor, edge, name);
            else if (!text_equal(name, edge->name))
                add_preset_user(editor, &presets, edge);
            editor->concerned[i] = true;
            if (!is_respelled[i])
                is_respelled[i] =
                    ARENA_ARRAY(editor->arena, bool, node->reading->contents.names.count + node->edges.count + 1);
            is_respelled[i][edge->number] = true;
        }
    }
    refuse_for_presets(editor, &presets);
    NameMap mentioned = {0};
    for (size_t i = 0; i < graph->project->files.count; i++) {
        FOR_EACH_EDGE(edge, &graph->nodes[i], graph->nodes[i].reading ? ALL_EDGES : 0) {
            if (!is_respelled[i] || !is_respelled[i][edge->number])
                mind_unchanged(editor, edge, &mentioned);
        }
    }
    FOR_EACH(const Edge, word, editor->search.words) {
        if (!is_far_off(editor, word))
            mind_unchanged(editor, word, &mentioned);
    }
}
