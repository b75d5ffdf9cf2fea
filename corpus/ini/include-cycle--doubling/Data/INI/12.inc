#include "13.inc"
#include "13.inc"
