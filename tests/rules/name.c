#include "tests/support/cases.h"
#include "tests/support/effects.h"
#include "tests/support/mesh_parts.h"

static Node *crate(Scene *scene)
{
    return add_model(scene, "crate.w3d");
}

static const char *name_of_length(size_t length, const char *ending)
{
    char *name = ARENA_ARRAY(test_arena(), char, length + 1);
    memset(name, 'a', length);
    memcpy(name + length - strlen(ending), ending, strlen(ending) + 1);
    return name;
}

static void add_named_bone(Scene *scene, const char *name)
{
    add_bone(node_find(crate(scene), W3D_HIERARCHY), name, 0, (Vec3){0, 0, 0});
}

static void bone_of_16(Scene *scene)
{
    add_named_bone(scene, "MUZZLE_FLASH_L01");
}

static void bone_of_15(Scene *scene)
{
    add_named_bone(scene, "MUZZLE_FLASH_L1");
}

static void part_of_32(Scene *scene)
{
    add_part(node_find(crate(scene), W3D_HLOD_LOD_ARRAY), name_of_length(FULL_NAME_SIZE, ""), 0);
}

static void skeleton_of_16(Scene *scene)
{
    add_channel(add_animation(scene_file(scene, "run.w3d"), "INFANTRY_MAN_SKL", "RUN", 2), 1, 0);
}

static void mesh_of_16(Scene *scene)
{
    add_mesh(scene_file(scene, "ammunition_crate.w3d"), "", "AMMUNITION_CRATE");
}

static void container_of_16(Scene *scene)
{
    add_mesh(scene_file(scene, "ammunition_crate.w3d"), "AMMUNITION_CRATE", "LID");
}

/* Returns the chunk that holds the name. */
static Node *textured(Scene *scene, const char *name)
{
    return node_find(add_texture(node_find(crate(scene), W3D_MESH), name), W3D_TEXTURE_NAME);
}

static void cut_terminator(Node *text)
{
    node_resize(text, text->data.count - 1);
}

static void plain_texture(Scene *scene)
{
    textured(scene, "wood.tga");
}

static void open_texture(Scene *scene)
{
    cut_terminator(textured(scene, "wood.tga"));
}

static void open_texture_of_256(Scene *scene)
{
    cut_terminator(textured(scene, name_of_length(256, ".tga")));
}

static void open_material(Scene *scene)
{
    cut_terminator(node_find(crate(scene), W3D_VERTEX_MATERIAL_NAME));
}

static void open_mapper_text(Scene *scene)
{
    put_bytes(node_add(node_find(crate(scene), W3D_VERTEX_MATERIAL), W3D_VERTEX_MAPPER_ARGS0), text_of("UPerSec=1"));
}

static void open_user_text(Scene *scene)
{
    put_bytes(node_add(node_find(crate(scene), W3D_MESH), W3D_MESH_USER_TEXT), text_of("breakable"));
}

static void empty_user_text(Scene *scene)
{
    node_add(node_find(crate(scene), W3D_MESH), W3D_MESH_USER_TEXT);
}

static void add_texture_property(Scene *scene, Bytes texture)
{
    Node *material = node_add(node_add(node_find(crate(scene), W3D_MESH), W3D_SHADER_MATERIALS), W3D_SHADER_MATERIAL);
    Node *header = node_add(material, W3D_SHADER_MATERIAL_HEADER);
    put_u8(header, 1);
    put_name(header, "NormalMapped.fx", FULL_NAME_SIZE);
    put_u32(header, 0);
    Node *property = node_add(material, W3D_SHADER_MATERIAL_PROPERTY);
    put_u32(property, 1);
    put_u32(property, sizeof "NormalMap");
    put_text(property, "NormalMap");
    put_u32(property, (uint32_t)texture.size);
    put_bytes(property, texture);
}

static Bytes terminated(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text) + 1};
}

static void plain_property(Scene *scene)
{
    add_texture_property(scene, terminated("wood.tga"));
}

static void open_property(Scene *scene)
{
    add_texture_property(scene, text_of("wood.tga"));
}

static void absolute_property(Scene *scene)
{
    add_texture_property(scene, terminated("/home/art/wood.tga"));
}

/* Returns the chunk that names its one part. */
static Node *add_heap(Node *file, const char *name, const char *part)
{
    Node *collection = node_add(file, W3D_COLLECTION);
    Node *header = node_add(collection, W3D_COLLECTION_HEADER);
    put_u32(header, VERSION(4, 2));
    put_name(header, name, NAME_SIZE);
    put_u32(header, 1);
    put_zeros(header, 2 * sizeof(uint32_t));
    Node *part_name = node_add(collection, W3D_COLLECTION_OBJ_NAME);
    put_text(part_name, part);
    return part_name;
}

static Node *heap_named(Scene *scene, const char *name)
{
    Node *file = scene_file(scene, "heap.w3d");
    add_mesh(file, name, "ROCK");
    return add_heap(file, name, formatted("%s.ROCK", name));
}

static void heap(Scene *scene)
{
    heap_named(scene, "heap");
}

static void renamed_heap(Scene *scene)
{
    heap_named(scene, "RUBBLE");
}

static void open_part(Scene *scene)
{
    cut_terminator(heap_named(scene, "heap"));
}

static void cut_part(Scene *scene)
{
    node_resize(heap_named(scene, "heap"), strlen("heap.RO"));
}

static void texture_of_256(Scene *scene)
{
    textured(scene, name_of_length(256, ".tga"));
}

static void texture_of_255(Scene *scene)
{
    textured(scene, name_of_length(255, ".tga"));
}

static void texture_of_246(Scene *scene)
{
    textured(scene, name_of_length(246, ".tga"));
}

static void texture_of_233(Scene *scene)
{
    textured(scene, name_of_length(233, ".tga"));
}

static void padded_texture(Scene *scene)
{
    node_resize(textured(scene, "wood.tga"), 260);
}

static void littered_material(Scene *scene)
{
    put_text(node_find(crate(scene), W3D_VERTEX_MATERIAL_NAME), name_of_length(300, ""));
}

static void empty_texture(Scene *scene)
{
    Node *info = node_add(textured(scene, "")->parent, W3D_TEXTURE_INFO);
    put_zeros(info, 3 * sizeof(uint32_t));
}

static void empty_texture_without_info(Scene *scene)
{
    textured(scene, "");
}

static void texture_of_2(Scene *scene)
{
    textured(scene, "ab");
}

static void texture_of_3(Scene *scene)
{
    textured(scene, "abc");
}

static void absolute_texture(Scene *scene)
{
    textured(scene, "C:\\Art\\wood.tga");
}

static void absolute_folder(Scene *scene)
{
    textured(scene, "C:\\Art\\");
}

static void lightmap_texture(Scene *scene)
{
    textured(scene, "level+\\0.tga");
}

static void jpeg_texture(Scene *scene)
{
    textured(scene, "wood.jpeg");
}

static void png_texture(Scene *scene)
{
    textured(scene, "wood.png");
}

static void copied_texture(Scene *scene)
{
    textured(scene, "wood.dds.001");
}

static void two_meshes(Scene *scene)
{
    add_grid_mesh(crate(scene), "CRATE", "body", 2, 1);
}

static void mesh_twice(Scene *scene)
{
    add_mesh(crate(scene), "CRATE", "BODY");
}

static void wrapped_mesh(Scene *scene)
{
    Node *file = scene_file(scene, "lamp.w3d");
    add_mesh(file, "", "LAMP");
    add_heap(file, "LAMP", "LAMP");
}

static void named_null(Scene *scene)
{
    add_mesh(scene_file(scene, "null.w3d"), "", "NULL");
}

static void model_named(Scene *scene, const char *file_name, const char *name)
{
    Node *file = add_model(scene, formatted("%s.w3d", name));
    add_channel(add_animation(file, name, name, 2), 1, 0);
    VECTOR_LAST(*scene)->name = file_name;
}

static void long_file_name(Scene *scene)
{
    model_named(scene, "supply_center_ds.w3d", "SUPPLY_CENTER_D");
}

static void file_name_of_15(Scene *scene)
{
    model_named(scene, "Supply_Center_D.W3D", "SUPPLY_CENTER_D");
}

static void renamed_file(Scene *scene)
{
    model_named(scene, "BARREL.w3d", "CRATE");
}

static void barrel(Scene *scene)
{
    model_named(scene, "BARREL.w3d", "BARREL");
}

static void dotted_file_name(Scene *scene)
{
    model_named(scene, "crate.old.w3d", "CRATE");
}

static void action_name(Scene *scene)
{
    add_channel(add_animation(scene_file(scene, "man_run.w3d"), "MAN_SKL", "ArmatureAction", 2), 1, 0);
}

static void man_run(Scene *scene)
{
    add_channel(add_animation(scene_file(scene, "man_run.w3d"), "MAN_SKL", "man_run", 2), 1, 0);
}

static void two_actions(Scene *scene)
{
    action_name(scene);
    add_channel(add_animation(scene_file(scene, "man_run.w3d"), "MAN_SKL", "Walk", 2), 1, 0);
}

static void add_listed_mesh(Node *file, const char *container, const char *name)
{
    add_mesh(file, container, name);
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), formatted("%s.%s", container, name), 0);
}

static void borrowed_part(Scene *scene)
{
    add_listed_mesh(crate(scene), "BARREL", "LID");
}

static void add_lights(Scene *scene, const char *model)
{
    Node *file = crate(scene);
    for (int i = 0; i < 2; i++) {
        add_dazzle(file, formatted("%s.LIGHT%d", model, i), "REN_HEADLIGHT");
        add_part(node_find(file, W3D_HLOD_LOD_ARRAY), formatted("crate.LIGHT%d", i), 0);
    }
}

static void lights_of_the_old_model(Scene *scene)
{
    add_lights(scene, "BARREL");
}

static void own_lights(Scene *scene)
{
    add_lights(scene, "crate");
}

static void copied_mesh(Scene *scene)
{
    add_listed_mesh(crate(scene), "CRATE", "LID.001");
}

static void copied_bone(Scene *scene)
{
    add_named_bone(scene, "MUZZLE.002");
}

static void helper_mesh(Scene *scene)
{
    add_listed_mesh(crate(scene), "CRATE", "Basic_Sphere.00");
}

static void add_bones(Scene *scene, const char *names)
{
    Node *hierarchy = node_find(crate(scene), W3D_HIERARCHY);
    for (Bytes rest = text_of(names); rest.size;)
        add_bone(hierarchy, arena_string(test_arena(), text_next_word(&rest)), 0, (Vec3){0, 0, 0});
}

static void firepoint_gap(Scene *scene)
{
    add_bones(scene, "FIREPOINT01 FirePoint02 FIREPOINT04 FIREPOINT05");
}

static void harmless_gaps(Scene *scene)
{
    add_bones(scene, "FIREPOINT02 FIREPOINT01 FIREPOINT FIREPOINTXX SMOKE01 SMOKE03");
}

static const char zero_hour[] = "[w3dlint]\ngame = zero-hour\n";

static void dotted_part(Scene *scene)
{
    add_listed_mesh(crate(scene), "CRATE", "LID.MAIN");
}

static void name_shader(Scene *scene, const char *name)
{
    Node *mesh = node_find(crate(scene), W3D_MESH);
    use_shader_material(mesh, "wood.tga");
    set_name(node_find(mesh, W3D_SHADER_MATERIAL_HEADER), 1, name, 32);
}

static void numbered_shader(Scene *scene)
{
    name_shader(scene, "001.NormalMapped.fx");
}

static void copied_shader(Scene *scene)
{
    name_shader(scene, "NormalMapped.fx.001");
}

static void plain_shader(Scene *scene)
{
    name_shader(scene, "Water.FX");
}

static const Case cases[] = {
    {"name/unterminated", bone_of_16,
     "the bone name MUZZLE_FLASH_L01 fills all 16 bytes of its field, but at most 15 fit"},
    {"name/unterminated", bone_of_15, .variant = "at-limit", .passes = true},
    {"name/unterminated", part_of_32, "the part name aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa fills all 32 bytes", "part"},
    {"name/unterminated", skeleton_of_16, "animation RUN: the skeleton name INFANTRY_MAN_SKL", "animation"},
    {"name/unterminated", mesh_of_16, "the object name AMMUNITION_CRATE", "mesh"},
    {"name/unterminated", container_of_16, "the container name AMMUNITION_CRATE", "container"},

    {"name/string-unterminated", open_texture, "the texture name wood.tga has no terminator", .repair = REPAIR_SAFE,
     .restores = plain_texture},
    {"name/string-unterminated", open_texture_of_256, "has no terminator", "no-room"},
    {"name/string-unterminated", open_material, "the material name Paint", "material", .repair = REPAIR_SAFE},
    {"name/string-unterminated", open_mapper_text, "the mapper's text UPerSec=1", "mapper", .repair = REPAIR_SAFE},
    {"name/string-unterminated", open_user_text, "the user text breakable", "user-text", .severity = SEVERITY_WARNING,
     .repair = REPAIR_SAFE},
    {"name/string-unterminated", empty_user_text, .variant = "empty-user-text", .passes = true},
    {"name/string-unterminated", open_property, "the texture name wood.tga", "shader-property",
     .severity = SEVERITY_WARNING, .repair = REPAIR_SAFE, .restores = plain_property},
    {"name/string-unterminated", open_part, "the name heap.ROCK", "part", .repair = REPAIR_SAFE, .restores = heap},
    {"name/string-unterminated", cut_part, "the name heap.RO ", "cut-part"},

    {"name/string-too-long", texture_of_256, "takes 257 bytes, but the game has room for 256"},
    {"name/string-too-long", texture_of_255, .variant = "at-limit", .passes = true},
    {"name/string-too-long", padded_texture, "wood.tga takes 260 bytes", "padded", .repair = REPAIR_SAFE,
     .restores = plain_texture},
    {"name/string-too-long", littered_material, "the material name Paint takes 307 bytes", "littered",
     .repair = REPAIR_UNSAFE},

    {"name/texture-too-short", empty_texture, "mesh BODY: a texture has no name"},
    {"name/texture-too-short", empty_texture_without_info, "a texture has no name", "without-info"},
    {"name/texture-too-short", texture_of_2, "the texture name ab has fewer than 3 characters", "two-letters"},
    {"name/texture-too-short", texture_of_3, .variant = "at-limit", .passes = true},

    {"name/texture-absolute-path", absolute_texture, "the texture C:\\Art\\wood.tga", .repair = REPAIR_UNSAFE,
     .restores = plain_texture},
    {"name/texture-absolute-path", absolute_property, "the texture /home/art/wood.tga", "shader-property",
     .repair = REPAIR_UNSAFE, .restores = plain_property},
    {"name/texture-absolute-path", absolute_folder, "is named by an absolute path", "folder"},
    {"name/texture-absolute-path", lightmap_texture, .variant = "lightmap", .passes = true},

    {"name/texture-path-overflow", texture_of_255, "has 255 characters, but after the game's folders only 246 fit",
     .settings = zero_hour},
    {"name/texture-path-overflow", texture_of_246, "only 233 fit", "language-folder", zero_hour,
     .severity = SEVERITY_WARNING},
    {"name/texture-path-overflow", texture_of_233, .variant = "at-limit", .settings = zero_hour, .passes = true},

    {"name/texture-extension", jpeg_texture, "wood.jpeg has no extension of three letters"},
    {"name/texture-extension", png_texture, "wood.png ends in neither .tga nor .dds", "png", .severity = SEVERITY_INFO,
     .advises = "it looks for wood.dds"},

    {"name/duplicate", two_meshes, "an earlier mesh in this file is also named CRATE.body"},
    {"name/duplicate", mesh_twice, "an identical mesh", "identical", .severity = SEVERITY_INFO},
    {"name/duplicate", wrapped_mesh, "collection LAMP: an earlier mesh", "wrapped", .severity = SEVERITY_INFO},
    {"name/duplicate", named_null, "belongs to the game's own empty object", "null"},

    {"name/file-name-too-long", long_file_name, "has 16 characters before its extension"},
    {"name/file-name-too-long", file_name_of_15, .variant = "at-limit", .passes = true},

    {"name/differs-from-file", renamed_file,
     "HLod CRATE: its name differs from the file's: the game looks for it in CRATE.w3d, not in BARREL.w3d",
     .repair = REPAIR_UNSAFE, .restores = barrel},
    {"name/differs-from-file", action_name, "in ArmatureAction.w3d", "animation", .advises = "rename the action to",
     .repair = REPAIR_UNSAFE, .restores = man_run},
    {"name/differs-from-file", renamed_heap, "in RUBBLE.w3d", "collection", .repair = REPAIR_UNSAFE, .restores = heap},
    {"name/differs-from-file", two_actions, "in ArmatureAction.w3d", "two-names"},
    {"name/differs-from-file", dotted_file_name, "not in crate.old.w3d", "dotted"},
    {"name/differs-from-file", borrowed_part, "mesh LID", "part", .severity = SEVERITY_INFO, .repair = REPAIR_UNSAFE},
    {"name/differs-from-file", lights_of_the_old_model,
     "it and 1 more kept the name of the old model BARREL, so the model crate does not find them", "lights",
     .repair = REPAIR_UNSAFE, .restores = own_lights},
    {"name/differs-from-file", long_file_name, .variant = "too-long", .passes = true},

    {"name/blender-suffix", copied_mesh, "the mesh LID.001 has Blender's suffix"},
    {"name/blender-suffix", copied_bone, "the bone MUZZLE.002", "bone"},
    {"name/blender-suffix", copied_texture, "the texture wood.dds.001", "texture"},
    {"name/helper-mesh", helper_mesh, "mesh Basic_Sphere.00: it has the name of the shape"},

    {"name/numbered-bone-gap", firepoint_gap,
     "there is no bone FIREPOINT03, so the game never reaches FIREPOINT04 (and 1 more)"},
    {"name/numbered-bone-gap", harmless_gaps, .variant = "harmless", .passes = true},
    {"name/dot-in-part", dotted_part, "mesh LID.MAIN: its name holds a dot, so the game does not know it as LID"},
    {"name/dot-in-part", copied_mesh, .variant = "blender-suffix", .passes = true},
    {"name/mangled-shader", numbered_shader, "its shader is called 001.NormalMapped.fx"},
    {"name/mangled-shader", copied_shader, "NormalMapped.fx.001", "copy"},
    {"name/mangled-shader", plain_shader, .variant = "plain", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
