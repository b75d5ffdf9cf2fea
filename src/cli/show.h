/* The commands that show one model: --dump and --outline. */
#pragma once

#include "cli/run.h"

MUST_USE Failure show_model(Run *run, bool as_json, Buffer *out);
