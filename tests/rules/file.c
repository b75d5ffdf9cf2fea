#include "tests/support/cases.h"
#include "tests/support/ms3d_cases.h"

static void empty(Scene *scene)
{
    scene_file(scene, "crate.w3d");
}

static void lfs_pointer(Scene *scene)
{
    scene_text(scene, "crate.w3d", "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a2146\nsize 12345\n");
}

static void lfs_pointer_from_windows(Scene *scene)
{
    scene_text(scene, "chest.ms3d",
               "\xEF\xBB\xBFversion https://git-lfs.github.com/spec/v1\r\noid sha256:4d7a2146\r\nsize 12345\r\n");
}

/* Its blocks tile the file as chunks would. */
static void shockwave(Scene *scene)
{
    Node *file = scene_file(scene, "crate.w3d");
    put_name(file, "IFX", 4);
    put_u32(file, 8);
    put_u32(file, 17);
    put_u32(file, 16);
}

static void milkshape_ascii(Scene *scene)
{
    scene_text(scene, "chest.ms3d", "// MilkShape 3D ASCII\r\n\r\nFrames: 30\r\nFrame: 1\r\n\r\nMeshes: 0\r\n");
}

static void ms3d_as_w3d(Scene *scene)
{
    add_ms3d(scene, "chest.w3d", draft_chest());
}

static void w3d_as_ms3d(Scene *scene)
{
    add_model(scene, "crate.ms3d");
}

static void text(Scene *scene)
{
    scene_text(scene, "map.w3d", "1111\n1001\n1111\n");
}

static void blender_scene(Scene *scene)
{
    put_name(scene_file(scene, "crate.w3d"), "BLENDER-v402", 32);
}

static void zeros(Scene *scene)
{
    put_zeros(scene_file(scene, "crate.w3d"), 64);
}

static void stump(Scene *scene)
{
    put_u32(scene_file(scene, "crate.w3d"), W3D_HIERARCHY);
}

static void broken_signature(Scene *scene)
{
    set_u8(add_ms3d(scene, "chest.ms3d", draft_chest()), 0, 'X');
}

static void unknown_first_chunk(Scene *scene)
{
    Node *file = add_model(scene, "crate.w3d");
    Node *notes = node_add(file, 0x45544F4E);
    put_text(notes, "draft");
    node_move_before(notes, node_find(file, W3D_HIERARCHY));
}

static void only_unknown_chunk(Scene *scene)
{
    put_text(node_add(scene_file(scene, "crate.w3d"), 0x7000), "draft");
}

/* As git does: a line feed that follows a carriage return stays as it is. */
static void convert(Node *file, const char *line_end)
{
    Bytes old = node_bytes(file);
    *file = (Node){0};
    for (size_t i = 0; i < old.size; i++) {
        if (old.data[i] == '\n')
            put_bytes(file, text_of(line_end));
        else if (old.data[i] != '\r' || bytes_u8(old, i + 1) != '\n')
            put_u8(file, old.data[i]);
    }
}

/* Vertex 10 is spelled with a line feed. */
static Node *add_grid(Scene *scene, const char *notes)
{
    Node *mesh = add_grid_mesh(scene_file(scene, "grid.w3d"), "", "GRID", 3, 3);
    if (notes)
        put_text(node_add(mesh, W3D_MESH_USER_TEXT), notes);
    return mesh;
}

static void grid(Scene *scene)
{
    add_grid(scene, NULL);
}

static void widened(Scene *scene)
{
    convert(add_grid(scene, NULL)->parent, "\r\n");
}

static void widened_beyond_repair(Scene *scene)
{
    convert(add_grid(scene, "mass=10\r\n")->parent, "\r\n");
}

static void widened_first_id(Scene *scene)
{
    Node *file = scene_file(scene, "horn.w3d");
    node_add(node_add(file, W3D_SOUNDROBJ), W3D_SOUNDROBJ_DEFINITION);
    convert(file, "\r\n");
}

static void widened_ms3d(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft_square(draft, 0, 0);
    convert(add_ms3d(scene, "chest.ms3d", draft), "\r\n");
}

static void narrowed_text(Scene *scene)
{
    Node *mesh = add_grid(scene, "mass=10\r\nsolid=1\r\n");
    node_move_before(node_find(mesh, W3D_MESH_USER_TEXT), node_find(mesh, W3D_VERTICES));
    convert(mesh->parent, "\n");
}

/* Returns the file. One of the array's floats then holds a CR LF in its lowest digits. */
static Node *put_crlf(Node *mesh, uint32_t array)
{
    set_vec3(node_find(mesh, array), 5 * sizeof(Vec3), (Vec3){0.1F, 0.1F, 0.1F});
    set_bytes(node_find(mesh, array), 5 * sizeof(Vec3), text_of("\r\n"));
    return mesh->parent;
}

static void narrowed_once(Scene *scene)
{
    convert(put_crlf(add_grid(scene, NULL), W3D_VERTICES), "\n");
}

static void narrowed_twice(Scene *scene)
{
    Node *mesh = add_grid(scene, NULL);
    put_crlf(mesh, W3D_VERTICES);
    convert(put_crlf(mesh, W3D_VERTEX_NORMALS), "\n");
}

/* The triangles hold line feeds, but not near the byte that they lose. */
static void byte_lost_elsewhere(Scene *scene)
{
    Node *mesh = add_grid(scene, NULL);
    Node *triangles = node_find(mesh, W3D_TRIANGLES);
    Bytes rest = arena_copy(test_arena(), bytes_from(node_data(triangles), 1));
    node_resize(triangles, 0);
    put_bytes(triangles, rest);
    triangles->size_error = mesh->size_error = 1;
}

static void narrowed_ms3d(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->model_comment = "A chest.\r\nIt opens.\r\n";
    convert(add_ms3d(scene, "chest.ms3d", draft), "\n");
}

/* A number near one whose lowest bytes are CR LF. */
static float with_crlf(void)
{
    return bytes_f32(text_of("\r\n\x80\x3F"), 0);
}

static void narrowed_ms3d_everywhere(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->vertices.items[1].position.x = with_crlf();
    draft->vertices.items[1].weights[0] = '\r';
    draft->vertices.items[1].weights[1] = '\n';
    draft->triangles.items[3].s = (Vec3){with_crlf(), with_crlf(), 0};
    draft->groups.items[0].triangles.items[0] = '\r' | '\n' << 8;
    draft->materials.items[1].shininess = bytes_f32(text_of("\r\r\n\x41"), 0);
    draft->joints.items[0].position.y = with_crlf();
    draft->joints.items[1].positions.items[0].value.z = with_crlf();
    draft->joints.items[1].color.x = with_crlf();
    VECTOR_PUSH(test_arena(), &draft->group_comments, (DraftComment){1, "Oak\r\n"});
    convert(add_ms3d(scene, "chest.ms3d", draft), "\n");
}

static void narrowed_ms3d_without_tail(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->comments_version = 0;
    draft->triangles.items[1].s.x = with_crlf();
    draft->joints.items[1].positions.items[0].value.z = with_crlf();
    convert(add_ms3d(scene, "chest.ms3d", draft), "\n");
}

static void narrowed_ms3d_once(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->triangles.items[1].s.x = with_crlf();
    convert(add_ms3d(scene, "chest.ms3d", draft), "\n");
}

/* Each text runs into the next comment's index, which looks like a letter. */
static void narrowed_ms3d_comments(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    for (int group = 'A'; group <= 'C'; group++)
        PUSH(draft->group_comments, (DraftComment){group, "Oak\r\n"});
    convert(add_ms3d(scene, "chest.ms3d", draft), "\n");
}

/* Taking out its one CR would make it whole, too. */
static void short_comment(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->model_comment = "Oak\r\n";
    set_u32(add_ms3d(scene, "chest.ms3d", draft), CHEST_VERTEX_EXTRAS, 4);
}

/* The time of its first key, 0.04, holds a line feed. */
static void cut_ms3d(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->comments_version = 0;
    draft_square(draft, 0, 0);
    Node *file = add_ms3d(scene, "chest.ms3d", draft);
    node_resize(file, file->data.count - 1);
}

/* Every line feed in it follows a carriage return, but they belong to its text. */
static Node *add_annotated(Scene *scene)
{
    Node *file = add_model(scene, "crate.w3d");
    put_text(node_add(node_find(file, W3D_MESH), W3D_MESH_USER_TEXT),
             "a=1\r\nb=2\r\nc=3\r\nd=4\r\ne=5\r\nf=6\r\ng=7\r\nh=8\r\ni=9\r\n");
    return file;
}

static void annotated(Scene *scene)
{
    add_annotated(scene);
}

static void annotated_and_cut(Scene *scene)
{
    Node *file = add_annotated(scene);
    node_flatten(file);
    node_resize(file, file->data.count - 1);
}

static const Case cases[] = {
    {"file/empty", empty, "the file is empty"},
    {"file/lfs-pointer", lfs_pointer, "the file is a Git LFS pointer, not a W3D model"},
    {"file/lfs-pointer", lfs_pointer_from_windows, "a Git LFS pointer, not an MS3D model", "windows"},
    {"file/shockwave", shockwave, "the file is a Shockwave 3D scene"},
    {"file/milkshape-ascii", milkshape_ascii, "the file is a MilkShape ASCII export"},
    {"file/wrong-extension", ms3d_as_w3d, "an MS3D model under the extension of a W3D model"},
    {"file/wrong-extension", w3d_as_ms3d, "a W3D model under the extension of an MS3D model", "w3d"},
    {"file/not-a-model", text, "the file is text, not a W3D model"},
    {"file/not-a-model", blender_scene, "the file is a Blender scene", "blender"},
    {"file/not-a-model", zeros, "the file is nothing but zeros", "zeros"},
    {"file/not-a-model", stump, "the file has only 4 bytes", "stump"},
    {"file/not-a-model", broken_signature, "does not start like an MS3D model", "signature"},
    {"file/not-a-model", unknown_first_chunk, .variant = "unknown-first-chunk", .passes = true},
    {"file/not-a-model", only_unknown_chunk, .variant = "only-unknown-chunk", .passes = true},
    {"file/line-endings", widened, "were converted from LF to CR LF, in 7 places", .repair = REPAIR_UNSAFE,
     .restores = grid},
    {"file/line-endings", widened_beyond_repair, "seem to have been converted from LF to CR LF", "beyond-repair"},
    {"file/line-endings", widened_first_id, "were converted", "first-id", .repair = REPAIR_UNSAFE},
    {"file/line-endings", widened_ms3d, "were converted from LF to CR LF", "ms3d", .repair = REPAIR_UNSAFE},
    {"file/line-endings", narrowed_text, "from CR LF to LF: 2 bytes are missing", "to-lf"},
    {"file/line-endings", narrowed_twice, "from CR LF to LF: 2 bytes are missing", "to-lf-in-numbers"},
    {"file/line-endings", narrowed_ms3d, "from CR LF to LF: 2 bytes are missing", "to-lf-in-ms3d"},
    {"file/line-endings", narrowed_ms3d_everywhere, "10 bytes are missing", "to-lf-in-ms3d-numbers"},
    {"file/line-endings", narrowed_ms3d_without_tail, "2 bytes are missing", "to-lf-at-ms3d-end"},
    {"file/line-endings", narrowed_ms3d_comments, "3 bytes are missing", "to-lf-in-ms3d-comments"},
    {"file/line-endings", narrowed_ms3d_once, .variant = "one-byte-in-ms3d", .options = "--ignore ms3d/out-of-step",
     .passes = true},
    {"file/line-endings", short_comment, .variant = "ms3d-count", .options = "--ignore ms3d/wrong-count",
     .passes = true},
    {"file/line-endings", cut_ms3d, .variant = "cut-ms3d", .options = "--ignore ms3d/truncated", .passes = true},
    {"file/line-endings", narrowed_once, "1 byte is missing", "to-lf-once"},
    {"file/line-endings", byte_lost_elsewhere, .variant = "one-byte-lost", .options = "--ignore chunk/truncated",
     .passes = true},
    {"file/line-endings", annotated, .variant = "sound", .passes = true},
    {"file/line-endings", chest, .variant = "sound-ms3d", .passes = true},
    {"file/line-endings", annotated_and_cut, .variant = "cut", .options = "--ignore chunk/truncated", .passes = true},
};

/* The file is sparse, so it takes no room. */
static void refuses_a_file_over_the_limit(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Outcome outcome = assert_exits(shell(folder, "truncate -s 536870913 huge.w3d && w3dlint"), 1);
    assert_contains(outcome.out, "the file has 536870913 bytes, over the limit of 512 MiB [file/too-large]");
    write_text(formatted("%s/corpus/file/too-large", build_folder()), "expected.txt",
               formatted("# Too large to keep: the tests build it.\n$ %s\n%s", outcome.command, outcome.out));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(refuses_a_file_over_the_limit)};
    return RUN_CASES(cases) + cmocka_run_group_tests(tests, NULL, NULL);
}
