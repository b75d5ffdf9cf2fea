/* The files of a project that are made for one skeleton. */
#include "scene/scene.h"

#include "base/path.h"
#include "base/text.h"

/* The one that the game would ask this file for, or else the first. */
static const OutlineObject *user_in(const ProjectFile *file, W3dNamespace names, Bytes skeleton)
{
    if (file->source.kind != KIND_W3D || file->is_excluded || !skeleton.size)
        return NULL;
    const OutlineObject *user = NULL;
    FOR_EACH(const OutlineObject, object, file_outline(file)->objects) {
        if (object->names != names || !object->readable || !object->skeleton.size)
            continue;
        if (!user || (outline_is_stray(user, path_stem(file->source.location)) &&
                      !outline_is_stray(object, path_stem(file->source.location))))
            user = object;
    }
    return user && text_equal(user->skeleton, skeleton) ? user : NULL;
}

static int by_location(const void *a, const void *b)
{
    return strcmp(((const FittingAnimation *)a)->file->source.location,
                  ((const FittingAnimation *)b)->file->source.location);
}

FittingAnimations animations_of_skeleton(Arena *arena, const Project *project, Bytes skeleton)
{
    FittingAnimations animations = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        const OutlineObject *user =
            file->source.tree->archive ? NULL : user_in(file, W3D_NAMESPACE_ANIMATIONS, skeleton);
        if (user)
            VECTOR_PUSH(arena, &animations, (FittingAnimation){user->name, file});
    }
    VECTOR_SORT(animations, by_location);
    return animations;
}

static size_t shared_start(Bytes a, Bytes b)
{
    size_t length = 0;
    while (length < a.size && length < b.size && ascii_lower(a.data[length]) == ascii_lower(b.data[length]))
        length++;
    return length;
}

const ProjectFile *model_of_skeleton(const Project *project, Bytes skeleton, const char *animation_file)
{
    const ProjectFile *best = NULL;
    size_t longest = 0;
    FOR_EACH(const ProjectFile, file, project->files) {
        const OutlineObject *user = user_in(file, W3D_NAMESPACE_RENDER_OBJECTS, skeleton);
        size_t length = user && user->parts.count
                            ? 1 + shared_start(path_stem(file->source.location), path_stem(animation_file))
                            : 0;
        if (length > longest ||
            (best && length == longest && strcmp(file->source.location, best->source.location) < 0)) {
            best = file;
            longest = length;
        }
    }
    return best;
}
