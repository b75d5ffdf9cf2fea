/* The archives of a project, whose members supply names and use them. */
#pragma once

#include "project/project.h"
#include "store/archive.h"

typedef struct OpenedArchive {
    Archive archive;
    Failure failure; /* why not even its table could be read */
    Facts *facts;    /* one for each member */
} OpenedArchive;

NEVER_NULL OpenedArchive *file_archive(const ProjectFile *file);

ProjectFile member_file(const OpenedArchive *opened, const ArchiveMember *member);

/* Whether one of these games can come to it by its name. */
bool member_is_found(const Archive *archive, const ArchiveMember *member, Games games);

/* The same project with the members of its archives, but for those that a loose file replaces. A member that an archive
 * earlier in the alphabet has too counts as excluded. */
NEVER_NULL Project *with_members(FactLease *lease, Project *loose);
