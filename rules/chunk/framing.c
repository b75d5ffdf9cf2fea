/* Chunks must tile their parents, and the top-level ones the file. */
#include "rules/chunk/family.h"

#define HAS_CHILDREN (~W3D_SIZE_MASK)

enum {
    NAME_SIZE = 16
};

static bool holds_utf8(Bytes name)
{
    for (size_t i = 1; i < name.size; i++) {
        if (name.data[i - 1] >= 0xC2 && (name.data[i] & 0xC0) == 0x80)
            return true;
    }
    return false;
}

/* Blender's exporter pads a name by its characters and not its bytes, so each one outside ASCII shifts all that
 * follows. Only names up to the first damage can be believed. Empty if there is no such name. */
static Bytes name_that_shifts(const W3dFile *file)
{
    FOR_EACH(const W3dObject, object, file->objects) {
        if (holds_utf8(object->name))
            return object->name;
        Records pivots = w3d_records(w3d_child(object->chunk, W3D_PIVOTS));
        for (uint32_t i = 0; i < pivots.count; i++) {
            Bytes name = text_in(bytes_slice(record_at(pivots, i), 0, NAME_SIZE));
            if (holds_utf8(name))
                return name;
        }
        if (!object->readable)
            break;
    }
    return NO_BYTES;
}

/* Returns whether there is such a name. */
static bool suspect_name(Lint *lint, Bytes name)
{
    if (name.size)
        advise(lint,
               "The game loses its place in the file. Blender's exporter damages a file when a name is not plain "
               "ASCII: rename %s with English letters and digits, and export again.",
               shown(lint, name));
    return name.size;
}

static void check_framing(Lint *lint, const W3dFile *file)
{
    Bytes culprit = file->whole ? NO_BYTES : name_that_shifts(file);
    FOR_EACH_MISFIT(misfit, file, rule_kind(lint)) {
        report_misfit(lint, 0, misfit);
        suspect_name(lint, culprit);
    }
}

static const Rule truncated = {
    .id = "chunk/truncated",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "The file ends in the middle of an object",
    .meaning = "An object's size reaches past the end of the file, and what is missing could be data. An export or a "
               "copy was probably interrupted.",
    .effect = "The game loads a part of the object, or none of it, and reports no failure.",
    .evidence = "chunkio.cpp: ChunkLoadClass::Read; assetmgr.cpp: WW3DAssetManager::Load_3D_Assets",
    .remedy = "Restore the file from a sound copy, or export it again.",
    .check.w3d = check_framing,
    .kind = W3D_MISFIT_TRUNCATED,
};

static const Rule overrun = {
    .id = "chunk/overrun",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "A chunk runs past the end of its parent",
    .meaning = "The sizes of a wrapper's children must add up to its own. The game never checks that a child fits, and "
               "stops only when the sum is exact.",
    .effect = "The game reads on past the wrapper's end, and takes later objects or garbage for its children.",
    .evidence = "chunkio.cpp: ChunkLoadClass::Open_Chunk",
    .remedy = "Restore the file from a sound copy, or export it again.",
    .check.w3d = check_framing,
    .kind = W3D_MISFIT_OVERRUN,
};

static const Rule stray_bytes = {
    .id = "chunk/stray-bytes",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "A wrapper holds bytes that form no chunk",
    .meaning = "The sizes of a wrapper's children must add up to its own. Here the last readable child is followed by "
               "something else: its size is wrong, or bytes were added, lost or overwritten.",
    .effect = "The game takes the bytes for a chunk, and loses its place in the file.",
    .evidence = "chunkio.cpp: ChunkLoadClass::Open_Chunk",
    .remedy = "Restore the file from a sound copy, or export it again.",
    .check.w3d = check_framing,
    .kind = W3D_MISFIT_SLACK,
};

static bool hides_object(Bytes bytes)
{
    for (size_t i = 1; i < bytes.size; i++) {
        Bytes rest = bytes_from(bytes, i);
        if (w3d_claim_at(rest).size && w3d_starts_object(rest))
            return true;
    }
    return false;
}

static void offer_cut(Lint *lint, const W3dMisfit *misfit)
{
    if (hides_object(misfit->at)) {
        if (!suspect_name(lint, name_that_shifts(lint->w3d)))
            advise(lint,
                   "More objects follow within those bytes. Restore the file from a sound copy, or export it again.");
    } else if (offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "size of the file: %zu -> %zu", lint->bytes.size, lint->bytes.size - misfit->at.size);
        edit_splice(lint, NULL, misfit->at, NO_BYTES);
    }
}

static const Rule trailing_bytes = {
    .id = "chunk/trailing-bytes",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .repair = REPAIR_UNSAFE,
    .stops_check = true,
    .summary = "Stray bytes or zeros follow the last chunk",
    .meaning = "A W3D file has no overall size. A few bytes after the last chunk may be all that is left of the next "
               "one, and zeros may be content that was overwritten.",
    .effect = "The game ignores them, but whatever stood there is lost.",
    .evidence = "chunkio.cpp: ChunkLoadClass::Open_Chunk",
    .remedy = "Check that the model is complete, or export it again.",
    .repairs = "cuts them off",
    EACH_MISFIT(W3D_MISFIT_TRAILING_BYTES, offer_cut),
};

static void offer_true_size(Lint *lint, const W3dMisfit *misfit)
{
    const W3dChunk *chunk = misfit->chunk;
    if (offer_repair(lint, REPAIR_SAFE)) {
        uint32_t field = (bytes_u32(w3d_size_field(chunk), 0) & HAS_CHILDREN) | (uint32_t)chunk->payload.size;
        describe_change(lint, "size of %s: %u -> %zu", chunk->type->name, w3d_declared_size(chunk),
                        chunk->payload.size);
        edit_overwrite(lint, w3d_size_field(chunk), BYTES_OF(field));
    }
}

static const Rule stale_size = {
    .id = "chunk/stale-size",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .repair = REPAIR_SAFE,
    .is_habit = true,
    .summary = "A wrapper's size is wrong, but its contents are whole",
    .meaning = "Parts were added or removed with a hex editor or a faulty tool, and a size around them was not brought "
               "up to date. The children agree with their counts, and end where the next object starts or the file "
               "ends. A size past the end of the file counts as stale only if nothing can have been lost.",
    .effect = "The game gets away with it at the end of a file, and loses its place anywhere else. Importers fail.",
    .evidence = "chunkio.cpp: ChunkLoadClass::Open_Chunk, Close_Chunk",
    .remedy = "Export the model again.",
    .repairs = "writes the true size",
    EACH_MISFIT(W3D_MISFIT_STALE_SIZE, offer_true_size),
};

static void check_too_many(Lint *lint, const W3dFile *file)
{
    FOR_EACH_MISFIT(misfit, file, W3D_MISFIT_TOO_MANY_CHUNKS)
        report_misfit(lint, 0, misfit);
    FOR_EACH_MISFIT(misfit, file, W3D_MISFIT_TOO_MANY_OBJECTS)
        report_misfit(lint, 0, misfit);
}

static const Rule too_many = {
    .id = "chunk/too-many",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .stops_check = true,
    .summary = "The file is a flood of tiny chunks",
    .meaning = "A file may hold 250,000 chunks, and one more for each 32 of its bytes. Of these, 50,000 may be "
               "objects, and one more for each 256 bytes. No exporter comes near that.",
    .effect = "w3dlint does not read the rest of it.",
    .remedy = "Restore the file from a sound copy, or export it again.",
    .check.w3d = check_too_many,
};

static void check_children_flag(Lint *lint, const W3dObject *object)
{
    W3D_FOR_SUBTREE(chunk, object->chunk) {
        const W3dType *type = chunk->type;
        uint32_t field = bytes_u32(w3d_size_field(chunk), 0);
        uint32_t flipped = field ^ HAS_CHILDREN;
        bool is_set = field & HAS_CHILDREN;
        if (!type || type->shape == W3D_SHAPE_OPAQUE || is_set == (chunk->descendants > 0) ||
            (is_set && type->shape == W3D_SHAPE_WRAPPER))
            continue;
        report(lint, w3d_size_field(chunk), "%s is %s as holding chunks, but it holds %s", type->name,
               is_set ? "marked" : "not marked", is_set ? "data" : "some");
        if (offer_repair(lint, REPAIR_SAFE)) {
            describe_change(lint, "size field of %s: 0x%08X -> 0x%08X", type->name, field, flipped);
            edit_overwrite(lint, w3d_size_field(chunk), BYTES_OF(flipped));
        }
    }
}

static const Rule children_flag = {
    .id = "chunk/children-flag",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .repair = REPAIR_SAFE,
    .summary = "The top bit of a chunk's size disagrees with its contents",
    .meaning = "That bit says whether a chunk holds other chunks. Many exporters get it wrong.",
    .effect = "No game reads it. A chunk viewer may show the wrong tree.",
    .evidence = "chunkio.h: ChunkHeader::Get_Size",
    .remedy = "Nothing needs to be done.",
    .repairs = "sets the bit right",
    .check.object = check_children_flag,
};

const RuleGroup chunk_framing_rules =
    RULE_GROUP(&truncated, &overrun, &stray_bytes, &trailing_bytes, &stale_size, &too_many, &children_flag);
