/* Each edit against the files that the builders write under the new name from the start. */
#include "tests/support/containers.h"
#include "tests/support/edited_mod.h"
#include "tests/support/images.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

static const char *edited(const char *folder, const char *options)
{
    return assert_exits(shell(folder, "w3dlint %s", options), 0).out;
}

static void renames_reach_every_place_and_can_be_undone(void **state)
{
    (void)state;
    static const struct {
        ModNames names;
        const char *there, *back;
    } renames[] = {
        {{"armour_in_winter", "TANK", "TURRET", "GUN"},
         "--rename-texture hull=armour_in_winter",
         "--rename-texture Art/ARMOUR_in_winter.dds=hull.dds"},
        {{"h", "TANK", "TURRET", "GUN"}, "--rename-texture HULL.tga=h.tga", "--rename-texture h=hull ."},
        {{"hull", "FIFTEEN_LETTERS", "TURRET", "GUN"},
         "--rename-model tank=FIFTEEN_LETTERS",
         "--rename-model Art/fifteen_letters.w3d=TANK.w3d"},
        {{"hull", "TANK", "TOP", "GUN"}, "--rename-bone turret=TOP Art/TANK.w3d", "--rename-bone TOP=TURRET Art"},
        {{"hull", "TANK", "TURRET", "CANNON"}, "--rename-mesh Gun=CANNON Art/TANK.w3d", "--rename-mesh CANNON=GUN ."},
    };
    Scene (*const builders[])(ModNames) = {mod_named, indexed_mod_named};
    for (size_t i = 0; i < COUNT_OF(renames) * COUNT_OF(builders); i++) {
        size_t turn = i / COUNT_OF(builders);
        Scene first = builders[i % COUNT_OF(builders)](FIRST_NAMES);
        Scene renamed = builders[i % COUNT_OF(builders)](renames[turn].names);
        const char *folder = folder_with(&first);
        assert_contains(edited(folder, formatted("--dry-run %s", renames[turn].there)), "Would change ");
        assert_holds(folder, &first);
        assert_contains(edited(folder, renames[turn].there), "Changed ");
        assert_holds(folder, &renamed);
        (void)edited(folder, renames[turn].back);
        assert_holds(folder, &first);
    }
}

static void an_edit_says_what_it_changed_and_what_it_left(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    scene_text(&scene, "Data/a.lua", "-- hull\nSetTexture(\"hull.tga\")\n");
    const char *folder = folder_with(&scene);
    assert_string_equal(edited(folder, "--rename-texture hull=skin"),
                        "Art/SMOKE.w3d: texture hull.tga -> skin.tga\n"
                        "Art/TANK.w3d: texture hull.tga -> skin.tga\n"
                        "Art/TANK.w3d: texture hull.dds -> skin.dds\n"
                        "Art/chest.ms3d: texture .\\hull.tga -> .\\skin.tga\n"
                        "Art/chest.ms3d: texture hull.tga -> skin.tga\n"
                        "Art/skin.dds: renamed from hull.dds\n"
                        "Art/skin.tga: renamed from hull.tga\n"
                        "Data/Tank.ini:17: hull.tga -> skin.tga\n"
                        "Data/a.lua:2: left as it is; it may or may not mean hull\n"
                        "Changed 6 files.\n");
    assert_contains(read_text(folder, "Data/a.lua"), "hull.tga");
    assert_string_equal(edited(folder, "--rename-model TANK=TANK"), "Changed 0 files.\n");
    assert_contains(edited(folder, "--rename-model chest=box"), "Art/box.ms3d: renamed from chest.ms3d\n");
    assert_contains(edited(folder, "--rename-texture skin=SKIN"), "Art/SKIN.dds: renamed from skin.dds\n");
}

static void a_snow_variant_is_a_copy_with_another_texture(void **state)
{
    (void)state;
    Scene scene = indexed_mod_named(FIRST_NAMES);
    (void)add_dds(&scene, "Art/hull_in_snow.dds", 4, 4);
    const char *folder = folder_with(&scene);
    assert_contains(edited(folder, "--copy-model TANK=TANK_S"), "Art/TANK_S.w3d: copied from TANK.w3d\n");
    assert_contains(edited(folder, "--replace-texture hull=hull_in_snow Art/TANK_S.w3d"),
                    "asset.dat: brought up to date");
    Scene snowy = mod_named((ModNames){"hull_in_snow", "TANK_S", "TURRET", "GUN"});
    assert_true(bytes_equal(read_bytes(folder, "Art/TANK_S.w3d"), node_bytes(scene_file(&snowy, "Art/TANK_S.w3d"))));
    assert_true(bytes_equal(read_bytes(folder, "Art/TANK.w3d"), node_bytes(scene_file(&scene, "Art/TANK.w3d"))));
    assert_lacks(edited(folder, "--min-severity info ."), "asset-dat");
    assert_exits(shell(folder, "test $(grep -aoi hull_in_snow.tga asset.dat | wc -l) = 3"), 0);
    assert_contains(read_text(folder, "Data/Tank.ini"), "Model = TANK\r");
}

static void a_texture_is_replaced_only_in_the_named_models(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    const char *folder = folder_with(&scene);
    assert_string_equal(edited(folder, "-q --replace-texture hull.dds=rust.tga Art/TANK.w3d Art/FIRE.w3d"),
                        "Art/TANK.w3d: texture hull.tga -> rust.tga\nArt/TANK.w3d: texture hull.dds -> rust.tga\n");
    assert_contains(edited(folder, "--replace-texture '.\\hull.tga=hull.dds' Art/chest.ms3d"),
                    "texture .\\hull.tga -> hull.dds");
    assert_contains(edited(folder, "--who-uses hull"), "SMOKE");
}

static void a_bone_and_its_mesh_move_together_only_when_asked(void **state)
{
    (void)state;
    Scene scene = mod_named((ModNames){"hull", "TANK", "GUN", "GUN"});
    Scene bone = mod_named((ModNames){"hull", "TANK", "TOP", "GUN"});
    Scene mesh = mod_named((ModNames){"hull", "TANK", "GUN", "TOP"});
    Scene both = mod_named((ModNames){"hull", "TANK", "TOP", "TOP"});
    const char *folder = folder_with(&scene);
    assert_contains(edited(folder, "--rename-bone GUN=TOP Art/TANK.w3d"),
                    "warning: game logic reads GUN (Data/Tank.ini:6)");
    assert_holds(folder, &bone);
    folder = folder_with(&scene);
    (void)edited(folder, "--rename-mesh GUN=TOP Art/TANK.w3d");
    assert_holds(folder, &mesh);
    folder = folder_with(&scene);
    (void)edited(folder, "--rename-mesh GUN=TOP --rename-bone GUN=TOP Art/TANK.w3d");
    assert_holds(folder, &both);
}

static void a_numbered_bone_takes_its_line_along(void **state)
{
    (void)state;
    Scene scene = small_mod();
    put_tank(&scene, "Art/W3D/Tank.w3d", "MUZZLE01", "hull.tga");
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "sed -i 's/Turret = Turret/WeaponFireFXBone = PRIMARY Muzzle/' " TANK_INI), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-bone MUZZLE01=FIRE Art/W3D"), 2).err,
                    "the same number");
    assert_lacks(edited(folder, "--rename-bone MUZZLE01=MUZZLE02 --dry-run Art/W3D"), "Muzzle ->");
    assert_contains(edited(folder, "--rename-bone MUZZLE01=FIRE01 Art/W3D"), TANK_INI ":6: Muzzle -> FIRE\n");
    (void)edited(folder, "--set-bone FIRE02=FIRE01@0,1,0 Art/W3D/Tank.w3d");
    assert_contains(edited(folder, "--rename-bone FIRE02=SPARE --dry-run Art/W3D"), "no longer includes SPARE");
    (void)edited(folder, "--rename-bone FIRE02=FIRE Art/W3D");
    assert_contains(edited(folder, "--rename-bone FIRE=X Art/W3D"), "bone FIRE01 -> X01");
}

static void bones_are_added_at_the_end_and_moved(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    const char *folder = folder_with(&scene);
    const char *said = edited(folder, "--set-bone 'FIREPOINT01=turret@1.5, -2,3e1' Art/TANK.w3d");
    assert_contains(said, "Art/TANK.w3d: new bone FIREPOINT01 at 1.5, -2, 30 from turret\n");
    assert_contains(said, "warning: game logic usually reads a bone named FIREPOINT01");
    Node *skeleton = node_find(scene_file(&scene, "Art/TANK.w3d"), W3D_HIERARCHY);
    uint32_t bone = add_bone(skeleton, "FIREPOINT01", 1, (Vec3){1.5F, -2, 30});
    assert_holds(folder, &scene);
    assert_contains(edited(folder, "--set-bone FIREPOINT01=ROOTTRANSFORM@0,0,2 Art/TANK.w3d"), "moved to 0, 0, 2");
    set_u32(node_find(skeleton, W3D_PIVOTS), bone * PIVOT_SIZE + PIVOT_PARENT, 0);
    set_vec3(node_find(skeleton, W3D_PIVOTS), bone * PIVOT_SIZE + PIVOT_TRANSLATION, (Vec3){0, 0, 2});
    assert_holds(folder, &scene);
    assert_contains(edited(folder, "--set-bone FIREPOINT01=ROOTTRANSFORM@0,0,2 Art/TANK.w3d"), "Changed 0 files");
}

static void joints_and_groups_are_renamed(void **state)
{
    (void)state;
    Scene scene = {0};
    Ms3dDraft *chest = draft_chest();
    (void)add_ms3d(&scene, "chest.ms3d", chest);
    const char *folder = folder_with(&scene);
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-bone Base=hinge ."), 2).err, "taken by a joint");
    (void)edited(folder, "--rename-bone 'base=Left foot' chest.ms3d");
    (void)edited(folder, "--rename-mesh Lid=Top chest.ms3d");
    chest->joints.items[0].name = chest->joints.items[1].parent = "Left foot";
    chest->groups.items[1].name = "Top";
    Scene renamed = {0};
    (void)add_ms3d(&renamed, "chest.ms3d", chest);
    assert_holds(folder, &renamed);
}

static void old_bytes_behind_a_name_come_back(void **state)
{
    (void)state;
    static const char paddings[][NAME_SIZE + 1] = {"BODY\0junk\0\0\0\0\0\0\0", "BODY\0\0\0\0\0\0\0\0junk",
                                                   "BODY\0\xcd\xcd\xcd\xcd\xcd\xcd\xcd\xcd\xcd\xcd\xcd"};
    for (size_t i = 0; i < COUNT_OF(paddings); i++) {
        Scene scene = {0};
        set_bytes(node_find(add_model(&scene, "crate.w3d"), W3D_PIVOTS), PIVOT_SIZE,
                  (Bytes){(const uint8_t *)paddings[i], NAME_SIZE});
        const char *folder = folder_with(&scene);
        (void)edited(
            folder,
            "--rename-bone BODY=LONGER . && w3dlint --rename-bone LONGER=B . && w3dlint --rename-bone B=BODY .");
        assert_holds(folder, &scene);
    }
}

static void a_link_stays_a_link(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "mkdir More && ln -s ../Art/SMOKE.w3d More/"), 0);
    assert_contains(edited(folder, "--rename-texture hull=skin"), "Changed 6 files");
    assert_exits(shell(folder, "test -L More/SMOKE.w3d && grep -q skin.tga More/SMOKE.w3d"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-model SMOKE=FOG"), 2).err, "is a link");
}

/* Runs the command at the end of the finding's advice. */
static void follow_advice(const Scene *scene, const char *rule)
{
    const char *folder = folder_with(scene);
    assert_contains(edited(folder, "."), rule);
    assert_exits(shell(folder, "w3dlint . | grep -o 'w3dlint --re.*\"' | head -n 1 | sh -e"), 0);
    assert_lacks(edited(folder, "."), "[name/");
}

static void findings_give_the_command_that_mends_them(void **state)
{
    (void)state;
    Scene scene = {0};
    Scene inner = {0};
    *scene_file(&scene, "my art/a_name_that_is_too_long.w3d") = *add_model(&inner, "a_name_that_is_.w3d");
    follow_advice(&scene, "name/file-name-too-long");

    scene = (Scene){0};
    Node *file = add_model(&scene, "my art/crate.w3d");
    uint32_t bone = add_bone(node_find(file, W3D_HIERARCHY), "LID.001", 0, (Vec3){0});
    node_move_before(add_mesh(file, "CRATE", "LID.001"), node_find(file, W3D_HLOD));
    (void)add_part(node_find(file, W3D_HLOD_LOD_ARRAY), "CRATE.LID.001", bone);
    follow_advice(&scene, "name/blender-suffix");

    scene = (Scene){0};
    (void)add_texture(node_find(add_model(&scene, "crate.w3d"), W3D_MESH), "wood.tga.001");
    follow_advice(&scene, "name/blender-suffix");

    scene = (Scene){0};
    (void)add_bone(node_find(add_model(&scene, "crate.w3d"), W3D_HIERARCHY), "$(x).001", 0, (Vec3){0});
    assert_lacks(edited(folder_with(&scene), "."), "--rename");
}

static void a_repair_that_would_break_a_user_is_not_made(void **state)
{
    (void)state;
    Scene scene = small_mod();
    Node *skeleton = scene_file(&scene, "Art/W3D/gi_skl.w3d");
    *skeleton = *node_new();
    (void)add_hierarchy(skeleton, "OTHER");
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "w3dlint --fix --unsafe-fixes Art/W3D/gi_skl.w3d").out,
                    "it would cause an error in Art/W3D/gi_");
    assert_holds(folder, &scene);
}

static void an_edit_in_a_subfolder_reaches_the_whole_mod(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "cd Art/Textures && w3dlint --who-uses 'a\\hull.dds'").out, "object Tank");
    assert_contains(shell(folder, "cd Art/Textures && w3dlint --rename-texture hull=skin").out,
                    "../W3D/Tank.w3d: texture");
    assert_contains(shell(folder, "cd Art/W3D && w3dlint --rename-bone TURRET=TOP Tank.w3d Tank_D.w3d").out,
                    "Tank.ini:6: Turret -> TOP");
}

static void sounds_and_upgrades_follow(void **state)
{
    (void)state;
    Scene scene = small_mod();
    scene_text(&scene, "Data/INI/Hero.ini",
               "Object Hero\n  Draw = W3DModelDraw Tag\n    DefaultConditionState\n      Model = GI_SKN\n"
               "      HideSubObject = GI_SKN.BODY\n    End\n  End\n"
               "  Behavior = SubObjectsUpgrade Tag2\n    ShowSubObjects = HEAD BODY\n    HideSubObjects = BOD*\n  End\n"
               "  ClientBehavior = AnimationSoundClientBehavior Tag3\n"
               "    AnimationSound = Sound:Step Animation:GI_SKL.GI_RUN Frames:1 Animation: GI_SKL.GI_WALK Frames:2\n  "
               "End\nEnd\n");
    const char *folder = folder_with(&scene);
    assert_lacks(edited(folder, "--rename-bone HEAD=SKULL Art/W3D/gi_skl.w3d"), "Hero.ini");
    (void)edited(folder, "--rename-mesh BODY=BODY2 Art/W3D/gi_skn.w3d && w3dlint --rename-model GI_SKL=MAN && "
                         "w3dlint --rename-model GI_RUN=JOG && w3dlint --rename-model GI_SKN=SKIN");
    const char *text = read_text(folder, "Data/INI/Hero.ini");
    assert_contains(text, "HideSubObject = SKIN.BODY2\n");
    assert_contains(text, "ShowSubObjects = HEAD BODY2\n    HideSubObjects = BOD*\n");
    assert_contains(text, "Animation:MAN.JOG Frames:1 Animation: MAN.GI_WALK");
}

static void accepted_findings_are_minded(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "truncate -s 130 Art/Textures/hull.dds && git init -q && w3dlint --init"), 0);
    assert_lacks(edited(folder, "--rename-model GI_RUN=JOG"), "baseline");
    assert_contains(edited(folder, "--rename-texture hull=skin && w3dlint --fail-on warning"),
                    "w3dlint-baseline.json: brought up to date");
    const char *told = edited(folder, "--rename-mesh BODY=HOUSECOLOR01 Art/W3D/Tank.w3d");
    assert_contains(told, "the player's colour");
    assert_lacks(strstr(told, "the player's colour") + 1, "the player's colour");
}

/* The rarer objects that name a model, against the same built under the new names. */
static Scene rare_objects_named(const char *model, const char *mesh)
{
    Scene scene = {0};
    Node *file = scene_file(&scene, formatted("%s.w3d", model));
    (void)add_bone(add_hierarchy(file, model), "BODY", 0, (Vec3){0});
    (void)add_mesh(file, model, mesh);
    (void)add_hmodel_node(add_hmodel(file, model, model), W3D_NODE, mesh, 1);
    (void)add_collection_part(add_collection(scene_file(&scene, "SET.w3d"), "SET"), formatted("%s.%s", model, mesh));
    (void)add_lod(add_lod_model(scene_file(&scene, "FAR.w3d"), "FAR"), model, 0, 1);
    (void)add_part(add_hlod_array(node_find(add_model(&scene, "LEVEL.w3d"), W3D_HLOD), W3D_HLOD_PROXY_ARRAY), "OLD", 0);
    Scene stray = {0};
    *scene_file(&scene, "copy.w3d") = *add_model(&stray, "old.w3d");
    return scene;
}

static void rarer_containers_follow_and_strays_keep_to_themselves(void **state)
{
    (void)state;
    Scene scene = rare_objects_named("OLD", "BODY");
    Scene renamed = rare_objects_named("LONGER", "TRUNK");
    const char *folder = folder_with(&scene);
    (void)edited(folder, "--rename-mesh BODY=TRUNK OLD.w3d");
    assert_contains(edited(folder, "--rename-model OLD=LONGER"), "LEVEL.w3d: left as it is");
    assert_holds(folder, &renamed);
}

static void images_of_other_formats_go_along_if_they_belong(void **state)
{
    (void)state;
    Scene scene = small_mod();
    static const char *const images[] = {"hull.jpg", "hull.png", "hull.psd", "idle.bmp"};
    for (size_t i = 0; i < COUNT_OF(images); i++)
        scene_text(&scene, formatted("Art/Textures/%s", images[i]), "");
    const char *folder = folder_with(&scene);
    assert_string_equal(edited(folder, "--game zero-hour --dry-run --rename-texture hull=x | grep -c renamed"), "1\n");
    assert_string_equal(edited(folder, "--game bfme2 --dry-run --rename-texture hull=x | grep -c renamed"), "3\n");
    assert_contains(edited(folder, "--dry-run --rename-texture hull.psd=x.psd"), "x.psd: renamed");
    (void)edited(folder,
                 "--game zero-hour --rename-texture hull=x && w3dlint --game zero-hour --rename-texture x=hull");
    assert_contains(edited(folder, "--rename-texture idle=x"), "x.bmp: renamed");
    assert_contains(shell(folder, "w3dlint --rename-texture hull.dds=y.tga").err, "cannot turn an image");
}

static const char *mod_with_accepted_faults(void)
{
    Scene scene = small_mod();
    Node *file = add_model(&scene, "Art/W3D/BODY.w3d");
    (void)add_texture(node_find(file, W3D_MESH), "absent.tga");
    set_u32(node_find(node_find(file, W3D_MESH), W3D_TRIANGLES), 0, 99);
    (void)add_part(node_find(node_find(file, W3D_HLOD), W3D_HLOD_LOD_ARRAY), "BODY.LOST", 0);
    scene_text(&scene, "Data/INI/Body.ini",
               "Object Body\n Draw = W3DModelDraw Tag\n  DefaultConditionState\n   Model = BODY\n   Turret = Nope\n  "
               "End\n End\nEnd\n");
    const char *folder = folder_with(&scene);
    (void)edited(folder, "--base none --write-baseline b.json && sed -i 's/$/\\r/' b.json");
    write_text(folder, "w3dlint.ini", "[w3dlint]\nbase = none\nbaseline = b.json\n");
    return folder;
}

/* The model and its mesh have one name, and each edit changes only one of them. */
static void a_baseline_follows_and_accepts_nothing_more(void **state)
{
    (void)state;
    static const char *const edits[] = {"--rename-model BODY=TRUNK", "--copy-model BODY=TRUNK",
                                        "--rename-mesh BODY=TRUNK Art/W3D/BODY.w3d"};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        const char *folder = mod_with_accepted_faults();
        write_text(folder, "Art/W3D/new.w3d", "");
        const char *said = edited(folder, edits[i]);
        assert_contains(said, "b.json: brought up to date");
        assert_lacks(said, "--write-baseline");
        assert_contains(assert_exits(shell(folder, "w3dlint"), 1).out, "new.w3d");
        assert_exits(shell(folder, "rm Art/W3D/new.w3d && w3dlint --write-baseline fresh.json && sed 's/$/\\r/' "
                                   "fresh.json | diff - b.json"),
                     0);
    }
    const char *folder = mod_with_accepted_faults();
    assert_contains(edited(folder, "--dry-run --rename-model BODY=TRUNK"), "b.json: brought");
    assert_exits(shell(folder, "cp b.json b.txt && grep -q BODY.w3d b.json"), 0);
    assert_contains(edited(folder, "--baseline b.txt --rename-model BODY=TRUNK"), "b.txt still accepts findings");
}

static void a_file_moves_to_the_folder_of_its_first_two_letters(void **state)
{
    (void)state;
    Scene scene = {0};
    put_tank(&scene, "art/w3d/ta/tank.w3d", "TURRET", "hull.tga");
    (void)add_model(&scene, "art/w3d/EB/ebwall.w3d");
    (void)add_model(&scene, "art/w3d/ta/astray.w3d");
    (void)add_model(&scene, "art/w3d/flat.w3d");
    (void)add_dds(&scene, "art/compiledtextures/hu/hull.dds", 4, 4);
    (void)add_dds(&scene, "menus/ui/ui_button.dds", 4, 4);
    const char *folder = folder_with(&scene);
    static const char *const edits[][2] = {
        {"--rename-model tank=ebtank", "art/w3d/EB/ebtank.w3d: renamed from art/w3d/ta/tank.w3d"},
        {"--rename-model tank=tank2", "art/w3d/ta/tank2.w3d: renamed from tank.w3d"},
        {"--copy-model ebwall=guwall", "art/w3d/GU/guwall.w3d: copied"},
        {"--rename-model astray=Home", "art/w3d/ho/Home.w3d"},
        {"--rename-model flat=level", "art/w3d/level.w3d"},
        {"--rename-texture ui_button=knob", "menus/ui/knob.dds"},
        {"--game zero-hour --rename-model tank=ebtank", "art/w3d/ta/ebtank.w3d"},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        assert_contains(edited(folder, formatted("--dry-run %s", edits[i][0])), edits[i][1]);
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-model tank=x"), 2).err, "start with two letters");
    assert_contains(assert_exits(shell(folder, "ln -s EB art/w3d/li && w3dlint --rename-model tank=link"), 2).err,
                    "is a link");
    (void)edited(folder, "--game bfme2 --rename-texture hull=skin && test -f art/compiledtextures/sk/skin.dds");
}

static void hard_links_are_each_edited(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "ln " TANK_INI " Data/INI/Same.ini && ln Art/Textures/hull.dds Art/hull.dds"), 0);
    (void)edited(folder, "--rename-model Tank=Panzer && w3dlint --rename-texture hull=skin && test -f Art/skin.dds");
    assert_contains(read_text(folder, "Data/INI/Same.ini"), "Panzer");
    assert_string_equal(read_text(folder, "Data/INI/Same.ini"), read_text(folder, TANK_INI));
}

static void a_file_that_nothing_names_may_be_the_games(void **state)
{
    (void)state;
    Scene scene = small_mod();
    (void)add_model(&scene, "Art/W3D/idle.w3d");
    (void)add_dds(&scene, "Art/Textures/idle.dds", 4, 4);
    const char *folder = folder_with(&scene);
    assert_contains(edited(folder, "--dry-run --rename-model idle=x"), "idle.w3d, so it probably replaces");
    assert_contains(edited(folder, "--dry-run --rename-texture idle=x"), "idle.dds, so it probably replaces");
    static const char *const harmless[] = {"--base none --rename-model idle=x",
                                           "--copy-model idle=x",
                                           "--rename-model idle=IDLE",
                                           "--rename-model idle=Rock",
                                           "--rename-model GI_RUN=x",
                                           "--rename-model GI_SKL=x",
                                           "--rename-texture hull=x"};
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        assert_lacks(edited(folder, formatted("--dry-run %s", harmless[i])), "probably");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renames_reach_every_place_and_can_be_undone),
        cmocka_unit_test(an_edit_says_what_it_changed_and_what_it_left),
        cmocka_unit_test(a_snow_variant_is_a_copy_with_another_texture),
        cmocka_unit_test(a_texture_is_replaced_only_in_the_named_models),
        cmocka_unit_test(a_bone_and_its_mesh_move_together_only_when_asked),
        cmocka_unit_test(a_numbered_bone_takes_its_line_along),
        cmocka_unit_test(bones_are_added_at_the_end_and_moved),
        cmocka_unit_test(joints_and_groups_are_renamed),
        cmocka_unit_test(old_bytes_behind_a_name_come_back),
        cmocka_unit_test(a_link_stays_a_link),
        cmocka_unit_test(findings_give_the_command_that_mends_them),
        cmocka_unit_test(a_repair_that_would_break_a_user_is_not_made),
        cmocka_unit_test(an_edit_in_a_subfolder_reaches_the_whole_mod),
        cmocka_unit_test(sounds_and_upgrades_follow),
        cmocka_unit_test(accepted_findings_are_minded),
        cmocka_unit_test(rarer_containers_follow_and_strays_keep_to_themselves),
        cmocka_unit_test(images_of_other_formats_go_along_if_they_belong),
        cmocka_unit_test(a_baseline_follows_and_accepts_nothing_more),
        cmocka_unit_test(a_file_moves_to_the_folder_of_its_first_two_letters),
        cmocka_unit_test(hard_links_are_each_edited),
        cmocka_unit_test(a_file_that_nothing_names_may_be_the_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
