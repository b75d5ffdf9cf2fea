/* Why an MS3D file does not parse. Where the parser stops is seldom where the damage lies, since one wrong count or
 * lost byte shifts all that follows it. */
#pragma once

#include "formats/ms3d/file.h"

typedef struct Ms3dWrongCount {
    Bytes field;
    Ms3dSection section;
    const char *what; /* the things that it counts, as in "rotation keys" */
    Bytes owner;      /* the name field of the group or joint that has them; or empty */
    uint32_t value;   /* with which all of the file parses */
} Ms3dWrongCount;

typedef struct Ms3dDiagnosis {
    bool is_cut; /* it makes sense as far as it goes, and no count explains it */

    VECTOR(Ms3dWrongCount) counts; /* any one of them would explain it */
    bool may_have_more_counts;     /* the search was given up */

    Bytes astray; /* from about where the data stops making sense; or empty */
    Ms3dSection astray_section;

    /* If bytes are missing at line feeds in several places, and that explains it all: how many. */
    uint64_t lost_at_line_feeds;
} Ms3dDiagnosis;

/* Takes time in proportion to the file's length. */
Ms3dDiagnosis ms3d_diagnose(Arena *arena, Bytes bytes);
