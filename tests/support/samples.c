#include "tests/support/samples.h"

#include "tests/support/test.h"

Bytes sample_bytes(const char *name, Sample sample)
{
    Scene scene = {0};
    Node *file = add_model(&scene, name);
    Node *pivots = node_find(file, W3D_PIVOTS);
    Node *material_name = node_find(file, W3D_VERTEX_MATERIAL_NAME);
    add_bone(node_find(file, W3D_HIERARCHY), "LID", sample == SAMPLE_WORSE ? 9 : 1, (Vec3){0, 0, 1});
    if (sample == SAMPLE_INFO)
        set_f32(pivots, PIVOT_TRANSLATION, 1);
    if (sample == SAMPLE_WARNING)
        set_f32(pivots, PIVOT_SIZE + PIVOT_TRANSLATION, INFINITY);
    if (sample == SAMPLE_ERROR || sample == SAMPLE_WORSE)
        set_u32(pivots, PIVOT_SIZE + PIVOT_PARENT, 9);
    if (sample == SAMPLE_REPAIRABLE)
        node_resize(material_name, material_name->data.count - 1);
    if (sample == SAMPLE_UNSAFE)
        set_f32(pivots, PIVOT_SIZE + PIVOT_ROTATION, 1);
    return node_bytes(file);
}

void write_sample(const char *folder, const char *name, Sample sample)
{
    write_bytes(folder, name, sample_bytes(name, sample));
}

bool holds_sample(const char *folder, const char *name, Sample sample)
{
    return bytes_equal(read_bytes(folder, name), sample_bytes(name, sample));
}
