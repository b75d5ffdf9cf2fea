#include "tests/support/cases.h"
#include "tests/support/mesh_parts.h"

enum {
    HIDDEN = 0x1000,
    CASTS_SHADOW = 0x8000,
    SKIN = 0x20000,
    CAMERA_Z_ORIENTED = 0x70000,
    TRIANGLE_SURFACE = 12,
    TWO_SIDED = 0x2000,
    SHADER_DESTINATION_BLEND = 3,
    SHADER_ALPHA_TEST = 12,
};

/* The unit square. */
static Node *add_crate(Scene *scene)
{
    return node_find(add_model(scene, "crate.w3d"), W3D_MESH);
}

static Node *header_of(Node *mesh)
{
    return node_find(mesh, W3D_MESH_HEADER3);
}

static void sound(Scene *scene)
{
    add_crate(scene);
}

static void vertex_not_finite(Scene *scene)
{
    set_f32(node_find(add_crate(scene), W3D_VERTICES), 44, NAN);
}

static Node *add_two_bone_skin(Scene *scene)
{
    Node *mesh = add_crate(scene);
    add_influences(mesh, 1);
    add_second_bone(mesh, 0);
    return mesh;
}

static void second_position_not_finite(Scene *scene)
{
    set_f32(node_find(add_two_bone_skin(scene), W3D_SECONDARY_VERTICES), 0, INFINITY);
}

static void normal_not_finite(Scene *scene)
{
    set_f32(node_find(add_crate(scene), W3D_VERTEX_NORMALS), 12, -INFINITY);
}

static void uv_not_finite(Scene *scene)
{
    Node *mesh = add_crate(scene);
    add_texture(mesh, "crate.tga");
    set_f32(node_find(mesh, W3D_STAGE_TEXCOORDS), 20, NAN);
}

/* Vertex 2 is on the second triangle alone, and now lies on its long side. */
static void uv_without_area(Scene *scene)
{
    uv_not_finite(scene);
    set_vec3(node_find(scene_file(scene, "crate.w3d"), W3D_VERTICES), 2 * sizeof(Vec3), (Vec3){0.5F, 0.5F, 0});
}

static void uvs_with_and_without_area(Scene *scene)
{
    uv_without_area(scene);
    set_f32(node_find(scene_file(scene, "crate.w3d"), W3D_STAGE_TEXCOORDS), 24, NAN);
}

static void no_normals(Scene *scene)
{
    node_remove(node_find(add_crate(scene), W3D_VERTEX_NORMALS));
}

static void set_first_normal(Scene *scene, float length)
{
    set_vec3(node_find(add_crate(scene), W3D_VERTEX_NORMALS), 0, (Vec3){0, 0, length});
}

static void long_normal(Scene *scene)
{
    set_first_normal(scene, 3);
}

static void zero_normal(Scene *scene)
{
    set_first_normal(scene, 0);
}

static void rounded_normal(Scene *scene)
{
    set_first_normal(scene, 1.01F);
}

static void corners_in_line(Scene *scene)
{
    set_vec3(node_find(add_crate(scene), W3D_VERTICES), sizeof(Vec3), (Vec3){0.3F, 0.3F, 0});
}

static void in_line_across_bones(Scene *scene)
{
    corners_in_line(scene);
    set_u16(add_influences(node_find(scene_file(scene, "crate.w3d"), W3D_MESH), 1), 8, 0);
}

static void set_surface(Scene *scene, uint32_t surface)
{
    set_u32(node_find(add_crate(scene), W3D_TRIANGLES), TRIANGLE_SURFACE, surface);
}

static void surface_31(Scene *scene)
{
    set_surface(scene, 31);
}

static void surface_32(Scene *scene)
{
    set_surface(scene, 32);
}

static void surface_48(Scene *scene)
{
    set_surface(scene, 48);
}

static void no_triangles(Scene *scene)
{
    add_grid_mesh(scene_file(scene, "line.w3d"), "", "LINE", 2, 0);
}

static void set_sort_level(Scene *scene, uint32_t level)
{
    set_u32(header_of(add_crate(scene)), HEADER_SORT_LEVEL, level);
}

static void sort_level_32(Scene *scene)
{
    set_sort_level(scene, 32);
}

static void sort_level_33(Scene *scene)
{
    set_sort_level(scene, 33);
}

static void negative_sort_level(Scene *scene)
{
    set_sort_level(scene, UINT32_MAX);
}

static void hub_geometry(Scene *scene)
{
    add_mesh_attributes(add_crate(scene), CAMERA_Z_ORIENTED);
}

static void small_box(Scene *scene)
{
    set_f32(header_of(add_crate(scene)), HEADER_BOX_MAX, 0.5F);
}

static void rounded_box(Scene *scene)
{
    set_f32(header_of(add_crate(scene)), HEADER_BOX_MAX, 0.9999F);
}

static void inverted_box(Scene *scene)
{
    Node *header = header_of(add_crate(scene));
    set_f32(header, HEADER_BOX_MIN, 5);
    set_f32(header, HEADER_BOX_MAX, -5);
}

static void roomy_box(Scene *scene)
{
    set_f32(header_of(add_crate(scene)), HEADER_BOX_MIN, -3);
}

static void roomy_box_cut_short(Scene *scene)
{
    Node *header = header_of(add_crate(scene));
    set_f32(header, HEADER_BOX_MIN, -3);
    set_f32(header, HEADER_BOX_MAX, 0.5F);
}

static void small_sphere(Scene *scene)
{
    set_f32(header_of(add_crate(scene)), HEADER_SPHERE_RADIUS, 0.5F);
}

static void distant_sphere(Scene *scene)
{
    set_f32(header_of(add_crate(scene)), HEADER_SPHERE_CENTER, 40);
}

static void bounds_not_finite(Scene *scene)
{
    Node *header = header_of(add_crate(scene));
    set_f32(header, HEADER_BOX_MIN, NAN);
    set_f32(header, HEADER_SPHERE_RADIUS, INFINITY);
}

static void unmarked_skin(Scene *scene)
{
    Node *mesh = add_crate(scene);
    add_influences(mesh, 1);
    set_u32(header_of(mesh), MESH_ATTRIBUTES, 0);
    set_f32(header_of(mesh), HEADER_BOX_MAX, 0.5F);
}

/* A strip with twice as many vertices as it has columns and two more, cut to that many triangles. */
static Node *add_strip(Scene *scene, uint32_t columns, uint32_t triangles)
{
    Node *mesh = add_grid_mesh(scene_file(scene, "road.w3d"), "", "ROAD", columns, 1);
    node_resize(node_find(mesh, W3D_TRIANGLES), (size_t)triangles * TRIANGLE_SIZE);
    set_u32(header_of(mesh), MESH_TRIANGLES, triangles);
    return mesh;
}

static Node *add_strip_of_vertices(Scene *scene, uint32_t vertices)
{
    Node *mesh = add_strip(scene, vertices / 2, 1);
    Node *triangle = node_find(mesh, W3D_TRIANGLES);
    set_u32(triangle, 8, vertices - 1);
    node_resize(node_find(mesh, W3D_VERTICES), vertices * sizeof(Vec3));
    node_resize(node_find(mesh, W3D_VERTEX_NORMALS), vertices * sizeof(Vec3));
    node_resize(node_find(mesh, W3D_VERTEX_SHADE_INDICES), vertices * sizeof(uint32_t));
    set_u32(header_of(mesh), MESH_VERTICES, vertices);
    return mesh;
}

static void most_triangles(Scene *scene)
{
    add_strip(scene, 10923, 21845);
}

static void too_many_triangles(Scene *scene)
{
    add_strip(scene, 10923, 21846);
}

static void too_many_hidden_triangles(Scene *scene)
{
    add_mesh_attributes(add_strip(scene, 10923, 21846), HIDDEN);
}

static void most_triangles_for_two_passes(Scene *scene)
{
    add_pass(add_strip(scene, 5462, 10922));
}

static void too_many_for_two_passes(Scene *scene)
{
    add_pass(add_strip(scene, 5462, 10923));
}

static void most_vertices(Scene *scene)
{
    add_strip_of_vertices(scene, 65535);
}

static void too_many_vertices(Scene *scene)
{
    add_strip_of_vertices(scene, 65536);
}

static void skin_without_bones(Scene *scene)
{
    add_mesh_attributes(add_crate(scene), SKIN);
}

static void two_bone_skin(Scene *scene)
{
    add_two_bone_skin(scene);
}

static void lost_weight(Scene *scene)
{
    set_u16(node_find(add_two_bone_skin(scene), W3D_VERTEX_INFLUENCES), 4, 48);
}

static void truncated_weight(Scene *scene)
{
    set_u16(node_find(add_two_bone_skin(scene), W3D_VERTEX_INFLUENCES), 4, 49);
}

static void no_second_positions(Scene *scene)
{
    Node *mesh = add_two_bone_skin(scene);
    node_remove(node_find(mesh, W3D_SECONDARY_VERTICES));
    node_remove(node_find(mesh, W3D_SECONDARY_NORMALS));
    set_u32(node_find(mesh, W3D_VERTEX_INFLUENCES), 4, 100);
}

static void huge_caster(Scene *scene)
{
    add_strip_of_vertices(scene, 16385);
}

static void huge_alpha_tested_mesh(Scene *scene)
{
    set_u8(node_find(add_strip_of_vertices(scene, 16385), W3D_SHADERS), SHADER_ALPHA_TEST, 1);
}

static void huge_flagged_skin(Scene *scene)
{
    Node *mesh = add_strip_of_vertices(scene, 16385);
    add_influences(mesh, 0);
    add_mesh_attributes(mesh, CASTS_SHADOW);
}

static void large_caster(Scene *scene)
{
    add_strip_of_vertices(scene, 6554);
}

/* At both limits: all vertices beyond 6553 lie where the first does. */
static void largest_caster(Scene *scene)
{
    Node *vertices = node_find(add_strip_of_vertices(scene, 16384), W3D_VERTICES);
    for (size_t i = 6553; i < 16384; i++)
        set_vec3(vertices, i * sizeof(Vec3), (Vec3){-0.0F, 0, 0});
}

static void add_casters(Scene *scene, uint32_t count)
{
    Node *level = node_find(add_model(scene, "crate.w3d"), W3D_HLOD_LOD_ARRAY);
    for (uint32_t i = 1; i < count; i++)
        add_part(level, "CRATE.BODY", 1);
}

static void most_casters(Scene *scene)
{
    add_casters(scene, 160);
    Node *file = scene_file(scene, "crate.w3d");
    node_move_before(add_box(file, "CRATE.BOUNDINGBOX"), node_find(file, W3D_HLOD));
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), "CRATE.BOUNDINGBOX", 0);
}

static void too_many_casters(Scene *scene)
{
    add_casters(scene, 161);
}

#define AT_LIMIT .variant = "at-limit", .passes = true
#define GROWN .repair = REPAIR_SAFE, .restores = sound
#define RENEGADE .options = "--game renegade"
#define ZERO_HOUR .options = "--game zero-hour"

static void zero_and_long_normals(Scene *scene)
{
    Node *normals = node_find(add_crate(scene), W3D_VERTEX_NORMALS);
    set_vec3(normals, 0, (Vec3){0, 0, 0});
    set_vec3(normals, sizeof(Vec3), (Vec3){0, 0, 3});
}

static void set_first_weight(Scene *scene, uint32_t weight)
{
    set_u16(node_find(add_two_bone_skin(scene), W3D_VERTEX_INFLUENCES), 4, weight);
}

static void weights_of_70(Scene *scene)
{
    set_first_weight(scene, 20);
}

static void weights_of_90(Scene *scene)
{
    set_first_weight(scene, 40);
}

static void weights_of_111(Scene *scene)
{
    set_first_weight(scene, 61);
}

static void lone_weight_of_70(Scene *scene)
{
    set_u16(add_influences(add_crate(scene), 1), 4, 70);
}

/* A tetrahedron whose faces each have vertices of their own, as at seams. A negative scale mirrors it. */
static Node *add_rock(Scene *scene, const char *name, float scale)
{
    static const uint32_t faces[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    const Vec3 tips[] = {{0, 0, 0}, {scale, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Node *mesh = add_grid_mesh(scene_file(scene, formatted("%s.w3d", name)), "", name, 5, 1);
    Node *triangles = node_find(mesh, W3D_TRIANGLES);
    node_resize(triangles, (size_t)4 * TRIANGLE_SIZE);
    set_u32(header_of(mesh), MESH_TRIANGLES, 4);
    set_vec3(header_of(mesh), HEADER_BOX_MIN, (Vec3){-1, 0, 0});
    set_vec3(header_of(mesh), HEADER_BOX_MAX, (Vec3){1, 1, 1});
    set_f32(header_of(mesh), HEADER_SPHERE_RADIUS, 5);
    for (size_t i = 0; i < COUNT_OF(faces); i++) {
        set_vec3(node_find(mesh, W3D_VERTICES), i * sizeof(Vec3), tips[faces[i]]);
        set_u32(triangles, i / 3 * TRIANGLE_SIZE + i % 3 * sizeof(uint32_t), (uint32_t)i);
    }
    return mesh;
}

static void rock(Scene *scene)
{
    add_rock(scene, "rock", 1);
}

static void mirrored_rock(Scene *scene)
{
    set_f32(node_find(add_rock(scene, "rock", -1), W3D_VERTICES), 0, -0.0F);
}

static void sky(Scene *scene)
{
    add_rock(scene, "nightsky", -1);
}

static void open_cave(Scene *scene)
{
    set_f32(node_find(add_rock(scene, "cave", -1), W3D_VERTICES), 0, 0.2F);
}

static void two_sided_rock(Scene *scene)
{
    add_mesh_attributes(add_rock(scene, "rock", -1), TWO_SIDED);
}

static void glow(Scene *scene)
{
    set_u8(node_find(add_rock(scene, "glow", -1), W3D_SHADERS), SHADER_DESTINATION_BLEND, 1);
}

static void put_on_root(Scene *scene, size_t vertex)
{
    set_u16(add_influences(add_crate(scene), 1), vertex * 8, 0);
}

static void third_vertex_on_root(Scene *scene)
{
    put_on_root(scene, 2);
}

static void first_vertex_on_root(Scene *scene)
{
    put_on_root(scene, 0);
}

static const Case cases[] = {
    {"mesh/vertex-not-finite", vertex_not_finite, "the position of vertex 3 is not a finite number"},
    {"mesh/vertex-not-finite", second_position_not_finite, "the second position of vertex 0", "second-bone",
     .elements = "vertices:[0]"},
    {"mesh/normal-not-finite", normal_not_finite, "the normal of vertex 1 is not a finite number"},
    {"mesh/uv-not-finite", uv_not_finite, "the UV of vertex 2 is not a finite number"},
    {"mesh/uv-not-finite", uv_without_area, "the UV of vertex 2", "no-area", .severity = SEVERITY_INFO},
    {"mesh/uv-not-finite", uvs_with_and_without_area, "the UV of vertex 3", "some-area", .elements = "vertices:[2,3]"},
    {"mesh/no-normals", no_normals, "none of its 4 vertices has a normal"},
    {"mesh/normal-not-unit", long_normal, "vertex 0 has length 3, not 1", .repair = REPAIR_UNSAFE, .restores = sound},
    {"mesh/normal-not-unit", zero_and_long_normals, "vertex 1 has length 3, not 1", "beside-zero",
     .repair = REPAIR_UNSAFE, .restores = zero_normal},
    {"mesh/normal-not-unit", rounded_normal, AT_LIMIT},
    {"mesh/normal-not-unit", normal_not_finite, .variant = "not-finite", .passes = true},
    {"mesh/zero-normal", zero_normal, "the normal of vertex 0 has length 0"},
    {"mesh/degenerate-triangle", corners_in_line, "triangle 0 (vertices 0, 1 and 3) has no area"},
    {"mesh/degenerate-triangle", in_line_across_bones, .variant = "across-bones", .passes = true},
    {"mesh/degenerate-triangle", vertex_not_finite, .variant = "not-finite", .passes = true},
    {"mesh/unknown-surface", surface_32, "has surface type 32, but Renegade knows only 0 to 31", RENEGADE},
    {"mesh/unknown-surface", surface_32, "Zero Hour knows only", "unused", ZERO_HOUR, .severity = SEVERITY_INFO},
    {"mesh/unknown-surface", surface_48, "the game knows only 0 to 47", "any", .severity = SEVERITY_WARNING},
    {"mesh/unknown-surface", surface_31, AT_LIMIT, RENEGADE},
    {"mesh/empty", no_triangles, "it has 3 vertices and 0 triangles"},
    {"mesh/sort-level", sort_level_33, "its sort level is 33, outside 0 to 32"},
    {"mesh/sort-level", negative_sort_level, "its sort level is -1", "negative"},
    {"mesh/sort-level", sort_level_32, AT_LIMIT},
    {"mesh/unknown-geometry-type", hub_geometry, "its geometry type is 7, but Renegade knows only 0 to 6", RENEGADE},
    {"mesh/unknown-geometry-type", hub_geometry, AT_LIMIT},
    {"mesh/wrong-bounds", small_box, "box is (0, 0, 0) to (0.5, 1, 0), but its vertices span (0, 0, 0) to (1, 1, 0)",
     GROWN, .elements = "vertices:[1,3]", .advises = "Apply > Scale"},
    {"mesh/wrong-bounds", inverted_box, "box is (5, 0, 0) to (-5, 1, 0)", "inverted", GROWN},
    {"mesh/wrong-bounds", roomy_box_cut_short, "box is (-3, 0, 0)", "roomy", .repair = REPAIR_SAFE,
     .restores = roomy_box},
    {"mesh/wrong-bounds", small_sphere, "radius 0.5, but a vertex lies 0.707107 from the centre", "sphere", GROWN,
     .elements = "vertices:[0,1,2,3]"},
    {"mesh/wrong-bounds", distant_sphere, "a vertex lies 40.0031 from the centre", "distant-sphere", GROWN},
    {"mesh/wrong-bounds", bounds_not_finite, "its bounding box is not finite (and 1 more)", "not-finite", GROWN},
    {"mesh/wrong-bounds", rounded_box, AT_LIMIT},
    {"mesh/wrong-bounds", unmarked_skin, .variant = "skin", .passes = true},
    {"mesh/too-many-triangles", too_many_triangles, "21846 triangles, over the limit of 21845 for a mesh with 1 pass"},
    {"mesh/too-many-triangles", too_many_for_two_passes, "limit of 10922 for a mesh with 2 passes", "two-passes"},
    {"mesh/too-many-triangles", too_many_hidden_triangles, "21846 triangles", "hidden", .severity = SEVERITY_WARNING},
    {"mesh/too-many-triangles", too_many_triangles, "21846 triangles", "bfme2", .options = "--game bfme2",
     .severity = SEVERITY_WARNING},
    {"mesh/too-many-triangles", most_triangles, AT_LIMIT},
    {"mesh/too-many-triangles", most_triangles_for_two_passes, .variant = "two-passes-at-limit", .passes = true},
    {"mesh/too-many-vertices", too_many_vertices, "it has 65536 vertices, over the limit of 65535"},
    {"mesh/too-many-vertices", most_vertices, AT_LIMIT},
    {"mesh/skin-without-bones", skin_without_bones, "it is a skin, but none of its 4 vertices has a bone"},
    {"mesh/unmarked-skin", unmarked_skin, "its vertices have bones, but it is not marked as a skin"},
    {"mesh/weight-sum", lost_weight, "the weights of vertex 0 add up to 98%, not 100%", .severity = SEVERITY_INFO},
    {"mesh/weight-sum", truncated_weight, AT_LIMIT},
    {"mesh/no-second-positions", no_second_positions, "vertex 1 has a second bone", .elements = "vertices:[1,2,3]"},
    {"mesh/no-second-positions", two_bone_skin, .variant = "present", .passes = true},
    {"mesh/second-bone-ignored", two_bone_skin, "50% of its weight to a second bone, but Zero Hour uses only one",
     ZERO_HOUR},
    {"mesh/second-bone-ignored", two_bone_skin, .variant = "any", .passes = true},
    {"mesh/shadow-too-many-vertices", huge_caster, "16385 vertices, over the limit of 16384", ZERO_HOUR},
    {"mesh/shadow-too-many-vertices", large_caster, "6554 vertices after welding, over the limit of 6553", "welded",
     ZERO_HOUR},
    {"mesh/shadow-too-many-vertices", huge_flagged_skin, "16385 vertices", "skin", .options = "--game generals"},
    {"mesh/shadow-too-many-vertices", huge_flagged_skin, .variant = "skin-skipped", .passes = true, ZERO_HOUR},
    {"mesh/shadow-too-many-vertices", huge_alpha_tested_mesh, .variant = "no-caster", .passes = true, ZERO_HOUR},
    {"mesh/shadow-too-many-vertices", largest_caster, AT_LIMIT, ZERO_HOUR},
    {"mesh/shadow-too-many-meshes", too_many_casters, "161 of its meshes cast a shadow, over the limit of 160",
     ZERO_HOUR},
    {"mesh/shadow-too-many-meshes", most_casters, AT_LIMIT, ZERO_HOUR},
    {"mesh/weight-sum", weights_of_70, "add up to 70%", "far-off"},
    {"mesh/weight-sum", weights_of_90, "add up to 90%", "slightly-off", .severity = SEVERITY_INFO},
    {"mesh/weight-sum", weights_of_111, "add up to 111%", "too-high"},
    {"mesh/weight-sum", lone_weight_of_70, "add up to 70%", "one-bone"},
    {"mesh/inside-out", mirrored_rock, "it is closed, but its 4 triangles face inward"},
    {"mesh/inside-out", sky, "face inward", "sky", .severity = SEVERITY_INFO},
    {"mesh/inside-out", rock, .variant = "outward", .passes = true},
    {"mesh/inside-out", open_cave, .variant = "open", .passes = true},
    {"mesh/inside-out", two_sided_rock, .variant = "two-sided", .passes = true},
    {"mesh/inside-out", glow, .variant = "blended", .passes = true},
    {"mesh/partly-unskinned", third_vertex_on_root, "vertex 2 follows no bone but the root"},
    {"mesh/partly-unskinned", first_vertex_on_root, .variant = "sorted", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
