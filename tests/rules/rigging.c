#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/mesh_parts.h"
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

static const Case cases[] = {
    {NULL, jeep, .variant = "renegade-vehicle", RENEGADE},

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
