/* Meshes and boxes that no container in their file puts to use. */
#include "rules/prelude.h"

enum {
    LONGEST_MODEL_NAME = 15
};

typedef enum Orphan {
    OWNERLESS,
    UNLISTED,
    LONE_SKIN,
} Orphan;

/* The model that a mesh or box is a part of, by its own account. Empty for none. */
static Bytes owner_of(const W3dObject *object)
{
    if (object->mesh)
        return object->mesh->container;
    return w3d_is_box(object) && text_after(object->name, '.').size ? text_before(object->name, '.') : NO_BYTES;
}

/* NULL if a container cannot be read, and so might name any. */
static const NameMap *parts_named(Lint *lint, const W3dFile *file)
{
    NameMap *named = ARENA_NEW(lint->arena, NameMap);
    FOR_EACH(const W3dObject, object, file->objects) {
        if (!object->readable && w3d_is_container(object->chunk))
            return NULL;
        if (!object->container)
            continue;
        FOR_EACH(const W3dPart, part, object->container->parts)
            name_map_add(named, lint->arena, part->name, part);
    }
    return w3d_names_are_complete(file) ? named : NULL;
}

/* Whether it is such an orphan, unless a container names it. An owner's name that is too long has run out of its field,
 * which is a fault of its own. */
static bool may_be_orphan(const W3dFile *file, const W3dObject *object, Orphan orphan)
{
    Bytes owner = owner_of(object);
    if (!owner.size)
        return orphan == LONE_SKIN && object->mesh && object->mesh->influences.count;
    if (orphan == LONE_SKIN || (orphan == OWNERLESS && owner.size > LONGEST_MODEL_NAME))
        return false;
    return orphan == (w3d_find(file, W3D_NAMESPACE_RENDER_OBJECTS, owner) ? UNLISTED : OWNERLESS);
}

static void check_orphans(Lint *lint, const W3dFile *file)
{
    const NameMap *named = NULL;
    FOR_EACH(const W3dObject, object, file->objects) {
        if (!may_be_orphan(file, object, rule_kind(lint)))
            continue;
        named = named ? named : parts_named(lint, file);
        if (!named)
            return;
        if (name_map_find(named, object->full_name))
            continue;
        if (rule_kind(lint) == OWNERLESS) {
            report(lint, w3d_whole(object->chunk), "%s %s is a part of the model %s, which this file does not hold",
                   object->noun, shown(lint, object->name), shown(lint, owner_of(object)));
        } else if (rule_kind(lint) == UNLISTED) {
            report(lint, w3d_whole(object->chunk), "%s %s is not among the parts of its model %s", object->noun,
                   shown(lint, object->name), shown(lint, owner_of(object)));
        } else {
            about_object(lint, object);
            report(lint, w3d_whole(object->chunk), "it is a skin, but belongs to no model that could give it bones");
        }
    }
}

static const Rule missing_container = {
    .id = "model/missing-container",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "Meshes name a model that their file lacks",
    .meaning = "Exporters write a model's meshes and boxes first, and last the HLod that puts them together. A file "
               "without it has usually been cut short, just where a chunk ends.",
    .effect = "The game finds no model of that name here, and shows nothing.",
    .evidence = "assetmgr.cpp: Create_Render_Obj",
    .remedy = "Copy or export the file again.",
    .check.w3d = check_orphans,
    .kind = OWNERLESS,
};

static const Rule unused_part = {
    .id = "model/unused-part",
    .severity = SEVERITY_INFO,
    .harm = HARM_MISSING,
    .summary = "No model in the file uses a mesh or box",
    .meaning = "It carries the name of a model that does not list it. Another file can still ask for it by name.",
    .effect = "The game loads it, but does not show it with the model.",
    .evidence = "hlod.cpp: HLodClass constructors",
    .remedy = "Export the model again, with or without that part.",
    .check.w3d = check_orphans,
    .kind = UNLISTED,
};

static const Rule skin_alone = {
    .id = "model/skin-without-model",
    .severity = SEVERITY_WARNING,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A skin is exported as a mesh of its own",
    .meaning = "A skin takes its bones from the model that holds it. This one names no model, and none in its file "
               "lists it.",
    .effect = "The game crashes if it draws the mesh by itself.",
    .evidence = "mesh.cpp: MeshClass::Get_Deformed_Vertices",
    .remedy = "Export it as a hierarchical model, or remove its binding to the bones.",
    .check.w3d = check_orphans,
    .kind = LONE_SKIN,
};

const RuleGroup model_orphan_rules = RULE_GROUP(&missing_container, &unused_part, &skin_alone);
