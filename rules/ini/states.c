#include "rules/ini/states.h"

enum {
    MOST_INHERITED = 128 /* real default states have a dozen names; the limit keeps the work linear */
};

Flags flags_of(Bytes words)
{
    static const char *const names[] = {"DAMAGED", "REALLYDAMAGED", "NIGHT", "SNOW", "GARRISONED"};
    Flags flags = {0};
    for (Bytes word = ini_next_word(&words); word.size && !text_is(word, "NONE"); word = ini_next_word(&words)) {
        size_t bit = 0;
        while (bit < COUNT_OF(names) && !text_is(word, names[bit]))
            bit++;
        if (bit < COUNT_OF(names))
            flags.known |= 1U << bit;
        else
            flags.others++;
    }
    return flags;
}

StateNamesList names_by_state(Arena *room, const GameData *data, const Drawing *drawing, uint32_t roles)
{
    arena_reset(room);
    StateNamesList by_state = {0};
    StateNames standard = {0};
    const DrawModule *module = drawing->module;
    size_t next = drawing->first_mention;
    size_t end = next + drawing->mention_count;
    for (size_t i = 0; drawing->shows_own_art && i < module->states.count; i++) {
        const DrawState *state = &module->states.items[i];
        const Rig *rig = drawing->looks[i].rig;
        bool is_wanted = rig && rig->file && !state->is_transition;
        if (!is_wanted && !state->is_default)
            continue;
        VECTOR_PUSH(room, &by_state, (StateNames){state, rig, {module->place.file, NO_OFFSET, state->line}});
        StateNames *in_state = VECTOR_LAST(by_state);
        FOR_EACH(const Mention *const, inherited, standard.mentions) {
            if (!(state->replaced & draw_slot_bit((*inherited)->use->slot)))
                VECTOR_PUSH(room, &in_state->mentions, *inherited);
        }
        for (; next < end; next++) {
            const IniName *use = data->mentions.items[next].use;
            if (draw_state_of(use) > i && draw_state_of(use) != DRAW_NO_STATE)
                break;
            if (draw_state_of(use) == i && roles & (1U << use->role))
                VECTOR_PUSH(room, &in_state->mentions, &data->mentions.items[next]);
        }
        if (state->is_default)
            standard = *in_state;
        if (standard.mentions.count > MOST_INHERITED)
            return (StateNamesList){0};
        by_state.count -= !is_wanted;
    }
    return by_state;
}

void walk_modules(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    Arena room = {0};
    FOR_EACH(const Drawing, drawing, data->drawings) {
        if (!data->contents->is_bfme && drawing->shows_own_art)
            ITEM_CHECK(lint, ModuleCheck)(lint, &seen, drawing, names_by_state(&room, data, drawing, rule_kind(lint)));
    }
    arena_release(&room);
}

const char *state_text(Lint *lint, const Drawing *drawing, const DrawState *state)
{
    return states_text(lint, &(Mention){drawing->module, .place = drawing->module->place}, state, 1);
}

Bytes numbered(Arena *arena, Bytes name, uint32_t number)
{
    if (!number)
        return name;
    if (number > HIGHEST_NUMBER)
        return text_of(arena_format(arena, "%s%u", arena_string(arena, name), number));
    /* Each object's bones are counted off this way, for which printf is too slow. */
    uint8_t *text = arena_grow(arena, NULL, 0, name.size + 2);
    memcpy(text, name.data, name.size);
    text[name.size] = (uint8_t)('0' + number / 10);
    text[name.size + 1] = (uint8_t)('0' + number % 10);
    return (Bytes){text, name.size + 2};
}

static const NameMap *names_searched(Arena *arena, const Rig *rig, Bytes name)
{
    bool is_bone = name_map_find(&rig->bones, name) || name_map_find(&rig->bones, numbered(arena, name, 1));
    return is_bone ? &rig->bones : &rig->parts;
}

bool logic_finds(Arena *arena, const Rig *rig, Bytes name, uint32_t number)
{
    return name_map_find(names_searched(arena, rig, name), numbered(arena, name, number));
}

uint32_t run_length(Arena *arena, const Rig *rig, Bytes name)
{
    const NameMap *names = names_searched(arena, rig, name);
    uint32_t length = 0;
    while (length < HIGHEST_NUMBER && name_map_find(names, numbered(arena, name, length + 1)))
        length++;
    return length;
}
