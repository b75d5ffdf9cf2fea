/* What the files of the texture family share. */
#pragma once

#include "graph/links.h"
#include "lint/viewpoint.h"

extern const RuleGroup texture_name_rules;
extern const RuleGroup texture_image_rules;

/* Each texture of a model gets a finding of its own. Returns the place of its first mention. */
static inline Place about_texture(Lint *lint, const TextureLink *link)
{
    about(lint, edge_noun(link->edge), link->edge->name);
    return place_of_edge(link->edge);
}
