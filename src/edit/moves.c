/* Turns what an edit has gathered into the moves of a journal, and checks them as a whole. */
#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"

static void check_file(Editor *editor, const FileEdit *file, const char *to)
{
    const char *path = file->source.path;
    const char *old = path_below(editor->top, file->source.location);
    const char *new = path_below(editor->top, to);
    if (!old || !new)
        refuse(editor, "%s would have to change, but lies outside the project; run w3dlint in a folder that holds it",
               path_relative(editor->arena, editor->top, old ? to : file->source.location));
    else if (!journal_takes_paths(text_of(old), text_of(new)))
        refuse(editor, "%s would have to change, but Windows does not allow its path", path);
    if (file->status.is_unsaved)
        refuse(editor,
               "%s was added in memory, but this edit writes to the disk; save the file and open the workspace again",
               path);
    if (file->replaces_base && file->new_location && !file->is_copy)
        warn_of(editor, "%s replaced a file of the base game, which the game will now show again", path);
}

Moves editor_moves(Editor *editor)
{
    Moves moves = {0};
    Tree *tree = NULL;
    FOR_EACH(FileEdit *const, each, editor->files) {
        const FileEdit *file = *each;
        if (!file_edit_is_made(file))
            continue;
        const char *from = file->source.location;
        const char *to = file->new_location ? file->new_location : from;
        check_file(editor, file, to);
        tree = file->source.tree;
        VECTOR_PUSH(editor->arena, &moves,
                    (Move){file->is_copy ? NULL : from, to, file->after.size > 0, file->after, .status = file->status,
                           .original = from});
    }
    if (!editor->refusal)
        editor->refusal = journal_check(editor->arena, tree, editor->top, moves);
    return moves;
}
