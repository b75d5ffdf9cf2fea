/* Every family of rules, with the groups that the files of its folder define. */
#include "lint/catalog.h"

extern const RuleGroup file_rules;
extern const RuleGroup chunk_framing_rules, chunk_size_rules, chunk_placement_rules;
extern const RuleGroup version_rules;
extern const RuleGroup name_length_rules, name_texture_rules, name_lookup_rules, name_habit_rules;
extern const RuleGroup index_mesh_rules, index_bone_rules;
extern const RuleGroup pivot_rules;
extern const RuleGroup aabtree_rules;
extern const RuleGroup mesh_value_rules, mesh_header_rules, mesh_bounds_rules, mesh_winding_rules, mesh_skin_rules,
    mesh_shadow_rules;
extern const RuleGroup material_list_rules, material_pass_rules, material_limit_rules, material_value_rules;
extern const RuleGroup anim_header_rules, anim_loading_rules, anim_channel_rules, anim_key_rules, anim_value_rules;
extern const RuleGroup model_level_rules, model_part_rules, model_orphan_rules, model_box_rules;
extern const RuleGroup effect_rules;
extern const RuleGroup rigging_wheel_rules, rigging_bone_rules, rigging_need_rules, rigging_level_rules;
extern const RuleGroup ms3d_framing_rules, ms3d_limit_rules, ms3d_group_rules, ms3d_geometry_rules, ms3d_material_rules,
    ms3d_joint_rules, ms3d_key_rules, ms3d_weight_rules, ms3d_text_rules, ms3d_loader_rules;
extern const RuleGroup budget_rules;
extern const RuleGroup ref_missing_rules, ref_change_rules, ref_bone_rules, ref_project_rules, ref_asset_dat_rules;
extern const RuleGroup texture_name_rules, texture_image_rules;
extern const RuleGroup archive_rules;
extern const RuleGroup ini_syntax_rules, ini_grammar_rules, ini_reading_rules, ini_asset_rules, ini_bone_rules,
    ini_behavior_rules, ini_part_rules, ini_variant_rules, ini_image_rules;
extern const RuleGroup preset_rules;
extern const RuleGroup change_file_rules, change_bone_rules, change_logic_rules, change_object_rules,
    change_trait_rules, change_visibility_rules, change_image_rules;

static const RuleFamily families[] = {
    RULE_FAMILY("file", "Files that are not a usable model at all", &file_rules),
    RULE_FAMILY("chunk", "Framing, record sizes against counts, and missing, misplaced or misordered chunks",
                &chunk_framing_rules, &chunk_size_rules, &chunk_placement_rules),
    RULE_FAMILY("version", "Version fields", &version_rules),
    RULE_FAMILY("name", "Length, termination and clashes of names", &name_length_rules, &name_texture_rules,
                &name_lookup_rules, &name_habit_rules),
    RULE_FAMILY("index", "Numbers that point past the end of their array", &index_mesh_rules, &index_bone_rules),
    RULE_FAMILY("pivot", "Skeletons", &pivot_rules),
    RULE_FAMILY("aabtree", "Collision trees", &aabtree_rules),
    RULE_FAMILY("mesh", "Geometry, and the engines' limits on it", &mesh_value_rules, &mesh_header_rules,
                &mesh_bounds_rules, &mesh_winding_rules, &mesh_skin_rules, &mesh_shadow_rules),
    RULE_FAMILY("material", "Passes, shaders and materials", &material_list_rules, &material_pass_rules,
                &material_limit_rules, &material_value_rules),
    RULE_FAMILY("anim", "Animations", &anim_header_rules, &anim_loading_rules, &anim_channel_rules, &anim_key_rules,
                &anim_value_rules),
    RULE_FAMILY("model", "HLods, HModels, LODModels, collections, aggregates, boxes and nulls", &model_level_rules,
                &model_part_rules, &model_orphan_rules, &model_box_rules),
    RULE_FAMILY("effect", "Emitters, lights, dazzles, sounds, spheres and rings", &effect_rules),
    RULE_FAMILY("rigging", "The boxes, bones and flags that Renegade's vehicles, characters and buildings need",
                &rigging_wheel_rules, &rigging_bone_rules, &rigging_need_rules, &rigging_level_rules),
    RULE_FAMILY("ms3d", "Everything inside a MilkShape 3D file", &ms3d_framing_rules, &ms3d_limit_rules,
                &ms3d_group_rules, &ms3d_geometry_rules, &ms3d_material_rules, &ms3d_joint_rules, &ms3d_key_rules,
                &ms3d_weight_rules, &ms3d_text_rules, &ms3d_loader_rules),
    RULE_FAMILY("budget", "Limits that a project sets for itself", &budget_rules),
    RULE_FAMILY("ref", "References from one file to another", &ref_missing_rules, &ref_change_rules, &ref_bone_rules,
                &ref_project_rules, &ref_asset_dat_rules),
    RULE_FAMILY("texture", "The image files that models use", &texture_name_rules, &texture_image_rules),
    RULE_FAMILY("archive", "BIG and MIX archives", &archive_rules),
    RULE_FAMILY("ini", "Game data against models", &ini_syntax_rules, &ini_grammar_rules, &ini_reading_rules,
                &ini_asset_rules, &ini_bone_rules, &ini_behavior_rules, &ini_part_rules, &ini_variant_rules,
                &ini_image_rules),
    RULE_FAMILY("preset", "Renegade's preset databases and lists of dependencies", &preset_rules),
    RULE_FAMILY("change", "A model or image against its earlier revision", &change_file_rules, &change_bone_rules,
                &change_logic_rules, &change_object_rules, &change_trait_rules, &change_visibility_rules,
                &change_image_rules),
};

RuleFamilies all_rule_families(void)
{
    return (RuleFamilies){families, COUNT_OF(families)};
}
