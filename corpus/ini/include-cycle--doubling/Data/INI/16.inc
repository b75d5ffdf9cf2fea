#include "17.inc"
#include "17.inc"
