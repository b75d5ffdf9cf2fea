#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/presets.h"
#include "tests/support/vehicle.h"

#define RENEGADE .options = "--game renegade"
#define WHEELS "WheelP01ES,>WheelC01,WheelP02E,>WheelC02,"

#define WITH_BONES(function, bones)                                                                                    \
    static void function(Scene *scene)                                                                                 \
    {                                                                                                                  \
        add_rigged_model(scene, "JEEP", bones);                                                                        \
    }

WITH_BONES(jeep, WHEELS "WHEELCOVER,TURRET,>BARREL,>MUZZLEA0,SEAT0,SEAT10,ROTOR1,ROTOR2,ROTOR3,ROTOR4")
WITH_BONES(skids, "WheelP00,WheelP00.001")
WITH_BONES(wreck, "WheelC01,WHEELPLATE")
WITH_BONES(lone_centre, WHEELS "WheelC03")
WITH_BONES(one_number_twice, WHEELS "WheelP02E.001")
WITH_BONES(small_letter, WHEELS "WheelP03Es")
WITH_BONES(one_digit, WHEELS "WheelP3E")
WITH_BONES(wheel_plate, WHEELS "WHEELPLATE")
WITH_BONES(loose_barrel, "TURRET,BARREL,>MUZZLEA0")
WITH_BONES(loose_muzzle, "TURRET,>BARREL,MUZZLEA0")
WITH_BONES(muzzle_on_turret, "TURRET,>MUZZLEA0,>BARREL")
WITH_BONES(fixed_rockets, "TURRET,>BARREL,>MUZZLEB0,MUZZLEA0")
WITH_BONES(muzzles_from_one, "MUZZLEA1,MUZZLEA2")
WITH_BONES(third_muzzle, "MUZZLEA0,MUZZLEA1,MUZZLEA2")
WITH_BONES(padded_seat, "SEAT01")
WITH_BONES(five_rotors, "ROTOR1,ROTOR2,ROTOR3,ROTOR4,ROTOR5")

static void add_building(Scene *scene, const char *second_mesh)
{
    Node *file = add_model(scene, "plant.w3d");
    const char *const names[] = {"MGPWR^WALL", second_mesh};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        add_mesh(file, "PLANT", names[i]);
        add_part(node_find(file, W3D_HLOD_LOD_ARRAY), formatted("PLANT.%s", names[i]), 0);
    }
}

static void building(Scene *scene)
{
    add_building(scene, "MGPWR#FLOOR");
}

static void mesh_without_prefix(Scene *scene)
{
    add_building(scene, "#FLOOR");
}

static void mesh_without_mark(Scene *scene)
{
    add_building(scene, "MGPWR_ROOF");
}

static void box_for_vis(Scene *scene)
{
    set_u32(node_find(add_rigged_model(scene, "ROOM", ""), W3D_BOX), BOX_ATTRIBUTES, BOX_IS_ORIENTED | COLLIDES_VIS);
}

static Node *add_jeep(Scene *scene)
{
    return add_rigged_model(scene, "JEEP", WHEELS);
}

static void remove_world_box(Node *file)
{
    node_remove(node_find(file, W3D_BOX));
    node_remove(node_find_later(file, W3D_HLOD_SUB_OBJECT, 1));
    set_u32(node_find(file, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER), 0, 1);
}

static void let_shots_pass(Node *file)
{
    set_u32(node_find(file, W3D_MESH_HEADER3), MESH_ATTRIBUTES, 0);
}

static void no_world_box(Scene *scene)
{
    remove_world_box(add_jeep(scene));
}

static void aligned_world_box(Scene *scene)
{
    set_u32(node_find(add_jeep(scene), W3D_BOX), BOX_ATTRIBUTES, COLLIDES_PHYSICALLY);
}

static void mesh_for_world_box(Scene *scene)
{
    Node *file = add_jeep(scene);
    node_remove(node_find(file, W3D_BOX));
    add_mesh(file, "JEEP", "WORLDBOX");
}

static void add_second_level(Scene *scene, const char *box)
{
    Node *file = add_jeep(scene);
    remove_world_box(file);
    add_box(file, box);
    add_mesh(file, "JEEP", "FINE");
    Node *finest = add_hlod_level(node_find(file, W3D_HLOD), 0.25F);
    add_part(finest, "JEEP.FINE", 1);
    add_part(finest, box, 0);
}

static void box_of_level_b(Scene *scene)
{
    add_second_level(scene, "JEEP.WORLDBOXB");
}

static void box_of_level_a(Scene *scene)
{
    add_second_level(scene, "JEEP.WORLDBOXA");
}

static void ghost(Scene *scene)
{
    Node *file = add_jeep(scene);
    let_shots_pass(file);
    add_part(add_hlod_array(node_find(file, W3D_HLOD), W3D_HLOD_AGGREGATE_ARRAY), "MZ_JEEP", 1);
}

static void solid_attachment(Scene *scene)
{
    ghost(scene);
    add_rigged_model(scene, "MZ_JEEP", "");
}

static void part_of_the_game(Scene *scene)
{
    ghost(scene);
    add_part(node_find(scene_file(scene, "JEEP.w3d"), W3D_HLOD_LOD_ARRAY), "RETAIL.HULL", 1);
}

static Node *add_used_as(Scene *scene, Physics physics, uint32_t weapon, const char *bones)
{
    add_unit(add_database(scene, "objects.ddb"), 10, "Scout", physics, "units\\scout.w3d", weapon);
    return add_rigged_model(scene, "SCOUT", bones);
}

#define HUMAN "C PELVIS,C SPINE,C SPINE1,C NECK,C HEAD,BACKGUNBONE"
#define USED_AS(function, physics, weapon, bones)                                                                      \
    static void function(Scene *scene)                                                                                 \
    {                                                                                                                  \
        add_used_as(scene, physics, weapon, bones);                                                                    \
    }

USED_AS(car, PHYSICS_WHEELED, 7, WHEELS "MUZZLEA0")
USED_AS(car_without_wheels, PHYSICS_WHEELED, 0, "")
USED_AS(car_on_tracks, PHYSICS_WHEELED, 0, "WheelP01L,WheelP02R")
USED_AS(car_without_steering, PHYSICS_WHEELED, 0, "WheelP01E")
USED_AS(tank_on_tyres, PHYSICS_TRACKED, 0, WHEELS)
USED_AS(aircraft, PHYSICS_AIRCRAFT, 0, "WheelP01")
USED_AS(gun_without_muzzle, PHYSICS_DECORATION, 7, "TURRET,>MUZZLE")
USED_AS(animal, PHYSICS_HUMAN, 0, "")
USED_AS(soldier_without_gun_bone, PHYSICS_HUMAN, 7, HUMAN)
WITH_BONES(left_track_alone, "WheelP01L,WheelP02L")

static void aircraft_without_box(Scene *scene)
{
    remove_world_box(add_used_as(scene, PHYSICS_AIRCRAFT, 0, ""));
}

static void animal_without_box(Scene *scene)
{
    remove_world_box(add_used_as(scene, PHYSICS_HUMAN, 0, ""));
}

static void ghostly_gun(Scene *scene)
{
    Node *file = add_used_as(scene, PHYSICS_DECORATION, 0, "");
    remove_world_box(file);
    let_shots_pass(file);
}

/* As the game's own are: an aggregate on a model whose skeleton is a file of its own. */
static void add_soldier(Scene *scene, const char *head)
{
    add_unit(add_database(scene, "objects.ddb"), 10, "Guard", PHYSICS_HUMAN, "c_ag_guard.w3d", 7);
    add_aggregate(scene_file(scene, "c_ag_guard.w3d"), "C_AG_GUARD", "C_GUARD");
    Node *file = scene_file(scene, "c_guard.w3d");
    Node *skeleton = add_hierarchy(scene_file(scene, "s_guard.w3d"), "S_GUARD");
    for (Bytes rest = text_of("C SPINE,C SPINE1,C NECK,C HEAD,BACKGUNBONE,GUNBONE"); rest.size;)
        add_bone(skeleton, arena_string(test_arena(), text_next(&rest, ',')), 0, (Vec3){0, 0, 1});
    add_mesh(file, "C_GUARD", "SKIN");
    add_box(file, "C_GUARD.WORLDBOX");
    set_u32(add_box(file, head), BOX_ATTRIBUTES, BOX_IS_ORIENTED | COLLIDES_WITH_SHOTS);
    Node *level = node_find(add_hlod(file, "C_GUARD", "S_GUARD"), W3D_HLOD_LOD_ARRAY);
    add_part(level, "C_GUARD.SKIN", 0);
    add_part(level, "C_GUARD.WORLDBOX", 0);
    add_part(level, head, 4);
}

static void soldier(Scene *scene)
{
    add_soldier(scene, "C_GUARD.K_HEAD");
}

static void soldier_without_head_box(Scene *scene)
{
    add_soldier(scene, "C_GUARD.HEADBOX");
}

static Node *add_hill(Scene *scene)
{
    add_terrain(add_database(scene, "objects.ddb"), 10, "Hill", "levels\\hill.w3d");
    return node_find(add_model(scene, "hill.w3d"), W3D_MESH);
}

static void hollow_hill(Scene *scene)
{
    add_hill(scene);
}

static void solid_hill(Scene *scene)
{
    add_mesh_attributes(add_hill(scene), COLLIDES_PHYSICALLY);
}

static void add_track(Scene *scene, const char *name, uint32_t mapper)
{
    Node *file = add_rigged_model(scene, "TANK", "WheelP01L,WheelP02R");
    set_u8(node_find(add_mesh(file, "TANK", name), W3D_VERTEX_MATERIAL_INFO), 2, mapper);
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), formatted("TANK.%s", name), 0);
}

static void track(Scene *scene)
{
    add_track(scene, "V_TREAD-L2", 4);
}

static void misnamed_track(Scene *scene)
{
    add_track(scene, "V_TREADL", 4);
}

static void track_without_mapper(Scene *scene)
{
    add_track(scene, "V_TRACK_R", 0);
}

static const Case cases[] = {
    {NULL, jeep, .variant = "renegade-vehicle", RENEGADE},
    {NULL, soldier, .variant = "renegade-soldier", RENEGADE},

    {"rigging/world-box", no_world_box, "this vehicle has no box called WORLDBOX", RENEGADE},
    {"rigging/world-box", aligned_world_box, "WORLDBOX that is axis-aligned", "aligned", RENEGADE},
    {"rigging/world-box", mesh_for_world_box, "WORLDBOX that is a mesh", "mesh", RENEGADE},
    {"rigging/world-box", box_of_level_a, "no box called WORLDBOX", "wrong-letter", RENEGADE},
    {"rigging/world-box", aircraft_without_box, "the preset Scout uses it as a vehicle, but it has no box", "preset",
     RENEGADE},
    {"rigging/world-box", animal_without_box, "as a character, but it has no part called", "character", RENEGADE},
    {"rigging/world-box", box_of_level_b, .variant = "lettered", RENEGADE, .passes = true},
    {"rigging/world-box", ghostly_gun, .variant = "emplacement", RENEGADE, .passes = true},

    {"rigging/cannot-be-shot", ghost, "this vehicle has no part with projectile collision", RENEGADE},
    {"rigging/cannot-be-shot", box_of_level_b, "in its finest level of detail", "coarse-level", RENEGADE},
    {"rigging/cannot-be-shot", ghostly_gun, "the preset Scout uses it as a vehicle", "preset", RENEGADE},
    {"rigging/cannot-be-shot", solid_attachment, .variant = "attachment", RENEGADE, .passes = true},
    {"rigging/cannot-be-shot", part_of_the_game, .variant = "unknown-part", RENEGADE, .passes = true},

    {"rigging/terrain-collision", hollow_hill, "uses it as terrain, but it has no mesh with physical", RENEGADE},
    {"rigging/terrain-collision", solid_hill, .variant = "solid", RENEGADE, .passes = true},

    {"rigging/cannot-drive", left_track_alone, "the letter L, but none with R", RENEGADE},
    {"rigging/cannot-drive", car_without_wheels, "no wheel bones, such as WheelP01E", "no-wheels", RENEGADE},
    {"rigging/cannot-drive", car_on_tracks, "no wheel with the letter E", "no-engine", RENEGADE},
    {"rigging/cannot-drive", car_without_steering, "the letter S, I or T", "no-steering", RENEGADE},
    {"rigging/cannot-drive", tank_on_tyres, "the letter L or R", "no-tracks", RENEGADE},
    {"rigging/cannot-drive", car, .variant = "car", RENEGADE, .passes = true},
    {"rigging/cannot-drive", aircraft, .variant = "aircraft", RENEGADE, .passes = true},

    {"rigging/track-does-not-move", misnamed_track, "does not go on with _L or _R", RENEGADE},
    {"rigging/track-does-not-move", track_without_mapper, "no track has the mapper", "no-mapper", RENEGADE,
     .severity = SEVERITY_INFO},
    {"rigging/track-does-not-move", track, .variant = "scrolls", RENEGADE, .passes = true},

    {"rigging/character-bone", soldier_without_gun_bone, "has no bone GUNBONE", RENEGADE},
    {"rigging/character-bone", animal, .variant = "animal", RENEGADE, .passes = true},

    {"rigging/no-head-box", soldier_without_head_box, "the preset Guard uses it as a character", RENEGADE},
    {"rigging/no-head-box", soldier, .variant = "k-head", RENEGADE, .passes = true},

    {"rigging/wheel-partner", lone_centre, "WheelC03 belongs to no wheel", RENEGADE, .elements = "WheelC03"},
    {"rigging/wheel-partner", one_number_twice, "WheelP02E and WheelP02E.001 both have the number 02", "twice",
     RENEGADE},
    {"rigging/wheel-partner", lone_centre, "WheelC03", "w3dhub", .options = "--game w3dhub"},
    {"rigging/wheel-partner", jeep, .variant = "paired", RENEGADE, .passes = true},
    {"rigging/wheel-partner", skids, .variant = "skids", RENEGADE, .passes = true},
    {"rigging/wheel-partner", wreck, .variant = "no-vehicle", RENEGADE, .passes = true},

    {"rigging/wheel-name", small_letter, "WheelP03Es has a small s", RENEGADE},
    {"rigging/wheel-name", one_digit, "takes its E for the second", "one-digit", RENEGADE},
    {"rigging/wheel-name", wheel_plate, "WHEELPLATE starts with WheelP", "no-wheel", RENEGADE},
    {"rigging/wheel-name", wreck, .variant = "no-vehicle", RENEGADE, .passes = true},

    {"rigging/turret-chain", loose_barrel, "BARREL does not hang from TURRET", RENEGADE},
    {"rigging/turret-chain", loose_muzzle, "MUZZLEA0 does not hang from TURRET", "muzzle", RENEGADE},
    {"rigging/turret-chain", muzzle_on_turret, "does not tilt", "tilt", RENEGADE, .severity = SEVERITY_INFO},
    {"rigging/turret-chain", fixed_rockets, .variant = "fixed-weapon", RENEGADE, .passes = true},

    {"rigging/no-muzzle", muzzles_from_one, "the bone MUZZLEA1, but no MUZZLEA0", RENEGADE},
    {"rigging/no-muzzle", gun_without_muzzle, "no bone MUZZLEA0 for the preset's weapon", "preset", RENEGADE},
    {"rigging/no-muzzle", car, .variant = "armed", RENEGADE, .passes = true},
    {"rigging/no-muzzle", third_muzzle, .variant = "from-zero", RENEGADE, .passes = true},

    {"rigging/ignored-bone", third_muzzle, "does not fire from MUZZLEA2", RENEGADE},
    {"rigging/ignored-bone", padded_seat, "seats nobody at SEAT01", "seat", RENEGADE},
    {"rigging/ignored-bone", five_rotors, "does not move ROTOR5", "rotor", RENEGADE},
    {"rigging/ignored-bone", jeep, .variant = "at-limit", RENEGADE, .passes = true},

    {"rigging/building-mesh-name", mesh_without_prefix, "no building's prefix before the #", RENEGADE},
    {"rigging/building-mesh-name", mesh_without_mark, "starts like that of MGPWR^WALL", "no-mark", RENEGADE,
     .severity = SEVERITY_INFO},
    {"rigging/building-mesh-name", building, .variant = "tied", RENEGADE, .passes = true},

    {"rigging/vis-box", box_for_vis, "a box cannot be a vis sector", RENEGADE},
    {"rigging/vis-box", jeep, .variant = "physical", RENEGADE, .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
