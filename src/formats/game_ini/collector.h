/* Gathers a file's contents while its lines are read. Each text is kept once. */
#pragma once

#include "formats/game_ini/entry.h"

enum {
    INI_TEXT_GROUPS = NAME_TEXTURE + 3 /* those that name no art; each kind of art; two more ways to name a texture */
};

typedef struct IniCollector {
    Arena *arena; /* scratch memory, in which the lists of `contents` grow */
    Arena *kept;
    IniContents contents;
    NameMap unnumbered;
    NameMap spellings[INI_TEXT_GROUPS];
} IniCollector;

IniCollector ini_collector(Arena *arena, Arena *kept);

/* The number of a text that names no art. */
uint32_t ini_add_text(IniCollector *collector, Bytes text);

/* The same text each time, and terminated, for one that needs no number. */
Bytes ini_keep_text(IniCollector *collector, Bytes text);

/* Fills in the name's texts and place; and unless it is drawn, the latest block for its owner. */
void ini_add_name(IniCollector *collector, IniName name, Bytes key, const IniWord *word);

/* All in kept memory. */
IniContents ini_collected(IniCollector *collector);

static inline IniBlock *ini_open_block(const IniCollector *collector)
{
    return *VECTOR_LAST(collector->contents.blocks);
}

NEVER_NULL IniBlock *ini_add_block(IniCollector *collector, IniBlock block);

void ini_add_fault(IniCollector *collector, IniFault fault);

/* The MappedImages that a window layout (.wnd) of Generals or Zero Hour shows. */
void collect_window_images(IniCollector *collector, const IniFile *file);
