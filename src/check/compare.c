/* Holds each model and image against its earlier revision, under --compare and --against. */
#include "check/stages.h"

#include "base/path.h"
#include "base/text.h"
#include "diff/change.h"
#include "project/change.h"

typedef struct Pair {
    FileCheck *check;
    Side old, new;
    const LogicBones *logic_bones;
    bool is_image;
} Pair;

typedef struct Pairing {
    Check *check;
    Arena *arena;
    VECTOR(Pair) pairs;
    NameMap compared; /* old locations, by the new ones */
    bool new_is_checked;
    const Project *latest_project; /* and its bones */
    const LogicBones *logic_bones;
} Pairing;

static const LogicBones *logic_bones_for(Pairing *pairing, const Project *project)
{
    if (pairing->latest_project != project)
        pairing->logic_bones = logic_bones_of(pairing->arena, graph_of(pairing->check->inventory->snapshot, project));
    pairing->latest_project = project;
    return pairing->logic_bones;
}

static void add_pair(Pairing *pairing, FileCheck *check, Side old, Side new)
{
    check->old = old;
    check->new = new;
    const Plan *plan = &check->input->policy->plan;
    bool is_image = kind_is_image(old.source.kind) && kind_is_image(new.source.kind);
    if (is_image && plan->image_change.count)
        VECTOR_PUSH(pairing->arena, &pairing->pairs, (Pair){check, old, new, .is_image = true});
    if (is_image || !plan->change.count)
        return;
    VECTOR_PUSH(pairing->arena, &pairing->pairs,
                (Pair){check, old, new, old.source.tree ? logic_bones_for(pairing, check->input->project) : NULL});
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
static void pair_other(Pairing *pairing, const Project *project, ModelMatch match)
{
    const Source *shown = match.new ? &match.new->source : &match.old->source;
    const Inventory *inventory = pairing->check->inventory;
    bool is_asked_about = inventory->folders.count ? named_folder_of(inventory, shown->location) != NULL
                                                   : inventory->snapshot->run->request->staged;
    const Input *input = is_asked_about ? other_input(inventory, project, shown) : NULL;
    if (!input)
        return;
    VECTOR_PUSH(pairing->arena, &pairing->check->all, file_check_of(pairing->arena, input));
    add_pair(pairing, *VECTOR_LAST(pairing->check->all), (Side){match.old->source, project->earlier},
             match.new ? (Side){*shown, project} : (Side){0});
}

/* A model that is as it was is compared too if its skeleton is not. */
static void pair_with_earlier(Pairing *pairing, const Project *project)
{
    const Revisions *revisions = pairing->check->inventory->snapshot->revisions;
    ModelMatches matches = match_models(pairing->arena, project->earlier, project, revisions->changed);
    const ProjectFile **earlier = ARENA_ARRAY(pairing->arena, const ProjectFile *, project->files.count);
    NameMap changed_stems = {0};
    FOR_EACH(const ModelMatch, match, matches) {
        const ProjectFile *either = match->new ? match->new : match->old;
        name_map_add(&changed_stems, pairing->arena, path_stem(either->source.location), match);
        if (match->new)
            earlier[file_number(project, match->new)] = match->old;
        else
            pair_other(pairing, project, *match);
    }
    ModelMatches images = match_images(pairing->arena, project->earlier, project);
    FOR_EACH(const ModelMatch, match, images)
        pair_other(pairing, project, *match);
    FOR_EACH(FileCheck *const, check, pairing->check->asked) {
        const Input *input = (*check)->input;
        if (input->project != project || !(*check)->outline || !input->file)
            continue;
        const ProjectFile *old = earlier[file_number(project, input->file)];
        bool is_as_it_was = !file_has_changed(project, input->file);
        if (old || (is_as_it_was && skeleton_has_changed(&changed_stems, (*check)->outline)))
            add_pair(pairing, *check, (Side){old ? old->source : input->source, project->earlier},
                     (Side){input->source, project});
        else if (!is_as_it_was)
            add_pair(pairing, *check, (Side){0}, (Side){input->source, project});
    }
}

/* A review tells of notes that the run does not show, and of a new model, which under --against is no finding. */
static void keep_changes(Worker *worker, FileCheck *check, const Lint *lint, bool all_are_for_review)
{
    FOR_EACH(Finding, finding, lint->findings)
        finding->is_for_review = all_are_for_review || (lint->policy->choices.reviewing && !finding_is_shown(finding));
    file_check_keep(worker, check, lint);
}

static Failure of_old_revision(Worker *worker, Failure failure)
{
    return failure ? arena_format(&worker->kept, "its old revision cannot be read: %s", failure) : NULL;
}

static void compare_images(Worker *worker, const Pair *pair)
{
    FileCheck *check = pair->check;
    Bytes old = NO_BYTES;
    Bytes new = NO_BYTES;
    Failure failure = of_old_revision(worker, source_keep_text(&pair->old.source, &worker->scratch, &old));
    check->failure = failure ? failure : source_keep_text(&pair->new.source, &worker->scratch, &new);
    if (check->failure || bytes_equal(old, new))
        return;
    Lint lint = file_check_begin(worker, check);
    lint_image_change(&lint, &(ImageChange){image_facts(pair->old.source.location, old),
                                            image_facts(pair->new.source.location, new)});
    keep_changes(worker, check, &lint, false);
}

static void compare_models(const Pairing *pairing, Worker *worker, const Pair *pair)
{
    FileCheck *check = pair->check;
    const Choices *choices = &check->input->policy->choices;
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
        check->failure = failure ? failure : source_keep_model(&pair->new.source, &worker->scratch, &new);
        comparison.new_view = worker_viewpoint(worker, choices, pair->new.project, pair->new.source.location);
    }
    Change change = {.logic_bones = pair->logic_bones, .new_is_checked = pairing->new_is_checked};
    if (check->failure || !change_between(&comparison, &change))
        return;
    check->incomplete |= comparison.old && comparison.new && !model_is_fully_readable(&new);
    Lint lint = file_check_begin(worker, check);
    lint.from_later_game = new.w3d &&new.w3d->from_later_game;
    lint_change(&lint, &change);
    keep_changes(worker, check, &lint, !comparison.old && pairing->new_is_checked);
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

static void mention_outsiders(Run *run, const Check *check, const Project *project)
{
    FOR_EACH(FileCheck *const, file, check->asked) {
        const Input *input = (*file)->input;
        if (input->project == project && (*file)->outline && !input->source.tree->archive)
            run_fail(run, input->source.path, "--against cannot compare it, because it lies outside the git work tree");
    }
}

void check_changes(Check *check)
{
    const Inventory *inventory = check->inventory;
    Run *run = inventory->snapshot->run;
    Pairing pairing = {check, run->arena, .compared.exact_case = true, .new_is_checked = run->request->against};
    FOR_EACH(FileCheck *const, file, check->asked) {
        const Input *input = (*file)->input;
        (*file)->counts |= input->new.source.tree != NULL;
        if (input->old.source.tree || input->new.source.tree)
            add_pair(&pairing, *file, input->old, input->new);
    }
    for (size_t i = 0; run->request->against && i < inventory->projects.count; i++) {
        const Project *project = inventory->projects.items[i];
        if (project->earlier)
            pair_with_earlier(&pairing, project);
        else if (!path_below(inventory->snapshot->revisions->work_tree, project->root))
            mention_outsiders(run, check, project);
    }
    run_tasks(run, "Comparing", pairing.pairs.count, compare_pair, &pairing);
}
