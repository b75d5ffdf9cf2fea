/* Writes a manifest. It holds no offset, size or time, so a re-export that keeps the names changes no line. */
#include "project/manifest.h"

#include "base/text.h"
#include "project/manifest_words.h"

/* A blank, then the name as one word of printable ASCII. */
static void write_name(Buffer *out, Bytes name)
{
    buffer_print(out, name.size ? " " : " " MANIFEST_EMPTY_NAME);
    for (size_t i = 0; i < name.size; i++) {
        uint8_t byte = name.data[i];
        if (byte <= ' ' || byte > '~' || byte == '%' || byte == '"')
            buffer_format(out, "%%%02X", byte);
        else
            buffer_append(out, bytes_slice(name, i, 1));
    }
}

static void write_bone_number(Buffer *out, uint32_t bone)
{
    if (bone == UINT32_MAX)
        buffer_print(out, " -");
    else
        buffer_format(out, " %u", bone);
}

static void write_object(Buffer *out, const char *word, const OutlineObject *object)
{
    buffer_format(out, "  %s", word);
    write_name(out, object->name);
    if (object->skeleton.size) {
        buffer_print(out, " on");
        write_name(out, object->skeleton);
    }
    if (object->needs.count)
        buffer_format(out, " needs %u", object->needs.count);
    buffer_print(out, object->readable ? "\n" : " opaque\n");
    FOR_EACH(const OutlineBone, bone, object->bones) {
        buffer_print(out, "    bone");
        write_name(out, bone->name);
        write_bone_number(out, bone->parent);
        buffer_print(out, "\n");
    }
    FOR_EACH(const OutlinePart, part, object->parts) {
        buffer_format(out, "    %s", manifest_roles[part->role]);
        write_name(out, part->name);
        write_bone_number(out, part->bone);
        if (part->bone_name)
            write_name(out, text_of(part->bone_name));
        buffer_print(out, "\n");
    }
}

void manifest_begin(Buffer *out)
{
    buffer_format(out, MANIFEST_HEADER "%d\n", MANIFEST_VERSION);
}

void manifest_add(Buffer *out, Bytes name, const Outline *outline)
{
    buffer_print(out, outline ? "model" : "file");
    write_name(out, name);
    if (!outline) {
        buffer_print(out, "\n");
        return;
    }
    buffer_format(out, "%s%s\n", outline->whole ? "" : " partial", outline->from_later_game ? " later-game" : "");
    /* Objects keep their order, because the game takes the first of a name. Those without a name are left out. */
    FOR_EACH(const OutlineObject, object, outline->objects) {
        for (size_t i = 0; i < COUNT_OF(manifest_kinds); i++) {
            if (manifest_kinds[i].id == object->id && object->names != W3D_NAMESPACE_NONE)
                write_object(out, manifest_kinds[i].word, object);
        }
    }
}

void manifest_end(Buffer *out)
{
    buffer_print(out, "end\n");
}
