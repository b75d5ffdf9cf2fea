/* The image files that models use. A finding stands on the model that names the image, and gives the image's path. */
#pragma once

#include "graph/links.h"
#include "lint/viewpoint.h"
#include "rules/prelude.h"

typedef void TextureCheck(Lint *lint, const Links *links, const TextureLink *link);
#define EACH_TEXTURE(function) .check.links = walk_textures, WITH_ITEM_CHECK(TextureCheck, function)

static inline void walk_textures(Lint *lint, const Links *links)
{
    FOR_EACH(const TextureLink, link, links->textures)
        ITEM_CHECK(lint, TextureCheck)(lint, links, link);
}

/* Each texture of a model gets a finding of its own. Returns the place of its first mention. */
static inline Place about_texture(Lint *lint, const TextureLink *link)
{
    about(lint, edge_noun(link->edge), link->edge->name);
    return place_of_edge(link->edge);
}
