#include "15.inc"
#include "15.inc"
