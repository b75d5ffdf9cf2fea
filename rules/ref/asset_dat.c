/* Models against BFME's asset.dat. That engine is not public: what it does is known from the tools that build the
 * index. */
#include "rules/ref/ref.h"

#include "graph/usage.h"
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
    .effect = "The models beneath it are not checked against it, and neither edits nor repairs can keep it true.",
    .remedy = "Restore the file, or make a new one with `w3dlint --write-asset-dat asset.dat` in its folder.",
    .check.indexed = check_unreadable,
};

/* One rebuild mends them all. */
static void blame_index(Lint *lint, const Indexed *indexed)
{
    blame(lint, "asset.dat", text_of(indexed->source->location));
    const char *folder = path_folder(lint->arena, indexed->source->location);
    bool is_contested =
        indexed->agreement != INDEX_LACKS_FILE && has_rival(lint->project, folder, lint->source->location);
    if (is_contested)
        advise(lint,
               "The index has one entry for a name, and another file has this one's. Remove or exclude one of them.");
    else if (indexed->model->whole && offer_repair(lint, REPAIR_SAFE))
        describe_change(lint, "listed anew in asset.dat");
}

static void check_unlisted(Lint *lint, const Indexed *indexed)
{
    if (indexed->agreement != INDEX_LACKS_FILE)
        return;
    report(lint, NO_BYTES, "asset.dat does not list this file");
    blame_index(lint, indexed);
}

/* The game's own index may list a texture that the project only replaces, and terrain has a loader of its own. */
static void check_unlisted_textures(Lint *lint, const Links *links)
{
    const IndexFile *index = links->index ? file_index(links->index) : NULL;
    if (!index || index->failure)
        return;
    const char *folder = path_folder(lint->arena, links->index->source.location);
    FOR_EACH(const TextureLink, link, links->textures) {
        const Edge *edge = link->edge;
        const ProjectFile *image = edge->target->file;
        if (!image || edge->target->presence != PRESENCE_FOUND || image->is_excluded ||
            (edge->ini && edge->ini->is_terrain) ||
            index_lists_image(lint->arena, &index->index, text_of(path_name(image->source.location))) ||
            !is_listable_image(&image->source) || !path_below(folder, image->source.location) ||
            replaces_base_file(&links->from, image))
            continue;
        about(lint, "texture", edge->name);
        report_at(lint, 0, 1, place_of_edge(edge), "asset.dat does not list %s", image->source.path);
        blame(lint, "asset.dat", text_of(links->index->source.location));
        if (offer_repair(lint, REPAIR_SAFE))
            describe_change(lint, "listed in asset.dat");
    }
}

#define MENDS_INDEX                                                                                                    \
    .repair = REPAIR_SAFE, .mends_index = true, .remedy = "Bring asset.dat up to date.",                               \
    .repairs = "brings asset.dat up to date"

static const Rule unlisted = {
    .id = "ref/asset-dat-unlisted",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    UNDER_ASSET_DAT,
    .follows_from = MISNAMED_FILE,
    .summary = "asset.dat does not list a model or texture",
    .meaning = "BFME finds art through asset.dat, which governs the art in and beneath its folder.",
    .effect = "The game probably cannot find it.",
    MENDS_INDEX,
    .check.links = check_unlisted_textures,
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
    MENDS_INDEX,
    .check.indexed = check_stale,
};

const RuleGroup ref_asset_dat_rules = RULE_GROUP(&unreadable, &unlisted, &stale);
