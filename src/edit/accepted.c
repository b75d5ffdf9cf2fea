/* Carries a baseline's entries along. An entry knows its finding by a path, and by a label such as "mesh GUN", and an
 * edit may change both. No finding is looked at, so nothing comes to be accepted that was not. */
#include "edit/editor.h"

#include "base/escape.h"
#include "lint/baseline.h"

/* What becomes of the entries of one file. */
typedef struct Carried {
    NameMap labels; /* the new ones of its objects, by the old */
    bool is_copy;
    const char *new_path; /* or NULL */
} Carried;

typedef struct Carrier {
    Arena *arena;
    const Editor *editor; /* NULL if files only move */
    NameMap by_path;
    NameMap new_paths;
} Carrier;

static const char *label_of(Arena *arena, const char *noun, Bytes name)
{
    return printable(arena, text_of(arena_format(arena, "%s %s", noun, arena_string(arena, name))));
}

static void note_label(Arena *arena, NameMap *labels, const char *noun, Bytes old, Bytes new)
{
    if (!text_equal(old, new))
        name_map_add(labels, arena, text_of(label_of(arena, noun, old)), label_of(arena, noun, new));
}

/* An edit that renames leaves a model's objects in their order. */
static NameMap labels_of(Arena *arena, const FileEdit *file)
{
    NameMap labels = {0};
    const Model *old = &file->model;
    if (!file->after.size || (!old->w3d && !old->ms3d))
        return labels;
    Model new = model_parse(arena, old->w3d ? CONTENT_W3D : CONTENT_MS3D, file->after, file->after.size);
    for (size_t i = 0; old->w3d && new.w3d &&i < old->w3d->objects.count &&i < new.w3d->objects.count; i++) {
        const W3dObject *object = &old->w3d->objects.items[i];
        note_label(arena, &labels, object->noun, object->name, new.w3d->objects.items[i].name);
    }
    for (size_t i = 0; old->ms3d && new.ms3d &&i < old->ms3d->groups.count &&i < new.ms3d->groups.count; i++)
        note_label(arena, &labels, "group", old->ms3d->groups.items[i].name, new.ms3d->groups.items[i].name);
    return labels;
}

static const char *entry_path(Arena *arena, const char *root, const char *location)
{
    return printable(arena, text_of(path_relative(arena, root, location)));
}

/* `to` is NULL for a file that stays. */
static void add_file(Carrier *carrier, const char *root, const char *from, const char *to, Carried fate)
{
    Arena *arena = carrier->arena;
    Carried *carried = vector_duplicate(arena, &fate, 1, sizeof fate);
    carried->new_path = to ? entry_path(arena, root, to) : NULL;
    name_map_add(&carrier->by_path, arena, text_of(entry_path(arena, root, from)), carried);
    if (to)
        name_map_add(&carrier->new_paths, arena, text_of(carried->new_path), carried);
}

static const char *new_label(const Editor *editor, const BaselineEntry *entry, const Carried *carried)
{
    Bytes label = text_of(entry->object);
    const char *own = carried ? name_map_find(&carried->labels, label) : NULL;
    /* In a model, "animation RUN" is one of its own objects, and only a texture is another file's. */
    bool is_own = editor->order->kinds & EDITS_OF_MODELS && kind_is_model(kind_of_path(entry->path));
    if (own || is_own || !editor->relabel)
        return own ? own : entry->object;
    /* A noun may have blanks too. */
    for (Bytes name = text_after(label, ' '); name.size; name = text_after(name, ' ')) {
        Bytes new = editor->relabel(editor, bytes_slice(label, 0, label.size - name.size - 1), name);
        if (new.size)
            return spelled(editor, with_part_replaced(editor->arena, label, name, new));
    }
    return entry->object;
}

/* With the byte-order mark and the line endings that the file had. */
static Bytes rendered_like(Arena *arena, const Baseline *baseline, Bytes before)
{
    Buffer plain = {0};
    Buffer text = {0};
    baseline_render(baseline, &plain);
    buffer_append(&text, bytes_slice(before, 0, before.size - text_without_byte_order_mark(before).size));
    const char *ending = text_ends_with(text_before(before, '\n'), "\r") ? "\r\n" : "\n";
    for (Bytes rest = buffer_bytes(&plain); rest.size;) {
        buffer_append(&text, text_next(&rest, '\n'));
        buffer_print(&text, ending);
    }
    buffer_release(&plain);
    return buffer_keep(&text, arena);
}

/* `after` is left alone if no entry changes. */
static Failure carry_entries(const Carrier *carrier, Bytes before, Bytes *after)
{
    Arena *arena = carrier->arena;
    Baseline old = {0};
    Baseline new = {0};
    Failure failure = baseline_parse(arena, before, &old);
    bool changed = false;
    FOR_EACH(const BaselineEntry, entry, old.entries) {
        const Carried *carried = name_map_find(&carrier->by_path, text_of(entry->path));
        /* It tells of an earlier file of that name, and would add to what is accepted in this one. */
        if (!carried && name_map_find(&carrier->new_paths, text_of(entry->path))) {
            changed = true;
            continue;
        }
        BaselineEntry moved = *entry;
        moved.object = carrier->editor ? new_label(carrier->editor, entry, carried) : entry->object;
        if (carried && carried->new_path)
            moved.typed = moved.path = carried->new_path;
        if (carried && carried->is_copy)
            VECTOR_PUSH(arena, &new.entries, *entry);
        VECTOR_PUSH(arena, &new.entries, moved);
        changed |= strcmp(moved.path, entry->path) != 0 || strcmp(moved.object, entry->object) != 0;
    }
    baseline_settle(&new);
    if (changed && !failure)
        *after = rendered_like(arena, &new, before);
    return failure;
}

void update_baseline(Editor *editor, const Source *baseline)
{
    if (!(editor->order->kinds & (EDITS_THAT_RENAME | EDIT_COPY_MODEL)) || editor_find(editor, baseline))
        return;
    const Project *project = editor->graph->project;
    Carrier carrier = {editor->arena, editor};
    FOR_EACH(const ProjectFile, each, project->files) {
        const FileEdit *file = editor_find(editor, &each->source);
        if (file && file_edit_is_made(file))
            add_file(&carrier, project->root, each->source.location, file->new_location,
                     (Carried){labels_of(editor->arena, file), file->is_copy});
    }
    FileEdit *file = editor_file(editor, baseline);
    Bytes after = NO_BYTES;
    Failure failure = carry_entries(&carrier, file->before, &after);
    if (failure)
        refuse(editor, "%s: %s", baseline->path, failure);
    if (!after.size || file->after.size)
        return;
    const char *path = path_below(editor->top, file->source.location);
    if (!path || !journal_takes_paths(text_of(path), text_of(path))) {
        warn_of(editor,
                "%s still accepts findings under the old name: an edit changes a baseline only if it is a .json "
                "file within the project",
                baseline->path);
        return;
    }
    file->after = after;
    note_change(editor, file, 0, "brought up to date");
}

Failure plan_baseline(Arena *arena, const Source *baseline, const char *root, Moves moves, Move *move)
{
    Carrier carrier = {arena};
    FOR_EACH(const Move, each, moves)
        add_file(&carrier, root, each->from, each->to, (Carried){0});
    *move = (Move){baseline->location, baseline->location};
    Buffer text = {0};
    Failure failure = source_read(baseline, MODEL_SIZE_LIMIT, &text, &move->status);
    failure = failure ? failure : carry_entries(&carrier, buffer_bytes(&text), &move->contents);
    buffer_release(&text);
    move->is_rewritten = move->contents.size;
    return failure;
}
