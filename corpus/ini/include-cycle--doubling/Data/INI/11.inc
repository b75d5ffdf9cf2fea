#include "12.inc"
#include "12.inc"
