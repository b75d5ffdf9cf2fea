/* Lists the files of each kind of base. No model is opened here. */
#include "project/bases.h"

#include "base/path.h"
#include "base/saved_text.h"
#include "base/text.h"
#include "formats/retail_list.h"
#include "project/manifest.h"
#include "project/members.h"

enum {
    PIECE_SIZE = 128 << 10 /* of a file that is read a piece at a time */
};

static ArtFolder folder_of(Bytes path, FileKind kind)
{
    Bytes above = bytes_slice(path, 0, path.size - path_bare_name(path).size - 1);
    bool is_terrain = above.size < path.size && text_is(path_bare_name(above), "Terrain");
    return kind == KIND_W3D ? FOLDER_OF_MODELS : is_terrain ? FOLDER_OF_TERRAIN : FOLDER_OF_TEXTURES;
}

/* The games look in folders of their own choice, so a file is found by its name alone. */
static void add_file(Bases *bases, Bytes path, BaseFile described)
{
    FileKind kind = kind_of_name(path);
    if (!kind_is_art(kind) || text_is_terminated(path))
        return;
    const char *name = arena_string(bases->arena, path_bare_name(path));
    BaseFile *file = ARENA_NEW(bases->arena, BaseFile);
    *file = kind == KIND_W3D ? described : (BaseFile){described.source};
    file->folder = folder_of(path, kind);
    bases->folders |= file->folder;
    if (!name_map_add(&bases->by_name, bases->arena, text_of(name), file))
        VECTOR_PUSH(bases->arena, &bases->names, name);
}

static Failure refusal(Bases *bases, const char *location, Failure cause)
{
    return cause ? arena_format(bases->arena, "%s: the base cannot be read: %s", location, cause) : NULL;
}

static size_t depth_of(const char *location)
{
    size_t depth = 0;
    for (; *location; location++)
        depth += *location == '/';
    return depth;
}

static int by_location(const Source *first, const Source *second)
{
    int order = text_compare(text_of(first->location), text_of(second->location));
    return order ? order : strcmp(first->location, second->location);
}

/* Art/W3D comes before Data/English/Art/W3D: which language the players have is not known. */
static bool is_preferred(const Source *source, const Source *rival)
{
    size_t depth = depth_of(source->location);
    return depth == depth_of(rival->location) ? by_location(source, rival) < 0 : depth < depth_of(rival->location);
}

static void add_if_image_list(Bases *bases, const Source *source)
{
    if (source->kind != KIND_GAME_INI || !path_has_folder(source->location, "MappedImages"))
        return;
    VECTOR_PUSH(bases->arena, &bases->image_lists, *source);
    bases->folders |= FOLDER_OF_IMAGE_LISTS;
}

/* Of these sources the preferred one of each name is taken, whatever their order. */
static void add_sources(Bases *bases, Sources sources)
{
    NameMap by_name = {0};
    FOR_EACH(Source, source, sources) {
        if (globs_match(&bases->excludes, source->location))
            continue;
        Source *first = name_map_add(&by_name, bases->arena, text_of(path_name(source->location)), source);
        if (first && is_preferred(source, first))
            *first = *source;
    }
    FOR_EACH(const Source, source, sources) {
        Bytes name = text_of(path_name(source->location));
        if (name_map_find(&by_name, name) == source)
            add_file(bases, text_of(source->location), (BaseFile){.source = source});
    }
}

static Failure add_archive(Bases *bases, const char *location)
{
    Archive *archive = ARENA_NEW(bases->arena, Archive);
    Failure failure = archive_open(bases->arena, &(Source){bases->tree, location, location, KIND_ARCHIVE}, archive);
    if (failure)
        return refusal(bases, location, failure);
    VECTOR_PUSH(bases->arena, &bases->sources, location);
    failure = archive->table.unreadable ? archive->table.unreadable : archive->table.unnamed;
    Sources art = {0};
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (!failure && !archive_holds(&archive->table, member->entry))
            failure = arena_format(bases->arena, "it ends before its member %s does", member->name);
        if (kind_is_art(member->source.kind) && member_is_found(archive, member, GAMES_ALL))
            VECTOR_PUSH(bases->arena, &art, member->source);
        add_if_image_list(bases, &member->source);
    }
    add_sources(bases, art);
    return refusal(bases, location, failure);
}

static Failure starts_as_archive(const Source *source, bool *is_archive, FileStatus *status)
{
    Buffer start = {0};
    Failure failure = source_read_part(source, 0, ARCHIVE_HEADER_SIZE, &start, status);
    *is_archive = archive_format_of(buffer_bytes(&start)) != ARCHIVE_UNKNOWN;
    buffer_release(&start);
    return failure;
}

/* Renegade searches these first, and then its other archives. */
static size_t rank_of(const Source *archive)
{
    static const char *const first[] = {"always2.dat", "always.dbs", "always.dat"};
    size_t rank = 0;
    while (rank < COUNT_OF(first) && !text_is(text_of(path_name(archive->location)), first[rank]))
        rank++;
    return rank;
}

static int by_search_order(const void *a, const void *b)
{
    return rank_of(a) == rank_of(b) ? by_location(a, b) : ORDER_OF(rank_of(a), rank_of(b));
}

static Failure add_archives(Bases *bases, Sources candidates)
{
    VECTOR_SORT(candidates, by_search_order);
    FOR_EACH(const Source, source, candidates) {
        bool is_archive = false;
        FileStatus status;
        if (globs_match(&bases->excludes, source->location))
            continue;
        Failure failure = refusal(bases, source->location, starts_as_archive(source, &is_archive, &status));
        if (!failure && (is_archive || (source->kind == KIND_ARCHIVE && status.size)))
            failure = add_archive(bases, source->location);
        if (failure)
            return failure;
    }
    return NULL;
}

/* In every game a loose file beats one in an archive. */
static Failure add_folder(Bases *bases, const char *top)
{
    Arena *arena = bases->arena;
    Sources loose = {0};
    Sources archives = {0};
    Strings folders = {0};
    VECTOR_PUSH(arena, &folders, top);
    while (folders.count) {
        const char *folder = folders.items[--folders.count];
        const Listing *listing = listing_of(bases->listings, bases->tree, folder);
        if (listing->failure)
            return refusal(bases, folder, listing->failure);
        FOR_EACH(const FolderEntry, entry, listing->entries) {
            const char *location = path_join(arena, folder, entry->name);
            Source source = {bases->tree, location, location, kind_of_path(entry->name)};
            if (entry_is_walked(entry))
                VECTOR_PUSH(arena, &folders, location);
            else if (entry->kind == ENTRY_FILE && kind_is_art(source.kind))
                VECTOR_PUSH(arena, &loose, source);
            else if (entry->kind == ENTRY_FILE && (source.kind == KIND_ARCHIVE || source.kind == KIND_DATA))
                VECTOR_PUSH(arena, &archives, source);
            else if (entry->kind == ENTRY_FILE)
                add_if_image_list(bases, &source);
        }
    }
    add_sources(bases, loose);
    return add_archives(bases, archives);
}

static Failure add_asset_dat(Bases *bases, Bytes contents)
{
    AssetIndex index = {0};
    Failure failure = asset_dat_parse(bases->arena, contents, &index);
    FOR_EACH(const AssetEntry, entry, index.entries) {
        Bytes name = entry->file_name;
        add_file(bases, name, (BaseFile){.indexed = entry->assets.count || entry->namesake ? entry : NULL});
        /* It lists a DDS as a TGA, so the name may stand for either. */
        if (text_ends_with(name, ".tga")) {
            const char *stem = arena_string(bases->arena, bytes_slice(name, 0, name.size - strlen(".tga")));
            add_file(bases, text_of(arena_format(bases->arena, "%s.dds", stem)), (BaseFile){0});
        }
    }
    return failure;
}

/* All of the piece if it is the file's last, else up to its last line break. */
static Bytes whole_lines(Bytes piece, bool is_last)
{
    while (!is_last && piece.size && piece.data[piece.size - 1] != '\n')
        piece.size--;
    return piece;
}

static Failure add_retail_list(Bases *bases, const char *location, RetailList list, uint64_t offset, Buffer *piece)
{
    RetailPaths paths = {0};
    for (bool is_last = false; !is_last; paths.count = 0) {
        FileStatus status;
        Failure failure = tree_read_part(bases->tree, location, offset, PIECE_SIZE, piece, &status);
        if (failure)
            return refusal(bases, location, failure);
        is_last = piece->size < PIECE_SIZE;
        Bytes rows = whole_lines(buffer_bytes(piece), is_last);
        if (!rows.size && !is_last)
            return arena_format(bases->arena, "%s:%zu: the line is too long for a row", location, list.line + 1);
        failure = retail_list_read(bases->arena, &list, rows, &paths);
        if (failure)
            return arena_format(bases->arena, "%s:%zu: %s", location, list.line, failure);
        FOR_EACH(const Bytes, path, paths)
            add_file(bases, *path, (BaseFile){0});
        offset += rows.size;
    }
    return NULL;
}

static Failure add_manifest(Bases *bases, Bytes text)
{
    ManifestFiles files = {0};
    Failure failure = manifest_parse(bases->arena, text, &files);
    FOR_EACH(const ManifestFile, file, files)
        add_file(bases, file->name, (BaseFile){.manifest_lines = file->lines});
    return failure;
}

static Failure describe_other_format(Arena *arena, Bytes contents)
{
    if (!contents.size)
        return "it is empty";
    if (text_starts_with(contents, "version https://git-lfs"))
        return "it is a Git LFS pointer; run `git lfs pull`";
    if (text_starts_with(contents, "PK\3\4"))
        return "it is a ZIP file; unpack it";
    size_t line = 0;
    Failure fault = saved_text_fault(contents, &line);
    if (fault)
        return arena_format(arena, "line %zu: %s", line, fault);
    return "it is not a BIG or MIX archive, an asset.dat, a manifest, or a UTF-8 CSV file with a column relPath";
}

/* An asset.dat or a manifest, which is kept so that its models can be looked up later. */
static Failure add_index(Bases *bases, const char *location)
{
    Buffer list = {0};
    FileStatus status;
    Failure failure = source_read_text(&(Source){bases->tree, .location = location}, &list, &status);
    VECTOR_PUSH(bases->arena, &bases->lists, list);
    Bytes contents = buffer_bytes(&list);
    if (failure)
        return refusal(bases, location, failure);
    if (asset_dat_has_signature(contents))
        return refusal(bases, location, add_asset_dat(bases, contents));
    failure = add_manifest(bases, contents);
    return failure ? arena_format(bases->arena, "%s:%s", location, failure) : NULL;
}

static Failure add_by_contents(Bases *bases, const char *location, Buffer *piece)
{
    Bytes start = buffer_bytes(piece);
    if (archive_format_of(start) != ARCHIVE_UNKNOWN)
        return add_archive(bases, location);
    VECTOR_PUSH(bases->arena, &bases->sources, location);
    if (asset_dat_has_signature(start) || manifest_has_header(start))
        return add_index(bases, location);
    Bytes rows = start;
    RetailList list = retail_list_begin(&rows);
    if (list.path_column)
        return add_retail_list(bases, location, list, start.size - rows.size, piece);
    return refusal(bases, location, describe_other_format(bases->arena, start));
}

Failure base_files_add(Bases *bases, const char *location)
{
    FileStatus status;
    if (tree_kind_at(bases->tree, location) == ENTRY_FOLDER)
        return add_folder(bases, location);
    Buffer piece = {0};
    Failure failure = refusal(bases, location, tree_read_part(bases->tree, location, 0, PIECE_SIZE, &piece, &status));
    failure = failure ? failure : add_by_contents(bases, location, &piece);
    buffer_release(&piece);
    return failure;
}
