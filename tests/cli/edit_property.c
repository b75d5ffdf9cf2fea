/* Edits mods that hold awkward files, stops each edit at random, and lets a user work on before it is cleared up.
 * Whatever the edit says and however it ends, the contents of every file can still be found, or were changed as asked.
 * The seeds are fixed, so a failure can be repeated. */
#include "base/path.h"
#include "tests/support/edited_mod.h"
#include "tests/support/random.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

enum {
    SEEDS = 250,
    KILLED = 137
};

typedef enum Oddity {
    IMAGE_TWIN,
    INI_TWIN,
    FOLDER_TWIN,
    NAMESAKE,
    LEFTOVER,
    TWO_LETTER_FOLDERS,
    HARD_LINK,
    ODDITIES
} Oddity;

static const struct {
    const char *options;
    ModNames names;
} edits[] = {
    {"--rename-texture hull=skin", {"skin", "TANK", "TURRET", "GUN"}},
    {"--rename-texture hull=Hull", {"Hull", "TANK", "TURRET", "GUN"}},
    {"--rename-model TANK=PANZER", {"hull", "PANZER", "TURRET", "GUN"}},
    {"--rename-model TANK=tank", {"hull", "tank", "TURRET", "GUN"}},
    {"--rename-mesh GUN=CANNON Art", {"hull", "TANK", "TURRET", "CANNON"}},
    {"--copy-model TANK=SNOW", {"hull", "TANK", "TURRET", "GUN"}},
};

static Scene in_two_letter_folders(const Scene *flat)
{
    Scene sorted = {0};
    FOR_EACH(const SceneFile, file, *flat) {
        const char *name = path_name(file->name);
        bool is_art = strcmp(path_folder(test_arena(), file->name), "Art") == 0;
        if (!strstr(name, ".ms3d")) /* it wants its textures beside it */
            VECTOR_PUSH(test_arena(), &sorted,
                        (SceneFile){is_art ? formatted("Art/%.2s/%s", name, name) : file->name, file->contents});
    }
    return sorted;
}

/* The files are in the same order for any names, and no two are alike. */
static Scene odd_mod(ModNames names, const bool *has)
{
    Scene scene = mod_named(names);
    if (has[IMAGE_TWIN])
        scene_text(&scene, "Art/huLL.dds", "a twin");
    if (has[INI_TWIN])
        scene_text(&scene, "Data/tank.ini",
                   formatted("ParticleSystem B\n ParticleName = %s.tga\nEnd\n", names.texture));
    if (has[FOLDER_TWIN])
        scene_text(&scene, "art/hull.tga", "in a twin folder");
    if (has[NAMESAKE])
        scene_text(&scene, "Old/hull.dds", "a namesake");
    if (has[LEFTOVER])
        scene_text(&scene, "Data/Tank.ini.w3dlint-old", "left over");
    return has[TWO_LETTER_FOLDERS] ? in_two_letter_folders(&scene) : scene;
}

static Strings files_in(const char *folder)
{
    Strings files = {0};
    for (Bytes rest = text_of(shell(folder, "find . -type f | LC_ALL=C sort").out); rest.size;)
        VECTOR_PUSH(test_arena(), &files, arena_string(test_arena(), text_next(&rest, '\n')));
    return files;
}

static Names contents_in(const char *folder)
{
    Names contents = {0};
    Strings files = files_in(folder);
    FOR_EACH(const char *const, file, files)
        VECTOR_PUSH(test_arena(), &contents, read_bytes(folder, *file));
    return contents;
}

static bool is_among(const Names *all, Bytes wanted)
{
    FOR_EACH(const Bytes, each, *all) {
        if (bytes_equal(*each, wanted))
            return true;
    }
    return false;
}

/* Renames a file, or saves new work over it. Returns what that overwrote. */
static Bytes meddle(Random *random, const char *folder)
{
    Strings files = files_in(folder);
    const char *file = files.count ? files.items[below(random, files.count)] : NULL;
    if (!file || strstr(file, ".w3dlint-"))
        return NO_BYTES;
    if (below(random, 2)) {
        assert_exits(shell(folder, "mv %s %s.mine", file, file), 0);
        return NO_BYTES;
    }
    Bytes overwritten = read_bytes(folder, file);
    assert_exits(shell(folder, "rm %s && printf 'new work' >%s", file, file), 0);
    return overwritten;
}

typedef struct Tally {
    size_t old, new, lost; /* the first two count only files that the edit changes */
} Tally;

static Tally tally_of(const Scene *before, const Scene *after, const Names *found, Bytes overwritten)
{
    Tally tally = {.lost = overwritten.size && !is_among(found, text_of("new work"))};
    for (size_t i = 0; i < before->count; i++) {
        Bytes old = node_bytes(before->items[i].contents);
        Bytes new = node_bytes(after->items[i].contents);
        bool has_old = is_among(found, old);
        bool has_new = is_among(found, new);
        tally.old += has_old && !has_new;
        tally.new += has_new && !has_old;
        tally.lost += !has_old && !has_new && !bytes_equal(old, overwritten) && !bytes_equal(new, overwritten);
    }
    return tally;
}

/* Returns all that was said. */
static const char *try_seed(uint64_t seed)
{
    static const char *const calls[] = {"write", "fsync", "unlink", "unlink", "rename", "rename", "rename"};
    Random random = {seed};
    bool has[ODDITIES];
    for (size_t i = 0; i < ODDITIES; i++)
        has[i] = !below(&random, i < NAMESAKE || i == LEFTOVER ? 10 : 3);
    size_t edit = below(&random, COUNT_OF(edits));
    Scene before = odd_mod(FIRST_NAMES, has);
    Scene after = odd_mod(edits[edit].names, has);
    const char *folder = folder_with(&before);
    if (has[HARD_LINK])
        assert_exits(shell(folder, "ln Data/Tank.ini Data/Same.ini"), 0);

    const char *call = calls[below(&random, COUNT_OF(calls))];
    uint32_t turn = 1 + below(&random, strcmp(call, "rename") == 0 ? 14 : 6);
    const char *action = below(&random, 3) ? "kill" : "fail";
    Outcome edited = shell(folder, "FAULT='%s %u %s' w3dlint-faulty %s", call, turn, action, edits[edit].options);
    Bytes overwritten = edited.status == KILLED ? meddle(&random, folder) : NO_BYTES;
    Outcome recovered = shell(folder, "w3dlint --fail-on never");

    const char *said = formatted("%s%s%s", edited.out, edited.err, recovered.err);
    Names found = contents_in(folder);
    Tally tally = tally_of(&before, &after, &found, overwritten);
    bool is_told_mixed = recovered.status == 2;
    bool is_told_old = strstr(said, "Nothing was changed") || strstr(said, "been undone");
    bool is_told_new = edited.status == 0 || strstr(said, "been finished");
    if (tally.lost ||
        (!is_told_mixed && ((tally.old && tally.new) || (is_told_old && tally.new) || (is_told_new && tally.old))))
        fail_msg("seed %u: %zu files lost, %zu old and %zu new after %s\n%s", (unsigned)seed, tally.lost, tally.old,
                 tally.new, edited.command, said);
    return said;
}

static void no_contents_are_lost_and_no_ending_is_misreported(void **state)
{
    (void)state;
    const char *said = "";
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        said = formatted("%s%s", said, try_seed(seed));
    static const char *const endings[] = {"Changed ",      "would both become", "is in the way", "Nothing was changed",
                                          "been finished", "been undone",       "now mixed"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        assert_contains(said, endings[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_contents_are_lost_and_no_ending_is_misreported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
