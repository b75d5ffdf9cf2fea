/* Files in memory, as a tree. */
#include "store/overlay.h"

#include "base/text.h"
#include "store/listings.h"
#include "tests/support/test.h"

static const char *contents_at(Tree *tree, const char *location, uint64_t offset)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure = tree_read_part(tree, location, offset, 100, &contents, &status);
    const char *text = failure ? failure : arena_string(test_arena(), buffer_bytes(&contents));
    buffer_release(&contents);
    return text;
}

static Failure supply_letters(void *failure, uint64_t offset, void *room, size_t size)
{
    memcpy(room, &"abcde"[offset], size);
    return failure;
}

static void a_promised_file_is_read_within_its_size(void **state)
{
    (void)state;
    Overlay overlay;
    overlay_open(&overlay, NULL);
    assert_null(overlay_promise(&overlay, "/mod/a", 5, supply_letters, NULL));
    assert_string_equal(contents_at(&overlay.tree, "/mod/a", 3), "de");
    assert_string_equal(contents_at(&overlay.tree, "/mod/a", 9), "");
    assert_string_equal(contents_at(&overlay.tree, "/mod", 0), "not a regular file");

    Buffer contents = {0};
    FileStatus status;
    assert_null(tree_read(&overlay.tree, "/mod/a", 4, &contents, &status));
    assert_int_equal(contents.size, 0);
    assert_int_equal(status.size, 5);
    buffer_release(&contents);
    overlay_close(&overlay);
}

static void a_move_that_fails_loses_nothing(void **state)
{
    (void)state;
    static char gone[] = "the drive is gone";
    Overlay overlay;
    overlay_open(&overlay, NULL);
    assert_null(overlay_put(&overlay, "/mod/a", text_of("kept")));
    assert_null(overlay_promise(&overlay, "/mod/far", 5, supply_letters, gone));
    assert_string_equal(tree_move(&overlay.tree, "/mod/far", "/mod/b"), gone);
    assert_non_null(tree_move(&overlay.tree, "/mod/absent", "/mod/b"));
    assert_non_null(tree_move(&overlay.tree, "/mod/a", "/mod/far/a"));
    assert_int_equal(tree_kind_at(&overlay.tree, "/mod/b"), ENTRY_MISSING);
    assert_int_equal(tree_kind_at(&overlay.tree, "/mod/far"), ENTRY_FILE);
    assert_string_equal(contents_at(&overlay.tree, "/mod/a", 0), "kept");
    overlay_close(&overlay);
}

static void of_two_spellings_the_lower_is_taken(void **state)
{
    (void)state;
    Overlay overlay;
    overlay_open(&overlay, NULL);
    assert_null(tree_write(&overlay.tree, "/mod/Asset.dat", NO_BYTES, NULL));
    assert_null(tree_write(&overlay.tree, "/mod/asset.dat", NO_BYTES, NULL));
    assert_null(tree_write(&overlay.tree, "/mod/ASSET.DAT", NO_BYTES, NULL));
    Listings listings = {test_arena()};
    assert_string_equal(listing_spelling(listing_of(&listings, &overlay.tree, "/mod"), "Asset.Dat"), "asset.dat");
    assert_non_null(listing_of(&listings, &overlay.tree, "/other")->failure);
    overlay_close(&overlay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_promised_file_is_read_within_its_size),
        cmocka_unit_test(a_move_that_fails_loses_nothing),
        cmocka_unit_test(of_two_spellings_the_lower_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
