/* The libFuzzer targets, in one program: $FUZZ_TARGET picks one. Models are checked alone. The other formats only
 * matter beside a model, so each input joins a small project in memory, and the whole library runs on that. */
#include <stdio.h>

#include "lint/catalog.h"
#include "report/dump.h"
#include "scene/scene.h"
#include "tests/fuzz/trial.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"
#include "w3dlint.h"

typedef struct Target Target;

struct Target {
    const char *name;
    void (*try)(const Target *target, Bytes input);
    const char *file;    /* that the input stands for */
    const char *options; /* of a whole run: "name=value", or a path */
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(Failure broken)
{
    if (broken) {
        (void)fprintf(stderr, "broken promise: %s\n", broken);
        abort();
    }
}

/* The input's size picks the profile, so that no byte of a seed is spent on that. */
static const Trial *trial_for(const char *file, bool fixing, Bytes input)
{
    enum {
        MOST_PROFILES = 8
    };
    static Trial trials[MOST_PROFILES][2];
    size_t profile = input.size % all_profiles().count % MOST_PROFILES;
    Trial *trial = &trials[profile][kind_of_path(file) == KIND_MS3D];
    if (!trial->policy)
        trial_open(trial, file, &all_profiles().items[profile], fixing);
    return trial;
}

static void try_model(const Target *target, Bytes input)
{
    enum {
        SHOWN_ONE_IN = 8 /* showing is slow */
    };
    const Trial *trial = trial_for(target->file, false, input);
    Severity worst = 0;
    require(trial_check(trial, input, &worst));
    if (input.size % SHOWN_ONE_IN != 1)
        return;
    Arena arena = {0};
    Buffer shown = {0};
    Model model = model_parse(&arena, source_claim(&trial->source), input, input.size);
    dump_model(&arena, &model, target->file, worst == SEVERITY_ERROR, &shown);
    outline_model(&arena, &model, &shown);
    buffer_release(&shown);
    arena_release(&arena);
}

static void try_repair(const Target *target, Bytes input)
{
    const Trial *trial = trial_for(content_of(input) == CONTENT_MS3D ? "crate.ms3d" : target->file, true, input);
    require(trial_repair(trial, input, REPAIR_SAFE));
    require(trial_repair(trial, input, REPAIR_UNSAFE));
}

/* Small, because drawing is slow. */
static void try_picture(const Target *target, Bytes input)
{
    const Element elements[] = {{ELEMENT_TRIANGLE, 1}, {ELEMENT_VERTEX, 2}, {ELEMENT_BONE, .name = text_of("TURRET")}};
    Arena arena = {0};
    Buffer out = {0};
    Model model =
        model_parse(&arena, content_of(input) == CONTENT_MS3D ? CONTENT_MS3D : CONTENT_W3D, input, input.size);
    Viewpoint from = {&arena, &arena, project_of(&(FactLease){&arena}, (Project){.root = "/"}),
                      .location = target->file};
    Shot shot = {scene_of_model(&arena, &from, &model, 1), .width = 24, .height = 16};
    VECTOR_PUSH(&arena, &shot.highlights, (Highlight){text_of("BODY"), elements, input.size / 2 % 4});
    if (input.size % 2)
        scene_export(shot.scene, NULL, NULL, &out);
    else
        picture_draw(&shot, &out);
    buffer_release(&out);
    arena_release(&arena);
}

static void require_sound(const ModelScene *scene)
{
    FOR_EACH(const SceneBone, bone, scene->bones) {
        bool is_sound = vec3_is_finite(bone->pose.position) && quaternion_is_unit(bone->pose.rotation);
        require(is_sound && bone->opacity >= 0 && bone->opacity <= 1 ? NULL : "a posed bone has no usable place");
    }
    FOR_EACH(const ScenePart, part, scene->parts) {
        FOR_EACH(const SceneVertex, vertex, part->vertices)
            require(vec3_is_finite(vertex->position) && vec3_is_finite(vertex->normal) ? NULL
                                                                                       : "a vertex is not finite");
    }
}

/* The input's animation moves its own model, or else one that stands by. */
static void try_motion(const Target *target, Bytes input)
{
    static Bytes standing_by;
    if (!standing_by.size)
        standing_by = node_bytes(add_model(&(Scene){0}, "crate.w3d"));
    Arena arena = {0};
    Model model = model_parse(&arena, content_of(input), input, input.size);
    Model crate = model_parse(&arena, CONTENT_W3D, standing_by, standing_by.size);
    Viewpoint from = {&arena, &arena, project_of(&(FactLease){&arena}, (Project){.root = "/"}),
                      .location = target->file};
    const Motion *motion = motion_of_model(&arena, &from, &model, NO_BYTES);
    const ModelScene *rest = scene_of_model(&arena, &from, &model, 1);
    rest = rest->bones.count ? rest : scene_of_model(&arena, &from, &crate, 1);
    const uint32_t frames[] = {0, 1, (uint32_t)input.size % 64, motion ? motion_last_frame(motion) : 0, UINT32_MAX - 1};
    for (size_t i = 0; motion && i < COUNT_OF(frames); i++)
        require_sound(scene_posed(&arena, rest, motion, frames[i]));
    arena_release(&arena);
}

static void try_pixels(const Target *target, Bytes input)
{
    enum {
        SIDE = 8
    };
    (void)target;
    Arena arena = {0};
    Pixels pixels = pixels_decode(&arena, input, SIDE, &(uint64_t){0});
    require(pixels.width > SIDE || pixels.height > SIDE ? "an image is larger than was asked for" : NULL);
    arena_release(&arena);
}

static W3dlintWorkspace *small_project(void)
{
    Scene scene = {0};
    Node *mesh = node_find(add_model(&scene, "crate.w3d"), W3D_MESH);
    add_texture(mesh, "wood.tga");
    Node *man = scene_file(&scene, "man.w3d");
    add_influences(add_mesh(man, "MAN", "SKIN"), 2);
    add_part(node_find(add_hlod(man, "MAN", "MAN_SKL"), W3D_HLOD_LOD_ARRAY), "MAN.SKIN", 0);
    add_model(&scene, "tank.w3d");
    scene_text(&scene, "w3dlint.ini", "[budget]\ntexture-size = 1024\n");
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    FOR_EACH(const SceneFile, file, scene) {
        Bytes bytes = node_bytes(file->contents);
        require(w3dlint_add_file(workspace, file->name, bytes.data, bytes.size));
    }
    return workspace;
}

static void discard(void *context, const void *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
}

static void try_run(const Target *target, Bytes input)
{
    static W3dlintWorkspace *workspace;
    workspace = workspace ? workspace : small_project();
    require(w3dlint_add_file(workspace, target->file, input.data, input.size));

    Arena arena = {0};
    W3dlintRun *run = w3dlint_begin(workspace);
    require(w3dlint_set(run, "min-severity", "info"));
    for (Bytes rest = text_of(target->options); rest.size;) {
        Bytes option = text_next(&rest, ' ');
        Bytes value = text_after(option, '=');
        require(w3dlint_set(run, value.size ? arena_string(&arena, text_before(option, '=')) : "path",
                            arena_string(&arena, value.size ? value : option)));
    }
    (void)w3dlint_run(run);
    const char *failure = w3dlint_failure(run);
    require(failure ? (*failure ? NULL : "a failure names no cause") : w3dlint_write(run, NULL, discard, NULL));
    w3dlint_end(run);
    arena_release(&arena);
}

static W3dlintStatus run_with(W3dlintWorkspace *workspace, const char *option, const char *value, const char *path)
{
    W3dlintRun *run = w3dlint_begin(workspace);
    require(w3dlint_set(run, option, value));
    require(w3dlint_set(run, "path", path));
    W3dlintStatus status = w3dlint_run(run);
    w3dlint_end(run);
    return status;
}

static void require_readable(void *claimed, const void *bytes, size_t size)
{
    Arena arena = {0};
    Model model = model_parse(&arena, *(const Content *)claimed, (Bytes){bytes, size}, size);
    require(model_is_fully_readable(&model) ? NULL : "an edited model does not parse");
    arena_release(&arena);
}

/* The names are the model's own, so that most edits find something to change. */
static void order_edits(Arena *arena, W3dlintWorkspace *workspace, const Outline *outline, const char *file)
{
    Content claimed = kind_of_path(file) == KIND_MS3D ? CONTENT_MS3D : CONTENT_W3D;
    const char *orders[][2] = {{"replace-texture", "wood=a_longer_name"},
                               {"rename-bone", "Base=B"},
                               {"rename-mesh", "Lid=M"},
                               {"set-bone", "NEW=ROOTTRANSFORM@1,2,3"},
                               {"move-part", "M=NEW"},
                               {"move-part", "M=B"},
                               {"remove-part", "M"},
                               {"copy-model", "crate=COPY"},
                               {"rename-model", "crate=CRATE"}};
    FOR_EACH(const OutlineTexture, texture, outline->textures)
        orders[0][1] = arena_format(arena, "%s=a_longer_name", arena_string(arena, texture->name));
    FOR_EACH(const OutlineObject, object, outline->objects) {
        FOR_EACH(const OutlineBone, bone, object->bones)
            orders[1][1] =
                bone->name.size ? arena_format(arena, "%s=B", arena_string(arena, bone->name)) : orders[1][1];
        if (text_after(object->name, '.').size)
            orders[2][1] = arena_format(arena, "%s=M", arena_string(arena, text_after(object->name, '.')));
    }
    bool is_sound = run_with(workspace, "game", "any", file) == W3DLINT_CLEAN;
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        if (run_with(workspace, orders[i][0], orders[i][1], ".") != W3DLINT_CLEAN)
            continue;
        const char *renamed = claimed == CONTENT_MS3D ? "CRATE.ms3d" : "CRATE.w3d";
        require(w3dlint_read_file(workspace, i == COUNT_OF(orders) - 1 ? renamed : file, require_readable, &claimed));
    }
    require(is_sound && run_with(workspace, "game", "any", ".") != W3DLINT_CLEAN ? "a sound model is sound no more"
                                                                                 : NULL);
}

static void try_edits(const Target *target, Bytes input)
{
    Arena arena = {0};
    bool is_ms3d = content_of(input) == CONTENT_MS3D;
    const char *file = is_ms3d ? "crate.ms3d" : target->file;
    Model model = model_parse(&arena, is_ms3d ? CONTENT_MS3D : CONTENT_W3D, input, input.size);
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    require(w3dlint_add_file(workspace, file, input.data, input.size));
    order_edits(&arena, workspace, outline_of(&arena, &model), file);
    w3dlint_close(workspace);
    arena_release(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Target targets[] = {
        {"w3d", try_model, "crate.w3d"},
        {"ms3d", try_model, "crate.ms3d"},
        {"repair", try_repair, "crate.w3d"},
        {"edit", try_edits, "crate.w3d"},
        {"big", try_run, "mod.big", "mod.big"},
        {"mix", try_run, "mod.mix", "mod.mix"},
        {"dds", try_run, "wood.dds", "crate.w3d"},
        {"tga", try_run, "wood.tga", "crate.w3d"},
        {"game-ini", try_run, "object.ini", "base=none object.ini"},
        {"ddb", try_run, "objects.ddb", "game=renegade base=none objects.ddb"},
        {"dep", try_run, "level.dep", "game=renegade base=none level.dep"},
        {"rigging", try_run, "jeep.w3d", "game=renegade select=rigging jeep.w3d"},
        {"zero-hour-ini", try_run, "object.ini", "game=zero-hour base=none object.ini"},
        {"map", try_run, "hill.map", "select=ref/unused-model"},
        {"asset-dat", try_run, "asset.dat", "base=asset.dat crate.w3d man.w3d"},
        {"manifest", try_run, "base.manifest", "base=base.manifest crate.w3d man.w3d"},
        {"references", try_run, "man_skl.w3d", "base=none select=ref,texture"},
        {"compare", try_run, "other.w3d", "compare=crate.w3d other.w3d"},
        {"picture", try_picture, "/crate.w3d"},
        {"motion", try_motion, "/crate.w3d"},
        {"pixels", try_pixels},
    };
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; name && i < COUNT_OF(targets); i++) {
        if (strcmp(targets[i].name, name) == 0) {
            targets[i].try(&targets[i], (Bytes){data, size});
            return 0;
        }
    }
    require("$FUZZ_TARGET names no target");
    return 0;
}
