/* Lights, which only the level editor and the light-map tool read, and dazzles. */
#include "formats/w3d/effect.h"
#include "rules/prelude.h"

static bool holds_lights(const W3dObject *object)
{
    return w3d_is(object->chunk, W3D_LIGHT) || w3d_is(object->chunk, W3D_LIGHTSCAPE);
}

static void check_type(Lint *lint, const W3dObject *object)
{
    if (!holds_lights(object))
        return;
    W3D_FOR_SUBTREE(chunk, object->chunk) {
        uint32_t type = w3d_is(chunk, W3D_LIGHT_INFO) ? w3d_light_type(chunk) : W3D_LIGHT_POINT;
        if (type < W3D_LIGHT_POINT || type > W3D_LIGHT_SPOT)
            report(lint, w3d_whole(chunk), "the light is of type %u, but only %d to %d exist", type, W3D_LIGHT_POINT,
                   W3D_LIGHT_SPOT);
    }
}

static const Rule light_type = {
    .id = "effect/light-type",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .engine_limit = true,
    .summary = "A light is of an unknown type",
    .meaning = "A light is a point light (1), a directional light (2) or a spot light (3).",
    .effect = "The level editor takes it for a point light.",
    .evidence = "light.cpp: LightClass::Load_W3D",
    .remedy = "Export the light again.",
    .check.object = check_type,
};

static void check_attenuation(Lint *lint, const W3dObject *object)
{
    if (!holds_lights(object))
        return;
    W3D_FOR_SUBTREE(chunk, object->chunk) {
        bool is_near = w3d_is(chunk, W3D_NEAR_ATTENUATION);
        W3dAttenuation range = w3d_attenuation(chunk);
        if ((is_near || w3d_is(chunk, W3D_FAR_ATTENUATION)) && range.end < range.start)
            report(lint, w3d_whole(chunk), "the light's %s attenuation starts at %g, but ends at %g",
                   is_near ? "near" : "far", (double)range.start, (double)range.end);
    }
}

static const Rule attenuation = {
    .id = "effect/light-attenuation",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A light's attenuation ends before it starts",
    .meaning = "A light fades in over its near range of distances, and out over its far one.",
    .effect = "The fading runs the wrong way.",
    .evidence = "lightenvironment.cpp: InputLightStruct::Init_From_Point_Or_Spot_Light",
    .remedy = "Set the light's attenuation in Max, and export again.",
    .check.object = check_attenuation,
};

static void check_dazzle_type(Lint *lint, const W3dObject *object)
{
    if (w3d_is(object->chunk, W3D_DAZZLE) &&
        !text_in(w3d_payload(w3d_last_child(object->chunk, W3D_DAZZLE_TYPENAME))).size)
        report(lint, w3d_whole(object->chunk), "it names no type");
}

static const Rule dazzle_type = {
    .id = "effect/dazzle-type",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A dazzle has no type",
    .meaning = "A dazzle's look comes from the section of dazzle.ini that it names, in exactly that letter case.",
    .effect = "The game uses the first type in dazzle.ini.",
    .evidence = "dazzle.cpp: DazzlePrototypeClass::Load_W3D, Get_Type_ID",
    .remedy = "Choose a dazzle type in the object's W3D settings, and export again.",
    .check.object = check_dazzle_type,
};

const RuleGroup effect_light_rules = RULE_GROUP(&light_type, &attenuation, &dazzle_type);
