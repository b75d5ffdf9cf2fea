/* A fast digest that is the same on every machine. It tells contents apart; it does not resist forgery. */
#pragma once

#include "base/bytes.h"

/* Pass an earlier digest as `seed` to continue it, else 0. */
uint64_t digest_of(Bytes bytes, uint64_t seed);
