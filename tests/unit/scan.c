/* Each scan must see an odd element in every lane, and among those left over. */
#include "base/scan.h"
#include "tests/support/test.h"

enum {
    MOST_POINTS = 11,
    AXES = 3
};

static void check_odd_one_out(size_t count, size_t odd)
{
    float numbers[MOST_POINTS * AXES] = {0};
    Bytes bytes = {(const uint8_t *)numbers, count * sizeof(float)};
    assert_true(scan_all_finite(bytes) && scan_all_zero(bytes));

    numbers[odd] = -2;
    assert_true(scan_all_finite(bytes) && !scan_all_zero(bytes));

    numbers[odd] = odd % 2 ? NAN : -INFINITY;
    assert_false(scan_all_finite(bytes));
}

static void every_place_is_looked_at(void **state)
{
    (void)state;
    for (size_t points = 1; points <= MOST_POINTS; points++) {
        for (size_t odd = 0; odd < points * AXES; odd++)
            check_odd_one_out(points * AXES, odd);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_place_is_looked_at)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
