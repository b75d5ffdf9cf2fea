/* The edits. */
#pragma once

#include "edit/editor.h"
#include "edit/journal.h"

/* suffixes.c: what a rename takes along. Call it before any edit. */
void find_suffixes(Editor *editor);

/* textures.c */
void replace_texture(Editor *editor);
void rename_texture(Editor *editor);

/* models.c: renames or copies. */
void rename_model(Editor *editor);

/* parts.c: a bone, a mesh, or both. */
void rename_parts(Editor *editor);

/* set_bone.c */
void set_bone(Editor *editor);

/* move_part.c, remove_part.c */
void move_part(Editor *editor);
void remove_part(Editor *editor);

/* remove_part.c, for both. The order names a part without its model, and an attachment by its whole name. */
bool is_ordered_part(const Editor *editor, Bytes full_name);
void refuse_unknown_part(Editor *editor);
void refuse_other_users(Editor *editor, const FileEdit *file, Bytes part);

/* bone_lines.c: the game data that asks the edited models for the bone or mesh. */
void follow_bone_lines(Editor *editor);
bool is_asked_for_as_series(const Editor *editor);

/* taken.c: tells of the files that may use the old name, and that cannot be read or edited. */
void mind_hidden_users(Editor *editor);

/* Warns if a name loses or gains a meaning that the engine gives it. */
void mind_meanings(Editor *editor);

/* taken.c: for an edit that has given the files their new names, and nothing else yet. Refuses if it would reach
 * further than the user meant, or could not be undone. */
void check_reach(Editor *editor);

/* accepted.c: makes a baseline accept under the new names what it accepted under the old. Call it after editor_apply.
 */
void update_baseline(Editor *editor, const Source *baseline);

/* The same for files that only move. The move rewrites nothing if the baseline has no entry for them. */
MUST_USE Failure plan_baseline(Arena *arena, const Source *baseline, const char *root, Moves moves, Move *move);

/* moves.c: the finished plan. Refuses one that could not be carried out wholly. */
Moves editor_moves(Editor *editor);

/* lines.c: rewrites the names in game data, and lists the words that only may be such names. The function gives an
 * edge's new name, or nothing if it stays. */
typedef Bytes Respelling(Editor *editor, const Edge *edge);
void follow_lines(Editor *editor, Respelling *respell);

/* "Data/INI/Tank.ini:12" */
NEVER_NULL const char *place_of(const Editor *editor, const Edge *edge);
