/* Valid W3D models that together hold every chunk type. tests/unit/chunk_table.c proves that they do. */
#include "tests/support/animations.h"
#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/curves.h"
#include "tests/support/effects.h"
#include "tests/support/mesh_parts.h"

#define WHITE UINT32_MAX

enum {
    FRAMES = 20,
    BODY = 1,
    OPAQUE_SIZE = 8,
    TEXTURE_INFO_SIZE = 12,
    PS2_SHADER_SIZE = 12,
    FIXUP_SIZE = 48,
    DAMAGE_HEADER_SIZE = 32,
    DAMAGE_VERTEX_SIZE = 16,
    DAMAGE_COLOR_SIZE = 8,
    AUX_DATA_SIZE = 184,
    REPLACER_SIZE = 1492,
    SHADER_MESH_HEADER_SIZE = 80,
    SHADER_SUBMESH_HEADER_SIZE = 56
};

static Node *add_zeros(Node *parent, uint32_t id, size_t size)
{
    Node *chunk = node_add(parent, id);
    put_zeros(chunk, size);
    return chunk;
}

/* Chunks that no game reads, with ids from `first` to `last`. */
static void add_opaque(Node *parent, uint32_t first, uint32_t last)
{
    for (uint32_t id = first; id <= last; id++)
        add_zeros(parent, id, OPAQUE_SIZE);
}

static void add_copy_as(Node *parent, const Node *chunk, uint32_t id)
{
    node_copy(parent, chunk)->id = id;
}

static void mesh(Scene *scene)
{
    Node *mesh = add_grid_mesh(scene_file(scene, "floor.w3d"), "", "FLOOR", 2, 2);
    put_text(node_add(mesh, W3D_MESH_USER_TEXT), "mass=10");
    add_zeros(add_texture(mesh, "floor.tga"), W3D_TEXTURE_INFO, TEXTURE_INFO_SIZE);
    add_face_uv_ids(mesh);
    Node *material = node_find(mesh, W3D_VERTEX_MATERIAL);
    put_text(node_add(material, W3D_VERTEX_MAPPER_ARGS0), "UPerSec=1");
    put_text(node_add(material, W3D_VERTEX_MAPPER_ARGS1), "VPerSec=1");
    Node *pass = node_find(mesh, W3D_MATERIAL_PASS);
    add_colors(mesh, pass, W3D_DCG, WHITE);
    add_colors(mesh, pass, W3D_DIG, WHITE);
    add_colors(mesh, pass, W3D_SCG, WHITE);
    add_zeros(mesh, W3D_PS2_SHADERS, PS2_SHADER_SIZE);
    add_deform(mesh);
    add_aabtree(mesh);
}

static void prelit_mesh(Scene *scene)
{
    Node *mesh = add_mesh(scene_file(scene, "wall.w3d"), "", "WALL");
    add_texture(mesh, "wall.tga");
    for (uint32_t id = W3D_PRELIT_UNLIT; id <= W3D_PRELIT_LIGHTMAP_MULTI_TEXTURE; id++)
        add_prelit(mesh, id);
}

static void add_damage(Node *mesh)
{
    Node *damage = node_add(mesh, W3D_DAMAGE);
    Node *header = add_zeros(damage, W3D_DAMAGE_HEADER, DAMAGE_HEADER_SIZE);
    set_u32(header, sizeof(uint32_t), 1);
    set_u32(header, 2 * sizeof(uint32_t), 1);
    add_zeros(damage, W3D_DAMAGE_VERTICES, DAMAGE_VERTEX_SIZE);
    add_zeros(damage, W3D_DAMAGE_COLORS, DAMAGE_COLOR_SIZE);
    node_add(damage, W3D_DAMAGE_MATERIALS);
}

static void obsolete_mesh(Scene *scene)
{
    Node *mesh = add_mesh(scene_file(scene, "relic.w3d"), "", "RELIC");
    Node *material = node_find(use_obsolete_materials(mesh, "relic.tga"), W3D_MATERIAL3);
    for (uint32_t id = W3D_MATERIAL3_DI_MAP; id <= W3D_MATERIAL3_SI_MAP; id++)
        add_copy_as(material, node_find(material, W3D_MATERIAL3_DC_MAP), id);
    add_copy_as(mesh, node_find(mesh, W3D_VERTEX_NORMALS), W3D_SURRENDER_NORMALS);
    add_colors(mesh, mesh, W3D_VERTEX_COLORS, WHITE);
    add_opaque(mesh, W3D_OLD_MESH_HEADER, W3D_OLD_MESH_HEADER);
    add_opaque(mesh, W3D_OLD_MATERIALS, W3D_POV_QUADRANGLES);
    add_opaque(mesh, W3D_OLD_MATERIALS2, W3D_OLD_MATERIALS2);
    add_damage(mesh);
}

static void bfme2_skin(Scene *scene)
{
    Node *mesh = node_find(add_model(scene, "orc.w3d"), W3D_MESH);
    add_influences(mesh, BODY);
    add_second_bone(mesh, 0);
    use_shader_material(mesh, "orc.tga");
    add_opaque(mesh, W3D_LIGHTMAP_UV, W3D_LIGHTMAP_UV);
}

static void shader_mesh(Scene *scene)
{
    Node *mesh = node_add(scene_file(scene, "hull.w3d"), W3D_SHDMESH);
    put_text(node_add(mesh, W3D_SHDMESH_NAME), "HULL");
    set_u32(add_zeros(mesh, W3D_SHDMESH_HEADER, SHADER_MESH_HEADER_SIZE), 0, VERSION(1, 0));
    put_text(node_add(mesh, W3D_SHDMESH_USER_TEXT), "mass=10");
    Node *part = node_add(mesh, W3D_SHDSUBMESH);
    add_zeros(part, W3D_SHDSUBMESH_HEADER, SHADER_SUBMESH_HEADER_SIZE);
    add_opaque(node_add(part, W3D_SHDSUBMESH_SHADER), W3D_SHDSUBMESH_SHADER_CLASSID, W3D_SHDSUBMESH_SHADER_DEF);
    add_opaque(part, W3D_SHDSUBMESH_VERTICES, W3D_SHDSUBMESH_VERTEX_INFLUENCES);
}

static void hlod(Scene *scene)
{
    Node *file = add_model(scene, "tank.w3d");
    Node *hlod = node_find(file, W3D_HLOD);
    add_zeros(node_find(file, W3D_HIERARCHY), W3D_PIVOT_FIXUPS, 2 * (size_t)FIXUP_SIZE);
    node_move_before(add_box(file, "TANK.BOUNDINGBOX"), hlod);
    node_move_before(add_null(file, "TANK.NOTHING"), hlod);
    add_part(node_find(hlod, W3D_HLOD_LOD_ARRAY), "TANK.NOTHING", BODY);
    Node *finest = add_hlod_level(hlod, 0.5F);
    add_part(finest, "TANK.BODY", BODY);
    add_part(finest, "TANK.BOUNDINGBOX", 0);
    add_model(scene, "gun.w3d");
    add_part(add_hlod_array(hlod, W3D_HLOD_AGGREGATE_ARRAY), "GUN", BODY);
    add_part(add_hlod_array(hlod, W3D_HLOD_PROXY_ARRAY), "SPAWN", 0);
}

static void hmodel(Scene *scene)
{
    Node *file = add_model(scene, "gate.w3d");
    node_remove(node_find(file, W3D_HLOD));
    add_mesh(file, "GATE", "BLOCKER");
    add_influences(add_mesh(file, "GATE", "BANNER"), BODY);
    Node *model = add_hmodel(file, "GATE", "GATE");
    add_zeros(model, W3D_HMODEL_AUX_DATA, AUX_DATA_SIZE);
    add_hmodel_node(model, W3D_NODE, "BODY", BODY);
    add_hmodel_node(model, W3D_COLLISION_NODE, "BLOCKER", BODY);
    add_hmodel_node(model, W3D_SKIN_NODE, "BANNER", 0);
    add_opaque(model, W3D_SHADOW_NODE, W3D_SHADOW_NODE);
}

static void lod_model(Scene *scene)
{
    add_model(scene, "tree_hi.w3d");
    add_model(scene, "tree_lo.w3d");
    Node *model = add_lod_model(scene_file(scene, "tree.w3d"), "TREE");
    add_lod(model, "TREE_HI", 0, 50);
    add_lod(model, "TREE_LO", 50, 500);
}

static void collection(Scene *scene)
{
    Node *file = scene_file(scene, "yard.w3d");
    add_mesh(file, "YARD", "FLOOR");
    Node *collection = add_collection(file, "YARD");
    add_collection_part(collection, "YARD.FLOOR");
    add_placeholder(collection, W3D_PLACEHOLDER, "SPAWN");
    add_placeholder(collection, W3D_TRANSFORM_NODE, "SHED");
    add_points(collection);
}

static void aggregate(Scene *scene)
{
    add_model(scene, "soldier.w3d");
    add_model(scene, "rifle.w3d");
    Node *aggregate = add_aggregate(scene_file(scene, "gunner.w3d"), "GUNNER", "SOLDIER");
    add_attachment(aggregate, "RIFLE", "BODY");
    set_u32(add_zeros(aggregate, W3D_TEXTURE_REPLACER_INFO, sizeof(uint32_t) + REPLACER_SIZE), 0, 1);
}

static void animations(Scene *scene)
{
    add_model(scene, "crane.w3d");
    Node *raw = add_animation(scene_file(scene, "crane_lift.w3d"), "CRANE", "CRANE_LIFT", FRAMES);
    add_channel(raw, BODY, CHANNEL_Z);
    add_channel(raw, BODY, CHANNEL_ROTATION);
    add_bit_channel(raw, BODY);

    Node *keyed =
        add_compressed_animation(scene_file(scene, "crane_turn.w3d"), "CRANE", "CRANE_TURN", FRAMES, FLAVOR_TIME_CODED);
    add_time_coded_channel(keyed, BODY, CHANNEL_ROTATION);
    add_timed_bit_channel(keyed, BODY);

    Node *delta =
        add_compressed_animation(scene_file(scene, "crane_sway.w3d"), "CRANE", "CRANE_SWAY", FRAMES, FLAVOR_DELTA);
    add_delta_channel(delta, BODY, CHANNEL_X);
    add_delta_channel(delta, BODY, CHANNEL_ROTATION);

    Node *motion = add_motion_animation(scene_file(scene, "crane_fall.w3d"), "CRANE", "CRANE_FALL", FRAMES);
    add_motion_channel(motion, MOTION_KEYS, BODY, CHANNEL_X);
    add_motion_channel(motion, MOTION_DELTA4, BODY, CHANNEL_Y);
    add_motion_channel(motion, MOTION_DELTA8, BODY, CHANNEL_ROTATION);

    add_morph_channel(add_morph_animation(scene_file(scene, "crane_mix.w3d"), "CRANE", "CRANE_MIX", FRAMES, 2),
                      "CRANE.CRANE_LIFT");
}

static void emitter(Scene *scene)
{
    Node *emitter = add_emitter(scene_file(scene, "smoke.w3d"), "SMOKE", "smoke.tga");
    add_emitter_line(emitter);
    add_emitter_extra(emitter);
    add_opaque(emitter, W3D_EMITTER_COLOR_KEYFRAME, W3D_EMITTER_SIZE_KEYFRAME);
}

static void effects(Scene *scene)
{
    Node *cone = node_add(add_light(scene_file(scene, "lamp.w3d")), W3D_SPOT_LIGHT_INFO_5_0);
    put_f32(cone, 1);
    put_f32(cone, 0.5F);
    add_lightscape(scene_file(scene, "hall.w3d"));
    add_dazzle(scene_file(scene, "glare.w3d"), "GLARE", "DEFAULT");
    add_sound(scene_file(scene, "horn.w3d"), "HORN");
    add_sphere(scene_file(scene, "glow.w3d"), "GLOW", "glow.tga");
    add_ring(scene_file(scene, "halo.w3d"), "HALO", "halo.tga");
}

static const Case cases[] = {
    {NULL, mesh, .variant = "mesh"},
    {NULL, prelit_mesh, .variant = "prelit-mesh"},
    {NULL, obsolete_mesh, .variant = "obsolete-mesh"},
    {NULL, bfme2_skin, .variant = "bfme2-skin"},
    {NULL, shader_mesh, .variant = "shader-mesh"},
    {NULL, hlod, .variant = "hlod"},
    {NULL, hmodel, .variant = "hmodel"},
    {NULL, lod_model, .variant = "lod-model"},
    {NULL, collection, .variant = "collection"},
    {NULL, aggregate, .variant = "aggregate"},
    {NULL, animations, .variant = "animations"},
    {NULL, add_known_curves, .variant = "known-curves"},
    {NULL, emitter, .variant = "emitter"},
    {NULL, effects, .variant = "effects"},
};

int main(void)
{
    return RUN_CASES(cases);
}
