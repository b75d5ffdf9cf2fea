/* Where the games look for loose art. Generals and Zero Hour look in Art/W3D and Art/Textures, and never below them.
 * BFME looks in the folder of the name's first two letters, as in art/w3d/eb/ebwall.w3d. A repository may have a layout
 * of its own, so a file is out of place only where most of its fellows lie where the game wants them. */
#pragma once

#include "project/project.h"

typedef struct ArtLayout {
    Games games;
    NameMap tops; /* by location */
} ArtLayout;

NEVER_NULL const ArtLayout *layout_of(Arena *arena, const Project *project, Games games);

/* The folder in which the game would look for a file of this stem that is kept beside `file`. It need not exist, and is
 * the file's own if nothing speaks against that. NULL if the stem cannot name a folder. */
const char *layout_folder_for(const ArtLayout *layout, Arena *arena, const Source *file, Bytes stem);

/* The folder that the game takes such a file from, if neither this nor another of its name lies there; else NULL. */
const char *layout_right_folder(const ArtLayout *layout, Arena *arena, ProjectFile *file);

/* Whether another of its name lies beneath the same folder of art, and may be the one that is meant. */
bool layout_has_rival(ProjectFile *file);

/* The file of its name that lay where the game looks, if a change has left none there, but other art; else NULL. */
const ProjectFile *layout_taken_out(const ArtLayout *layout, const Project *earlier, ProjectFile *file);

/* Whether it lies beneath a folder such as Art/Textures that is meant for its kind. */
bool lies_among_game_art(const Source *file);
