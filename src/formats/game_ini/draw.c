#include "formats/game_ini/draw.h"

#include "base/text.h"
#include "formats/game_ini/names.h"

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
    WEAPONS = NO_WEAPON_SLOT + 1,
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
    {"LodOptions AttachModel", .opens = DRAW_BLOCK_OTHER, .is_bfme = true},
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

size_t draw_words_read(const IniKey *key)
{
    enum {
        NAME_AND_TWO_NUMBERS = 3
    };
    if (draw_key_plays_animation(key))
        return NAME_AND_TWO_NUMBERS;
    ValueForm form = key->draw->form;
    return form == MANY_NAMES || form == OPENS_BLOCK ? SIZE_MAX : form == WEAPON_AND_NAME ? 2 : 1;
}

bool draw_key_takes_conditions(const IniKey *key)
{
    return key->draw && key->draw->is_bfme && key->draw->opens != DRAW_BLOCK_OTHER;
}

uint32_t draw_weapon_of(const IniName *name)
{
    return name->slot < SLOT_WEAPONS ? 0 : (uint32_t)(name->slot - SLOT_WEAPONS) % WEAPONS;
}

uint32_t weapon_number(Bytes word)
{
    static const char *const weapons[WEAPONS - 1] = {"PRIMARY", "SECONDARY", "TERTIARY", "QUATERNARY", "QUINARY"};
    uint32_t number = 0;
    while (number < COUNT_OF(weapons) && !text_is(word, weapons[number]))
        number++;
    return number;
}

static DrawState *open_state(DrawScan *scan)
{
    return scan->block == DRAW_BLOCK_STATE ? VECTOR_LAST(scan->module->states) : NULL;
}

/* What a role tells whoever does not know Draw modules. */
static IniName name_in_role(DrawRole role)
{
    bool is_numbered = role >= DRAW_LAUNCH_BONE && role <= DRAW_PUBLIC_BONE;
    bool is_placed = role == DRAW_TURRET || role == DRAW_LAUNCH_BONE;
    return (IniName){
        .kind = role == DRAW_MODEL       ? NAME_MODEL
                : role == DRAW_ANIMATION ? NAME_ANIMATION
                                         : NAME_BONE,
        .role = role,
        .match = is_numbered ? MATCHES_NUMBERED : MATCHES_EXACTLY,
        .use = is_placed                  ? BONE_PLACED
               : role == DRAW_EFFECT_BONE ? BONE_COUNTED
                                          : BONE_COSMETIC,
        .is_drawn = true,
        .is_certain = true,
        .is_part = role >= DRAW_SHOWN_PART,
    };
}

/* Returns its number, counted from 1, or 0 if the word is no name. */
static size_t add_use(DrawScan *scan, const IniEntry *entry, uint32_t slot, const IniWord *word)
{
    if (!ini_is_name(word->text))
        return 0;
    const IniContents *contents = &scan->collector->contents;
    IniName use = name_in_role(entry->key->draw->role);
    use.owner = (uint32_t)contents->modules.count - 1;
    use.is_animated = scan->block == DRAW_BLOCK_ANIMATION_STATE || scan->block == DRAW_BLOCK_ANIMATION;
    use.state = use.is_animated    ? scan->animation_state
                : open_state(scan) ? (uint32_t)scan->module->states.count - 1
                                   : DRAW_NO_STATE;
    use.slot = slot % DRAW_SLOT_COUNT;
    ini_add_name(scan->collector, use, entry->line.key, word);
    return scan->module->end_name = (uint32_t)contents->names.count;
}

static void replace_slot(DrawScan *scan, const IniEntry *entry, uint32_t slot, const IniWord *word)
{
    DrawState *state = VECTOR_LAST(scan->module->states);
    if (state->replaced & draw_slot_bit(slot) && scan->latest_use[slot] && slot != SLOT_ANIMATIONS)
        scan->collector->contents.names.items[scan->latest_use[slot] - 1].is_replaced = true;
    state->replaced |= draw_slot_bit(slot);
    scan->latest_use[slot] = add_use(scan, entry, slot, word);
}

static void take_model(DrawScan *scan, const IniEntry *entry, const IniWord *word)
{
    DrawState *state = VECTOR_LAST(scan->module->states);
    if (text_starts_with(ini_word_at(entry, 1)->text, "ExtraMesh")) {
        state->has_further_model = true;
        add_use(scan, entry, SLOT_MODEL, word);
        return;
    }
    replace_slot(scan, entry, SLOT_MODEL, word);
    state->model = scan->latest_use[SLOT_MODEL] ? VECTOR_LAST(scan->collector->contents.names)->text : 0;
    state->has_further_model = !state->model && !ini_is_known(word->text);
}

void draw_scan_words(DrawScan *scan, const IniEntry *entry)
{
    const DrawKey *key = entry->key->draw;
    DrawState *state = open_state(scan);
    bool has_weapon = key->form == WEAPON_AND_NAME;
    uint32_t slot = key->slot + (has_weapon ? weapon_number(ini_word_at(entry, 0)->text) : 0);
    const IniWord *word = ini_word_at(entry, has_weapon);
    if (key->form == TREAD_RATE) {
        scan->module->has_tread_rate = text_has_nonzero_digit(word->text);
    } else if (key->form == STATIC_LOD) {
        scan->module->has_static_lod = !text_is(word->text, "No");
    } else if (key->form == SKELETON_NAME) {
        if (state)
            state->skeleton = ini_add_text(scan->collector, word->text);
    } else if (key->form == MANY_NAMES) {
        if (state && text_is(word->text, "None"))
            state->replaced |= draw_slot_bit(slot);
        for (size_t i = 0; i < entry->words.count; i++)
            add_use(scan, entry, slot, ini_word_at(entry, i));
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
    DrawModule *module = scan->module;
    bool inherits = module->states.count && module->states.items[0].is_default;
    VECTOR_PUSH(scan->collector->arena, &module->states, inherits ? module->states.items[0] : (DrawState){0});
    DrawState *state = VECTOR_LAST(module->states);
    state->is_default = module->states.count == 1 && text_starts_with(line->key, "Default");
    state->is_transition = text_starts_with(line->key, "Transition");
    state->flags = (const char *)ini_keep_text(scan->collector, text_trim(line->value)).data;
    state->aliases = NULL;
    state->line = entry->file->source == module->place.file ? line->number : module->place.line;
    state->replaced = 0;
}

static void add_alias(DrawScan *scan, Bytes flags)
{
    if (!scan->block || !scan->module->states.count)
        return;
    DrawState *state = VECTOR_LAST(scan->module->states);
    DrawAlias *alias = ARENA_NEW(scan->collector->kept, DrawAlias);
    *alias = (DrawAlias){(const char *)ini_keep_text(scan->collector, text_trim(flags)).data, state->aliases};
    state->aliases = alias;
}

static void note_fault(DrawScan *scan, IniFaultKind kind, DrawOpener opener, Bytes other)
{
    /* With an End out of place, keys have been taken for those of the wrong block. */
    IniContents *contents = &scan->collector->contents;
    size_t kept = scan->module ? scan->first_fault : contents->faults.count;
    for (size_t i = kept; i < contents->faults.count; i++) {
        if (contents->faults.items[i].kind < INI_FAULT_UNKNOWN_KEY)
            contents->faults.items[kept++] = contents->faults.items[i];
    }
    scan->first_fault = contents->faults.count = kept;
    if (!scan->has_gap)
        ini_add_fault(scan->collector, (IniFault){kind, opener.place, opener.key, other});
}

static DrawOpener opener_of(const IniEntry *entry)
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
    scan->openers[block] = opener_of(entry);
}

static void leave_module(DrawScan *scan, Bytes next_key)
{
    if (scan->block) {
        note_unclosed(scan, next_key);
        scan->owner_may_be_closed = true; /* one missing End, one fault */
    }
    scan->block = DRAW_BLOCK_NONE;
}

void draw_leave_owner(DrawScan *scan, Bytes key)
{
    const IniBlock *owner = ini_open_block(scan->collector);
    scan->has_gap |=
        !key.size && scan->collector->contents.blocks.count == 1; /* a piece that is meant to be included */
    leave_module(scan, key);
    if (scan->module && owner->object && !scan->owner_may_be_closed)
        note_fault(scan, INI_FAULT_UNCLOSED, (DrawOpener){text_of(owner->type), owner->place}, key);
    scan->module = NULL;
    scan->has_gap = false;
}

bool draws_w3d(const IniEntry *entry)
{
    return text_starts_with(ini_first_word(&entry->line), "W3D");
}

static void begin_module(DrawScan *scan, const IniEntry *entry)
{
    IniCollector *collector = scan->collector;
    Bytes rest = entry->line.value;
    Bytes type = ini_next_word(&rest);
    bool has_tag = ini_next_word(&rest).size > 0;
    leave_module(scan, entry->line.key);
    if (!has_tag && !draws_w3d(entry))
        return;
    if (!has_tag)
        ini_add_fault(collector, (IniFault){INI_FAULT_NO_TAG, ini_entry_place(entry), type});
    enter_block(scan, DRAW_BLOCK_MODULE, entry);
    scan->first_fault = collector->contents.faults.count;
    uint32_t first_name = (uint32_t)collector->contents.names.count;
    VECTOR_PUSH(collector->arena, &collector->contents.modules,
                (DrawModule){ini_open_block(collector), ini_keep_text(collector, type),
                             ini_place(entry->file, entry->line.number, type),
                             .is_bfme = text_is(type, "W3DScriptedModelDraw") || text_is(type, "W3DFloorDraw"),
                             .first_name = first_name, .end_name = first_name});
    scan->module = VECTOR_LAST(collector->contents.modules);
}

static void begin_inner_block(DrawScan *scan, const IniEntry *entry)
{
    const DrawKey *key = entry->key->draw;
    const IniLine *line = &entry->line;
    if (!scan->block && ini_open_block(scan->collector)->object)
        note_fault(scan, INI_FAULT_STRAY_STATE, opener_of(entry), NO_BYTES);
    if (!scan->module)
        return;
    if (scan->block > DRAW_BLOCK_MODULE)
        note_unclosed(scan, line->key);
    scan->module->is_bfme |= key->is_bfme;
    bool is_animated = scan->module->is_bfme && text_is(line->key, "TransitionState");
    enter_block(scan, is_animated ? DRAW_BLOCK_ANIMATION_STATE : key->opens, entry);
    if (scan->block == DRAW_BLOCK_STATE)
        begin_state(scan, entry);
    else
        scan->animation_state = ini_add_text(scan->collector, ini_first_word(line).size ? line->value : line->key);
    scan->first_name = (uint32_t)scan->collector->contents.names.count;
    scan->first_frame = scan->collector->contents.frames.count;
}

void draw_note_frame(DrawScan *scan, const IniEntry *entry, uint32_t frame, uint32_t first_name)
{
    IniCollector *collector = scan->collector;
    bool is_of_state = entry->row->tells == TELLS_FRAME_OF_STATE;
    if (is_of_state && scan->block != DRAW_BLOCK_ANIMATION_STATE)
        return;
    VECTOR_PUSH(collector->arena, &collector->contents.frames,
                (IniFrame){ini_entry_place(entry), ini_add_text(collector, entry->line.key), frame,
                           is_of_state ? scan->first_name : first_name,
                           is_of_state ? scan->first_name : (uint32_t)collector->contents.names.count});
}

/* A state's animations may follow the lines that name their frames. One that is never closed gives those none. */
static void close_animation_state(DrawScan *scan)
{
    IniContents *contents = &scan->collector->contents;
    for (; scan->first_frame < contents->frames.count; scan->first_frame++)
        contents->frames.items[scan->first_frame].end_name = (uint32_t)contents->names.count;
}

static void close_block(DrawScan *scan)
{
    scan->owner_may_be_closed = !scan->block;
    if (scan->block == DRAW_BLOCK_ANIMATION_STATE)
        close_animation_state(scan);
    if (scan->block == DRAW_BLOCK_ANIMATION)
        scan->block = DRAW_BLOCK_ANIMATION_STATE;
    else
        scan->block = scan->block > DRAW_BLOCK_MODULE ? DRAW_BLOCK_MODULE : DRAW_BLOCK_NONE;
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
    case INI_END:
        close_block(scan);
        return false;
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
