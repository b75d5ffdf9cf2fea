/* Names, paths and comments. A name or path fills a field of fixed width, and ends at its first NUL. */
#include "rules/ms3d/family.h"

typedef struct TextField {
    const char *what;
    Bytes field;
    bool is_label; /* nothing is looked up by it */
} TextField;

typedef void TextCheck(Lint *lint, TextField text);
#define EACH_TEXT(function) .check.ms3d = walk_texts, WITH_ITEM_CHECK(TextCheck, function)

static void walk_texts(Lint *lint, const Ms3dFile *file)
{
    TextCheck *check = ITEM_CHECK(lint, TextCheck);
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        about(lint, "group", group->name);
        check(lint, (TextField){"name", group->name_field, .is_label = true});
    }
    for (uint32_t i = 0; i < file->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file, i);
        about(lint, "material", material.name);
        check(lint, (TextField){"name", material.name_field, .is_label = true});
        check(lint, (TextField){"texture path", material.texture_field});
        check(lint, (TextField){"alpha map path", material.alpha_map_field});
    }
    /* One name recurs as the parent of many, so the joints share a finding. */
    about(lint, "skeleton", NO_BYTES);
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        check(lint, (TextField){"joint name", joint->name_field});
        check(lint, (TextField){"parent name", joint->parent_field});
    }
}

static void check_terminator(Lint *lint, TextField text)
{
    if (text_is_terminated(text.field))
        return;
    report_as(lint, text.is_label ? SEVERITY_WARNING : SEVERITY_ERROR, text.field,
              "the %s %s fills all %zu bytes, but at most %zu fit", text.what, shown(lint, text.field), text.field.size,
              text.field.size - 1);
    if (!text.is_label)
        return;
    advise(lint, "Loaders disagree on the name. Shorten it, and save again.");
    if (offer_repair(lint, REPAIR_UNSAFE))
        change_text(lint, text.what, text.field, bytes_slice(text.field, 0, text.field.size - 1));
}

static const Rule unterminated = {
    .id = "ms3d/unterminated-name",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .repair = REPAIR_UNSAFE,
    .summary = "A name or path leaves no room for its terminator",
    .meaning = "A name has at most 31 bytes, and a path 127. For a group's or material's name this is a warning, since "
               "nothing is looked up by it.",
    .effect = "Irrlicht reads on into the next field, and mm3d drops the last byte.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readString",
    .remedy = "Shorten it, and save again.",
    .repairs = "drops the last byte of a group's or material's name",
    EACH_TEXT(check_terminator),
};

static void check_ascii(Lint *lint, TextField text)
{
    Bytes letters = text_in(text.field);
    bool does_harm = !text.is_label && (lint->policy->choices.loaders & LOADER_BLENDER);
    if (!text_is_ascii(letters))
        report_as(lint, does_harm ? SEVERITY_WARNING : SEVERITY_INFO, text.field, "the %s %s is not plain ASCII",
                  text.what, shown(lint, letters));
}

static const Rule non_ascii = {
    .id = "ms3d/non-ascii-name",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A name or path is not plain ASCII",
    .meaning = "The file does not say how its text is encoded. This is only a note, except for a joint's name or a "
               "path under `--ms3d-target blender`.",
    .effect = "Blender turns each such byte into `_`, so names can collide and images go missing.",
    .evidence = "Blender: Ms3dModel.read",
    .remedy = "Use only English letters, digits and punctuation.",
    EACH_TEXT(check_ascii),
};

static void check_padding(Lint *lint, TextField text)
{
    Bytes padding = bytes_from(text.field, text_in(text.field).size + 1);
    if (scan_all_zero(padding))
        return;
    report(lint, padding, "leftover bytes follow the %s %s", text.what, shown(lint, text_in(text.field)));
    if (offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "%zu bytes after the %s: leftovers -> zeros", padding.size, text.what);
        edit_overwrite(lint, padding, (Bytes){ARENA_ARRAY(lint->arena, uint8_t, padding.size), padding.size});
    }
}

static const Rule leftovers = {
    .id = "ms3d/leftover-text",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .repair = REPAIR_UNSAFE,
    .off_by_default = true,
    .summary = "Leftover bytes follow a name or path",
    .meaning = "Most exporters do not clear a field before they fill it, so it keeps older names or other memory.",
    .effect = "Loaders ignore them, but they can give text away and make equal models differ.",
    .remedy = "Clear them before you publish the model.",
    .repairs = "overwrites them with zeros",
    EACH_TEXT(check_padding),
};

static void check_unique(Lint *lint, NameMap *seen, const char *noun, Bytes field)
{
    Bytes name = text_in(field);
    if (name.size && name_map_add(seen, lint->arena, name, field.data))
        report(lint, field, "a second %s is named %s", noun, shown(lint, name));
}

static void check_duplicate_names(Lint *lint, const Ms3dFile *file)
{
    NameMap groups = {.exact_case = true};
    FOR_EACH(const Ms3dGroup, group, file->groups)
        check_unique(lint, &groups, "group", group->name_field);
    NameMap materials = {.exact_case = true};
    for (uint32_t i = 0; i < file->materials.count; i++)
        check_unique(lint, &materials, "material", ms3d_material(file, i).name_field);
}

static const Rule duplicate_name = {
    .id = "ms3d/duplicate-name",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "Two groups, or two materials, have one name",
    .meaning = "The file refers to both by number, so it is sound.",
    .effect = "A program that looks one up by name may get the other.",
    .remedy = "Rename one of them.",
    .check.ms3d = check_duplicate_names,
};

static void check_comment_index(Lint *lint, const Ms3dFile *file)
{
    const size_t counts[MS3D_TOPIC_COUNT] = {file->groups.count, file->materials.count, file->joints.count, 1};
    NameMap seen = {0};
    FOR_EACH(const Ms3dComment, comment, file->comments) {
        const char *noun = ms3d_topic_name(comment->topic);
        size_t count = counts[comment->topic];
        if ((uint32_t)comment->index >= count)
            report(lint, comment->at, "a comment is on %s %d, but the file has %zu %s%s", noun, comment->index, count,
                   noun, plural(count));
        else if (name_map_add(&seen, lint->arena, text_of(arena_format(lint->arena, "%s %d", noun, comment->index)),
                              comment))
            report(lint, comment->at, "%s %d has a second comment", noun, comment->index);
    }
}

static const Rule comment_index = {
    .id = "ms3d/stray-comment",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    .summary = "A comment is on a part that does not exist, or that has one already",
    .meaning = "A comment holds the number of its group, material or joint. Exporters keep settings in comments.",
    .effect = "Loaders skip the comment, or let it replace the earlier one.",
    .evidence = "assimp: ReadComments; msViewer: msModel::Load",
    .remedy = "Enter the comment again in MilkShape, and save.",
    .check.ms3d = check_comment_index,
};

const RuleGroup ms3d_text_rules = RULE_GROUP(&unterminated, &non_ascii, &leftovers, &duplicate_name, &comment_index);
