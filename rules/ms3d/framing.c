/* Versions, counts against the file's length, and the optional tail. Reading stops at the first damage, so a file
 * that is not whole has exactly one of the first six findings, and no other. */
#include "rules/ms3d/family.h"

/* Whether the data stops making sense before the parser notices, which makes all that the parser says of it wrong. */
static bool is_out_of_step(const Model *model)
{
    const Ms3dDiagnosis *diagnosis = &model->diagnosis;
    return model->ms3d && !diagnosis->counts.count && diagnosis->astray.size &&
           diagnosis->astray.data < model->ms3d->damage.at.data;
}

/* Where reading stopped, and why. */
typedef enum Stop {
    STOP_CUT = 0,
    STOP_AT_VERSION = 1 << 0,
    STOP_IN_TAIL = 1 << 1,
} Stop;

static void check_damage(Lint *lint, const Model *model)
{
    if (!model->ms3d || model->ms3d->whole || model->diagnosis.counts.count || is_out_of_step(model))
        return;
    const Ms3dDamage *damage = &model->ms3d->damage;
    Stop stop = (damage->fault == MS3D_UNKNOWN_VERSION ? STOP_AT_VERSION : STOP_CUT) |
                (damage->section >= MS3D_TAIL ? STOP_IN_TAIL : 0);
    if (stop != rule_kind(lint))
        return;
    within(lint, damage->section);
    report(lint, damage->at, "%s", ms3d_damage_text(lint->arena, model->ms3d));

    /* Cutting earlier would make a file that has lost its weights look whole. */
    Bytes stump = model->ms3d->sections[damage->section];
    bool is_for_editor = damage->section >= MS3D_JOINT_EXTRAS;
    if (is_for_editor && !(stop & STOP_AT_VERSION) && offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "%s: %zu bytes -> none", ms3d_section_name(damage->section), stump.size);
        edit_splice(lint, NULL, stump, NO_BYTES);
    }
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
    .check.model = check_damage,
    .kind = STOP_AT_VERSION,
};

static const char *counted_by(Lint *lint, const Ms3dWrongCount *count)
{
    if (!count->owner.size)
        return count->what;
    return arena_format(lint->arena, "%s in %s %s", count->what, count->section == MS3D_GROUPS ? "group" : "joint",
                        shown(lint, text_in(count->owner)));
}

static int32_t given_by(const Ms3dWrongCount *count)
{
    return count->field.size == sizeof(uint16_t) ? bytes_u16(count->field, 0) : bytes_i32(count->field, 0);
}

static bool refers_only_to_what_is_there(const Ms3dFile *file)
{
    bool holds = file->membership.lists_each_once;
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        for (size_t corner = 0; corner < MS3D_CORNERS; corner++)
            holds &= ms3d_triangle(file, i).vertices[corner] < file->vertices.count;
    }
    for (uint32_t i = 0; i < file->vertices.count; i++)
        holds &= is_none_or_below(ms3d_vertex(file, i).joint, file->joints.count);
    FOR_EACH(const Ms3dGroup, group, file->groups)
        holds &= is_none_or_below(group->material, file->materials.count);
    FOR_EACH(const Ms3dJoint, joint, file->joints)
        holds &= !joint->parent_name.size || joint->parent != MS3D_NONE;
    return holds;
}

/* A count that is too high may be right, and a record lost. That shows only in what refers to such records. */
static Repair repair_of(Lint *lint, const Model *model, const Ms3dWrongCount *count)
{
    bool is_referred_to = count->section < MS3D_JOINTS || (count->section == MS3D_JOINTS && !count->owner.size);
    if (!is_referred_to)
        return count->value > (uint32_t)given_by(count) ? REPAIR_SAFE : REPAIR_UNSAFE;
    uint8_t *mended = vector_duplicate(lint->arena, model->bytes.data, model->bytes.size, 1);
    memcpy(mended + bytes_offset(model->bytes, count->field), &count->value, count->field.size);
    const Ms3dFile *file = ms3d_parse(lint->arena, (Bytes){mended, model->bytes.size});
    return refers_only_to_what_is_there(file) ? REPAIR_SAFE : REPAIR_UNSAFE;
}

static void check_count(Lint *lint, const Model *model)
{
    const Ms3dDiagnosis *diagnosis = &model->diagnosis;
    if (!model->ms3d || !diagnosis->counts.count)
        return;
    const Ms3dWrongCount *first = diagnosis->counts.items;
    const char *text = "";
    FOR_EACH(const Ms3dWrongCount, count, diagnosis->counts)
        text = arena_format(lint->arena, "%s%sthe number of %s is given as %d, but the file holds %u", text,
                            *text ? "; or else " : "", counted_by(lint, count), given_by(count), count->value);
    within(lint, first->section);
    report(lint, first->field, "%s", text);
    if (diagnosis->counts.count == 1 && !diagnosis->may_have_more_counts &&
        offer_repair(lint, repair_of(lint, model, first)))
        change_number(lint, arena_format(lint->arena, "number of %s", counted_by(lint, first)), first->field,
                      first->value);
}

static const Rule wrong_count = {
    .id = "ms3d/wrong-count",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_SAFE,
    .stops_check = true,
    .summary = "A count differs from what the file holds",
    .meaning = "The file cannot be read as it is, but all of it can with one count changed: that of the vertices, "
               "triangles, groups, materials, joints or comments, of a group's triangles, of a joint's keys or of a "
               "comment's bytes. A count that is too high with nothing after its list is reported as a cut.",
    .effect = "Loaders read all that follows out of step, and refuse the file or crash.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readFile",
    .remedy = "Export the model again, or restore it from a copy.",
    .repairs =
        "sets the count, if only one fits. That is unsafe where a record may have been lost instead: if it lowers a "
        "count of keys or comments, or if the model then refers to something that it lacks",
    .check.model = check_count,
};

static void check_step(Lint *lint, const Model *model)
{
    if (!is_out_of_step(model))
        return;
    const Ms3dDiagnosis *diagnosis = &model->diagnosis;
    within(lint, diagnosis->astray_section);
    report(lint, diagnosis->astray,
           "the data stops making sense in or just before its %s: bytes seem to be missing or added there",
           ms3d_section_name(diagnosis->astray_section));
}

static const Rule out_of_step = {
    .id = "ms3d/out-of-step",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "Bytes are missing or added in the middle of the file",
    .meaning = "The file cannot be read, and no one count explains that. From about the place that is reported, its "
               "numbers no longer look like a model's. Converted line endings look like this too, if they took only "
               "one byte, and so do several wrong counts.",
    .effect = "Loaders read all that follows out of step, and refuse the file or crash.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readFile",
    .remedy = "Restore the file from a copy, or export it again.",
    .check.model = check_step,
};

static const Rule truncated = {
    .id = "ms3d/truncated",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "A count runs past the end of the file",
    .meaning =
        "The file ends before all that it announces, and no changed count makes it whole. Most likely a copy or an "
        "export broke off.",
    .effect = "Loaders refuse the file, or read past its end.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readFile",
    .remedy = "Restore the file from a copy, or export it again.",
    .check.model = check_damage,
    .kind = STOP_CUT,
};

static const Rule tail_version = {
    .id = "ms3d/unknown-tail",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .stops_check = true,
    .summary = "What follows the joints is no known section",
    .meaning = "The joints may be followed by comments, vertex extras, joint extras and model extras, in that order. "
               "Each opens with a sub-version: 1 to 3 for vertex extras, 1 or 2 for joint extras, and otherwise 1. "
               "Any other number usually means that bytes were lost or added earlier.",
    .effect = "Loaders refuse the file, crash, or take other data for keys and weights.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readFile",
    .remedy = "Restore the file from a copy, or export it again.",
    .check.model = check_damage,
    .kind = STOP_AT_VERSION | STOP_IN_TAIL,
};

static const Rule tail = {
    .id = "ms3d/broken-tail",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .stops_check = true,
    .summary = "An optional section is cut short, or has an impossible count",
    .meaning = "A file may end between the optional sections after the joints, but not inside one. Counts and "
               "lengths of comments cannot be negative, a list holds at most 65,535, and the model has at most one.",
    .effect = "Loaders refuse the file, read past its end, or drop the rest.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readCommentSection",
    .remedy = "Restore the file from a copy, or export it again.",
    .repairs = "cuts off the broken section, if it holds only MilkShape's display settings",
    .check.model = check_damage,
    .kind = STOP_CUT | STOP_IN_TAIL,
};

static void check_joint_extras(Lint *lint, const Ms3dFile *file)
{
    int32_t found = file->versions[MS3D_JOINT_EXTRAS];
    if (found <= 1)
        return;
    Bytes field = ms3d_opening_field(file, MS3D_JOINT_EXTRAS);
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
    for (uint32_t i = 0; i < file->joint_colors.count; i++) {
        Bytes at = record_at(file->joint_colors, i);
        Vec3 color = bytes_vec3(at, 0);
        if (!is_fraction(color.x) || !is_fraction(color.y) || !is_fraction(color.z))
            report(lint, at, "the colour of joint %s is outside 0 to 1", shown(lint, file->joints.items[i].name));
    }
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

const RuleGroup ms3d_framing_rules = RULE_GROUP(&version, &wrong_count, &out_of_step, &truncated, &tail_version, &tail,
                                                &joint_extras, &trailing_bytes, &editor_values);
