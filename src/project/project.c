#include "project/project.h"

#include <stdatomic.h>

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"

static const Image unreadable_image;
static const Fingerprint unreadable_fingerprint;

void project_open(Project *project, Tree *tree, const char *root, bool shallow)
{
    *project = (Project){.tree = tree, .root = root, .shallow = shallow, .checked.exact_case = true};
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

void *project_allocate(Project *project, size_t size)
{
    pthread_mutex_lock(&project->lock);
    void *room = arena_allocate(&project->arena, 1, size);
    pthread_mutex_unlock(&project->lock);
    return room;
}

void project_remember(Project *project, const char *location, const Outline *outline)
{
    name_map_add(&project->checked, &project->arena, text_of(location), outline);
}

typedef struct Unlisted {
    Tree *tree;
    const char *location;
} Unlisted;

typedef VECTOR(Unlisted) Agenda;

/* Decided while listing, so that no name in a model makes w3dlint follow a link. */
static bool stays_inside(Project *project, const Tree *tree, const char *location)
{
    const char *target = NULL;
    return tree_is_disk(tree) && !file_resolve(&project->arena, location, &target) && path_below(project->root, target);
}

static void list_folder(Project *project, Unlisted folder, Agenda *subfolders)
{
    Arena *arena = &project->arena;
    Tree *submodules = folder.tree->submodules;
    FOR_EACH(const FolderEntry, entry, tree_list(folder.tree, folder.location)->entries) {
        const char *location = path_join(arena, folder.location, entry->name);
        Source source = {folder.tree, path_below(project->root, location), location, kind_of_path(entry->name)};
        if (entry->kind == ENTRY_FILE)
            VECTOR_PUSH(
                arena, &project->files,
                (ProjectFile){source, .is_sealed = entry->is_link && !stays_inside(project, folder.tree, location)});
        else if (!project->shallow && entry_is_walked(entry))
            VECTOR_PUSH(arena, subfolders, (Unlisted){folder.tree, location});
        else if (entry->kind == ENTRY_FOLDER)
            VECTOR_PUSH(arena, &project->unlisted_folders, location);
        else if (submodules && !entry->is_link && stays_inside(project, submodules, location))
            VECTOR_PUSH(arena, subfolders, (Unlisted){submodules, location});
    }
}

static int by_location(const void *a, const void *b)
{
    return strcmp((*(ProjectFile *const *)a)->source.location, (*(ProjectFile *const *)b)->source.location);
}

static void sort_namesakes(Arena *arena, ProjectFile *first)
{
    first->namesakes = ARENA_NEW(arena, Namesakes);
    for (ProjectFile *file = first; file; file = file->namesake)
        VECTOR_PUSH(arena, first->namesakes, file);
    VECTOR_SORT(*first->namesakes, by_location);
}

static void list_files(Project *project)
{
    Agenda folders = {0};
    VECTOR_PUSH(&project->arena, &folders, (Unlisted){project->tree, project->root});
    while (folders.count)
        list_folder(project, folders.items[--folders.count], &folders);
    FOR_EACH(ProjectFile, file, project->files) {
        ProjectFile *first =
            name_map_add(&project->by_name, &project->arena, text_of(path_name(file->source.location)), file);
        if (first) {
            file->namesake = first->namesake;
            first->namesake = file;
            first->has_namesake = file->has_namesake = true;
        }
    }
    FOR_EACH(ProjectFile, file, project->files) {
        if (file->namesake && name_map_find(&project->by_name, text_of(path_name(file->source.location))) == file)
            sort_namesakes(&project->arena, file);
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

size_t namesakes_before(const Namesakes *namesakes, const char *location)
{
    size_t low = 0;
    for (size_t high = namesakes->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(namesakes->items[middle]->source.location, location) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

ProjectFile *project_file_at(Project *project, const char *location)
{
    ProjectFile *first = project_file_named(project, text_of(path_name(location)));
    if (!first || strcmp(first->source.location, location) == 0)
        return first;
    const Namesakes *all = first->namesakes;
    size_t place = all ? namesakes_before(all, location) : 0;
    return all && place < all->count && strcmp(all->items[place]->source.location, location) == 0 ? all->items[place]
                                                                                                  : NULL;
}

ProjectFile *project_file_like(Project *project, const char *location)
{
    ProjectFile *found = project_file_at(project, location);
    if (found)
        return found;
    for (ProjectFile *file = project_file_named(project, text_of(path_name(location))); file; file = file->namesake) {
        if (text_is(text_of(file->source.location), location) && (!found || by_location(&file, &found) < 0))
            found = file;
    }
    return found;
}

bool project_reaches(Project *project, const char *location)
{
    project_files(project);
    FOR_EACH(const char *const, folder, project->unlisted_folders) {
        if (text_starts_with(text_of(location), *folder) && location[strlen(*folder)] == '/')
            return false;
    }
    return path_below(project->root, location);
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
        image = project_allocate(project, sizeof *image);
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

void project_set_fingerprint(Project *project, ProjectFile *file, const Outline *outline, Bytes contents)
{
    size_t count = outline->objects.count;
    Fingerprint *print = project_allocate(project, sizeof *print + count * sizeof print->objects[0]);
    for (size_t i = 0; i < count; i++) {
        const OutlineObject *object = &outline->objects.items[i];
        print->objects[i] = digest_of(bytes_slice(contents, object->offset, object->size), 0);
    }
    Bytes digests = {(const uint8_t *)print->objects, count * sizeof print->objects[0]};
    print->whole = digest_of(outline->whole ? digests : contents, contents.size);
    file->fingerprint = print;
}

static void read_fingerprint(Project *project, ProjectFile *file)
{
    static const Outline no_model;
    const Outline *outline = file->source.kind == KIND_W3D ? project_outline(project, file) : &no_model;
    Buffer contents = {0};
    FileStatus status;
    if (file->is_sealed || source_read(&file->source, MODEL_SIZE_LIMIT, &contents, &status) ||
        status.size > MODEL_SIZE_LIMIT)
        file->fingerprint = &unreadable_fingerprint;
    else
        project_set_fingerprint(project, file, outline, buffer_bytes(&contents));
    buffer_release(&contents);
}

const Fingerprint *project_fingerprint(Project *project, ProjectFile *file)
{
    if (!file->fingerprint)
        read_fingerprint(project, file);
    const Fingerprint *print = file->fingerprint;
    return print == &unreadable_fingerprint ? NULL : print;
}
