#include "4.inc"
#include "4.inc"
