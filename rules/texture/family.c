/* The image files that models use. A finding stands on the model that names the image, and gives the image's path. */
#include "rules/registry.h"

#include "rules/texture/texture.h"

const RuleFamily texture_family =
    RULE_FAMILY("texture", "The image files that models use", &texture_name_rules, &texture_image_rules);
