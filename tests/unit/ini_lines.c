/* Plain lines and words take a shorter way, but only where enough text follows them. Both ways must agree. */
#include "base/text.h"
#include "formats/game_ini/lines.h"
#include "tests/support/test.h"

enum {
    TEXTS = 20000,
    MOST_PIECES = 12,
    PADDING = 200
};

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
    for (size_t i = 0; i < MOST_PIECES; i++) {
        *seed = *seed * 1664525 + 1013904223;
        text = formatted("%s%s", text, pieces[(*seed >> 16) % COUNT_OF(pieces)]);
    }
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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_follows_a_line_does_not_change_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
