/* What the reader of game data yields, and where it says that each word is written. */
#include "graph/game_data/reading.h"
#include "host/disk.h"
#include "tests/support/test.h"

typedef struct Mod {
    const char *folder;
    Tree disk;
    const char *mentions;
} Mod;

static int open_mod(void **state)
{
    Mod *mod = ARENA_NEW(test_arena(), Mod);
    *mod = (Mod){scratch_folder(), disk_tree(), .mentions = ""};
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

/* Every word that a test sees is held against the bytes of its file. */
static const char *checked(const IniWord *word)
{
    if (word->written.file)
        assert_string_equal(text_at(word->written), string_of(word->text));
    return string_of(word->text);
}

static void note_mention(void *context, const IniWord *word, const IniBlock *owner)
{
    Mod *mod = context;
    assert_non_null(owner);
    mod->mentions = formatted("%s%s ", mod->mentions, checked(word));
}

static IniReading read_file(Mod *mod, const char *name, const char *text)
{
    if (text)
        write_text(mod->folder, name, text);
    Project draft = {mod->folder};
    project_list(&draft, &(Listings){test_arena()}, &mod->disk);
    Project *project = project_of(test_arena(), draft);
    const Source *file = &project_file_at(project, formatted("%s/%s", mod->folder, name))->source;
    DefiningFiles files = defining_files_of(test_arena(), project);
    Buffer contents = {0};
    FOR_EACH(Defines, defines, files)
        find_defines(test_arena(), defines, &contents);
    buffer_release(&contents);
    static const Cues everywhere = {.is_blind = true};
    IniRequest request = {
        test_arena(), project, macros_of(test_arena(), files), INI_ANY, {note_mention, mod, NULL, &everywhere}};
    return ini_read(&request, file, read_bytes(mod->folder, name));
}

static const char *const match_marks[] = {[MATCHES_EXACTLY] = "", [MATCHES_NUMBERED] = "#", [MATCHES_AS_PREFIX] = "*"};

static const char *names_in(IniReading reading)
{
    static const char *const kinds[] = {
        [NAME_MODEL] = "model",     [NAME_ANIMATION] = "animation",       [NAME_SKELETON] = "skeleton",
        [NAME_TEXTURE] = "texture", [NAME_MAPPED_IMAGE] = "image",        [NAME_IMAGE_ANIMATION] = "images",
        [NAME_FX_LIST] = "fx",      [NAME_PARTICLE_SYSTEM] = "particles", [NAME_CREATION_LIST] = "ocl",
    };
    const char *text = "";
    FOR_EACH(const IniName, name, reading.names)
        text = formatted("%s%s %s: %s %s%s%s%s%s%s\n", text, string_of(name->owner->type), string_of(name->owner->name),
                         kinds[name->kind], name->folders ? formatted("%s/", name->folders) : "", checked(&name->word),
                         match_marks[name->match], name->extension ? "+" : "", name->extension ? name->extension : "",
                         name->is_certain ? "" : "?");
    return text;
}

static void a_key_means_what_its_block_makes_of_it(void **state)
{
    IniReading reading =
        read_file(*state, "a.ini",
                  "\xEF\xBB\xBFTerrain Sand\r\n Texture = sand.tga ; old.tga\r\nEnd\r\n"
                  "MouseCursor Move\n Texture = Arrow\n W3DModel = SCMove\n W3DAnim = SCMove.SCMove\nEnd\n"
                  "ParticleSystem Puff\n ParticleName = \"big puff.tga\"\n SlaveSystem = None\nEnd\n"
                  "FXParticleSystem Chunks\n System\n  ParticleName = Chunk.W3D\n End\nEnd\n"
                  "FXList Bang\n Sound\n  Name = Boom\n End\n ParticleSystem\n  Name = Puff\n End\n Sound\n  Name = "
                  "Echo\n End\nEnd\n"
                  "ObjectCreationList Wreck\n CreateDebris\n  ModelNames = A B C\n  ParticleSystem = Puff\n End\nEnd\n"
                  "InGameUI\n RadarRadiusCursor\n  Texture = Ring\n End\nEnd\n");
    assert_string_equal(names_in(reading), "Terrain Sand: texture Art/Terrain/sand.tga\n"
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
    assert_int_equal(reading.blocks.count, 7);
    assert_int_equal(reading.blocks.items[3]->defines, NAME_PARTICLE_SYSTEM);
    assert_string_equal(text_at(reading.blocks.items[3]->place), "Chunks");
}

static void an_object_names_art_in_and_beside_its_draw_module(void **state)
{
    IniReading reading = read_file(
        *state, "a.ini",
        "ChildObject Orc Goblin\n ButtonImage = Face\n Draw = W3DScriptedModelDraw Tag\n RandomTexture = b.tga 0 "
        "a.tga\n"
        " DefaultModelConditionState\n Model = Orc\n Skeleton = Orc_SKL\n ModelAnimationPrefix = Orc_\n"
        " Texture = a.tga c.tga\n ParticleSysBone = Head Puff FollowBone:Yes\n End\n End\n"
        " UnitSpecificFX\n CombatDropKillFX = Bang\n End\n UnitSpecificSounds\n FX = Growl\n End\n"
        " CommandSet = Orders\n Behavior = SlowDeathBehavior Tag\n FX = FINAL Bang Thud\n OCL = Wreck\n End\nEnd\n");
    assert_string_equal(names_in(reading), "ChildObject Orc: image Face\n"
                                           "ChildObject Orc: texture b.tga\n"
                                           "ChildObject Orc: texture a.tga\n"
                                           "ChildObject Orc: skeleton Orc_SKL\n"
                                           "ChildObject Orc: animation Orc_*?\n"
                                           "ChildObject Orc: texture a.tga\n"
                                           "ChildObject Orc: texture c.tga\n"
                                           "ChildObject Orc: particles Puff\n"
                                           "ChildObject Orc: fx Bang\n"
                                           "ChildObject Orc: fx Bang\n"
                                           "ChildObject Orc: fx Thud\n"
                                           "ChildObject Orc: ocl Wreck\n");
    assert_string_equal(string_of(reading.modules.items[0].block->parent), "Goblin");
    assert_string_equal(text_at(reading.modules.items[0].uses.items[1].written), "Head");
}

static void a_mapped_image_keeps_its_frame(void **state)
{
    IniReading reading = read_file(*state, "a.ini",
                                   "MappedImage Face\n Texture = faces.tga\n TextureWidth = 512\n TextureHeight = 256\n"
                                   " Coords = Left:-1 Top: 2 Right : 30 Bottom:40\nEnd\n"
                                   "MappedImage Torn\n Coords = Left:1 Top:2 Right:wide\nEnd\n");
    const ImageFrame *frame = &reading.names.items[0].owner->frame;
    assert_true(frame->has_coords);
    assert_string_equal(formatted("%d %d %d %d in %d by %d, line %u", frame->left, frame->top, frame->right,
                                  frame->bottom, frame->texture_width, frame->texture_height, frame->place.line),
                        "-1 2 30 40 in 512 by 256, line 5");
    assert_false(reading.blocks.items[1]->frame.has_coords);
}

static void a_name_keeps_both_places_through_a_define(void **state)
{
    Mod *mod = *state;
    write_text(mod->folder, "defines.inc",
               "; Art\n#define SKINS OLD  new.tga // two\n#define OLD\told.tga\n#define HULL Tank\n");
    write_text(mod->folder, "state.inc", "ModelConditionState = NONE\n Model = HULL\n Texture = SKINS\nEnd\n");
    IniReading reading =
        read_file(mod, "a.ini", "Object Tank\n Draw = W3DModelDraw Tag\n#include \"state.inc\"\n End\nEnd\n");
    assert_string_equal(names_in(reading), "Object Tank: texture old.tga\nObject Tank: texture new.tga\n");
    const IniWord *old = &reading.names.items[0].word;
    assert_true(ini_came_through_define(old));
    assert_string_equal(formatted("%s %u, %u", text_at(old->place), old->place.line, old->written.line), "SKINS 3, 3");
    const DrawUse *model = &reading.modules.items[0].uses.items[0];
    assert_string_equal(formatted("%s %s", text_at(model->place), text_at(model->written)), "HULL Tank");
}

static void behaviours_name_and_imply_bones(void **state)
{
    static const char *const uses[] = {[BONE_COSMETIC] = "seen", [BONE_COUNTED] = "counted", [BONE_PLACED] = "placed"};
    IniReading reading = read_file(
        *state, "a.ini",
        "Object Hut\n Draw = W3DModelDraw Tag\n ConditionState = NONE\n Flags = PRISTINE_BONE_POS_IN_FINAL_FRAME\n "
        "End\n"
        " End\n Behavior = GarrisonContain Tag\n PassengerBonePrefix = PassengerBone:Seat KindOf:ALL\n End\n"
        " Behavior = TransitionDamageFX Tag\n DamagedParticleSystem1 = Bone:Smoke RandomBone:Yes PSys:Puff\n"
        " DamagedOCL12 = Bone: Roof RandomBone:No OCL:Tiles\n RubbleFXList1 = Bone:Door RandomBone:No FXList:Bang\n"
        " RubbleFXList2 = Loc: X:0 Y:0 Z:0 FXList:Bang\n End\nEnd\n"
        "Object Deck\n Behavior = ParkingPlaceBehavior Tag\n Runway1Taxi = A B\n ExitBone = None\n End\nEnd\n");
    const char *text = "";
    FOR_EACH(const IniBone, bone, reading.bones)
        text = formatted("%s%s %s%s %s, ", text, string_of(bone->owner->name), checked(&bone->word),
                         match_marks[bone->match], uses[bone->use]);
    assert_string_equal(text, "Hut FirePoint# placed, Hut Station# placed, Hut Seat# placed, Hut Smoke# counted, "
                              "Hut Roof placed, Hut Door seen, Deck HeliPark01 placed, Deck Runway* placed, "
                              "Deck A placed, Deck B placed, ");
    assert_string_equal(text_at(reading.bones.items[0].word.place), "GarrisonContain");
    assert_string_equal(
        names_in(reading),
        "Object Hut: particles Puff\nObject Hut: ocl Tiles\nObject Hut: fx Bang\nObject Hut: fx Bang\n");
    assert_true(reading.blocks.items[0]->reads_last_frame);
    assert_false(reading.blocks.items[1]->reads_last_frame);
}

static void other_words_are_mentioned(void **state)
{
    Mod *mod = *state;
    read_file(
        mod, "a.ini",
        "Object Tank ; no\n Paint = Art\\red.tga // no\n Draw = W3DModelDraw Tag\n AnimationState = A\n"
        " ParticleSysBone = Head Puff Follow:Yes\n BeginScript\n Hide(\"Gun\") -- no\n EndScript\n End\n End\nEnd\n");
    assert_string_equal(mod->mentions, "Paint Art red tga W3DModelDraw Tag A Follow Yes Hide Gun ");
}

static void another_programs_words_are_not(void **state)
{
    Mod *mod = *state;
    IniReading reading = read_file(mod, "editor.ini", "Recent = tank.w3d\nTexture = tank.tga\n");
    assert_false(reading.is_game_data);
    assert_int_equal(reading.names.count, 0);
    assert_string_equal(mod->mentions, "");
}

static void a_script_has_only_mentions(void **state)
{
    Mod *mod = *state;
    read_file(mod, "scripts.LUA", "-- no\r\nShow(self, \"A--\\\"B\", 'C') -- no\r\n");
    assert_string_equal(mod->mentions, "Show self A-- B C ");
}

static void a_window_shows_mapped_images(void **state)
{
    Mod *mod = *state;
    IniReading reading =
        read_file(mod, "Menu.wnd",
                  "WINDOW\r\n NAME = \"Menu.wnd:Top\";\r\n ENABLEDDRAWDATA = IMAGE: Left, COLOR: 0 0 0 255,\r\n"
                  "   IMAGE: NoImage, COLOR: 0 0 0 0,\r\n   IMAGE: Right, COLOR: 0 0 0 0;\r\nEND\r\n");
    assert_string_equal(names_in(reading), "Window Menu.wnd: image Left\nWindow Menu.wnd: image Right\n");
    assert_string_equal(string_of(reading.names.items[1].key), "ENABLEDDRAWDATA");
    assert_contains(mod->mentions, "Menu wnd Top COLOR ");
    assert_lacks(mod->mentions, "Left");
}

static void a_word_of_a_wide_file_has_no_span(void **state)
{
    Mod *mod = *state;
    static const char wide[] = "\xFF\xFE"
                               "F\0X\0=\0A\0";
    write_bytes(mod->folder, "a.inc", (Bytes){(const uint8_t *)wide, sizeof wide - 1});
    IniReading reading = read_file(mod, "a.inc", NULL);
    assert_string_equal(string_of(reading.names.items[0].word.text), "A");
    assert_int_equal(reading.names.items[0].word.written.size, 0);
}

#define IN_MOD(test) cmocka_unit_test_setup(test, open_mod)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_MOD(a_key_means_what_its_block_makes_of_it), IN_MOD(an_object_names_art_in_and_beside_its_draw_module),
        IN_MOD(a_mapped_image_keeps_its_frame),         IN_MOD(a_name_keeps_both_places_through_a_define),
        IN_MOD(behaviours_name_and_imply_bones),        IN_MOD(other_words_are_mentioned),
        IN_MOD(another_programs_words_are_not),         IN_MOD(a_script_has_only_mentions),
        IN_MOD(a_window_shows_mapped_images),           IN_MOD(a_word_of_a_wide_file_has_no_span),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
