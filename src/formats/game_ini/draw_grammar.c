#include "formats/game_ini/draw_grammar.h"

#include "base/nearest.h"

enum {
    FIRST_ADDED_FLAG = 128,
    FLAG_BITS = 64,
    MOST_SUGGESTIONS = 1000, /* in a file, since each costs a search */
};

static bool is_known_to_game(const GrammarScan *scan, const DrawField *field)
{
    return field && !(field->is_zero_hours && scan->grammar.games == GAME_GENERALS);
}

/* Counted from 1; or 0. */
static size_t added_word(const GrammarScan *scan, Bytes word)
{
    FOR_EACH(const char *const, added, scan->grammar.added_words) {
        if (text_is(word, *added))
            return (size_t)(added - scan->grammar.added_words.items) + 1;
    }
    return 0;
}

static void refuse(GrammarScan *scan, const IniEntry *entry, IniFaultKind kind, Bytes word, const char *detail)
{
    ini_add_fault(scan->collector,
                  (IniFault){kind, ini_place(entry->file, entry->line.number, word), word, .detail = detail});
}

/* Among the keys of some tables; or with none, among the words of one kind. */
static Nearest nearest_word(const GrammarScan *scan, DrawFields rows, FieldTable tables, FieldValue value, Bytes word)
{
    Nearest nearest = {.wanted = word, .only_close = tables};
    FOR_EACH(const DrawField, row, rows) {
        bool fits = tables ? row->tables & tables && row->value != VALUE_MODULE : row->value == value;
        if (!fits || !is_known_to_game(scan, row) || scan->collector->contents.faults.count > MOST_SUGGESTIONS)
            continue;
        for (Bytes rest = text_of(row->words); rest.size;)
            nearest_consider(&nearest, text_next(&rest, ' '));
    }
    return nearest;
}

static void refuse_unknown(GrammarScan *scan, const IniEntry *entry, IniFaultKind kind, Nearest nearest,
                           const char *detail)
{
    ini_add_fault(scan->collector, (IniFault){kind, ini_place(entry->file, entry->line.number, nearest.wanted),
                                              nearest.wanted, nearest.best, detail, nearest_alone(&nearest).size > 0});
}

/* Its number in the list; or SIZE_MAX, having refused it. */
static size_t read_list_word(GrammarScan *scan, const IniEntry *entry, FieldValue list, Bytes word)
{
    static const char *const nouns[VALUE_LISTS] = {
        [VALUE_CONDITIONS] = "condition", [VALUE_ANIMATION_FLAGS] = "flag",   [VALUE_SLOTS] = "weapon slot",
        [VALUE_MODE] = "animation mode",  [VALUE_DETAIL] = "level of detail", [VALUE_YES_OR_NO] = "value"};
    const ListWord *known = list_word_named(scan->keys, list, word);
    if (known && is_known_to_game(scan, known->row))
        return known->number;
    if (added_word(scan, word))
        return FIRST_ADDED_FLAG + added_word(scan, word);
    refuse_unknown(scan, entry, INI_FAULT_UNKNOWN_WORD, nearest_word(scan, draw_list_words(), 0, list, word),
                   nouns[list]);
    return SIZE_MAX;
}

/* Plain words replace the set, and those with a sign change it. Returns whether the result is certain. */
static bool read_flags(GrammarScan *scan, const IniEntry *entry, FlagSet *flags)
{
    bool is_certain = true;
    bool has_signs = false;
    Bytes rest = entry->line.value;
    size_t count = 0;
    for (Bytes word = ini_next_word(&rest); word.size; word = ini_next_word(&rest), count++) {
        bool is_none = text_is(word, "NONE");
        bool has_sign = word.data[0] == '+' || word.data[0] == '-';
        if (count && (is_none || has_sign != has_signs)) {
            refuse(scan, entry, INI_FAULT_VALUE, entry->line.key,
                   is_none ? "NONE only as its first word" : "a sign before all its flags, or before none");
            return false;
        }
        if (!count && !has_sign)
            *flags = (FlagSet){0};
        if (is_none)
            break;
        has_signs = has_sign;
        size_t number = read_list_word(scan, entry, entry->key->field->value, bytes_from(word, has_sign));
        is_certain &= number < sizeof *flags * 8;
        if (!is_certain)
            continue;
        uint64_t *bits = &flags->bits[number / FLAG_BITS];
        uint64_t bit = UINT64_C(1) << number % FLAG_BITS;
        *bits = word.data[0] == '-' ? *bits & ~bit : *bits | bit;
    }
    return is_certain;
}

/* As sscanf, the game takes a word that only starts with a number. */
static bool starts_number(Bytes word, bool is_whole)
{
    word = bytes_from(word, text_starts_with(word, "+") || text_starts_with(word, "-"));
    return ascii_is_digit(bytes_u8(word, !is_whole && text_starts_with(word, ".")));
}

/* "R:255 G:0 B:0", and perhaps "A:128". */
static bool is_color(Bytes value)
{
    const char *letters = "RGBA";
    size_t count = 0;
    for (Bytes word = ini_next_word(&value); word.size; word = ini_next_word(&value)) {
        while (word.size && count < 2 * strlen(letters)) {
            Bytes piece = text_next(&word, ':');
            piece = bytes_from(piece, count % 2 && text_starts_with(piece, "+"));
            size_t digits = 0;
            uint64_t number = 0;
            while (ascii_is_digit(bytes_u8(piece, digits)))
                digits++;
            if (piece.size && !(count % 2 ? text_to_number(bytes_slice(piece, 0, digits), UINT8_MAX, &number)
                                          : text_equal(piece, bytes_slice(text_of(letters), count / 2, 1))))
                return false;
            count += piece.size > 0;
        }
    }
    return count >= 2 * strlen("RGB") && count % 2 == 0;
}

/* What the key takes, if its value is something else; or NULL. */
static const char *value_wanted(GrammarScan *scan, const IniEntry *entry, FieldValue value)
{
    Bytes rest = entry->line.value;
    Bytes first = value > VALUE_SLOTS && value != VALUE_ANYTHING ? ini_next_word(&rest) : NO_BYTES;
    Bytes second = value > VALUE_WORD ? ini_next_word(&rest) : NO_BYTES;
    switch (value) {
    case VALUE_MODE:
    case VALUE_DETAIL:
    case VALUE_YES_OR_NO:
    case VALUE_SLOT_AND_NAME:
        if (first.size)
            (void)read_list_word(scan, entry, value < VALUE_LISTS ? value : VALUE_SLOTS, first);
        return first.size ? NULL : "a value";
    case VALUE_WORD:
        return first.size ? NULL : "a name, or None";
    case VALUE_TWO_WORDS:
        return second.size ? NULL : "two names";
    case VALUE_NUMBER:
    case VALUE_WHOLE:
        return starts_number(first, value == VALUE_WHOLE) ? NULL : "a number";
    case VALUE_TWO_NUMBERS:
        return starts_number(first, false) && starts_number(second, false) ? NULL : "two numbers";
    case VALUE_POSITIVE:
        return starts_number(first, false) && first.data[0] != '-' && text_has_nonzero_digit(first)
                   ? NULL
                   : "a number above 0";
    case VALUE_COLOR:
        return is_color(entry->line.value) ? NULL : "a colour such as R:255 G:128 B:0, with numbers up to 255";
    case VALUE_ANIMATION:
        first = ini_next_word(&rest);
        return (!second.size || starts_number(second, false)) && (!first.size || starts_number(first, true))
                   ? NULL
                   : "one animation, and after that only numbers";
    default:
        return NULL;
    }
}

static void refuse_state(GrammarScan *scan, IniPlace place, Bytes flags, const char *detail)
{
    if (detail)
        ini_add_fault(scan->collector, (IniFault){INI_FAULT_STATE, place, text_trim(flags), .detail = detail});
}

static const char *fault_of_flags(GrammarScan *scan, const IniEntry *entry, FlagSet flags)
{
    uint64_t any = 0;
    uint64_t ignored = 0;
    for (size_t i = 0; i < COUNT_OF(flags.bits); i++) {
        any |= flags.bits[i];
        ignored |= flags.bits[i] & scan->module.ignored.bits[i];
    }
    Arena *arena = scan->collector->arena;
    uint32_t *line = ARENA_NEW(arena, uint32_t);
    *line = entry->line.number;
    scan->module.states.exact_case = true;
    const uint32_t *earlier = name_map_add(&scan->module.states, arena, arena_copy(arena, BYTES_OF(flags)), line);
    if (ignored)
        return "has a condition that IgnoreConditionStates lists";
    if (any && !scan->module.has_state)
        return "comes first, where the game wants a DefaultConditionState or ConditionState = NONE";
    if (!any && scan->module.has_default)
        return "has no condition, and so repeats the DefaultConditionState";
    return earlier ? arena_format(scan->collector->kept, "has the same conditions as that of line %u", *earlier) : NULL;
}

static const char *fault_of_opener(GrammarScan *scan, const IniEntry *entry, FieldRole role)
{
    Bytes rest = entry->line.value;
    FlagSet flags = {0};
    if (role == FIELD_DEFAULT_STATE)
        return scan->module.has_default    ? "is the module's second DefaultConditionState"
               : scan->module.has_state    ? "is a DefaultConditionState, and so must be the module's first state"
               : ini_next_word(&rest).size ? "is a DefaultConditionState, which takes no conditions"
                                           : NULL;
    if (role == FIELD_TRANSITION) {
        Bytes from = ini_next_word(&rest);
        return from.size && text_equal(from, ini_next_word(&rest)) ? "leads from a key to the same key" : NULL;
    }
    if (role == FIELD_ALIAS && !scan->module.has_state)
        return "is an alias, but follows no state";
    return read_flags(scan, entry, &flags) ? fault_of_flags(scan, entry, flags) : NULL;
}

static void begin_state(GrammarScan *scan, const IniEntry *entry, FieldRole role)
{
    refuse_state(scan, ini_entry_place(entry), entry->line.value, fault_of_opener(scan, entry, role));
    if (role == FIELD_ALIAS)
        return;
    scan->module.opener = role;
    scan->module.place = ini_entry_place(entry);
    scan->module.state = scan->module.standard;
    scan->module.state.inherits_animations = scan->module.has_default;
    scan->module.state.has_transition_key = false;
    scan->module.has_state |= role != FIELD_TRANSITION;
    scan->module.has_default |= role == FIELD_DEFAULT_STATE;
}

static const char *fault_of_state(StateTraits state, bool is_transition)
{
    if (!state.has_model)
        return "has no Model line, and no DefaultConditionState above it gives it one";
    if (state.has_animation && state.has_idle_animation)
        return "has both Animation and IdleAnimation lines";
    if (is_transition && state.has_idle_animation)
        return "is a transition, and has or inherits an IdleAnimation";
    if (state.repeats && (is_transition || state.has_idle_animation))
        return is_transition ? "is a transition, and so needs AnimationMode = ONCE or ONCE_BACKWARDS"
                             : "has or inherits an IdleAnimation, and so needs AnimationMode = ONCE or ONCE_BACKWARDS";
    return is_transition && state.has_transition_key
               ? "is a transition, which takes no TransitionKey or WaitForStateToFinishIfPossible"
               : NULL;
}

static void end_state(GrammarScan *scan)
{
    FieldRole opener = scan->module.opener;
    refuse_state(scan, scan->module.place, NO_BYTES,
                 opener ? fault_of_state(scan->module.state, opener == FIELD_TRANSITION) : NULL);
    if (opener == FIELD_DEFAULT_STATE) {
        scan->module.standard = scan->module.state;
        scan->module.standard.has_model = true; /* or else that has been said */
    }
    scan->module.opener = FIELD_PLAIN;
}

static void note_trait(StateTraits *state, const IniEntry *entry, FieldRole role)
{
    if (role == FIELD_MODEL)
        state->has_model = ini_first_word(&entry->line).size || entry->line.marks;
    if (role == FIELD_MODE)
        state->repeats =
            text_starts_with(ini_first_word(&entry->line), "LOOP") || text_is(ini_first_word(&entry->line), "MANUAL");
    state->has_transition_key |= role == FIELD_TRANSITION_KEY;
    if (role != FIELD_ANIMATION && role != FIELD_IDLE_ANIMATION)
        return;
    state->has_animation = role == FIELD_ANIMATION || (state->has_animation && !state->inherits_animations);
    state->has_idle_animation =
        role == FIELD_IDLE_ANIMATION || (state->has_idle_animation && !state->inherits_animations);
    state->inherits_animations = false;
}

/* A line with marks has a finding of its own, which explains its value. */
static void scan_field(GrammarScan *scan, const IniEntry *entry, const DrawField *field)
{
    const char *wanted = entry->line.marks ? NULL : value_wanted(scan, entry, field->value);
    if (wanted)
        refuse(scan, entry, INI_FAULT_VALUE, entry->line.key, wanted);
    if (field->role == FIELD_IGNORED_STATES)
        (void)read_flags(scan, entry, &scan->module.ignored);
    else if (field->role && field->role <= FIELD_ALIAS)
        begin_state(scan, entry, field->role);
    else if (field->value <= VALUE_SLOTS)
        (void)read_flags(scan, entry, &(FlagSet){0});
    else
        note_trait(&scan->module.state, entry, field->role);
}

static void scan_key(GrammarScan *scan, const IniEntry *entry, DrawBlock block)
{
    const DrawField *field = entry->key && is_known_to_game(scan, entry->key->field) ? entry->key->field : NULL;
    field = field && field->value != VALUE_MODULE ? field : NULL;
    FieldTable own = scan->module.type->tables;
    FieldTable tables = block == DRAW_BLOCK_MODULE ? own : IN_STATE;
    Bytes key = entry->line.key;
    if (field && field->tables & tables) {
        scan_field(scan, entry, field);
    } else if (field && field->tables & own && field->role && field->role < FIELD_ALIAS) {
        begin_state(scan, entry, field->role); /* an End is missing, which the reader notes */
    } else if (field && own & IN_MODEL && field->tables & (own | IN_STATE)) {
        refuse(scan, entry, INI_FAULT_MISPLACED_KEY, key,
               field->tables & IN_STATE ? "inside a state" : "outside the states");
    } else if (!added_word(scan, key)) {
        Nearest nearest = tables && !field ? nearest_word(scan, draw_fields(), tables, 0, key) : (Nearest){key};
        refuse_unknown(scan, entry, INI_FAULT_UNKNOWN_KEY, nearest,
                       tables == IN_STATE ? "a state" : arena_string(scan->collector->kept, scan->module.type_name));
        scan->module.state.has_model |= text_is(nearest.best, "Model");
    }
}

void grammar_begin_module(GrammarScan *scan, const IniEntry *entry)
{
    if (ini_dialect_of(scan->grammar.games) != INI_GENERALS)
        return;
    Bytes name = ini_first_word(&entry->line);
    const IniKey *type = ini_key_named(scan->keys, name);
    bool is_known =
        type && is_known_to_game(scan, type->field) && type->field->value == VALUE_MODULE && ini_spells_key(type, name);
    memset(&scan->module, 0, sizeof scan->module);
    scan->module.type = is_known ? type->field : NULL;
    scan->module.type_name = name;
    if (name.size && !is_known && !added_word(scan, name))
        refuse_unknown(scan, entry, INI_FAULT_UNKNOWN_WORD, nearest_word(scan, draw_fields(), 0, VALUE_MODULE, name),
                       "Draw module");
}

static void count_term(GrammarScan *scan, const IniEntry *entry, Bytes word, bool is_key)
{
    IniCollector *collector = scan->collector;
    IniTerm *term = name_map_find(&scan->terms[is_key], word);
    if (!term) {
        term = ARENA_NEW(collector->kept, IniTerm);
        *term = (IniTerm){arena_copy(collector->kept, word), ini_place(entry->file, entry->line.number, word), is_key};
        term->is_known = added_word(scan, word) || (is_key ? entry->key : name_map_find(&scan->keys->list_words, word));
        name_map_add(&scan->terms[is_key], collector->arena, term->word, term);
        VECTOR_PUSH(collector->arena, &collector->contents.terms, term);
    }
    term->count++;
}

static void count_terms(GrammarScan *scan, const IniEntry *entry)
{
    count_term(scan, entry, entry->line.key, true);
    const IniKey *key = entry->key;
    bool has_list = key && (key->field ? key->field->value < VALUE_YES_OR_NO : draw_key_takes_conditions(key));
    Bytes rest = has_list ? entry->line.value : NO_BYTES;
    for (Bytes word = ini_next_word(&rest); word.size; word = ini_next_word(&rest))
        count_term(scan, entry, word, false);
}

void grammar_scan_line(GrammarScan *scan, const IniEntry *entry, DrawBlock block)
{
    IniSyntax syntax = entry->key ? entry->key->syntax : INI_FIELD;
    if (ini_dialect_of(scan->grammar.games) != INI_GENERALS) {
        if (syntax != INI_END)
            count_terms(scan, entry);
    } else if (scan->module.type && syntax == INI_END) {
        end_state(scan);
    } else if (scan->module.type && !(entry->line.marks & (INI_COMMENT_AT_KEY | INI_NOT_ASCII))) {
        scan_key(scan, entry, block);
    }
}
