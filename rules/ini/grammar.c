/* What the game refuses in a Draw module. The reader has found these faults; here they are put into words. */
#include "rules/ini/family.h"

#define STOPS_LOADING .severity = SEVERITY_ERROR, .harm = HARM_CRASH, .symptoms = SYMPTOM_CRASH, IN_GENERALS_DATA
#define OR_ADDED_WORD " If a patched engine takes it, list it under game-words in w3dlint.ini."

enum {
    MOST_RARE_USES = 2,
    LEAST_COMMON_USES = 10,
    SHORTEST_WORD = 5,
    MOST_TERMS_COMPARED = 2000,
};

static void blame_word(Lint *lint, Bytes word)
{
    mark(lint, (Element){ELEMENT_NAME, .name = word});
    blame(lint, NULL, word);
}

static const char *fault_text(Lint *lint, const IniFault *fault)
{
    Arena *arena = lint->arena;
    const char *game = lint->profile->title;
    const char *word = shown(lint, fault->word);
    switch (fault->kind) {
    case INI_FAULT_UNKNOWN_KEY:
        return arena_format(arena, "%s has no key %s in %s%s", game, word, fault->detail,
                            did_you_mean(lint, fault->other));
    case INI_FAULT_MISPLACED_KEY:
        return arena_format(arena, "%s must stand %s", word, fault->detail);
    case INI_FAULT_UNKNOWN_WORD:
        return arena_format(arena, "%s has no %s %s%s", game, fault->detail, word, did_you_mean(lint, fault->other));
    case INI_FAULT_VALUE:
        return arena_format(arena, "%s takes %s", word, fault->detail);
    default:
        return arena_format(arena, "%s %s",
                            fault->word.size ? with_flags(lint, "the state", fault->word) : "this state",
                            fault->detail);
    }
}

static void check_grammar(Lint *lint, const GameData *data)
{
    FOR_EACH(const IniFault, fault, data->contents->faults) {
        if (!(rule_kind(lint) & 1U << fault->kind))
            continue;
        about_anew(lint, NULL, NO_BYTES);
        report_at(lint, 0, 1, place_of(fault->place), "%s", fault_text(lint, fault));
        if (fault->kind == INI_FAULT_MISPLACED_KEY)
            advise(lint, "%s Move the line, or the End that is in the wrong place.", REFUSES_FILE);
        if (fault->kind == INI_FAULT_STATE)
            blame(lint, NULL, text_joined(lint->arena, fault->word, fault->detail));
        else
            blame_word(lint, fault->word);
        if (fault->is_slip)
            (void)offer_word(lint, text_equal(fault->word, fault->other) ? REPAIR_SAFE : REPAIR_UNSAFE, fault->place,
                             fault->word, fault->other);
    }
}

static const Rule unknown_key = {
    .id = "ini/unknown-key",
    STOPS_LOADING,
    .summary = "A Draw module has a key that the game does not take there",
    .meaning =
        "Each kind of Draw module has its own keys, and so have its states. Generals lacks a few of Zero Hour's.",
    .effect = REFUSES_FILE,
    .evidence = "INI.cpp: INI::initFromINIMulti; buildFieldParse of each Draw module",
    .remedy = "Correct the key, or remove the line." OR_ADDED_WORD,
    .repair = REPAIR_UNSAFE,
    .repairs = "writes the one key that can be meant",
    .check.game_data = check_grammar,
    .kind = FAULT(UNKNOWN_KEY) | FAULT(MISPLACED_KEY),
};

static const Rule unknown_word = {
    .id = "ini/unknown-word",
    STOPS_LOADING,
    .summary = "A Draw module names a condition, flag, mode or kind of module that the game does not know",
    .meaning = "These are fixed lists. Only the kind of module must have the right letter case.",
    .effect = REFUSES_FILE,
    .evidence = "INI.cpp: INI::scanIndexList; BitFlags.cpp; W3DModuleFactory.cpp",
    .remedy = "Correct the word." OR_ADDED_WORD,
    .repair = REPAIR_SAFE,
    .repairs = "writes the one word that can be meant",
    .check.game_data = check_grammar,
    .kind = FAULT(UNKNOWN_WORD),
};

static const Rule bad_value = {
    .id = "ini/bad-value",
    STOPS_LOADING,
    .summary = "A key of a Draw module lacks its value, or has one of the wrong kind",
    .meaning = "A number, a colour or a name is missing, or another word stands in its place.",
    .effect = REFUSES_FILE,
    .evidence = "INI.cpp: INI::getNextToken, scanReal, scanInt, parseColorInt; BitFlagsIO.h: BitFlags::parse",
    .remedy = "Correct the value. A comment must start with a semicolon.",
    .check.game_data = check_grammar,
    .kind = FAULT(VALUE),
};

static const Rule bad_state = {
    .id = "ini/bad-state",
    STOPS_LOADING,
    .summary = "A state of a Draw module breaks one of the game's rules",
    .meaning =
        "The first state is the default one, or that for NONE. No two states or aliases have the same conditions, "
        "and none has a condition that the module ignores. Each has a `Model`, if only `None`. Idle animations "
        "and transitions play once, and a state has either idle animations or others.",
    .effect = REFUSES_FILE,
    .evidence = "W3DModelDraw.cpp: W3DModelDrawModuleData::parseConditionState",
    .remedy = "Correct the state, or remove it.",
    .check.game_data = check_grammar,
    .kind = FAULT(STATE),
};

/* Words come in series, such as FIRING_A and DOOR_1_OPENING, and some of those are rare. */
static bool differs_as_in_a_series(Bytes word, Bytes other)
{
    size_t at = 0;
    while (at < word.size && ascii_lower(word.data[at]) == ascii_lower(bytes_u8(other, at)))
        at++;
    bool stands_alone = bytes_u8(word, at - 1) == '_' && (at + 1 == word.size || bytes_u8(word, at + 1) == '_');
    return stands_alone || ascii_is_digit(bytes_u8(word, at)) || ascii_is_digit(bytes_u8(other, at));
}

static Nearest common_term_like(const Definitions *definitions, const IniTerm *rare, const IniTerm **common)
{
    Nearest nearest = {.wanted = rare->word, .only_close = true};
    for (size_t i = 0; i < definitions->distinct_terms.count && i < MOST_TERMS_COMPARED; i++) {
        const IniTerm *term = definitions->distinct_terms.items[i];
        if (term->is_key == rare->is_key && term_count(definitions, term) >= LEAST_COMMON_USES &&
            !differs_as_in_a_series(rare->word, term->word))
            nearest_consider(&nearest, term->word);
        *common = nearest.distance == 1 && nearest.best.data == term->word.data ? term : *common;
    }
    return nearest;
}

static void check_rare_words(Lint *lint, const GameData *data)
{
    FOR_EACH(IniTerm *const, each, data->contents->terms) {
        const IniTerm *term = *each;
        bool is_rare = term->word.size >= SHORTEST_WORD && term_count(data->definitions, term) <= MOST_RARE_USES;
        const IniTerm *common = NULL;
        Nearest nearest =
            is_rare && !term->is_known ? common_term_like(data->definitions, term, &common) : (Nearest){0};
        if (!common)
            continue;
        about_anew(lint, NULL, NO_BYTES);
        report_at(lint, 0, 1, place_of(term->place), "%s looks like a slip for %s, which the project has %zu times",
                  shown(lint, term->word), shown(lint, common->word), term_count(data->definitions, common));
        blame_word(lint, term->word);
        (void)offer_word(lint, REPAIR_UNSAFE, term->place, term->word, nearest.has_rival ? NO_BYTES : nearest.best);
    }
}

static const Rule rare_word = {
    .id = "ini/rare-word",
    .severity = SEVERITY_WARNING,
    .harm = HARM_CRASH,
    IN_GAME_DATA,
    .summary = "A word of a Draw module is rare in the project, and one slip away from a common one",
    .meaning = "BFME's engine is not public, so its keys and flags are judged by the project itself: this one stands "
               "there at most twice, and the other at least ten times. The rule does not run under `generals` and "
               "`zero-hour`, whose words are known.",
    .effect = "If the game does not know the word, it probably stops as it loads the file.",
    .remedy = "Correct the word. If it is right, list it under game-words in w3dlint.ini.",
    .repair = REPAIR_UNSAFE,
    .repairs = "writes the common word",
    .check.game_data = check_rare_words,
};

const RuleGroup ini_grammar_rules = RULE_GROUP(&unknown_key, &unknown_word, &bad_value, &bad_state, &rare_word);
