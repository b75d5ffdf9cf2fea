/* A scene for a program that draws it itself, such as a web page. docs/pictures.md describes the layout. */
#pragma once

#include "scene/scene.h"
#include "scene/users.h"

/* `fitting` may be NULL. */
void scene_export(const ModelScene *scene, const FittingAnimations *fitting, Buffer *out);
