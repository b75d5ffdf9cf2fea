/* Archives that the user names: each is checked itself, and its models and INI files join the inputs. */
#include "pipeline/listing.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/archive/reach.h"

/* Packers store equal files once, but a table that lists the same bytes without end must not hold up the run. */
#define READ_ALLOWANCE (UINT64_C(64) << 20)
enum {
    MOST_READS_OF_A_BYTE = 16
};

typedef struct Opened {
    Input *input;
    Archive archive;
} Opened;

typedef VECTOR(Opened *) AllOpened;

typedef struct Supply {
    Arena *arena;
    Project draft;
    NameMap suppliers; /* trees, by file name */
} Supply;

/* Adds a file, unless an earlier supplier has one of its name. */
static void supply_file(Supply *supply, const Source *source, bool is_sealed)
{
    Bytes name = text_of(path_name(source->location));
    const Tree *earlier = name_map_add(&supply->suppliers, supply->arena, name, source->tree);
    if (!earlier || earlier == source->tree)
        VECTOR_PUSH(supply->arena, &supply->draft.files, (ProjectFile){*source, is_sealed});
}

static void supply_members(Supply *supply, const Opened *opened)
{
    Games games = opened->input->policy->choices.profile->games;
    FOR_EACH(const ArchiveMember, member, opened->archive.members) {
        if (*member->name && !member->hidden_by &&
            archive_reach(&opened->archive.table, member->entry, games) == REACH_BY_NAME)
            supply_file(supply, &member->source, false);
    }
}

/* Members resolve in their own archive, then in the others, then in the project around it. An archive is often built
 * from the files around it, so those of the same name are left out and cannot clash. */
static const Project *project_of_members(Arena *arena, const Opened *opened, const AllOpened *all)
{
    const Project *around = opened->input->project;
    Supply supply = {
        arena, {around->root, around->shallow, .excludes = around->excludes, .unread_folders = around->unread_folders}};
    supply_members(&supply, opened);
    FOR_EACH(Opened *const, other, *all) {
        if (*other != opened)
            supply_members(&supply, *other);
    }
    FOR_EACH(const ProjectFile, file, around->files)
        supply_file(&supply, &file->source, file->is_sealed);
    return project_of(arena, supply.draft);
}

static bool is_checked(const Opened *opened, const ArchiveMember *member)
{
    const Source *source = &member->source;
    return member_is_usable(&opened->archive, member) &&
           (kind_is_model(source->kind) || source->kind == KIND_GAME_INI) &&
           !globs_match(&opened->input->scope->settings.excludes, source->location);
}

/* A member takes the archive's settings: no folder is looked at for it, whatever its name. */
static Failure add_members(Inventory *inventory, Opened *opened, const AllOpened *all)
{
    Run *run = inventory->workspace->run;
    Archive *archive = &opened->archive;
    const Project *project = project_of_members(run->arena, opened, all);
    VECTOR_PUSH(run->arena, &inventory->further_projects, project);
    uint64_t allowance = READ_ALLOWANCE + MOST_READS_OF_A_BYTE * archive->table.size;
    FOR_EACH(ArchiveMember, member, archive->members) {
        if (!is_checked(opened, member))
            continue;
        Failure failure = NULL;
        if (member->entry->data.size > allowance) {
            member->unchecked_because = "shares its bytes with too many others";
        } else {
            allowance -= member->entry->data.size;
            failure = member_find_packing(run->arena, archive, member, &run_worker(run)->contents,
                                          &member->unchecked_because);
        }
        if (failure)
            return failure;
        add_placed_input(inventory, member->source, opened->input->scope, project)->is_unread =
            member->unchecked_because;
    }
    return NULL;
}

void list_archives(Inventory *inventory)
{
    Arena *arena = inventory->workspace->arena;
    AllOpened all = {0};
    FOR_EACH(Input *const, input, inventory->inputs) {
        if ((*input)->source.kind != KIND_ARCHIVE)
            continue;
        Opened *opened = ARENA_NEW(arena, Opened);
        opened->input = *input;
        (*input)->failure = archive_open(arena, &(*input)->source, &opened->archive);
        if (!(*input)->failure)
            VECTOR_PUSH(arena, &all, opened);
    }
    FOR_EACH(Opened *const, opened, all) {
        (*opened)->input->archive = &(*opened)->archive;
        (*opened)->input->failure = add_members(inventory, *opened, &all);
    }
}
