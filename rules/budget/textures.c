/* The budget for the images that a model uses, from their headers. */
#include "rules/budget/family.h"

#include "rules/texture/texture.h"

static bool has_limit(const Choices *choices)
{
    return choices->budget.texture_size;
}

static void check_texture_size(Lint *lint, const Links *links)
{
    uint64_t limit = budget_of(lint)->texture_size;
    FOR_EACH(const TextureLink, link, links->textures) {
        const Image *image = link->image;
        if (!image)
            continue;
        uint32_t longer = image->width > image->height ? image->width : image->height;
        if (longer <= limit)
            continue;
        const Source *file = &link->edge->target->file->source;
        const char *fault = arena_format(lint->arena, "%s is %u x %u pixels, but the budget for a side is %" PRIu64,
                                         file->path, image->width, image->height, limit);
        report_at(lint, 0, longer - limit, about_texture(lint, link), "%s", fault);
        blame_file(lint, file, "%s", fault);
    }
}

static const Rule texture_size = {
    .id = "budget/texture-size",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .is_set_up = has_limit,
    .summary = "A texture is larger than the project allows",
    .meaning = "`texture-size` under `[budget]` limits the longer side, in pixels, of each DDS or TGA in the project "
               "that a model uses.",
    .effect = "It takes more video memory than the project has planned for.",
    .remedy = "Scale the image down, or raise the budget.",
    .check.links = check_texture_size,
};

const RuleGroup budget_texture_rules = RULE_GROUP(&texture_size);
