/* Budgets together with a baseline. */
#include "tests/support/ms3d_cases.h"

static void write_chest(const char *folder, int more_squares)
{
    Ms3dDraft *draft = draft_chest();
    for (int i = 0; i < more_squares; i++)
        draft_square(draft, 1, 1);
    Scene scene = {0};
    add_ms3d(&scene, "chest.ms3d", draft);
    scene_write(&scene, folder);
}

static void an_accepted_model_may_shrink_but_not_grow(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_text(folder, "w3dlint.ini", "[budget]\ntriangles = 3\n");
    write_chest(folder, 1);
    assert_contains(assert_exits(shell(folder, "w3dlint --write-baseline accepted.json"), 0).out, "Wrote 1 finding");
    assert_exits(shell(folder, "w3dlint --baseline accepted.json"), 0);
    write_chest(folder, 0);
    assert_exits(shell(folder, "w3dlint --baseline accepted.json"), 0);
    write_chest(folder, 2);
    assert_contains(assert_exits(shell(folder, "w3dlint --baseline accepted.json"), 1).out, "it has 8 triangles");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_accepted_model_may_shrink_but_not_grow)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
