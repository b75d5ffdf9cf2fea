/* The settings of particle emitters, the numbers and keys of all kinds of effect, and lights and dazzles. */
#include "formats/w3d/effect.h"
#include "rules/prelude.h"

enum {
    HIGHEST_VOLUME_CLASS = 3,
    HIGHEST_FRAME_MODE = 4
};

typedef void EmitterCheck(Lint *lint, W3dEmitter emitter);
#define IF_EMITTER(function) .check.object = read_emitter, WITH_ITEM_CHECK(EmitterCheck, function)

static void read_emitter(Lint *lint, const W3dObject *object)
{
    if (w3d_is(object->chunk, W3D_EMITTER))
        ITEM_CHECK(lint, EmitterCheck)(lint, w3d_emitter(object));
}

static void check_rate(Lint *lint, W3dEmitter emitter)
{
    uint32_t limit = lint->profile->limits->emission_rate;
    if (emitter.rate > (float)limit && emitter.max_emissions < 1)
        report(lint, w3d_whole(emitter.info), "it emits %g times a second without end, but the limit is %u",
               (double)emitter.rate, limit);
}

static const Rule rate = {
    .id = "effect/emission-rate",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "An emitter emits more than 1,000 times a second",
    .meaning = "The time between two bursts is kept in whole milliseconds, so above 1,000 a second it is 0. Only a "
               "limit on the number of particles then ends the emitting.",
    .effect = "The game hangs as soon as the emitter starts.",
    .evidence = "part_emt.cpp: ParticleEmitterClass constructor, Create_New_Particles",
    .remedy = "Lower the rate in W3D Viewer, and raise the burst size for more particles.",
    IF_EMITTER(check_rate),
};

static void check_replaced(Lint *lint, W3dEmitter emitter)
{
    if (emitter.rate <= 0)
        report(lint, w3d_whole(emitter.info), "its emission rate is %g", (double)emitter.rate);
    if (emitter.lifetime <= 0)
        report(lint, w3d_whole(emitter.info), "its particles' lifetime is %g", (double)emitter.lifetime);
    if (!emitter.burst)
        report(lint, w3d_whole(emitter.second_info), "its burst size is 0");
}

static const Rule replaced = {
    .id = "effect/value-replaced",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "An emitter's rate, lifetime or burst size is not positive",
    .meaning = "None of these can switch an emitter off.",
    .effect = "The game uses 1 instead.",
    .evidence = "part_emt.cpp: ParticleEmitterClass constructor",
    .remedy = "Set the value that you mean in W3D Viewer.",
    IF_EMITTER(check_replaced),
};

static void check_start_keys(Lint *lint, const W3dObject *object)
{
    W3dTracks tracks = w3d_tracks(lint->arena, object);
    FOR_EACH(const W3dTrack, track, tracks) {
        if (!track->keys.count && w3d_is(track->chunk, W3D_EMITTER_PROPS))
            report(lint, w3d_whole(track->chunk), "it has no %s keys, not even the first", track->name);
    }
}

static const Rule start_keys = {
    .id = "effect/no-start-key",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "An emitter has no key for its colour, opacity or size",
    .meaning = "Each of the three counts includes the starting value, so it is at least 1.",
    .effect = "The game subtracts one, asks for four billion keys, and crashes.",
    .evidence = "part_ldr.cpp: ParticleEmitterDefClass::Read_Props",
    .remedy = "Save the emitter again from W3D Viewer.",
    .check.object = check_start_keys,
};

static void check_range(Lint *lint, const W3dEmitter *emitter, const char *what, uint32_t value, uint32_t highest)
{
    if (value > highest)
        report(lint, w3d_whole(emitter->second_info), "its %s is %u, but only 0 to %u exist", what, value, highest);
}

static void check_volumes(Lint *lint, W3dEmitter emitter)
{
    check_range(lint, &emitter, "shape for random positions", emitter.volume_class, HIGHEST_VOLUME_CLASS);
    check_range(lint, &emitter, "shape for random velocities", emitter.velocity_class, HIGHEST_VOLUME_CLASS);
}

static const Rule volumes = {
    .id = "effect/unknown-volume",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "An emitter scatters its particles in an unknown shape",
    .meaning = "Positions and velocities are drawn from a box (0), a sphere (1), a shell (2) or a cylinder (3).",
    .effect = "The game crashes when it creates the emitter.",
    .evidence = "part_ldr.cpp: Create_Randomizer; part_ldr.h: Get_Creation_Volume, Get_Velocity_Random",
    .remedy = "Choose the shape again in W3D Viewer.",
    IF_EMITTER(check_volumes),
};

static void check_modes(Lint *lint, W3dEmitter emitter)
{
    check_range(lint, &emitter, "render mode", emitter.render_mode, W3D_RENDER_PRISMS);
    if (emitter.render_mode <= W3D_RENDER_QUADS)
        check_range(lint, &emitter, "texture grid", emitter.frame_mode, HIGHEST_FRAME_MODE);
}

static const Rule modes = {
    .id = "effect/unknown-mode",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .engine_limit = true,
    .summary = "An emitter's render mode or texture grid is unknown",
    .meaning = "Particles are triangles (0), quads (1), a line (2), tetrahedra (3) or prisms (4). The first two can "
               "cut their texture into a grid, from 1 by 1 (0) to 16 by 16 (4).",
    .effect = "The game draws nothing for an unknown mode, and takes an unknown grid for 16 by 16.",
    .evidence = "part_buf.cpp: ParticleBufferClass constructor, Render; pointgr.cpp: Set_Frame_Row_Column_Count_Log2",
    .remedy = "Choose it again in W3D Viewer.",
    IF_EMITTER(check_modes),
};

static void check_line_properties(Lint *lint, W3dEmitter emitter)
{
    if (!emitter.line)
        return;
    report(lint, w3d_whole(emitter.line), "it has line properties, which %s cannot read", lint->profile->title);
    if (emitter.render_mode != W3D_RENDER_LINE && offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "line properties: unused -> removed");
        edit_remove_chunk(lint, emitter.line);
    }
}

static const Rule line_properties = {
    .id = "effect/line-properties",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .games = GAME_RENEGADE | GAME_GENERALS,
    .repair = REPAIR_UNSAFE,
    .summary = "An emitter has line properties, which Renegade and Generals refuse",
    .meaning = "Their reader of that chunk tests for the wrong id, and always fails. Zero Hour reads it, and tools "
               "that are built on Zero Hour write it into every emitter.",
    .effect = "The game drops the emitter, and may stop reading the file.",
    .evidence = "part_ldr.cpp: ParticleEmitterDefClass::Read_Line_Properties",
    .remedy = "Save the emitter from the W3D Viewer of the game that it is for.",
    .repairs = "removes them, unless the emitter draws a line",
    IF_EMITTER(check_line_properties),
};

static void check_subdivision(Lint *lint, W3dEmitter emitter)
{
    if (emitter.render_mode != W3D_RENDER_LINE)
        return;
    uint32_t level = bytes_u32(emitter.subdivision_field, 0);
    uint32_t limit = lint->profile->limits->line_subdivision;
    if (level <= limit)
        return;
    report(lint, emitter.subdivision_field, "its line is subdivided %u times, but the limit is %u", level, limit);
    if (offer_repair(lint, REPAIR_UNSAFE))
        change_number(lint, "subdivision level", emitter.subdivision_field, limit);
}

static const Rule subdivision = {
    .id = "effect/line-subdivision",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .games = GAME_ZERO_HOUR,
    .shows_its_game = true,
    .engine_limit = true,
    .repair = REPAIR_UNSAFE,
    .summary = "An emitter's line is subdivided more than 7 times",
    .meaning = "A line is drawn in batches of 128 pieces, and each level doubles the pieces of a segment. Above 7, "
               "not one segment fits a batch.",
    .effect = "The game hangs when it draws the line.",
    .evidence = "seglinerenderer.cpp: SegLineRendererClass::Init, Render",
    .remedy = "Lower the subdivision level in W3D Viewer.",
    .repairs = "lowers the level to 7",
    IF_EMITTER(check_subdivision),
};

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

static void check_light_type(Lint *lint, const W3dObject *object)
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
    .check.object = check_light_type,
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

const RuleGroup effect_rules =
    RULE_GROUP(&rate, &replaced, &start_keys, &volumes, &modes, &line_properties, &subdivision, &not_finite, &key_size,
               &key_order, &light_type, &attenuation, &dazzle_type);
