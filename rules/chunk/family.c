/* Reports damage, and tells that which a loader does not survive. It refuses most damaged objects, and the game goes on
 * without them. */
#include "rules/chunk/family.h"

#include "rules/aabtree.h"

/* The first child of a wrapper as a loader reads it, if that is the whole header which it asks for. */
static Bytes leading_header(const W3dChunk *wrapper, W3dId id)
{
    W3dClaim first = w3d_claim_at(wrapper->payload);
    return first.id == id && first.payload.size >= w3d_head_size(w3d_type_in(wrapper->type, id)) ? first.payload
                                                                                                 : NO_BYTES;
}

static bool has_corner_beyond(const W3dChunk *mesh, uint32_t vertices)
{
    W3dMesh view = {.triangles = w3d_records(w3d_child(mesh, W3D_TRIANGLES))};
    for (uint32_t i = 0; i < view.triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(&view, i);
        if (triangle.corners[0] >= vertices || triangle.corners[1] >= vertices || triangle.corners[2] >= vertices)
            return true;
    }
    return false;
}

/* A short array of geometry ends the mesh there. A short one of ids or nodes repeats its last element, if it has one.
 */
static bool is_read_past(const W3dChunk *array, bool is_skin)
{
    switch (array->type->id) {
    case W3D_STAGE_TEXCOORDS:
    case W3D_AABTREE_POLYINDICES:
        return true;
    case W3D_VERTEX_MATERIAL_IDS:
    case W3D_SHADER_IDS:
    case W3D_TEXTURE_IDS:
    case W3D_AABTREE_NODES:
        return !w3d_records(array).count;
    case W3D_VERTICES:
    case W3D_VERTEX_NORMALS:
    case W3D_TRIANGLES:
        return is_skin; /* it is left without its bones */
    default:
        return false;
    }
}

static Games mesh_crashes(const Lint *lint, const W3dChunk *mesh, const W3dMisfit *misfit)
{
    Bytes header = leading_header(mesh, W3D_MESH_HEADER3);
    if (!header.size)
        return GAME_RENEGADE; /* the destructor of the refused mesh uses the model that it has just released */
    if (misfit->kind != W3D_MISFIT_ELEMENT_COUNT)
        return 0;
    const EngineLimits *limits = lint->profile->limits;
    uint32_t vertices = bytes_u32(header, W3D_MESH_VERTEX_COUNT);
    uint32_t triangles = bytes_u32(header, W3D_MESH_TRIANGLE_COUNT);
    if (!vertices || !triangles || vertices > limits->vertices || triangles > most_triangles(limits, 1) ||
        has_corner_beyond(mesh, vertices))
        return GAMES_PUBLISHED;
    bool is_skin = (bytes_u32(header, W3D_MESH_ATTRIBUTES) & W3D_MESH_GEOMETRY_BITS) == W3D_MESH_GEOMETRY_SKIN;
    for (const W3dMisfit *other = misfit; other <= VECTOR_LAST(lint->w3d->misfits) && w3d_holds(mesh, other->chunk);
         other++) {
        if (other->kind == misfit->kind && other->actual < other->declared && is_read_past(other->chunk, is_skin))
            return GAMES_PUBLISHED;
    }
    return 0;
}

/* An array gives up at the first part that it cannot read. The HLod goes on, and uses the names that were never set. */
static bool lacks_parts(const W3dChunk *array)
{
    uint32_t declared = bytes_u32(leading_header(array, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER), 0);
    const W3dChunk *part = array + 2;
    for (; declared && part < w3d_behind(array) && w3d_is(part, W3D_HLOD_SUB_OBJECT); declared--, part++) {
        if (part->payload.size < w3d_head_size(part->type))
            break;
    }
    return declared;
}

static Games hlod_crashes(const W3dChunk *hlod)
{
    W3D_FOR_CHILDREN(array, hlod) {
        if ((w3d_is(array, W3D_HLOD_LOD_ARRAY) || w3d_is(array, W3D_HLOD_AGGREGATE_ARRAY)) && lacks_parts(array))
            return leading_header(hlod, W3D_HLOD_HEADER).size ? GAMES_PUBLISHED : 0;
    }
    return 0;
}

/* What the file's own models make of a skeleton with so few bones. Zero Hour hangs a part on the root instead. */
static Games crashes_beyond_bones(const W3dFile *file, uint64_t bones)
{
    Games games = 0;
    FOR_EACH(const W3dObject, object, file->objects) {
        for (uint32_t i = 0; object->mesh && i < object->mesh->influences.count; i++)
            games |= w3d_skin_bone(object->mesh, i) >= bones ? GAMES_PUBLISHED : 0;
        for (size_t i = 0; object->container && i < object->container->parts.count; i++) {
            const W3dPart *part = &object->container->parts.items[i];
            games |= part->role == W3D_ROLE_PART && part->bone >= bones ? GAME_RENEGADE | GAME_GENERALS : 0;
        }
    }
    return games;
}

/* In place of a refused skeleton, a model gets a single bone. Without their chunk, the bones have no parents. */
static Games skeleton_crashes(const W3dFile *file, const W3dChunk *skeleton, const W3dMisfit *misfit)
{
    if (!leading_header(skeleton, W3D_HIERARCHY_HEADER).size)
        return crashes_beyond_bones(file, 1);
    if (misfit->kind == W3D_MISFIT_ELEMENT_COUNT && w3d_is(misfit->chunk, W3D_PIVOTS))
        return crashes_beyond_bones(file, misfit->actual < misfit->declared ? 1 : misfit->declared);
    return misfit->kind == W3D_MISFIT_MISSING && crashes_beyond_bones(file, 1) ? GAMES_PUBLISHED : 0;
}

/* Those in which this damage to a top-level chunk ends in a crash, or in memory that is not the object's. */
static Games games_that_crash(const Lint *lint, const W3dChunk *object, const W3dMisfit *misfit)
{
    if (w3d_is(object, W3D_MESH))
        return mesh_crashes(lint, object, misfit);
    if (w3d_is(object, W3D_HLOD))
        return hlod_crashes(object);
    if (object == w3d_child(lint->w3d->root, W3D_HIERARCHY)) /* exporters write one, for the file's own models */
        return skeleton_crashes(lint->w3d, object, misfit);
    if (misfit->kind != W3D_MISFIT_CHILD_COUNT)
        return 0;
    /* An HModel stores every node that it meets, and a morph animation releases every channel that it declares. */
    bool is_fatal =
        w3d_is(object, W3D_HMODEL) || (w3d_is(object, W3D_MORPH_ANIMATION) && misfit->actual < misfit->declared);
    return is_fatal ? GAMES_PUBLISHED : 0;
}

void report_misfit(Lint *lint, Severity severity, const W3dMisfit *misfit)
{
    const W3dObject *object = w3d_object_of(lint->w3d, misfit->chunk);
    about_object(lint, object && object->chunk->type ? object : NULL);
    report_as(lint, severity, misfit->at, "%s", w3d_misfit_text(lint->arena, misfit));
    const Rule *rule = lint->reporting.active->rule;
    bool loses_object = rule->severity == SEVERITY_ERROR && rule->harm == HARM_MISSING;
    if (object && loses_object && lint->reporting.was_first &&
        crashes_in(lint, games_that_crash(lint, object->chunk, misfit)))
        advise(lint, "The game crashes, or uses memory that is not the model's. %s", rule->remedy);
}

void report_misfits(Lint *lint, const W3dFile *file)
{
    FOR_EACH_MISFIT(misfit, file, rule_kind(lint)) {
        report_misfit(lint, 0, misfit);
        if (ITEM_CHECK(lint, MisfitRepair))
            ITEM_CHECK(lint, MisfitRepair)(lint, misfit);
    }
}

void check_lacking_data(Lint *lint, const W3dFile *file)
{
    TreeOffer offer = {0};
    FOR_EACH_MISFIT(misfit, file, rule_kind(lint)) {
        report_misfit(lint, 0, misfit);
        if (w3d_is(misfit->chunk, W3D_MESH) && w3d_child(misfit->chunk, W3D_OLD_MESH_HEADER))
            advise(lint, "The mesh has the header from before version 3.0, which no game loads. Export it again.");
        offer_tree_around(lint, &offer, misfit->chunk);
    }
}
