ModelConditionState = NONE
 Model = TANK_MODEL
 WeaponLaunchBone = GUN
 End
