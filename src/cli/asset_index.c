#include "cli/stages.h"

void find_asset_indexes(Run *run)
{
    (void)run;
}
