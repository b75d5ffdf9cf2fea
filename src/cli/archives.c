/* Archives that the user names: each is checked itself, and its models and INI files join the inputs. */
#include "cli/stages.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/archive/reach.h"
#include "store/archive.h"

/* Packers store equal files once, but a table that lists the same bytes without end must not hold up the run. */
#define READ_ALLOWANCE (UINT64_C(64) << 20)
enum {
    MOST_READS_OF_A_BYTE = 16
};

typedef struct OpenArchive {
    Archive archive;
    Project project; /* in which its members resolve */
    Project *around;
    Games games;
    bool has_inputs;
} OpenArchive;

/* A member takes the archive's settings: no folder is looked at for it, whatever its name. */
static void add_member(Run *run, OpenArchive *opened, Scope *scope, const ArchiveMember *member)
{
    Input *input = ARENA_NEW(run->arena, Input);
    *input = (Input){member->source, scope, scope_policy(&run->workspace, scope, member->source.location),
                     &opened->project, .counts = member->source.kind != KIND_GAME_INI};
    if (member->unchecked_because) {
        input->source.kind = KIND_OTHER;
        input->counts = input->incomplete = true;
    }
    name_map_add(&run->by_location, run->arena, text_of(input->source.location), input);
    VECTOR_PUSH(run->arena, &run->inputs, input);
    opened->has_inputs = true;
}

static Failure add_members(Run *run, OpenArchive *opened, Input *input)
{
    Archive *archive = &opened->archive;
    uint64_t allowance = READ_ALLOWANCE + MOST_READS_OF_A_BYTE * archive->table.size;
    FOR_EACH(ArchiveMember, member, archive->members) {
        const Source *source = &member->source;
        input->incomplete |= !archive_holds(&archive->table, member->entry);
        if (!member_is_usable(archive, member) || (!kind_is_model(source->kind) && source->kind != KIND_GAME_INI) ||
            globs_match(&input->scope->settings.excludes, source->location))
            continue;
        Failure failure = NULL;
        if (member->entry->data.size > allowance) {
            member->unchecked_because = "shares its bytes with too many others";
        } else {
            allowance -= member->entry->data.size;
            failure =
                member_find_packing(run->arena, archive, member, &run->workers[0].contents, &member->unchecked_because);
        }
        if (failure)
            return failure;
        add_member(run, opened, input->scope, member);
    }
    return NULL;
}

void open_archive(Run *run, Input *input)
{
    OpenArchive *opened = ARENA_NEW(run->arena, OpenArchive);
    Archive *archive = &opened->archive;
    input->failure = archive_open(run->arena, &input->source, archive);
    if (input->failure)
        return;
    VECTOR_PUSH(run->arena, &run->archives, opened);
    /* The root lies outside the archive's tree, so the project holds only the files that it is given. */
    opened->around = input->project;
    project_open(&opened->project, &archive->tree, opened->around->root, opened->around->shallow);
    opened->project.excludes = opened->around->excludes;
    input->incomplete = archive->table.unreadable || archive->table.unnamed;
    input->failure = add_members(run, opened, input);

    Worker *worker = &run->workers[0];
    Lint lint = input_begin(worker, input);
    opened->games = lint.profile->games;
    lint_archive(&lint, archive);
    input_keep(worker, input, &lint);
}

/* Adds a file, unless an earlier supplier has one of its name. */
static void supply(Run *run, Project *project, NameMap *suppliers, const Source *source, bool is_sealed)
{
    const Tree *earlier = name_map_add(suppliers, run->arena, text_of(path_name(source->location)), source->tree);
    if (!earlier || earlier == source->tree)
        VECTOR_PUSH(run->arena, &project->files, (ProjectFile){*source, .is_sealed = is_sealed});
}

static void supply_members(Run *run, Project *project, NameMap *suppliers, const OpenArchive *opened)
{
    const Archive *archive = &opened->archive;
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (*member->name && !member->hidden_by &&
            archive_reach(&archive->table, member->entry, opened->games) == REACH_BY_NAME)
            supply(run, project, suppliers, &member->source, false);
    }
}

/* An archive is often built from the files around it, so those of the same name are left out and cannot clash. */
void link_archives(Run *run)
{
    FOR_EACH(OpenArchive *const, opened, run->archives) {
        if (!(*opened)->has_inputs)
            continue;
        Project *project = &(*opened)->project;
        NameMap suppliers = {0};
        supply_members(run, project, &suppliers, *opened);
        FOR_EACH(OpenArchive *const, other, run->archives) {
            if (other != opened)
                supply_members(run, project, &suppliers, *other);
        }
        FOR_EACH(const ProjectFile, file, *project_files((*opened)->around))
            supply(run, project, &suppliers, &file->source, file->is_sealed);
        project->unlisted_folders = (*opened)->around->unlisted_folders;
    }
}

void close_archives(Run *run)
{
    FOR_EACH(OpenArchive *const, opened, run->archives) {
        project_close(&(*opened)->project);
        archive_close(&(*opened)->archive);
    }
}
