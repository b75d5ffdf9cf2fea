/* Containers that hold themselves. The walk keeps its own stack, since a file can nest them to any depth. */
#include "rules/model/model.h"

/* A container on the way down from the one where a walk began, and how many of its parts have been followed. */
typedef struct Descent {
    const W3dObject *object;
    size_t followed;
} Descent;

typedef enum Visit {
    VISIT_NOT_YET,
    VISIT_UNDER_WAY,
    VISIT_OVER,
} Visit;

static void report_cycle(Lint *lint, const W3dObject *object, const W3dPart *part, const W3dObject *inner)
{
    about_object(lint, object);
    if (inner == object)
        report(lint, part->name_field, "it names itself as a part");
    else
        report(lint, part->name_field, "it holds %s, which in turn holds it", shown(lint, inner->name));
}

static void walk_parts(Lint *lint, const W3dFile *file, const W3dObject *start, Visit *visits)
{
    VECTOR(Descent) path = {0};
    VECTOR_PUSH(lint->arena, &path, (Descent){start, 0});
    while (path.count) {
        Descent *last = VECTOR_LAST(path);
        const W3dContainer *container = last->object->container;
        bool is_over = last->followed == container->parts.count;
        visits[last->object - file->objects.items] = is_over ? VISIT_OVER : VISIT_UNDER_WAY;
        if (is_over) {
            path.count--;
            continue;
        }
        const W3dPart *part = &container->parts.items[last->followed++];
        const W3dObject *inner = object_for(file, part);
        Visit visit = inner && inner->container ? visits[inner - file->objects.items] : VISIT_OVER;
        if (visit == VISIT_UNDER_WAY)
            report_cycle(lint, last->object, part, inner);
        else if (visit == VISIT_NOT_YET)
            VECTOR_PUSH(lint->arena, &path, (Descent){inner, 0});
    }
}

static void check_cycle(Lint *lint, const W3dFile *file)
{
    Visit *visits = ARENA_ARRAY(lint->arena, Visit, file->objects.count);
    for (size_t i = 0; i < file->objects.count; i++) {
        if (file->objects.items[i].container && visits[i] == VISIT_NOT_YET)
            walk_parts(lint, file, &file->objects.items[i], visits);
    }
}

static const Rule cycle = {
    .id = "model/contains-itself",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A model is one of its own parts",
    .meaning = "A model names itself as a part, attachment or base, directly or through other models of its file.",
    .effect = "The game creates copies within copies until it crashes.",
    .evidence = "hlod.cpp, collect.cpp, distlod.cpp: the constructors; agg_def.cpp: AggregateDefClass::Create",
    .remedy = "Give the model a name that none of its attached objects has, and export again.",
    .check.w3d = check_cycle,
};

const RuleGroup model_cycle_rules = RULE_GROUP(&cycle);
