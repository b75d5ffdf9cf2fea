#include "formats/game_ini/draw_fields.h"

#include "base/text.h"

#define OF_ZERO_HOUR .is_zero_hours = true

/* W3DModuleFactory.cpp, and buildFieldParse of each module. */
static const DrawField fields[] = {
    {"W3DDefaultDraw W3DDebrisDraw W3DRopeDraw W3DTracerDraw", VALUE_MODULE},
    {"W3DModelDraw", VALUE_MODULE, IN_MODEL},
    {"W3DOverlordAircraftDraw", VALUE_MODULE, IN_MODEL, OF_ZERO_HOUR},
    {"W3DTankDraw W3DOverlordTankDraw", VALUE_MODULE, IN_MODEL | IN_TREADS},
    {"W3DTruckDraw W3DPoliceCarDraw", VALUE_MODULE, IN_MODEL | IN_WHEELS | IN_TRUCK},
    {"W3DOverlordTruckDraw", VALUE_MODULE, IN_MODEL | IN_WHEELS | IN_TRUCK, OF_ZERO_HOUR},
    {"W3DTankTruckDraw", VALUE_MODULE, IN_MODEL | IN_WHEELS | IN_TREADS},
    {"W3DScienceModelDraw", VALUE_MODULE, IN_MODEL | IN_SCIENCE},
    {"W3DSupplyDraw", VALUE_MODULE, IN_MODEL | IN_SUPPLY},
    {"W3DDependencyModelDraw", VALUE_MODULE, IN_MODEL | IN_DEPENDENCY},
    {"W3DLaserDraw", VALUE_MODULE, IN_LASER},
    {"W3DProjectileStreamDraw", VALUE_MODULE, IN_STREAM},
    {"W3DTreeDraw", VALUE_MODULE, IN_TREE, OF_ZERO_HOUR},
    {"W3DPropDraw", VALUE_MODULE, IN_PROP, OF_ZERO_HOUR},

    {"DefaultConditionState", VALUE_ANYTHING, IN_MODEL, FIELD_DEFAULT_STATE},
    {"ConditionState", VALUE_CONDITIONS, IN_MODEL, FIELD_STATE},
    {"TransitionState", VALUE_TWO_WORDS, IN_MODEL, FIELD_TRANSITION},
    {"AliasConditionState", VALUE_CONDITIONS, IN_MODEL, FIELD_ALIAS},
    {"IgnoreConditionStates", VALUE_CONDITIONS, IN_MODEL, FIELD_IGNORED_STATES},
    {"InitialRecoilSpeed MaxRecoilDistance RecoilDamping RecoilSettleSpeed", VALUE_NUMBER, IN_MODEL},
    {"OkToChangeModelColor AnimationsRequirePower", VALUE_YES_OR_NO, IN_MODEL},
    {"ParticlesAttachedToAnimatedBones ReceivesDynamicLights", VALUE_YES_OR_NO, IN_MODEL, OF_ZERO_HOUR},
    {"MinLODRequired", VALUE_DETAIL, IN_MODEL},
    {"ProjectileBoneFeedbackEnabledSlots", VALUE_SLOTS, IN_MODEL},
    {"TrackMarks ExtraPublicBone AttachToBoneInAnotherModule", VALUE_ANYTHING, IN_MODEL},

    {"Model", VALUE_ANYTHING, IN_STATE, FIELD_MODEL},
    {"Turret TurretPitch AltTurret AltTurretPitch", VALUE_WORD, IN_STATE},
    {"TurretArtAngle TurretArtPitch AltTurretArtAngle AltTurretArtPitch", VALUE_NUMBER, IN_STATE},
    {"ShowSubObject HideSubObject", VALUE_ANYTHING, IN_STATE},
    {"WeaponFireFXBone WeaponRecoilBone WeaponMuzzleFlash WeaponLaunchBone WeaponHideShowBone", VALUE_SLOT_AND_NAME,
     IN_STATE},
    {"Animation", VALUE_ANIMATION, IN_STATE, FIELD_ANIMATION},
    {"IdleAnimation", VALUE_ANIMATION, IN_STATE, FIELD_IDLE_ANIMATION},
    {"AnimationMode", VALUE_MODE, IN_STATE, FIELD_MODE},
    {"TransitionKey WaitForStateToFinishIfPossible", VALUE_WORD, IN_STATE, FIELD_TRANSITION_KEY},
    {"Flags", VALUE_ANIMATION_FLAGS, IN_STATE},
    {"ParticleSysBone", VALUE_TWO_WORDS, IN_STATE},
    {"AnimationSpeedFactorRange", VALUE_TWO_NUMBERS, IN_STATE},

    {"TreadDebrisLeft TreadDebrisRight", VALUE_ANYTHING, IN_TREADS},
    {"TreadAnimationRate TreadPivotSpeedFraction TreadDriveSpeedFraction", VALUE_NUMBER, IN_TREADS},
    {"Dust DirtSpray PowerslideSpray LeftFrontTireBone RightFrontTireBone LeftRearTireBone RightRearTireBone "
     "MidLeftFrontTireBone MidRightFrontTireBone MidLeftRearTireBone MidRightRearTireBone",
     VALUE_ANYTHING, IN_WHEELS},
    {"TireRotationMultiplier PowerslideRotationAddition", VALUE_NUMBER, IN_WHEELS},
    {"MidLeftMidTireBone MidRightMidTireBone CabBone TrailerBone", VALUE_ANYTHING, IN_TRUCK},
    {"CabRotationMultiplier TrailerRotationMultiplier RotationDamping", VALUE_NUMBER, IN_TRUCK},
    {"RequiredScience", VALUE_WORD, IN_SCIENCE},
    {"SupplyBonePrefix", VALUE_ANYTHING, IN_SUPPLY},
    {"AttachToBoneInContainer", VALUE_ANYTHING, IN_DEPENDENCY},

    {"Texture", VALUE_ANYTHING, IN_LASER | IN_STREAM},
    {"ScrollRate", VALUE_NUMBER, IN_LASER | IN_STREAM},
    {"NumBeams MaxIntensityLifetime FadeLifetime Segments", VALUE_WHOLE, IN_LASER},
    {"InnerBeamWidth OuterBeamWidth ArcHeight SegmentOverlapRatio TilingScalar", VALUE_NUMBER, IN_LASER},
    {"InnerColor OuterColor", VALUE_COLOR, IN_LASER},
    {"Tile", VALUE_YES_OR_NO, IN_LASER},
    {"Width TileFactor", VALUE_NUMBER, IN_STREAM},
    {"MaxSegments", VALUE_WHOLE, IN_STREAM},

    {"ModelName", VALUE_ANYTHING, IN_TREE | IN_PROP},
    {"TextureName StumpName", VALUE_ANYTHING, IN_TREE},
    {"MoveOutwardTime MoveInwardTime SinkTime", VALUE_WHOLE, IN_TREE},
    {"MoveOutwardDistanceFactor DarkeningFactor InitialVelocityPercent InitialAccelPercent BounceVelocityPercent",
     VALUE_NUMBER, IN_TREE},
    {"MinimumToppleSpeed SinkDistance", VALUE_POSITIVE, IN_TREE},
    {"ToppleFX BounceFX", VALUE_WORD, IN_TREE},
    {"KillWhenFinishedToppling DoTopple DoShadow", VALUE_YES_OR_NO, IN_TREE},
};

/* BitFlags.cpp, W3DModelDraw.cpp, WeaponSet.h, rendobj.h and GameLOD.cpp. */
static const DrawField list_words[] = {
    {"TOPPLED FRONTCRUSHED BACKCRUSHED DAMAGED REALLYDAMAGED RUBBLE SPECIAL_DAMAGED NIGHT SNOW PARACHUTING GARRISONED "
     "ENEMYNEAR WEAPONSET_VETERAN WEAPONSET_ELITE WEAPONSET_HERO WEAPONSET_CRATEUPGRADE_ONE WEAPONSET_CRATEUPGRADE_TWO "
     "WEAPONSET_PLAYER_UPGRADE DOOR_1_OPENING DOOR_1_CLOSING DOOR_1_WAITING_OPEN DOOR_1_WAITING_TO_CLOSE "
     "DOOR_2_OPENING DOOR_2_CLOSING DOOR_2_WAITING_OPEN DOOR_2_WAITING_TO_CLOSE DOOR_3_OPENING DOOR_3_CLOSING "
     "DOOR_3_WAITING_OPEN DOOR_3_WAITING_TO_CLOSE DOOR_4_OPENING DOOR_4_CLOSING DOOR_4_WAITING_OPEN "
     "DOOR_4_WAITING_TO_CLOSE ATTACKING PREATTACK_A FIRING_A BETWEEN_FIRING_SHOTS_A RELOADING_A PREATTACK_B FIRING_B "
     "BETWEEN_FIRING_SHOTS_B RELOADING_B PREATTACK_C FIRING_C BETWEEN_FIRING_SHOTS_C RELOADING_C TURRET_ROTATE "
     "POST_COLLAPSE MOVING DYING AWAITING_CONSTRUCTION PARTIALLY_CONSTRUCTED ACTIVELY_BEING_CONSTRUCTED PRONE FREEFALL "
     "ACTIVELY_CONSTRUCTING CONSTRUCTION_COMPLETE RADAR_EXTENDING RADAR_UPGRADED PANICKING AFLAME SMOLDERING BURNED "
     "DOCKING DOCKING_BEGINNING DOCKING_ACTIVE DOCKING_ENDING CARRYING FLOODED LOADED JETAFTERBURNER JETEXHAUST "
     "PACKING UNPACKING DEPLOYED OVER_WATER POWER_PLANT_UPGRADED CLIMBING SOLD RAPPELLING ARMED POWER_PLANT_UPGRADING "
     "SPECIAL_CHEERING CONTINUOUS_FIRE_SLOW CONTINUOUS_FIRE_MEAN CONTINUOUS_FIRE_FAST RAISING_FLAG CAPTURED "
     "EXPLODED_FLAILING EXPLODED_BOUNCING SPLATTED USING_WEAPON_A USING_WEAPON_B USING_WEAPON_C PREORDER",
     VALUE_CONDITIONS},
    {"CENTER_TO_LEFT LEFT_TO_CENTER CENTER_TO_RIGHT RIGHT_TO_CENTER RIDER1 RIDER2 RIDER3 RIDER4 RIDER5 RIDER6 RIDER7 "
     "RIDER8 STUNNED_FLAILING STUNNED SECOND_LIFE JAMMED ARMORSET_CRATEUPGRADE_ONE ARMORSET_CRATEUPGRADE_TWO USER_1 "
     "USER_2 DISGUISED",
     VALUE_CONDITIONS, OF_ZERO_HOUR},
    {"RANDOMSTART START_FRAME_FIRST START_FRAME_LAST ADJUST_HEIGHT_BY_CONSTRUCTION_PERCENT "
     "PRISTINE_BONE_POS_IN_FINAL_FRAME MAINTAIN_FRAME_ACROSS_STATES RESTART_ANIM_WHEN_COMPLETE "
     "MAINTAIN_FRAME_ACROSS_STATES2 MAINTAIN_FRAME_ACROSS_STATES3 MAINTAIN_FRAME_ACROSS_STATES4",
     VALUE_ANIMATION_FLAGS},
    {"PRIMARY SECONDARY TERTIARY", VALUE_SLOTS},
    {"MANUAL LOOP ONCE LOOP_PINGPONG LOOP_BACKWARDS ONCE_BACKWARDS", VALUE_MODE},
    {"LOW MEDIUM HIGH CUSTOM", VALUE_DETAIL},
    {"Yes No", VALUE_YES_OR_NO},
};

DrawFields draw_fields(void)
{
    return (DrawFields){fields, COUNT_OF(fields)};
}

DrawFields draw_list_words(void)
{
    return (DrawFields){list_words, COUNT_OF(list_words)};
}

void draw_fields_enter(Arena *arena, IniKeys *keys)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        for (Bytes rest = text_of(fields[i].words); rest.size;)
            ini_enter_key(arena, keys, text_next(&rest, ' '))->field = &fields[i];
    }
    uint32_t counts[VALUE_LISTS] = {0};
    for (size_t i = 0; i < COUNT_OF(list_words); i++) {
        for (Bytes rest = text_of(list_words[i].words); rest.size;) {
            ListWord *word = ARENA_NEW(arena, ListWord);
            *word = (ListWord){&list_words[i], counts[list_words[i].value]++};
            name_map_add(&keys->list_words, arena, text_next(&rest, ' '), word);
        }
    }
}

const ListWord *list_word_named(const IniKeys *keys, FieldValue list, Bytes word)
{
    const ListWord *known = name_map_find(&keys->list_words, word);
    return known && known->row->value == list ? known : NULL;
}
