/* The settings of particle emitters. */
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

const RuleGroup effect_emitter_rules =
    RULE_GROUP(&rate, &replaced, &start_keys, &volumes, &modes, &line_properties, &subdivision);
