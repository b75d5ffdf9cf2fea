/* References from one file to another. These rules see outlines, not bytes. What a file shows alone is left to the
 * other families. */
#include "rules/ref/ref.h"

void about_outlined(Lint *lint, const OutlineObject *object)
{
    bool has_prefix = object->id == W3D_MESH || object->names == W3D_NAMESPACE_ANIMATIONS;
    Bytes own_name = text_after(object->name, '.');
    about(lint, object->noun, has_prefix && own_name.size ? own_name : object->name);
}
