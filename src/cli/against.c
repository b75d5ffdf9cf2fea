/* --against: pairs each checked model that git finds changed with its earlier revision. */
#include "base/path.h"
#include "base/text.h"
#include "cli/comparison.h"
#include "cli/revisions.h"
#include "cli/stages.h"

typedef struct Matcher {
    Run *run;
    Tree *earlier;
    NameMap projects; /* as the earlier revision has them, by their roots */
    VECTOR(Project *) opened;
    NameMap changed; /* earlier locations, by the present ones */
    NameMap stems;   /* of all that differ */
    NameMap deleted; /* differences, by location and by file name, in any letter case */
    NameMap taken;   /* earlier locations that have found their model */
} Matcher;

static bool holds_file(Tree *tree, const char *location)
{
    FileStatus status;
    return !tree->methods->status(tree, location, &status) && status.kind == ENTRY_FILE;
}

static void index_differences(Matcher *matcher)
{
    Arena *arena = matcher->run->arena;
    FOR_EACH(const GitDifference, model, matcher->run->revisions->changed_models) {
        name_map_add(&matcher->stems, arena, path_stem(model->new.location), model);
        if (model->new.kind != GIT_ABSENT) {
            name_map_add(&matcher->changed, arena, text_of(model->new.location), model->old.location);
        } else {
            name_map_add(&matcher->deleted, arena, text_of(model->old.location), model->old.location);
            name_map_add(&matcher->deleted, arena, text_of(path_name(model->old.location)), model->old.location);
        }
    }
}

static bool skeleton_has_changed(const Matcher *matcher, const Outline *outline)
{
    FOR_EACH(const OutlineObject, object, outline->objects) {
        if (object->names == W3D_NAMESPACE_RENDER_OBJECTS && name_map_find(&matcher->stems, object->skeleton))
            return true;
    }
    return false;
}

/* git pairs a renamed file only if it is tracked and much as it was. The game goes by the file's name alone. */
static const char *earlier_location(const Matcher *matcher, const Input *input)
{
    const char *location = input->source.location;
    const char *known = name_map_find(&matcher->changed, text_of(location));
    if (known && holds_file(matcher->earlier, known))
        return known;
    const char *namesake = name_map_find(&matcher->deleted, text_of(location));
    if (!holds_file(matcher->earlier, location))
        return namesake ? namesake : name_map_find(&matcher->deleted, text_of(path_name(location)));
    return namesake || skeleton_has_changed(matcher, input->outline) ? location : NULL;
}

/* With the same root and excludes, so that a name leads to another file only if the files have changed. */
static Project *earlier_project(Matcher *matcher, const Project *present)
{
    Arena *arena = matcher->run->arena;
    Project *project = name_map_find(&matcher->projects, text_of(present->root));
    if (!project) {
        project = ARENA_NEW(arena, Project);
        project_open(project, matcher->earlier, present->root, present->shallow);
        project->excludes = present->excludes;
        name_map_add(&matcher->projects, arena, text_of(present->root), project);
        VECTOR_PUSH(arena, &matcher->opened, project);
    }
    return project;
}

static Source earlier_source(const Matcher *matcher, const char *location)
{
    return (Source){matcher->earlier, location, location, kind_of_path(location)};
}

static void match_input(Matcher *matcher, Input *input)
{
    Run *run = matcher->run;
    if (!input->outline || input->source.tree != run->workspace.tree)
        return;
    if (!path_below(run->revisions->git.work_tree, input->source.location)) {
        run_mishap(run, input->source.path, "--against cannot compare it, because it lies outside the git work tree");
        return;
    }
    const char *location = earlier_location(matcher, input);
    if (!location || !holds_file(matcher->earlier, location))
        return;
    name_map_add(&matcher->taken, run->arena, text_of(location), input);
    Side old = {earlier_source(matcher, location), earlier_project(matcher, input->project)};
    pair_input(run, input, old, (Side){input->source, input->project});
}

/* Settings that cannot be read have stopped the run already, unless only a removed model lay beneath them. */
static void match_removed(Matcher *matcher, const char *location)
{
    Run *run = matcher->run;
    const char *path = NULL;
    if (run->options->staged && !run->options->paths.count)
        path = path_relative(run->arena, run->workspace.current_folder, location);
    const char *given = NULL;
    FOR_EACH(const NamedPath, folder, run->folders) {
        given = !given && path_below(folder->location, location) ? folder->location : given;
        path = path || !given ? path : path_join(run->arena, folder->path, path_below(given, location));
    }
    if (!path || name_map_find(&matcher->taken, text_of(location)))
        return;
    Source source = {run->workspace.tree, path, location, kind_of_path(location)};
    Failure failure = pair_removed(run, source, given, (Side){earlier_source(matcher, location)});
    if (failure)
        run_mishap(run, path, failure);
}

void check_against(Run *run)
{
    Revisions *revisions = run->revisions;
    Matcher matcher = {run, &revisions->earlier, .projects.exact_case = true, .changed.exact_case = true,
                       .taken.exact_case = true};
    index_differences(&matcher);
    FOR_EACH(Input *const, input, run->inputs)
        match_input(&matcher, *input);
    FOR_EACH(const GitDifference, model, revisions->changed_models) {
        if (model->new.kind == GIT_ABSENT)
            match_removed(&matcher, model->old.location);
    }
    compare_pairs(run);
    FOR_EACH(Project *const, project, matcher.opened)
        project_close(*project);
}
