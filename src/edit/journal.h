/* Changes several files, or none of them, whatever stops the process. docs/editing.md describes the journal's format.
 * The caller holds the lock of the folder that keeps the journal. */
#pragma once

#include "store/tree.h"

#define JOURNAL_NAME ".w3dlint-journal"

/* What becomes of one file. */
typedef struct Move {
    const char *from; /* NULL for a new file */
    const char *to;
    bool is_rewritten;
    Bytes contents;
    uint64_t digest;      /* of those; the journal fills it in */
    FileStatus status;    /* of `from` when it was read */
    const char *original; /* that a new file is a copy of */
} Move;

typedef VECTOR(Move) Moves;

/* That is one step, and needs neither a journal nor a lock. */
static inline bool moves_replace_one_file(Moves moves)
{
    return moves.count == 1 && moves.items[0].from && strcmp(moves.items[0].from, moves.items[0].to) == 0;
}

/* Writes nothing. Fails, and names the files, if two moves would come to one name or temporary name in any letter
 * case, or another file has such a name. */
MUST_USE Failure journal_check(Arena *arena, Tree *tree, const char *folder, Moves moves);

/* All the files lie beneath the folder. A failure names the file, if there are several. It has changed nothing, unless
 * it leaves the journal pending for the next run. */
MUST_USE Failure journal_commit(Arena *arena, Tree *tree, const char *folder, Moves moves, bool *is_pending);

typedef enum RecoveryOutcome {
    RECOVERY_NEEDLESS, /* the edit had not begun or had ended, and the files no longer show which */
    RECOVERY_UNDONE,
    RECOVERY_FINISHED,
} RecoveryOutcome;

typedef struct Recovery {
    RecoveryOutcome outcome;
    const char *exceptions; /* names the files that someone has changed since, and that now go against it; or NULL */
} Recovery;

/* Finishes or undoes what the folder's journal tells of. A failure leaves the journal. */
MUST_USE Failure journal_recover(Arena *arena, Tree *tree, const char *folder, Recovery *recovery);

/* The journal as it is stored. Every later release must read what this one writes. */
Bytes journal_text(Arena *arena, const char *folder, Moves moves);

/* A journal that was not written to its end has no moves, since none was begun. */
MUST_USE Failure journal_parse(Arena *arena, const char *folder, Bytes text, Moves *moves);

/* Whether a journal may tell of a file that has these paths, from its folder, before and after: one that an edit can
 * change. */
bool journal_takes_paths(Bytes from, Bytes to);
