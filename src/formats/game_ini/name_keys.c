/* Which keys of game data hold which names. Zero Hour's rows follow the parse tables in its source. BFME's engine is
 * not public: its rows are the keys whose values, in its mods, are files or blocks of that kind. */
#include "formats/game_ini/names.h"

#include "base/text.h"

#define WORD(number) (UINT32_C(1) << ((number)-1))
#define EVERY_WORD UINT32_MAX
#define EVERY_SECOND_WORD UINT32_C(0xAAAAAAAA)

/* Of a key's rows, the first that fits counts. */
static const NameKey rows[] = {
    /* Textures */
    {"Terrain", "Texture", NAME_TEXTURE, .is_terrain = true},
    {"MouseCursor", "Texture", NAME_TEXTURE, .implies_tga = true, .doubtful = EVERY_WORD, .match = MATCHES_NUMBERED},
    {NULL, "Texture", NAME_TEXTURE, WORD(1) | WORD(2), .within = "Draw"}, /* a laser's; in BFME, OLD NEW */
    {"MappedImage", "Texture", NAME_TEXTURE},
    {"Road", "Texture", NAME_TEXTURE},
    {"Bridge", "Texture TextureDamaged TextureReallyDamaged TextureBroken", NAME_TEXTURE},
    {NULL, "Texture", NAME_TEXTURE, .implies_tga = true}, /* a decal's */
    {NULL, "TextureName", NAME_TEXTURE, .is_terrain = true},
    /* Only a shadow that is a decal has a texture. */
    {NULL, "ShadowTexture", NAME_TEXTURE, .implies_tga = true, .doubtful = EVERY_WORD},
    /* The heat haze is drawn without one. */
    {NULL, "ParticleName", NAME_TEXTURE, .no_name_prefix = "SMUD"},
    {"ParticleSystem", "Type", .tells = TELLS_PARTICLE_TYPE},
    {"FXParticleSystem", "Type", .tells = TELLS_PARTICLE_TYPE},
    {NULL,
     "TrackMarks SkyTexture WaterTexture StandingWaterTexture SnowTexture SkyboxTextureN SkyboxTextureE "
     "SkyboxTextureS SkyboxTextureW SkyboxTextureT",
     NAME_TEXTURE},
    /* BFME's */
    {NULL, "RandomTexture UpgradeTexture", NAME_TEXTURE, WORD(1) | WORD(3)},
    {NULL, "WeatherTexture", NAME_TEXTURE, WORD(2)},
    {NULL, "DecalName Texture#", NAME_TEXTURE, .implies_tga = true},
    {NULL,
     "BaseTexture HouseTexture DetailTexture AlphaTexture CloudTexture DarkCloudTexture DissipateTexture "
     "ArmyLineTextureName",
     NAME_TEXTURE},

    /* Models and animations. The game's reader drops every second piece of debris. */
    {NULL, "ModelNames", NAME_MODEL, EVERY_WORD, .doubtful = EVERY_SECOND_WORD},
    {NULL, "AnimationSet", NAME_ANIMATION, WORD(1) | WORD(2) | WORD(3), .no_name = "STOP"},
    {NULL, "BridgeModelName BridgeModelNameDamaged BridgeModelNameReallyDamaged BridgeModelNameBroken MoveHintName",
     NAME_MODEL},
    {"MouseCursor", "W3DModel", NAME_MODEL},
    {NULL, "AnimationSound", NAME_ANIMATION, .label = "Animation", .doubtful = EVERY_WORD,
     .tells = TELLS_FRAME_OF_LINE},
    {"MouseCursor", "W3DAnim", NAME_ANIMATION},
    /* BFME's */
    {NULL, "Model ModelName MapObject RegionObject AnimCloud AnimRays", NAME_MODEL},
    {NULL, "Skeleton", NAME_SKELETON},
    {NULL, "ModelAnimationPrefix", NAME_ANIMATION, .doubtful = EVERY_WORD, .match = MATCHES_AS_PREFIX},

    /* MappedImages */
    {"MappedImage", "Coords", .tells = TELLS_IMAGE_COORDS},
    {"MappedImage", "TextureWidth", .tells = TELLS_IMAGE_WIDTH},
    {"MappedImage", "TextureHeight", .tells = TELLS_IMAGE_HEIGHT},
    {"MouseCursor", "Image", NAME_MAPPED_IMAGE, .doubtful = EVERY_WORD},
    {"Animation", "ImageSequence", NAME_MAPPED_IMAGE, .match = MATCHES_NUMBERED},
    {"CommandButton", "ButtonImage", NAME_MAPPED_IMAGE, EVERY_WORD, .doubtful = ~WORD(1)}, /* BFME's may have several */
    {NULL,
     "Image ImageName ButtonImage SelectPortrait BioPortraitSmall BioPortraitLarge DefeatedImage VictoriousImage "
     "ScoreScreenImage LoadScreenImage HeadWaterMark FlagWaterMark EnabledImage SideIconImage GeneralImage "
     "MedallionRegular MedallionHilite MedallionSelect",
     NAME_MAPPED_IMAGE},
    {"ControlBarScheme",
     "QueueButtonImage RightHUDImage CommandMarkerImage ExpBarForegroundImage PowerPurchaseImage GenArrow "
     "GenBarButtonIn GenBarButtonOn ToggleButtonUpIn ToggleButtonUpOn ToggleButtonUpPushed ToggleButtonDownIn "
     "ToggleButtonDownOn ToggleButtonDownPushed "
     "BeaconButtonEnable BeaconButtonHightlited BeaconButtonPushed BeaconButtonDisabled "
     "BuddyButtonEnable BuddyButtonHightlited BuddyButtonPushed BuddyButtonDisabled "
     "GeneralButtonEnable GeneralButtonHightlited GeneralButtonPushed GeneralButtonDisabled "
     "IdleWorkerButtonEnable IdleWorkerButtonHightlited IdleWorkerButtonPushed IdleWorkerButtonDisabled "
     "OptionsButtonEnable OptionsButtonHightlited OptionsButtonPushed OptionsButtonDisabled "
     "MinMaxButtonEnable MinMaxButtonHightlited MinMaxButtonPushed "
     "UAttackButtonEnable UAttackButtonHightlited UAttackButtonPushed",
     NAME_MAPPED_IMAGE},
    {NULL, "ExecuteAnimation GetHealedAnimationName LevelGainAnimationName", NAME_IMAGE_ANIMATION},
    /* BFME's */
    {NULL,
     "ButtonImageName IconImage PortraitImageName FortressPortrait RegionPortrait SkirmishStillImage "
     "ConstructButtonImage StrategicIcon FactionIcon MultiSelectionPortrait BuildPlotSelectionPortraitName "
     "GarrisonSelectionPortraitName BasicTutorialLoadScreenStillImage AdvancedTutorialLoadScreenStillImage FadeImage "
     "CrossFadeImage TerrainResourceClaimDecal PlaceTerrainResourceClaimantDecal",
     NAME_MAPPED_IMAGE},
    {NULL, "Icon", NAME_MAPPED_IMAGE, .doubtful = EVERY_WORD}, /* or a LivingWorldArmyIcon */
    {"StrategicHUD",
     "BuildingArmory BuildingBarracks BuildingFortress BuildingResource UnitArcher UnitCavalry UnitFortress UnitHero "
     "UnitPikemen UnitSiege UnitSoldier UnitSupport",
     NAME_MAPPED_IMAGE},
    {NULL, "Anim2DTemplateName ParticleCursorAnim2DTemplateName", NAME_IMAGE_ANIMATION},

    /* Particle systems */
    {"FXList", "Name", NAME_PARTICLE_SYSTEM, .within = "ParticleSystem"},
    {NULL, "ParticleSysBone VeterancyProjectileExhaust", NAME_PARTICLE_SYSTEM, WORD(2)},
    {NULL, "PristineParticleSystem# DamagedParticleSystem# ReallyDamagedParticleSystem# RubbleParticleSystem#",
     NAME_PARTICLE_SYSTEM, .label = "PSys"},
    {NULL,
     "ParticleSystem ParticleSystem# SlaveSystem PerParticleAttachedSystem ProjectileExhaust AttachParticle "
     "BridgeParticle Dust DirtSpray PowerslideSpray TreadDebrisLeft TreadDebrisRight DisableFXParticleSystem "
     "GattlingStrafeFXParticleSystem LeafletFXParticleSystem IRParticleSysName IRBeaconParticleSysName "
     "IRBrightParticleSysName IRGridParticleSysName RadiusParticleSystemName UnitHealPulseParticleSystemName "
     "MuzzleParticleSystem TargetParticleSystem RotorWashParticleSystem RepairWeldingSys Runway1CatapultSystem "
     "Runway2CatapultSystem ConnectorMediumFlare ConnectorIntenseFlare OuterNodesLightFlareParticleSystem "
     "OuterNodesMediumFlareParticleSystem OuterNodesIntenseFlareParticleSystem LaserBaseLightFlareParticleSystemName "
     "LaserBaseMediumFlareParticleSystemName LaserBaseIntenseFlareParticleSystemName AutoAflameParticleSystem "
     "AutoFireParticleSmallSystem AutoFireParticleMediumSystem AutoFireParticleLargeSystem "
     "AutoSmokeParticleSmallSystem AutoSmokeParticleMediumSystem AutoSmokeParticleLargeSystem "
     /* BFME's */
     "WadingParticleSys TerrainFireSystem TerrainSmokeSystem AnimCloudPartSys EmbersPartSys",
     NAME_PARTICLE_SYSTEM},

    /* FX lists */
    {NULL, "FX FXList", NAME_FX_LIST, EVERY_WORD, .has_phase = true},
    {NULL, "AngleFX MajorFX MinorFX VeterancyFireFX VeterancyProjectileDetonationFX", NAME_FX_LIST, WORD(2)},
    {NULL, "VeterancyMajorFX VeterancyMinorFX", NAME_FX_LIST, WORD(3)},
    {NULL, "PristineFXList# DamagedFXList# ReallyDamagedFXList# RubbleFXList#", NAME_FX_LIST, .label = "FXList"},
    {NULL, "BridgeDieFX TransitionToFX FireFXList LevelUpFx", NAME_FX_LIST, .label = "FX"},
    {NULL, "FXEvent", NAME_FX_LIST, .label = "Name", .tells = TELLS_FRAME_OF_STATE},
    {NULL, "FrameForPristineBonePositions", .tells = TELLS_FRAME_OF_STATE},
    {NULL,
     "FireFX ProjectileDetonationFX BeamLaunchFX BounceFX CrashThroughBunkerFX CrushingFX DeathFX DetonationFX "
     "DisguiseFX DisguiseRevealFX DoorOpeningFX DoorOpenFX DoorWaitingToCloseFX DoorClosingFX DoorClosedFX ExecuteFX "
     "FXBlade FXFinal FXFinalBlowUp FXHitGround FXInitialDeath FXListUpgrade FXOnGroundDeath FXSecondary "
     "FXStartUndeath GarrisonHitKillFX GenerationFX GeometryBasedDamageFX GroundHitFX IgnitionFX LaunchFX PulseFX "
     "StrafeWeaponFX ToppleFX ToppleStartFX ToppleDelayFX TopplingFX ToppleDoneFX UpgradedPulseFX "
     /* BFME's */
     "AntiFX AttributeModifierFX BannerMorphFX BecomeStealthedFX BurningDeathFX CrewPrepareFX CrewReleaseFX CursedFX "
     "DefaultStructureRepairBuffFxList DefaultUnitHealingBuffFxList DominatedFX ElvenWoodFX EndFX EndFX# EndFXList "
     "EnteringStateFX EventFX ExitStealthFX FireFlankFX FollowerFX FX# FXForRingEntry GrabFX GroundBounceFX HealFX "
     "InitialSpawnFX InitiateFX LeaderFX LevelFX LightningFX MediumFXList MorphFX OilSpillFX ParalyzeFX PreAttackFX "
     "ReplaceFX ReplenishFXList RespawnFX RespawnFXList SmallFXList SpawnOutFX StartFXList TaintFX TargetFX TossFX "
     "TriggerFX UnitHealPulseFX UnitSpawnFX UpdateFXList UpgradeFX",
     NAME_FX_LIST},

    /* Object creation lists */
    {NULL, "OCL", NAME_CREATION_LIST, EVERY_WORD, .has_phase = true},
    {NULL, "UpgradeOCL VeterancyFireOCL VeterancyProjectileDetonationOCL", NAME_CREATION_LIST, WORD(2)},
    {NULL,
     "PristineOCL# DamagedOCL# ReallyDamagedOCL# RubbleOCL# BridgeDieOCL TransitionToOCL FactionOCL RubbleNeighbor",
     NAME_CREATION_LIST, .label = "OCL"},
    {NULL, "DeathEntry", NAME_CREATION_LIST, .label = "RiderOCL"},
    {NULL,
     "FireOCL ProjectileDetonationOCL CreationList AirCreationList GroundCreationList UpgradeObject OCLBlade "
     "OCLEjectPilot OCLEmbers OCLFinalBlowUp OCLHitGround OCLInitialDeath OCLOnGroundDeath OCLSecondary "
     "OCLStartUndeath "
     /* BFME's */
     "DamageCreationList ElvenWoodOCL HealOCL TaintOCL WeaponOCLName",
     NAME_CREATION_LIST},

    /* Weapons */
    {NULL, "Weapon", NAME_WEAPON, WORD(1) | WORD(2), .has_phase = true},
    {NULL,
     "CollideWeapon CrushingWeaponName DeathWeapon DetonationWeapon GeometryBasedDamageWeapon HistoricBonusWeapon "
     "ContinuousWeaponPristine ContinuousWeaponDamaged ContinuousWeaponReallyDamaged ContinuousWeaponRubble "
     "ReactionWeaponPristine ReactionWeaponDamaged ReactionWeaponReallyDamaged ReactionWeaponRubble WeaponTemplate "
     "HowitzerWeaponTemplate OccupantDamageWeaponTemplate ShockwaveWeaponTemplate VisiblePayloadWeaponTemplate "
     "VehicleCrashesIntoBuildingWeaponTemplate VehicleCrashesIntoNonBuildingWeaponTemplate "
     /* BFME's */
     "CrushDamageWeaponTemplate CrushRevengeWeapon CrushWeapon DamageWeaponTemplate DestinationWeaponName "
     "FlingPassengerLandingWarhead GrabWeapon GroundHitWeapon SourceWeaponName SpecialWeapon WarheadTemplateName "
     "WeaponName WeaponTemplateName",
     NAME_WEAPON},

    /* Objects that something fires, creates or carries; not those that it may build, or asks for first. */
    {NULL, "BuildVariations", NAME_OBJECT, EVERY_WORD, .tells = TELLS_STAND_IN},
    {NULL, "ObjectNames PayloadTemplateName SpawnTemplateName CarriageTemplateName BannerCarriersAllowed", NAME_OBJECT,
     EVERY_WORD},
    {NULL,
     "ProjectileObject ProjectileStreamName LaserName BladeObjectName ConnectorIntenseLaserName "
     "ConnectorMediumLaserName DamagePulseRemnantObjectName DetonationObject FinalRubbleObject FlareTemplateName "
     "GattlingTemplateName GunshipTemplateName HoleName InitialPayload InitialRoster LaserFromAssisted LaserToTarget "
     "MineName ParachuteName ParticleBeamLaserName Payload PayloadTemplate PutInContainer ReplaceObject Rider# "
     "SpecialObject StumpName Transport UpgradedMineName VisiblePayloadTemplateName WorkerObjectName "
     "LockonCursor RopeName VisionObjectName UnitName CrateObject TracerName ScaffoldObjectName "
     "ScaffoldSupportObjectName "
     "TowerObjectNameFromLeft TowerObjectNameFromRight TowerObjectNameToLeft TowerObjectNameToRight "
     "SpecialPowerViewObject BeaconName StartingBuilding StartingUnit# "
     /* BFME's */
     "ProjectileTemplateName SegmentTemplateName ThingToSpawn WorkerName",
     NAME_OBJECT},

    {NULL, "CrateData", NAME_CRATE},

    /* Bones */
    {NULL, "Flags", .tells = TELLS_STATE_FLAGS, .within = "Draw"},
    {NULL, "AttachToBoneInAnotherModule ExitBone SpecialObjectAttachToBone", NAME_BONE, .use = BONE_PLACED},
    {NULL, "SpawnPointBoneName YardBonePrefix VisibleDropBoneBaseName OuterEffectBoneName", NAME_BONE,
     .match = MATCHES_NUMBERED, .use = BONE_PLACED},
    {NULL,
     "Runway1Spaces Runway1Takeoff Runway1Landing Runway1Taxi Runway1Creation Runway2Spaces Runway2Takeoff "
     "Runway2Landing Runway2Taxi Runway2Creation",
     NAME_BONE, EVERY_WORD, .use = BONE_PLACED},
    {NULL, "PassengerBonePrefix", NAME_BONE, .label = "PassengerBone", .match = MATCHES_NUMBERED, .use = BONE_PLACED},
    {NULL, "BladeBoneName AttachParticleBone IRParticleSysBone RepairWeldingFXBone", NAME_BONE},
    {NULL, "SupplyBonePrefix", NAME_BONE, .match = MATCHES_NUMBERED},
    {NULL, "ShowSubObjects HideSubObjects", NAME_BONE, EVERY_WORD, .is_live = true, .is_part = true},
    {NULL, "FlagSubObjectNames", NAME_BONE, EVERY_WORD, .is_live = true, .is_part = true},
    {NULL, "VisibleSubObjectBaseName", NAME_BONE, .match = MATCHES_NUMBERED, .is_live = true, .is_part = true},
    {NULL, "LaserBoneName", NAME_BONE, .is_live = true},
    {"FXList", "BoneName", NAME_BONE, .match = MATCHES_NUMBERED, .is_live = true},
    {NULL, "AttachToBoneInContainer", NAME_BONE, .is_live = true, .is_far = true},
    {"GameData", "StandardPublicBone", NAME_BONE, EVERY_WORD, .match = MATCHES_NUMBERED},
    {NULL, "FireBoneName", NAME_BONE, .is_live = true},
    {NULL, "ConnectorBoneName", NAME_BONE, .match = MATCHES_NUMBERED, .is_live = true},

    /* How many bones a behaviour reads */
    {NULL, "ContainMax", .tells = TELLS_BEHAVIOR_SETTING, .setting = SETTING_CONTAIN_MAX},
    {NULL, "IsEnclosingContainer", .tells = TELLS_BEHAVIOR_SETTING, .setting = SETTING_IS_ENCLOSING},
    {NULL, "MobileGarrison", .tells = TELLS_BEHAVIOR_SETTING, .setting = SETTING_IS_MOBILE},
    {NULL, "NumberOfExitPaths", .tells = TELLS_BEHAVIOR_SETTING, .setting = SETTING_EXIT_PATHS},
    {NULL, "NumberApproachPositions", .tells = TELLS_BEHAVIOR_SETTING, .setting = SETTING_WAITING_PLACES},
    {NULL, "NumRows", .tells = TELLS_BEHAVIOR_SETTING, .setting = SETTING_ROWS},
    {NULL, "NumCols", .tells = TELLS_BEHAVIOR_SETTING, .setting = SETTING_COLUMNS},
    {NULL, "HasRunways", .tells = TELLS_BEHAVIOR_SETTING, .setting = SETTING_HAS_RUNWAYS},
};

/* OpenContain.cpp, GarrisonContain.cpp, ParachuteContain.cpp, DockUpdate.cpp, ParkingPlaceBehavior.cpp and
 * ChinookAIUpdate.cpp, with the modules that derive from them. */
static const ImpliedBones implied[] = {
    {"OpenContain TransportContain TunnelContain CaveContain HealContain HelixContain MobNexusContain "
     "RiderChangeContain InternetHackContain POWTruckBehavior PrisonBehavior "
     "PropagandaCenterBehavior",
     .numbered = "FirePoint ExitStart ExitEnd", .kind = BEHAVIOR_TRANSPORT},
    /* The first unloads through its dock, and the riders of the second stay for good. */
    {"RailedTransportContain OverlordContain", .numbered = "FirePoint ExitStart ExitEnd"},
    {"GarrisonContain", .numbered = "FirePoint Station", .kind = BEHAVIOR_GARRISON},
    {"ParachuteContain", "PARA_COG PARA_ATTCH"},
    {"SupplyCenterDockUpdate SupplyWarehouseDockUpdate RepairDockUpdate RailedTransportDockUpdate PrisonDockUpdate",
     "DockStart DockAction DockEnd", "DockWaiting", .kind = BEHAVIOR_DOCK},
    {"ParkingPlaceBehavior", "HeliPark01", .prefix = "Runway", .kind = BEHAVIOR_PARKING},
    {"ChinookAIUpdate", .numbered = "RopeStart RopeEnd", .kind = BEHAVIOR_ROPES},
};

const NameKey *name_key_of_free_effect(void)
{
    static const NameKey row = {.kind = NAME_FX_LIST};
    return &row;
}

void names_enter_keys(Arena *arena, IniKeys *keys)
{
    for (size_t i = COUNT_OF(rows); i-- > 0;) {
        for (Bytes rest = text_of(rows[i].keys); rest.size;) {
            IniKey *key = ini_enter_key(arena, keys, text_next(&rest, ' '));
            NameKeyList *list = ARENA_NEW(arena, NameKeyList);
            *list = (NameKeyList){&rows[i], key->names};
            key->names = list;
        }
    }
    for (size_t i = 0; i < COUNT_OF(implied); i++) {
        for (Bytes rest = text_of(implied[i].modules); rest.size;)
            ini_enter_key(arena, keys, text_next(&rest, ' '))->implies = &implied[i];
    }
}
