/* The public interface, as a plug-in uses it. */
#include "w3dlint.h"

#include "tests/support/archives.h"
#include "tests/support/edited_mod.h"
#include "tests/support/images.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/samples.h"
#include "tests/support/scene.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

static void keep(void *bytes, const void *data, size_t size)
{
    *(Bytes *)bytes = arena_copy(test_arena(), (Bytes){data, size});
}

static void note(void *text, const char *message)
{
    *(const char **)text = formatted("%s", message);
}

static void add(W3dlintWorkspace *workspace, const char *path, Bytes bytes)
{
    assert_null(w3dlint_add_file(workspace, path, bytes.data, bytes.size));
}

/* Options are "name" or "name=value", between blanks. */
static W3dlintRun *prepared(W3dlintWorkspace *workspace, const char *options)
{
    W3dlintRun *run = w3dlint_begin(workspace);
    for (Bytes rest = text_of(options); rest.size;) {
        Bytes value = text_next(&rest, ' ');
        const char *name = arena_string(test_arena(), text_next(&value, '='));
        assert_null(w3dlint_set(run, name, value.size ? arena_string(test_arena(), value) : NULL));
    }
    return run;
}

static W3dlintRun *run_with(W3dlintWorkspace *workspace, const char *options, W3dlintStatus status)
{
    W3dlintRun *run = prepared(workspace, options);
    assert_int_equal(w3dlint_run(run), status);
    return run;
}

static const char *report_of(W3dlintWorkspace *workspace, const char *options, W3dlintStatus status)
{
    Bytes text = NO_BYTES;
    W3dlintRun *run = run_with(workspace, options, status);
    const char *failure = w3dlint_write(run, NULL, keep, &text);
    const char *report = formatted("%s", failure ? w3dlint_failure(run) : (const char *)text.data);
    w3dlint_end(run);
    return report;
}

static Bytes model_with_texture(const char *texture)
{
    Scene scene = {0};
    add_texture(node_find(add_model(&scene, "crate.w3d"), W3D_MESH), texture);
    return node_bytes(scene.items[0].contents);
}

static void memory_gives_the_reports_that_the_disk_gives(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    const struct {
        const char *path;
        Bytes bytes;
    } files[] = {{"art/a.w3d", sample_bytes("a.w3d", SAMPLE_ERROR)},
                 {"art/crate.w3d", model_with_texture("wood.tga")},
                 {"w3dlint.ini", text_of("[w3dlint]\nbase = none\n")}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_bytes(folder, files[i].path, files[i].bytes);
        add(workspace, files[i].path, files[i].bytes);
    }
    const char *report = report_of(workspace, "format=json", W3DLINT_FINDINGS);
    assert_contains(report, "texture/missing");
    assert_string_equal(report, shell(folder, "w3dlint --format json").out);

    Bytes page = NO_BYTES;
    W3dlintRun *run = run_with(workspace, "", W3DLINT_FINDINGS);
    assert_null(w3dlint_write(run, "html", keep, &page));
    assert_contains((const char *)page.data, "<img ");
    assert_string_equal(page.data, shell(folder, "w3dlint --format html").out);
    w3dlint_end(run);
    w3dlint_close(workspace);
}

static void findings_are_records(void **state)
{
    (void)state;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "crate.w3d", model_with_texture("wood.tga"));
    W3dlintRun *run = run_with(workspace, "base=none path=crate.w3d", W3DLINT_CLEAN);
    const W3dlintFinding *finding = w3dlint_finding(run, 0);
    assert_string_equal(finding->path, "crate.w3d");
    assert_string_equal(finding->rule, "texture/missing");
    assert_string_equal(finding->severity, "warning");
    assert_string_equal(finding->object, "texture wood.tga");
    assert_memory_equal(model_with_texture("wood.tga").data + finding->offset, "wood.tga", sizeof "wood.tga");
    assert_string_equal(formatted("%s %s", finding->subject.kind, finding->subject.name), "texture wood.tga");
    assert_int_equal(finding->count, 1);
    assert_int_equal(finding->used, -1);
    assert_null(w3dlint_finding(run, 1));
    assert_string_equal(w3dlint_cause(run, finding->cause)->rule, "texture/missing");
    assert_null(w3dlint_cause(run, 1));
    assert_int_equal(w3dlint_run(run), W3DLINT_CLEAN);

    Bytes text = NO_BYTES;
    assert_null(w3dlint_write(run, "junit", keep, &text));
    assert_contains((const char *)text.data, "<testsuite");
    assert_string_equal(w3dlint_write(run, "pdf", keep, &text), "there is no such format");
    assert_string_equal(w3dlint_set(run, "quiet", NULL), "the run is over");
    w3dlint_end(run);
    w3dlint_close(workspace);
}

static void a_part_at_fault_is_an_element(void **state)
{
    (void)state;
    Node *model = add_model(&(Scene){0}, "crate.w3d");
    set_u32(node_find(model, W3D_HLOD_SUB_OBJECT), 0, 2);
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "crate.w3d", node_bytes(model));
    W3dlintRun *run = run_with(workspace, "select=index/part-bone path=crate.w3d", W3DLINT_FINDINGS);
    const W3dlintElement *element = w3dlint_finding(run, 0)->elements;
    assert_non_null(element->kind);
    assert_string_equal(formatted("%s %s", element->kind, element->name), "part BODY");
    w3dlint_end(run);
    w3dlint_close(workspace);
}

static void a_file_in_memory_lies_over_the_disk_and_is_repaired_there(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_ERROR);
    write_text(folder, "wood.tga", "short");
    W3dlintWorkspace *workspace = w3dlint_open_disk(NULL);
    add(workspace, formatted("%s/a.w3d", folder), sample_bytes("a.w3d", SAMPLE_REPAIRABLE));
    assert_contains(report_of(workspace, formatted("fix path=%s", folder), W3DLINT_CLEAN), "Repaired 1 finding");

    Bytes repaired = NO_BYTES;
    assert_null(w3dlint_read_file(workspace, formatted("%s/a.w3d", folder), keep, &repaired));
    assert_true(bytes_equal(repaired, sample_bytes("a.w3d", SAMPLE_CLEAN)));
    assert_true(holds_sample(folder, "a.w3d", SAMPLE_ERROR));

    add(workspace, formatted("%s/new/crate.w3d", folder), model_with_texture("wood.tga"));
    assert_contains(report_of(workspace, formatted("path=%s", folder), W3DLINT_FINDINGS), "wood.tga is cut short");
    w3dlint_close(workspace);
}

static const char *supply_zeros(void *most_asked, uint64_t offset, void *room, size_t size)
{
    *(uint64_t *)most_asked = offset + size;
    memset(room, 0, size);
    return size > UINT16_MAX ? "the medium is gone" : NULL;
}

static void a_reader_is_asked_only_for_what_is_needed(void **state)
{
    (void)state;
    const char *notice = "";
    uint64_t most_asked = 0;
    W3dlintWorkspace *workspace = w3dlint_open(&(W3dlintHooks){(void *)&notice, .notice = note});
    add(workspace, "crate.w3d", model_with_texture("wood.tga"));
    assert_null(w3dlint_add_reader(workspace, "wood.tga", UINT32_MAX, supply_zeros, &most_asked));
    assert_contains(report_of(workspace, "", W3DLINT_CLEAN), "wood.tga is a TGA of type 0");
    assert_in_range(most_asked, 18, 128);

    assert_null(w3dlint_add_reader(workspace, "b.w3d", 1 << 20, supply_zeros, &most_asked));
    assert_contains(report_of(workspace, "", W3DLINT_TROUBLE), "The run is incomplete");
    assert_string_equal(notice, "b.w3d: the medium is gone");
    w3dlint_close(workspace);
}

static const char *supply_nothing(void *context, uint64_t offset, void *room, size_t size)
{
    (void)context, (void)offset, (void)room, (void)size;
    return "the medium is gone";
}

static void mistakes_are_named(void **state)
{
    (void)state;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "art/a.w3d", sample_bytes("a.w3d", SAMPLE_CLEAN));
    assert_contains(w3dlint_add_file(workspace, "art", "", 0), "the same path");
    assert_contains(w3dlint_add_file(workspace, "art/a.w3d/b.w3d", "", 0), "the same path");
    assert_contains(w3dlint_read_file(workspace, "b.w3d", keep, NULL), "no such file");
    assert_contains(report_of(workspace, "staged", W3DLINT_TROUBLE), "need git");

    W3dlintRun *run = w3dlint_begin(workspace);
    assert_string_equal(w3dlint_set(run, "gmae", "any"), "unknown option 'gmae'; the nearest is 'game'");
    assert_string_equal(w3dlint_set(run, "fix", "yes"), "--fix: it takes no value");
    assert_contains(w3dlint_set(run, "game", "\x1b"), "not '\\x1b'");
    assert_string_equal(w3dlint_write(run, NULL, keep, NULL), "the run has no results");
    W3dlintRun *answered = run_with(workspace, "list-rules", W3DLINT_CLEAN);
    W3dlintRun *failed = run_with(workspace, "staged", W3DLINT_TROUBLE);
    assert_contains(w3dlint_write(answered, "junit", keep, NULL), "only findings");
    W3dlintRun *const pairs[][2] = {{run, answered}, {answered, run}, {failed, answered}, {answered, failed}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_non_null(w3dlint_list_news(pairs[i][0], pairs[i][1], NULL, NULL));
    w3dlint_end(answered);
    w3dlint_end(failed);
    w3dlint_end(run);
    w3dlint_close(workspace);
}

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
static _Atomic int64_t allocations_left = -1;

void *__real_realloc(void *block, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_realloc(void *block, size_t size)
{
    return allocations_left-- ? __real_realloc(block, size) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

/* Sanitizers end the program at so large a request, and count what an unwound run leaves behind. */
#ifndef ARENA_BLOCK_SIZE
static _Noreturn void leave(void *place)
{
    longjmp(*(jmp_buf *)place, 1);
}

static void want_of_memory_reaches_the_hook_of_that_workspace(void **state)
{
    (void)state;
    static jmp_buf place;
    W3dlintWorkspace *workspace = w3dlint_open(&(W3dlintHooks){place, leave});
    w3dlint_close(w3dlint_open(NULL));
    if (setjmp(place))
        return;
    (void)w3dlint_add_file(workspace, "a.w3d", "", SIZE_MAX / 4);
    fail_msg("the hook was not called");
}

static void want_of_memory_is_a_status_and_spoils_nothing(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "git init -q && git add . && git commit -qm Start && git rm -q Art/W3D/Tank_D.w3d"), 0);
    const char *const commands[] = {"jobs=3", "jobs=3 staged", "dry-run rename-model=Tank=X", "unused"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *options = formatted("%s base=none path=%s", commands[i], folder);
        W3dlintStatus status = W3DLINT_OUT_OF_MEMORY;
        const char *reports[2] = {0};
        for (int64_t allowed = 0; status == W3DLINT_OUT_OF_MEMORY; allowed += 1 + allowed / 50) {
            W3dlintWorkspace *workspace = w3dlint_open_disk(NULL);
            W3dlintRun *run = prepared(workspace, options);
            allocations_left = allowed;
            status = w3dlint_run(run);
            allocations_left = -1;
            assert_true(status == W3DLINT_OUT_OF_MEMORY ? !w3dlint_finding(run, 0) : allowed > 0);
            w3dlint_end(run);
            reports[allowed > 0] = report_of(workspace, options, i == 1 ? W3DLINT_FINDINGS : W3DLINT_CLEAN);
            assert_string_equal(reports[allowed > 0], reports[0]);
            w3dlint_close(workspace);
        }
    }
}
#endif

typedef struct Canceller {
    W3dlintRun *run;
    size_t steps_left;
} Canceller;

static void cancel_in_time(void *context, const char *activity, size_t done, size_t total)
{
    (void)activity, (void)done, (void)total;
    Canceller *canceller = context;
    if (!canceller->steps_left--)
        w3dlint_cancel(canceller->run);
}

static void a_cancelled_run_changes_nothing(void **state)
{
    (void)state;
    static const char *const commands[] = {"fix", "rename-model=TANK=X"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Scene scene = mod_named(FIRST_NAMES);
        const char *folder = folder_with(&scene);
        write_sample(folder, "a.w3d", SAMPLE_REPAIRABLE);
        Bytes broken = read_bytes(folder, "a.w3d");
        Canceller canceller;
        W3dlintWorkspace *workspace = w3dlint_open_disk(&(W3dlintHooks){&canceller, .progress = cancel_in_time});
        size_t steps = 0;
        for (W3dlintStatus status = W3DLINT_CANCELLED; status == W3DLINT_CANCELLED; steps++) {
            assert_true(bytes_equal(read_bytes(folder, "a.w3d"), broken));
            assert_true(read_bytes(folder, "Art/TANK.w3d").size);
            canceller = (Canceller){prepared(workspace, formatted("%s path=%s", commands[i], folder)), steps};
            status = w3dlint_run(canceller.run);
            assert_int_not_equal(status, W3DLINT_TROUBLE);
            w3dlint_end(canceller.run);
        }
        assert_true(steps > 3);
        assert_true(i ? read_bytes(folder, "Art/X.w3d").size : !bytes_equal(read_bytes(folder, "a.w3d"), broken));
        w3dlint_close(workspace);
    }
}

static void note_member(void *text, const char *name, uint64_t offset, uint64_t size)
{
    *(const char **)text = formatted("%s %u %u", name, (unsigned)offset, (unsigned)size);
}

static void an_archive_lists_its_members(void **state)
{
    (void)state;
    Scene members = {0};
    scene_text(&members, "Data\\a.ini", "End");
    Bytes archive = node_bytes(add_big(&(Scene){0}, "a.big", &members));
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "a.big", archive);
    const char *text = "";
    assert_null(w3dlint_list_members(workspace, "a.big", note_member, (void *)&text));
    assert_string_equal(text, formatted("Data/a.ini %zu 3", archive.size - 3));
    assert_null(w3dlint_remove_file(workspace, "a.big"));
    assert_string_equal(w3dlint_list_members(workspace, "a.big", note_member, NULL), "there is no such file");
    w3dlint_close(workspace);
}

static void the_caller_sets_the_root_and_the_bases(void **state)
{
    (void)state;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "mod/models/crate.w3d", model_with_texture("wood.tga"));
    add(workspace, "mod/textures/wood.tga", node_bytes(add_tga(&(Scene){0}, "wood.tga", 4, 4)));
    static const char options[] = "base=none path=mod/models/crate.w3d";
    assert_contains(report_of(workspace, options, W3DLINT_CLEAN), "texture/missing");
    assert_lacks(report_of(workspace, formatted("root=mod %s", options), W3DLINT_CLEAN), "texture/missing");
    add(workspace, "mod/w3dlint.ini", text_of("[w3dlint]\nbase = C:/Games/ZH\n"));
    assert_contains(report_of(workspace, options, W3DLINT_TROUBLE), "ZH");
    assert_lacks(report_of(workspace, formatted("no-config-bases %s", options), W3DLINT_CLEAN), "texture/missing");
    w3dlint_close(workspace);
}

static void compare_to_scene(void *file, const void *bytes, size_t size)
{
    assert_true(bytes_equal(node_bytes(file), (Bytes){bytes, size}));
}

static void the_library_edits_files_in_memory(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    Scene renamed = mod_named((ModNames){"skin", "TANK", "TURRET", "GUN"});
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    FOR_EACH(const SceneFile, file, scene)
        assert_null(
            w3dlint_add_file(workspace, file->name, node_bytes(file->contents).data, node_bytes(file->contents).size));
    W3dlintRun *run = w3dlint_begin(workspace);
    assert_null(w3dlint_set(run, "rename-texture", "hull=skin"));
    assert_int_equal(w3dlint_run(run), W3DLINT_CLEAN);
    w3dlint_end(run);
    FOR_EACH(const SceneFile, file, renamed)
        assert_null(w3dlint_read_file(workspace, file->name, compare_to_scene, file->contents));
    assert_non_null(w3dlint_read_file(workspace, "Art/hull.dds", compare_to_scene, NULL));
    w3dlint_close(workspace);
}

static void note_change(void *text, const char *from, const char *to)
{
    *(const char **)text = formatted("%s%s>%s ", *(const char **)text, from ? from : "", to);
}

static const char *changes_by(W3dlintWorkspace *workspace, const char *options)
{
    const char *changes = "";
    W3dlintRun *run = run_with(workspace, options, W3DLINT_CLEAN);
    assert_null(w3dlint_list_changes(run, note_change, (void *)&changes));
    w3dlint_end(run);
    return changes;
}

static Bytes corpus_file(const char *path)
{
    return read_bytes(source_folder(), formatted("corpus/%s", path));
}

static void a_run_lists_the_files_that_it_changed(void **state)
{
    (void)state;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "art/wall.w3d", corpus_file("aabtree/leaf-coverage/wall.w3d"));
    assert_string_equal(changes_by(workspace, "fix"), "art/wall.w3d>art/wall.w3d ");
    assert_string_equal(changes_by(workspace, "fix"), "");
    assert_string_equal(changes_by(workspace, "rename-model=wall=gate dry-run"), "");
    assert_string_equal(changes_by(workspace, "rename-model=wall=gate"), "art/wall.w3d>art/gate.w3d ");
    assert_string_equal(changes_by(workspace, "copy-model=gate=door"), ">art/door.w3d ");
    w3dlint_close(workspace);
}

static void note_news(void *text, int is_mended, size_t index)
{
    *(const char **)text = formatted("%s%c%zu", *(const char **)text, is_mended ? '-' : '+', index);
}

static const char *news_since(W3dlintWorkspace *workspace, const W3dlintRun *earlier, W3dlintStatus status)
{
    const char *news = "";
    W3dlintRun *run = run_with(workspace, "", status);
    assert_null(w3dlint_list_news(run, earlier, note_news, (void *)&news));
    w3dlint_end(run);
    return news;
}

static void news_is_what_was_broken_and_mended(void **state)
{
    (void)state;
    Bytes wall = corpus_file("aabtree/leaf-coverage/wall.w3d");
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "wall.w3d", wall);
    W3dlintRun *first = run_with(workspace, "", W3DLINT_FINDINGS);
    assert_string_equal(news_since(workspace, first, W3DLINT_FINDINGS), "");
    add(workspace, "wall.w3d", bytes_slice(wall, 0, 100));
    assert_string_equal(news_since(workspace, first, W3DLINT_FINDINGS), "+0");
    assert_null(w3dlint_add_reader(workspace, "wall.w3d", wall.size, supply_nothing, NULL));
    assert_string_equal(news_since(workspace, first, W3DLINT_TROUBLE), "");

    add(workspace, "wall.w3d", wall);
    (void)changes_by(workspace, "fix");
    add(workspace, "x/wall2.w3d", text_of("just words"));
    assert_string_equal(news_since(workspace, first, W3DLINT_FINDINGS), "+0-0");
    W3dlintRun *idle = w3dlint_begin(workspace);
    assert_non_null(w3dlint_list_news(idle, first, note_news, NULL));
    w3dlint_end(idle);
    w3dlint_end(first);
    w3dlint_close(workspace);
}

static void a_renamed_file_keeps_its_faults(void **state)
{
    (void)state;
    Bytes wall = corpus_file("aabtree/leaf-coverage/wall.w3d");
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "wall.w3d", wall);
    W3dlintRun *first = run_with(workspace, "", W3DLINT_FINDINGS);
    assert_null(w3dlint_remove_file(workspace, "wall.w3d"));
    add(workspace, "art/Wall.w3d", wall);
    assert_string_equal(news_since(workspace, first, W3DLINT_FINDINGS), "");
    (void)changes_by(workspace, "rename-model=wall=fence");
    assert_string_equal(news_since(workspace, first, W3DLINT_FINDINGS), "");
    (void)changes_by(workspace, "fix");
    assert_string_equal(news_since(workspace, first, W3DLINT_CLEAN), "-0");
    w3dlint_end(first);
    w3dlint_close(workspace);
}

static void game_data_is_not_mended_by_the_loss_of_its_model(void **state)
{
    (void)state;
    Bytes tank = corpus_file("ini/turret-bone-missing/Art/W3D/Tank.w3d");
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "w3dlint.ini", text_of("[w3dlint]\ngame = zero-hour\n"));
    add(workspace, "Art/W3D/Tank.w3d", tank);
    add(workspace, "Data/INI/Tank.ini",
        text_of("Object Tank\nDraw = W3DTankDraw Tag\nDefaultConditionState\nModel = Tank\nTurret = "
                "Turret\nEnd\nEnd\nEnd\n"));
    W3dlintRun *first = run_with(workspace, "select=ini/turret-bone-missing fail-on=warning", W3DLINT_FINDINGS);
    (void)changes_by(workspace, "rename-model=Tank=Panzer");
    assert_string_equal(news_since(workspace, first, W3DLINT_CLEAN), "");
    assert_null(w3dlint_remove_file(workspace, "Art/W3D/Panzer.w3d"));
    assert_string_equal(news_since(workspace, first, W3DLINT_CLEAN), "");
    w3dlint_end(first);
    w3dlint_close(workspace);
}

static void note_checked(void *text, const char *path, int is_in_full)
{
    *(const char **)text = formatted("%s%s=%d ", *(const char **)text, path, is_in_full);
}

static void a_run_lists_the_files_that_it_checked(void **state)
{
    (void)state;
    const char *checked = "";
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "crate.w3d", model_with_texture("wood.tga"));
    add(workspace, "cut.w3d", bytes_slice(model_with_texture("wood.tga"), 0, 100));
    add(workspace, "notes.txt", text_of("just words"));
    W3dlintRun *run = run_with(workspace, "", W3DLINT_FINDINGS);
    assert_null(w3dlint_list_checked(run, note_checked, (void *)&checked));
    assert_string_equal(checked, "crate.w3d=1 cut.w3d=0 ");
    w3dlint_end(run);
    w3dlint_close(workspace);
}

static const char *exported_scene(W3dlintWorkspace *workspace, const char *path)
{
    Bytes scene = NO_BYTES;
    W3dlintRun *run = run_with(workspace, formatted("scene=%s", path), W3DLINT_CLEAN);
    assert_null(w3dlint_write(run, NULL, keep, &scene));
    w3dlint_end(run);
    return arena_string(test_arena(), bytes_slice(scene, sizeof(uint32_t), bytes_u32(scene, 0)));
}

static void a_scene_lists_every_texture_and_says_what_it_lacks(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *mesh = node_find(add_model(&scene, "crate.w3d"), W3D_MESH);
    add_texture(mesh, "wood.tga");
    add_texture(mesh, "dirt.tga");
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "crate.w3d", node_bytes(scene.items[0].contents));
    add(workspace, "dirt.tga", text_of("no image"));
    assert_contains(exported_scene(workspace, "crate.w3d"), "\"wood.tga\",\"lack\":\"absent\"");
    assert_contains(exported_scene(workspace, "crate.w3d"), "\"dirt.tga\",\"lack\":\"unreadable\"");
    w3dlint_close(workspace);
}

static void the_scene_of_an_animation_names_a_skin(void **state)
{
    (void)state;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "gi_run.w3d", corpus_file("valid/soldier-in-five-files/gi_run.w3d"));
    add(workspace, "GI_SKL.W3D", corpus_file("valid/soldier-in-five-files/rigs/GI_SKL.W3D"));
    assert_contains(exported_scene(workspace, "gi_run.w3d list-animations"), "\"skin\":null");
    add(workspace, "gi_skn.w3d", corpus_file("valid/soldier-in-five-files/gi_skn.w3d"));
    assert_contains(exported_scene(workspace, "gi_run.w3d list-animations"), "\"skin\":\"gi_skn.w3d\"");
    w3dlint_close(workspace);
}

static void a_loose_ms3d_takes_its_texture_by_name(void **state)
{
    (void)state;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "chest.ms3d", corpus_file("valid/textured-ms3d/models/chest.ms3d"));
    assert_contains(report_of(workspace, "", W3DLINT_CLEAN), "texture/missing");
    assert_contains(report_of(workspace, "loose=. fail-on=warning", W3DLINT_CLEAN), "1 name found nowhere");
    add(workspace, "WOOD.tga", corpus_file("valid/textured-ms3d/skins/wood.tga"));
    assert_lacks(report_of(workspace, "loose=. fail-on=warning", W3DLINT_CLEAN), "found nowhere");
    w3dlint_close(workspace);
}

static void a_browsers_name_is_not_written_into_a_model(void **state)
{
    (void)state;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "crate (1).w3d", model_with_texture("wood.tga"));
    add(workspace, "crate - Copy.w3d", model_with_texture("wood.tga"));
    add(workspace, "box.w3d", model_with_texture("wood.tga"));
    assert_string_equal(changes_by(workspace, "fix unsafe-fixes"), "box.w3d>box.w3d ");
    w3dlint_close(workspace);
}

static void a_texture_whose_reader_fails_is_named(void **state)
{
    (void)state;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    add(workspace, "crate.w3d", model_with_texture("wood.tga"));
    assert_null(w3dlint_add_reader(workspace, "wood.tga", 100, supply_nothing, NULL));
    assert_contains(report_of(workspace, "fail-on=warning", W3DLINT_FINDINGS),
                    "wood.tga cannot be read: the medium is gone");
    w3dlint_close(workspace);
}

static void an_edit_never_splits_between_memory_and_the_disk(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    const char *folder = folder_with(&scene);
    W3dlintWorkspace *workspace = w3dlint_open_disk(NULL);
    add(workspace, formatted("%s/Art/TANK.w3d", folder), read_bytes(folder, "Art/TANK.w3d"));
    static const char *const edits[][2] = {
        {"rename-model", "TANK=X"}, {"copy-model", "TANK=X"}, {"rename-texture", "hull=x"}};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        W3dlintRun *run = w3dlint_begin(workspace);
        assert_null(w3dlint_set(run, edits[i][0], edits[i][1]));
        assert_null(w3dlint_set(run, "path", folder));
        (void)w3dlint_run(run);
        assert_contains(w3dlint_failure(run), "Art/TANK.w3d was added in memory");
        w3dlint_end(run);
        assert_holds(folder, &scene);
    }
    w3dlint_close(workspace);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_gives_the_reports_that_the_disk_gives),
        cmocka_unit_test(findings_are_records),
        cmocka_unit_test(a_part_at_fault_is_an_element),
        cmocka_unit_test(a_file_in_memory_lies_over_the_disk_and_is_repaired_there),
        cmocka_unit_test(a_reader_is_asked_only_for_what_is_needed),
        cmocka_unit_test(mistakes_are_named),
#ifndef ARENA_BLOCK_SIZE
        cmocka_unit_test(want_of_memory_reaches_the_hook_of_that_workspace),
        cmocka_unit_test(want_of_memory_is_a_status_and_spoils_nothing),
#endif
        cmocka_unit_test(a_cancelled_run_changes_nothing),
        cmocka_unit_test(an_archive_lists_its_members),
        cmocka_unit_test(the_caller_sets_the_root_and_the_bases),
        cmocka_unit_test(the_library_edits_files_in_memory),
        cmocka_unit_test(a_run_lists_the_files_that_it_changed),
        cmocka_unit_test(news_is_what_was_broken_and_mended),
        cmocka_unit_test(a_renamed_file_keeps_its_faults),
        cmocka_unit_test(game_data_is_not_mended_by_the_loss_of_its_model),
        cmocka_unit_test(a_run_lists_the_files_that_it_checked),
        cmocka_unit_test(a_scene_lists_every_texture_and_says_what_it_lacks),
        cmocka_unit_test(the_scene_of_an_animation_names_a_skin),
        cmocka_unit_test(a_loose_ms3d_takes_its_texture_by_name),
        cmocka_unit_test(a_browsers_name_is_not_written_into_a_model),
        cmocka_unit_test(a_texture_whose_reader_fails_is_named),
        cmocka_unit_test(an_edit_never_splits_between_memory_and_the_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
