#include "formats/game_ini/blocks.h"

#include "base/text.h"

/* Zero Hour's are those of INI.cpp. BFME's are those that its mods use. */
static const BlockType types[] = {
    {"Object ObjectReskin ChildObject", NAME_OBJECT, .is_named = true},
    {"MappedImage", NAME_MAPPED_IMAGE, .is_named = true},
    {"ParticleSystem FXParticleSystem", NAME_PARTICLE_SYSTEM, .is_named = true},
    {"FXList", NAME_FX_LIST, .is_named = true},
    {"ObjectCreationList", NAME_CREATION_LIST, .is_named = true},
    {"Animation", NAME_IMAGE_ANIMATION, .is_named = true, .is_also_field = true},
    {"Weapon", NAME_WEAPON, .is_named = true, .is_also_field = true},
    {"CrateData", NAME_CRATE, .is_named = true, .is_also_field = true},
    {"Armor AudioEvent Bridge Campaign CommandButton CommandMap CommandSet ControlBarScheme "
     "ControlBarResizer WindowTransition DamageFX DialogEvent EvaEvent Locomotor MapCache MouseCursor "
     "MultiplayerColor MusicTrack PlayerTemplate Road Science Rank SpecialPower ShellMenuScheme Terrain Upgrade Video "
     "WaterSet WebpageURL HeaderTemplate StaticGameLOD DynamicGameLOD "
     /* BFME */
     "AIBase AutoResolveReinforcementSchedule ButtonSet FontDefaultSettings FontSubstitution LightPointLevel "
     "RegionCampain ScoredKillEvaAnnouncer "
     "AmbientStream ArmyDefinition AutoResolveArmor AutoResolveBody AutoResolveCombatChain "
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
     "AptButtonTooltipMap AutoResolveHandicapLevel LivingWorldAutoResolveResourceBonus "
     "LivingWorldAutoResolveSciencePurchasePointBonus "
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

bool opens_block(const IniEntry *entry, bool follows_end, bool is_first)
{
    const BlockType *type = entry->key->block;
    Bytes value = entry->line.value;
    bool stands_out = !is_indented(&entry->line);
    bool is_likely = bytes_find(value, '=') < value.size
                         ? is_first || (follows_end && stands_out && !type->is_also_field)
                         : follows_end || stands_out || type->defines == NAME_OBJECT;
    return is_likely && type->is_named == (ini_first_word(&entry->line).size > 0);
}

bool block_has_parent(const IniKey *key)
{
    return key->block->defines == NAME_OBJECT && !text_is(key->name, "Object");
}

void begin_block(IniCollector *collector, const IniEntry *entry)
{
    const IniLine *line = &entry->line;
    Bytes rest = line->value;
    Bytes name = ini_next_word(&rest);
    IniPlace place = ini_place(entry->file, line->number, name.size ? name : line->key);
    IniBlock *block = ini_add_block(
        collector, (IniBlock){(const char *)entry->key->name.data, name, place, entry->key->block->defines});
    Bytes parent = block_has_parent(entry->key) ? ini_next_word(&rest) : NO_BYTES;
    if (!parent.size)
        return;
    block->object->parent = ini_keep_text(collector, parent);
    ini_add_name(collector, (IniName){.kind = NAME_OBJECT, .is_certain = true}, line->key,
                 &(IniWord){parent, ini_place(entry->file, line->number, parent)});
}
