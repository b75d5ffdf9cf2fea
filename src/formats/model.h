/* What a file that claims to be a model turns out to hold. */
#pragma once

#include "formats/line_endings.h"
#include "formats/ms3d/file.h"
#include "formats/w3d/file.h"

#define MODEL_SIZE_LIMIT (UINT64_C(512) << 20)

typedef enum Content {
    CONTENT_UNKNOWN,
    CONTENT_W3D,
    CONTENT_MS3D,
    CONTENT_TOO_LARGE,
} Content;

typedef struct Model {
    Bytes bytes; /* empty if the file is over the size limit */
    uint64_t size;
    Content claimed; /* by its extension */
    Content found;
    LineEndings line_endings;
    const W3dFile *w3d; /* one of these is set if the file is what it claims to be, and was not converted */
    const Ms3dFile *ms3d;
    Ms3dDiagnosis diagnosis; /* of one that is not whole */
} Model;

/* Judges by the first bytes alone. */
Content content_of(Bytes bytes);

Model model_parse(Arena *arena, Content claimed, Bytes bytes, uint64_t size);

/* Whether the rules can see all of it. */
bool model_is_fully_readable(const Model *model);
