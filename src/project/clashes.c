/* A repository may hold thousands of copies of one file, so every search here is among representatives. */
#include "project/clashes.h"

#include "base/path.h"
#include "base/text.h"
#include "project/namesakes.h"

enum {
    MOST_VARIANTS_SEARCHED = 64 /* for one object */
};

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

struct Clashes {
    const Project *project;
    NameMap strays[W3D_NAMESPACES];
    const Variants *_Atomic *variants; /* by the number of the first file of each name, once they are asked for */
};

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

static void add_stray(Arena *kept, NameMap *strays, Bytes name, Stray stray)
{
    size_t known = 0;
    Stray *last = name_map_find(strays, name);
    for (Stray *other = last; other; other = other->next) {
        if (share_language(other->file, stray.file) && (other->digest == stray.digest || ++known == 2))
            return;
        last = other;
    }
    Stray *fresh = ARENA_NEW(kept, Stray);
    *fresh = stray;
    if (last)
        last->next = fresh;
    else
        name_map_add(strays, kept, name, fresh);
}

void clashes_add_model(Arena *kept, Clashes *clashes, ProjectFile *file)
{
    const Outline *outline = file_outline(file);
    for (size_t i = 0; outline->has_strays && i < outline->objects.count; i++) {
        const OutlineObject *object = &outline->objects.items[i];
        const Fingerprint *print =
            outline_is_stray(object, path_stem(file->source.location)) ? file_fingerprint(file) : NULL;
        if (print)
            add_stray(kept, &clashes->strays[object->names], object->name, (Stray){file, print->objects[i]});
    }
}

Clashes *clashes_of(Arena *kept, const Project *project)
{
    Clashes *clashes = ARENA_NEW(kept, Clashes);
    clashes->project = project;
    clashes->variants = arena_allocate(kept, project->files.count, sizeof *clashes->variants);
    return clashes;
}

static uint64_t whole_of(const ProjectFile *file)
{
    return file_fingerprint(file)->whole;
}

static int by_contents(const void *a, const void *b)
{
    const ProjectFile *first = *(ProjectFile *const *)a;
    const ProjectFile *second = *(ProjectFile *const *)b;
    int order = text_compare(language_of(first), language_of(second));
    order = order ? order : ORDER_OF(whole_of(first), whole_of(second));
    return order ? order : files_by_path(a, b);
}

static const Variants *sort_out_variants(Arena *kept, FileRange files)
{
    Variants *variants = arena_allocate(kept, 1, sizeof *variants + files.count * sizeof(ProjectFile *));
    FOR_EACH(ProjectFile *const, file, files) {
        if (!(*file)->is_excluded && file_fingerprint(*file))
            variants->items[variants->count++] = *file;
    }
    vector_sort(variants->items, variants->count, sizeof(ProjectFile *), by_contents);
    size_t distinct = 0;
    for (size_t i = 0; i < variants->count; i++) {
        ProjectFile *file = variants->items[i];
        const ProjectFile *before = distinct ? variants->items[distinct - 1] : NULL;
        if (!before || whole_of(before) != whole_of(file) || !share_language(before, file))
            variants->items[distinct++] = file;
    }
    variants->count = distinct;
    vector_sort(variants->items, variants->count, sizeof(ProjectFile *), files_by_path);
    return variants;
}

static const Variants *variants_named(Clashes *clashes, Arena *kept, Bytes file_name)
{
    static const Variants none;
    ProjectFile *first = project_file_named(clashes->project, file_name);
    if (!first)
        return &none;
    const Variants *_Atomic *known = &clashes->variants[file_number(clashes->project, first)];
    if (!*known)
        *known = sort_out_variants(kept, file_and_namesakes(&first));
    return *known;
}

static bool differs(const ProjectFile *other, const ProjectFile *file)
{
    return whole_of(other) != whole_of(file) && share_language(other, file);
}

ProjectFile *find_differing_namesake(Clashes *clashes, const Viewpoint *from, ProjectFile *file)
{
    if (!file->namesakes || file->is_excluded || !file_fingerprint(file))
        return NULL;
    const Variants *variants = variants_named(clashes, from->kept, text_of(path_name(file->source.location)));
    for (size_t i = 0; i < variants->count; i++) {
        if (differs(variants->items[i], file))
            return variants->items[i];
    }
    return NULL;
}

static ProjectFile *rival_among(const Variants *variants, const ProjectFile *file, const OutlineObject *object,
                                uint64_t digest)
{
    for (size_t i = 0; i < variants->count && i < MOST_VARIANTS_SEARCHED; i++) {
        ProjectFile *other = variants->items[i];
        if (!differs(other, file))
            continue;
        const Outline *outline = file_outline(other);
        const OutlineObject *theirs = outline_find(outline, object->names, object->name);
        if (theirs && theirs->readable && file_fingerprint(other)->objects[theirs - outline->objects.items] != digest)
            return other;
    }
    return NULL;
}

static ProjectFile *rival_of_stray(Clashes *clashes, const Viewpoint *from, const ProjectFile *file,
                                   const OutlineObject *object, uint64_t digest)
{
    Bytes home = model_file_name(from->arena, home_stem(object->names, object->name));
    ProjectFile *rival = rival_among(variants_named(clashes, from->kept, home), file, object, digest);
    const Stray *stray = name_map_find(&clashes->strays[object->names], object->name);
    for (; stray && !rival; stray = stray->next) {
        if (stray->digest != digest && stray->file != file && share_language(stray->file, file))
            rival = stray->file;
    }
    return rival;
}

Clash find_clash(Clashes *clashes, const Viewpoint *from, ProjectFile *file)
{
    Bytes stem = path_stem(from->location);
    bool may_clash = file && file->source.kind == KIND_W3D && (file->namesakes || from->outline->has_strays);
    const Fingerprint *print = may_clash ? file_fingerprint(file) : NULL;
    const Variants *namesakes = print ? variants_named(clashes, from->kept, text_of(path_name(from->location))) : NULL;
    for (size_t i = 0; print && i < from->outline->objects.count; i++) {
        const OutlineObject *object = &from->outline->objects.items[i];
        if (!object->readable || !object->name.size)
            continue;
        ProjectFile *rival = rival_among(namesakes, file, object, print->objects[i]);
        if (!rival && outline_is_stray(object, stem))
            rival = rival_of_stray(clashes, from, file, object, print->objects[i]);
        /* The second object of a name in one file never counts. */
        if (rival && outline_find(from->outline, object->names, object->name) == object)
            return (Clash){rival, object};
    }
    return (Clash){0};
}
