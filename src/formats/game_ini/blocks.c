#include "formats/game_ini/blocks.h"

#include "base/text.h"

/* Zero Hour's are those of INI.cpp. BFME's are those that its mods use. */
static const BlockType types[] = {
    {"Object ObjectReskin ChildObject", .is_named = true, .is_object = true},
    {"MappedImage ParticleSystem FXParticleSystem FXList ObjectCreationList", .is_named = true},
    {"Animation Armor AudioEvent Bridge Campaign CommandButton CommandMap CommandSet ControlBarScheme "
     "ControlBarResizer CrateData WindowTransition DamageFX DialogEvent EvaEvent Locomotor MapCache MouseCursor "
     "MultiplayerColor MusicTrack PlayerTemplate Road Science Rank SpecialPower ShellMenuScheme Terrain Upgrade Video "
     "WaterSet Weapon WebpageURL HeaderTemplate StaticGameLOD DynamicGameLOD "
     /* BFME */
     "AIBase AmbientStream ArmyDefinition AutoResolveArmor AutoResolveBody AutoResolveCombatChain "
     "AutoResolveLeadership AutoResolveWeapon BannerType CrowdResponse DebugCommandMap EmotionNugget ExperienceLevel "
     "ExperienceScalarTable FactionVictoryData LargeGroupAudioMap LinearCampaign LivingWorldAITemplate "
     "LivingWorldAnimObject LivingWorldArmyIcon LivingWorldBuilding LivingWorldBuildingIcon LivingWorldBuildPlotIcon "
     "LivingWorldCampaign LivingWorldObject LivingWorldPlayerTemplate LivingWorldRegionCampaign "
     "LivingWorldRegionEffects LivingWorldSound LoadSubsystem MeshNameMatches ModifierList Multisound NewEvaEvent "
     "PlayerAIType PredefinedEvaEvent SkyboxTextureSet StanceTemplate StreamedSound WaterTextureList",
     .is_named = true, .is_also_field = true},
    {"AIData AudioSettings ChallengeGenerals Credits DrawGroupInfo GameData InGameUI Language MapData MiscAudio Mouse "
     "MultiplayerSettings MultiplayerStartingMoneyChoice OnlineChatColors WaterTransparency Weather ScriptAction "
     "ScriptCondition "
     /* BFME */
     "ArmySummaryDescription AwardSystem BannerUI CloudEffect CreateAHeroSystem Fire FireEffect FireLogicSystem "
     "GlowEffect HouseColor InGameNotificationBox LivingWorldMapInfo MissionObjectiveList Pathfinder RingEffect "
     "ShadowMap StrategicHUD",
     .is_also_field = true},
};

void blocks_enter_keys(Arena *arena, IniKeys *keys)
{
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        for (Bytes rest = text_of(types[i].keys); rest.size;)
            ini_enter_key(arena, keys, text_next(&rest, ' '))->block = &types[i];
    }
}

bool opens_block(const IniEntry *entry, bool follows_end)
{
    const BlockType *type = entry->key->block;
    Bytes value = entry->line.value;
    bool stands_out = !is_indented(&entry->line);
    bool is_likely = bytes_find(value, '=') < value.size ? follows_end && stands_out && !type->is_also_field
                                                         : follows_end || stands_out || type->is_object;
    return is_likely && type->is_named == (ini_next_word(&value).size > 0);
}

IniBlock block_opened_by(const IniEntry *entry)
{
    Bytes value = entry->line.value;
    Bytes name = ini_next_word(&value);
    return (IniBlock){entry->key->name, name,
                      ini_place(entry->text, entry->line.number, name.size ? name : entry->line.key),
                      entry->key->block->is_object};
}
