#include "formats/archive/table.h"

#include "base/path.h"
#include "base/text.h"

enum {
    EARLY = GAME_GENERALS | GAME_ZERO_HOUR,
    BFME = GAME_BFME | GAME_BFME2,
};

typedef enum Art {
    MODELS = 1 << 0,
    IMAGES = 1 << 1,
} Art;

typedef struct Folder {
    const char *steps; /* "*" is any one, and "**" any number */
    unsigned games;
    Art holds;
    Reach reach;
} Folder;

/* The first row that fits counts. BFME's engine is not public, so its rows are wider than any layout that is known. */
static const Folder big_folders[] = {
    {"Art/W3D", EARLY, MODELS, REACH_BY_NAME},
    {"Art/Textures", EARLY, IMAGES, REACH_BY_NAME},
    {"Data/*/Art/W3D", GAME_ZERO_HOUR, MODELS, REACH_BY_NAME},
    {"Data/*/Art/Textures", EARLY, IMAGES, REACH_BY_NAME},
    {"Art/**", BFME, MODELS | IMAGES, REACH_BY_NAME},
    {"Data/**", BFME, MODELS | IMAGES, REACH_BY_NAME},
    {"Lang/**", BFME, MODELS | IMAGES, REACH_BY_NAME},
    {"Maps/**", BFME, MODELS | IMAGES, REACH_BY_NAME},
    {"Art/Terrain/**", EARLY, IMAGES, REACH_OWN_PURPOSE},
    {"Maps/**", EARLY, IMAGES, REACH_OWN_PURPOSE},
    {"Bases/**", BFME, IMAGES, REACH_OWN_PURPOSE},
    {"Libraries/**", BFME, IMAGES, REACH_OWN_PURPOSE},
};

/* The game splits a path at either slash, and passes over empty steps. Empty at the end. */
static Bytes next_step(Bytes *rest)
{
    while (bytes_u8(*rest, 0) == '/' || bytes_u8(*rest, 0) == '\\')
        *rest = bytes_from(*rest, 1);
    Bytes step = text_before(text_before(*rest, '/'), '\\');
    *rest = bytes_from(*rest, step.size);
    return step;
}

static bool folders_match(Bytes folders, Bytes steps)
{
    for (;;) {
        Bytes wanted = next_step(&steps);
        Bytes step = next_step(&folders);
        if (text_is(wanted, "**") || (!wanted.size && !step.size))
            return true;
        if (!step.size || (!text_is(wanted, "*") && !text_equal(wanted, step)))
            return false;
    }
}

static Reach reach_in_big(Bytes folders, Art art, Games games)
{
    unsigned readers = games & (EARLY | BFME) ? games : GAMES_ALL;
    for (size_t i = 0; i < COUNT_OF(big_folders); i++) {
        const Folder *folder = &big_folders[i];
        if ((folder->games & readers) && (folder->holds & art) && folders_match(folders, text_of(folder->steps)))
            return folder->reach;
    }
    return REACH_WRONG_FOLDER;
}

Reach archive_reach(const ArchiveTable *table, const ArchiveEntry *entry, Games games)
{
    bool is_mix = table->format == ARCHIVE_MIX;
    if (is_mix && mix_search(table, mix_crc(entry->name)) != entry)
        return REACH_NOT_INDEXED;
    bool is_model = text_ends_with(entry->name, ".w3d");
    if (!is_model && !text_ends_with(entry->name, ".tga") && !text_ends_with(entry->name, ".dds"))
        return REACH_BY_NAME;
    Art art = is_model ? MODELS : IMAGES;
    Bytes folders = bytes_slice(entry->name, 0, entry->name.size - path_bare_name(entry->name).size);
    if (!is_mix)
        return reach_in_big(folders, art, games);
    /* Renegade asks for a bare name. Only lightmaps are named with their folder, which ends in a plus. */
    return !folders.size || (art == IMAGES && text_ends_with(folders, "+\\")) ? REACH_BY_NAME : REACH_WRONG_FOLDER;
}
