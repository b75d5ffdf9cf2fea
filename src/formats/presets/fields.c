/* Each row follows the Save method of a class of definitions in Combat, wwphys or the level editor. A field that the
 * game stores and never uses has no row, and so counts as words. */
#include "formats/presets/fields.h"

static const PresetField fields[] = {
    /* Physics */
    {0x055FFE08, 0, 1, PRESET_MODEL, "ModelName"},
    {0x01110004, 0, 10, PRESET_TEXTURE, "TextureName"},
    {0x1F4ADE72, 0, 2, PRESET_ANIMATION, "AnimationName"},
    {0x006F9177, 0x20C02, 0, PRESET_OTHER, "KilledExplosion"},

    /* What game objects have in common */
    {0x0C56BD86, 0, 2, PRESET_TEXTURE, "InfoIconTextureFilename"},
    {0x363D5EE9, 0x363D5EED, 17, PRESET_ANIMATION, "Animation"},
    {0x363D5EE9, 0x363D5EED, 18, PRESET_PHYSICS, "PhysDefID"},
    {0x363D5EE9, 0x363D5EED, 20, PRESET_OTHER, "KilledExplosion"},
    {0x18EA33A6, 0, 11, PRESET_WEAPON, "WeaponDefID"},
    {0x18EA33A6, 0, 14, PRESET_WEAPON, "SecondaryWeaponDefID"},
    {0x11051106, 0, 3, PRESET_ANIMATION, "Transition"},

    /* Soldiers, vehicles, power-ups, beacons, cinematics and special effects */
    {0x363D5EE9, 0x4010F, 10, PRESET_MODEL, "FirstPersonHands"},
    {0x363D5EE9, 0x4010F, 15, PRESET_OTHER, "HumanAnimOverrideDefID"},
    {0x363D5EE9, 0x4010F, 17, PRESET_OTHER, "HumanLoiterCollectionDefID"},
    {0x377DCE29, 0x40129, 3, PRESET_ANIMATION, "Fire0Anim"},
    {0x377DCE29, 0x40129, 4, PRESET_ANIMATION, "Fire1Anim"},
    {0x363D5EE9, 0x40107, 8, PRESET_OTHER, "GrantWeaponID"},
    {0x363D5EE9, 0x40107, 13, PRESET_ANIMATION, "GrantAnimationName"},
    {0x363D5EE9, 0x40107, 15, PRESET_ANIMATION, "IdleAnimationName"},
    {0x02190436, 0x40136, 9, PRESET_OTHER, "PostDetonateCinematicDefID"},
    {0x02190436, 0x40136, 12, PRESET_ANIMATION, "ArmingAnimationName"},
    {0x02190436, 0x40136, 13, PRESET_OTHER, "PreDetonateCinematicDefID"},
    {0x02190436, 0x40136, 14, PRESET_OTHER, "ExplosionDefID"},
    {0x18EA3426, 0x4012C, 3, PRESET_ANIMATION, "AnimationName"},
    {0x09010213, 0x40130, 1, PRESET_ANIMATION, "AnimationName"},

    /* Buildings, spawners and twiddlers */
    {0x02200639, 0x40138, 3, PRESET_OTHER, "HarvesterDefID"},
    {0x02200639, 0x40140, 1, PRESET_OTHER, "CinematicDefID"},
    {0x02200639, 0x40146, 2, PRESET_OTHER, "RepairingStaticAnimDefID"},
    {0x3C704877, 0x40121, 1, PRESET_OTHER, "SpawnDefinitionIDList"},
    {0x3C704877, 0x40121, 14, PRESET_OTHER, "SpecialEffectsObjID"},
    {0x00000100, 0x00102, 1, PRESET_OTHER, "Preset List"},

    /* Weapons, ammunition and explosions */
    {0x47D43D46, 0, 2, PRESET_MODEL, "Model"},
    {0x47D43D46, 0, 3, PRESET_ANIMATION, "IdleAnim"},
    {0x47D43D46, 0, 4, PRESET_ANIMATION, "FireAnim"},
    {0x47D43D46, 0, 5, PRESET_MODEL, "BackModel"},
    {0x47D43D46, 0, 19, PRESET_PHYSICS, "EjectPhysDefID"},
    {0x47D43D46, 0, 20, PRESET_PHYSICS, "MuzzleFlashPhysDefID"},
    {0x47D43D46, 0, 22, PRESET_HAND_HELD, "FirstPersonModel"},
    {0x47D43D46, 0, 27, PRESET_OTHER, "PrimaryAmmoDefID"},
    {0x47D43D46, 0, 28, PRESET_OTHER, "SecondaryAmmoDefID"},
    {0x47D43D46, 0, 39, PRESET_TEXTURE, "IconTextureName"},
    {0x47D43D46, 0, 42, PRESET_ANIMATION, "HumanFiringAnimation"},
    {0x47E37EA5, 0, 2, PRESET_MODEL, "ModelFilename"},
    {0x47E37EA5, 0, 24, PRESET_OTHER, "ExplosionDefID"},
    {0x47E37EA5, 0, 29, PRESET_MODEL, "ContinuousEmitterName"},
    {0x47E37EA5, 0, 47, PRESET_OTHER, "BeaconDefID"},
    {0x47E37EA5, 0, 53, PRESET_TEXTURE, "BeamTexture"},
    {0x033C0355, 0, 1, PRESET_PHYSICS, "PhysDefID"},
    {0x033C0355, 0, 7, PRESET_TEXTURE, "DecalFilename"},

    /* Global settings */
    {0x2FDCD5D5, 0x40601, 3, PRESET_ANIMATION, "LoiterAnimList"},
    {0x2B461009, 0x40606, 1, PRESET_ANIMATION, "RunEmptyHands"},
    {0x2B461009, 0x40606, 2, PRESET_ANIMATION, "WalkEmptyHands"},
    {0x2B461009, 0x40606, 3, PRESET_ANIMATION, "RunAtChest"},
    {0x2B461009, 0x40606, 4, PRESET_ANIMATION, "WalkAtChest"},
    {0x2B461009, 0x40606, 5, PRESET_ANIMATION, "RunAtHip"},
    {0x2B461009, 0x40606, 6, PRESET_ANIMATION, "WalkAtHip"},
    {0x08071204, 0x40607, 6, PRESET_OTHER, "Object"},
    {0x08071204, 0x40607, 7, PRESET_TEXTURE, "Texture"},
    {0x08071204, 0x40607, 11, PRESET_TEXTURE, "Alt Texture"},
    {0x08071204, 0x40607, 12, PRESET_OTHER, "Alt Object"},
    {0x10231216, 0x40608, 2, PRESET_OTHER, "Object"},
    {0x10231216, 0x40608, 3, PRESET_TEXTURE, "Texture"},
    {0x10231216, 0x40608, 6, PRESET_OTHER, "Beacon Object"},
    {0x10231216, 0x40608, 8, PRESET_TEXTURE, "Beacon Texture"},
    {0x10231216, 0x40608, 11, PRESET_TEXTURE, "Supply Texture"},

    /* The level editor's terrain, tiles and markers */
    {0x00000100, 0x50000, 2, PRESET_MODEL, "m_ModelName"},
    {0x00000100, 0x50001, 2, PRESET_PHYSICS, "m_PhysDefID"},
    {0x00000100, 0x50019, 1, PRESET_MODEL, "m_ModelName"},
    {0x00000100, 0x50026, 1, PRESET_MODEL, "ModelName"},
};

static bool lies_in(const PresetField *field, FieldChunk chunk)
{
    return field->chunk == chunk.id &&
           (!field->scope || field->scope == chunk.first_sibling || field->scope == chunk.class_id);
}

const PresetField *preset_field(FieldChunk chunk, uint8_t id)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i].id == id && lies_in(&fields[i], chunk))
            return &fields[i];
    }
    return NULL;
}

bool has_known_fields(FieldChunk chunk)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (lies_in(&fields[i], chunk))
            return true;
    }
    return false;
}

bool is_known_class(uint32_t class_id)
{
    static const uint32_t ranges[][2] = {{0x00102, 0x00102}, {0x20500, 0x20511}, {0x20C00, 0x20C03}, {0x30000, 0x30000},
                                         {0x40100, 0x4014C}, {0x40601, 0x40609}, {0x50000, 0x50026}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (class_id >= ranges[i][0] && class_id <= ranges[i][1])
            return true;
    }
    return false;
}
