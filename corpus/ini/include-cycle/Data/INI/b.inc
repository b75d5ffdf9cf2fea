
#include "A.INC"
