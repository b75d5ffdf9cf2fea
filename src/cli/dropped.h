/* A run that was started by dropping files on the program, in a window that closes when it ends. */
#pragma once

#include "host/system.h"
#include "w3dlint.h"

/* Options come from a shortcut or a script, whose author has chosen what becomes of the report. */
bool dropped_only_paths(Strings arguments);

/* Opens the finished run's report in the viewer. The window stays if it tells of trouble. */
W3dlintStatus dropped_show_report(Arena *arena, DocumentViewer *viewer, W3dlintRun *run, W3dlintStatus status);
