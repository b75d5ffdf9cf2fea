/* The image files that models use. A finding stands on the model that names the image, and gives the image's path. */
#pragma once

#include "graph/links.h"
#include "lint/viewpoint.h"
#include "rules/prelude.h"

/* Each texture of a model gets a finding of its own. Returns the place of its first mention. */
static inline Place about_texture(Lint *lint, const TextureLink *link)
{
    about(lint, edge_noun(link->edge), link->edge->name);
    return place_of_edge(link->edge);
}
