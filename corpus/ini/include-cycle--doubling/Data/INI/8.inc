#include "9.inc"
#include "9.inc"
