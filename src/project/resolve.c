#include "project/resolve.h"

#include "base/path.h"
#include "base/text.h"
#include "project/namesakes.h"

enum {
    EXTENSION_LETTERS = 3, /* that the engine overwrites with "dds", whatever they were */
    MOST_RIVALS = 64,      /* equally near files that differ; among more, the answer counts as unknown */
    MOST_FOLDERS_TRIED = 1024,
};

static const OutlineObject built_in_null = {
    .name = {(const uint8_t *)"NULL", sizeof "NULL" - 1},
    .noun = "null object",
    .id = W3D_NULL_OBJECT,
    .names = W3D_NAMESPACE_RENDER_OBJECTS,
    .readable = true,
};

Bytes model_file_name(Arena *arena, Bytes stem)
{
    return text_joined(arena, stem, ".w3d");
}

/* Of the namesakes of a file, those that lie in the folders which a name spells. */
static Resolution resolve_with_folders(const Viewpoint *from, ProjectFile *some, Bytes path)
{
    Bytes tidy = text_of(path_tidy(from->arena, path));
    FileRange all = file_and_namesakes(&some);
    if (all.count > MOST_FOLDERS_TRIED)
        return (Resolution){PRESENCE_UNKNOWN, .file_name = path};
    Namesakes fitting = {0};
    FOR_EACH(ProjectFile *const, file, all) {
        if (path_ends_in((*file)->source.location, tidy)) {
            VECTOR_PUSH(from->arena, &fitting.files, *file);
            fitting.included += !(*file)->is_excluded;
        }
    }
    if (!fitting.files.count)
        return (Resolution){PRESENCE_ABSENT, .file_name = path};
    FileRange nearest = nearest_namesakes(&fitting, from->location);
    Resolution found = {PRESENCE_FOUND, .file_name = path, .file = nearest.items[0]};
    for (size_t i = 1; i < nearest.count; i++)
        found.presence = files_are_identical(found.file, nearest.items[i]) ? found.presence : PRESENCE_AMBIGUOUS;
    return found;
}

Resolution resolve_in_project(const Viewpoint *from, Bytes path)
{
    Bytes name = path_bare_name(path);
    ProjectFile *file = project_file_named(from->project, name);
    if (file && name.size < path.size)
        return resolve_with_folders(from, file, path);
    if (!file || !file->namesakes)
        return (Resolution){file ? PRESENCE_FOUND : PRESENCE_ABSENT, .file_name = path, .file = file};
    FileRange nearest = nearest_namesakes(file->namesakes, from->location);
    file = take_with_copies(from->kept, &nearest);
    return (Resolution){nearest.count ? PRESENCE_AMBIGUOUS : PRESENCE_FOUND, .file_name = path, .file = file};
}

/* For a file that is in neither the project nor a base. The games' own files all have plain names. */
static Resolution missing(const Viewpoint *from, Bytes path, ArtFolder folder)
{
    bool is_known = (from->bases && bases_cover(from->bases, folder)) || !text_is_ascii(path);
    return (Resolution){is_known ? PRESENCE_ABSENT : PRESENCE_UNCHECKED, .file_name = path};
}

Viewpoint earlier_viewpoint(const Viewpoint *from)
{
    Viewpoint then = *from;
    then.project = from->project->earlier;
    then.dictionaries = NULL;
    return then;
}

static bool may_be_removed(const Viewpoint *from, const Resolution *now)
{
    return from->project->earlier && now->presence >= PRESENCE_UNCHECKED && !now->is_own;
}

/* `then` is what the earlier revision made of a name that is a miss `now`. */
static Resolution unless_removed(Resolution now, Resolution then)
{
    Presence vaguest = now.file ? PRESENCE_AMBIGUOUS : PRESENCE_UNKNOWN;
    if (!then.file || then.file->twin || then.presence > vaguest)
        return now;
    return (Resolution){PRESENCE_REMOVED, .file_name = then.file_name, .file = then.file,
                        .outline = now.file ? now.outline : NULL};
}

Resolution resolve_model_file(const Viewpoint *from, Bytes stem)
{
    Resolution found = resolve_in_project(from, model_file_name(from->arena, stem));
    BaseFile *base = !found.file && from->bases ? bases_file_named(from->bases, found.file_name) : NULL;
    if (found.file) {
        found.outline = file_outline(found.file);
    } else if (base) {
        found.outline = bases_outline(from->kept, base);
        found.presence = found.outline ? PRESENCE_FOUND : PRESENCE_UNKNOWN;
        found.in_base = true;
    }
    return found.presence == PRESENCE_ABSENT ? missing(from, found.file_name, FOLDER_OF_MODELS) : found;
}

Resolution resolve_named_file(const Viewpoint *from, Bytes stem)
{
    Resolution now = resolve_model_file(from, stem);
    if (!may_be_removed(from, &now))
        return now;
    Viewpoint then = earlier_viewpoint(from);
    return unless_removed(now, resolve_model_file(&then, stem));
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
    FileRange files = nearest_namesakes(best.file->namesakes, from->location);
    for (int tried = 0; files.count && tried < MOST_RIVALS; tried++) {
        Resolution opened = {.file_name = best.file_name, .file = take_with_copies(from->kept, &files)};
        opened.outline = file_outline(opened.file);
        Resolution answer = look_inside(opened, names, name);
        best = leniency(&answer) > leniency(&best) ? answer : best;
    }
    if (files.count)
        return (Resolution){PRESENCE_UNKNOWN, .file_name = best.file_name, .file = best.file, .outline = best.outline};
    best.presence = best.object ? PRESENCE_AMBIGUOUS : best.presence;
    return best;
}

static Resolution find_object(const Viewpoint *from, W3dNamespace names, Bytes name)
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
    if (opened.presence != PRESENCE_AMBIGUOUS)
        return answer;
    return most_lenient(from, answer, names, name);
}

/* A part that its model has lost stays undefined: the game only leaves it out. */
Resolution resolve_object(const Viewpoint *from, W3dNamespace names, Bytes name)
{
    Resolution now = find_object(from, names, name);
    bool is_lost_part = now.outline && names == W3D_NAMESPACE_RENDER_OBJECTS && text_after(name, '.').size;
    if (!may_be_removed(from, &now) || is_lost_part)
        return now;
    Viewpoint then = earlier_viewpoint(from);
    return unless_removed(now, find_object(&then, names, name));
}

static Resolution find_bare_animation(const Viewpoint *from, Bytes name)
{
    Resolution file = resolve_model_file(from, name);
    for (size_t i = 0; file.outline && i < file.outline->objects.count; i++) {
        const OutlineObject *object = &file.outline->objects.items[i];
        if (object->names == W3D_NAMESPACE_ANIMATIONS && text_equal(text_after(object->name, '.'), name))
            return find_object(from, W3D_NAMESPACE_ANIMATIONS, object->name);
    }
    if (file.outline)
        file.presence = file.presence == PRESENCE_FOUND && file.outline->whole ? PRESENCE_UNDEFINED : PRESENCE_UNKNOWN;
    return file;
}

Resolution resolve_animation(const Viewpoint *from, Bytes name)
{
    if (text_after(name, '.').size)
        return resolve_object(from, W3D_NAMESPACE_ANIMATIONS, name);
    Resolution now = find_bare_animation(from, name);
    if (!may_be_removed(from, &now))
        return now;
    Viewpoint then = earlier_viewpoint(from);
    return unless_removed(now, find_bare_animation(&then, name));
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
        skeleton = (Resolution){skeleton.presence, user->is_own,  user->in_base,  user->file_name,
                                user->file,        user->outline, skeleton.object};
    if (user->presence == PRESENCE_AMBIGUOUS)
        skeleton.presence = skeleton.object ? PRESENCE_AMBIGUOUS : PRESENCE_UNKNOWN;
    return skeleton;
}

/* Empty unless the extension has three letters. */
static Bytes texture_stem(Bytes name)
{
    size_t dot = name.size - EXTENSION_LETTERS - 1;
    return bytes_u8(name, dot) == '.' ? bytes_slice(name, 0, dot) : NO_BYTES;
}

/* The files that the engine tries first: the DDS, or what the build makes it from. */
static Names first_choices(const Viewpoint *from, Bytes name, TextureLoader loader)
{
    Names spellings = {0};
    Bytes stem = texture_stem(name);
    if (loader != LOADS_TEXTURE)
        VECTOR_PUSH(from->arena, &spellings, name);
    if (!stem.size)
        return spellings;
    VECTOR_PUSH(from->arena, &spellings, text_joined(from->arena, stem, ".dds"));
    FOR_EACH(const char *const, extension, from->texture_sources)
        VECTOR_PUSH(from->arena, &spellings, text_joined(from->arena, stem, *extension));
    return spellings;
}

static Names second_choices(const Viewpoint *from, Bytes name)
{
    Names spellings = {0};
    VECTOR_PUSH(from->arena, &spellings, name);
    if (from->tries_jpeg && texture_stem(name).size)
        VECTOR_PUSH(from->arena, &spellings, text_joined(from->arena, texture_stem(name), ".jpg"));
    return spellings;
}

static Resolution first_texture(const Viewpoint *from, const Names *spellings)
{
    FOR_EACH(const Bytes, spelling, *spellings) {
        Resolution found = resolve_in_project(from, *spelling);
        if (found.presence != PRESENCE_ABSENT)
            return found;
    }
    FOR_EACH(const Bytes, spelling, *spellings) {
        /* A base keeps no folders, so it cannot confirm those in a name. */
        Bytes name = path_bare_name(*spelling);
        if (from->bases && bases_file_named(from->bases, name))
            return (Resolution){name.size == spelling->size ? PRESENCE_FOUND : PRESENCE_UNKNOWN, .in_base = true,
                                .file_name = name};
    }
    return (Resolution){PRESENCE_ABSENT};
}

static Resolution find_texture(const Viewpoint *from, Bytes name, TextureLoader loader)
{
    ArtFolder folder = loader == LOADS_TERRAIN ? FOLDER_OF_TERRAIN : FOLDER_OF_TEXTURES;
    if (path_is_rooted(name))
        return missing(from, name, folder);
    Names first = first_choices(from, name, loader);
    Resolution found = first_texture(from, &first);
    /* An asset.dat lists a DDS as a TGA, so a base that offers both may really have either. */
    bool is_in_doubt = found.in_base && bases_file_named(from->bases, name);
    if (found.presence != PRESENCE_ABSENT && !is_in_doubt)
        return found;
    Names second = second_choices(from, name);
    found = first_texture(from, &second);
    return found.presence == PRESENCE_ABSENT ? missing(from, name, folder) : found;
}

Resolution resolve_texture(const Viewpoint *from, Bytes name, TextureLoader loader)
{
    Resolution now = find_texture(from, name, loader);
    if (!may_be_removed(from, &now))
        return now;
    Viewpoint then = earlier_viewpoint(from);
    return unless_removed(now, find_texture(&then, name, loader));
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
        path = path_bare_name(path);
    const char *folder = path_folder(from->arena, from->location);
    const char *location =
        path_tidy(from->arena, text_of(path_join(from->arena, folder, path_tidy(from->arena, path))));
    Resolution found = {PRESENCE_FOUND, .file_name = text_of(location),
                        .file = project_file_like(from->project, location)};
    if (found.file)
        return found;
    if (from->project->loose && strcmp(from->project->loose, folder) == 0) {
        found.file = resolve_in_project(from, path_bare_name(path)).file;
        found.file_name = found.file ? text_of(found.file->source.location) : found.file_name;
        found.presence = found.file ? PRESENCE_FOUND : PRESENCE_UNCHECKED;
        return found;
    }
    found.file = from->project->earlier ? project_file_like(from->project->earlier, location) : NULL;
    if (found.file)
        found.presence = PRESENCE_REMOVED;
    else
        found.presence = project_reaches(from->project, location) ? PRESENCE_ABSENT : PRESENCE_UNKNOWN;
    return found;
}

const Source *resolution_source(const Viewpoint *from, const Resolution *resolution)
{
    if (resolution->file)
        return resolution->file->is_sealed ? NULL : &resolution->file->source;
    const BaseFile *base =
        resolution->in_base && from->bases ? bases_file_named(from->bases, resolution->file_name) : NULL;
    return base ? base->source : NULL;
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
