#include "tests/support/cases.h"
#include "tests/support/effects.h"
#include "tests/support/mesh_parts.h"

enum {
    HIDDEN = 0x1000,
    PRELIT_MULTI_PASS = 0x04000000,
    SHADER_SIZE = 16,
    SHADER_DESTINATION_BLEND = 3,
    SHADER_SOURCE_BLEND = 7,
    SHADER_TEXTURING = 8,
    SHADER_DETAIL_COLOR = 9,
    SHADER_ALPHA_TEST = 12,
    SHADER_PADDING = 15,
    MAPPER_OF_STAGE_0 = 2,
    MAPPER_OF_STAGE_1 = 1,
    OPACITY = 24,
};

/* One pass, with one vertex material, shader and texture. */
static Node *add_crate(Scene *scene)
{
    Node *mesh = node_find(add_model(scene, "crate.w3d"), W3D_MESH);
    add_texture(mesh, "crate.tga");
    return mesh;
}

static void sound(Scene *scene)
{
    add_crate(scene);
}

static Node *add_crate_of_passes(Scene *scene, uint32_t passes)
{
    Node *mesh = add_crate(scene);
    for (uint32_t i = 1; i < passes; i++)
        add_pass(mesh);
    return mesh;
}

static void declare(Node *owner, size_t list, uint32_t count)
{
    set_u32(node_find(owner, W3D_MATERIAL_INFO), list, count);
}

static void no_pass_declared(Scene *scene)
{
    declare(add_crate(scene), INFO_PASSES, 0);
}

static void five_passes_declared(Scene *scene)
{
    declare(add_crate(scene), INFO_PASSES, 5);
}

static void two_passes(Scene *scene)
{
    add_crate_of_passes(scene, 2);
}

static void second_pass_undeclared(Scene *scene)
{
    declare(add_crate_of_passes(scene, 2), INFO_PASSES, 1);
}

static void undeclared_pass_over_limit(Scene *scene)
{
    Node *mesh = add_grid_mesh(scene_file(scene, "road.w3d"), "", "ROAD", 5462, 1);
    add_pass(mesh);
    declare(mesh, INFO_PASSES, 1);
}

static void too_many_shaders_declared(Scene *scene)
{
    declare(add_crate(scene), INFO_SHADERS, 2);
}

static void lists_undeclared(Scene *scene)
{
    Node *mesh = add_crate(scene);
    declare(mesh, INFO_VERTEX_MATERIALS, 0);
    declare(mesh, INFO_SHADERS, 0);
    declare(mesh, INFO_TEXTURES, 0);
}

static void lost_texture(Scene *scene)
{
    node_remove(node_find(add_crate(scene), W3D_TEXTURE));
}

static void two_shader_lists(Scene *scene)
{
    Node *mesh = add_crate(scene);
    Node *first = node_find(mesh, W3D_SHADERS);
    node_move_before(node_copy(mesh, first), first);
    add_shader(mesh);
}

static void obsolete(Scene *scene)
{
    use_obsolete_materials(add_crate(scene), "crate.tga");
}

static void prelit(Scene *scene)
{
    add_prelit(add_crate(scene), W3D_PRELIT_VERTEX);
}

static void prelit_miscounted(Scene *scene)
{
    declare(add_prelit(add_crate(scene), W3D_PRELIT_VERTEX), INFO_TEXTURES, 3);
}

static void no_counts(Scene *scene)
{
    node_remove(node_find(add_crate(scene), W3D_MATERIAL_INFO));
}

static void pass_first(Scene *scene)
{
    Node *mesh = add_crate(scene);
    node_move_before(node_find(mesh, W3D_MATERIAL_PASS), node_find(mesh, W3D_VERTEX_MATERIALS));
}

static void with_tree(Scene *scene)
{
    add_aabtree(add_crate(scene));
}

static void counts_last(Scene *scene)
{
    Node *mesh = add_aabtree(add_crate(scene))->parent;
    Node *info = node_find(mesh, W3D_MATERIAL_INFO);
    node_copy(mesh, info);
    node_remove(info);
}

static void counts_behind_vertex_materials(Scene *scene)
{
    Node *mesh = add_crate(scene);
    node_move_before(node_find(mesh, W3D_MATERIAL_INFO), node_find(mesh, W3D_SHADERS));
}

static Node *add_crate_without_pass(Scene *scene, uint32_t declared)
{
    Node *mesh = add_crate(scene);
    node_remove(node_find(mesh, W3D_MATERIAL_PASS));
    declare(mesh, INFO_PASSES, declared);
    return mesh;
}

static void no_pass(Scene *scene)
{
    add_crate_without_pass(scene, 0);
}

static void lost_pass(Scene *scene)
{
    add_crate_without_pass(scene, 1);
}

static void hidden_without_pass(Scene *scene)
{
    add_mesh_attributes(add_crate_without_pass(scene, 0), HIDDEN);
}

static void prelit_missing(Scene *scene)
{
    add_mesh_attributes(add_prelit(add_crate(scene), W3D_PRELIT_UNLIT)->parent, PRELIT_MULTI_PASS);
}

static void no_shader(Scene *scene)
{
    node_remove(node_find(add_crate(scene), W3D_SHADER_IDS));
}

static void shader_material(Scene *scene)
{
    use_shader_material(add_crate(scene), "crate.tga");
}

static void mixed_triangle(Scene *scene)
{
    Node *mesh = add_crate(scene);
    add_vertex_material(mesh);
    set_u32(spread_ids(node_find(mesh, W3D_VERTEX_MATERIAL_IDS), 4), 8, 1);
}

static Node *add_colored_passes(Scene *scene, uint32_t second_color)
{
    Node *mesh = add_crate(scene);
    add_colors(mesh, node_find(mesh, W3D_MATERIAL_PASS), W3D_DCG, 0xFF0000FF);
    add_colors(mesh, add_pass(mesh), W3D_DCG, second_color);
    return mesh;
}

static void different_colors(Scene *scene)
{
    add_colored_passes(scene, 0x80FFFFFF);
}

static void same_colors(Scene *scene)
{
    add_colored_passes(scene, 0xFF0000FF);
}

static void vertex_lit_colors(Scene *scene)
{
    add_prelit(add_colored_passes(scene, 0x80FFFFFF), W3D_PRELIT_VERTEX);
}

static void stage_without_uvs(Scene *scene)
{
    node_remove(node_find(add_crate(scene), W3D_STAGE_TEXCOORDS));
}

static void four_passes(Scene *scene)
{
    add_crate_of_passes(scene, 4);
}

static void five_passes(Scene *scene)
{
    add_crate_of_passes(scene, 5);
}

static void two_stages(Scene *scene)
{
    add_texture(add_crate(scene), "dirt.tga");
}

static void three_stages(Scene *scene)
{
    Node *mesh = add_crate(scene);
    add_texture(mesh, "dirt.tga");
    add_texture(mesh, "rust.tga");
}

/* Each of 66 triangles has a texture and a shader of its own, but the shaders differ only in padding, and the
 * textures from `distinct` on only in the letter case of their names. */
static void add_patchwork(Scene *scene, uint32_t distinct)
{
    Node *mesh = add_grid_mesh(scene_file(scene, "quilt.w3d"), "", "QUILT", 33, 1);
    Node *first = add_texture(mesh, "patch.tga");
    add_vertex_material(mesh);
    spread_ids(node_find(mesh, W3D_VERTEX_MATERIAL_IDS), vertex_count(mesh));
    for (uint32_t i = 1; i < triangle_count(mesh); i++) {
        set_text(node_find(node_copy(first->parent, first), W3D_TEXTURE_NAME),
                 i < distinct ? formatted("patch%u.tga", i) : "PATCH.TGA");
        put_u32(node_find(mesh, W3D_TEXTURE_IDS), i);
        put_u32(node_find(mesh, W3D_SHADER_IDS), add_shader(mesh));
        set_u8(node_find(mesh, W3D_SHADERS), (size_t)i * SHADER_SIZE + SHADER_PADDING, i);
    }
    declare(mesh, INFO_TEXTURES, triangle_count(mesh));
}

static void most_combinations(Scene *scene)
{
    add_patchwork(scene, 64);
}

static void too_many_combinations(Scene *scene)
{
    add_patchwork(scene, 65);
}

/* Each vertex has a material of its own. They have these attributes; without any, they differ in their padding. */
static void add_equal_materials(Scene *scene, uint32_t attributes)
{
    Node *mesh = add_grid_mesh(scene_file(scene, "quilt.w3d"), "", "QUILT", 65, 1);
    add_texture(mesh, "patch.tga");
    Node *first = node_find(mesh, W3D_VERTEX_MATERIAL);
    set_u32(node_find(first, W3D_VERTEX_MATERIAL_INFO), 0, attributes);
    for (uint32_t i = 1; i < vertex_count(mesh); i++) {
        Node *info = node_find(node_copy(first->parent, first), W3D_VERTEX_MATERIAL_INFO);
        set_u8(info, 7, attributes ? 0 : i); /* the padding of the ambient colour */
        put_u32(node_find(mesh, W3D_VERTEX_MATERIAL_IDS), i);
    }
    declare(mesh, INFO_VERTEX_MATERIALS, vertex_count(mesh));
}

static void equal_materials(Scene *scene)
{
    add_equal_materials(scene, 0);
}

static void equal_scrolling_materials(Scene *scene)
{
    add_equal_materials(scene, 3 << 16);
}

static void equal_bump_materials(Scene *scene)
{
    add_equal_materials(scene, 18 << 8);
}

static Node *add_three_uv_sets(Scene *scene, float last_tiling)
{
    Node *mesh = add_crate(scene);
    Node *pass = add_pass(mesh);
    add_stage(mesh, pass, 2);
    add_stage(mesh, pass, last_tiling);
    return mesh;
}

static void skin_with_three_uv_sets(Scene *scene)
{
    add_influences(add_three_uv_sets(scene, 3), 1);
}

static void skin_with_two_uv_sets(Scene *scene)
{
    add_influences(add_three_uv_sets(scene, 1), 1);
}

static void blended_with_three_uv_sets(Scene *scene)
{
    set_u8(node_find(add_three_uv_sets(scene, 3), W3D_SHADERS), SHADER_DESTINATION_BLEND, 1);
}

static void opaque_with_three_uv_sets(Scene *scene)
{
    add_three_uv_sets(scene, 3);
}

static void set_shader(Scene *scene, size_t field, uint32_t value)
{
    set_u8(node_find(add_crate(scene), W3D_SHADERS), field, value);
}

static void destination_blend_6(Scene *scene)
{
    set_shader(scene, SHADER_DESTINATION_BLEND, 6);
}

static void detail_color_12(Scene *scene)
{
    set_shader(scene, SHADER_DETAIL_COLOR, 12);
}

static void never_drawn(Scene *scene)
{
    set_shader(scene, 0, 0);
}

static void source_blend_3(Scene *scene)
{
    set_shader(scene, SHADER_SOURCE_BLEND, 3);
}

static void set_mapper(Scene *scene, size_t stage_field, uint32_t mapper)
{
    set_u8(node_find(add_crate(scene), W3D_VERTEX_MATERIAL_INFO), stage_field, mapper);
}

static void mapper_20(Scene *scene)
{
    set_mapper(scene, MAPPER_OF_STAGE_0, 20);
}

static void mapper_21(Scene *scene)
{
    set_mapper(scene, MAPPER_OF_STAGE_0, 21);
}

static void silhouette_mapper(Scene *scene)
{
    set_mapper(scene, MAPPER_OF_STAGE_0, 5);
}

static void bump_on_stage_1(Scene *scene)
{
    set_mapper(scene, MAPPER_OF_STAGE_1, 18);
}

static void later_argument(Scene *scene)
{
    put_text(node_add(node_find(add_crate(scene), W3D_VERTEX_MATERIAL), W3D_VERTEX_MAPPER_ARGS0),
             "UPerSec=0.5\r\nUOffset = 0.25\r\n");
}

static void argument_in_lower_case(Scene *scene)
{
    put_text(node_add(node_find(add_crate(scene), W3D_VERTEX_MATERIAL), W3D_VERTEX_MAPPER_ARGS0),
             "upersec=0.5\r\nUOffset = 0.25\r\n");
}

static void speed_of_a_track(Scene *scene)
{
    Node *mesh = add_mesh(scene_file(scene, "v_tread_l.w3d"), "", "V_TREAD_L");
    put_text(node_add(node_find(mesh, W3D_VERTEX_MATERIAL), W3D_VERTEX_MAPPER_ARGS0), "VperSec=6");
}

static void opacity_not_finite(Scene *scene)
{
    set_f32(node_find(add_crate(scene), W3D_VERTEX_MATERIAL_INFO), OPACITY, NAN);
}

#define AT_LIMIT .variant = "at-limit", .passes = true
#define RESTORES(build) .repair = REPAIR_SAFE, .restores = (build)
#define GENERALS .options = "--game generals"

static void emitter_blend_6(Scene *scene)
{
    Node *emitter = add_emitter(scene_file(scene, "e_smoke.w3d"), "E_SMOKE", "smoke.tga");
    set_u8(node_find(emitter, W3D_EMITTER_INFOV2), EMITTER_SHADER + SHADER_DESTINATION_BLEND, 6);
}

static void sphere_blend_4(Scene *scene)
{
    Node *sphere = add_sphere(scene_file(scene, "shield.w3d"), "SHIELD", "glow.tga");
    set_u8(node_find(sphere, W3D_SPHERE_DEFINITION), SHAPE_SHADER + SHADER_SOURCE_BLEND, 4);
}

static void ring_color_13(Scene *scene)
{
    Node *ring = add_ring(scene_file(scene, "wave.w3d"), "WAVE", "glow.tga");
    set_u8(node_find(ring, W3D_RING_DEFINITION), SHAPE_SHADER + SHADER_DETAIL_COLOR, 13);
}

static void no_material_chunks(Scene *scene)
{
    node_remove(node_find(add_crate_without_pass(scene, 0), W3D_MATERIAL_INFO));
}

static void never_unwrapped(Scene *scene)
{
    node_remove(node_find(add_crate(scene), W3D_TEXTURE_STAGE));
}

static void texturing_without_textures(Scene *scene)
{
    set_u8(node_find(add_model(scene, "crate.w3d"), W3D_SHADERS), SHADER_TEXTURING, 1);
}

/* Returns the shaders, of which the second is that pass's. */
static Node *add_second_material(Scene *scene)
{
    Node *mesh = add_crate(scene);
    Node *pass = add_pass(mesh);
    set_u32(node_find(pass, W3D_SHADER_IDS), 0, add_shader(mesh));
    add_stage(mesh, pass, 2);
    return node_find(mesh, W3D_SHADERS);
}

static void two_opaque_passes(Scene *scene)
{
    add_second_material(scene);
}

static void plain_pass_covered(Scene *scene)
{
    node_remove(node_find(add_second_material(scene)->parent, W3D_TEXTURE_STAGE));
}

static void added_pass(Scene *scene)
{
    set_u8(add_second_material(scene), SHADER_SIZE + SHADER_DESTINATION_BLEND, 1);
}

static void decal_pass(Scene *scene)
{
    set_u8(add_second_material(scene), SHADER_SIZE + SHADER_ALPHA_TEST, 1);
}

static void nearer_pass(Scene *scene)
{
    set_u8(add_second_material(scene), SHADER_SIZE, 1);
}

static void pass_twice(Scene *scene)
{
    add_pass(node_find(add_model(scene, "crate.w3d"), W3D_MESH));
}

static void no_shader_declared(Scene *scene)
{
    set_u32(node_find(add_crate(scene), W3D_MATERIAL_INFO), 2 * sizeof(uint32_t), 0);
}

static Node *set_no_opacity(Scene *scene, uint32_t source_blend)
{
    Node *mesh = node_find(add_model(scene, "crate.w3d"), W3D_MESH);
    set_u8(node_find(mesh, W3D_SHADERS), SHADER_SOURCE_BLEND, source_blend);
    set_f32(node_find(mesh, W3D_VERTEX_MATERIAL_INFO), 24, 0);
    return mesh;
}

static void clear_marker(Scene *scene)
{
    set_no_opacity(scene, 2);
}

static void clear_mesh(Scene *scene)
{
    Node *mesh = set_no_opacity(scene, 2);
    Node *triangles = node_find(mesh, W3D_TRIANGLES);
    Bytes two = arena_copy(test_arena(), node_data(triangles));
    while (triangle_count(mesh) <= 12) {
        put_bytes(triangles, two);
        set_u32(node_find(mesh, W3D_MESH_HEADER3), MESH_TRIANGLES, triangle_count(mesh) + 2);
    }
}

static void opaque_without_opacity(Scene *scene)
{
    set_no_opacity(scene, 1);
}

static const Case cases[] = {
    {"material/pass-count", no_pass_declared, "it declares 0 passes, but has 1", RESTORES(sound), .effect = "crash"},
    {"material/pass-count", five_passes_declared, "it declares 5 passes, but has 1", "too-high", RESTORES(sound),
     .effect = "crash"},
    {"material/pass-count", second_pass_undeclared, "it declares 1 pass, but has 2", "too-low", RESTORES(two_passes),
     .effect = "missing"},
    {"material/pass-count", undeclared_pass_over_limit, "it declares 1 pass, but has 2", "too-many-triangles"},
    {"material/pass-count", lost_pass, "it declares 1 pass, but has 0", "lost"},
    {"material/list-count", too_many_shaders_declared, "it declares 2 shaders, but has 1", RESTORES(sound)},
    {"material/list-count", lists_undeclared, "0 vertex materials, but has 1 (and 2 more)", "all", RESTORES(sound)},
    {"material/list-count", prelit_miscounted, "it declares 3 textures, but has 1", "prelit", RESTORES(prelit)},
    {"material/list-count", two_shader_lists, "count is 2, but one of its 2 lists of shaders has 1", "two-lists"},
    {"material/list-count", lost_texture, .variant = "lost-entry", .passes = true},
    {"material/no-counts", no_counts, "it has passes, but no MATERIAL_INFO", RESTORES(sound)},
    {"material/chunk-order", pass_first, "pass 1 comes before the vertex materials that it uses", RESTORES(sound)},
    {"material/chunk-order", counts_last, "MATERIAL_INFO comes after the shaders", "counts-last", RESTORES(with_tree)},
    {"material/chunk-order", counts_behind_vertex_materials, .variant = "harmless", .passes = true},
    {"material/no-pass", no_pass, "it has no material pass, and declares none"},
    {"material/no-pass", no_material_chunks, "it has no material pass", "no-counts", .severity = SEVERITY_WARNING},
    {"material/no-pass", lost_pass, .variant = "declared", .passes = true},
    {"material/no-pass", hidden_without_pass, "it has no material pass", "hidden", .severity = SEVERITY_INFO},
    {"material/no-pass", prelit, .variant = "prelit", .passes = true},
    {"material/no-pass", obsolete, .variant = "obsolete", .passes = true},
    {"material/prelit-missing", prelit_missing, "it announces multi-pass lightmap materials, but has none"},
    {"material/no-shader", no_shader, "pass 1 has no shader"},
    {"material/no-shader", shader_material, .variant = "shader-material", .passes = true},
    {"material/mixed-triangle", mixed_triangle, "the corners of triangle 1 have vertex materials 0 and 1 in pass 1"},
    {"material/vertex-colors-ignored", different_colors, "pass 2 has other vertex colours than pass 1",
     .elements = "vertices:[0,1,2,3]"},
    {"material/vertex-colors-ignored", same_colors, .variant = "same", .passes = true},
    {"material/vertex-colors-ignored", vertex_lit_colors, .variant = "vertex-lit", .passes = true},
    {"material/stage-without-uvs", stage_without_uvs, "stage 0 of pass 1 has no UVs"},
    {"material/too-many-passes", five_passes, "it has 5 passes, over the limit of 4"},
    {"material/too-many-passes", four_passes, AT_LIMIT},
    {"material/too-many-stages", three_stages, "pass 1 has 3 texture stages, over the limit of 2"},
    {"material/too-many-stages", two_stages, AT_LIMIT},
    {"material/too-many-combinations", too_many_combinations, "pass 1 has 65 combinations of texture, material and"},
    {"material/too-many-combinations", equal_scrolling_materials, "pass 1 has 65 combinations", "mappers"},
    {"material/too-many-combinations", equal_bump_materials, "pass 1 has 65 combinations", "mappers-on-stage-1"},
    {"material/too-many-combinations", equal_bump_materials, .variant = "mappers-unknown", .options = "--game generals",
     .passes = true},
    {"material/too-many-combinations", equal_materials, .variant = "no-mappers", .passes = true},
    {"material/too-many-combinations", most_combinations, AT_LIMIT},
    {"material/too-many-uv-sets", skin_with_three_uv_sets, "3 different sets of UVs, over the limit of 2 for a skin"},
    {"material/too-many-uv-sets", blended_with_three_uv_sets, "for a depth-sorted mesh", "blended"},
    {"material/too-many-uv-sets", opaque_with_three_uv_sets, .variant = "opaque", .passes = true},
    {"material/too-many-uv-sets", skin_with_two_uv_sets, AT_LIMIT},
    {"material/unknown-shader-value", destination_blend_6, "has destination blend 6, but the game knows only 0 to 5"},
    {"material/unknown-shader-value", detail_color_12, "colour 12, but Generals knows only 0 to 8", "later", GENERALS},
    {"material/unknown-shader-value", detail_color_12, AT_LIMIT},
    {"material/unknown-shader-value", emitter_blend_6, "E_SMOKE: shader 0 has destination blend 6", "emitter"},
    {"material/unknown-shader-value", sphere_blend_4, "SHIELD: shader 0 has source blend 4", "sphere"},
    {"material/unknown-shader-value", ring_color_13, "WAVE: shader 0 has detail colour 13", "ring"},
    {"material/never-drawn", never_drawn, "the depth comparison of shader 0 is Pass Never"},
    {"material/source-blend-differs", source_blend_3, "which Generals takes as destination colour", GENERALS},
    {"material/unknown-mapper", mapper_21, "has mapper 21 on stage 0, but the game knows only 0 to 20"},
    {"material/unknown-mapper", silhouette_mapper, "has the silhouette mapper on stage 0", "silhouette"},
    {"material/unknown-mapper", bump_on_stage_1, "but Generals has it only on stage 0", "bump", GENERALS},
    {"material/unknown-mapper", bump_on_stage_1, .variant = "bump-elsewhere", .passes = true},
    {"material/unknown-mapper", mapper_20, AT_LIMIT},
    {"material/mapper-argument-case", argument_in_lower_case, "argument upersec, which the game spells UPerSec",
     .repair = REPAIR_SAFE, .restores = later_argument},
    {"material/mapper-argument-case", speed_of_a_track, "VperSec", "track", .severity = SEVERITY_INFO,
     .repair = REPAIR_SAFE},
    {"material/mapper-argument-case", later_argument, .variant = "exact", .passes = true},
    {"material/mapper-argument-ignored", later_argument, "argument UOffset, which Generals does not read", GENERALS},
    {"material/not-finite", opacity_not_finite, "the opacity of vertex material 0 is not a finite number"},
    {"material/no-texture-stage", never_unwrapped, "pass 1 has texturing switched on, but no texture stage"},
    {"material/no-texture-stage", texturing_without_textures, "pass 1", "no-textures", .severity = SEVERITY_INFO},
    {"material/no-texture-stage", sound, .variant = "staged", .passes = true},
    {"material/covered-pass", two_opaque_passes, "pass 2 is opaque, and covers pass 1"},
    {"material/covered-pass", pass_twice, "covers pass 1", "copy", .severity = SEVERITY_INFO},
    {"material/covered-pass", plain_pass_covered, "covers pass 1", "untextured", .severity = SEVERITY_INFO},
    {"material/covered-pass", added_pass, .variant = "blended", .passes = true},
    {"material/covered-pass", decal_pass, .variant = "alpha-tested", .passes = true},
    {"material/covered-pass", nearer_pass, .variant = "pass-less", .passes = true},
    {"material/list-count", no_shader_declared, "it declares 0 shaders", "no-shader", .repair = REPAIR_SAFE,
     .effect = "crash"},
    {"material/zero-opacity", clear_mesh, "vertex material 0 has an opacity of 0"},
    {"material/zero-opacity", clear_marker, "an opacity of 0", "marker", .severity = SEVERITY_INFO},
    {"material/zero-opacity", opaque_without_opacity, .variant = "opaque", .passes = true},
    {"material/mapper-argument-case", argument_in_lower_case, "argument upersec", "zero-hour",
     .options = "--game zero-hour", .repair = REPAIR_SAFE},
};

int main(void)
{
    return RUN_CASES(cases);
}
