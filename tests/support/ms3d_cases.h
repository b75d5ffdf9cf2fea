/* For corpus cases that change the sound MS3D chest. */
#pragma once

#include "tests/support/cases.h"
#include "tests/support/ms3d_builder.h"

/* Defines a Build that writes chest.ms3d. The function body that follows changes `draft` first. */
#define CHEST_WITH(name)                                                                                               \
    static void draft_##name(Ms3dDraft *draft);                                                                        \
    static void name(Scene *scene)                                                                                     \
    {                                                                                                                  \
        Ms3dDraft *draft = draft_chest();                                                                              \
        draft_##name(draft);                                                                                           \
        add_ms3d(scene, "chest.ms3d", draft);                                                                          \
    }                                                                                                                  \
    static void draft_##name(Ms3dDraft *draft)

static inline void chest(Scene *scene)
{
    add_ms3d(scene, "chest.ms3d", draft_chest());
}

/* Where its sections start. */
enum {
    CHEST_VERTICES = 14,
    CHEST_TRIANGLES = 136,
    CHEST_GROUPS = 418,
    CHEST_MATERIALS = 500,
    CHEST_ANIMATION = 1224,
    CHEST_JOINTS = 1236,
    CHEST_COMMENTS = 1552,
    CHEST_VERTEX_EXTRAS = 1572,
    CHEST_JOINT_EXTRAS = 1656,
    CHEST_MODEL_EXTRAS = 1684,
    CHEST_SIZE = 1700,
};

#define PUSH(vector, ...) VECTOR_PUSH(test_arena(), &(vector), __VA_ARGS__)
