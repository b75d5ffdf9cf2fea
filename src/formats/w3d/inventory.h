/* What a file can be said to lack. */
#pragma once

#include "formats/w3d/file.h"

/* Whether a name that w3d_find misses is really absent, and not lost to damage that has a finding of its own. */
bool w3d_names_are_complete(const W3dFile *file);
