/* The journal is written once, before anything else. Then every file is staged beside its place, the files that are
 * replaced step aside, and the staged ones move in. So the edit holds from the moment when no staged file is left, and
 * until then each step can be seen on the disk and taken back. */
#include "edit/journal.h"

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"
#include "edit/journal_text.h"
#include "store/source.h"

typedef struct Journal {
    Arena *arena;
    Tree *tree;
    const char *folder;
    Moves moves;
} Journal;

typedef Failure Phase(const Journal *journal, const Move *move);

static const char *staged(const Journal *journal, const Move *move)
{
    return arena_format(journal->arena, "%s.w3dlint-new", move->to);
}

/* A file that only changes its name is itself the staged one. */
static const char *aside(const Journal *journal, const Move *move)
{
    return move->is_rewritten ? arena_format(journal->arena, "%s.w3dlint-old", move->from) : staged(journal, move);
}

static bool exists(const Journal *journal, const char *location)
{
    return tree_kind_at(journal->tree, location) != ENTRY_MISSING;
}

static Failure for_each_move(const Journal *journal, Phase *phase)
{
    FOR_EACH(const Move, move, journal->moves) {
        Failure failure = phase(journal, move);
        if (failure)
            return arena_format(journal->arena, "%s: %s",
                                path_below(journal->folder, move->from ? move->from : move->to), failure);
    }
    return NULL;
}

static Failure remove_if_there(const Journal *journal, const char *location)
{
    return exists(journal, location) ? tree_remove(journal->tree, location) : NULL;
}

static Failure remove_journal(const Journal *journal)
{
    Failure failure = tree_remove(journal->tree, path_join(journal->arena, journal->folder, JOURNAL_NAME));
    return failure ? arena_format(journal->arena, JOURNAL_NAME ": %s", failure) : NULL;
}

/* Forward */

static Failure check_room(const Journal *journal, const Move *move)
{
    bool is_taken = exists(journal, staged(journal, move)) || (move->from && exists(journal, aside(journal, move)));
    return is_taken ? "a file ending in .w3dlint-new or .w3dlint-old lies beside it; remove that first" : NULL;
}

static Failure stage(const Journal *journal, const Move *move)
{
    return move->is_rewritten ? tree_create(journal->tree, staged(journal, move), move->contents, move->from) : NULL;
}

static Failure step_aside(const Journal *journal, const Move *move)
{
    FileStatus now;
    if (!move->from)
        return NULL;
    if (tree_status(journal->tree, move->from, &now) || !file_is_unchanged(&now, &move->status))
        return "something else changed the file meanwhile";
    return tree_move(journal->tree, move->from, aside(journal, move));
}

static Failure move_in(const Journal *journal, const Move *move)
{
    return exists(journal, move->to) ? "something else has taken its place meanwhile"
                                     : tree_move(journal->tree, staged(journal, move), move->to);
}

static Failure drop_old(const Journal *journal, const Move *move)
{
    return move->from && move->is_rewritten ? remove_if_there(journal, aside(journal, move)) : NULL;
}

static Failure finish(const Journal *journal)
{
    Failure failure = for_each_move(journal, drop_old);
    return failure ? failure : remove_journal(journal);
}

/* Backward. A file that someone has saved since is never overwritten or removed. */

static uint64_t digest_at(const Journal *journal, const char *location)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure = tree_read(journal->tree, location, MODEL_SIZE_LIMIT, &contents, &status);
    uint64_t digest = failure ? 0 : digest_of(buffer_bytes(&contents), 0);
    buffer_release(&contents);
    return digest;
}

static bool has_moved_in(const Journal *journal, const Move *move)
{
    if (exists(journal, staged(journal, move)) || !exists(journal, move->to))
        return false;
    if (!move->is_rewritten) /* where letter case is ignored, the old name may lead to the new file */
        return !exists(journal, move->from) || text_is(text_of(move->from), move->to);
    return (!move->from || exists(journal, aside(journal, move))) && digest_at(journal, move->to) == move->digest;
}

static Failure move_out(const Journal *journal, const Move *move)
{
    return has_moved_in(journal, move) ? tree_move(journal->tree, move->to, staged(journal, move)) : NULL;
}

static Failure step_back(const Journal *journal, const Move *move)
{
    const char *old = move->from ? aside(journal, move) : NULL;
    if (!old || !exists(journal, old))
        return NULL;
    if (!exists(journal, move->from))
        return tree_move(journal->tree, old, move->from);
    if (digest_at(journal, old) == digest_at(journal, move->from)) /* git has brought it back */
        return tree_remove(journal->tree, old);
    return arena_format(journal->arena, "it has been saved since. Keep either it or %s, and remove the other",
                        path_name(old));
}

static Failure drop_staged(const Journal *journal, const Move *move)
{
    return move->is_rewritten ? remove_if_there(journal, staged(journal, move)) : NULL;
}

static Failure undo(const Journal *journal)
{
    Failure failure = for_each_move(journal, move_out);
    failure = failure ? failure : for_each_move(journal, step_back);
    failure = failure ? failure : for_each_move(journal, drop_staged);
    return failure ? failure : remove_journal(journal);
}

static Failure begin(const Journal *journal)
{
    FOR_EACH(Move, move, journal->moves)
        move->digest = digest_of(move->contents, 0);
    Failure failure = for_each_move(journal, check_room);
    if (failure)
        return failure;
    failure = tree_create(journal->tree, path_join(journal->arena, journal->folder, JOURNAL_NAME),
                          journal_text(journal->arena, journal->folder, journal->moves), NULL);
    return failure ? arena_format(journal->arena, JOURNAL_NAME " cannot be written: %s", failure) : NULL;
}

Failure journal_commit(Arena *arena, Tree *tree, const char *folder, Moves moves, bool *is_pending)
{
    *is_pending = false;
    if (!moves.count)
        return NULL;
    const Move *first = moves.items;
    if (moves_replace_one_file(moves))
        return tree_write(tree, first->to, first->contents, &first->status);
    Journal journal = {arena, tree, folder, moves};
    Failure failure = begin(&journal);
    if (failure)
        return failure;
    failure = for_each_move(&journal, stage);
    failure = failure ? failure : for_each_move(&journal, step_aside);
    failure = failure ? failure : for_each_move(&journal, move_in);
    Failure leftover = failure ? undo(&journal) : finish(&journal);
    *is_pending = leftover;
    return failure ? failure : leftover;
}

static Failure check_in_place(const Journal *journal, const Move *move)
{
    return exists(journal, staged(journal, move)) || !exists(journal, move->to) ? "it has not moved in" : NULL;
}

static Failure check_contents(const Journal *journal, const Move *move)
{
    return move->is_rewritten && digest_at(journal, move->to) != move->digest ? "it has other contents" : NULL;
}

/* The journal may have come with someone else's checkout, and so may links that lead anywhere. */
static Failure check_inside(const Journal *journal, const Move *move)
{
    const char *const locations[] = {move->to, move->from ? move->from : move->to};
    for (size_t i = 0; i < COUNT_OF(locations); i++) {
        const char *folder = path_folder(journal->arena, locations[i]);
        const char *resolved = tree_resolve(journal->tree, journal->arena, folder);
        if (resolved && !text_is(text_of(resolved), folder))
            return "its folder is a link";
    }
    return NULL;
}

Failure journal_recover(Arena *arena, Tree *tree, const char *folder, const char **outcome)
{
    Journal journal = {arena, tree, folder};
    Bytes text;
    Failure failure =
        source_keep_text(&(Source){tree, .location = path_join(arena, folder, JOURNAL_NAME)}, arena, &text);
    failure = failure ? failure : journal_parse(arena, folder, text, &journal.moves);
    failure = failure ? failure : for_each_move(&journal, check_inside);
    if (failure)
        return failure;
    bool holds = journal.moves.count && !for_each_move(&journal, check_in_place);
    /* An edit that had staged nothing yet also has all its files in place. */
    *outcome = holds && !for_each_move(&journal, check_contents) ? "finished" : "undone";
    return holds ? finish(&journal) : undo(&journal);
}
