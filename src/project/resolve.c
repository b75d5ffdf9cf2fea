#include "project/resolve.h"

#include "base/path.h"
#include "base/text.h"

enum {
    EXTENSION_LETTERS = 3 /* that the engine overwrites with "dds", whatever they were */
};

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

/* The files of that name that are as near as any, in a fixed order. */
static Candidates nearest_files(const Viewpoint *from, Project *project, Bytes path)
{
    Bytes name = bare_name(path);
    if (name.size < path.size)
        path = text_of(path_tidy(from->arena, path));
    Bytes folders = bytes_slice(path, 0, path.size - bare_name(path).size);
    Candidates nearest = {0};
    size_t best = 0;
    for (ProjectFile *file = project_file_named(project, name); file; file = file->namesake) {
        if (!lies_in(file, folders))
            continue;
        size_t points = file->has_namesake ? nearness(from->location, file->source.location) +
                                                 (project_excludes(project, file) ? 0 : SIZE_MAX / 2)
                                           : 0;
        nearest.count = points > best ? 0 : nearest.count;
        best = points > best ? points : best;
        if (points == best)
            VECTOR_PUSH(from->arena, &nearest, file);
    }
    VECTOR_SORT(nearest, by_location);
    return nearest;
}

static bool all_identical(const Candidates *files)
{
    for (size_t i = 1; i < files->count; i++) {
        if (!project_files_are_identical(files->items[0], files->items[i]))
            return false;
    }
    return true;
}

Resolution resolve_in_project(const Viewpoint *from, Bytes path)
{
    Candidates files = nearest_files(from, from->project, path);
    if (!files.count)
        return (Resolution){PRESENCE_ABSENT, path};
    return (Resolution){all_identical(&files) ? PRESENCE_FOUND : PRESENCE_AMBIGUOUS, path, files.items[0]};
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
    Resolution found = resolve_in_project(from, joined(from->arena, stem, ".w3d"));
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

/* The files that may supply a texture, the one that wins first. */
static Spellings spellings_of(const Viewpoint *from, Bytes name, bool is_bump_map)
{
    Arena *arena = from->arena;
    Spellings spellings = {0};
    if (is_bump_map)
        VECTOR_PUSH(arena, &spellings, name);
    if (name.size > EXTENSION_LETTERS && name.data[name.size - EXTENSION_LETTERS - 1] == '.') {
        Bytes stem = bytes_slice(name, 0, name.size - EXTENSION_LETTERS - 1);
        VECTOR_PUSH(arena, &spellings, joined(arena, stem, ".dds"));
        FOR_EACH(const char *const, extension, from->texture_sources)
            VECTOR_PUSH(arena, &spellings, joined(arena, stem, *extension));
    }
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

/* The engine puts its own folders in front of a name, so one that starts at a drive or a root leads nowhere. */
static bool is_rooted(Bytes path)
{
    return bytes_u8(path, 0) == '/' || bytes_u8(path, 0) == '\\' || bytes_u8(path, 1) == ':';
}

Resolution resolve_texture(const Viewpoint *from, Bytes name, bool is_bump_map)
{
    if (is_rooted(name))
        return (Resolution){PRESENCE_ABSENT, name};
    Spellings spellings = spellings_of(from, name, is_bump_map);
    Resolution found = first_texture(from, &spellings);
    if (found.presence == PRESENCE_ABSENT)
        found = first_texture(from, &(Spellings){&name, 1, 1});
    if (found.presence != PRESENCE_ABSENT)
        return found;
    FOR_EACH(const Bytes, spelling, spellings) {
        Resolution gone = missing(from, *spelling);
        if (gone.presence == PRESENCE_REMOVED)
            return gone;
    }
    return missing(from, name);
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
