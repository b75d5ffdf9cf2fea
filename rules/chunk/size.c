/* Each record has its size, each array and list its declared count, and each channel the size of its formula. */
#include "rules/chunk/family.h"

#include "rules/aabtree.h"

enum {
    ARRAYS_NEEDED = 2
};

static const Rule short_record = {
    .id = "chunk/record-too-short",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_SAFE,
    .stops_check = true,
    .summary = "A chunk is too short for its record",
    .meaning = "A header or another record has fewer bytes than its fields take, or than the keys and text that it "
               "declares. The game reads a record whole or not at all.",
    .effect = "The game refuses the object, often with the rest of the file, or goes on with unset values.",
    .evidence = "chunkio.cpp: ChunkLoadClass::Read",
    .remedy = "Export the model again.",
    .repairs = "rebuilds a collision tree whose header is short",
    .check.w3d = check_lacking_data,
    .kind = W3D_MISFIT_SHORT_RECORD,
};

static void offer_trim(Lint *lint, const W3dChunk *chunk, uint64_t size)
{
    /* An array of ids that is cut down to one would come to mean "this one for all". */
    if (chunk->type->one_for_all && size == chunk->type->element->size)
        return;
    if (offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "size of %s: %zu -> %" PRIu64, chunk->type->name, chunk->payload.size, size);
        edit_splice(lint, chunk, bytes_from(chunk->payload, size), NO_BYTES);
    }
}

static void trim_surplus(Lint *lint, const W3dMisfit *misfit)
{
    offer_trim(lint, misfit->chunk, misfit->declared);
}

static const Rule long_record = {
    .id = "chunk/record-too-long",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .repair = REPAIR_UNSAFE,
    .summary = "A chunk has bytes left over after its records",
    .meaning = "A record has more bytes than its fields take, or an array ends in a part of an element. Either the "
               "writer had another layout in mind, or a count is too low.",
    .effect = "The game skips the surplus, with any data in it. Stricter readers lose their place.",
    .evidence = "chunkio.cpp: ChunkLoadClass::Close_Chunk",
    .remedy = "Export the model again.",
    .repairs = "trims the surplus",
    EACH_MISFIT(W3D_MISFIT_LONG_RECORD, trim_surplus),
};

/* What the arrays of a mesh say about one of its counts. */
typedef struct CountEvidence {
    uint32_t count;
    uint32_t arrays;
    bool disputed;
} CountEvidence;

static CountEvidence count_by_arrays(const W3dChunk *mesh, W3dCount kind)
{
    CountEvidence evidence = {0};
    W3D_FOR_SUBTREE(chunk, mesh) {
        const W3dType *type = chunk->type;
        Records records = w3d_records(chunk);
        bool is_of_kind = records.stride &&
                          (type->count == kind || (kind == W3D_COUNT_TRIANGLES && type->count == W3D_COUNT_POLYGONS));
        if (!is_of_kind || (type->one_for_all && chunk->payload.size == records.stride))
            continue;
        evidence.disputed |= evidence.arrays && records.count != evidence.count;
        evidence.disputed |= records_bytes(records).size != chunk->payload.size;
        evidence.count = records.count;
        evidence.arrays++;
    }
    return evidence;
}

static bool is_conclusive(CountEvidence evidence)
{
    return evidence.arrays >= ARRAYS_NEEDED && !evidence.disputed && evidence.count;
}

/* The vertex and triangle counts of the mesh that the latest misfit lay in. */
typedef struct MeshCounts {
    const W3dObject *object;
    CountEvidence on[W3D_COUNT_KINDS];
    bool corrected[W3D_COUNT_KINDS];
} MeshCounts;

static void check_array_length(Lint *lint, const W3dFile *file)
{
    MeshCounts counts = {0};
    TreeOffer offer = {0};
    FOR_EACH_MISFIT(misfit, file, W3D_MISFIT_ELEMENT_COUNT) {
        const W3dType *type = misfit->chunk->type;
        const W3dObject *object = w3d_object_of(file, misfit->chunk);
        if (counts.object != object)
            counts = (MeshCounts){object,
                                  {[W3D_COUNT_VERTICES] = count_by_arrays(object->chunk, W3D_COUNT_VERTICES),
                                   [W3D_COUNT_TRIANGLES] = count_by_arrays(object->chunk, W3D_COUNT_TRIANGLES)}};
        if (counts.corrected[type->count])
            continue;
        report_misfit(lint, 0, misfit);
        if (offer_tree_around(lint, &offer, misfit->chunk))
            continue;
        if (is_conclusive(counts.on[type->count])) {
            counts.corrected[type->count] = true;
            if (offer_repair(lint, REPAIR_SAFE))
                change_number(lint, type->count == W3D_COUNT_VERTICES ? "vertex count" : "triangle count",
                              misfit->count_field, (uint32_t)misfit->actual);
        } else if (misfit->actual > misfit->declared && type->id != W3D_PIVOTS) {
            offer_trim(lint, misfit->chunk, w3d_head_size(type) + misfit->declared * type->element->size);
        }
    }
}

static const Rule array_length = {
    .id = "chunk/array-length",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_SAFE,
    .stops_check = true,
    .summary = "An array disagrees with its declared count",
    .meaning =
        "Headers declare the number of vertices, triangles, bones and tree nodes, and each array has one element "
        "for each. An array of material, shader or texture ids may instead hold exactly one id for all.",
    .effect = "The game trusts the count. It ignores a surplus; if data is short, the object is invisible, garbled or "
              "refused.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_chunks, read_stage_texcoords; htree.cpp: HTreeClass::read_pivots; "
                "aabtree.cpp: AABTreeClass::Load_W3D",
    .remedy = "Export the model again.",
    .repairs = "sets a count that several arrays agree on, rebuilds a collision tree, or else trims a surplus",
    .check.w3d = check_array_length,
};

/* An unknown child may be a counted one with a damaged id. */
static bool all_children_are_known(const W3dChunk *wrapper)
{
    W3D_FOR_CHILDREN(child, wrapper) {
        if (!child->type)
            return false;
    }
    return true;
}

static void check_child_count(Lint *lint, const W3dFile *file)
{
    FOR_EACH_MISFIT(misfit, file, W3D_MISFIT_CHILD_COUNT) {
        const W3dChunk *list = misfit->chunk;
        bool is_hint = w3d_is(list, W3D_COLLECTION);
        report_misfit(lint, is_hint ? SEVERITY_WARNING : 0, misfit);
        if (is_hint)
            advise(lint, "The game goes by the names that are there. If parts are missing, export the model again.");
        bool fits_field = misfit->count_field.size == sizeof(uint32_t) || misfit->actual <= UINT16_MAX;
        if (fits_field && all_children_are_known(list) &&
            offer_repair(lint, misfit->actual > misfit->declared ? REPAIR_SAFE : REPAIR_UNSAFE))
            change_number(lint, arena_format(lint->arena, "count of %s", list->type->name), misfit->count_field,
                          (uint32_t)misfit->actual);
    }
}

static const Rule child_count = {
    .id = "chunk/child-count",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_SAFE,
    .summary = "A list holds more or fewer chunks than its header declares",
    .meaning = "HLods and their arrays, HModels, LODModels, collections, morph animations, deforms and old material "
               "lists declare how many children follow. A collection's count is only a hint, so there this is a "
               "warning. A count that is too high may mean that children were lost, so lowering it is unsafe.",
    .effect = "The game trusts the count: it leaves children out, refuses the object, or corrupts memory.",
    .evidence =
        "hlod.cpp: HLodDefClass::Load_W3D, SubObjectArrayClass::Load_W3D; hmdldef.cpp: HModelDefClass::Load_W3D; "
        "hmorphanim.cpp: HMorphAnimClass::Load_W3D",
    .remedy = "Export the model again.",
    .repairs = "sets the count",
    .check.w3d = check_child_count,
};

static const Rule short_channel = {
    .id = "chunk/channel-too-short",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "An animation channel holds less data than it declares",
    .meaning = "A channel's size follows from its encoding, its number of frames or keys, and the number of values in "
               "each.",
    .effect = "The game reads past the channel's data, or abandons the file and corrupts memory.",
    .evidence = "motchan.cpp: Load_W3D of each channel class; hrawanim.cpp: HRawAnimClass::Load_W3D",
    .remedy = "Export the animation again.",
    EACH_MISFIT(W3D_MISFIT_SHORT_CHANNEL, NULL),
};

static const Rule long_channel = {
    .id = "chunk/channel-too-long",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .repair = REPAIR_UNSAFE,
    .summary = "A compressed or visibility channel holds more data than it declares",
    .meaning = "Exporters write these channels at exactly the size that their frames or keys take, so the count is "
               "probably too low.",
    .effect = "The keys beyond the count never play.",
    .evidence = "motchan.cpp: Load_W3D of each channel class",
    .remedy = "Export the animation again.",
    .repairs = "trims the surplus",
    EACH_MISFIT(W3D_MISFIT_LONG_CHANNEL, trim_surplus),
};

static const Rule channel_padding = {
    .id = "chunk/channel-padding",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .repair = REPAIR_UNSAFE,
    .summary = "An uncompressed channel is longer than its frames need",
    .meaning = "Some exporters write more than the frames take.",
    .effect = "The game skips the surplus.",
    .evidence = "motchan.cpp: MotionChannelClass::Load_W3D",
    .remedy = "Nothing needs to be done.",
    .repairs = "trims the surplus",
    EACH_MISFIT(W3D_MISFIT_PADDED_CHANNEL, trim_surplus),
};

static void check_channel_alignment(Lint *lint, const W3dFile *file)
{
    FOR_EACH_MISFIT(misfit, file, W3D_MISFIT_PADDED_CHANNEL) {
        if (!w3d_is(misfit->chunk, W3D_ANIMATION_CHANNEL) || misfit->actual % sizeof(float) == 0)
            continue;
        report_misfit(lint, 0, misfit);
        trim_surplus(lint, misfit);
    }
}

static const Rule channel_alignment = {
    .id = "chunk/channel-partial-value",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .games = GAME_GENERALS,
    .repair = REPAIR_UNSAFE,
    .engine_limit = true,
    .summary = "An uncompressed channel ends in a part of a number",
    .meaning = "The channel is longer than its frames need, by a number of bytes that is not a multiple of four.",
    .effect = "Generals makes room for whole numbers only, and writes the other bytes past the end of it.",
    .evidence = "motchan.cpp: MotionChannelClass::Load_W3D",
    .remedy = "Export the animation again.",
    .repairs = "trims the surplus",
    .check.w3d = check_channel_alignment,
};

const RuleGroup chunk_size_rules = RULE_GROUP(&short_record, &long_record, &array_length, &child_count, &short_channel,
                                              &long_channel, &channel_padding, &channel_alignment);
