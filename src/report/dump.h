/* --dump: a model's chunks or sections with their offsets, sizes and fields, as far as they can be read. */
#pragma once

#include "base/buffer.h"
#include "formats/fields.h"
#include "formats/model.h"

/* Returns whether it marked any damage. */
bool dump_model(Arena *arena, const Model *model, const char *path, bool as_json, Buffer *out);

/* Each format describes its file once, as nested sections, and the dump renders that as text or as JSON. */
typedef struct Dump Dump;

/* Sections nest. `place` is a slice of the file, and gives the offset and the size. */
void dump_open(Dump *dump, const char *name, Bytes place);
/* A section with an id. Its offset is that of its header, and its size that of its payload. */
void dump_open_chunk(Dump *dump, const char *name, const W3dChunk *chunk);
void dump_close(Dump *dump);

/* These add named values to the innermost open section, or to the file. A name is used once in a section. */

void dump_number(Dump *dump, const char *name, int64_t value);
void dump_text(Dump *dump, const char *name, Bytes text);

/* Those fields of the layout that the record holds whole. */
void dump_fields(Dump *dump, const Layout *layout, Bytes record);

/* The section's array: its count and its first records. One to a section. */
void dump_records(Dump *dump, const Layout *layout, Records records);

/* Marks a place as damaged, within the innermost open section. */
PRINTF_LIKE(3, 4) void dump_damage(Dump *dump, Bytes at, const char *format, ...);

/* The formats. */

void dump_w3d(Dump *dump, Arena *arena, const W3dFile *file);
void dump_ms3d(Dump *dump, Arena *arena, const Ms3dFile *file);

/* --outline: a model in a few lines that diff well. */
void outline_model(Arena *arena, const Model *model, Buffer *out);
