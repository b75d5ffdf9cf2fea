/* What containers ask of their own file. For a name that it has not met, the engine opens the file that is named before
 * the dot, so a name that leads back here must be defined here. The ref family follows the rest. */
#include "rules/prelude.h"

/* Whether nothing but this file could supply it. */
static bool can_only_be_here(const Lint *lint, const W3dPart *part)
{
    return !part->name.size || names_this_file(lint, text_before(part->name, '.'));
}

static bool is_missing(const Lint *lint, const W3dObject *container, const W3dPart *part)
{
    if (part->role == W3D_ROLE_PROXY || object_for(lint->w3d, part))
        return false;
    bool is_own = can_only_be_here(lint, part) || text_equal(text_before(part->name, '.'), container->name);
    return is_own && text_is_terminated(part->name_field) && !text_is(part->name, "NULL");
}

/* Collections and LODModels use their parts without a test. */
static bool is_fatal(const Lint *lint, const W3dObject *container, const W3dPart *part)
{
    return (w3d_is(container->chunk, W3D_COLLECTION) || w3d_is(container->chunk, W3D_LODMODEL)) &&
           can_only_be_here(lint, part);
}

static void report_missing_parts(Lint *lint, const W3dObject *object, const NameMap *misnamed, bool fatal)
{
    about_object(lint, object);
    FOR_EACH(const W3dPart, part, object->container->parts) {
        if (is_fatal(lint, object, part) != fatal || !is_missing(lint, object, part) ||
            name_map_find(misnamed, part->name))
            continue;
        const char *role = part->role == W3D_ROLE_BASE ? "base model" : "part";
        if (part->name.size)
            report(lint, part->name_field, "its %s %s is not in this file", role, shown(lint, part->name));
        else
            report(lint, part->name_field, "it has a %s without a name", role);
        if (part->name.size && object->container->hierarchy_field.size)
            suggest_edit(lint, "If it is meant to be gone", "remove-part", w3d_part_name(part->name), NO_BYTES,
                         lint->source);
        if (part->role == W3D_ROLE_BASE)
            advise(lint, "The game creates nothing for it. Save the aggregate again, under a name of its own.");
    }
}

static void check_parts(Lint *lint, const W3dFile *file)
{
    bool fatal = rule_kind(lint) == HARM_CRASH;
    if (!w3d_names_are_complete(file))
        return;
    /* Those have the finding of their name, unless the game crashes for want of them. */
    NameMap misnamed = !fatal ? w3d_misnamed_parts(lint->arena, file, path_stem(lint->source->location)) : (NameMap){0};
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->container)
            report_missing_parts(lint, object, &misnamed, fatal);
    }
}

static const Rule missing_part = {
    .id = "model/missing-part",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .summary = "A model names a part of its own that its file lacks",
    .meaning = "A part whose name starts with that of its model, or of the file, belongs in the same file.",
    .effect = "The game leaves the part out, and reads a file in vain each time that it creates the model.",
    .evidence = "hlod.cpp: HLodClass constructors; agg_def.cpp: Attach_Subobjects; assetmgr.cpp: Create_Render_Obj",
    .remedy = "Export the model again, rather than removing or renaming its meshes in the file.",
    .check.w3d = check_parts,
    .kind = HARM_MISSING,
};

static const Rule missing_required_part = {
    .id = "model/missing-required-part",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A collection or LODModel names a part of its own that its file lacks",
    .meaning = "A part whose name starts with that of the file can only come from that file. Unlike an HLod, a "
               "collection or LODModel cannot do without one.",
    .effect = "The game crashes when it creates the model.",
    .evidence = "collect.cpp: CollectionClass constructor; distlod.cpp: DistLODClass constructor",
    .remedy = "Export the model again.",
    .check.w3d = check_parts,
    .kind = HARM_CRASH,
};

/* An animation suffers more from the same lack, and has the finding. */
static bool animates_own_skeleton(const Lint *lint, const W3dFile *file)
{
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->animation && names_this_file(lint, object->animation->hierarchy))
            return true;
    }
    return false;
}

static bool uses_only_the_root(Lint *lint, const W3dContainer *container)
{
    FOR_EACH(const W3dPart, part, container->parts) {
        const W3dObject *object = object_for(lint->w3d, part);
        const W3dMesh *skin = object && object->mesh && object->mesh->influences.count ? object->mesh : NULL;
        if (part->bone > 0 || (skin && w3d_survey(lint->arena, skin)->highest_bone + w3d_bone_shift(skin) > 0))
            return false;
    }
    return true;
}

static void check_missing_skeleton(Lint *lint, const W3dFile *file)
{
    if (!w3d_names_are_complete(file) || animates_own_skeleton(lint, file))
        return;
    FOR_EACH(const W3dObject, object, file->objects) {
        const W3dContainer *container = object->container;
        if (!container || !container->hierarchy.size || !names_this_file(lint, container->hierarchy) ||
            w3d_find(file, W3D_NAMESPACE_HIERARCHIES, container->hierarchy))
            continue;
        about_object(lint, object);
        report_as(lint, uses_only_the_root(lint, container) ? SEVERITY_WARNING : SEVERITY_ERROR,
                  container->hierarchy_field, "its skeleton %s is named like this file, which does not hold it",
                  shown(lint, container->hierarchy));
    }
}

static const Rule missing_skeleton = {
    .id = "model/missing-skeleton",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A model's skeleton should be in its own file, but is not",
    .meaning = "The game looks for a skeleton in the file of the same name, which here is the model's own. It is only "
               "a warning for a model that uses no bone but the root.",
    .effect = "The model gets a single bone. Parts and skins on any other are misplaced, or crash the game.",
    .differences = {{GAME_ZERO_HOUR, "Rigid parts are moved to the root bone."}},
    .evidence = "animobj.cpp: Animatable3DObjClass constructor; hlod.cpp: add_lod_model",
    .remedy = "Export the model with its skeleton, or on a skeleton file of another name.",
    .check.w3d = check_missing_skeleton,
};

static void check_repeated_part(Lint *lint, const W3dContainer *container)
{
    NameMap seen = {0};
    FOR_EACH(const W3dPart, part, container->parts) {
        if (part->role != W3D_ROLE_PART || !part->bone_field.size)
            continue;
        const char *name = shown(lint, part->name);
        const char *place = arena_format(lint->arena, "%u %u %s", part->level, part->bone, name);
        if (name_map_add(&seen, lint->arena, text_of(place), part))
            report(lint, part->name_field, "it lists %s twice on bone %u", name, part->bone);
    }
}

static const Rule repeated_part = {
    .id = "model/repeated-part",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A model lists one part twice on one bone",
    .meaning = "Two objects in the scene usually have one name, once it is cut to 15 characters.",
    .effect = "The game draws the part twice in the same place.",
    .evidence = "hlod.cpp: HLodClass constructors",
    .remedy = "Give the objects names of their own, and export again.",
    .check.container = check_repeated_part,
};

/* A container on the way down from the one where a walk began, and how many of its parts have been followed. The walk
 * keeps its own stack, since a file can nest them to any depth. */
typedef struct Descent {
    const W3dObject *object;
    size_t followed;
} Descent;

typedef enum Visit {
    VISIT_NOT_YET,
    VISIT_UNDER_WAY,
    VISIT_OVER,
} Visit;

static void walk_parts(Lint *lint, const W3dFile *file, const W3dObject *start, Visit *visits)
{
    VECTOR(Descent) path = {0};
    VECTOR_PUSH(lint->arena, &path, (Descent){start, 0});
    while (path.count) {
        Descent *last = VECTOR_LAST(path);
        const W3dContainer *container = last->object->container;
        bool is_over = last->followed == container->parts.count;
        visits[last->object - file->objects.items] = is_over ? VISIT_OVER : VISIT_UNDER_WAY;
        if (is_over) {
            path.count--;
            continue;
        }
        const W3dPart *part = &container->parts.items[last->followed++];
        const W3dObject *inner = object_for(file, part);
        Visit visit = inner && inner->container ? visits[inner - file->objects.items] : VISIT_OVER;
        about_object(lint, last->object);
        if (inner == last->object)
            report(lint, part->name_field, "it names itself as a part");
        else if (visit == VISIT_UNDER_WAY)
            report(lint, part->name_field, "it holds %s, which in turn holds it", shown(lint, inner->name));
        else if (visit == VISIT_NOT_YET)
            VECTOR_PUSH(lint->arena, &path, (Descent){inner, 0});
    }
}

static void check_cycle(Lint *lint, const W3dFile *file)
{
    Visit *visits = ARENA_ARRAY(lint->arena, Visit, file->objects.count);
    for (size_t i = 0; i < file->objects.count; i++) {
        if (file->objects.items[i].container && visits[i] == VISIT_NOT_YET)
            walk_parts(lint, file, &file->objects.items[i], visits);
    }
}

static const Rule cycle = {
    .id = "model/contains-itself",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A model is one of its own parts",
    .meaning = "A model names itself as a part, attachment or base, directly or through other models of its file.",
    .effect = "The game creates copies within copies until it crashes.",
    .evidence = "hlod.cpp, collect.cpp, distlod.cpp: the constructors; agg_def.cpp: AggregateDefClass::Create",
    .remedy = "Give the model a name that none of its attached objects has, and export again.",
    .check.w3d = check_cycle,
};

const RuleGroup model_part_rules =
    RULE_GROUP(&missing_part, &missing_required_part, &missing_skeleton, &repeated_part, &cycle);
