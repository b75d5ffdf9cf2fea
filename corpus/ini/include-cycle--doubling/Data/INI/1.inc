#include "2.inc"
#include "2.inc"
