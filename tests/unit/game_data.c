/* What the reader of game data yields, and where it says that each word is written. */
#include "host/system.h"
#include "project/reading.h"
#include "tests/support/test.h"

typedef struct Mod {
    const char *folder;
    Tree disk;
    FactLease facts;
} Mod;

static int open_mod(void **state)
{
    Mod *mod = ARENA_NEW(test_arena(), Mod);
    *mod = (Mod){scratch_folder(), disk_tree()};
    *state = mod;
    return 0;
}

static const char *string_of(Bytes text)
{
    return arena_string(test_arena(), text);
}

static const char *text_at(IniPlace place)
{
    return string_of(bytes_slice(read_bytes("/", place.file->location), place.offset, place.size));
}

/* Every name that a test sees is held against the bytes of its file. */
static const char *checked(const IniContents *contents, const IniName *name)
{
    const char *text = string_of(ini_text_at(contents, name->text));
    if (!name->is_unplaced)
        assert_string_equal(text_at(ini_spelling_of(contents, name)), text);
    return text;
}

static const IniContents *read_file(Mod *mod, const char *name, const char *text)
{
    Arena *arena = test_arena();
    if (text)
        write_text(mod->folder, name, text);
    Project draft = {&mod->disk, mod->folder};
    project_list(&draft, &(Listings){arena});
    mod->facts = (FactLease){arena, ARENA_NEW(arena, FactStore)};
    Project *project = project_of(&mod->facts, draft);
    IniSetup setup = {project, ini_keys(arena), macros_of(arena, project), INI_ANY};
    Buffer contents = {0};
    const IniReading *reading =
        file_reading(&setup, project_file_at(project, formatted("%s/%s", mod->folder, name)), arena, &contents);
    buffer_release(&contents);
    return &reading->contents;
}

static int close_mod(void **state)
{
    fact_lease_end(&((Mod *)*state)->facts);
    return 0;
}

static const char *const match_marks[] = {[MATCHES_EXACTLY] = "", [MATCHES_NUMBERED] = "#", [MATCHES_AS_PREFIX] = "*"};

static const char *names_in(const IniContents *contents)
{
    static const char *const kinds[] = {
        [NAME_MODEL] = "model",        [NAME_ANIMATION] = "animation",
        [NAME_SKELETON] = "skeleton",  [NAME_TEXTURE] = "texture",
        [NAME_MAPPED_IMAGE] = "image", [NAME_IMAGE_ANIMATION] = "images",
        [NAME_FX_LIST] = "fx",         [NAME_PARTICLE_SYSTEM] = "particles",
        [NAME_CREATION_LIST] = "ocl",  [NAME_OBJECT] = "object",
        [NAME_WEAPON] = "weapon",
    };
    const char *text = "";
    FOR_EACH(const IniName, name, contents->names) {
        const IniBlock *block = ini_block_of(contents, name);
        if (name->kind != NAME_BONE)
            text = formatted("%s%s %s: %s %s%s%s%s%s\n", text, block->type, string_of(block->name), kinds[name->kind],
                             name->is_terrain ? "Art/Terrain/" : "", checked(contents, name), match_marks[name->match],
                             name->lacks_tga ? "+.tga" : "", name->is_certain ? "" : "?");
    }
    return text;
}

static void a_key_means_what_its_block_makes_of_it(void **state)
{
    const IniContents *contents =
        read_file(*state, "a.ini",
                  "\xEF\xBB\xBFTerrain Sand\r\n Texture = sand.tga ; old.tga\r\nEnd\r\n"
                  "MouseCursor Move\n Texture = Arrow\n W3DModel = SCMove\n W3DAnim = SCMove.SCMove\nEnd\n"
                  "ParticleSystem Puff\n ParticleName = \"big puff.tga\"\n SlaveSystem = None\nEnd\n"
                  "FXParticleSystem Chunks\n System\n  ParticleName = Chunk.W3D\n End\nEnd\n"
                  "FXList Bang\n Sound\n  Name = Boom\n End\n ParticleSystem\n  Name = Puff\n End\n Sound\n  Name = "
                  "Echo\n End\nEnd\n"
                  "ObjectCreationList Wreck\n CreateDebris\n  ModelNames = A B C\n  ParticleSystem = Puff\n End\nEnd\n"
                  "InGameUI\n RadarRadiusCursor\n  Texture = Ring\n End\nEnd\n");
    assert_string_equal(names_in(contents), "Terrain Sand: texture Art/Terrain/sand.tga\n"
                                            "MouseCursor Move: texture Arrow#+.tga?\n"
                                            "MouseCursor Move: model SCMove\n"
                                            "MouseCursor Move: animation SCMove.SCMove\n"
                                            "ParticleSystem Puff: texture big puff.tga\n"
                                            "FXParticleSystem Chunks: model Chunk\n"
                                            "FXList Bang: particles Puff\n"
                                            "ObjectCreationList Wreck: model A\n"
                                            "ObjectCreationList Wreck: model B?\n"
                                            "ObjectCreationList Wreck: model C\n"
                                            "ObjectCreationList Wreck: particles Puff\n"
                                            "InGameUI : texture Ring+.tga\n");
    assert_int_equal(contents->blocks.count, 8);
    assert_int_equal(contents->blocks.items[4]->defines, NAME_PARTICLE_SYSTEM);
    assert_string_equal(text_at(contents->blocks.items[4]->place), "Chunks");
}

static void an_object_names_art_in_and_beside_its_draw_module(void **state)
{
    const IniContents *contents = read_file(
        *state, "a.ini",
        "ChildObject Orc Goblin\n ButtonImage = Face\n Draw = W3DScriptedModelDraw Tag\n RandomTexture = b.tga 0 "
        "a.tga\n"
        " DefaultModelConditionState\n Model = Orc\n Skeleton = Orc_SKL\n ModelAnimationPrefix = Orc_\n"
        " Texture = a.tga c.tga\n ParticleSysBone = Head Puff FollowBone:Yes\n End\n End\n"
        " UnitSpecificFX\n CombatDropKillFX = Bang\n End\n UnitSpecificSounds\n FX = Growl\n End\n"
        " CommandSet = Orders\n Behavior = SlowDeathBehavior Tag\n FX = FINAL Bang Thud\n OCL = Wreck\n End\nEnd\n");
    assert_string_equal(names_in(contents), "ChildObject Orc: object Goblin\n"
                                            "ChildObject Orc: image Face\n"
                                            "ChildObject Orc: texture b.tga\n"
                                            "ChildObject Orc: texture a.tga\n"
                                            "ChildObject Orc: model Orc\n"
                                            "ChildObject Orc: skeleton Orc_SKL\n"
                                            "ChildObject Orc: animation Orc_*?\n"
                                            "ChildObject Orc: texture a.tga\n"
                                            "ChildObject Orc: texture c.tga\n"
                                            "ChildObject Orc: particles Puff\n"
                                            "ChildObject Orc: fx Bang\n"
                                            "ChildObject Orc: fx Bang\n"
                                            "ChildObject Orc: fx Thud\n"
                                            "ChildObject Orc: ocl Wreck\n");
    assert_string_equal(string_of(contents->modules.items[0].block->object->parent), "Goblin");
}

static void a_mapped_image_keeps_its_frame(void **state)
{
    const IniContents *contents =
        read_file(*state, "a.ini",
                  "MappedImage Face\n Texture = faces.tga\n TextureWidth = 512\n TextureHeight = 256\n"
                  " Coords = Left:-1 Top: 2 Right : 30 Bottom:40\nEnd\n"
                  "MappedImage Torn\n Coords = Left:1 Top:2 Right:wide\nEnd\n");
    const ImageFrame *frame = contents->blocks.items[1]->frame;
    assert_true(frame->has_coords);
    assert_string_equal(formatted("%d %d %d %d in %d by %d, line %u", frame->left, frame->top, frame->right,
                                  frame->bottom, frame->texture_width, frame->texture_height, frame->place.line),
                        "-1 2 30 40 in 512 by 256, line 5");
    assert_false(contents->blocks.items[2]->frame->has_coords);
}

static void a_name_keeps_both_places_through_a_define(void **state)
{
    Mod *mod = *state;
    write_text(mod->folder, "defines.inc",
               "; Art\n#define SKINS OLD  new.tga // two\n#define OLD\told.tga\n#define HULL Tank\n");
    write_text(mod->folder, "state.inc", "ModelConditionState = NONE\n Model = HULL\n Texture = SKINS\nEnd\n");
    const IniContents *contents =
        read_file(mod, "a.ini", "Object Tank\n Draw = W3DModelDraw Tag\n#include \"state.inc\"\n End\nEnd\n");
    assert_string_equal(names_in(contents),
                        "Object Tank: model Tank\nObject Tank: texture old.tga\nObject Tank: texture new.tga\n");
    IniPlace use = ini_place_of(contents, &contents->names.items[2]);
    IniPlace spelling = ini_spelling_of(contents, &contents->names.items[2]);
    assert_string_equal(formatted("%s:%u %s:%u", use.file->path, use.line, spelling.file->path, spelling.line),
                        "state.inc:3 defines.inc:2");
}

static void behaviours_name_and_imply_bones(void **state)
{
    static const char *const uses[] = {[BONE_COSMETIC] = "seen", [BONE_COUNTED] = "counted", [BONE_PLACED] = "placed"};
    const IniContents *contents = read_file(
        *state, "a.ini",
        "Object Hut\n Draw = W3DModelDraw Tag\n ConditionState = NONE\n Flags = PRISTINE_BONE_POS_IN_FINAL_FRAME\n "
        "End\n"
        " End\n Behavior = GarrisonContain Tag\n PassengerBonePrefix = PassengerBone:Seat KindOf:ALL\n End\n"
        " Behavior = TransitionDamageFX Tag\n DamagedParticleSystem1 = Bone:Smoke RandomBone:Yes PSys:Puff\n"
        " DamagedOCL12 = Bone: Roof RandomBone:No OCL:Tiles\n RubbleFXList1 = Bone:Door RandomBone:No FXList:Bang\n"
        " RubbleFXList2 = Loc: X:0 Y:0 Z:0 FXList:Bang\n End\nEnd\n"
        "Object Deck\n Behavior = ParkingPlaceBehavior Tag\n Runway1Taxi = A B\n ExitBone = None\n End\nEnd\n");
    const char *text = "";
    FOR_EACH(const IniName, bone, contents->names) {
        if (bone->kind == NAME_BONE)
            text = formatted("%s%s %s%s %s, ", text, string_of(ini_block_of(contents, bone)->name),
                             checked(contents, bone), match_marks[bone->match], uses[bone->use]);
    }
    assert_string_equal(text, "Hut FirePoint# placed, Hut Station# placed, Hut Seat# placed, Hut Smoke# counted, "
                              "Hut Roof placed, Hut Door seen, Deck HeliPark01 placed, Deck Runway* placed, "
                              "Deck A placed, Deck B placed, ");
    assert_string_equal(
        names_in(contents),
        "Object Hut: particles Puff\nObject Hut: ocl Tiles\nObject Hut: fx Bang\nObject Hut: fx Bang\n");
    assert_true(contents->blocks.items[1]->object->reads_last_frame);
    assert_false(contents->blocks.items[2]->object->reads_last_frame);
}

static void another_programs_file_names_nothing(void **state)
{
    assert_int_equal(read_file(*state, "editor.ini", "Recent = tank.w3d\nTexture = tank.tga\n")->names.count, 0);
}

static void a_window_shows_mapped_images(void **state)
{
    Mod *mod = *state;
    const IniContents *contents =
        read_file(mod, "Menu.wnd",
                  "WINDOW\r\n NAME = \"Menu.wnd:Top\";\r\n ENABLEDDRAWDATA = IMAGE: Left, COLOR: 0 0 0 255,\r\n"
                  "   IMAGE: NoImage, COLOR: 0 0 0 0,\r\n   IMAGE: Right, COLOR: 0 0 0 0;\r\nEND\r\n");
    assert_string_equal(names_in(contents), "Window Menu.wnd: image Left\nWindow Menu.wnd: image Right\n");
}

static void a_word_of_a_wide_file_has_no_span(void **state)
{
    Mod *mod = *state;
    static const char wide[] = "\xFF\xFE"
                               "F\0X\0=\0A\0";
    write_bytes(mod->folder, "a.inc", (Bytes){(const uint8_t *)wide, sizeof wide - 1});
    const IniContents *contents = read_file(mod, "a.inc", NULL);
    assert_string_equal(checked(contents, contents->names.items), "A");
    assert_int_equal(ini_spelling_of(contents, contents->names.items).size, 0);
}

#define IN_MOD(test) cmocka_unit_test_setup_teardown(test, open_mod, close_mod)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_MOD(a_key_means_what_its_block_makes_of_it), IN_MOD(an_object_names_art_in_and_beside_its_draw_module),
        IN_MOD(a_mapped_image_keeps_its_frame),         IN_MOD(a_name_keeps_both_places_through_a_define),
        IN_MOD(behaviours_name_and_imply_bones),        IN_MOD(another_programs_file_names_nothing),
        IN_MOD(a_window_shows_mapped_images),           IN_MOD(a_word_of_a_wide_file_has_no_span),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
