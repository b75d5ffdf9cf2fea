#include "tests/support/archives.h"
#include "tests/support/cases.h"
#include "tests/support/effects.h"
#include "tests/support/images.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/ms3d_builder.h"

#define ALONE "[w3dlint]\nbase = none\n"

static void names_tga(Scene *scene)
{
    add_textured_model(scene, "crate.w3d", "planks.tga");
}

static Node *with_dds(Scene *scene, uint32_t width, uint32_t height)
{
    names_tga(scene);
    return add_dds(scene, "textures/Planks.DDS", width, height);
}

static Node *with_tga(Scene *scene, uint32_t width, uint32_t height)
{
    names_tga(scene);
    return add_tga(scene, "planks.tga", width, height);
}

static void sound_dds(Scene *scene)
{
    with_dds(scene, 8, 8);
}

static void tga_shorter_than_footer(Scene *scene)
{
    node_resize(with_tga(scene, 1, 1), 25);
}

static void tga_as_long_as_footer(Scene *scene)
{
    node_resize(with_tga(scene, 1, 1), 26);
}

static void misspelt(Scene *scene)
{
    names_tga(scene);
    add_dds(scene, "blanks.dds", 4, 4);
    add_dds(scene, "plaster.dds", 4, 4);
}

static void dds_for_tga(Scene *scene)
{
    add_textured_model(scene, "crate.w3d", "planks.dds");
    add_tga(scene, "planks.tga", 4, 4);
}

static void only_source(Scene *scene)
{
    names_tga(scene);
    scene_text(scene, "planks.psd", "8BPS");
}

static void only_jpeg(Scene *scene)
{
    names_tga(scene);
    scene_text(scene, "planks.jpg", "\xFF\xD8\xFF");
}

static void long_extension(Scene *scene)
{
    add_textured_model(scene, "crate.w3d", "planks.tiff");
    add_dds(scene, "planks.dds", 4, 4);
}

static void in_other_folder(Scene *scene)
{
    add_textured_model(scene, "crate.w3d", "wood\\planks.tga");
    add_dds(scene, "oldwood/planks.dds", 4, 4);
}

static void in_named_folder(Scene *scene)
{
    in_other_folder(scene);
    add_dds(scene, "art/Wood/planks.dds", 4, 4);
}

static void used_twice(Scene *scene)
{
    names_tga(scene);
    add_texture(add_mesh(scene_file(scene, "crate.w3d"), "CRATE", "LID"), "PLANKS.TGA");
}

static void shader_material(Scene *scene)
{
    use_shader_material(node_find(add_model(scene, "crate.w3d"), W3D_MESH), "planks.tga");
}

static void old_material(Scene *scene)
{
    use_obsolete_materials(node_find(add_model(scene, "crate.w3d"), W3D_MESH), "planks.tga");
}

static void emitter(Scene *scene)
{
    add_emitter(scene_file(scene, "smoke.w3d"), "SMOKE", "puff.tga");
}

static void sphere(Scene *scene)
{
    add_sphere(scene_file(scene, "shield.w3d"), "SHIELD", "glow.tga");
}

static void ring(Scene *scene)
{
    add_ring(scene_file(scene, "wave.w3d"), "WAVE", "glow.tga");
}

static void add_chest(Scene *scene, const char *texture, const char *alpha_map)
{
    Ms3dDraft *draft = draft_chest();
    draft->materials.items[0].texture = texture;
    draft->materials.items[0].alpha_map = alpha_map;
    add_ms3d(scene, "models/chest.ms3d", draft);
    add_tga(scene, "skins/wood.tga", 3, 5);
}

static void chest_sound(Scene *scene)
{
    add_chest(scene, "..\\skins\\wood.tga", ".\\..\\skins/wood.tga");
}

static void chest_wrong_folder(Scene *scene)
{
    add_chest(scene, "wood.tga", "");
}

static void chest_without_alpha(Scene *scene)
{
    add_chest(scene, "", "holes.bmp");
}

static void chest_absolute(Scene *scene)
{
    add_chest(scene, "C:\\art\\lid.png", "");
    scene_text(scene, "models/lid.png", "\x89PNG");
}

static void chest_other_case(Scene *scene)
{
    add_chest(scene, "..\\Skins\\WOOD.tga", "");
}

static void chest_outside(Scene *scene)
{
    add_chest(scene, "..\\..\\wood.tga", "");
}

static void chest_cut(Scene *scene)
{
    chest_sound(scene);
    node_resize(scene_file(scene, "skins/wood.tga"), 40);
}

static void both_forms(Scene *scene)
{
    sound_dds(scene);
    add_tga(scene, "planks.tga", 4, 4);
}

static void bump_map(Scene *scene)
{
    both_forms(scene);
    Node *info = node_add(node_find(scene_file(scene, "crate.w3d"), W3D_TEXTURE), W3D_TEXTURE_INFO);
    put_u32(info, 0x1000);
    put_u32(info, 1);
    put_f32(info, 15);
}

static void two_images(Scene *scene)
{
    sound_dds(scene);
    add_dds(scene, "winter/planks.dds", 4, 4);
}

static void two_copies(Scene *scene)
{
    sound_dds(scene);
    add_dds(scene, "winter/planks.dds", 8, 8);
    add_dds(scene, "Data/German/Art/Textures/planks.dds", 4, 4);
}

static void leftover(Scene *scene)
{
    sound_dds(scene);
    add_tga(scene, "old planks.tga", 4, 4);
    scene_text(scene, "buttons.ini", "MappedImage Crate\n  ; Texture = old planks.tga\nEnd\n");
}

static void named_by_ini(Scene *scene)
{
    leftover(scene);
    scene_text(scene, "menu.wnd", "IMAGE: \"OLD PLANKS.tga\"\r\n");
}

/* Of five levels the game reads those of 16, 8 and 4 pixels: 21 blocks. */
static void levels_in(Scene *scene, size_t size)
{
    Node *file = with_dds(scene, 16, 16);
    set_u32(file, DDS_LEVEL_COUNT, 5);
    set_bytes(file, DDS_FORMAT, text_of("DXT5"));
    node_resize(file, size);
}

static void cut_dds(Scene *scene)
{
    levels_in(scene, DDS_PIXELS + 21 * 16 - 1);
}

static void without_smallest_levels(Scene *scene)
{
    levels_in(scene, DDS_PIXELS + 21 * 16);
}

static void cut_header(Scene *scene)
{
    node_resize(with_dds(scene, 4, 4), 100);
}

static void cut_tga(Scene *scene)
{
    node_resize(with_tga(scene, 4, 4), TGA_PIXELS + 47);
}

static void cut_runs(Scene *scene)
{
    Node *file = with_tga(scene, 16, 16);
    set_u8(file, TGA_IMAGE_TYPE, 10);
    node_resize(file, TGA_PIXELS + 7);
}

static void uncompressed(Scene *scene)
{
    set_u32(with_dds(scene, 4, 4), DDS_FORMAT, 0);
}

static void newer_format(Scene *scene)
{
    set_bytes(with_dds(scene, 4, 4), DDS_FORMAT, text_of("DX10"));
}

static void floating_point(Scene *scene)
{
    set_u32(with_dds(scene, 4, 4), DDS_FORMAT, 113);
}

static void wrong_header_size(Scene *scene)
{
    set_u32(with_dds(scene, 4, 4), DDS_SIZE_FIELD, 24);
}

static void no_pixels(Scene *scene)
{
    with_dds(scene, 0, 4);
}

static void renamed_png(Scene *scene)
{
    names_tga(scene);
    scene_text(scene, "planks.tga", "\x89PNG\r\n");
}

static void renamed_dds(Scene *scene)
{
    names_tga(scene);
    add_dds(scene, "planks.tga", 4, 4);
}

static void lfs_pointer(Scene *scene)
{
    names_tga(scene);
    scene_text(scene, "planks.dds", "version https://git-lfs.github.com/spec/v1\n");
}

static void coded_gray(Scene *scene)
{
    set_u8(with_tga(scene, 4, 4), TGA_IMAGE_TYPE, 11);
}

static void odd_depth(Scene *scene)
{
    set_u8(with_tga(scene, 4, 4), TGA_PIXEL_DEPTH, 15);
}

static void palette_of(Scene *scene, uint32_t colors)
{
    Node *file = with_tga(scene, 4, 4);
    set_u8(file, TGA_HAS_COLOR_MAP, 1);
    set_u8(file, TGA_IMAGE_TYPE, 1);
    set_u16(file, TGA_COLOR_MAP_LENGTH, colors);
    set_u8(file, TGA_COLOR_MAP_DEPTH, 32);
    set_u8(file, TGA_PIXEL_DEPTH, 8);
    node_resize(file, TGA_PIXELS + (size_t)colors * 4 + 16);
}

static void long_palette(Scene *scene)
{
    palette_of(scene, 257);
}

static void full_palette(Scene *scene)
{
    palette_of(scene, 256);
}

static void odd_dds(Scene *scene)
{
    with_dds(scene, 12, 8);
}

static void odd_tga(Scene *scene)
{
    with_tga(scene, 4, 5);
}

static void narrow_dds(Scene *scene)
{
    with_dds(scene, 64, 4);
}

static void narrow_tga(Scene *scene)
{
    with_tga(scene, 1, 16);
}

static void slim_dds(Scene *scene)
{
    with_dds(scene, 4, 32);
}

static void compressed_team_color(Scene *scene)
{
    add_textured_model(scene, "ranger.w3d", "zhca_ranger.tga");
    add_dds(scene, "zhca_ranger.dds", 4, 4);
}

static void chest_absolute_alone(Scene *scene)
{
    add_chest(scene, "C:\\art\\lid.png", "");
}

static void with_jpeg(Scene *scene, const char *text)
{
    names_tga(scene);
    scene_text(scene, "planks.jpg", text);
}

static void cut_jpeg(Scene *scene)
{
    with_jpeg(scene, "\xFF\xD8\xFF\xE0");
}

static void empty_jpeg(Scene *scene)
{
    with_jpeg(scene, "");
}

static void cut_png(Scene *scene)
{
    add_chest(scene, "wood.png", "");
    scene_text(scene, "models/wood.png", "\x89PNG\r\n\x1A\n");
}

static void compressed_member(Scene *scene)
{
    Scene members = {0};
    add_textured_model(&members, "Art/W3D/crate.w3d", "planks.tga");
    add_packed(&members, "Art/Textures/planks.tga", "\x10\xFB...");
    add_big(scene, "mod.big", &members);
}

static const Case cases[] = {
    {NULL, sound_dds, .variant = "textured-model", .settings = ALONE},
    {NULL, chest_sound, .variant = "textured-ms3d"},

    {"texture/missing", misspelt,
     "texture planks.tga: mesh BODY uses it, but there is no such file; did you mean blanks.dds?", .settings = ALONE,
     .severity = SEVERITY_WARNING},
    {"texture/missing", misspelt, .variant = "no-base", .passes = true},
    {"texture/missing", dds_for_tga, "did you mean planks.tga?", "dds-never-finds-tga", ALONE,
     .severity = SEVERITY_WARNING},
    {"texture/missing", only_source, "did you mean planks.psd?", "source", ALONE, .severity = SEVERITY_WARNING},
    {"texture/missing", only_source, NULL, "converted-source", ALONE "texture-sources = psd\n", .passes = true},
    {"texture/missing", only_jpeg, "did you mean planks.jpg?", "jpeg", ALONE, .severity = SEVERITY_WARNING},
    {"texture/missing", only_jpeg, NULL, "jpeg-in-bfme2", ALONE "game = bfme2\n", .passes = true},
    {"texture/missing", long_extension, "did you mean planks.dds?", "long-extension", ALONE,
     .severity = SEVERITY_WARNING},
    {"texture/missing", in_other_folder, "texture wood\\planks.tga: mesh BODY", "other-folder", ALONE,
     .severity = SEVERITY_WARNING},
    {"texture/missing", in_named_folder, NULL, "named-folder", ALONE, .passes = true},
    {"texture/missing", used_twice, "texture planks.tga: mesh BODY", "used-twice", ALONE, .severity = SEVERITY_WARNING},
    {"texture/missing", shader_material, "texture planks.tga: mesh BODY", "shader-material", ALONE,
     .severity = SEVERITY_WARNING},
    {"texture/missing", old_material, "texture planks.tga: mesh BODY", "old-material", ALONE,
     .severity = SEVERITY_WARNING},
    {"texture/missing", emitter, "texture puff.tga: emitter SMOKE", "emitter", ALONE, .severity = SEVERITY_WARNING},
    {"texture/missing", sphere, "texture glow.tga: sphere SHIELD", "sphere", ALONE, .severity = SEVERITY_WARNING},
    {"texture/missing", ring, "texture glow.tga: ring WAVE", "ring", ALONE, .severity = SEVERITY_WARNING},
    {"texture/missing", chest_wrong_folder,
     "material Wood uses it, but that path leads to no file; did you mean ../skins/wood.tga?", "ms3d",
     .severity = SEVERITY_WARNING},
    {"texture/missing", chest_without_alpha, "alpha map holes.bmp: material Wood", "ms3d-alpha-map",
     .severity = SEVERITY_WARNING},
    {"texture/missing", chest_absolute_alone, "leads to no file", "ms3d-absolute-and-absent",
     .severity = SEVERITY_INFO},
    {"texture/missing", chest_absolute, .variant = "ms3d-absolute-path", .passes = true},
    {"texture/letter-case", chest_other_case, "the file is spelled ../skins/wood.tga"},
    {"texture/outside-project", chest_outside, "material Wood uses it, but that path leads out of the project"},

    {"texture/shadowed", both_forms, "the game takes textures/Planks.DDS, and never planks.tga"},
    {"texture/shadowed", both_forms, NULL, "converted", "[w3dlint]\ntexture-sources = tga\n", .passes = true},
    {"texture/shadowed", bump_map, .variant = "bump-map", .passes = true},
    {"texture/name-clash", two_images, "textures/Planks.DDS and winter/planks.dds have the same name, but differ"},
    {"texture/name-clash", two_copies, .variant = "copies-and-languages", .passes = true},
    {"texture/name-clash", two_images, NULL, "excluded", "[w3dlint]\nexclude = winter\n", .passes = true},
    {"texture/unused", leftover, "no model and no INI file names it"},
    {"texture/unused", named_by_ini, .variant = "named-by-game-data", .passes = true},

    {"texture/unloadable-format", tga_shorter_than_footer, "has 25 bytes, but the game reads no TGA of fewer than 26",
     "tiny", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", tga_as_long_as_footer, .variant = "tiny-at-limit", .passes = true},
    {"texture/unreadable", compressed_member, "cannot be read: it is compressed", .options = "mod.big",
     .severity = SEVERITY_INFO},
    {"texture/truncated", cut_dds, "it has 463 bytes, but 16 x 16 pixels need 464"},
    {"texture/truncated", without_smallest_levels, .variant = "at-limit", .passes = true},
    {"texture/truncated", cut_header, "it has 100 bytes, but its header needs 128", "header"},
    {"texture/truncated", cut_tga, "it has 65 bytes, but 4 x 4 pixels need 66", "tga"},
    {"texture/truncated", cut_runs, "it has 25 bytes, but 16 x 16 pixels need at least 26", "run-length"},
    {"texture/truncated", cut_jpeg, "a JPEG image that breaks off after 4 bytes", "jpeg", ALONE "game = bfme2\n"},
    {"texture/truncated", empty_jpeg, "planks.jpg is empty", "empty", ALONE "game = bfme2\n"},
    {"texture/truncated", cut_png, "a PNG image that breaks off after 8 bytes", "png"},
    {"texture/truncated", chest_cut, "skins/wood.tga is cut short", "ms3d"},
    {"texture/truncated", cut_dds, NULL, "excluded", "[w3dlint]\nexclude = textures\n", .passes = true},
    {"texture/unloadable-format", uncompressed, "is an uncompressed DDS", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", newer_format, "in the format DX10", "dx10", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", floating_point, "format 113", "floating-point", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", wrong_header_size, "gives 24 as the size", "header-size",
     .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", no_pixels, "is 0 x 4 pixels", "no-pixels", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", renamed_png, "is a PNG image, but the game reads it as a TGA", "png",
     .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", renamed_dds, "is a DDS image", "dds-named-tga", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", lfs_pointer, "is a Git LFS pointer", "lfs-pointer", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", coded_gray, "is a TGA of type 11", "tga-type", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", odd_depth, "has 15 bits a pixel", "tga-depth", .severity = SEVERITY_WARNING},
    {"texture/unloadable-format", long_palette, "ends at byte 1028, but the game has room for 1024", "palette"},
    {"texture/unloadable-format", full_palette, .variant = "at-limit", .passes = true},
    {"texture/not-power-of-two", odd_dds, "textures/Planks.DDS is 12 x 8 pixels"},
    {"texture/not-power-of-two", odd_tga, "planks.tga is 4 x 5 pixels", "tga", .severity = SEVERITY_INFO},
    {"texture/too-narrow", narrow_dds, "is 64 x 4 pixels, but one side may be at most 8 times the other"},
    {"texture/too-narrow", narrow_tga, "is 1 x 16 pixels", "tga", .severity = SEVERITY_INFO},
    {"texture/too-narrow", slim_dds, .variant = "at-limit", .passes = true},
    {"texture/compressed-team-color", compressed_team_color, "zhca_ranger.dds is a DDS",
     .settings = "[w3dlint]\ngame = zero-hour\n"},

    {"budget/texture-size", slim_dds, "textures/Planks.DDS is 4 x 32 pixels, but the budget for a side is 31",
     .settings = "[budget]\ntexture-size = 31\n"},
    {"budget/texture-size", slim_dds, NULL, "at-limit", "[budget]\ntexture-size = 32\n", .passes = true},
    {"budget/texture-size", chest_sound, "skins/wood.tga is 3 x 5 pixels", "ms3d", "[budget]\ntexture-size = 4\n"},
};

int main(void)
{
    return RUN_CASES(cases);
}
