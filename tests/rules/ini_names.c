/* Names that game data writes outside its Draw modules, and bones that a change takes away. */
#include "tests/support/cases.h"
#include "tests/support/images.h"
#include "tests/support/small_mod.h"

static const char alone[] = "[w3dlint]\nbase = none\n";

static void sound_mod(Scene *scene)
{
    *scene = small_mod();
}

static void renamed_turret(Scene *scene)
{
    sound_mod(scene);
    put_tank(scene, "Art/W3D/Tank_D.w3d", "TURRET01", "hull.tga");
}

static void debris(Scene *scene)
{
    scene_text(scene, "Debris.ini",
               "ObjectCreationList OCL_Wreck\n  CreateDebris\n    ModelNames = Plank\n  End\nEnd\n");
}

static void renamed_debris(Scene *scene)
{
    Scene original = {0};
    debris(scene);
    *scene_file(scene, "Plank.w3d") = *add_model(&original, "Board.w3d");
}

static void particles(Scene *scene)
{
    add_model(scene, "crate.w3d");
    scene_text(scene, "ParticleSystem.ini", "ParticleSystem Puff\n  ParticleName = smoke.tga\nEnd\n");
}

static void odd_icon_sheet(Scene *scene)
{
    add_dds(scene, "icons.dds", 12, 8);
    scene_text(scene, "Icons.ini", "MappedImage Icon\n  Texture = icons.tga\nEnd\n");
}

static void still_model(Scene *scene)
{
    add_model(scene, "Wreck.w3d");
    scene_text(scene, "Wreck.ini",
               "Object Wreck\n  Draw = W3DModelDraw Tag\n    DefaultConditionState\n      Model = Wreck\n"
               "      Animation = Wreck.Wreck\n    End\n  End\nEnd\n");
}

/* Elf_Atk has 30 frames, and Elf_Atk2 has 50. */
#define ARCHER(name, state, behaviour)                                                                                 \
    static void name(Scene *scene)                                                                                     \
    {                                                                                                                  \
        add_model(scene, "Elf.w3d");                                                                                   \
        add_channel(add_animation(scene_file(scene, "Elf_Atk.w3d"), "ELF", "ELF_ATK", 30), 1, 0);                      \
        add_channel(add_animation(scene_file(scene, "Elf_Atk2.w3d"), "ELF", "ELF_ATK2", 50), 1, 0);                    \
        scene_text(                                                                                                    \
            scene, "Elf.ini",                                                                                          \
            "Object Elf\n Draw = W3DScriptedModelDraw Tag\n  DefaultModelConditionState\n   Model = Elf\n  End\n"      \
            "  AnimationState = FIRING_A\n" state "  End\n  AnimationState = MOVING\n" PLAYS(                          \
                "Elf_Atk2") "  End\n End\n ClientBehavior = AnimationSoundClientBehavior Sounds\n" behaviour           \
                            " End\nEnd\n");                                                                            \
    }
#define PLAYS(name) "   Animation\n    AnimationName = " name "\n   End\n"
#define SHOOTS(frame) "   FrameForPristineBonePositions = " #frame "\n"

ARCHER(late_shot, PLAYS("Elf_Atk") SHOOTS(31), "")
ARCHER(last_shot, PLAYS("Elf_Atk") SHOOTS(30), "")
ARCHER(late_effect, "   FXEvent = Frame:45 FireWhenSkipped Name: FX_Dust\n" PLAYS("Elf_Atk"), "")
ARCHER(late_sound, PLAYS("Elf_Atk"), "  AnimationSound = Sound:Step Animation:ELF.Elf_Atk Frames: 3 44 9\n")
ARCHER(longer_variant, PLAYS("Elf_Atk") PLAYS("Elf_Atk2") SHOOTS(45), "")
ARCHER(retail_variant, PLAYS("Elf_Atk") PLAYS("Retail_Atk") SHOOTS(45), "")

static const Case cases[] = {
    {"ini/bone-removed", renamed_turret,
     "model Tank_D: this change takes the bone Turret from it, which Turret needs in the state REALLYDAMAGED of Tank",
     .options = "--staged", .committed = sound_mod},
    {"ini/frame-past-end", late_shot,
     "animation ELF_ATK: FrameForPristineBonePositions names frame 31, but the animation has only 30 frames"},
    {"ini/frame-past-end", late_effect, "FXEvent names frame 45", "effect"},
    {"ini/frame-past-end", late_sound, "AnimationSound names frame 44", "sound"},
    {"ini/frame-past-end", last_shot, .variant = "at-limit", .passes = true},
    {"ini/frame-past-end", longer_variant, .variant = "longer-variant", .passes = true},
    {"ini/frame-past-end", retail_variant, .variant = "unknown-variant", .passes = true},
    {"ini/file-missing", debris,
     "ObjectCreationList OCL_Wreck asks for it, but neither the project nor the base game has Plank.w3d", "debris",
     alone, .severity = SEVERITY_WARNING},
    {"ini/model-undefined", renamed_debris, "Plank.w3d does not hold it", "debris", .severity = SEVERITY_WARNING},
    {"ini/animation-undefined", still_model, "Wreck.w3d holds no animation", "still-model", .severity = SEVERITY_INFO},
    {"texture/missing", particles, "texture smoke.tga: ParticleSystem Puff uses it", "particles", alone,
     .severity = SEVERITY_WARNING},
    {"texture/not-power-of-two", odd_icon_sheet, "icons.dds is 12 x 8 pixels", "icon-sheet"},
    {"texture/not-power-of-two", odd_icon_sheet, "icons.dds is 12 x 8 pixels", "bfme", "[w3dlint]\ngame = bfme2\n",
     .severity = SEVERITY_INFO},
};

int main(void)
{
    return RUN_CASES(cases);
}
