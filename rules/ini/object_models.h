/* An object as its behaviours meet it: they ask all its Draw modules for a bone, each in the state that it is in. */
#pragma once

#include "rules/ini/states.h"

typedef VECTOR(const Rig *) Rigs;

typedef struct ObjectModel {
    const IniBlock *block;
    const IniBlock *logic; /* which has its behaviours: itself, or the object that it reskins */
    const Drawing *drawings;
    size_t drawing_count;
} ObjectModel;

typedef VECTOR(ObjectModel) ObjectModels;

/* The objects of Generals and Zero Hour that show a model of the project, and whose modules are all in sight. */
ObjectModels object_models_of(Lint *lint, const GameData *data);

/* The models that it shows then, starting with one of the project's. Empty if it has none such, or one that is not
 * known and so may have any bone. */
Rigs rigs_when(Lint *lint, const ObjectModel *object_model, Condition condition);

bool is_kind_of(const ObjectModel *object_model, const char *kind);

/* The first that has a bone or part of exactly that name, or NULL. */
const Rig *rig_with(Rigs rigs, Bytes name);

/* The runs of all of them add up. */
uint32_t total_run(Lint *lint, Rigs rigs, Bytes name);
