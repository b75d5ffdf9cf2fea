#include "5.inc"
#include "5.inc"
