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
    const char *unchecked_because;         /* completes "it ..."; NULL unless it has to be passed over */
    bool is_sampled;                       /* by member_find_packing */
} ArchiveMember;

typedef struct Archive {
    Source source;
    FileStatus status;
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

/* Both for the source of a member. */
NEVER_NULL const char *member_name(const Source *source);

/* Looks at the start of a model or text. `*packing` completes "it ...", or is NULL if the member is stored as it is. */
MUST_USE Failure member_find_packing(const Source *source, Buffer *sample, const char **packing);

/* As source_read, but a member is read even if it is compressed. */
MUST_USE Failure source_read_packed(const Source *source, uint64_t limit, Buffer *contents, FileStatus *status);
