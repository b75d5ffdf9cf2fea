#include "lint/viewpoint.h"

#include "base/text.h"

/* BFME2 also tries a JPEG, by the account of those who have rebuilt its engine. */
static bool tries_jpeg(Games games, const Outline *outline)
{
    return (games & (GAME_BFME | GAME_BFME2)) && ((outline && outline->from_later_game) || !(games & GAMES_PUBLISHED));
}

Viewpoint viewpoint_under(const Choices *choices, Viewpoint from)
{
    from.bases = choices->bases;
    from.texture_sources = choices->texture_sources;
    from.tries_jpeg = tries_jpeg(choices->profile->games, from.outline);
    return from;
}

const char *did_you_mean(Lint *lint, Bytes suggestion)
{
    return suggestion.size ? arena_format(lint->arena, "; did you mean %s?", shown(lint, suggestion)) : "";
}

Severity severity_of_absence(const Lint *lint, const Resolution *target)
{
    return name_map_find(&lint->new_files, target->file_name) ? SEVERITY_ERROR : SEVERITY_WARNING;
}

void advise_on_odd_letters(Lint *lint, Bytes name)
{
    if (!text_is_ascii(name))
        advise(lint,
               "The game goes without it. The name has a letter outside A to Z, which the game's own files never have, "
               "and which each Windows language reads differently. Use plain letters in the name and the file.");
}

const char *what_was_removed(Lint *lint, const Resolution *target, Bytes name)
{
    const char *path = target->file->source.path;
    return target->outline ? arena_format(lint->arena, "%s from %s", shown(lint, name), path) : path;
}

void blame_removal(Lint *lint, const Resolution *target, Bytes name)
{
    const Source *file = &target->file->source;
    blame_file(lint, file, "this change removes %s, which is still needed", what_was_removed(lint, target, name));
    blame(lint, "removal", text_of(file->location));
}

void blame_undefined(Lint *lint, const Resolution *target, Bytes name)
{
    const char *place = resolution_place(lint->arena, target);
    if (target->file)
        blame_file(lint, &target->file->source, "%s does not hold %s", place, shown(lint, name));
    else
        blame_name(lint, name, "%s does not hold %s", place, shown(lint, name));
}
