/* The MappedImages that a window layout (.wnd) of Generals or Zero Hour shows. */
#pragma once

#include "formats/game_ini/mentions.h"
#include "formats/game_ini/names.h"

/* The names borrow the text. */
IniNames window_images(Arena *arena, const IniText *text, const IniBlock *owner, const IniListener *listener);
