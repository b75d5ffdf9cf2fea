#include "cli/stages.h"

Failure write_manifest(Run *run)
{
    (void)run;
    return "manifests cannot be written yet";
}
