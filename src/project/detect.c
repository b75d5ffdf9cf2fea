/* Each file objects to the games that could not use it, and a game remains unless it meets far more objections than
 * another. Mods borrow models from any game, so these only choose between two games that share an engine. */
#include "project/project.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/asset_dat.h"
#include "formats/game_ini/lines.h"
#include "store/archive.h"

enum {
    GAME_COUNT = 6,
    MAJORITY = 10,      /* that outvotes a few files which were copied from another game */
    LINES_ASKED = 1000, /* of a file; more only to choose between the two games that these point to */
    RENEGADES = GAME_RENEGADE | GAME_W3DHUB,
    GENERALS = GAME_GENERALS | GAME_ZERO_HOUR,
    BFMES = GAME_BFME | GAME_BFME2,
};
_Static_assert(GAMES_ALL == (1 << GAME_COUNT) - 1, "each game has a count of objections");

typedef struct Clue {
    uint32_t games;
    const char *words;
} Clue;

/* Those of Generals and Zero Hour are in one game's source and not the other's. Those of BFME and BFME2 are common in
 * mods of the one, and were never seen in those of the other. */
static const Clue key_clues[] = {
    {GENERALS, "DefaultConditionState ConditionState Prerequisites ExperienceValue"},
    {GAME_GENERALS, "SoundDie SoundDieFire SoundDieToxin SoundCrush TakeoffSpeedForMaxLift InitialCreditsMin"},
    {GAME_ZERO_HOUR, "SubdualDamageCap SubdualDamageHealRate MaxSimultaneousLinkKey TakeoffDistForMaxLift "
                     "OwnDetectionEvaEvent ShroudRevealToAllRange OCLAdjustPositionToPassable"},
    {BFMES, "DefaultModelConditionState ModelConditionState AnimationState IdleAnimationState"},
    {GAME_BFME, "VoiceSelect2 VoiceAttack2 VoiceMove2 VoiceAmbushed ImmuneToShockwave EvaEnemyUnitSightedEvent"},
    {GAME_BFME2, "VoiceInitiateCaptureBuilding CrowdResponseKey ShockwaveResistance StanceTemplate "
                 "AutoResolveUnitType EvaEnemyObjectSightedEvent"},
};

/* Names of files and folders, and the extensions of Renegade's presets and levels. */
static const Clue name_clues[] = {
    {BFMES, ASSET_DAT_NAME " CompiledTextures"},
    {RENEGADES, "always.dat .dbs .ddb .ldd .lsd"},
};

typedef struct Detection {
    Arena arena;
    Arena scratch;
    Buffer contents;
    NameMap keys, names; /* clues */
    size_t objections[GAME_COUNT];
    VECTOR(const Source *) models;
} Detection;

static NameMap clues_by_word(Arena *arena, const Clue *clues, size_t count)
{
    NameMap map = {0};
    for (const Clue *clue = clues; clue < clues + count; clue++) {
        for (Bytes rest = text_of(clue->words); rest.size;)
            name_map_add(&map, arena, text_next(&rest, ' '), clue);
    }
    return map;
}

static uint32_t games_with(const NameMap *clues, Bytes word)
{
    const Clue *clue = name_map_find(clues, word);
    return clue ? clue->games : GAMES_ALL;
}

/* A file that contradicts itself has no say. */
static void vote(Detection *detection, uint32_t games)
{
    for (size_t i = 0; games && i < GAME_COUNT; i++)
        detection->objections[i] += !(games >> i & 1);
}

static uint32_t games_of_game_data(Detection *detection, const Source *source)
{
    uint32_t games = GAMES_ALL;
    FileStatus status;
    if (source_read_text(source, &detection->contents, &status))
        return games;
    IniReader reader = ini_reader(buffer_bytes(&detection->contents), INI_ANY);
    for (IniLine line; ini_next_line(&reader, &line);) {
        games &= games_with(&detection->keys, line.key);
        if (line.number > LINES_ASKED && games != GENERALS && games != BFMES)
            break;
    }
    return games;
}

static void ask_file(Detection *detection, const Source *source, const char *path)
{
    uint32_t games = games_with(&detection->names, path_extension(path));
    for (Bytes rest = text_of(path); rest.size;)
        games &= games_with(&detection->names, text_next(&rest, '/'));
    if (source->kind == KIND_GAME_INI || source->kind == KIND_INCLUDE)
        games &= games_of_game_data(detection, source);
    if (source->kind == KIND_W3D)
        VECTOR_PUSH(&detection->arena, &detection->models, source);
    vote(detection, games);
}

static void ask_archive(Detection *detection, const Source *source)
{
    static const uint32_t readers[] = {
        [ARCHIVE_BIGF] = GENERALS | BFMES, [ARCHIVE_BIG4] = BFMES, [ARCHIVE_MIX] = RENEGADES};
    Archive *archive = ARENA_NEW(&detection->arena, Archive);
    if (archive_open(&detection->arena, source, archive))
        return;
    vote(detection, readers[archive->table.format]);
    FOR_EACH(const ArchiveMember, member, archive->members) {
        if (member_is_usable(archive, member))
            ask_file(detection, &member->source, member->name);
    }
}

static uint32_t games_that_remain(const Detection *detection)
{
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < GAME_COUNT; i++)
        fewest = detection->objections[i] < fewest ? detection->objections[i] : fewest;
    uint32_t games = 0;
    for (size_t i = 0; i < GAME_COUNT; i++)
        games |= (uint32_t)(detection->objections[i] <= MAJORITY * fewest) << i;
    return games;
}

/* Renegade's modders use W3D Hub's exporter too, so only what Renegade cannot show casts doubt on it. */
static uint32_t ask_models(Detection *detection, uint32_t pair)
{
    FOR_EACH(const Source *const, source, detection->models) {
        Model model = {0};
        arena_reset(&detection->scratch);
        if (source_read_model(*source, &detection->scratch, &detection->contents, &model) || !model.w3d)
            continue;
        W3D_FOR_SUBTREE(chunk, model.w3d->root) {
            if (w3d_is(chunk, W3D_SHADER_MATERIALS) || w3d_is(chunk, W3D_MOTION_CHANNEL))
                return pair == BFMES ? GAME_BFME2 : pair;
        }
    }
    return pair == RENEGADES ? GAME_RENEGADE : pair;
}

Games detect_game(const Project *project)
{
    Detection detection = {0};
    detection.keys = clues_by_word(&detection.arena, key_clues, COUNT_OF(key_clues));
    detection.names = clues_by_word(&detection.arena, name_clues, COUNT_OF(name_clues));
    FOR_EACH(const ProjectFile, file, project->files) {
        if (file->is_sealed || file->is_excluded)
            continue;
        ask_file(&detection, &file->source, file->source.path);
        if (file->source.kind == KIND_ARCHIVE)
            ask_archive(&detection, &file->source);
    }
    uint32_t games = games_that_remain(&detection);
    if (games == RENEGADES || games == BFMES)
        games = ask_models(&detection, games);
    buffer_release(&detection.contents);
    arena_release(&detection.scratch);
    arena_release(&detection.arena);
    return games & (games - 1) ? GAMES_ALL : (Games)games;
}
