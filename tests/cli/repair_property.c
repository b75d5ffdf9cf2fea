/* Plants repairable faults, at random and several at a time, in generated models. Whatever the mix, --fix must leave
 * the models clean and stable, with all that the artist made. The seeds are fixed, so a failure can be repeated. */

#include "tests/support/animations.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/random.h"
#include "tests/support/test.h"

#define HAS_CHILDREN UINT32_C(0x80000000)

enum {
    SHADER_SIZE = 16,
    SHADER_ALPHA_TEST = 12,
    MODELS = 300,
    FRAMES = 6,
    KEYS = 3,
    CHUNK_HEADER_SIZE = 8,
    HLOD_PART_SIZE = 44,
};

static float fraction(Random *random)
{
    return (float)below(random, 1024) / 1024;
}

/* Pulls each vertex toward the middle and out of the plane, but never out of the grid's sphere. */
static void crumple(Random *random, Node *mesh)
{
    Node *header = node_find(mesh, W3D_MESH_HEADER3);
    Node *vertices = node_find(mesh, W3D_VERTICES);
    Vec3 center = bytes_vec3(node_data(header), HEADER_SPHERE_CENTER);
    for (size_t at = 0; at < vertices->data.count; at += sizeof(Vec3)) {
        Vec3 inward = vec3_scale(vec3_subtract(bytes_vec3(node_data(vertices), at), center), fraction(random) / 8);
        Vec3 point = vec3_subtract(bytes_vec3(node_data(vertices), at), inward);
        set_vec3(vertices, at, (Vec3){point.x, point.y, vec3_length(inward)});
    }
    set_f32(header, HEADER_BOX_MAX + 2 * sizeof(float), 1);
}

static void add_random_mesh(Random *random, Node *file, const char *model, const char *name)
{
    uint32_t columns = 4 + below(random, 5);
    Node *mesh = add_grid_mesh(file, model, name, columns, 1 + below(random, 6));
    crumple(random, mesh);
    add_texture(mesh, "paint.tga");
    for (uint32_t passes = below(random, 3); passes > 0; passes--) {
        Node *pass = add_pass(mesh);
        uint32_t shader = add_shader(mesh);
        set_u32(node_find(pass, W3D_SHADER_IDS), 0, shader);
        set_u8(node_find(mesh, W3D_SHADERS), shader * SHADER_SIZE + SHADER_ALPHA_TEST, 1);
        add_stage(mesh, pass, 2);
    }
    add_aabtree(mesh);
}

/* It rests until its second key, as a channel does whose key at frame 0 has been put back. */
static Node *add_resting_channel(Node *animation, uint32_t bone, uint32_t type)
{
    const uint32_t frames[KEYS] = {2, 2, FRAMES - 1};
    Node *channel = add_keyed_channel(animation, bone, type, frames, COUNT_OF(frames));
    set_u32(channel, COMPRESSED_DATA, 0);
    return channel;
}

static Node *random_model(Random *random, const char *name)
{
    Node *file = node_new();
    Node *hierarchy = add_hierarchy(file, name);
    uint32_t parts = 1 + below(random, 4);
    for (uint32_t bone = 1; bone <= parts; bone++)
        add_bone(hierarchy, formatted("PART%c", 'A' + bone), below(random, bone), (Vec3){1, 0, (float)bone});

    bool compressed = below(random, 2);
    Node *animation = compressed ? add_compressed_animation(file, name, name, FRAMES, FLAVOR_TIME_CODED)
                                 : add_animation(file, name, name, FRAMES);
    for (uint32_t bone = 1; bone <= parts; bone++) {
        uint32_t type = below(random, 2) ? CHANNEL_ROTATION : CHANNEL_Z;
        (compressed ? add_resting_channel : add_channel)(animation, bone, type);
        add_random_mesh(random, file, name, formatted("PART%c", 'A' + bone));
    }
    if (parts > 1 && below(random, 2)) {
        Node *skin = *VECTOR_LAST(file->children);
        node_remove(node_find(skin, W3D_AABTREE));
        add_influences(skin, parts);
    }
    Node *level = node_find(add_hlod(file, name, name), W3D_HLOD_LOD_ARRAY);
    for (uint32_t bone = 1; bone <= parts; bone++)
        add_part(level, formatted("%s.PART%c", name, 'A' + bone), bone);
    return file;
}

/* Each plants one fault in a rigid mesh or its file. */
typedef void Fault(Random *random, Node *mesh);

static void raise_number(Random *random, Node *node, size_t offset)
{
    set_u32(node, offset, bytes_u32(node_data(node), offset) + 1 + below(random, 1000));
}

static void break_tree(Random *random, Node *mesh)
{
    Node *nodes = node_find(mesh, W3D_AABTREE_NODES);
    size_t node = (size_t)below(random, nodes->data.count / AABTREE_NODE_SIZE) * AABTREE_NODE_SIZE;
    switch (below(random, 6)) {
    case 0:
        raise_number(random, nodes, node + AABTREE_NODE_BACK);
        break;
    case 1:
        set_u32(nodes, node + AABTREE_NODE_FRONT, 0);
        break;
    case 2:
        set_f32(nodes, node + AABTREE_NODE_MAX, -1);
        break;
    case 3:
        raise_number(random, node_find(mesh, W3D_AABTREE_POLYINDICES),
                     below(random, triangle_count(mesh)) * sizeof(uint32_t));
        break;
    case 4:
        raise_number(random, node_find(mesh, W3D_AABTREE_HEADER), below(random, 2) * sizeof(uint32_t));
        break;
    default:
        node_remove(nodes);
        break;
    }
}

static void break_bounds(Random *random, Node *mesh)
{
    static const size_t fields[] = {HEADER_BOX_MAX, HEADER_BOX_MAX + sizeof(float), HEADER_SPHERE_RADIUS};
    static const float values[] = {0, -7, 0.25F, NAN, INFINITY};
    size_t field = fields[below(random, COUNT_OF(fields))];
    set_f32(node_find(mesh, W3D_MESH_HEADER3), field, values[below(random, COUNT_OF(values))]);
}

static void miscount_materials(Random *random, Node *mesh)
{
    Node *info = node_find(mesh, W3D_MATERIAL_INFO);
    size_t count = below(random, 4) * sizeof(uint32_t);
    if (below(random, 2))
        set_u32(info, count, 0);
    else
        raise_number(random, info, count);
}

static void miscount_vertices(Random *random, Node *mesh)
{
    raise_number(random, node_find(mesh, W3D_MESH_HEADER3), MESH_VERTICES);
}

static void move_to_end(Node *chunk)
{
    node_copy(chunk->parent, chunk);
    node_remove(chunk);
}

static void misplace_chunk(Random *random, Node *mesh)
{
    static const uint32_t ids[] = {W3D_MESH_HEADER3, W3D_MATERIAL_INFO, W3D_VERTEX_MATERIALS, W3D_SHADERS,
                                   W3D_TEXTURES};
    move_to_end(node_find(mesh, ids[below(random, COUNT_OF(ids))]));
}

static void drop_terminator(Random *random, Node *mesh)
{
    Node *name = node_find(mesh, below(random, 2) ? W3D_TEXTURE_NAME : W3D_VERTEX_MATERIAL_NAME);
    node_resize(name, name->data.count - 1);
}

static void store_skeleton_late(Random *random, Node *mesh)
{
    Node *file = mesh->parent;
    node_move_before(node_find(file, W3D_HIERARCHY), below(random, 2) ? mesh : node_find(file, W3D_HLOD));
}

static void leave_size_stale(Random *random, Node *mesh)
{
    node_find(mesh->parent, W3D_HLOD)->size_error = below(random, 2) ? HLOD_PART_SIZE : -HLOD_PART_SIZE;
}

/* Only time-coded channels have keys. */
static void drop_first_key(Random *random, const Node *file)
{
    Node *animation = NULL;
    FOR_EACH(Node *const, child, file->children)
        animation = (*child)->id == W3D_COMPRESSED_ANIMATION ? *child : animation;
    if (!animation)
        return;
    Node *channel = animation->children.items[1 + below(random, animation->children.count - 1)];
    Bytes keys = bytes_from(node_data(channel), COMPRESSED_DATA);
    Bytes later_keys = arena_copy(test_arena(), bytes_from(keys, keys.size / KEYS));
    node_resize(channel, COMPRESSED_DATA);
    put_bytes(channel, later_keys);
    set_u32(channel, COMPRESSED_COUNT, KEYS - 1);
}

static void plant_faults(Random *random, Node *file)
{
    static Fault *const faults[] = {break_tree,     break_bounds,    miscount_materials,  miscount_vertices,
                                    misplace_chunk, drop_terminator, store_skeleton_late, leave_size_stale};
    size_t rigid_meshes = 0;
    FOR_EACH(Node *const, child, file->children)
        rigid_meshes += (*child)->id == W3D_MESH && (*VECTOR_LAST((*child)->children))->id == W3D_AABTREE;
    uint32_t chosen = 1 + below(random, (1U << COUNT_OF(faults)) - 1);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        if (chosen >> i & 1U)
            faults[i](random, node_find_later(file, W3D_MESH, below(random, rigid_meshes)));
    }
    if (below(random, 2))
        drop_first_key(random, file);
}

/* Appends every chunk with that id. A mesh's bounds are left out: they, and its tree, are worked out anew. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the builder nests chunks
static void gather(Bytes chunks, uint32_t wanted, Node *into)
{
    for (Reader reader = {.rest = chunks}; reader.rest.size >= CHUNK_HEADER_SIZE;) {
        uint32_t id = reader_u32(&reader);
        uint32_t size = reader_u32(&reader);
        Bytes payload = reader_take(&reader, size & ~HAS_CHILDREN);
        assert_false(reader.overrun);
        if (size & HAS_CHILDREN)
            gather(payload, wanted, into);
        else if (id == wanted)
            put_bytes(node_add(into, id), id == W3D_MESH_HEADER3 ? bytes_slice(payload, 0, HEADER_BOX_MIN) : payload);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the builder nests chunks
static void assert_keeps(const char *name, Bytes original, const Node *part, Bytes repaired)
{
    if (part->id == W3D_AABTREE)
        return;
    FOR_EACH(Node *const, child, part->children)
        assert_keeps(name, original, *child, repaired);
    if (part->children.count)
        return;
    Node *before = node_new();
    Node *after = node_new();
    gather(original, part->id, before);
    gather(repaired, part->id, after);
    if (!before->children.count || !bytes_equal(node_bytes(before), node_bytes(after)))
        fail_msg("the chunks 0x%x of %s are not the original's", part->id, name);
}

static void planted_faults_are_repaired_without_loss(void **state)
{
    (void)state;
    const char *sound = scratch_folder();
    const char *art = scratch_folder();
    const Node *originals[MODELS];
    for (uint32_t seed = 0; seed < MODELS; seed++) {
        Random random = {seed};
        originals[seed] = random_model(&random, formatted("SEED%u", seed));
        Node *broken = node_copy(node_new(), originals[seed]);
        plant_faults(&random, broken);
        write_bytes(sound, formatted("seed%u.w3d", seed), node_bytes(originals[seed]));
        write_bytes(art, formatted("seed%u.w3d", seed), node_bytes(broken));
    }
    assert_exits(shell(sound, "w3dlint --fail-on warning"), 0);
    assert_contains(assert_exits(shell(art, "w3dlint"), 1).out, formatted("in %d of %d files", MODELS, MODELS));

    assert_exits(shell(art, "w3dlint --fix >/dev/null; w3dlint --fail-on warning"), 0);
    assert_exits(shell(art, "once=$(cksum *.w3d) && w3dlint --fix && test \"$once\" = \"$(cksum *.w3d)\""), 0);
    for (uint32_t seed = 0; seed < MODELS; seed++) {
        const char *name = formatted("seed%u.w3d", seed);
        assert_keeps(name, read_bytes(sound, name), originals[seed], read_bytes(art, name));
    }
}

static Ms3dDraft *random_draft(Random *random)
{
    Ms3dDraft *draft = draft_chest();
    for (uint32_t groups = below(random, 4); groups > 0; groups--) {
        uint32_t group = draft_group(draft, formatted("Part%u", groups), (int)below(random, draft->materials.count));
        for (uint32_t squares = 1 + below(random, 5); squares > 0; squares--)
            draft_square(draft, group, (int)below(random, draft->joints.count));
    }
    return draft;
}

static void plant_ms3d_faults(Random *random, Ms3dDraft *draft)
{
    uint32_t groups = (uint32_t)draft->groups.count;
    for (uint32_t faults = 1 + below(random, 6); faults > 0; faults--) {
        if (below(random, 2))
            draft->triangles.items[below(random, draft->triangles.count)].group = groups + below(random, 256 - groups);
        else
            draft->vertices.items[below(random, draft->vertices.count)].references_error = 1 + below(random, 200);
    }
}

static void planted_ms3d_faults_are_repaired_to_the_byte(void **state)
{
    (void)state;
    const char *art = scratch_folder();
    Scene scene = {0};
    Bytes originals[MODELS];
    for (uint32_t seed = 0; seed < MODELS; seed++) {
        Random random = {seed};
        Ms3dDraft *draft = random_draft(&random);
        originals[seed] = node_bytes(add_ms3d(&(Scene){0}, "sound.ms3d", draft));
        plant_ms3d_faults(&random, draft);
        add_ms3d(&scene, formatted("seed%u.ms3d", seed), draft);
    }
    scene_write(&scene, art);
    assert_contains(assert_exits(shell(art, "w3dlint --select ms3d"), 1).out,
                    formatted("in %d of %d files", MODELS, MODELS));

    assert_exits(shell(art, "w3dlint --fix --select ms3d --fail-on warning"), 0);
    for (uint32_t seed = 0; seed < MODELS; seed++) {
        const char *name = formatted("seed%u.ms3d", seed);
        if (!bytes_equal(originals[seed], read_bytes(art, name)))
            fail_msg("%s is not the original", name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(planted_faults_are_repaired_without_loss),
                                       cmocka_unit_test(planted_ms3d_faults_are_repaired_to_the_byte)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
