#include "16.inc"
#include "16.inc"
