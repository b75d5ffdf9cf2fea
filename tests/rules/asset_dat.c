#include "tests/support/asset_dat.h"
#include "tests/support/cases.h"
#include "tests/support/images.h"

static Node *crate(Scene *scene)
{
    Node *file = add_model(scene, "art/w3d/cr/crate.w3d");
    add_channel(add_animation(file, "CRATE", "CRATE", 2), 1, 0);
    return file;
}

static void add_listed_mesh(Node *file, const char *name)
{
    add_mesh(file, "CRATE", name);
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), formatted("CRATE.%s", name), 0);
}

static void fresh(Scene *scene)
{
    crate(scene);
    add_asset_dat(scene);
}

/* Retail's copy is listed first, and a builder has dropped a space from a name. */
static void merged(Scene *scene)
{
    add_model(scene, "retail/CRATE.W3D");
    Node *file = crate(scene);
    add_listed_mesh(file, "THELID");
    add_asset_dat(scene);
    scene->items++;
    scene->count--;
    VECTOR_UNSHARE(test_arena(), scene);
    set_name(node_find_later(file, W3D_MESH_HEADER3, 1), MESH_NAME, "the lid", NAME_SIZE);
    set_name(node_find_later(file, W3D_HLOD_SUB_OBJECT, 1), 4, "CRATE.the lid", FULL_NAME_SIZE);
}

/* The index has ".FLOOR". */
static void no_container(Scene *scene)
{
    add_mesh(scene_file(scene, "floor.w3d"), "", "FLOOR");
    add_asset_dat(scene);
}

/* The builder has dropped the tab, so that it lists two meshes under one name. */
static void trailing_tab(Scene *scene)
{
    Node *file = crate(scene);
    add_listed_mesh(file, "LID");
    add_listed_mesh(file, "LID");
    add_asset_dat(scene);
    set_name(node_find_later(file, W3D_MESH_HEADER3, 2), MESH_NAME, "LID\t", NAME_SIZE);
    set_name(node_find_later(file, W3D_HLOD_SUB_OBJECT, 2), 4, "CRATE.LID\t", FULL_NAME_SIZE);
}

static void unlisted(Scene *scene)
{
    fresh(scene);
    add_model(scene, "art/w3d/ba/barrel.w3d");
}

static void wooden_crate(Scene *scene, const char *listed)
{
    add_texture(node_find(crate(scene), W3D_MESH), "wood.tga");
    add_dds(scene, "art/wood.dds", 4, 4);
    add_asset_dat_with_texture(scene, listed);
}

static void unlisted_texture(Scene *scene)
{
    wooden_crate(scene, NULL);
}

static void listed_texture(Scene *scene)
{
    wooden_crate(scene, "wood.tga");
}

static void grown(Scene *scene)
{
    Node *file = crate(scene);
    add_asset_dat(scene);
    add_bone(node_find(file, W3D_HIERARCHY), "LID", 1, (Vec3){0, 0, 1});
}

static void new_object(Scene *scene)
{
    Node *file = add_model(scene, "crate.w3d");
    add_asset_dat(scene);
    add_channel(add_animation(file, "CRATE", "CRATE", 2), 1, 0);
}

static void lost_object(Scene *scene)
{
    Node *file = crate(scene);
    add_asset_dat(scene);
    node_remove(node_find(file, W3D_ANIMATION));
}

static void index_of_size(Scene *scene, size_t size)
{
    crate(scene);
    node_resize(add_asset_dat(scene), size);
}

static void cut_in_entry(Scene *scene)
{
    index_of_size(scene, 60);
}

static void cut_in_header(Scene *scene)
{
    index_of_size(scene, 10);
}

static void cut_at_end(Scene *scene)
{
    crate(scene);
    Node *index = add_asset_dat(scene);
    node_resize(index, index->data.count - 1);
}

static void other_version(Scene *scene)
{
    crate(scene);
    set_u32(add_asset_dat(scene), 4, 0x103);
}

static void pointer(Scene *scene)
{
    crate(scene);
    scene_text(scene, "ASSET.DAT", "version https://git-lfs.github.com/spec/v1\n");
}

static void empty_index(Scene *scene)
{
    index_of_size(scene, 0);
}

static void open_material(Scene *scene)
{
    Node *name = node_find(crate(scene), W3D_VERTEX_MATERIAL_NAME);
    node_resize(name, name->data.count - 1);
}

static void repair_would_move_chunks(Scene *scene)
{
    open_material(scene);
    add_asset_dat(scene);
}

static void repair_of_unlisted_model(Scene *scene)
{
    add_asset_dat(scene);
    open_material(scene);
}

/* The repair changes no size, so the index still matches. */
static void repair_moves_nothing(Scene *scene)
{
    set_u32(node_find(crate(scene), W3D_MATERIAL_INFO), 0, 2);
    add_asset_dat(scene);
}

static void beyond_repair(Scene *scene)
{
    set_u32(node_find(crate(scene), W3D_PIVOTS), PIVOT_SIZE + PIVOT_PARENT, 1);
    add_asset_dat(scene);
}

static const Case cases[] = {
    {NULL, fresh, .variant = "asset-dat"},
    {"ref/asset-dat-unlisted", unlisted, "asset.dat does not list this file", .repair = REPAIR_SAFE},
    {"ref/asset-dat-unlisted", unlisted_texture, "asset.dat does not list art/wood.dds", "texture",
     .repair = REPAIR_SAFE},
    {"ref/asset-dat-unlisted", listed_texture, .variant = "listed-texture", .passes = true},
    {"ref/asset-dat-stale", grown,
     "asset.dat has its skeleton CRATE as 180 bytes at offset 0, but it is 240 bytes at 0", .repair = REPAIR_SAFE},
    {"ref/asset-dat-stale", new_object, "does not list its animation CRATE.CRATE", "new-object", .repair = REPAIR_SAFE},
    {"ref/asset-dat-stale", lost_object, "lists CRATE.CRATE in this file, which no longer has it", "lost-object",
     .repair = REPAIR_SAFE},
    {"ref/asset-dat-stale", merged, .variant = "merged", .passes = true},
    {"ref/asset-dat-stale", no_container, .variant = "no-container", .passes = true},
    {"ref/asset-dat-stale", trailing_tab, .variant = "tab", .passes = true},
    {"ref/asset-dat-unreadable", cut_in_entry, "it ends within entry 1 of 1"},
    {"ref/asset-dat-unreadable", cut_in_header, "it ends within its header", "header"},
    {"ref/asset-dat-unreadable", cut_at_end, "it ends within dependency record 1 of 1", "end"},
    {"ref/asset-dat-unreadable", other_version, "its version is 0x103", "version"},
    {"ref/asset-dat-unreadable", pointer, "it is a Git LFS pointer", "lfs"},
    {"ref/asset-dat-unreadable", empty_index, "does not start with ALAE", "empty"},
    {"name/string-unterminated", repair_would_move_chunks, "Paint", "under-asset-dat", .repair = REPAIR_SAFE},
    {"pivot/cycle", beyond_repair, "is its own parent", "under-asset-dat"},
    {"material/pass-count", repair_moves_nothing, "2", "under-asset-dat", .repair = REPAIR_SAFE, .restores = fresh},
    {"name/string-unterminated", repair_of_unlisted_model, "Paint", "beside-asset-dat", .repair = REPAIR_SAFE},
};

int main(void)
{
    return RUN_CASES(cases);
}
