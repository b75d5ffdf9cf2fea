/* Objects, parts and chunks that only one revision has. What a damaged file lacks may only be out of reach. */
#include "rules/change/family.h"

/* A part that comes or goes with its object needs no finding of its own. */
static bool is_lone_part(const Feature *member)
{
    return member->kind == FEATURE_PART && !member->partner && !(member->object && !member->object->partner);
}

static void check_added(Lint *lint, const Change *change)
{
    FOR_EACH(Feature *const, each, change->new_features) {
        const Feature *feature = *each;
        if (!feature->partner && feature->noun && change->old->is_whole)
            tell(lint, feature, "it was added");
        FOR_EACH(Feature *const, part, feature->members) {
            if (is_comparable(feature) && is_lone_part(*part))
                tell(lint, *part, "it was added to %s %s", feature->noun, shown(lint, feature->name));
        }
    }
}

static const Rule object_added = {
    .id = "change/object-added",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A mesh, part, animation or other object was added",
    .meaning = "The file or one of its containers has something that the earlier revision lacks.",
    .effect = "The game loads it with the rest.",
    .remedy = "None is needed.",
    .check.change = check_added,
};

static void check_removed(Lint *lint, const Change *change)
{
    FOR_EACH(Feature *const, each, change->old_features) {
        const Feature *feature = *each;
        if (!feature->partner && feature->noun && change->new->is_whole &&
            !loss_told_by_logic(lint, change, feature->part)) {
            bool is_a_part = feature->kind != FEATURE_ANIMATION && feature->kind != FEATURE_MATERIAL;
            about(lint, feature->noun, feature->name);
            Severity severity =
                feature->kind == FEATURE_OBJECT ? severity_of_loss(change, feature->name) : SEVERITY_WARNING;
            report_as(lint, is_a_part ? severity : SEVERITY_INFO, NO_BYTES, "it was removed");
        }
        FOR_EACH(Feature *const, part, feature->members) {
            if (!is_comparable(feature) || !is_lone_part(*part) || loss_told_by_logic(lint, change, *part))
                continue;
            about(lint, (*part)->noun, (*part)->name);
            report_as(lint, severity_of_loss(change, (*part)->name), NO_BYTES, "it was removed from %s %s",
                      feature->noun, shown(lint, feature->name));
        }
    }
}

static const Rule object_removed = {
    .id = "change/object-removed",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A mesh, part or other object was removed",
    .meaning = "The earlier revision has something that is gone from the file or from one of its containers. For an "
               "animation or a material this is only a note, and also for a mesh or part that the project's game data "
               "does not name.",
    .effect = "It is missing in the game, and game data that names it is ignored.",
    .evidence = "rendobj.cpp: RenderObjClass::Get_Sub_Object_By_Name",
    .remedy = "If that was not meant, check that it is visible and marked for export, and export again.",
    .check.change = check_removed,
};

static bool is_renamed(const Feature *feature)
{
    return feature->partner && !text_equal(feature->name, feature->partner->name);
}

/* The first half of a full name changes with the model's name, or with an animation's skeleton. */
static void check_renamed(Lint *lint, const Change *change)
{
    bool model_is_renamed = false;
    FOR_EACH(Feature *const, feature, change->new_features)
        model_is_renamed |= (*feature)->kind == FEATURE_CONTAINER && is_renamed(*feature);
    FOR_EACH(Feature *const, each, change->new_features) {
        const Feature *feature = *each;
        if (is_renamed(feature))
            tell(lint, feature, "it was renamed from %s", shown(lint, feature->partner->name));
        else if (feature->kind == FEATURE_OBJECT && feature->partner && !model_is_renamed &&
                 !text_equal(feature->full_name, feature->partner->full_name))
            tell(lint, feature, "its full name changed from %s to %s", shown(lint, feature->partner->full_name),
                 shown(lint, feature->full_name));
    }
}

static const Rule object_renamed = {
    .id = "change/object-renamed",
    .severity = SEVERITY_INFO,
    .harm = HARM_GAMEPLAY,
    .summary = "A mesh, model, skeleton or animation was renamed",
    .meaning = "A new mesh has the shape and the bone of one that is gone, or a new model, skeleton or animation "
               "stands in place of "
               "the old one. Letter case does not count.",
    .effect = "Game data that uses the old name no longer finds it.",
    .evidence = "rendobj.cpp: RenderObjClass::Get_Sub_Object_By_Name",
    .remedy = "Use the new name in the game data.",
    .check.change = check_renamed,
};

/* As an artist knows it. NULL for visibility keys, which change/motion tells of. */
static const char *chunk_in_words(const char *name)
{
    static const char *const words[][2] = {
        {"AABTREE", "a collision tree"},
        {"MESH_USER_TEXT", "user text"},
        {"VERTEX_INFLUENCES", "skin weights"},
        {"SECONDARY_VERTICES", "vertices for a second bone"},
        {"SECONDARY_NORMALS", "normals for a second bone"},
        {"VERTEX_NORMALS", "normals"},
        {"VERTEX_SHADE_INDICES", "smoothing data"},
        {"TANGENTS", "tangents"},
        {"BITANGENTS", "bitangents"},
        {"DCG", "vertex colours and alpha"},
        {"DIG", "vertex lighting"},
        {"SCG", "specular vertex colours"},
        {"TEXTURES", "textures"},
        {"TEXTURE_INFO", "texture options (clamping, animation, level of detail)"},
        {"TEXTURE_STAGE", "texture mapping"},
        {"STAGE_TEXCOORDS", "UV coordinates"},
        {"PASS_TEXCOORDS", "UV coordinates"},
        {"MATERIAL_PASS", "material passes"},
        {"VERTEX_MATERIALS", "vertex materials"},
        {"VERTEX_MATERIAL_NAME", "material names"},
        {"VERTEX_MAPPER_ARGS0", "mapping arguments (such as scrolling)"},
        {"VERTEX_MAPPER_ARGS1", "mapping arguments of stage 1"},
        {"SHADERS", "blend settings"},
        {"SHADER_MATERIALS", "an FX shader"},
        {"PRELIT_UNLIT", "unlit materials"},
        {"PRELIT_VERTEX", "baked vertex lighting"},
        {"PRELIT_LIGHTMAP_MULTI_PASS", "multi-pass lightmaps"},
        {"PRELIT_LIGHTMAP_MULTI_TEXTURE", "multi-texture lightmaps"},
        {"PIVOT_FIXUPS", "the exporter's pivot corrections"},
        {"HLOD_AGGREGATE_ARRAY", "attached models"},
        {"HLOD_PROXY_ARRAY", "proxies"},
        {"ANIMATION_CHANNEL", "keys"},
        {"COMPRESSED_ANIMATION_CHANNEL", "keys"},
        {"LIGHT", "lights"},
        {"BIT_CHANNEL", NULL},
        {"COMPRESSED_BIT_CHANNEL", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcmp(words[i][0], name) == 0)
            return words[i][1];
    }
    return name;
}

/* The outermost kinds of chunk that only the first has, or NULL. An object that became another kind has none. */
static const char *chunks_only_in(Lint *lint, const Feature *feature, const Feature *other)
{
    Strings list = {0};
    FOR_EACH(const ChunkKind, chunk, feature->chunks) {
        bool is_outermost = chunk->parent ? name_map_find(&other->chunks_by_name, text_of(chunk->parent)) != NULL
                                          : feature->kind == FEATURE_FILE;
        bool is_absent = is_outermost && !name_map_find(&other->chunks_by_name, text_of(chunk->name));
        const char *words = is_absent ? chunk_in_words(chunk->name) : NULL;
        if (words)
            VECTOR_PUSH(lint->arena, &list, words);
    }
    return list.count ? strings_joined(lint->arena, &list, ", ") : NULL;
}

static void tell_of_chunks(Lint *lint, Features features, const char *verb)
{
    FOR_EACH(Feature *const, feature, features) {
        const char *names = is_comparable(*feature) ? chunks_only_in(lint, *feature, (*feature)->partner) : NULL;
        if (names)
            tell(lint, *feature, "%s %s %s", (*feature)->noun ? "it" : "the file", verb, names);
    }
}

static void check_chunk_lost(Lint *lint, const Change *change)
{
    tell_of_chunks(lint, change->old_features, "lost");
}

static const Rule chunk_lost = {
    .id = "change/chunk-lost",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A kind of chunk is gone",
    .meaning = "An object or the file no longer has any chunk of a kind that it had, or an MS3D file has lost a "
               "section of its tail. Importers drop what they do not know, such as collision trees, prelit materials "
               "and user text.",
    .effect = "Whatever the chunk held is missing in the game.",
    .remedy = "Export from the original scene, or with the tool that wrote the earlier revision.",
    .check.change = check_chunk_lost,
};

static void check_chunk_added(Lint *lint, const Change *change)
{
    tell_of_chunks(lint, change->new_features, "gained");
}

static const Rule chunk_added = {
    .id = "change/chunk-added",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A kind of chunk is new",
    .meaning = "An object or the file has a kind of chunk that it had none of, or an MS3D file has a longer tail.",
    .effect = "A game that knows the chunk uses it.",
    .remedy = "None is needed.",
    .check.change = check_chunk_added,
};

const RuleGroup change_object_rules =
    RULE_GROUP(&object_added, &object_removed, &object_renamed, &chunk_lost, &chunk_added);
