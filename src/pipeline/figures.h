/* Draws the pictures of the HTML report. Nothing is read or drawn until a report asks. */
#pragma once

#include "pipeline/check.h"

/* It serves for as long as the run's workspace is open. */
Illustrator illustrator_of(Run *run, const Verdicts *verdicts);
