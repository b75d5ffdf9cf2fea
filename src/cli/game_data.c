#include "cli/stages.h"

void check_game_data(Run *run, Worker *worker, Input *input)
{
    (void)run;
    (void)worker;
    (void)input;
}
