/* MATERIAL_INFO against the lists that it counts, and the order of all these. The engine reads them in one pass. */
#include "rules/material/family.h"

/* Whether a pass picks an entry beyond the first `count`. If the list holds no more, entries have been lost. */
static bool is_used_beyond(const W3dMaterialSet *set, W3dList list, uint32_t count)
{
    FOR_EACH(const W3dIdArray, ids, set->ids) {
        if (ids->list == list && w3d_find_id_beyond(ids, count, 0) < ids->numbers.count)
            return true;
    }
    return false;
}

static bool can_draw_passes(const Lint *lint, const W3dMesh *mesh, uint32_t passes)
{
    const EngineLimits *limits = lint->profile->limits;
    return passes <= 1 || (passes <= limits->passes && mesh->triangles.count <= most_triangles(limits, passes));
}

static void check_pass_count(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    Bytes field = w3d_declared_field(set, W3D_LIST_PASSES);
    uint32_t declared = bytes_u32(field, 0);
    uint32_t held = set->held[W3D_LIST_PASSES];
    uint32_t limit = lint->profile->limits->passes;
    if (!set->info || declared == held || held > limit)
        return;
    report(lint, field, "it declares %u pass%s, but has %u", declared, declared == 1 ? "" : "es", held);
    if ((!declared || declared > limit) && crashes_in(lint, GAMES_PUBLISHED))
        advise(lint, "The game crashes or corrupts memory when it loads or draws the mesh.");
    if (held && (held < declared || can_draw_passes(lint, mesh, held)) && offer_repair(lint, REPAIR_SAFE))
        change_number(lint, "pass count", field, held);
}

static const Rule pass_count = {
    .id = "material/pass-count",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_CRASH,
    .repair = REPAIR_SAFE,
    .summary = "A mesh's pass count disagrees with its passes",
    .meaning = "MATERIAL_INFO tells the game how many passes to draw. A count of 0, or of more than 4, crashes it. The "
               "count is not raised if the mesh would then have too many triangles.",
    .effect = "The game draws only the passes that are both declared and present.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_material_info; mesh.cpp: MeshClass::Render",
    .remedy = "Export the mesh again.",
    .repairs = "counts the passes",
    EACH_SET(check_pass_count),
};

static void check_count(Lint *lint, const W3dMaterialSet *set, W3dList list)
{
    Bytes field = w3d_declared_field(set, list);
    uint32_t declared = bytes_u32(field, 0);
    uint32_t held = set->held[list];
    /* A damaged or lost entry is the cause, and has a finding of its own. */
    if (declared == held || set->has_strays[list] || (declared > held && is_used_beyond(set, list, held)))
        return;
    const char *noun = w3d_list_noun(list);
    report(lint, field, "it declares %u %s%s, but has %u", declared, noun, plural(declared), held);
    if (list == W3D_LIST_VERTEX_MATERIALS || list == W3D_LIST_TEXTURES)
        advise(lint, "The game does not use this count, but other tools do.");
    else if (is_used_beyond(set, list, declared) && crashes_in(lint, GAMES_PUBLISHED))
        advise(lint, "The game loads too few shaders, and reads past them. Export the mesh again.");
    if (offer_repair(lint, REPAIR_SAFE))
        change_number(lint, arena_format(lint->arena, "%s count", noun), field, held);
}

/* The engine applies the count to each of several lists of shaders. */
static void check_shader_lists(Lint *lint, const W3dMaterialSet *set)
{
    Bytes field = w3d_declared_field(set, W3D_LIST_SHADERS);
    if (set->shader_lists <= 1) {
        check_count(lint, set, W3D_LIST_SHADERS);
        return;
    }
    W3D_FOR_CHILDREN(child, set->owner) {
        if (w3d_is(child, W3D_SHADERS) && w3d_records(child).count != bytes_u32(field, 0))
            report(lint, w3d_whole(child), "its shader count is %u, but one of its %u lists of shaders has %u",
                   bytes_u32(field, 0), set->shader_lists, w3d_records(child).count);
    }
}

static void check_list_counts(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    if (!set->info)
        return;
    check_count(lint, set, W3D_LIST_VERTEX_MATERIALS);
    check_shader_lists(lint, set);
    check_count(lint, set, W3D_LIST_TEXTURES);
}

static const Rule list_count = {
    .id = "material/list-count",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_SAFE,
    .summary = "A mesh's count of shaders, materials or textures disagrees with its list",
    .meaning = "MATERIAL_INFO counts the vertex materials, shaders and textures. The game relies only on the count of "
               "shaders.",
    .effect = "The game loads only a part of the list, or stops reading the mesh there.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_shaders",
    .remedy = "Export the mesh again.",
    .repairs = "counts the list",
    EACH_SET(check_list_counts),
};

/* The order in which the engine needs them. */
typedef enum Rank {
    RANK_COUNTS,
    RANK_LIST,
    RANK_PASS,
    RANK_OTHER,
} Rank;

static Rank rank_of(const W3dChunk *chunk)
{
    switch (chunk->type ? chunk->type->id : W3D_FILE) {
    case W3D_MATERIAL_INFO:
        return RANK_COUNTS;
    case W3D_SHADERS:
    case W3D_VERTEX_MATERIALS:
    case W3D_TEXTURES:
    case W3D_SHADER_MATERIALS:
    case W3D_MATERIALS3:
        return RANK_LIST;
    case W3D_MATERIAL_PASS:
    case W3D_PER_TRI_MATERIALS:
        return RANK_PASS;
    default:
        return RANK_OTHER;
    }
}

/* From the first material chunk up to, but without, `end`. */
typedef struct Span {
    const W3dChunk *first;
    const W3dChunk *end;
} Span;

/* The set must have a material chunk. */
static Span material_span(const W3dMaterialSet *set)
{
    Span span = {set->owner + 1, set->owner + 1};
    while (rank_of(span.first) == RANK_OTHER)
        span.first = w3d_behind(span.first);
    W3D_FOR_CHILDREN(child, set->owner)
        span.end = rank_of(child) == RANK_OTHER ? span.end : w3d_behind(child);
    return span;
}

static void insert_counts(Lint *lint, const W3dMaterialSet *set)
{
    const uint32_t *held = set->held;
    const uint32_t chunk[] = {W3D_MATERIAL_INFO,      4 * sizeof(uint32_t),
                              held[W3D_LIST_PASSES],  held[W3D_LIST_VERTEX_MATERIALS],
                              held[W3D_LIST_SHADERS], held[W3D_LIST_TEXTURES]};
    describe_change(lint, "counts of passes, vertex materials, shaders and textures: none -> %u, %u, %u and %u",
                    chunk[2], chunk[3], chunk[4], chunk[5]);
    edit_splice(lint, set->owner, bytes_slice(w3d_whole(material_span(set).first), 0, 0), BYTES_OF(chunk));
}

static void check_info(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    if (set->info || !set->passes.count)
        return;
    report(lint, w3d_whole(set->passes.items[0].chunk), "it has passes, but no MATERIAL_INFO chunk to count them");
    if (set->shader_lists <= 1 && can_draw_passes(lint, mesh, set->held[W3D_LIST_PASSES]) &&
        offer_repair(lint, REPAIR_SAFE))
        insert_counts(lint, set);
}

static const Rule no_counts = {
    .id = "material/no-counts",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .repair = REPAIR_SAFE,
    .summary = "A mesh has passes, but no MATERIAL_INFO chunk",
    .meaning = "MATERIAL_INFO tells the game how many shaders to read and how many passes to draw.",
    .effect = "The game loads no shaders, and crashes on the first pass that uses one.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_shaders, read_shader_ids",
    .remedy = "Export the mesh again.",
    .repairs = "adds the counts",
    EACH_SET(check_info),
};

/* Chunks of one rank keep their order, so every id and pass keeps its meaning. */
static void sort_chunks(Lint *lint, const W3dMaterialSet *set)
{
    Span span = material_span(set);
    Buffer sorted = {0};
    for (Rank rank = RANK_COUNTS; rank <= RANK_OTHER; rank++) {
        for (const W3dChunk *chunk = span.first; chunk != span.end; chunk = w3d_behind(chunk)) {
            if (rank_of(chunk) == rank)
                buffer_append(&sorted, w3d_whole(chunk));
        }
    }
    describe_change(lint, "order of the material chunks: %s first -> counts, lists, passes", span.first->type->name);
    edit_overwrite(lint, bytes_from(lint->bytes, bytes_offset(lint->bytes, w3d_whole(span.first))),
                   buffer_keep(&sorted, lint->arena));
}

/* The first ids that pick an entry which comes only later. The engines that read shader materials are not known. */
static const W3dIdArray *early_ids(const W3dMaterialSet *set)
{
    FOR_EACH(const W3dIdArray, ids, set->ids) {
        if (ids->loaded < set->held[ids->list] && ids->list != W3D_LIST_SHADER_MATERIALS &&
            w3d_find_id_beyond(ids, ids->loaded, 0) < ids->numbers.count)
            return ids;
    }
    return NULL;
}

static void check_order(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    const W3dIdArray *early = early_ids(set);
    if (set->info && set->has_uncounted_shaders)
        report(lint, w3d_whole(set->info), "its MATERIAL_INFO comes after the shaders that it counts");
    else if (early)
        report(lint, records_bytes(early->numbers), "pass %u comes before the %ss that it uses", early->pass + 1,
               w3d_list_noun(early->list));
    else
        return;
    if (offer_repair(lint, REPAIR_SAFE))
        sort_chunks(lint, set);
}

static const Rule chunk_order = {
    .id = "material/chunk-order",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .repair = REPAIR_SAFE,
    .summary = "A mesh's material chunks are in an order that the game cannot load",
    .meaning = "MATERIAL_INFO must precede the shaders, and each list must precede the passes that pick from it.",
    .effect = "The game picks from a list that is still empty, and crashes.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_shaders, read_material_pass",
    .remedy = "Export the mesh again.",
    .repairs = "puts the chunks in order",
    EACH_SET(check_order),
};

const RuleGroup material_list_rules = RULE_GROUP(&pass_count, &list_count, &no_counts, &chunk_order);
