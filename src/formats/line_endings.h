/* Recognises a model that was taken for text, by git or a file transfer, and had its line endings converted.
 * Meant for files that are known to be damaged. */
#pragma once

#include "formats/ms3d/diagnosis.h"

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
