#include "11.inc"
#include "11.inc"
