/* The numbers and keys of all kinds of effect. */
#include "formats/w3d/effect.h"
#include "rules/prelude.h"

static bool holds_numbers(const W3dChunk *top)
{
    return w3d_is(top, W3D_EMITTER) || w3d_is(top, W3D_SPHERE) || w3d_is(top, W3D_RING) || w3d_is(top, W3D_LIGHT) ||
           w3d_is(top, W3D_LIGHTSCAPE);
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
    if (!holds_numbers(object->chunk))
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

static void check_order_of(Lint *lint, const W3dTrack *track)
{
    for (size_t i = 1; i < track->keys.count; i++) {
        const W3dEffectKey *key = &track->keys.items[i];
        float earlier = key[-1].time;
        if (key->time <= earlier && isfinite(key->time) && isfinite(earlier))
            report_as(lint, key->time < earlier ? SEVERITY_WARNING : SEVERITY_INFO, key->at,
                      "%s key %zu is at time %g, but the one before it at %g", track->name, i + 1, (double)key->time,
                      (double)earlier);
    }
}

static void check_key_order(Lint *lint, const W3dObject *object)
{
    W3dTracks tracks = w3d_tracks(lint->arena, object);
    FOR_EACH(const W3dTrack, track, tracks)
        check_order_of(lint, track);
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

const RuleGroup effect_value_rules = RULE_GROUP(&not_finite, &key_size, &key_order);
