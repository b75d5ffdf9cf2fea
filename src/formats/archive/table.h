/* The table of a BIG or MIX archive: which members it holds, and where. Their data is left unread. */
#pragma once

#include "base/buffer.h"
#include "base/vector.h"
#include "formats/games.h"

enum {
    ARCHIVE_HEADER_SIZE = 16, /* a BIG's, which is the longer */
    MIX_HEADER_SIZE = 12,     /* Renegade's own writer adds 4 bytes, which the game does not read */
    /* The largest retail archives list a few ten thousand members. */
    ARCHIVE_MOST_ENTRIES = 1 << 20,
    ARCHIVE_LARGEST_TABLE = 64 << 20,
};

typedef enum ArchiveFormat {
    ARCHIVE_UNKNOWN,
    ARCHIVE_BIGF,
    ARCHIVE_BIG4, /* the same layout, from BFME II on */
    ARCHIVE_MIX,
} ArchiveFormat;

typedef struct Extent {
    uint64_t offset;
    uint64_t size;
} Extent;

typedef struct ArchiveEntry {
    Bytes name; /* as stored; empty if a MIX does not tell it */
    Extent data;
    uint64_t at;  /* where the entry stands in the archive */
    uint32_t crc; /* by which a MIX is searched */
} ArchiveEntry;

/* Its texts speak of the archive as "it". */
typedef struct ArchiveTable {
    ArchiveFormat format;
    uint64_t size; /* of the archive */
    Bytes header;
    Extent index;                 /* all that the game reads to find a member */
    VECTOR(ArchiveEntry) entries; /* none if the table is unreadable */
    Failure unreadable;           /* its format is unknown, or its table is cut off */
    Failure unnamed;              /* why some entries of a MIX have no name */
} ArchiveTable;

/* An archive is too large to hand over as bytes. `read` gives as much of the extent as there is. */
typedef struct ArchiveFile {
    Failure (*read)(const void *context, Extent extent, Buffer *contents);
    const void *context;
    uint64_t size;
} ArchiveFile;

/* Judges by the first bytes alone. */
ArchiveFormat archive_format_of(Bytes start);

/* Fails only if reading does: damage is recorded in the table. */
MUST_USE Failure archive_read_table(Arena *arena, const ArchiveFile *file, ArchiveTable *table);

static inline uint64_t extent_end(Extent extent)
{
    return extent.offset + extent.size;
}

static inline bool archive_holds(const ArchiveTable *table, const ArchiveEntry *entry)
{
    return entry->data.size == 0 || extent_end(entry->data) <= table->size;
}

/* Whether a BIG's header gives the archive's size. Packers disagree on the byte order. */
bool big_states_its_size(const ArchiveTable *table, uint32_t *stated);

/* The CRC-32 of a name in upper case. */
uint32_t mix_crc(Bytes name);

/* The entry that the game's binary search arrives at, or NULL. */
const ArchiveEntry *mix_search(const ArchiveTable *table, uint32_t crc);

/* Whether the game finds a member of an archive. It never searches one: it puts a few folders before the name that it
 * wants, and asks for that path. */
typedef enum Reach {
    REACH_BY_NAME,      /* also said of all that is neither a W3D model nor a TGA or DDS image */
    REACH_OWN_PURPOSE,  /* terrain or a map's preview, which the game loads but no model can name */
    REACH_WRONG_FOLDER, /* for every one of the games */
    REACH_NOT_INDEXED,  /* the search of a MIX's index misses it */
} Reach;

Reach archive_reach(const ArchiveTable *table, const ArchiveEntry *entry, Games games);
