#include "graph/usage.h"

#include "base/path.h"
#include "base/text.h"

#define SCRIPT_SIZE_LIMIT (UINT64_C(64) << 20)

typedef enum Use {
    USE_NONE = 0,
    USE_AS_MODEL = 1 << 0,
    USE_AS_TEXTURE = 1 << 1,
} Use;

/* Names are compared word by word, since an INI file does not show where one with a space or a dot ends. */
typedef struct Census {
    const Viewpoint *from;
    NameMap uses; /* of each word in the names of the files that are judged */
} Census;

static bool separates(uint8_t letter)
{
    return letter <= ' ' || strchr("=,.:\"'()<>/\\", letter);
}

static Bytes next_word(Bytes *rest)
{
    while (rest->size && separates(rest->data[0]))
        *rest = bytes_from(*rest, 1);
    size_t length = 0;
    while (length < rest->size && !separates(rest->data[length]))
        length++;
    Bytes word = bytes_slice(*rest, 0, length);
    *rest = bytes_from(*rest, length);
    return word;
}

static Use use_of_file(const Viewpoint *from, const ProjectFile *file)
{
    Bytes extension = path_extension(file->source.path);
    if (text_is(extension, ".dds") || text_is(extension, ".tga") || is_texture_source(from, extension))
        return USE_AS_TEXTURE;
    return file->source.kind == KIND_W3D ? USE_AS_MODEL : USE_NONE;
}

static void enter(Census *census, Bytes stem)
{
    Arena *arena = census->from->arena;
    for (Bytes word = next_word(&stem); word.size; word = next_word(&stem))
        name_map_add(&census->uses, arena, word, ARENA_NEW(arena, Use));
}

static void mention(Census *census, Bytes text, Use use)
{
    for (Bytes word = next_word(&text); word.size; word = next_word(&text)) {
        Use *uses = name_map_find(&census->uses, word);
        if (uses)
            *uses |= use;
    }
}

static bool is_mentioned(const Census *census, Bytes stem, Use use)
{
    for (Bytes word = next_word(&stem); word.size; word = next_word(&stem)) {
        if (!(*(const Use *)name_map_find(&census->uses, word) & use))
            return false;
    }
    return true;
}

static void mention_object(Census *census, const ProjectFile *user, W3dNamespace names, Bytes name)
{
    Bytes stem = home_stem(names, name);
    if (!text_equal(stem, path_stem(user->source.location)))
        mention(census, stem, USE_AS_MODEL);
}

static void read_model(Census *census, ProjectFile *file)
{
    const Outline *outline = project_outline(census->from->project, file);
    FOR_EACH(const OutlineTexture, texture, outline->textures)
        mention(census, texture->name, USE_AS_TEXTURE);
    FOR_EACH(const OutlineObject, object, outline->objects) {
        W3dNamespace names = outline_is_morph(object) ? W3D_NAMESPACE_ANIMATIONS : W3D_NAMESPACE_RENDER_OBJECTS;
        mention_object(census, file, W3D_NAMESPACE_HIERARCHIES, object->skeleton);
        FOR_EACH(const OutlinePart, part, object->parts)
            mention_object(census, file, names, part->name);
    }
}

static bool is_script(const ProjectFile *file)
{
    Bytes extension = path_extension(file->source.path);
    return file->source.kind == KIND_GAME_INI || text_is(extension, ".inc") || text_is(extension, ".wnd") ||
           text_is(extension, ".lua");
}

static void read_script(Census *census, const ProjectFile *file, Buffer *contents)
{
    FileStatus status;
    if (file->is_sealed || source_read(&file->source, SCRIPT_SIZE_LIMIT, contents, &status))
        return;
    bool has_comments = !text_is(path_extension(file->source.path), ".lua");
    for (Bytes rest = text_without_byte_order_mark(buffer_bytes(contents)); rest.size;) {
        Bytes line = text_next(&rest, '\n');
        mention(census, has_comments ? text_before(line, ';') : line, USE_AS_MODEL | USE_AS_TEXTURE);
    }
}

static bool replaces_base_file(const Viewpoint *from, const ProjectFile *file, Use use)
{
    Bytes stem = path_stem(file->source.location);
    const char *name = arena_string(from->arena, stem);
    if (!from->bases || use == USE_AS_MODEL)
        return from->bases && bases_file_named(from->bases, model_file_name(from->arena, stem));
    return bases_file_named(from->bases, text_of(arena_format(from->arena, "%s.dds", name))) ||
           bases_file_named(from->bases, text_of(arena_format(from->arena, "%s.tga", name)));
}

Usage usage_of(const Viewpoint *from)
{
    const ProjectFiles *files = project_files(from->project);
    Census census = {from};
    FOR_EACH(const ProjectFile, file, *files) {
        if (use_of_file(from, file))
            enter(&census, path_stem(file->source.location));
    }
    Buffer contents = {0};
    FOR_EACH(ProjectFile, file, *files) {
        if (kind_is_model(file->source.kind))
            read_model(&census, file);
        else if (is_script(file))
            read_script(&census, file, &contents);
    }
    buffer_release(&contents);

    Usage usage = {0};
    FOR_EACH(const ProjectFile, file, *files) {
        Use use = use_of_file(from, file);
        Sources *unused = use == USE_AS_MODEL ? &usage.unused_models : &usage.unused_textures;
        if (use && !is_mentioned(&census, path_stem(file->source.location), use) &&
            !replaces_base_file(from, file, use))
            VECTOR_PUSH(from->arena, unused, &file->source);
    }
    return usage;
}
