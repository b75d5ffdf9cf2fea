/* The journal is written once, before anything else. Then every file is staged beside its place, the files that are
 * replaced step aside, and the staged ones move in. So the edit holds from the moment when no staged file is left, and
 * until then each step can be seen on the disk and taken back. */
#include "edit/journal.h"

#include <inttypes.h>

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"
#include "store/source.h"

typedef struct Journal {
    Arena *arena;
    Tree *tree;
    const char *folder;
    Moves moves;
    NameMap *statuses; /* of the files that have stepped aside, by identity */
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

static const char *shown(const Journal *journal, const Move *move)
{
    return path_below(journal->folder, move->from ? move->from : move->to);
}

static bool changes_folder(const Journal *journal, const Move *move)
{
    const char *source = move->from ? move->from : move->original;
    return !source || strcmp(path_folder(journal->arena, source), path_folder(journal->arena, move->to)) != 0;
}

/* Stops at the first failure. */
static Failure for_each_move(const Journal *journal, Phase *phase)
{
    FOR_EACH(const Move, move, journal->moves) {
        Failure failure = phase(journal, move);
        if (failure)
            return arena_format(journal->arena, "%s: %s", shown(journal, move), failure);
    }
    return NULL;
}

/* What a phase that writes nothing has against any of the moves, or NULL. */
static Failure all_objections(const Journal *journal, Phase *phase)
{
    Buffer text = {0};
    FOR_EACH(const Move, move, journal->moves) {
        Failure objection = phase(journal, move);
        if (objection)
            buffer_format(&text, "%s%s: %s", text.size ? ". " : "", shown(journal, move), objection);
    }
    Failure all = text.size ? arena_string(journal->arena, buffer_bytes(&text)) : NULL;
    buffer_release(&text);
    return all;
}

static Failure remove_journal(const Journal *journal)
{
    Failure failure = tree_remove(journal->tree, path_join(journal->arena, journal->folder, JOURNAL_NAME));
    return failure ? arena_format(journal->arena, JOURNAL_NAME ": %s", failure) : NULL;
}

/* Before the first write */

/* The journal may have come with someone else's checkout, and so may links that lead anywhere. */
static Failure check_inside(const Journal *journal, const Move *move)
{
    const char *const locations[] = {move->to, move->from ? move->from : move->to};
    for (size_t i = 0; i < COUNT_OF(locations); i++) {
        const char *folder = path_folder(journal->arena, locations[i]);
        const char *resolved = tree_resolve(journal->tree, journal->arena, folder);
        if (resolved && !text_is(text_of(resolved), folder))
            return arena_format(journal->arena, "the folder %s is a link", path_below(journal->folder, folder));
    }
    return NULL;
}

/* The project may be checked out where letter case is ignored, so the map ignores it too. */
static Failure claim_names(const Journal *journal, NameMap *claims)
{
    FOR_EACH(const Move, move, journal->moves) {
        const char *const names[] = {move->to, staged(journal, move), move->from ? aside(journal, move) : move->to};
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            const Move *rival = name_map_add(claims, journal->arena, text_of(names[i]), move);
            if (rival && rival != move)
                return arena_format(journal->arena,
                                    "%s and %s would both become %s, since Windows and the game ignore letter case. "
                                    "Remove or rename one of them first",
                                    shown(journal, rival), shown(journal, move), path_name(names[i]));
        }
    }
    return NULL;
}

/* A listing also shows other spellings, and links that lead nowhere. */
static Failure check_room(const Journal *journal, const NameMap *claims, const char *folder)
{
    FolderEntries entries = {0};
    Failure failure = exists(journal, folder) ? tree_list(journal->tree, journal->arena, folder, &entries) : NULL;
    if (failure)
        return arena_format(journal->arena, "%s: %s", folder, failure);
    FOR_EACH(const FolderEntry, entry, entries) {
        const char *location = path_join(journal->arena, folder, entry->name);
        const Move *move = name_map_find(claims, text_of(location));
        bool is_own = move && move->from && text_is(text_of(location), move->from) &&
                      (strcmp(location, move->from) == 0 || strcmp(move->to, move->from) == 0);
        if (move && !is_own)
            return arena_format(journal->arena, "%s is in the way of %s; remove that first",
                                path_below(journal->folder, location), shown(journal, move));
    }
    return NULL;
}

Failure journal_check(Arena *arena, Tree *tree, const char *folder, Moves moves)
{
    if (moves_replace_one_file(moves))
        return NULL;
    Journal journal = {arena, tree, folder, moves};
    NameMap claims = {0};
    NameMap listed = {.exact_case = true};
    Failure failure = claim_names(&journal, &claims);
    FOR_EACH(const Move, move, moves) {
        const char *const folders[] = {path_folder(arena, move->to),
                                       path_folder(arena, move->from ? move->from : move->to)};
        for (size_t i = 0; !failure && i < COUNT_OF(folders); i++) {
            if (!name_map_add(&listed, arena, text_of(folders[i]), move))
                failure = check_room(&journal, &claims, folders[i]);
        }
        failure = failure || !changes_folder(&journal, move) ? failure : check_inside(&journal, move);
    }
    return failure;
}

/* Forward */

static Failure stage(const Journal *journal, const Move *move)
{
    Failure failure = tree_make_folder(journal->tree, path_folder(journal->arena, move->to));
    if (failure || !move->is_rewritten)
        return failure;
    return tree_create(journal->tree, staged(journal, move), move->contents, move->from);
}

/* Moving a file changes its time, which all hard links to it share. */
static Failure step_aside(const Journal *journal, const Move *move)
{
    if (!move->from)
        return NULL;
    Bytes key =
        text_of(arena_format(journal->arena, "%" PRIu64 " %" PRIu64, move->status.device, move->status.identity));
    FileStatus *expected = move->status.identity ? name_map_find(journal->statuses, key) : NULL;
    if (!expected) {
        expected = ARENA_NEW(journal->arena, FileStatus);
        *expected = move->status;
        name_map_add(journal->statuses, journal->arena, key, expected);
    }
    FileStatus now;
    if (tree_status(journal->tree, move->from, &now) || !file_is_unchanged(&now, expected))
        return "something else changed the file meanwhile";
    Failure failure = tree_move(journal->tree, move->from, aside(journal, move));
    return failure ? failure : tree_status(journal->tree, aside(journal, move), expected);
}

static Failure move_in(const Journal *journal, const Move *move)
{
    return exists(journal, move->to) ? "something else has taken its place meanwhile"
                                     : tree_move(journal->tree, staged(journal, move), move->to);
}

static bool has_old_copy(const Journal *journal, const Move *move)
{
    return move->from && move->is_rewritten && exists(journal, aside(journal, move));
}

/* It stays if nothing else is left of the file. */
static Failure drop_old(const Journal *journal, const Move *move)
{
    return has_old_copy(journal, move) && exists(journal, move->to) ? tree_remove(journal->tree, aside(journal, move))
                                                                    : NULL;
}

static Failure finish(const Journal *journal)
{
    Failure failure = for_each_move(journal, drop_old);
    return failure ? failure : remove_journal(journal);
}

/* How far a move has come. Since the edit stopped, anyone may have saved, renamed or removed any of its files. */

typedef enum Progress {
    PROGRESS_UNCLEAR, /* it may not have begun, or have ended and been changed since */
    PROGRESS_NONE,    /* it has not begun, or has been taken back */
    PROGRESS_STAGED,
    PROGRESS_DONE,
    PROGRESS_SAVED_SINCE,
    PROGRESS_UNDER_BOTH_NAMES,
    PROGRESS_GONE,
} Progress;

static bool digest_at(const Journal *journal, const char *location, uint64_t *digest)
{
    Buffer contents = {0};
    FileStatus status;
    bool is_read =
        !tree_read(journal->tree, location, MODEL_SIZE_LIMIT, &contents, &status) && status.size <= MODEL_SIZE_LIMIT;
    *digest = digest_of(buffer_bytes(&contents), 0);
    buffer_release(&contents);
    return is_read;
}

static bool are_alike(const Journal *journal, const char *location, const char *other)
{
    uint64_t digests[2];
    return digest_at(journal, location, &digests[0]) && digest_at(journal, other, &digests[1]) &&
           digests[0] == digests[1];
}

/* Where letter case is ignored, the old name may lead to the new file. */
static bool keeps_its_name(const Move *move)
{
    return move->from && text_is(text_of(move->from), move->to);
}

static Progress progress_of(const Journal *journal, const Move *move)
{
    if (exists(journal, staged(journal, move)))
        return PROGRESS_STAGED;
    bool has_old_name = move->from && exists(journal, move->from);
    if (!exists(journal, move->to))
        return has_old_name ? PROGRESS_NONE : move->from ? PROGRESS_GONE : PROGRESS_UNCLEAR;
    uint64_t digest = 0;
    if (move->is_rewritten ? digest_at(journal, move->to, &digest) && digest == move->digest : !has_old_name)
        return PROGRESS_DONE;
    if (has_old_copy(journal, move))
        return keeps_its_name(move) && are_alike(journal, aside(journal, move), move->to) ? PROGRESS_NONE
                                                                                          : PROGRESS_SAVED_SINCE;
    if (has_old_name)
        return keeps_its_name(move) ? PROGRESS_UNCLEAR : PROGRESS_UNDER_BOTH_NAMES;
    return PROGRESS_SAVED_SINCE;
}

static Failure stays_unfinished(const Journal *journal, const Move *move)
{
    Progress progress = progress_of(journal, move);
    if (progress == PROGRESS_GONE && has_old_copy(journal, move))
        return arena_format(journal->arena,
                            "it is gone. What it held before the edit is in %s; remove that if you do not need it",
                            path_name(aside(journal, move)));
    return progress == PROGRESS_NONE ? "it has been put back as it was before the edit" : NULL;
}

/* Backward. A file that someone has saved since is never overwritten or removed, nor is the last copy of any. */

static bool can_move_out(const Journal *journal, const Move *move)
{
    Progress progress = progress_of(journal, move);
    if (!move->is_rewritten)
        return progress == PROGRESS_DONE || progress == PROGRESS_UNCLEAR;
    return progress == PROGRESS_DONE && (!move->from || has_old_copy(journal, move));
}

static Failure check_way_back(const Journal *journal, const Move *move)
{
    const char *old = move->from ? aside(journal, move) : NULL;
    if (!old || !exists(journal, old) || !exists(journal, move->from) ||
        (keeps_its_name(move) && can_move_out(journal, move)) || are_alike(journal, old, move->from))
        return NULL;
    return arena_format(journal->arena,
                        "it has been saved since. To keep it, remove %s; or put that, which is the file from before "
                        "the edit, in its place",
                        path_name(old));
}

static bool is_only_staged(const Journal *journal, const Move *move)
{
    return move->from && !exists(journal, move->from) && !exists(journal, aside(journal, move));
}

static Failure stays_done(const Journal *journal, const Move *move)
{
    Arena *arena = journal->arena;
    switch (progress_of(journal, move)) {
    case PROGRESS_STAGED:
        return is_only_staged(journal, move)
                   ? arena_format(arena,
                                  "it is gone. What the edit made of it is in %s; remove that if you do not need it",
                                  path_name(staged(journal, move)))
                   : NULL;
    case PROGRESS_DONE:
        return can_move_out(journal, move) ? NULL : "it stays edited, because the copy from before the edit is gone";
    case PROGRESS_SAVED_SINCE:
    case PROGRESS_UNDER_BOTH_NAMES:
        return arena_format(arena, "%s has been saved since, and stays", path_name(move->to));
    case PROGRESS_GONE:
        return arena_format(arena, "%s has been renamed or removed since, perhaps with the edit in it",
                            path_name(move->to));
    default:
        return NULL;
    }
}

static Failure move_out(const Journal *journal, const Move *move)
{
    return can_move_out(journal, move) ? tree_move(journal->tree, move->to, staged(journal, move)) : NULL;
}

static Failure step_back(const Journal *journal, const Move *move)
{
    const char *old = move->from ? aside(journal, move) : NULL;
    if (!old || !exists(journal, old))
        return NULL;
    if (!exists(journal, move->from))
        return tree_move(journal->tree, old, move->from);
    /* git may have brought it back. */
    return are_alike(journal, old, move->from) ? tree_remove(journal->tree, old) : "it has been saved since";
}

static Failure drop_staged(const Journal *journal, const Move *move)
{
    bool is_spare = move->is_rewritten && exists(journal, staged(journal, move)) && !is_only_staged(journal, move);
    Failure failure = is_spare ? tree_remove(journal->tree, staged(journal, move)) : NULL;
    const char *folder = path_folder(journal->arena, move->to);
    if (changes_folder(journal, move) && tree_kind_at(journal->tree, folder) == ENTRY_FOLDER)
        (void)tree_remove(journal->tree, folder); /* if it is empty, the edit has made it */
    return failure;
}

static Failure undo(const Journal *journal)
{
    Failure failure = all_objections(journal, check_way_back);
    failure = failure ? failure : for_each_move(journal, move_out);
    failure = failure ? failure : for_each_move(journal, step_back);
    failure = failure ? failure : for_each_move(journal, drop_staged);
    return failure ? failure : remove_journal(journal);
}

static Failure begin(const Journal *journal)
{
    FOR_EACH(Move, move, journal->moves)
        move->digest = digest_of(move->contents, 0);
    Failure failure = journal_check(journal->arena, journal->tree, journal->folder, journal->moves);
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
    Journal journal = {arena, tree, folder, moves, &(NameMap){0}};
    Failure failure = begin(&journal);
    if (failure)
        return failure;
    failure = for_each_move(&journal, stage);
    failure = failure ? failure : for_each_move(&journal, step_aside);
    failure = failure ? failure : for_each_move(&journal, move_in);
    /* What cannot be taken back wholly is left to the next run, which tells of it. */
    Failure leftover = failure ? for_each_move(&journal, stays_done) : finish(&journal);
    leftover = failure && !leftover ? undo(&journal) : leftover;
    *is_pending = leftover;
    return failure ? failure : leftover;
}

/* With no staged file left, the edit has either not begun or moved all files in. One file that shows which is enough.
 */
static RecoveryOutcome outcome_for(const Journal *journal)
{
    bool seen[PROGRESS_GONE + 1] = {false};
    bool has_old_copies = false;
    FOR_EACH(const Move, move, journal->moves) {
        seen[progress_of(journal, move)] = true;
        has_old_copies |= has_old_copy(journal, move);
    }
    if (!seen[PROGRESS_STAGED] && (seen[PROGRESS_DONE] || seen[PROGRESS_SAVED_SINCE]))
        return RECOVERY_FINISHED;
    bool is_clear = seen[PROGRESS_STAGED] || seen[PROGRESS_NONE] || has_old_copies || !journal->moves.count;
    return is_clear ? RECOVERY_UNDONE : RECOVERY_NEEDLESS;
}

Failure journal_recover(Arena *arena, Tree *tree, const char *folder, Recovery *recovery)
{
    Journal journal = {arena, tree, folder};
    Bytes text;
    Failure failure =
        source_keep_text(&(Source){tree, .location = path_join(arena, folder, JOURNAL_NAME)}, arena, &text);
    failure = failure ? failure : journal_parse(arena, folder, text, &journal.moves);
    failure = failure ? failure : for_each_move(&journal, check_inside);
    if (failure)
        return failure;
    RecoveryOutcome outcome = outcome_for(&journal);
    *recovery =
        (Recovery){outcome, all_objections(&journal, outcome == RECOVERY_UNDONE ? stays_done : stays_unfinished)};
    return outcome == RECOVERY_FINISHED ? finish(&journal) : undo(&journal);
}
