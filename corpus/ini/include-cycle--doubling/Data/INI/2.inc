#include "3.inc"
#include "3.inc"
