/* How a check proposes a repair, right after the report that it mends:
 *
 *     report(lint, field, "...");
 *     if (offer_repair(lint, REPAIR_SAFE))
 *         change_number(lint, "pass count", field, passes);
 *
 * A finding can be repaired only if each of its reports has an offer. Edits address the unchanged file, and those of
 * one finding must not overlap. The result is checked again before it is written. */
#pragma once

#include "formats/game_ini/contents.h"
#include "lint/lint.h"

/* Returns whether the edits are wanted now, so that an ordinary run does not work them out. */
MUST_USE bool offer_repair(Lint *lint, Repair repair);

/* Says what changes, with the old and the new value. */
PRINTF_LIKE(2, 3) void describe_change(Lint *lint, const char *format, ...);

/* Overwrites the start of a slice of the file. */
void edit_overwrite(Lint *lint, Bytes at, Bytes value);

/* Each overwrites a number and describes that. The field's size is the number's width. */
void change_number(Lint *lint, const char *what, Bytes field, uint32_t value);
void change_float(Lint *lint, const char *what, Bytes field, float value);

/* Replaces a slice with bytes of any length; an empty slice inserts. `inside` is the innermost W3D chunk around the
 * slice, whose size and whose ancestors' sizes follow. It is NULL in other formats. */
void edit_splice(Lint *lint, const W3dChunk *inside, Bytes old, Bytes replacement);

/* For game data: offers to rewrite one word, unless the new one is empty or the old stands in a #define or in UTF-16.
 * If that returns true, replace_word adds further places in the same file. */
bool offer_word(Lint *lint, Repair repair, IniPlace place, Bytes old, Bytes new);
void replace_word(Lint *lint, IniPlace place, Bytes old, Bytes new);

/* The same, as an unsafe repair, for a name and for each like it among the others. */
void offer_name(Lint *lint, const IniContents *contents, IniNames among, const IniName *name, Bytes new);

/* The file that the finding stands on. `folder` is the new one, as the report shows it. */
void move_file(Lint *lint, const char *location, const char *folder);

void edit_remove_chunk(Lint *lint, const W3dChunk *chunk);

/* Moves a chunk in front of one of its siblings. */
void edit_move_chunk(Lint *lint, const W3dChunk *chunk, const W3dChunk *before);

/* For edits that belong to no finding: the same as edit_splice, and the growth of a further size field. */
void edits_splice(Arena *arena, Edits *edits, Bytes file, const W3dChunk *inside, Bytes old, Bytes replacement);
void edits_grow(Arena *arena, Edits *edits, Bytes file, Bytes size_field, int64_t growth);
