/* What Generals and Zero Hour refuse in a Draw module, and what looks like a slip in BFME's. */
#include "tests/support/game_data.h"

static const char zero_hour[] = "[w3dlint]\ngame = zero-hour\n";
static const char generals[] = "[w3dlint]\ngame = generals\n";
static const char patched[] = "[w3dlint]\ngame = zero-hour\ngame-words = WeaponLaunchBones REALYDAMAGED\n";
static const char bfme[] = "[w3dlint]\ngame = bfme2\n";

static void mistyped_key(Scene *scene)
{
    add_tank_object(scene, "WeaponLaunchBones = PRIMARY Muzzle", "");
}

static void misplaced_key(Scene *scene)
{
    add_tank_object(scene, "", "    Turret = Turret01\n");
}

static void later_key(Scene *scene)
{
    add_tank_object(scene, "", "    ReceivesDynamicLights = No\n");
}

static void mistyped_flag(Scene *scene)
{
    add_tank_object(scene, "", "    ConditionState = REALYDAMAGED\n    End\n");
}

static void word_for_number(Scene *scene)
{
    add_tank_object(scene, "Animation = Tank.Tank LOOP", "");
}

static void state_twice(Scene *scene)
{
    add_tank_object(scene, "", "    ConditionState = SNOW DAMAGED\n    End\n    AliasConditionState = damaged snow\n");
}

static void add_rare_flag(Scene *scene, const char *flag)
{
    const char *states = formatted("AnimationState = %s\nEnd\n", flag);
    for (size_t i = 0; i < 10; i++)
        states = formatted("%sAnimationState = PASSENGER SWAPPING_TO_WEAPONSET_1\nEnd\n", states);
    add_object(scene, "W3DScriptedModelDraw", formatted("DefaultModelConditionState\nModel = Tank\nEnd\n%s", states));
}

static void rare_flag(Scene *scene)
{
    add_rare_flag(scene, "PASSANGER");
}

static void rare_number(Scene *scene)
{
    add_rare_flag(scene, "SWAPPING_TO_WEAPONSET_2");
}

static const Case cases[] = {
    {"ini/unknown-key", mistyped_key, "no key WeaponLaunchBones in a state; did you mean WeaponLaunchBone?", NULL,
     zero_hour, .repair = REPAIR_UNSAFE},
    {"ini/unknown-key", mistyped_key, NULL, "patched", patched, .passes = true},
    {"ini/unknown-key", misplaced_key, "Turret must stand inside a state", "misplaced", zero_hour},
    {"ini/unknown-key", later_key, "Generals has no key ReceivesDynamicLights in W3DTankDraw", "generals", generals},
    {"ini/unknown-key", later_key, NULL, "zero-hour", zero_hour, .passes = true},
    {"ini/unknown-word", mistyped_flag, "no condition REALYDAMAGED; did you mean REALLYDAMAGED?", NULL, zero_hour,
     .repair = REPAIR_UNSAFE},
    {"ini/unknown-word", mistyped_flag, NULL, "patched", patched, .passes = true},
    {"ini/unknown-word", mistyped_flag, NULL, "bfme", bfme, .passes = true},
    {"ini/bad-value", word_for_number, "Animation takes one animation, and after that only numbers", NULL, zero_hour},
    {"ini/bad-state", state_twice, "the state damaged snow has the same conditions as that of line 7", NULL, zero_hour},
    {"ini/rare-word", rare_flag, "PASSANGER looks like a slip for PASSENGER, which the project has 10 times", NULL,
     bfme, .repair = REPAIR_UNSAFE},
    {"ini/rare-word", rare_number, NULL, "series", bfme, .passes = true},
};

/* "|" parts the lines. */
static const char *report_on(const char *module)
{
    Scene scene = {0};
    char *text = arena_format(test_arena(), "Object A|Draw = %s|End|VisionRange = 3|End|", module);
    for (char *bar = strchr(text, '|'); bar; bar = strchr(bar, '|'))
        *bar = '\n';
    scene_text(&scene, "a.ini", text);
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    return shell(folder, "w3dlint -q --game zero-hour --allow-empty").out;
}

#define MODEL "W3DModelDraw T|"
#define DEFAULT(lines) MODEL "DefaultConditionState|Model = A|" lines "End|"

static void each_fault_is_one_error(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {"W3DModellDraw T|Anything = 1", "no Draw module W3DModellDraw; did you mean W3DModelDraw?"},
        {"W3DModeldraw T", "did you mean W3DModelDraw?"},
        {"W3DDefaultDraw T|Texture = a", "no key Texture in W3DDefaultDraw"},
        {MODEL "TreadAnimationRate = 2", "no key TreadAnimationRate in W3DModelDraw"},
        {"W3DTankTruckDraw T|CabBone = A", "no key CabBone"},
        {MODEL "ConditionState = NONE|Modell = A|End", "did you mean Model?"},
        {DEFAULT("OkToChangeModelColor = Yes|"), "must stand outside the states"},
        {MODEL "OkToChangeModelColor = True", "no value True"},
        {MODEL "MinLODRequired", "takes a value"},
        {MODEL "RecoilDamping = soft", "takes a number"},
        {"W3DLaserDraw T|NumBeams = .5", "takes a number"},
        {"W3DLaserDraw T|InnerColor = R:256 G:0 B:0", "takes a colour"},
        {"W3DLaserDraw T|InnerColor = R:1 G:0", "takes a colour"},
        {"W3DTreeDraw T|SinkDistance = 0.0", "above 0"},
        {DEFAULT("Turret =|"), "takes a name"},
        {DEFAULT("ParticleSysBone = Smoke|"), "takes two names"},
        {DEFAULT("AnimationSpeedFactorRange = 1|"), "takes two numbers"},
        {DEFAULT("AnimationMode = LOOPS|"), "did you mean LOOP?"},
        {DEFAULT("Flags = RANDOM_START|"), "did you mean RANDOMSTART?"},
        {DEFAULT("WeaponLaunchBone = Muzzle|"), "no weapon slot Muzzle"},
        {DEFAULT("") "ConditionState = SNOW NONE|End", "NONE only as its first word"},
        {DEFAULT("") "ConditionState = SNOW +NIGHT|End", "a sign before all"},
        {MODEL "DefaultConditionState = SNOW|Model = A|End", "takes no conditions"},
        {DEFAULT("") "DefaultConditionState|End", "second DefaultConditionState"},
        {MODEL "ConditionState = NONE|Model = A|End|DefaultConditionState|Model = A|End", "first state"},
        {MODEL "ConditionState = SNOW|Model = A|End", "comes first"},
        {DEFAULT("") "ConditionState = NONE|End", "repeats the DefaultConditionState"},
        {MODEL "AliasConditionState = SNOW", "follows no state"},
        {MODEL "IgnoreConditionStates = SNOW|ConditionState = NONE|Model = A|End|AliasConditionState = SNOW NIGHT",
         "IgnoreConditionStates lists"},
        {MODEL "ConditionState = NONE|Model = A|End|ConditionState = SNOW|End", "no Model line"},
        {MODEL "DefaultConditionState|End|ConditionState = SNOW|End", "no Model line"},
        {DEFAULT("Animation = A.B|IdleAnimation = A.C|"), "both Animation and IdleAnimation"},
        {DEFAULT("IdleAnimation = A.B|") "ConditionState = SNOW|AnimationMode = LOOP|End", "inherits an IdleAnimation"},
        {DEFAULT("") "TransitionState = Up UP|End", "the same key"},
        {DEFAULT("IdleAnimation = A.B|") "TransitionState = Up Down|End", "is a transition, and has or inherits"},
        {DEFAULT("AnimationMode = MANUAL|") "TransitionState = Up Down|End", "is a transition, and so needs"},
        {DEFAULT("") "TransitionState = Up Down|TransitionKey = Up|End", "takes no TransitionKey"},
        {MODEL "ConditionState = NONE|Model = A", "an End is missing"},
        {DEFAULT("End|Turret = A|") "ConditionState = SNOW|End", "one too many"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const char *report = report_on(faults[i][0]);
        assert_contains(report, faults[i][1]);
        assert_lacks(strstr(report, " error: ") + 1, " error: ");
    }
}

static void what_the_game_takes_passes(void **state)
{
    (void)state;
    static const char *const modules[] = {
        "W3DPoliceCarDraw T|CabBone|TireRotationMultiplier = .2f|MinLODRequired = medium",
        "W3DLaserDraw T|InnerColor = r: 255 G:0 B : 9|OuterColor = R:1 G:2 B:+3 A:4 and more|Tile = yes // really",
        DEFAULT("IdleAnimation = A.B 0 3|TransitionKey = Up|") "ConditionState = +SNOW|Animation = A.C|AnimationMode = "
                                                               "LOOP|End|"
                                                               "TransitionState = Up Down|Animation = "
                                                               "A.D|End|AliasConditionState = "
                                                               "NIGHT|ProjectileBoneFeedbackEnabledSlots",
        MODEL "ConditionState|Model = None|End|ConditionState = RIDER1 USER_2|Model = A|WeaponLaunchBone = PRIMARY|End",
    };
    for (size_t i = 0; i < COUNT_OF(modules); i++)
        assert_string_equal(report_on(modules[i]), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_fault_is_one_error),
                                       cmocka_unit_test(what_the_game_takes_passes)};
    return RUN_CASES(cases) + cmocka_run_group_tests(tests, NULL, NULL);
}
