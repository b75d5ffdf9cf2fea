#include "project/project.h"

#include <stdatomic.h>

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"
#include "project/resolve.h"

/* What the digest of a file may hold besides a digest. */
enum {
    DIGEST_PENDING,
    DIGEST_UNREADABLE
};

static const Image unreadable_image;

void project_open(Project *project, Tree *tree, const char *root, bool shallow)
{
    *project = (Project){.tree = tree, .root = root, .shallow = shallow, .checked = {.exact_case = true}};
    pthread_mutex_init(&project->lock, NULL);
}

static void release(Project *project)
{
    pthread_mutex_destroy(&project->lock);
    arena_release(&project->arena);
}

void project_close(Project *project)
{
    if (project->committed)
        release(project->committed);
    release(project);
}

static void remember_stray(Project *project, const char *location, const OutlineObject *object)
{
    Stray *stray = ARENA_NEW(&project->arena, Stray);
    *stray = (Stray){location, object};
    Stray *first = name_map_add(&project->strays[object->names], &project->arena, object->name, stray);
    if (first) {
        stray->next = first->next;
        first->next = stray;
    }
}

void project_remember(Project *project, const char *location, const Outline *outline)
{
    name_map_add(&project->checked, &project->arena, text_of(location), outline);
    Bytes stem = path_stem(location);
    FOR_EACH(const OutlineObject, object, outline->objects) {
        if (object->readable && object->name.size && !text_equal(home_stem(object->names, object->name), stem))
            remember_stray(project, location, object);
    }
}

const Stray *project_strays(const Project *project, W3dNamespace names, Bytes name)
{
    return project->strays[names].entries ? name_map_find(&project->strays[names], name) : NULL;
}

/* Decided while listing, so that no name in a model makes w3dlint follow a link. */
static bool link_stays_inside(Project *project, const char *location)
{
    const char *target = NULL;
    return tree_is_disk(project->tree) && !file_resolve(&project->arena, location, &target) &&
           path_below(project->root, target);
}

static void list_folder(Project *project, const char *folder, Strings *subfolders)
{
    Arena *arena = &project->arena;
    FOR_EACH(const FolderEntry, entry, tree_list(project->tree, folder)->entries) {
        const char *location = path_join(arena, folder, entry->name);
        Source source = {project->tree, path_below(project->root, location), location, kind_of_path(entry->name)};
        if (entry->kind == ENTRY_FILE)
            VECTOR_PUSH(arena, &project->files,
                        (ProjectFile){source, .is_sealed = entry->is_link && !link_stays_inside(project, location)});
        else if (!project->shallow && entry_is_walked(entry))
            VECTOR_PUSH(arena, subfolders, location);
    }
}

static void list_files(Project *project)
{
    Strings folders = {0};
    VECTOR_PUSH(&project->arena, &folders, project->root);
    while (folders.count)
        list_folder(project, folders.items[--folders.count], &folders);
    FOR_EACH(ProjectFile, file, project->files) {
        ProjectFile *first =
            name_map_add(&project->by_name, &project->arena, text_of(path_name(file->source.path)), file);
        if (first) {
            file->namesake = first->namesake;
            first->namesake = file;
            first->has_namesake = file->has_namesake = true;
        }
    }
}

const ProjectFiles *project_files(Project *project)
{
    if (!project->listed) {
        pthread_mutex_lock(&project->lock);
        if (!project->listed)
            list_files(project);
        project->listed = true;
        pthread_mutex_unlock(&project->lock);
    }
    return &project->files;
}

ProjectFile *project_file_named(Project *project, Bytes name)
{
    project_files(project);
    return name_map_find(&project->by_name, name);
}

ProjectFile *project_file_at(Project *project, const char *location)
{
    ProjectFile *file = project_file_named(project, text_of(path_name(location)));
    while (file && strcmp(file->source.location, location) != 0)
        file = file->namesake;
    return file;
}

Project *project_committed(Project *project)
{
    if (!project->head)
        return NULL;
    pthread_mutex_lock(&project->lock);
    if (!project->committed) {
        project->committed = ARENA_NEW(&project->arena, Project);
        project_open(project->committed, project->head, project->root, project->shallow);
    }
    pthread_mutex_unlock(&project->lock);
    return project->committed;
}

bool project_excludes(const Project *project, ProjectFile *file)
{
    if (!file->excluded)
        file->excluded = globs_match(&project->excludes, file->source.location) ? 1 : -1;
    return file->excluded > 0;
}

static const Outline *read_outline(Project *project, const ProjectFile *file)
{
    Arena scratch = {0};
    Buffer contents = {0};
    Model model = {0};
    if (file->is_sealed || source_read_model(&file->source, &scratch, &contents, &model))
        model = (Model){0};
    pthread_mutex_lock(&project->lock);
    const Outline *outline = outline_of(&project->arena, &model);
    pthread_mutex_unlock(&project->lock);
    buffer_release(&contents);
    arena_release(&scratch);
    return outline;
}

const Outline *project_outline(Project *project, ProjectFile *file)
{
    if (!file->outline) {
        const Outline *outline = name_map_find(&project->checked, text_of(file->source.location));
        const Outline *none = NULL; /* if two threads race, all must go on with the same objects */
        atomic_compare_exchange_strong(&file->outline, &none, outline ? outline : read_outline(project, file));
    }
    return file->outline;
}

static const Image *read_image(Project *project, const ProjectFile *file)
{
    Buffer start = {0};
    FileStatus status;
    Image *image = NULL;
    if (!file->is_sealed && !source_read_part(&file->source, 0, IMAGE_HEADER_SIZE, &start, &status)) {
        pthread_mutex_lock(&project->lock);
        image = ARENA_NEW(&project->arena, Image);
        pthread_mutex_unlock(&project->lock);
        ImageFormat format = text_is(path_extension(file->source.path), ".dds") ? IMAGE_DDS : IMAGE_TGA;
        *image = image_parse(format, buffer_bytes(&start), status.size);
    }
    buffer_release(&start);
    return image ? image : &unreadable_image;
}

const Image *project_image(Project *project, ProjectFile *file)
{
    if (!file->image)
        file->image = read_image(project, file);
    const Image *image = file->image;
    return image == &unreadable_image ? NULL : image;
}

static uint64_t digest_of_contents(Bytes contents)
{
    return digest_of(contents, 0) | (UINT64_C(1) << 63);
}

void project_note_contents(Project *project, const char *location, Bytes contents)
{
    ProjectFile *file = project_file_at(project, location);
    if (file && file->has_namesake)
        file->digest = digest_of_contents(contents);
}

static uint64_t file_digest(ProjectFile *file)
{
    if (file->digest == DIGEST_PENDING) {
        Buffer contents = {0};
        FileStatus status;
        bool is_read = !file->is_sealed && !source_read(&file->source, MODEL_SIZE_LIMIT, &contents, &status) &&
                       status.size <= MODEL_SIZE_LIMIT;
        file->digest = is_read ? digest_of_contents(buffer_bytes(&contents)) : DIGEST_UNREADABLE;
        buffer_release(&contents);
    }
    return file->digest;
}

bool project_files_are_identical(ProjectFile *first, ProjectFile *second)
{
    uint64_t digest = file_digest(first);
    return digest != DIGEST_UNREADABLE && digest == file_digest(second);
}
