/* The manifest: the names that a base defines, as text that a team can commit. docs/base-game.md describes it. */
#pragma once

#include "base/buffer.h"
#include "project/outline.h"

typedef struct ManifestFile {
    Bytes name;
    Bytes lines; /* that describe a model; empty if only the name is known */
} ManifestFile;

typedef VECTOR(ManifestFile) ManifestFiles;

bool manifest_has_header(Bytes text);

/* Checks every line, but keeps only the files, which borrow the text. A failure starts with the line's number, as in
 * "12: ...". */
MUST_USE Failure manifest_parse(Arena *arena, Bytes text, ManifestFiles *files);

/* From the lines that manifest_parse has checked. */
NEVER_NULL const Outline *manifest_outline(Arena *arena, Bytes lines);

/* These write a manifest. The outline is NULL for a file of which only the name is known. */
void manifest_begin(Buffer *out);
void manifest_add(Buffer *out, Bytes name, const Outline *outline);
void manifest_end(Buffer *out);
