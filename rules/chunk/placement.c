/* Which chunks a wrapper holds, and in what order. */
#include "rules/chunk/family.h"

static const Rule missing = {
    .id = "chunk/missing",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_SAFE,
    .stops_check = true,
    .summary = "A required chunk is missing",
    .meaning = "An object needs its header, a mesh its vertices and triangles, a skeleton its bones, a texture its "
               "name, and so on.",
    .effect = "The game refuses the object, often with the rest of the file, or goes on with unset data.",
    .evidence = "Load_W3D of meshmdlio.cpp, htree.cpp, hlod.cpp, aabtree.cpp, vertmaterial.cpp and part_ldr.cpp",
    .remedy = "Export the model again.",
    .repairs = "rebuilds a collision tree that lacks a part",
    .check.w3d = check_lacking_data,
    .kind = W3D_MISFIT_MISSING,
};

/* Copies a chunk, with its children in order at every depth. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static void append_in_order(Buffer *out, const W3dChunk *chunk)
{
    Bytes whole = w3d_whole(chunk);
    buffer_append(out, chunk->descendants ? bytes_slice(whole, 0, bytes_offset(whole, w3d_whole(chunk + 1))) : whole);
    for (uint32_t rank = 0, next = UINT32_MAX; rank < UINT32_MAX; rank = next, next = UINT32_MAX) {
        uint32_t seen_ranks = 0;
        W3D_FOR_CHILDREN(child, chunk) {
            uint32_t own = w3d_rank_of(child, &seen_ranks);
            if (own == rank)
                append_in_order(out, child);
            next = own > rank && own < next ? own : next;
        }
    }
}

static void check_order(Lint *lint, const W3dFile *file)
{
    const W3dChunk *sorted = NULL;
    FOR_EACH_MISFIT(misfit, file, W3D_MISFIT_ORDER) {
        const W3dChunk *wrapper = w3d_parent(misfit->chunk);
        report_misfit(lint, 0, misfit);
        if (!offer_repair(lint, REPAIR_SAFE))
            continue;
        describe_change(lint, "place of %s in %s: moved up", misfit->chunk->type->name, wrapper->type->name);
        if (sorted && w3d_holds(sorted, wrapper))
            continue;
        sorted = wrapper;
        Buffer copy = {0};
        append_in_order(&copy, wrapper);
        edit_overwrite(lint, w3d_whole(wrapper), buffer_keep(&copy, lint->arena));
    }
}

static const Rule order = {
    .id = "chunk/order",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_SAFE,
    .summary = "Chunks are in the wrong order",
    .meaning = "A header comes first. An HLod's levels and their parts, a LODModel's levels, and the first chunks of "
               "an emitter, a sound or a morph channel follow in a fixed order, with nothing between them.",
    .effect = "The game refuses the object, often with the rest of the file, or takes another chunk for the header.",
    .evidence = "Load_W3D of meshmdlio.cpp, htree.cpp, hlod.cpp, aabtree.cpp and part_ldr.cpp",
    .remedy = "Export the model again.",
    .repairs = "puts them in order",
    .check.w3d = check_order,
};

static const Rule duplicate = {
    .id = "chunk/duplicate",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A chunk that belongs there once appears twice",
    .meaning = "An object has one header and one of each array. Lists, channels and the arrays of a material pass may "
               "repeat, and are not reported.",
    .effect = "The game uses only one of them: the first header or user text, and the last of any array.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_chunks; htree.cpp: HTreeClass::Load_W3D",
    .remedy = "Export the model again.",
    EACH_MISFIT(W3D_MISFIT_DUPLICATE, NULL),
};

/* Removing an item whose id alone is damaged would lose it, and shift the numbers of those after it. */
static bool could_be_item(const W3dChunk *stray)
{
    const W3dChunk *list = w3d_parent(stray);
    const W3dType *item = w3d_type_in(list->type, w3d_is(list, W3D_TEXTURES) ? W3D_TEXTURE : W3D_VERTEX_MATERIAL);
    return w3d_type_in(item, w3d_claim_at(stray->payload).id) != NULL;
}

static void offer_removal(Lint *lint, const W3dMisfit *misfit)
{
    if (!could_be_item(misfit->chunk) && offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "chunk 0x%X of %zu bytes: removed", misfit->chunk->id, misfit->chunk->payload.size);
        edit_remove_chunk(lint, misfit->chunk);
    }
}

static const Rule stray_child = {
    .id = "chunk/stray-child",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .summary = "A list of textures or materials holds something else",
    .meaning = "Elsewhere the game skips a chunk that it does not know, but not in these two lists.",
    .effect = "Among textures, the game loses the rest of the file. Among materials, it takes the chunk for one.",
    .evidence = "texture.cpp: Load_Texture; meshmdlio.cpp: MeshModelClass::read_vertex_materials",
    .remedy = "Export the model again.",
    .repairs = "removes the chunk, unless it looks like a damaged item of the list",
    EACH_MISFIT(W3D_MISFIT_STRAY, offer_removal),
};

enum {
    UNKNOWN_ANYWHERE,
    KNOWN_ELSEWHERE
};

/* In an object that cannot be read, it is most likely the missing chunk with a damaged id. */
static void check_skipped(Lint *lint, const W3dFile *file)
{
    FOR_EACH_MISFIT(misfit, file, W3D_MISFIT_UNKNOWN) {
        const W3dObject *object = w3d_object_of(file, misfit->chunk);
        if ((object->readable || !object->chunk->type) &&
            (w3d_types_with_id(misfit->chunk->id).count > 0) == (rule_kind(lint) == KNOWN_ELSEWHERE))
            report_misfit(lint, 0, misfit);
    }
}

static const Rule unknown = {
    .id = "chunk/unknown",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .summary = "A chunk is of no known type",
    .meaning = "No known game or exporter uses this id. Either a tool keeps data of its own there, or the id is "
               "damaged. Repairs leave such chunks as they are.",
    .effect = "The game skips it, with all that it holds.",
    .evidence = "assetmgr.cpp: WW3DAssetManager::Load_Prototype; meshmdlio.cpp: MeshModelClass::read_chunks",
    .remedy = "If a part of the model is missing, export it again.",
    .check.w3d = check_skipped,
    .kind = UNKNOWN_ANYWHERE,
};

static const Rule misplaced = {
    .id = "chunk/misplaced",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A chunk stands under the wrong parent",
    .meaning = "A chunk's id means something only in the wrappers that it belongs in.",
    .effect = "The game skips it, with all that it holds.",
    .evidence = "assetmgr.cpp: WW3DAssetManager::Load_Prototype; meshmdlio.cpp: MeshModelClass::read_chunks",
    .remedy = "Export the model again.",
    .check.w3d = check_skipped,
    .kind = KNOWN_ELSEWHERE,
};

static void check_obsolete(Lint *lint, const W3dObject *object)
{
    W3D_FOR_SUBTREE(chunk, object->chunk) {
        if (chunk->type && chunk->type->obsolete)
            report(lint, w3d_whole(chunk), "%s is obsolete", chunk->type->name);
    }
}

static const Rule obsolete = {
    .id = "chunk/obsolete",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A chunk is of a type that Westwood retired",
    .meaning = "Only exporters from before the games' release wrote it.",
    .effect = "The game still converts old normals, UVs, colours and version 3 materials, and skips the others.",
    .evidence = "w3d_obsolete.h; meshmdlio.cpp: MeshModelClass::read_chunks",
    .remedy = "Export the model with a current exporter.",
    .check.object = check_obsolete,
};

/* The exporter's setting is one cause, so the whole file gets one finding. */
static void check_other_game(Lint *lint, const W3dFile *file)
{
    const Profile *profile = lint->profile;
    if (profile->games == GAMES_ALL)
        return;
    W3D_FOR_SUBTREE(chunk, file->root) {
        const W3dType *type = chunk->type;
        if (!type || !type->games || (type->games & profile->games))
            continue;
        const W3dObject *object = w3d_object_of(file, chunk);
        const char *where = chunk == object->chunk ? "" : arena_format(lint->arena, "%s in ", type->name);
        report_as(lint, type->dispensable ? SEVERITY_INFO : 0, w3d_whole(chunk),
                  "exported for another game: %s does not read %s%s %s", profile->title, where, object->noun,
                  shown(lint, object->name));
    }
}

static const Rule other_game = {
    .id = "chunk/other-game",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .summary = "The file holds chunks that only other games read",
    .meaning = "Shader materials, motion channels and skins with two bones for a vertex came with BFME and W3D Hub. "
               "Generals has no spheres or rings, and only Renegade and W3D Hub have sounds. This needs a named "
               "`--game`. Chunks that the model does as well without, such as tangents, are only noted. So are a "
               "skin's second positions, since `mesh/second-bone-ignored` says where they would matter.",
    .effect = "The game skips them, so a mesh may be invisible, a motion lost or an effect absent.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_chunks; hcanim.cpp: HCompressedAnimClass::Load_W3D; assetmgr.cpp: "
                "WW3DAssetManager::Load_Prototype",
    .remedy = "Export the model with this game's materials and settings.",
    .check.w3d = check_other_game,
};

const RuleGroup chunk_placement_rules =
    RULE_GROUP(&missing, &order, &duplicate, &stray_child, &unknown, &misplaced, &obsolete, &other_game);
