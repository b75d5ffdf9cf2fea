/* Names that lead to no file, or to a file that lacks them. */
#include "rules/ref/ref.h"

enum {
    MOST_OBJECTS_SEARCHED = 200
};

/* Without its skeleton a model has a single bone. Zero Hour hangs a part on that, but not the vertices of a skin. */
static Games crash_without_skeleton(const Links *links, const OutlineObject *container)
{
    Games games = 0;
    FOR_EACH(const OutlinePart, part, container->parts) {
        const OutlineObject *object = outline_find(links->from.outline, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
        games |= part->bone > 0 ? GAME_RENEGADE | GAME_GENERALS : 0;
        games |= object && object->needs.count > 1 ? GAMES_PUBLISHED : 0;
    }
    return games;
}

static bool is_skeleton_of_model(const Edge *edge)
{
    return edge->kind == EDGE_SKELETON && edge->object->names == W3D_NAMESPACE_RENDER_OBJECTS;
}

static Games crash_without(const Links *links, const Edge *edge)
{
    if (is_skeleton_of_model(edge))
        return crash_without_skeleton(links, edge->object);
    bool needs_parts = edge->object->id == W3D_COLLECTION || edge->object->id == W3D_LODMODEL;
    return edge->kind == EDGE_POSE || (edge->kind == EDGE_PART && needs_parts) ? GAMES_PUBLISHED : 0;
}

static Severity severity_of(const Links *links, const Edge *edge)
{
    bool can_do_without = edge->kind == EDGE_PART || is_skeleton_of_model(edge);
    return can_do_without && !crash_without(links, edge) ? SEVERITY_WARNING : SEVERITY_ERROR;
}

static const char *consequence_of(const Edge *edge, Severity severity)
{
    if (edge->kind == EDGE_PART)
        return severity == SEVERITY_ERROR ? "The game crashes when it creates the model." : "The part is left out.";
    if (edge->kind == EDGE_BASE)
        return "The game cannot create the model.";
    if (edge->kind == EDGE_POSE)
        return "The game crashes when it plays the animation.";
    if (edge->object->names == W3D_NAMESPACE_ANIMATIONS)
        return "The game refuses the animation.";
    return severity == SEVERITY_ERROR ? "The game gives the model a single bone, and reads past it for the others."
                                      : "The game gives the model a single bone.";
}

static void check_absent(Lint *lint, const Links *links)
{
    EdgeKind kind = rule_kind(lint);
    const Edge *previous = NULL;
    FOR_EACH(const Edge, edge, links->objects) {
        if (edge->kind == kind && edge->target->presence == PRESENCE_UNCHECKED)
            leave_unchecked(lint, edge->target->file_name);
        if (edge->kind != kind || edge->target->presence != PRESENCE_ABSENT)
            continue;
        Severity severity = severity_of(links, edge);
        /* Only the first miss of an object is shown, so the others need no search. */
        bool is_shown = !previous || previous->object != edge->object;
        Bytes similar =
            is_shown ? suggest_object(&links->from, edge_namespace(edge), edge->name, edge->target) : NO_BYTES;
        about_outlined(lint, edge->object);
        report_at(lint, severity, 1, place_of_edge(edge), "the %s %s is missing: there is no file %s%s",
                  edge_noun(edge), shown(lint, edge->name), shown(lint, edge->target->file_name),
                  did_you_mean(lint, similar));
        crashes_in(lint, crash_without(links, edge));
        advise(lint, "%s Add the file, or correct the name and export again.", consequence_of(edge, severity));
        advise_on_odd_letters(lint, edge->name);
        if (stem_surely_meant(&links->from, KIND_W3D, name_stem(edge->target->file_name)).size)
            rank(lint, URGENCY_HIGH);
        blame_name(lint, edge->target->file_name, "there is no file %s for the %s %s",
                   shown(lint, edge->target->file_name), edge_noun(edge), shown(lint, edge->name));
        previous = edge;
    }
}

static const Rule missing_skeleton = {
    .id = "ref/missing-skeleton",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE | SYMPTOM_CRASH | SYMPTOM_ANIMATION,
    .summary = "The skeleton of a model or animation is in no file",
    .meaning = "A skeleton that is not in the same file is loaded from the file of its name, which neither the project "
               "nor a base has. It is only a warning for a model that uses no bone but the root.",
    .effect = "The game refuses an animation. It gives a model a single bone, and reads past it for the others.",
    .evidence = "assetmgr.cpp: Get_HTree; animobj.cpp: the constructor; hrawanim.cpp: Load_W3D",
    .remedy = "Add the file, or correct the name and export again.",
    .check.links = check_absent,
    .kind = EDGE_SKELETON,
};

static const Rule missing_part = {
    .id = "ref/missing-part",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_CRASH,
    .summary = "A part that belongs to another model is in no file",
    .meaning =
        "The part TANK.TURRET, or TANK, is loaded from tank.w3d, which neither the project nor a base has. It is "
        "an error in a collection or LODModel, and a warning elsewhere.",
    .effect = "An HLod, HModel or aggregate leaves the part out. A collection or LODModel crashes the game.",
    .evidence = "assetmgr.cpp: Create_Render_Obj; hlod.cpp, collect.cpp, distlod.cpp: the constructors",
    .remedy = "Add the file, or correct the name and export again.",
    .check.links = check_absent,
    .kind = EDGE_PART,
};

static const Rule missing_base_model = {
    .id = "ref/missing-base-model",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "The model that an aggregate adds to is in no file",
    .meaning = "An aggregate is another model with attachments. That model is loaded from the file of its name, which "
               "neither the project nor a base has.",
    .effect = "The game cannot create the model.",
    .evidence = "agg_def.cpp: AggregateDefClass::Create",
    .remedy = "Add the file, or build the aggregate on another model.",
    .check.links = check_absent,
    .kind = EDGE_BASE,
};

static const Rule missing_pose = {
    .id = "ref/missing-pose",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A pose of a morph animation is in no file",
    .meaning = "The pose HEAD_SKL.SMILE is an animation in smile.w3d, which neither the project nor a base has.",
    .effect = "The game crashes when it plays the animation.",
    .evidence = "hmorphanim.cpp: read_channel, Get_Translation; assetmgr.cpp: Get_HAnim",
    .remedy = "Add the file, or correct the name and export again.",
    .check.links = check_absent,
    .kind = EDGE_POSE,
};

/* Searches from the end, where a model stands after its parts. */
static const char *what_it_defines(Lint *lint, const Links *links, const Edge *edge)
{
    Bytes similar = suggest_object(&links->from, edge_namespace(edge), edge->name, edge->target);
    const Outline *outline = edge->target->outline;
    for (size_t i = 1; !similar.size && i <= outline->objects.count && i <= MOST_OBJECTS_SEARCHED; i++) {
        const OutlineObject *object = &outline->objects.items[outline->objects.count - i];
        if (object->names == edge_namespace(edge))
            return arena_format(lint->arena, "; it has %s", shown(lint, object->name));
    }
    return did_you_mean(lint, similar);
}

static void check_undefined(Lint *lint, const Links *links)
{
    const Edge *previous = NULL;
    FOR_EACH(const Edge, edge, links->objects) {
        if (edge->target->presence != PRESENCE_UNDEFINED)
            continue;
        Severity severity = severity_of(links, edge);
        bool is_shown = !previous || previous->object != edge->object || previous->kind != edge->kind;
        about_outlined(lint, edge->object);
        report_at(lint, severity, 1, place_of_edge(edge), "%s does not define the %s %s%s",
                  resolution_place(lint->arena, edge->target), edge_noun(edge), shown(lint, edge->name),
                  is_shown ? what_it_defines(lint, links, edge) : "");
        crashes_in(lint, crash_without(links, edge));
        advise(lint, "%s Export that file again under its present name, or correct the name here.",
               consequence_of(edge, severity));
        blame_undefined(lint, edge->target, edge->name);
        previous = edge;
    }
}

static const Rule undefined_name = {
    .id = "ref/undefined-name",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .follows_from = MISNAMED_FILE,
    .summary = "The file that a name leads to does not define it",
    .meaning = "The game opens the file of a skeleton's, part's or pose's name, and then goes by the names inside it. "
               "Renaming a file does not change those. The severity is that of the missing skeleton, part or pose.",
    .effect = "The game goes on as if the file were missing, and reads it again each time that it needs the name.",
    .evidence = "assetmgr.cpp: Create_Render_Obj, Get_HTree, Get_HAnim",
    .remedy = "Export that file again under its present name, or correct the name here.",
    .check.links = check_undefined,
};

const RuleGroup ref_missing_rules =
    RULE_GROUP(&missing_skeleton, &missing_part, &missing_base_model, &missing_pose, &undefined_name);
