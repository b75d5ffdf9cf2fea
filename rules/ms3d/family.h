/* What the files of the ms3d family share. All but framing.c see only files that are whole. */
#pragma once

#include "rules/prelude.h"

enum {
    ADDRESSABLE_GROUPS = 256 /* by a triangle's groupIndex */
};

/* Whether the number of a joint or material is -1 or in range. With more than 128 of them a negative number is a
 * high one, and the count is what is wrong. */
static inline bool is_none_or_below(int8_t index, size_t count)
{
    return index == MS3D_NONE || (uint8_t)index < count;
}

static inline const char *track_name(Ms3dTrack track)
{
    return track == MS3D_ROTATION ? "rotation" : "position";
}

/* Marks the triangles of a group, for a report that is not about that group alone. */
void mark_group(Lint *lint, const Ms3dFile *file, const Ms3dGroup *group);

/* Replaces a slice with what the buffer holds, and releases the buffer. */
void splice_buffer(Lint *lint, Bytes old, Buffer *replacement);

/* Overwrites a text field, and fills the rest of it with zeros. */
void change_text(Lint *lint, const char *what, Bytes field, Bytes text);

/* Sets the number of a joint or material to -1. */
void change_to_none(Lint *lint, const char *what, Bytes field);
