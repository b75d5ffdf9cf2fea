/* Holds each model and image against its earlier revision, under --compare and --against. */
#include "pipeline/across.h"

#include "base/path.h"
#include "base/text.h"
#include "diff/change.h"
#include "diff/images.h"
#include "diff/matching.h"
#include "project/earlier.h"

typedef struct Pair {
    Verdict *verdict;
    Side old, new;
    const LogicBones *logic_bones;
    bool is_image;
} Pair;

typedef struct Pairing {
    const Linked *linked;
    Arena *arena;
    Verdicts *verdicts;
    VECTOR(Pair) pairs;
    NameMap compared; /* old locations, by the new ones */
    bool new_is_checked;
} Pairing;

static const LogicBones *logic_bones_for(Pairing *pairing, Web *web)
{
    if (!web->logic_bones) {
        link_more(pairing->linked, web, LINK_GAME_DATA, DETAIL_BONES);
        web->logic_bones = logic_bones_of(pairing->arena, &web->graph);
    }
    return web->logic_bones;
}

static void add_pair(Pairing *pairing, Web *web, Verdict *verdict, Side old, Side new)
{
    verdict->old = old;
    verdict->new = new;
    const Plan *plan = &verdict->input->policy->plan;
    bool is_image = kind_is_image(old.source.kind) && kind_is_image(new.source.kind);
    if (is_image && plan->image_change.count)
        VECTOR_PUSH(pairing->arena, &pairing->pairs, (Pair){verdict, old, new, .is_image = true});
    if (is_image || !plan->change.count)
        return;
    VECTOR_PUSH(pairing->arena, &pairing->pairs,
                (Pair){verdict, old, new, old.source.tree ? logic_bones_for(pairing, web) : NULL});
    if (old.source.tree && new.source.tree)
        name_map_add(&pairing->compared, pairing->arena, text_of(new.source.location), old.source.location);
}

static bool skeleton_has_changed(const NameMap *changed_stems, const Outline *outline)
{
    FOR_EACH(const OutlineObject, object, outline->objects) {
        if (object->names == W3D_NAMESPACE_RENDER_OBJECTS && name_map_find(changed_stems, object->skeleton))
            return true;
    }
    return false;
}

/* For a file that is no input: a model that was removed, or an image. */
static void pair_bystander(Pairing *pairing, Web *web, ModelMatch match)
{
    const Source *shown = match.new ? &match.new->source : &match.old->source;
    const Project *project = web->graph.project;
    const Inventory *inventory = pairing->linked->checked->inventory;
    bool is_asked_about = inventory->folders.count ? named_folder_of(inventory, shown->location) != NULL
                                                   : inventory->workspace->run->request->staged;
    const Input *input = is_asked_about ? bystander_of(inventory, project, shown) : NULL;
    if (!input)
        return;
    VECTOR_PUSH(pairing->arena, pairing->verdicts, verdict_of(pairing->arena, input));
    add_pair(pairing, web, *VECTOR_LAST(*pairing->verdicts), (Side){match.old->source, project->earlier},
             match.new ? (Side){*shown, project} : (Side){0});
}

/* A model that is as it was is compared too if its skeleton is not. */
static void pair_with_earlier(Pairing *pairing, Web *web)
{
    const Project *project = web->graph.project;
    const Revisions *revisions = pairing->linked->checked->inventory->workspace->revisions;
    ModelMatches matches = match_models(pairing->arena, project->earlier, project, revisions->changed);
    const ProjectFile **earlier = ARENA_ARRAY(pairing->arena, const ProjectFile *, project->files.count);
    NameMap changed_stems = {0};
    FOR_EACH(const ModelMatch, match, matches) {
        const ProjectFile *either = match->new ? match->new : match->old;
        name_map_add(&changed_stems, pairing->arena, path_stem(either->source.location), match);
        if (match->new)
            earlier[file_number(project, match->new)] = match->old;
        else
            pair_bystander(pairing, web, *match);
    }
    ModelMatches images = match_images(pairing->arena, project->earlier, project);
    FOR_EACH(const ModelMatch, match, images)
        pair_bystander(pairing, web, *match);
    FOR_EACH(Verdict *const, verdict, web->verdicts) {
        const Input *input = (*verdict)->input;
        if (!(*verdict)->outline || !input->file)
            continue;
        const ProjectFile *old = earlier[file_number(project, input->file)];
        bool is_as_it_was = !file_has_changed(project, input->file);
        if (old || (is_as_it_was && skeleton_has_changed(&changed_stems, (*verdict)->outline)))
            add_pair(pairing, web, *verdict, (Side){old ? old->source : input->source, project->earlier},
                     (Side){input->source, project});
        else if (!is_as_it_was)
            add_pair(pairing, web, *verdict, (Side){0}, (Side){input->source, project});
    }
}

/* A review tells of notes that the run does not show, and of a new model, which under --against is no finding. */
static void keep_changes(Worker *worker, Verdict *verdict, const Lint *lint, bool all_are_asides)
{
    FOR_EACH(Finding, finding, lint->findings)
        finding->is_aside = all_are_asides || (lint->policy->choices.reviewing && !finding_is_shown(finding));
    verdict_keep(worker, verdict, lint);
}

static Failure of_old_revision(Worker *worker, Failure failure)
{
    return failure ? arena_format(&worker->kept, "its old revision cannot be read: %s", failure) : NULL;
}

static void compare_images(Worker *worker, const Pair *pair)
{
    Verdict *verdict = pair->verdict;
    Bytes old = NO_BYTES;
    Bytes new = NO_BYTES;
    Failure failure = of_old_revision(worker, source_keep_text(&pair->old.source, &worker->scratch, &old));
    verdict->failure = failure ? failure : source_keep_text(&pair->new.source, &worker->scratch, &new);
    if (verdict->failure || bytes_equal(old, new))
        return;
    Lint lint = verdict_begin(worker, verdict);
    lint_image_change(&lint, &(ImageChange){image_facts(pair->old.source.location, old),
                                            image_facts(pair->new.source.location, new)});
    keep_changes(worker, verdict, &lint, false);
}

static void compare_models(const Pairing *pairing, Worker *worker, const Pair *pair)
{
    Verdict *verdict = pair->verdict;
    const Choices *choices = &verdict->input->policy->choices;
    Model old = {0};
    Model new = {0};
    Comparison comparison = {pair->old.source.tree ? &old : NULL, pair->new.source.tree ? &new : NULL,
                             .compared = &pairing->compared};
    Failure failure = NULL;
    if (comparison.old && comparison.new) {
        failure = of_old_revision(worker, source_keep_model(&pair->old.source, &worker->scratch, &old));
        comparison.old_view = worker_viewpoint(worker, choices, pair->old.project, pair->old.source.location);
    }
    if (comparison.new) {
        verdict->failure = failure ? failure : source_keep_model(&pair->new.source, &worker->scratch, &new);
        comparison.new_view = worker_viewpoint(worker, choices, pair->new.project, pair->new.source.location);
    }
    Change change = {.logic_bones = pair->logic_bones, .new_is_checked = pairing->new_is_checked};
    if (verdict->failure || !change_between(&comparison, &change))
        return;
    verdict->incomplete |= comparison.old && comparison.new && !model_is_fully_readable(&new);
    Lint lint = verdict_begin(worker, verdict);
    lint.from_later_game = new.w3d &&new.w3d->from_later_game;
    lint_change(&lint, &change);
    keep_changes(worker, verdict, &lint, !comparison.old && pairing->new_is_checked);
}

static void compare_pair(const void *context, Worker *worker, size_t index)
{
    const Pairing *pairing = context;
    const Pair *pair = &pairing->pairs.items[index];
    if (pair->is_image)
        compare_images(worker, pair);
    else
        compare_models(pairing, worker, pair);
}

static void mention_outsiders(Run *run, const Web *web)
{
    FOR_EACH(Verdict *const, verdict, web->verdicts) {
        const Source *source = &(*verdict)->input->source;
        if ((*verdict)->outline && !source->tree->archive)
            run_mishap(run, source->path, "--against cannot compare it, because it lies outside the git work tree");
    }
}

void check_changes(const Linked *linked, Verdicts *verdicts)
{
    Workspace *workspace = linked->checked->inventory->workspace;
    Run *run = workspace->run;
    Pairing pairing = {linked, run->arena, verdicts, .compared.exact_case = true,
                       .new_is_checked = run->request->against};
    FOR_EACH(const Strand, strand, linked->strands) {
        const Input *input = strand->verdict->input;
        strand->verdict->counts |= input->new.source.tree != NULL;
        if (input->old.source.tree || input->new.source.tree)
            add_pair(&pairing, strand->web, strand->verdict, input->old, input->new);
    }
    for (size_t i = 0; run->request->against && i < linked->webs.count; i++) {
        Web *web = linked->webs.items[i];
        if (web->graph.project->earlier)
            pair_with_earlier(&pairing, web);
        else if (!path_below(workspace->revisions->work_tree, web->graph.project->root))
            mention_outsiders(run, web);
    }
    run_tasks(run, "Comparing", pairing.pairs.count, compare_pair, &pairing);
}
