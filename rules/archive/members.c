/* Where an archive's members lie, and what they are called. */
#include "rules/archive/family.h"

#include "formats/archive/table.h"

enum {
    LONGEST_BIG_PATH = 259 /* with its terminator it fills the loader's buffer */
};

static void check_ranges(Lint *lint, const Archive *archive)
{
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (!archive_holds(&archive->table, member->entry))
            report_at(lint, 0, 1, archive_byte(member->entry->at),
                      "member %s ends at byte %" PRIu64 ", but the archive has %" PRIu64, member_shown(lint, member),
                      extent_end(member->entry->data), archive->table.size);
    }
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
    .check.archive = check_ranges,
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
    report_at(lint, 0, 1, archive_byte(member->entry->at), "member %s shares %" PRIu64 " byte%s with %s",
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

static void check_duplicates(Lint *lint, const Archive *archive)
{
    FOR_EACH(const ArchiveMember, member, archive->members) {
        const ArchiveMember *winner = member->hidden_by;
        if (!winner || !*member->name || !text_is(text_of(member->source.location), winner->source.location))
            continue;
        Extent own = member->entry->data;
        bool is_same_data = own.offset == winner->entry->data.offset && own.size == winner->entry->data.size;
        about_member(lint, member);
        report_at(lint, is_same_data ? SEVERITY_INFO : 0, 1, archive_byte(member->entry->at),
                  "entry %td is hidden by entry %td, which has the same name", member - archive->members.items + 1,
                  winner - archive->members.items + 1);
    }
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
    .check.archive = check_duplicates,
};

static void check_path_lengths(Lint *lint, const Archive *archive)
{
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (member->entry->name.size <= LONGEST_BIG_PATH)
            continue;
        about_member(lint, member);
        report_at(lint, 0, 1, archive_byte(member->entry->at), "its path has %zu characters, and the limit is %d",
                  member->entry->name.size, LONGEST_BIG_PATH);
    }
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
    .check.archive = check_path_lengths,
};

static void check_folders(Lint *lint, const Archive *archive)
{
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (member->hidden_by ||
            archive_reach(&archive->table, member->entry, lint->profile->games) != REACH_WRONG_FOLDER)
            continue;
        report_at(lint, 0, 1, archive_byte(member->entry->at), "member %s lies where the game does not look for %s",
                  member_shown(lint, member), member->source.kind == KIND_W3D ? "models" : "textures");
        if (archive->table.format == ARCHIVE_MIX)
            advise(lint, "The game does not find it by its name. Pack it without a folder.");
    }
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
    .check.archive = check_folders,
};

static void check_passed_over(Lint *lint, const Archive *archive)
{
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (member->unchecked_because)
            report_at(lint, 0, 1, (Place){&member->source, NO_OFFSET}, "not checked, because it %s",
                      member->unchecked_because);
    }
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
    .check.archive = check_passed_over,
};

const RuleGroup archive_member_rules =
    RULE_GROUP(&out_of_range, &overlap, &duplicate, &long_path, &wrong_folder, &not_checked);
