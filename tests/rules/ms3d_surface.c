/* Groups, geometry, materials and texts. */
#include "tests/support/ms3d_cases.h"

#define NAME_OF_31 "abcdefghijklmnopqrstuvwxyz01234"

CHEST_WITH(stray_entry)
{
    draft->groups.items[1].triangles.items[1] = 4;
}

CHEST_WITH(unlisted)
{
    draft->groups.items[1].triangles.count = 1;
}

CHEST_WITH(listed_twice)
{
    PUSH(draft->groups.items[0].triangles, 3);
}

CHEST_WITH(homeless)
{
    draft_unlisted(draft);
    draft->triangles.items[3].group = 9;
}

CHEST_WITH(group_out_of_range)
{
    draft->triangles.items[3].group = 2;
}

CHEST_WITH(numbered_from_one)
{
    FOR_EACH(DraftTriangle, triangle, draft->triangles)
        triangle->group++;
}

CHEST_WITH(other_group)
{
    draft->triangles.items[3].group = 0;
}

CHEST_WITH(hidden)
{
    draft->groups.items[1].flags = 2;
    draft->triangles.items[0].flags = 2;
    draft->triangles.items[2].flags = 2;
}

CHEST_WITH(vertex_out_of_range)
{
    draft->triangles.items[1].vertices[2] = 8;
}

CHEST_WITH(lost_position)
{
    draft->vertices.items[5].position.y = NAN;
}

CHEST_WITH(lost_normal)
{
    draft->triangles.items[1].normals[2].x = INFINITY;
}

CHEST_WITH(lost_coordinate)
{
    draft->triangles.items[1].t.z = NAN;
}

CHEST_WITH(lost_opacity)
{
    draft->materials.items[0].opacity = NAN;
}

CHEST_WITH(lost_rate)
{
    draft->frame_rate = INFINITY;
}

CHEST_WITH(lost_pose)
{
    draft->joints.items[1].rotation.x = NAN;
}

CHEST_WITH(lost_key)
{
    draft->joints.items[1].positions.items[1].time = -INFINITY;
}

static void lost_current_frame(Scene *scene)
{
    set_f32(add_ms3d(scene, "chest.ms3d", draft_chest()), CHEST_ANIMATION + 4, NAN);
}

CHEST_WITH(zero_normal)
{
    for (int corner = 0; corner < 3; corner++)
        draft->triangles.items[0].normals[corner].z = 0;
}

CHEST_WITH(long_normal)
{
    draft->triangles.items[1].normals[2].z = 2;
}

CHEST_WITH(rounded_normal)
{
    draft->triangles.items[1].normals[2].z = 1.01F;
}

CHEST_WITH(repeated_vertex)
{
    uint32_t added = draft_triangle(draft, 1, 4, 5, 4);
    draft->triangles.items[added].normals[0].z = 0;
}

CHEST_WITH(on_a_line)
{
    draft_triangle(draft, 1, 4, 5, draft_vertex(draft, (Vec3){3, 0, 1}, 1));
}

CHEST_WITH(same_face)
{
    draft_triangle(draft, 1, 5, 6, 4);
}

CHEST_WITH(back_face)
{
    draft_triangle(draft, 1, 6, 5, 4);
}

CHEST_WITH(smoothing_33)
{
    draft->triangles.items[0].smoothing_group = 33;
}

CHEST_WITH(smoothing_32)
{
    draft->triangles.items[0].smoothing_group = 32;
}

CHEST_WITH(miscounted)
{
    draft->vertices.items[1].references_error = 3;
}

CHEST_WITH(loose_vertex)
{
    draft_vertex(draft, (Vec3){0, 0, 0}, 0);
}

/* Vertex 4 is used 301 times and stops at 255. Vertex 5 is used 302 times and wraps to 46. */
CHEST_WITH(busy_vertices)
{
    for (int i = 0; i < 300; i++)
        draft_triangle(draft, 1, 4, 5, 6);
    draft->vertices.items[5].references_error = 47;
}

CHEST_WITH(material_out_of_range)
{
    draft->groups.items[1].material = 2;
}

CHEST_WITH(negative_material)
{
    draft->groups.items[1].material = -2;
}

CHEST_WITH(no_material)
{
    draft->groups.items[1].material = -1;
}

CHEST_WITH(wild_values)
{
    draft->materials.items[0].diffuse.x = 255;
    draft->materials.items[0].shininess = -5;
}

CHEST_WITH(shiniest)
{
    draft->materials.items[0].shininess = 128;
}

CHEST_WITH(invisible)
{
    draft->materials.items[1].opacity = 0;
}

CHEST_WITH(absolute_path)
{
    draft->materials.items[0].texture = "C:\\Users\\art\\wood.bmp";
}

CHEST_WITH(rooted_path)
{
    draft->materials.items[0].alpha_map = "/srv/art/holes.bmp";
}

CHEST_WITH(bare_name)
{
    draft->materials.items[0].texture = "wood.bmp";
}

CHEST_WITH(backslash)
{
    draft->materials.items[0].texture = "maps\\wood..bmp";
}

CHEST_WITH(slash)
{
    draft->materials.items[0].texture = "maps/wood..bmp";
}

CHEST_WITH(climbing_path)
{
    draft->materials.items[0].texture = "..\\wood.bmp";
}

CHEST_WITH(long_joint_name)
{
    draft->joints.items[1].name = NAME_OF_31 "5";
}

CHEST_WITH(longest_parent_name)
{
    draft->joints.items[1].parent = NAME_OF_31;
}

CHEST_WITH(long_parent_name)
{
    draft->joints.items[1].parent = NAME_OF_31 "5";
}

CHEST_WITH(long_group_name)
{
    draft->groups.items[0].name = NAME_OF_31 "5";
}

CHEST_WITH(longest_group_name)
{
    draft->groups.items[0].name = NAME_OF_31;
}

CHEST_WITH(long_path)
{
    draft->materials.items[0].texture = formatted("%0124d.bmp", 0);
}

CHEST_WITH(accented_joint)
{
    draft->joints.items[1].name = "Charni\xE8re";
}

CHEST_WITH(accented_material)
{
    draft->materials.items[0].name = "Ch\xEAne";
}

static void leftovers(Scene *scene)
{
    set_bytes(add_ms3d(scene, "chest.ms3d", draft_chest()), CHEST_GROUPS + 10, text_of("secret"));
}

CHEST_WITH(same_names)
{
    draft->groups.items[1].name = "Body";
    draft->materials.items[1].name = "Wood";
}

CHEST_WITH(stray_comment)
{
    PUSH(draft->material_comments, (DraftComment){2, "oak"});
}

CHEST_WITH(second_comment)
{
    PUSH(draft->joint_comments, (DraftComment){1, "creaks"});
    PUSH(draft->joint_comments, (DraftComment){1, "oiled"});
}

/* One of ten equal triangles. */
CHEST_WITH(tenth_without_normals)
{
    for (int i = 0; i < 3; i++)
        draft_square(draft, 1, 1);
    draft_zero_normal(draft);
}

CHEST_WITH(long_root_name)
{
    draft->joints.items[0].name = NAME_OF_31 "5";
}

static const Case cases[] = {
    {"ms3d/triangle-out-of-range", stray_entry, "group Lid: it lists triangle 4, but there are only 4"},
    {"ms3d/group-coverage", unlisted, "no group lists triangle 3", .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/group-coverage", listed_twice, "triangle 3 is listed 2 times, first by group Body", "twice",
     .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/group-coverage", homeless, "no group lists triangle 3", "no-group-index"},
    {"ms3d/group-coverage", stray_entry, .variant = "stray-entry", .passes = true},
    {"ms3d/group-out-of-range", group_out_of_range, "triangle 3 has groupIndex 2, but the last group is 1",
     .repair = REPAIR_SAFE, .restores = chest},
    {"ms3d/group-out-of-range", numbered_from_one, "triangle 2 has groupIndex 2, but the last group is 1 (and 3 more)",
     "numbered-from-one", .repair = REPAIR_SAFE, .restores = chest},
    {"ms3d/group-out-of-range", homeless, "triangle 3 has groupIndex 9", "unlisted"},
    {"ms3d/group-mismatch", other_group, "triangle 3 is listed by group Lid (1), but its groupIndex says Body (0)",
     .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/group-mismatch", numbered_from_one, .variant = "numbered-from-one", .passes = true},
    {"ms3d/hidden", hidden, "group Lid is marked as hidden (and 1 more)", .elements = "triangles:[2,3,0]"},

    {"ms3d/vertex-out-of-range", vertex_out_of_range, "triangle 1 uses vertex 8, but there are only 8"},
    {"ms3d/not-finite", lost_position, "the position of vertex 5"},
    {"ms3d/not-finite", lost_normal, "a normal of triangle 1", "normal"},
    {"ms3d/not-finite", lost_coordinate, "a texture coordinate of triangle 1", "coordinate"},
    {"ms3d/not-finite", lost_opacity, "a value of material Wood", "material"},
    {"ms3d/not-finite", lost_rate, "the frame rate", "frame-rate"},
    {"ms3d/not-finite", lost_current_frame, "the current frame", "current-frame"},
    {"ms3d/not-finite", lost_pose, "the rest pose of joint Hinge", "pose"},
    {"ms3d/not-finite", lost_key, "a position key of joint Hinge", "key"},
    {"ms3d/normal-not-unit", zero_normal, "a normal of triangle 0 has length 0, not 1", .repair = REPAIR_UNSAFE,
     .restores = chest},
    {"ms3d/normal-not-unit", long_normal, "has length 2, not 1", "long", .severity = SEVERITY_INFO,
     .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/normal-not-unit", tenth_without_normals, "has length 0", "small-share", .severity = SEVERITY_INFO,
     .repair = REPAIR_UNSAFE},
    {"ms3d/normal-not-unit", rounded_normal, .variant = "at-limit", .passes = true},
    {"ms3d/normal-not-unit", repeated_vertex, .variant = "no-area", .passes = true},
    {"ms3d/degenerate-triangle", repeated_vertex, "triangle 4 uses one vertex twice"},
    {"ms3d/degenerate-triangle", on_a_line, "triangle 4 has no area", "line"},
    {"ms3d/degenerate-triangle", lost_position, .variant = "not-finite", .passes = true},
    {"ms3d/duplicate-triangle", same_face, "triangle 4 repeats triangle 2"},
    {"ms3d/duplicate-triangle", back_face, .variant = "two-sided", .passes = true},
    {"ms3d/smoothing-group-out-of-range", smoothing_33, "triangle 0 is in smoothing group 33, but the last is 32"},
    {"ms3d/smoothing-group-out-of-range", smoothing_32, .variant = "at-limit", .passes = true},
    {"ms3d/reference-count", miscounted, "vertex 1 has referenceCount 5, but is used by 2 corners",
     .repair = REPAIR_SAFE, .restores = chest},
    {"ms3d/reference-count", busy_vertices, .variant = "above-255", .passes = true},
    {"ms3d/unused-vertex", loose_vertex, "no triangle uses vertex 8"},
    {"ms3d/unused-vertex", vertex_out_of_range, .variant = "out-of-range", .passes = true},

    {"ms3d/material-out-of-range", material_out_of_range, "group Lid: it uses material 2, but the file has 2 materials",
     .repair = REPAIR_UNSAFE, .restores = no_material},
    {"ms3d/material-out-of-range", negative_material, "it uses material -2", "negative", .repair = REPAIR_UNSAFE},
    {"ms3d/material-value-out-of-range", wild_values,
     "material Wood: its diffuse colour has the value 255, outside 0 to 1", .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/material-value-out-of-range", shiniest, .variant = "at-limit", .passes = true},
    {"ms3d/invisible-material", invisible, "material Iron: its transparency is 0"},
    {"ms3d/unused-material", no_material, "no group uses material Iron (1)"},
    {"ms3d/absolute-path", absolute_path, "its texture has the absolute path C:\\Users\\art\\wood.bmp",
     .repair = REPAIR_UNSAFE, .restores = bare_name},
    {"ms3d/absolute-path", rooted_path, "its alpha map has the absolute path /srv", "alpha-map",
     .repair = REPAIR_UNSAFE},
    {"ms3d/unportable-path", backslash, "holds a backslash", .repair = REPAIR_UNSAFE, .restores = slash},
    {"ms3d/unportable-path", climbing_path, "climbs out of a folder", "climbing"},
    {"ms3d/unportable-path", absolute_path, .variant = "absolute", .passes = true},

    {"ms3d/unterminated-name", long_joint_name,
     "the joint name " NAME_OF_31 "5 fills all 32 bytes, but at most 31 fit"},
    {"ms3d/unterminated-name", long_parent_name, "the parent name", "parent"},
    {"ms3d/unterminated-name", long_path, "fills all 128 bytes, but at most 127 fit", "path"},
    {"ms3d/unterminated-name", long_group_name, "fills all 32 bytes", "group", .severity = SEVERITY_WARNING,
     .repair = REPAIR_UNSAFE, .restores = longest_group_name},
    {"ms3d/unterminated-name", longest_group_name, .variant = "at-limit", .passes = true},
    {"ms3d/missing-parent", longest_parent_name, "but no joint has that name", "longest-name"},
    {"ms3d/missing-parent", long_root_name, .variant = "unterminated-joint", .passes = true},
    {"ms3d/missing-parent", long_parent_name, .variant = "unterminated", .passes = true},
    {"ms3d/non-ascii-name", accented_joint, "the joint name Charni\\xe8re is not plain ASCII",
     .options = "--ms3d-target blender"},
    {"ms3d/non-ascii-name", accented_joint, "is not plain ASCII", "no-target", .severity = SEVERITY_INFO},
    {"ms3d/non-ascii-name", accented_material, "the name Ch\\xeane", "material", .options = "--ms3d-target blender",
     .severity = SEVERITY_INFO},
    {"ms3d/leftover-text", leftovers, "leftover bytes follow the name Body", .repair = REPAIR_UNSAFE,
     .restores = chest},
    {"ms3d/duplicate-name", same_names, "a second group is named Body (and 1 more)"},
    {"ms3d/stray-comment", stray_comment, "a comment is on material 2, but the file has 2 materials"},
    {"ms3d/stray-comment", second_comment, "joint 1 has a second comment", "second"},
};

int main(void)
{
    return RUN_CASES(cases);
}
