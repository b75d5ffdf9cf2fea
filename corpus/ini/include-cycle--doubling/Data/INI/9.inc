#include "10.inc"
#include "10.inc"
