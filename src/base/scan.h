/* Tests of a whole array. */
#pragma once

#include "base/geometry.h"

/* Whether no float in the bytes is NaN or infinite. */
bool scan_all_finite(Bytes floats);

bool scan_all_zero(Bytes bytes);
