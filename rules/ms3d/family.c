#include "rules/ms3d/family.h"

void mark_group(Lint *lint, const Ms3dFile *file, const Ms3dGroup *group)
{
    for (uint32_t i = 0; i < group->triangles.count; i++) {
        uint32_t triangle = ms3d_listed_triangle(group, i);
        if (triangle < file->triangles.count)
            mark(lint, (Element){ELEMENT_TRIANGLE, triangle});
    }
}

void splice_buffer(Lint *lint, Bytes old, Buffer *replacement)
{
    edit_splice(lint, NULL, old, buffer_bytes(replacement));
    buffer_release(replacement);
}

void change_text(Lint *lint, const char *what, Bytes field, Bytes text)
{
    describe_change(lint, "%s: %s -> %s", what, shown(lint, text_in(field)), shown(lint, text));
    Buffer padded = {0};
    buffer_append(&padded, text);
    buffer_zeros(&padded, field.size - text.size);
    splice_buffer(lint, field, &padded);
}

void change_to_none(Lint *lint, const char *what, Bytes field)
{
    describe_change(lint, "%s: %d -> %d", what, bytes_i8(field, 0), MS3D_NONE);
    edit_overwrite(lint, field, (Bytes){&(const uint8_t){(uint8_t)MS3D_NONE}, 1});
}
