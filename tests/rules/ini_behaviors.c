/* The bones that behaviours and weapons read. */
#include "tests/support/game_data.h"

static const char *draw(const char *model, const char *lines, const char *states)
{
    return formatted(" Draw = W3DModelDraw Tag\n  DefaultConditionState\n   Model = %s\n   %s\n  End\n%s End\n", model,
                     lines, states);
}

static const char *behavior(const char *type, const char *lines)
{
    return formatted(" Behavior = %s Tag\n  %s\n End\n", type, lines);
}

static void add_post(Scene *scene, const char *bones, const char *modules, const char *rest)
{
    add_rigged(scene, "Post", bones);
    scene_text(scene, "Post.ini", formatted("Object Post\n%s%sEnd\n", modules, rest));
}

/* Each defines a Build of the model Post with these bones, shown by one module, and one behaviour. */
#define POST(name, bones, draw_lines, type, lines)                                                                     \
    static void name(Scene *scene)                                                                                     \
    {                                                                                                                  \
        add_post(scene, bones, draw("Post", draw_lines, ""), behavior(type, lines));                                   \
    }

#define TWO_POINTS "FIREPOINT01 FIREPOINT02"
#define STEPS "DOCKSTART DOCKACTION DOCKEND"
#define PLACE "RUNWAY1PARK1HAN RUNWAY1PARKING1 RUNWAY1PREP1"
#define AIRFIELD "NumRows = 1\n NumCols = 1\n HasRunways = "

POST(crowded, TWO_POINTS, "", "GarrisonContain", "ContainMax = 3")
POST(full, TWO_POINTS, "", "GarrisonContain", "ContainMax = 2")
POST(gap, "FIREPOINT01 FIREPOINT03", "", "GarrisonContain", "ContainMax = 2")
POST(mobile, "", "", "GarrisonContain", "ContainMax = 2\n MobileGarrison = Yes")
POST(open_nest, "STATION01 " TWO_POINTS, "", "GarrisonContain", "ContainMax = 2\n IsEnclosingContainer = No")

POST(few_exits, "EXITSTART01 EXITEND01 EXITSTART02", "", "TransportContain", "NumberOfExitPaths = 2")
POST(all_exits, "EXITSTART01 EXITEND01 EXITSTART02 EXITEND02", "", "TransportContain", "NumberOfExitPaths = 2")
POST(numbered_exit, "EXITSTART01 EXITEND01", "", "TransportContain", "")
POST(plain_exits, "EXITSTART EXITEND", "", "TunnelContain", "NumberOfExitPaths = 3")
POST(no_exits, "", "", "TransportContain", "NumberOfExitPaths = 3")
POST(no_exit, "", "", "TransportContain", "")
POST(no_paths, "EXITSTART01", "", "TransportContain", "NumberOfExitPaths = 0")
POST(rider, "EXITSTART01 EXITEND01", "", "OverlordContain", "")

POST(half_dock, "DOCKSTART DOCKEND", "", "RepairDockUpdate", "")
POST(bare_dock, "", "", "RepairDockUpdate", "NumberApproachPositions = 5")
POST(short_queue, STEPS " DOCKWAITING01", "", "SupplyCenterDockUpdate", "NumberApproachPositions = 2")
POST(whole_queue, STEPS " DOCKWAITING01", "", "SupplyCenterDockUpdate", "NumberApproachPositions = 1")
POST(no_runway, PLACE " RUNWAYSTART1", "", "ParkingPlaceBehavior", AIRFIELD "Yes")
POST(apron, PLACE, "", "ParkingPlaceBehavior", AIRFIELD "No")
POST(plain_spawn_point, "SPAWNPOINT", "", "SpawnPointProductionExitUpdate", "SpawnPointBoneName = SpawnPoint")
POST(boilerplate, "", "", "TransitionDamageFX",
     "DamagedOCL1 = Bone:Smoke RandomBone:No OCL:Bits\n BladeBoneName = Rotor")

POST(private_ropes, "ROPESTART01 ROPEEND01", "ExtraPublicBone = RopeStart", "ChinookAIUpdate", "")
POST(public_ramp, "RAMP01", "ExtraPublicBone = Ramp", "TransportContain", "ExitBone = Ramp01")
POST(private_ramp, "RAMP", "", "TransportContain", "ExitBone = Ramp")
POST(private_spark, "SPARK", "", "BoneFXUpdate", "DamagedFXList1 = Bone:Spark OnlyOnce:No 1 2 FXList:Zap")
POST(live_bone, "DISH", "", "ParticleUplinkCannonUpdate", "FireBoneName = Dish")

#define LAUNCH "WeaponLaunchBone = PRIMARY Gun\n WeaponMuzzleFlash = "

POST(numbered_flash, "GUN FLASH01", LAUNCH "PRIMARY Flash", "AIUpdateInterface", "")
POST(other_weapon, "GUN FLASH01", LAUNCH "SECONDARY Flash", "AIUpdateInterface", "")
POST(all_numbered, "GUN GUN01 FLASH01", LAUNCH "PRIMARY Flash", "AIUpdateInterface", "")

static void add_ruin(Scene *scene, const char *flags, const char *kinds)
{
    add_rigged(scene, "Ruin", "FIREPOINT01");
    const char *state = formatted("ConditionState = RUBBLE\n Model = Ruin\n End\n AliasConditionState = %s\n", flags);
    add_post(scene, TWO_POINTS, draw("Post", "", state),
             formatted(" KindOf = %s\n%s", kinds, behavior("GarrisonContain", "ContainMax = 2")));
}

static void crowded_in_snow(Scene *scene)
{
    add_ruin(scene, "DAMAGED SNOW GARRISONED", "STRUCTURE");
}

static void abandoned_ruin(Scene *scene)
{
    add_ruin(scene, "REALLYDAMAGED", "STRUCTURE");
}

static void defended_ruin(Scene *scene)
{
    add_ruin(scene, "REALLYDAMAGED", "STRUCTURE GARRISONABLE_UNTIL_DESTROYED");
}

static void add_annex(Scene *scene)
{
    add_post(scene, TWO_POINTS, formatted("%s%s%s", draw("Annex", "", ""), draw("None", "", ""), draw("Post", "", "")),
             behavior("GarrisonContain", "ContainMax = 3"));
}

static void known_annex(Scene *scene)
{
    add_rigged(scene, "Annex", "FIREPOINT01");
    add_annex(scene);
}

static void reskin(Scene *scene)
{
    add_post(scene, TWO_POINTS, draw("Retail", "", ""),
             formatted("%sEnd\nObjectReskin Hut Post\n%s", behavior("GarrisonContain", "ContainMax = 3"),
                       draw("Post", "", "")));
}

static void of_a_map(Scene *scene)
{
    crowded(scene);
    VECTOR_LAST(*scene)->name = "Maps/Town/map.ini";
}

static void ignored_dock(Scene *scene)
{
    add_post(scene, "DOCKSTART", draw("Post", "", ""),
             formatted(" KindOf = IGNORE_DOCKING_BONES\n%s", behavior("RepairDockUpdate", "")));
}

static void ramp_of_open_door(Scene *scene)
{
    add_rigged(scene, "Open", "RAMP");
    add_post(scene, "", draw("Post", "", "ConditionState = DOOR_1_OPENING\n Model = Open\n End\n"),
             behavior("TransportContain", "ExitBone = Ramp"));
}

static void standard_ramp(Scene *scene)
{
    private_ramp(scene);
    scene_text(scene, "GameData.ini", "GameData\n StandardPublicBone = Ramp\nEnd\n");
}

static void dock_no_longer_standard(Scene *scene)
{
    whole_queue(scene);
    scene_text(scene, "GameData.ini", "GameData\n StandardPublicBone = Ramp\nEnd\n");
}

static const Case cases[] = {
    {"ini/too-few-fire-points", crowded, "Post holds 3 occupants, but the game finds 2 FIREPOINT bones"},
    {"ini/too-few-fire-points", full, .variant = "enough", .passes = true},
    {"ini/too-few-fire-points", gap, "stops counting because there is no FIREPOINT02", "gap"},
    {"ini/too-few-fire-points", mobile, .variant = "mobile", .passes = true},
    {"ini/too-few-fire-points", open_nest, "finds 1 STATION bone", "stations"},
    {"ini/too-few-fire-points", crowded_in_snow, "finds 1 FIREPOINT bone", "alias"},
    {"ini/too-few-fire-points", abandoned_ruin, .variant = "abandoned", .passes = true},
    {"ini/too-few-fire-points", defended_ruin, "finds 1 FIREPOINT bone", "defended"},
    {"ini/too-few-fire-points", add_annex, .variant = "unknown-model", .passes = true},
    {"ini/too-few-fire-points", known_annex, .variant = "two-modules", .passes = true},
    {"ini/too-few-fire-points", reskin, "Hut holds 3 occupants", "reskin"},
    {"ini/too-few-fire-points", of_a_map, .variant = "map", .passes = true},

    {"ini/exit-bone-missing", few_exits, "Post has 2 exit paths, but no bone ExitEnd02"},
    {"ini/exit-bone-missing", all_exits, .variant = "all", .passes = true},
    {"ini/exit-bone-missing", numbered_exit, "no bone ExitStart; numbered ones count only with 2", "numbered"},
    {"ini/exit-bone-missing", plain_exits, "no bone ExitStart01; the plain names count only with 1", "plain"},
    {"ini/exit-bone-missing", no_exits, "3 exit paths", "no-bones", .severity = SEVERITY_INFO},
    {"ini/exit-bone-missing", no_exit, .variant = "default", .passes = true},
    {"ini/exit-bone-missing", no_paths, .variant = "no-paths", .passes = true},
    {"ini/exit-bone-missing", rider, .variant = "rider", .passes = true},

    {"ini/behavior-bone-missing", half_dock, "it has no bone DockAction for RepairDockUpdate of Post"},
    {"ini/behavior-bone-missing", bare_dock, .variant = "bare-dock", .passes = true},
    {"ini/behavior-bone-missing", ignored_dock, .variant = "ignored-dock", .passes = true},
    {"ini/behavior-bone-missing", short_queue, "no bone DockWaiting02", "queue"},
    {"ini/behavior-bone-missing", whole_queue, .variant = "whole-queue", .passes = true},
    {"ini/behavior-bone-missing", no_runway, "no bone RunwayEnd1 for ParkingPlaceBehavior", "runway"},
    {"ini/behavior-bone-missing", apron, .variant = "apron", .passes = true},
    {"ini/behavior-bone-missing", plain_spawn_point, "no bone SpawnPoint01 for SpawnPointBoneName", "named"},
    {"ini/behavior-bone-missing", ramp_of_open_door, .variant = "other-state", .passes = true},
    {"ini/behavior-bone-missing", boilerplate, .variant = "boilerplate", .passes = true},

    {"ini/bone-not-public", private_ramp,
     "ExitBone cannot find the bone Ramp, because Post has no ExtraPublicBone = Ramp"},
    {"ini/bone-not-public", private_ropes, "the bone RopeEnd01, because Post has no ExtraPublicBone = RopeEnd",
     "ropes"},
    {"ini/bone-not-public", apron, "the bone Runway1Park1Han", "parking"},
    {"ini/bone-not-public", private_spark, "the bone Spark", "effect", .severity = SEVERITY_INFO},
    {"ini/bone-not-public", dock_no_longer_standard, "the bone DockStart", "dropped"},
    {"ini/bone-not-public", public_ramp, .variant = "extra", .passes = true},
    {"ini/bone-not-public", whole_queue, .variant = "retail", .passes = true},
    {"ini/bone-not-public", standard_ramp, .variant = "standard", .passes = true},
    {"ini/bone-not-public", live_bone, .variant = "live", .passes = true},

    {"ini/launch-bone-ignored", numbered_flash, "finds the numbered bone Flash01, so the game looks for Gun01"},
    {"ini/launch-bone-ignored", other_weapon, .variant = "other-weapon", .passes = true},
    {"ini/launch-bone-ignored", all_numbered, .variant = "numbered", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
