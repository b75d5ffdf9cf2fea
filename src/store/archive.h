/* An archive as a tree of files. Its members are located as if it were a folder, "/mods/mod.big/Art/W3D/x.w3d", which
 * no file on the disk can be; they are shown as "mod.big:Art/W3D/x.w3d". Their names never reach the file system. */
#pragma once

#include "base/name_map.h"
#include "formats/archive/table.h"
#include "store/source.h"

typedef struct ArchiveMember {
    Source source;
    const ArchiveEntry *entry;
    const char *name;                      /* with forward slashes */
    const struct ArchiveMember *hidden_by; /* the one that the game takes in its place, or NULL */
    const char *unchecked_because;         /* completes "it ..."; NULL unless a run has had to pass over it */
} ArchiveMember;

typedef struct Archive {
    Source source;
    ArchiveTable table;
    VECTOR(ArchiveMember) members; /* one for each entry */
    NameMap by_location;           /* those that are not hidden */
    Tree tree;
} Archive;

/* Reads the table alone, and fails only if reading does. The archive must not move afterwards. */
MUST_USE Failure archive_open(Arena *arena, const Source *source, Archive *archive);

/* Whether its table can be read, names every member, and promises no more bytes than there are. */
bool archive_is_whole(const Archive *archive);

/* Whether the member is whole, has a name, and is the one that this name leads to. */
bool member_is_usable(const Archive *archive, const ArchiveMember *member);

/* Looks at the start of a model or text. `*packing` completes "it ...", or is NULL if the member is stored as it is. */
MUST_USE Failure member_find_packing(Arena *arena, const Archive *archive, const ArchiveMember *member, Buffer *sample,
                                     const char **packing);
