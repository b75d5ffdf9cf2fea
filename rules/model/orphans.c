/* Meshes and boxes that no container in their file puts to use. */
#include "formats/w3d/file.h"
#include "rules/model/model.h"

enum {
    LONGEST_MODEL_NAME = 15
};

/* The model that a mesh or box is a part of, by its own account. Empty for none. */
static Bytes owner_of(const W3dObject *object)
{
    if (object->mesh)
        return object->mesh->container;
    return w3d_is_box(object) && text_after(object->name, '.').size ? text_before(object->name, '.') : NO_BYTES;
}

/* For each object of the file, whether a container names it. NULL if one cannot be read, and so might name any. */
static const bool *objects_in_use(Lint *lint, const W3dFile *file)
{
    if (!w3d_names_are_complete(file))
        return NULL;
    NameMap named = {0};
    FOR_EACH(const W3dObject, object, file->objects) {
        if (!object->readable && w3d_is_container(object->chunk))
            return NULL;
        if (!object->container)
            continue;
        FOR_EACH(const W3dPart, part, object->container->parts)
            name_map_add(&named, lint->arena, part->name, part);
    }
    bool *in_use = ARENA_ARRAY(lint->arena, bool, file->objects.count);
    for (size_t i = 0; i < file->objects.count; i++)
        in_use[i] = name_map_find(&named, file->objects.items[i].full_name) != NULL;
    return in_use;
}

static bool has_owner_here(const W3dFile *file, const W3dObject *object)
{
    return w3d_find(file, W3D_NAMESPACE_RENDER_OBJECTS, owner_of(object)) != NULL;
}

/* A longer name has run out of its field, which is a fault of its own. */
static bool is_orphan(const W3dFile *file, const W3dObject *object)
{
    size_t length = owner_of(object).size;
    return length && length <= LONGEST_MODEL_NAME && !has_owner_here(file, object);
}

static void check_missing_container(Lint *lint, const W3dFile *file)
{
    size_t first = 0;
    while (first < file->objects.count && !is_orphan(file, &file->objects.items[first]))
        first++;
    const bool *in_use = first < file->objects.count ? objects_in_use(lint, file) : NULL;
    for (size_t i = first; in_use && i < file->objects.count; i++) {
        const W3dObject *object = &file->objects.items[i];
        if (!in_use[i] && is_orphan(file, object))
            report(lint, w3d_whole(object->chunk), "%s %s is a part of the model %s, which this file does not hold",
                   object->noun, shown(lint, object->name), shown(lint, owner_of(object)));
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
    .check.w3d = check_missing_container,
};

static void check_unused_part(Lint *lint, const W3dFile *file)
{
    const bool *in_use = objects_in_use(lint, file);
    for (size_t i = 0; in_use && i < file->objects.count; i++) {
        const W3dObject *object = &file->objects.items[i];
        if (!in_use[i] && has_owner_here(file, object))
            report(lint, w3d_whole(object->chunk), "%s %s is not among the parts of its model %s", object->noun,
                   shown(lint, object->name), shown(lint, owner_of(object)));
    }
}

static const Rule unused_part = {
    .id = "model/unused-part",
    .severity = SEVERITY_INFO,
    .harm = HARM_MISSING,
    .summary = "No model in the file uses a mesh or box",
    .meaning = "It carries the name of a model that does not list it. Another file can still ask for it by name.",
    .effect = "The game loads it, but does not show it with the model.",
    .evidence = "hlod.cpp: HLodClass constructors",
    .remedy = "Export the model again, with or without that part.",
    .check.w3d = check_unused_part,
};

static bool is_lone_skin(const W3dObject *object)
{
    return object->mesh && object->mesh->influences.count && !object->mesh->container.size;
}

static void check_skin_alone(Lint *lint, const W3dFile *file)
{
    size_t first = 0;
    while (first < file->objects.count && !is_lone_skin(&file->objects.items[first]))
        first++;
    const bool *in_use = first < file->objects.count ? objects_in_use(lint, file) : NULL;
    for (size_t i = first; in_use && i < file->objects.count; i++) {
        const W3dObject *object = &file->objects.items[i];
        about_object(lint, object);
        if (!in_use[i] && is_lone_skin(object))
            report(lint, w3d_whole(object->chunk), "it is a skin, but belongs to no model that could give it bones");
    }
}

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
    .check.w3d = check_skin_alone,
};

const RuleGroup model_orphan_rules = RULE_GROUP(&missing_container, &unused_part, &skin_alone);
