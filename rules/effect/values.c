/* The numbers and keys of all kinds of effect, and the types of lights and dazzles. */
#include "formats/w3d/effect.h"
#include "rules/prelude.h"

/* Only the level editor and the light-map tool read lights. */
static bool holds_lights(const W3dObject *object)
{
    return w3d_is(object->chunk, W3D_LIGHT) || w3d_is(object->chunk, W3D_LIGHTSCAPE);
}

static const char *in_words(Lint *lint, const char *field_name)
{
    char *words = arena_format(lint->arena, "%s", field_name);
    for (char *gap = strchr(words, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return words;
}

static void check_record(Lint *lint, const W3dChunk *chunk)
{
    Reader reader = {.rest = chunk->payload};
    FOR_EACH(const Field, field, *chunk->type->head) {
        Bytes value = reader_take(&reader, field_size(field));
        if (field->type == FIELD_F32 && !scan_all_finite(value))
            report(lint, value, "its %s is not a finite number", in_words(lint, field->name));
    }
}

static void check_not_finite(Lint *lint, const W3dObject *object)
{
    const W3dChunk *top = object->chunk;
    if (!w3d_is(top, W3D_EMITTER) && !w3d_is(top, W3D_SPHERE) && !w3d_is(top, W3D_RING) && !holds_lights(object))
        return;
    W3D_FOR_SUBTREE(chunk, object->chunk) {
        if (chunk->type && chunk->type->head)
            check_record(lint, chunk);
    }
    W3dTracks tracks = w3d_tracks(lint->arena, object);
    FOR_EACH(const W3dTrack, track, tracks) {
        FOR_EACH(const W3dEffectKey, key, track->keys) {
            if (!scan_all_finite(key->floats))
                report(lint, key->at, "%s key %td is not a finite number", track->name, key - track->keys.items + 1);
        }
    }
}

static const Rule not_finite = {
    .id = "effect/not-finite",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A setting or key of an effect is NaN or infinite",
    .meaning = "An emitter, sphere, ring or light holds a value that is not a number. No loader tests for that.",
    .effect = "Whatever is worked out from it is wrong, so the effect may not show.",
    .evidence = "part_ldr.cpp, light.cpp: Load_W3D; sphereobj.cpp, ringobj.cpp: Load",
    .remedy = "Enter the value again in the tool that made the effect.",
    .check.object = check_not_finite,
};

static void check_key_size(Lint *lint, const W3dObject *object)
{
    W3dTracks tracks = w3d_tracks(lint->arena, object);
    FOR_EACH(const W3dTrack, track, tracks) {
        FOR_EACH(const W3dEffectKey, key, track->keys) {
            if (key->at.size < track->key_size)
                report(lint, key->at, "%s key %td has %zu bytes instead of %zu", track->name,
                       key - track->keys.items + 1, key->at.size, track->key_size);
        }
    }
}

static const Rule key_size = {
    .id = "effect/short-key",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .summary = "A key of a sphere or ring is too short",
    .meaning = "Each key states its own size, which must cover a value of its channel and a time.",
    .effect = "The game reads nothing of the key, and uses an unset one in its place.",
    .evidence = "prim_anim.h: PrimitiveAnimationChannelClass::Load_Variables",
    .remedy = "Save the object again from W3D Viewer.",
    .check.object = check_key_size,
};

static void check_key_order(Lint *lint, const W3dObject *object)
{
    W3dTracks tracks = w3d_tracks(lint->arena, object);
    FOR_EACH(const W3dTrack, track, tracks) {
        for (size_t i = 1; i < track->keys.count; i++) {
            const W3dEffectKey *key = &track->keys.items[i];
            float earlier = key[-1].time;
            if (key->time <= earlier && isfinite(key->time) && isfinite(earlier))
                report_as(lint, key->time < earlier ? SEVERITY_WARNING : SEVERITY_INFO, key->at,
                          "%s key %zu is at time %g, but the one before it at %g", track->name, i + 1,
                          (double)key->time, (double)earlier);
        }
    }
}

static const Rule key_order = {
    .id = "effect/key-order",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "The keys of an emitter, sphere or ring are out of order",
    .meaning = "Each key must come later than the one before. Two at one time are only a note.",
    .effect = "The game expects rising times, so the effect probably changes at the wrong moments.",
    .evidence = "part_buf.cpp: ParticleBufferClass::Reset_Colors; prim_anim.h: LERPAnimationChannelClass::Evaluate",
    .remedy = "Move or delete the key in W3D Viewer.",
    .check.object = check_key_order,
};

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

const RuleGroup effect_value_rules =
    RULE_GROUP(&not_finite, &key_size, &key_order, &light_type, &attenuation, &dazzle_type);
