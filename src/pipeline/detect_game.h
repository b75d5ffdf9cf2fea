/* --detect-game, and the folder that it and --init are about. */
#pragma once

#include "pipeline/workspace.h"

/* The one that was named, or else the current one. */
MUST_USE Failure subject_folder(Workspace *workspace, const Folder **folder);

/* All that lies beneath a folder, whatever project that is a part of. */
NEVER_NULL const Project *project_beneath(Workspace *workspace, const char *location, Globs excludes);

NEVER_NULL const Profile *detected_profile(const Project *project);

MUST_USE Failure print_detected_game(Workspace *workspace, Buffer *answer);
