/* Versions, counts against the file's length, and the optional tail. Reading stops at the first damage, so a file
 * that is not whole has exactly one of the first four findings, and no other. */
#include "rules/ms3d/family.h"

#include "formats/model.h"

/* Reports where reading stopped, if it was for that fault and in that part of the file. */
static bool report_damage(Lint *lint, const Model *model, bool is_version, bool in_tail)
{
    if (!model->ms3d || model->ms3d->whole)
        return false;
    const Ms3dDamage *damage = &model->ms3d->damage;
    if ((damage->fault == MS3D_UNKNOWN_VERSION) != is_version || (damage->section >= MS3D_TAIL) != in_tail)
        return false;
    within_section(lint, damage->section);
    report(lint, damage->at, "%s", ms3d_damage_text(lint->arena, model->ms3d));
    return true;
}

static void check_version(Lint *lint, const Model *model)
{
    report_damage(lint, model, true, false);
}

static const Rule version = {
    .id = "ms3d/unknown-version",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "The file's version is not 3 or 4",
    .meaning = "MilkShape has written only versions 3 and 4. The layout of any other is unknown, so the rest of the "
               "file is not checked.",
    .effect = "Every loader refuses the file.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Export the model again.",
    .check.model = check_version,
};

static void check_truncated(Lint *lint, const Model *model)
{
    report_damage(lint, model, false, false);
}

static const Rule truncated = {
    .id = "ms3d/truncated",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "A count runs past the end of the file",
    .meaning = "The file is cut short, or one of its counts is wrong. The format has no sizes or offsets, so a wrong "
               "count shifts all that follows, and the cause may lie before the place that is reported.",
    .effect = "Loaders refuse the file, or read past its end.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readFile",
    .remedy = "Restore the file from a copy, or export it again.",
    .check.model = check_truncated,
};

static void check_tail_version(Lint *lint, const Model *model)
{
    report_damage(lint, model, true, true);
}

static const Rule tail_version = {
    .id = "ms3d/unknown-tail",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .stops_check = true,
    .summary = "What follows the joints is no known section",
    .meaning = "The joints may be followed by comments, vertex extras, joint extras and model extras, in that order. "
               "Each opens with a sub-version: 1 to 3 for vertex extras, 1 or 2 for joint extras, and otherwise 1. "
               "Any other number usually means that bytes were lost or added earlier, or that a count is wrong.",
    .effect = "Loaders refuse the file, crash, or take other data for keys and weights.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readFile",
    .remedy = "Restore the file from a copy, or export it again.",
    .check.model = check_tail_version,
};

static void check_tail(Lint *lint, const Model *model)
{
    if (!report_damage(lint, model, false, true))
        return;
    /* Cutting earlier would make a file that has lost its weights look whole. */
    Ms3dSection section = model->ms3d->damage.section;
    Bytes stump = model->ms3d->sections[section];
    bool is_for_editor = section >= MS3D_JOINT_EXTRAS;
    if (is_for_editor && offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "%s: %zu bytes -> none", ms3d_section_name(section), stump.size);
        edit_splice(lint, NULL, stump, NO_BYTES);
    }
}

static const Rule tail = {
    .id = "ms3d/broken-tail",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .stops_check = true,
    .summary = "An optional section is cut short, or has an impossible count",
    .meaning = "A file may end between the optional sections behind the joints, but not inside one. Counts and "
               "lengths of comments cannot be negative, a list holds at most 65,535, and the model has at most one.",
    .effect = "Loaders refuse the file, read past its end, or drop the rest.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readCommentSection",
    .remedy = "Restore the file from a copy, or export it again.",
    .repairs = "cuts off the broken section, if it holds only MilkShape's display settings",
    .check.model = check_tail,
};

static void check_joint_extras(Lint *lint, const Ms3dFile *file)
{
    int32_t found = file->versions[MS3D_JOINT_EXTRAS];
    if (found <= 1)
        return;
    Bytes field = ms3d_opening_field(file, MS3D_JOINT_EXTRAS);
    within_section(lint, MS3D_JOINT_EXTRAS);
    report(lint, field, "the joint extras have sub-version %d, but MilkShape writes 1", found);
    if (offer_repair(lint, REPAIR_UNSAFE))
        change_number(lint, "sub-version of the joint extras", field, 1);
}

static const Rule joint_extras = {
    .id = "ms3d/joint-extras-version",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .repair = REPAIR_UNSAFE,
    .summary = "The joint extras have sub-version 2",
    .meaning = "The specification announces sub-version 2 for the joints' colours, but MilkShape writes 1.",
    .effect = "A loader that expects 1 may misread the joints' colours and what follows them.",
    .remedy = "Make the exporter write 1.",
    .repairs = "sets the sub-version to 1",
    .check.ms3d = check_joint_extras,
};

static void check_trailing_bytes(Lint *lint, const Ms3dFile *file)
{
    size_t size = file->trailing.size;
    if (!size)
        return;
    report(lint, file->trailing, "the last section is followed by %zu more byte%s", size, plural(size));
    if (offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "file size: %zu -> %zu", file->bytes.size, file->bytes.size - size);
        edit_splice(lint, NULL, file->trailing, NO_BYTES);
    }
}

static const Rule trailing_bytes = {
    .id = "ms3d/trailing-bytes",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .repair = REPAIR_UNSAFE,
    .summary = "Bytes follow the last section",
    .meaning = "The format ends with the model extras. What follows may be a tool's private data.",
    .effect = "Loaders ignore them.",
    .remedy = "Save the model again, unless a tool of yours reads them.",
    .repairs = "cuts them off",
    .check.ms3d = check_trailing_bytes,
};

static bool is_fraction(float value)
{
    return value >= 0 && value <= 1;
}

static void check_editor_values(Lint *lint, const Ms3dFile *file)
{
    enum {
        LAST_TRANSPARENCY_MODE = 2
    };
    within_section(lint, MS3D_JOINT_EXTRAS);
    for (uint32_t i = 0; i < file->joint_colors.count; i++) {
        Bytes at = record_at(file->joint_colors, i);
        Vec3 color = bytes_vec3(at, 0);
        if (!is_fraction(color.x) || !is_fraction(color.y) || !is_fraction(color.z))
            report(lint, at, "the colour of joint %s is outside 0 to 1", shown(lint, file->joints.items[i].name));
    }
    within_section(lint, MS3D_MODEL_EXTRAS);
    Ms3dEditorSettings settings = file->settings;
    if (!isfinite(settings.joint_size) || settings.joint_size < 0)
        report(lint, settings.at, "joints are displayed at size %g", (double)settings.joint_size);
    if ((uint32_t)settings.transparency_mode > LAST_TRANSPARENCY_MODE)
        report(lint, settings.at, "the transparency mode is %d, but the last is %d", settings.transparency_mode,
               LAST_TRANSPARENCY_MODE);
    if (!is_fraction(settings.alpha_reference))
        report(lint, settings.at, "the alpha reference is %g, outside 0 to 1", (double)settings.alpha_reference);
}

static const Rule editor_values = {
    .id = "ms3d/display-setting-out-of-range",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A joint's colour or a display setting is out of range",
    .meaning = "Joint colours and the alpha reference lie between 0 and 1, the transparency mode between 0 and 2, and "
               "the joints' size is not negative.",
    .effect = "Only the editor's display uses these values.",
    .remedy = "Set the value again in MilkShape.",
    .check.ms3d = check_editor_values,
};

const RuleGroup ms3d_framing_rules =
    RULE_GROUP(&version, &truncated, &tail_version, &tail, &joint_extras, &trailing_bytes, &editor_values);
