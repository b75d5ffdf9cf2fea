#include "graph/game_data/game_data.h"

#include "base/text.h"

/* Real modules have a dozen. The limit keeps the work linear; any further look counts as unknown. */
enum {
    MOST_LOOKS = 128
};

/* All that is known of one name, worked out once for a file. */
typedef struct Target {
    const Resolution *resolution; /* in kept memory, for the edges */
    const OutlineObject *skeleton;
    Rig *rig;
    const IniBlock *latest_user;
    bool is_mentioned[2]; /* by a module of Generals, and by one of BFME */
} Target;

typedef struct Joiner {
    const Viewpoint *from;
    Detail detail;
    NameMap models;
    NameMap animations;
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

static Target find_target(const Viewpoint *from, DrawRole role, Bytes name)
{
    Resolution found = resolve_drawn(from, role, name);
    Target target = {keep_resolution(from->kept, found), certain_skeleton(from, &found)};
    target.rig = role == DRAW_MODEL ? rig_of(from->arena, name, &target) : NULL;
    return target;
}

static Target *target_of(Joiner *joiner, DrawRole role, Bytes name)
{
    const Viewpoint *from = joiner->from;
    NameMap *known = role == DRAW_MODEL ? &joiner->models : &joiner->animations;
    Target *target = name_map_find(known, name);
    if (target)
        return target;
    target = ARENA_NEW(from->arena, Target);
    *target = find_target(from, role, name);
    if (target->rig && from->project->earlier) {
        Viewpoint then = earlier_viewpoint(from);
        target->rig->earlier = find_target(&then, role, name).rig;
    }
    name_map_add(known, from->arena, name, target);
    return target;
}

/* Which bones BFME uses when a state names another skeleton than its model does is not known. */
static const Rig *rig_shown_by(Joiner *joiner, const DrawState *state)
{
    const Rig *rig = state->has_further_model ? NULL : target_of(joiner, DRAW_MODEL, state->model)->rig;
    bool is_overridden =
        rig && rig->skeleton && state->skeleton.size && !text_equal(state->skeleton, rig->skeleton->name);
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
        if (!state->model.size && !state->has_further_model)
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

static bool repeat_is_linked(Detail detail, const DrawModule *module, const Target *target)
{
    return module->has_static_lod || detail & DETAIL_REPEATS ||
           (detail & DETAIL_DEFINITIONS && target->latest_user != module->block);
}

static void join_use(Joiner *joiner, const DrawModule *module, const ModuleLooks *looks, const DrawUse *use,
                     GameData *data)
{
    Target *target = use->role <= DRAW_ANIMATION ? target_of(joiner, use->role, use->name) : NULL;
    bool is_repeat = target && target->is_mentioned[module->is_bfme];
    bool is_linked =
        target ? !is_repeat || repeat_is_linked(joiner->detail, module, target) : joiner->detail & DETAIL_BONES;
    if (!looks->has_rig && !is_linked)
        return;
    Mention *mention = VECTOR_EXTEND(joiner->from->arena, &data->mentions);
    *mention = (Mention){module, use, .is_repeat = is_repeat, .is_linked = is_linked};
    if (target) {
        target->is_mentioned[module->is_bfme] = true;
        target->latest_user = module->block;
        mention->target = target->resolution;
        mention->skeleton = target->skeleton;
    }
    if (use->state == DRAW_NO_STATE) {
        mention->others = looks->all;
        return;
    }
    mention->own = looks->own[use->state].states ? &looks->own[use->state] : NULL;
    if (module->states.items[use->state].is_default)
        mention->others = looks->heirs;
}

static void join_module(Joiner *joiner, const DrawModule *module, GameData *data)
{
    ModuleLooks looks = looks_of(joiner, module);
    size_t first = data->mentions.count;
    FOR_EACH(const DrawUse, use, module->uses) {
        if (!use->is_replaced)
            join_use(joiner, module, &looks, use, data);
    }
    VECTOR_PUSH(joiner->from->arena, &data->drawings,
                (Drawing){module, looks.own, first, data->mentions.count - first,
                          looks.has_own_rig && !module->block->is_stand_in});
}

GameData game_data_of(const Viewpoint *from, IniReading reading, Detail detail)
{
    GameData data = {reading, *from};
    Joiner joiner = {from, detail};
    size_t uses = 0;
    FOR_EACH(const DrawModule, module, reading.modules)
        uses += module->uses.count;
    VECTOR_EXPECT(from->arena, &data.mentions, uses);
    FOR_EACH(const DrawModule, module, reading.modules)
        join_module(&joiner, module, &data);
    return data;
}
