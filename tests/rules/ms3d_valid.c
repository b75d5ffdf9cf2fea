/* Every version of the format, and every way in which the tail can be written. */
#include "tests/support/ms3d_cases.h"

static void version_3(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->version = 3;
    draft->comments_version = 0;
    add_ms3d(scene, "chest.ms3d", draft);
}

static void version_4(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->comments_version = 0;
    add_ms3d(scene, "chest.ms3d", draft);
}

static void smallest(Scene *scene)
{
    Ms3dDraft *draft = draft_empty();
    draft->comments_version = 0;
    assert_int_equal(node_bytes(add_ms3d(scene, "nothing.ms3d", draft)).size, 36);
}

static void comments(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    PUSH(draft->group_comments, (DraftComment){1, "opens"});
    PUSH(draft->material_comments, (DraftComment){0, "oak"});
    PUSH(draft->joint_comments, (DraftComment){1, "creaks"});
    draft->model_comment = "A chest";
    draft->vertex_extras_version = 0;
    add_ms3d(scene, "chest.ms3d", draft);
}

static void vertex_extras_1(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->vertex_extras_version = 1;
    draft->joint_extras_version = 0;
    add_ms3d(scene, "chest.ms3d", draft);
}

static void add_blended(Scene *scene, uint32_t version)
{
    Ms3dDraft *draft = draft_chest();
    draft->vertex_extras_version = version;
    draft->vertices.items[4] = (DraftVertex){{0, 0, 1}, 1, {0, -1, -1}, {60, 40, 0}, {7, 9}};
    add_ms3d(scene, "chest.ms3d", draft);
}

static void vertex_extras_2(Scene *scene)
{
    add_blended(scene, 2);
}

static void vertex_extras_3(Scene *scene)
{
    add_blended(scene, 3);
}

static void joint_extras(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->model_extras_version = 0;
    add_ms3d(scene, "chest.ms3d", draft);
}

static const Case cases[] = {
    {NULL, version_3, .variant = "ms3d-version-3"},
    {NULL, version_4, .variant = "ms3d-version-4"},
    {NULL, smallest, .variant = "ms3d-smallest"},
    {NULL, comments, .variant = "ms3d-comments"},
    {NULL, vertex_extras_1, .variant = "ms3d-vertex-extras-1"},
    {NULL, vertex_extras_2, .variant = "ms3d-vertex-extras-2"},
    {NULL, vertex_extras_3, .variant = "ms3d-vertex-extras-3"},
    {NULL, joint_extras, .variant = "ms3d-joint-extras"},
    {NULL, chest, .variant = "ms3d-every-loader",
     .options = "--ms3d-target assimp --ms3d-target irrlicht --ms3d-target mm3d --ms3d-target blender"},
};

int main(void)
{
    return RUN_CASES(cases);
}
