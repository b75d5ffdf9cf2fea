/* An archive's header, and its table as a whole. */
#include "rules/archive/family.h"

static void check_signature(Lint *lint, const Archive *archive)
{
    if (archive->table.format == ARCHIVE_UNKNOWN)
        report(lint, NO_BYTES, "%s", archive->table.unreadable);
}

static const Rule unknown_format = {
    .id = "archive/unknown-format",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "The file is not a BIG or MIX archive",
    .meaning = "An archive starts with BIGF, BIG4 or MIX1. The MIX files of Red Alert and Tiberian Sun, which may be "
               "encrypted, are another format.",
    .effect = "The game loads nothing from it, and none of its members was checked.",
    .evidence = "Win32BIGFileSystem.cpp: Win32BIGFileSystem::openArchiveFile; mixfile.cpp: MixFileFactoryClass",
    .remedy = "Fetch the real file, or pack the archive again.",
    .check.archive = check_signature,
};

static void check_big4(Lint *lint, const Archive *archive)
{
    if (archive->table.format == ARCHIVE_BIG4 && !(lint->profile->games & GAMES_LATER))
        report_at(lint, 0, 1, archive_byte(0), "it starts with BIG4, and this game takes only BIGF");
}

static const Rule big4 = {
    .id = "archive/later-format",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .games = GAME_GENERALS | GAME_ZERO_HOUR,
    .summary = "A BIG archive has the signature of a later game",
    .meaning = "BIG4 has the same layout as BIGF, but Generals and Zero Hour compare the signature.",
    .effect = "The game passes over the whole archive.",
    .evidence = "Win32BIGFileSystem.cpp: Win32BIGFileSystem::openArchiveFile",
    .remedy = "Pack the archive as BIGF.",
    .check.archive = check_big4,
};

static void check_table(Lint *lint, const Archive *archive)
{
    if (archive->table.format != ARCHIVE_UNKNOWN && archive->table.unreadable)
        report(lint, NO_BYTES, "%s", archive->table.unreadable);
}

static const Rule broken_table = {
    .id = "archive/broken-table",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "An archive's header or table is cut off",
    .meaning = "The header or the table of members does not fit in the file. A download that stopped early often "
               "causes that.",
    .effect = "The game cannot find the members, and none of them was checked.",
    .evidence = "Win32BIGFileSystem.cpp: Win32BIGFileSystem::openArchiveFile; mixfile.cpp: MixFileFactoryClass",
    .remedy = "Fetch or pack the archive again.",
    .check.archive = check_table,
};

static bool holds_all_members(const ArchiveTable *table)
{
    FOR_EACH(const ArchiveEntry, entry, table->entries) {
        if (!archive_holds(table, entry))
            return false;
    }
    return true;
}

static void check_stated_size(Lint *lint, const Archive *archive)
{
    const ArchiveTable *table = &archive->table;
    uint32_t stated = 0;
    if (!table->unreadable && table->format != ARCHIVE_MIX && !big_states_its_size(table, &stated) &&
        holds_all_members(table))
        report_at(lint, 0, 1, archive_byte(0), "its header gives a size of %u bytes, but it has %" PRIu64, stated,
                  table->size);
}

static const Rule stated_size = {
    .id = "archive/stale-size",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A BIG archive's header gives another size than it has",
    .meaning = "The size in the header differs from the file's in both byte orders, although every member is whole.",
    .effect = "Generals and Zero Hour ignore the number.",
    .evidence = "Win32BIGFileSystem.cpp: Win32BIGFileSystem::openArchiveFile",
    .remedy = "Pack the archive again if another tool refuses it.",
    .check.archive = check_stated_size,
};

const RuleGroup archive_table_rules = RULE_GROUP(&unknown_format, &big4, &broken_table, &stated_size);
