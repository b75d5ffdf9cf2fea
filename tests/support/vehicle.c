#include "tests/support/vehicle.h"

#include "base/text.h"
#include "tests/support/containers.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/test.h"

Node *add_rigged_model(Scene *scene, const char *name, const char *bones)
{
    Node *file = add_model(scene, formatted("%s.w3d", name));
    add_mesh_attributes(node_find(file, W3D_MESH), COLLIDES_WITH_SHOTS);
    Node *box = add_box(file, formatted("%s.WORLDBOX", name));
    set_u32(box, BOX_ATTRIBUTES, BOX_IS_ORIENTED | COLLIDES_PHYSICALLY);
    node_move_before(box, node_find(file, W3D_HLOD));
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), formatted("%s.WORLDBOX", name), 0);
    uint32_t last = 0;
    for (Bytes rest = text_of(bones); rest.size;) {
        Bytes bone = text_next(&rest, ',');
        bool hangs = text_starts_with(bone, ">");
        last = add_bone(node_find(file, W3D_HIERARCHY), arena_string(test_arena(), bytes_from(bone, hangs)),
                        hangs ? last : 0, (Vec3){1, 0, 0});
    }
    return file;
}
