/* Game data that cannot be read as it stands. The reader carries on as the author must have meant, so that no other
 * finding is hidden; but that is a guess, and the file counts as not checked in full. */
#include "rules/ini/family.h"

#define STOPS_THE_GAME .severity = SEVERITY_ERROR, .stops_check = true
#define IN_GENERALS .games = (GAME_GENERALS | GAME_ZERO_HOUR)

static const char *stray_character_text(Lint *lint, Bytes line)
{
    size_t at = 0;
    while (at < line.size && line.data[at] <= INT8_MAX)
        at++;
    Bytes rest = bytes_from(line, at);
    bool is_space = text_starts_with(rest, "\xA0") || text_starts_with(rest, "\xC2\xA0");
    bool is_mark = text_without_byte_order_mark(rest).size < rest.size;
    return arena_format(lint->arena, "column %zu holds %s, which the game takes for part of a word", at + 1,
                        is_space  ? "a no-break space"
                        : is_mark ? "a byte-order mark"
                                  : "a character that is not ASCII");
}

static Bytes right_key(Lint *lint, const IniFault *fault)
{
    Bytes stem = text_before(fault->other, '#');
    return text_joined(lint->arena, stem, arena_string(lint->arena, bytes_from(fault->word, stem.size)));
}

static const char *fault_text(Lint *lint, const IniFault *fault)
{
    Arena *arena = lint->arena;
    const char *game = lint->profile->title;
    const char *word = shown(lint, fault->word);
    switch (fault->kind) {
    case INI_FAULT_WIDE:
        return "the file is saved as UTF-16";
    case INI_FAULT_LONE_CR:
        return "the line before this one ends in CR alone, so the game takes both for one line";
    case INI_FAULT_NOT_ASCII:
        return stray_character_text(lint, fault->word);
    case INI_FAULT_UNCLOSED:
        return arena_format(arena, "this %s is still open at %s%s: an %s is missing", word,
                            fault->other.size ? "the next " : "the end of the file",
                            fault->other.size ? shown(lint, fault->other) : "",
                            text_is(fault->word, "BeginScript") ? "EndScript" : "End");
    case INI_FAULT_STRAY_STATE:
        return arena_format(arena,
                            "this %s stands outside any Draw module: above it an End is one too many, or the line that "
                            "opens a block is missing",
                            word);
    case INI_FAULT_NO_TAG:
        return arena_format(arena, "the Draw line has no tag after %s", word);
    case INI_FAULT_DIRECTIVE:
        return arena_format(arena, "%s has no lines that start with #, such as '%s'", game, word);
    case INI_FAULT_UNKNOWN_DIRECTIVE:
        return arena_format(arena, "'%s' is neither an #include with a path nor a #define with a name", word);
    case INI_FAULT_BYTE_ORDER_MARK:
        return arena_format(arena, "the file starts with a byte-order mark, which %s takes for a key", game);
    case INI_FAULT_COMMENT:
        return arena_format(arena, "%s starts no comment in %s", word, game);
    case INI_FAULT_KEY_CASE:
        return arena_format(arena, "%s must be written %s", word, shown(lint, right_key(lint, fault)));
    default:
        return arena_format(arena, "the line is over %d characters long, so the game starts a new one at '%s'",
                            INI_LONGEST_LINE, word);
    }
}

static void check_syntax(Lint *lint, const GameData *data)
{
    /* BFME's reader is not public, and a file need not show which game it is for. */
    uint32_t unconfirmed = data->reading->dialect == INI_GENERALS ? 0 : FAULT(WIDE) | FAULT(LONE_CR) | FAULT(NOT_ASCII);
    FOR_EACH(const IniFault, fault, data->contents->faults) {
        if (!(rule_kind(lint) & 1U << fault->kind))
            continue;
        bool may_load = (unconfirmed | FAULT(UNKNOWN_DIRECTIVE)) & 1U << fault->kind;
        report_at(lint, may_load ? SEVERITY_WARNING : 0, 1, place_of(fault->place), "%s", fault_text(lint, fault));
        if (fault->kind == INI_FAULT_DIRECTIVE)
            advise(lint, "%s Write out what the line stands for, or start a comment with a semicolon.", REFUSES_FILE);
        if (fault->kind == INI_FAULT_KEY_CASE)
            (void)offer_word(lint, REPAIR_SAFE, fault->place, fault->word, right_key(lint, fault));
    }
}

static const Rule wide_text = {
    .id = "ini/utf-16",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    IN_GAME_DATA,
    .summary = "Game data is saved as UTF-16",
    .meaning = "Notepad calls this encoding Unicode. The games read INI files byte by byte. It is an error under "
               "`generals` and `zero-hour`, and a warning otherwise.",
    .effect = "The game does not understand the file.",
    .evidence = "INI.cpp: INI::readLine",
    .remedy = "Save it as ANSI.",
    .check.game_data = check_syntax,
    .kind = FAULT(WIDE),
};

static const Rule line_endings = {
    .id = "ini/line-endings",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    IN_GAME_DATA,
    .summary = "Lines of game data end in CR alone",
    .meaning = "Editors show a new line there, but the games end a line only at LF. Within a comment such a CR does no "
               "harm. It is an error under `generals` "
               "and `zero-hour`, and a warning otherwise.",
    .effect = "The game skips the line, or stops with an error.",
    .evidence = "INI.cpp: INI::readLine",
    .remedy = "Save the file with Windows (CR LF) line endings.",
    .check.game_data = check_syntax,
    .kind = FAULT(LONE_CR),
};

static const Rule stray_character = {
    .id = "ini/stray-character",
    STOPS_THE_GAME,
    .harm = HARM_MISSING,
    IN_GAME_DATA,
    .summary = "A no-break space or the like stands by a key or a name",
    .meaning = "Text that is pasted from a web page or a chat brings characters that look like blanks, or like "
               "nothing. Words that the game does not read may have them. It is an error under `generals` and "
               "`zero-hour`, and a warning otherwise.",
    .effect = "The game does not find the name, or stops with an error at the key.",
    .evidence = "INI.cpp: INI::load, INI::initFromINIMulti",
    .remedy = "Type the line again with plain spaces.",
    .check.game_data = check_syntax,
    .kind = FAULT(NOT_ASCII),
};

static const Rule unbalanced_end = {
    .id = "ini/unbalanced-end",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH,
    IN_GAME_DATA,
    .engine_limit = true,
    .summary = "A Draw module has an End too few or too many",
    .meaning = "Each state, each module and the object need an `End` of their own; `AliasConditionState` has none. "
               "Indentation means nothing to the game, so the missing one may belong to a block within the one named.",
    .effect = REFUSES_FILE,
    .evidence = "INI.cpp: INI::initFromINIMulti",
    .remedy = "Give each block one End.",
    .check.game_data = check_syntax,
    .kind = FAULT(UNCLOSED) | FAULT(STRAY_STATE),
};

static const Rule tag_missing = {
    .id = "ini/module-tag-missing",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    IN_GAME_DATA,
    .engine_limit = true,
    .summary = "A Draw line has no tag",
    .meaning = "The line needs two words: the kind of module, and a tag that no other module of the object has.",
    .effect = REFUSES_FILE,
    .evidence = "ThingTemplate.cpp: ThingTemplate::parseModuleName",
    .remedy = "Add a tag, such as ModuleTag_01.",
    .check.game_data = check_syntax,
    .kind = FAULT(NO_TAG),
};

static const Rule unknown_directive = {
    .id = "ini/unknown-directive",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    IN_GAME_DATA,
    .summary = "A line starts with #, and means nothing to the game",
    .meaning = "Generals and Zero Hour stop at any such line, `#include` and `#define` too. BFME has those two; "
               "any other is a warning.",
    .effect = "What the line was meant to bring in goes unchecked, and the game probably stops at it.",
    .evidence = "INI.cpp: INI::load, INI::initFromINIMulti",
    .remedy = "Correct the line, or start a comment with a semicolon.",
    .check.game_data = check_syntax,
    .kind = FAULT(DIRECTIVE) | FAULT(UNKNOWN_DIRECTIVE),
};

static const Rule byte_order_mark = {
    .id = "ini/byte-order-mark",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    IN_GENERALS,
    .summary = "Game data starts with a byte-order mark",
    .meaning = "Editors hide these three bytes, and call the encoding UTF-8 with BOM.",
    .effect = REFUSES_FILE,
    .evidence = "INI.cpp: INI::readLine, INI::load",
    .remedy = "Save it as ANSI, or as UTF-8 without BOM.",
    .check.game_data = check_syntax,
    .kind = FAULT(BYTE_ORDER_MARK),
};

static const Rule foreign_comment = {
    .id = "ini/foreign-comment",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    IN_GENERALS,
    .summary = "`//` or `--` stands where the game reads a key or a value",
    .meaning = "Only BFME has these comments. After most values they do no harm, since surplus words are ignored. "
               "They are reported at the start of a line, and after an animation, `KindOf` or the flags of a state.",
    .effect = REFUSES_FILE,
    .evidence = "INI.cpp: INI::readLine; W3DModelDraw.cpp: parseAnimation; BitFlagsIO.h: BitFlags::parse",
    .remedy = "Start the comment with a semicolon.",
    .check.game_data = check_syntax,
    .kind = FAULT(COMMENT),
};

static const Rule key_case = {
    .id = "ini/key-case",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    IN_GENERALS,
    .summary = "A key is in the wrong letter case",
    .meaning = "Keys and the types of blocks must be spelled exactly; `End` and the names of art need not be. Only "
               "the keys that name art, and those of Draw modules, are checked.",
    .effect = REFUSES_FILE,
    .evidence = "INI.cpp: findBlockParse, findFieldParse",
    .remedy = "Correct the key.",
    .repair = REPAIR_SAFE,
    .repairs = "corrects the letter case",
    .check.game_data = check_syntax,
    .kind = FAULT(KEY_CASE),
};

static const Rule long_line = {
    .id = "ini/line-too-long",
    STOPS_THE_GAME,
    .harm = HARM_CRASH,
    IN_GENERALS,
    .summary = "A line is over 1,028 characters long",
    .meaning = "The game reads the rest as a line of its own, even within a comment. That is harmless, and not "
               "reported, if the rest is blank or starts with a semicolon.",
    .effect = REFUSES_FILE,
    .evidence = "INI.cpp: INI::readLine",
    .remedy = "Shorten the line.",
    .check.game_data = check_syntax,
    .kind = FAULT(LONG_LINE),
};

const RuleGroup ini_syntax_rules =
    RULE_GROUP(&wide_text, &line_endings, &stray_character, &unbalanced_end, &tag_missing, &unknown_directive,
               &byte_order_mark, &foreign_comment, &key_case, &long_line);
