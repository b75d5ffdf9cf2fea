/* --replace-texture and --rename-texture. A name stands for its DDS and its TGA alike, so names match by their stems.
 */
#include "edit/editor.h"

#include "formats/w3d/texture_names.h"
#include "graph/usage.h"
#include "project/namesakes.h"

enum {
    LONGEST_FILE_STEM = 200 /* leaves room for an extension, and for the suffix of a staged file */
};

typedef Bytes TextureRespelling(const Editor *editor, Bytes name);

static Bytes extension_of(Bytes name)
{
    return bytes_from(name, texture_name_stem(name).size);
}

static Bytes stem_in(Bytes name)
{
    return name_stem(path_bare_name(name));
}

static Bytes with_new_stem(const Editor *editor, Bytes name)
{
    Bytes new = new_name_of(editor, stem_in(name));
    return new.size ? with_part_replaced(editor->arena, name, stem_in(name), new) : NO_BYTES;
}

static Bytes new_stem_of(const Editor *editor, const ProjectFile *file)
{
    return new_name_of(editor, path_stem(file->source.location));
}

/* A folder in front of the name stays, unless one was typed. */
static Bytes replaced(const Editor *editor, Bytes name)
{
    const Order *order = editor->order;
    Bytes bare = path_bare_name(name);
    Bytes old = path_bare_name(order->old);
    bool is_same_texture = kind_of_name(old) == KIND_TEXTURE && kind_of_name(bare) == KIND_TEXTURE;
    bool matches = text_equal(bare, old) ||
                   (text_equal(stem_in(name), order_subject(order)) && (is_same_texture || !extension_of(old).size));
    if (!matches)
        return NO_BYTES;
    Bytes part = text_equal(name, order->old) || path_bare_name(order->new).size < order->new.size ? name : bare;
    if (!extension_of(order->new).size)
        part.size -= bare.size - stem_in(name).size;
    return with_part_replaced(editor->arena, name, part, order->new);
}

static void respell_field(Editor *editor, FileEdit *file, Bytes field, TextureRespelling *respell)
{
    Bytes name = text_in(field).size ? respell(editor, text_in(field)) : NO_BYTES;
    if (name.size)
        write_name(editor, file, "texture", field, name);
}

static bool names_it(const Editor *editor, ProjectFile *model, TextureRespelling *respell)
{
    FOR_EACH(const OutlineTexture, texture, file_outline(model)->textures) {
        if (respell(editor, texture->name).size)
            return true;
    }
    return false;
}

static void respell_textures(Editor *editor, const ProjectFile *model, TextureRespelling *respell)
{
    FileEdit *file = editor_take_model(editor, model);
    if (file && file->model.w3d) {
        W3D_FOR_SUBTREE(chunk, file->model.w3d->root)
            respell_field(editor, file, w3d_texture_field(chunk), respell);
    }
    for (uint32_t i = 0; file && file->model.ms3d && i < file->model.ms3d->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file->model.ms3d, i);
        respell_field(editor, file, material.texture_field, respell);
        respell_field(editor, file, material.alpha_map_field, respell);
    }
}

void replace_texture(Editor *editor)
{
    const Order *order = editor->order;
    FOR_EACH(ProjectFile, file, editor->graph->project->files) {
        if (editor->named[number_of(editor, file)] &&
            (outline_is_damaged(file_outline(file)) || names_it(editor, file, replaced)))
            respell_textures(editor, file, replaced);
        if (file->source.kind == KIND_W3D && editor_find(editor, &file->source) &&
            path_bare_name(order->new).size < order->new.size)
            refuse(editor, "the name %s holds a path, which only an MS3D file takes; give the name alone",
                   spelled(editor, order->new));
    }
    if (!editor->files.count)
        refuse(editor, "none of these models names the texture %s; --outline FILE lists a model's textures",
               spelled(editor, order->old));
}

/* A PNG or JPEG of the same name may have nothing to do with the game. */
static bool is_game_image(const Editor *editor, const ProjectFile *file)
{
    Bytes extension = path_extension(file->source.location);
    bool is_pair = editor->from.tries_jpeg && (text_is(extension, ".jpg") || text_is(extension, ".png"));
    return file->source.kind == KIND_TEXTURE || is_pair || is_texture_source(&editor->from, extension) ||
           (extension.size && text_equal(extension, extension_of(editor->order->old)));
}

static void rename_image(Editor *editor, const ProjectFile *image)
{
    if (belongs_to_map(image))
        refuse(editor, "%s belongs to a map, which finds it by the map's own name", image->source.path);
    set_file_stem(editor, editor_file(editor, &image->source), new_stem_of(editor, image));
}

static void rename_images(Editor *editor)
{
    NameMap met = {0}; /* file names */
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        if (new_stem_of(editor, file).size && is_game_image(editor, file))
            rename_image(editor, file);
        FOR_EACH_EDGE(edge, graph_node(editor->graph, file), EDGES_OF_ART) {
            ProjectFile *const *target = edge->kind == EDGE_TEXTURE ? &edge->target->file : NULL;
            if (!target || !*target || !new_stem_of(editor, *target).size ||
                name_map_add(&met, editor->arena, text_of(path_name((*target)->source.location)), *target))
                continue;
            FileRange images = file_and_namesakes(target);
            FOR_EACH(ProjectFile *const, image, images)
                rename_image(editor, *image);
        }
    }
    bool is_idle = !editor->files.count;
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        if (is_idle && kind_is_image(file->source.kind) && new_stem_of(editor, file).size)
            rename_image(editor, file);
    }
}

/* Whether one of the images that are being renamed has that extension. */
static bool has_format(const Editor *editor, Bytes extension)
{
    FOR_EACH(FileEdit *const, image, editor->files) {
        if (text_equal(extension, path_extension((*image)->source.location)))
            return true;
    }
    return false;
}

static void check_new_name(Editor *editor, Bytes old)
{
    const Order *order = editor->order;
    Bytes stem = new_name_of(editor, old);
    Bytes extension = extension_of(order->new);
    bool keeps_format = !extension.size || kind_of_name(order->new) == KIND_TEXTURE || has_format(editor, extension);
    if (!keeps_format ||
        (extension.size && extension_of(order->old).size && !text_equal(extension, extension_of(order->old))))
        refuse(editor, "a new name cannot turn an image into a %s file; leave the extensions out",
               spelled(editor, extension));
    if (stem.size > LONGEST_FILE_STEM)
        refuse(editor, "the new name is too long: it has %zu characters, and at most %d are safe", stem.size,
               LONGEST_FILE_STEM);
    if (text_equal(stem, old))
        return;
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        if (!editor->refusal && text_equal(path_stem(file->source.location), stem) &&
            (is_game_image(editor, file) || has_format(editor, path_extension(file->source.location))))
            refuse(editor, "the name %s is taken by %s", spelled(editor, stem), file->source.path);
    }
    if (base_holds(editor, stem, KIND_TEXTURE))
        refuse(editor, "the name %s is taken by a texture of the base game", spelled(editor, stem));
}

static Bytes respell_line(Editor *editor, const Edge *edge)
{
    return edge->kind == EDGE_TEXTURE ? with_new_stem(editor, edge->name) : NO_BYTES;
}

static Bytes relabel(const Editor *editor, Bytes noun, Bytes name)
{
    return text_is(noun, "texture") || text_is(noun, "alpha map") ? with_new_stem(editor, name) : NO_BYTES;
}

void rename_texture(Editor *editor)
{
    rename_images(editor);
    if (!editor->files.count)
        refuse(editor, "the project has no image named %s. To make models name another texture, use --replace-texture",
               spelled(editor, order_subject(editor->order)));
    Names names = old_names(editor);
    FOR_EACH(const Bytes, old, names)
        check_new_name(editor, *old);
    check_reach(editor);
    FOR_EACH(ProjectFile, file, editor->graph->project->files) {
        if (kind_is_model(file->source.kind) && names_it(editor, file, with_new_stem))
            respell_textures(editor, file, with_new_stem);
    }
    follow_lines(editor, respell_line);
    editor->relabel = relabel;
}
