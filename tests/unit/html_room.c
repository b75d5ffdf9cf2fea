/* How the HTML report shares out its room, with pictures of a chosen size. */
#include "report/results.h"
#include "tests/support/test.h"

static void draw_blanks(const void *size, Figure *const *figures, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_zeros(&figures[i]->after.png, *(const size_t *)size);
}

static const char *page_of(size_t causes, size_t findings_each, size_t picture_size, size_t changes)
{
    static const Rule rule = {.id = "some/rule", .effect = "It shows.", .remedy = "Mend it."};
    static const ActiveRule active = {.rule = &rule};
    static const Source source = {.path = "a.w3d", .location = "/a.w3d", .kind = KIND_W3D};
    static const Catalog catalog = {0};
    Arena *arena = test_arena();
    Results results = {&catalog, .illustrator = {draw_blanks, &picture_size}};
    for (size_t i = 0; i < causes; i++) {
        Finding *finding = ARENA_NEW(arena, Finding);
        *finding = (Finding){&source, &active, .message = formatted("fault %zu.", i), .severity = SEVERITY_ERROR};
        Cause cause = {.lead = finding, .severity = SEVERITY_ERROR, .files = 1};
        for (size_t j = 0; j < findings_each; j++)
            VECTOR_PUSH(arena, &cause.findings, finding);
        VECTOR_PUSH(arena, &results.causes, cause);
    }
    for (size_t i = 0; i < changes; i++) {
        Source *changed = ARENA_NEW(arena, Source);
        *changed = (Source){.path = formatted("%zu.w3d", i), .location = formatted("/%zu.w3d", i), .kind = KIND_W3D};
        VECTOR_PUSH(
            arena, &results.review_notes,
            (Finding){changed, &active, .message = formatted("moved by %zu", 7 * i + 1), .severity = SEVERITY_INFO});
    }
    Buffer out = {0};
    render_html(arena, &results, (Style){0}, &out);
    assert_true(out.size < 10000000);
    const char *page = arena_string(arena, buffer_bytes(&out));
    buffer_release(&out);
    return page;
}

static size_t count_in(const char *page, const char *tag)
{
    size_t count = 0;
    for (Bytes rest = text_of(page); rest.size;)
        count += text_starts_with(text_next(&rest, '<'), tag);
    return count;
}

static void pictures_give_way_to_words(void **state)
{
    (void)state;
    const char *page = page_of(300, 1, 70000, 0);
    size_t pictures = count_in(page, "img ");
    assert_int_equal(count_in(page, "article "), 300);
    assert_in_range(pictures, 95, 105);
    assert_contains(page, formatted("the last %zu pictures", 300 - pictures));
    assert_lacks(strstr(page, formatted("fault %zu.", pictures)), "<img");
    assert_contains(page_of(401, 1, 10, 0), "the last 1 picture.");
}

static void the_last_causes_are_counted(void **state)
{
    (void)state;
    const char *page = page_of(5000, 51, 70000, 0);
    size_t cards = count_in(page, "article ");
    assert_contains(page, formatted("the last %zu causes", 5000 - cards));
    assert_contains(page, formatted("fault %zu.", cards - 1));
    assert_lacks(page, formatted("fault %zu.", cards));
    assert_contains(page, "<li>and 1 more");
    assert_true(count_in(page, "img ") > 50);
}

static void changes_leave_room_for_causes(void **state)
{
    (void)state;
    const char *page = page_of(10, 1, 10, 30000);
    size_t changes = count_in(page, "article ") - 10;
    assert_contains(page, formatted("the last %zu changed files", 30000 - changes));
    assert_contains(page, "fault 9.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_give_way_to_words),
        cmocka_unit_test(the_last_causes_are_counted),
        cmocka_unit_test(changes_leave_room_for_causes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
