#include "rules/registry.h"

const RuleFamily chunk_family = {
    "chunk", "Framing, record sizes against counts, and missing, misplaced or misordered chunks", NULL, 0};
