/* An archive is checked itself, and its models and INI files join the inputs: all of them if the user has named it, and
 * else those that its project takes from it. */
#include "check/list.h"

#include "base/path.h"
#include "base/text.h"
#include "project/members.h"

typedef struct Supply {
    Arena *arena;
    Project draft;
    NameMap suppliers; /* trees, by file name */
} Supply;

/* Adds a file, unless an earlier supplier has one of its name. */
static void supply_file(Supply *supply, ProjectFile file)
{
    Bytes name = text_of(path_name(file.source.location));
    const Tree *earlier = name_map_add(&supply->suppliers, supply->arena, name, file.source.tree);
    if (!earlier || earlier == file.source.tree)
        VECTOR_PUSH(supply->arena, &supply->draft.files, file);
}

static void supply_members(Supply *supply, const Input *archive)
{
    const OpenedArchive *opened = file_archive(archive->self);
    FOR_EACH(const ArchiveMember, member, opened->archive.members) {
        if (member_is_found(&opened->archive, member, archive->policy->choices.profile->games))
            supply_file(supply, member_file(opened, member));
    }
}

static bool holds_level(const Input *archive)
{
    FOR_EACH(const ArchiveMember, member, file_archive(archive->self)->archive.members) {
        if (member->source.kind == KIND_LEVEL)
            return true;
    }
    return false;
}

/* The members of a named archive resolve in that first, then in the others that were named, then in the project around
 * it. An archive is often built from the files around it, so those of the same name are left out and cannot clash.
 * Players get a level's package without the files around it. */
static const Project *project_of_members(Snapshot *snapshot, const Input *archive, Inputs archives)
{
    const Project *around = archive->project;
    Supply supply = {snapshot->arena,
                     {around->tree, around->root, around->shallow, .excludes = around->excludes,
                      .unread_folders = around->unread_folders, .is_of_archive = true}};
    supply_members(&supply, archive);
    FOR_EACH(Input *const, other, archives) {
        if (*other != archive && (*other)->is_named)
            supply_members(&supply, *other);
    }
    bool stands_alone = holds_level(archive);
    FOR_EACH(const ProjectFile, file, around->files) {
        const char *holder = file->source.tree->archive;
        if (!stands_alone && (!holder || strcmp(holder, archive->source.location) != 0))
            supply_file(&supply, *file);
    }
    return project_of(&snapshot->run->facts, supply.draft);
}

/* A member takes the archive's settings: no folder is looked at for it, whatever its name. */
static void add_members(Inventory *inventory, const Input *archive, const Project *project)
{
    const OpenedArchive *opened = file_archive(archive->self);
    FOR_EACH(const ArchiveMember, member, opened->archive.members) {
        const ProjectFile *file = project_file_at(project, member->source.location);
        bool is_taken = archive->is_named || (file && !file->is_excluded);
        Input *input =
            is_taken && member_is_usable(&opened->archive, member) && kind_is_checked_alone(member->source.kind)
                ? other_input(inventory, project, &member->source)
                : NULL;
        if (input) {
            input->is_asked_for = true;
            enter_input(inventory, input);
        }
    }
    enter_project(inventory, project);
}

void list_members(Inventory *inventory)
{
    Snapshot *snapshot = inventory->snapshot;
    Inputs archives = {0};
    FOR_EACH(Input *const, input, inventory->inputs) {
        if ((*input)->source.kind == KIND_ARCHIVE)
            VECTOR_PUSH(snapshot->arena, &archives, *input);
    }
    FOR_EACH(Input *const, each, archives) {
        const Input *archive = *each;
        add_members(inventory, archive,
                    archive->is_named ? project_of_members(snapshot, archive, archives) : archive->project);
    }
}
