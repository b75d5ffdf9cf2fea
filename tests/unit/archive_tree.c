#include "store/archive.h"

#include "host/system.h"
#include "tests/support/archives.h"
#include "tests/support/test.h"

static void members_are_read_like_files(void **state)
{
    (void)state;
    Scene members = {0};
    add_packed(&members, "top.txt", "hidden");
    add_packed(&members, "Art\\W3D\\a.txt", "first");
    add_packed(&members, "Art\\b.txt", "second");
    add_packed(&members, "Artist.txt", "third");
    add_packed(&members, "top.txt", "last");
    Scene scene = {0};
    add_big(&scene, "mod.big", &members);
    const char *folder = scratch_folder();
    scene_write(&scene, folder);

    Tree disk = disk_tree();
    Archive archive;
    assert_null(archive_open(test_arena(), &(Source){&disk, "mod.big", formatted("%s/mod.big", folder)}, &archive));
    FolderEntries entries = {0};
    assert_non_null(tree_list(&archive.tree, test_arena(), archive.source.location, &entries));

    Buffer contents = {0};
    FileStatus status;
    const Source *first = &archive.members.items[1].source;
    assert_null(source_read_part(first, 2, 100, &contents, &status));
    assert_string_equal(buffer_string(&contents), "rst");
    assert_null(source_read(first, 4, &contents, &status));
    assert_int_equal(contents.size, 0);
    assert_int_equal(status.size, 5);
    assert_null(source_read(&archive.members.items[0].source, 100, &contents, &status));
    assert_string_equal(buffer_string(&contents), "last");
    Source outside = {&archive.tree, .location = archive.source.location};
    assert_non_null(source_read_part(&outside, 0, 4, &contents, &status));
    buffer_release(&contents);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(members_are_read_like_files)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
