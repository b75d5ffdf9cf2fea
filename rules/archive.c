/* BIG and MIX archives. Their checks see the table and not the file's bytes, and none offers a repair. */
#include "store/archive.h"
#include "rules/prelude.h"

enum {
    LONGEST_BIG_PATH = 259 /* with its terminator it fills the loader's buffer */
};

static const char *member_shown(Lint *lint, const ArchiveMember *member)
{
    return *member->name ? shown(lint, text_of(member->name)) : arena_format(lint->arena, "#%08X", member->entry->crc);
}

static void about_member(Lint *lint, const ArchiveMember *member)
{
    about(lint, "member", text_of(member_shown(lint, member)));
}

typedef void MemberCheck(Lint *lint, const Archive *archive, const ArchiveMember *member);
#define EACH_MEMBER(function) .check.archive = walk_members, WITH_ITEM_CHECK(MemberCheck, function)

static void walk_members(Lint *lint, const Archive *archive)
{
    FOR_EACH(const ArchiveMember, member, archive->members)
        ITEM_CHECK(lint, MemberCheck)(lint, archive, member);
}

/* Installers and other games use the extension of Renegade's packages too. */
static void check_signature(Lint *lint, const Archive *archive)
{
    bool may_be_foreign = text_ends_with(text_of(archive->source.location), ".pkg");
    if (archive->table.format != ARCHIVE_UNKNOWN)
        return;
    report_as(lint, may_be_foreign ? SEVERITY_WARNING : SEVERITY_ERROR, NO_BYTES, "%s", archive->table.unreadable);
    if (may_be_foreign)
        advise(lint, "If it is a package for Renegade, pack it again. If it is another program's file, exclude it.");
}

static const Rule unknown_format = {
    .id = "archive/unknown-format",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "The file is not a BIG or MIX archive",
    .meaning = "An archive starts with BIGF, BIG4 or MIX1. The MIX files of Red Alert and Tiberian Sun, which may be "
               "encrypted, are another format. A .pkg file gets only a warning, since it may be another program's.",
    .effect = "The game loads nothing from it, and none of its members was checked.",
    .evidence = "Win32BIGFileSystem.cpp: Win32BIGFileSystem::openArchiveFile; mixfile.cpp: MixFileFactoryClass",
    .remedy = "Fetch the real file, or pack the archive again.",
    .check.archive = check_signature,
};

static void check_big4(Lint *lint, const Archive *archive)
{
    if (archive->table.format == ARCHIVE_BIG4 && !(lint->profile->games & GAMES_LATER))
        report_at(lint, 0, 1, at_offset(0), "it starts with BIG4, and this game takes only BIGF");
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

static void check_stated_size(Lint *lint, const Archive *archive)
{
    const ArchiveTable *table = &archive->table;
    uint32_t stated = 0;
    if (table->format != ARCHIVE_MIX && !big_states_its_size(table, &stated) && archive_is_whole(archive))
        report_at(lint, 0, 1, at_offset(0), "its header gives a size of %u bytes, but it has %" PRIu64, stated,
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

static void check_range(Lint *lint, const Archive *archive, const ArchiveMember *member)
{
    if (!archive_holds(&archive->table, member->entry))
        report_at(lint, 0, 1, at_offset(member->entry->at),
                  "member %s ends at byte %" PRIu64 ", but the archive has %" PRIu64, member_shown(lint, member),
                  extent_end(member->entry->data), archive->table.size);
}

static const Rule out_of_range = {
    .id = "archive/member-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "A member lies beyond the end of its archive",
    .meaning = "A member's offset and size reach past the end of the file. Such a member is not checked.",
    .effect = "The game cannot read the member whole.",
    .evidence = "RAMFile.cpp: RAMFile::openFromArchive; mixfile.cpp: MixFileFactoryClass::Get_File",
    .remedy = "Fetch or pack the archive again.",
    EACH_MEMBER(check_range),
};

typedef struct Claim {
    Extent bytes;
    const ArchiveMember *member; /* NULL for the header and the table */
} Claim;

static int by_place(const void *a, const void *b)
{
    const Claim *first = a;
    const Claim *second = b;
    int order = ORDER_OF(first->bytes.offset, second->bytes.offset);
    order = order ? order : ORDER_OF(first->bytes.size, second->bytes.size);
    return order ? order : ORDER_OF((uintptr_t)first->member, (uintptr_t)second->member);
}

static void compare_claims(Lint *lint, const Claim *earlier, const Claim *later)
{
    uint64_t end =
        extent_end(earlier->bytes) < extent_end(later->bytes) ? extent_end(earlier->bytes) : extent_end(later->bytes);
    const ArchiveMember *member = later->member ? later->member : earlier->member;
    const ArchiveMember *other = later->member ? earlier->member : NULL;
    bool is_stored_once =
        other && earlier->bytes.offset == later->bytes.offset && earlier->bytes.size == later->bytes.size;
    if (end <= later->bytes.offset || !member || is_stored_once)
        return;
    uint64_t shared = end - later->bytes.offset;
    report_at(lint, 0, 1, at_offset(member->entry->at), "member %s shares %" PRIu64 " byte%s with %s",
              member_shown(lint, member), shared, plural(shared),
              other ? member_shown(lint, other) : "the archive's header or table");
}

static void check_overlaps(Lint *lint, const Archive *archive)
{
    VECTOR(Claim) claims = {0};
    VECTOR_PUSH(lint->arena, &claims, (Claim){{0, archive->table.header.size}});
    VECTOR_PUSH(lint->arena, &claims, (Claim){archive->table.index});
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (!member->hidden_by && archive_holds(&archive->table, member->entry))
            VECTOR_PUSH(lint->arena, &claims, (Claim){member->entry->data, member});
    }
    VECTOR_SORT(claims, by_place);
    const Claim *farthest = claims.items;
    for (size_t i = 1; i < claims.count; i++) {
        compare_claims(lint, farthest, &claims.items[i]);
        if (extent_end(claims.items[i].bytes) > extent_end(farthest->bytes))
            farthest = &claims.items[i];
    }
}

static const Rule overlap = {
    .id = "archive/overlap",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A member overlaps another, or the archive's table",
    .meaning = "Two members share some of their bytes, or one reaches into the header or the table. Members with the "
               "same offset and size are fine: packers store equal files once.",
    .effect = "The game reads the bytes as listed, so a member gets data that is not its own.",
    .evidence = "RAMFile.cpp: RAMFile::openFromArchive; mixfile.cpp: MixFileFactoryClass::Get_File",
    .remedy = "Pack the archive again.",
    .check.archive = check_overlaps,
};

static void check_duplicate(Lint *lint, const Archive *archive, const ArchiveMember *member)
{
    const ArchiveMember *winner = member->hidden_by;
    if (!winner || !*member->name || !text_is(text_of(member->source.location), winner->source.location))
        return;
    Extent own = member->entry->data;
    bool is_same_data = own.offset == winner->entry->data.offset && own.size == winner->entry->data.size;
    about_member(lint, member);
    report_at(lint, is_same_data ? SEVERITY_INFO : 0, 1, at_offset(member->entry->at),
              "entry %td is hidden by entry %td, which has the same name", member - archive->members.items + 1,
              winner - archive->members.items + 1);
}

static const Rule duplicate = {
    .id = "archive/duplicate-name",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "Two members have the same name",
    .meaning = "Names are compared without regard to case. In a BIG the last entry wins; in a MIX, the one that the "
               "search meets first. If both entries lead to the same bytes, the finding is only an info.",
    .effect = "The game never loads the hidden one, and it was not checked.",
    .evidence = "ArchiveFile.cpp: ArchiveFile::addFile; mixfile.cpp: MixFileFactoryClass::Get_File",
    .remedy = "Remove or rename one of them.",
    EACH_MEMBER(check_duplicate),
};

static void check_path_length(Lint *lint, UNUSED const Archive *archive, const ArchiveMember *member)
{
    if (member->entry->name.size <= LONGEST_BIG_PATH)
        return;
    about_member(lint, member);
    report_at(lint, 0, 1, at_offset(member->entry->at), "its path has %zu characters, and the limit is %d",
              member->entry->name.size, LONGEST_BIG_PATH);
}

static const Rule long_path = {
    .id = "archive/path-too-long",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A member's path is longer than the game's buffer",
    .meaning = "A path in a BIG has more than 259 characters. A MIX cannot store one so long.",
    .effect = "The game overwrites its stack when it opens the archive.",
    .evidence = "Win32BIGFileSystem.cpp: Win32BIGFileSystem::openArchiveFile",
    .remedy = "Shorten the path, and pack the archive again.",
    EACH_MEMBER(check_path_length),
};

static void check_folder(Lint *lint, const Archive *archive, const ArchiveMember *member)
{
    if (member->hidden_by || archive_reach(&archive->table, member->entry, lint->profile->games) != REACH_WRONG_FOLDER)
        return;
    report_at(lint, 0, 1, at_offset(member->entry->at), "member %s lies where the game does not look for %s",
              member_shown(lint, member), member->source.kind == KIND_W3D ? "models" : "textures");
    if (archive->table.format == ARCHIVE_MIX)
        advise(lint, "The game does not find it by its name. Pack it without a folder.");
}

static const Rule wrong_folder = {
    .id = "archive/wrong-folder",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_PINK | SYMPTOM_INVISIBLE,
    .summary = "A model or texture lies in a folder of an archive where the game does not look",
    .meaning =
        "In a BIG, Generals and Zero Hour look for models in Art/W3D and for textures in Art/Textures, and not in "
        "their subfolders. They also look in Data/LANGUAGE/Art/Textures, and Zero Hour in Data/LANGUAGE/Art/W3D. "
        "Images in Art/Terrain and Maps are fine, but no model can use them. In a MIX, only lightmaps have a "
        "folder, whose name ends in a plus. A member in the wrong folder answers no reference.",
    .effect = "The game does not find it by its name.",
    .differences = {{GAME_BFME | GAME_BFME2,
                     "Every folder in Art, Data, Lang and Maps is accepted, and images in Bases and Libraries."}},
    .evidence = "W3DFileSystem.cpp: GameFileClass::Set_Name; mixfile.cpp: MixFileFactoryClass::Get_File",
    .remedy = "Pack the archive so that its paths start with Art, as in Art/W3D/tank.w3d and Art/Textures/tank.dds.",
    EACH_MEMBER(check_folder),
};

static void check_passed_over(Lint *lint, UNUSED const Archive *archive, const ArchiveMember *member)
{
    if (member->unchecked_because)
        report_at(lint, 0, 1, (Place){&member->source, NO_OFFSET}, "not checked, because it %s",
                  member->unchecked_because);
}

static const Rule not_checked = {
    .id = "archive/member-not-checked",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .stops_check = true,
    .summary = "A member is compressed or encrypted, so it was not checked",
    .meaning = "A model or INI file in an archive starts with the signature of RefPack, zlib or another compressor, or "
               "with bytes as random as encrypted ones. w3dlint does not unpack members. It also stops reading an "
               "archive whose members add up to more than 64 MiB and 16 times its size.",
    .effect = "Nothing is known of what it holds.",
    .evidence = "RAMFile.cpp: RAMFile::openFromArchive",
    .remedy = "Check the file before it is packed.",
    EACH_MEMBER(check_passed_over),
};

/* Renegade finds a member by a binary search for the CRC of its name, and never compares names. */
static void check_order(Lint *lint, const Archive *archive, const ArchiveMember *member)
{
    if (archive->table.format == ARCHIVE_MIX && !mix_search(&archive->table, member->entry->crc))
        report_at(lint, 0, 1, at_offset(member->entry->at),
                  "the index is not sorted by CRC, so the search misses member %s", member_shown(lint, member));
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
    EACH_MEMBER(check_order),
};

static bool has_wrong_crc(const ArchiveEntry *entry)
{
    return entry->name.size && mix_crc(entry->name) != entry->crc;
}

static void check_crc(Lint *lint, const Archive *archive, const ArchiveMember *member)
{
    if (archive->table.format == ARCHIVE_MIX && has_wrong_crc(member->entry))
        report_at(lint, 0, 1, at_offset(member->entry->at),
                  "member %s is listed under the CRC %08X, but its name gives %08X", member_shown(lint, member),
                  member->entry->crc, mix_crc(member->entry->name));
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
    EACH_MEMBER(check_crc),
};

static void check_collision(Lint *lint, UNUSED const Archive *archive, const ArchiveMember *member)
{
    const ArchiveMember *winner = member->hidden_by;
    if (!winner || !*member->name || text_is(text_of(member->source.location), winner->source.location) ||
        has_wrong_crc(member->entry))
        return;
    about_member(lint, member);
    report_at(lint, 0, 1, at_offset(member->entry->at), "its name has the same CRC, %08X, as that of %s",
              member->entry->crc, member_shown(lint, winner));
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
    EACH_MEMBER(check_collision),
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

const RuleGroup archive_rules =
    RULE_GROUP(&unknown_format, &big4, &broken_table, &stated_size, &out_of_range, &overlap, &duplicate, &long_path,
               &wrong_folder, &not_checked, &unsorted, &wrong_crc, &collision, &missing_names);
