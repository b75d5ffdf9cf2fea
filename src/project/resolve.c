#include "project/resolve.h"

#include "base/path.h"
#include "base/text.h"

enum {
    EXTENSION_LETTERS = 3 /* that the engine overwrites with "dds", whatever they were */
};

#define POINTS_IF_INCLUDED (SIZE_MAX / 2) /* more than any path can earn */

typedef VECTOR(ProjectFile *) Candidates;

static const OutlineObject built_in_null = {
    .name = {(const uint8_t *)"NULL", sizeof "NULL" - 1},
    .noun = "null object",
    .id = W3D_NULL_OBJECT,
    .names = W3D_NAMESPACE_RENDER_OBJECTS,
    .readable = true,
};

static Bytes joined(Arena *arena, Bytes stem, const char *ending)
{
    size_t length = strlen(ending);
    uint8_t *name = ARENA_ARRAY(arena, uint8_t, stem.size + length + 1);
    if (stem.size)
        memcpy(name, stem.data, stem.size);
    memcpy(name + stem.size, ending, length + 1);
    return (Bytes){name, stem.size + length};
}

/* Two points for each folder that the paths share from the top, and one if neither goes deeper. */
static size_t nearness(const char *first, const char *second)
{
    size_t points = 0;
    for (; *first && *first == *second; first++, second++)
        points += *first == '/' ? 2 : 0;
    return points + (!strchr(first, '/') && !strchr(second, '/'));
}

static bool lies_in(const ProjectFile *file, Bytes folders)
{
    if (!folders.size)
        return true;
    Bytes location = text_of(file->source.location);
    size_t end = (size_t)(path_name(file->source.location) - file->source.location);
    return end > folders.size && location.data[end - folders.size - 1] == '/' &&
           text_equal(bytes_slice(location, end - folders.size, folders.size), folders);
}

static int by_location(const void *a, const void *b)
{
    return strcmp((*(ProjectFile *const *)a)->source.location, (*(ProjectFile *const *)b)->source.location);
}

/* What follows the last slash or backslash. */
static Bytes bare_name(Bytes path)
{
    size_t start = path.size;
    while (start && path.data[start - 1] != '/' && path.data[start - 1] != '\\')
        start--;
    return bytes_from(path, start);
}

typedef struct Search {
    const Viewpoint *from;
    Project *project;
    Bytes folders; /* in which the file must lie */
    Candidates nearest;
    size_t best;
} Search;

/* Returns whether a file that shares no more folders with the one that asks could still count. */
static bool consider(Search *search, ProjectFile *file)
{
    size_t points = nearness(search->from->location, file->source.location);
    if ((points | 1) + POINTS_IF_INCLUDED < search->best)
        return false;
    points += project_excludes(search->project, file) ? 0 : POINTS_IF_INCLUDED;
    if (points >= search->best && lies_in(file, search->folders)) {
        search->nearest.count = points > search->best ? 0 : search->nearest.count;
        search->best = points;
        VECTOR_PUSH(search->from->arena, &search->nearest, file);
    }
    return true;
}

/* Sorted by location, they share fewer and fewer folders with the one that asks, either way from its own place. */
static void search_namesakes(Search *search, const Namesakes *all)
{
    size_t before = namesakes_before(all, search->from->location);
    size_t after = before;
    while (before || after < all->count) {
        if (before)
            before = consider(search, all->items[before - 1]) ? before - 1 : 0;
        if (after < all->count)
            after = consider(search, all->items[after]) ? after + 1 : all->count;
    }
    VECTOR_SORT(search->nearest, by_location);
}

/* The files of that name that are as near as any, in a fixed order. */
static Candidates nearest_files(const Viewpoint *from, Project *project, Bytes path)
{
    Bytes name = bare_name(path);
    if (name.size < path.size)
        path = text_of(path_tidy(from->arena, path));
    Search search = {from, project, bytes_slice(path, 0, path.size - bare_name(path).size)};
    ProjectFile *first = project_file_named(project, name);
    if (first && first->namesakes)
        search_namesakes(&search, first->namesakes);
    else if (first && lies_in(first, search.folders))
        VECTOR_PUSH(from->arena, &search.nearest, first);
    return search.nearest;
}

static bool all_identical(Project *project, const Candidates *files)
{
    for (size_t i = 1; i < files->count; i++) {
        const Fingerprint *first = project_fingerprint(project, files->items[0]);
        const Fingerprint *other = project_fingerprint(project, files->items[i]);
        if (!first || !other || first->whole != other->whole)
            return false;
    }
    return true;
}

Resolution resolve_in_project(const Viewpoint *from, Bytes path)
{
    Candidates files = nearest_files(from, from->project, path);
    if (!files.count)
        return (Resolution){PRESENCE_ABSENT, path};
    return (Resolution){all_identical(from->project, &files) ? PRESENCE_FOUND : PRESENCE_AMBIGUOUS, path,
                        files.items[0]};
}

/* For a file that is in neither the project nor a base. */
static Resolution missing(const Viewpoint *from, Bytes path)
{
    Project *committed = project_committed(from->project);
    Candidates files = committed ? nearest_files(from, committed, path) : (Candidates){0};
    if (files.count)
        return (Resolution){PRESENCE_REMOVED, path, files.items[0]};
    return (Resolution){from->bases ? PRESENCE_ABSENT : PRESENCE_UNCHECKED, path};
}

Bytes home_stem(W3dNamespace names, Bytes name)
{
    if (names == W3D_NAMESPACE_ANIMATIONS)
        return text_after(name, '.');
    return names == W3D_NAMESPACE_RENDER_OBJECTS ? text_before(name, '.') : name;
}

Bytes model_file_name(Arena *arena, Bytes stem)
{
    return joined(arena, stem, ".w3d");
}

static Resolution in_bases(const Viewpoint *from, Bytes file_name)
{
    BaseFile *file = from->bases ? bases_file_named(from->bases, file_name) : NULL;
    if (!file)
        return missing(from, file_name);
    const Outline *outline = bases_outline(from->bases, file);
    return (Resolution){outline ? PRESENCE_FOUND : PRESENCE_UNKNOWN, file_name, .in_base = true, .outline = outline};
}

Resolution resolve_model_file(const Viewpoint *from, Bytes stem)
{
    Resolution found = resolve_in_project(from, model_file_name(from->arena, stem));
    if (!found.file)
        return in_bases(from, found.file_name);
    found.outline = project_outline(from->project, found.file);
    return found;
}

static Resolution look_inside(Resolution opened, W3dNamespace names, Bytes name)
{
    const OutlineObject *object = outline_find(opened.outline, names, name);
    opened.object = object && object->readable ? object : NULL;
    if (opened.object)
        opened.presence = PRESENCE_FOUND;
    else
        opened.presence = object || !opened.outline->whole ? PRESENCE_UNKNOWN : PRESENCE_UNDEFINED;
    return opened;
}

/* The less that can be held against the file that asks, the higher. */
static size_t leniency(const Resolution *answer)
{
    if (answer->presence == PRESENCE_UNKNOWN)
        return SIZE_MAX;
    return answer->object ? 1 + answer->object->bones.count : 0;
}

static Resolution most_lenient(const Viewpoint *from, Resolution best, W3dNamespace names, Bytes name)
{
    Candidates files = nearest_files(from, from->project, best.file_name);
    FOR_EACH(ProjectFile *const, file, files) {
        Resolution opened = {.file_name = best.file_name, *file, .outline = project_outline(from->project, *file)};
        Resolution answer = look_inside(opened, names, name);
        best = leniency(&answer) > leniency(&best) ? answer : best;
    }
    best.presence = best.object ? PRESENCE_AMBIGUOUS : best.presence;
    return best;
}

Resolution resolve_object(const Viewpoint *from, W3dNamespace names, Bytes name)
{
    if (names == built_in_null.names && text_equal(name, built_in_null.name))
        return (Resolution){PRESENCE_FOUND, .in_base = true, .object = &built_in_null};
    Resolution own = {.is_own = true, .outline = from->outline};
    if (from->outline) {
        own = look_inside(own, names, name);
        if (own.presence != PRESENCE_UNDEFINED)
            return own;
    }
    Bytes stem = home_stem(names, name);
    if (!stem.size)
        return (Resolution){PRESENCE_ABSENT};
    if (from->outline && text_equal(stem, path_stem(from->location)))
        return own;

    Resolution opened = resolve_model_file(from, stem);
    if (!opened.outline)
        return opened;
    Resolution answer = look_inside(opened, names, name);
    return opened.presence == PRESENCE_AMBIGUOUS ? most_lenient(from, answer, names, name) : answer;
}

Viewpoint viewpoint_of(const Viewpoint *from, const Resolution *found)
{
    Viewpoint there = *from;
    there.outline = found->outline;
    if (found->file)
        there.location = found->file->source.location;
    else if (found->in_base) /* as if it stood beside the file that asked */
        there.location = path_join(from->arena, path_folder(from->arena, from->location),
                                   arena_string(from->arena, found->file_name));
    return there;
}

Resolution resolve_skeleton_of(const Viewpoint *from, const Resolution *user)
{
    if (!user->object || !user->object->skeleton.size)
        return (Resolution){PRESENCE_UNKNOWN};
    Viewpoint there = viewpoint_of(from, user);
    Resolution skeleton = resolve_object(&there, W3D_NAMESPACE_HIERARCHIES, user->object->skeleton);
    if (skeleton.is_own)
        skeleton = (Resolution){skeleton.presence, user->file_name, user->file,     user->is_own,
                                user->in_base,     user->outline,   skeleton.object};
    if (user->presence == PRESENCE_AMBIGUOUS)
        skeleton.presence = skeleton.object ? PRESENCE_AMBIGUOUS : PRESENCE_UNKNOWN;
    return skeleton;
}

typedef VECTOR(Bytes) Spellings;

/* Empty unless the extension has three letters. */
static Bytes texture_stem(Bytes name)
{
    size_t dot = name.size - EXTENSION_LETTERS - 1;
    return bytes_u8(name, dot) == '.' ? bytes_slice(name, 0, dot) : NO_BYTES;
}

/* The files that the engine tries first: the DDS, or what the build makes it from. */
static Spellings first_choices(const Viewpoint *from, Bytes name, bool is_bump_map)
{
    Spellings spellings = {0};
    Bytes stem = texture_stem(name);
    if (is_bump_map)
        VECTOR_PUSH(from->arena, &spellings, name);
    if (!stem.size)
        return spellings;
    VECTOR_PUSH(from->arena, &spellings, joined(from->arena, stem, ".dds"));
    FOR_EACH(const char *const, extension, from->texture_sources)
        VECTOR_PUSH(from->arena, &spellings, joined(from->arena, stem, *extension));
    return spellings;
}

static Spellings second_choices(const Viewpoint *from, Bytes name)
{
    Spellings spellings = {0};
    VECTOR_PUSH(from->arena, &spellings, name);
    if (from->tries_jpeg && texture_stem(name).size)
        VECTOR_PUSH(from->arena, &spellings, joined(from->arena, texture_stem(name), ".jpg"));
    return spellings;
}

static Resolution first_texture(const Viewpoint *from, const Spellings *spellings)
{
    FOR_EACH(const Bytes, spelling, *spellings) {
        Resolution found = resolve_in_project(from, *spelling);
        if (found.file)
            return found;
    }
    FOR_EACH(const Bytes, spelling, *spellings) {
        /* A base keeps no folders, so it cannot confirm those in a name. */
        Bytes name = bare_name(*spelling);
        if (from->bases && bases_file_named(from->bases, name))
            return (Resolution){name.size == spelling->size ? PRESENCE_FOUND : PRESENCE_UNKNOWN, name, .in_base = true};
    }
    return (Resolution){PRESENCE_ABSENT};
}

Resolution resolve_texture(const Viewpoint *from, Bytes name, bool is_bump_map)
{
    if (path_is_rooted(name))
        return (Resolution){from->bases ? PRESENCE_ABSENT : PRESENCE_UNCHECKED, name};
    Spellings first = first_choices(from, name, is_bump_map);
    Resolution found = first_texture(from, &first);
    /* An asset.dat lists a DDS as a TGA, so a base that offers both may really have either. */
    bool is_in_doubt = found.in_base && bases_file_named(from->bases, name);
    if (found.presence != PRESENCE_ABSENT && !is_in_doubt)
        return found;
    Spellings second = second_choices(from, name);
    found = first_texture(from, &second);
    if (found.presence != PRESENCE_ABSENT)
        return found;
    FOR_EACH(const Bytes, spelling, first) {
        Resolution gone = missing(from, *spelling);
        if (gone.presence == PRESENCE_REMOVED)
            return gone;
    }
    return missing(from, name);
}

bool is_texture_source(const Viewpoint *from, Bytes extension)
{
    FOR_EACH(const char *const, source, from->texture_sources) {
        if (text_is(extension, *source))
            return true;
    }
    return false;
}

Resolution resolve_beside(const Viewpoint *from, Bytes path)
{
    if (path_is_rooted(path))
        path = bare_name(path);
    const char *folder = path_folder(from->arena, from->location);
    const char *location =
        path_tidy(from->arena, text_of(path_join(from->arena, folder, path_tidy(from->arena, path))));
    Resolution found = {PRESENCE_FOUND, text_of(location), project_file_like(from->project, location)};
    if (found.file)
        return found;
    Project *committed = project_committed(from->project);
    found.file = committed ? project_file_like(committed, location) : NULL;
    if (found.file)
        found.presence = PRESENCE_REMOVED;
    else
        found.presence = project_reaches(from->project, location) ? PRESENCE_ABSENT : PRESENCE_UNKNOWN;
    return found;
}

const char *resolution_place(Arena *arena, const Resolution *resolution)
{
    if (resolution->file)
        return resolution->file->source.path;
    if (resolution->is_own)
        return "this file";
    const char *name = arena_string(arena, resolution->file_name);
    return resolution->in_base ? arena_format(arena, "the base game's %s", name) : name;
}
