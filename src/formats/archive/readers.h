/* The reader of each format. Each is given a table with a whole header, and a buffer to read into. */
#pragma once

#include "formats/archive/table.h"

MUST_USE Failure big_read_table(Arena *arena, const ArchiveFile *file, Buffer *window, ArchiveTable *table);
MUST_USE Failure mix_read_table(Arena *arena, const ArchiveFile *file, Buffer *window, ArchiveTable *table);

/* Whether that many entries of at least that size can follow `table->index.offset`. If not, the table is unreadable. */
bool archive_accept_count(Arena *arena, ArchiveTable *table, uint32_t count, uint32_t entry_size);
