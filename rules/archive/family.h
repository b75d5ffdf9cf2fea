/* BIG and MIX archives. Their checks see the table and not the file's bytes, and none offers a repair. */
#pragma once

#include "rules/prelude.h"
#include "store/archive.h"

static inline Place archive_byte(uint64_t offset)
{
    return (Place){.offset = offset};
}

static inline const char *member_shown(Lint *lint, const ArchiveMember *member)
{
    return *member->name ? shown(lint, text_of(member->name)) : arena_format(lint->arena, "#%08X", member->entry->crc);
}

static inline void about_member(Lint *lint, const ArchiveMember *member)
{
    about(lint, "member", text_of(member_shown(lint, member)));
}
