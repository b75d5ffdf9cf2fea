#include "rules/chunk/family.h"

void report_misfit_as(Lint *lint, Severity severity, const W3dMisfit *misfit)
{
    const W3dObject *object = w3d_object_of(lint->w3d, misfit->chunk);
    about_object(lint, object && object->chunk->type ? object : NULL);
    report_as(lint, severity, misfit->at, "%s", w3d_misfit_text(lint->arena, misfit));
    const Rule *rule = lint->reporting.active->rule;
    bool loses_object = rule->severity == SEVERITY_ERROR && rule->harm == HARM_MISSING;
    if (object && loses_object && lint->reporting.was_first &&
        crashes_in(lint, games_that_crash(lint, object->chunk, misfit)))
        advise(lint, "The game crashes, or uses memory that is not the model's. %s", rule->remedy);
}

void report_misfit(Lint *lint, const W3dMisfit *misfit)
{
    report_misfit_as(lint, 0, misfit);
}
