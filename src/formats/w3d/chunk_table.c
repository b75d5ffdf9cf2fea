/* The one table that describes W3D. Framing, size checks, name and version checks and dumps all read it, so a new
 * chunk is a new row. Rows are sorted by id. */
#include "formats/w3d/chunk_table.h"

#include "formats/w3d/layouts.h"

#define CHUNK(chunk_name) .id = W3D_##chunk_name, .name = #chunk_name
#define IDS(...)                                                                                                       \
    {                                                                                                                  \
        (const W3dId[]){__VA_ARGS__}, COUNT_OF(((const W3dId[]){__VA_ARGS__}))                                         \
    }
#define IN(...) .parents = IDS(__VA_ARGS__)
#define NEEDS(...) .needs = IDS(__VA_ARGS__)

#define WRAPPER .shape = W3D_SHAPE_WRAPPER
#define LIST WRAPPER, .count = W3D_COUNT_CHILDREN
#define HEADED_LIST(layout, count_offset) LIST, .head = &(layout), .declares = {{W3D_COUNT_CHILDREN, count_offset, 4}}
#define RECORD(layout) .shape = W3D_SHAPE_RECORD, .head = &(layout)
#define ARRAY(layout, source) .shape = W3D_SHAPE_ARRAY, .element = &(layout), .count = W3D_COUNT_##source
#define HEADED_ARRAY(head_layout, layout, count_offset)                                                                \
    ARRAY(layout, OWN), .head = &(head_layout), .declares = {{W3D_COUNT_OWN, count_offset, 4}}
#define VARIABLE(layout) .shape = W3D_SHAPE_VARIABLE, .head = &(layout)
#define TEXT .shape = W3D_SHAPE_TEXT
#define OPAQUE .shape = W3D_SHAPE_OPAQUE

#define HEADER .rank = 1
#define VERSIONED(major, minor) .version = W3D_VERSION(major, minor)

#define MATERIAL_OWNERS                                                                                                \
    W3D_MESH, W3D_PRELIT_UNLIT, W3D_PRELIT_VERTEX, W3D_PRELIT_LIGHTMAP_MULTI_PASS, W3D_PRELIT_LIGHTMAP_MULTI_TEXTURE
#define MAP3_OWNERS W3D_MATERIAL3_DC_MAP, W3D_MATERIAL3_DI_MAP, W3D_MATERIAL3_SC_MAP, W3D_MATERIAL3_SI_MAP
#define HLOD_ARRAYS W3D_HLOD_LOD_ARRAY, W3D_HLOD_AGGREGATE_ARRAY, W3D_HLOD_PROXY_ARRAY

static const W3dType types[] = {
    {CHUNK(MESH), IN(W3D_FILE), WRAPPER, NEEDS(W3D_MESH_HEADER3, W3D_VERTICES, W3D_TRIANGLES)},
    {CHUNK(OLD_MESH_HEADER), IN(W3D_MESH), OPAQUE, .obsolete = true},
    {CHUNK(SPHERE_DEFINITION), IN(W3D_SPHERE), RECORD(sphere_layout), VERSIONED(1, 0), .version_optional = true},
    {CHUNK(RING_DEFINITION), IN(W3D_RING), RECORD(ring_layout), VERSIONED(1, 0), .version_optional = true},
    {CHUNK(VERTICES), IN(W3D_MESH), ARRAY(vector_layout, VERTICES)},
    {CHUNK(SHAPE_COLOR_KEYS), IN(W3D_SPHERE, W3D_RING), WRAPPER},
    {CHUNK(VERTEX_NORMALS), IN(W3D_MESH), ARRAY(vector_layout, VERTICES)},
    {CHUNK(SHAPE_ALPHA_KEYS), IN(W3D_SPHERE, W3D_RING), WRAPPER},
    {CHUNK(SURRENDER_NORMALS), IN(W3D_MESH), ARRAY(vector_layout, VERTICES), .obsolete = true},
    {CHUNK(SHAPE_SCALE_KEYS), IN(W3D_SPHERE, W3D_RING), WRAPPER},
    {CHUNK(TEXCOORDS), IN(W3D_MESH, W3D_TEXTURE_STAGE), ARRAY(uv_layout, VERTICES), .obsolete = true, .repeats = true},
    {CHUNK(SPHERE_VECTOR_KEYS), IN(W3D_SPHERE), WRAPPER},
    {CHUNK(RING_OUTER_SCALE_KEYS), IN(W3D_RING), WRAPPER},
    {CHUNK(OLD_MATERIALS), IN(W3D_MESH), OPAQUE, .obsolete = true},
    {CHUNK(OLD_TRIANGLES), IN(W3D_MESH), OPAQUE, .obsolete = true},
    {CHUNK(OLD_QUADRANGLES), IN(W3D_MESH), OPAQUE, .obsolete = true},
    {CHUNK(SURRENDER_TRIANGLES), IN(W3D_MESH), OPAQUE, .obsolete = true},
    {CHUNK(POV_TRIANGLES), IN(W3D_MESH), OPAQUE, .obsolete = true},
    {CHUNK(POV_QUADRANGLES), IN(W3D_MESH), OPAQUE, .obsolete = true},
    {CHUNK(MESH_USER_TEXT), IN(W3D_MESH), TEXT},
    {CHUNK(VERTEX_COLORS), IN(W3D_MESH), ARRAY(color_layout, VERTICES), .obsolete = true},
    {CHUNK(VERTEX_INFLUENCES), IN(W3D_MESH), ARRAY(influence_layout, VERTICES)},
    {CHUNK(DAMAGE), IN(W3D_MESH), WRAPPER, .repeats = true, .obsolete = true},
    {CHUNK(DAMAGE_HEADER), IN(W3D_DAMAGE), RECORD(damage_header_layout),
     .declares = {{W3D_COUNT_DAMAGED_VERTICES, 4, 4}, {W3D_COUNT_DAMAGED_COLORS, 8, 4}}},
    {CHUNK(DAMAGE_VERTICES), IN(W3D_DAMAGE), ARRAY(damage_vertex_layout, DAMAGED_VERTICES)},
    {CHUNK(DAMAGE_COLORS), IN(W3D_DAMAGE), ARRAY(damage_color_layout, DAMAGED_COLORS)},
    {CHUNK(DAMAGE_MATERIALS), IN(W3D_DAMAGE), OPAQUE},
    {CHUNK(OLD_MATERIALS2), IN(W3D_MESH), OPAQUE, .obsolete = true},
    {CHUNK(MATERIALS3), IN(W3D_MESH), WRAPPER, .count = W3D_COUNT_MATERIALS, .obsolete = true},
    {CHUNK(MATERIAL3), IN(W3D_MATERIALS3), WRAPPER, .counted = true, .rank = 1,
     NEEDS(W3D_MATERIAL3_NAME, W3D_MATERIAL3_INFO)},
    {CHUNK(MATERIAL3_NAME), IN(W3D_MATERIAL3), TEXT, HEADER},
    {CHUNK(MATERIAL3_INFO), IN(W3D_MATERIAL3), RECORD(material3_layout), .rank = 2},
    {CHUNK(MATERIAL3_DC_MAP), IN(W3D_MATERIAL3), WRAPPER, NEEDS(W3D_MAP3_FILENAME, W3D_MAP3_INFO)},
    {CHUNK(MAP3_FILENAME), IN(MAP3_OWNERS), TEXT, HEADER},
    {CHUNK(MAP3_INFO), IN(MAP3_OWNERS), RECORD(map3_layout), .rank = 2},
    {CHUNK(MATERIAL3_DI_MAP), IN(W3D_MATERIAL3), WRAPPER, NEEDS(W3D_MAP3_FILENAME, W3D_MAP3_INFO)},
    {CHUNK(MATERIAL3_SC_MAP), IN(W3D_MATERIAL3), WRAPPER, NEEDS(W3D_MAP3_FILENAME, W3D_MAP3_INFO)},
    {CHUNK(MATERIAL3_SI_MAP), IN(W3D_MATERIAL3), WRAPPER, NEEDS(W3D_MAP3_FILENAME, W3D_MAP3_INFO)},
    {CHUNK(MESH_HEADER3), IN(W3D_MESH), RECORD(mesh_header_layout), HEADER, VERSIONED(4, 2),
     .later_version = W3D_VERSION(5, 0),
     .declares = {{W3D_COUNT_TRIANGLES, 40, 4}, {W3D_COUNT_VERTICES, 44, 4}, {W3D_COUNT_MATERIALS, 48, 4}}},
    {CHUNK(TRIANGLES), IN(W3D_MESH), ARRAY(triangle_layout, TRIANGLES)},
    {CHUNK(PER_TRI_MATERIALS), IN(W3D_MESH), ARRAY(short_index_layout, TRIANGLES), .obsolete = true},
    {CHUNK(VERTEX_SHADE_INDICES), IN(W3D_MESH), ARRAY(index_layout, VERTICES)},
    {CHUNK(PRELIT_UNLIT), IN(W3D_MESH), WRAPPER},
    {CHUNK(PRELIT_VERTEX), IN(W3D_MESH), WRAPPER},
    {CHUNK(PRELIT_LIGHTMAP_MULTI_PASS), IN(W3D_MESH), WRAPPER},
    {CHUNK(PRELIT_LIGHTMAP_MULTI_TEXTURE), IN(W3D_MESH), WRAPPER},
    {CHUNK(MATERIAL_INFO), IN(MATERIAL_OWNERS), RECORD(material_info_layout)},
    {CHUNK(SHADERS), IN(MATERIAL_OWNERS), ARRAY(shader_layout, FREE), .repeats = true},
    {CHUNK(VERTEX_MATERIALS), IN(MATERIAL_OWNERS), WRAPPER, .closed = true, .repeats = true},
    {CHUNK(VERTEX_MATERIAL), IN(W3D_VERTEX_MATERIALS), WRAPPER, NEEDS(W3D_VERTEX_MATERIAL_INFO), .repeats = true},
    {CHUNK(VERTEX_MATERIAL_NAME), IN(W3D_VERTEX_MATERIAL), TEXT},
    {CHUNK(VERTEX_MATERIAL_INFO), IN(W3D_VERTEX_MATERIAL), RECORD(vertex_material_layout)},
    {CHUNK(VERTEX_MAPPER_ARGS0), IN(W3D_VERTEX_MATERIAL), TEXT},
    {CHUNK(VERTEX_MAPPER_ARGS1), IN(W3D_VERTEX_MATERIAL), TEXT},
    {CHUNK(TEXTURES), IN(MATERIAL_OWNERS), WRAPPER, .closed = true, .repeats = true},
    {CHUNK(TEXTURE), IN(W3D_TEXTURES), WRAPPER, NEEDS(W3D_TEXTURE_NAME), .repeats = true},
    {CHUNK(TEXTURE_NAME), IN(W3D_TEXTURE), TEXT},
    {CHUNK(TEXTURE_INFO), IN(W3D_TEXTURE), RECORD(texture_info_layout)},
    {CHUNK(MATERIAL_PASS), IN(MATERIAL_OWNERS), WRAPPER, .repeats = true},
    {CHUNK(VERTEX_MATERIAL_IDS), IN(W3D_MATERIAL_PASS), ARRAY(index_layout, VERTICES), .one_for_all = true,
     .repeats = true},
    {CHUNK(SHADER_IDS), IN(W3D_MATERIAL_PASS), ARRAY(index_layout, TRIANGLES), .one_for_all = true, .repeats = true},
    {CHUNK(DCG), IN(W3D_MATERIAL_PASS), ARRAY(color_layout, VERTICES), .repeats = true},
    {CHUNK(DIG), IN(W3D_MATERIAL_PASS), ARRAY(color_layout, VERTICES), .repeats = true},
    {CHUNK(SCG), IN(W3D_MATERIAL_PASS), ARRAY(color_layout, VERTICES), .repeats = true},
    {CHUNK(SHADER_MATERIAL_IDS), IN(W3D_MATERIAL_PASS), ARRAY(index_layout, TRIANGLES), .one_for_all = true,
     .games = GAMES_LATER},
    {CHUNK(TEXTURE_STAGE), IN(W3D_MATERIAL_PASS), WRAPPER, .repeats = true},
    {CHUNK(TEXTURE_IDS), IN(W3D_TEXTURE_STAGE), ARRAY(index_layout, TRIANGLES), .one_for_all = true, .repeats = true},
    {CHUNK(STAGE_TEXCOORDS), IN(W3D_TEXTURE_STAGE), ARRAY(uv_layout, VERTICES), .repeats = true},
    {CHUNK(PASS_TEXCOORDS), IN(W3D_MATERIAL_PASS), ARRAY(uv_layout, VERTICES), .games = GAMES_LATER, .repeats = true},
    {CHUNK(PER_FACE_TEXCOORD_IDS), IN(W3D_TEXTURE_STAGE), ARRAY(corner_indices_layout, TRIANGLES), .repeats = true},
    {CHUNK(SHADER_MATERIALS), IN(W3D_MESH), WRAPPER, .games = GAMES_LATER},
    {CHUNK(SHADER_MATERIAL), IN(W3D_SHADER_MATERIALS), WRAPPER, NEEDS(W3D_SHADER_MATERIAL_HEADER), .repeats = true},
    {CHUNK(SHADER_MATERIAL_HEADER), IN(W3D_SHADER_MATERIAL), RECORD(shader_material_layout), HEADER},
    {CHUNK(SHADER_MATERIAL_PROPERTY), IN(W3D_SHADER_MATERIAL), VARIABLE(shader_property_layout), .repeats = true},
    {CHUNK(DEFORM), IN(W3D_MESH), HEADED_LIST(deform_layout, 0)},
    {CHUNK(DEFORM_SET), IN(W3D_DEFORM), HEADED_LIST(deform_set_layout, 0), .counted = true},
    {CHUNK(DEFORM_KEYFRAME), IN(W3D_DEFORM_SET), HEADED_LIST(deform_keyframe_layout, 4), .counted = true},
    {CHUNK(DEFORM_DATA), IN(W3D_DEFORM_KEYFRAME), ARRAY(deform_vertex_layout, FREE), .counted = true},
    {CHUNK(TANGENTS), IN(W3D_MESH, W3D_MATERIAL_PASS), ARRAY(vector_layout, VERTICES), .games = GAMES_LATER,
     .dispensable = true},
    {CHUNK(BITANGENTS), IN(W3D_MESH, W3D_MATERIAL_PASS), ARRAY(vector_layout, VERTICES), .games = GAMES_LATER,
     .dispensable = true},
    {CHUNK(PS2_SHADERS), IN(MATERIAL_OWNERS), ARRAY(ps2_shader_layout, FREE)},
    {CHUNK(AABTREE), IN(W3D_MESH), WRAPPER, NEEDS(W3D_AABTREE_HEADER, W3D_AABTREE_POLYINDICES, W3D_AABTREE_NODES)},
    {CHUNK(AABTREE_HEADER), IN(W3D_AABTREE), RECORD(aabtree_header_layout), HEADER,
     .declares = {{W3D_COUNT_NODES, 0, 4}, {W3D_COUNT_POLYGONS, 4, 4}}},
    {CHUNK(AABTREE_POLYINDICES), IN(W3D_AABTREE), ARRAY(index_layout, POLYGONS)},
    {CHUNK(AABTREE_NODES), IN(W3D_AABTREE), ARRAY(aabtree_node_layout, NODES)},
    {CHUNK(HIERARCHY), IN(W3D_FILE), WRAPPER, NEEDS(W3D_HIERARCHY_HEADER, W3D_PIVOTS)},
    {CHUNK(HIERARCHY_HEADER), IN(W3D_HIERARCHY), RECORD(hierarchy_header_layout), HEADER, VERSIONED(4, 1),
     .declares = {{W3D_COUNT_PIVOTS, 20, 4}}},
    {CHUNK(PIVOTS), IN(W3D_HIERARCHY), ARRAY(pivot_layout, PIVOTS)},
    {CHUNK(PIVOT_FIXUPS), IN(W3D_HIERARCHY), ARRAY(transform_layout, PIVOTS)},
    {CHUNK(ANIMATION), IN(W3D_FILE), WRAPPER, NEEDS(W3D_ANIMATION_HEADER)},
    {CHUNK(ANIMATION_HEADER), IN(W3D_ANIMATION), RECORD(raw_animation_layout), HEADER, VERSIONED(4, 1)},
    {CHUNK(ANIMATION_CHANNEL), IN(W3D_ANIMATION), VARIABLE(raw_channel_layout), .repeats = true},
    {CHUNK(BIT_CHANNEL), IN(W3D_ANIMATION), VARIABLE(bit_channel_layout), .repeats = true},
    {CHUNK(COMPRESSED_ANIMATION), IN(W3D_FILE), WRAPPER, NEEDS(W3D_COMPRESSED_ANIMATION_HEADER)},
    {CHUNK(COMPRESSED_ANIMATION_HEADER), IN(W3D_COMPRESSED_ANIMATION), RECORD(compressed_animation_layout), HEADER,
     VERSIONED(0, 1), .later_version = W3D_VERSION(1, 0)},
    {CHUNK(COMPRESSED_ANIMATION_CHANNEL), IN(W3D_COMPRESSED_ANIMATION), VARIABLE(compressed_channel_layout),
     .repeats = true},
    {CHUNK(COMPRESSED_BIT_CHANNEL), IN(W3D_COMPRESSED_ANIMATION), VARIABLE(timed_bit_channel_layout), .repeats = true},
    {CHUNK(MOTION_CHANNEL), IN(W3D_COMPRESSED_ANIMATION), VARIABLE(motion_channel_layout), .games = GAMES_LATER,
     .repeats = true},
    {CHUNK(MORPH_ANIMATION), IN(W3D_FILE), LIST, NEEDS(W3D_MORPHANIM_HEADER)},
    {CHUNK(MORPHANIM_HEADER), IN(W3D_MORPH_ANIMATION), RECORD(morph_animation_layout), HEADER, VERSIONED(0, 1),
     .declares = {{W3D_COUNT_CHILDREN, 44, 4}}},
    {CHUNK(MORPHANIM_CHANNEL), IN(W3D_MORPH_ANIMATION), WRAPPER, .counted = true,
     NEEDS(W3D_MORPHANIM_POSENAME, W3D_MORPHANIM_KEYDATA)},
    {CHUNK(MORPHANIM_POSENAME), IN(W3D_MORPHANIM_CHANNEL), TEXT, HEADER},
    {CHUNK(MORPHANIM_KEYDATA), IN(W3D_MORPHANIM_CHANNEL), ARRAY(morph_key_layout, FREE), .rank = 2},
    {CHUNK(MORPHANIM_PIVOTCHANNELDATA), IN(W3D_MORPH_ANIMATION), ARRAY(index_layout, FREE)},
    {CHUNK(HMODEL), IN(W3D_FILE), LIST, NEEDS(W3D_HMODEL_HEADER)},
    {CHUNK(HMODEL_HEADER), IN(W3D_HMODEL), RECORD(hmodel_header_layout), HEADER, VERSIONED(4, 2),
     .declares = {{W3D_COUNT_CHILDREN, 36, 2}}},
    {CHUNK(NODE), IN(W3D_HMODEL), RECORD(hmodel_node_layout), .counted = true},
    {CHUNK(COLLISION_NODE), IN(W3D_HMODEL), RECORD(hmodel_node_layout), .counted = true},
    {CHUNK(SKIN_NODE), IN(W3D_HMODEL), RECORD(hmodel_node_layout), .counted = true},
    {CHUNK(HMODEL_AUX_DATA), IN(W3D_HMODEL), OPAQUE, .obsolete = true},
    {CHUNK(SHADOW_NODE), IN(W3D_HMODEL), OPAQUE, .obsolete = true, .repeats = true},
    {CHUNK(LODMODEL), IN(W3D_FILE), LIST, NEEDS(W3D_LODMODEL_HEADER)},
    {CHUNK(LODMODEL_HEADER), IN(W3D_LODMODEL), RECORD(lodmodel_header_layout), HEADER, VERSIONED(4, 2),
     .declares = {{W3D_COUNT_CHILDREN, 20, 2}}, .version_optional = true},
    {CHUNK(LOD), IN(W3D_LODMODEL), RECORD(lod_layout), .counted = true, .rank = 2},
    {CHUNK(COLLECTION), IN(W3D_FILE), LIST, NEEDS(W3D_COLLECTION_HEADER)},
    {CHUNK(COLLECTION_HEADER), IN(W3D_COLLECTION), RECORD(collection_header_layout), HEADER, VERSIONED(4, 2),
     .declares = {{W3D_COUNT_CHILDREN, 20, 4}}},
    {CHUNK(COLLECTION_OBJ_NAME), IN(W3D_COLLECTION), TEXT, .counted = true},
    {CHUNK(PLACEHOLDER), IN(W3D_COLLECTION), VARIABLE(placeholder_layout), VERSIONED(1, 0), .repeats = true},
    {CHUNK(TRANSFORM_NODE), IN(W3D_COLLECTION), VARIABLE(placeholder_layout), VERSIONED(1, 0), .repeats = true},
    {CHUNK(POINTS), IN(W3D_FILE, W3D_MESH, W3D_HMODEL, W3D_COLLECTION), ARRAY(vector_layout, FREE)},
    {CHUNK(LIGHT), IN(W3D_FILE, W3D_LIGHTSCAPE_LIGHT), WRAPPER, NEEDS(W3D_LIGHT_INFO), HEADER},
    {CHUNK(LIGHT_INFO), IN(W3D_LIGHT), RECORD(light_layout), HEADER},
    {CHUNK(SPOT_LIGHT_INFO), IN(W3D_LIGHT), RECORD(spot_light_layout)},
    {CHUNK(NEAR_ATTENUATION), IN(W3D_LIGHT), RECORD(attenuation_layout)},
    {CHUNK(FAR_ATTENUATION), IN(W3D_LIGHT), RECORD(attenuation_layout)},
    {CHUNK(SPOT_LIGHT_INFO_5_0), IN(W3D_LIGHT), RECORD(spot_cone_layout), .games = GAME_W3DHUB, .dispensable = true},
    {CHUNK(EMITTER), IN(W3D_FILE), WRAPPER,
     NEEDS(W3D_EMITTER_HEADER, W3D_EMITTER_USER_DATA, W3D_EMITTER_INFO, W3D_EMITTER_INFOV2, W3D_EMITTER_PROPS)},
    {CHUNK(EMITTER_HEADER), IN(W3D_EMITTER), RECORD(named_header_layout), HEADER, VERSIONED(2, 0)},
    {CHUNK(EMITTER_USER_DATA), IN(W3D_EMITTER), VARIABLE(emitter_user_data_layout), .rank = 2},
    {CHUNK(EMITTER_INFO), IN(W3D_EMITTER), RECORD(emitter_info_layout), .rank = 3},
    {CHUNK(EMITTER_INFOV2), IN(W3D_EMITTER), RECORD(emitter_info2_layout), .rank = 4,
     .needed_above = W3D_VERSION(1, 0)},
    {CHUNK(EMITTER_PROPS), IN(W3D_EMITTER), VARIABLE(emitter_properties_layout), .rank = 5,
     .needed_above = W3D_VERSION(1, 0)},
    {CHUNK(EMITTER_COLOR_KEYFRAME), IN(W3D_EMITTER), OPAQUE, .obsolete = true, .repeats = true},
    {CHUNK(EMITTER_OPACITY_KEYFRAME), IN(W3D_EMITTER), OPAQUE, .obsolete = true, .repeats = true},
    {CHUNK(EMITTER_SIZE_KEYFRAME), IN(W3D_EMITTER), OPAQUE, .obsolete = true, .repeats = true},
    {CHUNK(EMITTER_LINE_PROPERTIES), IN(W3D_EMITTER), RECORD(emitter_line_layout)},
    {CHUNK(EMITTER_ROTATION_KEYFRAMES), IN(W3D_EMITTER), VARIABLE(rotation_keys_layout)},
    {CHUNK(EMITTER_FRAME_KEYFRAMES), IN(W3D_EMITTER), VARIABLE(frame_keys_layout)},
    {CHUNK(EMITTER_BLUR_TIME_KEYFRAMES), IN(W3D_EMITTER), VARIABLE(blur_keys_layout)},
    {CHUNK(EMITTER_EXTRA_INFO), IN(W3D_EMITTER), RECORD(emitter_extra_layout), .games = GAME_ZERO_HOUR | GAMES_LATER,
     .dispensable = true},
    {CHUNK(AGGREGATE), IN(W3D_FILE), WRAPPER, NEEDS(W3D_AGGREGATE_HEADER, W3D_AGGREGATE_INFO)},
    {CHUNK(AGGREGATE_HEADER), IN(W3D_AGGREGATE), RECORD(named_header_layout), VERSIONED(1, 3)},
    {CHUNK(AGGREGATE_INFO), IN(W3D_AGGREGATE), HEADED_ARRAY(aggregate_info_layout, attachment_layout, 32)},
    {CHUNK(TEXTURE_REPLACER_INFO), IN(W3D_AGGREGATE), HEADED_ARRAY(replacer_header_layout, replacer_layout, 0)},
    {CHUNK(AGGREGATE_CLASS_INFO), IN(W3D_AGGREGATE), RECORD(aggregate_class_layout)},
    {CHUNK(HLOD), IN(W3D_FILE), LIST, NEEDS(W3D_HLOD_HEADER)},
    {CHUNK(HLOD_HEADER), IN(W3D_HLOD), RECORD(hlod_header_layout), HEADER, VERSIONED(1, 0),
     .declares = {{W3D_COUNT_CHILDREN, 4, 4}}},
    {CHUNK(HLOD_LOD_ARRAY), IN(W3D_HLOD), LIST, .counted = true, .rank = 2, NEEDS(W3D_HLOD_SUB_OBJECT_ARRAY_HEADER)},
    {CHUNK(HLOD_SUB_OBJECT_ARRAY_HEADER), IN(HLOD_ARRAYS), RECORD(hlod_array_layout), HEADER,
     .declares = {{W3D_COUNT_CHILDREN, 0, 4}}},
    {CHUNK(HLOD_SUB_OBJECT), IN(HLOD_ARRAYS), RECORD(hlod_part_layout), .counted = true, .rank = 2},
    {CHUNK(HLOD_AGGREGATE_ARRAY), IN(W3D_HLOD), LIST, NEEDS(W3D_HLOD_SUB_OBJECT_ARRAY_HEADER)},
    {CHUNK(HLOD_PROXY_ARRAY), IN(W3D_HLOD), LIST, NEEDS(W3D_HLOD_SUB_OBJECT_ARRAY_HEADER)},
    {CHUNK(BOX), IN(W3D_FILE), RECORD(box_layout), VERSIONED(1, 0), .later_version = W3D_VERSION(5, 0)},
    {CHUNK(SPHERE), IN(W3D_FILE), WRAPPER, .games = GAMES_ALL & ~GAME_GENERALS, NEEDS(W3D_SPHERE_DEFINITION)},
    {CHUNK(RING), IN(W3D_FILE), WRAPPER, .games = GAMES_ALL & ~GAME_GENERALS, NEEDS(W3D_RING_DEFINITION)},
    {CHUNK(NULL_OBJECT), IN(W3D_FILE), RECORD(null_layout), VERSIONED(1, 0)},
    {CHUNK(LIGHTSCAPE), IN(W3D_FILE), WRAPPER},
    {CHUNK(LIGHTSCAPE_LIGHT), IN(W3D_LIGHTSCAPE), WRAPPER, NEEDS(W3D_LIGHT, W3D_LIGHT_TRANSFORM), .repeats = true},
    {CHUNK(LIGHT_TRANSFORM), IN(W3D_LIGHTSCAPE_LIGHT), RECORD(transform_layout), .rank = 2},
    {CHUNK(DAZZLE), IN(W3D_FILE), WRAPPER, NEEDS(W3D_DAZZLE_NAME)},
    {CHUNK(DAZZLE_NAME), IN(W3D_DAZZLE), TEXT},
    {CHUNK(DAZZLE_TYPENAME), IN(W3D_DAZZLE), TEXT},
    {CHUNK(SOUNDROBJ), IN(W3D_FILE), WRAPPER, .games = GAME_RENEGADE | GAME_W3DHUB,
     NEEDS(W3D_SOUNDROBJ_HEADER, W3D_SOUNDROBJ_DEFINITION)},
    {CHUNK(SOUNDROBJ_HEADER), IN(W3D_SOUNDROBJ), RECORD(sound_header_layout), HEADER, VERSIONED(1, 0)},
    {CHUNK(SOUNDROBJ_DEFINITION), IN(W3D_SOUNDROBJ), OPAQUE, .rank = 2},
    {CHUNK(SHDMESH), IN(W3D_FILE), WRAPPER},
    {CHUNK(SHDMESH_NAME), IN(W3D_SHDMESH), TEXT},
    {CHUNK(SHDMESH_HEADER), IN(W3D_SHDMESH), RECORD(shader_mesh_layout), VERSIONED(1, 0)},
    {CHUNK(SHDMESH_USER_TEXT), IN(W3D_SHDMESH), TEXT},
    {CHUNK(SHDSUBMESH), IN(W3D_SHDMESH), WRAPPER, .repeats = true},
    {CHUNK(SHDSUBMESH_HEADER), IN(W3D_SHDSUBMESH), RECORD(shader_submesh_layout)},
    {CHUNK(SHDSUBMESH_SHADER), IN(W3D_SHDSUBMESH), WRAPPER},
    {CHUNK(SHDSUBMESH_SHADER_CLASSID), IN(W3D_SHDSUBMESH_SHADER), OPAQUE},
    {CHUNK(SHDSUBMESH_SHADER_DEF), IN(W3D_SHDSUBMESH_SHADER), OPAQUE},
    {CHUNK(SHDSUBMESH_VERTICES), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_VERTEX_NORMALS), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_TRIANGLES), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_VERTEX_SHADE_INDICES), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_UV0), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_UV1), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_TANGENT_BASIS_S), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_TANGENT_BASIS_T), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_TANGENT_BASIS_SXT), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_VERTEX_COLOR), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SHDSUBMESH_VERTEX_INFLUENCES), IN(W3D_SHDSUBMESH), OPAQUE},
    {CHUNK(SECONDARY_VERTICES), IN(W3D_MESH), ARRAY(vector_layout, VERTICES), .games = GAMES_LATER,
     .dispensable = true},
    {CHUNK(SECONDARY_NORMALS), IN(W3D_MESH), ARRAY(vector_layout, VERTICES), .games = GAMES_LATER, .dispensable = true},
    {CHUNK(LIGHTMAP_UV), IN(W3D_MESH), OPAQUE, .games = GAMES_LATER, .dispensable = true},
    {CHUNK(SHAPE_KEYS),
     IN(W3D_SHAPE_COLOR_KEYS, W3D_SHAPE_ALPHA_KEYS, W3D_SHAPE_SCALE_KEYS, W3D_SPHERE_VECTOR_KEYS,
        W3D_RING_OUTER_SCALE_KEYS),
     OPAQUE},
};

_Static_assert(COUNT_OF(types) <= W3D_MOST_TYPES, "sets of types are this wide");

const W3dType w3d_file_type = {CHUNK(FILE), WRAPPER};

W3dTypes w3d_types(void)
{
    return (W3dTypes){types, COUNT_OF(types)};
}

W3dTypes w3d_types_with_id(uint32_t id)
{
    size_t first = 0;
    for (size_t span = COUNT_OF(types); span > 1; span -= span / 2)
        first += (uint32_t)types[first + span / 2 - 1].id < id ? span / 2 : 0;
    size_t end = first;
    while (end < COUNT_OF(types) && (uint32_t)types[end].id == id)
        end++;
    return (W3dTypes){types + first, end - first};
}

bool w3d_type_belongs_in(const W3dType *type, const W3dType *parent)
{
    for (size_t i = 0; i < type->parents.count; i++) {
        if (type->parents.items[i] == parent->id)
            return true;
    }
    return false;
}

const W3dType *w3d_type_in(const W3dType *parent, uint32_t id)
{
    W3dTypes candidates = w3d_types_with_id(id);
    FOR_EACH(const W3dType, type, candidates) {
        if (w3d_type_belongs_in(type, parent))
            return type;
    }
    return NULL;
}
