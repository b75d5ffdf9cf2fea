/* What --fix would do to each file, before that is tried. */
#pragma once

#include "commands/command.h"

typedef struct FileRepair {
    const Input *input;
    Move move;
    uint64_t original; /* a digest of the contents that were repaired */
    RepairNotes notes;
    ArtChange art;            /* of a model or image */
    const ProjectFile *index; /* the asset.dat that must change with it, or NULL */
    bool mends_index;         /* which was at fault already */
    bool was_unread;          /* in part */
    bool is_dropped;
} FileRepair;

typedef VECTOR(FileRepair *) FileRepairs;

static inline bool changes_its_file(const FileRepair *repair)
{
    return repair->move.is_rewritten || strcmp(repair->move.from, repair->move.to) != 0;
}

FileRepairs plan_repairs(const Check *check);

/* Gives each of its notes the reason, which completes "The repair was dropped, because". */
void drop_repair(Arena *arena, FileRepair *repair, const char *reason);

/* For trouble with the run itself. */
void give_up_repair(Run *run, FileRepair *repair, Failure failure);
