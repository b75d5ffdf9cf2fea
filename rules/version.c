/* Version fields. No game refuses a version, but the loaders change what they do below 3.0 and below 4.1.
 * No repair here: a version says how the data is meant, so raising it would change the model. */
#include "rules/prelude.h"

#define FIRST_VERSION W3D_VERSION(1, 0)

enum {
    HIGHEST_MINOR = 9,
    CAMERA_ALIGNED = 0x10000,
    CAMERA_ORIENTED = 0x60000
};

static const char *spelled(Lint *lint, uint32_t version)
{
    return arena_format(lint->arena, "%u.%u", version >> 16, version & UINT16_MAX);
}

static Bytes version_field(const W3dChunk *header)
{
    return bytes_slice(header->payload, 0, sizeof(uint32_t));
}

static bool is_known(const W3dType *type, uint32_t version)
{
    if (version == type->version || (version == 0 && type->version_optional))
        return true;
    if (version > type->version)
        return version == type->later_version;
    return version >= FIRST_VERSION && (version & UINT16_MAX) <= HIGHEST_MINOR;
}

static void check_header(Lint *lint, const W3dObject *object, const W3dChunk *chunk)
{
    const W3dType *type = chunk->type;
    if (!type || !type->version)
        return;
    uint32_t version = bytes_u32(chunk->payload, 0);
    if (!is_known(type, version))
        report(lint, version_field(chunk), "%s version %s is unknown; the current one is %s",
               chunk == object->header ? "its" : type->name, spelled(lint, version), spelled(lint, type->version));
}

static void check_unknown(Lint *lint, const W3dObject *object)
{
    check_header(lint, object, object->chunk);
    W3D_FOR_CHILDREN(child, object->chunk)
        check_header(lint, object, child);
}

static const Rule unknown = {
    .id = "version/unknown",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .summary = "A header has a version that no known exporter writes",
    .meaning = "The current versions are 4.2 for meshes, HModels and collections, 4.1 for skeletons and uncompressed "
               "animations, 0.1 for compressed and morph animations, 2.0 for emitters, 1.3 for aggregates and 1.0 for "
               "the rest. Older ones are known too, as are the later games' 5.0 for meshes and boxes and 1.0 for "
               "compressed animations.",
    .effect = "The game does not refuse it, but the data may not mean what the game takes it to.",
    .evidence = "w3d_file.h",
    .remedy = "Look at the model in the game. If it is wrong, export it with a known exporter.",
    .check.object = check_unknown,
};

static void check_other_game(Lint *lint, const W3dFile *file)
{
    if (lint->profile->games & GAMES_LATER)
        return;
    FOR_EACH(const W3dObject, object, file->objects) {
        bool is_ordinary = (lint->profile->traits & TRAIT_LATER_EXPORTER) && !object->animation;
        if (!is_ordinary && object->readable && object->version &&
            object->version == object->header->type->later_version)
            report(lint, version_field(object->header),
                   "exported for another game: %s %s has version %s, but %s's is %s", object->noun,
                   shown(lint, object->name), spelled(lint, object->version), lint->profile->title,
                   spelled(lint, object->header->type->version));
    }
}

static const Rule other_game = {
    .id = "version/other-game",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A header has the version of a later game",
    .meaning = "The exporters for BFME and W3D Hub write 5.0 on meshes and boxes, and 1.0 on compressed animations. "
               "This needs a named `--game`. Chunks that the game cannot read are reported by `chunk/other-game`.",
    .effect = "The game loads it like its own version.",
    .differences = {{GAME_RENEGADE, "Version 5.0 is not reported, since most art for it now has that."}},
    .evidence = "meshmdlio.cpp: MeshModelClass::Load_W3D; hcanim.cpp: HCompressedAnimClass::Load_W3D",
    .remedy = "Nothing needs to be done.",
    .check.w3d = check_other_game,
};

static bool is_skin(const W3dObject *object)
{
    return object->mesh && object->mesh->influences.count;
}

/* Whether the loader adds 1 to the object's bone numbers. */
static bool is_shifted(const W3dObject *object)
{
    const W3dChunk *chunk = object->chunk;
    return object->version < W3D_FIRST_VERSION_WITH_ROOT &&
           (object->hierarchy || is_skin(object) || w3d_is(chunk, W3D_ANIMATION) || w3d_is(chunk, W3D_HMODEL));
}

static void check_old(Lint *lint, const W3dObject *object)
{
    if (is_shifted(object))
        report(lint, version_field(object->header), "its version is %s, so the game adds 1 to its bone numbers",
               spelled(lint, object->version));
}

static const Rule old = {
    .id = "version/implied-root",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "An object is from before version 3.0, when skeletons had no root bone",
    .meaning = "The game gives such a skeleton a root bone named RootTransform, and adds 1 to the bone numbers of such "
               "a skeleton, skin, HModel or uncompressed animation. Findings give the numbers after that shift.",
    .effect = "It loads as it was meant to.",
    .evidence = "Load_W3D of htree.cpp, hrawanim.cpp, hmdldef.cpp and meshmdlio.cpp",
    .remedy = "Nothing needs to be done. Do not raise the version by hand.",
    .check.object = check_old,
};

/* The skeleton in this file whose bones the object counts, or NULL. */
static const W3dHierarchy *skeleton_of(const W3dFile *file, const W3dObject *object)
{
    if (is_skin(object))
        object = w3d_find(file, W3D_NAMESPACE_RENDER_OBJECTS, object->mesh->container);
    if (object && object->animation)
        return w3d_find_hierarchy(file, object->animation->hierarchy);
    return object && object->container ? w3d_find_hierarchy(file, object->container->hierarchy) : NULL;
}

static bool stores_root(const W3dHierarchy *tree)
{
    return !tree->has_implied_root || text_is(w3d_pivot(tree, 1).name, "RootTransform");
}

static void check_bone_shift(Lint *lint, const W3dObject *object)
{
    if (!is_shifted(object) || !is_known(object->header->type, object->version))
        return;
    const W3dHierarchy *tree = object->hierarchy ? object->hierarchy : skeleton_of(lint->w3d, object);
    if (!tree || !stores_root(tree) || (!object->hierarchy && tree->has_implied_root))
        return;
    Bytes field = version_field(object->header);
    const char *version = spelled(lint, object->version);
    if (object->hierarchy)
        report(lint, field, "its version is %s, from before root bones, but it stores one", version);
    else
        report(lint, field, "its version is %s, from before root bones, but skeleton %s has version %s", version,
               shown(lint, tree->object->name), spelled(lint, tree->object->version));
}

static const Rule bone_shift = {
    .id = "version/bone-shift",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .summary = "A version below 3.0 stands among data that already counts the root bone",
    .meaning = "Below version 3.0 the game adds a root bone, and 1 to each bone number, going by each object's own "
               "version. An exporter writes a whole file one way, so an old version beside a newer skeleton, or on a "
               "skeleton that stores its root, was probably changed by hand.",
    .effect = "If so, each part or motion lands on the neighbour of its bone.",
    .evidence = "Load_W3D of htree.cpp, hrawanim.cpp, hmdldef.cpp and meshmdlio.cpp",
    .remedy = "Export the whole model again.",
    .check.object = check_bone_shift,
};

/* Influences make a skin at any version. */
static void check_geometry_type(Lint *lint, const W3dMesh *mesh)
{
    const W3dObject *object = mesh->object;
    uint32_t geometry = mesh->attributes & W3D_MESH_GEOMETRY_BITS;
    if (object->version < W3D_FIRST_VERSION_WITH_GEOMETRY &&
        (geometry == CAMERA_ALIGNED || geometry == CAMERA_ORIENTED))
        report(lint, version_field(object->header), "it is set to face the camera, which needs version 4.1, not %s",
               spelled(lint, object->version));
}

static const Rule geometry_type = {
    .id = "version/geometry-type-ignored",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A mesh is too old for its geometry type",
    .meaning = "The game applies the geometry types camera-aligned and camera-oriented only from mesh version 4.1 on.",
    .effect = "The mesh does not turn toward the camera.",
    .evidence = "meshmdlio.cpp: MeshModelClass::Load_W3D",
    .remedy = "Export the mesh with a current exporter.",
    .check.mesh = check_geometry_type,
};

const RuleGroup version_rules = RULE_GROUP(&unknown, &other_game, &old, &bone_shift, &geometry_type);
