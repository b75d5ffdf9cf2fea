/* One line of game data may ask several models for a bone, and may find a whole numbered series in each. It can take a
 * new name only if all that it finds is being renamed. */
#include "edit/editor.h"

#include "diff/logic_bones.h"
#include "project/namesakes.h"

#define PLAYERS_NEED_IT "so this may change how the unit plays, and all players of a network game need the same files"

/* What a line finds in its models. */
typedef struct LineMatches {
    bool in_edited;    /* it meets an edited model */
    bool renamed;      /* the bone or mesh that is being renamed */
    bool numbered;     /* that, with a number after the name in the line */
    bool siblings;     /* another of a numbered series */
    Bytes other_model; /* one that keeps the old name, or may; or empty */
    bool can_be_named; /* that is a file of the project, which the edit could change too */
} LineMatches;

static bool is_edited(const Editor *editor, const ProjectFile *file)
{
    return file && editor->named[number_of(editor, file)];
}

/* The file, or another of its name that the game may take instead, if that is not edited; else NULL. */
static const ProjectFile *unedited_among(const Editor *editor, ProjectFile *const *file)
{
    FileRange files = file_and_namesakes(file);
    FOR_EACH(ProjectFile *const, each, files) {
        if ((!(*each)->is_excluded || *each == *file) && !is_edited(editor, *each))
            return *each;
    }
    return NULL;
}

/* Returns whether the line finds it, and it is being renamed. */
static bool note_name(const Editor *editor, const Edge *edge, Bytes name, LineMatches *finds)
{
    bool is_found = edge_finds_bone(edge, name);
    bool is_old = is_found && new_name_of(editor, name).size;
    finds->siblings |= is_found && !is_old;
    finds->numbered |= is_old && name.size > edge->name.size;
    return is_old;
}

/* The game takes a bone before a mesh of the same name. */
static void look_in_model(const Editor *editor, const Edge *edge, Bytes name, LineMatches *finds)
{
    Viewpoint from = editor->from;
    from.location = edge->at.file->location;
    Resolution model = resolve_object(&from, W3D_NAMESPACE_RENDER_OBJECTS, name);
    Resolution skeleton = resolve_skeleton_of(&from, &model);
    finds->in_edited |= is_edited(editor, model.file) || is_edited(editor, skeleton.file);
    bool has_bone = false;
    bool has_part = false;
    for (size_t i = 0; !edge->ini->is_part && skeleton.object && i < skeleton.object->bones.count; i++)
        has_bone |= note_name(editor, edge, skeleton.object->bones.items[i].name, finds);
    for (size_t i = 0; edge_finds_parts(edge) && model.object && i < model.object->parts.count; i++)
        has_part |= note_name(editor, edge, text_after(model.object->parts.items[i].name, '.'), finds);

    ProjectFile *const *holder = has_bone ? &skeleton.file : &model.file;
    bool is_of_kind = (has_bone || has_part) &&
                      editor->order->kinds & (has_bone ? EDIT_RENAME_BONE : EDIT_RENAME_MESH | EDIT_REMOVE_PART);
    bool is_unknown =
        !presence_is_miss(model.presence) && (!model.object || (model.object->skeleton.size && !skeleton.object));
    finds->renamed |= is_of_kind && is_edited(editor, *holder);
    const ProjectFile *unedited = is_of_kind && *holder ? unedited_among(editor, holder) : NULL;
    if (unedited || is_unknown || ((has_bone || has_part) && !(is_of_kind && *holder))) {
        finds->other_model = unedited ? text_of(unedited->source.path) : name;
        finds->can_be_named = unedited && !unedited->source.tree->archive;
    }
}

static LineMatches finds_of(const Editor *editor, const Edge *edge)
{
    LineMatches finds = {0};
    Names models = models_of_bone(editor->arena, edge);
    FOR_EACH(const Bytes, model, models)
        look_in_model(editor, edge, *model, &finds);
    return finds;
}

static bool finds_an_old_name(const Editor *editor, const Edge *edge)
{
    return new_name_of(editor, edge->name).size || edge_finds_bone(edge, editor->order->old);
}

bool is_asked_for_as_series(const Editor *editor)
{
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(editor->graph, file), EDGES_OF_BONES) {
            LineMatches finds = text_equal(edge->name, editor->order->old) ? finds_of(editor, edge) : (LineMatches){0};
            if (finds.renamed && finds.numbered && !edge->ini->is_implied)
                return true;
        }
    }
    return false;
}

static void refuse_shared_line(Editor *editor, const Edge *edge, const LineMatches *finds)
{
    const char *model = spelled(editor, finds->other_model);
    const char *split = edge->ini->is_drawn
                            ? "Copy the line into each state of that Draw module that has a Model of its own"
                            : "Take the line out, and put it back after the rename";
    refuse(editor, "%s also serves %s, which %s keep the name %s. %s%s", place_of(editor, edge), model,
           finds->can_be_named ? "would" : "this edit cannot change, and which may", spelled(editor, edge->name),
           finds->can_be_named ? "Name that model's file too, or give it a line of its own" : split,
           finds->can_be_named || editor->from.bases
               ? ""
               : "; or give the game's files with --base, which may show that it has no such name");
}

/* "MUZZLE" finds MUZZLE01. If that becomes FIRE01, the line must say FIRE. */
static Bytes name_for_line(const Order *order, Bytes asked)
{
    Bytes number = bytes_from(order->old, asked.size);
    size_t stem = order->new.size - number.size;
    return number.size < order->new.size &&text_equal(bytes_from(order->new, stem), number)
               ? bytes_slice(order->new, 0, stem)
               : NO_BYTES;
}

/* A line may spell a part in full, as in "TANK.TURRET". */
static Bytes without_model(Arena *arena, const Edge *edge)
{
    Names models = text_after(edge->name, '.').size ? models_of_bone(arena, edge) : (Names){0};
    FOR_EACH(const Bytes, model, models) {
        if (text_equal(text_before(edge->name, '.'), *model))
            return text_after(edge->name, '.');
    }
    return edge->name;
}

static Bytes respell_line(Editor *editor, const Edge *written)
{
    const Order *order = editor->order;
    if (written->kind != EDGE_BONE || written->ini->is_implied)
        return NO_BYTES;
    Edge edge = *written;
    edge.name = without_model(editor->arena, written);
    LineMatches finds = finds_an_old_name(editor, &edge) ? finds_of(editor, &edge) : (LineMatches){0};
    if (finds.renamed && order->kinds == EDIT_REMOVE_PART) {
        refuse(editor, "%s names %s. Take the name out of that line first", place_of(editor, written),
               spelled(editor, edge.name));
        return NO_BYTES;
    }
    bool is_exact = new_name_of(editor, edge.name).size;
    if (!finds.renamed || (!is_exact && edge_finds_bone(&edge, order->new)))
        return NO_BYTES;
    const char *place = place_of(editor, written);
    Bytes name = is_exact ? new_name_of(editor, edge.name) : name_for_line(order, edge.name);
    if (finds.siblings && !is_exact) {
        warn_of(editor, "%s asks for a numbered series, %s, which no longer includes %s", place,
                spelled(editor, edge.name), spelled(editor, order->new));
        return NO_BYTES;
    }
    if (finds.other_model.size)
        refuse_shared_line(editor, written, &finds);
    else if (finds.siblings)
        refuse(editor, "%s also finds the bones numbered from %s01, which it would lose", place,
               spelled(editor, edge.name));
    else if (!name.size)
        refuse(editor, "%s finds %s as one of a numbered series, so the new name must end in the same number", place,
               spelled(editor, order->old));
    return with_part_replaced(editor->arena, written->name, edge.name, name);
}

static void warn_of_logic(Editor *editor)
{
    const Order *order = editor->order;
    FOR_EACH(const ProjectFile, file, editor->graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(editor->graph, file), EDGES_OF_BONES) {
            if (edge->ini->use == BONE_COSMETIC)
                continue;
            bool finds_old = finds_an_old_name(editor, edge);
            bool finds_new = order->kinds != EDIT_SET_BONE && edge_finds_bone(edge, order->new);
            if ((finds_old || finds_new) && finds_of(editor, edge).in_edited) {
                warn_of(editor, "game logic reads %s (%s), " PLAYERS_NEED_IT,
                        spelled(editor, finds_old ? order->old : order->new), place_of(editor, edge));
                return;
            }
        }
    }
    /* The lines may be the base game's. */
    const LogicBones customary = {0};
    bool is_w3d = editor->files.count && editor->files.items[0]->model.w3d;
    const Bytes names[] = {order->old, order->kinds == EDIT_SET_BONE ? NO_BYTES : order->new};
    for (size_t i = 0; is_w3d && order->kinds != EDIT_RENAME_MESH && i < COUNT_OF(names); i++) {
        if (logic_use_of(&customary, editor->arena, NO_BYTES, names[i])) {
            warn_of(editor, "game logic usually reads a bone named %s, " PLAYERS_NEED_IT, spelled(editor, names[i]));
            return;
        }
    }
}

void follow_bone_lines(Editor *editor)
{
    editor->concerned = with_their_users(editor->arena, editor->graph, editor->named);
    if (editor->order->kinds != EDIT_REMOVE_PART)
        warn_of_logic(editor);
    if (editor->order->kinds != EDIT_SET_BONE)
        follow_lines(editor, respell_line);
}
