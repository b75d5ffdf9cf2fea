#include "lint/viewpoint.h"

/* BFME2 also tries a JPEG, by the account of those who have rebuilt its engine. */
static bool tries_jpeg(const Lint *lint)
{
    Games games = lint->profile->games;
    return (games & (GAME_BFME | GAME_BFME2)) && (lint->from_later_game || !(games & GAMES_PUBLISHED));
}

Viewpoint lint_viewpoint(const Lint *lint, const Outline *outline)
{
    const Choices *choices = &lint->policy->choices;
    return (Viewpoint){
        lint->arena,     lint->project, choices->bases, lint->source->location, outline, choices->texture_sources,
        tries_jpeg(lint)};
}

const char *did_you_mean(Lint *lint, Bytes suggestion)
{
    return suggestion.size ? arena_format(lint->arena, "; did you mean %s?", shown(lint, suggestion)) : "";
}
