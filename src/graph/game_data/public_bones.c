#include "graph/game_data/public_bones.h"

#include "base/text.h"
#include "formats/game_ini/lines.h"

static const char retail[] = "FirePoint Target_Left Target_Right ExitStart ExitEnd Muzzle PARA_COG PARA_ATTCH PARA_MAN "
                             "DockStart DockAction DockEnd DockWaiting WeaponA Smoke Fire WaterSpray Spray "
                             "WaterSprayBig Steam Propeller SpawnPoint FireS FireM FireL SmokeS SmokeM SmokeL Aflame";

static void add_words(Arena *arena, NameMap *bones, Bytes words)
{
    for (Bytes word = ini_next_word(&words); word.size; word = ini_next_word(&words))
        name_map_add(bones, arena, arena_copy(arena, word), retail);
}

NameMap standard_public_bones(const Viewpoint *from)
{
    NameMap bones = {0};
    const ProjectFile *file = resolve_in_project(from, text_of("GameData.ini")).file;
    Buffer contents = {0};
    FileStatus status;
    if (file && !file->is_sealed && !source_read(&file->source, TEXT_SIZE_LIMIT, &contents, &status)) {
        IniReader reader = ini_reader(buffer_bytes(&contents));
        for (IniLine line; ini_next_line(&reader, &line);) {
            if (text_is(line.key, "StandardPublicBone"))
                add_words(from->arena, &bones, line.value);
        }
    }
    buffer_release(&contents);
    if (!bones.entries)
        add_words(from->arena, &bones, text_of(retail));
    return bones;
}
