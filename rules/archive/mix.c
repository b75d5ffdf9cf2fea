/* The index of a MIX. Renegade finds a member by a binary search for the CRC of its name, and never compares names. */
#include "rules/archive/family.h"

static bool is_mix(const Archive *archive)
{
    return archive->table.format == ARCHIVE_MIX;
}

static void check_order(Lint *lint, const Archive *archive)
{
    if (!is_mix(archive))
        return;
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (!mix_search(&archive->table, member->entry->crc))
            report_at(lint, 0, 1, archive_byte(member->entry->at),
                      "the index is not sorted by CRC, so the search misses member %s", member_shown(lint, member));
    }
}

static const Rule unsorted = {
    .id = "archive/unsorted-index",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "A MIX's index is not sorted by CRC",
    .meaning = "The entries must rise by their CRC as an unsigned number. The finding counts the members that the "
               "game's search misses.",
    .effect = "The game does not find these members.",
    .evidence = "mixfile.cpp: MixFileFactoryClass::Get_File",
    .remedy = "Pack the archive again, with a tool that sorts the index.",
    .check.archive = check_order,
};

static bool has_wrong_crc(const ArchiveEntry *entry)
{
    return entry->name.size && mix_crc(entry->name) != entry->crc;
}

static void check_crcs(Lint *lint, const Archive *archive)
{
    if (!is_mix(archive))
        return;
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (has_wrong_crc(member->entry))
            report_at(lint, 0, 1, archive_byte(member->entry->at),
                      "member %s is listed under the CRC %08X, but its name gives %08X", member_shown(lint, member),
                      member->entry->crc, mix_crc(member->entry->name));
    }
}

static const Rule wrong_crc = {
    .id = "archive/wrong-crc",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A MIX lists a member under a CRC that is not its name's",
    .meaning = "An entry's CRC must be the CRC-32 of the member's name in upper case, with any folder.",
    .effect = "The game does not find the member by this name.",
    .evidence = "mixfile.cpp: MixFileFactoryClass::Get_File; realcrc.cpp: CRC_Stringi",
    .remedy = "Pack the archive again.",
    .check.archive = check_crcs,
};

static void check_collisions(Lint *lint, const Archive *archive)
{
    FOR_EACH(const ArchiveMember, member, archive->members) {
        const ArchiveMember *winner = member->hidden_by;
        if (!winner || !*member->name || text_is(text_of(member->source.location), winner->source.location) ||
            has_wrong_crc(member->entry))
            continue;
        about_member(lint, member);
        report_at(lint, 0, 1, archive_byte(member->entry->at), "its name has the same CRC, %08X, as that of %s",
                  member->entry->crc, member_shown(lint, winner));
    }
}

static const Rule collision = {
    .id = "archive/crc-collision",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "Two names in a MIX have the same CRC",
    .meaning = "The game tells members apart by the CRC of their names alone.",
    .effect = "The game loads the other member in its place.",
    .evidence = "mixfile.cpp: MixFileFactoryClass::Get_File",
    .remedy = "Rename one of them.",
    .check.archive = check_collisions,
};

static void check_names(Lint *lint, const Archive *archive)
{
    if (archive->table.unnamed)
        report(lint, NO_BYTES, "%s", archive->table.unnamed);
}

static const Rule missing_names = {
    .id = "archive/missing-names",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .stops_check = true,
    .summary = "A MIX does not name all its members",
    .meaning = "The list of names is absent, cut off or shorter than the index. Some authors remove it on purpose.",
    .effect = "The game still finds such members but cannot list them, and they were not checked.",
    .evidence = "mixfile.cpp: MixFileFactoryClass::Build_Filename_List",
    .remedy = "Pack the archive again, or check the files before they are packed.",
    .check.archive = check_names,
};

const RuleGroup archive_mix_rules = RULE_GROUP(&unsorted, &wrong_crc, &collision, &missing_names);
