#include "edit/order.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/text.h"
#include "store/kinds.h"

Bytes texture_name_stem(Bytes name)
{
    FileKind kind = kind_of_name(name);
    return kind_is_image(kind) || kind == KIND_ARTWORK ? name_stem(name) : name;
}

Bytes order_subject(const Order *order)
{
    return order->kinds & EDITS_OF_TEXTURES ? texture_name_stem(path_bare_name(order->old)) : order->old;
}

static Bytes model_name_stem(Bytes name)
{
    return kind_is_model(kind_of_name(name)) ? name_stem(name) : name;
}

/* Completes "the name ...". */
static const char *objection_to(Bytes name, bool names_file)
{
    static const char devices[] = "CON PRN AUX NUL COM1 COM2 COM3 COM4 COM5 COM6 COM7 COM8 COM9 "
                                  "LPT1 LPT2 LPT3 LPT4 LPT5 LPT6 LPT7 LPT8 LPT9";
    if (path_bare_name(name).size < name.size)
        return "holds a path; give the name alone";
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] < ' ' || name.data[i] > '~')
            return "holds a character that the games cannot read on every computer; keep to plain letters and digits";
        if (names_file && strchr("<>:\"|?*", name.data[i]))
            return "holds a character that Windows does not allow in a file's name";
    }
    bool has_odd_end = text_trim(name).size < name.size || text_starts_with(name, ".") || text_ends_with(name, ".");
    if (names_file && has_odd_end)
        return "starts or ends with a blank or a dot";
    return names_file && text_is_listed(devices, text_before(name, '.')) ? "is one that Windows keeps for a device"
                                                                         : NULL;
}

static bool take_position(Arena *arena, Bytes text, Vec3 *position)
{
    float *const coordinates[] = {&position->x, &position->y, &position->z};
    bool is_sound = bytes_count(text, ',') == COUNT_OF(coordinates) - 1;
    for (size_t i = 0; is_sound && i < COUNT_OF(coordinates); i++) {
        const char *number = arena_string(arena, text_trim(text_next(&text, ',')));
        char *end = NULL;
        *coordinates[i] = strtof(number, &end);
        is_sound = *number && !*end && isfinite(*coordinates[i]);
    }
    return is_sound;
}

Failure order_take(Arena *arena, Order *order, EditKinds kind, const char *value)
{
    if (kind == EDIT_REMOVE_PART) {
        *order = (Order){kind, text_of(value), text_of(value)};
        return NULL;
    }
    const char *equals = strrchr(value, '=');
    Order taken = {kind, bytes_slice(text_of(value), 0, equals ? (size_t)(equals - value) : 0),
                   text_of(equals ? equals + 1 : "")};
    taken.names_path = path_bare_name(taken.old).size < taken.old.size;
    if (kind & EDITS_OF_MODELS) {
        taken.old = model_name_stem(path_bare_name(taken.old));
        taken.new = model_name_stem(taken.new);
    }
    bool is_sound = kind != EDIT_SET_BONE || take_position(arena, text_after(taken.new, '@'), &taken.position);
    taken.new = kind == EDIT_SET_BONE ? text_before(taken.new, '@') : taken.new;
    const char *form = kind == EDIT_SET_BONE    ? "NAME=PARENT@X,Y,Z, as in FIREPOINT01=TURRET@1.5,0,4"
                       : kind == EDIT_MOVE_PART ? "PART=BONE"
                                                : "OLD=NEW";
    if (!is_sound || !taken.old.size || !taken.new.size)
        return arena_format(arena, "it takes %s, not '%s'", form, value);
    Bytes name = kind == EDIT_SET_BONE ? taken.old : taken.new;
    if (kind == EDIT_REPLACE_TEXTURE && !path_is_rooted(name))
        name = path_bare_name(name).size ? path_bare_name(name) : name; /* MS3D takes a relative path */
    const char *objection =
        kind == EDIT_MOVE_PART ? NULL : objection_to(name, kind & (EDITS_OF_TEXTURES | EDITS_OF_MODELS));
    if (objection)
        return arena_format(arena, "the name %s %s", arena_string(arena, name), objection);
    if (order->kinds && !(text_equal(order->old, taken.old) && bytes_equal(order->new, taken.new)))
        return "a bone and a mesh can be renamed together only from one name to one name";
    taken.kinds |= order->kinds;
    *order = taken;
    return NULL;
}
