#include "cli/stages.h"

Failure revisions_open(Run *run, Strings *paths)
{
    (void)paths;
    return run->options->staged || run->options->against ? "git cannot be read yet" : NULL;
}

void revisions_close(Run *run)
{
    (void)run;
}
