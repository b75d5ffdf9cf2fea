#include "store/archive.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/archive/packing.h"

/* Packers store equal files once, but a table that lists the same bytes without end must not hold up the run. */
#define READ_ALLOWANCE (UINT64_C(64) << 20)
enum {
    MOST_READS_OF_A_BYTE = 16
};

static const char is_compressed[] = "it is compressed";
static const char shares_too_much[] = "shares its bytes with too many others";

static Failure read_extent(const void *source, Extent extent, Buffer *contents)
{
    FileStatus status;
    return source_read_part(source, extent.offset, extent.size, contents, &status);
}

bool archive_is_whole(const Archive *archive)
{
    FOR_EACH(const ArchiveEntry, entry, archive->table.entries) {
        if (!archive_holds(&archive->table, entry))
            return false;
    }
    return !archive->table.unreadable && !archive->table.unnamed;
}

bool member_is_usable(const Archive *archive, const ArchiveMember *member)
{
    return *member->name && !member->hidden_by && archive_holds(&archive->table, member->entry);
}

static Failure read_member(const Archive *archive, const ArchiveMember *member, Extent part, Buffer *contents)
{
    Extent data = member->entry->data;
    uint64_t left = part.offset < data.size ? data.size - part.offset : 0;
    return read_extent(&archive->source, (Extent){data.offset + part.offset, part.size < left ? part.size : left},
                       contents);
}

static ArchiveMember *member_at(const Source *source)
{
    const Archive *archive = source->tree->state;
    return name_map_find(&archive->by_location, text_of(source->location));
}

const char *member_name(const Source *source)
{
    const ArchiveMember *member = member_at(source);
    return member ? member->name : path_below(source->tree->archive, source->location);
}

Failure member_find_packing(const Source *source, Buffer *sample, const char **packing)
{
    const Archive *archive = source->tree->state;
    ArchiveMember *member = member_at(source);
    Failure failure = NULL;
    if (!member->is_sampled && !member->unchecked_because && archive_holds(&archive->table, member->entry)) {
        failure = read_member(archive, member, (Extent){0, PACKING_SAMPLE_SIZE}, sample);
        Bytes start = buffer_bytes(sample);
        member->is_sampled = !failure;
        if (!failure && content_of(start) == CONTENT_UNKNOWN)
            member->unchecked_because = compression_of(start)    ? compression_of(start)->description
                                        : looks_encrypted(start) ? "seems to be encrypted or compressed"
                                                                 : NULL;
    }
    *packing = member->unchecked_because;
    return failure;
}

static Failure archive_status(Tree *tree, const char *location, FileStatus *status)
{
    const Archive *archive = tree->state;
    const ArchiveMember *member = name_map_find(&archive->by_location, text_of(location));
    *status = (FileStatus){.kind = member ? ENTRY_FILE : ENTRY_MISSING, .size = member ? member->entry->data.size : 0};
    return member ? NULL : "the archive has no such member";
}

static Failure archive_read_part(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                                 FileStatus *status)
{
    const Archive *archive = tree->state;
    const ArchiveMember *member = name_map_find(&archive->by_location, text_of(location));
    contents->size = 0;
    if (!member)
        return archive_status(tree, location, status);
    *status = (FileStatus){.kind = ENTRY_FILE, .size = member->entry->data.size};
    if (!archive_holds(&archive->table, member->entry))
        return "the archive ends before this member does";
    if (member->unchecked_because == shares_too_much)
        return "it shares its bytes with too many other members";
    Failure failure = read_member(archive, member, (Extent){offset, size}, contents);
    return !failure && offset == 0 && compression_of(buffer_bytes(contents)) ? is_compressed : failure;
}

static Failure archive_read(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status)
{
    Failure failure = archive_status(tree, location, status);
    return failure ? failure : archive_read_part(tree, location, 0, status->size > limit ? 0 : limit, contents, status);
}

Failure source_read_packed(const Source *source, uint64_t limit, Buffer *contents, FileStatus *status)
{
    Failure failure = source_read(source, limit, contents, status);
    return failure == is_compressed ? NULL : failure;
}

static Failure archive_list(Tree *tree, Arena *arena, const char *location, FolderEntries *entries)
{
    (void)tree, (void)arena, (void)location, (void)entries;
    return "an archive has members, and no folders";
}

static const TreeMethods archive_methods = {archive_status, archive_list, archive_read, archive_read_part};

/* The game splits a name at either slash, and passes over empty steps. */
static const char *member_location(Arena *arena, const char *archive, const char *name)
{
    size_t length = strlen(archive);
    char *location = ARENA_ARRAY(arena, char, length + strlen(name) + 2);
    memcpy(location, archive, length + 1);
    location[length++] = '/';
    for (; *name; name++) {
        if (*name != '/' || location[length - 1] != '/')
            location[length++] = *name;
    }
    return location;
}

static ArchiveMember member_of(Arena *arena, Archive *archive, const ArchiveEntry *entry)
{
    char *name = arena_string(arena, entry->name);
    for (char *backslash = strchr(name, '\\'); backslash; backslash = strchr(backslash, '\\'))
        *backslash = '/';
    Source source = {&archive->tree, arena_format(arena, "%s:%s", archive->source.path, name),
                     member_location(arena, archive->source.location, name), kind_of_path(name)};
    return (ArchiveMember){source, entry, name};
}

/* Of two in a BIG the game keeps the later; in a MIX, the one that its search meets. */
static void choose_members(Arena *arena, Archive *archive)
{
    const ArchiveTable *table = &archive->table;
    for (size_t i = archive->members.count; i-- > 0;) {
        ArchiveMember *member = &archive->members.items[i];
        const ArchiveEntry *found = table->format == ARCHIVE_MIX ? mix_search(table, member->entry->crc) : NULL;
        if (found && found != member->entry)
            member->hidden_by = &archive->members.items[found - table->entries.items];
        else if (*member->name)
            member->hidden_by = name_map_add(&archive->by_location, arena, text_of(member->source.location), member);
    }
}

static void limit_reads(Archive *archive)
{
    uint64_t allowance = READ_ALLOWANCE + MOST_READS_OF_A_BYTE * archive->table.size;
    FOR_EACH(ArchiveMember, member, archive->members) {
        uint64_t size =
            member_is_usable(archive, member) && !kind_is_image(member->source.kind) ? member->entry->data.size : 0;
        member->unchecked_because = size > allowance ? shares_too_much : NULL;
        allowance -= size > allowance ? 0 : size;
    }
}

Failure archive_open(Arena *arena, const Source *source, Archive *archive)
{
    *archive = (Archive){.source = *source};
    FileStatus *status = &archive->status;
    Buffer nothing = {0};
    Failure failure = source_read_part(source, 0, 0, &nothing, status); /* git tells a size only with a read */
    buffer_release(&nothing);
    if (!failure)
        failure = archive_read_table(arena, &(ArchiveFile){read_extent, source, status->size}, &archive->table);
    if (failure)
        return failure;
    FOR_EACH(const ArchiveEntry, entry, archive->table.entries)
        VECTOR_PUSH(arena, &archive->members, member_of(arena, archive, entry));
    choose_members(arena, archive);
    limit_reads(archive);
    archive->tree = (Tree){&archive_methods, archive, source->location};
    return NULL;
}
