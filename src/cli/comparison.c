#include "cli/comparison.h"

#include "base/text.h"
#include "cli/stages.h"
#include "diff/change.h"
#include "formats/w3d/container.h"
#include "project/resolve.h"

enum {
    MOST_RIGS = 16 /* in one file; each may cost two reads and a walk over a skeleton */
};

void pair_input(Run *run, Input *input, Side old, Side new)
{
    if (!input->policy->plan.change.count)
        return;
    const LogicBones *bones = name_map_find(&run->logic_bones, text_of(input->project->root));
    if (!bones) {
        bones = logic_bones_of(run->arena, input->project);
        name_map_add(&run->logic_bones, run->arena, text_of(input->project->root), bones);
    }
    input->pair = ARENA_NEW(run->arena, Pair);
    *input->pair = (Pair){old, new, bones};
}

Failure pair_removed(Run *run, Source shown_as, const char *given, Side old)
{
    Input *input = NULL;
    if (name_map_find(&run->by_location, text_of(shown_as.location)))
        return NULL;
    Failure failure = add_input(run, shown_as, given, &input);
    if (input) {
        input->counts = false;
        pair_input(run, input, old, (Side){0});
    }
    return failure;
}

/* What a file holds counts for more than its name here: a diff tool is handed temporary files. */
static Failure read_model(Worker *worker, const Source *source, Model **model)
{
    FileStatus status;
    Failure failure = source_read(source, MODEL_SIZE_LIMIT, &worker->contents, &status);
    if (failure)
        return failure;
    Bytes bytes = arena_copy(&worker->scratch, buffer_bytes(&worker->contents));
    *model = ARENA_NEW(&worker->scratch, Model);
    **model = model_parse(&worker->scratch, content_of(bytes), bytes, status.size);
    return NULL;
}

/* The skeleton from the model's own file, or else from the one that the game would open, which is then `*file`. */
static const Feature *find_skeleton(Worker *worker, const Side *side, const Description *own, Bytes name,
                                    const ProjectFile **file)
{
    Arena *arena = &worker->scratch;
    if (!name.size || name_map_find(&own->by_name[W3D_NAMESPACE_HIERARCHIES], name))
        return description_skeleton(own, name);
    Viewpoint from = {arena, side->project, .location = side->source.location};
    Resolution found = resolve_in_project(&from, model_file_name(arena, name));
    *file = found.presence == PRESENCE_FOUND ? found.file : NULL;
    Model *model = NULL;
    if (!*file || (*file)->is_sealed || read_model(worker, &(*file)->source, &model))
        return NULL;
    return description_skeleton(description_of(arena, model, NULL), name);
}

static void find_rig(Run *run, Worker *worker, const Pair *pair, const Feature *user, Change *change)
{
    const ProjectFile *old_file = NULL;
    const ProjectFile *new_file = NULL;
    const Feature *old = find_skeleton(worker, &pair->old, change->old, user->partner->skeleton, &old_file);
    const Feature *new = old ? find_skeleton(worker, &pair->new, change->new, user->skeleton, &new_file) : NULL;
    if (!new)
        return;
    const Input *home = new_file ? name_map_find(&run->by_location, text_of(new_file->source.location)) : NULL;
    bool is_compared = new->partner == old || (home && home->pair && old_file && home->pair->old.source.tree &&
                                               strcmp(home->pair->old.source.location, old_file->source.location) == 0);
    VECTOR_PUSH(&worker->scratch, &change->rigs,
                (Rigging){user, old, new, new_file ? new_file->source.path : NULL, is_compared});
}

static void describe_both(Run *run, Worker *worker, const Pair *pair, const Model *old, const Model *new,
                          Change *change)
{
    Description *earlier = description_of(&worker->scratch, old, NULL);
    change->old = earlier;
    change->new = description_of(&worker->scratch, new, earlier);
    size_t tried = 0;
    FOR_EACH(Feature *const, user, change->new->features) {
        if ((*user)->skeleton.size && (*user)->partner && tried++ < MOST_RIGS)
            find_rig(run, worker, pair, *user, change);
    }
}

static bool borrows_a_skeleton(const Model *model)
{
    for (size_t i = 0; model->w3d && i < model->w3d->objects.count; i++) {
        const W3dContainer *container = model->w3d->objects.items[i].container;
        if (container && container->hierarchy.size && !w3d_find_hierarchy(model->w3d, container->hierarchy))
            return true;
    }
    return false;
}

static void compare_input(Run *run, Worker *worker, Input *input)
{
    static const Description undescribed;
    const Pair *pair = input->pair;
    if (!pair)
        return;
    Change change = {pair->old.source.tree ? &undescribed : NULL, pair->new.source.tree ? &undescribed : NULL,
                     .logic_bones = pair->logic_bones, .new_is_checked = run->options->against != NULL};
    if (change.old && change.new) {
        Model *old = NULL;
        Model *new = NULL;
        Failure failure = read_model(worker, &pair->old.source, &old);
        input->failure = failure ? arena_format(&worker->kept, "its old revision cannot be read: %s", failure)
                                 : read_model(worker, &pair->new.source, &new);
        if (!old || !new)
            return;
        bool is_model = new->w3d || new->ms3d;
        if (is_model && bytes_equal(old->bytes, new->bytes) && !borrows_a_skeleton(new))
            return;
        describe_both(run, worker, pair, old, new, &change);
        input->incomplete |= !model_is_fully_readable(new);
    }
    Lint lint = input_begin(worker, input);
    lint.from_later_game = change.old && change.new &&change.new->model->w3d &&change.new->model->w3d->from_later_game;
    lint_change(&lint, &change);
    input_keep(worker, input, &lint);
}

void compare_pairs(Run *run)
{
    run_for_each(run, "Comparing", compare_input);
}
