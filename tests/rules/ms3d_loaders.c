#include "tests/support/ms3d_cases.h"

#define ASSIMP "--ms3d-target assimp"
#define IRRLICHT "--ms3d-target irrlicht"

CHEST_WITH(version_3)
{
    draft->version = 3;
}

CHEST_WITH(interleaved)
{
    DraftTriangle second = draft->triangles.items[1];
    draft->triangles.items[1] = draft->triangles.items[2];
    draft->triangles.items[2] = second;
    draft->groups.items[0].triangles.items[1] = 2;
    draft->groups.items[1].triangles.items[0] = 1;
}

CHEST_WITH(interleaved_in_one_buffer)
{
    draft_interleaved(draft);
    draft->groups.items[1].material = -1;
}

CHEST_WITH(no_material)
{
    draft->groups.items[1].material = -1;
}

CHEST_WITH(vertex_extras_3)
{
    draft->vertex_extras_version = 3;
}

CHEST_WITH(vertex_extras_3_in_use)
{
    draft->vertex_extras_version = 3;
    draft->vertices.items[7].free_use[1] = 5;
}

CHEST_WITH(model_comment)
{
    draft->model_comment = "A chest";
}

CHEST_WITH(comments)
{
    PUSH(draft->group_comments, (DraftComment){1, "opens"});
    PUSH(draft->group_comments, (DraftComment){0, "heavy"});
    PUSH(draft->joint_comments, (DraftComment){1, "creaks"});
    draft_model_comment(draft);
}

CHEST_WITH(blended)
{
    draft->vertices.items[4] = (DraftVertex){{0, 0, 1}, 1, {0, -1, -1}, {60, 40, 0}};
}

static void grow(Ms3dDraft *draft, size_t vertices, size_t triangles, size_t keys)
{
    while (draft->vertices.count < vertices)
        draft->triangles.items[3].vertices[2] = draft_vertex(draft, (Vec3){1, 1, 1}, 1);
    while (draft->triangles.count < triangles)
        draft_triangle(draft, 1, 4, 5, 6);
    while (draft->joints.items[0].rotations.count < keys)
        draft_key(draft, &draft->joints.items[0].rotations, (float)++draft->frames);
}

CHEST_WITH(high_vertex)
{
    grow(draft, 32769, 0, 0);
}

CHEST_WITH(high_triangle)
{
    grow(draft, 0, 32769, 0);
}

CHEST_WITH(many_keys)
{
    grow(draft, 0, 0, 32768);
}

CHEST_WITH(at_signed_limits)
{
    grow(draft, 32768, 32768, 32767);
}

CHEST_WITH(animation_only)
{
    draft->vertices.count = draft->triangles.count = draft->groups.count = 0;
}

CHEST_WITH(commented_lid)
{
    PUSH(draft->group_comments, (DraftComment){1, "opens"});
}

CHEST_WITH(empty_group)
{
    draft_group(draft, "Lid", 1);
    draft->groups.items[2] = draft->groups.items[1];
    draft->groups.items[1] = (DraftGroup){.name = "Lock"};
    draft->triangles.items[2].group = draft->triangles.items[3].group = 2;
    PUSH(draft->group_comments, (DraftComment){2, "opens"});
}

CHEST_WITH(commented_empty_group)
{
    int lock = (int)draft_group(draft, "Lock", 1);
    PUSH(draft->group_comments, (DraftComment){lock, "marker"});
}

CHEST_WITH(no_keys)
{
    FOR_EACH(DraftJoint, joint, draft->joints)
        joint->rotations.count = joint->positions.count = 0;
}

static const Case cases[] = {
    {"ms3d/version-3", version_3, "the file has version 3, not 4", .options = "--ms3d-target blender"},
    {"ms3d/triangle-order", interleaved, "triangle 1 of group Lid is stored among those of group Body (and 1 more)",
     .options = IRRLICHT, .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/triangle-order", interleaved_in_one_buffer, .variant = "one-buffer", .options = IRRLICHT, .passes = true},
    {"ms3d/group-without-material", no_material, "group Lid has no material, and would get Wood", .options = IRRLICHT,
     .elements = "triangles:[2,3]"},
    {"ms3d/vertex-extras-3", vertex_extras_3, "sub-version 3, not 2", .options = IRRLICHT, .repair = REPAIR_SAFE,
     .restores = chest},
    {"ms3d/vertex-extras-3", vertex_extras_3_in_use, "sub-version 3, not 2", "in-use", .options = IRRLICHT,
     .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/part-comment", comments, "group 1 has a comment (and 2 more)", .options = ASSIMP, .repair = REPAIR_UNSAFE,
     .restores = model_comment},
    {"ms3d/model-comment", model_comment, "the model has a comment", .options = "--ms3d-target mm3d",
     .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/model-comment", commented_lid, .variant = "on-a-group", .options = "--ms3d-target mm3d", .passes = true},
    {"ms3d/blended-weights", blended, "vertex 4 follows more joints than its first", .options = ASSIMP},
    {"ms3d/over-signed-limit", high_vertex, "triangle 3 uses vertex 32768, but assimp stops at 32767",
     .options = ASSIMP},
    {"ms3d/over-signed-limit", high_triangle, "there are 32769 triangles", "triangles", .options = ASSIMP},
    {"ms3d/over-signed-limit", many_keys, "joint Base has 32768 rotation keys", "keys", .options = ASSIMP},
    {"ms3d/over-signed-limit", at_signed_limits, .variant = "at-limit", .options = ASSIMP, .passes = true},
    {"ms3d/no-groups", animation_only, "the file has no groups", .options = ASSIMP},
    {"ms3d/empty-group", empty_group, "group Lock (1) has no triangles", .options = ASSIMP, .repair = REPAIR_UNSAFE,
     .restores = commented_lid},
    {"ms3d/empty-group", commented_empty_group, "group Lock (2) has no triangles", "commented", .options = ASSIMP},
    {"ms3d/joints-without-keys", no_keys, "the file has 2 joints, but no keys", .options = ASSIMP},
};

int main(void)
{
    return RUN_CASES(cases);
}
