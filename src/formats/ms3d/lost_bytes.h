/* Tells whether a damaged MS3D file would be whole if some of its line feeds got a carriage return back. */
#pragma once

#include "base/bytes.h"

/* How many, or 0 if that does not explain the damage. */
uint64_t ms3d_lost_carriage_returns(Bytes bytes);
