/* The files of a project that are made for one skeleton. Asking reads the outline of every model. */
#pragma once

#include "project/project.h"
#include "scene/scene.h"

typedef struct FittingAnimation {
    Bytes name; /* in full; empty in MS3D */
    const ProjectFile *file;
    const char *path; /* as the caller would name the file */
} FittingAnimation;

typedef VECTOR(FittingAnimation) FittingAnimations;

/* One for each loose file that has any, without its `path`. */
FittingAnimations animations_of_skeleton(Arena *arena, const Project *project, Bytes skeleton);

/* The model whose name starts most like the animation's file, or NULL if there is none. */
const ProjectFile *model_of_skeleton(const Project *project, Bytes skeleton, const char *animation_file);

/* A scene for a program that draws it itself, such as a web page. docs/pictures.md describes the layout. */

/* `fitting` may be NULL. */
void scene_export(const ModelScene *scene, const FittingAnimations *fitting, const char *skin, Buffer *out);
