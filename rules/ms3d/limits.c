/* Counts against the limits in MilkShape's specifications. Releases from 1.6 on all write version 4, so a file does
 * not say which limits it was made for. */
#include "rules/ms3d/family.h"

static const struct {
    uint32_t current, old; /* of releases 1.8 and 1.4; 0 for a section that has no count */
} limits[MS3D_TAIL] = {
    [MS3D_VERTICES] = {65534, 8192}, [MS3D_TRIANGLES] = {65534, 16384}, [MS3D_GROUPS] = {255, 128},
    [MS3D_MATERIALS] = {128, 128},   [MS3D_JOINTS] = {128, 128},
};

enum {
    OLD_MOST_KEYS = 216,
    OF_OLD_RELEASE = 1 /* the kind of a rule */
};

/* A count that is over both limits is left to the rule for the current ones. */
static void check_limits(Lint *lint, const Ms3dFile *file)
{
    bool is_old = rule_kind(lint) == OF_OLD_RELEASE;
    for (Ms3dSection section = MS3D_VERTICES; section < MS3D_TAIL; section++) {
        Bytes field = ms3d_opening_field(file, section);
        uint32_t count = bytes_u16(field, 0);
        uint32_t most = is_old ? limits[section].old : limits[section].current;
        if (!most || count <= most || (is_old && count > limits[section].current))
            continue;
        about(lint, ms3d_section_name(section), NO_BYTES);
        report_many(lint, count - most, field, "there are %u, but MilkShape %s allows %u", count,
                    is_old ? "1.4" : "1.8", most);
    }
}

static const Rule over_limit = {
    .id = "ms3d/over-limit",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "A model has more parts than the format allows",
    .meaning = "The limits are 65,534 vertices, 65,534 triangles, 255 groups, 128 materials and 128 joints.",
    .effect = "Blender imports nothing, and in assimp the numbers of materials and joints above 127 turn negative.",
    .evidence = "Blender: Ms3dModel.is_valid; assimp: InternReadFile",
    .remedy = "Simplify the model, or split it into several files.",
    .check.ms3d = check_limits,
};

static void check_old_limits(Lint *lint, const Ms3dFile *file)
{
    check_limits(lint, file);
    about(lint, NULL, NO_BYTES);
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        for (Ms3dTrack track = MS3D_ROTATION; track < MS3D_TRACK_COUNT; track++) {
            if (joint->keys[track].count > OLD_MOST_KEYS)
                report(lint, joint->at, "joint %s has %u %s keys, but MilkShape 1.4 allows %d",
                       shown(lint, joint->name), joint->keys[track].count, track_name(track), OLD_MOST_KEYS);
        }
    }
}

static const Rule over_old_limit = {
    .id = "ms3d/over-old-limit",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .off_by_default = true,
    .summary = "A model has more parts than MilkShape 1.4 allowed",
    .meaning = "The first specification allowed 8,192 vertices, 16,384 triangles, 128 groups and 216 keys in a track.",
    .effect = "It matters only to a loader that was built on those limits.",
    .remedy = "If yours was, simplify the model or split it.",
    .check.ms3d = check_old_limits,
    .kind = OF_OLD_RELEASE,
};

const RuleGroup ms3d_limit_rules = RULE_GROUP(&over_limit, &over_old_limit);
