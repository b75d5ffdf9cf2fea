/* Lists the files of each kind of base. No model is opened here. */
#include "project/bases.h"

#include "base/path.h"
#include "base/saved_text.h"
#include "base/text.h"
#include "formats/retail_list.h"
#include "project/manifest.h"
#include "project/members.h"

enum {
    START_SIZE = 64 << 10 /* enough of a file to tell its format */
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

static size_t depth_of(const Source *source)
{
    return bytes_count(text_of(source->location), '/');
}

static int by_location(const Source *first, const Source *second)
{
    int order = text_compare(text_of(first->location), text_of(second->location));
    return order ? order : strcmp(first->location, second->location);
}

/* Art/W3D comes before Data/English/Art/W3D: which language the players have is not known. */
static int by_preference(const void *a, const void *b)
{
    int order = ORDER_OF(depth_of(a), depth_of(b));
    return order ? order : by_location(a, b);
}

static void add_sources(Bases *bases, Sources sources)
{
    VECTOR_SORT(sources, by_preference);
    FOR_EACH(const Source, source, sources) {
        if (source->kind == KIND_GAME_INI && path_has_folder(source->location, "MappedImages")) {
            VECTOR_PUSH(bases->arena, &bases->image_lists, *source);
            bases->folders |= FOLDER_OF_IMAGE_LISTS;
        } else if (!globs_match(&bases->excludes, source->location)) {
            add_file(bases, text_of(source->location), (BaseFile){.source = source});
        }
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
    Sources members = {0};
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (!failure && !archive_holds(&archive->table, member->entry))
            failure = arena_format(bases->arena, "it ends before its member %s does", member->name);
        if (!kind_is_art(member->source.kind) || member_is_found(archive, member, GAMES_ALL))
            VECTOR_PUSH(bases->arena, &members, member->source);
    }
    add_sources(bases, members);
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
    Project folder = {bases->tree, top};
    project_list(&folder, bases->listings);
    FOR_EACH(const UnreadFolder, unread, folder.unread_folders) {
        if (unread->failure)
            return refusal(bases, unread->location, unread->failure);
    }
    Sources loose = {0};
    Sources archives = {0};
    FOR_EACH(ProjectFile, file, folder.files) {
        file->source.path = file->source.location;
        Sources *like = file->source.kind == KIND_ARCHIVE || file->source.kind == KIND_DATA ? &archives : &loose;
        VECTOR_PUSH(bases->arena, like, file->source);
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
        if (text_ends_with(name, ".tga"))
            add_file(bases, text_joined(bases->arena, name_stem(name), ".dds"), (BaseFile){0});
    }
    return failure;
}

static Failure add_retail_list(Bases *bases, Bytes text)
{
    Names paths = {0};
    Failure failure = retail_list_parse(bases->arena, text, &paths);
    FOR_EACH(const Bytes, path, paths)
        add_file(bases, *path, (BaseFile){0});
    return failure;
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

static Failure add_list(Bases *bases, const Source *source)
{
    const char *location = source->location;
    Bytes text;
    Failure failure = source_keep_text(source, bases->arena, &text);
    VECTOR_PUSH(bases->arena, &bases->sources, location);
    if (failure || asset_dat_has_signature(text))
        return refusal(bases, location, failure ? failure : add_asset_dat(bases, text));
    failure = manifest_has_header(text) ? add_manifest(bases, text) : add_retail_list(bases, text);
    return failure ? arena_format(bases->arena, "%s:%s", location, failure) : NULL;
}

static Failure add_base(Bases *bases, const char *location)
{
    if (tree_kind_at(bases->tree, location) == ENTRY_FOLDER)
        return add_folder(bases, location);
    const Source source = {bases->tree, location, location};
    Buffer piece = {0};
    Failure failure = source_read_part(&source, 0, START_SIZE, &piece, &(FileStatus){0});
    Bytes start = buffer_keep(&piece, bases->arena);
    if (failure)
        return refusal(bases, location, failure);
    if (archive_format_of(start) != ARCHIVE_UNKNOWN)
        return add_archive(bases, location);
    if (asset_dat_has_signature(start) || manifest_has_header(start) || retail_list_has_header(start))
        return add_list(bases, &source);
    return refusal(bases, location, describe_other_format(bases->arena, start));
}

Failure bases_open(Listings *listings, Tree *tree, const Strings *locations, Globs excludes, Bases **bases)
{
    *bases = ARENA_NEW(listings->arena, Bases);
    **bases = (Bases){listings->arena, listings, tree, excludes, .folders = locations->count ? 0 : UINT32_MAX};
    Failure failure = NULL;
    FOR_EACH(const char *const, location, *locations)
        failure = failure ? failure : add_base(*bases, *location);
    return failure;
}
