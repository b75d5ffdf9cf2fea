/* A skin whose skeleton and texture only the base game has, under each kind of base that is text. */
#include "tests/support/cases.h"

static void add_soldier(Scene *scene, uint32_t bone)
{
    Node *file = scene_file(scene, "man.w3d");
    Node *skin = add_mesh(file, "MAN", "SKIN");
    add_texture(skin, "wood.tga");
    add_influences(skin, bone);
    add_part(node_find(add_hlod(file, "MAN", "MAN_SKL"), W3D_HLOD_LOD_ARRAY), "MAN.SKIN", 0);
    scene_text(scene, "retail.manifest",
               "w3dlint manifest 1\nmodel crate.w3d partial\n  mesh CRATE.BODY needs 2\n  hlod CRATE on MAN_SKL\n"
               "    part CRATE.BODY 1\nmodel man_skl.w3d\n  skeleton MAN_SKL\n    bone ROOTTRANSFORM -\n"
               "    bone B%20SPINE 0\nfile wood.dds\nend\n");
    scene_text(scene, "retail.csv",
               "relPath,size,md5,sha256\r\nArt/W3D/Man_SKL.W3D,1,,\r\n\"Art/Textures/wood.dds\",1,,\r\n");
}

static void fitting(Scene *scene)
{
    add_soldier(scene, 1);
}

static void beyond(Scene *scene)
{
    add_soldier(scene, 2);
}

static const char manifest[] = "[w3dlint]\nbase = retail.manifest\n";
static const char list[] = "[w3dlint]\nbase = retail.csv\n";

static const Case cases[] = {
    {NULL, fitting, .variant = "manifest", .settings = manifest},
    {"ref/skin-bone-out-of-range", beyond, "MAN_SKL", "manifest", manifest},
    {"ref/skin-bone-out-of-range", beyond, .variant = "retail-list", .settings = list, .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
