#include "14.inc"
#include "14.inc"
