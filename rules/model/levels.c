/* Levels of detail. Messages count them from 1, in the order of the file. */
#include <math.h>

#include "rules/model/model.h"

/* A count that merely disagrees with the levels is the chunk family's to report. */
static void check_no_levels(Lint *lint, const W3dContainer *container)
{
    if (container->lacks_levels)
        report(lint, w3d_whole(container->object->header), "it has no level of detail");
}

static const Rule no_levels = {
    .id = "model/no-levels",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "An HLod or LODModel has no level of detail",
    .meaning = "The game takes a model's bounds from its finest level, so there must be one, even if it is empty.",
    .effect = "The game reads outside its list of levels when it creates the model.",
    .evidence = "hlod.cpp: HLodClass::Update_Obj_Space_Bounding_Volumes; distlod.cpp: DistLODPrototypeClass::Create",
    .remedy = "Export the model again.",
    .check.container = check_no_levels,
};

static void check_empty_level(Lint *lint, const W3dContainer *container)
{
    FOR_EACH(const W3dLevel, level, container->levels) {
        if (!level->part_count)
            report(lint, w3d_whole(level->chunk), "level of detail %td of %zu has no parts",
                   level - container->levels.items + 1, container->levels.count);
    }
}

static const Rule empty_level = {
    .id = "model/empty-level",
    .severity = SEVERITY_INFO,
    .harm = HARM_MISSING,
    .summary = "A level of detail has no parts",
    .meaning = "That is right for a model that only carries bones, or that should vanish in the distance.",
    .effect = "Nothing is drawn at that level.",
    .evidence = "hlod.cpp: HLodClass::Render",
    .remedy = "If something should show, turn on Export Geometry for it in Max, and export again.",
    .check.container = check_empty_level,
};

/* The finest level has nothing to give way to, so its size is not used. */
static void check_screen_size(Lint *lint, const W3dContainer *container)
{
    for (size_t i = 0; i + 1 < container->levels.count; i++) {
        const W3dLevel *level = &container->levels.items[i];
        if (isnan(level->max_screen_size)) {
            report(lint, w3d_whole(level->chunk), "the screen size of level of detail %zu is not a number", i + 1);
        } else if (level->max_screen_size < 0) {
            report(lint, w3d_whole(level->chunk), "the screen size of level of detail %zu is negative: %g", i + 1,
                   (double)level->max_screen_size);
        } else if (i > 0 && level->max_screen_size < level[-1].max_screen_size) {
            report_as(lint, SEVERITY_INFO, w3d_whole(level->chunk),
                      "level of detail %zu gives way at screen size %g, but the coarser level %zu only at %g", i + 1,
                      (double)level->max_screen_size, i, (double)level[-1].max_screen_size);
        }
    }
}

static const Rule screen_size = {
    .id = "model/screen-size",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A level of detail has a screen size that cannot work",
    .meaning = "Each level of an HLod but the finest gives the share of the screen up to which it may be used. That "
               "is a number from 0 up. Sizes that do not rise from the coarsest level on are a note.",
    .effect = "The game does not switch levels where the artist meant it to.",
    .evidence = "hlod.cpp: HLodClass::Calculate_Cost_Value_Arrays",
    .remedy = "Set MaxScreenSize in the user properties of each Origin object in Max, and export again.",
    .check.container = check_screen_size,
};

const RuleGroup model_level_rules = RULE_GROUP(&no_levels, &empty_level, &screen_size);
