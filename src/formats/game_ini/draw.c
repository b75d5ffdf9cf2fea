#include "formats/game_ini/draw.h"

#include "base/text.h"

typedef enum ValueForm {
    ONE_NAME,
    WEAPON_AND_NAME,
    MANY_NAMES,
} ValueForm;

enum {
    ADDS, /* the slot of keys that only add to what a state inherits */
    SLOT_MODEL,
    SLOT_ANIMATIONS,
    SLOT_PARTS,
    SLOT_TURRETS,
    SLOT_WEAPONS = SLOT_TURRETS + 4,
    WEAPONS = 6, /* five, and one for any other word */
};

typedef struct DrawKey {
    const char *name;
    DrawRole role;
    ValueForm form;
    uint32_t slot;
} DrawKey;

static const DrawKey *key_named(Bytes name)
{
    static const DrawKey keys[] = {
        {"Model", DRAW_MODEL, ONE_NAME, SLOT_MODEL},
        {"ModelName", DRAW_MODEL, ONE_NAME, ADDS},
        {"Animation", DRAW_ANIMATION, ONE_NAME, SLOT_ANIMATIONS},
        {"IdleAnimation", DRAW_ANIMATION, ONE_NAME, SLOT_ANIMATIONS},
        {"AnimationName", DRAW_ANIMATION, MANY_NAMES, ADDS},
        {"Turret", DRAW_TURRET, ONE_NAME, SLOT_TURRETS},
        {"TurretPitch", DRAW_TURRET, ONE_NAME, SLOT_TURRETS + 1},
        {"AltTurret", DRAW_TURRET, ONE_NAME, SLOT_TURRETS + 2},
        {"AltTurretPitch", DRAW_TURRET, ONE_NAME, SLOT_TURRETS + 3},
        {"WeaponLaunchBone", DRAW_LAUNCH_BONE, WEAPON_AND_NAME, SLOT_WEAPONS},
        {"WeaponFireFXBone", DRAW_EFFECT_BONE, WEAPON_AND_NAME, SLOT_WEAPONS + WEAPONS},
        {"WeaponRecoilBone", DRAW_EFFECT_BONE, WEAPON_AND_NAME, SLOT_WEAPONS + 2 * WEAPONS},
        {"WeaponMuzzleFlash", DRAW_EFFECT_BONE, WEAPON_AND_NAME, SLOT_WEAPONS + 3 * WEAPONS},
        {"WeaponHideShowBone", DRAW_SHOWN_PART, WEAPON_AND_NAME, SLOT_WEAPONS + 4 * WEAPONS},
        {"ShowSubObject", DRAW_SHOWN_PART, MANY_NAMES, SLOT_PARTS},
        {"HideSubObject", DRAW_HIDDEN_PART, MANY_NAMES, SLOT_PARTS},
        {"ParticleSysBone", DRAW_PARTICLE_BONE, ONE_NAME, ADDS},
        {"ExtraPublicBone", DRAW_PUBLIC_BONE, MANY_NAMES, ADDS},
    };
    static const DrawKey moving = {"", DRAW_MOVING_BONE, ONE_NAME, ADDS};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (text_is(name, keys[i].name))
            return &keys[i];
    }
    bool moves = text_ends_with(name, "TireBone") || text_ends_with(name, "TireBone2") ||
                 text_ends_with(name, "FootBone") || text_is(name, "CabBone") || text_is(name, "TrailerBone");
    return moves ? &moving : NULL;
}

static uint32_t weapon_number(Bytes word)
{
    static const char *const weapons[WEAPONS - 1] = {"PRIMARY", "SECONDARY", "TERTIARY", "QUATERNARY", "QUINARY"};
    uint32_t number = 0;
    while (number < COUNT_OF(weapons) && !text_is(word, weapons[number]))
        number++;
    return number;
}

static DrawState *open_state(DrawScan *scan)
{
    return scan->block == DRAW_BLOCK_STATE ? VECTOR_LAST(scan->open.states) : NULL;
}

static bool is_known(Bytes name)
{
    return bytes_find(name, '#') == name.size;
}

static void add_use(DrawScan *scan, DrawUse use)
{
    if (use.name.size && !text_is(use.name, "None") && is_known(use.name))
        VECTOR_PUSH(scan->arena, &scan->open.uses, use);
}

static void replace_slot(DrawScan *scan, DrawState *state, uint32_t slot, DrawUse use)
{
    state->replaced |= use.slot;
    size_t earlier_uses = scan->open.uses.count;
    if (scan->latest_use[slot] && slot != SLOT_ANIMATIONS)
        scan->open.uses.items[scan->latest_use[slot] - 1].is_replaced = true;
    add_use(scan, use);
    scan->latest_use[slot] = scan->open.uses.count > earlier_uses ? scan->open.uses.count : 0;
}

static void take_model(DrawScan *scan, DrawState *state, DrawUse use, Bytes rest)
{
    if (text_starts_with(ini_next_word(&rest), "ExtraMesh")) {
        state->has_further_model = true;
        add_use(scan, use);
        return;
    }
    state->has_further_model = !is_known(use.name);
    state->model = text_is(use.name, "None") || !is_known(use.name) ? NO_BYTES : use.name;
    replace_slot(scan, state, SLOT_MODEL, use);
}

static void take_key(DrawScan *scan, const DrawKey *key, const IniLine *line, IniPlace place)
{
    Bytes rest = line->value;
    DrawState *state = open_state(scan);
    uint32_t slot = key->slot + (key->form == WEAPON_AND_NAME ? weapon_number(ini_next_word(&rest)) : 0);
    DrawUse use = {key->role,
                   line->key,
                   ini_next_word(&rest),
                   place,
                   state ? scan->open.states.count - 1 : DRAW_NO_STATE,
                   slot == ADDS ? 0 : (DrawSlots)1 << slot};
    if (scan->block == DRAW_BLOCK_ANIMATION_STATE || scan->block == DRAW_BLOCK_ANIMATION)
        use.animation_state = scan->animation_state;
    if (key->form == MANY_NAMES) {
        if (state && text_is(use.name, "None"))
            state->replaced |= use.slot;
        for (; use.name.size; use.name = ini_next_word(&rest))
            add_use(scan, use);
    } else if (state && slot == SLOT_MODEL) {
        take_model(scan, state, use, rest);
    } else if (state && slot != ADDS) {
        replace_slot(scan, state, slot, use);
    } else {
        add_use(scan, use);
    }
}

static void begin_state(DrawScan *scan, const IniLine *line)
{
    DrawModule *module = &scan->open;
    bool inherits = module->states.count && module->states.items[0].is_default;
    DrawState state = inherits ? module->states.items[0] : (DrawState){0};
    state.is_default = !module->states.count && text_starts_with(line->key, "Default");
    state.flags = line->value;
    state.replaced = 0;
    VECTOR_PUSH(scan->arena, &module->states, state);
    memset(scan->latest_use, 0, sizeof scan->latest_use);
}

/* The block that a key opens in a module, if any. AliasConditionState opens none. */
static DrawBlock block_opened_by(DrawModule *module, Bytes key)
{
    static const struct {
        const char *key;
        DrawBlock block;
        bool is_bfme;
    } openers[] = {
        {"DefaultConditionState", DRAW_BLOCK_STATE, false},
        {"ConditionState", DRAW_BLOCK_STATE, false},
        {"DefaultModelConditionState", DRAW_BLOCK_STATE, true},
        {"ModelConditionState", DRAW_BLOCK_STATE, true},
        {"IdleAnimationState", DRAW_BLOCK_ANIMATION_STATE, true},
        {"AnimationState", DRAW_BLOCK_ANIMATION_STATE, true},
        {"LodOptions", DRAW_BLOCK_OTHER, true},
    };
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        if (text_is(key, openers[i].key)) {
            module->is_bfme |= openers[i].is_bfme;
            return openers[i].block;
        }
    }
    if (!text_is(key, "TransitionState"))
        return DRAW_BLOCK_NONE;
    return module->is_bfme ? DRAW_BLOCK_ANIMATION_STATE : DRAW_BLOCK_STATE;
}

static void end_block(DrawScan *scan)
{
    if (scan->block == DRAW_BLOCK_MODULE) {
        VECTOR_PUSH(scan->arena, &scan->modules, scan->open);
        VECTOR_UNSHARE(scan->arena, &VECTOR_LAST(scan->modules)->states);
        VECTOR_UNSHARE(scan->arena, &VECTOR_LAST(scan->modules)->uses);
        scan->block = DRAW_BLOCK_NONE;
    } else {
        scan->block = scan->block == DRAW_BLOCK_ANIMATION ? DRAW_BLOCK_ANIMATION_STATE : DRAW_BLOCK_MODULE;
    }
}

static void scan_in_module(DrawScan *scan, const IniLine *line, IniPlace place)
{
    Bytes rest = line->value;
    DrawBlock opened = block_opened_by(&scan->open, line->key);
    const DrawKey *key = NULL;
    if (opened) {
        scan->block = scan->block == DRAW_BLOCK_MODULE ? opened : DRAW_BLOCK_NONE; /* else an End is missing */
        scan->animation_state = ini_next_word(&rest).size ? line->value : line->key;
        if (scan->block == DRAW_BLOCK_STATE)
            begin_state(scan, line);
    } else if (text_is(line->key, "End")) {
        end_block(scan);
    } else if (text_is(line->key, "BeginScript")) {
        scan->in_script = true;
    } else if (scan->block == DRAW_BLOCK_ANIMATION_STATE && text_is(line->key, "Animation")) {
        scan->block = DRAW_BLOCK_ANIMATION;
    } else if (scan->block == DRAW_BLOCK_STATE && text_is(line->key, "Skeleton")) {
        VECTOR_LAST(scan->open.states)->skeleton = ini_next_word(&rest);
    } else if ((key = key_named(line->key))) {
        take_key(scan, key, line, place);
    }
}

/* "Object = X" is a common field elsewhere. Only convention tells the two apart. */
static bool names_owner(const IniLine *line)
{
    return (text_is(line->key, "Object") || text_is(line->key, "ObjectReskin") || text_is(line->key, "ChildObject")) &&
           bytes_find(line->value, '=') == line->value.size;
}

bool draw_reads(const DrawScan *scan, const IniLine *line)
{
    return scan->block && !scan->in_script && (key_named(line->key) || text_is(line->key, "Skeleton"));
}

void draw_scan_line(DrawScan *scan, const IniLine *line, IniPlace place)
{
    Bytes rest = line->value;
    if (scan->in_script) {
        scan->in_script = !text_is(line->key, "EndScript");
    } else if (names_owner(line)) {
        scan->owner = ini_next_word(&rest);
        scan->block = DRAW_BLOCK_NONE;
    } else if (text_is(line->key, "Draw")) {
        /* A particle system's Draw has a type but no tag. */
        Bytes type = ini_next_word(&rest);
        scan->block = ini_next_word(&rest).size ? DRAW_BLOCK_MODULE : DRAW_BLOCK_NONE;
        scan->open.owner = scan->owner;
        scan->open.is_bfme = text_is(type, "W3DScriptedModelDraw") || text_is(type, "W3DFloorDraw");
        scan->open.states.count = scan->open.uses.count = 0;
    } else if (text_is(line->key, "Behavior") || text_is(line->key, "Body")) {
        scan->block = DRAW_BLOCK_NONE;
    } else if (scan->block) {
        scan_in_module(scan, line, place);
    }
}
