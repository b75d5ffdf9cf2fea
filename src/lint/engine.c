#include "lint/engine.h"

#include "formats/w3d/mesh.h"

Lint lint_begin(Arena *arena, Arena *kept, const Policy *policy, const Source *source, const Project *project)
{
    return (Lint){
        .arena = arena,
        .kept = kept,
        .policy = policy,
        .plan = &policy->plan,
        .profile = policy->choices.profile,
        .source = source,
        .project = project,
    };
}

/* Each check starts out about the caller's object, whatever the one before it went on to name. */
#define DEFINE_RUNNER(subject_name, Type)                                                                              \
    void lint_##subject_name(Lint *lint, const struct Type *subject)                                                   \
    {                                                                                                                  \
        const Reporting start = {.noun = lint->reporting.noun, .name = lint->reporting.name};                          \
        FOR_EACH(const ActiveRule *const, active, lint->plan->subject_name) {                                          \
            lint->reporting = start;                                                                                   \
            lint->reporting.active = *active;                                                                          \
            (*active)->rule->check.subject_name(lint, subject);                                                        \
        }                                                                                                              \
        lint->reporting = start;                                                                                       \
    }
LINT_SUBJECTS(DEFINE_RUNNER)

/* What the checks of a mesh work out is of no use after them, so each mesh reuses the room of the one before it. They
 * see a copy, whose memo ends with that room. */
static void lint_mesh_in(Lint *lint, Arena *room, W3dMesh mesh)
{
    Arena *for_file = lint->arena;
    W3dMeshMemo memo = *mesh.memo;
    mesh.memo = &memo;
    lint->arena = room;
    lint_mesh(lint, &mesh);
    lint->arena = for_file;
    arena_reset(room);
}

static void lint_views(Lint *lint, Arena *mesh_room, const W3dObject *object)
{
    about_object(lint, object);
    lint_object(lint, object);
    if (object->mesh)
        lint_mesh_in(lint, mesh_room, *object->mesh);
    if (object->hierarchy)
        lint_hierarchy(lint, object->hierarchy);
    if (object->animation)
        lint_animation(lint, object->animation);
    if (object->container)
        lint_container(lint, object->container);
    about_object(lint, NULL);
}

void lint_contents(Lint *lint, const Model *model)
{
    lint->model = model;
    lint->bytes = model->bytes;
    lint->w3d = model->w3d;
    lint->from_later_game = model->w3d && model->w3d->from_later_game;
    lint_model(lint, model);
    if (model->ms3d && model->ms3d->whole) /* one wrong count makes nonsense of the rest */
        lint_ms3d(lint, model->ms3d);
    if (!model->w3d)
        return;
    lint_w3d(lint, model->w3d);
    Arena mesh_room = {0};
    FOR_EACH(const W3dObject, object, model->w3d->objects) {
        if (object->readable)
            lint_views(lint, &mesh_room, object);
    }
    arena_release(&mesh_room);
}
