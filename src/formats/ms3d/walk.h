/* A walk over an MS3D file that keeps nothing, and judges whether it is still in step. Private to this folder.
 * A survey looks at every record, and steps back where bytes seem to be missing. A trial takes another value for one
 * count, and looks only at what opens a list. */
#pragma once

#include "formats/ms3d/diagnosis.h"

/* Whether bytes look like the start of one part of an MS3D file. Nearly all that is read in step does, and little
 * that is read out of step. */

/* The counts that have been read so far. */
typedef struct Ms3dTotals {
    uint32_t vertices, triangles, joints;
} Ms3dTotals;

typedef bool Looks(Bytes start, Ms3dTotals totals);

/* One record each. A part is a group or a joint. */
Looks like_anything, like_vertex, like_triangle, like_part, like_entry, like_material, like_animation, like_key;
Looks like_vector, like_letter, like_comment_field;

/* A count or a sub-version, and what follows it. */
Looks like_triangles, like_groups, like_materials, like_joints, like_rotation_count, like_position_count, like_tail;

/* All that is needed to walk on from the start of a list, or of a group, joint or comment. */
typedef struct Position {
    uint64_t offset; /* may lie past the end */
    uint32_t stage;
    uint32_t parts_left;
    Ms3dTotals totals;
} Position;

typedef struct SeenCount {
    Ms3dWrongCount count; /* with the value that the file has */
    Position before;
    uint64_t oddities; /* up to there */
} SeenCount;

typedef struct Survey {
    VECTOR(SeenCount) counts; /* up to where it went astray */
    Bytes astray;
    Ms3dSection astray_section;
    uint64_t last_step; /* the offset of the last that starts inside the file */
    uint64_t lost_at_line_feeds;
    uint64_t oddities; /* records that look wrong */
    uint64_t doubts;   /* odd names, keys whose time does not rise, and groups that list too much or too little */
    bool is_in_step;   /* to the very end */
} Survey;

/* Without an arena it lists no counts. */
Survey ms3d_survey(Arena *arena, Bytes bytes);

typedef struct Trial {
    bool fits;
    bool ends_file;   /* nothing follows what is counted */
    bool is_too_high; /* and so is every higher value */
    bool ends_oddly;  /* the last of the counted records looks wrong */
    uint64_t work;
} Trial;

Trial ms3d_try_count(Bytes bytes, const SeenCount *seen, uint32_t value);
