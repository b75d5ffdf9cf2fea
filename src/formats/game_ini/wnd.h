/* The MappedImages that a window layout (.wnd) of Generals or Zero Hour shows. */
#pragma once

#include "formats/game_ini/collector.h"

void collect_window_images(IniCollector *collector, const IniFile *file);
