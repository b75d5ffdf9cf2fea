/* The settings in shaders and vertex materials. */
#include "rules/material/family.h"

#include "formats/w3d/effect.h"
#include "rules/rigging/family.h"

enum {
    TRIANGLES_OF_A_BOX = 12,
    GRADIENT_MODULATE = 1,
    SOURCE_BLEND_ALPHA = 2,
    SOURCE_BLEND_DISPUTED = 3
};

typedef struct Setting {
    W3dShaderField field;
    uint8_t highest;
    const char *name;
} Setting;

static void check_shader(Lint *lint, Bytes shader, uint32_t id)
{
    const Setting settings[] = {
        {W3D_SHADER_DEPTH_COMPARE, 7, "depth comparison"},
        {W3D_SHADER_DEPTH_WRITE, 1, "depth writing"},
        {W3D_SHADER_DESTINATION_BLEND, 5, "destination blend"},
        {W3D_SHADER_PRIMARY_GRADIENT, 5, "primary gradient"},
        {W3D_SHADER_SECONDARY_GRADIENT, 1, "secondary gradient"},
        {W3D_SHADER_SOURCE_BLEND, 3, "source blend"},
        {W3D_SHADER_TEXTURING, 1, "texturing"},
        {W3D_SHADER_DETAIL_COLOR, lint->profile->highest.detail_color, "detail colour"},
        {W3D_SHADER_DETAIL_ALPHA, 3, "detail alpha"},
        {W3D_SHADER_ALPHA_TEST, 1, "alpha test"},
    };
    for (const Setting *setting = settings; setting != settings + COUNT_OF(settings); setting++) {
        if (bytes_u8(shader, setting->field) > setting->highest)
            report(lint, bytes_from(shader, setting->field), "shader %u has %s %u, but %s knows only 0 to %u", id,
                   setting->name, bytes_u8(shader, setting->field), lint->profile->title, setting->highest);
    }
}

static void check_mesh_shaders(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    for (uint32_t id = 0; id < set->shaders.count; id++)
        check_shader(lint, w3d_shader(set, id), id);
}

static void check_effect_shader(Lint *lint, const W3dObject *object)
{
    Bytes shader = object->mesh ? NO_BYTES : w3d_effect_shader(object);
    if (shader.size)
        check_shader(lint, shader, 0);
}

static const Rule unknown_shader_value = {
    .id = "material/unknown-shader-value",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .engine_limit = true,
    .summary = "A shader setting has a value that the game does not know",
    .meaning = "The game packs a shader's settings into one word without masking them, so a value that is too large "
               "changes its neighbours. Destination blend 6 is declared but not implemented, and reads past a table. "
               "Emitters, spheres and rings have a shader too.",
    .effect = "It is drawn with other settings than the file gives.",
    .differences = {{GAME_RENEGADE | GAME_GENERALS, "Detail colour ends at 8, where later games go on to 12."}},
    .evidence = "w3d_util.cpp: W3dUtilityClass::Convert_Shader; shader.cpp: ShaderClass::Apply",
    .remedy = "Choose another value in the material's shader tab, and export again.",
    EACH_SET(check_mesh_shaders),
    .check.object = check_effect_shader,
};

static void check_depth_compare(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    for (uint32_t id = 0; id < set->shaders.count; id++) {
        if (!bytes_u8(w3d_shader(set, id), W3D_SHADER_DEPTH_COMPARE))
            report_as(lint, mesh->attributes & W3D_MESH_HIDDEN ? SEVERITY_INFO : SEVERITY_WARNING, w3d_shader(set, id),
                      "the depth comparison of shader %u is Pass Never", id);
    }
}

static const Rule never_drawn = {
    .id = "material/never-drawn",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .summary = "A shader's depth test never passes",
    .meaning = "Depth comparison 0 rejects every pixel. The usual value is 3, Pass LEqual. For a hidden mesh it is a "
               "note.",
    .effect = "Triangles with this shader are invisible.",
    .evidence = "shader.cpp: ShaderClass::Apply",
    .remedy = "Set the depth comparison to Pass LEqual, or hide the mesh if that is the intent.",
    EACH_SET(check_depth_compare),
};

static void check_source_blend(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    for (uint32_t id = 0; id < set->shaders.count; id++) {
        Bytes field = bytes_from(w3d_shader(set, id), W3D_SHADER_SOURCE_BLEND);
        if (bytes_u8(field, 0) == SOURCE_BLEND_DISPUTED)
            report(lint, field, "shader %u has source blend 1-Src Alpha, which %s takes as destination colour", id,
                   lint->profile->title);
    }
}

static const Rule source_blend = {
    .id = "material/source-blend-differs",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_BLACK,
    .games = GAME_GENERALS | GAME_ZERO_HOUR,
    .summary = "A shader's source blend means something else in the game than in the exporter",
    .meaning = "Source blend 3 is inverse source alpha in the exporters and in Renegade, but destination colour in "
               "Generals and Zero Hour.",
    .effect = "The pass is multiplied by what lies behind it.",
    .evidence = "shader.cpp: ShaderClass::Apply",
    .remedy = "Check the mesh in the game, and choose another blend if it looks wrong.",
    EACH_SET(check_source_blend),
};

/* The shader multiplies the texture's alpha by the material's opacity, and then blends or tests by the product. */
static bool goes_by_opacity(Bytes shader)
{
    return bytes_u8(shader, W3D_SHADER_PRIMARY_GRADIENT) == GRADIENT_MODULATE &&
           (bytes_u8(shader, W3D_SHADER_SOURCE_BLEND) == SOURCE_BLEND_ALPHA || bytes_u8(shader, W3D_SHADER_ALPHA_TEST));
}

static void check_opacity(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    bool may_be_meant = (mesh->attributes & W3D_MESH_HIDDEN) || mesh->triangles.count <= TRIANGLES_OF_A_BOX;
    FOR_EACH(const W3dPass, pass, set->passes) {
        uint32_t id = w3d_id_at(pass->vertex_material_ids, 0);
        if (pass->vertex_material_ids.count != 1 || pass->shader_ids.count != 1 || id >= set->vertex_materials.count)
            continue;
        Bytes opacity = bytes_from(material_info(set, id), OPACITY);
        if (opacity.size && bytes_f32(opacity, 0) == 0 &&
            goes_by_opacity(w3d_shader(set, w3d_id_at(pass->shader_ids, 0))))
            report_as(lint, may_be_meant ? SEVERITY_INFO : SEVERITY_WARNING, opacity,
                      "vertex material %u has an opacity of 0", id);
    }
}

static const Rule zero_opacity = {
    .id = "material/zero-opacity",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .summary = "A pass blends or tests by an opacity of 0",
    .meaning =
        "Blender's exporter wrote that opacity by default before its version 0.5. An opaque shader does not mind "
        "it. For a hidden mesh, or one of up to 12 triangles that may be a marker, it is a note.",
    .effect = "The pass is invisible.",
    .evidence = "vertmaterial.cpp: VertexMaterialClass::Parse_W3dVertexMaterialStruct; shader.cpp: ShaderClass::Apply",
    .remedy = "Set the material's opacity to 1 and export again, unless the mesh is meant to be invisible.",
    EACH_SET(check_opacity),
};

static void check_mapper(Lint *lint, Bytes field, uint32_t id, uint32_t stage)
{
    const Profile *profile = lint->profile;
    uint8_t mapper = bytes_u8(field, 0);
    if (mapper > profile->highest.mapper)
        report(lint, field, "vertex material %u has mapper %u on stage %u, but %s knows only 0 to %u", id, mapper,
               stage, profile->title, profile->highest.mapper);
    else if (mapper == MAPPER_SILHOUETTE)
        report(lint, field, "vertex material %u has the silhouette mapper on stage %u, which %s does not implement", id,
               stage, profile->title);
    else if (mapper == MAPPER_BUMP_ENVIRONMENT && stage && (profile->traits & TRAIT_BUMP_ONLY_ON_STAGE_0))
        report(lint, field, "vertex material %u has the bump mapper on stage 1, but %s has it only on stage 0", id,
               profile->title);
}

static void check_mappers(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    for (uint32_t id = 0; id < set->vertex_materials.count; id++) {
        Bytes info = material_info(set, id);
        check_mapper(lint, bytes_from(info, MAPPER_OF_STAGE_0), id, 0);
        check_mapper(lint, bytes_from(info, MAPPER_OF_STAGE_1), id, 1);
    }
}

static const Rule unknown_mapper = {
    .id = "material/unknown-mapper",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .engine_limit = true,
    .summary = "A vertex material has a mapping type that the game lacks",
    .meaning = "A mapper scrolls, turns or computes a stage's UVs. Types go up to 20, and 5 (silhouette) is declared "
               "but not implemented.",
    .effect = "The game uses the plain UVs.",
    .differences = {{GAME_RENEGADE, "Types end at 18."},
                    {GAME_GENERALS, "Types end at 18, and that one (bump environment) works only on stage 0."}},
    .evidence = "vertmaterial.cpp: VertexMaterialClass::Load_W3D",
    .remedy = "Choose another mapping type in the material, and export again.",
    EACH_SET(check_mappers),
};

typedef void KeyCheck(Lint *lint, const W3dMesh *mesh, uint32_t id, Bytes key);
#define EACH_MAPPER_KEY(function) .check.mesh = walk_keys, WITH_ITEM_CHECK(KeyCheck, function)

static void walk_keys(Lint *lint, const W3dMesh *mesh)
{
    FOR_EACH_SET(set, lint, mesh) {
        for (uint32_t id = 0; id < set->vertex_materials.count; id++) {
            W3D_FOR_CHILDREN(child, set->vertex_materials.items[id]) {
                bool has_keys = w3d_is(child, W3D_VERTEX_MAPPER_ARGS0) || w3d_is(child, W3D_VERTEX_MAPPER_ARGS1);
                for (Bytes rest = has_keys ? text_in(child->payload) : NO_BYTES; rest.size;)
                    ITEM_CHECK(lint, KeyCheck)(lint, mesh, id, text_trim(text_before(text_next(&rest, '\n'), '=')));
            }
        }
    }
}

/* The word of the list that the key is, in any letter case; or nothing. */
static Bytes key_among(const char *list, Bytes key)
{
    for (Bytes rest = text_of(list); rest.size;) {
        Bytes word = text_next(&rest, ' ');
        if (text_equal(word, key))
            return word;
    }
    return NO_BYTES;
}

#define LATER_KEYS "Axis ClampFix Offset UOffset VOffset"

static void check_later_key(Lint *lint, UNUSED const W3dMesh *mesh, uint32_t id, Bytes key)
{
    Bytes known = key_among(LATER_KEYS, key);
    if (known.size)
        report(lint, key, "vertex material %u has the mapper argument %s, which %s does not read", id,
               shown(lint, known), lint->profile->title);
}

static const Rule argument_ignored = {
    .id = "material/mapper-argument-ignored",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .games = GAME_RENEGADE | GAME_GENERALS,
    .summary = "A mapper has an argument that came with Zero Hour",
    .meaning = "Renegade and Generals do not read the arguments Axis, ClampFix, Offset, UOffset and VOffset.",
    .effect = "The texture is mapped as if the argument were not there.",
    .evidence = "mapper.cpp: the constructors",
    .remedy = "Remove the argument, and move the UVs to the same effect.",
    EACH_MAPPER_KEY(check_later_key),
};

static void check_key_case(Lint *lint, const W3dMesh *mesh, uint32_t id, Bytes key)
{
    Bytes known =
        key_among("BumpRotation BumpScale FPS Last Log2Width Period SPS Speed UAmp UCenter UFreq UPerSec UPhase "
                  "UScale UStep UseReflect VAmp VCenter VFreq VPerSec VPhase VScale VStart VStep " LATER_KEYS,
                  key);
    if (!known.size || bytes_equal(known, key))
        return;
    bool is_overridden = is_track(mesh->object->name) && text_ends_with(key, "PerSec");
    report_as(lint, is_overridden ? SEVERITY_INFO : SEVERITY_WARNING, key,
              "vertex material %u has the mapper argument %s, which the game spells %s", id, shown(lint, key),
              shown(lint, known));
    if (offer_repair(lint, REPAIR_SAFE)) {
        describe_change(lint, "mapper argument: %s -> %s", shown(lint, key), shown(lint, known));
        edit_overwrite(lint, key, known);
    }
}

static const Rule argument_case = {
    .id = "material/mapper-argument-case",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .engine_limit = true,
    .repair = REPAIR_SAFE,
    .summary = "A mapper's argument is written in the wrong letter case",
    .meaning = "The game finds an argument such as UPerSec only by its exact spelling. For the speed of a Renegade "
               "vehicle's track, which the game sets itself, it is a note.",
    .effect = "The texture is mapped as if the argument were not there.",
    .evidence = "ini.cpp: INISection::Find_Entry; mapper.cpp: the constructors",
    .remedy = "Correct the argument in the material, and export again.",
    .repairs = "corrects the spelling",
    EACH_MAPPER_KEY(check_key_case),
};

static void check_finite(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    for (uint32_t id = 0; id < set->vertex_materials.count; id++) {
        Bytes info = material_info(set, id);
        bool has_opacity = isfinite(bytes_f32(info, OPACITY));
        if (!has_opacity || !isfinite(bytes_f32(info, SHININESS)))
            report(lint, info, "the %s of vertex material %u is not a finite number",
                   has_opacity ? "shininess" : "opacity", id);
    }
}

static const Rule not_finite = {
    .id = "material/not-finite",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A vertex material's opacity or shininess is NaN or infinite",
    .meaning = "A vertex material holds a value that is not a number.",
    .effect = "The game hands it to the graphics card unchecked, so the mesh is likely to look wrong.",
    .evidence = "vertmaterial.cpp: VertexMaterialClass::Load_W3D",
    .remedy = "Type the value into the material again, and export again.",
    EACH_SET(check_finite),
};

const RuleGroup material_value_rules = RULE_GROUP(&unknown_shader_value, &never_drawn, &zero_opacity, &source_blend,
                                                  &unknown_mapper, &argument_ignored, &argument_case, &not_finite);
