/* Files that are no usable model at all. Exactly one of these rules reports each file that was not parsed. */
#include "rules/prelude.h"

enum {
    MEBIBYTE = 1 << 20,
    SHORTEST_MODEL = 8
};

static const char *format_name(Content content)
{
    return content == CONTENT_MS3D ? "an MS3D" : "a W3D";
}

static void check_foreign(Lint *lint, const Model *model)
{
    if (model->found != CONTENT_UNKNOWN || model->line_endings.conversion)
        return;
    Foreign foreign = foreign_content(model->bytes);
    if (foreign.kind != rule_kind(lint))
        return;
    const char *claimed = format_name(model->claimed);
    if (foreign.kind == FOREIGN_EMPTY)
        report(lint, NO_BYTES, "the file is empty");
    else if (foreign.description)
        report(lint, NO_BYTES, "the file is %s, not %s model", foreign.description, claimed);
    else if (model->size < SHORTEST_MODEL)
        report(lint, NO_BYTES, "the file has only %" PRIu64 " byte%s, too few for %s model", model->size,
               plural(model->size), claimed);
    else
        report(lint, NO_BYTES, "the file does not start like %s model, or like any familiar format", claimed);
}

static const Rule empty = {
    .id = "file/empty",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "The file is empty",
    .meaning = "The file has no bytes. An export that fails or is cancelled can leave such a file.",
    .effect = "Nothing loads from it.",
    .evidence = "assetmgr.cpp: WW3DAssetManager::Load_3D_Assets",
    .remedy = "Export the model again, or delete the file.",
    .check.model = check_foreign,
    .kind = FOREIGN_EMPTY,
};

static const Rule lfs_pointer = {
    .id = "file/lfs-pointer",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .stops_check = true,
    .summary = "The file is a Git LFS pointer",
    .meaning = "The repository keeps this model in Git LFS, and the checkout holds only the few lines of text that "
               "stand for it.",
    .effect = "Nothing loads from it.",
    .remedy = "Run `git lfs install` and `git lfs pull`. In CI, check out with LFS turned on.",
    .check.model = check_foreign,
    .kind = FOREIGN_LFS_POINTER,
};

static const Rule shockwave = {
    .id = "file/shockwave",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "The file is a Shockwave 3D scene",
    .meaning = "Shockwave 3D shares the extension .w3d with Westwood's format, and nothing else. 3ds Max has an "
               "exporter for each.",
    .effect = "Nothing loads from it.",
    .remedy = "Export with the Westwood W3D plug-in, not as Shockwave 3D.",
    .check.model = check_foreign,
    .kind = FOREIGN_SHOCKWAVE,
};

static const Rule milkshape_ascii = {
    .id = "file/milkshape-ascii",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "The file is a MilkShape ASCII export",
    .meaning = "MilkShape's text export is a format of its own, which is normally named .txt.",
    .effect = "Loaders of the binary format refuse it.",
    .remedy = "Import it into MilkShape, and save it with File > Save As.",
    .check.model = check_foreign,
    .kind = FOREIGN_MILKSHAPE_TEXT,
};

static const Rule not_a_model = {
    .id = "file/not-a-model",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "The file holds something other than a model",
    .meaning = "An MS3D file starts with MS3D000000, and a W3D file with a chunk. This one does neither: it is another "
               "format under a model's name, or its start is destroyed.",
    .effect = "Nothing loads from it.",
    .remedy = "Restore or export the model again. If the file is not meant to be one, rename or exclude it.",
    .check.model = check_foreign,
    .kind = FOREIGN_OTHER,
};

static void check_wrong_extension(Lint *lint, const Model *model)
{
    if ((model->found == CONTENT_W3D || model->found == CONTENT_MS3D) && model->found != model->claimed)
        report(lint, NO_BYTES, "the file is %s model under the extension of %s model", format_name(model->found),
               format_name(model->claimed));
}

static const Rule wrong_extension = {
    .id = "file/wrong-extension",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "An MS3D model is named .w3d, or a W3D model .ms3d",
    .meaning = "Programs choose a loader by the extension, and renaming a file does not convert it.",
    .effect = "Nothing loads from it.",
    .remedy = "Give the file its own extension back, or export it in the other format.",
    .check.model = check_wrong_extension,
};

static void check_line_endings(Lint *lint, const Model *model)
{
    LineEndings endings = model->line_endings;
    if (endings.conversion == CONVERSION_TO_LF)
        report(lint, NO_BYTES, "its line endings seem to have been converted from CR LF to LF: %" PRIu64 " %s missing",
               endings.changed, endings.changed == 1 ? "byte is" : "bytes are");
    if (endings.conversion != CONVERSION_TO_CRLF)
        return;
    report(lint, NO_BYTES, "its line endings %s converted from LF to CR LF, in %" PRIu64 " place%s",
           endings.original.size ? "were" : "seem to have been", endings.changed, plural(endings.changed));
    if (endings.original.size && offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "CR LF -> LF in %" PRIu64 " place%s", endings.changed, plural(endings.changed));
        edit_splice(lint, NULL, model->bytes, endings.original);
    }
}

static const Rule line_endings = {
    .id = "file/line-endings",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .stops_check = true,
    .summary = "The file was treated as text, and its line endings converted",
    .meaning =
        "git or a file transfer added or removed a byte wherever the model's numbers looked like the end of a "
        "line. Only a damaged file is suspected of this. In W3D, removed bytes can be told from other damage only if "
        "several chunks lost some, or one shows where. In MS3D, bytes must be missing at line feeds in "
        "several places, which no wrong count and no single loss would give. Otherwise the damage is reported as such.",
    .effect = "All that follows the first such place is read as garbage.",
    .remedy = "Add `*.[wW]3[dD] binary` and `*.[mM][sS]3[dD] binary` to .gitattributes, and restore the file from a "
              "sound copy.",
    .repairs = "takes the added bytes out, if that leaves a whole model",
    .check.model = check_line_endings,
};

static void check_too_large(Lint *lint, const Model *model)
{
    if (model->found == CONTENT_TOO_LARGE)
        report(lint, NO_BYTES, "the file has %" PRIu64 " bytes, over the limit of %" PRIu64 " MiB", model->size,
               MODEL_SIZE_LIMIT / MEBIBYTE);
}

static const Rule too_large = {
    .id = "file/too-large",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .stops_check = true,
    .summary = "The file is over 512 MiB",
    .meaning = "Real models are a hundred times smaller, so this is most likely something else.",
    .effect = "w3dlint does not read it.",
    .remedy = "Split the model. If the file is not meant to be one, rename or exclude it.",
    .check.model = check_too_large,
};

const RuleGroup file_rules = RULE_GROUP(&empty, &lfs_pointer, &shockwave, &milkshape_ascii, &wrong_extension,
                                        &not_a_model, &line_endings, &too_large);
