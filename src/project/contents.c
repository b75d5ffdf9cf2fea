/* What a project's files hold, each read when it is first asked for. Two threads may both read a file; the first to
 * finish wins, so that all go on with the same objects. */
#include "project/project.h"

#include <stdatomic.h>

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"

static const Outline no_outline;
static const Fingerprint unreadable_fingerprint;

static ProjectFile *original_of(ProjectFile *file)
{
    return file->twin ? file->twin : file;
}

static const Outline *read_outline(Arena *kept, const ProjectFile *file)
{
    Arena scratch = {0};
    Buffer contents = {0};
    Model model = {0};
    bool is_read = !file->is_sealed && !source_read_model(&file->source, &scratch, &contents, &model);
    const Outline *outline = is_read ? outline_of(kept, &model) : &no_outline;
    buffer_release(&contents);
    arena_release(&scratch);
    return outline;
}

const Outline *file_outline(Arena *kept, ProjectFile *file)
{
    file = original_of(file);
    const Outline *none = NULL;
    if (!file->outline)
        atomic_compare_exchange_strong(&file->outline, &none, read_outline(kept, file));
    return file->outline;
}

static const Image *read_image(Arena *kept, const Source *source)
{
    Buffer start = {0};
    FileStatus status = {0};
    Failure failure = source_read_part(source, 0, IMAGE_HEADER_SIZE, &start, &status);
    if (!failure && image_needs_all(buffer_bytes(&start)) && status.size <= MODEL_SIZE_LIMIT)
        failure = source_read(source, MODEL_SIZE_LIMIT, &start, &status);
    ImageFormat format = text_is(path_extension(source->path), ".dds") ? IMAGE_DDS : IMAGE_TGA;
    Image *image = ARENA_NEW(kept, Image);
    *image = failure ? (Image){format, status.kind == ENTRY_UNFETCHED ? IMAGE_LFS_POINTER : IMAGE_UNREADABLE,
                               .failure = arena_string(kept, text_of(failure))}
                     : image_parse(format, buffer_bytes(&start), status.size);
    buffer_release(&start);
    return image;
}

const Image *file_image(Arena *kept, ProjectFile *file)
{
    file = original_of(file);
    if (!file->image && !file->is_sealed)
        file->image = read_image(kept, &file->source);
    return file->image;
}

static const Fingerprint *fingerprint_of(Arena *kept, const Outline *outline, Bytes contents)
{
    size_t count = outline->objects.count;
    Fingerprint *print = arena_allocate(kept, 1, sizeof *print + count * sizeof print->objects[0]);
    for (size_t i = 0; i < count; i++) {
        const OutlineObject *object = &outline->objects.items[i];
        print->objects[i] = digest_of(bytes_slice(contents, object->offset, object->size), 0);
    }
    Bytes digests = {(const uint8_t *)print->objects, count * sizeof print->objects[0]};
    print->whole = digest_of(outline->whole ? digests : contents, contents.size);
    return print;
}

static const Fingerprint *read_fingerprint(Arena *kept, ProjectFile *file)
{
    const Outline *outline = file->source.kind == KIND_W3D ? file_outline(kept, file) : &no_outline;
    Buffer contents = {0};
    FileStatus status;
    bool is_read = !file->is_sealed && !source_read(&file->source, MODEL_SIZE_LIMIT, &contents, &status) &&
                   status.size <= MODEL_SIZE_LIMIT;
    const Fingerprint *print = is_read ? fingerprint_of(kept, outline, buffer_bytes(&contents)) : NULL;
    buffer_release(&contents);
    return print ? print : &unreadable_fingerprint;
}

const Fingerprint *file_fingerprint(Arena *kept, ProjectFile *file)
{
    file = original_of(file);
    if (!file->fingerprint)
        file->fingerprint = read_fingerprint(kept, file);
    const Fingerprint *print = file->fingerprint;
    return print == &unreadable_fingerprint ? NULL : print;
}

/* Only a file that could clash with another is ever asked for its fingerprint. */
void file_offer_contents(Arena *kept, ProjectFile *file, const Outline *outline, Bytes contents)
{
    bool may_clash = file->namesakes || outline_has_strays(outline, path_stem(file->source.location));
    file->outline = outline;
    file->fingerprint = may_clash && file->source.kind == KIND_W3D ? fingerprint_of(kept, outline, contents) : NULL;
}
