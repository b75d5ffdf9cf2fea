/* What --init needs of git and the system. commands/command.h describes these. */
#pragma once

#include "config/host.h"

MUST_USE Failure checkout_describe(Arena *arena, const char *work_tree, const Checkout **checkout);
MUST_USE Failure checkout_attributes(Arena *arena, const char *work_tree, Strings paths, GitAttributes *attributes);
MUST_USE Failure checkout_install_hook(Arena *arena, const char *location, Bytes script, const char *moves_to);
