/* BFME looks for a file in the folder that is named by its first two letters, as in art/w3d/eb/ebwall.w3d. Some mods
 * keep their folders flat instead, so a project's own habit decides. */
#pragma once

#include "edit/editor.h"

/* Where the file belongs once it has that stem. The folder need not exist. */
NEVER_NULL const char *folder_for(Editor *editor, const Source *file, Bytes stem);
