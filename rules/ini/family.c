#include "rules/ini/family.h"

#include "base/text.h"
#include "rules/registry.h"

bool is_news(Lint *lint, NameMap *seen, const char *noun, Bytes asset, Bytes name)
{
    if (name_map_add(seen, lint->arena, w3d_joined_name(lint->arena, asset, name), seen))
        return false;
    about(lint, NULL, NO_BYTES);
    about(lint, noun, asset);
    return true;
}

void blame_in_object(Lint *lint, const IniBlock *object, const Rig *rig, Bytes name)
{
    blame(lint, NULL, w3d_joined_name(lint->arena, rig->model, name));
    if (object->name.size)
        blame(lint, NULL, text_of(arena_format(lint->arena, "%s\n%s", shown(lint, object->name), shown(lint, name))));
    at_fault(lint, rig->file);
}

static const char *with_flags(Lint *lint, const char *text, Bytes flags)
{
    Bytes rest = text_of(shown(lint, text_trim(flags)));
    for (Bytes flag = ini_next_word(&rest); flag.size; flag = ini_next_word(&rest))
        text = arena_format(lint->arena, "%s %s", text, shown(lint, flag));
    return text;
}

const char *states_text(Lint *lint, const Mention *mention, const DrawState *first, size_t count)
{
    const char *text = "a Draw module";
    if (mention->animation_state.size) {
        text = with_flags(lint, "the animation state", mention->animation_state);
        count = 1;
    } else if (first) {
        text = first->is_default ? "the default state" : with_flags(lint, "the state", first->flags);
    }
    if (count > 1)
        text = arena_format(lint->arena, "%s and %zu more", text, count - 1);
    /* An included line has many owners, and would be reported for each. */
    if (mention->module->block->name.size && mention->place.file == lint->source)
        text = arena_format(lint->arena, "%s of %s", text, shown(lint, mention->module->block->name));
    return text;
}

const RuleFamily ini_family = RULE_FAMILY("ini", "Game data against models", &ini_syntax_rules, &ini_reading_rules,
                                          &ini_asset_rules, &ini_bone_rules, &ini_barrel_rules, &ini_behavior_rules,
                                          &ini_part_rules, &ini_variant_rules, &ini_image_rules, &ini_frame_rules);
