/* Joints, keys and weights. */
#include "tests/support/ms3d_cases.h"

CHEST_WITH(missing_parent)
{
    draft->joints.items[1].parent = "Pelvis";
}

CHEST_WITH(parent_in_capitals)
{
    draft->joints.items[1].parent = "BASE";
}

CHEST_WITH(own_parent)
{
    draft->joints.items[1].parent = "Hinge";
}

CHEST_WITH(cycle)
{
    draft->joints.items[0].parent = "Hinge";
}

CHEST_WITH(child_first)
{
    draft_joint(draft, "Floor", "");
    draft->joints.items[0].parent = "Floor";
}

CHEST_WITH(same_name)
{
    draft_joint(draft, "Hinge", "Base");
}

CHEST_WITH(same_name_in_capitals)
{
    draft_joint(draft, "HINGE", "Base");
}

CHEST_WITH(no_name)
{
    draft->joints.items[1].name = "";
}

CHEST_WITH(keys_swapped)
{
    DraftKey *keys = draft->joints.items[1].positions.items;
    DraftKey first = keys[0];
    keys[0] = keys[1];
    keys[1] = first;
}

CHEST_WITH(key_repeated)
{
    draft_key(draft, &draft->joints.items[0].rotations, 10);
}

CHEST_WITH(no_rate)
{
    draft->frame_rate = 0;
}

CHEST_WITH(no_frames)
{
    draft->frames = 0;
}

CHEST_WITH(still)
{
    draft->frame_rate = 0;
    draft->frames = 0;
    FOR_EACH(DraftJoint, joint, draft->joints)
        joint->rotations.count = joint->positions.count = 0;
}

CHEST_WITH(key_before_zero)
{
    draft->joints.items[1].rotations.items[0].time = -1;
}

CHEST_WITH(key_at_zero)
{
    draft->joints.items[1].rotations.items[0].time = 0;
}

CHEST_WITH(key_rounds_to_first)
{
    draft->joints.items[1].rotations.items[0].time = 0.5F / draft->frame_rate;
}

CHEST_WITH(too_few_frames)
{
    draft->frames = 9;
}

CHEST_WITH(joint_out_of_range)
{
    draft->vertices.items[4].joint = 2;
}

CHEST_WITH(extra_joint_out_of_range)
{
    draft->vertices.items[4].extra_joints[2] = -7;
}

CHEST_WITH(loose_vertices)
{
    draft->vertices.items[4].joint = draft->vertices.items[6].joint = -1;
}

CHEST_WITH(loose_vertex)
{
    draft->vertices.items[4].joint = -1;
}

/* Vertex 4 follows Hinge, and here also `second`. */
static void blend(Ms3dDraft *draft, int second, uint32_t own_weight, uint32_t second_weight)
{
    DraftVertex *vertex = &draft->vertices.items[4];
    vertex->extra_joints[0] = second;
    vertex->weights[0] = own_weight;
    vertex->weights[1] = second_weight;
}

CHEST_WITH(blended)
{
    blend(draft, 0, 60, 40);
}

CHEST_WITH(overweight)
{
    blend(draft, 0, 120, 80);
}

CHEST_WITH(rounded_up)
{
    blend(draft, 0, 62, 41);
}

CHEST_WITH(underweight)
{
    blend(draft, 0, 30, 20);
}

CHEST_WITH(rounded_down)
{
    blend(draft, 0, 58, 39);
}

CHEST_WITH(weighted_without_joint)
{
    blend(draft, -1, 100, 0);
    draft->vertices.items[4].joint = -1;
}

CHEST_WITH(gap)
{
    blend(draft, -1, 60, 0);
    draft->vertices.items[4].extra_joints[1] = 0;
    draft->vertices.items[4].weights[2] = 40;
}

CHEST_WITH(gap_before_remainder)
{
    blend(draft, -1, 60, 0);
    draft->vertices.items[4].extra_joints[2] = 0;
}

CHEST_WITH(old_weights)
{
    blend(draft, 0, 60, 40);
    draft->vertex_extras_version = 1;
}

static const Case cases[] = {
    {"ms3d/missing-parent", missing_parent, "joint Hinge has the parent Pelvis, but no joint has that name"},
    {"ms3d/missing-parent", parent_in_capitals, .variant = "other-case", .passes = true},
    {"ms3d/parent-case", parent_in_capitals, "has the parent BASE, but that joint is spelled Base",
     .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/joint-cycle", cycle, "joint Base is its own ancestor, through Hinge (and 1 more)"},
    {"ms3d/joint-cycle", own_parent, "joint Hinge is its own parent", "own-parent"},
    {"ms3d/parent-order", child_first, "joint Base (0) comes before its parent Floor (2)"},
    {"ms3d/parent-order", cycle, .variant = "cycle", .passes = true},
    {"ms3d/duplicate-joint", same_name, "joints 1 and 2 are both named Hinge"},
    {"ms3d/duplicate-joint", same_name_in_capitals, .variant = "other-case", .passes = true},
    {"ms3d/unnamed-joint", no_name, "joint 1 has no name"},

    {"ms3d/key-order", keys_swapped, "position key 1 of joint Hinge is at 0.04 s, but the key before it is at 0.4 s",
     .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/duplicate-key", key_repeated, "rotation keys 1 and 2 of joint Base are both at 0.4 s"},
    {"ms3d/keys-without-frames", no_rate, "the frame rate is 0"},
    {"ms3d/keys-without-frames", no_frames, "the animation has 0 frames", "no-frames"},
    {"ms3d/keys-without-frames", still, .variant = "no-keys", .passes = true},
    {"ms3d/key-before-start", key_before_zero, "1 key lies before frame 1; joint Hinge has one at frame -25"},
    {"ms3d/key-before-start", key_at_zero, "has one at frame 0", "frame-0", .severity = SEVERITY_INFO},
    {"ms3d/key-before-start", key_at_zero, "has one at frame 0", "mm3d", .options = "--ms3d-target mm3d"},
    {"ms3d/key-before-start", key_rounds_to_first, .variant = "at-limit", .passes = true},
    {"ms3d/key-after-end", too_few_frames, "4 keys lie after the last frame, 9; joint Base has one at frame 10",
     .repair = REPAIR_UNSAFE, .restores = chest, .elements = "bones:[Base,Hinge]"},
    {"ms3d/key-after-end", chest, .variant = "at-limit", .passes = true},
    {"ms3d/key-between-frames", key_rounds_to_first, "1 key lies between frames; joint Hinge has one at frame 0.5"},

    {"ms3d/joint-out-of-range", joint_out_of_range, "vertex 4 follows joint 2, but the file has 2 joints",
     .repair = REPAIR_UNSAFE, .restores = loose_vertex},
    {"ms3d/joint-out-of-range", extra_joint_out_of_range, "vertex 4 follows joint -7", "extra", .repair = REPAIR_UNSAFE,
     .restores = chest},
    {"ms3d/weights-too-high", overweight, "the weights of vertex 4 add up to 200 of 100", .repair = REPAIR_UNSAFE,
     .restores = blended},
    {"ms3d/weights-too-high", rounded_up, .variant = "at-limit", .passes = true},
    {"ms3d/weight-without-joint", underweight, "vertex 4 gives 50 of its weight of 100 to no joint",
     .repair = REPAIR_UNSAFE, .restores = blended},
    {"ms3d/weight-without-joint", rounded_down, .variant = "at-limit", .passes = true},
    {"ms3d/weight-without-joint", weighted_without_joint, .variant = "no-joint-at-all", .passes = true},
    {"ms3d/weight-gap", gap, "vertex 4 uses slot 3 of its joints, but not slot 2", .repair = REPAIR_UNSAFE,
     .restores = blended},
    {"ms3d/weight-gap", gap_before_remainder, "uses slot 4", "remainder", .repair = REPAIR_UNSAFE, .restores = blended},
    {"ms3d/ambiguous-weights", old_weights, "vertex 4 has weights in sub-version 1"},
    {"ms3d/partly-skinned", loose_vertex, "no joint moves 1 of the 8 vertices"},
    {"ms3d/partly-skinned", loose_vertices, "2 of the 8", "two", .elements = "vertices:[4,6]"},
};

int main(void)
{
    return RUN_CASES(cases);
}
