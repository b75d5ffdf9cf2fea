/* From a model and its findings to something to draw. */
#include "commands/picture.h"

#include "base/nearest.h"

enum {
    MOST_NAMES_SOUGHT = 100,
    MOST_BONES_COMPARED = 1000,
};

Failure read_scene(Worker *worker, const Choices *choices, Side model, uint32_t texture_side, const ModelScene **scene)
{
    Model parsed = {0};
    Failure failure = source_read_model(&model.source, &worker->scratch, &worker->contents, &parsed);
    Viewpoint from = worker_viewpoint(worker, choices, model.project, model.source.location);
    *scene = scene_of_model(&worker->scratch, &from, &parsed, texture_side);
    return failure;
}

Failure read_motion(Worker *worker, const Choices *choices, Side model, Bytes name, const Motion **motion)
{
    Model parsed = {0};
    Failure failure = source_read_model(&model.source, &worker->scratch, &worker->contents, &parsed);
    Viewpoint from = worker_viewpoint(worker, choices, model.project, model.source.location);
    *motion = motion_of_model(&worker->scratch, &from, &parsed, name);
    return failure;
}

static bool is_about(const Finding *finding, const char *noun)
{
    return finding->subject.noun && strcmp(finding->subject.noun, noun) == 0;
}

bool is_fault_in_motion(const Finding *finding)
{
    bool has_bone = finding->marks.counts[ELEMENT_BONE];
    return finding->marks.has_frame || (has_bone && is_about(finding, w3d_object_of_kind(W3D_ANIMATION).noun));
}

uint32_t frame_at_fault(const Motion *motion, const Finding *fault)
{
    uint32_t frame = fault && fault->marks.frame > motion->first_frame ? fault->marks.frame : motion->first_frame;
    return frame < motion_last_frame(motion) ? frame : motion_last_frame(motion);
}

const Source *pose_at_fault(Worker *worker, const Choices *choices, Side model, const Finding *fault,
                            uint32_t texture_side, const ModelScene **scene)
{
    const ProjectFile *user =
        (*scene)->parts.count ? NULL : model_of_skeleton(model.project, (*scene)->skeleton, model.source.location);
    const ModelScene *stand_in = NULL;
    bool stands_in = user &&
                     !read_scene(worker, choices, (Side){user->source, model.project}, texture_side, &stand_in) &&
                     stand_in->parts.count && stand_in->bones.count;
    const Motion *motion = NULL;
    if (read_motion(worker, choices, model, fault->subject.name, &motion) || !motion)
        return NULL;
    *scene = scene_posed(&worker->scratch, stands_in ? stand_in : *scene, motion, frame_at_fault(motion, fault));
    return stands_in ? &user->source : NULL;
}

static void mark_bone(Arena *arena, Shot *shot, Bytes name)
{
    Element *bone = ARENA_NEW(arena, Element);
    *bone = (Element){ELEMENT_BONE, .name = name};
    VECTOR_PUSH(arena, &shot->highlights, (Highlight){.items = bone, .count = 1});
}

/* Game data names parts and bones alike. For a name that the model lacks, it marks the bones whose names are near. */
static void mark_named(Arena *arena, Shot *shot, Bytes name)
{
    const ModelScene *scene = shot->scene;
    FOR_EACH(const ScenePart, part, scene->parts) {
        if (text_equal(part->name, name)) {
            VECTOR_PUSH(arena, &shot->highlights, (Highlight){name});
            return;
        }
    }
    Nearest nearest = {.wanted = name, .of_bones = true};
    for (size_t i = 1; i < scene->bones.count && i < MOST_BONES_COMPARED; i++)
        nearest_consider(&nearest, scene->bones.items[i].name);
    if (nearest.best.size)
        mark_bone(arena, shot, nearest.best);
    for (size_t i = 1; !text_equal(nearest.best, name) && i < scene->bones.count && i < MOST_BONES_COMPARED; i++) {
        if (text_equal(bytes_slice(scene->bones.items[i].name, 0, name.size), name))
            mark_bone(arena, shot, scene->bones.items[i].name);
    }
}

/* A finding on a change has no place in the file's bytes, so it knows a bone only as its subject. */
void mark_finding(Arena *arena, Shot *shot, const Finding *finding)
{
    Subject subject = finding->subject;
    bool is_part = subject_is_mesh(subject) || is_about(finding, w3d_object_of_kind(W3D_BOX).noun);
    VECTOR_PUSH(arena, &shot->highlights,
                (Highlight){is_part ? subject.name : NO_BYTES, finding->marks.kept.items, finding->marks.kept.count});
    if (is_about(finding, "bone") || is_about(finding, "joint"))
        mark_bone(arena, shot, subject.name);
    size_t sought = 0;
    FOR_EACH(const Element, element, finding->marks.kept) {
        if (element->kind == ELEMENT_PART)
            VECTOR_PUSH(arena, &shot->highlights, (Highlight){element->name});
        else if (element->kind == ELEMENT_NAME && finding->line && sought++ < MOST_NAMES_SOUGHT)
            mark_named(arena, shot, element->name);
    }
}
