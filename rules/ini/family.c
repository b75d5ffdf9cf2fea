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

static const char *state_name(Lint *lint, const DrawState *state)
{
    if (state->is_default)
        return "the default state";
    const char *name = "the state";
    Bytes rest = text_of(shown(lint, text_trim(state->flags)));
    for (Bytes flag = ini_next_word(&rest); flag.size; flag = ini_next_word(&rest))
        name = arena_format(lint->arena, "%s %s", name, shown(lint, flag));
    return name;
}

const char *states_text(Lint *lint, const Mention *mention, const DrawState *first, size_t count)
{
    const char *text = first ? state_name(lint, first) : "a Draw module";
    if (count > 1)
        text = arena_format(lint->arena, "%s and %zu more", text, count - 1);
    /* An included line has many owners, and would be reported for each. */
    if (mention->module->owner.size && mention->use->place.file == lint->source)
        text = arena_format(lint->arena, "%s of %s", text, shown(lint, mention->module->owner));
    return text;
}

const RuleFamily ini_family = RULE_FAMILY("ini", "Game data against models", &ini_reading_rules, &ini_asset_rules, &ini_bone_rules);
