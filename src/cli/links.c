#include "cli/stages.h"

void check_links(Run *run, Worker *worker, Input *input)
{
    (void)run;
    (void)worker;
    (void)input;
}

void check_usage(Run *run)
{
    (void)run;
}
