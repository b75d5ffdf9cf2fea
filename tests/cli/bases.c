/* --base and --write-manifest. A manifest shows all that a base knows, so most tests look at a base through one. */
#include "tests/support/archives.h"
#include "tests/support/test.h"

/* Teams have committed this format. It must read the same in every release. */
static const char version_1[] = "w3dlint manifest 1\n"
                                "model crate.w3d\n"
                                "  skeleton CRATE\n"
                                "    bone ROOTTRANSFORM -\n"
                                "    bone %22GUN%22%20100%25%0A%FF 0\n"
                                "    bone \"\" 1\n"
                                "  mesh CRATE.BODY needs 2\n"
                                "  hlod CRATE on CRATE\n"
                                "    part CRATE.BODY 1\n"
                                "    proxy SPAWN 0\n"
                                "model Damaged.W3D partial later-game\n"
                                "  skeleton DAMAGED opaque\n"
                                "  compressed-animation CRATE.OPEN on CRATE needs 3\n"
                                "  aggregate ARMED\n"
                                "    base CRATE 0\n"
                                "    attachment GUN 0 BODY\n"
                                "file wood%20grain.dds\n"
                                "end\n";

static const char *manifest_of(const char *folder, const char *paths)
{
    assert_exits(shell(folder, "w3dlint --write-manifest out.txt %s", paths), 0);
    return read_text(folder, "out.txt");
}

static const char *folder_of(const Scene *scene)
{
    const char *folder = scratch_folder();
    scene_write(scene, folder);
    return folder;
}

static const char *folder_with(const char *text)
{
    const char *folder = scratch_folder();
    write_text(folder, "base", text);
    return folder;
}

/* A skeleton whose last bone tells which copy of it was taken. */
static Scene *rig(const char *file_name, const char *mark)
{
    Scene *scene = ARENA_NEW(test_arena(), Scene);
    add_bone(add_hierarchy(scene_file(scene, file_name), "RIG"), mark, 0, (Vec3){0});
    return scene;
}

static void version_1_reads_back(void **state)
{
    (void)state;
    const char *folder = folder_with(version_1);
    assert_string_equal(manifest_of(folder, "base"), version_1);
    assert_exits(
        shell(folder, "(printf '\\357\\273\\277'; sed 's/^ */\\t/; 1s/^.//; s/$/\\r/; 2i # note' base) | tee edited"),
        0);
    assert_string_equal(manifest_of(folder, "edited"), version_1);
    const char *const starts[] = {"# Retail 1.04\n", "\r\n  # note\r\n\t", "  "};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        assert_string_equal(manifest_of(folder_with(formatted("%s%s", starts[i], version_1)), "base"), version_1);
    assert_contains(manifest_of(folder_with("w3dlint\t manifest\t1\nfile a.dds\nend"), "base"), "file a.dds");
}

static void a_manifest_that_was_saved_wrongly_says_how(void **state)
{
    (void)state;
    const char *const ways[][2] = {
        {"iconv -t UTF-16", "as UTF-16 does"},
        {"iconv -t UTF-16BE", "as UTF-16 does"},
        {"tr '\\n' '\\r'", "saved:1: lines end in a carriage return alone"},
        {"sed '1i <<<<<<< HEAD'", "line 1: git left a merge conflict"},
        {"sed '5i ======='", "saved:5: git left a merge conflict"},
        {"sed '1s/.*/# note\\n\\n& 2/'", "saved:3: expected the end of the line"},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Outcome outcome =
            shell(folder_with(version_1), "%s <base >saved && w3dlint --write-manifest out saved", ways[i][0]);
        assert_contains(assert_exits(outcome, 2).err, ways[i][1]);
    }
}

static void folder_and_archives_agree(void **state)
{
    (void)state;
    Scene *scene = rig("game/Art/rig.w3d", "A \"%\n\xFF");
    scene_text(scene, "game/Wood.DDS", "pixels");
    scene_text(scene, "game/readme.txt", "text");
    Scene members = *scene;
    VECTOR_UNSHARE(test_arena(), &members);
    members.items[0].name = "Art/W3D/rig.w3d";
    members.items[1].name = "Art/Textures/Wood.DDS";
    add_big(scene, "one", &members);
    members.items[0].name = "rig.w3d";
    members.items[1].name = "Wood.DDS";
    add_mix(scene, "two", &members);
    const char *folder = folder_of(scene);
    static const char expected[] = "w3dlint manifest 1\nmodel rig.w3d\n  skeleton RIG\n    bone ROOTTRANSFORM -\n"
                                   "    bone A%20%22%25%0A%FF 0\nfile Wood.DDS\nend\n";
    assert_string_equal(manifest_of(folder, "game"), expected);
    assert_string_equal(manifest_of(folder, ""), expected);
    assert_string_equal(manifest_of(folder, "one"), expected);
    assert_string_equal(manifest_of(folder, "-j1 two"), expected);
    assert_lacks(manifest_of(folder, "--exclude '*.dds' game one"), "Wood");
}

static void search_order(void **state)
{
    (void)state;
    static const char *const order[] = {"g/z/rig.w3d",  "g/a/a/RIG.W3D", "g/Always2.dat", "g/always.dbs",
                                        "g/Always.dat", "g/a.big",       "g/B.mix",       "g/sub/a.big"};
    Scene scene = {0};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        Scene *copy = rig("rig.w3d", formatted("COPY%zu", i));
        if (text_ends_with(text_of(order[i]), ".w3d"))
            put_bytes(scene_file(&scene, order[i]), node_bytes(copy->items[0].contents));
        else if (text_ends_with(text_of(order[i]), ".big"))
            add_big(&scene, order[i], in_folder("Art/W3D/", copy));
        else
            add_mix(&scene, order[i], copy);
    }
    scene_text(&scene, "g/save.dat", "no archive");
    const char *folder = folder_of(&scene);
    assert_contains(manifest_of(folder, "g/B.mix g"), "COPY6");
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        assert_contains(manifest_of(folder, "g"), formatted("COPY%zu", i));
        assert_exits(shell(folder, "rm %s", order[i]), 0);
    }
}

static void retail_lists(void **state)
{
    (void)state;
    static const char *const lists[] = {
        "relPath,size,md5,sha256\nArt/W3D/Tank.w3d,1,a,b\nData/a.ini,1,a,b\nArt/Textures/a b.dds,1,a,b\n",
        "\xEF\xBB\xBFrelPath,size,more\r\nArt\\W3D\\Tank.w3d,1,\r\n\r\nArt\\Textures\\a b.dds,1,",
        "\"size\",\"relPath\"\n\"1,5\",\"Art/\"\"x\"\",y/Tank.w3d\"\n2,\"a b.dds\"\n",
        "relPath,size\rTank.w3d,1\ra b.dds,2\r",
        "size\trelPath\n1,5\tTank.w3d\n2\ta b.dds\n",
        "relpath;size\nTank.w3d;1,5\na b.dds;2\nTANK.W3D;3\n",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_string_equal(manifest_of(folder_with(lists[i]), "base"),
                            "w3dlint manifest 1\nfile a%20b.dds\nfile Tank.w3d\nend\n");
}

static void long_retail_lists(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    assert_exits(shell(folder, "(echo relPath,size; seq -f 'Art/t%%05g.dds,1' 30000) | tee list"), 0);
    manifest_of(folder, "list");
    assert_string_equal(shell(folder, "grep -c '^file t[0-9]\\{5\\}.dds$' out.txt").out, "30000\n");
    assert_contains(shell(folder, "printf '%%0200000d' 0 >>list; w3dlint --base list").err,
                    "list:30002: the row has 1 column");
}

static void put_indexed(Node *index, const char *file, const char *asset, const char *tag)
{
    put_u8(index, (uint32_t)strlen(file));
    put_bytes(index, text_of(file));
    put_zeros(index, 8);
    put_u16(index, 1);
    put_u8(index, (uint32_t)strlen(asset));
    put_bytes(index, text_of(asset));
    put_name(index, tag, 4);
    put_zeros(index, 8);
}

static void asset_dat(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *index = scene_file(&scene, "base");
    put_name(index, "ALAE\2\1\0\0", 8);
    put_u32(index, 5);
    put_u32(index, 0);
    put_indexed(index, "rig.w3d", "H*RIG", "REIH");
    put_indexed(index, "rig.w3d", "RIG", "DOLH");
    put_indexed(index, "run.w3d", "A*RIG.RUN", "MINA");
    put_indexed(index, "tank.w3d", "TANK.HULL", "HSEM");
    put_indexed(index, "wood.tga", "wood.tga", "XET");
    assert_string_equal(manifest_of(folder_of(&scene), "base"),
                        "w3dlint manifest 1\nmodel rig.w3d\n  skeleton RIG opaque\n  hlod RIG opaque\n"
                        "model run.w3d\n  animation RIG.RUN opaque\nmodel tank.w3d\n  mesh TANK.HULL opaque\n"
                        "file wood.dds\nfile wood.tga\nend\n");
}

static void bases_answer_references(void **state)
{
    (void)state;
    Scene *scene = rig("game/rig.w3d", "ARM");
    add_big(scene, "game.big", rig("Art/W3D/rig.w3d", "ARM"));
    Scene compressed = {0};
    add_packed(&compressed, "Art/W3D/rig.w3d", "\x10\xFB...");
    add_big(scene, "packed.big", &compressed);
    scene_text(scene, "game.csv", "relPath\nrig.w3d\n");
    scene_text(scene, "other.csv", "relPath\nother.w3d\n");
    add_channel(add_animation(scene_file(scene, "mod/run.w3d"), "RIG", "RUN", 2), 2, 0);
    const char *folder = folder_of(scene);
    static const struct {
        const char *base;
        bool has_finding;
    } bases[] = {{"game", true}, {"game.big", true}, {"other.csv", true}, {"game.csv", false}, {"packed.big", false}};
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        Outcome direct = shell(folder, "w3dlint --fail-on warning --base %s mod", bases[i].base);
        assert_exits(direct, bases[i].has_finding);
        manifest_of(folder, bases[i].base);
        assert_string_equal(shell(folder, "w3dlint --fail-on warning --base out.txt mod").out, direct.out);
    }
}

static void broken_bases(void **state)
{
    (void)state;
    static const char *const tries[][2] = {
        {"w3dlint manifest 2\nend\n", "base:1: the manifest has version 2, and this w3dlint reads up to 1"},
        {"w3dlint manifest one\n", "base:1: expected the format's version, but found \"one\""},
        {"w3dlint manifest 1\nfile a.dds\n", "base:2: the manifest is cut off"},
        {"w3dlint manifest 1\nend\nfile a.dds\n", "base:3: expected nothing after"},
        {"w3dlint manifest 1\n<<<<<<< HEAD\n", "base:2: git left a merge conflict"},
        {"w3dlint manifest 1\nfile\n", "base:2: expected a name, but the line ends"},
        {"w3dlint manifest 1\nfile a b\n", "base:2: expected the end of the line"},
        {"w3dlint manifest 1\nfile a%2\n", "base:2: expected two hexadecimal digits"},
        {"w3dlint manifest 1\nmodel a.w3d\nbone A 0\n", "base:3: expected a file, a model or what a model holds"},
        {"w3dlint manifest 1\nmodel a.w3d\nskeleton A\nbone A 4294967296\n", "base:4: expected a number"},
        {"relPath,size\na.dds,1\n\"b.dds,1\n", "base:3: a quotation mark is not closed"},
        {"relPath,size\nArt/W3", "base:2: the row has 1 column, and the header 2"},
        {"ALAE", "base: the base cannot be read: it ends within its header"},
        {"BIGF", "base: the base cannot be read: it ends after 4 of"},
        {"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"},
        {"PK\3\4", "it is a ZIP file"},
        {"", "base: the base cannot be read: it is empty"},
    };
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        assert_contains(assert_exits(shell(folder_with(tries[i][0]), "w3dlint --base base"), 2).err, tries[i][1]);
    assert_contains(shell(folder_with("PK\3\4"), "truncate -s 300M base && w3dlint --base base").err, "is a ZIP file");

    Scene scene = {0};
    Node *big = add_big(&scene, "game/cut.big", rig("rig.w3d", "ARM"));
    node_resize(big, big->data.count - 1);
    const char *folder = folder_of(&scene);
    assert_contains(assert_exits(shell(folder, "w3dlint --base game"), 2).err,
                    "cut.big: the base cannot be read: it ends before its member rig.w3d does");
    assert_contains(assert_exits(shell(folder, "w3dlint --base absent"), 2).err, "absent: the base cannot be read");
}

static void refused_outputs(void **state)
{
    (void)state;
    const char *folder = folder_with(version_1);
    assert_exits(shell(folder, "mkdir empty && ln -s base link"), 0);
    static const char *const tries[][2] = {
        {"base base", "this run reads it"},     {"link base", "this run reads it"},
        {"tank.w3d base", "refusing to write"}, {"base empty", "hold no model or texture"},
        {"base absent", "cannot be read"},      {"absent/out base", "the manifest cannot be written"},
    };
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        assert_contains(assert_exits(shell(folder, "w3dlint --write-manifest %s", tries[i][0]), 2).err, tries[i][1]);
    assert_string_equal(read_text(folder, "base"), version_1);
    assert_string_equal(manifest_of(folder, "--allow-empty empty"), "w3dlint manifest 1\nend\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_reads_back),
        cmocka_unit_test(a_manifest_that_was_saved_wrongly_says_how),
        cmocka_unit_test(folder_and_archives_agree),
        cmocka_unit_test(search_order),
        cmocka_unit_test(retail_lists),
        cmocka_unit_test(long_retail_lists),
        cmocka_unit_test(asset_dat),
        cmocka_unit_test(bases_answer_references),
        cmocka_unit_test(broken_bases),
        cmocka_unit_test(refused_outputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
