/* A text that spells a name must never be taken for one that does not. */
#include "formats/game_ini/cues.h"
#include "tests/support/test.h"

enum {
    FARTHEST = 150 /* more than two windows */
};

static const Cues *cues_for(const char *name)
{
    Cues *cues = ARENA_NEW(test_arena(), Cues);
    cues_add(cues, test_arena(), text_of(name));
    return cues;
}

static const char *found(const char *name, const char *text)
{
    return arena_string(test_arena(), from_first_cue(cues_for(name), text_of(text)));
}

static void a_name_is_found_wherever_it_stands(void **state)
{
    (void)state;
    const char *const names[] = {"A", "AVTank_D1", formatted("%063d", 7), formatted("%064d", 7),
                                 formatted("%0130d", 7)};
    static const char *const neighbours[] = {" ", "=", "\"", ":", "\\", ".", "--", "\xA0", "\xC2\xA0", "{"};
    for (size_t i = 0; i < COUNT_OF(names) * COUNT_OF(neighbours); i++) {
        const char *name = names[i % COUNT_OF(names)];
        const char *neighbour = neighbours[i / COUNT_OF(names)];
        for (int indent = 0; indent < FARTHEST; indent++) {
            const char *rest = formatted("%s%s%*s", name, neighbour, FARTHEST - indent, "y");
            assert_string_equal(found(name, formatted("%*s%s%s", indent, "x", neighbour, rest)), rest);
            assert_string_equal(found(name, formatted("%*s%s%s", indent, "x", neighbour, name)), name);
        }
    }
}

static void only_a_whole_run_counts(void **state)
{
    (void)state;
    assert_string_equal(found("tank", "Tanks MyTank tank_d trek TANK.tga"), "TANK.tga");
    for (int indent = 0; indent < FARTHEST; indent++)
        assert_string_equal(found("tank", formatted("%*s %*s", indent, "MyTank", indent, "Tank2")), "");
}

static void the_longest_run_is_the_cue(void **state)
{
    (void)state;
    assert_string_equal(found("my tanker - copy (1)", "my copy 1 tanker"), "tanker");
    assert_string_equal(found("\xD1\x82\xD0\xB0", "tank \xD1\x82\xD0\xB0"), "\xD1\x82\xD0\xB0");
    assert_string_equal(found("+++", "anything"), "anything");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_found_wherever_it_stands),
        cmocka_unit_test(only_a_whole_run_counts),
        cmocka_unit_test(the_longest_run_is_the_cue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
