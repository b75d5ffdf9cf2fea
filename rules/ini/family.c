#include "rules/ini/family.h"

enum {
    MOST_BONES_COMPARED = 1000
};

bool is_news(Lint *lint, NameMap *seen, const char *noun, Bytes asset, Bytes name)
{
    if (name_map_add(seen, lint->arena, w3d_joined_name(lint->arena, asset, name), seen))
        return false;
    about_anew(lint, noun, asset);
    return true;
}

void blame_in_object(Lint *lint, const IniBlock *object, const Rig *rig, Bytes name, Bytes key)
{
    mark(lint, (Element){ELEMENT_NAME, .name = name});
    blame(lint, NULL, w3d_joined_name(lint->arena, rig->model, key));
    if (object->name.size)
        blame(lint, NULL, text_of(arena_format(lint->arena, "%s\n%s", shown(lint, object->name), shown(lint, key))));
    at_fault(lint, rig->file);
}

Nearest nearest_in_rig(const Rig *rig, Bytes name, bool is_part)
{
    Nearest nearest = {.wanted = name, .of_bones = true};
    for (size_t i = 0; is_part && i < rig->object->parts.count && i < MOST_BONES_COMPARED; i++)
        nearest_consider(&nearest, text_after(rig->object->parts.items[i].name, '.'));
    for (size_t i = 1; !is_part && rig->skeleton && i < rig->skeleton->bones.count && i < MOST_BONES_COMPARED; i++)
        nearest_consider(&nearest, rig->skeleton->bones.items[i].name);
    return nearest;
}

const char *hint_for(Lint *lint, const Rig *rig, Bytes nearest, bool is_part)
{
    if (nearest.size)
        return arena_format(lint->arena, "; the nearest %s is %s", is_part ? "part" : "bone", shown(lint, nearest));
    return is_part || (rig->skeleton && rig->skeleton->bones.count > 1) ? "" : "; it has only the root bone";
}

bool has_word_among(Bytes line, const char *list)
{
    for (Bytes word = ini_next_word(&line); word.size; word = ini_next_word(&line)) {
        if (text_is_listed(list, word))
            return true;
    }
    return false;
}

const char *with_flags(Lint *lint, const char *text, Bytes flags)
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
        text = first->is_default ? "the default state" : with_flags(lint, "the state", text_of(first->flags));
    }
    if (count > 1)
        text = arena_format(lint->arena, "%s and %zu more", text, count - 1);
    /* An included line has many owners, and would be reported for each. */
    if (mention->module->block->name.size && mention->place.file == lint->source)
        text = arena_format(lint->arena, "%s of %s", text, shown(lint, mention->module->block->name));
    return text;
}
