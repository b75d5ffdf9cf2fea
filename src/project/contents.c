/* The facts of models and images. */
#include "project/project.h"

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"

static const Outline no_outline;

static Fingerprint *fingerprint_of(Arena *arena, const Outline *outline, Bytes contents)
{
    size_t count = outline->objects.count;
    Fingerprint *print = arena_allocate(arena, 1, sizeof *print + count * sizeof print->objects[0]);
    for (size_t i = 0; i < count; i++) {
        const OutlineObject *object = &outline->objects.items[i];
        print->objects[i] = digest_of(bytes_slice(contents, object->offset, object->size), 0);
    }
    Bytes digests = {(const uint8_t *)print->objects, count * sizeof print->objects[0]};
    print->whole = digest_of(outline->whole ? digests : contents, contents.size);
    return print;
}

static const Fact *learn_fingerprint(const ProjectFile *file, const Outline *outline, Bytes contents, FileStatus status)
{
    Fact fact = {FACT_FINGERPRINT, .status = status};
    if (status.kind == ENTRY_FILE && status.size <= MODEL_SIZE_LIMIT)
        fact.value = fingerprint_of(&fact.arena, outline, contents);
    return fact_add(file->facts, fact);
}

/* Only a file that could clash with another is ever asked for its fingerprint. */
const Outline *file_learn_model(const ProjectFile *file, const Model *model, FileStatus status)
{
    const Fact *known = fact_find(file->facts, FACT_OUTLINE, 0);
    if (known)
        return known->value;
    Fact fact = {FACT_OUTLINE, .status = status};
    Outline *fresh = fact.value = outline_of(&fact.arena, model);
    Bytes stem = path_stem(file->source.location);
    FOR_EACH(const OutlineObject, object, fresh->objects)
        fresh->has_strays |= outline_is_stray(object, stem);
    const Outline *outline = fact_add(file->facts, fact)->value;
    if (model->w3d && (file->namesakes || outline->has_strays))
        (void)learn_fingerprint(file, outline, model->bytes, status);
    return outline;
}

const Outline *file_outline(const ProjectFile *file)
{
    const Fact *known = fact_find(file->facts, FACT_OUTLINE, 0);
    if (known || file->is_sealed)
        return known ? known->value : &no_outline;
    Arena scratch = {0};
    Buffer contents = {0};
    FileStatus status = {0};
    Model model = {0};
    if (source_read(&file->source, MODEL_SIZE_LIMIT, &contents, &status))
        status = (FileStatus){0};
    else
        model = model_parse(&scratch, source_claim(&file->source), buffer_bytes(&contents), status.size);
    const Outline *outline = file_learn_model(file, &model, status);
    buffer_release(&contents);
    arena_release(&scratch);
    return outline;
}

const Fingerprint *file_fingerprint(const ProjectFile *file)
{
    const Outline *outline = file->source.kind == KIND_W3D ? file_outline(file) : &no_outline;
    const Fact *known = fact_find(file->facts, FACT_FINGERPRINT, 0);
    if (known || file->is_sealed)
        return known ? known->value : NULL;
    Buffer contents = {0};
    FileStatus status = {0};
    if (source_read(&file->source, MODEL_SIZE_LIMIT, &contents, &status))
        status = (FileStatus){0};
    known = learn_fingerprint(file, outline, buffer_bytes(&contents), status);
    buffer_release(&contents);
    return known->value;
}

const Image *file_image(const ProjectFile *file)
{
    const Fact *known = fact_find(file->facts, FACT_IMAGE, 0);
    if (known || file->is_sealed)
        return known ? known->value : NULL;
    const Source *source = &file->source;
    Buffer start = {0};
    FileStatus status = {0};
    Failure failure = source_read_part(source, 0, IMAGE_HEADER_SIZE, &start, &status);
    if (!failure && image_needs_all(buffer_bytes(&start)) && status.size <= MODEL_SIZE_LIMIT)
        failure = source_read(source, MODEL_SIZE_LIMIT, &start, &status);
    ImageFormat format = text_is(path_extension(source->path), ".dds") ? IMAGE_DDS : IMAGE_TGA;
    Fact fact = {FACT_IMAGE, .status = !failure ? status : (FileStatus){0}};
    Image *image = fact.value = ARENA_NEW(&fact.arena, Image);
    *image = failure ? (Image){format, status.kind == ENTRY_UNFETCHED ? IMAGE_LFS_POINTER : IMAGE_UNREADABLE,
                               .failure = arena_string(&fact.arena, text_of(failure))}
                     : image_parse(format, buffer_bytes(&start), status.size);
    buffer_release(&start);
    return fact_add(file->facts, fact)->value;
}
