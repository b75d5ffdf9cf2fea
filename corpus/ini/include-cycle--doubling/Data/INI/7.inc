#include "8.inc"
#include "8.inc"
