/* An image file that both revisions have, with other bytes. */
#include "rules/change/family.h"

static bool has_lost_levels(const ImageChange *change)
{
    return change->old.levels > 1 && change->new.levels == 1 && (change->new.width > 1 || change->new.height > 1);
}

static void check_levels_lost(Lint *lint, const ImageChange *change)
{
    if (has_lost_levels(change))
        report(lint, NO_BYTES, "the image lost its mip levels: it had %u, and now has 1", change->old.levels);
}

static const Rule mip_levels_lost = {
    .id = "change/mip-levels-lost",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .summary = "A DDS was saved again without its mip levels",
    .meaning = "The earlier revision holds smaller copies of the image, and this one only the largest. A DDS that "
               "never had any is no finding.",
    .effect = "The game makes none for a DDS, so the texture shimmers at a distance.",
    .evidence = "ddsfile.cpp: DDSFileClass::DDSFileClass",
    .remedy = "Save it again with mipmaps switched on.",
    .check.image_change = check_levels_lost,
};

static void add_facts(Arena *arena, TraitSettings *facts, const ImageFacts *image, const ImageChange *change)
{
    const ImageFacts *other = image == &change->old ? &change->new : &change->old;
    bool is_resized = image->width != other->width || image->height != other->height;
    if (image->width && other->width)
        settings_add(arena, facts, "size", arena_format(arena, "%ux%u", image->width, image->height));
    settings_add(arena, facts, "format", image->format ? image->format : "an unreadable file");
    if (image->alpha && other->alpha)
        settings_add(arena, facts, "alpha", image->alpha);
    bool have_levels = image->levels > 1 && other->levels > 1; /* whose number follows the size */
    if (image->levels && other->levels && !has_lost_levels(change) && !(is_resized && have_levels))
        settings_add(arena, facts, "mip levels", arena_format(arena, "%u", image->levels));
}

static void check_image(Lint *lint, const ImageChange *change)
{
    TraitSettings old = {0};
    TraitSettings new = {0};
    add_facts(lint->arena, &old, &change->old, change);
    add_facts(lint->arena, &new, &change->new, change);
    const char *difference = settings_difference(lint->arena, old, new);
    if (difference)
        tell(lint, NULL, "the image changed: %s", difference);
    else if (!change->old.alpha || !change->new.alpha)
        tell(lint, NULL, "the image changed, in the same size and format");
    else if (change->old.pixels != change->new.pixels)
        tell(lint, NULL, "the image has other pixels, in the same size and format");
}

static const Rule image = {
    .id = "change/image",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "An image has another size, format, alpha or other pixels",
    .meaning = "Its size, format, number of mip levels or pixels differ, or the alpha that its pixels really use: "
               "none, cut-out (each clear or solid) or smooth.",
    .effect = "Whatever wears it looks different.",
    .remedy = "None is needed.",
    .check.image_change = check_image,
};

const RuleGroup change_image_rules = RULE_GROUP(&mip_levels_lost, &image);
