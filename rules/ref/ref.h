/* What the files of the ref family share. */
#pragma once

#include "graph/links.h"
#include "lint/viewpoint.h"
#include "rules/prelude.h"

static inline Place at_offset(uint32_t offset)
{
    return (Place){.offset = offset};
}

/* Names an object as the checks of a single file do: a mesh or animation without what goes before its dot. */
void about_outlined(Lint *lint, const OutlineObject *object);
