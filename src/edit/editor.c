#include "edit/editor.h"

#include "formats/w3d/property.h"

Editor editor_begin(Arena *arena, const Order *order, const Graph *graph, Viewpoint from)
{
    size_t count = graph->project->files.count;
    return (Editor){arena,
                    order,
                    graph,
                    from,
                    ARENA_ARRAY(arena, bool, count),
                    ARENA_ARRAY(arena, bool, count),
                    .by_location.exact_case = true};
}

void refuse(Editor *editor, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, editor->arena, format);
    editor->refusal = editor->refusal ? editor->refusal : text;
}

void warn_of(Editor *editor, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, editor->arena, format);
    VECTOR_PUSH(editor->arena, &editor->warnings, text);
}

void note_change(Editor *editor, FileEdit *file, uint32_t line, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, editor->arena, format);
    EditNote *last = file->notes.count ? VECTOR_LAST(file->notes) : NULL;
    if (last && last->line == line && strcmp(last->text, text) == 0)
        last->times++;
    else
        VECTOR_PUSH(editor->arena, &file->notes, (EditNote){text, line, 1});
}

static Failure load(Arena *arena, FileEdit *file)
{
    const Source *source = &file->source;
    if (kind_is_image(source->kind) || source->kind == KIND_ARTWORK)
        return tree_status(source->tree, source->location, &file->status);
    Buffer contents = {0};
    Failure failure = kind_is_model(source->kind) ? source_read(source, MODEL_SIZE_LIMIT, &contents, &file->status)
                                                  : source_read_text(source, &contents, &file->status);
    file->before = buffer_keep(&contents, arena);
    if (kind_is_model(source->kind) && !failure)
        file->model = model_parse(arena, source_claim(source), file->before, file->status.size);
    return failure;
}

FileEdit *editor_find(const Editor *editor, const Source *source)
{
    return name_map_find(&editor->by_location, text_of(source->location));
}

/* A link is edited where it leads, so that it stays a link. */
FileEdit *editor_file(Editor *editor, const Source *source)
{
    Arena *arena = editor->arena;
    FileEdit *file = editor_find(editor, source);
    if (file)
        return file;
    source = project_source(editor->graph->project, source);
    if (source->tree->archive)
        refuse(
            editor,
            "%s would have to change, and lies in an archive, which w3dlint does not change. Unpack it; or if the game "
            "does not load that archive, add --exclude %s",
            source->path, path_name(source->tree->archive));
    Source target = *source;
    const char *resolved = tree_resolve(source->tree, arena, source->location);
    target.location = resolved ? resolved : source->location;
    target.is_alias = strcmp(target.location, source->location) != 0;
    file = editor_find(editor, &target);
    if (!file) {
        file = ARENA_NEW(arena, FileEdit);
        file->source = target;
        Failure failure = load(arena, file);
        if (failure)
            refuse(editor, "%s cannot be read: %s", source->path, failure);
        name_map_add(&editor->by_location, arena, text_of(target.location), file);
        VECTOR_PUSH(arena, &editor->files, file);
    }
    file->source.is_alias |= target.is_alias;
    name_map_add(&editor->by_location, arena, text_of(source->location), file);
    return file;
}

/* The parser finds its way past a wrong size, but an edit would carry that along. */
static bool has_true_sizes(const W3dFile *file)
{
    W3D_FOR_SUBTREE(chunk, file->root) {
        if (chunk != file->root && w3d_declared_size(chunk) != chunk->payload.size)
            return false;
    }
    return true;
}

FileEdit *editor_take_model(Editor *editor, const ProjectFile *file)
{
    if (file->is_sealed) {
        refuse(editor, "%s is a link that leads out of the project", file->source.path);
        return NULL;
    }
    FileEdit *taken = editor_file(editor, &file->source);
    bool is_sound = model_is_fully_readable(&taken->model) && (!taken->model.w3d || has_true_sizes(taken->model.w3d));
    if (!is_sound)
        refuse(editor, "%s is damaged, so it cannot be edited safely. Check it with w3dlint, and mend it first",
               file->source.path);
    bool is_fresh = !taken->is_taken;
    taken->is_taken = true;
    return is_sound && is_fresh ? taken : NULL;
}

Bytes with_part_replaced(Arena *arena, Bytes text, Bytes part, Bytes replacement)
{
    size_t start = bytes_offset(text, part);
    return text_of(arena_format(arena, "%s%s%s", arena_string(arena, bytes_slice(text, 0, start)),
                                arena_string(arena, replacement),
                                arena_string(arena, bytes_from(text, start + part.size))));
}

Bytes new_name_of(const Editor *editor, Bytes name)
{
    Bytes old = order_subject(editor->order);
    Bytes new = editor->order->kinds &EDITS_OF_TEXTURES ? texture_name_stem(editor->order->new) : editor->order->new;
    Bytes rest = bytes_from(name, old.size);
    FOR_EACH(const Bytes, suffix, editor->suffixes) {
        if (text_equal(rest, *suffix) && text_equal(bytes_slice(name, 0, old.size), old))
            return rest.size ? text_joined(editor->arena, new, spelled(editor, rest)) : new;
    }
    return NO_BYTES;
}

Names old_names(const Editor *editor)
{
    Names names = {0};
    FOR_EACH(const Bytes, suffix, editor->suffixes)
        VECTOR_PUSH(editor->arena, &names,
                    text_joined(editor->arena, order_subject(editor->order), spelled(editor, *suffix)));
    return names;
}

bool base_holds(const Editor *editor, Bytes stem, FileKind kind)
{
    return editor->from.bases && bases_hold_stem(editor->from.bases, editor->arena, stem, kind);
}

void check_not_defined(Editor *editor, Bytes name)
{
    const Macro *macro = macro_named(editor->graph->macros, name);
    if (macro)
        refuse(editor, "the name %s is taken by the #define at %s:%u, so the game would read %s in its place",
               spelled(editor, name), macro->place.file->path, macro->place.line, spelled(editor, macro->value));
}

void set_file_stem(Editor *editor, FileEdit *file, Bytes stem)
{
    const char *location = file->source.location;
    if (file->source.is_alias)
        refuse(editor, "%s is a link, or a link leads to it; make each a file of its own first", file->source.path);
    file->replaces_base = base_holds(editor, path_stem(location), file->source.kind);
    if (bytes_equal(stem, path_stem(location)))
        return;
    const char *name =
        arena_format(editor->arena, "%s%s", spelled(editor, stem), spelled(editor, path_extension(location)));
    if (!editor->layout)
        editor->layout = layout_of(editor->arena, editor->graph->project, editor->games);
    const char *folder = layout_folder_for(editor->layout, editor->arena, &file->source, stem);
    if (!folder)
        refuse(editor, "the name %s must start with two letters, which name its folder in this project",
               spelled(editor, stem));
    file->new_location = path_join(editor->arena, folder ? folder : path_folder(editor->arena, location), name);
}

static Bytes longest_run(Bytes bytes)
{
    Bytes longest = bytes_slice(bytes, 0, 1);
    for (size_t start = 0, end = 1; end <= bytes.size; end++) {
        longest = end - start > longest.size ? bytes_slice(bytes, start, end - start) : longest;
        start = bytes_u8(bytes, end) == bytes.data[start] ? start : end;
    }
    return longest;
}

/* Exporters leave old bytes after the terminator. The longest run of one byte gives or takes the room, so that
 * renaming back restores them; only what it cannot give is cut from the end. */
static Bytes refilled(Arena *arena, Bytes field, Bytes name)
{
    Bytes old = text_in(field);
    Bytes padding = bytes_from(field, old.size);
    Bytes run = longest_run(padding);
    size_t stretched = run.size + old.size > name.size ? run.size + old.size - name.size : 1;
    size_t before = bytes_offset(padding, run);
    uint8_t *filled = memcpy(ARENA_ARRAY(arena, uint8_t, field.size), name.data, name.size);
    for (size_t i = 0; name.size + i < field.size; i++) {
        size_t source = i < before + stretched ? (i < before ? i : before) : i - stretched + run.size;
        filled[name.size + i] = bytes_u8(padding, source);
    }
    return (Bytes){filled, field.size};
}

void write_name(Editor *editor, FileEdit *file, const char *noun, Bytes field, Bytes name)
{
    Arena *arena = editor->arena;
    Bytes old = text_in(field);
    if (bytes_equal(old, name))
        return;
    const W3dChunk *chunk = file->model.w3d ? w3d_chunk_at(file->model.w3d->root, field) : NULL;
    bool has_length = chunk && w3d_is(chunk, W3D_SHADER_MATERIAL_PROPERTY);
    if (has_length)
        edits_grow(arena, &file->edits, file->before, w3d_property(chunk->payload).texture_length,
                   (int64_t)name.size - (int64_t)old.size);
    if (has_length || (chunk && chunk->type->shape == W3D_SHAPE_TEXT))
        edits_splice(arena, &file->edits, file->before, chunk, old, name);
    else if (name.size < field.size)
        edits_splice(arena, &file->edits, file->before, NULL, field, refilled(arena, field, name));
    else
        refuse(editor, "the name %s is too long: it has %zu characters, and %s has room for %zu", spelled(editor, name),
               name.size, file->source.path, field.size - 1);
    note_change(editor, file, 0, "%s %s -> %s", noun, spelled(editor, old), spelled(editor, name));
}

void editor_apply(Editor *editor)
{
    Buffer patched = {0};
    FOR_EACH(FileEdit *const, each, editor->files) {
        FileEdit *file = *each;
        if (!file->edits.count && !file->is_copy)
            continue;
        if (!patch_edits(editor->arena, file->before, &file->edits, &patched))
            refuse(editor, "%s: two of the changes contradict each other", file->source.path);
        if (file->is_copy || !bytes_equal(buffer_bytes(&patched), file->before))
            file->after = arena_copy(editor->arena, buffer_bytes(&patched));
    }
    buffer_release(&patched);
}

static void check_file(Editor *editor, const FileEdit *file, const char *to)
{
    const char *path = file->source.path;
    const char *old = path_below(editor->top, file->source.location);
    const char *new = path_below(editor->top, to);
    if (!old || !new)
        refuse(editor, "%s would have to change, but lies outside the project; run w3dlint in a folder that holds it",
               path_relative(editor->arena, editor->top, old ? to : file->source.location));
    else if (!journal_takes_paths(text_of(old), text_of(new)))
        refuse(editor, "%s would have to change, but Windows does not allow its path", path);
    if (file->status.is_unsaved)
        refuse(editor,
               "%s was added in memory, but this edit writes to the disk; save the file and open the workspace again",
               path);
    if (file->replaces_base && file->new_location && !file->is_copy)
        warn_of(editor, "%s replaced a file of the base game, which the game will now show again", path);
}

Moves editor_moves(Editor *editor)
{
    Moves moves = {0};
    Tree *tree = NULL;
    FOR_EACH(FileEdit *const, each, editor->files) {
        const FileEdit *file = *each;
        if (!file_edit_is_made(file))
            continue;
        const char *from = file->source.location;
        const char *to = file->new_location ? file->new_location : from;
        check_file(editor, file, to);
        tree = file->source.tree;
        VECTOR_PUSH(editor->arena, &moves,
                    (Move){file->is_copy ? NULL : from, to, file->after.size > 0, file->after, .status = file->status,
                           .original = from});
    }
    if (!editor->refusal)
        editor->refusal = journal_check(editor->arena, tree, editor->top, moves);
    return moves;
}
