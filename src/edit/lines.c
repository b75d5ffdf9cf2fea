/* Carries a new name into game data. */
#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"
#include "lint/edit.h"

typedef VECTOR(const Edge *) EdgeList;

const char *place_of(const Editor *editor, const Edge *edge)
{
    const Source *file = edge->at.file;
    const char *path = path_below(editor->graph->project->root, file->location);
    return arena_format(editor->arena, "%s:%u", path ? path : file->path, edge->at.line);
}

static bool fits_in_a_line(Bytes name)
{
    for (size_t i = 0; i < name.size; i++) {
        if (strchr(" =;,\"#", name.data[i]) || text_starts_with(bytes_from(name, i), "--"))
            return false;
    }
    return !text_is(name, "None");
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
    if (!is_quoted && !fits_in_a_line(name))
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

/* The game makes further names from some, such as those of a cursor's frames. */
static void mind_derived_name(Editor *editor, const Edge *edge)
{
    Bytes subject = order_subject(editor->order);
    const ProjectFile *file = edge->target ? edge->target->file : NULL;
    Bytes stem = file ? path_stem(file->source.location) : NO_BYTES;
    if (stem.size > subject.size && text_equal(bytes_slice(stem, 0, subject.size), subject) &&
        !text_equal(stem, text_after(edge->name, '.')))
        warn_of(editor, "%s also led the game to %s, which keeps its name; rename that to match",
                place_of(editor, edge), file->source.path);
}

static bool may_mean_subject(const Editor *editor, const Edge *edge)
{
    Bytes subject = order_subject(editor->order);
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
static bool is_far_off(const Editor *editor, const ProjectFile *file, const Edge *edge)
{
    return edge->kind == EDGE_WORD && editor->order->kinds & EDITS_OF_PARTS && file->source.kind != KIND_SCRIPT &&
           !editor->concerned[number_of(editor, file)];
}

void follow_lines(Editor *editor, Respelling *respell)
{
    EdgeList unchanged = {0};
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        if (kind_is_model(file->source.kind))
            continue;
        FOR_EACH(const Edge, edge, graph_node(editor->graph, file)->edges) {
            Bytes name = edge->kind == EDGE_WORD ? NO_BYTES : respell(editor, edge);
            if (name.size) {
                rewrite(editor, edge, name);
                mind_derived_name(editor, edge);
                editor->concerned[number_of(editor, file)] = true;
            } else if (!is_far_off(editor, file, edge)) {
                VECTOR_PUSH(editor->arena, &unchanged, edge);
            }
        }
    }
    NameMap mentioned = {0};
    FOR_EACH(const Edge *const, edge, unchanged)
        mind_unchanged(editor, *edge, &mentioned);
}
