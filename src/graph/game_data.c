#include "graph/game_data.h"

#include "base/text.h"

/* Real modules have a dozen. The limit keeps the work linear; any further look counts as unknown. */
enum {
    MOST_LOOKS = 128
};

/* All that is known of one asset, worked out once for a file. */
typedef struct Target {
    const Resolution *resolution;
    const OutlineObject *skeleton;
    Rig *rig;
} Target;

typedef struct Joiner {
    const Viewpoint *from;
    const Node *node;
    const IniContents *contents;
    Target *targets;
} Joiner;

static const OutlineObject *certain_skeleton(const Viewpoint *from, const Resolution *user)
{
    Resolution skeleton = resolve_skeleton_of(from, user);
    return skeleton.presence == PRESENCE_FOUND ? skeleton.object : NULL;
}

static Rig *rig_of(Arena *arena, Bytes name, const Target *target)
{
    const OutlineObject *model = target->resolution->presence == PRESENCE_FOUND ? target->resolution->object : NULL;
    bool has_bones = model && (model->id == W3D_HLOD || model->id == W3D_HMODEL);
    if (has_bones ? !target->skeleton : !model || model->id != W3D_MESH)
        return NULL;
    Rig *rig = ARENA_NEW(arena, Rig);
    *rig = (Rig){name, model, target->skeleton, target->resolution->file ? &target->resolution->file->source : NULL,
                 target->resolution->outline};
    for (size_t i = 0; rig->skeleton && i < rig->skeleton->bones.count; i++)
        name_map_add(&rig->bones, arena, rig->skeleton->bones.items[i].name, &rig->skeleton->bones.items[i]);
    FOR_EACH(const OutlinePart, part, model->parts) {
        name_map_add(&rig->parts, arena, part->name, part);
        name_map_add(&rig->parts, arena, text_after(part->name, '.'), part);
    }
    return rig;
}

static Target target_from(const Viewpoint *from, DrawRole role, Bytes name, const Resolution *found)
{
    Target target = {found, certain_skeleton(from, found)};
    target.rig = role == DRAW_MODEL ? rig_of(from->arena, name, &target) : NULL;
    return target;
}

static const Target *target_of(Joiner *joiner, DrawRole role, uint32_t text)
{
    const Viewpoint *from = joiner->from;
    uint32_t asset = ini_asset_at(joiner->contents, text);
    Target *target = &joiner->targets[asset];
    if (target->resolution)
        return target;
    Bytes name = ini_text_at(joiner->contents, text);
    *target = target_from(from, role, name, joiner->node->targets.items[asset]);
    if (target->rig && from->project->earlier) {
        Viewpoint then = earlier_viewpoint(from);
        Resolution found = resolve_object(&then, W3D_NAMESPACE_RENDER_OBJECTS, name);
        target->rig->earlier = target_from(&then, role, name, &found).rig;
    }
    return target;
}

/* Which bones BFME uses when a state names another skeleton than its model does is not known. */
static const Rig *rig_shown_by(Joiner *joiner, const DrawState *state)
{
    const Rig *rig = state->has_further_model ? NULL : target_of(joiner, DRAW_MODEL, state->model)->rig;
    bool is_overridden = rig && rig->skeleton && state->skeleton &&
                         !text_equal(ini_text_at(joiner->contents, state->skeleton), rig->skeleton->name);
    return is_overridden ? NULL : rig;
}

static void add_look(Arena *arena, Looks *looks, const Rig *rig, DrawSlots replaced, const DrawState *state)
{
    if (looks->count >= MOST_LOOKS) {
        rig = NULL;
        replaced = 0;
    }
    FOR_EACH(Look, earlier, *looks) {
        if (earlier->rig == rig && earlier->replaced == replaced) {
            earlier->states++;
            return;
        }
    }
    VECTOR_PUSH(arena, looks, (Look){rig, replaced, state, 1});
}

typedef struct ModuleLooks {
    Look *own; /* one for each state */
    Looks heirs;
    Looks all;
    bool has_rig;
    bool has_own_rig; /* of a model that the project holds */
} ModuleLooks;

static ModuleLooks looks_of(Joiner *joiner, const DrawModule *module)
{
    Arena *arena = joiner->from->arena;
    ModuleLooks looks = {ARENA_ARRAY(arena, Look, module->states.count)};
    for (size_t i = 0; i < module->states.count; i++) {
        const DrawState *state = &module->states.items[i];
        if (!state->model && !state->has_further_model)
            continue;
        const Rig *rig = rig_shown_by(joiner, state);
        looks.own[i] = (Look){rig, state->is_default ? 0 : state->replaced, state, 1};
        looks.has_rig |= rig != NULL;
        looks.has_own_rig |= rig && rig->file;
        add_look(arena, &looks.all, rig, 0, state);
        if (!state->is_default)
            add_look(arena, &looks.heirs, rig, state->replaced, state);
    }
    return looks;
}

static Mention mention_of(Joiner *joiner, const DrawModule *module, const ModuleLooks *looks, const IniName *use)
{
    const IniContents *contents = joiner->contents;
    Mention mention = {module,
                       use,
                       ini_text_at(contents, use->text),
                       ini_text_at(contents, use->key),
                       ini_place_of(contents, use),
                       ini_text_at(contents, use->is_animated ? use->state : 0)};
    if (use->kind != NAME_BONE) {
        const Target *target = target_of(joiner, use->role, use->text);
        mention.target = target->resolution;
        mention.skeleton = target->skeleton;
    }
    uint32_t state = draw_state_of(use);
    if (state == DRAW_NO_STATE) {
        mention.others = looks->all;
        return mention;
    }
    mention.own = looks->own[state].states ? &looks->own[state] : NULL;
    if (module->states.items[state].is_default)
        mention.others = looks->heirs;
    return mention;
}

static void join_module(Joiner *joiner, const DrawModule *module, GameData *data)
{
    Arena *arena = joiner->from->arena;
    ModuleLooks looks = looks_of(joiner, module);
    size_t first = data->mentions.count;
    for (size_t i = module->first_name; i < module->end_name; i++) {
        const IniName *use = &joiner->contents->names.items[i];
        if (use->is_drawn && (looks.has_rig || (use->kind != NAME_BONE && !use->is_repeat)))
            VECTOR_PUSH(arena, &data->mentions, mention_of(joiner, module, &looks, use));
    }
    const IniObject *object = module->block->object;
    VECTOR_PUSH(arena, &data->drawings,
                (Drawing){module, looks.own, first, data->mentions.count - first,
                          looks.has_own_rig && !(object && object->is_stand_in)});
}

GameData game_data_of(const Viewpoint *from, const IniSetup *setup, const Node *node)
{
    const IniContents *contents = &node->reading->contents;
    GameData data = {node->reading, contents, setup, *from, .targets = node->targets.items};
    Joiner joiner = {from, node, contents, ARENA_ARRAY(from->arena, Target, contents->assets + (size_t)1)};
    FOR_EACH(const DrawModule, module, contents->modules)
        join_module(&joiner, module, &data);
    return data;
}

NameMap standard_public_bones(const GameData *data)
{
    static const char retail[] =
        "FirePoint Target_Left Target_Right ExitStart ExitEnd Muzzle PARA_COG PARA_ATTCH "
        "PARA_MAN DockStart DockAction DockEnd DockWaiting WeaponA Smoke Fire WaterSpray Spray "
        "WaterSprayBig Steam Propeller SpawnPoint FireS FireM FireL SmokeS SmokeM SmokeL Aflame";
    Arena *arena = data->viewpoint.arena;
    const ProjectFile *file = resolve_in_project(&data->viewpoint, text_of("GameData.ini")).file;
    Buffer text = {0};
    IniContents contents =
        file && !file->is_sealed ? file_reading(data->setup, file, arena, &text)->contents : (IniContents){0};
    buffer_release(&text);
    NameMap bones = {0};
    FOR_EACH(const IniName, name, contents.names) {
        if (text_is(ini_text_at(&contents, name->key), "StandardPublicBone"))
            name_map_add(&bones, arena, ini_text_at(&contents, name->text), name);
    }
    for (Bytes rest = bones.entries ? NO_BYTES : text_of(retail); rest.size;)
        name_map_add(&bones, arena, text_next(&rest, ' '), retail);
    return bones;
}
