/* Makes arbitrary bytes safe to show in a terminal, in XML and in JSON. */
#pragma once

#include "base/arena.h"

/* Valid UTF-8 that holds no control code: any other byte is spelled \xNN. Applying it twice changes nothing more. */
NEVER_NULL const char *printable(Arena *arena, Bytes text);
