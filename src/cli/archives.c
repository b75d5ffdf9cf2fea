#include "cli/stages.h"

Failure open_archive(Run *run, Input *archive)
{
    (void)run;
    (void)archive;
    return "archives cannot be read yet";
}

void close_archives(Run *run)
{
    (void)run;
}
