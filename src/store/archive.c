#include "store/archive.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/archive/packing.h"

static Failure read_extent(const void *source, Extent extent, Buffer *contents)
{
    FileStatus status;
    return source_read_part(source, extent.offset, extent.size, contents, &status);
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

Failure member_find_packing(Arena *arena, const Archive *archive, const ArchiveMember *member, Buffer *sample,
                            const char **packing)
{
    *packing = NULL;
    Failure failure = read_member(archive, member, (Extent){0, PACKING_SAMPLE_SIZE}, sample);
    Bytes start = buffer_bytes(sample);
    if (failure || content_of(start) != CONTENT_UNKNOWN)
        return failure;
    if (compression_of(start))
        *packing = arena_format(arena, "is compressed with %s", compression_of(start));
    else if (looks_encrypted(start))
        *packing = "seems to be encrypted or compressed";
    return NULL;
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
    Failure failure = read_member(archive, member, (Extent){offset, size}, contents);
    return !failure && offset == 0 && compression_of(buffer_bytes(contents)) ? "it is compressed" : failure;
}

static Failure archive_read(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status)
{
    Failure failure = archive_status(tree, location, status);
    return failure ? failure : archive_read_part(tree, location, 0, status->size > limit ? 0 : limit, contents, status);
}

static int by_name(const void *a, const void *b)
{
    return text_compare(text_of(*(const char *const *)a), text_of(*(const char *const *)b));
}

static size_t first_not_before(const Archive *archive, const char *location)
{
    size_t low = 0;
    for (size_t high = archive->sorted.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (by_name((const void *)&archive->sorted.items[middle], (const void *)&location) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The tree is locked meanwhile, and the arena is its own. */
static Failure archive_list(Tree *tree, Arena *arena, const char *location, FolderEntries *entries)
{
    Archive *archive = tree->state;
    if (!archive->sorted.count) {
        FOR_EACH(const ArchiveMember, member, archive->members) {
            if (*member->name && !member->hidden_by)
                VECTOR_PUSH(arena, &archive->sorted, member->source.location);
        }
        VECTOR_SORT(archive->sorted, by_name);
    }
    const char *folder = arena_format(arena, "%s/", location);
    Bytes last_subfolder = NO_BYTES;
    if (!path_below(archive->source.location, location))
        return "it lies outside the archive";
    for (size_t i = first_not_before(archive, folder); i < archive->sorted.count; i++) {
        Bytes below = text_of(archive->sorted.items[i]);
        if (!text_starts_with(below, folder))
            break;
        below = bytes_from(below, strlen(folder));
        Bytes name = text_before(below, '/');
        bool is_file = name.size == below.size;
        if (is_file || !text_equal(name, last_subfolder))
            VECTOR_PUSH(arena, entries, (FolderEntry){arena_string(arena, name), is_file ? ENTRY_FILE : ENTRY_FOLDER});
        last_subfolder = is_file ? last_subfolder : name;
    }
    return NULL;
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

Failure archive_open(Arena *arena, const Source *source, Archive *archive)
{
    *archive = (Archive){.source = *source};
    FileStatus status;
    Buffer nothing = {0};
    Failure failure = source_read_part(source, 0, 0, &nothing, &status); /* git tells a size only with a read */
    buffer_release(&nothing);
    if (!failure)
        failure = archive_read_table(arena, &(ArchiveFile){read_extent, source, status.size}, &archive->table);
    if (failure)
        return failure;
    FOR_EACH(const ArchiveEntry, entry, archive->table.entries)
        VECTOR_PUSH(arena, &archive->members, member_of(arena, archive, entry));
    choose_members(arena, archive);
    tree_open(&archive->tree, &archive_methods, archive);
    archive->tree.archive = source->location;
    return NULL;
}

void archive_close(Archive *archive)
{
    tree_close(&archive->tree);
}
