#include "tests/support/game_data.h"

static const char zero_hour[] = "[w3dlint]\ngame = zero-hour\n";

/* Tree.w3d holds no model: an error, if the line that names it is read. */
#define TREE_STATE "ConditionState = NONE\n Model = Tree\n End\n"

static void add_game_data(Scene *scene, const char *text)
{
    add_hierarchy(scene_file(scene, "Art/W3D/Tree.w3d"), "TREE");
    add_art(scene);
    scene_text(scene, "Data/INI/Tank.ini", text);
}

static void add_module(Scene *scene, const char *lines)
{
    add_game_data(scene, formatted("Object Tank\n Draw = W3DModelDraw Tag\n%s End\nEnd\n", lines));
}

static void add_wide(Scene *scene, const char *name, const char *text, bool is_swapped)
{
    Node *file = scene_file(scene, name);
    put_u16(file, is_swapped ? 0xFFFE : 0xFEFF);
    for (; *text; text++)
        put_u16(file, (uint16_t)((uint8_t)*text << (is_swapped ? 8 : 0)));
}

static void wide_text(Scene *scene)
{
    add_game_data(scene, "");
    add_wide(scene, "Data/INI/Tank.ini", "Object Tank ; caf\xe9\r\nDraw = W3DModelDraw Tag\r\n" TREE_STATE "End\r\nEnd",
             false);
}

static void wide_include(Scene *scene)
{
    add_module(scene, "#include \"s.inc\"\n");
    add_wide(scene, "Data/INI/s.inc", "#define TREE Tree\n" TREE_STATE, true);
}

static void unquoted_include(Scene *scene)
{
    add_module(scene, "#include s.inc\n");
    scene_text(scene, "Data/INI/s.inc", TREE_STATE);
}

static void tight_include(Scene *scene)
{
    add_module(scene, "#include\"s.inc\"\n");
    scene_text(scene, "Data/INI/s.inc", TREE_STATE);
}

static void mistyped_include(Scene *scene)
{
    add_module(scene, "#inculde \"s.inc\"\n" TREE_STATE);
}

static void lone_cr(Scene *scene)
{
    add_game_data(
        scene, "; Tanks\r\rObject Tank\rDraw = W3DModelDraw Tag\rConditionState = SNOW\rModel = Tree\rEnd\rEnd\rEnd\r");
}

static void one_lone_cr(Scene *scene)
{
    add_module(scene, "IgnoreConditionStates = SNOW\r" TREE_STATE);
}

static void space_before_key(Scene *scene)
{
    add_module(scene, "ConditionState = SNOW\n \xC2\xA0 Model = Tree\n End\n");
}

static void space_before_name(Scene *scene)
{
    add_module(scene, "ConditionState = SNOW\n Model =\xA0Tree\xC2\xA0\n End\n");
}

static void mark_within(Scene *scene)
{
    add_module(scene, "\xEF\xBB\xBF" TREE_STATE);
}

static void state_without_end(Scene *scene)
{
    add_module(scene, "ConditionState = NONE\n Model = Tank\n" TREE_STATE);
}

static void module_without_end(Scene *scene)
{
    add_module(scene, TREE_STATE "Body = ActiveBody Tag\n");
}

static void object_without_end(Scene *scene)
{
    add_game_data(scene, "Object Tank\n Draw = W3DModelDraw Tag\n" TREE_STATE "End\nObject Jeep\nEnd\n");
}

static void cut_short(Scene *scene)
{
    add_game_data(scene, "Object Tank\n Draw = W3DModelDraw Tag\n ConditionState = SNOW\n Model = Tree");
}

static void surplus_end(Scene *scene)
{
    add_module(scene, "ConditionState = NONE\n Model = Tank\n End\n AliasConditionState = NIGHT\n End\n" TREE_STATE);
}

static void script_without_end(Scene *scene)
{
    add_module(scene, "AnimationState = A\n BeginScript\n if a then\n end\n End\n" TREE_STATE);
}

static void animation_without_end(Scene *scene)
{
    add_module(scene, "AnimationState = A\n Animation = B\n Animation = C\n End\n End\n" TREE_STATE);
}

static void without_tag(Scene *scene)
{
    add_game_data(scene, "Object Tank\n Draw = W3DModelDraw\n" TREE_STATE "End\nEnd\n");
}

static void with_mark(Scene *scene)
{
    add_game_data(scene, "\xEF\xBB\xBF; Tanks\nObject Tank\n Draw = W3DModelDraw Tag\n" TREE_STATE "End\nEnd\n");
}

static void comment_line(Scene *scene)
{
    add_module(scene, "// Winter\n" TREE_STATE);
}

static void comment_behind_flags(Scene *scene)
{
    add_module(scene, "ConditionState = SNOW -- winter\n Model = Tree\n End\n");
}

static void comment_behind_animation(Scene *scene)
{
    add_module(scene, "ConditionState = NONE\n Model = Tank\n Animation = Tank.Tank // idle\n End\n" TREE_STATE);
}

static void with_define(Scene *scene)
{
    add_module(scene, "#define WINTER SNOW\n" TREE_STATE);
}

static void lower_case_key(Scene *scene)
{
    add_module(scene, "ConditionState = SNOW\n model = Tree\n End\n");
}

static void long_comment(Scene *scene)
{
    add_module(scene, formatted(";%1027sx\n" TREE_STATE, ""));
}

/* All of which Zero Hour takes. */
static void odd_but_sound(Scene *scene)
{
    add_rigged(scene, "TANK--D", "");
    add_object(scene, "W3DModelDraw",
               formatted(";%1026sx\r\n;%1027s;x\nConditionState = NONE // day\r\r\n Model = TANK--D // -- new\n END\n\r"
                         "ConditionState = SNOW\n Model = Tank\n Animation = Tank.Tank 1 1 // once\n End\n End\n"
                         "UnitSpecificSounds\n // Unused\n turret = Creak\n",
                         "", ""));
}

static void hyphens_in_name(Scene *scene)
{
    add_rigged(scene, "TANK--D", "");
    add_tank_object(scene, "", "ConditionState = DAMAGED\n Model = TANK--D\n Turret = Gun -- old\n End\n");
}

static void other_programs(Scene *scene)
{
    const char *module =
        "\tObject ObjectName\n\t\tDraw Specified W3DModelDraw ModuleTag_01\n\t\t\tDefaultConditionState\n"
        "\t\t\t\tAnimation = [model name]\n\t\t\tend\n\t\tend\n\t\t#define=1\n\tend\nend\n";
    add_art(scene);
    scene_text(scene, "tools/editor.ini", formatted("Games\n%s", module));
    scene_text(scene, "tools/player.ini",
               "\xEF\xBB\xBF# Settings\nVideo full\n// old\nmodel=x\n#include \"more.ini\"\n");
    add_wide(scene, "tools/wide.ini", formatted("[Syntax]\nDraw = W3DModelDraw Tag\n%s", module), false);
}

/* Pieces that other files include, and a module whose End an absent file may hold. */
static void pieces(Scene *scene)
{
    add_game_data(scene, "Object Tank\n Draw = W3DModelDraw Tag\n#include \"retail.inc\"\nEnd\n");
    scene_text(scene, "Data/INI/Start.ini", "ConditionState = NONE\n End\nDraw = W3DModelDraw Tag\n");
}

static const Case cases[] = {
    {NULL, odd_but_sound, .variant = "game-data-odd", .settings = zero_hour},
    {NULL, other_programs, .variant = "other-programs", .settings = zero_hour},
    {NULL, pieces, .variant = "game-data-pieces"},
    {"ini/turret-bone-missing", hyphens_in_name, "it has no bone Gun", "hyphens", zero_hour},
    {"ini/turret-bone-missing", hyphens_in_name, "it has no bone Gun", "hyphens-any"},
    {"ini/turret-bone-missing", hyphens_in_name, "it has no bone Gun", "hyphens-bfme", "[w3dlint]\ngame = bfme\n"},
    {"ini/model-undefined", unquoted_include, "asks for Tree", "unquoted-include"},
    {"ini/model-undefined", tight_include, "asks for Tree", "tight-include"},
};

/* Each also names Tree after its fault. */
static const Case faults[] = {
    {"ini/utf-16", wide_text, "saved as UTF-16", .settings = zero_hour},
    {"ini/utf-16", wide_include, "saved as UTF-16", "include", .severity = SEVERITY_WARNING},
    {"ini/line-endings", lone_cr, "ends in CR alone", .settings = zero_hour},
    {"ini/line-endings", one_lone_cr, "ends in CR alone", "once", .severity = SEVERITY_WARNING},
    {"ini/stray-character", space_before_key, "column 2 holds a no-break space", .settings = zero_hour},
    {"ini/stray-character", space_before_name, "column 9 holds a no-break space", "name", .severity = SEVERITY_WARNING},
    {"ini/stray-character", mark_within, "column 1 holds a byte-order mark", "mark", zero_hour},
    {"ini/unbalanced-end", state_without_end, "this ConditionState is still open at the next ConditionState"},
    {"ini/unbalanced-end", module_without_end, "this Draw is still open at the next Body", "module"},
    {"ini/unbalanced-end", object_without_end, "this Object is still open at the next Object", "object"},
    {"ini/unbalanced-end", cut_short, "this ConditionState is still open at the end of the file", "cut-short"},
    {"ini/unbalanced-end", surplus_end, "this ConditionState stands outside any Draw module", "surplus"},
    {"ini/unbalanced-end", script_without_end, "an EndScript is missing", "script", .severity = SEVERITY_WARNING},
    {"ini/unbalanced-end", animation_without_end, "this Animation is still open", "animation",
     .severity = SEVERITY_WARNING},
    {"ini/module-tag-missing", without_tag, "no tag after W3DModelDraw"},
    {"ini/unknown-directive", with_define, "Zero Hour has no lines that start with #", .settings = zero_hour},
    {"ini/unknown-directive", mistyped_include, "'#inculde \"s.inc\"' is neither", "mistyped",
     .severity = SEVERITY_WARNING},
    {"ini/byte-order-mark", with_mark, "starts with a byte-order mark", .settings = zero_hour},
    {"ini/foreign-comment", comment_line, "// starts no comment in Zero Hour", .settings = zero_hour},
    {"ini/foreign-comment", comment_behind_flags, "-- starts no comment", "flags", zero_hour},
    {"ini/foreign-comment", comment_behind_animation, "// starts no comment", "animation", zero_hour},
    {"ini/key-case", lower_case_key, "model must be written Model", .settings = zero_hour, .repair = REPAIR_SAFE},
    {"ini/line-too-long", long_comment, "starts a new one at 'x'", .settings = zero_hour},
};

static const char *written(const Case *tried)
{
    Scene scene = {0};
    tried->build(&scene);
    scene_text(&scene, "w3dlint.ini", tried->settings ? tried->settings : "");
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    return folder;
}

static void a_fault_hides_nothing_and_leaves_the_check_incomplete(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const char *report = assert_exits(shell(written(&faults[i]), "w3dlint --fail-on warning"), 1).out;
        assert_contains(report, "[ini/model-undefined]");
        assert_contains(report, "1 file could not be checked in full");
    }
}

static void a_fault_is_shown_while_any_game_data_is_checked(void **state)
{
    (void)state;
    const char *folder = written(&(Case){.build = without_tag});
    assert_contains(assert_exits(shell(folder, "w3dlint --select ini/idle-name"), 1).out, "[ini/module-tag-missing]");
    assert_exits(shell(folder, "w3dlint --ignore ini"), 0);
    assert_exits(shell(folder, "w3dlint --select pivot"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_hides_nothing_and_leaves_the_check_incomplete),
        cmocka_unit_test(a_fault_is_shown_while_any_game_data_is_checked),
    };
    return RUN_CASES(cases) | RUN_CASES(faults) | cmocka_run_group_tests(tests, NULL, NULL);
}
