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
static inline void mark_group(Lint *lint, const Ms3dFile *file, const Ms3dGroup *group)
{
    for (uint32_t i = 0; i < group->triangles.count; i++) {
        uint32_t triangle = ms3d_listed_triangle(group, i);
        if (triangle < file->triangles.count)
            mark(lint, (Element){ELEMENT_TRIANGLE, triangle});
    }
}

/* Overwrites a text field, and fills the rest of it with zeros. */
static inline void change_text(Lint *lint, const char *what, Bytes field, Bytes text)
{
    describe_change(lint, "%s: %s -> %s", what, shown(lint, text_in(field)), shown(lint, text));
    uint8_t *padded = memcpy(ARENA_ARRAY(lint->arena, uint8_t, field.size), text.data, text.size);
    edit_overwrite(lint, field, (Bytes){padded, field.size});
}

/* Sets the number of a joint or material to -1. */
static inline void change_to_none(Lint *lint, const char *what, Bytes field)
{
    describe_change(lint, "%s: %d -> %d", what, bytes_i8(field, 0), MS3D_NONE);
    edit_overwrite(lint, field, (Bytes){&(const uint8_t){(uint8_t)MS3D_NONE}, 1});
}
