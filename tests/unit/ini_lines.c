/* Plain lines and words take a shorter way, but only where enough text follows them. Both ways must agree. */
#include "base/buffer.h"
#include "base/text.h"
#include "formats/game_ini/scan.h"
#include "formats/game_ini/skim.h"
#include "tests/support/test.h"

enum {
    TEXTS = 20000,
    MOST_PIECES = 12,
    PADDING = 200,
    FILES = 300,
    LINES_A_FILE = 300,
};

static uint32_t random_below(uint32_t *seed, size_t bound)
{
    *seed = *seed * 1664525 + 1013904223;
    return (uint32_t)((*seed >> 8) % bound);
}

static const char *random_text(uint32_t *seed)
{
    static const char *const pieces[] = {"Model",
                                         "End",
                                         "AVTank_D1",
                                         "SixteenLettersInTheKey",
                                         " ",
                                         " ",
                                         "  ",
                                         "\t",
                                         "               ",
                                         "=",
                                         " = ",
                                         ";",
                                         "//",
                                         "--",
                                         "\"",
                                         "#",
                                         "7",
                                         ":",
                                         "\x01",
                                         "\xA0",
                                         "\xC2\xA0",
                                         "\xE9",
                                         "\n",
                                         "\r\n",
                                         "\r\n",
                                         "\r"};
    const char *text = "";
    for (size_t i = 0; i < MOST_PIECES; i++)
        text = formatted("%s%s", text, pieces[random_below(seed, COUNT_OF(pieces))]);
    return formatted("%s\n", text);
}

static void assert_same_slice(Bytes text, Bytes part, Bytes other_text, Bytes other_part)
{
    assert_int_equal(part.size, other_part.size);
    if (part.size)
        assert_int_equal(bytes_offset(text, part), bytes_offset(other_text, other_part));
}

static size_t compare_readings(Bytes bare, Bytes padded)
{
    IniReader readers[] = {ini_reader(bare), ini_reader(padded)};
    IniLine slow;
    IniLine fast;
    size_t words = 0;
    while (ini_next_key(&readers[0], &slow)) {
        assert_true(ini_next_key(&readers[1], &fast));
        ini_cut_comment(&slow, INI_BFME);
        ini_cut_comment(&fast, INI_BFME);
        assert_int_equal(slow.number, fast.number);
        assert_int_equal(slow.marks, fast.marks);
        assert_same_slice(bare, slow.whole, padded, fast.whole);
        assert_same_slice(bare, slow.key, padded, fast.key);
        assert_same_slice(bare, slow.value, padded, fast.value);
        IniWordReader reader = ini_word_reader(&fast);
        for (Bytes word = slow.whole; word.size; words += word.size > 0) {
            word = ini_next_word(&slow.value);
            assert_same_slice(bare, word, padded, ini_read_word(&reader));
        }
    }
    assert_false(ini_next_key(&readers[1], &fast));
    return words;
}

static void what_follows_a_line_does_not_change_it(void **state)
{
    (void)state;
    uint32_t seed = 1;
    size_t words = 0;
    for (size_t i = 0; i < TEXTS; i++) {
        const char *text = random_text(&seed);
        words += compare_readings(text_of(text), text_of(formatted("%s%*s", text, PADDING, "")));
        arena_reset(test_arena());
    }
    assert_true(words > TEXTS / 2);
}

/* Mostly plain lines. A single lone CR makes a whole file go the long way, so few files have one. */
static Bytes random_file(uint32_t *seed)
{
    static const char *const indents[] = {"", "", "  ", "  ", "\t\t", "    ", "               ", "                  "};
    static const char *const keys[] = {"Model",
                                       "End",
                                       "END",
                                       "Mode",
                                       "Mozel",
                                       "Side",
                                       "AnimationMode",
                                       "animationmode",
                                       "ParticlesAttachedToAnimatedBones",
                                       "ProjectileBoneFeedbackEnabledSlots",
                                       "LeftFrontTireBone2",
                                       "LeftFrontTireBone12",
                                       "Side2",
                                       "7",
                                       "X",
                                       "",
                                       "; Model",
                                       "// Model",
                                       "Model//",
                                       "/",
                                       "#define",
                                       "Model\xA0",
                                       "\"Model\""};
    static const char *const values[] = {"", " = Tank", "=Tank ; why", "\tTank", ";"};
    static const char *const ends[] = {"\r\n", "\r\n", "\n"};
    static const int widths[] = {60, 500, 1100};
    Buffer text = {0};
    for (size_t i = 0; i < LINES_A_FILE; i++) {
        buffer_print(&text, indents[random_below(seed, COUNT_OF(indents))]);
        buffer_print(&text, keys[random_below(seed, COUNT_OF(keys))]);
        buffer_print(&text, values[random_below(seed, COUNT_OF(values))]);
        if (!random_below(seed, 20))
            buffer_format(&text, "%*s", widths[random_below(seed, COUNT_OF(widths))], "x");
        buffer_print(&text, random_below(seed, 2000) ? ends[random_below(seed, COUNT_OF(ends))] : "\r");
    }
    Bytes copy = arena_copy(test_arena(), buffer_bytes(&text));
    buffer_release(&text);
    return copy;
}

static void assert_same_entry(Bytes text, const IniKeys *keys, const IniLine *line, const IniEntry *entry)
{
    assert_int_equal(line->marks, entry->line.marks);
    assert_same_slice(text, line->whole, text, entry->line.whole);
    assert_same_slice(text, line->key, text, entry->line.key);
    assert_same_slice(text, line->value, text, entry->line.value);
    assert_same_slice(text, line->ahead, text, entry->line.ahead);
    assert_ptr_equal(ini_key_named(keys, line->key), entry->key);
    assert_true(!entry->is_spelled_right || ini_spells_key(entry->key, line->key));
}

/* Returns how many lines were passed over. */
static size_t compare_skimming(Bytes text, const IniKeys *keys, IniDialect dialect, const uint8_t *heeded)
{
    IniReader reader = ini_reader(text);
    IniSkimmer skimmer;
    ini_skim_begin(&skimmer, text, keys, dialect);
    IniEntry entry = {0};
    bool has_entry = ini_skim(&skimmer, heeded, &entry);
    bool has_passed_key = false;
    size_t passed = 0;
    for (IniLine line; ini_next_key(&reader, &line);) {
        const IniKey *key = ini_key_named(keys, line.key);
        if (has_entry && line.number == entry.line.number) {
            assert_same_entry(text, keys, &line, &entry);
            assert_int_equal(entry.follows_unknown, has_passed_key);
            has_entry = ini_skim(&skimmer, heeded, &entry);
            has_passed_key = false;
        } else if (dialect == INI_GENERALS || line.key.size || line.marks != INI_COMMENT_AT_KEY) {
            assert_false(line.marks);
            assert_true(!key || (key->is_only_spelling && ini_spells_key(key, line.key)));
            assert_true(line.whole.data + line.whole.size < heeded);
            has_passed_key = true;
            passed++;
        }
    }
    assert_false(has_entry);
    assert_int_equal(entry.follows_unknown, has_passed_key);
    return passed;
}

static void skimming_passes_over_nothing_that_matters(void **state)
{
    (void)state;
    uint32_t seed = 1;
    size_t passed = 0;
    for (size_t i = 0; i < FILES; i++) {
        const IniKeys *keys = ini_keys(test_arena());
        Bytes text = random_file(&seed);
        IniDialect dialect = i % 2 ? INI_GENERALS : INI_BFME;
        assert_int_equal(compare_skimming(text, keys, dialect, text.data), 0);
        passed += compare_skimming(text, keys, dialect, text.data + random_below(&seed, text.size));
        passed += compare_skimming(text, keys, dialect, text.data + text.size);
        arena_reset(test_arena());
    }
    assert_int_equal(compare_skimming(NO_BYTES, ini_keys(test_arena()), INI_ANY, NULL), 0);
    assert_true(passed > (size_t)FILES * LINES_A_FILE / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_follows_a_line_does_not_change_it),
        cmocka_unit_test(skimming_passes_over_nothing_that_matters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
