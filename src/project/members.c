#include "project/members.h"

#include "base/digest.h"
#include "base/path.h"
#include "base/text.h"
#include "formats/archive/table.h"
#include "project/namesakes.h"

OpenedArchive *file_archive(const ProjectFile *file)
{
    Fact fact = {FACT_ARCHIVE, digest_of(text_of(file->source.path), 0)};
    const Fact *known = fact_find(file->facts, fact.kind, fact.premise);
    if (known)
        return known->value;
    OpenedArchive *opened = fact.value = ARENA_NEW(&fact.arena, OpenedArchive);
    Failure failure = archive_open(&fact.arena, source_copy(&fact.arena, &file->source), &opened->archive);
    opened->failure = failure ? arena_string(&fact.arena, text_of(failure)) : NULL;
    if (!failure)
        fact.status = opened->archive.status;
    fact.member_count = opened->archive.members.count;
    opened->facts = fact.members = ARENA_ARRAY(&fact.arena, Facts, fact.member_count);
    for (size_t i = 0; i < fact.member_count; i++)
        fact.members[i].serial = digest_of_number(i, file->facts->serial);
    return fact_add(file->facts, fact)->value;
}

ProjectFile member_file(const OpenedArchive *opened, const ArchiveMember *member)
{
    return (ProjectFile){member->source, &opened->facts[member - opened->archive.members.items]};
}

bool member_is_found(const Archive *archive, const ArchiveMember *member, Games games)
{
    Reach reach = archive_reach(&archive->table, member->entry, games);
    return *member->name && !member->hidden_by && (reach == REACH_BY_NAME || reach == REACH_OWN_PURPOSE);
}

/* The game's folders of art are flat. Any other file it knows by its path, which a repository need not keep. */
static const ProjectFile *replacement_of(const Project *loose, const ProjectFile *member, const char *name)
{
    ProjectFile *namesake = project_file_named(loose, text_of(path_name(name)));
    FileRange rivals = namesake ? file_and_namesakes(&namesake) : (FileRange){0};
    FOR_EACH(ProjectFile *const, rival, rivals) {
        if (!(*rival)->is_excluded &&
            (kind_is_art(member->source.kind) || path_ends_in((*rival)->source.location, text_of(name))))
            return *rival;
    }
    FOR_EACH(ProjectFile *const, rival, rivals) {
        if (!(*rival)->is_excluded && files_are_identical(*rival, member))
            return *rival;
    }
    return NULL;
}

static int by_name(const void *a, const void *b)
{
    const char *first = (*(const ProjectFile *const *)a)->source.location;
    const char *second = (*(const ProjectFile *const *)b)->source.location;
    int order = text_compare(text_of(path_name(first)), text_of(path_name(second)));
    return order ? order : strcmp(first, second);
}

Project *with_members(FactLease *lease, Project *loose)
{
    Arena *arena = lease->arena;
    VECTOR(const ProjectFile *) archives = {0};
    FOR_EACH(const ProjectFile, file, loose->files) {
        if (project_opens(loose, file))
            VECTOR_PUSH(arena, &archives, file);
    }
    if (!archives.count)
        return loose;
    VECTOR_SORT(archives, by_name);
    Project draft = *loose;
    VECTOR_UNSHARE(arena, &draft.files);
    NameMap supplied = {0};
    FOR_EACH(const ProjectFile *const, archive, archives) {
        const OpenedArchive *opened = file_archive(*archive);
        size_t files_before = draft.files.count;
        VECTOR(size_t) replacing = {0};
        FOR_EACH(const ArchiveMember, member, opened->archive.members) {
            ProjectFile file = member_file(opened, member);
            if (!member_is_found(&opened->archive, member, loose->games))
                continue;
            const ProjectFile *replacement = replacement_of(loose, &file, member->name);
            if (replacement) {
                VECTOR_PUSH(arena, &replacing, file_number(loose, replacement));
                continue;
            }
            file.is_excluded = name_map_add(&supplied, arena, text_of(member->name), member) != NULL;
            VECTOR_PUSH(arena, &draft.files, file);
        }
        FOR_EACH(const size_t, number, replacing)
            draft.files.items[*number].hides_member |= draft.files.count > files_before;
    }
    return project_of(lease, draft);
}
