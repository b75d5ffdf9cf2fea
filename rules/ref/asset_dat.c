/* Models against BFME's asset.dat. That engine is not public: what it does is known from the tools that build the
 * index. */
#include "rules/ref/ref.h"

#include "base/text.h"
#include "project/indexed.h"

#define UNDER_ASSET_DAT .games = GAME_BFME | GAME_BFME2, .shows_its_game = true

static void check_unreadable(Lint *lint, const Indexed *indexed)
{
    if (indexed->agreement == INDEX_UNREADABLE)
        report_at(lint, 0, 1, (Place){indexed->source, NO_OFFSET, 0}, "the index cannot be read: %s",
                  indexed->file->failure);
}

static const Rule unreadable = {
    .id = "ref/asset-dat-unreadable",
    .severity = SEVERITY_WARNING,
    .harm = HARM_TOOLS,
    UNDER_ASSET_DAT,
    .summary = "An asset.dat cannot be read",
    .meaning = "The file is cut short, or is not an index of the one version that BFME and BFME2 use.",
    .effect = "The models beneath it are not checked against it, and repairs that move their chunks count as unsafe.",
    .remedy = "Rebuild asset.dat.",
    .check.indexed = check_unreadable,
};

/* One rebuild mends them all. */
static void blame_index(Lint *lint, const Indexed *indexed)
{
    blame(lint, "asset.dat", text_of(indexed->source->location));
}

static void check_unlisted(Lint *lint, const Indexed *indexed)
{
    if (indexed->agreement != INDEX_LACKS_FILE)
        return;
    report(lint, NO_BYTES, "asset.dat does not list this file");
    blame_index(lint, indexed);
}

static const Rule unlisted = {
    .id = "ref/asset-dat-unlisted",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    UNDER_ASSET_DAT,
    .follows_from = MISNAMED_FILE,
    .summary = "asset.dat does not list a model",
    .meaning = "BFME finds art through asset.dat, which governs the models in and beneath its folder.",
    .effect = "The game probably cannot find the model.",
    .remedy = "Rebuild asset.dat.",
    .check.indexed = check_unlisted,
};

static void check_stale(Lint *lint, const Indexed *indexed)
{
    const OutlineObject *object = indexed->object;
    const Asset *asset = indexed->asset;
    if (!indexed->model->whole || indexed->agreement < INDEX_LACKS_OBJECT)
        return;
    if (indexed->agreement == INDEX_HAS_SURPLUS)
        report(lint, NO_BYTES, "asset.dat lists %s in this file, which no longer has it", shown(lint, asset->name));
    else if (indexed->agreement == INDEX_LACKS_OBJECT)
        report_at(lint, 0, 1, at_offset(object->offset), "asset.dat does not list its %s %s", object->noun,
                  shown(lint, object->name));
    else
        report_at(lint, 0, 1, at_offset(object->offset),
                  "asset.dat has its %s %s as %u bytes at offset %u, but it is %u bytes at %u", object->noun,
                  shown(lint, object->name), asset->size, asset->offset, object->size, object->offset);
    blame_index(lint, indexed);
}

static const Rule stale = {
    .id = "ref/asset-dat-stale",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    UNDER_ASSET_DAT,
    .summary = "asset.dat lists a model with other names, offsets or sizes",
    .meaning =
        "The index records the name, offset and size of each object in a file, so nearly every new export outdates it. "
        "The file's time, which it also records, is not compared: git does not keep times.",
    .effect = "The game probably reads the wrong bytes, or misses a part.",
    .remedy = "Rebuild asset.dat.",
    .check.indexed = check_stale,
};

const RuleGroup ref_asset_dat_rules = RULE_GROUP(&unreadable, &unlisted, &stale);
