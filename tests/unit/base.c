/* The edges of the helpers in src/base that the other tests pass by. */
#include "base/buffer.h"
#include "base/digest.h"
#include "base/escape.h"
#include "base/glob.h"
#include "base/path.h"
#include "base/saved_text.h"
#include "tests/support/test.h"

static void reads_outside_a_view_give_nothing(void **state)
{
    (void)state;
    Bytes bytes = text_of("abcde");
    assert_int_equal(bytes_u32(bytes, 1), 0x65646362);
    assert_int_equal(bytes_u32(bytes, 2), 0);
    assert_int_equal(bytes_u8(bytes, UINT64_MAX), 0);
    assert_int_equal(bytes_slice(bytes, 3, UINT64_MAX).size, 2);
    assert_int_equal(record_at(records_of(bytes, 2), 2).size, 0);

    Reader reader = {bytes, false};
    assert_int_equal(reader_records(&reader, UINT32_MAX, UINT32_MAX).count, 0);
    assert_true(reader.overrun);
    assert_int_equal(reader_u8(&reader), 0);
}

static void only_harmless_text_is_printable(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"caf\xc3\xa9 \xf0\x9f\x90\x89", "caf\xc3\xa9 \xf0\x9f\x90\x89"},
        {"#1 ###[error] ##vso[a]", "#1 #\\x23#[error] \\x23#vso[a]"},
        {"\xe2\x80\xae\xe2\x80\xac", "\\xe2\\x80\\xae\\xe2\\x80\\xac"}, /* turns text around */
        {"\xe2\x81\xa6\xe2\x81\xa9", "\\xe2\\x81\\xa6\\xe2\\x81\\xa9"},
        {"\xe2\x80\xb0 \xe6\x88\xa6", "\xe2\x80\xb0 \xe6\x88\xa6"},
        {"\xf4\x90\x80\x80", "\\xf4\\x90\\x80\\x80"}, /* beyond Unicode */
        {"caf\xe9", "caf\\xe9"},
        {"\x7f\t\xc2\x9b", "\\x7f\\x09\\xc2\\x9b"},
        {"\xe0\x80\xaf", "\\xe0\\x80\\xaf"},          /* a long spelling of a slash */
        {"\xed\xa0\x80", "\\xed\\xa0\\x80"},          /* a surrogate */
        {"\xef\xbf\xbf\xc3", "\\xef\\xbf\\xbf\\xc3"}, /* not allowed in XML, and cut short */
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(printable(test_arena(), text_of(pairs[i][0])), pairs[i][1]);
        assert_string_equal(printable(test_arena(), text_of(pairs[i][1])), pairs[i][1]);
    }
}

static void globs_match_as_documented(void **state)
{
    (void)state;
    static const struct {
        const char *pattern;
        const char *location;
        bool matches;
    } rows[] = {
        {"*.W3D", "/mod/art/a.w3d", true},
        {"art/*.w3d", "/mod/art/deep/a.w3d", false},
        {"art/**/a.w3d", "/mod/art/a.w3d", true},
        {"art\\**\\?.w3d", "/mod/Art/x/y/a.w3d", true},
        {"art/", "/mod/art/deep/a.w3d", true},
        {"art", "/mod/smart/a.w3d", false},
        {"./a.w3d", "/mod/art/a.w3d", false},
        {"art/**", "/model/art/a.w3d", false},
        {"../other/**", "/other/a.w3d", true},
        {"*.w3d", "/other/a.w3d", true},
        {"/other/*.w3d", "/other/a.w3d", true},
        {"/mod/*.w3d", "/mod/a.w3d", true},
        {"/art", "/mod/art/a.w3d", true},
        {"other/*.w3d", "/other/a.w3d", false},
        {"art/**.w3d", "/mod/art/x/y/a.w3d", true},
        {"art/**.w3d", "/mod/art/x/a.ms3d", false},
        {"mod.big:Art/*.w3d", "/mod/mod.big/Art/a.w3d", true},
        {"Level.MIX:a.w3d", "/mod/level.mix/a.w3d", true},
        {"always.dat:*", "/mod/always.dat/a.w3d", true},
        {"old:a.w3d", "/mod/old/a.w3d", false},
        {"a.w3d*", "/mod/a.w3d", true},
        {"./", "/mod/art/a.w3d", true},
        {"*.w3d", "/model/a.w3d", true},
        {"[old]/*", "/mod/[old]/a.w3d", true},
        {"*a*a*a*a*a*a*a*a*a*a*a*a*b", "/mod/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Glob glob = glob_of(test_arena(), "/mod", text_of(rows[i].pattern));
        if (glob_matches(&glob, rows[i].location) != rows[i].matches)
            fail_msg("%s against %s", rows[i].pattern, rows[i].location);
    }
}

static void paths_are_tidied_and_related(void **state)
{
    (void)state;
    Arena *arena = test_arena();
    assert_string_equal(path_tidy(arena, text_of(".\\a//b\\..\\c\\")), "a/c");
    assert_string_equal(path_tidy(arena, text_of("a/../../b")), "../b");
    assert_string_equal(path_tidy(arena, text_of("a/..")), ".");
    assert_string_equal(path_relative(arena, "/mod/art", "/mod/data/a.ini"), "../data/a.ini");
    assert_string_equal(path_folder(arena, "/a"), "/");
    assert_null(path_below("/mod", "/model/a"));
    assert_string_equal(path_join(arena, "", "a.w3d"), "a.w3d");
    assert_true(path_is_rooted(text_of("\\\\server\\art\\a.tga")));
}

static void texts_of_any_length_are_formatted_whole(void **state)
{
    (void)state;
    Arena arena = {0};
    Buffer buffer = {0};
    for (int length = 1; length < 1100; length++) {
        const char *text = arena_format(&arena, "%0*d", length, 7);
        assert_int_equal(strlen(text), length);
        assert_int_equal(text[length - 1], '7');
        buffer.size = 0;
        buffer_format(&buffer, "%0*d", length, 7);
        assert_string_equal(buffer_string(&buffer), text);
    }
    buffer_release(&buffer);
    arena_release(&arena);
}

static void utf16_and_merge_conflicts_are_told_with_their_line(void **state)
{
    (void)state;
    size_t line = 0;
    assert_null(saved_text_fault(text_of("game = any\n; ======= art\n"), &line));
    assert_contains(saved_text_fault(text_of("\xFE\xFF"), &line), "UTF-16");
    assert_contains(saved_text_fault((Bytes){(const uint8_t *)"g\0a\0m\0e\0", 8}, &line), "UTF-16");
    assert_contains(saved_text_fault((Bytes){(const uint8_t *)"\0g\0a\0m\0e", 8}, &line), "UTF-16");
    static const char *const markers[] = {"<<<<<<< HEAD", "||||||| base", "=======", ">>>>>>> theirs"};
    for (size_t i = 0; i < COUNT_OF(markers); i++) {
        assert_contains(saved_text_fault(text_of(formatted("a\r\nb\r\n%s\r\n", markers[i])), &line), "merge conflict");
        assert_int_equal(line, 3);
    }
}

static void every_byte_of_a_name_counts(void **state)
{
    (void)state;
    const Bytes longest = text_of("abcdefghijklmnopqrstuvwxy");
    for (size_t size = 1; size <= longest.size; size++) {
        Bytes name = bytes_slice(longest, 0, size);
        for (size_t at = 0; at < size; at++) {
            char *letters = arena_string(test_arena(), name);
            Bytes other = text_of(letters);
            letters[at] = (char)('A' + at);
            assert_true(text_equal(name, other) && digest_in_any_case(name) == digest_in_any_case(other));
            assert_true(text_is_ascii(other) && path_bare_name(other).size == size);
            letters[at] = (char)(0xC1 + at);
            assert_false(text_equal(name, other) || digest_in_any_case(name) == digest_in_any_case(other));
            assert_false(text_is_ascii(other));
            letters[at] = at % 2 ? '/' : '\\';
            assert_int_equal(path_bare_name(other).size, size - at - 1);
        }
    }
    assert_false(text_is(text_of("a@"), "a`") || text_is(text_of("a["), "a{"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_outside_a_view_give_nothing),
        cmocka_unit_test(only_harmless_text_is_printable),
        cmocka_unit_test(texts_of_any_length_are_formatted_whole),
        cmocka_unit_test(every_byte_of_a_name_counts),
        cmocka_unit_test(globs_match_as_documented),
        cmocka_unit_test(paths_are_tidied_and_related),
        cmocka_unit_test(utf16_and_merge_conflicts_are_told_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
