#include "1.inc"
#include "1.inc"
