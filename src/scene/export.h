/* A scene for a program that draws it itself, such as a web page. docs/pictures.md describes the layout. */
#pragma once

#include "scene/scene.h"

void scene_export(const ModelScene *scene, Buffer *out);
