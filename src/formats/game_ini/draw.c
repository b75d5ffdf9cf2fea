#include "formats/game_ini/draw.h"

#include "base/text.h"

typedef enum ValueForm {
    OPENS_BLOCK,
    ONE_NAME,
    WEAPON_AND_NAME,
    MANY_NAMES,
    SKELETON_NAME,
    TREAD_RATE,
    STATIC_LOD,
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
    const char *names;
    DrawRole role;
    ValueForm form;
    uint32_t slot;
    DrawBlock opens;
    bool is_bfme;
} DrawKey;

/* AliasConditionState opens no block. TransitionState and Animation open others in BFME. */
static const DrawKey draw_keys[] = {
    {"DefaultConditionState ConditionState TransitionState", .opens = DRAW_BLOCK_STATE},
    {"DefaultModelConditionState ModelConditionState", .opens = DRAW_BLOCK_STATE, .is_bfme = true},
    {"IdleAnimationState AnimationState", .opens = DRAW_BLOCK_ANIMATION_STATE, .is_bfme = true},
    {"LodOptions", .opens = DRAW_BLOCK_OTHER, .is_bfme = true},
    {"Skeleton", .form = SKELETON_NAME},
    {"TreadAnimationRate", .form = TREAD_RATE},
    {"StaticModelLODMode", .form = STATIC_LOD},
    {"Model", DRAW_MODEL, ONE_NAME, SLOT_MODEL},
    {"ModelName", DRAW_MODEL, ONE_NAME, ADDS},
    {"Animation", DRAW_ANIMATION, ONE_NAME, SLOT_ANIMATIONS, DRAW_BLOCK_ANIMATION},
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
    {"CabBone TrailerBone LeftFrontFootBone RightFrontFootBone LeftRearFootBone RightRearFootBone "
     "LeftFrontTireBone RightFrontTireBone LeftRearTireBone RightRearTireBone MidLeftFrontTireBone "
     "MidRightFrontTireBone MidLeftRearTireBone MidRightRearTireBone MidLeftMidTireBone MidRightMidTireBone "
     "LeftFrontTireBone# RightFrontTireBone# LeftRearTireBone# RightRearTireBone# MidLeftFrontTireBone# "
     "MidRightFrontTireBone# MidLeftRearTireBone# MidRightRearTireBone# MidLeftMidTireBone# MidRightMidTireBone#",
     DRAW_MOVING_BONE, ONE_NAME, ADDS},
};

void draw_enter_keys(Arena *arena, IniKeys *keys)
{
    for (size_t i = 0; i < COUNT_OF(draw_keys); i++) {
        for (Bytes rest = text_of(draw_keys[i].names); rest.size;)
            ini_enter_key(arena, keys, text_next(&rest, ' '))->draw = &draw_keys[i];
    }
}

bool draw_key_plays_animation(const IniKey *key)
{
    return key->draw && key->draw->slot == SLOT_ANIMATIONS;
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

static DrawSlots bit_of(uint32_t slot)
{
    return slot == ADDS ? 0 : (DrawSlots)1 << slot;
}

/* Returns its number, counted from 1, or 0 if the word is no name. */
static size_t add_use(DrawScan *scan, const IniEntry *entry, uint32_t slot, const IniWord *word)
{
    if (!ini_is_name(word->text))
        return 0;
    bool is_animated = scan->block == DRAW_BLOCK_ANIMATION_STATE || scan->block == DRAW_BLOCK_ANIMATION;
    DrawUse *use = VECTOR_EXTEND(scan->arena, &scan->open.uses);
    use->role = entry->key->draw->role;
    use->key = entry->line.key;
    use->name = word->text;
    use->place = word->place;
    use->written = word->written;
    use->state = open_state(scan) ? scan->open.states.count - 1 : DRAW_NO_STATE;
    use->slot = bit_of(slot);
    use->animation_state = is_animated ? scan->animation_state : NO_BYTES;
    use->is_replaced = false;
    use->weapon = (uint8_t)(slot - entry->key->draw->slot);
    return scan->open.uses.count;
}

static void replace_slot(DrawScan *scan, const IniEntry *entry, uint32_t slot, const IniWord *word)
{
    DrawState *state = VECTOR_LAST(scan->open.states);
    if (state->replaced & bit_of(slot) && scan->latest_use[slot] && slot != SLOT_ANIMATIONS)
        scan->open.uses.items[scan->latest_use[slot] - 1].is_replaced = true;
    state->replaced |= bit_of(slot);
    scan->latest_use[slot] = add_use(scan, entry, slot, word);
}

static void take_model(DrawScan *scan, const IniEntry *entry, const IniWord *word)
{
    DrawState *state = VECTOR_LAST(scan->open.states);
    if (text_starts_with(ini_word_at(entry, 1)->text, "ExtraMesh")) {
        state->has_further_model = true;
        add_use(scan, entry, SLOT_MODEL, word);
        return;
    }
    replace_slot(scan, entry, SLOT_MODEL, word);
    state->model = scan->latest_use[SLOT_MODEL] ? word->text : NO_BYTES;
    state->has_further_model = !state->model.size && !ini_is_known(word->text);
}

void draw_scan_words(DrawScan *scan, const IniEntry *entry)
{
    const DrawKey *key = entry->key->draw;
    DrawState *state = open_state(scan);
    bool has_weapon = key->form == WEAPON_AND_NAME;
    uint32_t slot = key->slot + (has_weapon ? weapon_number(ini_word_at(entry, 0)->text) : 0);
    const IniWord *word = ini_take_word(entry, has_weapon);
    if (key->form == TREAD_RATE) {
        scan->open.has_tread_rate = text_has_nonzero_digit(word->text);
    } else if (key->form == STATIC_LOD) {
        scan->open.has_static_lod = !text_is(word->text, "No");
    } else if (key->form == SKELETON_NAME) {
        if (state)
            state->skeleton = word->text;
    } else if (key->form == MANY_NAMES) {
        if (state && text_is(word->text, "None"))
            state->replaced |= bit_of(slot);
        for (size_t i = 0; i < entry->words.count; i++)
            add_use(scan, entry, slot, ini_take_word(entry, i));
    } else if (state && slot == SLOT_MODEL) {
        take_model(scan, entry, word);
    } else if (state && slot != ADDS) {
        replace_slot(scan, entry, slot, word);
    } else {
        add_use(scan, entry, slot, word);
    }
}

static void begin_state(DrawScan *scan, const IniEntry *entry)
{
    const IniLine *line = &entry->line;
    DrawModule *module = &scan->open;
    bool inherits = module->states.count && module->states.items[0].is_default;
    DrawState *state = VECTOR_EXTEND(scan->arena, &module->states);
    *state = inherits ? module->states.items[0] : (DrawState){0};
    state->is_default = module->states.count == 1 && text_starts_with(line->key, "Default");
    state->is_transition = text_starts_with(line->key, "Transition");
    state->flags = line->value;
    state->aliases = NULL;
    state->line = entry->text->file == module->type.place.file ? line->number : module->type.place.line;
    state->replaced = 0;
}

static void add_alias(DrawScan *scan, Bytes flags)
{
    if (!scan->block || !scan->open.states.count)
        return;
    DrawState *state = VECTOR_LAST(scan->open.states);
    DrawAlias *alias = ARENA_NEW(scan->arena, DrawAlias);
    *alias = (DrawAlias){flags, state->aliases};
    state->aliases = alias;
}

static void note_fault(DrawScan *scan, IniFaultKind kind, DrawOpener opener, Bytes other)
{
    if (!scan->has_gap)
        VECTOR_PUSH(scan->arena, scan->faults, (IniFault){kind, opener.place, opener.key, other});
}

static inline DrawOpener opener_of(const IniEntry *entry)
{
    return (DrawOpener){entry->line.key, ini_entry_place(entry)};
}

/* The innermost block takes the blame, since each End closes that first. */
static void note_unclosed(DrawScan *scan, Bytes next_key)
{
    note_fault(scan, INI_FAULT_UNCLOSED, scan->openers[scan->in_script ? DRAW_BLOCK_SCRIPT : scan->block], next_key);
    scan->in_script = false;
}

static void enter_block(DrawScan *scan, DrawBlock block, const IniEntry *entry)
{
    scan->block = block;
    scan->openers[block].key = entry->line.key;
    scan->openers[block].place = ini_entry_place(entry);
}

static void leave_module(DrawScan *scan, Bytes next_key)
{
    if (scan->block) {
        note_unclosed(scan, next_key);
        scan->owner_may_be_closed = true; /* one missing End, one fault */
    }
    scan->block = DRAW_BLOCK_NONE;
}

static bool is_wanted(const DrawFilter *filter, const DrawModule *module)
{
    if (!filter->wants)
        return true;
    FOR_EACH(const DrawUse, use, module->uses) {
        if (use->role <= DRAW_ANIMATION && !use->is_replaced && filter->wants(filter->context, module, use))
            return true;
    }
    return false;
}

static void keep_module(DrawScan *scan, const DrawModule *module)
{
    VECTOR_PUSH(scan->arena, &scan->modules, *module);
    VECTOR_UNSHARE(scan->arena, &VECTOR_LAST(scan->modules)->states);
    VECTOR_UNSHARE(scan->arena, &VECTOR_LAST(scan->modules)->uses);
}

/* Only once nothing more can be meant for it. */
static void finish_module(DrawScan *scan)
{
    if (!scan->has_module)
        return;
    scan->has_module = false;
    scan->found_module = true;
    scan->found_bfme |= scan->open.is_bfme;
    if (!scan->owner_is_wanted && scan->held_count < DRAW_MOST_HELD && !is_wanted(&scan->filter, &scan->open)) {
        DrawModule spare = scan->held[scan->held_count];
        scan->held[scan->held_count++] = scan->open;
        scan->open = spare;
        return;
    }
    for (size_t i = 0; i < scan->held_count; i++)
        keep_module(scan, &scan->held[i]);
    keep_module(scan, &scan->open);
    scan->held_count = 0;
    scan->owner_is_wanted = true;
}

void draw_change_owner(DrawScan *scan, Bytes key, const IniBlock *owner)
{
    scan->has_gap |= !key.size && !scan->owner->type.size; /* a piece that is meant to be included */
    leave_module(scan, key);
    if (scan->has_module && scan->owner->defines == NAME_OBJECT && !scan->owner_may_be_closed)
        note_fault(scan, INI_FAULT_UNCLOSED, (DrawOpener){scan->owner->type, scan->owner->place}, key);
    finish_module(scan);
    scan->owner = owner;
    scan->held_count = 0;
    scan->owner_is_wanted = false;
    scan->has_gap = false;
}

bool draws_w3d(const IniEntry *entry)
{
    return text_starts_with(ini_first_word(&entry->line), "W3D");
}

static __attribute__((noinline)) void begin_module(DrawScan *scan, const IniEntry *entry)
{
    IniWordReader words = ini_word_reader(&entry->line);
    Bytes type = ini_read_word(&words);
    bool has_tag = ini_read_word(&words).size > 0;
    leave_module(scan, entry->line.key);
    if (!has_tag && !draws_w3d(entry))
        return;
    if (!has_tag)
        VECTOR_PUSH(scan->arena, scan->faults, (IniFault){INI_FAULT_NO_TAG, ini_entry_place(entry), type});
    finish_module(scan);
    enter_block(scan, DRAW_BLOCK_MODULE, entry);
    scan->has_module = true;
    scan->open.owner = scan->owner->name;
    scan->open.block = scan->owner;
    scan->open.type = ini_word(entry->text, entry->line.number, type);
    scan->open.has_tread_rate = scan->open.has_static_lod = false;
    scan->open.is_bfme = text_is(type, "W3DScriptedModelDraw") || text_is(type, "W3DFloorDraw");
    scan->open.states.count = scan->open.uses.count = 0;
}

static __attribute__((noinline)) void begin_inner_block(DrawScan *scan, const IniEntry *entry)
{
    const DrawKey *key = entry->key->draw;
    if (!scan->block && scan->owner->defines == NAME_OBJECT)
        note_fault(scan, INI_FAULT_STRAY_STATE, opener_of(entry), NO_BYTES);
    if (!scan->has_module)
        return;
    if (scan->block > DRAW_BLOCK_MODULE)
        note_unclosed(scan, entry->line.key);
    scan->open.is_bfme |= key->is_bfme;
    bool is_animated = scan->open.is_bfme && text_is(entry->line.key, "TransitionState");
    enter_block(scan, is_animated ? DRAW_BLOCK_ANIMATION_STATE : key->opens, entry);
    if (scan->block == DRAW_BLOCK_STATE)
        begin_state(scan, entry);
    else
        scan->animation_state = ini_first_word(&entry->line).size ? entry->line.value : entry->line.key;
}

static bool scan_draw_key(DrawScan *scan, const IniEntry *entry)
{
    const DrawKey *key = entry->key->draw;
    if (key->form == OPENS_BLOCK) {
        begin_inner_block(scan, entry);
        return false;
    }
    if (!key->opens || (scan->block != DRAW_BLOCK_ANIMATION_STATE && scan->block != DRAW_BLOCK_ANIMATION))
        return scan->block != DRAW_BLOCK_NONE;
    if (scan->block == DRAW_BLOCK_ANIMATION)
        note_unclosed(scan, entry->line.key);
    enter_block(scan, key->opens, entry);
    return false;
}

bool draw_leaves_script(DrawScan *scan, const IniEntry *entry)
{
    const IniKey *key = entry->key;
    if (key && key->syntax == INI_END_SCRIPT) {
        scan->in_script = false;
    } else if (key &&
               ((key->draw && key->draw->form == OPENS_BLOCK) || (key->syntax == INI_DRAW && draws_w3d(entry)))) {
        note_unclosed(scan, entry->line.key);
        scan->block = key->draw ? DRAW_BLOCK_MODULE : DRAW_BLOCK_NONE;
    }
    return !scan->in_script;
}

bool draw_scan_line(DrawScan *scan, const IniEntry *entry)
{
    switch (entry->key->syntax) {
    case INI_DRAW:
        begin_module(scan, entry);
        return false;
    case INI_ALIAS:
        add_alias(scan, entry->line.value);
        return false;
    case INI_BEHAVIOR:
    case INI_OF_OBJECT:
        leave_module(scan, entry->line.key);
        return false;
    case INI_BEGIN_SCRIPT:
        scan->in_script = scan->block != DRAW_BLOCK_NONE;
        scan->openers[DRAW_BLOCK_SCRIPT] = opener_of(entry);
        return false;
    default:
        return entry->key->draw && scan_draw_key(scan, entry);
    }
}
