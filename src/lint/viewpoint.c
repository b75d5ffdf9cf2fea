#include "lint/viewpoint.h"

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
