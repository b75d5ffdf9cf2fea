/* Whole-array tests that the compiler vectorises. Good art passes them, so a rule asks one first and walks the
 * elements only when it fails. */
#pragma once

#include "base/geometry.h"

/* Whether no float in the bytes is NaN or infinite. */
bool scan_all_finite(Bytes floats);

/* Whether every 32-bit number in the bytes is below the limit. */
bool scan_all_below(Bytes numbers, uint32_t limit);

bool scan_all_zero(Bytes bytes);

/* The smallest box around points of three floats each. It leaves NaN out. */
Box scan_extent(Bytes points);

/* Whether every such point lies within a sphere. */
bool scan_all_near(Bytes points, Vec3 center, float radius);
