/* A run from its request to its outcome, and the commands that it chooses from. Each has a file of its own. */
#pragma once

#include "check/check.h"
#include "edit/plans.h"

typedef struct Outcome {
    Failure failure; /* that kept the run from having results */
    Snapshot snapshot;
    Results results;
    Buffer answer;     /* of a command that gives no findings */
    bool shows_damage; /* --dump has marked some */
} Outcome;

/* Also writes the reports that were given a file. Release the outcome even after a failure. */
MUST_USE Failure command_run(Run *run, Outcome *outcome);
void outcome_release(Outcome *outcome);

W3dlintStatus outcome_status(const Run *run, const Outcome *outcome);

/* With no format, whatever the request asks for without naming a file. */
void outcome_render(Run *run, const Outcome *outcome, const Format *format, Buffer *out);

/* The commands that give no findings print their answer. */
MUST_USE Failure init_repository(Run *run, Buffer *answer);
MUST_USE Failure make_edit(Snapshot *snapshot, Buffer *answer);
MUST_USE Failure answer_query(Snapshot *snapshot, Buffer *answer);
MUST_USE Failure print_detected_game(Snapshot *snapshot, Buffer *answer);
MUST_USE Failure look_up(Snapshot *snapshot, Buffer *answer, bool *shows_damage);
MUST_USE Failure write_manifest(Snapshot *snapshot);
MUST_USE Failure write_asset_dat(Snapshot *snapshot, Buffer *answer);

/* asset_dat.c: the move rewrites nothing if the index is true as it is. */
MUST_USE Failure plan_index(Run *run, const Project *project, const ProjectFile *index, ArtChanges changes, Move *move);

/* fix.c: adds to the notes of earlier rounds, whose dropped repairs it tries again. */
void make_repairs(const Check *check, RepairNotes *notes);

/* figures.c: draws the pictures of the HTML report, for as long as the snapshot is open. Nothing is read or drawn until
 * a report asks. */
Illustrator illustrator_of(Snapshot *snapshot, const FileChecks *checks);

/* outputs.c: refuses reports, pictures, baselines and manifests that would destroy something. `inventory` is NULL for a
 * command that lists no files. */
MUST_USE Failure guard_outputs(Snapshot *snapshot, const Inventory *inventory);

/* recovery.c: finishes or undoes an interrupted edit around the request's paths. Call it before anything is listed. */
MUST_USE Failure recover_edits(Run *run);

/* The same: where an edit keeps its journal. That is the top of git's work tree, or else the root of the project. */
NEVER_NULL const char *journal_folder_of(Snapshot *snapshot, const Project *project);

/* detect_game.c: the folder that was named, or else the current one. */
MUST_USE Failure subject_folder(Snapshot *snapshot, const Folder **folder);
NEVER_NULL const Profile *detected_profile(const Project *project);
