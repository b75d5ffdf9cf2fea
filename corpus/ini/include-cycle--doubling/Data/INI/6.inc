#include "7.inc"
#include "7.inc"
