#include "6.inc"
#include "6.inc"
