#include "base/nearest.h"
#include "base/text.h"
#include "tests/support/test.h"

enum {
    LONGEST_SPELLED = 5,
    SPELLINGS = 364 /* of up to that length, from three letters */
};

static Nearest nearest_to(const char *wanted, const char *candidate, bool only_close)
{
    Nearest nearest = {.wanted = text_of(wanted), .only_close = only_close};
    nearest_consider(&nearest, text_of(candidate));
    return nearest;
}

static void only_slips_are_close(void **state)
{
    (void)state;
    static const struct {
        const char *wanted;
        const char *candidate;
        bool is_close;
    } pairs[] = {
        {"tnak", "TANK", true},
        {"gun", "guns", true},
        {"a", "A", true},
        {"tower_brick", "tower_brick_d1", true},
        {"a", "b", false},
        {"hull", "hill2", false},
        {"GUARCHER_SKL", "GUARAGORN_SKL", false},
        {"a_very_long_texture_name", "a_very_long_texture_skin", false},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(nearest_to(pairs[i].wanted, pairs[i].candidate, true).best.size > 0, pairs[i].is_close);
}

static void another_bone_is_no_hint(void **state)
{
    (void)state;
    static const struct {
        const char *wanted;
        const char *candidate;
        bool is_hint;
    } pairs[] = {
        {"Turret", "TURRET01", true},    {"Turret01", "TURRET", true},  {"Smoke2", "SMOKE02", true},
        {"Muzle", "MUZZLE01", true},     {"Turert", "TURRET", true},    {"Turrit", "TURRET", true},
        {"Arrow_", "ARROW01", true},     {"Turret01", "TIRE01", false}, {"Fire01", "TIRE01", false},
        {"Engine02", "ENGINE01", false}, {"WeaponA", "WEAPONB", false}, {"B_L_Hand", "B_R_HAND", false},
        {"Gun1_FX", "GUN2_FX", false},   {"Turret", "TURRETEL", false}, {"Fan", "FIN", false},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Nearest nearest = {.wanted = text_of(pairs[i].wanted), .of_bones = true};
        nearest_consider(&nearest, text_of(pairs[i].candidate));
        assert_int_equal(nearest.best.size > 0, pairs[i].is_hint);
    }
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t plain_distance(Bytes a, Bytes b)
{
    size_t cost[LONGEST_SPELLED + 1][LONGEST_SPELLED + 1] = {0};
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            size_t best = i + j;
            if (i && j)
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + (a.data[i - 1] != b.data[j - 1]));
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a.size][b.size];
}

static Bytes spell(size_t number, uint8_t *room)
{
    size_t length = 0;
    for (; number; number = (number - 1) / 3)
        room[length++] = (uint8_t)('a' + (number - 1) % 3);
    return (Bytes){room, length};
}

static void shortcuts_change_no_distance(void **state)
{
    (void)state;
    uint8_t rooms[2][LONGEST_SPELLED];
    for (size_t first = 0; first < SPELLINGS; first++) {
        for (size_t second = 1; second < SPELLINGS; second++) {
            Bytes wanted = spell(first, rooms[0]);
            Bytes candidate = spell(second, rooms[1]);
            size_t distance = plain_distance(wanted, candidate);
            for (size_t bound = 0; bound <= LONGEST_SPELLED; bound++) {
                Nearest nearest = {.wanted = wanted, .best = text_of("z"), .distance = bound};
                nearest_consider(&nearest, candidate);
                assert_int_equal(nearest.distance, least(distance, bound));
                assert_int_equal(nearest.best.data == candidate.data, distance <= bound);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_slips_are_close),
        cmocka_unit_test(another_bone_is_no_hint),
        cmocka_unit_test(shortcuts_change_no_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
