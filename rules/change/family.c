/* A model against its earlier revision, under --compare and --against. Here: the file as a whole. */
#include "rules/change/family.h"

void tell(Lint *lint, const Feature *feature, const char *format, ...)
{
    FORMAT_ARGUMENTS(message, lint->arena, format);
    about(lint, feature ? feature->noun : NULL, feature ? feature->name : NO_BYTES);
    report_as(lint, SEVERITY_INFO, NO_BYTES, "%s", message);
    advise(lint, "%s", "");
}

Severity severity_of_loss(const Change *change, Bytes name)
{
    const LogicBones *bones = change->logic_bones;
    bool is_unnamed = bones->has_game_data && change->new->model->w3d && !game_data_names_bone(bones, name);
    return is_unnamed ? SEVERITY_INFO : SEVERITY_WARNING;
}

static void check_model_added(Lint *lint, const Change *change)
{
    if (!change->old && change->new->is_whole)
        tell(lint, NULL, "the model was added, with %s", description_totals(change->new));
    else if (!change->old)
        tell(lint, NULL, "the model was added, but cannot be read in full");
}

static const Rule model_added = {
    .id = "change/model-added",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A model is new in its folder",
    .meaning = "Of two folders that `--compare` is given, only the new one has this file. Under `--against`, a new "
               "file is no finding, but has its line in a review.",
    .effect = "Nothing, until game data or another model names it.",
    .remedy = "None is needed.",
    .check.change = check_model_added,
};

static void check_model_removed(Lint *lint, const Change *change)
{
    if (!change->new)
        report(lint, NO_BYTES, "the model was removed");
}

static const Rule model_removed = {
    .id = "change/model-removed",
    .severity = SEVERITY_INFO,
    .harm = HARM_MISSING,
    .summary = "A model is gone",
    .meaning = "Only the earlier revision has this file, under this name in any letter case.",
    .effect = "Whatever still names it gets the base game's model of that name, or nothing.",
    .remedy = "Check that nothing does.",
    .check.change = check_model_removed,
};

static void check_totals(Lint *lint, const Change *change)
{
    if (!change->old || !change->new || !change->old->is_whole || !change->new->is_whole)
        return;
    const char *before = description_totals(change->old);
    const char *after = description_totals(change->new);
    if (strcmp(before, after) != 0)
        tell(lint, NULL, "the model had %s; now it has %s", before, after);
}

static const Rule totals = {
    .id = "change/totals",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .sums_up = true,
    .summary = "A model holds more or less than before",
    .meaning = "The file has another number of triangles, meshes, bones, textures or animations. All levels of detail "
               "count.",
    .effect = "It costs more or less to draw.",
    .remedy = "None is needed.",
    .check.change = check_totals,
};

static void check_placement(Lint *lint, const Change *change)
{
    if (change->placement.scale > 0)
        tell(lint, NULL, "the whole model was %s", change->placement.words);
}

static const Rule placement = {
    .id = "change/whole-model",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .sums_up = true,
    .summary = "A model was scaled, turned or moved as a whole",
    .meaning = "One even scaling, turn and move takes every triangle of the rest pose to its new place, or every bone "
               "in a file without meshes. The shapes and bones that it explains get no notes of their own.",
    .effect = "It has another size or place in the game, while the geometry in its game data stays as it was.",
    .remedy = "If that was not meant, check the scene's units and axes, and export again.",
    .check.change = check_placement,
};

static const char *obstacle(Lint *lint, const Model *model)
{
    if (model->w3d)
        return "damaged, so only what can be read was compared";
    const char *what = model->found == CONTENT_TOO_LARGE ? "over the size limit"
                       : model->ms3d                     ? "damaged"
                                                         : foreign_content(model->bytes).description;
    return arena_format(lint->arena, "%s, so nothing was compared", what ? what : "no W3D or MS3D model");
}

/* Mending a broken model must not fail the gate that checks it. */
static void check_unreadable(Lint *lint, const Change *change)
{
    if (!change->old || !change->new)
        return;
    const Model *old = change->old->model;
    const Model *new = change->new->model;
    if (!change->new_is_checked && !model_is_fully_readable(new))
        report(lint, NO_BYTES, "the new revision is %s", obstacle(lint, new));
    else if (!model_is_fully_readable(old))
        report_as(lint, change->new_is_checked ? SEVERITY_INFO : SEVERITY_WARNING, NO_BYTES, "the old revision is %s",
                  obstacle(lint, old));
}

static const Rule unreadable = {
    .id = "change/unreadable",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .stops_check = true,
    .summary = "One of two revisions cannot be read in full",
    .meaning = "Under `--compare` this is an error for the new revision and a warning for the old one. Under "
               "`--against`, where the other families check the new revision, it is a note on the old one.",
    .effect = "Differences may have gone unseen.",
    .remedy = "Run w3dlint on that file alone to learn the cause.",
    .check.change = check_unreadable,
};

const RuleGroup change_file_rules = RULE_GROUP(&model_added, &model_removed, &unreadable, &totals, &placement);
