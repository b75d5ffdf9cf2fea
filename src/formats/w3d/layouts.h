/* The records of W3D, field by field. Only the chunk table includes this. */
#pragma once

#include "formats/fields.h"

// clang-format off
#define SHADER_FIELDS \
    {"depth_compare", FIELD_U8, 1}, {"depth_write", FIELD_U8, 1}, {"unused", FIELD_UNUSED, 1}, \
    {"destination_blend", FIELD_U8, 1}, {"unused", FIELD_UNUSED, 1}, {"primary_gradient", FIELD_U8, 1}, \
    {"secondary_gradient", FIELD_U8, 1}, {"source_blend", FIELD_U8, 1}, {"texturing", FIELD_U8, 1}, \
    {"detail_color", FIELD_U8, 1}, {"detail_alpha", FIELD_U8, 1}, {"unused", FIELD_UNUSED, 1}, \
    {"alpha_test", FIELD_U8, 1}, {"unused", FIELD_UNUSED, 3}
#define TEXTURE_INFO_FIELDS \
    {"flags", FIELD_U16, 1}, {"animation_type", FIELD_U16, 1}, {"frames", FIELD_U32, 1}, \
    {"frame_rate", FIELD_F32, 1}
#define SHAPE_FIELDS \
    {"version", FIELD_VERSION, 1}, {"attributes", FIELD_FLAGS, 1}, {"name", FIELD_NAME, 32}, \
    {"center", FIELD_F32, 3}, {"extent", FIELD_F32, 3}, {"duration", FIELD_F32, 1}, {"color", FIELD_F32, 3}, \
    {"alpha", FIELD_F32, 1}

static const Layout vector_layout = LAYOUT(12, {"x", FIELD_F32, 1}, {"y", FIELD_F32, 1}, {"z", FIELD_F32, 1});
static const Layout uv_layout = LAYOUT(8, {"u", FIELD_F32, 1}, {"v", FIELD_F32, 1});
static const Layout color_layout = LAYOUT(4, {"color", FIELD_U8, 4});
static const Layout index_layout = LAYOUT(4, {"index", FIELD_U32, 1});
static const Layout short_index_layout = LAYOUT(2, {"index", FIELD_U16, 1});
static const Layout corner_indices_layout = LAYOUT(12, {"indices", FIELD_U32, 3});
static const Layout transform_layout = LAYOUT(48, {"transform", FIELD_F32, 12});
static const Layout named_header_layout = LAYOUT(20, {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16});
static const Layout mesh_header_layout = LAYOUT(116,
    {"version", FIELD_VERSION, 1}, {"attributes", FIELD_FLAGS, 1}, {"name", FIELD_NAME, 16},
    {"container", FIELD_NAME, 16}, {"triangles", FIELD_U32, 1}, {"vertices", FIELD_U32, 1},
    {"materials", FIELD_U32, 1}, {"damage_stages", FIELD_U32, 1}, {"sort_level", FIELD_I32, 1},
    {"prelit_version", FIELD_U32, 1}, {"unused", FIELD_UNUSED, 4}, {"vertex_channels", FIELD_FLAGS, 1},
    {"face_channels", FIELD_FLAGS, 1}, {"box_min", FIELD_F32, 3}, {"box_max", FIELD_F32, 3},
    {"sphere_center", FIELD_F32, 3}, {"sphere_radius", FIELD_F32, 1});
static const Layout triangle_layout = LAYOUT(32,
    {"vertices", FIELD_U32, 3}, {"surface", FIELD_U32, 1}, {"normal", FIELD_F32, 3}, {"distance", FIELD_F32, 1});
static const Layout influence_layout = LAYOUT(8,
    {"bone", FIELD_U16, 1}, {"second_bone", FIELD_U16, 1}, {"weight", FIELD_U16, 1},
    {"second_weight", FIELD_U16, 1});
static const Layout material_info_layout = LAYOUT(16,
    {"passes", FIELD_U32, 1}, {"vertex_materials", FIELD_U32, 1}, {"shaders", FIELD_U32, 1},
    {"textures", FIELD_U32, 1});
static const Layout shader_layout = LAYOUT(16, SHADER_FIELDS);
static const Layout ps2_shader_layout = LAYOUT(12,
    {"depth_compare", FIELD_U8, 1}, {"depth_write", FIELD_U8, 1}, {"primary_gradient", FIELD_U8, 1},
    {"texturing", FIELD_U8, 1}, {"alpha_test", FIELD_U8, 1}, {"blend", FIELD_U8, 4}, {"unused", FIELD_UNUSED, 3});
static const Layout vertex_material_layout = LAYOUT(32,
    {"attributes", FIELD_FLAGS, 1}, {"ambient", FIELD_U8, 4}, {"diffuse", FIELD_U8, 4}, {"specular", FIELD_U8, 4},
    {"emissive", FIELD_U8, 4}, {"shininess", FIELD_F32, 1}, {"opacity", FIELD_F32, 1},
    {"translucency", FIELD_F32, 1});
static const Layout texture_info_layout = LAYOUT(12, TEXTURE_INFO_FIELDS);
static const Layout damage_header_layout = LAYOUT(32,
    {"materials", FIELD_U32, 1}, {"vertices", FIELD_U32, 1}, {"colors", FIELD_U32, 1}, {"stage", FIELD_U32, 1},
    {"unused", FIELD_UNUSED, 16});
static const Layout damage_vertex_layout = LAYOUT(16, {"vertex", FIELD_U32, 1}, {"position", FIELD_F32, 3});
static const Layout damage_color_layout = LAYOUT(8, {"vertex", FIELD_U32, 1}, {"color", FIELD_U8, 4});
static const Layout material3_layout = LAYOUT(44,
    {"attributes", FIELD_FLAGS, 1}, {"diffuse", FIELD_U8, 4}, {"specular", FIELD_U8, 4},
    {"emissive_factors", FIELD_U8, 4}, {"ambient_factors", FIELD_U8, 4}, {"diffuse_factors", FIELD_U8, 4},
    {"specular_factors", FIELD_U8, 4}, {"shininess", FIELD_F32, 1}, {"opacity", FIELD_F32, 1},
    {"translucency", FIELD_F32, 1}, {"fog", FIELD_F32, 1});
static const Layout map3_layout = LAYOUT(8,
    {"mapping", FIELD_U16, 1}, {"frames", FIELD_U16, 1}, {"frame_rate", FIELD_F32, 1});
static const Layout shader_material_layout = LAYOUT(37,
    {"revision", FIELD_U8, 1}, {"effect", FIELD_NAME, 32}, {"technique", FIELD_I32, 1});
static const Layout shader_property_layout = LAYOUT(8, {"type", FIELD_U32, 1}, {"name_length", FIELD_U32, 1});
static const Layout deform_layout = LAYOUT(20,
    {"sets", FIELD_U32, 1}, {"alpha_passes", FIELD_U32, 1}, {"unused", FIELD_UNUSED, 12});
static const Layout deform_set_layout = LAYOUT(12,
    {"keyframes", FIELD_U32, 1}, {"flags", FIELD_FLAGS, 1}, {"unused", FIELD_UNUSED, 4});
static const Layout deform_keyframe_layout = LAYOUT(16,
    {"percent", FIELD_F32, 1}, {"vertices", FIELD_U32, 1}, {"unused", FIELD_UNUSED, 8});
static const Layout deform_vertex_layout = LAYOUT(28,
    {"vertex", FIELD_U32, 1}, {"position", FIELD_F32, 3}, {"color", FIELD_U8, 4}, {"unused", FIELD_UNUSED, 8});
static const Layout aabtree_header_layout = LAYOUT(32,
    {"nodes", FIELD_U32, 1}, {"polygons", FIELD_U32, 1}, {"unused", FIELD_UNUSED, 24});
static const Layout aabtree_node_layout = LAYOUT(32,
    {"min", FIELD_F32, 3}, {"max", FIELD_F32, 3}, {"front_or_first", FIELD_FLAGS, 1},
    {"back_or_count", FIELD_U32, 1});
static const Layout hierarchy_header_layout = LAYOUT(36,
    {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16}, {"pivots", FIELD_U32, 1}, {"center", FIELD_F32, 3});
static const Layout pivot_layout = LAYOUT(60,
    {"name", FIELD_NAME, 16}, {"parent", FIELD_I32, 1}, {"translation", FIELD_F32, 3},
    {"euler_angles", FIELD_F32, 3}, {"rotation", FIELD_F32, 4});
static const Layout raw_animation_layout = LAYOUT(44,
    {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16}, {"hierarchy", FIELD_NAME, 16},
    {"frames", FIELD_U32, 1}, {"frame_rate", FIELD_U32, 1});
static const Layout compressed_animation_layout = LAYOUT(44,
    {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16}, {"hierarchy", FIELD_NAME, 16},
    {"frames", FIELD_U32, 1}, {"frame_rate", FIELD_U16, 1}, {"flavor", FIELD_U16, 1});
static const Layout morph_animation_layout = LAYOUT(48,
    {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16}, {"hierarchy", FIELD_NAME, 16},
    {"frames", FIELD_U32, 1}, {"frame_rate", FIELD_F32, 1}, {"channels", FIELD_U32, 1});
static const Layout raw_channel_layout = LAYOUT(12,
    {"first_frame", FIELD_U16, 1}, {"last_frame", FIELD_U16, 1}, {"vector_length", FIELD_U16, 1},
    {"type", FIELD_U16, 1}, {"pivot", FIELD_U16, 1}, {"unused", FIELD_UNUSED, 2});
static const Layout bit_channel_layout = LAYOUT(9,
    {"first_frame", FIELD_U16, 1}, {"last_frame", FIELD_U16, 1}, {"type", FIELD_U16, 1}, {"pivot", FIELD_U16, 1},
    {"default", FIELD_U8, 1});
static const Layout compressed_channel_layout = LAYOUT(8,
    {"count", FIELD_U32, 1}, {"pivot", FIELD_U16, 1}, {"vector_length", FIELD_U8, 1}, {"type", FIELD_U8, 1});
static const Layout timed_bit_channel_layout = LAYOUT(8,
    {"count", FIELD_U32, 1}, {"pivot", FIELD_U16, 1}, {"type", FIELD_U8, 1}, {"default", FIELD_U8, 1});
static const Layout motion_channel_layout = LAYOUT(8,
    {"unused", FIELD_UNUSED, 1}, {"kind", FIELD_U8, 1}, {"vector_length", FIELD_U8, 1}, {"type", FIELD_U8, 1},
    {"count", FIELD_U16, 1}, {"pivot", FIELD_U16, 1});
static const Layout morph_key_layout = LAYOUT(8, {"morph_frame", FIELD_U32, 1}, {"pose_frame", FIELD_U32, 1});
static const Layout hmodel_header_layout = LAYOUT(40,
    {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16}, {"hierarchy", FIELD_NAME, 16},
    {"nodes", FIELD_U16, 1}, {"unused", FIELD_UNUSED, 2});
static const Layout hmodel_node_layout = LAYOUT(18, {"name", FIELD_NAME, 16}, {"pivot", FIELD_U16, 1});
static const Layout lodmodel_header_layout = LAYOUT(24,
    {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16}, {"levels", FIELD_U16, 1}, {"unused", FIELD_UNUSED, 2});
static const Layout lod_layout = LAYOUT(40,
    {"name", FIELD_NAME, 32}, {"min_distance", FIELD_F32, 1}, {"max_distance", FIELD_F32, 1});
static const Layout collection_header_layout = LAYOUT(32,
    {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16}, {"objects", FIELD_U32, 1},
    {"unused", FIELD_UNUSED, 8});
static const Layout placeholder_layout = LAYOUT(56,
    {"version", FIELD_VERSION, 1}, {"transform", FIELD_F32, 12}, {"name_length", FIELD_U32, 1});
static const Layout light_layout = LAYOUT(24,
    {"attributes", FIELD_FLAGS, 1}, {"unused", FIELD_UNUSED, 4}, {"ambient", FIELD_U8, 4},
    {"diffuse", FIELD_U8, 4}, {"specular", FIELD_U8, 4}, {"intensity", FIELD_F32, 1});
static const Layout spot_light_layout = LAYOUT(20,
    {"direction", FIELD_F32, 3}, {"angle", FIELD_F32, 1}, {"exponent", FIELD_F32, 1});
static const Layout spot_cone_layout = LAYOUT(8, {"outer_angle", FIELD_F32, 1}, {"inner_angle", FIELD_F32, 1});
static const Layout attenuation_layout = LAYOUT(8, {"start", FIELD_F32, 1}, {"end", FIELD_F32, 1});
static const Layout emitter_user_data_layout = LAYOUT(12,
    {"type", FIELD_U32, 1}, {"text_length", FIELD_U32, 1}, {"unused", FIELD_UNUSED, 4});
static const Layout emitter_info_layout = LAYOUT(332,
    {"texture", FIELD_NAME, 260}, {"start_size", FIELD_F32, 1}, {"end_size", FIELD_F32, 1},
    {"lifetime", FIELD_F32, 1}, {"emission_rate", FIELD_F32, 1}, {"max_emissions", FIELD_F32, 1},
    {"velocity_random", FIELD_F32, 1}, {"position_random", FIELD_F32, 1}, {"fade_time", FIELD_F32, 1},
    {"gravity", FIELD_F32, 1}, {"elasticity", FIELD_F32, 1}, {"velocity", FIELD_F32, 3},
    {"acceleration", FIELD_F32, 3}, {"start_color", FIELD_U8, 4}, {"end_color", FIELD_U8, 4});
static const Layout emitter_info2_layout = LAYOUT(124,
    {"burst_size", FIELD_U32, 1}, {"volume_class", FIELD_U32, 1}, {"volume", FIELD_F32, 3},
    {"unused", FIELD_UNUSED, 16}, {"velocity_class", FIELD_U32, 1}, {"velocity_volume", FIELD_F32, 3},
    {"unused", FIELD_UNUSED, 16}, {"outward_velocity", FIELD_F32, 1}, {"inherited_velocity", FIELD_F32, 1},
    SHADER_FIELDS, {"render_mode", FIELD_U32, 1}, {"frame_mode", FIELD_U32, 1}, {"unused", FIELD_UNUSED, 24});
static const Layout emitter_properties_layout = LAYOUT(40,
    {"color_keys", FIELD_U32, 1}, {"opacity_keys", FIELD_U32, 1}, {"size_keys", FIELD_U32, 1},
    {"color_random", FIELD_U8, 4}, {"opacity_random", FIELD_F32, 1}, {"size_random", FIELD_F32, 1},
    {"unused", FIELD_UNUSED, 16});
static const Layout emitter_line_layout = LAYOUT(64,
    {"flags", FIELD_FLAGS, 1}, {"subdivision", FIELD_U32, 1}, {"noise", FIELD_F32, 1},
    {"merge_abort_factor", FIELD_F32, 1}, {"texture_tiling", FIELD_F32, 1}, {"u_per_second", FIELD_F32, 1},
    {"v_per_second", FIELD_F32, 1}, {"unused", FIELD_UNUSED, 36});
static const Layout rotation_keys_layout = LAYOUT(16,
    {"keys", FIELD_U32, 1}, {"random", FIELD_F32, 1}, {"orientation_random", FIELD_F32, 1},
    {"unused", FIELD_UNUSED, 4});
static const Layout frame_keys_layout = LAYOUT(16,
    {"keys", FIELD_U32, 1}, {"random", FIELD_F32, 1}, {"unused", FIELD_UNUSED, 8});
static const Layout blur_keys_layout = LAYOUT(12,
    {"keys", FIELD_U32, 1}, {"random", FIELD_F32, 1}, {"unused", FIELD_UNUSED, 4});
static const Layout emitter_extra_layout = LAYOUT(40, {"start_time", FIELD_F32, 1}, {"unused", FIELD_UNUSED, 36});
static const Layout aggregate_info_layout = LAYOUT(36, {"base", FIELD_NAME, 32}, {"attachments", FIELD_U32, 1});
static const Layout attachment_layout = LAYOUT(64, {"name", FIELD_NAME, 32}, {"bone", FIELD_NAME, 32});
static const Layout replacer_header_layout = LAYOUT(4, {"replacers", FIELD_U32, 1});
static const Layout replacer_layout = LAYOUT(1492, {"unused", FIELD_UNUSED, 1480}, TEXTURE_INFO_FIELDS);
static const Layout aggregate_class_layout = LAYOUT(20,
    {"class", FIELD_U32, 1}, {"flags", FIELD_FLAGS, 1}, {"unused", FIELD_UNUSED, 12});
static const Layout hlod_header_layout = LAYOUT(40,
    {"version", FIELD_VERSION, 1}, {"levels", FIELD_U32, 1}, {"name", FIELD_NAME, 16},
    {"hierarchy", FIELD_NAME, 16});
static const Layout hlod_array_layout = LAYOUT(8, {"parts", FIELD_U32, 1}, {"max_screen_size", FIELD_F32, 1});
static const Layout hlod_part_layout = LAYOUT(36, {"bone", FIELD_U32, 1}, {"name", FIELD_NAME, 32});
static const Layout box_layout = LAYOUT(68,
    {"version", FIELD_VERSION, 1}, {"attributes", FIELD_FLAGS, 1}, {"name", FIELD_NAME, 32},
    {"color", FIELD_U8, 4}, {"center", FIELD_F32, 3}, {"extent", FIELD_F32, 3});
static const Layout null_layout = LAYOUT(48,
    {"version", FIELD_VERSION, 1}, {"attributes", FIELD_FLAGS, 1}, {"unused", FIELD_UNUSED, 8},
    {"name", FIELD_NAME, 32});
static const Layout sphere_layout = LAYOUT(164,
    SHAPE_FIELDS, {"scale", FIELD_F32, 3}, {"alpha_vector", FIELD_F32, 5}, {"texture", FIELD_NAME, 32},
    SHADER_FIELDS);
static const Layout ring_layout = LAYOUT(168,
    SHAPE_FIELDS, {"inner_scale", FIELD_F32, 2}, {"outer_scale", FIELD_F32, 2}, {"inner_extent", FIELD_F32, 2},
    {"outer_extent", FIELD_F32, 2}, {"texture", FIELD_NAME, 32}, SHADER_FIELDS, {"tiles", FIELD_I32, 1});
static const Layout sound_header_layout = LAYOUT(56,
    {"version", FIELD_VERSION, 1}, {"name", FIELD_NAME, 16}, {"flags", FIELD_FLAGS, 1},
    {"unused", FIELD_UNUSED, 32});
static const Layout shader_mesh_layout = LAYOUT(80,
    {"version", FIELD_VERSION, 1}, {"attributes", FIELD_FLAGS, 1}, {"triangles", FIELD_U32, 1},
    {"vertices", FIELD_U32, 1}, {"submeshes", FIELD_U32, 1}, {"unused", FIELD_UNUSED, 20},
    {"box_min", FIELD_F32, 3}, {"box_max", FIELD_F32, 3}, {"sphere_center", FIELD_F32, 3},
    {"sphere_radius", FIELD_F32, 1});
static const Layout shader_submesh_layout = LAYOUT(56,
    {"triangles", FIELD_U32, 1}, {"vertices", FIELD_U32, 1}, {"unused", FIELD_UNUSED, 8},
    {"box_min", FIELD_F32, 3}, {"box_max", FIELD_F32, 3}, {"sphere_center", FIELD_F32, 3},
    {"sphere_radius", FIELD_F32, 1});
// clang-format on
