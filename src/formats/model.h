/* What a file that claims to be a model turns out to hold. */
#pragma once

#include "formats/ms3d/diagnosis.h"
#include "formats/ms3d/file.h"
#include "formats/w3d/file.h"

#define MODEL_SIZE_LIMIT (UINT64_C(512) << 20)

typedef enum Content {
    CONTENT_UNKNOWN,
    CONTENT_W3D,
    CONTENT_MS3D,
    CONTENT_TOO_LARGE,
} Content;

/* Recognises a model that was taken for text, by git or a file transfer, and had its line endings converted.
 * Meant for files that are known to be damaged. */
typedef enum Conversion {
    CONVERSION_NONE,
    CONVERSION_TO_CRLF,
    CONVERSION_TO_LF,
} Conversion;

typedef struct LineEndings {
    Conversion conversion;
    uint64_t changed; /* bytes that were added or removed */
    Bytes original;   /* the file as it was, if that follows from it */
} LineEndings;

LineEndings line_endings_of_w3d(Arena *arena, Bytes bytes);
LineEndings line_endings_of_ms3d(Arena *arena, Bytes bytes, const Ms3dDiagnosis *diagnosis);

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

/* Names what a file holds when it is no model. */
typedef enum ForeignKind {
    FOREIGN_OTHER,
    FOREIGN_EMPTY,
    FOREIGN_LFS_POINTER,
    FOREIGN_SHOCKWAVE,
    FOREIGN_MILKSHAPE_TEXT,
} ForeignKind;

typedef struct Foreign {
    ForeignKind kind;
    const char *description; /* completes "the file is ...", or NULL if nothing about it is familiar */
} Foreign;

Foreign foreign_content(Bytes bytes);
