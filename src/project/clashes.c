/* A repository may hold thousands of copies of one file, so every search here is among representatives. */
#include "project/clashes.h"

#include "base/path.h"
#include "base/text.h"

/* Of the files of one name, the first with each contents in each language. */
typedef struct Variants {
    size_t count;
    ProjectFile *items[];
} Variants;

/* An object in a file that the engine would not open for its name. Each language keeps two that differ, so that one
 * of them differs from any object that clashes at all. */
typedef struct Stray {
    ProjectFile *file;
    uint64_t digest;
    struct Stray *next;
} Stray;

/* "German" for "Data/German/Art/W3D/x.w3d", or for BFME's "lang/German/art/...". Empty for most paths. */
static Bytes language_of(const ProjectFile *file)
{
    Bytes rest = text_of(file->source.path);
    Bytes above = NO_BYTES;
    for (Bytes folder = text_next(&rest, '/'); rest.size; above = folder, folder = text_next(&rest, '/')) {
        if ((text_is(above, "data") || text_is(above, "lang")) && text_starts_with(rest, "art/"))
            return folder;
    }
    return NO_BYTES;
}

static bool share_language(const ProjectFile *first, const ProjectFile *second)
{
    return text_equal(language_of(first), language_of(second));
}

static bool is_stray(const OutlineObject *object, Bytes file_stem)
{
    return object->readable && object->name.size && !text_equal(home_stem(object->names, object->name), file_stem);
}

static bool has_strays(const char *location, const Outline *outline)
{
    Bytes stem = path_stem(location);
    FOR_EACH(const OutlineObject, object, outline->objects) {
        if (is_stray(object, stem))
            return true;
    }
    return false;
}

void clashes_note_contents(Project *project, ProjectFile *file, Bytes contents)
{
    file->holds_strays = has_strays(file->source.location, file->outline);
    if (file->has_namesake || file->holds_strays)
        project_set_fingerprint(project, file, file->outline, contents);
}

static void enrol_stray(Project *project, const OutlineObject *object, Stray stray)
{
    size_t kept = 0;
    Stray *last = name_map_find(&project->strays[object->names], object->name);
    for (Stray *other = last; other; other = other->next) {
        if (share_language(other->file, stray.file) && (other->digest == stray.digest || ++kept == 2))
            return;
        last = other;
    }
    Stray *fresh = ARENA_NEW(&project->arena, Stray);
    *fresh = stray;
    if (last)
        last->next = fresh;
    else
        name_map_add(&project->strays[object->names], &project->arena, object->name, fresh);
}

void clashes_enrol(Project *project, ProjectFile *file)
{
    const Outline *outline = file->outline;
    const Fingerprint *print = file->holds_strays ? file->fingerprint : NULL;
    for (size_t i = 0; print && i < outline->objects.count; i++) {
        const OutlineObject *object = &outline->objects.items[i];
        if (is_stray(object, path_stem(file->source.location)))
            enrol_stray(project, object, (Stray){file, print->objects[i]});
    }
}

static int by_contents(const void *a, const void *b)
{
    const ProjectFile *first = *(ProjectFile *const *)a;
    const ProjectFile *second = *(ProjectFile *const *)b;
    int order = text_compare(language_of(first), language_of(second));
    order = order ? order : ORDER_OF(first->fingerprint->whole, second->fingerprint->whole);
    return order ? order : strcmp(first->source.path, second->source.path);
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(ProjectFile *const *)a)->source.path, (*(ProjectFile *const *)b)->source.path);
}

static const Variants *sort_out_variants(Project *project, ProjectFile *first)
{
    size_t count = 0;
    for (const ProjectFile *file = first; file; file = file->namesake)
        count++;
    Variants *variants = project_allocate(project, sizeof *variants + count * sizeof(ProjectFile *));
    for (ProjectFile *file = first; file; file = file->namesake) {
        if (!project_excludes(project, file) && project_fingerprint(project, file))
            variants->items[variants->count++] = file;
    }
    vector_sort(variants->items, variants->count, sizeof(ProjectFile *), by_contents);
    size_t kept = 0;
    for (size_t i = 0; i < variants->count; i++) {
        ProjectFile *file = variants->items[i];
        const ProjectFile *before = kept ? variants->items[kept - 1] : NULL;
        if (!before || before->fingerprint->whole != file->fingerprint->whole || !share_language(before, file))
            variants->items[kept++] = file;
    }
    variants->count = kept;
    vector_sort(variants->items, variants->count, sizeof(ProjectFile *), by_path);
    return variants;
}

static const Variants *variants_named(Project *project, Bytes file_name)
{
    static const Variants none;
    ProjectFile *first = project_file_named(project, file_name);
    if (first && !first->variants)
        first->variants = sort_out_variants(project, first);
    return first ? first->variants : &none;
}

static bool differs(const ProjectFile *other, const ProjectFile *file)
{
    return other->fingerprint->whole != file->fingerprint->whole && share_language(other, file);
}

ProjectFile *find_differing_namesake(Project *project, ProjectFile *file)
{
    if (!file->has_namesake || project_excludes(project, file) || !project_fingerprint(project, file))
        return NULL;
    const Variants *variants = variants_named(project, text_of(path_name(file->source.location)));
    for (size_t i = 0; i < variants->count; i++) {
        if (differs(variants->items[i], file))
            return variants->items[i];
    }
    return NULL;
}

static ProjectFile *rival_among(Project *project, const Variants *variants, const ProjectFile *file,
                                const OutlineObject *object, uint64_t digest)
{
    for (size_t i = 0; i < variants->count; i++) {
        ProjectFile *other = variants->items[i];
        if (!differs(other, file))
            continue;
        const Outline *outline = project_outline(project, other);
        const OutlineObject *theirs = outline_find(outline, object->names, object->name);
        if (theirs && theirs->readable && other->fingerprint->objects[theirs - outline->objects.items] != digest)
            return other;
    }
    return NULL;
}

static ProjectFile *rival_of_stray(const Viewpoint *from, const ProjectFile *file, const OutlineObject *object,
                                   uint64_t digest)
{
    Project *project = from->project;
    Bytes home = model_file_name(from->arena, home_stem(object->names, object->name));
    ProjectFile *rival = rival_among(project, variants_named(project, home), file, object, digest);
    const Stray *stray = name_map_find(&project->strays[object->names], object->name);
    for (; stray && !rival; stray = stray->next) {
        if (stray->digest != digest && stray->file != file && share_language(stray->file, file))
            rival = stray->file;
    }
    return rival;
}

Clash find_clash(const Viewpoint *from, const ProjectFile *file)
{
    Project *project = from->project;
    if (!file || file->source.kind != KIND_W3D || !file->fingerprint || !(file->has_namesake || file->holds_strays))
        return (Clash){0};
    const Variants *namesakes = variants_named(project, text_of(path_name(from->location)));
    if (namesakes->count == 1 && !file->holds_strays && !differs(namesakes->items[0], file))
        return (Clash){0};
    for (size_t i = 0; i < from->outline->objects.count; i++) {
        const OutlineObject *object = &from->outline->objects.items[i];
        if (!object->readable || !object->name.size)
            continue;
        uint64_t digest = file->fingerprint->objects[i];
        ProjectFile *rival = rival_among(project, namesakes, file, object, digest);
        if (!rival && file->holds_strays && is_stray(object, path_stem(from->location)))
            rival = rival_of_stray(from, file, object, digest);
        /* The second object of a name in one file never counts. */
        if (rival && outline_find(from->outline, object->names, object->name) == object)
            return (Clash){rival, object};
    }
    return (Clash){0};
}
