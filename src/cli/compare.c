#include "cli/stages.h"

void check_against(Run *run)
{
    (void)run;
}

Failure compare_paths(Run *run)
{
    (void)run;
    return "models cannot be compared yet";
}
